/* Through libdeflate, but for paintings. */
#include "base/deflate.h"

#include "base/huffman.h"

#include <libdeflate.h>

/* A picture is tried both ways on a slice of each so many bytes, if it has a few of those. */
#define SLICE_BYTES ((gsize)24 << 10)
#define BYTES_PER_SLICE ((gsize)768 << 10)
#define LEAST_SLICES 3
/* A search for repeats has to save a tenth, and a little more than the codes that head each slice. */
#define LEAST_SAVED_BYTES 220

static void compressors_free(void *data)
{
    struct libdeflate_compressor **compressors = data;
    for (int effort = 0; effort < PNP_DEFLATE_EFFORTS; effort++)
        libdeflate_free_compressor(compressors[effort]);
    g_free(data);
}

/* A compressor is slow to make, so each thread keeps its own. */
static GPrivate thread_compressors = G_PRIVATE_INIT(compressors_free);

static struct libdeflate_compressor *find_compressor(PnpEffort effort)
{
    static const int levels[] = {[PNP_DEFLATE_QUICK] = 1, [PNP_DEFLATE_USUAL] = 5, [PNP_DEFLATE_TIGHT] = 9};
    struct libdeflate_compressor **compressors = g_private_get(&thread_compressors);
    if (compressors == NULL) {
        compressors = g_new0(struct libdeflate_compressor *, PNP_DEFLATE_EFFORTS);
        g_private_set(&thread_compressors, (gpointer)compressors);
    }

    if (compressors[effort] == NULL)
        compressors[effort] = libdeflate_alloc_compressor(levels[effort]);
    if (compressors[effort] == NULL)
        g_error("out of memory");
    return compressors[effort];
}

GBytes *pnp_deflate(const void *data, gsize size, PnpEffort effort)
{
    struct libdeflate_compressor *compressor = find_compressor(effort);
    gsize room = libdeflate_zlib_compress_bound(compressor, size);
    g_autofree guint8 *packed = g_malloc(room);
    return g_bytes_new(packed, libdeflate_zlib_compress(compressor, data, size, packed, room));
}

static gboolean has_repeats(const guint8 *data, gsize size)
{
    gsize slices = MAX(size / BYTES_PER_SLICE, LEAST_SLICES), step = size / slices;
    if (step < 2 * SLICE_BYTES)
        return TRUE;

    gsize plain = 0, searched = 0;
    for (gsize i = 0; i < slices; i++) {
        const guint8 *slice = data + i * step + step / 2;
        g_autoptr(GBytes) without = pnp_huffman_pack(slice, SLICE_BYTES);
        g_autoptr(GBytes) with = pnp_deflate(slice, SLICE_BYTES, PNP_DEFLATE_QUICK);
        plain += g_bytes_get_size(without);
        searched += g_bytes_get_size(with);
    }
    return searched + MAX(plain / 10, slices * LEAST_SAVED_BYTES) < plain;
}

GBytes *pnp_deflate_picture(const guint8 *data, gsize size, PnpEffort effort, gsize enough)
{
    GBytes *packed =
        has_repeats(data, size) ? pnp_deflate(data, size, effort++) : pnp_huffman_pack(data, size);
    for (; effort < PNP_DEFLATE_EFFORTS && g_bytes_get_size(packed) > enough; effort++) {
        GBytes *other = pnp_deflate(data, size, effort);
        gboolean is_smaller = g_bytes_get_size(other) < g_bytes_get_size(packed);
        g_bytes_unref(is_smaller ? packed : other);
        packed = is_smaller ? other : packed;
    }
    return packed;
}
