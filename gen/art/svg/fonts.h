/* The fonts that the text in an SVG may use: the system's, the bundled ones and a definition's. */
#pragma once

#include "data/stamps.h"

#include <fontconfig/fontconfig.h>
#include <pango/pango.h>

/* Start with zeros after the first two, which may be NULL. One thread at a time is between beginning and
 * clearing; the others wait. */
typedef struct {
    const char *own_paths; /* a definition's font files, a line each */
    PnpStamps *used_files; /* gains those of the families that are chosen */
    gboolean lacks_one;
    int first_own; /* among the configuration's application fonts */
    FcConfig *config;
    PangoFontMap *map; /* this thread's default, which librsvg takes */
    PangoContext *context;
    GHashTable *choices;
} PnpSvgFonts;

/* Does nothing the second time. */
void pnp_svg_fonts_begin(PnpSvgFonts *fonts);
void pnp_svg_fonts_clear(PnpSvgFonts *fonts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpSvgFonts, pnp_svg_fonts_clear)

typedef enum {
    PNP_SVG_FONT_FOUND,
    PNP_SVG_FONT_FACE,    /* it is named as one face, as Illustrator does: "DejaVuSans-Bold" */
    PNP_SVG_FONT_SIMILAR, /* one with the same widths stands in */
    PNP_SVG_FONT_ABSENT,
} PnpSvgFontState;

typedef struct {
    PnpSvgFontState state;
    char *name;   /* the one in the list that the state is about */
    char *family; /* of the face, or of the similar font */
    int weight;   /* of the face */
    gboolean is_italic;
} PnpSvgFontChoice;

/* @list is the value of font-family. Returns: (transfer none). */
const PnpSvgFontChoice *pnp_svg_fonts_choose(PnpSvgFonts *fonts, const char *list);
/* Returns: (transfer full): the names in such a list, without their quotes. */
GStrv pnp_svg_split_families(const char *list);

/* Of begun @fonts: their folders, which change when a font is installed or removed. */
PnpStamps *pnp_svg_fonts_stamp(const PnpSvgFonts *fonts);
