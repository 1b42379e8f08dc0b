/* Groups and used layouts: elements in a box of their own, perhaps flowing in a row or a column. */
#include "element/element.h"

#include "base/length.h"
#include "base/words.h"
#include "element/paint.h"

#include <math.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
#define SHRINK_STEP 0.05
#define SMALLEST_SCALE 0.3
#define SLACK 0.05

typedef enum { FLOW_NONE, FLOW_ROW, FLOW_COLUMN } Direction;

typedef struct {
    PnpPlacing placing;
    const PnpNode *content, *fill;
    PnpEdges padding;
    double radius;
    Direction flow;
    PnpPoint gap;
    PnpAlign align;
    PnpValign valign;
    gboolean wrap, shrink;
} Keys;

static const char *const flow_names[] = {"none", "row", "column", NULL};
static const char *const fit_names[] = {"none", "shrink", NULL};

static const PnpKey flow_keys[] = {
    KEY(flow, "flow", PNP_KEY_CHOICE,
        "Sets the elements one after another, each as large as it needs. Default: none",
        .choices = flow_names),
    KEY(gap, "gap", PNP_KEY_POINT, "Between the elements of a flow: one length, or [x, y]"),
    KEY(align, "align", PNP_KEY_CHOICE,
        "Where a flow's elements lie across the box; justify spreads a row. Default: start",
        .choices = pnp_align_names),
    KEY(valign, "valign", PNP_KEY_CHOICE, "Where they lie down the box. Default: top",
        .choices = pnp_valign_names),
    KEY(wrap, "wrap", PNP_KEY_FLAG, "A full row goes on below. Default: no"),
    KEY(shrink, "fit", PNP_KEY_CHOICE,
        "With shrink, all text in a flow shrinks together until it fits. Default: none",
        .choices = fit_names),
    KEY(fill, "fill", PNP_KEY_ANY, "A colour or a gradient behind the elements, as large as the group",
        .inner = &pnp_gradient_keys),
    KEY(radius, "radius", PNP_KEY_LENGTH, "Rounds that background's corners"),
    KEY(padding, "padding", PNP_KEY_EDGES,
        "Between the group's edge and its elements: one, two or four lengths"),
};
static const PnpKey group_keys[] = {
    KEY(content, "group", PNP_KEY_ELEMENTS, "The elements, whose boxes count from the group's corner")};
static const PnpKey use_keys[] = {
    KEY(content, "use", PNP_KEY_ANY,
        "A name from `layouts`, drawn as a group; a placeholder lets a column choose")};

static const PnpKeyTable flow_table = PNP_KEY_TABLE("a group or use element", flow_keys, &pnp_placing_keys);
static const PnpKeyTable group_table = PNP_KEY_TABLE("a group element", group_keys, &flow_table);
static const PnpKeyTable use_table = PNP_KEY_TABLE("a use element", use_keys, &flow_table);

static const Keys defaults = {.placing = PNP_PLACING_DEFAULTS};

/* Sizes are kept as if every flow were a row; turn() swaps them for a column. */
typedef struct {
    PnpInstance instance;
    PnpSize size;     /* along and across */
    gboolean stretch; /* it takes the line's whole breadth */
} Item;

typedef struct {
    const Keys *keys;
    PnpSize room, gap, extent;
    GArray *items;
} Flow;

static PnpSize turn(const Keys *keys, PnpSize size)
{
    return keys->flow == FLOW_COLUMN ? (PnpSize){size.height, size.width} : size;
}

const PnpSequence *pnp_element_get_sequence(const PnpElement *element, const PnpReader *reader)
{
    if (element->layouts == NULL)
        return &element->children;
    PnpReader original = pnp_reader_original(reader);
    const char *name = pnp_read_text(&original, element->content);
    g_autofree char *folded = pnp_name_fold(name != NULL ? name : "");
    const PnpSequence *sequence = g_hash_table_lookup(element->layouts, folded);
    if (sequence == NULL && folded[0] != '\0' && !g_str_equal(folded, "none")) {
        g_autofree const char **names = pnp_names_sorted(element->layouts);
        g_autofree char *hint = pnp_suggest_or_list(folded, names);
        pnp_error(pnp_reader_place(reader, element->content), "unknown-name", hint, "no layout is named '%s'",
                  name);
    }
    return sequence;
}

/* What has no size of its own is a square. In a wrapping row, only the frame bounds it. */
static PnpSize largest_square(PnpSize room, const PnpFrame *frame)
{
    double side = MIN(room.width, room.height);
    side = isfinite(side) ? side : MIN(frame->reader.whole.width, frame->reader.whole.height);
    return (PnpSize){side, side};
}

static PnpSize measure_item(const Flow *flow, const PnpInstance *instance, PnpSize room)
{
    const PnpElement *element = instance->element;
    const PnpEdges *inset = &instance->keys->inset;
    PnpSize rim = {inset->left + inset->right, inset->top + inset->bottom};
    room = turn(flow->keys, room);
    room = (PnpSize){MAX(0, room.width - rim.width), MAX(0, room.height - rim.height)};
    PnpSize size = element->kind->measure != NULL
                       ? element->kind->measure(element, instance->keys, &instance->frame, room)
                       : largest_square(room, &instance->frame);
    if (!(size.width > 0 || size.height > 0) || !isfinite(size.width + size.height))
        return (PnpSize){0, 0};
    return turn(flow->keys, (PnpSize){size.width + rim.width, size.height + rim.height});
}

static void add_item(const PnpInstance *instance, gpointer data)
{
    Flow *flow = data;
    const PnpPlacing *keys = instance->keys;
    PnpSize given = turn(flow->keys, (PnpSize){keys->width, keys->height});
    Item item = {*instance, given, isnan(given.height)};
    item.instance.index = 0;
    if (isnan(given.width) || item.stretch) {
        gboolean open = flow->keys->wrap && flow->keys->flow == FLOW_ROW;
        PnpSize room = {isnan(given.width) ? INFINITY : given.width, !item.stretch ? given.height
                                                                     : open        ? INFINITY
                                                                                   : flow->room.height};
        PnpSize needed = measure_item(flow, instance, room);
        if (needed.width > flow->room.width && flow->keys->flow == FLOW_ROW)
            needed = measure_item(flow, instance, (PnpSize){flow->room.width, room.height});
        item.size = (PnpSize){isnan(given.width) ? needed.width : given.width,
                              item.stretch ? needed.height : given.height};
    }
    /* What grows gives way, unless the whole flow shrinks to make room for it. */
    if (keys->grow > 0 && isnan(given.width) &&
        !(flow->keys->shrink && instance->element->kind == &pnp_text_element))
        item.size.width = 0;
    if (item.size.width > 0 || keys->grow > 0)
        g_array_append_val(flow->items, item);
}

/* Returns the end of the line that starts at @first, and its size. */
static guint find_line(const Flow *flow, guint first, PnpSize *size)
{
    guint end = first;
    *size = (PnpSize){-flow->gap.width, 0};
    for (; end < flow->items->len; end++) {
        PnpSize item = g_array_index(flow->items, Item, end).size;
        if (flow->keys->wrap && end > first &&
            size->width + flow->gap.width + item.width > flow->room.width + SLACK)
            break;
        *size = (PnpSize){size->width + flow->gap.width + item.width, MAX(size->height, item.height)};
    }
    return end;
}

static void gather(Flow *flow, const PnpSequence *sequence, const PnpFrame *frame)
{
    g_array_set_size(flow->items, 0);
    for (int i = 0; i < sequence->count; i++)
        pnp_element_expand(&sequence->elements[i], frame, add_item, flow);
    flow->extent = (PnpSize){0, 0};
    for (guint first = 0; first < flow->items->len;) {
        PnpSize line;
        double gap = first > 0 ? flow->gap.height : 0;
        first = find_line(flow, first, &line);
        flow->extent =
            (PnpSize){MAX(flow->extent.width, line.width), flow->extent.height + gap + line.height};
    }
}

static double excess(const Flow *flow)
{
    return MAX(flow->extent.width - flow->room.width,
               flow->keys->wrap ? flow->extent.height - flow->room.height : 0);
}

static Flow start_flow(const Keys *keys, PnpSize room, GArray *items)
{
    return (Flow){keys, turn(keys, room), turn(keys, (PnpSize){keys->gap.x, keys->gap.y}), {0, 0}, items};
}

/* The share of the spare room that goes before the elements, along and across. */
static PnpSize leading_shares(const Keys *keys)
{
    return turn(keys, (PnpSize){keys->align == PNP_ALIGN_CENTER ? 0.5 : keys->align == PNP_ALIGN_RIGHT,
                                keys->valign / 2.0});
}

static void draw_item(const Flow *flow, const Item *item, const PnpFrame *frame, PnpSize corner, PnpSize size,
                      PnpList *list)
{
    corner = turn(flow->keys, corner);
    size = turn(flow->keys, size);
    PnpFrame slot = pnp_frame_inside(frame, (PnpRect){corner.width, corner.height, size.width, size.height});
    PnpInstance instance = item->instance;
    if (instance.keys->grow > 0) { /* its own length was only the least */
        PnpPlacing *grown =
            pnp_arena_copy(frame->reader.arena, instance.keys, instance.element->kind->keys_size);
        *(flow->keys->flow == FLOW_ROW ? &grown->width : &grown->height) = NAN;
        instance.keys = grown;
    }
    instance.frame.offset = slot.offset;
    instance.frame.reader.whole = slot.reader.whole;
    g_autoptr(PnpList) inner = pnp_list_new();
    pnp_instance_draw(&instance, inner);
    pnp_list_place(list, inner, pnp_matrix_translate(corner.width, corner.height));
}

static void draw_flow(const Flow *flow, const PnpFrame *frame, PnpList *list)
{
    const Item *items = (const Item *)(void *)flow->items->data;
    PnpSize shares = leading_shares(flow->keys), line;
    double across = flow->keys->wrap ? MAX(0, flow->room.height - flow->extent.height) * shares.height : 0;
    for (guint first = 0, end; first < flow->items->len; first = end) {
        end = find_line(flow, first, &line);
        line.height = flow->keys->wrap ? line.height : flow->room.height;
        double spare = MAX(0, flow->room.width - line.width), growth = 0;
        for (guint i = first; i < end; i++)
            growth += items[i].instance.keys->grow;
        gboolean spread = growth == 0 && flow->keys->flow == FLOW_ROW &&
                          flow->keys->align == PNP_ALIGN_JUSTIFY && end > first + 1;
        double along = growth > 0 ? 0 : spare * shares.width;
        for (guint i = first; i < end; i++) {
            PnpSize size = {items[i].size.width +
                                (growth > 0 ? spare * items[i].instance.keys->grow / growth : 0),
                            items[i].stretch ? line.height : items[i].size.height};
            draw_item(flow, &items[i], frame,
                      (PnpSize){along, across + (line.height - size.height) * shares.height}, size, list);
            along += size.width + flow->gap.width + (spread ? spare / (end - first - 1) : 0);
        }
        across += line.height + flow->gap.height;
    }
}

static void lay_out(const PnpElement *element, const Keys *keys, const PnpSequence *sequence, PnpFrame frame,
                    PnpList *list)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Flow flow = start_flow(keys, frame.reader.whole, items);
    gather(&flow, sequence, &frame);
    while (keys->shrink && excess(&flow) > SLACK && frame.text_scale > SMALLEST_SCALE) {
        frame.text_scale -= SHRINK_STEP;
        gather(&flow, sequence, &frame);
    }
    if (excess(&flow) > SLACK && !frame.unchecked)
        pnp_warning(pnp_reader_place(&frame.reader, pnp_node_get(element->node, "flow")), "text-overflow",
                    "shorten what is in it, or make the box larger", "the %s overflows its box by %s mm",
                    flow_names[keys->flow], pnp_number_text(MAX(0.1, excess(&flow) / PNP_MM), 1).text);
    draw_flow(&flow, &frame, list);
}

static void draw_background(const Keys *keys, const PnpReader *reader, PnpRect box, PnpList *list)
{
    PnpFill fill = {0};
    if (keys->fill == NULL || !pnp_read_fill(reader, keys->fill, box, &fill))
        return;
    g_auto(PnpPath) path = {0};
    pnp_path_rect(&path, box, keys->radius);
    pnp_list_add_path(list, &path, &fill, NULL);
}

static void draw(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame, PnpRect box,
                 PnpList *list)
{
    const Keys *keys = (const Keys *)placing;
    const PnpSequence *sequence = pnp_element_get_sequence(element, &frame->reader);
    if (sequence == NULL)
        return;
    draw_background(keys, &frame->reader, box, list);
    box = pnp_rect_inset(box, keys->padding);
    PnpRect whole = pnp_rect_of_size(frame->reader.whole);
    if (keys->flow == FLOW_NONE && placing->box == NULL && pnp_rect_contains(box, whole) &&
        pnp_rect_contains(whole, box)) {
        pnp_sequence_draw(sequence, frame, list);
        return;
    }
    PnpFrame inside = pnp_frame_inside(frame, box);
    g_autoptr(PnpList) inner = pnp_list_new();
    if (keys->flow == FLOW_NONE)
        pnp_sequence_draw(sequence, &inside, inner);
    else
        lay_out(element, keys, sequence, inside, inner);
    pnp_list_place(list, inner, pnp_matrix_translate(box.x, box.y));
}

/* Such a group is as large as the one text or flow in it. */
static gboolean only_wraps(const PnpSequence *sequence)
{
    const PnpElement *first = sequence->elements;
    return sequence->count == 1 && pnp_node_get(first->node, "box") == NULL &&
           (first->kind == &pnp_text_element || pnp_node_get(first->node, "flow") != NULL);
}

static PnpSize measure(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame,
                       PnpSize room)
{
    const Keys *keys = (const Keys *)placing;
    const PnpSequence *sequence = pnp_element_get_sequence(element, &frame->reader);
    if (sequence == NULL || sequence->count == 0)
        return (PnpSize){0, 0};
    Keys column = {.flow = FLOW_COLUMN, .padding = keys->padding};
    if (keys->flow == FLOW_NONE && !only_wraps(sequence))
        return largest_square(room, frame);
    keys = keys->flow == FLOW_NONE ? &column : keys;
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    PnpSize rim = {keys->padding.left + keys->padding.right, keys->padding.top + keys->padding.bottom};
    Flow flow =
        start_flow(keys, (PnpSize){MAX(0, room.width - rim.width), MAX(0, room.height - rim.height)}, items);
    gather(&flow, sequence, frame);
    PnpSize extent = turn(keys, flow.extent);
    return items->len > 0 ? (PnpSize){extent.width + rim.width, extent.height + rim.height} : extent;
}

const PnpElementKind pnp_group_element = {"group", &group_table, &defaults, sizeof defaults, draw, measure};
const PnpElementKind pnp_use_element = {"use", &use_table, &defaults, sizeof defaults, draw, measure};
