/* Reads the user's font files, and says what of them cannot be used. */
#include "base/sniff.h"
#include "base/words.h"
#include "text/font/convert.h"
#include "text/font/library.h"

#include <string.h>

#define USABLE_FILES "a .ttf, .otf, .ttc, .woff or .woff2 file"

gboolean pnp_font_is_path(const char *name)
{
    static const char *const endings[] = {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2", NULL};
    return pnp_has_any_ending(name, endings);
}

const char *pnp_font_hint_for_other_file(const char *name)
{
    static const char *const endings[] = {".pfb", ".pfa", ".t1",  ".eot", ".dfont", ".fon",
                                          ".bdf", ".pcf", ".otb", ".svg", ".zip",   NULL};
    if (pnp_has_any_ending(name, endings))
        return "files of this type cannot be used: name " USABLE_FILES;
    return strchr(name, '/') != NULL ? "name " USABLE_FILES ", or give a folder a name under 'fonts:'" : NULL;
}

static const char *name_content(const PnpSource *source)
{
    static const char *const readable[] = {"ttf", "otf", "ttc", "woff", "woff2", NULL};
    if (source == NULL)
        return "too large, or no readable file";
    if (source->length == 0)
        return "empty";

    const PnpFileFormat *format = pnp_sniff(source->text, source->length);
    if (format == NULL)
        return "damaged, or no font";
    if (g_str_equal(format->id, "woff2") && !PNP_READS_WOFF2)
        return "WOFF2, which this system's FreeType cannot unpack";
    return g_strv_contains(readable, format->id) ? "damaged" : format->name;
}

/* Each style of each typeface asks for the file again. */
static const PnpSource *find_plain(PnpFontLibrary *library, const PnpSource *source)
{
    if (!g_hash_table_contains(library->plain, source))
        g_hash_table_insert(library->plain, (gpointer)source,
                            (gpointer)pnp_font_convert(source, &library->arena));
    return g_hash_table_lookup(library->plain, source);
}

gboolean pnp_font_library_read(PnpFontLibrary *library, const char *path, PnpFontFile *file,
                               PnpFontMessage **messages)
{
    PnpArena *arena = &library->arena;
    pnp_stamps_add(library->files, path);
    const PnpSource *source = pnp_loader_read(library->loader, path, (PnpPlace){0});
    *file = (PnpFontFile){.path = pnp_arena_strdup(arena, path),
                          .origin = PNP_FONT_USER,
                          .source = source != NULL ? find_plain(library, source) : NULL};

    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        pnp_font_library_add_message(library, messages, PNP_WARNING, "missing-font",
                                     "paths start from the definition's folder",
                                     pnp_arena_printf(arena, "the font file '%s' does not exist", path));
        return FALSE;
    }

    PnpFontHealth health = file->source != NULL ? pnp_font_file_examine(file) : PNP_FONT_CORRUPT;
    if (health == PNP_FONT_CORRUPT)
        pnp_font_library_add_message(
            library, messages, PNP_ERROR, "bad-font", "use " USABLE_FILES ", whole and of at most 64 MiB",
            pnp_arena_printf(arena, "cannot read the font file '%s': it is %s", path, name_content(source)));
    if (health == PNP_FONT_WITHOUT_OUTLINES)
        pnp_font_library_add_message(library, messages, PNP_WARNING, "missing-font",
                                     "use a font with outlines or colour bitmaps, or pictures as icons",
                                     pnp_arena_printf(arena, "the font file '%s' holds only bitmaps", path));
    if (health == PNP_FONT_WITHOUT_CHARACTERS)
        pnp_font_library_add_message(
            library, messages, PNP_WARNING, "missing-font",
            "save it with a Unicode encoding in a font editor",
            pnp_arena_printf(arena, "the font file '%s' does not say which characters its glyphs are", path));
    return health == PNP_FONT_USABLE;
}

void pnp_font_library_remark(PnpFontLibrary *library, const PnpFace *face, PnpFontMessage **messages)
{
    PnpArena *arena = &library->arena;
    const char *family = face->font.family;

    if (face->colored && face->font.pictures == NULL)
        pnp_font_library_add_message(
            library, messages, PNP_FLAW, "color-font", "use a plain font, or pictures as icons",
            pnp_arena_printf(arena, "the font '%s' has colours of its own, which cannot be read", family));
    if (face->restriction != NULL)
        pnp_font_library_add_message(
            library, messages, PNP_NOTE, "font-embedding", "see whether its licence lets you pass the PDF on",
            pnp_arena_printf(
                arena, "the font '%s' is marked as forbidding %s, yet a PDF holds the letters that it uses",
                family, face->restriction));
    if (face->origin == PNP_FONT_USER && face->fonts_in_file > 1)
        pnp_font_library_add_message(
            library, messages, PNP_NOTE, "font-collection",
            "for another of them, save it as a file of its own, or install the collection and name its "
            "family",
            pnp_arena_printf(arena,
                             "'%s' is the first of %d fonts in its file, and the only one that is used",
                             face->font.name, face->fonts_in_file));
}
