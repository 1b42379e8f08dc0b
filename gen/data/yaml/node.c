/* Looking things up in trees, and making new trees from old ones. */
#include "data/yaml/node.h"

#include "base/length.h"
#include "formula/template.h"

#include <math.h>
#include <string.h>

const PnpNode *pnp_node_get(const PnpNode *map, const char *key)
{
    if (map == NULL || map->kind != PNP_MAP)
        return NULL;

    for (int i = 0; i < map->count; i++)
        if (map->keys[i]->text[0] == key[0] && strcmp(map->keys[i]->text, key) == 0)
            return map->items[i];
    return NULL;
}

const char *pnp_node_get_text(const PnpNode *map, const char *key)
{
    const PnpNode *node = pnp_node_get(map, key);
    return node != NULL ? node->text : NULL;
}

const PnpNode *pnp_node_get_map(const PnpNode *map, const char *key)
{
    const PnpNode *node = pnp_node_get(map, key);
    return node != NULL && node->kind == PNP_MAP ? node : NULL;
}

int pnp_node_count_as_list(const PnpNode *node)
{
    return node->kind == PNP_LIST ? node->count : 1;
}

const PnpNode *pnp_node_item_as_list(const PnpNode *node, int index)
{
    return node->kind == PNP_LIST ? node->items[index] : node;
}

PnpMistake pnp_node_mistake(PnpArena *arena, const PnpNode *node, PnpNodeKind kind)
{
    static const char *const names[] = {"a single value", "a list", "a map of keys"};
    static const char *const hints[] = {"put text that starts with [ or { in quotes",
                                        "write [a, b], or one '- item' a line",
                                        "write {key: value}, or one 'key: value' a line"};

    return (PnpMistake){"bad-value", hints[kind],
                        pnp_arena_printf(arena, "%s is needed here, not %s", names[kind], names[node->kind])};
}

PnpNode *pnp_node_new_literal(PnpArena *arena, PnpSpan span, const char *text)
{
    PnpNode *node = pnp_arena_new(arena, PnpNode, 1);
    *node = (PnpNode){.kind = PNP_SCALAR, .span = span, .text = text};
    return node;
}

PnpNode *pnp_node_new_scalar(PnpArena *arena, PnpSpan span, const char *text)
{
    PnpNode *node = pnp_node_new_literal(arena, span, text);
    node->template = pnp_template_parse(arena, span, text);
    node->templated = node->template != NULL;

    if (!g_ascii_isdigit(text[0]) || strpbrk(text, "+-") != NULL)
        return node;
    if (pnp_number_parse(text, &node->length))
        node->length_kind = PNP_BARE_LENGTH;
    else if (pnp_length_parse(text, NAN, NAN, &node->length))
        node->length_kind = PNP_LENGTH_IN_POINTS;
    return node;
}

PnpNode *pnp_node_new_collection(PnpArena *arena, PnpSpan span, PnpNodeKind kind, int capacity)
{
    PnpNode *node = pnp_arena_new(arena, PnpNode, 1);
    *node = (PnpNode){.kind = kind, .span = span, .items = pnp_arena_new(arena, const PnpNode *, capacity)};
    if (kind == PNP_MAP)
        node->keys = pnp_arena_new(arena, const PnpNode *, capacity);
    return node;
}

void pnp_node_append(PnpNode *collection, const PnpNode *key, const PnpNode *item)
{
    if (key != NULL)
        collection->keys[collection->count] = key;
    collection->items[collection->count++] = item;
    collection->templated |= item->templated || (key != NULL && key->templated);
}

const PnpNode *pnp_node_merge(PnpArena *arena, const PnpNode *under, const PnpNode *over)
{
    if (over == NULL)
        return under;
    if (under == NULL || under->kind != PNP_MAP || over->kind != PNP_MAP)
        return over;

    g_autoptr(GHashTable) winners = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < over->count; i++)
        g_hash_table_add(winners, (gpointer)over->keys[i]->text);

    PnpNode *merged = pnp_node_new_collection(arena, over->span, PNP_MAP, under->count + over->count);
    for (int i = 0; i < under->count; i++)
        if (!g_hash_table_contains(winners, under->keys[i]->text))
            pnp_node_append(merged, under->keys[i], under->items[i]);
    for (int i = 0; i < over->count; i++)
        pnp_node_append(merged, over->keys[i], over->items[i]);
    return merged;
}

const PnpNode *pnp_node_new_entry(PnpArena *arena, PnpSpan span, const char *key, const PnpNode *value)
{
    PnpNode *map = pnp_node_new_collection(arena, span, PNP_MAP, 1);
    pnp_node_append(map, pnp_node_new_literal(arena, span, key), value);
    return map;
}

const PnpNode *pnp_node_without(PnpArena *arena, const PnpNode *map, const char *key)
{
    if (pnp_node_get(map, key) == NULL)
        return map;

    PnpNode *rest = pnp_node_new_collection(arena, map->span, PNP_MAP, map->count);
    for (int i = 0; i < map->count; i++)
        if (strcmp(map->keys[i]->text, key) != 0)
            pnp_node_append(rest, map->keys[i], map->items[i]);
    return rest;
}

const char **pnp_node_list_keys(const PnpNode *map)
{
    int count = map != NULL && map->kind == PNP_MAP ? map->count : 0;
    const char **keys = g_new0(const char *, count + 1);
    for (int i = 0; i < count; i++)
        keys[i] = map->keys[i]->text;
    return keys;
}
