/* The figures of a path, measured along their length. */
#pragma once

#include "draw/path/path.h"

/* Start with g_auto(PnpPathFigure) figure = pnp_path_figure_before(path). */
typedef struct {
    PnpPoint start;
    double length;
    gboolean closed;

    const PnpPath *path;
    int verb, point; /* where the next figure starts */
    GArray *segments;
} PnpPathFigure;

PnpPathFigure pnp_path_figure_before(const PnpPath *path);
void pnp_path_figure_clear(PnpPathFigure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpPathFigure, pnp_path_figure_clear)

/* Goes on to the path's next figure; a move alone is none. Returns FALSE after the last. */
gboolean pnp_path_figure_next(PnpPathFigure *figure);

/* A place on a figure, and the unit vector along it there. */
typedef struct {
    PnpPoint point, way;
} PnpBearing;

/* At a corner, these give the way out of it and the way into it. A figure of no length runs to the right. */
PnpBearing pnp_path_figure_leave(const PnpPathFigure *figure, double distance);
PnpBearing pnp_path_figure_reach(const PnpPathFigure *figure, double distance);

/* @distance, or that of a segment's end that is within @tolerance of it. */
double pnp_path_figure_snap(const PnpPathFigure *figure, double distance, double tolerance);

/* Continues @out, which has reached the place at the distance @from, up to the distance @to. A line shorter
 * than @least_line is added as a straight curve. */
void pnp_path_figure_trace(const PnpPathFigure *figure, double from, double to, double least_line,
                           PnpPath *out);
