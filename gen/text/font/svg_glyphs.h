/* Glyphs that are drawn in SVG. Their content is SVG elements in the font's units, with y running down. */
#pragma once

#include "text/font/pictures.h"

/* Returns: (transfer full) (nullable): the content of a glyph in the font's SVG table. */
char *pnp_svg_glyph_read(const PnpFont *font, guint32 glyph);

/* Adds @content to @picture's list, and notes what is lost of it. */
void pnp_svg_glyph_draw(const PnpFont *font, guint32 glyph, const char *content, PnpGlyphPicture *picture);
