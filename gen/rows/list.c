/* Rows from a definition's own list, with its ranges and products of lists written out. */
#include "rows/cards.h"

#include "base/limits.h"
#include "data/yaml/lists.h"

#include <string.h>

#define CARDS_LIMIT "100,000 cards in a run"

/* An item of `cards`, and the lists whose product it stands for. */
typedef struct {
    const PnpNode *item, *each;
    const PnpNode **lists;
    int count;
} Product;

/* An item that is no map is a name, or a range of numbers: it stands for `each: {name: [ITEM]}`. */
static const PnpNode *each_of_name(PnpArena *arena, const PnpNode *item)
{
    const PnpNode *name =
        item->kind == PNP_SCALAR ? pnp_node_new_literal(arena, item->span, item->text) : item;
    PnpNode *names = pnp_node_new_collection(arena, item->span, PNP_LIST, 1);
    pnp_node_append(names, NULL, name);
    return pnp_node_new_entry(arena, item->span, "name", names);
}

/* Adds the lengths of its lists to @values. */
static gboolean read_product(const PnpReader *reader, const PnpNode *item, Product *product, int *values)
{
    *product = (Product){.item = item, .count = 1};
    const PnpNode *each =
        item->kind == PNP_MAP ? pnp_node_get(item, "each") : each_of_name(reader->arena, item);
    if (each == NULL || each->kind != PNP_MAP)
        return TRUE;

    product->each = each;
    product->lists = pnp_arena_new(reader->arena, const PnpNode *, each->count);
    for (int i = 0; i < each->count; i++) {
        const PnpNode *list = pnp_values_read(reader, each->items[i], PNP_MAX_CARDS, CARDS_LIMIT);
        if (list == NULL)
            return FALSE;

        *values += list->count;
        if (*values > PNP_MAX_NODES) {
            pnp_error(pnp_reader_place(reader, each->items[i]), "limit", NULL,
                      "with their ranges written out, the cards pass the limit of a million nodes");
            return FALSE;
        }

        product->lists[i] = list;
        product->count = (int)MIN((double)product->count * list->count, PNP_MAX_CARDS + 1);
    }
    return TRUE;
}

static gboolean set_cell(PnpCards *cards, const PnpReader *reader, int row, const PnpNode *key,
                         const PnpNode *value)
{
    if (!pnp_read_expect(reader, value, PNP_SCALAR))
        return FALSE;

    PnpColumn *column = pnp_cards_add(cards, key->text, pnp_reader_place(reader, key));
    if (column == NULL)
        return FALSE;

    const char *earlier = column->values[row];
    if (earlier[0] != '\0' && strcmp(earlier, value->text) != 0 && strcmp(column->name, key->text) != 0)
        pnp_warning(pnp_reader_place(reader, key), "duplicate-column", "rename one of them",
                    "'%s' and '%s' are one column, so '%s' is lost", column->name, key->text, earlier);
    column->values[row] = value->text;
    return TRUE;
}

static gboolean set_cells(PnpCards *cards, const PnpReader *reader, int row, const PnpNode *map,
                          const PnpNode *except)
{
    gboolean sound = TRUE;
    for (int i = 0; i < map->count; i++)
        if (map->items[i] != except)
            sound &= set_cell(cards, reader, row, map->keys[i], map->items[i]);
    return sound;
}

/* The last list changes fastest, as the digits of a number do. */
static gboolean fill_row(PnpCards *cards, const PnpReader *reader, const Product *product, int index, int row)
{
    cards->rows[row] = product->item->span;
    gboolean sound = TRUE;
    if (product->item->kind == PNP_MAP)
        sound = set_cells(cards, reader, row, product->item, product->each);

    int stride = product->count;
    for (int i = 0; product->each != NULL && i < product->each->count; i++) {
        const PnpNode *list = product->lists[i];
        stride /= list->count;

        const PnpNode *value = list->items[index / stride % list->count];
        if (value->kind == PNP_MAP)
            sound &= set_cells(cards, reader, row, value, NULL);
        else
            sound &= set_cell(cards, reader, row, product->each->keys[i], value);
    }
    return sound;
}

PnpCards *pnp_cards_from_list(const PnpReader *reader, const PnpNode *list)
{
    int count = pnp_node_count_as_list(list);
    Product *products = pnp_arena_new(reader->arena, Product, count);

    int rows = 0, values = 0;
    for (int i = 0; i < count; i++) {
        if (!read_product(reader, pnp_node_item_as_list(list, i), &products[i], &values))
            return NULL;

        rows += products[i].count;
        if (rows > PNP_MAX_CARDS) {
            pnp_error(pnp_reader_place(reader, products[i].item), "limit", NULL,
                      "these cards pass the limit of " CARDS_LIMIT);
            return NULL;
        }
    }

    g_autoptr(PnpCards) cards = pnp_cards_new(rows, list->span);
    gboolean sound = TRUE;
    for (int i = 0, row = 0; i < count; i++)
        for (int index = 0; index < products[i].count; index++)
            sound &= fill_row(cards, reader, &products[i], index, row++);
    return sound ? g_steal_pointer(&cards) : NULL;
}
