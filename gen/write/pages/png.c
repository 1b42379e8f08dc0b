/* A page as PNG. */
#include "write/pages/formats.h"

#include "art/bitmap/png_write.h"
#include "render/raster.h"

#include <math.h>

PnpPageFile *pnp_page_to_png(const PnpPage *page, double dpi, gboolean transparent, GError **error)
{
    double width = MAX(1, round(page->size.width * dpi / 72)),
           height = MAX(1, round(page->size.height * dpi / 72));
    if (!pnp_raster_check_size(width, height, error))
        return NULL;

    PnpRasterShape shape = {(int)width, (int)height, transparent};
    g_auto(PnpRows) plain = {pnp_raster_paint_rows(page->list, pnp_rect_of_size(page->size), shape, error),
                             shape.width, shape.height, transparent ? 4 : 3};
    return plain.bytes != NULL ? pnp_page_file_new(pnp_png_from_page(&plain, dpi)) : NULL;
}
