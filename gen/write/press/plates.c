/* Finds a spot colour's plate by painting the scene twice, with that colour black and with it white: the
 * difference is how much of it is left under whatever lies on top. */
#include "write/press/plates.h"

#include "draw/map.h"
#include "render/raster.h"

#include <string.h>

/* These names mean no plate of their own. */
static gboolean has_own_plate(PnpColor color)
{
    static const char *const reserved[] = {"All", "None", "Cyan", "Magenta", "Yellow", "Black", NULL};
    return color.space == PNP_SPOT && color.alpha > 0 && !g_strv_contains(reserved, color.spot);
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

typedef struct {
    PnpMapper mapper;
    const char *spot; /* the one that is painted in the shade; may be NULL */
    PnpColor shade;
} Plate;

static PnpColor shade_on(const Plate *plate, PnpColor spot)
{
    if (spot.spot != plate->spot && spot.overprint)
        return PNP_NO_COLOR;

    PnpColor shade = spot.spot == plate->spot ? plate->shade : PNP_WHITE;
    shade.alpha = spot.alpha;
    return shade;
}

/* Gradients are left alone: in them a spot colour prints as its look. */
static gboolean replace_spots(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&op, colors) || (!has_own_plate(*colors[0]) && !has_own_plate(*colors[1])))
        return FALSE;

    for (int which = 0; which < 2; which++)
        if (has_own_plate(*colors[which]))
            *colors[which] = shade_on((const Plate *)mapper, *colors[which]);
    pnp_list_add_op(out, &op);
    return TRUE;
}

static PnpList *shade_spot(PnpList *scene, PnpRect area, const char *spot, PnpColor shade)
{
    Plate plate = {{.replace = replace_spots}, spot, shade};
    return pnp_list_map(&plate.mapper, scene, area);
}

PnpList *pnp_press_without_spots(PnpList *scene, PnpRect area)
{
    return shade_spot(scene, area, NULL, PNP_WHITE);
}

static gboolean paint_plate(PnpList *scene, PnpRect area, const char *spot, PnpPixels *plates, int channel,
                            GError **error)
{
    g_autoptr(PnpList) in_white = shade_spot(scene, area, spot, PNP_WHITE);
    g_autoptr(PnpList) in_black = shade_spot(scene, area, spot, PNP_BLACK);
    g_auto(PnpPixels) light = {0};
    g_auto(PnpPixels) dark = {0};
    if (!pnp_raster_paint(in_white, area, plates->width, plates->height, &light, error) ||
        !pnp_raster_paint(in_black, area, plates->width, plates->height, &dark, error))
        return FALSE;

    const gsize count = (gsize)plates->width * plates->height;
    for (gsize i = 0; i < count; i++)
        plates->color[i * plates->channels + channel] = MAX(light.color[3 * i] - dark.color[3 * i], 0);
    return TRUE;
}

gboolean pnp_press_add_spot_plates(PnpPixels *pixels, PnpList *scene, PnpRect area, const GArray *spots,
                                   GError **error)
{
    if (spots->len == 0)
        return TRUE;

    g_auto(PnpPixels) process = *pixels;
    *pixels = pnp_pixels_alloc(process.width, process.height, process.channels + (int)spots->len, FALSE);
    const gsize count = (gsize)process.width * process.height;
    for (gsize i = 0; i < count; i++)
        memcpy(pixels->color + i * pixels->channels, process.color + i * process.channels, process.channels);

    for (int i = 0; i < (int)spots->len; i++) {
        const char *spot = g_array_index(spots, PnpColor, i).spot;
        if (!paint_plate(scene, area, spot, pixels, process.channels + i, error))
            return FALSE;
    }
    return TRUE;
}
