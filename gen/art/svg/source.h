/* Makes an SVG file ready for librsvg: self-contained, so that nothing need be fetched, and in words that
 * librsvg draws right. */
#pragma once

#include "art/bitmap/image.h"
#include "art/svg/findings.h"
#include "art/svg/fonts.h"
#include "data/stamps.h"

#define PNP_SVG_DPI 96.0

/* A bitmap in an SVG. */
typedef struct {
    PnpImage image;   /* owns its memory */
    PnpMatrix matrix; /* from its unit square to that of the whole picture */
} PnpSvgPlaced;

/* Returns: (transfer full): an array of those. */
GArray *pnp_svg_placed_new(void);

typedef struct {
    const char *path;
    PnpStamps *files;      /* gets those that it links to */
    PnpSvgFonts *fonts;    /* begun where it shows text */
    GArray *findings;      /* gets what is not drawn right */
    GPtrArray *pictures;   /* gets the GBytes of each PNG and JPEG that it shows */
    GArray *placed;        /* gets the coarsest of them */
    int nesting;           /* how many SVG files lie round it */
    double side;           /* in pixels, for one inside another, which librsvg turns into a bitmap */
    gboolean is_boundless; /* nothing counts as beside the page */

    PnpSize size; /* in CSS pixels */
    gboolean has_text;
    gboolean has_effects; /* filters, masks or patterns, which may come out as coarse bitmaps */
} PnpSvgJob;

/* Returns: (transfer full) (nullable): @file itself, or a rewritten copy. A link to anything but a local
 * bitmap is an error where it would be drawn, as is a damaged picture: librsvg would leave them out. */
GBytes *pnp_svg_source_prepare(PnpSvgJob *job, GBytes *file, GError **error);
/* The same for a changed @document that has its settings already. */
GBytes *pnp_svg_source_prepare_styled(PnpSvgJob *job, PnpSvgDocument *document, GError **error);

/* Returns: (transfer full) (nullable): the bytes of a "data:" address. */
GBytes *pnp_data_uri_decode(const char *uri);

/* Returns: (transfer full) (nullable): NULL for anything but a file on this computer, and without @beside. */
char *pnp_svg_linked_path(const char *beside, const char *link);

/* probe.c */
/* Whether librsvg draws anything for the picture at a "data:" address. */
gboolean pnp_svg_library_reads(const char *uri);
/* Whether it draws both SVG files, and they differ by more than the smoothing of edges. */
gboolean pnp_svg_library_tells_apart(GBytes *first, GBytes *second);
