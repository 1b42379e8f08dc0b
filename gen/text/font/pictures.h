/* The coloured glyphs of a font, as display lists. Each is made at its first use. Safe from any thread. */
#pragma once

#include "art/svg/svg.h"
#include "text/font/font.h"

/* The units of an em in a picture. Its origin is the glyph's, and y runs down. */
#define PNP_PICTURE_EM 100.0

typedef struct {
    PnpList *list;     /* shared */
    gboolean uses_ink; /* some of it is in PNP_SVG_INK, which stands for the text's colour */
    char *loss;        /* what of it is not printed, as in "its bitmap is damaged"; else NULL */

    /* What the list borrows. */
    PnpImage image;
    PnpSvg svg;
} PnpGlyphPicture;

/* Whether it has a table of colour glyphs that can be read. */
gboolean pnp_tables_have_pictures(hb_face_t *tables);

/* Borrows @font. */
PnpGlyphPictures *pnp_glyph_pictures_new(const PnpFont *font);
/* Accepts NULL. */
void pnp_glyph_pictures_free(PnpGlyphPictures *pictures);

/* Returns: (nullable): NULL for a glyph that is a plain outline. It lives as long as the font. */
const PnpGlyphPicture *pnp_font_find_picture(const PnpFont *font, guint32 glyph);

/* For a font with pictures: one with the same characters and widths, whose glyphs are all empty. A run in it
 * lets a search find the text of a picture. */
const PnpFont *pnp_font_get_inkless(const PnpFont *font);
