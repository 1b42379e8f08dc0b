/* A press's inks for a grid of RGB colours, between which pixels are interpolated. Safe from any thread. */
#pragma once

#include <glib.h>
#include <lcms2.h>

typedef struct PnpInkTable PnpInkTable;

/* @transform goes from TYPE_RGB_16 to TYPE_CMYK_16. */
PnpInkTable *pnp_ink_table_new(cmsHTRANSFORM transform);
void pnp_ink_table_free(PnpInkTable *table);

/* Turns @count pixels of three bytes into four. */
void pnp_ink_table_convert(const PnpInkTable *table, const guint8 *rgb, guint8 *cmyk, gsize count);
