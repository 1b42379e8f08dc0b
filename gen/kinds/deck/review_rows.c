/* Finds the rows that head a section of a table, and would print as cards. A card may have a name and nothing
 * else, so one sign alone is not enough. */
#include "kinds/deck/review.h"

#include "base/number.h"
#include "base/words.h"
#include "data/table/values.h"
#include "kinds/deck/pieces.h"

#include <string.h>

#define LONGEST_QUOTED 30
#define ROWS_NAMED 4

typedef struct {
    const PnpTable *table;
    int *lone;    /* for each row, the column of its only cell; -1 where it has more, or a figure or a file */
    int required; /* how many columns are filled in every row that has more than one cell */
    gboolean *is_required;
    int lone_count;
    int leading; /* lone rows with a full one below */
} Survey;

static int find_lone_cell(const PnpTable *table, const PnpRow *row)
{
    int lone = -1;
    for (int column = 0; column < table->column_count; column++) {
        if (pnp_cell_is_blank(row->cells[column]))
            continue;
        if (lone >= 0)
            return -1;
        lone = column;
    }

    PnpHolding holding = lone >= 0 ? pnp_cell_holds(row->cells[lone]) : PNP_HOLDS_NOTHING;
    return holding == PNP_HOLDS_WORDS || holding == PNP_HOLDS_SENTENCE ? lone : -1;
}

static gboolean is_full(const Survey *survey, int row)
{
    return row < survey->table->row_count && survey->lone[row] < 0;
}

static gboolean full_rows_fill(const Survey *survey, int column)
{
    for (int row = 0; row < survey->table->row_count; row++)
        if (is_full(survey, row) && pnp_cell_is_blank(survey->table->rows[row].cells[column]))
            return FALSE;
    return TRUE;
}

/* "# Attacks", "--- Attacks ---", "Attacks:" */
static gboolean is_dressed_as_heading(const char *text)
{
    static const char *const openers[] = {"# ", "##", "//", "--", "==", "——", "***"};
    for (gsize i = 0; i < G_N_ELEMENTS(openers); i++)
        if (g_str_has_prefix(text, openers[i]))
            return TRUE;
    return g_str_has_suffix(text, ":");
}

static gboolean follows_gap(const PnpTable *table, int row)
{
    return row > 0 && table->rows[row].span.line > table->rows[row - 1].span.line + 1;
}

static gboolean is_heading(const Survey *survey, int row)
{
    const PnpTable *table = survey->table;
    int column = survey->lone[row];
    if (column < 0)
        return FALSE;
    if (table->rows[row].is_banner || is_dressed_as_heading(table->rows[row].cells[column]))
        return TRUE;

    /* A remark below the table follows a gap too. */
    int lacking = survey->required - (survey->is_required[column] ? 1 : 0);
    if (!is_full(survey, row + 1))
        return row == table->row_count - 1 && follows_gap(table, row) && lacking >= 2;

    gboolean opens = !is_full(survey, 0) || follows_gap(table, row);
    gboolean recurs = survey->leading >= 2 && survey->leading == survey->lone_count;
    return (lacking >= 2 && (opens || recurs)) || (lacking == 1 && opens && recurs);
}

static gboolean is_left_out(const PnpReviewed *reviewed, const PnpColumn *counts, int table_row)
{
    int row = reviewed->card_rows[table_row], count = 1;
    return row < 0 ||
           (counts != NULL && pnp_integer_read(pnp_column_get_amount(reviewed->cards, counts, row), &count) &&
            count == 0);
}

static void report(const Survey *survey, const PnpReviewed *reviewed, const PnpColumn *counts)
{
    const PnpTable *table = survey->table;
    g_autoptr(GString) list = g_string_new(NULL);
    PnpPlace place = {.diags = reviewed->definition->reader.diags};
    int found = 0;

    for (int row = 0; row < table->row_count; row++) {
        if (!is_heading(survey, row) || is_left_out(reviewed, counts, row) || found++ >= ROWS_NAMED)
            continue;

        g_autofree char *text = pnp_shorten(table->rows[row].cells[survey->lone[row]], LONGEST_QUOTED);
        g_string_append_printf(list, "%s'%s' (row %d)", found > 1 ? ", " : "", text,
                               table->rows[row].span.line);
        if (found == 1)
            place.span = table->rows[row].span;
    }
    if (found > ROWS_NAMED)
        g_string_append_printf(list, " and %d more", found - ROWS_NAMED);

    g_autofree char *hint =
        g_strdup_printf("to leave a row out, delete it, or give it 0 in %s column '%s'",
                        counts != NULL ? "the" : "a", counts != NULL ? counts->name : "count");
    if (found > 0)
        pnp_flaw(place, "heading-row", hint, "%s %s", list->str,
                 found > 1 ? "look like headings, but print as cards"
                           : "looks like a heading, but prints as a card");
}

void pnp_review_rows(const PnpReviewed *reviewed, const PnpColumn *counts)
{
    const PnpTable *table = reviewed->table;
    if (table->row_count > 0 && !is_left_out(reviewed, counts, table->row_count - 1))
        pnp_table_report_sum(table, reviewed->definition->reader.diags);

    g_auto(PnpArena) arena = {0};
    Survey survey = {.table = table,
                     .lone = pnp_arena_new(&arena, int, table->row_count),
                     .is_required = pnp_arena_new(&arena, gboolean, table->column_count)};

    for (int row = 0; row < table->row_count; row++) {
        survey.lone[row] = find_lone_cell(table, &table->rows[row]);
        survey.lone_count += is_full(&survey, row) ? 0 : 1;
    }
    if (survey.lone_count == 0 || survey.lone_count == table->row_count)
        return;

    for (int row = 0; row < table->row_count; row++)
        if (!is_full(&survey, row) && is_full(&survey, row + 1))
            survey.leading++;
    for (int column = 0; column < table->column_count; column++) {
        survey.is_required[column] = full_rows_fill(&survey, column);
        survey.required += survey.is_required[column] ? 1 : 0;
    }
    report(&survey, reviewed, counts);
}
