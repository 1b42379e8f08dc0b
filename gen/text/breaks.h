/* Where a line may end between words. Inside a word, Pango decides as the word is shaped. */
#pragma once

#include <glib.h>

typedef enum {
    PNP_BREAK_FREELY,
    PNP_BREAK_IF_NEEDED, /* against custom: only where the text would not fit otherwise */
    PNP_BREAK_NEVER,
} PnpBreak;

static inline gboolean pnp_is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Whether @language lets no word of one letter end a line. */
gboolean pnp_language_binds_short_words(const char *language);

/* After the space at @space, which lies in @text. */
PnpBreak pnp_break_at_space(const char *text, const char *space, gboolean binds_short_words);

/* Whether a line may end between two characters that have no space between them. */
gboolean pnp_can_break_between(gunichar before, gunichar after);
