/* Finds crossings between the straight lines that stand for paths. */
#include "draw/path/cross.h"

#include "draw/path/meet.h"

#define FLATNESS (0.01 * PNP_MM)
/* Of a line's length. */
#define AT_END 1e-6
/* So many lines are passed over at once, where they are far away. */
#define STRETCH 32

gboolean pnp_lines_cross(PnpPoint a, PnpPoint b, PnpPoint c, PnpPoint d, double *share)
{
    PnpPoint own = {b.x - a.x, b.y - a.y}, other = {d.x - c.x, d.y - c.y}, apart = {c.x - a.x, c.y - a.y};
    double turn = own.x * other.y - own.y * other.x;
    if (fabs(turn) < PNP_EPSILON * PNP_EPSILON)
        return FALSE;

    double others_share = (apart.x * own.y - apart.y * own.x) / turn;
    *share = (apart.x * other.y - apart.y * other.x) / turn;
    return *share >= -AT_END && *share <= 1 + AT_END && others_share >= -AT_END && others_share <= 1 + AT_END;
}

/* The corners of one figure. A closed one ends where it starts. */
static void list_corners(const PnpPath *figure, PnpPath *corners)
{
    pnp_path_flatten(figure, FLATNESS, corners);
    if (!pnp_path_is_closed(corners))
        return;

    corners->verb_count--;
    pnp_path_line(corners, corners->points[0].x, corners->points[0].y);
}

static PnpRect measure_line(PnpPoint a, PnpPoint b)
{
    return pnp_rect_grow((PnpRect){MIN(a.x, b.x), MIN(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)}, FLATNESS);
}

/* Returns: (transfer full): the bounds of each STRETCH lines between @corners. */
static PnpRect *measure_stretches(const PnpPath *corners)
{
    PnpRect *stretches = g_new(PnpRect, corners->point_count / STRETCH + 1);
    for (int i = 0; i + 1 < corners->point_count; i++) {
        PnpRect line = measure_line(corners->points[i], corners->points[i + 1]);
        stretches[i / STRETCH] = i % STRETCH == 0 ? line : pnp_rect_union(stretches[i / STRETCH], line);
    }
    return stretches;
}

/* The first line from @first on that may meet @bounds, or a number past the last. */
static int skip_far_lines(const PnpPath *corners, const PnpRect *stretches, int first, PnpRect bounds)
{
    while (first + 1 < corners->point_count && !pnp_rect_overlaps(stretches[first / STRETCH], bounds))
        first += STRETCH - first % STRETCH;
    return first;
}

static gboolean cross_midway(PnpPoint a, PnpPoint b, PnpPoint c, PnpPoint d)
{
    double share = 0, others_share = 0;
    return pnp_lines_cross(a, b, c, d, &share) && pnp_lines_cross(c, d, a, b, &others_share) &&
           MIN(share, others_share) > AT_END && MAX(share, others_share) < 1 - AT_END;
}

gboolean pnp_path_crosses_itself(const PnpPath *path)
{
    g_auto(PnpPath) corners = {0};
    list_corners(path, &corners);
    g_autofree PnpRect *stretches = measure_stretches(&corners);

    const PnpPoint *p = corners.points;
    for (int i = 0; i + 1 < corners.point_count; i++) {
        PnpRect line = measure_line(p[i], p[i + 1]);
        for (int j = skip_far_lines(&corners, stretches, i + 2, line); j + 1 < corners.point_count;
             j = skip_far_lines(&corners, stretches, j + 1, line))
            if (cross_midway(p[i], p[i + 1], p[j], p[j + 1]))
                return TRUE;
    }
    return FALSE;
}

typedef struct {
    PnpPath edge; /* the corners of the area */
    PnpRect *stretches;
    double slack;
    GArray *shares; /* where the present line crosses the edge */
    PnpPath kept;
    gboolean pen_down, has_lost;
    gboolean is_inside; /* the end of the last line */
} Crop;

static int compare_shares(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(*(const double *)a, *(const double *)b);
}

static void find_shares(Crop *crop, PnpPoint from, PnpPoint to)
{
    const double ends[] = {0, 1};
    g_array_set_size(crop->shares, 0);
    g_array_append_vals(crop->shares, ends, 2);

    PnpRect line = measure_line(from, to);
    for (int i = skip_far_lines(&crop->edge, crop->stretches, 0, line); i + 1 < crop->edge.point_count;
         i = skip_far_lines(&crop->edge, crop->stretches, i + 1, line)) {
        double share = 0;
        if (pnp_lines_cross(from, to, crop->edge.points[i], crop->edge.points[i + 1], &share))
            g_array_append_val(crop->shares, share);
    }
    g_array_sort(crop->shares, compare_shares);
}

/* For the next point, on the line whose shares were found. */
static gboolean holds(Crop *crop, PnpPoint point)
{
    if (!crop->is_inside || crop->shares->len > 2)
        crop->is_inside = pnp_path_fills(&crop->edge, FALSE, point);
    return crop->is_inside || pnp_path_passes(&crop->edge, point, crop->slack);
}

static void crop_line(Crop *crop, PnpPoint from, PnpPoint to)
{
    find_shares(crop, from, to);
    for (guint i = 0; i + 1 < crop->shares->len; i++) {
        PnpPoint start = pnp_point_between(from, to, g_array_index(crop->shares, double, i));
        PnpPoint end = pnp_point_between(from, to, g_array_index(crop->shares, double, i + 1));
        if (pnp_point_distance(start, end) < PNP_EPSILON)
            continue;

        gboolean stays = holds(crop, pnp_point_between(start, end, 0.5));
        if (stays && !crop->pen_down)
            pnp_path_move(&crop->kept, start.x, start.y);
        if (stays)
            pnp_path_line(&crop->kept, end.x, end.y);
        crop->pen_down = stays;
        crop->has_lost |= !stays;
    }
    crop->is_inside &= crop->shares->len == 2; /* it may end on the edge */
}

PnpLie pnp_path_crop_to_area(const PnpPath *figure, const PnpPath *area, double slack, PnpPath *out)
{
    g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(double));
    g_auto(PnpPath) corners = {0};
    Crop crop = {.slack = slack, .shares = shares};
    list_corners(area, &crop.edge);
    list_corners(figure, &corners);
    crop.stretches = measure_stretches(&crop.edge);

    for (int i = 0; i + 1 < corners.point_count; i++)
        crop_line(&crop, corners.points[i], corners.points[i + 1]);
    pnp_path_append(out, crop.has_lost ? &crop.kept : figure, PNP_IDENTITY);

    PnpLie lie = PNP_LIES_WITHIN;
    if (crop.has_lost)
        lie = crop.kept.verb_count > 0 ? PNP_LIES_ACROSS : PNP_LIES_WITHOUT;
    g_free(crop.stretches);
    pnp_path_clear(&crop.edge);
    pnp_path_clear(&crop.kept);
    return lie;
}
