/* Finds the fill that a token's face stands on, and paints the rectangle round the token with it. */
#include "sheet/cards/ground.h"

/* A fill may end this far inside the outline, as under a rim. */
#define RIM (1 * PNP_MM)

typedef struct {
    PnpPath rim; /* points just inside the token's outline */
    PnpRect rim_bounds;
    const PnpOp *ground;
    PnpOpState state; /* of the ground */
} Search;

static gboolean is_opaque(const PnpFill *fill)
{
    return fill->gradient != NULL ? pnp_gradient_is_opaque(fill->gradient) : fill->color.alpha >= 1;
}

static gboolean covers_token(const Search *search, const PnpOp *op, const PnpOpState *state)
{
    PnpRect shown = pnp_rect_intersect(pnp_matrix_rect(state->matrix, op->bounds), state->clip);
    if (!pnp_rect_contains(shown, search->rim_bounds))
        return FALSE;

    PnpMatrix to_op = pnp_matrix_invert(state->matrix);
    for (int i = 0; i < search->rim.point_count; i++) {
        if (!pnp_path_contains(&op->shape.path, pnp_matrix_point(to_op, search->rim.points[i])))
            return FALSE;
    }
    return TRUE;
}

static void consider(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Search *search = data;
    if (search->ground != NULL || op->kind != PNP_OP_PATH || state->opacity < 1)
        return;
    if (is_opaque(&op->shape.fill) && covers_token(search, op, state)) {
        search->ground = op;
        search->state = *state;
    }
}

static Search find_ground(const PnpDie *die, PnpSide side, const PnpList *face)
{
    double rim = MIN(RIM, MIN(die->size.width, die->size.height) / 10);
    g_auto(PnpPath) inside = {0};
    pnp_die_append_outline(die, side, -rim, &inside);

    Search search = {.rim_bounds = pnp_path_bounds(&inside)};
    pnp_path_flatten(&inside, rim, &search.rim);
    pnp_list_walk(face, consider, &search);
    pnp_path_clear(&search.rim);
    return search;
}

PnpList *pnp_face_on_square_ground(const PnpDie *die, double bleed, PnpSide side, PnpList *face)
{
    Search found = find_ground(die, side, face);
    if (found.ground == NULL)
        return pnp_list_ref(face);

    /* In the ground's own coordinates, so that a gradient runs on. */
    g_auto(PnpPath) square = {0};
    pnp_path_rect(&square, pnp_rect_grow(pnp_rect_of_size(die->size), bleed), 0);
    pnp_path_transform(&square, pnp_matrix_invert(found.state.matrix));
    g_autoptr(PnpList) ground = pnp_list_new();
    pnp_list_add_path(ground, &square, &found.ground->shape.fill, NULL);

    PnpList *list = pnp_list_new();
    pnp_list_place(list, ground, found.state.matrix);
    pnp_list_place(list, face, PNP_IDENTITY);
    return list;
}
