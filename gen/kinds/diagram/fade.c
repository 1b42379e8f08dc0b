/* Makes a drawing paler. Colours are mixed with white, so that it stays opaque and needs no flattening. */
#include "kinds/diagram/fade.h"

#include "draw/map.h"

/* From this fade on no ground is dark, so light letters turn grey. */
#define NO_DARK_GROUND 0.4
#define LIGHT_TEXT 0.6
#define TEXT_GREY 0x555555

typedef struct {
    PnpMapper mapper;
    double fade, finest;
} Fader;

static gboolean fade_color(PnpColor *color, gpointer data)
{
    if (color->alpha <= 0)
        return FALSE;

    *color = pnp_color_to_rgb(*color);
    for (int i = 0; i < 3; i++)
        color->value[i] += (1 - color->value[i]) * (float)((const Fader *)data)->fade;
    return TRUE;
}

static void add_shape(Fader *fader, const PnpOpSite *site, PnpList *out)
{
    PnpOp area = *site->op, line = *site->op;
    double width = line.shape.stroke.width * pnp_matrix_zoom(site->matrix);
    gboolean is_fine = width > 0 && width < fader->finest;
    if (is_fine)
        area.shape.stroke = (PnpStroke){0};
    pnp_list_add_recolored(out, &area, fade_color, fader);

    if (is_fine) {
        line.shape.fill = (PnpFill){0};
        pnp_list_add_op(out, &line);
    }
}

/* Words are there to be read, and keep their strength. */
static void add_text(const Fader *fader, PnpOp text, PnpList *out)
{
    if (fader->fade >= NO_DARK_GROUND && pnp_color_lightness(text.run.color) > LIGHT_TEXT) {
        text.run.color = pnp_color_hex(TEXT_GREY);
        text.run.outline_width = 0;
    }
    pnp_list_add_op(out, &text);
}

static gboolean fade_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    Fader *fader = (Fader *)mapper;
    switch (site->op->kind) {
    case PNP_OP_PATH:
        add_shape(fader, site, out);
        break;
    case PNP_OP_GLYPHS:
        add_text(fader, *site->op, out);
        break;
    case PNP_OP_IMAGE:
        pnp_list_add_faded(out, site->op, 1 - fader->fade);
        break;
    case PNP_OP_GROUP:
        return FALSE;
    }
    return TRUE;
}

PnpList *pnp_fade_copy(PnpList *list, double fade, double finest)
{
    Fader fader = {{.replace = fade_op, .unshare = TRUE}, fade, finest};
    return pnp_list_map(&fader.mapper, list, PNP_EVERYWHERE);
}
