/* Embeds the glyphs that were used: as a subset of a TrueType font, or else as Type 3 fonts. */
#include "write/pdf/content.h"
#include "write/pdf/font_records.h"

#include <hb-ot.h>
#include <hb-subset.h>

#define CMAP_SECTION 100
#define SUBSET_TAG_LENGTH 6
#define NO_GLYPH G_MAXUINT

/* Steps @id, which starts as NO_GLYPH, through the used glyphs. */
static gboolean next_used(const PnpPdfFontBlock *block, guint *id)
{
    *id = *id == NO_GLYPH ? block->first : *id + 1;
    while (*id < block->end && !block->font->public.glyphs[*id].used)
        (*id)++;
    return *id < block->end;
}

static void end_cmap_section(GString *cmap, GString *section, int *count)
{
    if (*count > 0)
        g_string_append_printf(cmap, "%d beginbfchar\n%sendbfchar\n", *count, section->str);
    g_string_truncate(section, 0);
    *count = 0;
}

static PnpPdfObject *add_unicode_map(const PnpPdfFontBlock *block)
{
    const PnpPdfFontRecord *font = block->font;
    g_autoptr(GString) cmap =
        g_string_new("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n");
    g_string_append(cmap, font->public.true_type ? "<0000> <FFFF>" : "<00> <FF>");
    g_string_append(cmap, "\nendcodespacerange\n");

    g_autoptr(GString) section = g_string_new(NULL);
    int count = 0;
    for (guint id = NO_GLYPH; next_used(block, &id);) {
        char character[8] = "";
        g_unichar_to_utf8(font->public.glyphs[id].character, character);
        const char *text =
            character[0] != '\0' ? character : g_hash_table_lookup(font->meanings, GUINT_TO_POINTER(id));
        if (text == NULL)
            continue;

        g_string_append_printf(section, "<%0*X> <", font->public.true_type ? 4 : 2,
                               pnp_pdf_font_code(&font->public, id));
        pnp_pdf_append_utf16(section, text, -1);
        g_string_append(section, ">\n");
        count++;
        if (count == CMAP_SECTION)
            end_cmap_section(cmap, section, &count);
    }
    end_cmap_section(cmap, section, &count);

    g_string_append(cmap, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
    return pnp_pdf_file_add_deflated(font->owner->file, "", cmap->str, cmap->len);
}

/* y runs up, as in a font. */
static void glyph_outline(const PnpFont *font, guint id, PnpPath *path)
{
    pnp_font_append_glyph(font, id, PNP_PDF_EM, (PnpPoint){0, 0}, path);
    pnp_path_transform(path, pnp_matrix_scale(1, -1));
}

static void append_font_box(GString *out, const PnpPdfFontBlock *block)
{
    const PnpFont *font = block->font->public.font;
    PnpRect box = {0, 0, PNP_PDF_EM, PNP_PDF_EM};
    for (guint id = NO_GLYPH; next_used(block, &id);) {
        hb_glyph_extents_t ink = {0};
        hb_font_get_glyph_extents(font->font, id, &ink);
        box = pnp_rect_union(box, (PnpRect){pnp_pdf_thousandths(font, ink.x_bearing),
                                            pnp_pdf_thousandths(font, ink.y_bearing + ink.height),
                                            pnp_pdf_thousandths(font, ink.width),
                                            pnp_pdf_thousandths(font, -ink.height)});
    }
    pnp_pdf_append_box(out, "/FontBBox", pnp_rect_grow(box, 2));
}

/* Returns: (nullable): a font file with the used glyphs under their old ids. */
static hb_blob_t *subset_font(const PnpPdfFontBlock *block)
{
    /* Shaping is done, and the default outlines are the ones in use. */
    static const char *const unneeded[] = {"GSUB", "GPOS", "GDEF", "MATH", "STAT", "fvar", "gvar", "avar",
                                           "HVAR", "VVAR", "MVAR", "COLR", "CPAL", "CBDT", "CBLC", "sbix"};
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (input == NULL)
        return NULL;

    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NO_HINTING |
                                         HB_SUBSET_FLAGS_NOTDEF_OUTLINE);
    for (gsize i = 0; i < G_N_ELEMENTS(unneeded); i++)
        hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG),
                   hb_tag_from_string(unneeded[i], -1));
    for (guint id = NO_GLYPH; next_used(block, &id);)
        hb_set_add(hb_subset_input_glyph_set(input), id);

    hb_face_t *subset = hb_subset_or_fail(hb_font_get_face(block->font->public.font->font), input);
    hb_subset_input_destroy(input);
    hb_blob_t *blob = subset == NULL ? NULL : hb_face_reference_blob(subset);
    hb_face_destroy(subset);
    return blob;
}

/* A subset's name starts with six capitals that tell it from other subsets of the font. */
static char *subset_name(const PnpFont *font, const PnpPdfObject *program)
{
    char tag[SUBSET_TAG_LENGTH + 1] = "";
    guint hash = g_bytes_hash(program->stream);
    for (int i = 0; i < SUBSET_TAG_LENGTH; i++, hash /= 26)
        tag[i] = (char)('A' + hash % 26);

    g_autofree char *name = g_strdup_printf("%s+%.63s", tag, font->name);
    GString *escaped = g_string_new(NULL);
    pnp_pdf_append_name(escaped, name);
    return g_string_free(escaped, FALSE);
}

static int font_metric(const PnpFont *font, hb_ot_metrics_tag_t tag)
{
    hb_position_t position = 0;
    hb_ot_metrics_get_position_with_fallback(font->font, tag, &position);
    return pnp_pdf_thousandths(font, position);
}

static PnpPdfObject *add_descriptor(const PnpPdfFontBlock *block, const char *name,
                                    const PnpPdfObject *program)
{
    const PnpFont *font = block->font->public.font;
    PnpPdfObject *descriptor =
        pnp_pdf_file_add_dict(block->font->owner->file, "/Type/FontDescriptor/Flags 4/StemV 80/ItalicAngle ");

    GString *out = descriptor->entries;
    pnp_pdf_append_number(out, hb_style_get_value(font->font, HB_STYLE_TAG_SLANT_ANGLE), 1);
    g_string_append_printf(out, "/FontName%s/Ascent %d/Descent %d/CapHeight %d", name,
                           font_metric(font, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
                           font_metric(font, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
                           font_metric(font, HB_OT_METRICS_TAG_CAP_HEIGHT));
    append_font_box(out, block);
    pnp_pdf_append_link(out, "/FontFile2", program);
    return descriptor;
}

static void append_cid_widths(GString *out, const PnpPdfFontBlock *block)
{
    g_string_append(out, "/W[");
    guint following = NO_GLYPH;
    for (guint id = NO_GLYPH; next_used(block, &id); following = id + 1) {
        if (id != following)
            g_string_append_printf(out, "%s%u[", following == NO_GLYPH ? "" : "]", id);
        pnp_pdf_append_number(out, block->font->public.glyphs[id].width, 0);
    }
    g_string_append(out, "]]");
}

static gboolean embed_true_type(const PnpPdfFontBlock *block, GError **error)
{
    PnpPdfFile *file = block->font->owner->file;
    const PnpFont *font = block->font->public.font;
    hb_blob_t *blob = subset_font(block);
    guint size = 0;
    const char *data = blob == NULL ? NULL : hb_blob_get_data(blob, &size);
    PnpPdfObject *program = size == 0 ? NULL : pnp_pdf_file_add_deflated(file, "", data, size);
    hb_blob_destroy(blob);
    if (program == NULL) {
        g_set_error(error, PNP_FAILURE, 0, "cannot embed the font '%s': its file is damaged", font->name);
        return FALSE;
    }
    g_string_append_printf(program->entries, "/Length1 %u", size);

    g_autofree char *name = subset_name(font, program);
    PnpPdfObject *glyphs = pnp_pdf_file_add_dict(
        file, "/Type/Font/Subtype/CIDFontType2/CIDToGIDMap/Identity"
              "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/BaseFont");
    g_string_append(glyphs->entries, name);
    pnp_pdf_append_link(glyphs->entries, "/FontDescriptor", add_descriptor(block, name, program));
    append_cid_widths(glyphs->entries, block);

    g_string_append_printf(block->resource.object->entries,
                           "/Subtype/Type0/Encoding/Identity-H/BaseFont%s/DescendantFonts[%d 0 R]", name,
                           glyphs->number);
    return TRUE;
}

static PnpPdfObject *add_glyph_procedure(const PnpPdfFontRecord *font, guint id)
{
    g_auto(PnpPath) path = {0};
    glyph_outline(font->public.font, id, &path);
    const PnpRect box = path.verb_count == 0 ? (PnpRect){0} : pnp_rect_grow(pnp_path_bounds(&path), 1);
    const double metrics[] = {
        font->public.glyphs[id].width, 0, box.x, box.y, box.x + box.width, box.y + box.height};

    g_autoptr(GString) out = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(metrics); i++)
        pnp_pdf_append_number(out, metrics[i], 0);
    g_string_append(out, "d1\n");
    if (path.verb_count > 0) {
        pnp_pdf_append_path(out, &path, 1);
        g_string_append(out, "f\n");
    }
    return pnp_pdf_file_add_deflated(font->owner->file, "", out->str, out->len);
}

static void embed_type3(const PnpPdfFontBlock *block)
{
    GString *out = block->resource.object->entries;
    g_string_append(out, "/Subtype/Type3/FontMatrix[.001 0 0 .001 0 0]/Resources<<>>/Name");
    pnp_pdf_append_name(out, block->font->public.font->name);
    append_font_box(out, block);

    static const char blank[] = "500 0 0 0 0 0 d1";
    pnp_pdf_append_link(out, "/CharProcs<</.notdef",
                        pnp_pdf_file_add_deflated(block->font->owner->file, "", blank, strlen(blank)));

    g_autoptr(GString) encoding = g_string_new("0/.notdef");
    g_autoptr(GString) widths = g_string_new("500");
    guint last = 0;
    for (guint id = NO_GLYPH; next_used(block, &id);) {
        const guint code = pnp_pdf_font_code(&block->font->public, id);
        g_string_append_printf(out, "/g%u %d 0 R", id, add_glyph_procedure(block->font, id)->number);
        g_string_append_printf(encoding, " %u/g%u", code, id);
        for (guint unused = last + 1; unused < code; unused++)
            g_string_append(widths, " 0");
        g_string_append_printf(widths, " %d", block->font->public.glyphs[id].width);
        last = code;
    }

    g_string_append_printf(out, ">>/Encoding<</Differences[%s]>>/FirstChar 0/LastChar %u/Widths[%s]",
                           encoding->str, last, widths->str);
}

gboolean pnp_pdf_fonts_embed(PnpPdfFonts *fonts, GError **error)
{
    for (guint i = 0; i < fonts->placed->len; i++) {
        const PnpPdfFontBlock *block = g_ptr_array_index(fonts->placed, i);
        if (!block->font->public.true_type)
            embed_type3(block);
        else if (!embed_true_type(block, error))
            return FALSE;
        pnp_pdf_append_link(block->resource.object->entries, "/ToUnicode", add_unicode_map(block));
    }
    return TRUE;
}
