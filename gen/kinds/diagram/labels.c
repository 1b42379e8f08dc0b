/* With `label-size`, a position sets its board's labels anew, upright and over all else: the coordinates
 * left of and below the cells that show, and a cell's own label on a tag where a piece would hide it. */
#include "base/words.h"
#include "kinds/diagram/marks.h"
#include "kinds/diagram/position.h"
#include "part/preflight.h"

#include <math.h>

/* In sizes of the labels. */
#define GAP 0.45
#define LINE 1.0
#define HALO 0.12

#define MOST_COVERED 2000 /* rectangles that a tag is tried against */

void pnp_ground_cover(const PnpGround *ground, PnpRect rect)
{
    if (ground->cover != NULL && ground->cover->rects->len < MOST_COVERED)
        g_array_append_val(ground->cover->rects, rect);
}

static PnpTextStyle label_style(const PnpGround *ground, double size)
{
    return (PnpTextStyle){.size = size,
                          .color = pnp_color_hex(PNP_DIAGRAM_INK),
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE,
                          .language = ground->board->definition->language};
}

/* With a NULL @list it only measures. Returns the width. */
static double set_label(const PnpGround *ground, const char *text, const PnpTextStyle *style, PnpPoint at,
                        PnpList *list)
{
    return pnp_has_text(text) ? pnp_label_draw(ground->definition->fonts, list, text, style, at) : 0;
}

static gboolean is_shown(const PnpGround *ground, int cell)
{
    if (cell < 0)
        return FALSE;

    PnpPoint center = pnp_rect_center(ground->grid->cells[cell].box);
    return pnp_rect_contains(pnp_rect_grow(ground->shown, -10 * PNP_EPSILON),
                             (PnpRect){center.x, center.y, 0, 0});
}

/* Returns: (nullable): the lowest cell of a column that shows, or the leftmost of a row. */
static const PnpCell *find_outermost(const PnpGround *ground, gboolean columns, int line)
{
    const PnpGrid *grid = ground->grid;
    for (int along = 0; along < (columns ? grid->rows : grid->columns); along++) {
        int cell = columns ? pnp_grid_at(grid, line, along) : pnp_grid_at(grid, along, line);
        if (is_shown(ground, cell))
            return &grid->cells[cell];
    }
    return NULL;
}

static const char *find_coordinate(const PnpGround *ground, const PnpLabelScale *scale, int line,
                                   PnpArena *arena)
{
    PnpReader reader = ground->board->definition->reader;
    reader.arena = arena;
    return pnp_board_labels_text(&ground->board->labels, scale, &reader, line);
}

PnpEdges pnp_ground_measure_coordinates(const PnpGround *ground, double size)
{
    PnpEdges room = {0};
    if (ground->grid == NULL || size <= 0)
        return room;

    const PnpBoardLabels *labels = &ground->board->labels;
    if (pnp_label_scale_is_shown(&labels->columns))
        room.bottom = (GAP + LINE) * size;

    g_auto(PnpArena) arena = {0};
    PnpTextStyle style = label_style(ground, size);
    for (int row = 0; pnp_label_scale_is_shown(&labels->rows) && row < ground->grid->rows; row++) {
        if (find_outermost(ground, FALSE, row) == NULL)
            continue;
        double width = set_label(ground, find_coordinate(ground, &labels->rows, row, &arena), &style,
                                 (PnpPoint){0, 0}, NULL);
        room.left = MAX(room.left, width + (GAP + HALO) * size);
    }
    return room;
}

/* The point @distance beyond @cell, down its column or back along its row. Those of hexes may slant. */
static PnpPoint find_beyond(const PnpGrid *grid, const PnpCell *cell, gboolean columns, double distance)
{
    PnpPoint center = pnp_rect_center(cell->box);
    if (grid->type == PNP_GRID_HEX && grid->outline != PNP_HEXES_RECTANGLE) {
        PnpPoint next = columns ? pnp_grid_center(grid, cell->column, cell->row - 1)
                                : pnp_grid_center(grid, cell->column - 1, cell->row);
        return pnp_point_between(center, next, 0.5 + distance / pnp_point_distance(center, next));
    }

    if (columns)
        return (PnpPoint){center.x, cell->box.y + cell->box.height + distance};
    return (PnpPoint){cell->box.x - distance, center.y};
}

static void add_halo(PnpTextStyle *style)
{
    style->outline_color = PNP_WHITE;
    style->outline_width = HALO * style->size;
}

static void draw_coordinates(const PnpGround *ground, gboolean columns, PnpList *list)
{
    const PnpGrid *grid = ground->grid;
    const PnpLabelScale *scale = columns ? &ground->board->labels.columns : &ground->board->labels.rows;
    if (!pnp_label_scale_is_shown(scale))
        return;

    g_auto(PnpArena) arena = {0};
    PnpTextStyle style = label_style(ground, ground->label_size);
    if (grid->type == PNP_GRID_HEX) /* they stand on the board */
        add_halo(&style);

    for (int line = 0; line < (columns ? grid->columns : grid->rows); line++) {
        const PnpCell *cell = find_outermost(ground, columns, line);
        if (cell == NULL)
            continue;

        const char *text = find_coordinate(ground, scale, line, &arena);
        double across = columns ? 0.72 * style.size : set_label(ground, text, &style, (PnpPoint){0, 0}, NULL);
        set_label(ground, text, &style, find_beyond(grid, cell, columns, GAP * style.size + across / 2),
                  list);
    }
}

static PnpRect rect_about(PnpPoint center, PnpSize size)
{
    return (PnpRect){center.x - size.width / 2, center.y - size.height / 2, size.width, size.height};
}

static double measure_overlap(PnpRect a, PnpRect b)
{
    PnpRect both = pnp_rect_intersect(a, b);
    return pnp_rect_is_none(both) ? 0 : both.width * both.height;
}

static double count_hidden(const PnpGround *ground, PnpRect tag)
{
    const GArray *rects = ground->cover->rects;
    double hidden = 0;
    for (guint i = 0; i < rects->len; i++)
        hidden += measure_overlap(tag, g_array_index(rects, PnpRect, i));
    return hidden;
}

/* The corner of the cell where a tag hides least. Between nodes there is room to stand further out, but on a
 * lattice that would name the neighbour. */
static PnpPoint find_corner(const PnpGround *ground, PnpRect cell, PnpSize tag)
{
    static const PnpPoint corners[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    PnpPoint center = pnp_rect_center(cell),
             reach = {MAX(cell.width - tag.width, 0) / 2, MAX(cell.height - tag.height, 0) / 2};
    if (ground->grid->type == PNP_GRID_GRAPH)
        reach = (PnpPoint){0.36 * cell.width + 0.3 * tag.width, 0.36 * cell.height + 0.3 * tag.height};

    PnpRect page = pnp_rect_grow(ground->page, -HALO * ground->label_size);
    PnpPoint best = center;
    double least = INFINITY;
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
        PnpPoint at = {center.x + corners[i].x * reach.x, center.y + corners[i].y * reach.y};
        at.x = CLAMP(at.x, page.x + tag.width / 2, page.x + page.width - tag.width / 2);
        at.y = CLAMP(at.y, page.y + tag.height / 2, page.y + page.height - tag.height / 2);

        double hidden = count_hidden(ground, rect_about(at, tag));
        if (hidden < least - PNP_EPSILON) {
            least = hidden;
            best = at;
        }
    }
    return best;
}

static void draw_tag(const PnpGround *ground, PnpRect cell, const char *text, const PnpTextStyle *style,
                     PnpList *list)
{
    g_autoptr(PnpList) tag = pnp_list_new();
    tag->origin = list->origin;
    PnpSize words = {set_label(ground, text, style, (PnpPoint){0, 0}, NULL), 0.72 * style->size};
    PnpRect box =
        pnp_mark_draw_tag(tag, rect_about((PnpPoint){0, 0}, words), style->size, PNP_WHITE, style->color);
    set_label(ground, text, style, (PnpPoint){0, 0}, tag);

    PnpPoint at = find_corner(ground, cell, (PnpSize){box.width, box.height});
    pnp_list_place(list, tag, pnp_matrix_translate(at.x, at.y));
    pnp_ground_cover(ground, list->last->bounds);
}

/* Where the board has it: in the middle, or at a side or a corner. */
static void draw_in_place(const PnpGround *ground, PnpRect cell, int position, const char *text,
                          PnpTextStyle style, PnpList *list)
{
    double width = set_label(ground, text, &style, (PnpPoint){0, 0}, NULL);
    int right = position % PNP_LABEL_POSITIONS_PER_ROW - 1, down = position / PNP_LABEL_POSITIONS_PER_ROW - 1;
    PnpPoint at = pnp_rect_center(cell);
    at.x += right * MAX(0.42 * cell.width - width / 2, 0);
    at.y += down * MAX(0.42 * cell.height - 0.36 * style.size, 0);

    add_halo(&style);
    set_label(ground, text, &style, at, list);
}

static void draw_cell_label(const PnpGround *ground, int index, PnpList *list)
{
    const PnpBoard *board = ground->board;
    g_auto(PnpArena) arena = {0};
    PnpCellScope scope = pnp_cell_scope(&board->entries, index, &arena);
    PnpReader reader = board->definition->reader;
    reader.arena = &arena;
    reader.scope = &scope.scope;

    PnpCellLook look = {0};
    if (board->entries.newest != NULL)
        pnp_cell_entries_apply(&board->entries, &reader, index, &look);
    PnpShortName storage;
    const char *text = pnp_board_find_label(board, index, &look, &storage);
    if (!pnp_has_text(text))
        return;

    PnpTextStyle style = label_style(ground, ground->label_size);
    style.weight = 700;
    PnpRect cell = board->grid.cells[index].box;
    if (ground->cover->cells[index].width > 0)
        draw_tag(ground, cell, text, &style, list);
    else
        draw_in_place(ground, cell, pnp_board_find_label_position(board, &look), text, style, list);
}

void pnp_ground_draw_labels(const PnpGround *ground, PnpList *list)
{
    const PnpGrid *grid = ground->grid;
    list->origin = &pnp_unchecked_origin;
    draw_coordinates(ground, TRUE, list);
    draw_coordinates(ground, FALSE, list);

    for (int i = 0; grid->type == PNP_GRID_GRAPH && i < grid->count; i++)
        pnp_ground_cover(ground, grid->cells[i].box);
    for (int i = 0; i < grid->count; i++)
        if (is_shown(ground, i))
            draw_cell_label(ground, i, list);
    list->origin = NULL;
}
