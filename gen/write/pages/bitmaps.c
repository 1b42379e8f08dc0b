/* Cairo would pack every picture again, slowly and on one thread. It takes a JPEG as it is, and in an SVG it
 * writes an address in place of any picture, where the file is then put. */
#include "write/pages/bitmaps.h"

#include "art/bitmap/cache.h"
#include "art/bitmap/codecs.h"
#include "art/bitmap/packed.h"
#include "base/parallel.h"

#include <string.h>

#define JPEG_QUALITY 90
/* Pixel art is told as it is in a PNG of this resolution, and enlarged if it has no more pixels than this. */
#define USUAL_DPI 300.0
#define MOST_BLOCKS 65536
#define STAND_IN "picture:"
/* How the tag of a stand-in ends. Cairo writes none of the user's text, so nothing else looks like this. */
#define STAND_IN_TAIL "width=\"1\" height=\"1\" xlink:href=\"" STAND_IN

typedef struct {
    const PnpImage *image;
    int width, height;
} Picture;

struct PnpPageBitmaps {
    double max_dpi;
    GHashTable *surfaces; /* by image and size: Cairo stores a surface once */
    GArray *pictures;     /* by the numbers of their stand-ins; NULL without those */
};

PnpPageBitmaps *pnp_page_bitmaps_new(double max_dpi, gboolean stand_ins)
{
    PnpPageBitmaps *bitmaps = g_new(PnpPageBitmaps, 1);
    *bitmaps = (PnpPageBitmaps){
        max_dpi,
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)cairo_surface_destroy),
        stand_ins ? g_array_new(FALSE, FALSE, sizeof(Picture)) : NULL};
    return bitmaps;
}

void pnp_page_bitmaps_free(PnpPageBitmaps *bitmaps)
{
    g_hash_table_unref(bitmaps->surfaces);
    g_clear_pointer(&bitmaps->pictures, g_array_unref);
    g_free(bitmaps);
}

static GBytes *encode_jpeg(Picture picture, GError **error)
{
    PnpMade made = {picture.image, PNP_MADE_FILE, picture.width, picture.height};
    GBytes *file = pnp_cache_recall(made);
    if (file != NULL)
        return file;

    g_auto(PnpPixels) pixels = {0};
    if (pnp_image_decode_for_screen(picture.image, picture.width, picture.height, &pixels, error))
        file = pnp_pixels_to_jpeg(&pixels, JPEG_QUALITY, error);
    if (file != NULL)
        pnp_cache_remember(made, file, g_bytes_get_size(file));
    return file;
}

static GBytes *find_jpeg(Picture picture, GError **error)
{
    const PnpImage *image = picture.image;
    if (picture.width != image->width || picture.height != image->height || image->channels == 4 ||
        image->has_profile || image->is_arithmetic)
        return encode_jpeg(picture, error);

    g_autoptr(GBytes) file = pnp_image_read_file(image, error);
    return file != NULL ? pnp_jpeg_without_exif(file) : NULL;
}

/* Takes @data. Cairo writes that in place of the pixels, which it may copy but never looks at. */
static cairo_surface_t *new_carrier(int width, int height, const char *type, GBytes *data, GError **error)
{
    cairo_surface_t *bitmap = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_status_t status =
        cairo_surface_set_mime_data(bitmap, type, g_bytes_get_data(data, NULL), g_bytes_get_size(data),
                                    (cairo_destroy_func_t)g_bytes_unref, data);
    if (!pnp_cairo_check(status, error)) {
        g_bytes_unref(data);
        g_clear_pointer(&bitmap, cairo_surface_destroy);
    }
    return bitmap;
}

static cairo_surface_t *new_bitmap(PnpPageBitmaps *bitmaps, Picture picture, GError **error)
{
    if (bitmaps->pictures != NULL) {
        char *address = g_strdup_printf(STAND_IN "%u", bitmaps->pictures->len);
        g_array_append_val(bitmaps->pictures, picture);
        return new_carrier(1, 1, CAIRO_MIME_TYPE_URI, g_bytes_new_take(address, strlen(address)), error);
    }
    if (picture.image->format != PNP_IMAGE_JPEG)
        return pnp_bitmap_from_image(picture.image, picture.width, picture.height, error);

    GBytes *file = find_jpeg(picture, error);
    return file != NULL ? new_carrier(picture.width, picture.height, CAIRO_MIME_TYPE_JPEG, file, error)
                        : NULL;
}

/* Not every viewer can be told to leave pixels square, so each then becomes a block of them. */
static gboolean needs_enlarging(const PnpImage *image, PnpMatrix matrix)
{
    return (double)image->width * image->height <= MOST_BLOCKS &&
           MAX(image->width, image->height) < PNP_MAX_BITMAP_SIDE / PNP_BLOCK_SIDE &&
           pnp_image_is_blocky(image,
                               pnp_matrix_then(matrix, pnp_matrix_scale(USUAL_DPI / 72, USUAL_DPI / 72)));
}

cairo_surface_t *pnp_page_bitmaps_find(PnpPageBitmaps *bitmaps, const PnpImage *image, PnpMatrix matrix,
                                       GError **error)
{
    PnpMatrix dots = pnp_matrix_scale(image->width, image->height);
    if (bitmaps->max_dpi > 0)
        dots = pnp_matrix_then(matrix, pnp_matrix_scale(bitmaps->max_dpi / 72, bitmaps->max_dpi / 72));
    Picture picture = {.image = image};
    pnp_image_size_for(image, dots, &picture.width, &picture.height);
    gboolean enlarged = needs_enlarging(image, matrix);

    g_autofree char *key =
        g_strdup_printf("%p %d %d %d", (const void *)image, picture.width, picture.height, enlarged);
    cairo_surface_t *bitmap = g_hash_table_lookup(bitmaps->surfaces, key);
    if (bitmap != NULL)
        return bitmap;

    bitmap = enlarged ? pnp_bitmap_in_blocks(image, picture.width, picture.height, PNP_BLOCK_SIDE, error)
                      : new_bitmap(bitmaps, picture, error);
    if (bitmap == NULL)
        return NULL;

    /* Without a name, each translucent group would get a copy. */
    char *name = g_strdup(key);
    cairo_surface_set_mime_data(bitmap, CAIRO_MIME_TYPE_UNIQUE_ID, (const guint8 *)name, strlen(name), g_free,
                                name);
    g_hash_table_insert(bitmaps->surfaces, g_steal_pointer(&key), bitmap);
    return bitmap;
}

typedef struct {
    const GArray *pictures;
    GPtrArray *files;
} Embedding;

static gpointer make_file(gpointer data, int index, GError **error)
{
    Picture picture = g_array_index(((Embedding *)data)->pictures, Picture, index);
    if (picture.image->format == PNP_IMAGE_JPEG)
        return find_jpeg(picture, error);
    return pnp_image_to_png(picture.image, picture.width, picture.height, error);
}

static gboolean take_file(gpointer data, int index G_GNUC_UNUSED, gpointer file, GError **error G_GNUC_UNUSED)
{
    g_ptr_array_add(((Embedding *)data)->files, file);
    return TRUE;
}

/* At its own size, and scaled into the stand-in's one pixel. */
static void add_picture(PnpPageFile *file, Picture picture, GBytes *content)
{
    char across[G_ASCII_DTOSTR_BUF_SIZE], down[G_ASCII_DTOSTR_BUF_SIZE];
    char *attributes =
        g_strdup_printf("width=\"%d\" height=\"%d\" transform=\"scale(%s %s)\" xlink:href=\"", picture.width,
                        picture.height, g_ascii_formatd(across, sizeof across, "%.14f", 1.0 / picture.width),
                        g_ascii_formatd(down, sizeof down, "%.14f", 1.0 / picture.height));
    pnp_page_file_add(file, g_bytes_new_take(attributes, strlen(attributes)));
    pnp_page_file_add_as_address(file, picture.image->format == PNP_IMAGE_JPEG ? "image/jpeg" : "image/png",
                                 content);
}

PnpPageFile *pnp_page_bitmaps_embed(const PnpPageBitmaps *bitmaps, GString *svg, GError **error)
{
    const char *text = svg->str;
    g_autoptr(GBytes) whole = g_string_free_to_bytes(svg);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    PnpWork work = {.count = (int)bitmaps->pictures->len,
                    .threads = 1,
                    .bulk = PNP_BULK_PICTURE,
                    .make = make_file,
                    .take = take_file,
                    .discard = (GDestroyNotify)g_bytes_unref,
                    .data = &(Embedding){bitmaps->pictures, files}};
    if (!pnp_work_run(&work, error))
        return NULL;

    PnpPageFile *file = pnp_page_file_new(NULL);
    char *rest = (char *)text;
    for (const char *at = strstr(rest, STAND_IN_TAIL); at != NULL; at = strstr(rest, STAND_IN_TAIL)) {
        pnp_page_file_add(file, g_bytes_new_from_bytes(whole, rest - text, at - rest));
        gsize number = g_ascii_strtoull(at + strlen(STAND_IN_TAIL), &rest, 10);
        add_picture(file, g_array_index(bitmaps->pictures, Picture, number), files->pdata[number]);
    }
    pnp_page_file_add(file, g_bytes_new_from_bytes(whole, rest - text, strlen(rest)));
    return file;
}
