/* Takes the cheapest way that keeps a picture's pixels: its packed data as it is, its filtered rows without
 * their alpha, or its pixels packed anew. */
#include "write/pdf/packing.h"

#include "art/bitmap/cache.h"
#include "art/bitmap/packed.h"
#include "base/deflate.h"

#include <math.h>

/* A picture that is only a little finer than asked keeps its pixels. */
#define RESAMPLE_BELOW 0.98
/* Packing tries harder where a home file would hold more than this of a picture, by the size of its file. */
#define MOST_GROWTH 1.15

typedef struct {
    const PnpImage *image;
    const PnpSeparator *separator;
    int width, height;
    gboolean photo, wants_mask;
    gsize enough; /* bytes for its colours */
    PnpPdfStreams streams;
    gboolean was_packed; /* anew, which is worth keeping */
} Packing;

double pnp_pdf_needed_share(const PnpPdfOptions *options, double zoom)
{
    const double share = zoom * options->max_dpi / 72;
    return share > 0 && share < RESAMPLE_BELOW ? share : 1;
}

static int share_of(int pixels, double share)
{
    return MAX((int)ceil(pixels * share - 1e-3), 1);
}

static gsize size_of(const PnpPdfBitmap *bitmap)
{
    return bitmap->stream != NULL ? g_bytes_get_size(bitmap->stream) : 0;
}

gsize pnp_pdf_streams_get_size(const PnpPdfStreams *streams)
{
    return size_of(&streams->color) + size_of(&streams->mask);
}

static void streams_clear(PnpPdfStreams *streams)
{
    pnp_pdf_bitmap_clear(&streams->color);
    pnp_pdf_bitmap_clear(&streams->mask);
}

static void streams_free(gpointer streams)
{
    streams_clear(streams);
    g_free(streams);
}

/* This and pass_png() leave the colours without a stream where the file will not do. */
static gboolean pass_jpeg(Packing *packing, GError **error)
{
    const PnpImage *image = packing->image;
    if (image->has_profile && image->channels != 4)
        return TRUE;

    if (packing->separator != NULL && image->channels == 4) {
        g_auto(PnpPixels) pixels = {0};
        if (!pnp_image_decode(image, image->width, image->height, &pixels, error))
            return FALSE;
        if (pnp_pdf_exceeds_ink(&pixels, pnp_pdf_most_ink(packing->separator)))
            return TRUE;
    }

    g_autoptr(GBytes) file = pnp_image_read_file(image, error);
    if (file == NULL)
        return FALSE;
    if (pnp_pdf_accepts_jpeg(file))
        packing->streams.color = pnp_pdf_bitmap_from_jpeg(image, file);
    return TRUE;
}

/* PDF keeps alpha in a picture of its own. */
static void part_channels(Packing *packing, PnpPngData *png)
{
    g_autofree guint8 *bytes = pnp_png_data_unpack(png);
    if (bytes == NULL)
        return;

    PnpRows rows = {bytes, png->width, png->height, png->samples}, alpha = {0};
    pnp_png_data_clear(png);
    pnp_rows_take_alpha(&rows, packing->wants_mask && !pnp_rows_are_opaque(&rows) ? &alpha : NULL);

    if (alpha.bytes != NULL)
        packing->streams.mask = pnp_pdf_bitmap_from_rows(&alpha, G_MAXSIZE);
    g_free(alpha.bytes);

    const gsize left = packing->enough - MIN(packing->enough, size_of(&packing->streams.mask));
    packing->streams.color = pnp_pdf_bitmap_from_rows(&rows, left);
    packing->was_packed = TRUE;
}

/* For colours that passed as they are, but whose palette or key has alpha. */
static gboolean pack_mask(Packing *packing, GError **error)
{
    g_auto(PnpPixels) pixels = {0};
    if (!pnp_image_decode(packing->image, packing->width, packing->height, &pixels, error))
        return FALSE;

    PnpPdfStreams *streams = &packing->streams;
    packing->was_packed = TRUE;
    if (!pnp_pixels_are_opaque(&pixels))
        streams->mask = pnp_pdf_bitmap_from_alpha(&pixels);
    if (pnp_pdf_streams_get_size(streams) <= packing->enough)
        return TRUE;

    /* The indices of a cloud or a shadow say little that its mask does not. */
    PnpPdfBitmap plain = pnp_pdf_bitmap_from_color(&pixels, G_MAXSIZE), passed = streams->color;
    const gboolean is_smaller = size_of(&plain) < size_of(&passed);
    streams->color = is_smaller ? plain : passed;
    pnp_pdf_bitmap_clear(is_smaller ? &passed : &plain);
    return TRUE;
}

static gboolean pass_png(Packing *packing, GError **error)
{
    g_auto(PnpPngData) png = {0};
    if (!pnp_image_open_packed(packing->image, &png, error))
        return FALSE;
    if (png.packed == NULL || pnp_png_data_is_loose(&png))
        return TRUE;

    if (pnp_png_has_alpha_channel(&png)) {
        part_channels(packing, &png);
        return TRUE;
    }
    if (!pnp_image_test_packed(packing->image, &png))
        return TRUE;

    packing->streams.color = pnp_pdf_bitmap_from_png(&png);
    return !packing->wants_mask || pack_mask(packing, error);
}

static gboolean pass_file(Packing *packing, GError **error)
{
    const PnpImage *image = packing->image;
    if (packing->width != image->width || packing->height != image->height ||
        (packing->separator != NULL && image->channels == 3))
        return TRUE;
    return image->format == PNP_IMAGE_JPEG ? pass_jpeg(packing, error) : pass_png(packing, error);
}

static gboolean pack_pixels(Packing *packing, GError **error)
{
    g_auto(PnpPixels) pixels = {0};
    if (!pnp_image_decode(packing->image, packing->width, packing->height, &pixels, error))
        return FALSE;

    packing->was_packed = TRUE;
    if (packing->separator != NULL)
        pnp_pdf_separate_pixels(packing->separator, &pixels);
    if (packing->wants_mask && !pnp_pixels_are_opaque(&pixels))
        packing->streams.mask = pnp_pdf_bitmap_from_alpha(&pixels);
    if (packing->photo)
        return pnp_pdf_bitmap_from_photo(&pixels, packing->separator, &packing->streams.color, error);

    packing->streams.color = pnp_pdf_bitmap_from_color(&pixels, packing->enough);
    return TRUE;
}

GBytes *pnp_pdf_pack_picture(const PnpPdfOptions *options, const PnpImage *image, double share,
                             gboolean photo, GError **error)
{
    const gboolean is_for_home = options->separator == NULL;
    Packing packing = {image,
                       options->separator,
                       share_of(image->width, share),
                       share_of(image->height, share),
                       photo,
                       image->has_alpha && !pnp_pdf_is_x1a(options),
                       .enough = G_MAXSIZE};
    if (is_for_home && image->format == PNP_IMAGE_PNG)
        packing.enough = (gsize)(MOST_GROWTH * (double)image->file_bytes);

    const PnpMade made = {image, PNP_MADE_PDF_STREAMS, packing.width, packing.height};
    GBytes *streams = is_for_home ? pnp_cache_recall(made) : NULL;
    if (streams != NULL)
        return streams;

    if (!pass_file(&packing, error) ||
        (packing.streams.color.stream == NULL && !pack_pixels(&packing, error))) {
        streams_clear(&packing.streams);
        return NULL;
    }

    PnpPdfStreams *own = g_memdup2(&packing.streams, sizeof *own);
    streams = g_bytes_new_with_free_func(own, sizeof *own, streams_free, own);
    if (is_for_home && packing.was_packed)
        pnp_cache_remember(made, streams, pnp_pdf_streams_get_size(own));
    return streams;
}
