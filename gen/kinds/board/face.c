/* Draws a board, layer by layer: ground, cells, lines, what the cells hold, labels, free drawing. */
#include "kinds/board/face.h"

#include "base/limits.h"
#include "base/words.h"
#include "kinds/board/board.h"
#include "part/bleed.h"
#include "part/preflight.h"
#include "text/icon.h"

#define LARGEST_LABEL 16.0
#define LARGEST_TEXT 10.0
/* Groups and conditions that fail are paid for too, though they draw nothing. */
#define SPARE_PER_CELL 16

/* Shares of a cell: its padding, that of a hex or a circle, and the text's strip below a picture. */
#define PADDING 0.06
#define ROUND_PADDING 0.17
#define CAPTION_SHARE 0.4

enum { TOP_ROW, MIDDLE_ROW };

typedef struct {
    const PnpBoard *board;
    const PnpCellLook *looks; /* for each cell; NULL where no entry names any */
    PnpReader reader;
    int *budget; /* for each-cell, over all cells */
} Drawing;

PnpCanvas pnp_board_canvas(const PnpBoard *board, PnpSide side)
{
    return (PnpCanvas){.size = board->part.size,
                       .bleed = board->part.bleed,
                       .safe = board->part.safe,
                       .outline = board->outlines[side].verb_count > 0 ? &board->outlines[side] : NULL,
                       .takes_die = TRUE,
                       .find_cell = side == PNP_FRONT ? pnp_board_find_cell : NULL,
                       .board = board};
}

PnpCanvas pnp_board_cell_canvas(const PnpBoard *board, const PnpCellScope *scope, PnpPath *outline)
{
    PnpRect box = board->grid.cells[scope->index].box;
    PnpSize size = {box.width, box.height};
    pnp_grid_append_outline(&board->grid, pnp_rect_of_size(size), outline);
    return (PnpCanvas){
        .size = size, .outline = outline, .scope = &scope->scope, .is_cell = TRUE, .takes_die = TRUE};
}

/* Counts so that neighbours differ: with two colours among squares, and with three among hexes. */
static int checker_step(const PnpGrid *grid, int index)
{
    const PnpCell *cell = &grid->cells[index];
    if (grid->type >= PNP_GRID_TRACK)
        return index;
    if (grid->type == PNP_GRID_SQUARE || grid->outline == PNP_HEXES_HEXAGON)
        return cell->column + cell->row;

    gboolean pointy = grid->orientation == PNP_HEX_POINTY;
    int line = pointy ? cell->row : cell->column;
    int along = pointy ? cell->column : cell->row;
    return along + 2 * (grid->outline == PNP_HEXES_RHOMBUS ? line : line % 2);
}

static PnpCellLook plain_look(const PnpBoard *board, int index)
{
    const PnpGrid *grid = &board->grid;
    PnpCellLook look = {.fill = grid->fill, .stroke_width = 2 * grid->stroke_width};
    if (board->checker_count > 0)
        look.fill = board->checker[checker_step(grid, index) % board->checker_count];
    return look;
}

static PnpCellLook look_of(const Drawing *drawing, int index)
{
    return drawing->looks != NULL ? drawing->looks[index] : plain_look(drawing->board, index);
}

static PnpCellLook *find_looks(const PnpBoard *board, PnpReader reader)
{
    if (board->entries.newest == NULL)
        return NULL;

    PnpCellLook *looks = g_new(PnpCellLook, board->grid.count);
    for (int i = 0; i < board->grid.count; i++) {
        PnpCellScope scope = pnp_cell_scope(&board->entries, i, reader.arena);
        reader.scope = &scope.scope;
        looks[i] = plain_look(board, i);
        pnp_cell_entries_apply(&board->entries, &reader, i, &looks[i]);
    }
    return looks;
}

static void draw_fill(gconstpointer data, int index, PnpList *list)
{
    const Drawing *drawing = data;
    const PnpGrid *grid = &drawing->board->grid;
    g_auto(PnpPath) outline = {0};
    pnp_grid_append_outline(grid, grid->cells[index].box, &outline);
    pnp_list_fill(list, &outline, look_of(drawing, index).fill);
}

static void draw_fills(const Drawing *drawing, PnpList *list)
{
    const PnpBoard *board = drawing->board;
    gboolean all_alike = board->checker_count == 0 && drawing->looks == NULL;
    if (all_alike && board->grid.type == PNP_GRID_SQUARE)
        pnp_list_fill_rect(list, board->grid.area, board->grid.fill);
    else
        pnp_draw_in_groups(list, board->grid.count, draw_fill, drawing);
}

/* The rectangle inside a cell's outline that its label, picture and text share. */
static PnpRect find_room(const PnpGrid *grid, PnpRect box)
{
    if (grid->type == PNP_GRID_HEX || (grid->type == PNP_GRID_GRAPH && grid->shape == PNP_NODE_CIRCLE)) {
        double across = ROUND_PADDING * box.width, down = ROUND_PADDING * box.height;
        return pnp_rect_inset(box, (PnpEdges){down, across, down, across});
    }

    double padding = PADDING * MIN(box.width, box.height);
    return pnp_rect_grow(box, -padding);
}

/* Cuts @height off the top or the bottom of @room. */
static PnpRect take_strip(PnpRect *room, double height, gboolean top)
{
    height = MIN(height, room->height / 2);
    PnpRect strip = {room->x, top ? room->y : room->y + room->height - height, room->width, height};

    if (top)
        room->y += height;
    room->height -= height;
    return strip;
}

/* Points messages and operations at the entry that gave a cell its @key, or else at the labels. */
static PnpPlace blame(const Drawing *drawing, int index, const char *key, PnpList *list)
{
    const PnpBoard *board = drawing->board;
    const PnpNode *node = pnp_cell_entries_find(&board->entries, index, key);
    if (node == NULL)
        node = board->labels.node;

    list->origin = node != NULL ? &node->span : &board->part.span;
    return (PnpPlace){drawing->reader.diags, *list->origin, NULL};
}

const char *pnp_board_find_label(const PnpBoard *board, int index, const PnpCellLook *look,
                                 PnpShortName *storage)
{
    if (look->label != NULL || board->labels.cells == PNP_CELL_LABELS_NONE)
        return look->label;
    if (board->labels.cells == PNP_CELL_LABELS_NAMES)
        return pnp_grid_name(&board->grid, index, storage);

    g_snprintf(storage->text, sizeof storage->text, "%d", board->grid.start + index);
    return storage->text;
}

static PnpColor ground_of(const PnpBoard *board, const PnpCellLook *look)
{
    return look->fill.alpha > 0 ? look->fill : board->background;
}

int pnp_board_find_label_position(const PnpBoard *board, const PnpCellLook *look)
{
    if (board->labels.position >= 0)
        return board->labels.position;
    return pnp_has_text(look->text) || pnp_has_text(look->picture) ? PNP_LABEL_POSITION_TOP
                                                                   : PNP_LABEL_POSITION_CENTER;
}

static void draw_label(const Drawing *drawing, int index, const PnpCellLook *look, PnpRect *room,
                       PnpList *list)
{
    const PnpBoard *board = drawing->board;
    PnpShortName storage;
    const char *label = pnp_board_find_label(board, index, look, &storage);
    if (!pnp_has_text(label))
        return;

    int position = pnp_board_find_label_position(board, look);
    double share = position == PNP_LABEL_POSITION_CENTER ? 0.5 : 0.25;
    double size = MIN(LARGEST_LABEL, share * MIN(room->width, room->height));
    PnpTextStyle style = pnp_board_labels_style(&board->labels, size, ground_of(board, look));
    style.align = PNP_ALIGN_LEFT + position % PNP_LABEL_POSITIONS_PER_ROW;
    if (look->color.alpha > 0)
        style.color = look->color;

    int row = position / PNP_LABEL_POSITIONS_PER_ROW;
    PnpRect box = row == MIDDLE_ROW ? *room : take_strip(room, 1.2 * style.size, row == TOP_ROW);
    pnp_board_text_draw(board->definition->fonts, list, label, &style, box,
                        blame(drawing, index, "label", list));
}

static void draw_picture(const Drawing *drawing, int index, const PnpCellLook *look, PnpRect room,
                         PnpColor ink, PnpList *list)
{
    const PnpDefinition *definition = drawing->board->definition;
    PnpIcon picture;
    g_autofree char *name = g_path_get_basename(look->picture);
    if (pnp_cell_look_find_picture(look, definition, &drawing->reader, blame(drawing, index, "image", list),
                                   &picture))
        pnp_icon_draw(definition->fonts, &picture, list, pnp_rect_fit(pnp_icon_get_shape(&picture), room),
                      ink);
    else
        pnp_gap_draw(definition->context->fonts, list, room, name);
}

static void draw_text(const Drawing *drawing, int index, const PnpCellLook *look, PnpRect room, PnpColor ink,
                      PnpList *list)
{
    const PnpBoard *board = drawing->board;
    double size = look->size > 0 ? look->size : CLAMP(room.width / 6, PNP_SMALLEST_TEXT, LARGEST_TEXT);
    PnpTextStyle style = {.font = board->labels.font,
                          .size = size,
                          .min_size = MIN(size, PNP_SMALLEST_TEXT),
                          .color = ink,
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE,
                          .markup = board->definition->markup,
                          .language = board->definition->language,
                          .vocabulary = pnp_definition_get_vocabulary(board->definition, &drawing->reader)};

    pnp_board_text_draw(board->definition->fonts, list, pnp_cell_look_get_words(look, board->definition),
                        &style, room, blame(drawing, index, "text", list));
}

static void draw_each_cell(const Drawing *drawing, int index, PnpList *list)
{
    const PnpBoard *board = drawing->board;
    g_auto(PnpArena) arena = {0};
    g_auto(PnpPath) outline = {0};
    PnpCellScope scope = pnp_cell_scope(&board->entries, index, &arena);
    PnpCanvas canvas = pnp_board_cell_canvas(board, &scope, &outline);
    canvas.budget = drawing->budget;

    g_autoptr(PnpList) inner = pnp_list_new();
    pnp_elements_draw(board->each_cell[index], &canvas, inner);

    PnpRect box = board->grid.cells[index].box;
    pnp_list_place(list, inner, pnp_matrix_translate(box.x, box.y));
}

static void draw_contents(gconstpointer data, int index, PnpList *list)
{
    const Drawing *drawing = data;
    const PnpBoard *board = drawing->board;
    PnpCellLook look = look_of(drawing, index);
    PnpRect box = board->grid.cells[index].box, room = find_room(&board->grid, box);
    PnpColor ink = look.color.alpha > 0 ? look.color : pnp_ink_on(ground_of(board, &look));

    if (look.stroke.alpha > 0) {
        g_auto(PnpPath) outline = {0};
        pnp_grid_append_outline(&board->grid, box, &outline);
        pnp_list_stroke(list, &outline, look.stroke, look.stroke_width);
    }
    if (board->each_cell != NULL)
        draw_each_cell(drawing, index, list);

    draw_label(drawing, index, &look, &room, list);

    /* The styles and icons of its text and picture may hold the cell's placeholders. */
    Drawing in_cell = *drawing;
    PnpCellScope scope = pnp_cell_scope(&board->entries, index, drawing->reader.arena);
    in_cell.reader.scope = &scope.scope;
    if (pnp_has_text(look.picture)) {
        PnpRect caption = take_strip(&room, pnp_has_text(look.text) ? CAPTION_SHARE * room.height : 0, FALSE);
        draw_picture(&in_cell, index, &look, room, ink, list);
        room = caption;
    }
    if (pnp_has_text(look.text))
        draw_text(&in_cell, index, &look, room, ink, list);
}

int pnp_board_cell_budget(const PnpBoard *board)
{
    return PNP_MAX_OPERATIONS + SPARE_PER_CELL * board->grid.count;
}

static void draw_grid(const PnpBoard *board, PnpList *list)
{
    g_auto(PnpArena) arena = {0};
    int budget = pnp_board_cell_budget(board);
    Drawing drawing = {.board = board, .reader = board->definition->reader, .budget = &budget};
    drawing.reader.arena = &arena;
    g_autofree PnpCellLook *looks = find_looks(board, drawing.reader);
    drawing.looks = looks;

    list->origin = &board->part.span;
    pnp_grid_draw_edges(&board->grid, list);
    draw_fills(&drawing, list);
    pnp_grid_draw_lines(&board->grid, list);
    pnp_draw_in_groups(list, board->grid.count, draw_contents, &drawing);
    pnp_board_labels_draw(&board->labels, &drawing.reader, board->definition->fonts, &board->grid,
                          board->part.size, board->background, list);
    list->origin = NULL;
}

static void trace_cells(const PnpBoard *board, PnpList *lines)
{
    int budget = pnp_board_cell_budget(board);
    for (int i = 0; board->each_cell != NULL && i < board->grid.count; i++) {
        if (!pnp_elements_have_die(board->each_cell[i]))
            return;

        g_auto(PnpArena) arena = {0};
        g_auto(PnpPath) outline = {0};
        PnpCellScope scope = pnp_cell_scope(&board->entries, i, &arena);
        PnpCanvas canvas = pnp_board_cell_canvas(board, &scope, &outline);
        canvas.budget = &budget;

        PnpRect box = board->grid.cells[i].box;
        pnp_elements_trace_die(board->each_cell[i], &canvas, pnp_matrix_translate(box.x, box.y), lines);
    }
}

void pnp_board_set_die(PnpBoard *board)
{
    PnpPart *part = &board->part;
    PnpCanvas front = pnp_board_canvas(board, PNP_FRONT), back = pnp_board_canvas(board, PNP_BACK);
    g_autoptr(PnpList) lines = pnp_list_new();

    pnp_elements_trace_die(board->under, &front, PNP_IDENTITY, lines);
    trace_cells(board, lines);
    pnp_elements_trace_die(board->over, &front, PNP_IDENTITY, lines);
    pnp_elements_trace_die(board->back, &back, pnp_die_mirror(&part->die, PNP_BACK), lines);
    if (lines->first != NULL)
        pnp_part_set_die(part, 0, &part->die, lines);
}

/* Tiles make bleed of their own, so only a shop prints the board's. */
static void check_bleed(const PnpPart *part, PnpSide side, const PnpList *face)
{
    PnpRect trim = pnp_die_find_bounds(&part->die, side);
    if (part->destination != &pnp_home_printer && !part->destination->is_virtual)
        pnp_bleed_check_list(part, face, trim, pnp_rect_grow(trim, part->bleed));
}

PnpList *pnp_board_draw(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side)
{
    const PnpBoard *board = (const PnpBoard *)part;
    PnpCanvas canvas = pnp_board_canvas(board, side);
    PnpList *list = pnp_list_new();
    if (side == PNP_BACK) {
        pnp_elements_draw(board->back, &canvas, list);
        check_bleed(part, side, list);
        return list;
    }

    pnp_list_fill_rect(list, pnp_rect_grow(pnp_rect_of_size(part->size), part->bleed), board->background);
    pnp_elements_draw(board->under, &canvas, list);
    if (board->grid.count > 0)
        draw_grid(board, list);
    pnp_elements_draw(board->over, &canvas, list);
    check_bleed(part, side, list);
    return list;
}
