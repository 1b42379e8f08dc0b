/* Records the glyphs that are used. Codes follow from glyph ids, so a thread needs to know nothing of other
 * pages. */
#include "write/pdf/fonts.h"

#include "write/pdf/font_records.h"

#include <math.h>
#include <stdatomic.h>

static void font_free(gpointer data)
{
    PnpPdfFontRecord *font = data;
    g_hash_table_unref(font->meanings);
    g_free(font->public.glyphs);
    g_free(font->blocks);
    g_free(font);
}

PnpPdfFonts *pnp_pdf_fonts_new(PnpPdfFile *file)
{
    PnpPdfFonts *fonts = g_new0(PnpPdfFonts, 1);
    fonts->file = file;
    fonts->placed = g_ptr_array_new();
    fonts->fonts = g_hash_table_new_full(NULL, NULL, NULL, font_free);
    pnp_lock_init(&fonts->lock);
    return fonts;
}

void pnp_pdf_fonts_free(PnpPdfFonts *fonts)
{
    g_ptr_array_unref(fonts->placed);
    g_hash_table_unref(fonts->fonts);
    pnp_lock_clear(&fonts->lock);
    g_free(fonts);
}

int pnp_pdf_thousandths(const PnpFont *font, double units)
{
    return (int)lround(units * PNP_PDF_EM / font->units_per_em);
}

/* Radicals and presentation forms share glyphs with the characters that people type. */
static gboolean is_stand_in(gunichar character)
{
    return (character >= 0x2e80 && character <= 0x2fdf) || (character >= 0xfb00 && character <= 0xfdff) ||
           (character >= 0xfe70 && character <= 0xfeff) || character < ' ' || !g_unichar_validate(character);
}

static void read_glyphs(PnpPdfFont *font)
{
    hb_font_t *source = font->font->font;
    font->glyphs = g_new0(PnpPdfGlyph, font->glyph_count);
    for (guint id = 0; id < font->glyph_count; id++)
        font->glyphs[id].width = pnp_pdf_thousandths(font->font, hb_font_get_glyph_h_advance(source, id));

    hb_set_t *characters = hb_set_create();
    hb_face_collect_unicodes(hb_font_get_face(source), characters);
    for (hb_codepoint_t character = HB_SET_VALUE_INVALID, id = 0; hb_set_next(characters, &character);) {
        if (!is_stand_in(character) && hb_font_get_nominal_glyph(source, character, &id) &&
            id < font->glyph_count && font->glyphs[id].character == 0)
            font->glyphs[id].character = character;
    }
    hb_set_destroy(characters);
}

static PnpPdfObject *make_object(PnpPdfResource *resource)
{
    PnpPdfFonts *fonts = ((PnpPdfFontBlock *)resource)->font->owner;
    g_ptr_array_add(fonts->placed, resource);
    return pnp_pdf_file_add_dict(fonts->file, "/Type/Font");
}

static PnpPdfFontRecord *font_new(PnpPdfFonts *fonts, const PnpFont *source)
{
    hb_face_t *face = hb_font_get_face(source->font);
    hb_blob_t *outlines = hb_face_reference_table(face, HB_TAG('g', 'l', 'y', 'f'));
    const gboolean true_type = hb_blob_get_length(outlines) > 0 && !source->varied;
    hb_blob_destroy(outlines);

    PnpPdfFontRecord *font = g_new0(PnpPdfFontRecord, 1);
    const guint count = MAX(hb_face_get_glyph_count(face), 1);
    font->public = (PnpPdfFont){.font = source, .true_type = true_type, .glyph_count = count};
    font->owner = fonts;
    font->meanings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    read_glyphs(&font->public);

    const guint step = true_type ? count : PNP_PDF_TYPE3_GLYPHS;
    font->blocks = g_new0(PnpPdfFontBlock, (count + step - 1) / step);
    for (guint first = 0; first < count; first += step)
        font->blocks[first / step] = (PnpPdfFontBlock){
            {.kind = PNP_PDF_FONT, .make_object = make_object}, font, first, MIN(first + step, count)};
    return font;
}

PnpPdfFont *pnp_pdf_fonts_get(PnpPdfFonts *fonts, const PnpFont *font)
{
    pnp_lock(&fonts->lock);
    PnpPdfFontRecord *known = g_hash_table_lookup(fonts->fonts, font);
    if (known == NULL) {
        known = font_new(fonts, font);
        g_hash_table_insert(fonts->fonts, (gpointer)font, known);
    }
    pnp_unlock(&fonts->lock);
    return &known->public;
}

PnpPdfResource *pnp_pdf_font_use(PnpPdfFont *font, guint glyph)
{
    if (!atomic_load_explicit(&font->glyphs[glyph].used, memory_order_relaxed))
        font->glyphs[glyph].used = TRUE;
    return &((PnpPdfFontRecord *)font)->blocks[font->true_type ? 0 : glyph / PNP_PDF_TYPE3_GLYPHS].resource;
}

void pnp_pdf_font_explain(PnpPdfFont *font, guint glyph, const char *text, int length)
{
    PnpPdfFontRecord *self = (PnpPdfFontRecord *)font;
    g_autofree char *meaning = g_strndup(text, length);
    pnp_lock(&self->owner->lock);
    /* The least wins, so that it does not matter which thread came first. */
    const char *known = g_hash_table_lookup(self->meanings, GUINT_TO_POINTER(glyph));
    if (known == NULL || strcmp(meaning, known) < 0)
        g_hash_table_insert(self->meanings, GUINT_TO_POINTER(glyph), g_steal_pointer(&meaning));
    pnp_unlock(&self->owner->lock);
}
