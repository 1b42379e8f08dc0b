/* The bands that a kit's first page and guide are stacked from. */
#pragma once

#include "job/kit/look.h"

/* A strip as wide as the look's area, from its top left corner. */
typedef struct {
    PnpList *list;
    double height;
    double space;  /* before it, but at the top of a page */
    gboolean keep; /* with the next */
} PnpKitBand;

/* An array that owns its bands' lists. */
GArray *pnp_kit_bands_new(void);
/* Takes the band's list. */
void pnp_kit_bands_add(GArray *bands, PnpKitBand band);
void pnp_kit_bands_add_all(GArray *bands, const GArray *others);
void pnp_kit_bands_add_heading(const PnpKitLook *look, GArray *bands, const char *text, double ems);
/* With the spaces between them. */
double pnp_kit_bands_measure(const GArray *bands);
/* Shares what they leave of @room among their wide spaces, giving each @most at most. */
void pnp_kit_bands_spread(const PnpKitLook *look, GArray *bands, double room, double most);
/* Stacks them from @top of the last of @pages (of PnpList), and adds further pages as needed. */
void pnp_kit_bands_lay(const PnpKitLook *look, const GArray *bands, double top, GPtrArray *pages);
