/* Small jobs on users' words: comparing, suggesting, and making them safe as file names. */
#pragma once

#include "base/arena.h"

#define PNP_UTF8_MARK "\xef\xbb\xbf"
#define PNP_NO_BREAK_SPACE "\u00a0"

/* Whether @byte of UTF-8 is any but the first of its character. */
static inline gboolean pnp_continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* Neither NULL nor empty. */
static inline gboolean pnp_has_text(const char *text)
{
    return text != NULL && text[0] != '\0';
}

/* Zero-width characters and marks of direction, which get into cells unseen. */
gboolean pnp_char_is_invisible(gunichar c);
/* Without those, in lower case, trimmed, with each run of spaces as one: how names are compared. */
char *pnp_name_fold(const char *name);
const char *pnp_name_fold_in(PnpArena *arena, const char *name);

/* Returns: (nullable): "did you mean 'x'?" for the nearest of the NULL-terminated @names. */
char *pnp_suggest(const char *word, const char *const *names);
/* The same, or else "use a, b or c". */
char *pnp_suggest_or_list(const char *word, const char *const *names);

/* Returns: (transfer container): the keys of @names in order, NULL-terminated, so that a hint is stable. */
const char **pnp_names_sorted(GHashTable *names);

#define PNP_LARGEST_ROMAN 3999
/* In lower case; nothing for 0. */
void pnp_append_roman(GString *out, int number);

/* With zeros before each number, so that 2 sorts before 10. */
char *pnp_pad_numbers(const char *name);

/* One short path component that is safe on any system; never empty. */
char *pnp_safe_file_name(const char *name);
/* A safe name that no earlier call with @taken (a set of owned strings) gave, in any letter case. */
char *pnp_unique_file_name(GHashTable *taken, const char *name);

/* Valid UTF-8 with control characters spelled out, so that it cannot drive a terminal. */
char *pnp_printable(const char *text);

/* On one line, and cut to @most characters and an ellipsis. */
char *pnp_shorten(const char *text, int most);

/* Compares without regard to ASCII case; @ending includes its dot. */
gboolean pnp_has_ending(const char *path, const char *ending);
/* @endings is NULL-terminated. */
gboolean pnp_has_any_ending(const char *path, const char *const *endings);
/* Returns: (transfer full): the name of the file at @path without its ending, in valid UTF-8. */
char *pnp_display_stem(const char *path);

/* Whether @language, such as "pt-BR" or NULL, is the one of @code, such as "pt". */
gboolean pnp_language_is(const char *language, const char *code);

/* Returns: (transfer full) (nullable): "pt" for "pt-BR", and NULL for "pt". */
char *pnp_language_without_region(const char *language);

/* "" or "s". */
const char *pnp_plural(int count);
