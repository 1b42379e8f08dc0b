/* Finds columns that a template passes over, most likely because it knows them by other names. */
#include "base/words.h"
#include "kinds/deck/pieces.h"

#include <string.h>

/* "suit.color" counts as its column. */
static void add_name(GHashTable *names, const char *text, gsize length)
{
    g_autofree char *name = g_strndup(text, length);
    g_hash_table_add(names, pnp_name_fold(name));
    name[strcspn(name, ".")] = '\0';
    g_hash_table_add(names, pnp_name_fold(name));
}

/* Columns are named by placeholders and, where @bare, without braces. */
static void collect_names(const PnpNode *node, gboolean bare, GHashTable *names)
{
    static const char *const naming[] = {"if", "unless", "count", "lookup", "new-sheet", NULL};
    if (node->kind == PNP_SCALAR) {
        if (bare)
            add_name(names, node->text, strlen(node->text));
        for (const char *at = node->text; (at = strstr(at, "{{")) != NULL; at += 2)
            add_name(names, at + 2, strcspn(at + 2, "{}"));
    }
    for (int i = 0; node->kind != PNP_SCALAR && i < node->count; i++) {
        const PnpNode *key = node->kind == PNP_MAP ? node->keys[i] : NULL;
        if (key != NULL)
            collect_names(key, bare, names);
        collect_names(node->items[i], key != NULL ? g_strv_contains(naming, key->text) : bare, names);
    }
}

static void append_name(GString *list, const char *name)
{
    g_string_append_printf(list, "%s'%s'", list->len > 0 ? ", " : "", name);
}

/* The columns that an extended file leaves blank, and that neither the table nor `columns` fills. */
static void list_unfilled(const PnpCards *cards, const PnpNode *root, GString *list)
{
    const PnpNode *defaults = pnp_node_get(root, "defaults"), *data = pnp_node_get(root, "data");
    for (int i = 0; defaults != NULL && defaults->kind == PNP_MAP && i < defaults->count; i++) {
        const PnpNode *value = defaults->items[i];
        const char *name = defaults->keys[i]->text;
        const PnpColumn *column = pnp_cards_find(cards, name);
        if (value->span.source != data->span.source && g_strcmp0(value->text, "") == 0 && column != NULL &&
            column->number == 0 && pnp_node_get(pnp_node_get(root, "columns"), name) == NULL)
            append_name(list, name);
    }
}

void pnp_deck_note_unshown(const PnpCards *cards, const PnpDefinition *definition)
{
    g_autoptr(GString) unfilled = g_string_new(NULL);
    g_autoptr(GString) unshown = g_string_new(NULL);
    list_unfilled(cards, definition->root, unfilled);
    if (unfilled->len == 0)
        return;
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    collect_names(definition->root, FALSE, names);
    if (pnp_node_get(definition->root, "id") != NULL)
        collect_names(pnp_node_get(definition->root, "id"), TRUE, names);
    for (guint i = 0; i < cards->columns->len; i++) {
        const PnpColumn *column = cards->columns->pdata[i];
        g_autofree char *name = pnp_name_fold(column->name);
        /* Translations have an @, and no placeholder can hold a brace. */
        if (column->number > 0 && strpbrk(name, "@{}") == NULL && !g_hash_table_contains(names, name) &&
            !g_strv_contains(pnp_count_columns, name))
            append_name(unshown, column->name);
    }
    g_autofree char *hint = g_strdup_printf(
        "the template has room for %s; fill one with columns: {NAME: \"{{Your column}}\"}", unfilled->str);
    if (unshown->len > 0)
        pnp_note((PnpPlace){.diags = definition->reader.diags, .span = cards->header}, "unshown-column", hint,
                 "no card shows %s", unshown->str);
}
