/* Keeps a workbook's marks by column, since one matters only where a card shows that column. */
#include "data/table/remarks.h"

#include "base/words.h"

#define LONGEST_DETAIL 60
#define PICTURE_HINT "save each picture as a file beside the workbook, and type its name into the cell"

struct PnpRemark {
    PnpCellMark first;
    int column; /* of the table; -1 for whole rows, and for a column that it does not have */
    int count;
};

static int find_column(const PnpTable *table, const int *origins, int origin)
{
    for (int i = 0; i < table->column_count; i++)
        if (origins[i] == origin)
            return i;
    return -1;
}

void pnp_table_gather_remarks(PnpTable *table, PnpCells *cells, const int *origins)
{
    if (cells->marks->len == 0)
        return;

    /* For each kind: whole rows, then each column, then all that lie beyond. */
    int slots = cells->widest + 2;
    table->remark_count = PNP_MARK_KINDS * slots;
    table->remarks = pnp_arena_new(&cells->arena, PnpRemark, table->remark_count);

    for (guint i = 0; i < cells->marks->len; i++) {
        const PnpCellMark *mark = &g_array_index(cells->marks, PnpCellMark, i);
        if (mark->row > 0 && mark->row <= table->header_row)
            continue;

        PnpRemark *remark = &table->remarks[(int)mark->kind * slots + MIN(mark->column, cells->widest) + 1];
        if (remark->count++ == 0) {
            remark->first = *mark;
            remark->column = find_column(table, origins, mark->column);
        }
    }
}

static void report_uncalculated(const PnpRemark *remark, PnpPlace place, const char *cell)
{
    /* One formula may well give 0. */
    static const char hint[] = "open the workbook in a spreadsheet program, recalculate it and save it";
    if (remark->count > 1)
        pnp_warning(place, "formula-without-value", hint,
                    "the formula in %s was never calculated, and is read as 0", cell);
    else
        pnp_flaw(place, "formula-without-value", hint,
                 "the formula in %s may never have been calculated, and is read as 0", cell);
}

static void report(const PnpRemark *remark, PnpPlace place)
{
    const PnpCellMark *mark = &remark->first;
    g_autofree char *more =
        remark->count > 1 ? g_strdup_printf(" (and %d more)", remark->count - 1) : g_strdup("");
    g_autofree char *cell = g_strdup_printf("%s%d%s", pnp_column_letters(mark->column).text, mark->row, more);
    g_autofree char *code = pnp_shorten(mark->detail != NULL ? mark->detail : "", LONGEST_DETAIL);

    switch (mark->kind) {
    case PNP_MARK_HIDDEN_ROW:
        pnp_note(place, "hidden-cells", "to leave a card out, delete its row or give it a count of 0",
                 "row %d%s is hidden or filtered out, but is read like the others", mark->row, more);
        break;
    case PNP_MARK_HIDDEN_COLUMN:
        pnp_note(place, "hidden-cells", NULL, "column %s is hidden, but is read like the others",
                 pnp_column_letters(mark->column).text);
        break;
    case PNP_MARK_STRUCK:
        pnp_flaw(place, "cell-style", "delete what no longer holds, or print it with 'markup: rich'",
                 "the text in %s is struck through, but is read as plain text", cell);
        break;
    case PNP_MARK_RAISED:
        pnp_flaw(place, "cell-style", "print it with 'markup: rich', or type characters such as ² and ₂",
                 "the text in %s has raised or lowered letters, which are read as plain ones", cell);
        break;
    case PNP_MARK_PICTURE_WITHIN:
        pnp_warning(place, "picture-in-cell", PICTURE_HINT,
                    "%s holds a picture or a linked record instead of text, and is read as blank", cell);
        break;
    case PNP_MARK_PICTURE_OVER:
        pnp_flaw(place, "picture-over-cells", PICTURE_HINT,
                 "a picture%s lies over the cells, and is not printed", more);
        break;
    case PNP_MARK_UNKNOWN_FORMAT:
        pnp_warning(
            place, "number-format", "choose a simpler format, type the cell as text, or save as .ods or CSV",
            "the format '%s' of %s is not understood, so the plain number or date is read", code, cell);
        break;
    case PNP_MARK_FOREIGN_DATE:
        pnp_flaw(place, "number-format",
                 "choose a format with numbers, type the cell as text, or save as .ods or CSV",
                 "the format '%s' of %s is read with English names of months and days", code, cell);
        break;
    case PNP_MARK_UNCALCULATED:
        report_uncalculated(remark, place, cell);
        break;
    case PNP_MARK_SHOWN_AS:
    case PNP_MARK_KINDS:
        break;
    }
}

static gboolean matters(const PnpRemark *remark, const PnpColumnUse *uses)
{
    PnpColumnUse use = uses != NULL && remark->column >= 0 ? uses[remark->column] : PNP_COLUMN_PLAIN;
    if (remark->first.kind == PNP_MARK_STRUCK || remark->first.kind == PNP_MARK_RAISED)
        return use == PNP_COLUMN_PLAIN;
    return use != PNP_COLUMN_UNUSED;
}

void pnp_table_report_remarks(const PnpTable *table, PnpDiags *diags, const PnpColumnUse *uses)
{
    for (int i = 0; i < table->remark_count; i++) {
        const PnpRemark *remark = &table->remarks[i];
        if (remark->count > 0 && matters(remark, uses))
            report(remark, (PnpPlace){.diags = diags, .span = {table->source, remark->first.row, 0}});
    }
}
