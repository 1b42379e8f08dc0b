/* The geometry of a die, and faces as they are once it has cut them. */
#include "part/die.h"

/* Of clips inside each other, for holes that may overlap. */
#define MOST_LAYERS 12

void pnp_die_clear(PnpDie *die)
{
    PnpPath *const paths[] = {&die->outline,    &die->own.cuts,    &die->own.folds,
                              &die->drawn.cuts, &die->drawn.folds, &die->holes};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
        pnp_path_clear(paths[i]);
}

void pnp_die_set_rect(PnpDie *die, PnpSize size, double radius)
{
    die->size = size;
    die->kind = PNP_OUTLINE_RECT;
    die->radius = radius;
    pnp_path_clear(&die->outline);
    pnp_path_rect(&die->outline, pnp_rect_of_size(size), radius);
}

static PnpPath copy_path(const PnpPath *path)
{
    PnpPath copy = {0};
    pnp_path_append(&copy, path, PNP_IDENTITY);
    return copy;
}

PnpDie pnp_die_copy(const PnpDie *die)
{
    PnpDie copy = *die;
    copy.outline = copy_path(&die->outline);
    copy.own = (PnpInnerLines){copy_path(&die->own.cuts), copy_path(&die->own.folds)};
    copy.drawn = (PnpInnerLines){copy_path(&die->drawn.cuts), copy_path(&die->drawn.folds)};
    copy.holes = copy_path(&die->holes);
    return copy;
}

static gboolean lines_equal(const PnpInnerLines *a, const PnpInnerLines *b)
{
    return pnp_path_equal(&a->cuts, &b->cuts) && pnp_path_equal(&a->folds, &b->folds);
}

gboolean pnp_die_equal(const PnpDie *a, const PnpDie *b)
{
    if (a == b)
        return TRUE;

    double misfit = fabs(a->size.width - b->size.width) + fabs(a->size.height - b->size.height);
    return a->kind == b->kind && misfit <= PNP_EPSILON && pnp_path_equal(&a->outline, &b->outline) &&
           lines_equal(&a->own, &b->own) && lines_equal(&a->drawn, &b->drawn);
}

gboolean pnp_die_leaves_gaps(const PnpDie *die)
{
    return die->holes.verb_count > 0 || !pnp_path_is_rect(&die->outline) ||
           !pnp_rect_contains(pnp_path_bounds(&die->outline), pnp_rect_of_size(die->size));
}

PnpMatrix pnp_die_mirror(const PnpDie *die, PnpSide side)
{
    return side == PNP_BACK ? (PnpMatrix){-1, 0, 0, 1, die->size.width, 0} : PNP_IDENTITY;
}

PnpRect pnp_die_find_bounds(const PnpDie *die, PnpSide side)
{
    if (die->kind != PNP_OUTLINE_OTHER)
        return pnp_rect_of_size(die->size);
    return pnp_matrix_rect(pnp_die_mirror(die, side), pnp_path_bounds(&die->outline));
}

void pnp_die_append_outline(const PnpDie *die, PnpSide side, double by, PnpPath *path)
{
    PnpRect box = pnp_rect_grow(pnp_rect_of_size(die->size), by);
    if (pnp_rect_is_none(box))
        return;

    if (die->kind == PNP_OUTLINE_RECT) {
        pnp_path_rect(path, box, die->radius > 0 ? die->radius + by : 0);
    } else if (die->kind == PNP_OUTLINE_ELLIPSE) {
        pnp_path_ellipse(path, box);
    } else if (by == 0) {
        pnp_path_append(path, &die->outline, pnp_die_mirror(die, side));
    } else {
        g_auto(PnpPath) moved = {0};
        pnp_path_offset(&die->outline, by, &moved);
        pnp_path_append(path, &moved, pnp_die_mirror(die, side));
    }
}

/* A piece that is cut free may move, so what is drawn on it comes first. */
void pnp_die_trace(const PnpDie *die, PnpMatrix matrix, PnpPath *cuts, PnpPath *folds)
{
    pnp_path_append(cuts, &die->drawn.cuts, matrix);
    pnp_path_append(cuts, &die->outline, matrix);
    pnp_path_append(cuts, &die->own.cuts, matrix);
    pnp_path_append(folds, &die->own.folds, matrix);
    pnp_path_append(folds, &die->drawn.folds, matrix);
}

/* Holes that lie apart, which one clip can leave out. */
typedef struct {
    PnpPath clip;
    GArray *taken; /* their bounds */
} Layer;

static gboolean has_room(const Layer *layer, PnpRect bounds)
{
    for (guint i = 0; i < layer->taken->len; i++)
        if (pnp_rect_overlaps(g_array_index(layer->taken, PnpRect, i), bounds))
            return FALSE;
    return TRUE;
}

/* Returns how many @layers it has filled. Holes run clockwise, so each layer has a frame that does not. */
static int sort_holes(const PnpDie *die, PnpRect frame, Layer layers[MOST_LAYERS])
{
    int count = 0;
    for (PnpPath hole = {0}; pnp_path_next_figure(&die->holes, &hole);) {
        PnpRect bounds = pnp_path_bounds(&hole);
        int at = 0;
        while (at < MIN(count, MOST_LAYERS - 1) && !has_room(&layers[at], bounds))
            at++;

        if (at == count) {
            double right = frame.x + frame.width, bottom = frame.y + frame.height;
            const PnpPoint corners[] = {
                {frame.x, frame.y}, {frame.x, bottom}, {right, bottom}, {right, frame.y}};
            layers[count++] = (Layer){.taken = g_array_new(FALSE, FALSE, sizeof(PnpRect))};
            pnp_path_polygon(&layers[at].clip, corners, G_N_ELEMENTS(corners));
        }
        g_array_append_val(layers[at].taken, bounds);
        pnp_path_append(&layers[at].clip, &hole, PNP_IDENTITY);
    }
    return count;
}

PnpList *pnp_die_punch(const PnpDie *die, PnpSide side, PnpList *face)
{
    PnpList *punched = pnp_list_ref(face);
    if (die->holes.verb_count == 0)
        return punched;

    PnpMatrix mirror = pnp_die_mirror(die, side);
    PnpRect all = pnp_rect_union(pnp_matrix_rect(mirror, face->bounds), pnp_path_bounds(&die->holes));
    Layer layers[MOST_LAYERS];
    int count = sort_holes(die, pnp_rect_grow(all, 1), layers);

    for (int i = 0; i < count; i++) {
        g_autoptr(PnpList) inner = punched;
        punched = pnp_list_new();
        pnp_path_transform(&layers[i].clip, mirror);
        pnp_list_place_within(punched, inner, PNP_IDENTITY, &layers[i].clip);
        pnp_path_clear(&layers[i].clip);
        g_array_unref(layers[i].taken);
    }
    return punched;
}

PnpList *pnp_die_clip_to_bleed(const PnpDie *die, PnpSide side, double bleed, PnpList *face)
{
    g_auto(PnpPath) outline = {0};
    pnp_die_append_outline(die, side, bleed, &outline);

    PnpList *clipped = pnp_list_new();
    pnp_list_place_within(clipped, face, PNP_IDENTITY, &outline);
    return clipped;
}

void pnp_die_add_cut_face(const PnpDie *die, PnpSide side, PnpList *face, PnpColor edge, double edge_width,
                          PnpList *list)
{
    g_auto(PnpPath) outline = {0}, cuts = {0};
    pnp_die_append_outline(die, side, 0, &outline);
    g_autoptr(PnpList) punched = pnp_die_punch(die, side, face);

    PnpGroup cut = pnp_group(punched, PNP_IDENTITY);
    cut.clip = &outline;
    cut.checked = TRUE;
    pnp_list_add_group(list, &cut);

    /* A notch takes its stretch of the outline with it. */
    g_autoptr(PnpList) rim = pnp_list_new();
    pnp_list_stroke(pnp_die_has_drawn_cuts(die) ? rim : list, &outline, edge, edge_width);
    g_autoptr(PnpList) notched = pnp_die_punch(die, side, rim);
    pnp_list_place(list, notched, PNP_IDENTITY);

    pnp_path_append(&cuts, &die->drawn.cuts, pnp_die_mirror(die, side));
    pnp_list_stroke(list, &cuts, edge, edge_width);
}

PnpList *pnp_die_show_cuts(const PnpDie *die, PnpList *front)
{
    gboolean is_plain_net = die->own.folds.verb_count > 0 && !pnp_die_has_drawn_cuts(die);
    if (!pnp_die_has_shaping(die) || is_plain_net)
        return pnp_list_ref(front);

    PnpList *list = pnp_list_new();
    pnp_die_add_cut_face(die, PNP_FRONT, front, PNP_BLACK, MAX(die->size.width, die->size.height) / 300,
                         list);
    return list;
}

void pnp_die_add_piece(const PnpDie *die, PnpSide side, PnpList *face, PnpList *list)
{
    g_autoptr(PnpList) printed = pnp_list_new();
    pnp_list_fill_rect(printed, pnp_rect_of_size(die->size), PNP_WHITE);
    pnp_list_place(printed, face, PNP_IDENTITY);
    pnp_die_add_cut_face(die, side, printed, PNP_NO_COLOR, 0, list);
}

void pnp_die_add_paper(const PnpDie *die, PnpSide side, PnpList *list)
{
    g_auto(PnpPath) outline = {0};
    g_autoptr(PnpList) whole = pnp_list_new();
    pnp_die_append_outline(die, side, 0, &outline);
    whole->origin = list->origin;
    pnp_list_fill(whole, &outline, PNP_WHITE);

    g_autoptr(PnpList) punched = pnp_die_punch(die, side, whole);
    if (punched->first != NULL)
        pnp_list_add_op(list, punched->first);
}
