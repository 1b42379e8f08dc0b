/* Makes the values that a whole definition can use as placeholders. */
#include "part/defaults.h"

#include "base/limits.h"
#include "base/words.h"
#include "data/yaml/conditions.h"

#include <string.h>

static void add_keys(const PnpNode *map, PnpArena *arena, GHashTable *names)
{
    for (int i = 0; map != NULL && map->kind == PNP_MAP && i < map->count; i++)
        g_hash_table_add(names, (gpointer)pnp_name_fold_in(arena, map->keys[i]->text));
}

/* So that a misspelt setting can be told from one that is meant for another part of the run. */
static void list_settable(PnpDefinition *definition)
{
    static const char *const unasked[] = {"count", "qty", "quantity", "copies"};
    const PnpNode *root = definition->root;
    PnpArena *arena = &definition->arena;
    GHashTable *names = definition->context->settable;

    pnp_node_list_names(root, arena, names);
    if (pnp_node_get(root, "where") != NULL)
        pnp_expression_list_names(pnp_condition_compile(arena, pnp_node_get(root, "where")), names);
    add_keys(pnp_node_get(root, "defaults"), arena, names);
    add_keys(pnp_node_get(root, "lookup"), arena, names);
    for (gsize i = 0; i < G_N_ELEMENTS(unasked); i++)
        g_hash_table_add(names, (gpointer)unasked[i]);
    if (pnp_node_get_text(root, "count") != NULL)
        g_hash_table_add(names, (gpointer)pnp_name_fold_in(arena, pnp_node_get_text(root, "count")));
}

static const PnpNode *without_name(PnpArena *arena, const PnpNode *map, const char *folded)
{
    const PnpNode *rest = map;
    for (int i = 0; map != NULL && i < map->count; i++)
        if (g_str_equal(pnp_name_fold_in(arena, map->keys[i]->text), folded))
            rest = pnp_node_without(arena, rest, map->keys[i]->text);
    return rest;
}

/* A setting comes first, so that the other entries can use it. */
static void merge_settings(PnpDefinition *definition, const PnpNode *settings)
{
    PnpArena *arena = &definition->arena;
    const PnpNode *defaults = pnp_node_get(definition->root, "defaults");
    if (defaults != NULL && defaults->kind != PNP_MAP) {
        if (g_strcmp0(defaults->text, "") != 0)
            return; /* its kind reports that */
        defaults = NULL;
    }

    for (int i = 0; i < settings->count; i++) {
        const char *typed = settings->items[i]->text, *equals = strchr(typed, '=');
        const char *name = pnp_arena_strndup(arena, typed, (gsize)(equals - typed));
        const PnpNode *entry = pnp_node_new_entry(arena, (PnpSpan){0}, name,
                                                  pnp_node_new_literal(arena, (PnpSpan){0}, equals + 1));
        defaults = pnp_node_merge(arena, entry, without_name(arena, defaults, pnp_name_fold_in(arena, name)));
    }
    definition->root = pnp_node_merge(
        arena, definition->root, pnp_node_new_entry(arena, definition->root->span, "defaults", defaults));
}

/* In a deck, an entry that reads a column has a value only for a row. */
static void make_scope(PnpDefinition *definition, const PnpNode *defaults)
{
    PnpArena *arena = &definition->arena;
    const char **names = pnp_arena_new(arena, const char *, defaults->count);
    const char **values = pnp_arena_new(arena, const char *, defaults->count);
    PnpPairs *pairs = pnp_arena_new(arena, PnpPairs, 1);
    *pairs = pnp_pairs(NULL, 0, names, values);
    definition->reader.scope = &pairs->scope;

    PnpReader reader = definition->reader;
    if (definition->kind == NULL || g_ascii_strcasecmp(definition->kind, "deck") == 0)
        reader.diags = NULL;
    for (int i = 0; i < MIN(defaults->count, PNP_MAX_TABLE_COLUMNS); i++) {
        names[pairs->count] = pnp_name_fold_in(arena, defaults->keys[i]->text);
        values[pairs->count] = pnp_read_prose(&reader, defaults->items[i]);
        if (values[pairs->count] != NULL)
            pairs->count++;
    }
}

void pnp_definition_take_defaults(PnpDefinition *definition)
{
    const PnpNode *settings = definition->context->options->settings;
    if (settings != NULL) {
        list_settable(definition);
        merge_settings(definition, settings);
    }

    const PnpNode *defaults = pnp_node_get(definition->root, "defaults");
    if (defaults != NULL && defaults->kind == PNP_MAP)
        make_scope(definition, defaults);
}
