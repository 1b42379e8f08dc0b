/* Paints a list strip by strip, which keeps Cairo's pixels few and its coordinates within their limits. */
#include "render/raster.h"

#include "base/length.h"
#include "base/limits.h"
#include "render/supply.h"

#include <string.h>

#define STRIP_HEIGHT 256
#define STRIP_WIDTH 16384
#define RGB_SAMPLES 3
#define RGBA_SAMPLES 4

typedef struct {
    PnpPainter painter;
    PnpSupply *supply;
} Raster;

static cairo_surface_t *find_bitmap(PnpPainter *painter, const PnpImage *image, PnpMatrix matrix,
                                    GError **error)
{
    return pnp_supply_find(((Raster *)painter)->supply, image, matrix, error);
}

static void unpack_row(const guint32 *packed, int count, gboolean transparent, guint8 *out)
{
    if (!transparent) {
        pnp_bitmap_unpack(packed, count, out, NULL);
        return;
    }
    for (int x = 0; x < count; x++, out += RGBA_SAMPLES)
        pnp_bitmap_unpack(packed + x, 1, out, out + RGB_SAMPLES);
}

static gsize samples_of(PnpRasterShape shape)
{
    return shape.transparent ? RGBA_SAMPLES : RGB_SAMPLES;
}

static gboolean paint_strips(Raster *raster, const PnpList *list, PnpRect area, PnpRasterShape shape,
                             guint8 *rows, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(raster->painter.cairo);
    guint32 *packed = (guint32 *)cairo_image_surface_get_data(surface);
    gsize packed_width = cairo_image_surface_get_width(surface), samples = samples_of(shape);
    gsize stride = samples * shape.width;

    for (int top = 0; top < shape.height; top += STRIP_HEIGHT) {
        if (!pnp_supply_move(raster->supply, top, top + STRIP_HEIGHT, error))
            return FALSE;

        for (int left = 0; left < shape.width; left += STRIP_WIDTH) {
            int width = MIN(STRIP_WIDTH, shape.width - left), height = MIN(STRIP_HEIGHT, shape.height - top);
            memset(packed, shape.transparent ? 0 : 0xff, packed_width * height * sizeof *packed);
            cairo_surface_mark_dirty(surface);

            PnpMatrix matrix = pnp_matrix_between(area, (PnpRect){-left, -top, shape.width, shape.height});
            if (!pnp_painter_paint(&raster->painter, list, matrix, (PnpRect){0, 0, width, height}, error))
                return FALSE;

            cairo_surface_flush(surface);
            for (int y = 0; y < height; y++)
                unpack_row(packed + y * packed_width, width, shape.transparent,
                           rows + (top + y) * stride + left * samples);
        }
    }
    return TRUE;
}

gboolean pnp_raster_check_size(double width, double height, GError **error)
{
    if (width * height <= PNP_MAX_PIXELS)
        return TRUE;
    g_set_error(error, PNP_FAILURE, 0, "a picture of %s x %s pixels passes the limit of %d megapixels",
                pnp_number_text(width, 0).text, pnp_number_text(height, 0).text, (int)(PNP_MAX_PIXELS / 1e6));
    return FALSE;
}

guint8 *pnp_raster_paint_rows(const PnpList *list, PnpRect area, PnpRasterShape shape, GError **error)
{
    if (!pnp_raster_check_size(shape.width, shape.height, error))
        return NULL;

    guint8 *rows = g_malloc_n(shape.height, (gsize)shape.width * samples_of(shape));
    PnpRect whole = {0, 0, shape.width, shape.height};
    PnpSupply *supply = pnp_supply_new(list, pnp_matrix_between(area, whole), whole);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MIN(shape.width, STRIP_WIDTH),
                                                          MIN(shape.height, STRIP_HEIGHT));
    Raster raster = {{cairo_create(surface), .pixels = TRUE, .find_bitmap = find_bitmap}, supply};

    gboolean painted = pnp_cairo_check(cairo_surface_status(surface), error) &&
                       paint_strips(&raster, list, area, shape, rows, error);

    pnp_painter_clear(&raster.painter);
    cairo_destroy(raster.painter.cairo);
    cairo_surface_destroy(surface);
    pnp_supply_free(supply);
    if (!painted)
        g_clear_pointer(&rows, g_free);
    return rows;
}

gboolean pnp_raster_paint(const PnpList *list, PnpRect area, int width, int height, PnpPixels *pixels,
                          GError **error)
{
    guint8 *rows = pnp_raster_paint_rows(list, area, (PnpRasterShape){width, height, FALSE}, error);
    *pixels = (PnpPixels){width, height, RGB_SAMPLES, rows, NULL};
    return rows != NULL;
}
