/* Renders pages small, compares them with their references, and draws the difference. */
#include "support/looks.h"

#include <glib/gstdio.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#define REDUCTION 6
/* Versions of poppler and Cairo shade edges differently, by less than this once reduced. */
#define CHANNEL_TOLERANCE 40
#define STRAY_PIXELS 2
/* A pale ground that changes stays within the tolerance of each pixel, but not within that of the mean. */
#define MEAN_TOLERANCE 1.5

static guint8 *new_pixels(int width, int height)
{
    return scratch_keep(g_malloc0((gsize)width * height * 3), g_free);
}

static const guint8 *pixel_at(Picture picture, int x, int y)
{
    return picture.rgb + ((gsize)y * picture.width + x) * 3;
}

/* Four bits of each channel are kept, in steps of 17 from black to white, which makes the files small. */
static guint8 reduce_channel(Picture fine, int x, int y, int channel)
{
    int sum = 0;
    for (int row = 0; row < REDUCTION; row++)
        for (int column = 0; column < REDUCTION; column++)
            sum += pixel_at(fine, x * REDUCTION + column, y * REDUCTION + row)[channel];

    int mean = sum / (REDUCTION * REDUCTION);
    return (guint8)((mean + 8) / 17 * 17);
}

static Picture reduce(Picture fine)
{
    Picture small = {fine.width / REDUCTION, fine.height / REDUCTION, fine.dpi / REDUCTION, NULL};
    guint8 *next = new_pixels(small.width, small.height);
    small.rgb = next;

    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++)
            for (int channel = 0; channel < 3; channel++)
                *next++ = reduce_channel(fine, x, y, channel);
    return small;
}

const GArray *looks_render(const char *pdf, int dpi)
{
    GArray *pages = scratch_keep(g_array_new(FALSE, FALSE, sizeof(Picture)), (GDestroyNotify)g_array_unref);
    int count = pdf_page_count(pdf);

    for (int page = 1; page <= count; page++) {
        Picture picture = reduce(pdf_render(pdf, page, dpi * REDUCTION));
        g_array_append_val(pages, picture);
    }
    return pages;
}

static void write_png(const char *path, Picture picture)
{
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture.width,
                       .height = (png_uint_32)picture.height,
                       .format = PNG_FORMAT_RGB};
    if (!png_image_write_to_file(&image, path, 0, picture.rgb, 0, NULL))
        fail_msg("%s: %s", path, image.message);
}

static int pixel_distance(const guint8 *a, const guint8 *b)
{
    int distance = 0;
    for (int channel = 0; channel < 3; channel++)
        distance = MAX(distance, abs(a[channel] - b[channel]));
    return distance;
}

/* Red where a pixel is out of tolerance, pink where it differs less, and the page in pale grey elsewhere. */
static void paint_difference(const guint8 *reference, const guint8 *page, guint8 *out)
{
    int distance = pixel_distance(reference, page);
    if (distance == 0) {
        memset(out, 191 + page[1] / 4, 3);
        return;
    }

    out[0] = 255;
    out[1] = out[2] = distance > CHANNEL_TOLERANCE ? 0 : 170;
}

static void write_difference(Picture reference, Picture page, const char *path)
{
    gsize row_size = (gsize)page.width * 3;
    guint8 *pixels = new_pixels(3 * page.width, page.height);

    for (int y = 0; y < page.height; y++) {
        guint8 *row = pixels + 3 * row_size * y;
        memcpy(row, pixel_at(reference, 0, y), row_size);
        memcpy(row + row_size, pixel_at(page, 0, y), row_size);
        for (int x = 0; x < page.width; x++)
            paint_difference(pixel_at(reference, x, y), pixel_at(page, x, y), row + 2 * row_size + 3 * x);
    }
    write_png(path, (Picture){3 * page.width, page.height, page.dpi, pixels});
}

gboolean looks_match(Picture reference, Picture page, const char *difference_path)
{
    if (reference.width != page.width || reference.height != page.height) {
        write_png(difference_path, page);
        return FALSE;
    }

    int strays = 0;
    for (int y = 0; y < page.height; y++)
        for (int x = 0; x < page.width; x++)
            if (pixel_distance(pixel_at(reference, x, y), pixel_at(page, x, y)) > CHANNEL_TOLERANCE)
                strays++;
    if (strays <= STRAY_PIXELS && picture_difference(reference, page) <= MEAN_TOLERANCE)
        return TRUE;

    write_difference(reference, page, difference_path);
    return FALSE;
}

static const char *reference_path(const char *name, guint page)
{
    return project_path(format("tests/looks/%s-%02u.png", name, page));
}

/* Beside the program that is tested. */
static const char *difference_path_of(const char *name, guint page)
{
    g_autofree char *build = g_path_get_dirname(PNP_PROGRAM);
    return project_path(format("%s/looks/%s-%02u.png", build, name, page));
}

static gboolean is_renewing(void)
{
    return g_getenv("RENEW_LOOKS") != NULL;
}

static gboolean check_page(const char *name, guint number, Picture page)
{
    const char *reference = reference_path(name, number), *difference = difference_path_of(name, number);
    g_remove(difference);

    gboolean known = scratch_exists(reference);
    if (known && looks_match(png_read(reference), page, difference))
        return TRUE;

    if (is_renewing()) {
        write_png(reference, page);
        print_message("Renewed %s\n", reference);
        return TRUE;
    }

    if (!known)
        write_png(difference, page);
    print_error("Page %u of %s %s: see %s\n", number, name, known ? "has changed" : "is new", difference);
    return FALSE;
}

int looks_count_changes(const char *name, const char *pdf, int dpi)
{
    const GArray *pages = looks_render(pdf, dpi);
    int changes = 0;
    for (guint i = 0; i < pages->len; i++)
        if (!check_page(name, i + 1, g_array_index(pages, Picture, i)))
            changes++;

    for (guint gone = pages->len + 1; scratch_exists(reference_path(name, gone)); gone++) {
        if (is_renewing()) {
            g_remove(reference_path(name, gone));
            continue;
        }
        print_error("Page %u of %s is gone\n", gone, name);
        changes++;
    }
    return changes;
}
