/* Tells fonts by their files' own bytes, so that it does not matter how a library reads them. */
#include "text/font/bundled.h"
#include "text/font/library.h"

#include <string.h>

/* Those that hold the letters' shapes and spacing. A font that is only renamed or hinted anew keeps them. */
static const char *const shape_tables[] = {"cmap", "glyf", "CFF ", "CFF2", "hmtx", "kern", "GDEF",
                                           "GSUB", "GPOS", "morx", "kerx", "avar", "gvar", "HVAR"};

/* These are told only of a font that has pictures, so that other fonts keep their fingerprints. */
static const char *const picture_tables[] = {"COLR", "CPAL", "SVG ", "CBLC", "CBDT", "sbix"};

static void tell_table(const PnpFace *face, const char *tag, PnpDescription *description)
{
    hb_blob_t *table =
        hb_face_reference_table(hb_font_get_face(face->font.font), hb_tag_from_string(tag, -1));
    unsigned size = 0;
    const char *data = hb_blob_get_data(table, &size);
    pnp_describe_bytes(description, data, size);
    hb_blob_destroy(table);
}

static PnpFingerprint hash_shapes(const PnpFace *face)
{
    g_autoptr(PnpDescription) description = pnp_description_new();
    pnp_describe_number(description, face->font.units_per_em);

    for (gsize i = 0; i < G_N_ELEMENTS(shape_tables); i++)
        tell_table(face, shape_tables[i], description);
    for (gsize i = 0; face->font.pictures != NULL && i < G_N_ELEMENTS(picture_tables); i++)
        tell_table(face, picture_tables[i], description);
    return pnp_description_finish(description);
}

static const char *find_shapes(PnpFontLibrary *library, const PnpFace *face)
{
    char *shapes = g_hash_table_lookup(library->shapes, face);
    if (shapes == NULL) {
        shapes = pnp_arena_strdup(&library->arena, hash_shapes(face).text);
        g_hash_table_insert(library->shapes, (gpointer)face, shapes);
    }
    return shapes;
}

static PnpFingerprint take_fingerprint(const PnpTypeface *typeface)
{
    g_autoptr(PnpDescription) description = pnp_description_new();

    for (int i = 0; i < typeface->choice_count; i++) {
        const PnpFontChoice *choice = &typeface->choices[i];
        if (!choice->named || choice->face == NULL)
            continue;

        if (choice->file.origin == PNP_FONT_BUNDLED)
            pnp_describe_word(description, choice->file.family);
        else
            pnp_describe_word(description, find_shapes(typeface->fonts->library, choice->face));
    }
    return pnp_description_finish(description);
}

const PnpFingerprint *pnp_typeface_fingerprint(const PnpTypeface *typeface)
{
    PnpFontLibrary *library = typeface->fonts->library;

    pnp_lock(&library->lock);
    if (typeface->fingerprint.text[0] == '\0')
        ((PnpTypeface *)typeface)->fingerprint = take_fingerprint(typeface);
    pnp_unlock(&library->lock);
    return &typeface->fingerprint;
}

void pnp_fonts_describe(const PnpFonts *fonts, const char *families, PnpDescription *description)
{
    static const int weights[] = {300, 400, 500, 600, 700, 900};
    PnpFontRequest request = {.families = families != NULL && *families != '\0' ? families : "sans"};

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(weights); i++) {
        request.weight = weights[i / 2];
        request.italic = i % 2 == 1;
        pnp_describe_word(description,
                          pnp_typeface_fingerprint(pnp_fonts_resolve(fonts, &request, (PnpPlace){0}))->text);
    }
}

void pnp_fonts_describe_replacements(const PnpFonts *fonts, PnpDescription *description)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    pnp_bundled_families_list(names);

    for (guint i = 0; fonts->families != NULL && i < names->len; i++) {
        if (g_hash_table_contains(fonts->families, names->pdata[i])) {
            pnp_describe_word(description, names->pdata[i]);
            pnp_fonts_describe(fonts, names->pdata[i], description);
        }
    }
}
