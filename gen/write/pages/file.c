/* Holds the pieces, and writes them out. */
#include "write/pages/file.h"

#include <string.h>

/* Triples of bytes that are turned into letters at a time. */
#define STEP 65536
#define DIGITS 64

typedef struct {
    GBytes *bytes;
    const char *type; /* of one that is written as an address; else NULL */
} Piece;

struct PnpPageFile {
    GArray *pieces;
};

static void piece_clear(gpointer piece)
{
    g_bytes_unref(((Piece *)piece)->bytes);
}

PnpPageFile *pnp_page_file_new(GBytes *first)
{
    PnpPageFile *file = g_new(PnpPageFile, 1);
    file->pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_array_set_clear_func(file->pieces, piece_clear);
    if (first != NULL)
        pnp_page_file_add(file, first);
    return file;
}

void pnp_page_file_add(PnpPageFile *file, GBytes *bytes)
{
    g_array_append_vals(file->pieces, &(Piece){bytes, NULL}, 1);
}

void pnp_page_file_add_as_address(PnpPageFile *file, const char *type, GBytes *content)
{
    g_array_append_vals(file->pieces, &(Piece){g_bytes_ref(content), type}, 1);
}

void pnp_page_file_free(PnpPageFile *file)
{
    g_array_unref(file->pieces);
    g_free(file);
}

/* Two letters at a look, which is about twice as fast as GLib. That is left the last bytes, and the padding.
 */
static void write_base64(FILE *stream, const guint8 *data, gsize size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char pairs[DIGITS * DIGITS][2];
    for (int i = 0; i < DIGITS * DIGITS; i++) {
        pairs[i][0] = digits[i / DIGITS];
        pairs[i][1] = digits[i % DIGITS];
    }

    g_autofree char *letters = g_malloc((gsize)4 * STEP);
    for (gsize count = 0; size >= 3; size -= 3 * count) {
        count = MIN(size / 3, STEP);
        for (gsize i = 0; i < count; i++, data += 3) {
            memcpy(letters + 4 * i, pairs[data[0] << 4 | data[1] >> 4], 2);
            memcpy(letters + 4 * i + 2, pairs[(data[1] & 0xf) << 8 | data[2]], 2);
        }
        fwrite(letters, 4, count, stream);
    }

    g_autofree char *last = g_base64_encode(data, size);
    fputs(last, stream);
}

gboolean pnp_page_file_write(const PnpPageFile *file, PnpOutputs *outputs, const char *path, GError **error)
{
    FILE *stream = pnp_outputs_open(outputs, path, error);
    if (stream == NULL)
        return FALSE;

    for (guint i = 0; i < file->pieces->len; i++) {
        Piece piece = g_array_index(file->pieces, Piece, i);
        PnpBytes bytes = {g_bytes_get_data(piece.bytes, NULL), g_bytes_get_size(piece.bytes)};
        if (i == 0) {
            pnp_signature_write(stream, bytes, pnp_outputs_get_signature(outputs, path));
        } else if (piece.type == NULL) {
            fwrite(bytes.data, 1, bytes.length, stream);
        } else {
            fprintf(stream, "data:%s;base64,", piece.type);
            write_base64(stream, (const guint8 *)bytes.data, bytes.length);
        }
    }
    return pnp_outputs_close(stream, path, error);
}
