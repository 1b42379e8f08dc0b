/* The creator and the date of a PDF that Cairo writes. */
#pragma once

#include <cairo.h>
#include <glib.h>

void pnp_pdf_info_set(cairo_surface_t *surface, GDateTime *date);

/* Cairo leaves the "D:" out of a date that it is given. Call this on the finished file. */
void pnp_pdf_info_mend(GString *pdf, GDateTime *date);
