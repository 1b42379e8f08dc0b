/* Looks for the marks that our writers leave in their files. */
#include "job/signatures.h"

#include "base/limits.h"

#include <libdeflate.h>
#include <string.h>

typedef struct {
    const char *bytes;
    gsize length;
} Bytes;

#define LITERAL(text)                                                                                        \
    {                                                                                                        \
        text, sizeof(text) - 1                                                                               \
    }

/* What our writers put into SVG, PNG, DXF, our own PDF and Cairo's, and how far into the file. */
static const struct {
    Bytes mark;
    gsize reach;
} signatures[] = {
    {LITERAL("?>\n<!-- pnpgen -->\n<svg xmlns="), 80},
    {LITERAL("tEXtSoftware\0pnpgen"), 80},
    {LITERAL("999\npnpgen\n"), 11},
    {LITERAL("/Creator(pnpgen "), G_MAXSIZE},
    {LITERAL("/Creator (pnpgen "), G_MAXSIZE},
};

/* Moves the start of @text past the first @part, if there is one. */
static gboolean skip_past(Bytes *text, Bytes part)
{
    for (gsize end = part.length; end <= text->length; end++) {
        if (memcmp(text->bytes + end - part.length, part.bytes, part.length) == 0) {
            *text = (Bytes){text->bytes + end, text->length - end};
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_signed(Bytes text)
{
    for (gsize i = 0; i < G_N_ELEMENTS(signatures); i++) {
        Bytes head = {text.bytes, MIN(text.length, signatures[i].reach)};
        if (skip_past(&head, signatures[i].mark))
            return TRUE;
    }
    return FALSE;
}

static gboolean skip_to_object_stream(Bytes *pdf)
{
    return skip_past(pdf, (Bytes)LITERAL("/ObjStm")) && skip_past(pdf, (Bytes)LITERAL("stream\n"));
}

/* Cairo 1.18 packs a PDF's objects, and the name of its creator with them. */
static gboolean has_signed_object_stream(Bytes pdf)
{
    if (!skip_to_object_stream(&pdf))
        return FALSE;

    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    gsize room = PNP_MAX_FILE_BYTES; /* for all streams together */
    g_autofree char *objects = g_malloc(room);
    gboolean found = FALSE;

    do {
        gsize packed_size = 0, size = 0;
        if (libdeflate_zlib_decompress_ex(decompressor, pdf.bytes, pdf.length, objects, room, &packed_size,
                                          &size) != LIBDEFLATE_SUCCESS)
            break;
        found = is_signed((Bytes){objects, size});
        room -= size;
        pdf = (Bytes){pdf.bytes + packed_size, pdf.length - packed_size};
    } while (!found && skip_to_object_stream(&pdf));

    libdeflate_free_decompressor(decompressor);
    return found;
}

gboolean pnp_file_is_ours(const char *path)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (file == NULL)
        return FALSE;

    Bytes contents = {g_mapped_file_get_contents(file), g_mapped_file_get_length(file)};
    return is_signed(contents) || has_signed_object_stream(contents);
}
