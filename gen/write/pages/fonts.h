/* Our glyph runs as Cairo's text, so that a vector file stores each glyph once. */
#pragma once

#include "text/font/font.h"

#include <cairo.h>

/* With @embed it is the font file itself, where that shows the same glyphs; else it is their outlines.
 * Returns: (transfer full): a face for one thread. */
cairo_font_face_t *pnp_cairo_face_new(const PnpFont *font, gboolean embed);

/* Keeps the run's text with its glyphs, so that it can be searched and copied. */
void pnp_cairo_show_run(cairo_t *cairo, cairo_font_face_t *face, const PnpGlyphRun *run);
