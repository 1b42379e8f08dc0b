/* Works out which of its table's columns a deck uses. Those are reviewed; under a template, the
 * others are named. */
#include "base/words.h"
#include "data/table/roles.h"
#include "data/yaml/conditions.h"
#include "kinds/deck/pieces.h"
#include "kinds/deck/review.h"
#include "rows/choose.h"
#include "rows/derive.h"

#include <string.h>

/* "suit.color" and "suit@" read the column "suit" too. */
static void add_name(const char *name, GHashTable *names)
{
    g_autofree char *column = g_strndup(name, strcspn(name, "."));
    if (g_str_has_suffix(column, "@"))
        column[strlen(column) - 1] = '\0';
    g_hash_table_add(names, pnp_name_fold(name));
    g_hash_table_add(names, pnp_name_fold(column));
}

GHashTable *pnp_deck_find_used_columns(const PnpNode *root)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    g_auto(PnpArena) arena = {0};
    g_autoptr(GHashTable) read = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_node_list_names(root, &arena, read);
    pnp_choice_list_names(root, &arena, read);
    g_autofree const char **placeholders = pnp_names_sorted(read);
    for (const char **name = placeholders; *name != NULL; name++)
        add_name(*name, names);

    g_autofree const char **looked_up = pnp_node_list_keys(pnp_node_get(root, "lookup"));
    for (const char **name = looked_up; *name != NULL; name++)
        add_name(*name, names);

    static const char *const naming[] = {"count", "id", "new-sheet"};
    for (gsize i = 0; i < G_N_ELEMENTS(naming); i++)
        if (pnp_node_get_text(root, naming[i]) != NULL)
            add_name(pnp_node_get_text(root, naming[i]), names);
    return names;
}

static void append_name(GString *list, const char *name)
{
    g_string_append_printf(list, "%s'%s'", list->len > 0 ? ", " : "", name);
}

/* Whether an extended file leaves the column of this entry of `defaults` to be filled. */
static gboolean is_slot(const PnpNode *root, const PnpNode *value)
{
    return value->span.source != pnp_node_get(root, "data")->span.source && g_strcmp0(value->text, "") == 0;
}

static gboolean is_unfilled(const PnpCards *cards, const PnpNode *root, const char *name)
{
    const PnpColumn *column = pnp_cards_find(cards, name);
    const PnpNode *made = pnp_node_get(pnp_node_get(root, "columns"), name);
    return column != NULL && column->number == 0 && (made == NULL || g_strcmp0(made->text, "") == 0);
}

/* The slots that neither the table nor `columns` fills. Returns: (nullable): NULL where there are no slots.
 */
static GPtrArray *list_unfilled(const PnpCards *cards, const PnpNode *root)
{
    const PnpNode *defaults = pnp_node_get(root, "defaults");
    GPtrArray *names = NULL;
    for (int i = 0; defaults != NULL && defaults->kind == PNP_MAP && i < defaults->count; i++) {
        if (!is_slot(root, defaults->items[i]))
            continue;
        if (names == NULL)
            names = g_ptr_array_new();
        if (is_unfilled(cards, root, defaults->keys[i]->text))
            g_ptr_array_add(names, (gpointer)defaults->keys[i]->text);
    }
    return names;
}

static gboolean is_among(GHashTable *names, const char *name, gsize length)
{
    g_autofree char *start = g_strndup(name, length);
    g_autofree char *folded = pnp_name_fold(start);
    return g_hash_table_contains(names, folded) || g_strv_contains(pnp_count_columns, folded);
}

/* A translation is used in its own language alone. */
static gboolean is_used(const PnpTable *table, int column, GHashTable *names, const PnpDefinition *definition)
{
    const char *name = table->columns[column], *alias = table->aliases[column], *at = strrchr(name, '@');
    if (is_among(names, name, strlen(name)) || (alias != NULL && is_among(names, alias, strlen(alias))))
        return TRUE;
    return pnp_column_is_translation(name, definition) && is_among(names, name, (gsize)(at - name));
}

/* Takes the slot that @column plainly means out of @unfilled, and adds its entry of `columns` to @entries. */
static void match_slot(const char *column, GPtrArray *unfilled, GString *entries)
{
    for (guint i = 0; i < unfilled->len; i++) {
        for (PnpRole role = PNP_ROLE_TITLE; role < PNP_ROLE_COUNT; role++) {
            if (pnp_role_rank(role, unfilled->pdata[i]) < 0 || pnp_role_rank(role, column) < 0)
                continue;

            g_string_append_printf(entries, "%s%s: \"{{%s}}\"", entries->len > 0 ? ", " : "",
                                   (const char *)g_ptr_array_remove_index(unfilled, i), column);
            return;
        }
    }
}

static char *advise_on_unshown(const GPtrArray *unfilled, const char *entries)
{
    if (entries[0] != '\0')
        return g_strdup_printf("write columns: {%s}", entries);

    g_autoptr(GString) room = g_string_new(NULL);
    for (guint i = 0; i < unfilled->len; i++)
        append_name(room, unfilled->pdata[i]);
    g_autofree char *way =
        room->len > 0 ? g_strdup_printf("the template has room for %s; fill one with columns: {NAME: "
                                        "\"{{Your column}}\"}",
                                        room->str)
                      : g_strdup("give it an element, with \"{{Your column}}\"");
    return g_strdup_printf("%s; to keep a column off the cards, write columns: {Your column: \"\"}", way);
}

/* Translations have an @, and no placeholder can hold a brace. */
static gboolean is_overlooked(const PnpReviewed *reviewed, int column)
{
    const char *name = reviewed->table->columns[column];
    const PnpNode *made = pnp_node_get(pnp_node_get(reviewed->definition->root, "columns"), name);
    return reviewed->uses[column] == PNP_COLUMN_UNUSED && strpbrk(name, "@{}") == NULL && made == NULL;
}

/* Whoever lays a card out knows what it shows; a template's user does not. */
static void note_unshown(const PnpReviewed *reviewed)
{
    const PnpTable *table = reviewed->table;
    const PnpDefinition *definition = reviewed->definition;
    g_autoptr(GPtrArray) unfilled = list_unfilled(reviewed->cards, definition->root);
    if (unfilled == NULL)
        return;

    g_autoptr(GString) unshown = g_string_new(NULL);
    g_autoptr(GString) entries = g_string_new(NULL);
    for (int i = 0; i < table->column_count; i++) {
        if (is_overlooked(reviewed, i)) {
            append_name(unshown, table->columns[i]);
            match_slot(table->columns[i], unfilled, entries);
        }
    }

    g_autofree char *hint = advise_on_unshown(unfilled, entries->str);
    if (unshown->len > 0)
        pnp_report(
            entries->len > 0 ? PNP_FLAW : PNP_NOTE,
            (PnpPlace){.diags = definition->reader.diags, .span = {table->source, table->header_row, 1}},
            "unshown-column", hint, "no card shows %s", unshown->str);
}

/* Returns: (nullable). */
static const PnpColumn *find_counts(const PnpCards *cards, const PnpNode *root)
{
    const char *named = pnp_node_get_text(root, "count");
    if (named != NULL)
        return pnp_cards_find(cards, named);

    const PnpColumn *counts = NULL;
    for (const char *const *name = pnp_count_columns; counts == NULL && *name != NULL; name++)
        counts = pnp_cards_find(cards, *name);
    return counts;
}

/* Where a deck has rich text, a column is taken to reach it, unless another text shows it directly. */
static PnpColumnUse find_use(const PnpTable *table, int column, GHashTable *names,
                             const PnpDefinition *definition)
{
    if (!is_used(table, column, names, definition))
        return PNP_COLUMN_UNUSED;

    g_autofree char *folded = pnp_name_fold(table->columns[column]);
    gboolean is_rich = definition->has_rich_text && (g_hash_table_contains(definition->rich_names, folded) ||
                                                     !g_hash_table_contains(definition->plain_names, folded));
    return is_rich ? PNP_COLUMN_RICH : PNP_COLUMN_PLAIN;
}

static const int *map_rows(PnpArena *arena, const PnpCards *cards, const PnpTable *table)
{
    int *card_rows = pnp_arena_new(arena, int, table->row_count);
    for (int row = 0; row < table->row_count; row++)
        card_rows[row] = -1;
    for (int row = 0; row < cards->row_count; row++)
        if (cards->origins[row].table == table)
            card_rows[cards->origins[row].row - table->rows] = row;
    return card_rows;
}

static void review_table(const PnpCards *cards, const PnpTable *table, GHashTable *names,
                         const PnpDefinition *definition)
{
    g_auto(PnpArena) arena = {0};
    PnpColumnUse *uses = pnp_arena_new(&arena, PnpColumnUse, table->column_count);
    for (int i = 0; i < table->column_count; i++)
        uses[i] = find_use(table, i, names, definition);

    PnpReviewed reviewed = {definition, cards, table, uses, map_rows(&arena, cards, table)};
    pnp_table_report_remarks(table, definition->reader.diags, uses);
    pnp_review_cells(&reviewed);
    pnp_review_rows(&reviewed, find_counts(cards, definition->root));
    note_unshown(&reviewed);
}

void pnp_deck_review_tables(const PnpCards *cards, const PnpDefinition *definition)
{
    if (cards->table == NULL)
        return;

    g_autoptr(GHashTable) names = pnp_deck_find_used_columns(definition->root);
    for (guint i = 0; i < cards->tables->len; i++)
        review_table(cards, cards->tables->pdata[i], names, definition);
}
