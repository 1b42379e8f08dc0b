/* Draws a tile's trim marks and glue flaps. Marks lie beyond the bleed, or else on the cut itself. */
#include "sheet/tiles/trim.h"

#include "sheet/furniture.h"

/* How far a fine mark runs along the tile. */
#define FINE_LENGTH (2.5 * PNP_MM)
#define GAUGE_CLEARANCE (2 * PNP_MM)
#define HATCH_PITCH (2.5 * PNP_MM)
#define ARROW_LENGTH (1.8 * PNP_MM)
#define GREY 0x8c8c8c

/* A tile along one axis: its cuts, and how far its bleed and its marks may reach beyond them. */
typedef struct {
    double cuts[2];
    double bleed, room;
} Extent;

/* A cut that lies on the very margin has its marks moved in by half their width, so that they print whole. */
static double place_line(Extent across, int index)
{
    double inwards = MAX(0, PNP_MARK_WIDTH / 2 - across.room);
    return across.cuts[index] + (index == 0 ? inwards : -inwards);
}

static Extent measure_across(PnpTilePlace place)
{
    return (Extent){{place.cut.x, place.cut.x + place.cut.width},
                    place.art.x - place.bleed.x,
                    place.cut.x - place.clear.x};
}

static Extent measure_down(PnpTilePlace place)
{
    return (Extent){{place.cut.y, place.cut.y + place.cut.height},
                    place.art.y - place.bleed.y,
                    place.cut.y - place.clear.y};
}

static void add_stretch(PnpPath *path, gboolean level, double at, double from, double to)
{
    if (level)
        pnp_path_segment(path, (PnpPoint){from, at}, (PnpPoint){to, at});
    else
        pnp_path_segment(path, (PnpPoint){at, from}, (PnpPoint){at, to});
}

typedef struct {
    PnpPath ticks, fine;
    gboolean outlined;
} Marks;

/* Marks the two cuts that run @along one axis. */
static void mark_cuts(Marks *marks, Extent along, Extent across, gboolean level)
{
    double start = along.cuts[0], end = along.cuts[1];
    gboolean has_ticks = along.room - along.bleed >= PNP_TILE_SHORTEST_TICK - PNP_EPSILON;
    double outside = has_ticks ? 0 : along.room;

    for (int i = 0; i < 2; i++) {
        double at = place_line(across, i);
        if (has_ticks) {
            add_stretch(&marks->ticks, level, at, start - along.room, start - along.bleed);
            add_stretch(&marks->ticks, level, at, end + along.bleed, end + along.room);
        }
        if (marks->outlined) {
            add_stretch(&marks->fine, level, at, start - outside, end + outside);
        } else if (!has_ticks) {
            double inside = MIN(FINE_LENGTH, end - start);
            add_stretch(&marks->fine, level, at, start - outside, start + inside);
            add_stretch(&marks->fine, level, at, end - inside, end + outside);
        }
    }
}

void pnp_tile_draw_trim_marks(const PnpTiling *tiling, const PnpSheetOptions *options, int tile,
                              PnpList *list)
{
    if (options->marks == PNP_MARKS_NONE)
        return;

    PnpTilePlace place = pnp_tiling_place(tiling, tile);
    Marks marks = {.outlined = options->marks == PNP_MARKS_LINES || options->marks == PNP_MARKS_OUTLINES};
    mark_cuts(&marks, measure_across(place), measure_down(place), TRUE);
    mark_cuts(&marks, measure_down(place), measure_across(place), FALSE);

    g_autoptr(PnpList) lines = pnp_list_new();
    pnp_list_stroke(lines, &marks.ticks, pnp_mark_color(options), PNP_MARK_WIDTH);
    pnp_fine_stroke(lines, &marks.fine, pnp_mark_color(options));
    pnp_list_add_clipped(list, lines, PNP_IDENTITY, tiling->printable);
    pnp_path_clear(&marks.ticks);
    pnp_path_clear(&marks.fine);
}

/* An arrowhead with its tip at @tip, pointing in the direction @way. It is solid, so nobody cuts there. */
static void add_arrow(PnpPath *path, PnpPoint tip, PnpPoint way, double length)
{
    PnpPoint foot = {tip.x - way.x * length, tip.y - way.y * length};
    PnpPoint half = {0.4 * length * way.y, 0.4 * length * way.x};
    PnpPoint corners[] = {tip, {foot.x + half.x, foot.y + half.y}, {foot.x - half.x, foot.y - half.y}};
    pnp_path_polygon(path, corners, G_N_ELEMENTS(corners));
}

/* Two on each flap. Their tips reach through the bleed, to the line where the neighbour's edge covers them.
 */
static void draw_arrows(PnpTilePlace place, PnpList *list)
{
    static const double shares[] = {0.1, 0.9};
    PnpRect art = place.art;
    double right = place.cut.width - art.width, below = place.cut.height - art.height;

    g_auto(PnpPath) arrows = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(shares); i++) {
        if (right > PNP_EPSILON)
            add_arrow(&arrows, (PnpPoint){art.x + art.width, art.y + shares[i] * art.height},
                      (PnpPoint){-1, 0}, MIN(ARROW_LENGTH, right));
        if (below > PNP_EPSILON)
            add_arrow(&arrows, (PnpPoint){art.x + shares[i] * art.width, art.y + art.height},
                      (PnpPoint){0, -1}, MIN(ARROW_LENGTH, below));
    }
    pnp_list_fill(list, &arrows, pnp_color_hex(GREY));
}

void pnp_tile_draw_flaps(const PnpTiling *tiling, int tile, PnpList *list)
{
    PnpTilePlace place = pnp_tiling_place(tiling, tile);
    PnpRect cut = place.cut, covered = pnp_rect_intersect(place.bleed, cut);
    if (pnp_rect_contains(place.art, cut))
        return;

    double bottom = cut.y + cut.height;
    g_auto(PnpPath) flaps = {0};
    if (cut.width > covered.width + PNP_EPSILON)
        pnp_path_rect(&flaps, pnp_rect_inset(cut, (PnpEdges){.left = covered.width}), 0);
    if (cut.height > covered.height + PNP_EPSILON)
        pnp_path_rect(&flaps, pnp_rect_inset(cut, (PnpEdges){.top = covered.height}), 0);

    g_auto(PnpPath) hatch = {0};
    for (int i = 1; i * HATCH_PITCH < cut.width + cut.height; i++)
        pnp_path_segment(&hatch, (PnpPoint){cut.x + i * HATCH_PITCH, cut.y},
                         (PnpPoint){cut.x + i * HATCH_PITCH - cut.height, bottom});
    pnp_path_rect(&hatch, pnp_rect_grow(cut, -PNP_MARK_WIDTH / 2), 0);
    g_autoptr(PnpList) lines = pnp_list_new();
    pnp_list_stroke(lines, &hatch, pnp_color_hex(GREY), PNP_MARK_WIDTH);
    if (flaps.verb_count > 0)
        pnp_list_place_within(list, lines, PNP_IDENTITY, &flaps);
    draw_arrows(place, list);
}

int pnp_tile_gauge_mm(const PnpTiling *tiling, int tile)
{
    static const int lengths[] = {50, 20, 10};
    double room = pnp_tiling_place(tiling, tile).cut.width - 2 * (FINE_LENGTH + GAUGE_CLEARANCE);
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++)
        if (lengths[i] * PNP_MM <= room)
            return lengths[i];
    return 0;
}

void pnp_tile_draw_gauge(const PnpTiling *tiling, const PnpSheetOptions *options, int tile, PnpList *list)
{
    PnpTilePlace place = pnp_tiling_place(tiling, tile);
    double half = pnp_tile_gauge_mm(tiling, tile) * PNP_MM / 2, middle = pnp_rect_center(place.cut).x;
    if (half == 0 || options->marks == PNP_MARKS_NONE)
        return;

    /* The white sets its ends off from an outline, or from dark art. */
    double at = place_line(measure_down(place), 1);
    g_auto(PnpPath) line = {0}, clear = {0};
    add_stretch(&line, TRUE, at, middle - half, middle + half);
    add_stretch(&clear, TRUE, at, middle - half - GAUGE_CLEARANCE, middle + half + GAUGE_CLEARANCE);

    g_autoptr(PnpList) gauge = pnp_list_new();
    pnp_list_stroke(gauge, &clear, PNP_WHITE, PNP_FINE_HALO_WIDTH);
    pnp_list_stroke(gauge, &line, pnp_mark_color(options), PNP_FINE_WIDTH);
    pnp_list_add_clipped(list, gauge, PNP_IDENTITY, tiling->printable);
}
