/* Checks a definition's styles, layouts and overrides, whether or not a face uses them. */
#include "element/build.h"

#include "base/words.h"

/* Keys that hold the user's own names and values, where "id" is no element's. */
static const char *const data_keys[] = {"cards",        "cells",    "defaults", "columns", "lookup",
                                        "colors",       "icons",    "fonts",    "with",    "each",
                                        "translations", "override", "replace",  "where",   NULL};

/* With @of_data, also the ids that are only data. */
static void collect_ids(const PnpNode *node, gboolean of_data, GPtrArray *ids)
{
    for (int i = 0; i < node->count; i++) {
        const PnpNode *item = node->items[i];
        const char *id = pnp_node_get_text(item, "id");
        if (!of_data && node->kind == PNP_MAP && g_strv_contains(data_keys, node->keys[i]->text) &&
            item->kind != PNP_SCALAR)
            continue;

        if (id != NULL)
            g_ptr_array_add(ids, (gpointer)id);
        collect_ids(item, of_data, ids);
    }
}

/* Returns: (transfer container): NULL-terminated. A layout or a style may be named as a key of data is. */
static const char **list_ids(const PnpNode *root, gboolean of_data)
{
    GPtrArray *ids = g_ptr_array_new();
    collect_ids(root, of_data, ids);

    const PnpNode *layouts = pnp_node_get(root, "layouts");
    for (int i = 0; layouts != NULL && layouts->kind == PNP_MAP && i < layouts->count; i++)
        if (g_strv_contains(data_keys, layouts->keys[i]->text))
            collect_ids(layouts->items[i], of_data, ids);

    g_ptr_array_add(ids, NULL);
    return (const char **)g_ptr_array_free(ids, FALSE);
}

static void check_overrides(const PnpDefinition *definition, const PnpNode *override)
{
    g_autofree const char **ids = list_ids(definition->root, FALSE);
    g_autofree const char **all_ids = list_ids(definition->root, TRUE);

    for (int i = 0; i < override->count; i++) {
        const PnpNode *key = override->keys[i];
        PnpPlace place = pnp_reader_place(&definition->reader, key);
        if (g_strv_contains(ids, key->text))
            continue;

        g_autofree char *hint = pnp_suggest_or_list(key->text, ids);
        if (g_strv_contains(all_ids, key->text))
            pnp_warning(place, "unknown-name", "give an element this id; 'if' can limit it to one card",
                        "no element has the id '%s', only a card or a value, so this override does nothing",
                        key->text);
        else
            pnp_error(place, "unknown-name", hint, "no element has the id '%s'", key->text);
    }
}

static gboolean is_element_key(const char *name)
{
    for (int i = 0; pnp_element_table(i) != NULL; i++)
        if (pnp_keys_find(pnp_element_table(i), name) != NULL)
            return TRUE;
    return FALSE;
}

static void check_style(const PnpReader *reader, const PnpNode *style)
{
    if (!pnp_read_expect(reader, style, PNP_MAP))
        return;

    for (int i = 0; i < style->count; i++) {
        if (is_element_key(style->keys[i]->text))
            continue;

        /* Reading the key reports it, with a suggestion. */
        PnpNode *stray = pnp_node_new_collection(reader->arena, style->span, PNP_MAP, 1);
        pnp_node_append(stray, style->keys[i], style->items[i]);
        pnp_keys_read(reader, stray, pnp_text_element.keys, NULL);
    }
}

void pnp_elements_check_library(PnpDefinition *definition)
{
    const PnpNode *styles = pnp_node_get(definition->root, "styles");
    for (int i = 0; styles != NULL && styles->kind == PNP_MAP && i < styles->count; i++)
        check_style(&definition->reader, styles->items[i]);

    pnp_layouts_check(definition);

    const PnpNode *override = pnp_node_get(definition->root, "override");
    if (override != NULL && override->kind == PNP_MAP)
        check_overrides(definition, override);
}
