/* Embeds the glyphs that were used: as a subset of a TrueType font, or else as Type 3 fonts. Codes follow
 * from glyph ids, so a thread needs to know nothing of other pages. */
#include "write/pdf/fonts.h"

#include "platform/threads.h"
#include "write/pdf/content.h"

#include <hb-ot.h>
#include <hb-subset.h>
#include <math.h>
#include <stdatomic.h>

#define CMAP_SECTION 100

typedef struct Font Font;

/* The glyphs from @first to before @end, as one PDF font. */
typedef struct {
    PnpPdfResource resource;
    Font *font;
    guint first, end;
} Block;

struct Font {
    PnpPdfFont public;
    PnpPdfFonts *owner;
    Block *blocks;
    GHashTable *meanings; /* glyph id to text */
};

struct PnpPdfFonts {
    PnpPdfFile *file;
    GPtrArray *placed; /* blocks, in the order of the pages */
    PnpLock lock;      /* of the next, and of the meanings */
    GHashTable *fonts;
};

static void font_free(gpointer data)
{
    Font *font = data;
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

static int in_thousandths(const PnpFont *font, double units)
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
        font->glyphs[id].width = in_thousandths(font->font, hb_font_get_glyph_h_advance(source, id));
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
    PnpPdfFonts *fonts = ((Block *)resource)->font->owner;
    g_ptr_array_add(fonts->placed, resource);
    return pnp_pdf_file_add_dict(fonts->file, "/Type/Font");
}

static Font *font_new(PnpPdfFonts *fonts, const PnpFont *source)
{
    hb_face_t *face = hb_font_get_face(source->font);
    hb_blob_t *outlines = hb_face_reference_table(face, HB_TAG('g', 'l', 'y', 'f'));
    const gboolean true_type = hb_blob_get_length(outlines) > 0 && !source->varied;
    hb_blob_destroy(outlines);

    Font *font = g_new0(Font, 1);
    const guint count = MAX(hb_face_get_glyph_count(face), 1);
    font->public = (PnpPdfFont){.font = source, .true_type = true_type, .glyph_count = count};
    font->owner = fonts;
    font->meanings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    read_glyphs(&font->public);

    const guint step = true_type ? count : PNP_PDF_TYPE3_GLYPHS;
    font->blocks = g_new0(Block, (count + step - 1) / step);
    for (guint first = 0; first < count; first += step)
        font->blocks[first / step] = (Block){
            {.kind = PNP_PDF_FONT, .make_object = make_object}, font, first, MIN(first + step, count)};
    return font;
}

PnpPdfFont *pnp_pdf_fonts_get(PnpPdfFonts *fonts, const PnpFont *font)
{
    pnp_lock(&fonts->lock);
    Font *known = g_hash_table_lookup(fonts->fonts, font);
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
    return &((Font *)font)->blocks[font->true_type ? 0 : glyph / PNP_PDF_TYPE3_GLYPHS].resource;
}

void pnp_pdf_font_explain(PnpPdfFont *font, guint glyph, const char *text, int length)
{
    Font *self = (Font *)font;
    g_autofree char *meaning = g_strndup(text, length);
    pnp_lock(&self->owner->lock);
    /* The least wins, so that it does not matter which thread came first. */
    const char *known = g_hash_table_lookup(self->meanings, GUINT_TO_POINTER(glyph));
    if (known == NULL || strcmp(meaning, known) < 0)
        g_hash_table_insert(self->meanings, GUINT_TO_POINTER(glyph), g_steal_pointer(&meaning));
    pnp_unlock(&self->owner->lock);
}

/* Steps @id, which starts as G_MAXUINT, through the used glyphs. */
static gboolean next_used(const Block *block, guint *id)
{
    *id = *id == G_MAXUINT ? block->first : *id + 1;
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

static PnpPdfObject *add_unicode_map(const Block *block)
{
    const Font *font = block->font;
    g_autoptr(GString) cmap =
        g_string_new("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n");
    g_string_append(cmap, font->public.true_type ? "<0000> <FFFF>" : "<00> <FF>");
    g_string_append(cmap, "\nendcodespacerange\n");
    g_autoptr(GString) section = g_string_new(NULL);
    int count = 0;
    for (guint id = G_MAXUINT; next_used(block, &id);) {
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
        if (++count == CMAP_SECTION)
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

static void append_font_box(GString *out, const Block *block)
{
    const PnpFont *font = block->font->public.font;
    PnpRect box = {0, 0, PNP_PDF_EM, PNP_PDF_EM};
    for (guint id = G_MAXUINT; next_used(block, &id);) {
        hb_glyph_extents_t ink = {0};
        hb_font_get_glyph_extents(font->font, id, &ink);
        box = pnp_rect_union(box,
                             (PnpRect){in_thousandths(font, ink.x_bearing),
                                       in_thousandths(font, ink.y_bearing + ink.height),
                                       in_thousandths(font, ink.width), in_thousandths(font, -ink.height)});
    }
    pnp_pdf_append_box(out, "/FontBBox", pnp_rect_grow(box, 2));
}

/* Returns: (nullable): a font file with the used glyphs under their old ids. */
static hb_blob_t *subset_font(const Block *block)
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
    for (guint id = G_MAXUINT; next_used(block, &id);)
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
    char tag[7] = "";
    guint hash = g_bytes_hash(program->stream);
    for (int i = 0; i < 6; i++, hash /= 26)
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
    return in_thousandths(font, position);
}

static PnpPdfObject *add_descriptor(const Block *block, const char *name, const PnpPdfObject *program)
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

static void append_cid_widths(GString *out, const Block *block)
{
    g_string_append(out, "/W[");
    guint following = G_MAXUINT;
    for (guint id = G_MAXUINT; next_used(block, &id); following = id + 1) {
        if (id != following)
            g_string_append_printf(out, "%s%u[", following == G_MAXUINT ? "" : "]", id);
        pnp_pdf_append_number(out, block->font->public.glyphs[id].width, 0);
    }
    g_string_append(out, "]]");
}

static gboolean embed_true_type(const Block *block, GError **error)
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

static PnpPdfObject *add_glyph_procedure(const Font *font, guint id)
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

static void embed_type3(const Block *block)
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
    for (guint id = G_MAXUINT; next_used(block, &id);) {
        const guint code = pnp_pdf_font_code(&block->font->public, id);
        g_string_append_printf(out, "/g%u %d 0 R", id, add_glyph_procedure(block->font, id)->number);
        g_string_append_printf(encoding, " %u/g%u", code, id);
        while (++last < code)
            g_string_append(widths, " 0");
        g_string_append_printf(widths, " %d", block->font->public.glyphs[id].width);
    }
    g_string_append_printf(out, ">>/Encoding<</Differences[%s]>>/FirstChar 0/LastChar %u/Widths[%s]",
                           encoding->str, last, widths->str);
}

gboolean pnp_pdf_fonts_embed(PnpPdfFonts *fonts, GError **error)
{
    for (guint i = 0; i < fonts->placed->len; i++) {
        const Block *block = g_ptr_array_index(fonts->placed, i);
        if (!block->font->public.true_type)
            embed_type3(block);
        else if (!embed_true_type(block, error))
            return FALSE;
        pnp_pdf_append_link(block->resource.object->entries, "/ToUnicode", add_unicode_map(block));
    }
    return TRUE;
}
