/* Adds up the weight and the depth of an SVG's elements, through `use`, clips, masks, patterns and markers.
 */
#include "art/svg/extent.h"

#include "art/svg/document.h"
#include "base/diag.h"
#include "base/limits.h"

#include <string.h>

/* About sixteen segments of a path, which a display list weighs as an operation. */
#define PATH_BYTES_PER_WEIGHT 128

typedef enum { UNSEEN, OPEN, MEASURED } State;

/* Elements are kept in the order of the file, so the descendants of one follow it up to its end. */
typedef struct {
    guint parent, end;
    const char *used;   /* the id that a `use` names; may be NULL */
    GSList *references; /* the ids in its url(#...) values */
    gboolean is_gradient;
    State state;
    int depth;
    double weight;
} Element;

struct PnpSvgExtent {
    GArray *elements;
    GHashTable *by_id; /* indices, counted from 1 */
    GStringChunk *ids;
    guint open;
    gboolean cyclic;
};

static void element_clear(gpointer element)
{
    g_slist_free(((Element *)element)->references);
}

PnpSvgExtent *pnp_svg_extent_new(void)
{
    PnpSvgExtent *extent = g_new(PnpSvgExtent, 1);
    *extent = (PnpSvgExtent){.elements = g_array_new(FALSE, FALSE, sizeof(Element)),
                             .by_id = g_hash_table_new(g_str_hash, g_str_equal),
                             .ids = g_string_chunk_new(1024)};
    g_array_set_clear_func(extent->elements, element_clear);
    return extent;
}

void pnp_svg_extent_free(PnpSvgExtent *extent)
{
    g_array_unref(extent->elements);
    g_hash_table_unref(extent->by_id);
    g_string_chunk_free(extent->ids);
    g_free(extent);
}

static Element *element_at(const PnpSvgExtent *extent, guint index)
{
    return &g_array_index(extent->elements, Element, index);
}

static void add_references(PnpSvgExtent *extent, Element *element, const char *value)
{
    for (const char *at = strstr(value, "url("); at != NULL; at = strstr(at, "url(")) {
        at += strlen("url(");
        at += strspn(at, " \"'#");
        gsize length = strcspn(at, " \"')");
        element->references =
            g_slist_prepend(element->references, g_string_chunk_insert_len(extent->ids, at, (gssize)length));
        at += length;
    }
}

void pnp_svg_extent_open(PnpSvgExtent *extent, const char *name, const char **attributes, const char *link)
{
    Element element = {
        .parent = extent->open, .is_gradient = g_str_has_suffix(name, "Gradient"), .weight = 1};
    if (strcmp(name, "use") == 0 && link != NULL && link[0] == '#')
        element.used = g_string_chunk_insert(extent->ids, link + 1);

    for (; *attributes != NULL; attributes += 2) {
        if (strcmp(attributes[0], "d") == 0 || strcmp(attributes[0], "points") == 0)
            element.weight += (double)strlen(attributes[1]) / PATH_BYTES_PER_WEIGHT;
        else if (strcmp(attributes[0], "id") != 0)
            add_references(extent, &element, attributes[1]);
        else if (!g_hash_table_contains(extent->by_id, attributes[1]))
            g_hash_table_insert(extent->by_id, g_string_chunk_insert(extent->ids, attributes[1]),
                                GUINT_TO_POINTER(extent->elements->len + 1));
    }

    extent->open = extent->elements->len;
    g_array_append_val(extent->elements, element);
}

void pnp_svg_extent_close(PnpSvgExtent *extent)
{
    element_at(extent, extent->open)->end = extent->elements->len;
    extent->open = element_at(extent, extent->open)->parent;
}

static void measure(PnpSvgExtent *extent, guint index, int level);

/* What is still open leads back to itself, and librsvg draws nothing for it. */
static void include(PnpSvgExtent *extent, Element *element, guint index, int level)
{
    const Element *inner = element_at(extent, index);
    if (inner->state == UNSEEN)
        measure(extent, index, level + 1);
    if (inner->state == MEASURED) {
        element->weight += inner->weight;
        element->depth = MAX(element->depth, inner->depth + 1);
    }
}

static void measure(PnpSvgExtent *extent, guint index, int level)
{
    Element *element = element_at(extent, index);
    if (level > PNP_SVG_DEEPEST) {
        element->state = MEASURED;
        return;
    }

    element->state = OPEN;
    for (guint child = index + 1; child < element->end; child = element_at(extent, child)->end)
        include(extent, element, child, level);

    for (const GSList *id = element->references; id != NULL; id = id->next) {
        guint found = GPOINTER_TO_UINT(g_hash_table_lookup(extent->by_id, id->data));
        if (found > 0 && !element_at(extent, found - 1)->is_gradient)
            include(extent, element, found - 1, level);
    }

    guint used =
        element->used != NULL ? GPOINTER_TO_UINT(g_hash_table_lookup(extent->by_id, element->used)) : 0;
    if (used > 0) {
        if (used - 1 <= index && index < element_at(extent, used - 1)->end)
            extent->cyclic = TRUE;
        include(extent, element, used - 1, level);
    }
    element->state = MEASURED;
}

gboolean pnp_svg_extent_check(PnpSvgExtent *extent, GError **error)
{
    measure(extent, 0, 0);

    const Element *root = element_at(extent, 0);
    if (extent->cyclic)
        g_set_error_literal(error, PNP_FAILURE, 0, "a group in it uses itself in a cycle");
    else if (root->depth > PNP_SVG_DEEPEST)
        g_set_error(error, PNP_FAILURE, 0, "it is nested deeper than the limit of %d", PNP_SVG_DEEPEST);
    else if (root->weight > PNP_MAX_OPERATIONS)
        g_set_error_literal(error, PNP_FAILURE, 0, "it passes the limit of a million drawing operations");
    else
        return TRUE;
    return FALSE;
}
