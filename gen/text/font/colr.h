/* Version 1 of the COLR table: glyphs of gradients, transforms and blends. HarfBuzz paints these only from
 * its version 7. */
#pragma once

#include "text/font/font.h"

#define PNP_LOST_COLOR "a colour is not in the font's palette"

gboolean pnp_colr_has_paints(hb_face_t *tables);

/* Returns: (transfer full) (nullable): the glyph as content for text/font/svg_glyphs.h, where the table has
 * it. Sets @loss to a static text if something of it is left out. */
char *pnp_colr_to_svg(const PnpFont *font, guint32 glyph, const char **loss);

/* From the font's first palette. PNP_SVG_INK stands for the text's colour, and for one that is not there. */
gboolean pnp_palette_find_color(hb_face_t *tables, unsigned index, PnpColor *color);
