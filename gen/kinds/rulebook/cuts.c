/* Finds the blank bands of a tall figure, so that cutting it parts no mark. */
#include "kinds/rulebook/cuts.h"

/* Of a slice, in steps. It is longer than usual only where it has no blank band. */
#define USUAL_SLICE 2
#define LONGEST_SLICE 3

typedef struct {
    GArray *bounds; /* PnpRect */
    double tallest; /* beyond which a mark is a background, which may be cut */
} Marks;

static void note_mark(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Marks *marks = data;
    PnpRect bounds = pnp_matrix_rect(state->matrix, op->bounds);
    if (bounds.height <= marks->tallest)
        g_array_append_val(marks->bounds, bounds);
}

static int compare_tops(gconstpointer a, gconstpointer b)
{
    const PnpRect *first = a, *second = b;
    return pnp_compare_numbers(first->y, second->y);
}

/* How far down a figure has been cut. */
typedef struct {
    const PnpRect *marks; /* from the top down */
    guint count;
    guint next;   /* the first mark below the cut */
    double inked; /* how far down the marks before it reach */
    double cut;
} Cutting;

static double choose_cut(const Cutting *cutting, double step)
{
    double best = cutting->cut + LONGEST_SLICE * step, widest = 0, reach = cutting->inked;
    for (guint i = cutting->next; i < cutting->count; i++) {
        PnpRect mark = cutting->marks[i];
        int steps = widest > 0 ? USUAL_SLICE : LONGEST_SLICE;
        if (mark.y >= cutting->cut + steps * step)
            break;

        if (mark.y > cutting->cut + step && mark.y - reach > widest) {
            widest = mark.y - reach;
            best = MAX((reach + mark.y) / 2, cutting->cut + step / 2);
        }
        reach = MAX(reach, mark.y + mark.height);
    }
    return best;
}

static void cut_at(Cutting *cutting, double cut)
{
    cutting->cut = cut;
    for (; cutting->next < cutting->count && cutting->marks[cutting->next].y < cut; cutting->next++) {
        PnpRect mark = cutting->marks[cutting->next];
        cutting->inked = MAX(cutting->inked, mark.y + mark.height);
    }
}

GArray *pnp_figure_find_cuts(const PnpList *face, double height, double step)
{
    g_autoptr(GArray) bounds = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    pnp_list_walk(face, note_mark, &(Marks){bounds, LONGEST_SLICE * step});
    g_array_sort(bounds, compare_tops);

    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(double));
    Cutting cutting = {.marks = (const PnpRect *)bounds->data, .count = bounds->len};
    while (height - cutting.cut > LONGEST_SLICE * step) {
        cut_at(&cutting, choose_cut(&cutting, step));
        g_array_append_val(cuts, cutting.cut);
    }

    g_array_append_val(cuts, height);
    return cuts;
}
