/* Outlines made of lines and cubic curves. */
#pragma once

#include "base/geometry.h"

typedef enum { PNP_MOVE, PNP_LINE, PNP_CURVE, PNP_CLOSE } PnpVerb;

/* How many points it takes. */
static inline int pnp_verb_points(PnpVerb verb)
{
    if (verb == PNP_CLOSE)
        return 0;
    return verb == PNP_CURVE ? 3 : 1;
}

/* Start with g_auto(PnpPath) path = {0}. */
typedef struct {
    guint8 *verbs;
    PnpPoint *points;
    int verb_count, point_count;
    int capacity;
} PnpPath;

void pnp_path_clear(PnpPath *path);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpPath, pnp_path_clear)

void pnp_path_move(PnpPath *path, double x, double y);
void pnp_path_line(PnpPath *path, double x, double y);
void pnp_path_curve(PnpPath *path, PnpPoint first, PnpPoint second, PnpPoint end);
void pnp_path_close(PnpPath *path);

/* Continues the open figure, or starts one, along an ellipse. Angles run clockwise from three o'clock. */
void pnp_path_arc(PnpPath *path, PnpPoint center, PnpSize radii, double from_degrees, double to_degrees);

/* Each adds a figure of its own; the closed ones run clockwise. */
void pnp_path_segment(PnpPath *path, PnpPoint from, PnpPoint to);
void pnp_path_rect(PnpPath *path, PnpRect rect, double radius);
void pnp_path_ellipse(PnpPath *path, PnpRect box);
void pnp_path_circle(PnpPath *path, PnpPoint center, double radius);
void pnp_path_polygon(PnpPath *path, const PnpPoint *corners, int count);
/* A regular polygon, or with @inner above 0 a star, round the origin with a radius of 1. Before it is turned
 * by @degrees, a corner is at the top. */
void pnp_path_unit_polygon(PnpPath *path, int corners, double inner, double degrees);
/* The same, stretched over @box. */
void pnp_path_regular(PnpPath *path, PnpRect box, int corners, double inner, double degrees);
/* A triangle that points along the unit vector @way. */
void pnp_path_arrowhead(PnpPath *path, PnpPoint tip, PnpPoint way, double length, double half_width);
/* A circle under a cross whose arms reach @arm from @center. */
void pnp_path_target(PnpPath *path, PnpPoint center, double arm);

/* Adds the closed @polygon with its corners rounded, as far as their edges leave room. */
void pnp_path_rounded(PnpPath *path, const PnpPath *polygon, double radius);

void pnp_path_append(PnpPath *path, const PnpPath *other, PnpMatrix matrix);
/* Adds a closed @figure, run the other way round. */
void pnp_path_append_reversed(PnpPath *path, const PnpPath *figure);

/* Moves @figure, which starts as zeros, on to the next figure of @path, and borrows that. Returns FALSE after
 * the last. */
gboolean pnp_path_next_figure(const PnpPath *path, PnpPath *figure);

/* Whether its last figure is. */
static inline gboolean pnp_path_is_closed(const PnpPath *path)
{
    return path->verb_count > 0 && path->verbs[path->verb_count - 1] == PNP_CLOSE;
}

/* Whether both have the same points in the same order. */
gboolean pnp_path_equal(const PnpPath *a, const PnpPath *b);

void pnp_path_transform(PnpPath *path, PnpMatrix matrix);
/* Tight round curves too. PNP_NO_RECT for an empty path. */
PnpRect pnp_path_bounds(const PnpPath *path);
/* From point to point, handles and moves too, so never much too short. */
double pnp_path_estimate_length(const PnpPath *path);
/* Whether the path is one upright rectangle. */
gboolean pnp_path_is_rect(const PnpPath *path);
/* Whether the path is one figure without a notch. */
gboolean pnp_path_is_convex(const PnpPath *path);

/* Adds @path to @out with its curves as lines that stray by at most @tolerance. */
void pnp_path_flatten(const PnpPath *path, double tolerance, PnpPath *out);
/* Fills @corners with those of one flattened @figure. Returns how many of its first points they are: none
 * repeats the one before it. */
int pnp_path_list_corners(const PnpPath *figure, PnpPath *corners);
/* Adds the closed figure @path to @out with every edge moved outwards by @by, or inwards where negative. */
void pnp_path_offset(const PnpPath *path, double by, PnpPath *out);
/* Adds the open @figure to @out as a closed one of that @width. */
void pnp_path_widen(const PnpPath *figure, double width, PnpPath *out);
/* Of one figure: above 0 where it runs clockwise. */
double pnp_path_area(const PnpPath *figure);
/* Whether a corner is neither smooth nor square and upright, so that its mitre may widen a stroke's bounds.
 */
gboolean pnp_path_has_spikes(const PnpPath *path);
/* For filling and clipping: PDF paints a hairline for a figure without an area. Where @path has such, this
 * adds its other figures to @kept and returns that, which may stay empty. Otherwise it returns @path. */
const PnpPath *pnp_path_without_flats(const PnpPath *path, PnpPath *kept);
/* By the non-zero rule. */
gboolean pnp_path_contains(const PnpPath *path, PnpPoint point);

/* Adds SVG path data, in its own units. On failure @bad_offset is the byte where it went wrong. */
gboolean pnp_path_parse(PnpPath *path, const char *data, int *bad_offset);
