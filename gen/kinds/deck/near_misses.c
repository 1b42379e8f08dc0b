/* Finds columns that nothing reads because their names are mistyped, such as "cuont". */
#include "base/guesses.h"
#include "base/words.h"
#include "kinds/deck/pieces.h"

#include <string.h>

/* Each pair of a column and a name is compared. */
#define MOST_COMPARED 1000000

static int find_filled_row(const PnpCards *cards, const PnpColumn *column)
{
    for (int row = 0; row < cards->row_count; row++)
        if (column->values[row][0] != '\0')
            return row;
    return -1;
}

/* A card that fills both means two things by them. */
static gboolean fills_both(const PnpCards *cards, const PnpColumn *first, const PnpColumn *second)
{
    for (int row = 0; row < cards->row_count; row++)
        if (first->values[row][0] != '\0' && second->values[row][0] != '\0')
            return TRUE;
    return FALSE;
}

static void report(const PnpCards *cards, PnpDiags *diags, const PnpColumn *column, const char *meant)
{
    int row = find_filled_row(cards, column);
    const PnpColumn *right = pnp_cards_find(cards, meant);
    if (row < 0 || (right != NULL && fills_both(cards, column, right)))
        return;

    /* Where the other cards of a list spell it right, there is no doubt that this one has lost a value. */
    gboolean is_odd_one_out = cards->table == NULL && right != NULL && find_filled_row(cards, right) >= 0;
    PnpSpan span = cards->rows[row];
    if (cards->table != NULL)
        span = (PnpSpan){cards->header.source, cards->header.line, column->number};

    g_autofree char *hint = g_strdup_printf("did you mean '%s'?", meant);
    pnp_report(is_odd_one_out ? PNP_WARNING : PNP_FLAW, (PnpPlace){.diags = diags, .span = span}, "near-miss",
               hint, "nothing reads '%s', so its values are left out", column->name);
}

static gboolean has_count_column(const PnpCards *cards)
{
    for (const char *const *name = pnp_count_columns; *name != NULL; name++)
        if (pnp_cards_find(cards, *name) != NULL)
            return TRUE;
    return FALSE;
}

static GHashTable *find_read_names(const PnpCards *cards, const PnpNode *root)
{
    GHashTable *names = pnp_deck_find_used_columns(root);
    if (pnp_node_get(root, "count") != NULL)
        return names;

    gboolean counted = has_count_column(cards);
    for (const char *const *name = pnp_count_columns; *name != NULL; name++)
        if (!counted || pnp_cards_find(cards, *name) != NULL)
            g_hash_table_add(names, g_strdup(*name));
    return names;
}

void pnp_deck_report_near_misses(const PnpCards *cards, const PnpDefinition *definition)
{
    g_autoptr(GHashTable) read = find_read_names(cards, definition->root);
    if ((double)cards->columns->len * g_hash_table_size(read) > MOST_COMPARED)
        return;
    g_autofree const char **names = pnp_names_sorted(read);

    for (guint i = 0; i < cards->columns->len; i++) {
        const PnpColumn *column = cards->columns->pdata[i];
        g_autofree char *folded = pnp_name_fold(column->name);
        if (g_hash_table_contains(read, folded) || strchr(folded, '@') != NULL)
            continue;

        const char **name = names;
        while (*name != NULL && ((*name)[0] == '$' || !pnp_is_near_miss(folded, *name)))
            name++;
        if (*name != NULL)
            report(cards, definition->reader.diags, column, *name);
    }
}
