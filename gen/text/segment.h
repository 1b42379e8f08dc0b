/* What shape.c, which cuts a word into segments, shares with segment.c, which shapes each. */
#pragma once

#include "text/font/emoji.h"
#include "text/shape.h"

/* A word in the making. */
typedef struct {
    const PnpTypeface *typeface;
    PnpArena *arena;
    const char *text, *context;
    int length, context_length;
    PangoAnalysis analysis;
    PangoGlyphString *shaped;
    GArray *segments;
} PnpShaping;

/* How some characters are printed. */
typedef struct {
    PnpFontChoice font;
    const char *end;   /* of the characters that were chosen together */
    PnpEmoji emoji;    /* that they are part of */
    gboolean is_emoji; /* they are all of it, in colour */
    gboolean thwarted; /* no font has it in the look that is asked for */
} PnpLetterChoice;

/* Joiners, variation selectors, direction marks and their like. */
static inline gboolean pnp_needs_no_glyph(gunichar c)
{
    return c == 0x34f || c == 0x61c || (c >= 0x180b && c <= 0x180e) || (c >= 0x200b && c <= 0x200f) ||
           (c >= 0x202a && c <= 0x202e) || (c >= 0x2060 && c <= 0x206f) || (c >= 0xfe00 && c <= 0xfe0f) ||
           c == 0xfeff || (c >= 0xe0000 && c <= 0xe0fff);
}

/* Shapes the word's text from @from to before @to. It needs the library's lock. */
void pnp_shaping_add_segment(PnpShaping *shaping, const PnpLetterChoice *choice, GUnicodeScript script,
                             const char *from, const char *to, gboolean break_after);
