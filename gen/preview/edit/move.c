/* Works back from a box to the keys that element/place.c makes one of. */
#include "preview/edit/move.h"

#include "base/length.h"
#include "preview/edit/retype.h"

#include <string.h>

#define MOST_LENGTHS 4
#define MOST_KEYS 4
#define LEAST_CHANGE (0.001 * PNP_MM)

static const char *const size_keys[] = {"width", "height"};
static const char *const point_keys[] = {"from", "through", "points", "to"};

typedef struct {
    const PnpSpot *spot;
    PnpArena *arena;
    PnpNode *values;
    const char *refusal;
    double center[2], size[2]; /* by how much they change, across and down */
} Planner;

/* How the lengths of one value are read, and by how much each changes. */
typedef struct {
    int count;
    double by[MOST_LENGTHS];
    PnpSize whole, new_whole; /* of the first length and the second, and so on in turn */
} Shift;

static const PnpNode *get(const PnpSpot *spot, const char *key)
{
    return pnp_node_get(spot->element->node, key);
}

static gboolean is_change(double by)
{
    return fabs(by) > LEAST_CHANGE;
}

static PnpSize size_of(PnpRect rect)
{
    return (PnpSize){rect.width, rect.height};
}

static double along(PnpSize size, int index)
{
    return index % 2 == 0 ? size.width : size.height;
}

static void refuse(Planner *planner, const char *why)
{
    if (planner->refusal == NULL)
        planner->refusal = why;
}

static const PnpNode *new_scalar(PnpArena *arena, const char *text)
{
    return pnp_node_new_literal(arena, (PnpSpan){0}, pnp_arena_strdup(arena, text));
}

static void set(Planner *planner, const char *key, const PnpNode *value)
{
    if (value != get(planner->spot, key))
        pnp_node_append(planner->values, new_scalar(planner->arena, key), value);
}

/* A value as a list of its lengths. One text may hold several. */
static const PnpNode *list_lengths(PnpArena *arena, const PnpNode *value, int most)
{
    if (value->kind == PNP_LIST)
        return value;

    PnpNode *list = pnp_node_new_collection(arena, value->span, PNP_LIST, MOST_LENGTHS + 1);
    g_auto(GStrv) words = most > 1 && !value->templated ? pnp_lengths_split(value->text) : NULL;
    for (int i = 0; words != NULL && words[i] != NULL && i < most; i++)
        pnp_node_append(list, NULL, new_scalar(arena, g_strstrip(words[i])));
    if (list->count == 0)
        pnp_node_append(list, NULL, value);
    return list;
}

/* The text of @value, which has the lengths @old, with @lengths in their places. */
static const PnpNode *join_lengths(PnpArena *arena, const PnpNode *value, const PnpNode *old,
                                   const PnpNode *lengths)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *rest = value->text;
    for (int i = 0; i < old->count; i++) {
        const char *word = strstr(rest, old->items[i]->text);
        g_string_append_len(text, rest, word - rest);
        g_string_append(text, lengths->items[i]->text);
        rest = word + strlen(old->items[i]->text);
    }
    return new_scalar(arena, g_string_append(text, rest)->str);
}

static const PnpNode *shift_length(Planner *planner, const char *key, const PnpNode *length, double by,
                                   double whole, double new_whole)
{
    double dpi = planner->spot->definition->reader.dpi, old = 0;
    if (length->templated || !pnp_length_read(length->text, PNP_MM, whole, dpi, &old)) {
        if (is_change(by))
            refuse(planner,
                   pnp_arena_printf(planner->arena, "Its '%s' is computed, by %s.", key, length->text));
        return length;
    }

    g_autofree char *text = pnp_length_retype(length->text, old + (is_change(by) ? by : 0), new_whole, dpi);
    return text == NULL || g_str_equal(text, length->text) ? length : new_scalar(planner->arena, text);
}

static gboolean shifts_any(const Shift *shift)
{
    for (int i = 0; i < shift->count; i++)
        if (is_change(shift->by[i]))
            return TRUE;
    return FALSE;
}

/* Returns @value itself where nothing changes. A short form, such as `inset: 3`, is spelled out. */
static const PnpNode *shift_value(Planner *planner, const char *key, const PnpNode *value, Shift shift)
{
    if (!shifts_any(&shift))
        return value;

    const PnpNode *old = list_lengths(planner->arena, value, shift.count);
    gboolean is_short = old->count < shift.count, differs = FALSE;
    PnpNode *lengths = pnp_node_new_collection(planner->arena, value->span, PNP_LIST, shift.count);

    for (int i = 0; i < shift.count; i++) {
        const PnpNode *length = old->items[i % old->count];
        double whole =
            is_short && old->count == 1 ? MIN(shift.whole.width, shift.whole.height) : along(shift.whole, i);
        pnp_node_append(lengths, NULL,
                        shift_length(planner, key, length, shift.by[i], whole, along(shift.new_whole, i)));
        differs |= lengths->items[i] != length;
    }

    if (!differs)
        return value;
    return value->kind == PNP_SCALAR && !is_short ? join_lengths(planner->arena, value, old, lengths)
                                                  : lengths;
}

/* For a key whose first two lengths count from the corner of the room, which typing them may move. */
static Shift shift_in_room(const PnpSpot *spot, Shift shift)
{
    if (shifts_any(&shift)) {
        shift.by[0] += spot->room.x - spot->own_room.x;
        shift.by[1] += spot->room.y - spot->own_room.y;
    }
    shift.whole = size_of(spot->room);
    shift.new_whole = size_of(spot->own_room);
    return shift;
}

static void shift_key(Planner *planner, const char *key, Shift shift)
{
    set(planner, key, shift_value(planner, key, get(planner->spot, key), shift));
}

static const PnpNode *new_mm(const Planner *planner, double length)
{
    return new_scalar(planner->arena, pnp_mm(length).text);
}

/* For a length that has followed the room so far, as @percent of @whole. It goes on doing so where it does
 * not change, and in a group, whose size may differ from one use to the next. */
static const PnpNode *new_length(const Planner *planner, double length, double by, int percent, double whole)
{
    const PnpSpot *spot = planner->spot;
    if (get(spot, "cell") != NULL || (spot->group == NULL && is_change(by)))
        return new_mm(planner, length);

    double rest = length - whole * percent / 100;
    const char *text = is_change(rest) ? pnp_arena_printf(planner->arena, "%d%% %c %s", percent,
                                                          rest < 0 ? '-' : '+', pnp_mm(fabs(rest)).text)
                                       : pnp_arena_printf(planner->arena, "%d%%", percent);
    return new_scalar(planner->arena, text);
}

static void add_list(Planner *planner, const char *key, const PnpNode *const *lengths, int count)
{
    PnpNode *list = pnp_node_new_collection(planner->arena, (PnpSpan){0}, PNP_LIST, count);
    for (int i = 0; i < count; i++)
        pnp_node_append(list, NULL, lengths[i]);
    set(planner, key, list);
}

static void add_box(Planner *planner, PnpRect wanted)
{
    PnpRect room = planner->spot->own_room;
    const PnpNode *lengths[] = {new_mm(planner, wanted.x), new_mm(planner, wanted.y),
                                new_length(planner, wanted.width, planner->size[0], 100, room.width),
                                new_length(planner, wanted.height, planner->size[1], 100, room.height)};
    add_list(planner, "box", lengths, 4);
}

static void add_center(Planner *planner, PnpPoint center)
{
    PnpRect room = planner->spot->own_room;
    const PnpNode *lengths[] = {new_length(planner, center.x, planner->center[0], 50, room.width),
                                new_length(planner, center.y, planner->center[1], 50, room.height)};
    add_list(planner, "at", lengths, 2);
}

/* Lines and polygons. */

static gboolean is_placed_by_points(const PnpSpot *spot)
{
    static const char *const box_keys[] = {"box", "at", "inset", "width", "height"};
    for (gsize i = 0; i < G_N_ELEMENTS(box_keys); i++)
        if (get(spot, box_keys[i]) != NULL)
            return FALSE;
    return spot->element->kind == &pnp_shape_element &&
           (get(spot, "points") != NULL || get(spot, "to") != NULL);
}

static gboolean holds_points(const char *key)
{
    return g_str_equal(key, "points") || g_str_equal(key, "through");
}

static gboolean read_point(const PnpSpot *spot, const PnpNode *node, PnpPoint *point)
{
    g_auto(PnpArena) arena = {0};
    PnpReader reader = {.arena = &arena, .whole = size_of(spot->room), .dpi = spot->definition->reader.dpi};
    return !node->templated && pnp_read_point(&reader, node, point);
}

/* Returns PNP_NO_RECT unless all of them are typed as lengths. */
static PnpRect find_point_bounds(const PnpSpot *spot)
{
    PnpRect bounds = PNP_NO_RECT;
    for (gsize i = 0; i < G_N_ELEMENTS(point_keys); i++) {
        const PnpNode *value = get(spot, point_keys[i]);
        if (value == NULL)
            continue;
        if (value->templated || (spot->has_cells && !g_str_equal(point_keys[i], "points")))
            return PNP_NO_RECT;

        for (int j = 0; j < (holds_points(point_keys[i]) ? value->count : 1); j++) {
            PnpPoint point;
            if (!read_point(spot, holds_points(point_keys[i]) ? value->items[j] : value, &point))
                return PNP_NO_RECT;
            bounds = pnp_rect_union(bounds, (PnpRect){point.x, point.y, 0, 0});
        }
    }
    return bounds;
}

static const PnpNode *move_point(Planner *planner, const char *key, const PnpNode *node, PnpRect bounds)
{
    PnpPoint point = {0}, center = pnp_rect_center(bounds);
    read_point(planner->spot, node, &point);

    Shift shift = {2, .by = {planner->center[0], planner->center[1]}};
    if (is_change(bounds.width))
        shift.by[0] += planner->size[0] * (point.x - center.x) / bounds.width;
    if (is_change(bounds.height))
        shift.by[1] += planner->size[1] * (point.y - center.y) / bounds.height;
    return shift_value(planner, key, node, shift_in_room(planner->spot, shift));
}

static const PnpNode *move_list_of_points(Planner *planner, const char *key, const PnpNode *old,
                                          PnpRect bounds)
{
    PnpNode *points = pnp_node_new_collection(planner->arena, old->span, PNP_LIST, old->count);
    gboolean differs = FALSE;
    for (int i = 0; i < old->count; i++) {
        pnp_node_append(points, NULL, move_point(planner, key, old->items[i], bounds));
        differs |= points->items[i] != old->items[i];
    }
    return differs ? points : old;
}

static void move_points(Planner *planner)
{
    PnpRect bounds = find_point_bounds(planner->spot);
    if (pnp_rect_is_none(bounds)) {
        refuse(planner, "Its points are cells of the board, or are computed.");
        return;
    }
    for (int axis = 0; axis < 2; axis++)
        if (is_change(planner->size[axis]) && !is_change(along(size_of(bounds), axis)))
            refuse(planner, axis == 0 ? "An upright line has no width." : "A level line has no height.");

    for (gsize i = 0; i < G_N_ELEMENTS(point_keys); i++) {
        const char *key = point_keys[i];
        const PnpNode *value = get(planner->spot, key);
        if (value != NULL)
            set(planner, key,
                (holds_points(key) ? move_list_of_points : move_point)(planner, key, value, bounds));
    }
}

/* Boxes. */

static gboolean has_typed_box(const PnpSpot *spot)
{
    const PnpNode *box = get(spot, "box");
    return box != NULL && (box->kind == PNP_LIST || !g_ascii_isalpha(box->text[0]));
}

static gboolean is_centered(const PnpSpot *spot)
{
    gboolean has_size = get(spot, "width") != NULL || get(spot, "height") != NULL;
    return get(spot, "at") != NULL || (has_size && !has_typed_box(spot) && !spot->flows);
}

/* By `width` and `height`, where it has them or has no other key for its size. Takes that off what is to do.
 */
static void resize(Planner *planner, PnpRect wanted, gboolean centered)
{
    const PnpSpot *spot = planner->spot;
    for (int axis = 0; axis < 2; axis++) {
        PnpSize whole = {along(spot->whole, axis), along(spot->whole, axis)};
        if (get(spot, size_keys[axis]) != NULL)
            shift_key(planner, size_keys[axis], (Shift){1, {planner->size[axis]}, whole, whole});
        else if (has_typed_box(spot) || !centered)
            continue;
        else if (is_change(planner->size[axis]))
            set(planner, size_keys[axis],
                new_length(planner, along(size_of(wanted), axis), planner->size[axis], 100, whole.width));
        planner->size[axis] = 0;
    }
}

static void move_center(Planner *planner, PnpRect wanted)
{
    const PnpSpot *spot = planner->spot;
    Shift shift = shift_in_room(spot, (Shift){2, .by = {planner->center[0], planner->center[1]}});
    if (get(spot, "cell") != NULL)
        shift.whole = shift.new_whole = spot->whole;

    if (get(spot, "at") != NULL)
        shift_key(planner, "at", shift);
    else if (is_change(planner->center[0]) || is_change(planner->center[1]))
        add_center(planner, pnp_rect_center(wanted));

    if (has_typed_box(spot))
        shift_key(
            planner, "box",
            (Shift){4, {0, 0, planner->size[0], planner->size[1]}, size_of(spot->room), size_of(spot->room)});
}

static gboolean is_negative(const Planner *planner, const PnpNode *inset)
{
    PnpReader reader = {
        .arena = planner->arena, .whole = planner->spot->whole, .dpi = planner->spot->definition->reader.dpi};
    PnpEdges edges = {0};
    return !inset->templated && pnp_read_edges(&reader, inset, &edges) &&
           MIN(MIN(edges.top, edges.right), MIN(edges.bottom, edges.left)) < 0;
}

/* Returns FALSE, having set nothing, where it is better placed by its centre. */
static gboolean move_edges(Planner *planner, PnpRect wanted)
{
    const PnpSpot *spot = planner->spot;
    const char *name = pnp_node_get_text(spot->element->node, "box");
    double left = planner->center[0] - planner->size[0] / 2, top = planner->center[1] - planner->size[1] / 2;

    if (has_typed_box(spot)) {
        shift_key(planner, "box",
                  shift_in_room(spot, (Shift){4, .by = {left, top, planner->size[0], planner->size[1]}}));
    } else if (get(spot, "inset") != NULL) {
        PnpSize top_first = {spot->whole.height, spot->whole.width};
        Shift shift = {
            4, {top, -left - planner->size[0], -top - planner->size[1], left}, top_first, top_first};
        const PnpNode *inset = shift_value(planner, "inset", get(spot, "inset"), shift);
        if (is_negative(planner, inset))
            return FALSE;
        set(planner, "inset", inset);
    } else if (name != NULL) {
        refuse(planner,
               pnp_arena_printf(
                   planner->arena,
                   "Its box is '%s', which follows the piece. To move it, type four numbers there.", name));
    } else if (get(spot, "cell") != NULL) {
        refuse(planner, "It fills a cell of the board. Change 'cell', or give it a box within that.");
    } else if (spot->element->repeat != NULL || spot->element->each != NULL) {
        return FALSE; /* a box would make them step */
    } else {
        add_box(planner, wanted);
    }
    return TRUE;
}

static void move_box(Planner *planner, PnpRect wanted)
{
    gboolean centered = is_centered(planner->spot);
    resize(planner, wanted, centered);
    if (!centered && move_edges(planner, wanted))
        return;

    if (!centered)
        resize(planner, wanted, TRUE);
    move_center(planner, wanted);
}

static void move_in_flow(Planner *planner, PnpRect wanted)
{
    const PnpSpot *spot = planner->spot;
    Shift shift = {2, .whole = spot->whole, .new_whole = spot->whole};
    for (int axis = 0; axis < 2; axis++) {
        shift.by[axis] = planner->center[axis] - planner->size[axis] / 2;
        if (is_change(planner->size[axis]) && (spot->grows || get(spot, size_keys[axis]) == NULL))
            refuse(planner, "It stands in a flow, which gives it its size. To drag that, type a 'width' or a "
                            "'height' for it, and no 'grow'.");
    }

    resize(planner, wanted, FALSE);
    if (get(spot, "offset") != NULL)
        shift_key(planner, "offset", shift);
    else if (shifts_any(&shift))
        add_list(planner, "offset",
                 (const PnpNode *[]){new_mm(planner, shift.by[0]), new_mm(planner, shift.by[1])}, 2);
}

PnpGrip pnp_spot_get_grip(const PnpSpot *spot)
{
    PnpRect box = spot->box, points = is_placed_by_points(spot) ? find_point_bounds(spot) : PNP_NO_RECT;
    if (is_placed_by_points(spot) && pnp_rect_is_none(points) && !pnp_rect_is_none(spot->ink))
        return (PnpGrip){.box = spot->ink, .matrix = PNP_IDENTITY};

    PnpGrip grip = {box, spot->matrix, spot->rotate, is_centered(spot)};
    if (!pnp_rect_is_none(points)) {
        grip.box = (PnpRect){spot->room.x + points.x, spot->room.y + points.y, points.width, points.height};
        PnpPoint center = pnp_rect_center(box);
        center = (PnpPoint){center.x + spot->offset.x, center.y + spot->offset.y};
        grip.matrix = pnp_matrix_then(pnp_matrix_rotate(spot->rotate, center), spot->matrix);
        grip.rotate = 0;
    }

    grip.box.x += spot->offset.x - spot->own_room.x;
    grip.box.y += spot->offset.y - spot->own_room.y;
    grip.matrix = pnp_matrix_then(pnp_matrix_translate(spot->own_room.x, spot->own_room.y), grip.matrix);
    return grip;
}

PnpMove pnp_move_plan(const PnpSpot *spot, PnpRect wanted, PnpArena *arena)
{
    PnpRect box = pnp_spot_get_grip(spot).box;
    PnpPoint from = pnp_rect_center(box), to = pnp_rect_center(wanted);
    Planner planner = {spot, arena, pnp_node_new_collection(arena, (PnpSpan){0}, PNP_MAP, MOST_KEYS),
                       .center = {to.x - from.x, to.y - from.y},
                       .size = {wanted.width - box.width, wanted.height - box.height}};

    wanted.x -= spot->offset.x;
    wanted.y -= spot->offset.y;
    if (spot->flows)
        move_in_flow(&planner, wanted);
    else if (is_placed_by_points(spot))
        move_points(&planner);
    else
        move_box(&planner, wanted);
    return (PnpMove){planner.refusal == NULL ? planner.values : NULL, planner.refusal};
}
