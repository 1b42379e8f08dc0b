/* Emoji and their sequences, and the face that prints each. */
#pragma once

#include "text/font/library.h"

#define PNP_JOINER 0x200d

static inline gboolean pnp_is_skin_tone(gunichar c)
{
    return c >= 0x1f3fb && c <= 0x1f3ff;
}

typedef enum {
    PNP_ANY_LOOK,        /* a plain character that is text by default, such as ♥ */
    PNP_COLOR_BY_NATURE, /* such as 🔥, and any sequence */
    PNP_COLOR_ASKED,     /* by U+FE0F */
    PNP_TEXT_ASKED,      /* by U+FE0E */
} PnpEmojiLook;

/* A character, with those after it that make one picture with it. */
typedef struct {
    const char *start, *end;
    PnpEmojiLook look;
} PnpEmoji;

PnpEmoji pnp_emoji_read(const char *at, const char *end);

/* The face for an @emoji whose look is not PNP_ANY_LOOK; it needs the library's lock. Returns FALSE where its
 * characters are to be chosen one by one, as any others are. @thwarted gets whether its look is worth a
 * message. */
gboolean pnp_emoji_choose(const PnpTypeface *typeface, PnpEmoji emoji, PnpFontChoice *choice,
                          gboolean *thwarted);
