/* Where a line may end between words. Inside a word, Pango decides as the word is shaped. */
#pragma once

#include <glib.h>

static inline gboolean pnp_is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Whether @language closes a quotation with « or “, which elsewhere open one. */
gboolean pnp_language_reverses_quotes(const char *language);

/* Whether a line must never start with @word, a mark that French and Russian set off by a space. */
gboolean pnp_word_clings_to_last(const char *word, int length);

/* Whether a line should end at @space, which lies in @text, only where the text would not fit otherwise. */
gboolean pnp_space_binds(const char *text, const char *space, gboolean reverses_quotes);

/* Whether a line may end between two characters that have no space between them. */
gboolean pnp_can_break_between(gunichar before, gunichar after);
