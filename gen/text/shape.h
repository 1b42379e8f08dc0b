/* Words as glyphs, at a size of one em. Safe from any thread. */
#pragma once

#include "text/font/library.h"

#include <stdbool.h>

/* Edges from an origin on the baseline. Without ink, left lies beyond right. */
typedef struct {
    float left, top, right, bottom;
} PnpInk;

#define PNP_NO_INK ((PnpInk){1e9F, 1e9F, -1e9F, -1e9F})
#define PNP_SLANT 0.2F       /* of an imitated italic */
#define PNP_THICKENING 0.04F /* the stroke round an imitated bold, in ems */

typedef enum {
    PNP_EMOJI_AS_ASKED,
    PNP_EMOJI_PLAIN,   /* no font has it in colour */
    PNP_EMOJI_COLORED, /* no font has it without */
    PNP_EMOJI_APART,   /* its font has no one picture for the sequence */
} PnpEmojiSlip;

/* A stretch of a word in one face, with no place to break inside it. */
typedef struct {
    const PnpFace *face; /* NULL for one character that no font has */
    const char *text;
    const PnpGlyph *glyphs;
    int text_length, glyph_count;
    int letter_count; /* that take letter spacing; 0 in a script whose letters join */
    float width;
    PnpInk ink;
    bool thicken, slant;
    bool borrowed; /* from a system font that the user did not name */
    bool mixed;    /* the face that it replaces has other letters of its alphabet */
    bool break_after;
    const PnpFace *replaced; /* the one that was asked for, where the change is worth a message */
    const char *blank;       /* in the text: the first character that its face draws nothing for, or NULL */
    const char *lacking;     /* the features that its face should have had, with commas; or NULL */
    const char *loss;        /* what is not printed of a colour glyph, or NULL */
    PnpEmojiSlip slip;
    bool named; /* its face is one that was asked for */
} PnpSegment;

/* Whether it is one for pnp_substitutes_report(). */
static inline gboolean pnp_segment_has_doubt(const PnpSegment *segment)
{
    return segment->face == NULL || segment->borrowed || segment->replaced != NULL ||
           segment->blank != NULL || segment->lacking != NULL || segment->loss != NULL ||
           segment->slip != PNP_EMOJI_AS_ASKED;
}

/* Valid UTF-8 of one direction. Where its letters join those of another emphasis, @before and @after count
 * the bytes round it that are shaped with it, but not printed. */
typedef struct {
    const char *text;
    int length, before, after;
    gboolean right_to_left;
} PnpLetters;

typedef struct PnpWord PnpWord;
struct PnpWord {
    const PnpWord *next;
    const PnpTypeface *typeface;
    PnpLetters letters;
    int segment_count;
    PnpSegment segments[]; /* in reading order */
};

/* The word comes from the shared cache, or once that is full lives in @spill. */
const PnpWord *pnp_word_shape(const PnpTypeface *typeface, const PnpLetters *letters, PnpArena *spill);

/* The glyphs of a @segment of @typeface from @first to before @end, as they lie in it. Each of the two starts
 * a letter, and the text runs from left to right. */
const PnpSegment *pnp_segment_slice(const PnpTypeface *typeface, const PnpSegment *segment, int first,
                                    int end, PnpArena *spill);

/* Whether the letters of @script take their shapes from their neighbours, as in Arabic. */
gboolean pnp_script_joins(GUnicodeScript script);

/* Grows @ink by @other, scaled and then moved. */
static inline void pnp_ink_add(PnpInk *ink, PnpInk other, float scale, float x, float y)
{
    if (other.left > other.right)
        return;
    ink->left = MIN(ink->left, other.left * scale + x);
    ink->top = MIN(ink->top, other.top * scale + y);
    ink->right = MAX(ink->right, other.right * scale + x);
    ink->bottom = MAX(ink->bottom, other.bottom * scale + y);
}

/* Whether its font draws all the capitals or all the small letters, as one of icons seldom does. */
gboolean pnp_segment_has_text_font(const PnpSegment *segment);
