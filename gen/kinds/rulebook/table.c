/* Sets a table as strips, one for each line of a row, with columns as wide as their content asks. */
#include "kinds/rulebook/passage.h"

#include <math.h>

#define TEXT_SCALE 0.88
#define SMALLEST_SCALE 0.68 /* of a table that is too wide */
#define MAX_UNBROKEN_LINES 8
#define NEARLY_FULL 0.6 /* of the frame's width */

/* The rules under rows, in points. */
#define EDGE_RULE 0.7
#define INNER_RULE 0.35
#define INNER_RULE_TINT 0.35

/* In the table's font sizes. */
#define SIDE_PADDING 0.6
#define ROW_PADDING 0.3

/* In the body's. */
#define SPACE_BEFORE 0.8
#define SPACE_AFTER 1.1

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
    style.weight = row == 0 ? PNP_BOOK_BOLD : PNP_BOOK_REGULAR;
    if (row == 0)
        style.color = table->galley->look.accent;
    return style;
}

/* In font sizes, with the padding. */
static double measure_text(const PnpText *text, const PnpTextStyle *style)
{
    return pnp_text_get_metrics(text)->extent.width / style->size + 2 * SIDE_PADDING;
}

static void measure_cell(const Table *table, guint row, const PnpBlock *cell, Column *column)
{
    PnpTextStyle style = get_cell_style(table, row, cell);
    g_autoptr(PnpPassage) passage = pnp_passage_new(table->galley, cell);
    g_autoptr(PnpText) text = pnp_text_new_rich(table->galley->definition->fonts, &passage->rich, &style,
                                                (PnpSize){INFINITY, INFINITY}, (PnpPlace){0});
    column->most = MAX(column->most, measure_text(text, &style));

    pnp_text_reflow(text, (PnpSize){0, INFINITY});
    column->least = MAX(column->least, measure_text(text, &style));
}

static void measure_columns(Table *table)
{
    for (guint row = 0; row < table->block->children->len; row++) {
        const PnpBlock *cells = pnp_block_child(table->block, row);
        for (guint i = 0; i < MIN(cells->children->len, table->count); i++)
            measure_cell(table, row, pnp_block_child(cells, i), &table->columns[i]);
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

/* The widest limit at which the columns keep to @room. */
static double find_limit(Table *table, double room, gboolean whole_words)
{
    double low = 0, high = room;
    while (high - low > PNP_EPSILON) {
        double limit = (low + high) / 2;
        if (apply_limit(table, limit, whole_words) <= room)
            low = limit;
        else
            high = limit;
    }
    return low;
}

/* Short columns get all they ask for, and the long ones share the rest. */
static void size_columns(Table *table)
{
    double available = table->galley->frame.width, least = apply_limit(table, 0, TRUE);
    table->style.size =
        CLAMP(available / least, table->galley->look.size * SMALLEST_SCALE, table->style.size);

    double room = available / table->style.size;
    gboolean whole_words = least <= room + PNP_EPSILON;
    double limit = find_limit(table, room, whole_words);
    double total = apply_limit(table, limit, whole_words);

    /* A table that nearly fills the column looks better filling it. */
    double added = total > NEARLY_FULL * room ? room - total : MIN(room - total, table->count);
    double spare = MAX(added, 0) / table->count;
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
        if (line < pnp_passage_get_metrics(texts->pdata[i])->line_count)
            pnp_passage_draw_line(texts->pdata[i], line, list, (PnpPoint){x + padding, baseline},
                                  width - 2 * padding);
        x += width;
    }
}

/* Returns: (element-type PnpPassage) */
static GPtrArray *set_cells(const Table *table, guint row)
{
    const PnpBlock *cells = pnp_block_child(table->block, row);
    GPtrArray *texts = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_passage_free);
    for (guint i = 0; i < MIN(cells->children->len, table->count); i++) {
        const PnpBlock *cell = pnp_block_child(cells, i);
        PnpTextStyle style = get_cell_style(table, row, cell);
        double width = table->columns[i].width - 2 * get_padding(table, i);
        pnp_galley_note_target(table->galley, cell);
        g_ptr_array_add(texts, pnp_galley_set_text(table->galley, cell, &style, width));
    }
    return texts;
}

static void draw_rule(const Table *table, guint row, PnpStrip *strip)
{
    gboolean edge = row == 0 || row + 1 == table->block->children->len;
    double rule = edge ? EDGE_RULE : INNER_RULE;
    PnpColor color = pnp_book_tint(&table->galley->look, edge ? 1 : INNER_RULE_TINT);
    pnp_list_fill_rect(strip->list,
                       (PnpRect){table->galley->frame.x, strip->height - rule, table->width, rule}, color);
}

static void add_row(const Table *table, guint row)
{
    g_autoptr(GPtrArray) texts = set_cells(table, row);
    int lines = 1;
    for (guint i = 0; i < texts->len; i++)
        lines = MAX(lines, pnp_passage_get_metrics(texts->pdata[i])->line_count);

    double padding = ROW_PADDING * table->style.size;
    for (int i = 0; i < lines; i++) {
        gboolean is_last = i == lines - 1;
        double above = i == 0 ? padding : 0;
        double below = is_last ? padding : 0;
        double height = above + table->style.line_height * table->style.size + below;
        double baseline = above + pnp_book_baseline(&table->style);

        PnpStrip *strip = pnp_galley_add_strip(table->galley, height, baseline);
        strip->keep = !is_last && (lines <= MAX_UNBROKEN_LINES || i == 0 || i == lines - 2);
        draw_cells(table, texts, i, strip->list, baseline);
        if (is_last)
            draw_rule(table, row, strip);
    }
}

static gboolean is_blank(const PnpBlock *row)
{
    for (guint i = 0; i < row->children->len; i++)
        if (pnp_block_child(row, i)->rich.text->len > 0 || pnp_block_child(row, i)->links != NULL)
            return FALSE;
    return TRUE;
}

static void add_rows(const Table *table)
{
    PnpGalley *galley = table->galley;
    guint rows = table->block->children->len;
    guint first_row = is_blank(pnp_block_child(table->block, 0)) ? 1 : 0;
    int header = (int)galley->strips->len, header_count = 0;

    for (guint row = first_row; row < rows; row++) {
        int first = (int)galley->strips->len;
        add_row(table, row);
        int end = (int)galley->strips->len;

        for (int i = first; i < end; i++) {
            pnp_galley_strip(galley, i)->header = header;
            pnp_galley_strip(galley, i)->header_count = header_count;
        }
        if (row == 0)
            header_count = end - first;

        /* At least two rows stay on each side of a break. */
        pnp_galley_strip(galley, end - 1)->keep = row + 1 < rows && (row < 2 || row + 2 == rows);
    }
}

void pnp_galley_add_table(PnpGalley *galley, const PnpBlock *table)
{
    guint count = pnp_block_child(table, 0)->children->len;
    Column *columns = g_new0(Column, count);
    Table setting = {galley, table, pnp_galley_small_style(galley, TEXT_SCALE), columns, count, 0};
    measure_columns(&setting);
    size_columns(&setting);

    if (!pnp_galley_keeps_next(galley))
        pnp_galley_add_space(galley, SPACE_BEFORE);
    add_rows(&setting);
    pnp_galley_add_space(galley, SPACE_AFTER);

    g_free(columns);
}
