/* SVG art, through librsvg. Safe from any thread. */
#pragma once

#include "art/svg/sprites.h"

/* What currentColor is in an SVG's list: a colour that nobody would choose. */
#define PNP_SVG_INK 0x010203

/* At any opacity. */
static inline gboolean pnp_color_is_svg_ink(PnpColor color)
{
    color.alpha = 1;
    return pnp_color_equal(color, pnp_color_hex(PNP_SVG_INK));
}

typedef struct {
    const char *path;
    PnpSize size;
    PnpList *list;           /* shared; NULL where a display list cannot say what it shows */
    PnpRect frame;           /* of the list */
    GPtrArray *images;       /* the PnpImage of the list */
    GBytes *source;          /* kept where there is no list, or it is small */
    GArray *findings;        /* see art/svg/findings.h */
    GArray *placed;          /* PnpSvgPlaced, where the source is kept */
    gsize source_bytes;      /* with its pictures */
    PnpStamps *font_folders; /* of the system, where it needs fonts; else NULL */
    const char *font_paths;  /* as in PnpSvgFonts; borrowed, and set before it is opened */
    gboolean has_text, needs_fonts, lacks_font;
} PnpSvg;

/* Borrows @path and @shelf, and adds the pictures that it links to to @files. Errors give the cause alone.
 * Clear @svg after a failure too. */
gboolean pnp_svg_open(PnpSvg *svg, const char *path, GBytes *file, PnpStamps *files, PnpShelf *shelf,
                      GError **error);
/* The same for one object of the file. One that draws nothing fails without an error. */
gboolean pnp_svg_open_object(PnpSvg *svg, const char *path, const PnpSvgObject *object, PnpStamps *files,
                             PnpShelf *shelf, GError **error);
void pnp_svg_clear(PnpSvg *svg);

/* RGB with alpha, for an SVG whose source is kept. Errors name the file. */
gboolean pnp_svg_paint(const PnpSvg *svg, PnpColor ink, int width, int height, PnpPixels *pixels,
                       GError **error);
