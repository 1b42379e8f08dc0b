/* Draws a grid's lines: between or through cells, a track's walls, a graph's edges and arrows. */
#include "base/limits.h"
#include "kinds/board/grid/grid.h"

#include <math.h>

#define GROUP_SIZE 64
#define MAX_CORNERS 6

void pnp_draw_in_groups(PnpList *list, int count, PnpDrawOne draw, gconstpointer data)
{
    for (int first = 0; first < count && list->weight <= PNP_MAX_OPERATIONS; first += GROUP_SIZE) {
        g_autoptr(PnpList) group = pnp_list_new();
        group->origin = list->origin;
        for (int i = first; i < MIN(first + GROUP_SIZE, count) && group->weight <= PNP_MAX_OPERATIONS; i++)
            draw(data, i, group);
        pnp_list_place(list, group, PNP_IDENTITY);
    }
}

/* Clockwise. Returns how many there are. */
static int find_corners(const PnpGrid *grid, PnpRect box, PnpPoint corners[MAX_CORNERS])
{
    static const PnpPoint square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const PnpPoint hexes[][MAX_CORNERS] = {
        [PNP_HEX_POINTY] = {{0.5, 0}, {1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}},
        [PNP_HEX_FLAT] = {{0.25, 0}, {0.75, 0}, {1, 0.5}, {0.75, 1}, {0.25, 1}, {0, 0.5}}};
    gboolean hex = grid->type == PNP_GRID_HEX;
    const PnpPoint *unit = hex ? hexes[grid->orientation] : square;
    int count = hex ? MAX_CORNERS : (int)G_N_ELEMENTS(square);
    for (int i = 0; i < count; i++)
        corners[i] = (PnpPoint){box.x + unit[i].x * box.width, box.y + unit[i].y * box.height};
    return count;
}

static gboolean has_round_cells(const PnpGrid *grid)
{
    return grid->type == PNP_GRID_GRAPH && grid->shape == PNP_NODE_CIRCLE;
}

void pnp_grid_append_outline(const PnpGrid *grid, PnpRect box, PnpPath *path)
{
    PnpPoint corners[MAX_CORNERS];
    if (has_round_cells(grid))
        pnp_path_ellipse(path, box);
    else
        pnp_path_polygon(path, corners, find_corners(grid, box, corners));
}

static void stroke(const PnpGrid *grid, PnpList *list, const PnpPath *path, double width)
{
    PnpStroke pen = {.color = grid->stroke, .width = width};
    if (grid->type == PNP_GRID_HEX)
        pen.cap = PNP_CAP_ROUND;
    else if (grid->type == PNP_GRID_TRACK)
        pen.cap = PNP_CAP_SQUARE;
    pnp_list_add_path(list, path, &(PnpFill){0}, &pen);
}

/* Each line of a square grid runs its whole length. */
static void draw_square_lines(const PnpGrid *grid, PnpList *list)
{
    gboolean through = grid->play == PNP_PLAY_INTERSECTIONS;
    double half_x = 0, half_y = 0;
    int columns = grid->columns, rows = grid->rows; /* of spaces between the lines */
    if (through) {
        half_x = grid->cell.width / 2;
        half_y = grid->cell.height / 2;
        columns--;
        rows--;
    }
    PnpRect frame = pnp_rect_inset(grid->area, (PnpEdges){half_y, half_x, half_y, half_x});

    for (int i = 1; i < columns; i++) {
        g_auto(PnpPath) line = {0};
        double x = frame.x + i * grid->cell.width;
        pnp_path_segment(&line, (PnpPoint){x, frame.y}, (PnpPoint){x, frame.y + frame.height});
        stroke(grid, list, &line, grid->stroke_width);
    }
    for (int i = 1; i < rows; i++) {
        g_auto(PnpPath) line = {0};
        double y = frame.y + i * grid->cell.height;
        pnp_path_segment(&line, (PnpPoint){frame.x, y}, (PnpPoint){frame.x + frame.width, y});
        stroke(grid, list, &line, grid->stroke_width);
    }

    g_auto(PnpPath) outer = {0};
    pnp_path_rect(&outer, frame, 0);
    stroke(grid, list, &outer, grid->frame_width);
}

static gboolean is_wall(const PnpGrid *grid, int index, int neighbour)
{
    if (grid->type != PNP_GRID_TRACK)
        return FALSE;
    int apart = ABS(index - neighbour);
    return apart != 1 && !(grid->path == PNP_TRACK_RING && apart == grid->count - 1);
}

/* Of two neighbours, the earlier draws what they share. */
static void draw_sides(gconstpointer data, int index, PnpList *list)
{
    const PnpGrid *grid = data;
    const PnpCell *cell = &grid->cells[index];
    PnpPoint center = pnp_rect_center(cell->box), corners[MAX_CORNERS];
    g_auto(PnpPath) lines = {0};
    g_auto(PnpPath) walls = {0};

    int count = find_corners(grid, cell->box, corners);
    for (int i = 0; i < count; i++) {
        PnpPoint from = corners[i], to = corners[(i + 1) % count];
        PnpPoint beyond = {from.x + to.x - center.x, from.y + to.y - center.y};
        int neighbour = pnp_grid_near(grid, cell, beyond);
        if (grid->play == PNP_PLAY_INTERSECTIONS) {
            if (neighbour > index)
                pnp_path_segment(&lines, center, beyond);
        } else if (neighbour < 0 || neighbour > index) {
            pnp_path_segment(neighbour < 0 || is_wall(grid, index, neighbour) ? &walls : &lines, from, to);
        }
    }

    stroke(grid, list, &lines, grid->stroke_width);
    stroke(grid, list, &walls, grid->frame_width);
}

static void draw_node(gconstpointer data, int index, PnpList *list)
{
    const PnpGrid *grid = data;
    g_auto(PnpPath) outline = {0};
    pnp_grid_append_outline(grid, grid->cells[index].box, &outline);
    stroke(grid, list, &outline, grid->stroke_width);
}

void pnp_grid_draw_lines(const PnpGrid *grid, PnpList *list)
{
    if (grid->type == PNP_GRID_SQUARE)
        draw_square_lines(grid, list);
    else
        pnp_draw_in_groups(list, grid->count, grid->type == PNP_GRID_GRAPH ? draw_node : draw_sides, grid);
}

/* How far a node's outline is from its centre, in the direction of the unit vector @way. */
static double node_reach(const PnpGrid *grid, PnpRect box, PnpPoint way)
{
    double x = fabs(way.x) / (box.width / 2), y = fabs(way.y) / (box.height / 2);
    return 1 / (has_round_cells(grid) ? hypot(x, y) : MAX(x, y));
}

static PnpPoint step(PnpPoint from, PnpPoint way, double length)
{
    return (PnpPoint){from.x + way.x * length, from.y + way.y * length};
}

static void draw_edge(gconstpointer data, int index, PnpList *list)
{
    const PnpGrid *grid = data;
    PnpGraphEdge edge = g_array_index(grid->edges, PnpGraphEdge, index);
    PnpRect from = grid->cells[edge.from].box, to = grid->cells[edge.to].box;
    PnpPoint start = pnp_rect_center(from), end = pnp_rect_center(to);
    double length = pnp_point_distance(end, start);
    if (length < PNP_EPSILON)
        return;

    PnpPoint way = {(end.x - start.x) / length, (end.y - start.y) / length};
    double first = node_reach(grid, from, way), last = length - node_reach(grid, to, way);
    if (last <= first)
        return;

    double head = edge.arrow ? MIN(2 * PNP_MM + 4 * grid->stroke_width, last - first) : 0;
    g_auto(PnpPath) line = {0};
    pnp_path_segment(&line, step(start, way, first), step(start, way, last - 0.9 * head));
    stroke(grid, list, &line, grid->stroke_width);
    if (!edge.arrow)
        return;

    g_auto(PnpPath) tip = {0};
    pnp_path_arrowhead(&tip, step(start, way, last), way, head, 0.4 * head);
    pnp_list_fill(list, &tip, grid->stroke);
}

void pnp_grid_draw_edges(const PnpGrid *grid, PnpList *list)
{
    if (grid->edges != NULL)
        pnp_draw_in_groups(list, (int)grid->edges->len, draw_edge, grid);
}
