/* One page as the bytes of a file, in each format that pages.c offers. Safe from any thread. */
#pragma once

#include "draw/page.h"
#include "write/pages/file.h"

PnpPageFile *pnp_page_to_png(const PnpPage *page, double dpi, gboolean transparent, GError **error);

/* Pictures finer than @max_dpi are resampled; 0 keeps them. */
PnpPageFile *pnp_page_to_svg(const PnpPage *page, double max_dpi, GError **error);
PnpPageFile *pnp_page_to_pdf(const PnpPage *page, double max_dpi, GError **error);
