/* A text element as letters. librsvg draws plain text; what it would misplace is set here, as outlines. */
#pragma once

#include "art/svg/survey.h"

#define PNP_SVG_SPANS "tspan a altGlyph textPath tref"
#define PNP_SVG_FLOWED_SPANS "flowPara flowDiv flowSpan flowLine"

/* Characters in one style. */
typedef struct {
    PnpSvgNode *node;
    const PnpSvgScope *scope;
    const PnpSvgScope *track; /* the textPath round it; may be NULL */
    PnpPath outline, lines;   /* of its letters, and of those under or through them */
} PnpSvgSpan;

typedef struct {
    gunichar character;
    guint span;
    double x, y, dx, dy, rotate; /* NAN where none is given */
    gboolean is_kept;            /* a space that is not dropped at the end */
} PnpSvgLetter;

/* Letters that are to take up a given length. */
typedef struct {
    guint first, end;
    double length;
    gboolean stretches_glyphs;
} PnpSvgFit;

typedef struct {
    const PnpSvgScope *scope;
    GArray *spans, *letters, *fits;
    gboolean is_flowed;
    gboolean needs_setting;
    PnpArena arena; /* holds the scopes */
} PnpSvgText;

/* Glyphs that move as one. */
typedef struct {
    guint letter; /* its first */
    guint piece;  /* the first letter of those that were shaped with it */
    double advance;
    double spacing; /* after it */
    PnpPath outline;
    gunichar missing; /* a character that no font has as an outline; else 0 */
    PnpPoint at;
    const PnpSvgFit *fit; /* the outermost that has been applied to it; may be NULL */
} PnpSvgCluster;

#define pnp_svg_letter(text, index) (&g_array_index((text)->letters, PnpSvgLetter, (index)))
#define pnp_svg_span_of(text, index)                                                                         \
    (&g_array_index((text)->spans, PnpSvgSpan, pnp_svg_letter((text), (index))->span))

/* letters.c */
void pnp_svg_text_read(PnpSvgText *text, const PnpSvgScope *scope);
void pnp_svg_text_clear(PnpSvgText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpSvgText, pnp_svg_text_clear)

/* shaping.c */
typedef struct {
    double ascent, descent, x_height;
    double line_ascent; /* the part of the em above the baseline */
} PnpSvgMetrics;

/* Returns: (transfer full): PnpSvgCluster, from left to right within each piece. Outlines start from their
 * cluster's origin, with the baseline's shift in them. */
GArray *pnp_svg_text_shape(const PnpSvgText *text);
PnpSvgMetrics pnp_svg_font_measure(const PnpSvgScope *scope);

/* font_style.c */
/* Whether the style asks for something that librsvg would leave out. */
gboolean pnp_svg_style_needs_setting(const PnpSvgScope *span, const PnpSvgScope *text);
/* Both at PNP_SVG_SHAPING_SIZE. Returns: (transfer full). */
PangoFontDescription *pnp_svg_describe_font(const PnpSvgScope *scope);
PangoAttrList *pnp_svg_list_font_attributes(const PnpSvgScope *scope, gboolean is_spaced);
/* letter-spacing or word-spacing. */
double pnp_svg_get_spacing(const PnpSvgScope *scope, const char *name);
/* How far down the baseline moves. */
double pnp_svg_find_baseline(const PnpSvgScope *span, const PnpSvgScope *text);
#define PNP_SVG_SHAPING_SIZE 1000

/* flow.c */
/* Of a flowRoot. Both return FALSE where it is not one rectangle. */
gboolean pnp_svg_find_frame(const PnpSvgScope *scope, PnpRect *frame);
/* Gives the first letter of each line its place. */
gboolean pnp_svg_text_flow(PnpSvgText *text);

/* typeset.c */
/* Replaces the element's characters with their outlines. */
void pnp_svg_text_set(PnpSvgText *text);
