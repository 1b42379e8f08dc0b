/* What a sheet carries beside its pieces: the look of marks, and a caption and a ruler in a free band. */
#pragma once

#include "language/wording.h"
#include "sheet/options.h"
#include "text/text.h"

#define PNP_MARK_WIDTH (0.15 * PNP_MM)
/* The white under a mark, which keeps it visible on dark bleed. */
#define PNP_MARK_HALO_WIDTH (0.45 * PNP_MM)
/* The same for a mark that lies on a cut, and so on the pieces beside it. */
#define PNP_FINE_WIDTH (0.1 * PNP_MM)
#define PNP_FINE_HALO_WIDTH (0.3 * PNP_MM)
/* A band is at most this thick; less will do. */
#define PNP_BAND_THICKNESS (3.6 * PNP_MM)
#define PNP_THINNEST_CAPTION (1.9 * PNP_MM)
/* A ruler's label has no descenders. */
#define PNP_THINNEST_RULER (1 * PNP_MM)
#define PNP_SHORTEST_RULER_STRIP (30 * PNP_MM)
/* A smaller target is a bare cross. */
#define PNP_SMALLEST_RINGED_TARGET (1.9 * PNP_MM)

/* Black, or on a shop's sheet the colour that prints on every plate. */
PnpColor pnp_mark_color(const PnpSheetOptions *options);
/* Strokes @path as a mark: a thin line on a white halo, with butt ends. */
void pnp_mark_stroke(PnpList *list, const PnpPath *path, PnpColor color);
/* The same, so fine that the knife takes it. */
void pnp_fine_stroke(PnpList *list, const PnpPath *path, PnpColor color);

/* A strip of @printable beside @taken: below it, else above, right or left. Returns PNP_NO_RECT where there
 * is no room for legible text. The functions below accept that, and keep their ink inside the band. An
 * upright band is read from the bottom up. */
PnpRect pnp_band_find(PnpRect printable, PnpRect taken);

/* How pnpgen's own words are set. */
typedef struct {
    const PnpFonts *fonts;
    const PnpWording *wording; /* NULL is English */
    PnpColor color;
} PnpLettering;

/* A ruler at the band's far end, as long as the band allows. It is the same on every page: share it. */
void pnp_band_add_ruler(const PnpLettering *lettering, PnpList *list, PnpRect band);
/* One line before the ruler. It shrinks to fit, and then loses its end. */
void pnp_band_add_caption(const PnpLettering *lettering, PnpList *list, PnpRect band, const char *text);

/* The same two in strips of their own, which may be PNP_NO_RECT. */
void pnp_ruler_draw(const PnpLettering *lettering, PnpList *list, PnpRect rect);
void pnp_caption_draw(const PnpLettering *lettering, PnpList *list, PnpRect rect, const char *text);
/* Returns the far end of the strip @rect that the longest ruler takes, with its label, or PNP_NO_RECT. */
PnpRect pnp_strip_fit_ruler(PnpRect rect);
/* The same for a @band that must also hold a caption. It is left with the caption's part. */
PnpRect pnp_band_split_ruler(PnpRect *band);

/* Adds a duplex target that fills @square. */
void pnp_target_append(PnpPath *path, PnpRect square);
