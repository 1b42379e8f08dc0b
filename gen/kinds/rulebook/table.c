/* Sets a table as strips, one for each line of a row, with columns as wide as their content asks. */
#include "kinds/rulebook/galley.h"

#include <math.h>

#define TEXT_SCALE 0.88
#define SMALLEST_SCALE 0.68 /* of a table that is too wide */
#define MAX_UNBROKEN_LINES 8

/* In the table's font sizes. */
#define SIDE_PADDING 0.6
#define ROW_PADDING 0.3

typedef struct {
    double least, most; /* its longest word and its longest cell */
    double width;
} Column;

typedef struct {
    PnpGalley *galley;
    const PnpBlock *block;
    PnpTextStyle style;
    Column *columns;
    guint count;
    double width;
} Table;

static PnpTextStyle get_cell_style(const Table *table, guint row, const PnpBlock *cell)
{
    PnpTextStyle style = table->style;
    style.align = cell->align;
    style.weight = row == 0 ? 700 : 400;
    style.color = row == 0 ? table->galley->look.accent : style.color;
    return style;
}

/* In font sizes, with the padding. */
static void measure_columns(Table *table)
{
    for (guint row = 0; row < table->block->children->len; row++) {
        const PnpBlock *cells = pnp_block_child(table->block, row);
        for (guint i = 0; i < MIN(cells->children->len, table->count); i++) {
            const PnpBlock *cell = pnp_block_child(cells, i);
            PnpTextStyle style = get_cell_style(table, row, cell);
            g_autoptr(PnpText) text = pnp_text_new_rich(table->galley->definition->fonts, &cell->rich, &style,
                                                        (PnpSize){INFINITY, INFINITY}, (PnpPlace){0});
            const PnpSize *extent = &pnp_text_get_metrics(text)->extent;
            Column *column = &table->columns[i];
            column->most = MAX(column->most, extent->width / style.size + 2 * SIDE_PADDING);
            pnp_text_reflow(text, (PnpSize){0, INFINITY});
            column->least = MAX(column->least, extent->width / style.size + 2 * SIDE_PADDING);
        }
    }
}

/* What the columns need when none may be wider than @limit, unless @whole_words asks for more. */
static double apply_limit(Table *table, double limit, gboolean whole_words)
{
    double total = 0;
    for (guint i = 0; i < table->count; i++) {
        Column *column = &table->columns[i];
        column->width = whole_words ? CLAMP(limit, column->least, column->most) : MIN(limit, column->least);
        total += column->width;
    }
    return total;
}

/* Short columns get all they ask for, and the long ones share the rest. */
static void size_columns(Table *table)
{
    double available = table->galley->frame.width, least = apply_limit(table, 0, TRUE);
    table->style.size =
        CLAMP(available / least, table->galley->look.size * SMALLEST_SCALE, table->style.size);
    double room = available / table->style.size, low = 0, high = room;
    gboolean whole_words = least <= room + PNP_EPSILON;
    while (high - low > PNP_EPSILON) {
        double limit = (low + high) / 2;
        *(apply_limit(table, limit, whole_words) <= room ? &low : &high) = limit;
    }
    double total = apply_limit(table, low, whole_words);
    /* A table that nearly fills the column looks better filling it. */
    double spare = MAX(total > 0.6 * room ? room - total : MIN(room - total, table->count), 0) / table->count;
    for (guint i = 0; i < table->count; i++) {
        table->columns[i].width = (table->columns[i].width + spare) * table->style.size;
        table->width += table->columns[i].width;
    }
}

static double get_padding(const Table *table, guint column)
{
    return MIN(SIDE_PADDING * table->style.size, table->columns[column].width / 4);
}

static void draw_cells(const Table *table, const GPtrArray *texts, int line, PnpList *list, double baseline)
{
    double x = table->galley->frame.x;
    for (guint i = 0; i < texts->len; i++) {
        double padding = get_padding(table, i), width = table->columns[i].width;
        if (line < pnp_text_get_metrics(texts->pdata[i])->line_count)
            pnp_text_draw_line(texts->pdata[i], line, list, (PnpPoint){x + padding, baseline},
                               width - 2 * padding);
        x += width;
    }
}

static void add_row(const Table *table, guint row)
{
    PnpGalley *galley = table->galley;
    const PnpBlock *cells = pnp_block_child(table->block, row);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_text_free);
    int lines = 1;
    for (guint i = 0; i < MIN(cells->children->len, table->count); i++) {
        const PnpBlock *cell = pnp_block_child(cells, i);
        PnpTextStyle style = get_cell_style(table, row, cell);
        PnpText *text =
            pnp_galley_set_text(galley, cell, &style, table->columns[i].width - 2 * get_padding(table, i));
        lines = MAX(lines, pnp_text_get_metrics(text)->line_count);
        g_ptr_array_add(texts, text);
    }

    double padding = ROW_PADDING * table->style.size;
    gboolean edge = row == 0 || row + 1 == table->block->children->len;
    for (int i = 0; i < lines; i++) {
        double above = i == 0 ? padding : 0, below = i == lines - 1 ? padding : 0;
        double baseline = above + pnp_book_baseline(&table->style), rule = edge ? 0.7 : 0.35;
        PnpStrip *strip = pnp_galley_add_strip(
            galley, above + table->style.line_height * table->style.size + below, baseline);
        strip->keep = i < lines - 1 && (lines <= MAX_UNBROKEN_LINES || i == 0 || i == lines - 2);
        draw_cells(table, texts, i, strip->list, baseline);
        if (i == lines - 1)
            pnp_list_fill_rect(strip->list,
                               (PnpRect){galley->frame.x, strip->height - rule, table->width, rule},
                               pnp_book_tint(&galley->look, edge ? 1 : 0.35));
    }
}

static gboolean is_blank(const PnpBlock *row)
{
    for (guint i = 0; i < row->children->len; i++)
        if (pnp_block_child(row, i)->rich.text->len > 0)
            return FALSE;
    return TRUE;
}

void pnp_galley_add_table(PnpGalley *galley, const PnpBlock *table)
{
    guint count = pnp_block_child(table, 0)->children->len, rows = table->children->len;
    Column *columns = g_new0(Column, count);
    Table setting = {galley, table, pnp_galley_small_style(galley, TEXT_SCALE), columns, count, 0};
    measure_columns(&setting);
    size_columns(&setting);

    int header = (int)galley->strips->len, header_count = 0;
    if (header == 0 || !pnp_galley_strip(galley, header - 1)->keep)
        pnp_galley_add_space(galley, 0.8);
    for (guint row = is_blank(pnp_block_child(table, 0)) ? 1 : 0; row < rows; row++) {
        int first = (int)galley->strips->len;
        add_row(&setting, row);
        int end = (int)galley->strips->len;
        for (int i = first; i < end; i++) {
            pnp_galley_strip(galley, i)->header = header;
            pnp_galley_strip(galley, i)->header_count = header_count;
        }
        header_count = row == 0 ? end - first : header_count;
        /* At least two rows stay on each side of a break. */
        pnp_galley_strip(galley, end - 1)->keep = row + 1 < rows && (row < 2 || row + 2 == rows);
    }
    pnp_galley_add_space(galley, 1.1);
    g_free(columns);
}
