/* The arrows of a position: their route from cell to cell, their bow, and their label. */
#include "element/paint.h"
#include "kinds/diagram/entry.h"

#include <math.h>

/* Shares of a cell's side. */
#define ARROW_WIDTH 0.1
#define ARROW_GAP 0.3
#define LABEL_SIZE 0.35
#define SHORTEST_ARROW 0.55

#define RIM 0.92 /* of the way from a piece's centre to its edge */

#define BOW_STEPS 32
#define COVER_STEPS 24

static gboolean find_end(const PnpEntryPlacing *placing, const PnpNode *node, GArray *spots)
{
    guint before = spots->len;
    if (!pnp_ground_find(placing->ground, node, spots))
        return FALSE;
    if (spots->len != before + 1)
        return pnp_entry_refuse(placing, "bad-value", "put the others under 'through'",
                                "an arrow's end is one place");
    return TRUE;
}

static gboolean find_route(const PnpEntryPlacing *placing, GArray *spots)
{
    const PnpPlaceEntry *entry = &placing->entry;
    if (entry->from == NULL || entry->to == NULL)
        return pnp_entry_refuse(placing, "missing-key", NULL, "an arrow needs 'from' and 'to'");

    if (!find_end(placing, entry->from, spots))
        return FALSE;
    if (entry->through != NULL && !pnp_ground_find(placing->ground, entry->through, spots))
        return FALSE;
    return find_end(placing, entry->to, spots);
}

/* Fills @points with the centres of @spots, but for those that repeat the one before. Returns their count. */
static int list_centers(const GArray *spots, PnpPoint *points)
{
    int count = 0;
    for (guint i = 0; i < spots->len; i++) {
        PnpPoint point = pnp_rect_center(g_array_index(spots, PnpGroundSpot, i).box);
        if (count == 0 || pnp_point_distance(point, points[count - 1]) > PNP_EPSILON) {
            points[count] = point;
            count++;
        }
    }
    return count;
}

/* From the centre of @box to the oval in it, on the way from @end to @next. */
static double measure_reach(PnpRect box, PnpPoint end, PnpPoint next)
{
    return pnp_point_distance(end, next) /
           hypot((next.x - end.x) / (box.width / 2), (next.y - end.y) / (box.height / 2));
}

/* Moves an arrow's end away from its cell's centre, so that what lies there stays in view. Where the ground
 * knows the piece, the end lies on its rim, as far as that leaves the arrow a shaft. */
static PnpPoint stop_short(const PnpGround *ground, PnpPoint end, PnpPoint next, PnpGroundSpot spot,
                           double most)
{
    double length = pnp_point_distance(next, end), side = MIN(spot.box.width, spot.box.height);
    double share = fmin(0.3, side * ARROW_GAP / length);

    PnpRect piece = ground->cover != NULL ? ground->cover->cells[spot.cell] : (PnpRect){0};
    if (piece.width > 0 && piece.height > 0) {
        double rim = RIM * measure_reach(piece, end, next) / length;
        share = fmax(share, fmin(rim, most * (1 - SHORTEST_ARROW * side / length)));
    }
    return pnp_point_between(end, next, share);
}

/* The handle of the parabola that bows out from the line by @bend of its length. */
static PnpPoint find_handle(PnpPoint from, PnpPoint to, double bend)
{
    PnpPoint middle = pnp_point_between(from, to, 0.5);
    return (PnpPoint){middle.x + 2 * bend * (to.y - from.y), middle.y - 2 * bend * (to.x - from.x)};
}

/* Turns the @count centres into the arrow's line, and returns how many points that has. */
static int trace(const PnpEntryPlacing *placing, PnpPoint *points, int count, PnpGroundSpot from,
                 PnpGroundSpot to)
{
    double bend = placing->entry.bend;
    double most = bend == 0 && count == 2 ? 0.5 : 1; /* of its leg, which both ends may share */
    PnpPoint first = points[0], last = points[count - 1], handle = find_handle(first, last, bend);
    PnpPoint start = stop_short(placing->ground, first, bend != 0 ? handle : points[1], from, most);
    PnpPoint end = stop_short(placing->ground, last, bend != 0 ? handle : points[count - 2], to, most);
    points[0] = start;
    points[count - 1] = end;
    if (bend == 0)
        return count;

    for (int i = 0; i <= BOW_STEPS; i++) {
        double share = (double)i / BOW_STEPS;
        points[i] = pnp_point_between(pnp_point_between(start, handle, share),
                                      pnp_point_between(handle, end, share), share);
    }
    return BOW_STEPS + 1;
}

static PnpPoint point_along(const PnpPoint *points, int count, double share)
{
    double rest = 0;
    for (int i = 1; i < count; i++)
        rest += share * pnp_point_distance(points[i - 1], points[i]);

    for (int i = 1; i < count; i++) {
        double length = pnp_point_distance(points[i - 1], points[i]);
        if (rest < length)
            return pnp_point_between(points[i - 1], points[i], rest / length);
        rest -= length;
    }
    return points[count - 1];
}

static void note_cover(const PnpEntryPlacing *placing, const PnpPoint *points, int count, double width)
{
    PnpPoint offset = placing->entry.offset;
    for (int i = 0; i <= COVER_STEPS; i++) {
        PnpPoint at = point_along(points, count, (double)i / COVER_STEPS);
        pnp_ground_cover(placing->ground,
                         pnp_rect_grow((PnpRect){at.x + offset.x, at.y + offset.y, 0, 0}, 1.5 * width));
    }
}

/* The label sits on the shaft, or beside one so short that it would hide the head. */
static PnpPoint find_label_center(const PnpPoint *points, int count, double reach, double width)
{
    PnpPoint at = point_along(points, count, 0.4), tip = points[count - 1];
    if (pnp_point_distance(at, tip) >= reach + 3.6 * width)
        return at;

    PnpPoint next = point_along(points, count, 0.41);
    double out = (reach + width) / MAX(pnp_point_distance(at, next), PNP_EPSILON);
    return (PnpPoint){at.x + (next.y - at.y) * out, at.y - (next.x - at.x) * out};
}

static gboolean add_label(const PnpEntryPlacing *placing, const PnpPoint *points, int count, double side,
                          PnpMarkPen pen, PnpList *list)
{
    const PnpGround *ground = placing->ground;
    PnpTextStyle style = {.size = ground->label_size > 0 ? ground->label_size : side * LABEL_SIZE,
                          .color = pnp_mark_contrast(pen.color)};

    g_autoptr(PnpList) words = pnp_list_new();
    if (!pnp_entry_draw_words(placing, placing->entry.label, style, INFINITY, words))
        return FALSE;
    if (words->first == NULL)
        return TRUE;

    g_autoptr(PnpList) label = pnp_list_new();
    PnpRect tag = pnp_mark_draw_tag(label, words->bounds, style.size, pen.color, style.color);
    pnp_list_place(label, words, PNP_IDENTITY);

    if (!pnp_entry_add(placing, label, find_label_center(points, count, tag.width / 2, pen.width), list))
        return FALSE;
    pnp_ground_cover(ground, list->last->bounds);
    return TRUE;
}

/* An arrow is stout and short, so named dashes are half as long as a shape's. */
static gboolean read_dashes(const PnpEntryPlacing *placing, PnpMarkPen pen, PnpStroke *stroke)
{
    *stroke = (PnpStroke){.color = pen.color, .width = pen.width / 2, .join = PNP_JOIN_ROUND};
    if (placing->entry.dash != NULL &&
        !pnp_read_dashes(&placing->ground->reader, placing->entry.dash, stroke))
        return FALSE;

    stroke->width = pen.width;
    if (stroke->cap == PNP_CAP_ROUND) /* dots would touch */
        stroke->dashes[1] *= 2;
    return TRUE;
}

gboolean pnp_entry_place_arrow(const PnpEntryPlacing *placing, PnpList *list)
{
    const PnpPlaceEntry *entry = &placing->entry;
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(PnpGroundSpot));
    if (!find_route(placing, spots))
        return FALSE;
    if (entry->bend != 0 && entry->through != NULL)
        return pnp_entry_refuse(placing, "conflicting-keys", NULL, "'bend' does not go with 'through'");

    g_auto(PnpArena) arena = {0};
    PnpPoint *points = pnp_arena_new(&arena, PnpPoint, spots->len + BOW_STEPS);
    int count = list_centers(spots, points);
    if (count < 2)
        return pnp_entry_refuse(placing, "bad-value", NULL, "the arrow ends where it starts");

    PnpGroundSpot from = g_array_index(spots, PnpGroundSpot, 0),
                  to = g_array_index(spots, PnpGroundSpot, spots->len - 1);
    count = trace(placing, points, count, from, to);
    double side = pnp_entry_side((PnpSize){from.box.width, from.box.height});
    PnpMarkPen pen = pnp_entry_pen(entry, PNP_DIAGRAM_ACCENT, side * ARROW_WIDTH);
    PnpStroke dashed;
    if (!read_dashes(placing, pen, &dashed))
        return FALSE;
    pen.dashed = dashed.dash_count > 0 ? &dashed : NULL;

    g_autoptr(PnpList) arrow = pnp_list_new();
    pnp_mark_draw_arrow(arrow, points, count, entry->bend != 0, pen);
    note_cover(placing, points, count, pen.width);
    if (!pnp_entry_add(placing, arrow, (PnpPoint){0, 0}, list))
        return FALSE;
    return entry->label == NULL || add_label(placing, points, count, side, pen, list);
}
