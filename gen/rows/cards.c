/* Holds rows column by column, and gives each as placeholders. */
#include "rows/cards.h"

#include "base/words.h"

#include <string.h>

#define MOST_CELLS 20000000.0

PnpCards *pnp_cards_new(int row_count, PnpSpan header)
{
    PnpCards *cards = g_new0(PnpCards, 1);
    cards->row_count = row_count;
    cards->rows = pnp_arena_new(&cards->arena, PnpSpan, row_count);
    cards->origins = pnp_arena_new(&cards->arena, PnpRowOrigin, row_count);
    for (int row = 0; row < row_count; row++)
        cards->origins[row].table_name = "";

    cards->header = header;
    cards->tables = g_ptr_array_new();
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
    g_ptr_array_unref(cards->tables);
    pnp_table_free(cards->owned);
    g_clear_pointer(&cards->sources, g_ptr_array_unref);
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
    PnpColumn *column = name->text != NULL ? pnp_cards_find(cards, name->text) : NULL;
    if (column != NULL)
        return column;

    /* Reading the name reports it, with a suggestion. */
    PnpReader named = *reader;
    PnpRowScope row = pnp_row_scope(cards, 0, NULL);
    named.scope = &row.scope;
    if (pnp_read_column(&named, name) != NULL)
        pnp_error(pnp_reader_place(reader, name), "unknown-column", NULL, "'%s' is no column", name->text);
    return NULL;
}

const PnpColumn *pnp_cards_find_names(const PnpCards *cards)
{
    static const char *const names[] = {"name", "title", "card name"};
    const PnpColumn *column = NULL;
    for (gsize i = 0; column == NULL && i < G_N_ELEMENTS(names); i++)
        column = pnp_cards_find(cards, names[i]);
    return column;
}

const char **pnp_column_copy_values(PnpCards *cards, const PnpColumn *column)
{
    return pnp_arena_copy(&cards->arena, column->values, (gsize)cards->row_count * sizeof *column->values);
}

const char *pnp_column_get_original(const PnpColumn *column, int row)
{
    if (column->untranslated != NULL && column->untranslated[row][0] != '\0')
        return column->untranslated[row];
    return column->values[row];
}

int pnp_cards_find_in_table(const PnpCards *cards, const PnpColumn *column, int row)
{
    const PnpTable *table = cards->origins[row].table;
    if (table == NULL || column->number == 0)
        return -1;
    return cards->tables->len == 1 ? column->number - 1 : pnp_table_find_column(table, column->name);
}

PnpSpan pnp_cards_cell_span(const PnpCards *cards, const PnpColumn *column, int row)
{
    PnpSpan span = cards->rows[row];
    if (cards->origins[row].table != NULL)
        span.column = MAX(pnp_cards_find_in_table(cards, column, row) + 1, 1);
    return span;
}

/* @items may be NULL. */
static void rearrange(void *items, gsize size, int had, const int *order, int count)
{
    if (items == NULL)
        return;

    char *old = g_memdup2(items, size * had);
    for (int i = 0; i < count; i++)
        memcpy((char *)items + size * i, old + size * order[i], size);
    g_free(old);
}

void pnp_cards_rearrange(PnpCards *cards, const int *order, int count)
{
    int had = cards->row_count;
    rearrange(cards->rows, sizeof *cards->rows, had, order, count);
    rearrange(cards->origins, sizeof *cards->origins, had, order, count);

    for (guint i = 0; i < cards->columns->len; i++) {
        const PnpColumn *column = cards->columns->pdata[i];
        const char **versions[] = {column->values, column->untranslated, column->given};
        for (gsize j = 0; j < G_N_ELEMENTS(versions); j++)
            rearrange(versions[j], sizeof(char *), had, order, count);
    }
    cards->row_count = count;
}

static const char *row_lookup(const PnpScope *scope, const char *name)
{
    const PnpRowScope *row = (const PnpRowScope *)scope;
    const PnpColumn *column = g_hash_table_lookup(row->cards->by_name, name);
    if (column != NULL)
        return row->cards->row_count > 0 ? column->values[row->row] : "";
    if (!g_str_has_suffix(name, "@") || row->cards->row_count == 0)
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
    return (PnpRowScope){
        {.lookup = row_lookup, .list = row_list, .outer = outer, .list_cells = row_list_cells}, cards, row};
}

const PnpReader *pnp_row_reader_set_up(PnpRowReader *own, const PnpReader *outer, const PnpCards *cards,
                                       const PnpColumn *names, int row)
{
    static const char *const fact_names[] = {"$row", "$table"};
    own->facts[0] = pnp_arena_printf(outer->arena, "%d", cards->rows[row].line);
    own->facts[1] = cards->origins[row].table_name;
    own->pairs = pnp_pairs(outer->scope, G_N_ELEMENTS(fact_names), fact_names, own->facts);
    own->row = pnp_row_scope(cards, row, &own->pairs.scope);

    const char *name = names != NULL ? pnp_column_get_original(names, row) : NULL;
    own->subject = (PnpSubject){pnp_has_text(name) ? name : NULL, cards->rows[row], row};
    own->reader = *outer;
    own->reader.scope = &own->row.scope;
    own->reader.subject = &own->subject;
    return &own->reader;
}

static const char *name_table(PnpArena *arena, const PnpTable *table, const char *worksheet)
{
    if (worksheet != NULL)
        return pnp_arena_strdup(arena, worksheet);

    g_autofree char *stem = pnp_display_stem(table->source->path);
    return pnp_arena_strdup(arena, stem);
}

PnpCards *pnp_cards_from_table(PnpContext *context, const char *path, PnpTableOptions options, PnpPlace place)
{
    PnpTable *table = pnp_table_load(context->loader, path, &options, place);
    if (table == NULL)
        return NULL;

    g_autoptr(PnpCards) cards =
        pnp_cards_new(table->row_count, (PnpSpan){table->source, table->header_row, 1});
    cards->table = table;
    cards->owned = pnp_context_keep_looks(context, table) ? NULL : table;
    g_ptr_array_add(cards->tables, table);
    const char *name = name_table(&cards->arena, table, options.worksheet);
    for (int row = 0; row < table->row_count; row++) {
        cards->rows[row] = table->rows[row].span;
        cards->origins[row] = (PnpRowOrigin){table, &table->rows[row], name, FALSE};
    }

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
