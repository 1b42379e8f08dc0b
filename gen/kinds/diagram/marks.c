/* Draws stones, marks and arrows, boldly enough to survive being shrunk into a rulebook. */
#include "kinds/diagram/marks.h"

#include <math.h>

/* In widths of the shaft. */
#define HEAD_LENGTH 3.6
#define HEAD_WIDTH 3.4

#define LIGHT_FROM 0.6
#define SHADE 0.7F
#define STONE_EDGE 0.05 /* of a stone's size */
#define STONE_HALO 2.5  /* in widths of its edge */

PnpColor pnp_mark_contrast(PnpColor color)
{
    return pnp_color_lightness(color) > LIGHT_FROM ? PNP_BLACK : PNP_WHITE;
}

PnpColor pnp_mark_shade(PnpColor color)
{
    color = pnp_color_to_rgb(color);
    for (int i = 0; i < 3; i++)
        color.value[i] *= SHADE;
    return color;
}

void pnp_mark_append_cross(PnpPath *path, PnpRect box)
{
    double right = box.x + box.width, bottom = box.y + box.height;
    pnp_path_segment(path, (PnpPoint){box.x, box.y}, (PnpPoint){right, bottom});
    pnp_path_segment(path, (PnpPoint){right, box.y}, (PnpPoint){box.x, bottom});
}

static void stroke_round(PnpList *list, const PnpPath *path, PnpColor color, double width)
{
    pnp_list_add_path(
        list, path, &(PnpFill){0},
        &(PnpStroke){.color = color, .width = width, .cap = PNP_CAP_ROUND, .join = PNP_JOIN_ROUND});
}

/* Strokes @line and fills @area, over the halo of both. */
static void paint(PnpList *list, const PnpPath *line, const PnpPath *area, PnpMarkPen pen)
{
    if (pen.halo > 0) {
        stroke_round(list, line, pnp_mark_contrast(pen.color), pen.width + 2 * pen.halo);
        stroke_round(list, area, pnp_mark_contrast(pen.color), 2 * pen.halo);
    }
    if (pen.dashed != NULL)
        pnp_list_add_path(list, line, NULL, pen.dashed);
    else
        stroke_round(list, line, pen.color, pen.width);
    pnp_list_fill(list, area, pen.color);
}

static PnpRect inside_stroke(PnpRect box, double width)
{
    return pnp_rect_grow(box, -MIN(width, MIN(box.width, box.height)) / 2);
}

static void append_round(PnpPath *path, PnpRect box)
{
    pnp_path_rect(path, box, MIN(box.width, box.height) / 2);
}

void pnp_mark_draw_cross(PnpList *list, PnpRect box, PnpMarkPen pen)
{
    g_auto(PnpPath) path = {0};
    pnp_mark_append_cross(&path, inside_stroke(box, pen.width));
    paint(list, &path, &(PnpPath){0}, pen);
}

void pnp_mark_draw_dot(PnpList *list, PnpRect box, PnpMarkPen pen)
{
    g_auto(PnpPath) path = {0};
    append_round(&path, box);
    paint(list, &(PnpPath){0}, &path, pen);
}

void pnp_mark_draw_ring(PnpList *list, PnpRect box, PnpMarkPen pen)
{
    g_auto(PnpPath) path = {0};
    append_round(&path, inside_stroke(box, pen.width));
    paint(list, &path, &(PnpPath){0}, pen);
}

void pnp_mark_draw_stone(PnpList *list, PnpRect box, double radius, PnpColor color)
{
    double edge = MIN(box.width, box.height) * STONE_EDGE;
    g_auto(PnpPath) path = {0};
    pnp_path_rect(&path, inside_stroke(box, edge), MAX(radius - edge / 2, 0));

    stroke_round(list, &path, PNP_WHITE, STONE_HALO * edge);
    pnp_list_add_path(list, &path, &(PnpFill){.color = color},
                      &(PnpStroke){.color = PNP_BLACK, .width = edge});
}

PnpRect pnp_mark_draw_tag(PnpList *list, PnpRect words, double size, PnpColor fill, PnpColor edge)
{
    PnpPoint center = pnp_rect_center(words);
    double height = MAX(1.3 * size, words.height + 0.3 * size), width = MAX(height, words.width + 0.5 * size);
    PnpRect box = {center.x - width / 2, center.y - height / 2, width, height};

    g_auto(PnpPath) path = {0};
    append_round(&path, box);
    pnp_list_add_path(list, &path, &(PnpFill){.color = fill},
                      &(PnpStroke){.color = edge, .width = size / 14});
    return box;
}

void pnp_mark_draw_arrow(PnpList *list, const PnpPoint *points, int count, gboolean curved, PnpMarkPen pen)
{
    PnpPoint tip = points[count - 1];
    while (curved && count > 2 && pnp_point_distance(tip, points[count - 2]) < HEAD_LENGTH * pen.width)
        count--;

    PnpPoint before = points[count - 2];
    double length = pnp_point_distance(tip, before);
    PnpPoint along = {(tip.x - before.x) / length, (tip.y - before.y) / length};
    double head = MIN(HEAD_LENGTH * pen.width, length);
    PnpPoint neck = {tip.x - along.x * head, tip.y - along.y * head};

    g_auto(PnpPath) shaft = {0};
    pnp_path_move(&shaft, points[0].x, points[0].y);
    for (int i = 1; i < count - 1; i++)
        pnp_path_line(&shaft, points[i].x, points[i].y);
    pnp_path_line(&shaft, neck.x, neck.y);

    g_auto(PnpPath) point = {0};
    pnp_path_arrowhead(&point, tip, along, head, HEAD_WIDTH * pen.width / 2);
    paint(list, &shaft, &point, pen);
}
