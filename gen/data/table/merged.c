/* Merged ranges in the body and in the header, and texts that their format changes. */
#include "data/table/merged.h"

#include "base/limits.h"
#include "data/table/roles.h"
#include "data/table/values.h"

#include <string.h>

/* A range as indices of the rows and columns that have text; each end is one past the last. */
typedef struct {
    int row, row_end, column, column_end;
    gboolean has_top; /* its first row is among them */
} Block;

static PnpCellRow *row_at(PnpCells *cells, int index)
{
    return &g_array_index(cells->rows, PnpCellRow, index);
}

static const PnpCellRange *range_at(const PnpCells *cells, guint index)
{
    return &g_array_index(cells->merged, PnpCellRange, index);
}

static Block find_block(const PnpCells *cells, const PnpCellRange *range)
{
    Block block = {.row = pnp_cells_find_row(cells, range->first_row),
                   .row_end = pnp_cells_find_row(cells, MIN(range->last_row, G_MAXINT) + 1),
                   .column = (int)range->first_column,
                   .column_end = (int)MIN(range->last_column + 1, cells->widest)};
    if (block.column >= block.column_end)
        block.row_end = block.row;

    block.has_top =
        block.row < block.row_end && pnp_cells_get_row(cells, block.row)->number == range->first_row;
    return block;
}

static void widen_stored(PnpCells *cells, PnpCellRow *row)
{
    const char **own = pnp_arena_new(&cells->arena, const char *, cells->widest);
    for (int column = 0; column < cells->widest; column++)
        own[column] = pnp_cell_stored_at(row, column);
    row->stored = own;
    row->stored_count = cells->widest;
}

static void set_cell(PnpCells *cells, int index, int column, const char *text, const char *stored)
{
    PnpCellRow *row = row_at(cells, index);
    row->cells[column] = text;
    if (stored != NULL && row->stored == NULL)
        widen_stored(cells, row);
    if (row->stored != NULL)
        row->stored[column] = stored;
}

/* Repeated rows share their cells, and short ones have no room. */
static void widen_rows(PnpCells *cells)
{
    for (int i = 0; i < (int)cells->rows->len; i++) {
        PnpCellRow *row = row_at(cells, i);
        const char **own = pnp_arena_new(&cells->arena, const char *, cells->widest);
        for (int column = 0; column < cells->widest; column++)
            own[column] = pnp_cell_at(row, column);
        row->cells = own;
        if (row->stored != NULL)
            widen_stored(cells, row);
    }
}

/* After cells of wide rows have changed, from the index @first on. */
static void trim_rows(PnpCells *cells, int first)
{
    int kept = first;
    for (int i = first; i < (int)cells->rows->len; i++) {
        PnpCellRow row = *row_at(cells, i);
        row.count = cells->widest;
        while (row.count > 0 && pnp_cell_is_blank(row.cells[row.count - 1]))
            row.count--;
        if (row.count > 0)
            *row_at(cells, kept++) = row;
    }
    g_array_set_size(cells->rows, kept);
}

static void uncover(PnpCells *cells, Block block)
{
    for (int row = block.row; row < block.row_end; row++) {
        int first = block.has_top && row == block.row ? block.column + 1 : block.column;
        for (int column = first; column < block.column_end; column++)
            set_cell(cells, row, column, "", NULL);
    }
}

void pnp_merged_uncover(PnpCells *cells)
{
    if (cells->merged->len == 0)
        return;

    widen_rows(cells);
    gint64 covered = 0;
    for (guint i = 0; i < cells->merged->len && !cells->failed; i++) {
        Block block = find_block(cells, range_at(cells, i));
        covered += (gint64)MAX(block.row_end - block.row, 0) * (block.column_end - block.column);
        if (covered <= PNP_MAX_TABLE_CELLS)
            uncover(cells, block);
        else
            pnp_cells_fail(cells, 0, "limit", "unmerge the cells",
                           "the merged ranges cover more than the limit of %d cells", PNP_MAX_TABLE_CELLS);
    }
    trim_rows(cells, 0);
}

int pnp_merged_find_lowest_header(const PnpCells *cells, int header)
{
    int lowest = header;
    gboolean has_label = FALSE;

    for (guint i = 0; i < cells->merged->len; i++) {
        Block block = find_block(cells, range_at(cells, i));
        if (!block.has_top || block.row != header)
            continue;

        lowest = MAX(lowest, block.row_end - 1);
        if (block.row_end == header + 1 && block.column_end > block.column + 1)
            has_label = TRUE;
    }
    return has_label ? lowest : header;
}

const char **pnp_merged_find_names(PnpCells *cells, int header)
{
    int top = header;
    for (guint i = 0; i < cells->merged->len; i++) {
        Block block = find_block(cells, range_at(cells, i));
        if (block.has_top && block.row_end > header)
            top = MIN(top, block.row);
    }

    const char **names = pnp_arena_new(&cells->arena, const char *, cells->widest);
    for (int column = 0; column < cells->widest; column++) {
        names[column] = "";
        for (int row = top; row < header; row++)
            if (!pnp_cell_is_blank(pnp_cell_at(row_at(cells, row), column)))
                names[column] = row_at(cells, row)->cells[column];
    }
    return names;
}

static gboolean has_mark(const PnpCells *cells, PnpCellMarkKind kind)
{
    for (guint i = 0; i < cells->marks->len; i++)
        if (g_array_index(cells->marks, PnpCellMark, i).kind == kind)
            return TRUE;
    return FALSE;
}

static void show_formatted_texts(PnpCells *cells, int first)
{
    for (guint i = 0; i < cells->marks->len; i++) {
        const PnpCellMark *mark = &g_array_index(cells->marks, PnpCellMark, i);
        int index = mark->kind == PNP_MARK_SHOWN_AS ? pnp_cells_find_row(cells, mark->row) : -1;
        if (index < first || index == (int)cells->rows->len)
            continue;

        PnpCellRow *row = row_at(cells, index);
        if (row->number == mark->row && !pnp_cell_is_blank(pnp_cell_at(row, mark->column)))
            row->cells[mark->column] = mark->detail;
    }
}

static PnpHolding *survey_columns(PnpCells *cells, int first)
{
    PnpHolding *holdings = pnp_arena_new(&cells->arena, PnpHolding, cells->widest);
    for (int i = first; i < (int)cells->rows->len; i++)
        for (int column = 0; column < cells->widest; column++)
            holdings[column] = pnp_column_holds(holdings[column], row_at(cells, i)->cells[column]);
    return holdings;
}

/* Text that runs on over the next column only wants the room. A number needs none, so one that lies across
 * columns of numbers is meant for each. */
static gboolean reaches_column(PnpHolding value, const char *name, PnpHolding column)
{
    if (value != PNP_HOLDS_FIGURE || name == NULL)
        return FALSE;
    return column == PNP_HOLDS_FIGURE || (column == PNP_HOLDS_NOTHING && !pnp_role_is_named(name));
}

static gboolean stands_alone(const PnpCells *cells, const PnpCellRow *row, int column)
{
    for (int i = 0; i < cells->widest; i++)
        if (i != column && !pnp_cell_is_blank(row->cells[i]))
            return FALSE;
    return TRUE;
}

static void fill(PnpCells *cells, Block block, const char *const *names, const PnpHolding *holdings)
{
    PnpCellRow *top = row_at(cells, block.row);
    const char *value = top->cells[block.column], *stored = pnp_cell_stored_at(top, block.column);
    PnpHolding holding = pnp_cell_holds(value);
    if (holding == PNP_HOLDS_NOTHING && stored == NULL)
        return;
    if (block.column_end > block.column + 1 && block.row_end == block.row + 1 &&
        stands_alone(cells, top, block.column)) {
        top->is_banner = TRUE;
        return;
    }

    guint64 length = strlen(value);
    for (int column = block.column; column < block.column_end; column++) {
        if (column > block.column && !reaches_column(holding, names[column], holdings[column]))
            continue;

        pnp_cells_count_text(cells, top->number, length * (block.row_end - block.row));
        for (int row = block.row; row < block.row_end; row++)
            set_cell(cells, row, column, value, stored);
    }
}

void pnp_merged_fill(PnpCells *cells, int first, const char *const *names)
{
    if (cells->merged->len == 0 && !has_mark(cells, PNP_MARK_SHOWN_AS))
        return;

    if (cells->merged->len == 0)
        widen_rows(cells);
    show_formatted_texts(cells, first);

    const PnpHolding *holdings = survey_columns(cells, first);
    for (guint i = 0; i < cells->merged->len && !cells->failed; i++) {
        Block block = find_block(cells, range_at(cells, i));
        if (block.has_top && block.row >= first)
            fill(cells, block, names, holdings);
    }
    trim_rows(cells, first);
}
