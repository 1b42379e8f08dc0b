/* Chooses among a workbook's worksheets, and reports the formulas that gave no value. */
#include "data/workbook/worksheets.h"

#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"
#include "formula/number_format/format.h"

#include <math.h>
#include <string.h>

#define SHORTEST_SUMMARY 30

gboolean pnp_worksheet_opens_summary(const char *text)
{
    if (strlen(text) < SHORTEST_SUMMARY || strstr(text, "Numbers") == NULL)
        return FALSE;
    return strstr(text, "Excel") != NULL || strstr(text, "exported from Numbers") != NULL;
}

void pnp_cells_mark_looks(PnpCells *cells, int looks, gint64 row, gint64 column)
{
    if (looks & PNP_LOOK_STRUCK)
        pnp_cells_mark(cells, PNP_MARK_STRUCK, row, column, NULL);
    if (looks & (PNP_LOOK_RAISED | PNP_LOOK_LOWERED))
        pnp_cells_mark(cells, PNP_MARK_RAISED, row, column, NULL);
}

const char *pnp_cells_keep_number(PnpCells *cells, double number, const char *shown)
{
    if (!isfinite(number))
        return NULL;

    g_autoptr(GString) plain = g_string_new(NULL);
    pnp_number_format(plain, "General", number, FALSE);
    gboolean is_fraction = strchr(plain->str, '.') != NULL;
    if (g_str_equal(plain->str, shown) || (is_fraction && !pnp_cell_is_blank(shown)))
        return NULL;
    return pnp_arena_strdup(&cells->arena, plain->str);
}

void pnp_worksheets_add(PnpCells *cells, GArray *sheets, PnpWorksheet sheet)
{
    if (sheets->len == PNP_MAX_WORKSHEETS)
        pnp_cells_fail(cells, 0, "limit", "save the worksheet alone",
                       "the workbook has more than the limit of %d worksheets", PNP_MAX_WORKSHEETS);
    g_array_append_val(sheets, sheet);
}

static const PnpWorksheet *sheet_at(const GArray *sheets, guint index)
{
    return &g_array_index(sheets, PnpWorksheet, index);
}

static int find_wanted(PnpCells *cells, const GArray *sheets, const char *wanted)
{
    g_autofree char *key = pnp_name_fold(wanted);
    const char **names = pnp_arena_new(&cells->arena, const char *, sheets->len + 1);
    for (guint i = 0; i < sheets->len; i++) {
        names[i] = sheet_at(sheets, i)->name;
        g_autofree char *name = pnp_name_fold(names[i]);
        if (strcmp(name, key) == 0)
            return (int)i;
    }

    int number = 0;
    if (pnp_integer_parse(wanted, &number) && number >= 1 && number <= (int)sheets->len)
        return number - 1;

    g_autofree char *hint = pnp_suggest_or_list(wanted, names);
    pnp_cells_fail(cells, 0, "unknown-worksheet", hint, "there is no worksheet '%s'", wanted);
    return -1;
}

static gboolean is_named_as_front_matter(const PnpWorksheet *sheet)
{
    static const char *const names[] = {"export summary", "readme", "read me", "cover", "contents", NULL};
    g_autofree char *name = pnp_name_fold(sheet->name);
    return g_strv_contains(names, name);
}

/* The first visible one with data after the very first, or -1. */
static int find_second(const GArray *sheets)
{
    for (guint i = 1; i < sheets->len; i++)
        if (sheet_at(sheets, i)->has_data && !sheet_at(sheets, i)->hidden)
            return (int)i;
    return -1;
}

static int rate_worksheet(PnpCells *cells, int index, PnpWorksheetChoice choice, PnpWorksheetReader read,
                          gpointer data)
{
    PnpFormulaFaults faults = {0};
    int rating = !cells->failed && read(data, index, &faults) ? choice.rate(cells) : 0;
    pnp_cells_restart(cells);
    return rating;
}

/* A worksheet that stands alone holds the cards, whatever it says. And a game may have cards of cover, so a
 * name only raises the question. */
static gboolean starts_with_front_matter(PnpCells *cells, const GArray *sheets, PnpWorksheetChoice choice,
                                         PnpWorksheetReader read, gpointer data)
{
    int second = find_second(sheets);
    if (second < 0)
        return FALSE;

    const PnpWorksheet *first = sheet_at(sheets, 0);
    if (first->is_summary)
        return TRUE;
    if (!first->has_data || first->hidden || !is_named_as_front_matter(first))
        return FALSE;

    int rating = rate_worksheet(cells, 0, choice, read, data);
    return rating < PNP_SURELY_CARDS && rating < rate_worksheet(cells, second, choice, read, data);
}

static int find_first_with_data(PnpCells *cells, const GArray *sheets, gboolean skips_first)
{
    g_autoptr(GString) others = g_string_new(NULL);
    const char *hidden = NULL;
    int first = -1;

    for (guint i = skips_first && sheet_at(sheets, 0)->is_summary ? 1 : 0; i < sheets->len; i++) {
        const PnpWorksheet *sheet = sheet_at(sheets, i);
        if (!sheet->has_data)
            continue;
        if (sheet->hidden)
            hidden = sheet->name;
        else if (first < 0 && (i > 0 || !skips_first))
            first = (int)i;
        else
            g_string_append_printf(others, "%s'%s'", others->len > 0 ? ", " : "", sheet->name);
    }

    if (first < 0 && hidden != NULL)
        pnp_cells_fail(cells, 0, "empty-table", PNP_WORKSHEET_HINT,
                       "no visible worksheet has data, but the hidden '%s' has", hidden);
    else if (first < 0)
        pnp_cells_fail(cells, 0, "empty-table", NULL, "the workbook is empty");
    else if (others->len > 0)
        pnp_note(cells->file, "guessed-worksheet", PNP_WORKSHEET_HINT,
                 "the worksheet '%s' is read; there is also data in %s", sheet_at(sheets, first)->name,
                 others->str);
    return first;
}

/* Returns -1 after an error. */
static int choose(PnpCells *cells, const GArray *sheets, PnpWorksheetChoice choice, PnpWorksheetReader read,
                  gpointer data)
{
    if (choice.wanted != NULL && sheets->len > 0)
        return find_wanted(cells, sheets, choice.wanted);

    gboolean skips_first = starts_with_front_matter(cells, sheets, choice, read, data);
    return cells->failed ? -1 : find_first_with_data(cells, sheets, skips_first);
}

void pnp_faulty_cells_add(PnpFaultyCells *faulty, gint64 row, gint64 column, const char *text)
{
    if (faulty->count++ > 0)
        return;

    faulty->first_row = row;
    faulty->first_column = column;
    g_utf8_strncpy(faulty->first_text, text, (sizeof faulty->first_text - 1) / 4);
}

static void report(const PnpFaultyCells *faulty, const PnpCells *cells, const char *code, const char *hint,
                   const char *what)
{
    if (faulty->count == 0)
        return;

    g_autofree char *more = g_strdup_printf(" (%d such cells in all)", (int)faulty->count);
    pnp_warning(pnp_cells_place(cells, faulty->first_row), code, hint,
                "the formula in %s%" G_GINT64_FORMAT " %s%s%s", pnp_column_letters(faulty->first_column).text,
                faulty->first_row, what, faulty->first_text, faulty->count > 1 ? more : "");
}

static void report_formulas(const PnpFormulaFaults *faults, PnpCells *cells)
{
    cells->has_formula_errors = faults->failed.count > 0;
    report(&faults->without_value, cells, "formula-without-value",
           "open the workbook in a spreadsheet program and save it, which stores the values",
           "has no stored value, and is read as blank");
    report(&faults->failed, cells, "formula-error", "mend the formula", "gives ");
}

gboolean pnp_worksheets_read(PnpCells *cells, const GArray *sheets, PnpWorksheetChoice choice,
                             PnpWorksheetReader read, gpointer data)
{
    PnpFormulaFaults faults = {0};
    int index = choose(cells, sheets, choice, read, data);
    if (index < 0 || !read(data, index, &faults))
        return FALSE;

    report_formulas(&faults, cells);
    return TRUE;
}
