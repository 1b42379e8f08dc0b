/* Cairo knows only RGB, so it paints up to three plates at a time, with 0 for solid ink. */
#include "write/press/plates.h"

#include "draw/map.h"
#include "render/raster.h"
#include "write/pdf/bitmap.h"
#include "write/pdf/content.h"

enum { CYAN = 0, BLACK = 3, PROCESS_INKS = 4, PLATES_AT_ONCE = 3 };

/* These names mean no plate of their own. */
static gboolean has_own_plate(PnpColor color)
{
    static const char *const reserved[] = {"All", "None", "Cyan", "Magenta", "Yellow", "Black", NULL};
    return color.space == PNP_SPOT && color.alpha > 0 && !g_strv_contains(reserved, color.spot);
}

static void look_for_inks(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer data)
{
    gboolean *found = data;
    PnpOp copy = *op;
    PnpColor *colors[2];
    if (pnp_op_find_colors(&copy, colors))
        *found |= has_own_plate(*colors[0]) || has_own_plate(*colors[1]);

    const PnpGradient *gradient = pnp_op_get_gradient(op);
    for (int i = 0; gradient != NULL && i < gradient->stop_count; i++)
        *found |= gradient->stops[i].color.space != PNP_RGB;

    *found |= op->kind == PNP_OP_IMAGE && op->picture.image->channels != 3;
}

gboolean pnp_press_needs_plates(const PnpList *list)
{
    gboolean found = FALSE;
    pnp_list_walk(list, look_for_inks, &found);
    return found;
}

static void add_spot(GArray *spots, PnpColor color)
{
    if (!has_own_plate(color))
        return;

    for (guint i = 0; i < spots->len; i++)
        if (g_array_index(spots, PnpColor, i).spot == color.spot)
            return;
    g_array_append_val(spots, color);
}

typedef struct {
    PnpRect area;
    GArray *spots;
} Search;

static void add_spots(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    const Search *search = data;
    PnpOp copy = *op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&copy, colors) ||
        !pnp_rect_overlaps(pnp_matrix_rect(state->matrix, op->bounds), search->area))
        return;

    add_spot(search->spots, *colors[PNP_LOWER_COLOR]);
    add_spot(search->spots, *colors[PNP_UPPER_COLOR]);
}

GArray *pnp_press_list_spots(const PnpList *scene, PnpRect area)
{
    Search search = {area, g_array_new(FALSE, FALSE, sizeof(PnpColor))};
    pnp_list_walk(scene, add_spots, &search);
    return search.spots;
}

/* The plates that are painted together: process inks, or one spot colour. */
typedef struct {
    PnpMapper mapper;
    const PnpSeparator *separator;
    int first, count;      /* as channels of the result */
    const char *spot;      /* NULL for process inks */
    GHashTable *stand_ins; /* by the picture that each stands for */
} Pass;

/* What a pass's plates get of a picture. */
typedef struct {
    PnpImage image;
    const PnpImage *source;
    const Pass *pass;
} StandIn;

static PnpColor shade_of_inks(const Pass *pass, PnpColor inks)
{
    PnpColor shade = PNP_WHITE;
    shade.alpha = inks.alpha;
    for (int i = 0; pass->spot == NULL && i < pass->count; i++)
        shade.value[i] = 1 - inks.value[pass->first + i];
    return shade;
}

static PnpColor shade_of(const Pass *pass, PnpColor color)
{
    /* Of the process colours, only solid black overprints. */
    if (color.space == PNP_CMYK && color.overprint && pass->first != BLACK)
        return PNP_NO_COLOR;

    if (!has_own_plate(color)) {
        color.space = color.space == PNP_SPOT ? PNP_CMYK : color.space;
        return shade_of_inks(pass, pnp_separator_convert(pass->separator, color));
    }
    if (color.spot != pass->spot && color.overprint)
        return PNP_NO_COLOR;

    PnpColor shade = color.spot == pass->spot ? PNP_BLACK : PNP_WHITE;
    shade.alpha = color.alpha;
    return shade;
}

static guint8 ink_in(const PnpPixels *inks, gsize pixel, int plate)
{
    if (inks->channels == 1)
        return plate == BLACK ? 255 - inks->color[pixel] : 0;
    return plate < PROCESS_INKS ? inks->color[pixel * PROCESS_INKS + plate] : 0;
}

static gboolean draw_stand_in(gconstpointer data, int width, int height, PnpPixels *pixels, GError **error)
{
    const StandIn *stand_in = data;
    g_auto(PnpPixels) inks = {0};
    if (!pnp_image_decode(stand_in->source, width, height, &inks, error))
        return FALSE;
    pnp_pdf_separate_pixels(stand_in->pass->separator, &inks);

    *pixels = pnp_pixels_alloc(width, height, PLATES_AT_ONCE, FALSE);
    pixels->alpha = g_steal_pointer(&inks.alpha);
    for (gsize i = 0; i < (gsize)width * height; i++)
        for (int channel = 0; channel < PLATES_AT_ONCE; channel++)
            pixels->color[i * PLATES_AT_ONCE + channel] =
                255 - ink_in(&inks, i, stand_in->pass->first + channel);
    return TRUE;
}

static const PnpImage *find_stand_in(const Pass *pass, const PnpImage *source)
{
    StandIn *stand_in = g_hash_table_lookup(pass->stand_ins, source);
    if (stand_in != NULL)
        return &stand_in->image;

    stand_in = g_new(StandIn, 1);
    const PnpImage image = {.format = PNP_IMAGE_DRAWN,
                            .path = source->path,
                            .width = source->width,
                            .height = source->height,
                            .channels = PLATES_AT_ONCE,
                            .has_alpha = source->has_alpha,
                            .orientation = 1,
                            .draw = draw_stand_in,
                            .draw_data = stand_in};
    *stand_in = (StandIn){image, source, pass};
    g_hash_table_insert(pass->stand_ins, (gpointer)source, stand_in);
    return &stand_in->image;
}

static void add_shaded(const Pass *pass, PnpOp op, PnpList *out)
{
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&op, colors))
        return;
    *colors[0] = shade_of(pass, *colors[0]);
    *colors[1] = shade_of(pass, *colors[1]);

    PnpGradient gradient;
    g_autoptr(GArray) stops = NULL;
    if (pnp_op_get_gradient(&op) != NULL) {
        gradient = *pnp_op_get_gradient(&op);
        stops = pnp_pdf_separate_stops(pass->separator, &gradient);
        for (guint i = 0; i < stops->len; i++)
            g_array_index(stops, PnpStop, i).color =
                shade_of_inks(pass, g_array_index(stops, PnpStop, i).color);

        gradient.stops = (const PnpStop *)stops->data;
        gradient.stop_count = (int)stops->len;
        op.shape.fill.gradient = &gradient;
    }
    pnp_list_add_op(out, &op);
}

static gboolean shade_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    const Pass *pass = (const Pass *)mapper;
    const PnpOp *op = site->op;

    switch (op->kind) {
    case PNP_OP_PATH:
    case PNP_OP_GLYPHS:
        add_shaded(pass, *op, out);
        return TRUE;
    case PNP_OP_IMAGE:
        pnp_list_add_image(out, find_stand_in(pass, op->picture.image), op->picture.matrix);
        return TRUE;
    case PNP_OP_GROUP:
        break;
    }
    return FALSE;
}

static gboolean paint_pass(Pass pass, PnpList *scene, PnpRect area, PnpPixels *pixels, GError **error)
{
    g_autoptr(GHashTable) stand_ins = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    pass.mapper = (PnpMapper){.replace = shade_op, .drop_hidden = TRUE};
    pass.stand_ins = stand_ins;

    g_autoptr(PnpList) shaded = pnp_list_map(&pass.mapper, scene, area);
    g_auto(PnpPixels) painted = {0};
    if (!pnp_raster_paint(shaded, area, pixels->width, pixels->height, &painted, error))
        return FALSE;

    for (gsize i = 0; i < (gsize)pixels->width * pixels->height; i++)
        for (int plate = 0; plate < pass.count; plate++)
            pixels->color[i * pixels->channels + pass.first + plate] =
                255 - painted.color[i * PLATES_AT_ONCE + plate];
    return TRUE;
}

gboolean pnp_press_paint_plates(const PnpSeparator *separator, PnpList *scene, PnpRect area,
                                const GArray *spots, PnpPixels *pixels, GError **error)
{
    const Pass colors = {.separator = separator, .first = CYAN, .count = PLATES_AT_ONCE};
    const Pass black = {.separator = separator, .first = BLACK, .count = 1};
    if (!paint_pass(colors, scene, area, pixels, error) || !paint_pass(black, scene, area, pixels, error))
        return FALSE;

    /* Rounding may have added a little. */
    const int most = pnp_pdf_most_ink(separator);
    for (gsize i = 0; i < (gsize)pixels->width * pixels->height; i++)
        pnp_pixels_limit_ink(pixels->color + i * pixels->channels, 1, most);

    for (int i = 0; i < (int)spots->len; i++) {
        const Pass spot = {.separator = separator,
                           .first = PROCESS_INKS + i,
                           .count = 1,
                           .spot = g_array_index(spots, PnpColor, i).spot};
        if (!paint_pass(spot, scene, area, pixels, error))
            return FALSE;
    }
    return TRUE;
}
