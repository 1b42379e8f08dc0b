/* Tells the elements that a row shows, with their keys filled in. Nothing is measured or drawn, and it leaves
 * no trace whether a key came from a style, an override or a layout. */
#include "part/describe.h"
#include "element/element.h"

#include <string.h>

/* These decide whether, how often and with which keys an element stands, which shows by itself. */
static const char *const steering_keys[] = {"id",   "style", "if",    "unless", "repeat", "each",
                                            "with", "check", "group", "use",    NULL};

typedef struct {
    PnpDescription *description;
    gboolean in_flow; /* what shows nothing can still take room */
    gboolean in_box;  /* text without a box fills a group, not the safe zone */
} Teller;

static void tell_sequence(const PnpSequence *sequence, const PnpFrame *frame, Teller teller);

static gboolean has_key(const PnpElement *element, const char *key)
{
    return pnp_node_get(element->node, key) != NULL;
}

static gboolean says(const PnpReader *reader, const PnpNode *node, const char *word)
{
    const char *text = node != NULL && node->kind == PNP_SCALAR ? pnp_read_text(reader, node) : NULL;
    return text != NULL && g_ascii_strcasecmp(text, word) == 0;
}

static gboolean uses_safe_zone(const PnpElement *element, const PnpReader *reader, const Teller *teller)
{
    const PnpNode *box = pnp_node_get(element->node, "box");
    if (box == NULL && element->kind == &pnp_text_element && !teller->in_box)
        return TRUE;

    const PnpNode *clip_box = pnp_node_get(pnp_node_get(element->node, "clip"), "box");
    return says(reader, box, "safe") || says(reader, clip_box, "safe");
}

/* Returns: (transfer none): the element's map without the keys that are not told by their table. */
static const PnpNode *select_keys(const PnpElement *element, PnpArena *arena)
{
    const PnpNode *node = element->node;
    const char *const *described = element->kind->described_keys;
    PnpNode *selected = pnp_node_new_collection(arena, node->span, PNP_MAP, node->count);

    for (int i = 0; i < node->count; i++) {
        const char *key = node->keys[i]->text;
        if (!g_strv_contains(steering_keys, key) && (described == NULL || !g_strv_contains(described, key)))
            pnp_node_append(selected, node->keys[i], node->items[i]);
    }
    return selected;
}

static void tell_keys(const PnpElement *element, const PnpFrame *frame, int index, const Teller *teller)
{
    PnpDescription *description = teller->description;
    const PnpElementKind *kind = element->kind;
    pnp_describe_word(description, pnp_element_is_group(element) ? "group" : kind->name);
    if (index > 0)
        pnp_describe_measure(description, pnp_element_places_itself(element) ? "again" : "further", index);

    PnpKeyTelling telling = {.table = kind->keys, .defaults = kind->defaults, .free_keys_are_lengths = TRUE};
    pnp_describe_keys(description, &frame->reader, select_keys(element, frame->reader.arena), &telling);
    if (element->origin_beyond_cut > 0)
        pnp_describe_measure(description, "origin", element->origin_beyond_cut);
    if (uses_safe_zone(element, &frame->reader, teller))
        pnp_describe_measure(description, "safe", frame->canvas->safe);

    if (kind->describe != NULL)
        kind->describe(element, frame, description);
}

static const char *name_size_in_flow(const PnpSequence *sequence)
{
    if (sequence->count == 0)
        return "empty";
    return pnp_sequence_only_wraps(sequence) ? "wraps" : "fills";
}

static void tell_group(const PnpElement *element, const PnpFrame *frame, int index, Teller teller)
{
    static const PnpSequence nothing;
    const PnpReader *reader = &frame->reader;
    const PnpSequence *sequence = pnp_element_get_sequence(element, reader);
    if (sequence == NULL && !teller.in_flow)
        return;
    if (sequence == NULL)
        sequence = &nothing;

    if (!teller.in_flow && select_keys(element, reader->arena)->count == 0) {
        tell_sequence(sequence, frame, teller);
        return;
    }
    if (!teller.in_flow && !has_key(element, "fill") && !pnp_sequence_may_show(sequence, reader))
        return;

    tell_keys(element, frame, index, &teller);
    if (teller.in_flow)
        pnp_describe_word(teller.description, name_size_in_flow(sequence));

    const PnpNode *flow = pnp_node_get(element->node, "flow");
    gboolean flows = says(reader, flow, "row") || says(reader, flow, "column");
    teller.in_flow |= flows;
    teller.in_box |= flows || has_key(element, "box");
    tell_sequence(sequence, frame, teller);
    pnp_describe_word(teller.description, "end of group");
}

static gboolean takes_room_when_blank(const PnpElement *element)
{
    return element->kind->measure == NULL || has_key(element, "width") || has_key(element, "height") ||
           has_key(element, "grow");
}

static gboolean shows_nothing(const PnpElement *element, const PnpReader *reader, const Teller *teller)
{
    if (element->kind == &pnp_shape_element || (teller->in_flow && takes_room_when_blank(element)))
        return FALSE;

    gboolean is_prose = element->kind == &pnp_text_element;
    const char *content =
        is_prose ? pnp_read_prose(reader, element->content) : pnp_read_text(reader, element->content);
    return content != NULL && pnp_element_is_blank(element, content);
}

static gboolean tell_repetition(const PnpElement *element, const PnpFrame *frame, int index, gpointer data)
{
    const Teller *teller = data;

    if (pnp_element_is_group(element))
        tell_group(element, frame, index, *teller);
    else if (!shows_nothing(element, &frame->reader, teller))
        tell_keys(element, frame, index, teller);
    return TRUE;
}

static void tell_sequence(const PnpSequence *sequence, const PnpFrame *frame, Teller teller)
{
    for (int i = 0; i < sequence->count && *frame->budget >= 0; i++)
        pnp_element_repeat(&sequence->elements[i], frame, TRUE, tell_repetition, &teller);
}

void pnp_sequence_describe(const PnpSequence *sequence, const PnpFrame *frame, PnpDescription *description)
{
    tell_sequence(sequence, frame, (Teller){.description = description});
}
