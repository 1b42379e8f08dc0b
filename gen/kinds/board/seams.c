/* Turns a board's `seams:` and the gaps between its cells into positions. */
#include "kinds/board/seams.h"

#include "base/length.h"

typedef struct {
    const PnpNode *columns, *rows, *x, *y;
} SeamKeys;

static const PnpKey keys[] = {
    PNP_KEY(SeamKeys, columns, "columns", PNP_KEY_LIST, "Cut after these columns, counted from the left"),
    PNP_KEY(SeamKeys, rows, "rows", PNP_KEY_LIST, "Cut after these rows, counted from the bottom"),
    PNP_KEY(SeamKeys, x, "x", PNP_KEY_LIST, "Cut at these distances from the left edge"),
    PNP_KEY(SeamKeys, y, "y", PNP_KEY_LIST, "Cut at these distances from the top edge"),
};
const PnpKeyTable pnp_seam_keys = PNP_KEY_TABLE("a board's seams", keys, NULL);

typedef struct {
    PnpPart *part;
    const PnpGrid *grid;
    gboolean across; /* positions are x */
    double length;
    int lines;
} Axis;

static double after_line(const Axis *axis, double count)
{
    return axis->across ? pnp_grid_after_column(axis->grid, count) : pnp_grid_after_row(axis->grid, count);
}

static int compare_positions(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(*(const double *)a, *(const double *)b);
}

/* Sorted, without repeats and without the board's edges. */
static PnpCuts keep_cuts(const Axis *axis, GArray *positions)
{
    g_array_sort(positions, compare_positions);

    double *at = pnp_arena_new(&axis->part->arena, double, positions->len + 1);
    int count = 0;
    for (guint i = 0; i < positions->len; i++) {
        double position = g_array_index(positions, double, i);
        double previous = count > 0 ? at[count - 1] : 0;
        if (position > previous + PNP_EPSILON && position < axis->length - PNP_EPSILON)
            at[count++] = position;
    }
    return (PnpCuts){at, count};
}

static gboolean read_counted(const Axis *axis, const PnpReader *reader, const PnpNode *node, double *at)
{
    int count = 0;
    if (!pnp_read_integer(reader, node, &count))
        return FALSE;

    if (count < 1 || count >= axis->lines) {
        const char *what = axis->across ? "column" : "row";
        pnp_error(pnp_reader_place(reader, node), "bad-seam",
                  axis->lines > 0 ? "a seam lies between two of them, which count from 1"
                                  : "use x and y, which take lengths",
                  "cannot cut after %s %d of %d", what, count, axis->lines);
        return FALSE;
    }

    *at = after_line(axis, count);
    return TRUE;
}

static gboolean read_measured(const Axis *axis, const PnpReader *reader, const PnpNode *node, double *at)
{
    if (!pnp_read_length(reader, node, PNP_MM, axis->length, at))
        return FALSE;
    if (*at > 0 && *at < axis->length)
        return TRUE;

    pnp_error(pnp_reader_place(reader, node), "bad-seam", NULL,
              "a seam at %s mm is not inside the board's %s mm", pnp_mm(*at).text, pnp_mm(axis->length).text);
    return FALSE;
}

static gboolean read_seams(const Axis *axis, const PnpReader *reader, const PnpNode *counted,
                           const PnpNode *measured, PnpCuts *seams)
{
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(double));
    gboolean ok = TRUE;
    double at = 0;

    for (int i = 0; counted != NULL && i < counted->count; i++) {
        ok &= read_counted(axis, reader, counted->items[i], &at);
        g_array_append_val(positions, at);
    }
    for (int i = 0; measured != NULL && i < measured->count; i++) {
        ok &= read_measured(axis, reader, measured->items[i], &at);
        g_array_append_val(positions, at);
    }

    *seams = keep_cuts(axis, positions);
    return ok;
}

/* The middle of each strip that no node touches. */
static void add_graph_gaps(const Axis *axis, GArray *positions)
{
    typedef struct {
        double from, to;
    } Span;

    g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(Span));
    for (int i = 0; i < axis->grid->count; i++) {
        PnpRect box = axis->grid->cells[i].box;
        Span span = axis->across ? (Span){box.x, box.x + box.width} : (Span){box.y, box.y + box.height};
        g_array_append_val(spans, span);
    }
    g_array_sort(spans, compare_positions);

    double covered = 0;
    for (guint i = 0; i < spans->len; i++) {
        Span span = g_array_index(spans, Span, i);
        double middle = (covered + span.from) / 2;
        if (span.from >= covered)
            g_array_append_val(positions, middle);
        covered = MAX(covered, span.to);
    }
}

static void add_lattice_gaps(const Axis *axis, GArray *positions)
{
    const PnpGrid *grid = axis->grid;
    /* Along their lines hexes are staggered, and the lines of a rhombus pass the first one's end. */
    gboolean staggered = grid->type == PNP_GRID_HEX && axis->across == (grid->orientation == PNP_HEX_POINTY);
    int halves = 2 * axis->lines + (staggered ? grid->columns + grid->rows : 0);
    int step = staggered ? 1 : 2;

    for (int half = 0; half <= halves; half += step) {
        double at = after_line(axis, half / 2.0);
        g_array_append_val(positions, at);
    }
}

static PnpCuts find_gaps(const Axis *axis)
{
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(double));
    if (axis->lines > 0)
        add_lattice_gaps(axis, positions);
    else
        add_graph_gaps(axis, positions);
    return keep_cuts(axis, positions);
}

gboolean pnp_board_seams_read(PnpPart *part, const PnpReader *reader, const PnpNode *node,
                              const PnpGrid *grid)
{
    Axis x = {part, grid, TRUE, part->size.width, grid->columns};
    Axis y = {part, grid, FALSE, part->size.height, grid->rows};

    SeamKeys seams = {0};
    gboolean ok = node == NULL || pnp_keys_read(reader, node, &pnp_seam_keys, &seams);
    ok &= read_seams(&x, reader, seams.columns, seams.x, &part->seams_x);
    ok &= read_seams(&y, reader, seams.rows, seams.y, &part->seams_y);

    part->gaps_x = find_gaps(&x);
    part->gaps_y = find_gaps(&y);
    return ok;
}
