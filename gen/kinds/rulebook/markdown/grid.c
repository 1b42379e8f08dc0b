/* Makes a table of HTML as regular as one of Markdown. A cell that spans others prints in the first of them.
 */
#include "kinds/rulebook/markdown/reading.h"

#include "base/limits.h"

/* Past the limit the document is refused, so no more are made. */
static void add_blank_cell(PnpReading *reading, PnpBlock *row)
{
    if (reading->block_count <= PNP_MAX_NODES)
        g_ptr_array_add(row->children, pnp_block_new(reading, PNP_BLOCK_CELL));
}

/* @covered has, for each column, the first row that no cell from above reaches. */
static void spread_row(PnpReading *reading, PnpBlock *row, guint index, GArray *covered)
{
    gsize count = 0;
    g_autofree PnpBlock **cells = (PnpBlock **)g_ptr_array_steal(row->children, &count);
    guint column = 0;

    for (gsize i = 0; i < count; i++) {
        for (; column < covered->len && g_array_index(covered, guint, column) > index; column++)
            add_blank_cell(reading, row);
        g_ptr_array_add(row->children, cells[i]);

        guint end = column + 1 + (reading->block_count <= PNP_MAX_NODES ? cells[i]->more_columns : 0);
        g_array_set_size(covered, MAX(covered->len, end));
        for (guint first = column; column < end; column++) {
            g_array_index(covered, guint, column) = index + 1 + cells[i]->more_rows;
            if (column > first)
                add_blank_cell(reading, row);
        }
    }
}

static gboolean is_header(const PnpBlock *row)
{
    for (guint i = 0; i < row->children->len; i++)
        if (!pnp_block_child(row, i)->is_header && pnp_block_child(row, i)->rich.text->len > 0)
            return FALSE;
    return TRUE;
}

void pnp_table_make_grid(PnpReading *reading, PnpBlock *table)
{
    g_autoptr(GArray) covered = g_array_new(FALSE, TRUE, sizeof(guint));
    for (guint i = 0; i < table->children->len && reading->block_count <= PNP_MAX_NODES; i++)
        spread_row(reading, table->children->pdata[i], i, covered);

    if (covered->len == 0) {
        g_ptr_array_set_size(table->children, 0);
        return;
    }

    /* A blank header is not printed, but its cells count the columns. */
    if (!is_header(pnp_block_child(table, 0)))
        g_ptr_array_insert(table->children, 0, pnp_block_new(reading, PNP_BLOCK_ROW));
    PnpBlock *header = table->children->pdata[0];
    for (guint i = header->children->len; i < covered->len; i++)
        add_blank_cell(reading, header);
}
