/* The row that a card's cell names, and the rows of another table that belong to a card. */
#include "element/rows.h"

#include "base/words.h"
#include "data/yaml/conditions.h"
#include "formula/pattern.h"
#include "rows/source.h"

#include <string.h>

/* Trying a row in vain costs less than drawing. */
#define TRIES_PER_OPERATION 4

typedef struct {
    PnpScope scope;
    const char *prefix; /* folded, with its dot */
} Fields;

static const char *look_up_field(const PnpScope *scope, const char *name)
{
    g_autofree char *field = g_strconcat(((const Fields *)scope)->prefix, name, NULL);
    return pnp_scope_lookup(scope->outer, field);
}

static void list_fields(const PnpScope *scope, GPtrArray *names)
{
    const char *prefix = ((const Fields *)scope)->prefix;
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (const PnpScope *outer = scope->outer; outer != NULL; outer = outer->outer)
        if (outer->list != list_fields)
            outer->list(outer, all);

    for (guint i = 0; i < all->len; i++) {
        g_autofree char *folded = pnp_name_fold(all->pdata[i]);
        const char *dot = strrchr(all->pdata[i], '.');
        if (dot != NULL && g_str_has_prefix(folded, prefix))
            g_ptr_array_add(names, (gpointer)(dot + 1));
    }
}

PnpScope *pnp_fields_scope_new(const PnpReader *reader, const PnpNode *column)
{
    Fields fields = {{.lookup = look_up_field, .list = list_fields, .outer = reader->scope},
                     pnp_arena_printf(reader->arena, "%s.", pnp_name_fold_in(reader->arena, column->text))};
    return pnp_arena_copy(reader->arena, &fields, sizeof fields);
}

gboolean pnp_fields_check(const PnpReader *reader, const PnpNode *column)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (pnp_read_column(reader, column) == NULL)
        return FALSE;

    list_fields(pnp_fields_scope_new(reader, column), names);
    if (names->len > 0)
        return TRUE;

    g_autofree char *hint = g_strdup_printf(
        "write 'lookup: {%s: {key: name}}' if it names another card, or 'lookup: {%s: table.csv}'",
        column->text, column->text);
    pnp_error(pnp_reader_place(reader, column), "unknown-name", hint, "'lookup' attaches no values to '%s'",
              column->text);
    return FALSE;
}

/* In {owner: "{{name}}"}, the key is the table's column and the placeholder the card's, whatever their names.
 */
static const PnpNode *fill_patterns(const PnpReader *reader, const PnpNode *node)
{
    if (!node->templated)
        return node;
    if (node->kind == PNP_SCALAR) {
        const char *text = pnp_read_text(reader, node);
        return pnp_node_new_literal(reader->arena, node->span, text != NULL ? text : "");
    }

    PnpNode *filled = pnp_node_new_collection(reader->arena, node->span, node->kind, node->count);
    for (int i = 0; i < node->count; i++)
        pnp_node_append(filled, node->kind == PNP_MAP ? node->keys[i] : NULL,
                        fill_patterns(reader, node->items[i]));
    return filled;
}

PnpScope *pnp_element_scope_row(const PnpElement *element, int row, const PnpReader *reader)
{
    PnpRowScope scope = pnp_row_scope(element->table, row, reader->scope);
    return pnp_arena_copy(reader->arena, &scope, sizeof scope);
}

struct PnpRowGroups {
    int test;         /* its index in `where` */
    GHashTable *rows; /* a GArray of them for each key */
};

/* Cells that a condition takes for equal have one key. */
static char *make_key(const char *cell)
{
    PnpTypedNumber number;
    g_autofree char *folded = pnp_name_fold(cell);
    return pnp_number_read(folded, &number) ? g_strdup_printf("%a", number.value + 0.0)
                                            : g_steal_pointer(&folded);
}

/* By the first column that `where` holds against the card, so that no card need try every row. */
static const PnpRowGroups *group_rows(PnpDefinition *definition, const PnpCards *table, const PnpNode *where)
{
    const PnpColumn *column = NULL;
    PnpRowGroups groups = {0};
    for (int i = 0; column == NULL && where != NULL && where->kind == PNP_MAP && i < where->count; i++) {
        column = where->items[i]->template != NULL ? pnp_cards_find(table, where->keys[i]->text) : NULL;
        groups.test = i;
    }
    if (column == NULL)
        return NULL;

    groups.rows =
        pnp_loader_keep(definition->context->loader,
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
                        (GDestroyNotify)g_hash_table_unref);
    for (int row = 0; row < table->row_count; row++) {
        g_autofree char *key = make_key(pnp_column_get_original(column, row));
        if (!g_hash_table_contains(groups.rows, key))
            g_hash_table_insert(groups.rows, g_strdup(key), g_array_new(FALSE, FALSE, sizeof(int)));
        g_array_append_val((GArray *)g_hash_table_lookup(groups.rows, key), row);
    }
    return pnp_arena_copy(&definition->arena, &groups, sizeof groups);
}

/* The table is read once, so a default would stand in for the cells of a column. */
static gboolean check_same_for_all(const PnpReader *outer, const PnpReader *card, const PnpNode *node)
{
    if (node == NULL || node->template == NULL)
        return TRUE;

    g_autoptr(GHashTable) set = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_expression_list_names(node->template, set);
    g_autofree const char **names = pnp_names_sorted(set);
    for (const char **name = names; *name != NULL; name++) {
        int count = 0;
        const char *const *cells = pnp_scope_list_cells(card->scope, *name, &count);
        for (int row = 0; cells != NULL && row < count; row++) {
            if (g_strcmp0(cells[row], pnp_scope_lookup(outer->scope, *name)) != 0) {
                pnp_error((PnpPlace){.diags = card->diags, .span = node->span}, "bad-value",
                          "list all tables in 'data', and choose their rows with 'where'",
                          "a column cannot choose the table, as '%s' would", *name);
                return FALSE;
            }
        }
    }
    return TRUE;
}

gboolean pnp_element_load_table(PnpElement *element, PnpDefinition *definition, const PnpReader *reader)
{
    const PnpNode *each = element->each;
    if (each->kind != PNP_MAP) {
        const char *path = each->template == NULL && each->text != NULL ? pnp_read_path(reader, each) : NULL;
        if (pnp_has_text(path) && pnp_table_knows_ending(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            pnp_flaw((PnpPlace){.diags = reader->diags, .span = each->span}, "near-miss",
                     "for the table's rows, write 'each: {data: FILE}'", "'%s' is taken as one word",
                     each->text);
        return TRUE;
    }

    if (!check_same_for_all(&definition->reader, reader, pnp_node_get(each, "data")) ||
        !check_same_for_all(&definition->reader, reader, pnp_node_get(each, "worksheet")))
        return FALSE;

    element->table = pnp_rows_for_each(definition, each);
    if (element->table == NULL || element->table->row_count == 0)
        return FALSE;
    element->groups = group_rows(definition, element->table, pnp_node_get(each, "where"));
    return TRUE;
}

/* Returns: (nullable): the only rows that the filled-in @where can keep; NULL where any could be. */
static const GArray *find_candidates(const PnpRowGroups *groups, const PnpNode *where)
{
    static const GArray none = {0};
    const char *wanted = groups != NULL && where != NULL ? where->items[groups->test]->text : NULL;
    if (wanted == NULL || pnp_pattern_classify(wanted) != PNP_PATTERN_VALUE)
        return NULL;

    g_autofree char *key = make_key(wanted);
    if (pnp_is_truth_word(key))
        return NULL;
    const GArray *rows = g_hash_table_lookup(groups->rows, key);
    return rows != NULL ? rows : &none;
}

GArray *pnp_element_choose_rows(const PnpElement *element, const PnpReader *reader, int *budget)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(int));
    if (element->table == NULL)
        return rows;

    PnpReader own = pnp_reader_original(reader);
    const PnpNode *where = pnp_node_get(element->each, "where");
    if (where != NULL && where->kind == PNP_MAP)
        where = fill_patterns(&own, where);
    const PnpExpression *condition = pnp_condition_compile(reader->arena, where);
    const GArray *candidates = find_candidates(element->groups, where);

    int count = candidates != NULL ? (int)candidates->len : element->table->row_count;
    for (int i = 0; i < count; i++) {
        g_auto(PnpArena) scratch = {0};
        int row = candidates != NULL ? g_array_index(candidates, int, i) : i;
        own.arena = &scratch;
        own.scope = reader->scope;
        own.scope = pnp_scope_as_other_row(pnp_element_scope_row(element, row, &own));
        if (condition == NULL || pnp_condition_holds(&own, condition))
            g_array_append_val(rows, row);
    }

    if (*budget > 0)
        *budget = MAX(0, *budget - (count - (int)rows->len) / TRIES_PER_OPERATION);
    return rows;
}
