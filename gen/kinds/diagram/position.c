/* A position diagram: its board or bare area, the crop and the page, and where places lie. */
#include "kinds/diagram/position.h"

#include "base/length.h"
#include "base/limits.h"
#include "kinds/board/board.h"
#include "part/preflight.h"

const PnpPart *pnp_ground_load(const PnpGround *ground, const char *path, const PnpNode *node,
                               const PnpKind *kind)
{
    PnpPlace place = pnp_reader_place(&ground->reader, node);
    const PnpPart *part = pnp_figures_load(ground->figures, path, place);
    if (part == NULL || part->kind == kind)
        return part;

    pnp_error(place, "wrong-kind", NULL, "'%s' is not a %s", path, kind->name);
    return NULL;
}

static gboolean find_point(const PnpGround *ground, const PnpNode *node, GArray *spots)
{
    PnpPoint point;
    if (!pnp_read_point(&ground->reader, node, &point))
        return FALSE;

    PnpGroundSpot spot = {{point.x, point.y, 0, 0}, -1};
    g_array_append_val(spots, spot);
    return TRUE;
}

static gboolean find_cells(const PnpGround *ground, const PnpNode *node, GArray *spots)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int));
    if (!pnp_grid_find(ground->grid, &ground->reader, node, cells))
        return FALSE;

    for (guint i = 0; i < cells->len; i++) {
        int cell = g_array_index(cells, int, i);
        PnpGroundSpot spot = {ground->grid->cells[cell].box, cell};
        g_array_append_val(spots, spot);
    }
    return pnp_diagram_check_weight(&ground->reader, node, spots->len);
}

static gboolean find_place(const PnpGround *ground, const PnpNode *node, GArray *spots)
{
    return ground->grid != NULL ? find_cells(ground, node, spots) : find_point(ground, node, spots);
}

/* Two numbers are coordinates, except on tracks and graphs, whose cells go by numbers. */
static gboolean is_one_place(const PnpGround *ground, const PnpNode *node)
{
    if (node->kind != PNP_LIST)
        return TRUE;
    if (node->count == 0 || node->items[0]->kind != PNP_SCALAR)
        return FALSE;
    if (ground->grid == NULL)
        return TRUE;

    int number = 0;
    return (ground->grid->type == PNP_GRID_SQUARE || ground->grid->type == PNP_GRID_HEX) &&
           node->count == 2 && pnp_integer_parse(node->items[0]->text, &number);
}

gboolean pnp_ground_find(const PnpGround *ground, const PnpNode *node, GArray *spots)
{
    if (is_one_place(ground, node))
        return find_place(ground, node, spots);
    if (node->count == 0) {
        pnp_error(pnp_reader_place(&ground->reader, node), "bad-value", NULL, "the list names no place");
        return FALSE;
    }

    gboolean ok = TRUE;
    for (int i = 0; i < node->count && spots->len <= PNP_MAX_OPERATIONS; i++)
        ok &= find_place(ground, node->items[i], spots);
    return ok;
}

/* Where the crop reaches the outermost cells, the border and its labels stay. */
static PnpEdges find_cut(PnpRect kept, PnpRect cells, PnpRect board)
{
    double right = kept.x + kept.width, bottom = kept.y + kept.height;
    PnpEdges cut = {0};
    if (kept.y > cells.y + PNP_EPSILON)
        cut.top = kept.y;
    if (right < cells.x + cells.width - PNP_EPSILON)
        cut.right = board.width - right;
    if (bottom < cells.y + cells.height - PNP_EPSILON)
        cut.bottom = board.height - bottom;
    if (kept.x > cells.x + PNP_EPSILON)
        cut.left = kept.x;
    return cut;
}

static gboolean crop_to(PnpGround *ground, const PnpNode *node)
{
    if (ground->grid == NULL) {
        pnp_error(pnp_reader_place(&ground->reader, node), "conflicting-keys", NULL,
                  "'crop' needs a board with cells");
        return FALSE;
    }

    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(PnpGroundSpot));
    if (!pnp_ground_find(ground, node, spots))
        return FALSE;

    PnpRect kept = PNP_NO_RECT;
    for (guint i = 0; i < spots->len; i++)
        kept = pnp_rect_union(kept, g_array_index(spots, PnpGroundSpot, i).box);

    ground->shown = pnp_rect_inset(ground->shown, find_cut(kept, ground->grid->area, ground->shown));
    ground->cropped = TRUE;
    return TRUE;
}

static gboolean check_keys(const PnpDefinition *definition, const PnpDiagramKeys *keys)
{
    gboolean sized = keys->size.width > 0;
    if (keys->board == NULL && !sized) {
        pnp_error(pnp_reader_place(&definition->reader, pnp_node_get(keys->root, "kind")), "missing-key",
                  "'stones' shows a stone game; 'board' or 'size' shows a position",
                  "a diagram needs 'stones', 'board' or 'size'");
        return FALSE;
    }

    if (keys->board == NULL && keys->fade > 0) {
        pnp_error(pnp_reader_place(&definition->reader, pnp_node_get(keys->root, "fade")), "conflicting-keys",
                  NULL, "'fade' needs a 'board'");
        return FALSE;
    }

    if (keys->board != NULL && sized) {
        pnp_error(pnp_reader_place(&definition->reader, pnp_node_get(keys->root, "size")), "conflicting-keys",
                  "use 'scale', 'crop' or 'margin'", "a diagram with a 'board' takes its size from that");
        return FALSE;
    }
    return TRUE;
}

static PnpRect grow_by(PnpRect rect, PnpEdges edges, double factor)
{
    return pnp_rect_inset(rect, (PnpEdges){-edges.top * factor, -edges.right * factor, -edges.bottom * factor,
                                           -edges.left * factor});
}

/* Sets what is shown, the page round it, and its scale. A page that is too large is reported at @source. */
static gboolean frame_ground(PnpGround *ground, const PnpDiagramKeys *keys, PnpSize size,
                             const PnpNode *source)
{
    ground->reader.whole = size;
    ground->shown = pnp_rect_of_size(size);
    if (keys->crop != NULL && !crop_to(ground, keys->crop))
        return FALSE;

    /* The diagram's own coordinates take the place of the border. */
    PnpEdges strips = pnp_ground_measure_coordinates(ground, keys->label_size);
    if (ground->grid != NULL && strips.left + strips.bottom > 0 && ground->grid->type != PNP_GRID_HEX)
        ground->shown = pnp_rect_intersect(ground->shown, ground->grid->area);

    PnpRect page = grow_by(ground->shown, keys->margin, 1);
    double spare = strips.left + strips.right;
    if (keys->width > 0 && keys->width < 2 * spare) {
        pnp_error(pnp_reader_place(&ground->reader, pnp_node_get(keys->root, "width")), "bad-value",
                  "make it wider, or give a smaller 'label-size'",
                  "the coordinates would take most of this width");
        return FALSE;
    }

    ground->scale = keys->width > 0 ? (keys->width - spare) / page.width : keys->scale;
    ground->label_size = keys->label_size / ground->scale;
    ground->page = grow_by(page, strips, 1 / ground->scale);
    return pnp_diagram_check_size(&ground->reader, source, (PnpSize){ground->page.width, ground->page.height},
                                  ground->scale);
}

/* A crop is asked to hide things; the edge of a whole diagram is not. */
static void draw_elements(const PnpGround *ground, const PnpDrawing *drawing)
{
    g_autoptr(PnpList) list = pnp_list_new();
    pnp_elements_draw(drawing->elements, &drawing->canvas, list);
    if (!ground->cropped && list->weight <= PNP_MAX_OPERATIONS)
        pnp_preflight_window(list, ground->page, "the edge of the diagram",
                             (PnpPlace){.diags = ground->reader.diags});

    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        pnp_list_add_op(drawing->list, op);
}

static gboolean paint(PnpGround ground, PnpDrawing *drawing)
{
    const PnpDiagramKeys *keys = ground.keys;
    g_auto(PnpArena) arena = {0};
    g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    PnpCover cover = {.rects = rects};
    if (ground.grid != NULL && ground.label_size > 0) {
        cover.cells = pnp_arena_new(&arena, PnpRect, ground.grid->count);
        ground.cover = &cover;
    }

    if (ground.board != NULL)
        pnp_ground_draw_board(&ground, drawing->list);
    gboolean placed = keys->place == NULL || pnp_ground_place(&ground, keys->place, drawing->list);

    if (drawing->elements == NULL)
        drawing->elements = pnp_elements_prepare(ground.definition, keys->draw, &drawing->canvas);
    draw_elements(&ground, drawing);
    if (ground.cover != NULL)
        pnp_ground_draw_labels(&ground, drawing->list);
    return placed;
}

gboolean pnp_diagram_draw_position(PnpDefinition *definition, const PnpDiagramKeys *keys, PnpFigures *figures,
                                   PnpDrawing *drawing)
{
    if (!check_keys(definition, keys))
        return FALSE;

    PnpGround ground = {definition, keys, definition->reader, .figures = figures};
    PnpCanvas canvas = {.size = keys->size};
    const PnpNode *source = pnp_node_get(keys->root, keys->board != NULL ? "board" : "size");
    if (keys->board != NULL) {
        const PnpPart *board = pnp_ground_load(&ground, keys->board, source, &pnp_board_kind);
        if (board == NULL)
            return FALSE;

        canvas = (PnpCanvas){.size = board->size, .find_cell = pnp_board_find_cell, .board = board};
        ground.board = (const PnpBoard *)board;
        ground.grid = ground.board->grid.count > 0 ? &ground.board->grid : NULL;
    }

    if (!frame_ground(&ground, keys, canvas.size, source))
        return FALSE;

    drawing->page = ground.page;
    drawing->scale = ground.scale;
    drawing->canvas = canvas;
    return paint(ground, drawing) && pnp_diagram_check_weight(&ground.reader, source, drawing->list->weight);
}
