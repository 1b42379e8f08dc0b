/* Paints a piece without its cuts, and counts the patches that are left. */
#include "part/parting.h"

#include "draw/path/meet.h"
#include "render/raster.h"

/* A bridge that is narrower than about two pixels holds nothing. */
#define FINEST_PIXEL (0.125 * PNP_MM)
#define MOST_PIXELS 2400 /* along a side */
#define BLADE 1.6        /* pixels */
/* Less than this is a crumb, as between two holes that overlap. */
#define SMALLEST_PATCH (1 * PNP_MM * PNP_MM)
#define CHANNELS 3

/* Of card, along a row of pixels. */
typedef struct {
    int start, end;
    int patch; /* a run that it hangs together with; the last of such a chain stands for them all */
    int area;  /* of the whole patch, in that last one */
} Run;

static int find_patch(Run *runs, int run)
{
    while (runs[run].patch != run) {
        runs[run].patch = runs[runs[run].patch].patch;
        run = runs[run].patch;
    }
    return run;
}

static void join(Run *runs, int a, int b)
{
    a = find_patch(runs, a);
    b = find_patch(runs, b);
    if (a == b)
        return;
    runs[b].area += runs[a].area;
    runs[a].patch = b;
}

static void add_runs(GArray *runs, const guint8 *row, int width)
{
    for (int x = 0; x < width; x++) {
        int start = x;
        while (x < width && row[(gsize)x * CHANNELS] < G_MAXINT8)
            x++;
        if (x > start)
            g_array_append_vals(runs, &(Run){start, x, (int)runs->len, x - start}, 1);
    }
}

static int count_patches(const guint8 *rows, PnpRasterShape shape, double least_area)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Run));
    for (int y = 0, above = 0; y < shape.height; y++) {
        int first = (int)all->len;
        add_runs(all, rows + (gsize)y * (gsize)shape.width * CHANNELS, shape.width);

        Run *runs = (Run *)(void *)all->data;
        for (int own = first; own < (int)all->len && above < first;) {
            if (runs[above].start < runs[own].end && runs[own].start < runs[above].end)
                join(runs, own, above);
            if (runs[above].end < runs[own].end)
                above++;
            else
                own++;
        }
        above = first;
    }

    int patches = 0;
    for (guint i = 0; i < all->len; i++) {
        const Run *run = &g_array_index(all, Run, i);
        patches += run->patch == (int)i && run->area >= least_area;
    }
    return patches;
}

static void paint_cut(PnpList *list, const PnpDieShape *shape, double blade)
{
    g_auto(PnpPath) holes = {0};
    for (PnpPath figure = {0}; pnp_path_next_figure(&shape->path, &figure);)
        if (pnp_path_is_closed(&figure))
            pnp_path_append(&holes, &figure, PNP_IDENTITY);

    PnpStroke stroke = {.color = PNP_WHITE, .width = blade, .cap = PNP_CAP_ROUND, .join = PNP_JOIN_ROUND};
    pnp_list_add_path(list, &holes, &(PnpFill){.color = PNP_WHITE, .even_odd = shape->even_odd}, NULL);
    pnp_list_add_path(list, &shape->path, NULL, &stroke);
}

/* After the first @count of the @shapes. */
static int count_pieces(const PnpDie *blank, const PnpDieShape *shapes, int count)
{
    double pixel = MAX(FINEST_PIXEL, MAX(blank->size.width, blank->size.height) / MOST_PIXELS);
    g_autoptr(PnpList) list = pnp_list_new();
    pnp_list_fill(list, &blank->outline, PNP_BLACK);
    for (int i = 0; i < count; i++)
        if (!shapes[i].is_fold)
            paint_cut(list, &shapes[i], BLADE * pixel);

    PnpRasterShape shape = {.width = (int)ceil(blank->size.width / pixel),
                            .height = (int)ceil(blank->size.height / pixel)};
    g_autofree guint8 *rows =
        pnp_raster_paint_rows(list, (PnpRect){0, 0, shape.width * pixel, shape.height * pixel}, shape, NULL);
    return rows != NULL ? count_patches(rows, shape, MAX(SMALLEST_PATCH / (pixel * pixel), 4)) : 1;
}

/* A straight slit may start on the edge, as long as the rest of it keeps away. */
static gboolean meets_edge(const PnpDie *blank, const PnpDieShape *shape, double clearance)
{
    const PnpPoint *ends = shape->path.points;
    double share = 2 * clearance / MAX(pnp_point_distance(ends[0], ends[1]), PNP_EPSILON);
    for (int end = 0; end < 2 && shape->path.point_count == 2 && share < 1; end++) {
        PnpPoint from = pnp_point_between(ends[end], ends[1 - end], share), to = ends[1 - end];
        PnpRect rest = pnp_rect_union((PnpRect){from.x, from.y, 0, 0}, (PnpRect){to.x, to.y, 0, 0});
        if (!pnp_path_nears(&blank->outline, rest, clearance))
            return FALSE;
    }
    return pnp_path_nears(&blank->outline, shape->bounds, clearance);
}

/* A plain hole or a straight slit that meets nothing cannot part a piece, and most are such. */
static gboolean may_part(const PnpDie *blank, const PnpDieShape *shapes, int count)
{
    double clearance =
        2 * BLADE * MAX(FINEST_PIXEL, MAX(blank->size.width, blank->size.height) / MOST_PIXELS);
    for (int i = 0; i < count; i++) {
        const PnpDieShape *shape = &shapes[i];
        if (shape->is_fold || shape->path.point_count < 2)
            continue;

        gboolean is_plain = pnp_path_is_closed(&shape->path) ? pnp_path_is_convex(&shape->path)
                                                             : shape->path.point_count == 2;
        if (!is_plain || meets_edge(blank, shape, clearance))
            return TRUE;
        for (int j = 0; j < i; j++)
            if (!shapes[j].is_fold &&
                pnp_rect_overlaps(pnp_rect_grow(shapes[j].bounds, clearance), shape->bounds))
                return TRUE;
    }
    return FALSE;
}

const PnpDieShape *pnp_parting_find(const PnpDie *blank, const PnpDieShape *shapes, int count)
{
    if (!may_part(blank, shapes, count))
        return NULL;

    int pieces = count_pieces(blank, shapes, count);
    int before = pieces > 1 ? count_pieces(blank, shapes, 0) : 1;
    if (pieces <= before)
        return NULL;

    int whole = 0, parted = count;
    while (parted - whole > 1) {
        int middle = (whole + parted) / 2;
        if (count_pieces(blank, shapes, middle) > before)
            parted = middle;
        else
            whole = middle;
    }
    return &shapes[parted - 1];
}
