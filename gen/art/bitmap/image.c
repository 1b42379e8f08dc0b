/* Opens bitmaps by their content, and decodes them on demand. */
#include "art/bitmap/image.h"

#include "art/bitmap/codecs.h"
#include "base/limits.h"
#include "platform/files.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#define MOST_FILE_MIB 1024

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

static gboolean starts_with(GBytes *file, const char *signature)
{
    gsize length = strlen(signature);
    return g_bytes_get_size(file) >= length && memcmp(g_bytes_get_data(file, NULL), signature, length) == 0;
}

static gboolean is_jpeg(GBytes *file)
{
    return starts_with(file, "\xff\xd8\xff");
}

gboolean pnp_image_recognize(GBytes *file)
{
    return is_jpeg(file) || starts_with(file, "\x89PNG");
}

static gboolean read_header(GBytes *file, PnpImage *image, GBytes **profile, GError **error)
{
    return is_jpeg(file) ? pnp_jpeg_read_header(file, image, profile, error)
                         : pnp_png_read_header(file, image, profile, error);
}

gboolean pnp_image_open(PnpImage *image, const char *path, GBytes *file, GError **error)
{
    g_autoptr(GBytes) profile = NULL;
    *image = (PnpImage){.path = path, .orientation = 1};
    if (!read_header(file, image, &profile, error))
        return FALSE;

    if ((double)image->width * image->height > PNP_MAX_PIXELS) {
        g_set_error(error, PNP_FAILURE, 0, "it has %d x %d pixels, and the limit is %d megapixels",
                    image->width, image->height, (int)(PNP_MAX_PIXELS / 1e6));
        return FALSE;
    }

    if (image->stated_dpi.x < 2 || image->stated_dpi.y < 2) /* 1 x 1 states only the proportions */
        image->stated_dpi = (PnpPoint){0, 0};
    image->has_profile = pnp_profile_matters(profile, image->channels);
    return TRUE;
}

gboolean pnp_image_open_verified(PnpImage *image, const char *path, GBytes *file, GError **error)
{
    return pnp_image_open(image, path, file, error) && (!is_jpeg(file) || pnp_jpeg_verify(file, error));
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
        now.channels != image->channels || now.has_alpha != image->has_alpha) {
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

    gboolean decoded =
        is_jpeg(file) ? pnp_jpeg_decode(file, pixels, error) : pnp_png_decode(file, pixels, error);
    if (!decoded)
        return FALSE;

    gboolean needs_converting = image->channels == 4 ? !keep_inks : image->has_profile;
    if (needs_converting)
        pnp_profile_to_srgb(profile, pixels);
    return TRUE;
}

static gboolean decode(const PnpImage *image, int width, int height, gboolean keep_inks, PnpPixels *pixels,
                       GError **error)
{
    if (image->format == PNP_IMAGE_DRAWN)
        return image->draw(image->draw_data, width, height, pixels, error);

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

gboolean pnp_image_decode_for_screen(const PnpImage *image, int width, int height, PnpPixels *pixels,
                                     GError **error)
{
    return decode(image, width, height, FALSE, pixels, error);
}

double pnp_image_dpi(const PnpImage *image, PnpMatrix matrix)
{
    return 72 * MIN(image->width / hypot(matrix.xx, matrix.yx), image->height / hypot(matrix.xy, matrix.yy));
}
