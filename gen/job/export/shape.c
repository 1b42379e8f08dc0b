/* Compares outlines with the shapes that vendors cut. */
#include "job/export/shape.h"

#include <math.h>

/* Corners may have been typed to a few tenths of a millimetre. */
#define SAME_CORNER (0.5 * PNP_MM)

static gboolean has_inner_lines(const PnpPart *part)
{
    return pnp_part_has_die(part, pnp_die_has_inner_lines);
}

PnpCutShape pnp_part_cut_shape(const PnpPart *part)
{
    if (has_inner_lines(part) || part->die.kind == PNP_OUTLINE_OTHER)
        return PNP_SHAPE_OTHER;
    if (part->die.kind == PNP_OUTLINE_RECT)
        return PNP_SHAPE_RECT;
    return part->die.kind == PNP_OUTLINE_ELLIPSE ? PNP_SHAPE_ELLIPSE : PNP_SHAPE_HEXAGON;
}

static gboolean has_corners_of(const PnpPath *path, const PnpPath *other)
{
    for (int i = 0; i < other->point_count; i++) {
        gboolean found = FALSE;
        for (int j = 0; !found && j < path->point_count; j++)
            found = pnp_point_distance(other->points[i], path->points[j]) <= SAME_CORNER;
        if (!found)
            return FALSE;
    }
    return TRUE;
}

static gboolean is_same_polygon(const PnpPath *outline, const PnpPath *die)
{
    return has_corners_of(outline, die) && has_corners_of(die, outline) && pnp_path_is_convex(outline);
}

static PnpCutShape classify_polygon(const PnpPart *part)
{
    PnpRect box = pnp_rect_of_size(part->size);
    g_auto(PnpPath) rect = {0};
    pnp_path_rect(&rect, box, 0);
    if (is_same_polygon(&part->die.outline, &rect))
        return PNP_SHAPE_RECT;

    g_auto(PnpPath) hexagon = {0};
    pnp_path_regular(&hexagon, box, 6, 0, box.width > box.height ? 30 : 0);
    return is_same_polygon(&part->die.outline, &hexagon) ? PNP_SHAPE_HEXAGON : PNP_SHAPE_OTHER;
}

/* Corners that are rounded until they meet make a disc or a capsule. */
static PnpCutShape classify_rect(const PnpPart *part)
{
    PnpSize size = part->size;
    if (part->die.radius < fmin(size.width, size.height) / 2 - SAME_CORNER)
        return PNP_SHAPE_RECT;
    return fabs(size.width - size.height) <= SAME_CORNER ? PNP_SHAPE_ELLIPSE : PNP_SHAPE_OTHER;
}

PnpCutShape pnp_part_sold_shape(const PnpPart *part)
{
    if (has_inner_lines(part) || pnp_part_outlines_differ(part))
        return PNP_SHAPE_OTHER;
    if (part->die.kind == PNP_OUTLINE_RECT)
        return classify_rect(part);
    return part->die.kind == PNP_OUTLINE_ELLIPSE ? PNP_SHAPE_ELLIPSE : classify_polygon(part);
}
