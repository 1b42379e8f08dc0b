/* Measures the items of a flow, breaks them into lines and places them. */
#include "element/flow.h"

#include "base/length.h"

#include <math.h>

#define SHRINK_STEP 0.05
#define SMALLEST_SCALE 0.3
#define SLACK 0.05

const char *const pnp_flow_names[] = {"none", "row", "column", NULL};

/* Sizes are kept as if every flow were a row; turn() swaps them for a column. */
typedef struct {
    PnpInstance instance;
    PnpSize size;     /* along and across */
    gboolean stretch; /* it takes the line's whole breadth */
} Item;

typedef struct {
    const PnpFlowRules *rules;
    PnpSize room, gap, extent;
    GArray *items;
} Flow;

static PnpSize turn(const PnpFlowRules *rules, PnpSize size)
{
    return rules->direction == PNP_FLOW_COLUMN ? (PnpSize){size.height, size.width} : size;
}

PnpSize pnp_flow_largest_square(PnpSize room, const PnpFrame *frame)
{
    double side = MIN(room.width, room.height);
    if (!isfinite(side))
        side = MIN(frame->reader.whole.width, frame->reader.whole.height);
    return (PnpSize){side, side};
}

static PnpSize measure_item(const Flow *flow, const PnpInstance *instance, PnpSize room)
{
    const PnpElement *element = instance->element;
    const PnpEdges *inset = &instance->keys->inset;
    PnpSize rim = {inset->left + inset->right, inset->top + inset->bottom};
    room = turn(flow->rules, room);
    room = (PnpSize){MAX(0, room.width - rim.width), MAX(0, room.height - rim.height)};

    PnpSize size = element->kind->measure != NULL
                       ? element->kind->measure(element, instance->keys, &instance->frame, room)
                       : pnp_flow_largest_square(room, &instance->frame);
    if (!(size.width > 0 || size.height > 0) || !isfinite(size.width + size.height))
        return (PnpSize){0, 0};
    return turn(flow->rules, (PnpSize){size.width + rim.width, size.height + rim.height});
}

/* @given is NAN on each side that the element leaves open. */
static PnpSize find_item_size(const Flow *flow, const PnpInstance *instance, PnpSize given)
{
    if (!isnan(given.width) && !isnan(given.height))
        return given;

    gboolean is_row = flow->rules->direction == PNP_FLOW_ROW;
    PnpSize room = given;
    if (isnan(room.width))
        room.width = INFINITY;
    if (isnan(room.height))
        room.height = is_row && flow->rules->wrap ? INFINITY : flow->room.height;

    PnpSize size = measure_item(flow, instance, room);
    if (is_row && size.width > flow->room.width)
        size = measure_item(flow, instance, (PnpSize){flow->room.width, room.height});

    if (!isnan(given.width))
        size.width = given.width;
    if (!isnan(given.height))
        size.height = given.height;
    return size;
}

/* Whether it shows even where it has no thickness: a line, or a shape that is all stroke. */
static gboolean is_rule(const PnpElement *element)
{
    if (element->kind == &pnp_shape_element)
        return g_strcmp0(element->content->text, "line") == 0 || pnp_node_get(element->node, "fill") == NULL;

    for (int i = 0; i < element->children.count; i++)
        if (!is_rule(&element->children.elements[i]))
            return FALSE;
    return element->children.count > 0;
}

static void add_item(const PnpInstance *instance, gpointer data)
{
    Flow *flow = data;
    const PnpPlacing *keys = instance->keys;
    PnpSize given = turn(flow->rules, (PnpSize){keys->width, keys->height});
    Item item = {*instance, find_item_size(flow, instance, given), isnan(given.height)};
    item.instance.index = 0;
    item.instance.flows = TRUE;

    /* What grows gives way, unless the whole flow shrinks to make room for it. */
    gboolean shrinks = flow->rules->shrink && instance->element->kind == &pnp_text_element;
    if (keys->grow > 0 && isnan(given.width) && !shrinks)
        item.size.width = 0;

    if (item.size.width > 0 || keys->grow > 0 || (given.width == 0 && is_rule(instance->element)))
        g_array_append_val(flow->items, item);
}

/* Returns the end of the line that starts at @first, and its size. */
static guint find_line(const Flow *flow, guint first, PnpSize *size)
{
    guint end = first;
    *size = (PnpSize){-flow->gap.width, 0};
    for (; end < flow->items->len; end++) {
        PnpSize item = g_array_index(flow->items, Item, end).size;
        if (flow->rules->wrap && end > first &&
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
               flow->rules->wrap ? flow->extent.height - flow->room.height : 0);
}

static Flow start_flow(const PnpFlowRules *rules, PnpSize room, GArray *items)
{
    return (Flow){
        rules, turn(rules, room), turn(rules, (PnpSize){rules->gap.x, rules->gap.y}), {0, 0}, items};
}

static double share_before(PnpAlign align)
{
    if (align == PNP_ALIGN_CENTER)
        return 0.5;
    return align == PNP_ALIGN_RIGHT ? 1 : 0;
}

/* The share of the spare room that goes before the elements, along and across. */
static PnpSize leading_shares(const PnpFlowRules *rules)
{
    static const double share_above[] = {
        [PNP_VALIGN_TOP] = 0, [PNP_VALIGN_MIDDLE] = 0.5, [PNP_VALIGN_BOTTOM] = 1};
    return turn(rules, (PnpSize){share_before(rules->align), share_above[rules->valign]});
}

static void draw_item(const Flow *flow, const Item *item, const PnpFrame *frame, PnpSize corner, PnpSize size,
                      PnpList *list)
{
    corner = turn(flow->rules, corner);
    size = turn(flow->rules, size);
    PnpFrame slot = pnp_frame_inside(frame, (PnpRect){corner.width, corner.height, size.width, size.height});

    PnpInstance instance = item->instance;
    if (instance.keys->grow > 0) { /* its own length was only the least */
        PnpPlacing *grown =
            pnp_arena_copy(frame->reader.arena, instance.keys, instance.element->kind->keys_size);
        if (flow->rules->direction == PNP_FLOW_ROW)
            grown->width = NAN;
        else
            grown->height = NAN;
        instance.keys = grown;
    }
    instance.frame.offset = slot.offset;
    instance.frame.reader.whole = slot.reader.whole;

    g_autoptr(PnpList) inner = pnp_list_new();
    pnp_instance_draw(&instance, inner);
    pnp_list_place(list, inner, pnp_matrix_translate(corner.width, corner.height));
}

/* Draws the items from @first up to @end, as a line of the size @line that starts at @across. */
static void draw_line(const Flow *flow, guint first, guint end, PnpSize line, double across,
                      const PnpFrame *frame, PnpList *list)
{
    const Item *items = (const Item *)(void *)flow->items->data;
    PnpSize shares = leading_shares(flow->rules);
    double spare = MAX(0, flow->room.width - line.width);

    double growth = 0;
    for (guint i = first; i < end; i++)
        growth += items[i].instance.keys->grow;

    gboolean spread = growth == 0 && flow->rules->direction == PNP_FLOW_ROW &&
                      flow->rules->align == PNP_ALIGN_JUSTIFY && end > first + 1;
    double extra_gap = spread ? spare / (end - first - 1) : 0;
    double along = growth > 0 ? 0 : spare * shares.width;

    for (guint i = first; i < end; i++) {
        PnpSize size = items[i].size;
        if (growth > 0)
            size.width += spare * items[i].instance.keys->grow / growth;
        if (items[i].stretch)
            size.height = line.height;

        PnpSize corner = {along, across + (line.height - size.height) * shares.height};
        draw_item(flow, &items[i], frame, corner, size, list);
        along += size.width + flow->gap.width + extra_gap;
    }
}

static void draw_flow(const Flow *flow, const PnpFrame *frame, PnpList *list)
{
    double across = 0;
    if (flow->rules->wrap)
        across = MAX(0, flow->room.height - flow->extent.height) * leading_shares(flow->rules).height;

    guint first = 0;
    while (first < flow->items->len) {
        PnpSize line;
        guint end = find_line(flow, first, &line);
        if (!flow->rules->wrap)
            line.height = flow->room.height;

        draw_line(flow, first, end, line, across, frame, list);
        across += line.height + flow->gap.height;
        first = end;
    }
}

void pnp_flow_draw(const PnpFlowRules *rules, const PnpSequence *sequence, PnpFrame frame,
                   const PnpNode *blame, PnpList *list)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Flow flow = start_flow(rules, frame.reader.whole, items);
    gather(&flow, sequence, &frame);

    while (rules->shrink && excess(&flow) > SLACK && frame.text_scale > SMALLEST_SCALE) {
        frame.text_scale -= SHRINK_STEP;
        gather(&flow, sequence, &frame);
    }
    if (excess(&flow) > SLACK && !frame.unchecked)
        pnp_warning(pnp_reader_place(&frame.reader, blame), "text-overflow",
                    pnp_span_is_users(blame->span) ? "shorten what is in it, or make the box larger"
                                                   : PNP_OVERFLOW_ADVICE,
                    "the %s overflows its box by %s mm", pnp_flow_names[rules->direction],
                    pnp_number_text(MAX(0.1, excess(&flow) / PNP_MM), 1).text);

    draw_flow(&flow, &frame, list);
}

gboolean pnp_flow_measure(const PnpFlowRules *rules, const PnpSequence *sequence, const PnpFrame *frame,
                          PnpSize room, PnpSize *size)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Flow flow = start_flow(rules, room, items);
    gather(&flow, sequence, frame);

    *size = turn(rules, flow.extent);
    return items->len > 0;
}
