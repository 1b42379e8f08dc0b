/* Holds the ink of an operation against an outline. */
#include "part/zones.h"

#include "draw/path/meet.h"
#include "text/font/font.h"

/* How far the flattened outline of a letter may stray, in points. */
#define LETTER_FLATNESS 0.3

static PnpPoint corner_of(PnpRect box, int index)
{
    return (PnpPoint){box.x + (index & 1) * box.width, box.y + (index >> 1) * box.height};
}

static gboolean holds_corners(const PnpPath *zone, PnpRect box)
{
    for (int i = 0; i < 4; i++)
        if (!pnp_path_contains(zone, corner_of(box, i)))
            return FALSE;
    return TRUE;
}

static gboolean holds_point(const PnpPath *zone, PnpPoint point, double slack)
{
    static const PnpPoint diagonals[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

    if (pnp_path_contains(zone, point))
        return TRUE;
    if (slack <= 0)
        return FALSE;

    for (gsize i = 0; i < G_N_ELEMENTS(diagonals); i++) {
        PnpPoint nearby = {point.x + diagonals[i].x * slack, point.y + diagonals[i].y * slack};
        if (pnp_path_contains(zone, nearby))
            return TRUE;
    }
    return FALSE;
}

/* The box of turned text, or of text in a round token, may leave the zone where no letter does. */
static gboolean holds_letters(const PnpPath *zone, const PnpGlyphRun *run, const PnpOpState *state,
                              double slack)
{
    g_auto(PnpPath) letters = {0};
    for (int i = 0; i < run->glyph_count; i++)
        pnp_font_append_glyph(run->font, run->glyphs[i].id, run->size,
                              (PnpPoint){run->origin.x + run->glyphs[i].x, run->origin.y + run->glyphs[i].y},
                              &letters);
    pnp_path_transform(&letters, state->matrix);

    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(&letters, LETTER_FLATNESS, &flat);
    for (int i = 0; i < flat.point_count; i++) {
        PnpPoint point = flat.points[i];
        if (pnp_rect_contains(state->clip, (PnpRect){point.x, point.y, 0, 0}) &&
            !holds_point(zone, point, slack))
            return FALSE;
    }
    return TRUE;
}

/* A notch can reach into a line of text between its corners. */
gboolean pnp_zone_holds_text(const PnpPath *zone, const PnpOp *op, const PnpOpState *state, PnpRect ink,
                             double slack)
{
    return (pnp_path_is_convex(zone) && holds_corners(zone, ink)) ||
           holds_letters(zone, &op->run, state, slack);
}

gboolean pnp_zone_meets_need(const PnpPath *zone, const PnpOp *op, const PnpOpState *state, PnpRect ink)
{
    if (state->need == PNP_NEEDS_CENTER)
        return holds_point(zone, pnp_rect_center(ink), PNP_NEAR_CUT);
    if (state->need != PNP_NEEDS_ALL)
        return TRUE;

    for (int i = 0; i < 4; i++)
        if (!holds_point(zone, pnp_matrix_point(state->matrix, corner_of(op->bounds, i)), PNP_NEAR_CUT))
            return FALSE;
    return TRUE;
}

/* Few icons fill the corners of their box. */
PnpRect pnp_zone_icon_core(const PnpOp *op)
{
    return pnp_rect_grow(op->bounds, -0.15 * MIN(op->bounds.width, op->bounds.height));
}

gboolean pnp_zone_holds_icon(const PnpPath *zone, const PnpOp *op, const PnpOpState *state)
{
    PnpRect core = pnp_zone_icon_core(op);
    for (int i = 0; i < 4; i++)
        if (!holds_point(zone, pnp_matrix_point(state->matrix, corner_of(core, i)), PNP_NEAR_CUT))
            return FALSE;
    return TRUE;
}

/* The box may be turned, so the lines are taken to it, where any can be near. */
static gboolean lines_near(const PnpPath *lines, PnpRect box, PnpMatrix to_die, double reach)
{
    if (!pnp_path_nears(lines, pnp_matrix_rect(to_die, box), reach))
        return FALSE;

    g_auto(PnpPath) moved = {0};
    pnp_path_append(&moved, lines, pnp_matrix_invert(to_die));
    return pnp_path_nears(&moved, box, reach / pnp_matrix_zoom(to_die));
}

PnpNearness pnp_zone_find_nearness(const PnpDie *die, PnpSide side, PnpRect box, const PnpOpState *state,
                                   double margin)
{
    if (!pnp_die_has_drawn_lines(die))
        return PNP_IS_CLEAR;

    PnpMatrix to_die = pnp_matrix_then(state->matrix, pnp_die_mirror(die, side));
    if (pnp_path_fills(&die->holes, FALSE, pnp_matrix_point(to_die, pnp_rect_center(box))) ||
        lines_near(&die->drawn.cuts, box, to_die, 0))
        return PNP_IS_CUT;
    if (margin > 0 && lines_near(&die->drawn.cuts, box, to_die, margin))
        return PNP_IS_NEAR_CUT;
    return lines_near(&die->drawn.folds, box, to_die, 0) ? PNP_IS_FOLDED : PNP_IS_CLEAR;
}
