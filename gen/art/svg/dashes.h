/* Estimates how many dashes an SVG file asks for, since Cairo would step through every one of them. */
#pragma once

#include <glib.h>

/* The shortest dash pattern anywhere in the file, style sheets too; INFINITY where it has none. */
double pnp_svg_find_finest_dashes(const char *text, gsize size);

/* About how long the shape with these @attributes (names and values in turn) is, in its own units. */
double pnp_svg_measure_shape(const char **attributes);
