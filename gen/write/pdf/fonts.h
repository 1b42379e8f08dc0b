/* The fonts of a PDF file: which glyphs are used, what they say, and embedding them. */
#pragma once

#include "text/font/font.h"
#include "write/pdf/resources.h"

/* The units of an em, in PDF's widths and in our outlines. */
#define PNP_PDF_EM 1000

typedef struct PnpPdfFonts PnpPdfFonts;

typedef struct {
    int width;
    gunichar character; /* what the font's own map says that it stands for, or 0 */
    _Atomic gboolean used;
} PnpPdfGlyph;

typedef struct {
    const PnpFont *font;
    gboolean true_type; /* one font with two-byte codes; otherwise a Type 3 font for every 255 glyphs */
    guint glyph_count;
    PnpPdfGlyph *glyphs;
} PnpPdfFont;

PnpPdfFonts *pnp_pdf_fonts_new(PnpPdfFile *file);
void pnp_pdf_fonts_free(PnpPdfFonts *fonts);

/* Once all pages are added. */
gboolean pnp_pdf_fonts_embed(PnpPdfFonts *fonts, GError **error);

/* The rest is safe from any thread. */

/* Code 0 of a Type 3 font is a blank of half an em: poppler guesses the font's size from its first width. */
#define PNP_PDF_TYPE3_GLYPHS 255

static inline guint pnp_pdf_font_code(const PnpPdfFont *font, guint glyph)
{
    return font->true_type ? glyph : 1 + glyph % PNP_PDF_TYPE3_GLYPHS;
}

PnpPdfFont *pnp_pdf_fonts_get(PnpPdfFonts *fonts, const PnpFont *font);
/* Marks @glyph as used, and returns the resource that holds it. */
PnpPdfResource *pnp_pdf_font_use(PnpPdfFont *font, guint glyph);
/* Offers a meaning for a glyph that has no character, such as a ligature. */
void pnp_pdf_font_explain(PnpPdfFont *font, guint glyph, const char *text, int length);
