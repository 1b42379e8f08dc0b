/* Groups and used layouts: elements in a box of their own, perhaps flowing in a row or a column. */
#include "element/element.h"

#include "base/words.h"
#include "element/flow.h"
#include "element/paint.h"

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
typedef struct {
    PnpPlacing placing;
    const PnpNode *content, *fill;
    PnpEdges padding;
    double radius;
    PnpFlowRules flow;
} Keys;

static const char *const fit_names[] = {"none", "shrink", NULL};

static const PnpKey flow_keys[] = {
    KEY(flow.direction, "flow", PNP_KEY_CHOICE,
        "Sets the elements one after another, each as large as it needs. Default: none",
        .choices = pnp_flow_names),
    KEY(flow.gap, "gap", PNP_KEY_POINT, "Between the elements of a flow: one length, or [x, y]"),
    KEY(flow.align, "align", PNP_KEY_CHOICE,
        "Where a flow's elements lie across the box; justify spreads a row. Default: start",
        .choices = pnp_align_names),
    KEY(flow.valign, "valign", PNP_KEY_CHOICE, "Where they lie down the box. Default: top",
        .choices = pnp_valign_names),
    KEY(flow.wrap, "wrap", PNP_KEY_FLAG, "A full row goes on below. Default: no"),
    KEY(flow.shrink, "fit", PNP_KEY_CHOICE,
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
    if (keys->flow.direction == PNP_FLOW_NONE && placing->box == NULL && pnp_rect_contains(box, whole) &&
        pnp_rect_contains(whole, box)) {
        pnp_sequence_draw(sequence, frame, list);
        return;
    }

    PnpFrame inside = pnp_frame_inside(frame, box);
    g_autoptr(PnpList) inner = pnp_list_new();
    if (keys->flow.direction == PNP_FLOW_NONE)
        pnp_sequence_draw(sequence, &inside, inner);
    else
        pnp_flow_draw(&keys->flow, sequence, inside, pnp_node_get(element->node, "flow"), inner);
    pnp_list_place(list, inner, pnp_matrix_translate(box.x, box.y));
}

gboolean pnp_sequence_only_wraps(const PnpSequence *sequence)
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

    PnpFlowRules rules = keys->flow;
    if (rules.direction == PNP_FLOW_NONE && !pnp_sequence_only_wraps(sequence))
        return pnp_flow_largest_square(room, frame);
    if (rules.direction == PNP_FLOW_NONE)
        rules = (PnpFlowRules){.direction = PNP_FLOW_COLUMN};

    PnpSize rim = {keys->padding.left + keys->padding.right, keys->padding.top + keys->padding.bottom};
    PnpSize inside = {MAX(0, room.width - rim.width), MAX(0, room.height - rim.height)}, size;
    if (!pnp_flow_measure(&rules, sequence, frame, inside, &size))
        return size;
    return (PnpSize){size.width + rim.width, size.height + rim.height};
}

const PnpElementKind pnp_group_element = {
    .name = "group",
    .keys = &group_table,
    .defaults = &defaults,
    .keys_size = sizeof defaults,
    .draw = draw,
    .measure = measure,
};
const PnpElementKind pnp_use_element = {
    .name = "use",
    .keys = &use_table,
    .defaults = &defaults,
    .keys_size = sizeof defaults,
    .draw = draw,
    .measure = measure,
};
