/* Reads the tables that a definition names, and takes their rows through its keys. */
#include "rows/source.h"

#include "base/words.h"
#include "data/yaml/conditions.h"
#include "rows/choose.h"
#include "rows/derive.h"
#include "rows/files.h"
#include "rows/lookup.h"

#include <string.h>

/* Of a definition's listed and other tables together. One that is named twice is held twice. */
#define MOST_OTHER_ROWS 1500000
#define MOST_OTHER_BYTES ((gsize)256 << 20)

#define KEY(member, name, type, ...) PNP_KEY(PnpRowKeys, member, name, type, __VA_ARGS__)

static const PnpKey other_keys[] = {
    KEY(data, "data", PNP_KEY_ANY, "Its file, or a list of files. Default: the definition's own"),
    PNP_TABLE_OPTION_KEYS(PnpRowKeys),
    KEY(cards, "cards", PNP_KEY_ANY, "Instead of `data`: a list of rows"),
    KEY(key, "key", PNP_KEY_ANY,
        "In `lookup`: the column in which a value finds its row. Default: the one of the same name, else "
        "name, "
        "else the first"),
    KEY(defaults, "defaults", PNP_KEY_MAP, "Values for its blank cells and missing columns"),
    KEY(columns, "columns", PNP_KEY_MAP, "Columns made from its others"),
    KEY(lookup, "lookup", PNP_KEY_MAP, "Its own look-ups"),
    KEY(where, "where", PNP_KEY_ANY, "A condition that its rows must meet"),
    KEY(sort, "sort", PNP_KEY_ANY, "The columns that order its rows"),
};

const PnpKeyTable pnp_other_table_keys = PNP_KEY_TABLE("another table", other_keys, NULL);

static PnpCards *read_data(PnpDefinition *definition, const PnpNode *data, PnpTableOptions options);

static gboolean holds_too_much(const PnpDefinition *definition)
{
    return definition->other_rows > MOST_OTHER_ROWS || definition->other_bytes > MOST_OTHER_BYTES;
}

/* Counts the columns from @first on, and with the very first the rows. Returns FALSE past the limit. */
static gboolean count_held(PnpDefinition *definition, const PnpCards *cards, guint first, const PnpNode *node)
{
    if (holds_too_much(definition))
        return FALSE;

    /* The rows and texts of a stack have been counted with its tables, but it points at each once more. */
    guint stacked = first == 0 && cards->sources != NULL ? cards->columns->len : 0;
    if (first == 0 && stacked == 0)
        definition->other_rows += cards->row_count;
    if (first == 0)
        definition->other_bytes += cards->row_count * (sizeof *cards->rows + sizeof *cards->origins);

    for (guint i = first; i < cards->columns->len; i++) {
        const PnpColumn *column = cards->columns->pdata[i];
        definition->other_bytes += sizeof *column + 2 * strlen(column->name); /* as typed, and folded */
        definition->other_bytes += cards->row_count * sizeof *column->values;
        for (int row = 0; i >= stacked && row < cards->row_count; row++)
            definition->other_bytes += strlen(column->values[row]);
    }

    if (holds_too_much(definition))
        pnp_error(pnp_reader_place(&definition->reader, node), "limit", NULL,
                  "together, this definition's tables pass the limit of 1,500,000 rows or 256 MiB");
    return !holds_too_much(definition);
}

/* The rows that @keys name, after all that those say. Returns: (nullable): NULL after errors. */
static PnpCards *read_other(PnpDefinition *definition, const PnpRowKeys *keys, const PnpNode *node)
{
    if (holds_too_much(definition))
        return NULL;

    g_autoptr(PnpCards) cards = keys->data != NULL ? read_data(definition, keys->data, keys->table)
                                                   : pnp_cards_from_list(&definition->reader, keys->cards);
    if (cards == NULL || !count_held(definition, cards, 0, node))
        return NULL;

    guint typed = MAX(cards->columns->len, 1);
    if (!pnp_rows_derive(cards, definition, keys) || !count_held(definition, cards, typed, node))
        return NULL;
    return g_steal_pointer(&cards);
}

/* One table of a list may have keys of its own, so that its columns match the others'. */
static PnpCards *read_listed(PnpDefinition *definition, const PnpNode *item, PnpTableOptions options)
{
    if (item->kind != PNP_MAP) {
        g_autoptr(PnpCards) cards = holds_too_much(definition) ? NULL : read_data(definition, item, options);
        return cards != NULL && count_held(definition, cards, 0, item) ? g_steal_pointer(&cards) : NULL;
    }

    PnpRowKeys keys = {.table = options, .map = item};
    if (!pnp_keys_read(&definition->reader, item, &pnp_other_table_keys, &keys))
        return NULL;
    if (keys.data == NULL && keys.cards == NULL) {
        pnp_error(pnp_reader_place(&definition->reader, item), "missing-key",
                  "write {data: cards.csv}, or list cards under 'cards'", "this table needs the key 'data'");
        return NULL;
    }

    return read_other(definition, &keys, item);
}

static PnpCards *read_data(PnpDefinition *definition, const PnpNode *data, PnpTableOptions options)
{
    const PnpReader *reader = &definition->reader;
    PnpPlace place = pnp_reader_place(reader, data);
    if (data->kind == PNP_MAP)
        return read_listed(definition, data, options);
    if (data->kind == PNP_SCALAR) {
        const char *path = pnp_table_file_find(definition, data, &options);
        return path != NULL ? pnp_cards_from_table(definition->context, path, options, place) : NULL;
    }
    if (data->count == 0) {
        pnp_error(place, "no-cards", "write 'data: cards.csv'", "the list of tables is empty");
        return NULL;
    }

    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_cards_free);
    gboolean sound = TRUE;
    for (int i = 0; i < data->count; i++) {
        g_ptr_array_add(sources, read_listed(definition, data->items[i], options));
        sound &= sources->pdata[i] != NULL;
    }
    return sound ? pnp_cards_stack(sources, place) : NULL;
}

PnpCards *pnp_rows_read(PnpDefinition *definition, const PnpRowKeys *keys)
{
    if (keys->data == NULL)
        return pnp_cards_from_list(&definition->reader, keys->cards);
    return read_data(definition, keys->data,
                     pnp_table_options_merge(keys->table, definition->context->options->table));
}

/* Entries are maps, so any other value under one of a table's keys tells the two apart. */
static gboolean names_table(const PnpNode *value)
{
    static const char *const keys[] = {"data", "cards", "worksheet", "key"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        const PnpNode *entry = pnp_node_get(value, keys[i]);
        if (entry != NULL && entry->kind != PNP_MAP)
            return TRUE;
    }
    return value->kind != PNP_MAP;
}

static gboolean is_own_table(const PnpNode *value)
{
    return value->kind == PNP_MAP && pnp_node_get(value, "data") == NULL &&
           pnp_node_get(value, "cards") == NULL && pnp_node_get(value, "worksheet") == NULL;
}

static void copy_key(PnpNode *to, const PnpNode *from, const char *key)
{
    for (int i = 0; i < from->count; i++)
        if (g_str_equal(from->keys[i]->text, key))
            pnp_node_append(to, from->keys[i], from->items[i]);
}

/* The keys of @owner that make all its rows, without the look-ups that lead back to these. */
static const PnpNode *select_own_keys(PnpArena *arena, const PnpNode *owner)
{
    static const char *const keys[] = {"data",      "cards",      "encoding", "delimiter",
                                       "worksheet", "header-row", "defaults", "columns"};
    PnpNode *own = pnp_node_new_collection(arena, owner->span, PNP_MAP, G_N_ELEMENTS(keys) + 1);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        copy_key(own, owner, keys[i]);

    const PnpNode *all = pnp_node_get(owner, "lookup"), *lookup = all;
    for (int i = 0; all != NULL && all->kind == PNP_MAP && i < all->count; i++)
        if (names_table(all->items[i]) && is_own_table(all->items[i]))
            lookup = pnp_node_without(arena, lookup, all->keys[i]->text);
    if (lookup != NULL)
        pnp_node_append(own, pnp_node_new_literal(arena, lookup->span, "lookup"), lookup);
    return own;
}

/* A table as the map @owner names it. */
typedef struct {
    const PnpNode *value, *owner;
    gboolean is_filtered; /* by its `where`, as it is loaded */
} Other;

static gboolean read_other_keys(PnpDefinition *definition, Other other, PnpRowKeys *keys)
{
    const PnpReader *reader = &definition->reader;
    if (other.value->kind != PNP_MAP) {
        keys->data = other.value;
        return TRUE;
    }

    keys->map = other.value;
    if (is_own_table(other.value))
        keys->map = pnp_node_merge(reader->arena, select_own_keys(reader->arena, other.owner), other.value);
    if (!pnp_keys_read(reader, keys->map, &pnp_other_table_keys, keys))
        return FALSE;

    if (keys->data == NULL && keys->cards == NULL && keys->table.worksheet != NULL)
        keys->data = pnp_own_workbook(reader->arena, other.value->span);
    if (keys->data == NULL && keys->cards == NULL) {
        pnp_error(pnp_reader_place(reader, other.value), "missing-key", "add 'data: table.csv'",
                  "this names no table, and the definition has none of its own");
        return FALSE;
    }

    if (is_own_table(other.value) && other.owner == definition->root)
        keys->table = pnp_table_options_merge(keys->table, definition->context->options->table);
    return TRUE;
}

/* By itself, or after the dot of a look-up. */
static gboolean is_read(const char *const *names, const char *column)
{
    g_autofree char *folded = pnp_name_fold(column), *field = g_strconcat(".", folded, NULL);
    for (; *names != NULL; names++)
        if (g_str_equal(*names, folded) || g_str_has_suffix(*names, field))
            return TRUE;
    return FALSE;
}

static void report_remarks(const PnpTable *table, const PnpDefinition *definition)
{
    g_auto(PnpArena) arena = {0};
    g_autoptr(GHashTable) set = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_node_list_names(definition->root, &arena, set);
    g_autofree const char **names = pnp_names_sorted(set);

    PnpColumnUse *uses = pnp_arena_new(&arena, PnpColumnUse, table->column_count);
    for (int i = 0; i < table->column_count; i++)
        if (is_read(names, table->columns[i]))
            uses[i] = definition->has_rich_text ? PNP_COLUMN_RICH : PNP_COLUMN_PLAIN;
    pnp_table_report_remarks(table, definition->reader.diags, uses);
    pnp_table_report_sum(table, definition->reader.diags);
}

/* So that a layout which says what a card evolves into also serves that other card. */
static void join_to_itself(PnpCards *cards, const PnpReader *reader, const PnpNode *lookup)
{
    for (int i = 0; lookup != NULL && lookup->kind == PNP_MAP && i < lookup->count; i++) {
        const PnpNode *key = pnp_node_get(lookup->items[i], "key");
        if (key != NULL && key->kind == PNP_SCALAR && lookup->items[i]->count == 1 &&
            pnp_cards_find(cards, lookup->keys[i]->text) != NULL)
            pnp_cards_join(cards, reader, lookup->keys[i], &(PnpJoined){cards, key, TRUE});
    }
}

static PnpCards *load_other(PnpDefinition *definition, Other other)
{
    PnpRowKeys keys = {0};
    if (!read_other_keys(definition, other, &keys))
        return NULL;
    if (!other.is_filtered)
        keys.where = NULL;

    g_autoptr(PnpCards) cards = read_other(definition, &keys, other.value);
    if (cards == NULL)
        return NULL;

    guint counted = MAX(cards->columns->len, 1);
    if (is_own_table(other.value) && keys.where == NULL)
        join_to_itself(cards, &definition->reader, pnp_node_get(other.owner, "lookup"));
    if (!count_held(definition, cards, counted, other.value))
        return NULL;

    for (guint i = 0; i < cards->tables->len && !is_own_table(other.value); i++)
        report_remarks(cards->tables->pdata[i], definition);
    return pnp_loader_keep(definition->context->loader, g_steal_pointer(&cards),
                           (GDestroyNotify)pnp_cards_free);
}

/* Each is loaded once, however many faces and layouts name it. */
static const PnpCards *find_other(PnpDefinition *definition, Other other)
{
    const PnpNode *value = other.value;
    GHashTable *loaded = other.is_filtered ? definition->joined_tables : definition->repeated_tables;
    gpointer cards = definition;
    if (!g_hash_table_lookup_extended(loaded, value, NULL, &cards)) {
        g_hash_table_insert(loaded, (gpointer)value, definition); /* stands for it while it is being loaded */
        cards = load_other(definition, other);
        g_hash_table_insert(loaded, (gpointer)value, cards);
    }
    if (cards != definition)
        return cards;

    pnp_error(pnp_reader_place(&definition->reader, value), "cycle", "name its file with 'data'",
              "this table needs its own rows, in a cycle");
    return NULL;
}

const PnpCards *pnp_rows_for_each(PnpDefinition *definition, const PnpNode *map)
{
    const PnpNode *key = pnp_node_get(map, "key");
    if (key != NULL)
        pnp_flaw(pnp_reader_place(&definition->reader, key), "idle-key", "choose rows with 'where'",
                 "'key' does nothing here");
    return find_other(definition, (Other){map, definition->root, FALSE});
}

static void look_up(PnpCards *cards, PnpDefinition *definition, const PnpNode *lookup, const PnpNode *owner)
{
    const PnpReader *reader = &definition->reader;
    for (int i = 0; lookup != NULL && i < lookup->count; i++) {
        const PnpNode *value = lookup->items[i];
        const PnpColumn *column = pnp_cards_need(cards, reader, lookup->keys[i]);
        if (column == NULL)
            continue;
        if (!names_table(value)) {
            pnp_cards_look_up(cards, reader, column, value);
            continue;
        }

        PnpJoined joined = {find_other(definition, (Other){value, owner, TRUE}), pnp_node_get(value, "key"),
                            is_own_table(value)};
        if (joined.cards != NULL)
            pnp_cards_join(cards, reader, lookup->keys[i], &joined);
    }
}

void pnp_rows_look_up(PnpCards *cards, PnpDefinition *definition, const PnpNode *lookup)
{
    look_up(cards, definition, lookup, definition->root);
}

typedef enum { TYPED, DEFAULTS, COLUMNS, LOOKUP } Stage;

/* Whether one of the names that are @read is a key of @map, with @after it: a dot, or its end. */
static gboolean touches(const PnpNode *map, char after, const char *const *read)
{
    for (int i = 0; map != NULL && i < map->count; i++) {
        g_autofree char *made = pnp_name_fold(map->keys[i]->text);
        for (const char *const *name = read; *name != NULL; name++)
            if (g_str_has_prefix(*name, made) && (*name)[strlen(made)] == after)
                return TRUE;
    }
    return FALSE;
}

/* Rows are left out as soon as the condition can tell, so that their faults do not count. */
static Stage find_filter_stage(const PnpRowKeys *keys, PnpDefaults defaults)
{
    g_auto(PnpArena) arena = {0};
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_expression_list_names(pnp_condition_compile(&arena, keys->where), names);
    g_autofree const char **read = pnp_names_sorted(names);

    if (touches(keys->lookup, '.', read))
        return LOOKUP;
    if (touches(keys->columns, '\0', read) || touches(defaults.late, '\0', read))
        return COLUMNS;
    return touches(defaults.early, '\0', read) ? DEFAULTS : TYPED;
}

static void apply_stage(PnpCards *cards, PnpDefinition *definition, const PnpRowKeys *keys,
                        PnpDefaults defaults, Stage stage)
{
    const PnpReader *reader = &definition->reader;
    PnpStyledCells *styled = definition->context->styled;
    switch (stage) {
    case TYPED:
        break;
    case DEFAULTS:
        if (reader->translated)
            pnp_cards_translate(cards, definition);
        pnp_cards_compute(cards, reader, styled, defaults.early, TRUE);
        break;
    case COLUMNS:
        pnp_cards_compute(cards, reader, styled, keys->columns, FALSE);
        pnp_cards_compute(cards, reader, styled, defaults.late, TRUE);
        break;
    case LOOKUP:
        look_up(cards, definition, keys->lookup, keys->map != NULL ? keys->map : definition->root);
        break;
    }
}

gboolean pnp_rows_derive(PnpCards *cards, PnpDefinition *definition, const PnpRowKeys *keys)
{
    const PnpReader *reader = &definition->reader;
    PnpDefaults defaults = pnp_defaults_split(cards, reader->arena, keys->defaults, keys->columns);
    Stage filter_stage = keys->where != NULL ? find_filter_stage(keys, defaults) : TYPED;
    for (Stage stage = TYPED; stage <= LOOKUP; stage++) {
        apply_stage(cards, definition, keys, defaults, stage);
        if (keys->where != NULL && stage == filter_stage && !pnp_cards_filter(cards, reader, keys->where))
            return FALSE;
    }

    if (keys->sort != NULL)
        pnp_cards_sort(cards, reader, keys->sort);
    return TRUE;
}
