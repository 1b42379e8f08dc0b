/* Draws the lines that follow one piece. Each kind has one meaning: solid and dotted lines are cut, and
 * dashed ones are folded. Those on a cut are no wider than a blade's own stray. */
#include "sheet/piece_marks.h"

#include "sheet/furniture.h"

#include <math.h>

#define CROSS_ARM (2 * PNP_MM)
#define DOT_PITCH (0.8 * PNP_MM)

void pnp_fold_stroke(PnpList *list, const PnpPath *path, PnpColor color)
{
    PnpStroke dashes = {.color = color,
                        .width = PNP_MARK_WIDTH,
                        .dash_count = 2,
                        .dashes = {(float)(2 * PNP_MM), (float)(1.5 * PNP_MM)}};
    pnp_list_stroke(list, path, PNP_WHITE, PNP_MARK_WIDTH);
    pnp_list_add_path(list, path, &(PnpFill){0}, &dashes);
}

/* Round dots, which no one takes for a fold's dashes. The white also hides the dots of a neighbour. */
static void stroke_dotted(PnpList *list, const PnpPath *path, PnpColor color)
{
    const double dot = 0.01 * PNP_MM; /* some readers drop a dash without a length */
    PnpStroke dots = {.color = color,
                      .width = PNP_FINE_HALO_WIDTH,
                      .cap = PNP_CAP_ROUND,
                      .dash_count = 2,
                      .dashes = {(float)dot, (float)(DOT_PITCH - dot)}};
    pnp_list_stroke(list, path, PNP_WHITE, PNP_FINE_HALO_WIDTH);
    pnp_list_add_path(list, path, &(PnpFill){0}, &dots);
}

/* Two arms along the cuts from each corner. The other two are a neighbour's, or crop marks. */
static void draw_crosses(PnpList *list, PnpSize size, PnpColor color)
{
    double arm = fmin(CROSS_ARM, fmin(size.width, size.height) / 4);
    g_auto(PnpPath) path = {0};
    for (int corner = 0; corner < 4; corner++) {
        gboolean left = corner % 2 == 0, top = corner < 2;
        double x = left ? 0 : size.width;
        double y = top ? 0 : size.height;
        pnp_path_segment(&path, (PnpPoint){x, y}, (PnpPoint){left ? x + arm : x - arm, y});
        pnp_path_segment(&path, (PnpPoint){x, y}, (PnpPoint){x, top ? y + arm : y - arm});
    }
    pnp_fine_stroke(list, &path, color);
}

static gboolean is_dotted(const PnpDie *die, const PnpSheetOptions *options)
{
    return options->sides == PNP_SIDES_GLUE && !pnp_die_has_folds(die);
}

static gboolean is_outlined(const PnpDie *die, const PnpSheetOptions *options)
{
    return !pnp_die_is_straight(die) || pnp_die_has_folds(die) || options->marks == PNP_MARKS_LINES ||
           options->marks == PNP_MARKS_OUTLINES;
}

gboolean pnp_piece_marks_lie_outside(const PnpDie *die, const PnpSheetOptions *options)
{
    gboolean shares_cuts =
        die->kind != PNP_OUTLINE_ELLIPSE && fmin(options->gap.x, options->gap.y) < PNP_MARK_HALO_WIDTH;
    return is_outlined(die, options) && !is_dotted(die, options) && (!shares_cuts || pnp_die_has_folds(die));
}

/* A line that ends where the piece starts, with white outside it; the sheet keeps both off the neighbours. */
static void draw_outside(PnpList *list, const PnpDie *die, PnpColor color)
{
    g_auto(PnpPath) line = {0}, halo = {0};
    pnp_die_append_outline(die, PNP_FRONT, PNP_MARK_WIDTH, &halo);
    /* Beside dashed folds, a cut must stay solid even where a neighbour shares it: it straddles the edge. */
    pnp_die_append_outline(die, PNP_FRONT, pnp_die_has_folds(die) ? 0 : PNP_MARK_WIDTH / 2, &line);
    pnp_list_stroke(list, &halo, PNP_WHITE, 2 * PNP_MARK_WIDTH);
    pnp_list_stroke(list, &line, color, PNP_MARK_WIDTH);
}

PnpList *pnp_piece_marks_new(const PnpDie *die, PnpSide side, const PnpSheetOptions *options)
{
    PnpList *list = pnp_list_new();
    PnpColor color = pnp_mark_color(options);
    gboolean glue = options->sides == PNP_SIDES_GLUE;
    /* Pieces are cut from the front; on the back a line would only show the printer's drift. */
    if (options->marks == PNP_MARKS_NONE || (side == PNP_BACK && !glue))
        return list;

    g_auto(PnpPath) cut = {0};
    pnp_die_append_outline(die, side, 0, &cut);
    if (is_dotted(die, options))
        stroke_dotted(list, &cut, color);
    else if (side == PNP_FRONT && pnp_piece_marks_lie_outside(die, options))
        draw_outside(list, die, color);
    else if (side == PNP_FRONT && is_outlined(die, options))
        pnp_fine_stroke(list, &cut, color);

    if (pnp_die_is_straight(die) && (glue || options->marks == PNP_MARKS_CROSSES))
        draw_crosses(list, die->size, color);
    if (side == PNP_FRONT) {
        pnp_fold_stroke(list, &die->own.folds, color);
        pnp_fold_stroke(list, &die->drawn.folds, color);
        pnp_mark_stroke(list, &die->own.cuts, color);
    }

    g_auto(PnpPath) inner = {0};
    pnp_path_append(&inner, &die->drawn.cuts, pnp_die_mirror(die, side));
    pnp_mark_stroke(list, &inner, color);
    return list;
}
