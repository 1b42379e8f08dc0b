/* Draws the lines that lie on a cut itself. They are no wider than a blade's own stray, and where a white
 * halo would cover a piece they are black and white by turns instead. */
#include "sheet/piece_marks.h"

#include "sheet/furniture.h"

#include <math.h>

#define CROSS_ARM (2 * PNP_MM)

static void stroke_dashed(PnpList *list, const PnpPath *path, PnpColor color, double dash_mm, double space_mm)
{
    PnpStroke stroke = {.color = color,
                        .width = PNP_MARK_WIDTH,
                        .dash_count = 2,
                        .dashes = {(float)(dash_mm * PNP_MM), (float)(space_mm * PNP_MM)}};
    pnp_list_stroke(list, path, PNP_WHITE, PNP_MARK_WIDTH);
    pnp_list_add_path(list, path, &(PnpFill){0}, &stroke);
}

void pnp_fold_stroke(PnpList *list, const PnpPath *path, PnpColor color)
{
    stroke_dashed(list, path, color, 2, 1.5);
}

gboolean pnp_part_has_straight_cuts(const PnpPart *part)
{
    return part->outline_kind == PNP_OUTLINE_RECT;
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
    stroke_dashed(list, &path, color, 0.75 * arm / PNP_MM, arm / PNP_MM);
}

static gboolean is_dotted(const PnpPart *part, const PnpSheetOptions *options)
{
    return options->sides == PNP_SIDES_GLUE && part->folds.verb_count == 0;
}

static gboolean is_outlined(const PnpPart *part, const PnpSheetOptions *options)
{
    return !pnp_part_has_straight_cuts(part) || part->folds.verb_count > 0 ||
           options->marks == PNP_MARKS_LINES || options->marks == PNP_MARKS_OUTLINES;
}

gboolean pnp_piece_marks_lie_outside(const PnpPart *part, const PnpSheetOptions *options)
{
    gboolean shares_cuts = part->outline_kind != PNP_OUTLINE_ELLIPSE &&
                           fmin(options->gap.x, options->gap.y) < PNP_MARK_HALO_WIDTH;
    return is_outlined(part, options) && !is_dotted(part, options) &&
           (!shares_cuts || part->folds.verb_count > 0);
}

/* A line that ends where the piece starts, with white outside it; the sheet keeps both off the neighbours. */
static void draw_outside(PnpList *list, const PnpPart *part, PnpColor color)
{
    g_auto(PnpPath) line = {0}, halo = {0};
    pnp_part_append_outline(part, PNP_FRONT, PNP_MARK_WIDTH, &halo);
    /* Beside dashed folds, a cut must stay solid even where a neighbour shares it: it straddles the edge. */
    pnp_part_append_outline(part, PNP_FRONT, part->folds.verb_count > 0 ? 0 : PNP_MARK_WIDTH / 2, &line);
    pnp_list_stroke(list, &halo, PNP_WHITE, 2 * PNP_MARK_WIDTH);
    pnp_list_stroke(list, &line, color, PNP_MARK_WIDTH);
}

static void draw_outline(PnpList *list, const PnpPart *part, const PnpSheetOptions *options)
{
    PnpColor color = pnp_mark_color(options);
    if (pnp_piece_marks_lie_outside(part, options))
        draw_outside(list, part, color);
    else
        stroke_dashed(list, &part->outline, color, 1.2, 0.3);
}

PnpList *pnp_piece_marks_new(const PnpPart *part, PnpSide side, const PnpSheetOptions *options)
{
    PnpList *list = pnp_list_new();
    PnpColor color = pnp_mark_color(options);
    gboolean glue = options->sides == PNP_SIDES_GLUE;
    /* Pieces are cut from the front; on the back a line would only show the printer's drift. */
    if (options->marks == PNP_MARKS_NONE || (side == PNP_BACK && !glue))
        return list;

    if (is_dotted(part, options)) {
        g_auto(PnpPath) outline = {0};
        pnp_part_append_outline(part, side, 0, &outline);
        stroke_dashed(list, &outline, color, 0.35, 0.45);
    } else if (side == PNP_FRONT && is_outlined(part, options)) {
        draw_outline(list, part, options);
    }

    if (pnp_part_has_straight_cuts(part) && (glue || options->marks == PNP_MARKS_CROSSES))
        draw_crosses(list, part->size, color);
    if (side == PNP_FRONT) {
        pnp_fold_stroke(list, &part->folds, color);
        pnp_mark_stroke(list, &part->slits, color);
    }
    return list;
}
