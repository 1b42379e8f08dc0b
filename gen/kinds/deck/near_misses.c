/* Finds the columns that nothing reads although they were meant to be, such as "cuont". */
#include "base/guesses.h"
#include "base/words.h"
#include "data/table/roles.h"
#include "kinds/deck/pieces.h"

#include <string.h>

/* Each pair of a column and a name is compared. */
#define MOST_COMPARED 1000000
#define MOSTLY 0.5

typedef struct {
    const PnpCards *cards;
    const PnpNode *root;
    PnpDiags *diags;
    GHashTable *read;   /* folded names */
    const char **names; /* the same, in order */
    gboolean lacks_count;
} Deck;

static int find_filled_row(const PnpCards *cards, const PnpColumn *column)
{
    for (int row = 0; row < cards->row_count; row++)
        if (column->values[row][0] != '\0')
            return row;
    return -1;
}

static PnpPlace place_column(const Deck *deck, const PnpColumn *column)
{
    const PnpCards *cards = deck->cards;
    int row = find_filled_row(cards, column);
    PnpSpan span = pnp_cards_cell_span(cards, column, row);
    if (cards->origins[row].table != NULL)
        span.line = cards->origins[row].table->header_row;
    return (PnpPlace){.diags = deck->diags, .span = span};
}

/* A card that fills both means two things by them. */
static gboolean fills_both(const PnpCards *cards, const PnpColumn *first, const PnpColumn *second)
{
    for (int row = 0; row < cards->row_count; row++)
        if (first->values[row][0] != '\0' && second->values[row][0] != '\0')
            return TRUE;
    return FALSE;
}

static gboolean starts_with_number(const PnpCards *cards, const PnpColumn *column)
{
    PnpTypedNumber number;
    return pnp_number_read(column->values[find_filled_row(cards, column)], &number);
}

static gboolean report_misspelt(const Deck *deck, const PnpColumn *column, const char *meant)
{
    const PnpCards *cards = deck->cards;
    const PnpColumn *right = pnp_cards_find(cards, meant);
    gboolean wants_number = g_strv_contains(pnp_count_columns, meant);
    if ((right != NULL && fills_both(cards, column, right)) ||
        (wants_number && !starts_with_number(cards, column)))
        return FALSE;

    /* Where the other cards of a list spell it right, there is no doubt that this one has lost a value. */
    gboolean is_odd_one_out = cards->table == NULL && right != NULL && find_filled_row(cards, right) >= 0;
    g_autofree char *hint = g_strdup_printf("did you mean '%s'?", meant);
    pnp_report(is_odd_one_out ? PNP_WARNING : PNP_FLAW, place_column(deck, column), "near-miss", hint,
               "nothing reads '%s', so its values are left out", column->name);
    return TRUE;
}

/* Of "nmae@de", only the part before the @ counts. */
static gboolean check_spelling(const Deck *deck, const PnpColumn *column, const char *folded)
{
    g_autofree char *own = g_strndup(folded, strcspn(folded + 1, "@") + 1);
    if (g_hash_table_contains(deck->read, own))
        return TRUE;

    for (const char **name = deck->names; *name != NULL; name++) {
        if ((*name)[0] != '$' && pnp_is_near_miss(own, *name)) {
            g_autofree char *meant = g_strconcat(*name, folded + strlen(own), NULL);
            return report_misspelt(deck, column, meant);
        }
    }
    return FALSE;
}

static gboolean gives_copies(const PnpCards *cards, const PnpColumn *column)
{
    gboolean has_several = FALSE;
    for (int row = 0; row < cards->row_count; row++) {
        int copies = 1;
        if (!pnp_text_is_blank(column->values[row]) && !pnp_integer_read(column->values[row], &copies))
            return FALSE;
        has_several |= copies > 1;
    }
    return has_several && pnp_role_rank(PNP_ROLE_COUNT, column->name) >= 0;
}

/* Returns whether nothing more need be said of it. */
static gboolean check_column(const Deck *deck, const PnpColumn *column)
{
    g_autofree char *folded = pnp_name_fold(column->name);
    if (folded[0] == '\0' || g_hash_table_contains(deck->read, folded) ||
        find_filled_row(deck->cards, column) < 0 || check_spelling(deck, column, folded))
        return TRUE;
    if (!deck->lacks_count || !gives_copies(deck->cards, column))
        return strchr(folded, '@') != NULL;

    g_autofree char *hint = g_strdup_printf("write 'count: %s', or else 'count: none'", column->name);
    pnp_flaw(place_column(deck, column), "near-miss", hint,
             "'%s' looks like the number of copies, but each card is printed once", column->name);
    return TRUE;
}

static void list_read_names(Deck *deck)
{
    deck->read = pnp_deck_find_used_columns(deck->root);
    deck->lacks_count = pnp_node_get(deck->root, "count") == NULL;

    for (const char *const *name = pnp_count_columns; deck->lacks_count && *name != NULL; name++) {
        if (pnp_cards_find(deck->cards, *name) != NULL) {
            g_hash_table_add(deck->read, g_strdup(*name));
            deck->lacks_count = FALSE;
        }
    }
    for (const char *const *name = pnp_count_columns; deck->lacks_count && *name != NULL; name++)
        g_hash_table_add(deck->read, g_strdup(*name));

    deck->names = pnp_names_sorted(deck->read);
}

static gboolean fills_only(const PnpCards *cards, int row, const PnpColumn *column)
{
    for (guint i = 0; i < cards->columns->len; i++) {
        const PnpColumn *other = cards->columns->pdata[i];
        if (other != column && other->values[row][0] != '\0')
            return FALSE;
    }
    return TRUE;
}

/* Cards may have values to spare, unless that is all that one has, or a template hides which it reads. */
static void report_unread_key(const Deck *deck, const PnpColumn *column, gboolean has_template)
{
    const PnpCards *cards = deck->cards;
    g_autofree char *folded = pnp_name_fold(column->name);
    if (pnp_role_rank(PNP_ROLE_TITLE, folded) >= 0 || g_str_equal(folded, "id") ||
        !pnp_span_is_users(place_column(deck, column).span))
        return;

    if (pnp_cards_find(cards, "name") != NULL && fills_only(cards, find_filled_row(cards, column), column))
        pnp_flaw(place_column(deck, column), "near-miss", "put a card's name in quotes if it holds a colon",
                 "this card has only the key '%s', which nothing reads", column->name);
    else if (has_template)
        pnp_note(place_column(deck, column), "unshown-column", NULL, "no card shows '%s'", column->name);
}

/* How many of the rows from @table have a value in @column, from 0 to 1. */
static double find_filled_share(const PnpCards *cards, const PnpColumn *column, const PnpTable *table)
{
    int filled = 0, count = 0;
    for (int row = 0; row < cards->row_count; row++) {
        count += cards->origins[row].table == table;
        filled += cards->origins[row].table == table && column->values[row][0] != '\0';
    }
    return count > 0 ? (double)filled / count : 0;
}

/* Returns: (nullable): a column that @table mostly fills, that nothing reads, and that the first table lacks.
 */
static const char *find_stray_column(const Deck *deck, const PnpTable *table)
{
    const PnpCards *cards = deck->cards;
    for (int i = 0; i < table->column_count; i++) {
        g_autofree char *folded = pnp_name_fold(table->columns[i]);
        if (!g_hash_table_contains(deck->read, folded) && strchr(folded, '@') == NULL &&
            pnp_table_find_column(cards->table, folded) < 0 &&
            find_filled_share(cards, pnp_cards_find(cards, folded), table) > MOSTLY)
            return table->columns[i];
    }
    return NULL;
}

/* A later table may call a column otherwise than the first does. */
static void check_stacked(const Deck *deck, const PnpTable *table)
{
    const PnpCards *cards = deck->cards;
    const char *stray = find_stray_column(deck, table);
    for (const char **name = deck->names; stray != NULL && *name != NULL; name++) {
        const PnpColumn *column = pnp_cards_find(cards, *name);
        if (column == NULL || pnp_table_find_column(table, *name) >= 0 ||
            find_filled_share(cards, column, table) > 0 ||
            find_filled_share(cards, column, cards->table) <= MOSTLY)
            continue;

        g_autofree char *hint = g_strdup_printf("if they are one, list it as {data: FILE, columns: {%s: "
                                                "\"{{%s}}\"}}; if not, give it that column",
                                                column->name, stray);
        pnp_flaw((PnpPlace){.diags = deck->diags, .span = {table->source, table->header_row, 0}}, "near-miss",
                 hint, "this table lacks the column '%s', and nothing reads its '%s'", column->name, stray);
        return;
    }
}

void pnp_deck_report_near_misses(const PnpCards *cards, const PnpDefinition *definition)
{
    Deck deck = {.cards = cards, .root = definition->root, .diags = definition->reader.diags};
    list_read_names(&deck);

    const PnpNode *front = pnp_node_get(deck.root, "front");
    gboolean has_template = front != NULL && !pnp_span_is_users(front->span);
    gboolean is_affordable = (double)cards->columns->len * g_hash_table_size(deck.read) <= MOST_COMPARED;

    for (guint i = 0; is_affordable && i < cards->columns->len; i++)
        if (!check_column(&deck, cards->columns->pdata[i]) && cards->table == NULL)
            report_unread_key(&deck, cards->columns->pdata[i], has_template);
    for (guint i = 1; is_affordable && i < cards->tables->len; i++)
        check_stacked(&deck, cards->tables->pdata[i]);

    g_free((gpointer)deck.names);
    g_hash_table_unref(deck.read);
}
