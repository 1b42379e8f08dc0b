/* Through libdeflate. */
#include "base/deflate.h"

#include <libdeflate.h>

/* A painting's grain gains a twentieth from six times the work. Flat art gains much, and packs quickly. */
#define FLAT_RATIO 8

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

GBytes *pnp_deflate_picture(const void *data, gsize size, gsize enough)
{
    GBytes *packed = pnp_deflate(data, size, PNP_DEFLATE_QUICK);
    if (g_bytes_get_size(packed) > enough || g_bytes_get_size(packed) < size / FLAT_RATIO) {
        g_bytes_unref(packed);
        packed = pnp_deflate(data, size, PNP_DEFLATE_USUAL);
    }
    if (g_bytes_get_size(packed) > enough) {
        g_bytes_unref(packed);
        packed = pnp_deflate(data, size, PNP_DEFLATE_TIGHT);
    }
    return packed;
}
