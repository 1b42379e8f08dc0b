/* Opens bitmaps by their content, and decodes them on demand. */
#include "art/bitmap/image.h"

#include "art/bitmap/cache.h"
#include "art/bitmap/codecs.h"
#include "base/limits.h"
#include "platform/files.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#define MOST_FILE_MIB 1024
/* A file that says more of its pixels is taken to be mistaken. */
#define MOST_PIXEL_STRETCH 16
/* So few pixels take next to no memory, and as long to decode as all of a picture's. */
#define MOST_KEPT_PIXELS (64 * 64)

PnpPixels pnp_pixels_alloc(int width, int height, int channels, gboolean has_alpha)
{
    gsize count = (gsize)width * height;
    return (PnpPixels){width, height, channels, g_malloc(count * channels),
                       has_alpha ? g_malloc(count) : NULL};
}

void pnp_pixels_clear(PnpPixels *pixels)
{
    g_clear_pointer(&pixels->color, g_free);
    g_clear_pointer(&pixels->alpha, g_free);
}

gboolean pnp_pixels_are_opaque(const PnpPixels *pixels)
{
    const guint8 *alpha = pixels->alpha;
    gsize count = (gsize)pixels->width * pixels->height;
    return alpha == NULL || (alpha[0] == 255 && memcmp(alpha, alpha + 1, count - 1) == 0);
}

/* Returns: (nullable). */
static const PnpCodec *find_codec(GBytes *file)
{
    static const PnpCodec *const codecs[] = {&pnp_png_codec, &pnp_jpeg_codec, &pnp_webp_codec,
                                             &pnp_tiff_codec};
    for (gsize i = 0; i < G_N_ELEMENTS(codecs); i++)
        if (codecs[i]->recognize(g_bytes_get_data(file, NULL), g_bytes_get_size(file)))
            return codecs[i];
    return NULL;
}

gboolean pnp_image_recognize(GBytes *file)
{
    return find_codec(file) != NULL;
}

gboolean pnp_codec_load_library(PnpLibrary *library, GError **error)
{
    if (pnp_library_load(library))
        return TRUE;

    g_autofree char *file = pnp_library_file_name(library);
    g_set_error(error, PNP_FAILURE, 0, "its format needs the library %s, which is not installed", file);
    return FALSE;
}

void pnp_image_set_resolution(PnpImage *image, PnpPoint resolution, double units_per_inch)
{
    double shape = resolution.y > 0 ? resolution.x / resolution.y : 0;
    if (!(shape >= 1.0 / MOST_PIXEL_STRETCH && shape <= MOST_PIXEL_STRETCH))
        return;

    PnpPoint dpi = {resolution.x * units_per_inch, resolution.y * units_per_inch};
    if (MIN(dpi.x, dpi.y) >= 2) /* 1 x 1 states only the proportions */
        image->stated_dpi = dpi;
    else
        image->pixel_shape = shape;
}

static gboolean read_header(GBytes *file, PnpImage *image, GBytes **profile, GError **error)
{
    const PnpCodec *codec = find_codec(file);
    if (codec != NULL)
        return codec->read_header(file, image, profile, error);

    g_set_error_literal(error, PNP_FAILURE, 0, "it is not a PNG, JPEG, WebP or TIFF file");
    return FALSE;
}

/* Editors leave an RGB profile on a picture that they have made grey, to no harm. */
static gboolean is_lost(GBytes *profile, int channels)
{
    return profile != NULL && !pnp_profile_is_usable(profile, channels) &&
           !(channels == 1 && pnp_profile_is_usable(profile, 3));
}

gboolean pnp_image_open(PnpImage *image, const char *path, GBytes *file, GError **error)
{
    g_autoptr(GBytes) profile = NULL;
    *image = (PnpImage){.path = path, .orientation = 1, .file_bytes = g_bytes_get_size(file)};
    if (!read_header(file, image, &profile, error))
        return FALSE;

    if ((double)image->width * image->height > PNP_MAX_PIXELS) {
        g_set_error(error, PNP_FAILURE, 0, "it has %d x %d pixels, and the limit is %d megapixels",
                    image->width, image->height, (int)(PNP_MAX_PIXELS / 1e6));
        return FALSE;
    }

    image->has_profile = pnp_profile_matters(profile, image->channels);
    image->unprinted.profile |= !image->has_profile && is_lost(profile, image->channels);
    return TRUE;
}

gboolean pnp_image_open_verified(PnpImage *image, const char *path, GBytes *file, GError **error)
{
    if (!pnp_image_open(image, path, file, error))
        return FALSE;

    const PnpCodec *codec = find_codec(file);
    return codec->verify == NULL || codec->verify(file, error);
}

GBytes *pnp_picture_file_read(const char *path, GError **error)
{
    PnpFileStatus status;
    if (!pnp_file_examine(path, &status) || !pnp_file_is_readable(path)) {
        g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(errno), g_strerror(errno));
        return NULL;
    }
    if (status.type != PNP_FILE_PLAIN) {
        g_set_error(error, PNP_FAILURE, 0, "it is %s",
                    status.type == PNP_FILE_FOLDER ? "a folder" : "not a plain file");
        return NULL;
    }
    if (status.size > (gint64)MOST_FILE_MIB << 20) {
        g_set_error(error, PNP_FAILURE, 0, "it is larger than the limit of %d MiB", MOST_FILE_MIB);
        return NULL;
    }

    char *data = NULL;
    gsize size = 0;
    return g_file_get_contents(path, &data, &size, error) ? g_bytes_new_take(data, size) : NULL;
}

/* The file was let go after its header was read, and may have been saved again since. */
static GBytes *read_again(const PnpImage *image, GBytes **profile, GError **error)
{
    g_autoptr(GBytes) file =
        image->memory != NULL ? g_bytes_ref(image->memory) : pnp_picture_file_read(image->path, error);
    PnpImage now = {0};
    if (file == NULL || !read_header(file, &now, profile, error))
        return NULL;

    if (now.format != image->format || now.width != image->width || now.height != image->height ||
        now.channels != image->channels || now.has_alpha != image->has_alpha ||
        now.is_deep != image->is_deep) {
        g_set_error_literal(error, PNP_FAILURE, 0, "it changed during the run");
        return NULL;
    }
    return g_steal_pointer(&file);
}

static void name_file(const PnpImage *image, GError **error)
{
    g_prefix_error(error, "cannot read the picture '%s': ", image->path);
}

GBytes *pnp_image_read_file(const PnpImage *image, GError **error)
{
    g_autoptr(GBytes) profile = NULL;
    GBytes *file = read_again(image, &profile, error);
    if (file == NULL)
        name_file(image, error);
    return file;
}

static gboolean decode_file(const PnpImage *image, gboolean keep_inks, PnpPixels *pixels, GError **error)
{
    g_autoptr(GBytes) profile = NULL;
    g_autoptr(GBytes) file = read_again(image, &profile, error);
    if (file == NULL)
        return FALSE;

    g_autoptr(PnpNarrower) narrower = NULL;
    if (image->is_deep && image->has_profile && image->channels != 4)
        narrower = pnp_narrower_new(profile, image->channels, image->has_alpha);
    if (!find_codec(file)->decode(file, narrower, pixels, error))
        return FALSE;

    gboolean needs_converting = image->channels == 4 ? !keep_inks : image->has_profile;
    if (needs_converting && narrower == NULL)
        pnp_profile_to_srgb(profile, pixels);
    return TRUE;
}

static gboolean decode(const PnpImage *image, int width, int height, gboolean keep_inks, PnpPixels *pixels,
                       GError **error)
{
    if (image->format == PNP_IMAGE_DRAWN) {
        gboolean drawn = image->draw(image->draw_data, width, height, pixels, error);
        if (drawn && pixels->channels == 4 && !keep_inks)
            pnp_profile_to_srgb(NULL, pixels);
        return drawn;
    }

    *pixels = pnp_pixels_alloc(width, height, image->channels, image->has_alpha);
    if (decode_file(image, keep_inks, pixels, error))
        return TRUE;

    pnp_pixels_clear(pixels);
    name_file(image, error);
    return FALSE;
}

gboolean pnp_image_decode(const PnpImage *image, int width, int height, PnpPixels *pixels, GError **error)
{
    return decode(image, width, height, TRUE, pixels, error);
}

static PnpPixels copy_pixels(const PnpPixels *pixels)
{
    gsize count = (gsize)pixels->width * pixels->height;
    return (PnpPixels){pixels->width, pixels->height, pixels->channels,
                       g_memdup2(pixels->color, count * pixels->channels), g_memdup2(pixels->alpha, count)};
}

static void free_pixels(gpointer pixels)
{
    pnp_pixels_clear(pixels);
    g_free(pixels);
}

gboolean pnp_image_decode_for_screen(const PnpImage *image, int width, int height, PnpPixels *pixels,
                                     GError **error)
{
    if ((gint64)width * height > MOST_KEPT_PIXELS)
        return decode(image, width, height, FALSE, pixels, error);

    PnpMade made = {image, PNP_MADE_PIXELS, width, height};
    g_autoptr(GBytes) kept = pnp_cache_recall(made);
    if (kept == NULL) {
        PnpPixels *small = g_new0(PnpPixels, 1);
        kept = g_bytes_new_with_free_func(small, sizeof *small, free_pixels, small);
        if (!decode(image, width, height, FALSE, small, error))
            return FALSE;
        pnp_cache_remember(made, kept, (gsize)width * height * (small->channels + 1));
    }

    *pixels = copy_pixels(g_bytes_get_data(kept, NULL));
    return TRUE;
}

double pnp_image_dpi(const PnpImage *image, PnpMatrix matrix)
{
    return 72 * MIN(image->width / hypot(matrix.xx, matrix.yx), image->height / hypot(matrix.xy, matrix.yy));
}
