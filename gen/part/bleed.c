/* Compares the bounds of rectangles and pictures with the cut and the bleed. */
#include "part/bleed.h"

#include "base/length.h"
#include "part/preflight.h"
#include "part/zones.h"

typedef struct {
    const PnpPart *part;
    const PnpSubject *subject;
    PnpRect trim, bleed;
} Check;

static PnpEdges reach_beyond(PnpRect rect, PnpRect trim)
{
    return (PnpEdges){trim.y - rect.y, rect.x + rect.width - trim.x - trim.width,
                      rect.y + rect.height - trim.y - trim.height, trim.x - rect.x};
}

/* Returns: (nullable): the first edge at which @ink ends between the cut and the bleed. */
static const char *find_short_edge(const Check *check, PnpRect ink)
{
    static const char *const names[] = {"top", "right", "bottom", "left"};
    PnpEdges own = reach_beyond(ink, check->trim), all = reach_beyond(check->bleed, check->trim);
    const double reach[] = {own.top, own.right, own.bottom, own.left},
                 wanted[] = {all.top, all.right, all.bottom, all.left};

    for (int i = 0; i < 4; i++)
        if (reach[i] > -PNP_NEAR_CUT && reach[i] < wanted[i] - PNP_NEAR_CUT)
            return names[i];
    return NULL;
}

static gboolean is_background(const Check *check, const PnpOp *op, PnpRect ink)
{
    if (op->kind != PNP_OP_PATH)
        return op->kind == PNP_OP_IMAGE;

    const PnpFill *fill = &op->shape.fill;
    gboolean shows = fill->gradient != NULL || pnp_color_shows_on_paper(fill->color);
    return shows && (pnp_path_is_rect(&op->shape.path) ||
                     pnp_rect_contains(pnp_rect_grow(ink, PNP_NEAR_CUT), check->trim));
}

static gboolean check_op(const Check *check, const PnpOp *op, const PnpOpState *state, PnpRect ink)
{
    const PnpPart *part = check->part;
    const char *edge = pnp_rect_overlaps(ink, check->trim) ? find_short_edge(check, ink) : NULL;
    if (edge == NULL || state->is_extended || !is_background(check, op, ink))
        return FALSE;

    const char *hint = "write 'box: bleed' or 'bleed: yes' on the element, or the cut may show a white edge";
    if (!pnp_part_has_cards(part))
        hint = "write 'box: bleed' or 'bleed: yes' on the element, or give 'background' a colour";

    /* Whoever cuts one box out by hand can follow its edge. */
    gboolean is_cut_by_eye = !pnp_part_has_cards(part) && part->destination == &pnp_home_printer;
    PnpPlace place = {part->context->diags, state->origin != NULL ? *state->origin : part->span,
                      check->subject};
    pnp_report(is_cut_by_eye ? PNP_FLAW : PNP_WARNING, place, "no-bleed", hint,
               "a background reaches the cut but not the %s mm bleed at the %s edge",
               pnp_mm(part->bleed).text, edge);
    return TRUE;
}

gboolean pnp_bleed_check_op(const PnpPart *part, const PnpSubject *subject, PnpRect trim, const PnpOp *op,
                            const PnpOpState *state, PnpRect ink)
{
    return check_op(&(Check){part, subject, trim, pnp_rect_grow(trim, part->bleed)}, op, state, ink);
}

static void check_listed_op(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Check *check = data;
    PnpRect ink = pnp_rect_intersect(pnp_matrix_rect(state->matrix, op->bounds), state->clip);

    /* Once the bleed is painted, no edge can show white. */
    if (pnp_rect_contains(pnp_rect_grow(ink, PNP_NEAR_CUT), check->bleed) && is_background(check, op, ink))
        check->bleed = check->trim;
    if (!state->checked && state->origin != &pnp_unchecked_origin && state->role != PNP_AS_ICON)
        check_op(check, op, state, ink);
}

void pnp_bleed_check_list(const PnpPart *part, const PnpList *list, PnpRect trim, PnpRect bleed)
{
    pnp_list_walk(list, check_listed_op, &(Check){.part = part, .trim = trim, .bleed = bleed});
}
