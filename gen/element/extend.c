/* Bleed is mirrored copies of the picture, which a file stores once, or gradients of the colours at its rim.
 */
#include "element/extend.h"

#include "element/rim.h"

#include <math.h>

/* A picture whose proportions are a little off still counts as reaching the cut. */
#define NEAR_CUT (1 * PNP_MM)
#define NEAR_BLEED (0.02 * PNP_MM)
/* What is made reaches this far under its neighbour, or viewers that smooth edges would show a hairline. */
#define UNDERLAP (0.2 * PNP_MM)

/* How far a side is carried outwards. All three are measured outwards. */
static double find_reach(double side, double cut, double bleed)
{
    return side > cut - NEAR_CUT && side < bleed - NEAR_BLEED ? bleed - side : 0;
}

static PnpEdges measure_outwards(PnpRect rect)
{
    return (PnpEdges){-rect.y, rect.x + rect.width, rect.y + rect.height, -rect.x};
}

static PnpEdges find_reaches(const PnpExtension *extension)
{
    PnpEdges side = measure_outwards(extension->shown), cut = measure_outwards(extension->trim),
             bleed = measure_outwards(extension->bleed);
    return (PnpEdges){
        find_reach(side.top, cut.top, bleed.top), find_reach(side.right, cut.right, bleed.right),
        find_reach(side.bottom, cut.bottom, bleed.bottom), find_reach(side.left, cut.left, bleed.left)};
}

gboolean pnp_extension_is_needed(const PnpExtension *extension)
{
    PnpEdges reach = find_reaches(extension);
    return extension->how != PNP_EXTEND_NONE &&
           extension->bleed.width > extension->trim.width + PNP_EPSILON &&
           MIN(extension->shown.width, extension->shown.height) > UNDERLAP &&
           pnp_rect_overlaps(extension->shown, extension->trim) &&
           reach.top + reach.right + reach.bottom + reach.left > 0;
}

/* One of three stretches along an axis: before the picture, beside it, or after it. */
typedef struct {
    double start, length; /* to fill; no length where that side is left alone */
    double edge;          /* of the picture */
    double scale, shift;  /* that mirror the picture into it */
} Stretch;

static Stretch find_stretch(double start, double length, double before, double after, int way)
{
    if (way == 0)
        return (Stretch){start, length, start, 1, 0};

    double reach = way < 0 ? before : after, edge = way < 0 ? start : start + length;
    double seam = edge - way * UNDERLAP;
    double scale = -MAX(1, (reach + UNDERLAP) / length);
    return (Stretch){MIN(seam, edge + way * reach), reach > 0 ? reach + UNDERLAP : 0, edge, scale,
                     seam - scale * edge};
}

static void add_edge_colors(const PnpRim *rim, PnpRect shown, Stretch x, Stretch y, PnpPoint way,
                            PnpList *list)
{
    PnpPoint from = {x.edge, y.edge};
    PnpPoint to = {way.x == 0 ? shown.x + shown.width : x.edge, way.y == 0 ? shown.y + shown.height : y.edge};

    g_auto(PnpPath) strip = {0};
    pnp_path_rect(&strip, (PnpRect){x.start, y.start, x.length, y.length}, 0);
    pnp_rim_fill(rim, from, to, &strip, list);
}

/* The corners first, as they reach under the sides. */
static const PnpPoint ways[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static void add_bleed(const PnpExtension *extension, const PnpRim *rim, PnpList *picture, PnpList *list)
{
    PnpRect shown = extension->shown;
    PnpEdges reach = find_reaches(extension);

    for (const PnpPoint *way = ways; way < ways + G_N_ELEMENTS(ways); way++) {
        Stretch x = find_stretch(shown.x, shown.width, reach.left, reach.right, (int)way->x);
        Stretch y = find_stretch(shown.y, shown.height, reach.top, reach.bottom, (int)way->y);
        if (x.length == 0 || y.length == 0)
            continue;

        if (extension->how == PNP_EXTEND_EDGE && rim != NULL)
            add_edge_colors(rim, shown, x, y, *way, list);
        else
            pnp_list_place(list, picture, (PnpMatrix){x.scale, 0, 0, y.scale, x.shift, y.shift});
    }
}

/* Only where the picture's corner is the piece's. */
static void fill_corners(const PnpExtension *extension, const PnpRim *rim, PnpList *list)
{
    PnpEdges reach = find_reaches(extension);
    for (int corner = 0; corner < PNP_CORNERS; corner++) {
        PnpPoint way = pnp_corner_way(corner);
        if ((way.x < 0 ? reach.left : reach.right) > 0 && (way.y < 0 ? reach.top : reach.bottom) > 0)
            pnp_rim_fill_corner(rim, corner, list);
    }
}

PnpList *pnp_extension_draw(const PnpExtension *extension, PnpList *picture)
{
    g_autoptr(PnpRim) rim = NULL;
    if (extension->may_be_clear || extension->how == PNP_EXTEND_EDGE)
        rim = pnp_rim_new(picture, extension->shown);

    g_autoptr(PnpList) corners = pnp_list_new();
    if (rim != NULL)
        fill_corners(extension, rim, corners);

    g_autoptr(PnpList) whole = pnp_list_new();
    pnp_list_place(whole, corners, PNP_IDENTITY);
    pnp_list_place(whole, picture, PNP_IDENTITY);

    g_autoptr(PnpList) made = pnp_list_new();
    add_bleed(extension, rim, whole, made);
    pnp_list_place(made, corners, PNP_IDENTITY);

    PnpList *under = pnp_list_new();
    pnp_list_add_clipped(under, made, PNP_IDENTITY, extension->bleed);
    return under;
}
