/* Reads an outline: a name, a number of sides, or a list of corners. */
#include "kinds/deck/outline.h"

#include "base/length.h"

#define MOST_SIDES 360

static void read_corners(PnpPart *part, PnpReader reader, const PnpNode *list)
{
    reader.whole = part->size;
    PnpPoint corner;
    for (int i = 0; i < list->count; i++)
        if (pnp_read_point(&reader, list->items[i], &corner))
            pnp_path_line(&part->outline, corner.x, corner.y);
    pnp_path_close(&part->outline);
    part->outline_kind = PNP_OUTLINE_OTHER;

    if (list->count < 3 || !pnp_rect_contains(pnp_rect_of_size(part->size), pnp_path_bounds(&part->outline)))
        pnp_error(pnp_reader_place(&reader, list), "bad-value", NULL,
                  "an outline needs three corners or more, all within the deck's size");
}

/* A polygonal piece that is given one length keeps its true proportions: that length is its longer side. */
static void set_polygon(PnpPart *part, int sides, double degrees)
{
    if (part->size.width == part->size.height) {
        g_auto(PnpPath) unit = {0};
        pnp_path_unit_polygon(&unit, sides, 0, degrees);
        PnpRect bounds = pnp_path_bounds(&unit);
        PnpRect fitted = pnp_rect_fit((PnpSize){bounds.width, bounds.height}, pnp_rect_of_size(part->size));
        part->size = (PnpSize){fitted.width, fitted.height};
    }

    pnp_path_regular(&part->outline, pnp_rect_of_size(part->size), sides, 0, degrees);
}

static gboolean parse_sides(const PnpNode *node, int *sides)
{
    return node->text != NULL && pnp_integer_parse(node->text, sides) && *sides >= 3 && *sides <= MOST_SIDES;
}

static void set_named(PnpPart *part, PnpOutlineKind kind)
{
    part->outline_kind = kind;
    if (kind == PNP_OUTLINE_RECT)
        pnp_path_rect(&part->outline, pnp_rect_of_size(part->size), part->radius);
    else if (kind == PNP_OUTLINE_ELLIPSE)
        pnp_path_ellipse(&part->outline, pnp_rect_of_size(part->size));
    else
        set_polygon(part, 6, kind == PNP_OUTLINE_FLAT_HEX ? 30 : 0);
}

void pnp_deck_read_outline(PnpPart *part, const PnpReader *reader, const PnpNode *node)
{
    /* In the order of PnpOutlineKind. */
    static const char *const names[] = {"rect", "ellipse", "hexagon", "flat-hexagon", NULL};

    if (node != NULL && node->kind == PNP_LIST) {
        read_corners(part, *reader, node);
        return;
    }

    int sides = 0;
    if (node != NULL && parse_sides(node, &sides)) {
        set_polygon(part, sides, sides % 2 == 0 ? 180.0 / sides : 0);
        part->outline_kind = sides == 6 ? PNP_OUTLINE_FLAT_HEX : PNP_OUTLINE_OTHER;
        return;
    }

    int choice = PNP_OUTLINE_RECT;
    if (node != NULL)
        pnp_read_choice(reader, node, names, &choice);
    set_named(part, (PnpOutlineKind)choice);
}
