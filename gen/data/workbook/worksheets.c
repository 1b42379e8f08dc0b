/* Chooses among a workbook's worksheets, and reports the formulas that gave no value. */
#include "data/workbook/worksheets.h"

#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"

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
    if (looks & PNP_LOOK_RAISED)
        pnp_cells_mark(cells, PNP_MARK_RAISED, row, column, NULL);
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

static gboolean is_front_matter(const PnpWorksheet *sheet)
{
    static const char *const names[] = {"export summary", "readme", "read me", "cover", "contents", NULL};
    g_autofree char *name = pnp_name_fold(sheet->name);
    return sheet->is_summary || g_strv_contains(names, name);
}

/* A worksheet that stands alone holds the cards, whatever it says. */
static gboolean starts_with_front_matter(const GArray *sheets)
{
    for (guint i = 1; i < sheets->len; i++)
        if (sheet_at(sheets, i)->has_data && !sheet_at(sheets, i)->hidden)
            return is_front_matter(sheet_at(sheets, 0));
    return FALSE;
}

static int find_first_with_data(PnpCells *cells, const GArray *sheets)
{
    g_autoptr(GString) others = g_string_new(NULL);
    const char *hidden = NULL;
    int first = -1;

    gboolean skips_first = starts_with_front_matter(sheets);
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

int pnp_worksheets_choose(PnpCells *cells, const GArray *sheets, const char *wanted)
{
    return wanted != NULL && sheets->len > 0 ? find_wanted(cells, sheets, wanted)
                                             : find_first_with_data(cells, sheets);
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

void pnp_formula_faults_report(const PnpFormulaFaults *faults, PnpCells *cells)
{
    cells->has_formula_errors = faults->failed.count > 0;
    report(&faults->without_value, cells, "formula-without-value",
           "open the workbook in a spreadsheet program and save it, which stores the values",
           "has no stored value, and is read as blank");
    report(&faults->failed, cells, "formula-error", "mend the formula", "gives ");
}
