/* Reads a board's `labels:` and draws those that stand in its border. */
#include "kinds/board/labels.h"

#include "base/length.h"
#include "base/words.h"
#include "element/elements.h"
#include "part/definition.h"
#include "part/fonts.h"
#include "part/preflight.h"

#include <math.h>

typedef enum { TOP, RIGHT, BOTTOM, LEFT, EDGE_COUNT } Edge;

#define LARGEST_DEFAULT_SIZE 18.0
#define MIN_BORDER (1 * PNP_MM)
#define WIDEST_STRIP (12 * PNP_MM)
/* Below this lightness, a ground takes white letters. */
#define DARK_GROUND 0.42

static const char *const schemes[] = {"none", "numbers", "letters", "capitals", NULL};
static const char *const cell_labels[] = {"none", "numbers", "names", NULL};
static const char *const edge_names[] = {"top", "right", "bottom", "left", NULL};
static const char *const positions[] = {"top-left", "top",         "top-right", "left",         "center",
                                        "right",    "bottom-left", "bottom",    "bottom-right", NULL};

static const PnpKey keys[] = {
    PNP_KEY(PnpBoardLabels, columns.node, "columns", PNP_KEY_ANY,
            "The columns' labels: numbers, letters, capitals, none (the default), or a list from the left"),
    PNP_KEY(PnpBoardLabels, rows.node, "rows", PNP_KEY_ANY,
            "The rows' labels: numbers, letters, capitals, none (the default), or a list from the bottom"),
    PNP_KEY(PnpBoardLabels, cells, "cells", PNP_KEY_CHOICE,
            "What is written in each cell. Default: names on a track or graph, and nothing elsewhere",
            .choices = cell_labels),
    PNP_KEY(PnpBoardLabels, position, "position", PNP_KEY_CHOICE,
            "Where a label lies in its cell. Default: the centre, or the top above a text or picture",
            .choices = positions),
    PNP_KEY(PnpBoardLabels, start, "start", PNP_KEY_INTEGER,
            "The number of the first column and row. Default: 1", .min = -1000000, .max = 1000000),
    PNP_KEY(PnpBoardLabels, skip_i, "skip-i", PNP_KEY_FLAG, "Letters leave out I, as in Go"),
    PNP_KEY(PnpBoardLabels, edge_list, "edges", PNP_KEY_LIST,
            "Which of top, right, bottom and left are labelled. Default: each that has a border"),
    PNP_KEY(PnpBoardLabels, turned_list, "turned", PNP_KEY_LIST,
            "The edges whose labels are upside down, to face the far player. Default: none"),
    PNP_KEY(PnpBoardLabels, distance, "distance", PNP_KEY_LENGTH,
            "From the cells to the centres of the labels. Default: half the border, up to 6 mm"),
    PNP_KEY(PnpBoardLabels, font, "font", PNP_KEY_TEXT, "The font family of all labels. Default: sans"),
    PNP_KEY(PnpBoardLabels, size, "size", PNP_KEY_POINTS,
            "The font size. Default: it follows the border or the cell", .min = 1, .max = 1000),
    PNP_KEY(PnpBoardLabels, weight, "weight", PNP_KEY_CHOICE, "How heavy the letters are. Default: regular",
            .choices = pnp_weight_names),
    PNP_KEY(PnpBoardLabels, underline, "underline", PNP_KEY_FLAG,
            "Labels are underlined, which tells 6 from 9"),
    PNP_KEY(PnpBoardLabels, color, "color", PNP_KEY_COLOR,
            "The labels' colour. Default: black, or white on a dark ground"),
};
const PnpKeyTable pnp_label_keys = PNP_KEY_TABLE("a board's labels", keys, NULL);

static gboolean has_edge(guint set, Edge edge)
{
    return (set & 1U << edge) != 0;
}

static gboolean is_own_list(const PnpLabelScale *scale)
{
    return scale->node != NULL && scale->node->kind == PNP_LIST;
}

gboolean pnp_label_scale_is_shown(const PnpLabelScale *scale)
{
    return is_own_list(scale) || scale->scheme != PNP_LABELS_NONE;
}

static gboolean read_scale(const PnpReader *reader, PnpLabelScale *scale)
{
    int scheme = PNP_LABELS_NONE;
    gboolean ok =
        scale->node == NULL || is_own_list(scale) || pnp_read_choice(reader, scale->node, schemes, &scheme);
    scale->scheme = scheme;
    return ok;
}

static gboolean read_edge_set(const PnpReader *reader, const PnpNode *list, guint *set)
{
    gboolean ok = TRUE;
    for (int i = 0; list != NULL && i < list->count; i++) {
        int edge = TOP;
        ok &= pnp_read_choice(reader, list->items[i], edge_names, &edge);
        *set |= 1U << edge;
    }
    return ok;
}

gboolean pnp_board_labels_read(PnpBoardLabels *labels, const PnpReader *reader, const PnpNode *node)
{
    *labels = (PnpBoardLabels){.node = node, .cells = -1, .position = -1, .start = 1};
    if (node == NULL)
        return TRUE;

    gboolean ok = pnp_keys_read(reader, node, &pnp_label_keys, labels);
    ok &= read_scale(reader, &labels->columns);
    ok &= read_scale(reader, &labels->rows);
    ok &= read_edge_set(reader, labels->edge_list, &labels->edges);
    ok &= read_edge_set(reader, labels->turned_list, &labels->turned);
    labels->font = pnp_read_font(reader, pnp_node_get(node, "font"));
    return ok;
}

gboolean pnp_board_labels_on_edges(const PnpBoardLabels *labels)
{
    return pnp_label_scale_is_shown(&labels->columns) || pnp_label_scale_is_shown(&labels->rows);
}

static gboolean labels_columns(Edge edge)
{
    return edge == TOP || edge == BOTTOM;
}

static double border_at(const PnpGrid *grid, PnpSize board, Edge edge)
{
    PnpRect area = grid->area;
    double borders[] = {area.y, board.width - area.x - area.width, board.height - area.y - area.height,
                        area.x};
    return borders[edge];
}

static gboolean check_scale(const PnpBoardLabels *labels, const PnpReader *reader, const PnpGrid *grid,
                            gboolean columns)
{
    const PnpLabelScale *scale = columns ? &labels->columns : &labels->rows;
    if (!pnp_label_scale_is_shown(scale))
        return TRUE;

    const char *what = columns ? "column" : "row";
    PnpPlace place = pnp_reader_place(reader, scale->node);
    if (grid->type == PNP_GRID_GRAPH) {
        pnp_error(place, "bad-labels", "use cells: names", "a graph has no %ss to label", what);
        return FALSE;
    }

    int count = columns ? grid->columns : grid->rows;
    if (is_own_list(scale) && scale->node->count != count) {
        pnp_error(place, "bad-labels", "write \"\" where there is to be none", "%d label%s for %d %s%s",
                  scale->node->count, pnp_plural(scale->node->count), count, what, pnp_plural(count));
        return FALSE;
    }

    guint edges = columns ? 1U << TOP | 1U << BOTTOM : 1U << LEFT | 1U << RIGHT;
    if ((labels->edges & edges) == 0) {
        pnp_error(place, "bad-labels", "give the board a border, or list an edge for them in 'edges'",
                  "the %ss' labels have no edge to stand on", what);
        return FALSE;
    }
    return TRUE;
}

static guint default_edges(const PnpGrid *grid, PnpSize board)
{
    /* Round a hexagon, two scales would share the upper left and lower right sides. */
    gboolean hexagon = grid->type == PNP_GRID_HEX && grid->outline == PNP_HEXES_HEXAGON;

    guint edges = 0;
    for (Edge edge = hexagon ? BOTTOM : TOP; edge < EDGE_COUNT; edge++)
        if (border_at(grid, board, edge) >= MIN_BORDER)
            edges |= 1U << edge;
    return edges;
}

gboolean pnp_board_labels_attach(PnpBoardLabels *labels, const PnpReader *reader, PnpGrid *grid,
                                 PnpSize board)
{
    if (labels->edge_list == NULL)
        labels->edges = default_edges(grid, board);
    if (labels->cells < 0)
        labels->cells = grid->type >= PNP_GRID_TRACK ? PNP_CELL_LABELS_NAMES : PNP_CELL_LABELS_NONE;

    grid->skip_i = labels->skip_i;
    if (labels->columns.scheme >= PNP_LABELS_LETTERS && labels->rows.scheme == PNP_LABELS_NUMBERS)
        grid->first_row = labels->start;

    gboolean ok = check_scale(labels, reader, grid, TRUE);
    ok &= check_scale(labels, reader, grid, FALSE);
    return ok;
}

PnpColor pnp_ink_on(PnpColor ground)
{
    return ground.alpha > 0.5 && pnp_color_lightness(ground) < DARK_GROUND ? PNP_WHITE : PNP_BLACK;
}

PnpTextStyle pnp_board_labels_style(const PnpBoardLabels *labels, double size, PnpColor ground)
{
    PnpTextStyle style = {.font = labels->font,
                          .weight = pnp_weights[labels->weight],
                          .underline = labels->underline,
                          .no_wrap = TRUE,
                          .color = labels->color.alpha > 0 ? labels->color : pnp_ink_on(ground),
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE};

    if (labels->size > 0) {
        style.size = labels->size;
    } else {
        style.size = MAX(size, PNP_SMALLEST_TEXT);
        style.min_size = MAX(style.size / 2, PNP_SMALLEST_TEXT);
    }
    return style;
}

void pnp_board_text_draw(const PnpFonts *fonts, PnpList *list, const char *text, const PnpTextStyle *style,
                         PnpRect box, PnpPlace place)
{
    g_autoptr(PnpText) laid = pnp_text_new(fonts, text, style, (PnpSize){box.width, box.height}, place);
    PnpSize overflow = pnp_text_get_metrics(laid)->overflow;
    if (overflow.width > 0 || overflow.height > 0)
        pnp_warning(place, "text-overflow", "shorten it, use a smaller size, or give it more room",
                    "text on the board does not fit its %s x %s mm", pnp_mm(box.width).text,
                    pnp_mm(box.height).text);

    pnp_text_draw(laid, list, box);
}

const char *pnp_board_labels_text(const PnpBoardLabels *labels, const PnpLabelScale *scale,
                                  const PnpReader *reader, int index)
{
    if (is_own_list(scale))
        return pnp_read_prose(reader, scale->node->items[index]);
    if (scale->scheme == PNP_LABELS_NUMBERS)
        return pnp_arena_printf(reader->arena, "%d", labels->start + index);

    char *letters = pnp_arena_strdup(reader->arena, pnp_grid_letters(index, labels->skip_i).text);
    if (scale->scheme == PNP_LABELS_CAPITALS)
        for (char *at = letters; *at != '\0'; at++)
            *at = g_ascii_toupper(*at);
    return letters;
}

/* The centre of cell number @along in the column or row @line. */
static PnpPoint center_in_line(const PnpGrid *grid, gboolean columns, int line, int along)
{
    return columns ? pnp_grid_center(grid, line, along) : pnp_grid_center(grid, along, line);
}

/* The point @distance beyond the last cell of a column or row, on the line that its cells follow. */
static PnpPoint find_label_center(const PnpGrid *grid, Edge edge, int line, double distance)
{
    static const PnpPoint outwards[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    gboolean columns = labels_columns(edge), hex = grid->type == PNP_GRID_HEX;

    int length = columns ? grid->rows : grid->columns;
    int step = edge == TOP || edge == RIGHT ? 1 : -1;
    int last = step < 0 ? 0 : length - 1;
    if (hex && grid->outline == PNP_HEXES_HEXAGON)
        last = CLAMP(last, line - grid->side + 1, line + grid->side - 1);
    PnpPoint center = center_in_line(grid, columns, line, last);

    PnpPoint way = outwards[edge];
    double reach = (columns ? grid->cell.height : grid->cell.width) / 2;
    if (hex && grid->outline != PNP_HEXES_RECTANGLE) {
        PnpPoint next = center_in_line(grid, columns, line, last + step);
        reach = pnp_point_distance(next, center) / 2;
        way = (PnpPoint){(next.x - center.x) / reach / 2, (next.y - center.y) / reach / 2};
    }
    return (PnpPoint){center.x + way.x * (reach + distance), center.y + way.y * (reach + distance)};
}

/* The width of the strip along @edge in whose middle its labels stand. */
static double strip_at(const PnpBoardLabels *labels, const PnpGrid *grid, PnpSize board, Edge edge)
{
    double border = border_at(grid, board, edge);
    if (labels->distance > 0)
        return 2 * MIN(labels->distance, MAX(border - labels->distance, 0));
    return MIN(border, WIDEST_STRIP);
}

static double default_size(const PnpBoardLabels *labels, const PnpGrid *grid, PnpSize board)
{
    double size = MIN(LARGEST_DEFAULT_SIZE, 0.45 * MIN(grid->cell.width, grid->cell.height));
    for (Edge edge = TOP; edge < EDGE_COUNT; edge++)
        if (has_edge(labels->edges, edge))
            size = MIN(size, 0.42 * strip_at(labels, grid, board, edge));
    return size;
}

void pnp_board_labels_draw(const PnpBoardLabels *labels, const PnpReader *reader, const PnpFonts *fonts,
                           const PnpGrid *grid, PnpSize board, PnpColor ground, PnpList *list)
{
    PnpTextStyle style = pnp_board_labels_style(labels, default_size(labels, grid, board), ground);

    for (Edge edge = TOP; edge < EDGE_COUNT; edge++) {
        gboolean columns = labels_columns(edge);
        const PnpLabelScale *scale = columns ? &labels->columns : &labels->rows;
        if (!has_edge(labels->edges, edge) || !pnp_label_scale_is_shown(scale))
            continue;

        double strip = strip_at(labels, grid, board, edge);
        double distance = labels->distance > 0 ? labels->distance : strip / 2;
        PnpSize room = columns ? (PnpSize){grid->cell.width, strip} : (PnpSize){strip, grid->cell.height};
        double degrees = has_edge(labels->turned, edge) ? 180 : 0;
        int lines = columns ? grid->columns : grid->rows;

        list->origin = &scale->node->span;
        for (int line = 0; line < lines; line++) {
            const char *text = pnp_board_labels_text(labels, scale, reader, line);
            if (text == NULL)
                continue;

            PnpPoint at = find_label_center(grid, edge, line, distance);
            PnpRect box = {at.x - room.width / 2, at.y - room.height / 2, room.width, room.height};
            g_autoptr(PnpList) label = pnp_list_new();
            pnp_board_text_draw(fonts, label, text, &style, box, pnp_reader_place(reader, scale->node));
            pnp_list_place(list, label, pnp_matrix_rotate(degrees, at));
        }
    }
}
