/* Looks up styles and layouts, and merges the layers of an element's keys. */
#include "element/resolve.h"

#include "base/limits.h"
#include "base/words.h"

static char *suggest_entry(const PnpNode *name, const PnpNode *map)
{
    if (name->templated)
        return g_strdup("a column cannot choose a style; put the placeholder in the style's values, or let "
                        "'use' choose a layout");
    if (pnp_art_knows_ending(name->text))
        return g_strdup_printf("for a picture, write [{image: %s, box: bleed, fit: cover}]", name->text);

    g_autofree const char **names = pnp_node_list_keys(map);
    return pnp_suggest_or_list(name->text, names);
}

static const PnpNode *find_named(const PnpDefinition *definition, const char *library, const char *what,
                                 const PnpNode *name)
{
    if (!pnp_read_expect(&definition->reader, name, PNP_SCALAR))
        return NULL;

    const PnpNode *map = pnp_node_get(definition->root, library);
    const PnpNode *found = pnp_node_get(map, name->text);
    if (found == NULL) {
        g_autofree char *hint = suggest_entry(name, map);
        pnp_error(pnp_reader_place(&definition->reader, name), "unknown-name", hint,
                  "no %s is named '%s' in '%s'", what, name->text, library);
    }
    return found;
}

static const PnpNode *apply_styles(const PnpDefinition *definition, const PnpNode *node, int depth,
                                   int *nodes)
{
    const PnpNode *names = pnp_node_get(node, "style");
    if (names == NULL)
        return node;

    gboolean too_deep = depth > PNP_MAX_DEPTH;
    if (!too_deep)
        *nodes += node->count;
    if (too_deep || *nodes > PNP_MAX_NODES) {
        pnp_error(pnp_reader_place(&definition->reader, names), "cycle", NULL,
                  "styles name each other in a cycle, or pass the limit of %s",
                  too_deep ? "64 deep" : "a million nodes");
        return NULL;
    }

    node = pnp_node_without(definition->reader.arena, node, "style");
    for (int i = pnp_node_count_as_list(names) - 1; i >= 0; i--) {
        const PnpNode *style = find_named(definition, "styles", "style", pnp_node_item_as_list(names, i));
        if (style == NULL || !pnp_read_expect(&definition->reader, style, PNP_MAP))
            return NULL;

        style = apply_styles(definition, style, depth + 1, nodes);
        if (style == NULL)
            return NULL;
        node = pnp_node_merge(definition->reader.arena, style, node);
    }
    return node;
}

/* Returns NULL for an element that is removed. */
static const PnpNode *apply_override(const PnpDefinition *definition, const PnpNode *node, int *nodes)
{
    const char *id = pnp_node_get_text(node, "id");
    const PnpNode *change = id != NULL ? pnp_node_get(pnp_node_get(definition->root, "override"), id) : NULL;
    if (change == NULL)
        return node;
    if (g_strcmp0(change->text, "none") == 0 || !pnp_read_expect(&definition->reader, change, PNP_MAP))
        return NULL;

    change = apply_styles(definition, change, 0, nodes);
    return change != NULL ? pnp_node_merge(definition->reader.arena, node, change) : NULL;
}

const PnpNode *pnp_element_resolve_keys(const PnpDefinition *definition, const PnpNode *node, int *nodes)
{
    if (!pnp_read_expect(&definition->reader, node, PNP_MAP))
        return NULL;

    node = apply_styles(definition, node, 0, nodes);
    return node != NULL ? apply_override(definition, node, nodes) : NULL;
}

const PnpNode *pnp_element_apply_markup(const PnpDefinition *definition, const PnpNode *node)
{
    const PnpNode *usual = pnp_node_get(definition->root, "markup"), *own = pnp_node_get(node, "markup");
    if (usual == NULL || (own != NULL && pnp_span_is_users(own->span)))
        return node;

    PnpArena *arena = definition->reader.arena;
    PnpNode *key = pnp_node_new_collection(arena, node->span, PNP_MAP, 1);
    pnp_node_append(key, pnp_node_new_literal(arena, usual->span, "markup"), usual);
    return pnp_node_merge(arena, node, key);
}

const PnpNode *pnp_element_find_layout(const PnpDefinition *definition, const PnpNode *name)
{
    return find_named(definition, "layouts", "layout", name);
}
