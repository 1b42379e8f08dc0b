/* Reads a definition of `kind: board`. */
#include "kinds/board/board.h"

#include "base/limits.h"
#include "base/words.h"
#include "draw/path/meet.h"
#include "element/outline.h"
#include "kinds/board/face.h"
#include "kinds/board/seams.h"
#include "part/making.h"
#include "rows/source.h"

#define DEFAULT_SAFE (3 * PNP_MM)
#define LABEL_BORDER (12 * PNP_MM)

typedef struct {
    PnpCommonKeys common;
    PnpSize size;
    PnpEdges border;
    double bleed, safe, radius;
    int count;
    PnpColor background;
    PnpTableOptions table;
    const PnpNode *outline, *grid, *checker, *labels, *seams, *cells, *data, *lookup, *each_cell, *under,
        *draw, *back;
} BoardKeys;

static const PnpKey keys[] = {
    PNP_KEY(BoardKeys, grid, "grid", PNP_KEY_MAP, "The cells: squares, hexes, a track or a graph",
            .inner = &pnp_grid_keys),
    PNP_KEY(BoardKeys, size, "size", PNP_KEY_SIZE,
            "The board's width and height. Default: those of its grid and border"),
    PNP_KEY(BoardKeys, outline, "outline", PNP_KEY_ANY, PNP_OUTLINE_HELP),
    PNP_KEY(BoardKeys, radius, "radius", PNP_KEY_LENGTH, "Rounds the cut's corners. Default: 0"),
    PNP_KEY(BoardKeys, border, "border", PNP_KEY_EDGES,
            "The rim round the cells. Default: none, or 12 mm where columns or rows are labelled"),
    PNP_KEY(BoardKeys, background, "background", PNP_KEY_COLOR,
            "The colour of the whole board, out to the bleed. Default: none"),
    PNP_KEY(BoardKeys, checker, "checker", PNP_KEY_LIST,
            "Colours that the cells take in turn, the bottom left cell first"),
    PNP_KEY(BoardKeys, labels, "labels", PNP_KEY_MAP, "Letters and numbers in the border and in the cells",
            .inner = &pnp_label_keys),
    PNP_KEY(BoardKeys, seams, "seams", PNP_KEY_MAP,
            "Where to cut the board into tiles. Default: between cells, on the fewest sheets",
            .inner = &pnp_seam_keys),
    PNP_KEY(BoardKeys, cells, "cells", PNP_KEY_LIST,
            "Entries that give single cells a look, and further values for each-cell",
            .inner = &pnp_cell_keys),
    PNP_KEY(BoardKeys, data, "data", PNP_KEY_ANY,
            "A table of such entries, with the column cell, or the columns column and row"),
    PNP_KEY(BoardKeys, table.encoding, "encoding", PNP_KEY_TEXT, "The table's encoding. Default: guessed"),
    PNP_KEY(BoardKeys, table.delimiter, "delimiter", PNP_KEY_TEXT,
            "What parts the table's cells. Default: guessed"),
    PNP_KEY(BoardKeys, table.worksheet, "worksheet", PNP_KEY_TEXT,
            "The name or number of the worksheet to read. Default: the first"),
    PNP_KEY(BoardKeys, table.header_row, "header-row", PNP_KEY_INTEGER,
            "The row that names the table's columns. Default: the first", .min = 1, .max = PNP_MAX_NODES),
    PNP_KEY(BoardKeys, lookup, "lookup", PNP_KEY_MAP, PNP_LOOKUP_HELP),
    PNP_KEY(BoardKeys, each_cell, "each-cell", PNP_KEY_ELEMENTS, "Elements that are drawn in every cell"),
    PNP_KEY(BoardKeys, under, "under", PNP_KEY_ELEMENTS, "Elements that are drawn below the grid"),
    PNP_KEY(BoardKeys, draw, "draw", PNP_KEY_ELEMENTS, "Elements that are drawn over the grid"),
    PNP_KEY(BoardKeys, back, "back", PNP_KEY_ELEMENTS, "The elements of the reverse. Default: none"),
    PNP_KEY(BoardKeys, count, "count", PNP_KEY_INTEGER, "The number of copies. Default: 1", .min = 1,
            .max = PNP_MAX_CARDS),
    PNP_KEY(BoardKeys, bleed, "bleed", PNP_KEY_LENGTH,
            "How far the art reaches beyond the cut, for a print shop. Default: 3 mm"),
    PNP_KEY(BoardKeys, safe, "safe", PNP_KEY_LENGTH,
            "How far text stays inside the cut. Default: 3 mm, or less in a narrow border"),
};
static const PnpKeyTable board_keys = PNP_KEY_TABLE("a board", keys, &pnp_common_keys);

gboolean pnp_board_find_cell(gconstpointer board, const PnpReader *reader, const PnpNode *name, PnpRect *cell)
{
    return pnp_grid_find_bounds(&((const PnpBoard *)board)->grid, reader, name, cell);
}

static void clear_board(PnpPart *part)
{
    PnpBoard *board = (PnpBoard *)part;
    pnp_cell_entries_clear(&board->entries);
    pnp_grid_clear(&board->grid);
    pnp_path_clear(&board->outlines[PNP_FRONT]);
    pnp_path_clear(&board->outlines[PNP_BACK]);
}

static gboolean check_gridless(const PnpDefinition *definition, const BoardKeys *given)
{
    static const char *const need_cells[] = {"border", "checker", "labels",   "cells",
                                             "data",   "lookup",  "each-cell"};

    if (given->size.width <= 0) {
        pnp_error(pnp_reader_place(&definition->reader, definition->root), "missing-key",
                  "add, for example, size: [500, 350] or grid: {columns: 8, rows: 8, cell: 40}",
                  "a board needs a 'grid' or a 'size'");
        return FALSE;
    }

    for (gsize i = 0; i < G_N_ELEMENTS(need_cells); i++) {
        const PnpNode *node = pnp_node_get(definition->root, need_cells[i]);
        if (node != NULL) {
            pnp_error(pnp_reader_place(&definition->reader, node), "bad-grid", "add a grid, or remove it",
                      "a board without a grid has no '%s'", need_cells[i]);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_checker(PnpBoard *board, const PnpReader *reader, const PnpNode *list)
{
    if (list == NULL)
        return TRUE;

    PnpColor *colors = pnp_arena_new(&board->part.arena, PnpColor, list->count + 1);
    gboolean ok = TRUE;
    for (int i = 0; i < list->count; i++)
        ok &= pnp_read_color(reader, list->items[i], &colors[i]);

    board->checker = colors;
    board->checker_count = list->count;
    return ok;
}

/* Returns whether the cells were laid out, so that what names them can be checked. */
static gboolean read_cells(PnpBoard *board, PnpDefinition *definition, BoardKeys *given, gboolean *ok)
{
    const PnpReader *reader = &definition->reader;
    *ok &= read_checker(board, reader, given->checker);
    *ok &= pnp_board_labels_read(&board->labels, reader, given->labels);

    if (pnp_node_get(definition->root, "border") == NULL && pnp_board_labels_on_edges(&board->labels))
        given->border = (PnpEdges){LABEL_BORDER, LABEL_BORDER, LABEL_BORDER, LABEL_BORDER};
    if (!pnp_grid_read(&board->grid, reader, given->grid, given->border, &board->part.size))
        return FALSE;

    *ok &= pnp_board_labels_attach(&board->labels, reader, &board->grid, board->part.size);
    PnpTableOptions table = pnp_table_options_merge(given->table, definition->context->options->table);
    *ok &=
        pnp_cell_entries_read(&board->entries, definition, &board->grid, given->cells, given->data, &table);
    *ok &= pnp_cell_entries_look_up(&board->entries, definition, given->lookup);
    return TRUE;
}

double pnp_board_bleed(const PnpDestination *destination, double own)
{
    return destination->board_bleed >= 0 ? destination->board_bleed : pnp_destination_bleed(destination, own);
}

/* Cells, and labels in a narrow border, are meant to lie near the edge. */
static double default_safe(const PnpBoard *board)
{
    PnpRect area = board->grid.area;
    PnpSize size = board->part.size;
    if (board->grid.count == 0)
        return DEFAULT_SAFE;

    double narrowest =
        MIN(MIN(area.x, size.width - area.x - area.width), MIN(area.y, size.height - area.y - area.height));
    return CLAMP(narrowest / 5, 0, DEFAULT_SAFE);
}

static const PnpElements *prepare_cell(PnpBoard *board, PnpDefinition *definition, const PnpNode *list,
                                       int index)
{
    g_auto(PnpPath) outline = {0};
    PnpCellScope scope = pnp_cell_scope(&board->entries, index, &board->part.arena);
    PnpCanvas canvas = pnp_board_cell_canvas(board, &scope, &outline);
    return pnp_elements_prepare(definition, list, &canvas);
}

/* Only a graph's nodes differ in size, and each size is prepared once. */
static void prepare_each_cell(PnpBoard *board, PnpDefinition *definition, const PnpNode *list)
{
    g_autoptr(GHashTable) by_size =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    board->each_cell = pnp_arena_new(&board->part.arena, const PnpElements *, board->grid.count);

    for (int i = 0; i < board->grid.count; i++) {
        PnpSize size = {board->grid.cells[i].box.width, board->grid.cells[i].box.height};
        g_autoptr(GBytes) key = g_bytes_new(&size, sizeof size);
        if (!g_hash_table_contains(by_size, key))
            g_hash_table_insert(by_size, g_bytes_ref(key),
                                (gpointer)prepare_cell(board, definition, list, i));
        board->each_cell[i] = g_hash_table_lookup(by_size, key);
    }
}

static void prepare_elements(PnpBoard *board, PnpDefinition *definition, const BoardKeys *given)
{
    PnpCanvas front = pnp_board_canvas(board, PNP_FRONT), back = pnp_board_canvas(board, PNP_BACK);
    board->under = pnp_elements_prepare(definition, given->under, &front);
    board->over = pnp_elements_prepare(definition, given->draw, &front);
    board->back = pnp_elements_prepare(definition, given->back, &back);
    if (given->each_cell != NULL)
        prepare_each_cell(board, definition, given->each_cell);
}

static void check_cells_on_board(const PnpBoard *board, const PnpNode *outline)
{
    int lost = 0, first = 0;
    for (int i = board->grid.count - 1; i >= 0; i--) {
        if (!pnp_path_fills(&board->part.die.outline, FALSE, pnp_rect_center(board->grid.cells[i].box))) {
            lost++;
            first = i;
        }
    }

    PnpShortName name;
    if (lost > 0)
        pnp_flaw(pnp_reader_place(&board->definition->reader, outline), "off-board",
                 "widen the 'border', if they are meant to be played on",
                 "the outline cuts away %d cell%s, such as %s", lost, pnp_plural(lost),
                 pnp_grid_name(&board->grid, first, &name));
}

static void set_outline(PnpBoard *board, const BoardKeys *given)
{
    PnpPart *part = &board->part;
    part->die =
        pnp_outline_read(&board->definition->reader,
                         &(PnpOutlineKeys){given->outline, part->size, given->radius, given->grid == NULL});
    part->size = part->die.size;
    pnp_outline_check_radius(board->definition, &part->die, given->radius);

    for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++)
        pnp_die_append_outline(&part->die, side, 0, &board->outlines[side]);
    if (!pnp_die_is_straight(&part->die))
        check_cells_on_board(board, given->outline);
}

static PnpPart *load_board(PnpDefinition *definition)
{
    PnpContext *context = definition->context;
    int errors = pnp_diags_count(context->diags, PNP_ERROR);
    BoardKeys given = {.bleed = PNP_BOARD_BLEED, .safe = -1, .count = 1};
    gboolean ok = pnp_keys_read(&definition->reader, definition->root, &board_keys, &given);

    g_autoptr(PnpPart) part = pnp_definition_new_part(definition, sizeof(PnpBoard), &pnp_board_kind);
    PnpBoard *board = (PnpBoard *)part;
    board->definition = definition;
    board->background = given.background;
    part->draw = pnp_board_draw;
    part->describe = pnp_board_describe;
    part->clear = clear_board;
    part->size = given.size;

    if (given.grid != NULL) {
        part->span = given.grid->span;
        if (!read_cells(board, definition, &given, &ok))
            return NULL;
    } else if ((!ok && given.size.width == 0) || !check_gridless(definition, &given)) {
        return NULL;
    }

    set_outline(board, &given);
    part->bleed = pnp_board_bleed(part->destination, given.bleed);
    part->safe = pnp_destination_safe(part->destination, given.safe >= 0 ? given.safe : default_safe(board));
    ok &= pnp_board_seams_read(part, &definition->reader, given.seams, &board->grid);
    prepare_elements(board, definition, &given);
    if (!ok || pnp_diags_count(context->diags, PNP_ERROR) > errors)
        return NULL;

    PnpCanvas back = pnp_board_canvas(board, PNP_BACK);
    gboolean only_cuts =
        pnp_elements_have_die(board->back) && !pnp_elements_show_anything(board->back, &back);
    pnp_part_set_single(part, given.count, board->back != NULL && !only_cuts);
    pnp_board_set_die(board);
    return pnp_diags_count(context->diags, PNP_ERROR) > errors ? NULL : g_steal_pointer(&part);
}

static gboolean load_parts(PnpDefinition *definition, GPtrArray *parts)
{
    return pnp_parts_add(parts, load_board(definition));
}

static const PnpMaking *get_making(const PnpPart *part)
{
    return pnp_assembly_find_making(PNP_ASSEMBLY_AUTO, part);
}

const PnpKind pnp_board_kind = {
    .name = "board",
    .keys = &board_keys,
    .load = load_parts,
    .pieces = PNP_PIECES_SINGLE,
    .planner = PNP_PLANNER_TILES,
    .stock = PNP_STOCK_PAPER,
    .is_cut_out = TRUE,
    .is_mounted = TRUE,
    .get_making = get_making,
};
