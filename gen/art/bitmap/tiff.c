/* Reads the tags of a TIFF file's first page. */
#include "art/bitmap/tiff_rows.h"

#include <string.h>

/* libpng's limit. */
#define MOST_SIDE 1000000
#define MOST_SAMPLES 16
#define MOST_COUNTED_PAGES 1000
#define LIBTIFF_MESSAGE_BYTES 1024

/* Classic and BigTIFF, in both byte orders. */
static gboolean recognize(const guint8 *data, gsize size)
{
    return size >= 8 && (memcmp(data, "II*\0", 4) == 0 || memcmp(data, "MM\0*", 4) == 0 ||
                         memcmp(data, "II+\0", 4) == 0 || memcmp(data, "MM\0+", 4) == 0);
}

static gboolean refuse(GError **error, const char *cause)
{
    g_set_error(error, PNP_FAILURE, 0, "it is a TIFF file of an unusual kind (%s)", cause);
    return FALSE;
}

static gboolean is_thumbnail_or_mask(const PnpTiffFile *file)
{
    return (pnp_tiff_get_long(file, TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) != 0;
}

/* Raw files are built like TIFF, and start with a preview that must not be printed in their place. */
static gboolean is_camera_raw(const PnpTiffFile *file)
{
    guint16 count = 0;
    guint64 *offsets = NULL;
    if (file->size > 10 && memcmp(file->data + 8, "CR\2", 3) == 0)
        return TRUE;
    return is_thumbnail_or_mask(file) &&
           file->api->TIFFGetField(file->tiff, TIFFTAG_SUBIFD, &count, &offsets);
}

/* Some scanners put a thumbnail first. */
static gboolean find_first_page(PnpTiffFile *file, GError **error)
{
    if (is_camera_raw(file)) {
        g_set_error_literal(error, PNP_FAILURE, 0, "it is a camera's raw file");
        return FALSE;
    }

    for (int i = 0; i < MOST_COUNTED_PAGES; i++) {
        if (!is_thumbnail_or_mask(file) || file->api->TIFFLastDirectory(file->tiff))
            break;
        if (!file->api->TIFFReadDirectory(file->tiff))
            return pnp_tiff_file_fail(file, error);
    }
    return TRUE;
}

/* 0 for the colours that are left to libtiff. */
static int count_color_samples(int photometric)
{
    switch (photometric) {
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK:
    case PHOTOMETRIC_PALETTE:
        return 1;
    case PHOTOMETRIC_RGB:
        return 3;
    case PHOTOMETRIC_SEPARATED:
        return 4;
    default:
        return 0;
    }
}

static gboolean has_usual_depth(const PnpTiffLayout *layout)
{
    if (layout->photometric == PHOTOMETRIC_PALETTE)
        return layout->bits >= 1 && layout->bits <= 16;
    if (layout->sample_format == SAMPLEFORMAT_IEEEFP)
        return layout->bits == 16 || layout->bits == 32 || layout->bits == 64;
    return (layout->sample_format == SAMPLEFORMAT_UINT || layout->sample_format == SAMPLEFORMAT_VOID) &&
           ((layout->bits >= 1 && layout->bits <= 16) || layout->bits == 32);
}

/* A further sample of no stated meaning is a saved selection or a spot colour, not transparency. */
static void find_alpha(const PnpTiffFile *file, PnpTiffLayout *layout)
{
    guint16 count = 0, *meanings = NULL;
    file->api->TIFFGetField(file->tiff, TIFFTAG_EXTRASAMPLES, &count, &meanings);

    for (int i = 0; i < count && layout->alpha_sample == 0; i++) {
        int sample = layout->samples - count + i;
        if (meanings[i] != EXTRASAMPLE_UNSPECIFIED && sample >= layout->color_samples) {
            layout->alpha_sample = sample;
            layout->premultiplied = meanings[i] == EXTRASAMPLE_ASSOCALPHA;
        }
    }
}

static gboolean read_own_samples(const PnpTiffFile *file, PnpTiffLayout *layout, GError **error)
{
    if (layout->samples < layout->color_samples || layout->samples > MOST_SAMPLES ||
        (layout->color_samples == 4 && pnp_tiff_get_short(file, TIFFTAG_INKSET) != INKSET_CMYK))
        return refuse(error, "neither grey, RGB nor CMYK");
    if (!has_usual_depth(layout))
        return refuse(error, "its samples are signed, or of a rare size");

    layout->channels = layout->color_samples;
    if (layout->photometric == PHOTOMETRIC_PALETTE) {
        layout->channels = 3;
        if (!file->api->TIFFGetField(file->tiff, TIFFTAG_COLORMAP, &layout->palette[0], &layout->palette[1],
                                     &layout->palette[2]))
            return refuse(error, "it lacks its palette");
    }

    find_alpha(file, layout);
    return TRUE;
}

static gboolean leave_to_library(const PnpTiffFile *file, PnpTiffLayout *layout, GError **error)
{
    char cause[LIBTIFF_MESSAGE_BYTES];
    layout->by_library = TRUE;
    layout->channels = layout->color_samples = 3;
    return file->api->TIFFRGBAImageOK(file->tiff, cause) || refuse(error, cause);
}

static gboolean read_layout(const PnpTiffFile *file, PnpTiffLayout *layout, GError **error)
{
    guint32 width = pnp_tiff_get_long(file, TIFFTAG_IMAGEWIDTH);
    guint32 height = pnp_tiff_get_long(file, TIFFTAG_IMAGELENGTH);
    int compression = pnp_tiff_get_short(file, TIFFTAG_COMPRESSION);
    if (MIN(width, height) < 1 || MAX(width, height) > MOST_SIDE)
        return refuse(error, "a side has no pixels, or more than a million");
    if (!file->api->TIFFIsCODECConfigured(compression))
        return refuse(error, "libtiff does not know its compression");

    *layout = (PnpTiffLayout){.width = (int)width,
                              .height = (int)height,
                              .photometric = pnp_tiff_get_short(file, TIFFTAG_PHOTOMETRIC),
                              .bits = pnp_tiff_get_short(file, TIFFTAG_BITSPERSAMPLE),
                              .sample_format = pnp_tiff_get_short(file, TIFFTAG_SAMPLEFORMAT),
                              .samples = pnp_tiff_get_short(file, TIFFTAG_SAMPLESPERPIXEL)};
    layout->has_planes =
        layout->samples > 1 && pnp_tiff_get_short(file, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;

    if (layout->photometric == PHOTOMETRIC_YCBCR && compression == COMPRESSION_JPEG && !layout->has_planes) {
        file->api->TIFFSetField(file->tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        layout->photometric = PHOTOMETRIC_RGB;
    }

    layout->color_samples = count_color_samples(layout->photometric);
    return layout->color_samples > 0 ? read_own_samples(file, layout, error)
                                     : leave_to_library(file, layout, error);
}

static gboolean open_page(PnpTiffFile *file, GBytes *bytes, PnpTiffLayout *layout, GError **error)
{
    if (!pnp_tiff_file_open(file, bytes, error) || !find_first_page(file, error) ||
        !read_layout(file, layout, error))
        return FALSE;

    g_clear_pointer(&file->fault, g_free);
    return TRUE;
}

/* Leaves the file at its last page. One that cannot be read counts too. */
static int count_further_pages(const PnpTiffFile *file)
{
    int pages = 0;
    for (int i = 0; i < MOST_COUNTED_PAGES && !file->api->TIFFLastDirectory(file->tiff); i++) {
        if (!file->api->TIFFReadDirectory(file->tiff))
            return pages + 1;
        if (!is_thumbnail_or_mask(file))
            pages++;
    }
    return pages;
}

static void read_resolution(const PnpTiffFile *file, PnpImage *image)
{
    float across = 0, down = 0;
    file->api->TIFFGetField(file->tiff, TIFFTAG_XRESOLUTION, &across);
    file->api->TIFFGetField(file->tiff, TIFFTAG_YRESOLUTION, &down);
    pnp_image_set_resolution(image, (PnpPoint){across, down},
                             pnp_tiff_units_per_inch(pnp_tiff_get_short(file, TIFFTAG_RESOLUTIONUNIT)));
}

static gboolean read_header(GBytes *bytes, PnpImage *image, GBytes **profile, GError **error)
{
    g_auto(PnpTiffFile) file = {0};
    PnpTiffLayout layout;
    if (!open_page(&file, bytes, &layout, error))
        return FALSE;

    image->format = PNP_IMAGE_TIFF;
    image->width = layout.width;
    image->height = layout.height;
    image->channels = layout.channels;
    image->has_alpha = layout.alpha_sample > 0;
    image->is_deep = layout.bits > 8 && !layout.by_library;
    read_resolution(&file, image);

    int orientation = pnp_tiff_get_short(&file, TIFFTAG_ORIENTATION);
    if (orientation >= ORIENTATION_TOPLEFT && orientation <= ORIENTATION_LEFTBOT)
        image->orientation = orientation;

    guint32 size = 0;
    const void *data = NULL;
    if (layout.photometric != PHOTOMETRIC_CIELAB &&
        file.api->TIFFGetField(file.tiff, TIFFTAG_ICCPROFILE, &size, &data))
        *profile = g_bytes_new(data, size);

    image->unprinted.channels = MAX(0, layout.samples - layout.color_samples - (image->has_alpha ? 1 : 0));
    image->unprinted.pages = count_further_pages(&file);
    return TRUE;
}

static gboolean verify(GBytes *bytes, GError **error)
{
    g_auto(PnpTiffFile) file = {0};
    PnpTiffLayout layout;
    return open_page(&file, bytes, &layout, error) && pnp_tiff_read_rows(&file, &layout, NULL, NULL, error);
}

static gboolean decode(GBytes *bytes, const PnpNarrower *narrower, PnpPixels *pixels, GError **error)
{
    g_auto(PnpTiffFile) file = {0};
    PnpTiffLayout layout;
    if (!open_page(&file, bytes, &layout, error))
        return FALSE;

    g_autoptr(PnpReducer) reducer = pnp_reducer_new(layout.width, layout.height, pixels);
    return pnp_tiff_read_rows(&file, &layout, narrower, reducer, error);
}

const PnpCodec pnp_tiff_codec = {recognize, read_header, verify, decode};
