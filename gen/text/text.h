/* Text, shaped once through Pango and broken into lines. Safe from any thread. */
#pragma once

#include "text/font/font.h"
#include "text/vocabulary.h"

/* START is left, or right for a paragraph that runs from right to left. */
typedef enum {
    PNP_ALIGN_START,
    PNP_ALIGN_LEFT,
    PNP_ALIGN_CENTER,
    PNP_ALIGN_RIGHT,
    PNP_ALIGN_JUSTIFY
} PnpAlign;
/* MIDDLE centres what lies between the first line's cap height and the last baseline. */
typedef enum { PNP_VALIGN_TOP, PNP_VALIGN_MIDDLE, PNP_VALIGN_BOTTOM } PnpValign;

typedef struct {
    /* A family, or several with commas between; NULL is "sans". "sans", "serif", "display", "headline",
     * "mono", "han" and "symbols" are bundled. An entry with the ending of a font file is its path. */
    const char *font;
    const char *features; /* as in PnpFontRequest */
    double size;
    double full_size; /* before a flow has shrunk it, which spans of a fixed size follow; 0 is the same */
    double min_size;  /* above 0, the text shrinks as far as this to fit its box */
    int weight;       /* 400 regular, 700 bold; 0 is 400 */
    gboolean italic, underline, no_wrap;
    gboolean break_words; /* a word wider than the box breaks between letters, where it would overflow */
    gboolean hyphenate;   /* words may break between syllables, by the patterns of the language */
    PnpColor color, outline_color;
    double outline_width; /* what shows outside the letters */
    PnpAlign align;
    PnpValign valign;
    double line_height;        /* in sizes; 0 is 1.25 */
    double letter_spacing;     /* at the full size */
    double paragraph_spacing;  /* at the full size, added at each hard line end */
    double bend;               /* the radius with which it will be drawn, negative for up; 0 is straight */
    gboolean even_lines;       /* lines keep their distance, whatever the size of their spans */
    PnpMarkup markup;          /* every line end stays one */
    PnpLetterCase letter_case; /* leaves the names of icons alone */
    const char *language;      /* such as "ru"; may be NULL */
    PnpVocabulary vocabulary;
} PnpTextStyle;

typedef struct PnpText PnpText;

/* Lays @text out for a box; INFINITY leaves a side open. Missing fonts and glyphs are reported at @place.
 * Overflow is the caller's to report. The result borrows nothing from its arguments but fonts and icons. */
PnpText *pnp_text_new(const PnpFonts *fonts, const char *text, const PnpTextStyle *style, PnpSize box,
                      PnpPlace place);
void pnp_text_free(PnpText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpText, pnp_text_free)

typedef struct {
    PnpSize extent;   /* of the longest line, and of all lines */
    PnpSize overflow; /* how far it passes the box; zero where its ink fits, even if its leading does not */
    double sag;       /* how much taller its bend makes it */
    double size;      /* the font size, after shrinking */
    int line_count;
} PnpTextMetrics;

const PnpTextMetrics *pnp_text_get_metrics(const PnpText *text);
/* Whether hyphenation has broken the last word of the line at @index. */
gboolean pnp_text_line_is_hyphenated(const PnpText *text, int index);

/* Aligns the lines in @box. Nothing is clipped. */
void pnp_text_draw(const PnpText *text, PnpList *list, PnpRect box);

/* What a text takes from elsewhere: its icons, its fonts, its language and the letters that no font has. The
 * words as they were typed and the rest of the style are the caller's to tell. */
void pnp_text_describe(const PnpFonts *fonts, const char *text, const PnpTextStyle *style,
                       PnpDescription *description);

/* A picture, with the system fonts that its text names. A NULL @art is missing, and told by the @label that
 * stands in for it. */
void pnp_picture_describe(const PnpFonts *fonts, const PnpArt *art, const char *label,
                          PnpDescription *description);

/* For our own captions: one unwrapped line, with @at on its left edge, middle or right edge as the style's
 * align says, and on its cap height, middle or baseline as its valign says. Returns its width. With a NULL
 * @list it only measures. */
double pnp_label_draw(const PnpFonts *fonts, PnpList *list, const char *text, const PnpTextStyle *style,
                      PnpPoint at);

/* The labelled gap that stands where a picture or an icon is missing. */
void pnp_gap_draw(const PnpFonts *fonts, PnpList *list, PnpRect box, const char *label);
