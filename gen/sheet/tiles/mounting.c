/* Finds the smallest backing for a whole board, and the handiest way to hinge it on smaller ones. */
#include "sheet/tiles/mounting.h"

#include <math.h>

#define INCH (25.4 * PNP_MM)
/* A3 and Tabloid are sold everywhere and fit a shelf, so no hinge is added for a smaller backing. */
#define HANDY_RANK 1

/* By rising area. */
static const PnpBacking a_sizes[] = {
    {"A4", {210 * PNP_MM, 297 * PNP_MM}},  {"A3", {297 * PNP_MM, 420 * PNP_MM}},
    {"A2", {420 * PNP_MM, 594 * PNP_MM}},  {"A1", {594 * PNP_MM, 841 * PNP_MM}},
    {"A0", {841 * PNP_MM, 1189 * PNP_MM}},
};
static const PnpBacking us_sizes[] = {
    {"Letter", {8.5 * INCH, 11 * INCH}}, {"Tabloid", {11 * INCH, 17 * INCH}}, {NULL, {16 * INCH, 20 * INCH}},
    {NULL, {18 * INCH, 24 * INCH}},      {NULL, {20 * INCH, 30 * INCH}},      {NULL, {24 * INCH, 36 * INCH}},
    {NULL, {32 * INCH, 40 * INCH}},
};

typedef struct {
    const PnpBacking *sizes;
    int count;
} Stock;

static gboolean is_in_quarter_inches(double length)
{
    return fabs(remainder(length, INCH / 4)) < 0.15 * PNP_MM;
}

static Stock find_stock(PnpSize paper)
{
    if (is_in_quarter_inches(paper.width) && is_in_quarter_inches(paper.height))
        return (Stock){us_sizes, G_N_ELEMENTS(us_sizes)};
    return (Stock){a_sizes, G_N_ELEMENTS(a_sizes)};
}

static const PnpBacking *find_backing(Stock stock, PnpSize panel)
{
    for (int i = 0; i < stock.count; i++) {
        PnpSize size = stock.sizes[i].size;
        if (MIN(panel.width, panel.height) <= size.width + PNP_EPSILON &&
            MAX(panel.width, panel.height) <= size.height + PNP_EPSILON)
            return &stock.sizes[i];
    }
    return NULL;
}

/* Parts an axis at the seams nearest to equal shares, and returns the longest of the @count panels. */
static double part_axis(const PnpTileAxis *axis, int count, double *edges)
{
    double length = axis->at[axis->count], longest = 0;
    int seam = 0;
    edges[0] = 0;
    for (int i = 1; i <= count; i++) {
        double ideal = length * i / count;
        int last = axis->count - (count - i);
        seam++;
        while (seam < last && fabs(axis->at[seam + 1] - ideal) < fabs(axis->at[seam] - ideal) - PNP_EPSILON)
            seam++;

        edges[i] = axis->at[seam];
        longest = MAX(longest, edges[i] - edges[i - 1]);
    }
    return longest;
}

static PnpMount mount_on_panels(const PnpTiling *tiling, Stock stock, int columns, int rows)
{
    PnpMount mount = {.columns = columns, .rows = rows};
    if (columns > tiling->x.count || rows > tiling->y.count)
        return mount;

    PnpSize largest = {part_axis(&tiling->x, columns, mount.x), part_axis(&tiling->y, rows, mount.y)};
    mount.backing = find_backing(stock, largest);
    return mount;
}

/* Of ways that are equally handy, the first wins: the fewest panels, hinged across the longer side. */
static PnpMount find_hinged(const PnpTiling *tiling, Stock stock, const PnpBacking *flat)
{
    static const struct {
        int along, across;
    } ways[] = {{2, 1}, {1, 2}, {3, 1}, {1, 3}, {2, 2}, {4, 1}, {1, 4}};
    gboolean wide = tiling->x.at[tiling->x.count] > tiling->y.at[tiling->y.count];

    PnpMount best = {0};
    const PnpBacking *to_beat = flat != NULL ? flat : stock.sizes + stock.count;
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        PnpMount mount = wide ? mount_on_panels(tiling, stock, ways[i].along, ways[i].across)
                              : mount_on_panels(tiling, stock, ways[i].across, ways[i].along);
        if (mount.backing == NULL || mount.backing >= to_beat)
            continue;

        best = mount;
        to_beat = mount.backing;
        if (mount.backing <= &stock.sizes[HANDY_RANK])
            break;
    }
    return best;
}

PnpMounting pnp_mounting_find(const PnpTiling *tiling, PnpSize paper)
{
    Stock stock = find_stock(paper);
    PnpMounting mounting = {.is_mounted = TRUE, .flat = mount_on_panels(tiling, stock, 1, 1)};
    mounting.hinged = find_hinged(tiling, stock, mounting.flat.backing);
    return mounting;
}
