/* What an element is meant as, so that preflight can tell a loss from an effect. */
#include "element/element.h"

#include <string.h>

/* One in each corner is still there to be read. */
#define MOST_COPIES 4
#define LEAST_ROOM (0.1 * PNP_MM)

static gboolean says_the_same_each_time(const PnpElement *element)
{
    if (!element->content->templated)
        return TRUE;
    return element->repeat != NULL && strstr(element->content->text, "$i") == NULL;
}

PnpOpRole pnp_instance_find_role(const PnpInstance *instance)
{
    const PnpElement *element = instance->element;
    double repeats = instance->frame.repeats;

    if (element->kind == &pnp_text_element)
        return repeats > MOST_COPIES && says_the_same_each_time(element) ? PNP_AS_ORNAMENT : PNP_NO_ROLE;
    if (element->kind != &pnp_image_element)
        return PNP_NO_ROLE;
    if (repeats > MOST_COPIES)
        return PNP_AS_ORNAMENT;
    return repeats > 1 ? PNP_AS_COPY : PNP_AS_PICTURE;
}

/* A size that a cell gives, or that is typed as 0, may be meant to leave nothing. */
static gboolean has_chosen_size(const PnpElement *element)
{
    static const char *const keys[] = {"box", "width", "height"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        const PnpNode *node = pnp_node_get(element->node, keys[i]);
        if (node != NULL && (node->templated || g_strcmp0(node->text, "0") == 0))
            return TRUE;
    }
    return FALSE;
}

void pnp_instance_check_room(const PnpInstance *instance, PnpRect box)
{
    const PnpElement *element = instance->element;
    const PnpReader *reader = &instance->frame.reader;
    if (element->kind != &pnp_image_element || MIN(box.width, box.height) >= LEAST_ROOM ||
        instance->frame.unchecked || has_chosen_size(element) ||
        pnp_element_is_blank(element, pnp_read_text(reader, element->content)))
        return;

    pnp_warning(pnp_reader_place(reader, element->content), "cut-off",
                "give it a larger box, or in a flow a least 'height' or 'width'",
                "no room is left for the picture");
}
