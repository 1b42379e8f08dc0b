/* Building paths, and their bounds. */
#include "draw/path/path.h"

#include <math.h>
#include <string.h>

/* Less than this is a rounding error. */
#define NEGLIGIBLE 1e-9

void pnp_path_clear(PnpPath *path)
{
    g_free(path->verbs);
    g_free(path->points);
    *path = (PnpPath){0};
}

static void add(PnpPath *path, PnpVerb verb, const PnpPoint *points, int count)
{
    if (MAX(path->verb_count + 1, path->point_count + count) > path->capacity) {
        path->capacity = MAX(16, path->capacity * 2);
        path->verbs = g_renew(guint8, path->verbs, path->capacity);
        path->points = g_renew(PnpPoint, path->points, path->capacity);
    }

    path->verbs[path->verb_count++] = (guint8)verb;
    for (int i = 0; i < count; i++)
        path->points[path->point_count++] = points[i];
}

void pnp_path_move(PnpPath *path, double x, double y)
{
    add(path, PNP_MOVE, &(PnpPoint){x, y}, 1);
}

void pnp_path_line(PnpPath *path, double x, double y)
{
    add(path, path->verb_count > 0 ? PNP_LINE : PNP_MOVE, &(PnpPoint){x, y}, 1);
}

void pnp_path_curve(PnpPath *path, PnpPoint first, PnpPoint second, PnpPoint end)
{
    if (path->verb_count == 0)
        pnp_path_move(path, first.x, first.y);
    add(path, PNP_CURVE, (PnpPoint[]){first, second, end}, 3);
}

void pnp_path_close(PnpPath *path)
{
    if (path->verb_count > 0)
        add(path, PNP_CLOSE, NULL, 0);
}

static PnpPoint on_ellipse(PnpPoint center, PnpSize radii, double angle, double along_tangent)
{
    return (PnpPoint){center.x + radii.width * (cos(angle) - along_tangent * sin(angle)),
                      center.y + radii.height * (sin(angle) + along_tangent * cos(angle))};
}

void pnp_path_arc(PnpPath *path, PnpPoint center, PnpSize radii, double from_degrees, double to_degrees)
{
    double from = from_degrees * G_PI / 180, sweep = CLAMP(to_degrees - from_degrees, -360, 360) * G_PI / 180;
    PnpPoint start = on_ellipse(center, radii, from, 0);

    if (path->verb_count == 0 || path->verbs[path->verb_count - 1] == PNP_CLOSE) {
        pnp_path_move(path, start.x, start.y);
    } else {
        PnpPoint last = path->points[path->point_count - 1];
        if (pnp_point_distance(last, start) > PNP_EPSILON)
            pnp_path_line(path, start.x, start.y);
    }

    int steps = isfinite(sweep) ? (int)ceil(fabs(sweep) / G_PI_2 - NEGLIGIBLE) : 0;
    for (int i = 0; i < steps; i++) {
        double a = from + sweep * i / steps, b = from + sweep * (i + 1) / steps;
        double handle = 4 * tan((b - a) / 4) / 3;
        pnp_path_curve(path, on_ellipse(center, radii, a, handle), on_ellipse(center, radii, b, -handle),
                       on_ellipse(center, radii, b, 0));
    }
}

void pnp_path_segment(PnpPath *path, PnpPoint from, PnpPoint to)
{
    pnp_path_move(path, from.x, from.y);
    pnp_path_line(path, to.x, to.y);
}

void pnp_path_rect(PnpPath *path, PnpRect rect, double radius)
{
    double left = rect.x, top = rect.y, right = left + rect.width, bottom = top + rect.height;
    radius = MIN(radius, MIN(rect.width, rect.height) / 2);
    if (radius <= 0) {
        pnp_path_polygon(path, (PnpPoint[]){{left, top}, {right, top}, {right, bottom}, {left, bottom}}, 4);
        return;
    }

    PnpSize radii = {radius, radius};
    pnp_path_move(path, left + radius, top);
    pnp_path_arc(path, (PnpPoint){right - radius, top + radius}, radii, -90, 0);
    pnp_path_arc(path, (PnpPoint){right - radius, bottom - radius}, radii, 0, 90);
    pnp_path_arc(path, (PnpPoint){left + radius, bottom - radius}, radii, 90, 180);
    pnp_path_arc(path, (PnpPoint){left + radius, top + radius}, radii, 180, 270);
    pnp_path_close(path);
}

void pnp_path_ellipse(PnpPath *path, PnpRect box)
{
    PnpPoint center = pnp_rect_center(box);
    pnp_path_move(path, box.x + box.width, center.y);
    pnp_path_arc(path, center, (PnpSize){box.width / 2, box.height / 2}, 0, 360);
    pnp_path_close(path);
}

void pnp_path_circle(PnpPath *path, PnpPoint center, double radius)
{
    pnp_path_ellipse(path, (PnpRect){center.x - radius, center.y - radius, 2 * radius, 2 * radius});
}

void pnp_path_polygon(PnpPath *path, const PnpPoint *corners, int count)
{
    for (int i = 0; i < count; i++)
        add(path, i == 0 ? PNP_MOVE : PNP_LINE, &corners[i], 1);
    pnp_path_close(path);
}

void pnp_path_append(PnpPath *path, const PnpPath *other, PnpMatrix matrix)
{
    const PnpPoint *next = other->points;
    for (int i = 0; i < other->verb_count; i++) {
        PnpPoint points[3] = {0};
        int count = pnp_verb_points(other->verbs[i]);
        for (int j = 0; j < count; j++)
            points[j] = pnp_matrix_point(matrix, *next++);
        add(path, other->verbs[i], points, count);
    }
}

void pnp_path_append_reversed(PnpPath *path, const PnpPath *figure)
{
    if (figure->point_count == 0)
        return;

    const PnpPoint *at = &figure->points[figure->point_count - 1];
    pnp_path_move(path, at->x, at->y);
    for (int i = figure->verb_count - 1; i > 0; i--) {
        if (figure->verbs[i] == PNP_LINE)
            pnp_path_line(path, at[-1].x, at[-1].y);
        else if (figure->verbs[i] == PNP_CURVE)
            pnp_path_curve(path, at[-1], at[-2], at[-3]);
        at -= pnp_verb_points(figure->verbs[i]);
    }
    pnp_path_close(path);
}

void pnp_path_transform(PnpPath *path, PnpMatrix matrix)
{
    for (int i = 0; i < path->point_count; i++)
        path->points[i] = pnp_matrix_point(matrix, path->points[i]);
}

static void widen(double value, double range[2])
{
    range[0] = MIN(range[0], value);
    range[1] = MAX(range[1], value);
}

/* Widens @range to the turning points of a cubic along one axis. */
static void widen_to_cubic(double p0, double p1, double p2, double p3, double range[2])
{
    widen(p3, range);
    if (MIN(p1, p2) >= range[0] && MAX(p1, p2) <= range[1])
        return;

    double a = p3 - p0 + 3 * (p1 - p2), b = 2 * (p0 - 2 * p1 + p2), c = p1 - p0;
    double root = sqrt(MAX(0, b * b - 4 * a * c));
    for (int sign = -1; sign <= 1; sign += 2) {
        double t = 0;
        if (fabs(a) > NEGLIGIBLE)
            t = (-b + sign * root) / (2 * a);
        else if (b != 0)
            t = -c / b;

        double u = 1 - t;
        if (t > 0 && t < 1)
            widen(u * u * u * p0 + 3 * u * u * t * p1 + 3 * u * t * t * p2 + t * t * t * p3, range);
    }
}

PnpRect pnp_path_bounds(const PnpPath *path)
{
    if (path->point_count == 0)
        return PNP_NO_RECT;

    const PnpPoint *p = path->points;
    double x[2] = {p->x, p->x}, y[2] = {p->y, p->y};
    for (int i = 0; i < path->verb_count; i++) {
        if (path->verbs[i] == PNP_CURVE) {
            widen_to_cubic(p[-1].x, p[0].x, p[1].x, p[2].x, x);
            widen_to_cubic(p[-1].y, p[0].y, p[1].y, p[2].y, y);
            p += 3;
        } else if (path->verbs[i] != PNP_CLOSE) {
            widen(p->x, x);
            widen(p->y, y);
            p++;
        }
    }
    return (PnpRect){x[0], y[0], x[1] - x[0], y[1] - y[0]};
}

gboolean pnp_path_is_rect(const PnpPath *path)
{
    static const guint8 verbs[] = {PNP_MOVE, PNP_LINE, PNP_LINE, PNP_LINE, PNP_CLOSE};
    if (path->verb_count != 5 || memcmp(path->verbs, verbs, sizeof verbs) != 0)
        return FALSE;
    const PnpPoint *p = path->points;
    return (p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x) ||
           (p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y);
}

double pnp_path_estimate_length(const PnpPath *path)
{
    double length = 0;
    for (int i = 1; i < path->point_count; i++)
        length += pnp_point_distance(path->points[i], path->points[i - 1]);
    return length;
}

gboolean pnp_path_next_figure(const PnpPath *path, PnpPath *figure)
{
    int verb = figure->verbs != NULL ? (int)(figure->verbs - path->verbs) + figure->verb_count : 0;
    int point = figure->verbs != NULL ? (int)(figure->points - path->points) + figure->point_count : 0;
    if (verb >= path->verb_count)
        return FALSE;

    *figure = (PnpPath){.verbs = path->verbs + verb, .points = path->points + point};
    do {
        figure->point_count += pnp_verb_points(figure->verbs[figure->verb_count]);
        figure->verb_count++;
    } while (verb + figure->verb_count < path->verb_count && figure->verbs[figure->verb_count] != PNP_MOVE);
    return TRUE;
}

gboolean pnp_path_equal(const PnpPath *a, const PnpPath *b)
{
    if (a->verb_count != b->verb_count || a->point_count != b->point_count)
        return FALSE;

    for (int i = 0; i < a->point_count; i++)
        if (fabs(a->points[i].x - b->points[i].x) + fabs(a->points[i].y - b->points[i].y) > PNP_EPSILON)
            return FALSE;
    return a->verb_count == 0 || memcmp(a->verbs, b->verbs, (gsize)a->verb_count) == 0;
}
