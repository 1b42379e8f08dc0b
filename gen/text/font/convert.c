/* Reads a font's tables through FreeType, and puts them together again through HarfBuzz. */
#include "text/font/convert.h"

#include "base/limits.h"
#include "text/font/checksums.h"

#include <ft2build.h>
#include <hb.h>
#include <stdlib.h>
#include <string.h>

#include FT_FREETYPE_H
#include FT_MODULE_H
#include FT_TRUETYPE_TABLES_H

#define CMAP_TAG HB_TAG('c', 'm', 'a', 'p')
#define LAST_CODE 0xffff
#define LAST_CHARACTER 0xffff

/* A small web font can claim to unpack to any size. */
static void *allocate(FT_Memory memory G_GNUC_UNUSED, long size)
{
    return size <= (long)PNP_MAX_FILE_BYTES ? malloc(size) : NULL;
}

static void *reallocate(FT_Memory memory G_GNUC_UNUSED, long old_size G_GNUC_UNUSED, long size, void *block)
{
    return size <= (long)PNP_MAX_FILE_BYTES ? realloc(block, size) : NULL;
}

static void release(FT_Memory memory G_GNUC_UNUSED, void *block)
{
    free(block);
}

static gboolean is_web_font(const PnpSource *source)
{
    return g_str_has_prefix(source->text, "wOFF") || g_str_has_prefix(source->text, "wOF2");
}

/* Platform 0 is Unicode. Of Windows's encodings, 0 is for symbols, and 1 and 10 are Unicode. */
static gboolean has_modern_map(const PnpSource *source)
{
    enum { COUNT_AT = 2, RECORDS_AT = 4, RECORD_SIZE = 8 };
    hb_blob_t *file = hb_blob_create(source->text, source->length, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(file, 0);
    hb_blob_t *table = hb_face_reference_table(face, CMAP_TAG);
    unsigned size = 0;
    const guint8 *cmap = (const guint8 *)hb_blob_get_data(table, &size);

    gboolean found = FALSE;
    unsigned count = size >= RECORDS_AT ? cmap[COUNT_AT] << 8 | cmap[COUNT_AT + 1] : 0;
    for (gsize i = 0; i < count && RECORDS_AT + (i + 1) * RECORD_SIZE <= size; i++) {
        const guint8 *record = cmap + RECORDS_AT + i * RECORD_SIZE;
        found |= record[1] == 0 || (record[1] == 3 && (record[3] <= 1 || record[3] == 10));
    }

    hb_blob_destroy(table);
    hb_face_destroy(face);
    hb_blob_destroy(file);
    return found;
}

/* Selects a map in an older encoding. Returns: (nullable): its name for iconv. */
static const char *select_old_map(FT_Face face)
{
    static const struct {
        FT_Encoding encoding;
        const char *name;
    } encodings[] = {{FT_ENCODING_SJIS, "CP932"},  {FT_ENCODING_PRC, "GBK"},
                     {FT_ENCODING_BIG5, "BIG5"},   {FT_ENCODING_WANSUNG, "CP949"},
                     {FT_ENCODING_JOHAB, "JOHAB"}, {FT_ENCODING_APPLE_ROMAN, "MACINTOSH"}};

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        if (FT_Select_Charmap(face, encodings[i].encoding) == 0)
            return encodings[i].name;
    return NULL;
}

/* Returns 0 for a code that is no character. */
static gunichar decode(FT_ULong code, const char *encoding)
{
    const char bytes[] = {(char)(code >> 8), (char)code};
    int length = code > 0xff ? 2 : 1;
    g_autofree char *text = g_convert(bytes + 2 - length, length, "UTF-8", encoding, NULL, NULL, NULL);
    return text != NULL && g_utf8_strlen(text, -1) == 1 ? g_utf8_get_char(text) : 0;
}

static void append_numbers(GByteArray *bytes, const guint32 *numbers, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        guint32 stored = GUINT32_TO_BE(numbers[i]);
        g_byte_array_append(bytes, (const guint8 *)&stored, sizeof stored);
    }
}

/* A cmap with one Windows Unicode map of format 12, whose groups are single characters. */
static GByteArray *write_map(const guint16 *glyphs)
{
    guint32 count = 0;
    for (gunichar character = ' '; character <= LAST_CHARACTER; character++)
        count += glyphs[character] != 0;

    GByteArray *cmap = g_byte_array_new();
    const guint32 directory[] = {1, 3 << 16 | 10, 12}, header[] = {12 << 16, 16 + 12 * count, 0, count};
    append_numbers(cmap, directory, G_N_ELEMENTS(directory));
    append_numbers(cmap, header, G_N_ELEMENTS(header));

    for (gunichar character = ' '; character <= LAST_CHARACTER; character++)
        if (glyphs[character] != 0)
            append_numbers(cmap, (const guint32[]){character, character, glyphs[character]}, 3);
    return cmap;
}

/* Returns: (nullable): NULL where the font has no map that we can translate. */
static GByteArray *translate_map(FT_Face face)
{
    const char *encoding = select_old_map(face);
    if (encoding == NULL)
        return NULL;

    g_autofree guint16 *glyphs = g_new0(guint16, LAST_CHARACTER + 1);
    for (FT_ULong code = ' '; code <= LAST_CODE; code++) {
        FT_UInt glyph = FT_Get_Char_Index(face, code);
        gunichar character = glyph != 0 ? decode(code, encoding) : 0;
        if (character <= LAST_CHARACTER)
            glyphs[character] = (guint16)glyph;
    }
    return write_map(glyphs);
}

/* Takes @data. */
static void add_table(hb_face_t *builder, hb_tag_t tag, void *data, gsize size)
{
    hb_blob_t *table = hb_blob_create(data, size, HB_MEMORY_MODE_READONLY, data, g_free);
    hb_face_builder_add_table(builder, tag, table);
    hb_blob_destroy(table);
}

/* FreeType 2.12 ends the last glyph of a WOFF2 font beyond its table, and HarfBuzz then draws nothing for it.
 */
static void mend_last_offset(FT_Face face, FT_Byte *offsets, gsize size)
{
    const TT_Header *head = FT_Get_Sfnt_Table(face, FT_SFNT_HEAD);
    FT_ULong outlines_size = 0;
    if (head == NULL || FT_Load_Sfnt_Table(face, HB_TAG('g', 'l', 'y', 'f'), 0, NULL, &outlines_size) != 0)
        return;

    /* Short offsets count pairs of bytes. */
    gsize width = head->Index_To_Loc_Format == 0 ? 2 : 4;
    guint32 end = GUINT32_TO_BE(width == 2 ? outlines_size / 2 : outlines_size);
    if (size >= width)
        memcpy(offsets + size - width, (const char *)&end + sizeof end - width, width);
}

/* Tables may overlap in the file, so their sum has a limit of its own. */
static gboolean copy_tables(FT_Face face, hb_tag_t left_out, hb_face_t *builder)
{
    FT_ULong tag = 0, size = 0;
    guint64 total = 0;
    for (FT_UInt i = 0; FT_Sfnt_Table_Info(face, i, &tag, &size) == 0; i++) {
        total += size;
        if (total > (guint64)PNP_MAX_FILE_BYTES)
            return FALSE;
        if (size == 0 || tag == left_out)
            continue;

        FT_Byte *data = g_malloc0(size);
        gboolean loaded = FT_Load_Sfnt_Table(face, tag, 0, data, &size) == 0;
        if (tag == HB_TAG('l', 'o', 'c', 'a'))
            mend_last_offset(face, data, size);
        add_table(builder, tag, data, size);
        if (!loaded)
            return FALSE;
    }
    return TRUE;
}

/* With the new @cmap, unless that is NULL. */
static const PnpSource *assemble(FT_Face face, const GByteArray *cmap, const char *path, PnpArena *arena)
{
    hb_face_t *builder = hb_face_builder_create();
    if (cmap != NULL)
        add_table(builder, CMAP_TAG, g_memdup2(cmap->data, cmap->len), cmap->len);

    PnpSource *plain = NULL;
    if (copy_tables(face, cmap != NULL ? CMAP_TAG : HB_TAG_NONE, builder)) {
        hb_blob_t *file = hb_face_reference_blob(builder);
        unsigned size = 0;
        const char *data = hb_blob_get_data(file, &size);
        plain = pnp_arena_new(arena, PnpSource, 1);
        *plain = (PnpSource){
            .path = path, .text = pnp_arena_strndup(arena, size > 0 ? data : "", size), .length = size};
        hb_blob_destroy(file);
    }
    hb_face_destroy(builder);
    return plain;
}

/* Returns: (nullable): NULL where it cannot be done. */
static const PnpSource *rebuild(const PnpSource *source, gboolean with_new_map, PnpArena *arena)
{
    struct FT_MemoryRec_ memory = {NULL, allocate, release, reallocate};
    FT_Library library = NULL;
    if (FT_New_Library(&memory, &library) != 0)
        return NULL;
    FT_Add_Default_Modules(library);

    FT_Face face = NULL;
    const PnpSource *rebuilt = NULL;
    if (FT_New_Memory_Face(library, (const FT_Byte *)source->text, (FT_Long)source->length, 0, &face) == 0 &&
        FT_IS_SFNT(face)) {
        g_autoptr(GByteArray) cmap = with_new_map ? translate_map(face) : NULL;
        if (cmap != NULL || !with_new_map)
            rebuilt = assemble(face, cmap, source->path, arena);
    }

    FT_Done_Library(library);
    return rebuilt;
}

const PnpSource *pnp_font_convert(const PnpSource *source, PnpArena *arena)
{
    if (is_web_font(source))
        source = rebuild(source, FALSE, arena);

    /* A damaged file is left as it is, since the new one would get sound checksums. */
    if (source == NULL || has_modern_map(source) || !pnp_font_is_whole(source))
        return source;

    const PnpSource *mapped = rebuild(source, TRUE, arena);
    return mapped != NULL ? mapped : source;
}
