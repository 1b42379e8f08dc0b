/* Reads an outline: a name, a number of sides, a list of corners, or a shape. */
#include "element/outline.h"

#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"
#include "draw/path/cross.h"
#include "element/build.h"

#include <string.h>

#define MOST_SIDES 360
/* A path may have been drawn a hair too large. */
#define OVERHANG (0.05 * PNP_MM)

static gboolean refuse(const PnpReader *reader, const PnpNode *node, const char *why)
{
    pnp_error(pnp_reader_fault_place(reader, node), "bad-value", NULL, "an outline %s", why);
    return FALSE;
}

static gboolean refuse_size(const PnpReader *reader, const PnpNode *node, const PnpDie *die)
{
    PnpRect bounds = pnp_path_bounds(&die->outline);
    pnp_error(pnp_reader_fault_place(reader, node), "bad-value", NULL,
              "an outline must lie within the piece's size of %s x %s mm, and this one runs from [%s, %s] to "
              "[%s, %s]",
              pnp_mm(die->size.width).text, pnp_mm(die->size.height).text, pnp_mm(bounds.x).text,
              pnp_mm(bounds.y).text, pnp_mm(bounds.x + bounds.width).text,
              pnp_mm(bounds.y + bounds.height).text);
    return FALSE;
}

static gboolean check_course(const PnpReader *reader, const PnpNode *node, const PnpDie *die)
{
    if (die->outline.point_count > PNP_MAX_OUTLINE_POINTS) {
        pnp_error(pnp_reader_fault_place(reader, node), "limit", NULL,
                  "the outline passes the limit of 5,000 points");
        return FALSE;
    }

    if (pnp_path_crosses_itself(&die->outline))
        pnp_warning(pnp_reader_fault_place(reader, node), "parted-piece", "give its corners in their order",
                    "the outline crosses itself, which parts the piece");
    else if (fabs(pnp_path_area(&die->outline)) < PNP_EPSILON)
        return refuse(reader, node, "must enclose something");
    return TRUE;
}

static gboolean read_corners(PnpReader reader, const PnpNode *list, PnpDie *die)
{
    reader.whole = die->size;
    gboolean sound = TRUE;
    for (int i = 0; i < list->count; i++) {
        PnpPoint corner = {0};
        sound &= pnp_read_point(&reader, list->items[i], &corner);
        pnp_path_line(&die->outline, corner.x, corner.y);
    }
    pnp_path_close(&die->outline);

    if (list->count < 3 || !pnp_rect_contains(pnp_rect_of_size(die->size), pnp_path_bounds(&die->outline)))
        return refuse(&reader, list, "needs three corners or more, all within the piece's size");
    return sound && check_course(&reader, list, die);
}

static gboolean has_curves(const PnpPath *path)
{
    return memchr(path->verbs, PNP_CURVE, (gsize)path->verb_count) != NULL;
}

/* A shape that has a name of its own is packed, marked and sold as that. */
static void recognise(PnpDie *die, double radius)
{
    g_auto(PnpPath) rect = {0}, ellipse = {0};
    pnp_path_rect(&rect, pnp_rect_of_size(die->size), radius);
    pnp_path_ellipse(&ellipse, pnp_rect_of_size(die->size));

    if (pnp_path_equal(&die->outline, &rect))
        pnp_die_set_rect(die, die->size, MIN(radius, MIN(die->size.width, die->size.height) / 2));
    else if (pnp_path_equal(&die->outline, &ellipse))
        die->kind = PNP_OUTLINE_ELLIPSE;
}

static gboolean read_shape(const PnpReader *reader, const PnpNode *map, PnpDie *die)
{
    PnpRect whole = pnp_rect_of_size(die->size);
    PnpFrame frame = {.canvas = &(PnpCanvas){.size = die->size}, .reader = *reader};
    frame.reader.whole = die->size;
    pnp_figure_report_idle_keys(reader, map, "an outline");

    double radius = 0;
    g_auto(PnpPath) path = {0};
    if (!pnp_shape_read_figure(&frame, map, whole, &path, &radius))
        return FALSE;

    PnpPath figure = {0};
    if (!pnp_path_next_figure(&path, &figure)) /* a blank cell leaves the rectangle */
        return !map->templated && refuse(reader, map, "must enclose something");
    if (pnp_path_next_figure(&path, &figure))
        return refuse(reader, map, "is one figure; for a hole in it, give a shape on the piece 'die: cut'");
    if (!pnp_path_is_closed(&path))
        pnp_path_close(&path);

    if (radius > 0 && !has_curves(&path))
        pnp_path_rounded(&die->outline, &path, radius);
    else
        pnp_path_append(&die->outline, &path, PNP_IDENTITY);

    if (!pnp_rect_contains(pnp_rect_grow(whole, OVERHANG), pnp_path_bounds(&die->outline)))
        return refuse_size(reader, map, die);
    if (!check_course(reader, map, die))
        return FALSE;

    if (radius > 0 && pnp_path_is_rect(&path) && pnp_rect_contains(pnp_path_bounds(&path), whole))
        pnp_die_set_rect(die, die->size, radius);
    recognise(die, radius);
    return TRUE;
}

/* A polygonal piece that is given one length keeps its true proportions: that length is its longer side. */
static void set_polygon(PnpDie *die, int sides, double degrees, gboolean may_shrink)
{
    PnpRect box = pnp_rect_of_size(die->size);
    if (die->size.width == die->size.height) {
        g_auto(PnpPath) unit = {0};
        pnp_path_unit_polygon(&unit, sides, 0, degrees);
        PnpRect bounds = pnp_path_bounds(&unit);
        box = pnp_rect_fit((PnpSize){bounds.width, bounds.height}, box);
    }

    if (may_shrink) {
        die->size = (PnpSize){box.width, box.height};
        box = pnp_rect_of_size(die->size);
    }
    pnp_path_regular(&die->outline, box, sides, 0, degrees);
    if (sides == 6 && pnp_rect_contains(box, pnp_rect_of_size(die->size)))
        die->kind = degrees == 0 ? PNP_OUTLINE_POINTY_HEX : PNP_OUTLINE_FLAT_HEX;
}

/* Returns FALSE for a rectangle too. */
static gboolean read_name(const PnpReader *reader, const PnpOutlineKeys *keys, PnpDie *die)
{
    /* In the order of PnpOutlineKind. */
    static const char *const names[] = {"rect", "ellipse", "hexagon", "flat-hexagon", NULL};

    const char *text = pnp_read_text(reader, keys->node);
    int sides = 0, choice = PNP_OUTLINE_RECT;
    if (text == NULL || pnp_text_is_blank(text))
        return FALSE;

    if (pnp_integer_parse(text, &sides)) {
        if (sides < 3 || sides > MOST_SIDES)
            return refuse(reader, keys->node, "has from 3 to 360 sides");
        set_polygon(die, sides, sides % 2 == 0 ? 180.0 / sides : 0, keys->may_shrink);
        return TRUE;
    }

    pnp_read_choice(reader, keys->node, names, &choice);
    if (choice == PNP_OUTLINE_ELLIPSE) {
        die->kind = PNP_OUTLINE_ELLIPSE;
        pnp_path_ellipse(&die->outline, pnp_rect_of_size(die->size));
    } else if (choice != PNP_OUTLINE_RECT) {
        set_polygon(die, 6, choice == PNP_OUTLINE_FLAT_HEX ? 30 : 0, keys->may_shrink);
    }
    return choice != PNP_OUTLINE_RECT;
}

static gboolean read_any(const PnpReader *reader, const PnpOutlineKeys *keys, PnpDie *die)
{
    switch (keys->node->kind) {
    case PNP_SCALAR:
        return read_name(reader, keys, die);
    case PNP_LIST:
        return read_corners(*reader, keys->node, die);
    case PNP_MAP:
        return read_shape(reader, keys->node, die);
    }
    return FALSE;
}

PnpDie pnp_outline_read(const PnpReader *reader, const PnpOutlineKeys *keys)
{
    PnpDie die = {.size = keys->size, .kind = PNP_OUTLINE_OTHER};
    if (keys->node == NULL || !read_any(reader, keys, &die))
        pnp_die_set_rect(&die, keys->size, MIN(keys->radius, MIN(keys->size.width, keys->size.height) / 2));
    return die;
}

void pnp_outline_check_radius(const PnpDefinition *definition, const PnpDie *die, double radius)
{
    if (radius > 0 && !pnp_die_is_straight(die))
        pnp_definition_report_idle_key(definition, "radius",
                                       "it rounds only a rectangle; for other corners, write "
                                       "'outline: {shape: polygon, points: [...], radius: 2}'");
}
