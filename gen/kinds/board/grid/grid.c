/* Reads a board's `grid:` and lays out square, hex and track cells. */
#include "kinds/board/grid/grid.h"

#include "base/length.h"
#include "base/limits.h"

#include <math.h>

/* A hexagon's length from corner to corner, in widths across its flats. */
#define HEX_LENGTH 1.1547005383792515
/* Hexagons interlock, so a line of them advances by this much of their length. */
#define HEX_ADVANCE 0.75

static const char *const types[] = {"square", "hex", "track", "graph", NULL};
static const char *const orientations[] = {"pointy", "flat", NULL};
static const char *const outlines[] = {"rect", "hexagon", "rhombus", NULL};
static const char *const paths[] = {"ring", "snake", "spiral", NULL};
static const char *const plays[] = {"cells", "intersections", NULL};
static const char *const shapes[] = {"ellipse", "rect", NULL};

static const PnpKey keys[] = {
    PNP_KEY(PnpGrid, type, "type", PNP_KEY_CHOICE, "The kind of grid. Default: square", .choices = types),
    PNP_KEY(PnpGrid, columns, "columns", PNP_KEY_INTEGER, "The number of cells from left to right", .min = 1,
            .max = PNP_MAX_BOARD_CELLS),
    PNP_KEY(PnpGrid, rows, "rows", PNP_KEY_INTEGER, "The number of cells from bottom to top", .min = 1,
            .max = PNP_MAX_BOARD_CELLS),
    PNP_KEY(PnpGrid, cell, "cell", PNP_KEY_SIZE,
            "The size of a cell or node, or a hex's width across its flats. Default: cells fill the board's "
            "size, and nodes are 12 mm"),
    PNP_KEY(PnpGrid, play, "play", PNP_KEY_CHOICE,
            "Whether lines run round the cells (the default) or through their centres", .choices = plays),
    PNP_KEY(PnpGrid, orientation, "orientation", PNP_KEY_CHOICE,
            "Whether hexes have a corner (the default) or a side at the top", .choices = orientations),
    PNP_KEY(PnpGrid, outline, "outline", PNP_KEY_CHOICE, "The shape that the hexes make. Default: rect",
            .choices = outlines),
    PNP_KEY(PnpGrid, side, "side", PNP_KEY_INTEGER, "The number of hexes along each side of a hexagon",
            .min = 1, .max = PNP_MAX_BOARD_CELLS),
    PNP_KEY(PnpGrid, path, "path", PNP_KEY_CHOICE,
            "How a track runs from the bottom left corner. Default: a ring", .choices = paths),
    PNP_KEY(PnpGrid, clockwise, "clockwise", PNP_KEY_FLAG,
            "A track sets off upwards. Default: it sets off to the right"),
    PNP_KEY(PnpGrid, start, "start", PNP_KEY_INTEGER, "The number of the first cell. Default: 1",
            .min = -1000000, .max = 1000000),
    PNP_KEY(PnpGrid, nodes, "nodes", PNP_KEY_MAP,
            "A graph's nodes: each name with its centre [x, y], or with a map of at and size"),
    PNP_KEY(PnpGrid, edge_list, "edges", PNP_KEY_LIST,
            "Lists of two or more nodes, each joined to the next by a line"),
    PNP_KEY(PnpGrid, arrow_list, "arrows", PNP_KEY_LIST,
            "Lists of two or more nodes, each joined to the next by an arrow"),
    PNP_KEY(PnpGrid, shape, "shape", PNP_KEY_CHOICE, "The shape of a graph's nodes. Default: ellipse",
            .choices = shapes),
    PNP_KEY(PnpGrid, fill, "fill", PNP_KEY_COLOR, "The colour of every cell. Default: none"),
    PNP_KEY(PnpGrid, stroke, "stroke", PNP_KEY_COLOR, "The colour of the lines. Default: black"),
    PNP_KEY(PnpGrid, stroke_width, "stroke-width", PNP_KEY_LENGTH,
            "The width of the lines. Default: 0.25 mm"),
    PNP_KEY(PnpGrid, frame_width, "frame-width", PNP_KEY_LENGTH,
            "The width of the grid's outer line and of a track's walls. Default: that of the lines, or three "
            "times it on a track"),
};
const PnpKeyTable pnp_grid_keys = PNP_KEY_TABLE("a grid", keys, NULL);

static gboolean check_keys_suit_type(const PnpGrid *grid, const PnpReader *reader, const PnpNode *node)
{
    enum { SQUARE = 1, HEX = 2, TRACK = 4, GRAPH = 8, LATTICE = SQUARE | HEX | TRACK };
    static const struct {
        const char *key;
        int types;
    } uses[] = {{"columns", LATTICE},   {"rows", LATTICE},    {"frame-width", LATTICE},
                {"play", SQUARE | HEX}, {"orientation", HEX}, {"outline", HEX},
                {"side", HEX},          {"path", TRACK},      {"clockwise", TRACK},
                {"nodes", GRAPH},       {"edges", GRAPH},     {"arrows", GRAPH},
                {"shape", GRAPH}};

    gboolean ok = TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(uses); i++) {
        const PnpNode *value = pnp_node_get(node, uses[i].key);
        if (value == NULL || (uses[i].types & (1 << grid->type)) != 0)
            continue;
        pnp_error(pnp_reader_place(reader, value), "bad-grid", "remove it, or change the grid's type",
                  "a %s grid has no '%s'", types[grid->type], uses[i].key);
        ok = FALSE;
    }
    return ok;
}

static gboolean is_hexagon(const PnpGrid *grid)
{
    return grid->type == PNP_GRID_HEX && grid->outline == PNP_HEXES_HEXAGON;
}

static gboolean count_cells(PnpGrid *grid, PnpPlace place)
{
    gboolean sized_wrongly =
        is_hexagon(grid) ? grid->side == 0 || grid->columns + grid->rows > 0 : grid->side > 0;
    if (sized_wrongly) {
        pnp_error(place, "bad-grid", "write, for example, outline: hexagon, side: 5",
                  "a hexagon of hexes takes 'side', and other grids take 'columns' and 'rows'");
        return FALSE;
    }

    if (is_hexagon(grid))
        grid->columns = grid->rows = 2 * grid->side - 1;
    if (grid->columns == 0 || grid->rows == 0) {
        pnp_error(place, "missing-key", "write, for example, columns: 8, rows: 8",
                  "a %s grid needs 'columns' and 'rows'", types[grid->type]);
        return FALSE;
    }

    double count =
        is_hexagon(grid) ? 3.0 * grid->side * (grid->side - 1) + 1 : (double)grid->columns * grid->rows;
    if (count > PNP_MAX_BOARD_CELLS) {
        pnp_error(place, "limit", "use fewer columns or rows",
                  "the grid has %s cells, and the limit is 250,000 cells on a board",
                  pnp_number_text(count, 0).text);
        return FALSE;
    }
    return TRUE;
}

/* How far a line of hexes is shifted along itself, in cells, from the line that is shifted least. */
static double hex_shift(const PnpGrid *grid, int line)
{
    if (grid->outline == PNP_HEXES_RECTANGLE)
        return (line & 1) / 2.0;
    return grid->outline == PNP_HEXES_RHOMBUS ? line / 2.0 : (grid->side - 1 - line) / 2.0;
}

/* The size of the whole grid, in cells. */
static PnpSize measure(const PnpGrid *grid)
{
    if (grid->type != PNP_GRID_HEX)
        return (PnpSize){grid->columns, grid->rows};

    gboolean pointy = grid->orientation == PNP_HEX_POINTY;
    int lines = pointy ? grid->rows : grid->columns;
    double along = pointy ? grid->columns : grid->rows, across = 1 + HEX_ADVANCE * (lines - 1);
    if (!is_hexagon(grid) && lines > 1)
        along += MAX(hex_shift(grid, 1), hex_shift(grid, lines - 1));
    return pointy ? (PnpSize){along, across} : (PnpSize){across, along};
}

PnpPoint pnp_grid_center(const PnpGrid *grid, int column, int row)
{
    double x = column, y = row;
    if (grid->type == PNP_GRID_HEX && grid->orientation == PNP_HEX_POINTY) {
        x += hex_shift(grid, row);
        y *= HEX_ADVANCE;
    } else if (grid->type == PNP_GRID_HEX) {
        y += hex_shift(grid, column);
        x *= HEX_ADVANCE;
    }
    return (PnpPoint){grid->area.x + (x + 0.5) * grid->cell.width,
                      grid->area.y + grid->area.height - (y + 0.5) * grid->cell.height};
}

/* Between interlocking lines of hexes, a straight line runs along the middle of the zigzag. */
static double cells_before_seam(double count, gboolean interlocking)
{
    return interlocking ? HEX_ADVANCE * count + (1 - HEX_ADVANCE) / 2 : count;
}

double pnp_grid_after_column(const PnpGrid *grid, double count)
{
    gboolean interlocking = grid->type == PNP_GRID_HEX && grid->orientation == PNP_HEX_FLAT;
    return grid->area.x + cells_before_seam(count, interlocking) * grid->cell.width;
}

double pnp_grid_after_row(const PnpGrid *grid, double count)
{
    gboolean interlocking = grid->type == PNP_GRID_HEX && grid->orientation == PNP_HEX_POINTY;
    return grid->area.y + grid->area.height - cells_before_seam(count, interlocking) * grid->cell.height;
}

int pnp_grid_at(const PnpGrid *grid, int column, int row)
{
    if (column < 0 || column >= grid->columns || row < 0 || row >= grid->rows)
        return -1;
    return grid->lattice[row * grid->columns + column];
}

int pnp_grid_near(const PnpGrid *grid, const PnpCell *beside, PnpPoint point)
{
    for (int row = beside->row - 1; row <= beside->row + 1; row++) {
        for (int column = beside->column - 1; column <= beside->column + 1; column++) {
            PnpPoint center = pnp_grid_center(grid, column, row);
            if (fabs(center.x - point.x) < grid->cell.width / 8 &&
                fabs(center.y - point.y) < grid->cell.height / 8)
                return pnp_grid_at(grid, column, row);
        }
    }
    return -1;
}

static gboolean size_cells(PnpGrid *grid, const PnpReader *reader, const PnpNode *node, PnpSize room)
{
    PnpSize cells = measure(grid), shape = {1, 1};
    gboolean hex = grid->type == PNP_GRID_HEX;
    if (hex)
        shape = grid->orientation == PNP_HEX_POINTY ? (PnpSize){1, HEX_LENGTH} : (PnpSize){HEX_LENGTH, 1};

    if (hex && fabs(grid->cell.width - grid->cell.height) > PNP_EPSILON) {
        pnp_error(pnp_reader_place(reader, pnp_node_get(node, "cell")), "bad-grid",
                  "write, for example, cell: 20", "a hex has one size: its width across the flats");
        return FALSE;
    }

    if (grid->cell.width == 0) {
        grid->cell =
            (PnpSize){room.width / cells.width / shape.width, room.height / cells.height / shape.height};
        if (hex)
            grid->cell.width = grid->cell.height = MIN(grid->cell.width, grid->cell.height);
    }
    if (grid->cell.width <= 0 || grid->cell.height <= 0) {
        pnp_error(pnp_reader_place(reader, node), "missing-key",
                  "give the grid a cell: [40, 40], or the board a size larger than its border",
                  "the cells have no size");
        return FALSE;
    }

    grid->cell = (PnpSize){grid->cell.width * shape.width, grid->cell.height * shape.height};
    grid->area = (PnpRect){0, 0, cells.width * grid->cell.width, cells.height * grid->cell.height};
    return TRUE;
}

static gboolean place_grid(PnpGrid *grid, PnpPlace place, PnpEdges border, PnpSize *size)
{
    PnpSize needed = {grid->area.width + border.left + border.right,
                      grid->area.height + border.top + border.bottom};
    if (MAX(needed.width, needed.height) > PNP_MAX_LENGTH + PNP_EPSILON) {
        pnp_error(place, "limit", "use fewer or smaller cells",
                  "the board measures %s x %s mm, and the limit is 5 m a side", pnp_mm(needed.width).text,
                  pnp_mm(needed.height).text);
        return FALSE;
    }

    if (size->width == 0)
        *size = needed;
    if (needed.width > size->width + PNP_EPSILON || needed.height > size->height + PNP_EPSILON) {
        pnp_error(place, "bad-grid", "remove the board's size, or the grid's cell",
                  "the grid and its border measure %s x %s mm, which is more than the board's size",
                  pnp_mm(needed.width).text, pnp_mm(needed.height).text);
        return FALSE;
    }

    grid->area.x = border.left + (size->width - needed.width) / 2;
    grid->area.y = border.top + (size->height - needed.height) / 2;
    return TRUE;
}

static void add_cell(PnpGrid *grid, int column, int row)
{
    PnpPoint center = pnp_grid_center(grid, column, row);
    PnpRect box = {center.x - grid->cell.width / 2, center.y - grid->cell.height / 2, grid->cell.width,
                   grid->cell.height};
    grid->lattice[row * grid->columns + column] = grid->count;
    grid->cells[grid->count++] = (PnpCell){.box = box, .column = column, .row = row};
}

/* A clockwise track is the other one with columns and rows exchanged. */
static void add_track_cell(PnpGrid *grid, int along, int across)
{
    if (grid->clockwise)
        add_cell(grid, across, along);
    else
        add_cell(grid, along, across);
}

static void add_ring(PnpGrid *grid, int first, int last_along, int last_across)
{
    for (int i = first; i <= last_along; i++)
        add_track_cell(grid, i, first);
    for (int i = first + 1; i <= last_across; i++)
        add_track_cell(grid, last_along, i);
    if (first == last_along || first == last_across)
        return;
    for (int i = last_along - 1; i >= first; i--)
        add_track_cell(grid, i, last_across);
    for (int i = last_across - 1; i > first; i--)
        add_track_cell(grid, first, i);
}

static void add_track(PnpGrid *grid)
{
    int along = grid->clockwise ? grid->rows : grid->columns;
    int across = grid->clockwise ? grid->columns : grid->rows;
    if (grid->path == PNP_TRACK_SNAKE) {
        for (int line = 0; line < across; line++)
            for (int i = 0; i < along; i++)
                add_track_cell(grid, line % 2 == 0 ? i : along - 1 - i, line);
        return;
    }

    int rings = grid->path == PNP_TRACK_RING ? 1 : (MIN(along, across) + 1) / 2;
    for (int ring = 0; ring < rings; ring++)
        add_ring(grid, ring, along - 1 - ring, across - 1 - ring);
}

static void add_cells(PnpGrid *grid)
{
    int places = grid->columns * grid->rows;
    grid->cells = g_new(PnpCell, places);
    grid->lattice = g_new(int, places);
    for (int i = 0; i < places; i++)
        grid->lattice[i] = -1;

    if (grid->type == PNP_GRID_TRACK) {
        add_track(grid);
        return;
    }
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            if (!is_hexagon(grid) || ABS(column - row) < grid->side)
                add_cell(grid, column, row);
}

static gboolean read_graph(PnpGrid *grid, const PnpReader *reader, PnpPlace place, PnpSize board)
{
    if (board.width > 0 && grid->nodes != NULL && grid->nodes->count > 0)
        return pnp_graph_read(grid, reader, board);

    pnp_error(place, "missing-key", "write, for example, size: [200, 200] and nodes: {Home: [20, 20]}",
              "a graph needs 'nodes', and its board a 'size'");
    return FALSE;
}

gboolean pnp_grid_read(PnpGrid *grid, const PnpReader *reader, const PnpNode *node, PnpEdges border,
                       PnpSize *size)
{
    PnpPlace place = pnp_reader_place(reader, node);
    *grid = (PnpGrid){
        .start = 1, .first_row = 1, .stroke = PNP_BLACK, .stroke_width = 0.25 * PNP_MM, .frame_width = -1};
    if (!pnp_keys_read(reader, node, &pnp_grid_keys, grid) || !check_keys_suit_type(grid, reader, node))
        return FALSE;

    if (grid->frame_width < 0)
        grid->frame_width = grid->stroke_width * (grid->type == PNP_GRID_TRACK ? 3 : 1);
    if (grid->type == PNP_GRID_GRAPH)
        return read_graph(grid, reader, place, *size);

    PnpSize room = {size->width - border.left - border.right, size->height - border.top - border.bottom};
    if (!count_cells(grid, place) || !size_cells(grid, reader, node, room) ||
        !place_grid(grid, place, border, size))
        return FALSE;
    add_cells(grid);
    return TRUE;
}

void pnp_grid_clear(PnpGrid *grid)
{
    g_clear_pointer(&grid->cells, g_free);
    g_clear_pointer(&grid->lattice, g_free);
    g_clear_pointer(&grid->names, g_hash_table_unref);
    g_clear_pointer(&grid->edges, g_array_unref);
}
