/* The row that a card's cell names, and the rows of another table that belong to a card. */
#include "element/rows.h"

#include "base/words.h"
#include "data/yaml/conditions.h"

#include <string.h>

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

const PnpScope *pnp_fields_scope_new(const PnpReader *reader, const PnpNode *column)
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

GArray *pnp_element_choose_rows(const PnpElement *element, const PnpReader *reader)
{
    PnpReader own = pnp_reader_original(reader);
    const PnpNode *where = pnp_node_get(element->each, "where");
    if (where != NULL && where->kind == PNP_MAP)
        where = fill_patterns(&own, where);
    const PnpExpression *condition = pnp_condition_compile(reader->arena, where);

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(int));
    for (int row = 0; element->table != NULL && row < element->table->row_count; row++) {
        g_auto(PnpArena) scratch = {0};
        PnpRowScope scope = pnp_row_scope(element->table, row, reader->scope);
        own.arena = &scratch;
        own.scope = &scope.scope;
        if (condition == NULL || pnp_condition_holds(&own, condition))
            g_array_append_val(rows, row);
    }
    return rows;
}
