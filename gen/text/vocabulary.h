/* What a definition gives its texts with markup: icons, styles for spans, and replacements. */
#pragma once

#include "art/art.h"
#include "data/yaml/reader.h"

#include <math.h>

typedef enum { PNP_MARKUP_NONE, PNP_MARKUP_MARKDOWN, PNP_MARKUP_RICH } PnpMarkup;
typedef enum { PNP_CASE_AS_TYPED, PNP_CASE_UPPER, PNP_CASE_LOWER } PnpLetterCase;

/* A drawing from (0, 0) to its size. */
typedef struct {
    PnpList *list;
    PnpSize size;
} PnpSketch;

/* With neither art nor a drawing, it is a disc for its label. */
typedef struct {
    const PnpArt *art;
    const PnpSketch *drawing;    /* it may be filled in later, before the text is laid out */
    const char *label;           /* may be NULL */
    PnpColor color, label_color; /* no colour is the text's, and one that stands out from that */
    double scale;                /* of the usual height; 0 is 1 */
} PnpIcon;

/* What a span changes in the text round it. Start from PNP_SPAN_STYLE_NONE. */
typedef struct PnpSpanStyle PnpSpanStyle;
struct PnpSpanStyle {
    const PnpSpanStyle *outer;   /* may be NULL */
    const char *font, *features; /* NULL changes nothing */
    double size;                 /* in points; 0 leaves it to the next */
    double scale;
    double rise; /* of the baseline, in sizes of the text round it */

    /* Negative changes nothing. */
    int weight, italic, underline, letter_case;
    PnpColor color, outline_color; /* by their alpha */

    /* NAN changes nothing. */
    double outline_width, letter_spacing;
};

#define PNP_SPAN_STYLE_NONE                                                                                  \
    ((PnpSpanStyle){.scale = 1,                                                                              \
                    .weight = -1,                                                                            \
                    .italic = -1,                                                                            \
                    .underline = -1,                                                                         \
                    .letter_case = -1,                                                                       \
                    .color.alpha = -1,                                                                       \
                    .outline_color.alpha = -1,                                                               \
                    .outline_width = NAN,                                                                    \
                    .letter_spacing = NAN})

#define PNP_SHIFTED_SCALE 0.7
#define PNP_RAISED 0.36
#define PNP_LOWERED (-0.14)

typedef struct PnpReplacements PnpReplacements; /* text/replace.h */

/* All zeros knows no name. A function reports a name that it lacks, and then returns FALSE. */
typedef struct PnpVocabulary PnpVocabulary;
struct PnpVocabulary {
    gconstpointer definition;
    /* Fills the placeholders in a style or a colour. Its arena holds what they give, so a text that is read
     * on another thread than the loading one needs a reader of its own. */
    const PnpReader *reader;
    const PnpReplacements *replacements; /* may be NULL */

    gboolean (*has_icon)(const PnpVocabulary *vocabulary, const char *name);
    gboolean (*find_icon)(const PnpVocabulary *vocabulary, const char *name, PnpPlace place, PnpIcon *icon);
    /* Lays the styles and colours that @names lists over @style. */
    gboolean (*find_style)(const PnpVocabulary *vocabulary, const char *names, PnpPlace place,
                           PnpSpanStyle *style);
};

/* The style that the names in @braces give, which pnp_span_names_measure() has accepted. It lives in @arena.
 */
const PnpSpanStyle *pnp_span_style_find(const PnpVocabulary *vocabulary, const char *braces, PnpArena *arena,
                                        PnpPlace place);
