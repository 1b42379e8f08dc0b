/* Where a line may end between words and between stretches. Inside a word, Pango decides as it is shaped. */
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

/* What an icon counts as. */
#define PNP_ICON_AS_LETTER 'x'

/* For the commonest pairs, so that Pango need not be asked. */
gboolean pnp_never_breaks_between(gunichar before, gunichar after);

/* Returns: (transfer full): for each byte of @text, whether Pango lets a line end before it. */
guint8 *pnp_paragraph_find_breaks(const char *text, int length, const char *language);
