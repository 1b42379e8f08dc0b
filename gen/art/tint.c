/* Looks at a picture, once, for what a tint is to paint of it. */
#include "art/picture.h"

#define TONES_SIDE 192

typedef struct {
    const PnpTones *tones;
    gboolean has_figure, is_plain;
} Layers;

static void check_layer(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer data)
{
    Layers *layers = data;
    PnpOp copy = *op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&copy, colors) || pnp_op_get_gradient(op) != NULL) {
        layers->is_plain = FALSE;
        return;
    }

    for (int i = 0; i < 2; i++) {
        double share = pnp_tones_share(layers->tones, pnp_color_to_hex(*colors[i]));
        if (colors[i]->alpha > 0 && share > 1 - PNP_NEAR_TONE)
            layers->has_figure = TRUE;
        else if (colors[i]->alpha > 0 && (share >= PNP_NEAR_TONE || layers->has_figure))
            layers->is_plain = FALSE;
    }
}

gboolean pnp_list_has_plain_layers(const PnpList *list, const PnpTones *tones)
{
    Layers layers = {tones, FALSE, TRUE};
    pnp_list_walk(list, check_layer, &layers);
    return layers.is_plain;
}

typedef struct {
    gboolean has_color, has_more;
    guint32 color;
} Palette;

static void count_colors(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer data)
{
    Palette *palette = data;
    PnpOp copy = *op;
    PnpColor *colors[2];
    palette->has_more |= !pnp_op_find_colors(&copy, colors) || pnp_op_get_gradient(op) != NULL;

    for (int i = 0; i < 2 && !palette->has_more; i++) {
        if (colors[i]->alpha > 0) {
            palette->has_more = palette->has_color && palette->color != pnp_color_to_hex(*colors[i]);
            palette->color = pnp_color_to_hex(*colors[i]);
            palette->has_color = TRUE;
        }
    }
}

/* Returns FALSE where there is no need to look, or no way. */
static gboolean take_sample(const PnpArt *art, PnpPixels *pixels)
{
    if (!art->is_svg)
        return pnp_image_decode_for_screen(&art->image, MIN(art->image.width, TONES_SIDE),
                                           MIN(art->image.height, TONES_SIDE), pixels, NULL);

    Palette palette = {.has_more = art->svg.list == NULL};
    if (art->svg.list != NULL)
        pnp_list_walk(art->svg.list, count_colors, &palette);
    return palette.has_more && art->svg.source != NULL &&
           pnp_svg_paint(&art->svg, pnp_color_hex(PNP_SVG_INK), TONES_SIDE, TONES_SIDE, pixels, NULL);
}

const PnpTones *pnp_art_find_tones(const PnpArt *art)
{
    PnpArt *cache = (PnpArt *)art;
    pnp_lock(&cache->lock);
    if (art->tones.kind == PNP_TONES_UNKNOWN) {
        g_auto(PnpPixels) pixels = {0};
        cache->tones =
            take_sample(art, &pixels) ? pnp_tones_find(&pixels) : (PnpTones){.kind = PNP_TONES_SILHOUETTE};
    }
    pnp_unlock(&cache->lock);
    return &art->tones;
}

void pnp_art_check_tint(const PnpArt *art, PnpPlace place)
{
    if (pnp_art_find_tones(art)->kind == PNP_TONES_SOLID)
        pnp_flaw(place, "solid-tint", "make its background transparent, or leave out 'tint'",
                 "the picture '%s' has no clear background, so 'tint' makes it a plain patch of colour",
                 art->path);
}
