/* Rows from a table, a list, ranges and products of lists, kept column by column. */
#include "kinds/deck/cards.h"

#include "base/limits.h"
#include "base/words.h"
#include "data/yaml/lists.h"

#include <string.h>

#define CARDS_LIMIT "100,000 cards in a run"
#define MOST_CELLS 20000000.0

static PnpCards *cards_new(int row_count, PnpSpan header)
{
    PnpCards *cards = g_new0(PnpCards, 1);
    cards->row_count = row_count;
    cards->rows = pnp_arena_new(&cards->arena, PnpSpan, row_count);
    cards->header = header;
    cards->columns = g_ptr_array_new();
    cards->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return cards;
}

void pnp_cards_free(PnpCards *cards)
{
    if (cards == NULL)
        return;

    g_ptr_array_unref(cards->columns);
    g_hash_table_unref(cards->by_name);
    pnp_table_free(cards->table);
    pnp_arena_clear(&cards->arena);
    g_free(cards);
}

PnpColumn *pnp_cards_find(const PnpCards *cards, const char *name)
{
    g_autofree char *folded = pnp_name_fold(name);
    return g_hash_table_lookup(cards->by_name, folded);
}

PnpColumn *pnp_cards_add(PnpCards *cards, const char *name, PnpPlace place)
{
    PnpColumn *column = pnp_cards_find(cards, name);
    if (column != NULL)
        return column;

    if ((cards->columns->len + 1.0) * cards->row_count > MOST_CELLS) {
        pnp_error(place, "limit", NULL, "rows times columns pass the limit of 20 million cells in a deck");
        return NULL;
    }

    column = pnp_arena_new(&cards->arena, PnpColumn, 1);
    column->name = pnp_arena_strdup(&cards->arena, name);
    column->values = pnp_arena_new(&cards->arena, const char *, cards->row_count);
    for (int row = 0; row < cards->row_count; row++)
        column->values[row] = "";

    g_ptr_array_add(cards->columns, column);
    g_hash_table_insert(cards->by_name, pnp_name_fold(name), column);
    return column;
}

PnpColumn *pnp_cards_need(const PnpCards *cards, const PnpReader *reader, const PnpNode *name)
{
    PnpReader named = *reader;
    PnpRowScope row = pnp_row_scope(cards, 0, NULL);
    named.scope = &row.scope;
    return pnp_read_column(&named, name) != NULL ? pnp_cards_find(cards, name->text) : NULL;
}

PnpSpan pnp_cards_cell_span(const PnpCards *cards, const PnpColumn *column, int row)
{
    PnpSpan span = cards->rows[row];
    if (cards->table != NULL)
        span.column = MAX(column->number, 1);
    return span;
}

static const char *row_lookup(const PnpScope *scope, const char *name)
{
    const PnpRowScope *row = (const PnpRowScope *)scope;
    const PnpColumn *column = g_hash_table_lookup(row->cards->by_name, name);
    if (column != NULL)
        return column->values[row->row];
    if (!g_str_has_suffix(name, "@"))
        return NULL;

    g_autofree char *own = g_strndup(name, strlen(name) - 1);
    column = g_hash_table_lookup(row->cards->by_name, own);
    return column != NULL ? pnp_column_get_original(column, row->row) : NULL;
}

static void row_list(const PnpScope *scope, GPtrArray *names)
{
    const GPtrArray *columns = ((const PnpRowScope *)scope)->cards->columns;
    for (guint i = 0; i < columns->len; i++)
        g_ptr_array_add(names, (gpointer)((const PnpColumn *)columns->pdata[i])->name);
}

static const char *const *row_list_cells(const PnpScope *scope, const char *name, int *count)
{
    const PnpCards *cards = ((const PnpRowScope *)scope)->cards;
    const PnpColumn *column = g_hash_table_lookup(cards->by_name, name);
    if (column == NULL)
        return NULL;

    *count = cards->row_count;
    return column->untranslated != NULL ? column->untranslated : column->values;
}

PnpRowScope pnp_row_scope(const PnpCards *cards, int row, const PnpScope *outer)
{
    return (PnpRowScope){{row_lookup, row_list, outer, row_list_cells}, cards, row};
}

PnpCards *pnp_cards_from_table(PnpContext *context, const char *path, PnpTableOptions options, PnpPlace place)
{
    options = pnp_table_options_merge(options, context->options->table);
    PnpTable *table = pnp_table_load(context->loader, path, &options, place);
    if (table == NULL)
        return NULL;

    g_autoptr(PnpCards) cards = cards_new(table->row_count, (PnpSpan){table->source, table->header_row, 1});
    cards->table = table;
    for (int row = 0; row < table->row_count; row++)
        cards->rows[row] = table->rows[row].span;

    for (int i = 0; i < table->column_count; i++) {
        PnpColumn *column = pnp_cards_add(cards, table->columns[i], place);
        if (column == NULL)
            return NULL;

        column->number = i + 1;
        for (int row = 0; row < table->row_count; row++)
            column->values[row] = table->rows[row].cells[i];
    }

    for (int i = 0; i < table->column_count; i++)
        if (table->aliases[i] != NULL && pnp_cards_find(cards, table->aliases[i]) == NULL)
            g_hash_table_insert(cards->by_name, pnp_name_fold(table->aliases[i]), cards->columns->pdata[i]);
    return g_steal_pointer(&cards);
}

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

    PnpNode *each = pnp_node_new_collection(arena, item->span, PNP_MAP, 1);
    pnp_node_append(each, pnp_node_new_scalar(arena, item->span, "name"), names);
    return each;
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

    g_autoptr(PnpCards) cards = cards_new(rows, list->span);
    gboolean sound = TRUE;
    for (int i = 0, row = 0; i < count; i++)
        for (int index = 0; index < products[i].count; index++)
            sound &= fill_row(cards, reader, &products[i], index, row++);
    return sound ? g_steal_pointer(&cards) : NULL;
}
