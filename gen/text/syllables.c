/* Chooses the words that may be hyphenated, and spells them as the patterns expect. */
#include "text/syllables.h"

#include "text/patterns.h"

#include <string.h>

#define SHORTEST_WORD 5
#define SHORTEST_LAST_LINE 4 /* letters, where the end of a word is all that it holds */
#define STRESS_MARK 0x301

typedef struct {
    const PnpPatterns *patterns;
    const char *text;
    guint8 *breaks;
} Finder;

static gboolean is_in_word(const char *at)
{
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isalpha(character) || g_unichar_ismark(character);
}

static void mark_word(const Finder *finder, const char *start, const char *end, gboolean ends_paragraph)
{
    gunichar letters[PNP_LONGEST_HYPHENATED];
    const char *places[PNP_LONGEST_HYPHENATED];
    int count = 0;
    for (const char *at = start; at < end; at = g_utf8_next_char(at)) {
        gunichar letter = g_unichar_tolower(g_utf8_get_char(at)), composed = 0;
        if (count > 0 && g_unichar_compose(letters[count - 1], letter, &composed)) {
            letters[count - 1] = composed;
        } else if (letter != STRESS_MARK) {
            if (count == PNP_LONGEST_HYPHENATED)
                return;
            places[count] = at;
            letters[count++] = letter;
        }
    }
    if (count < SHORTEST_WORD)
        return;

    gboolean after[PNP_LONGEST_HYPHENATED] = {0};
    pnp_patterns_apply(finder->patterns, letters, count, after);
    for (int i = 1; i <= count - (ends_paragraph ? SHORTEST_LAST_LINE : 1); i++)
        finder->breaks[places[i] - finder->text] = after[i - 1] && !g_unichar_ismark(letters[i]);
}

/* A hyphen would become part of an address or a file's name, and soft hyphens are the author's own choice. */
static gboolean stays_whole(const char *start, const char *end)
{
    for (const char *at = start; at < end; at = g_utf8_next_char(at)) {
        gboolean is_inner = at > start && at + 1 < end && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
        if (g_utf8_get_char(at) == PNP_SOFT_HYPHEN || (is_inner && strchr(".@_\\", *at) != NULL))
            return TRUE;
    }
    return FALSE;
}

/* From one space to the next. */
static void mark_chunk(const Finder *finder, const char *start, const char *end)
{
    if (stays_whole(start, end))
        return;

    const char *next = end + strspn(end, " \t");
    gboolean ends_paragraph = *next == '\0' || *next == '\n';
    for (const char *at = start; at < end;) {
        const char *word_end = at;
        while (word_end < end && is_in_word(word_end))
            word_end = g_utf8_next_char(word_end);

        const char *following = word_end;
        while (following < end && !is_in_word(following))
            following = g_utf8_next_char(following);

        mark_word(finder, at, word_end, ends_paragraph && following == end);
        at = following;
    }
}

guint8 *pnp_syllables_find(const PnpRich *rich, const char *language, PnpPlace place)
{
    Finder finder = {.patterns = pnp_patterns_find(language, place), .text = rich->text->str};
    if (finder.patterns == NULL)
        return NULL;

    finder.breaks = g_malloc0(rich->text->len + 1);
    for (const char *at = finder.text; *at != '\0'; at += strspn(at, " \t\n")) {
        const char *end = at + strcspn(at, " \t\n");
        mark_chunk(&finder, at, end);
        at = end;
    }

    int start = 0;
    for (guint i = 0; i < rich->stretches->len; i++) {
        const PnpStretch *stretch = &g_array_index(rich->stretches, PnpStretch, i);
        if (stretch->emphasis & (PNP_CODE | PNP_BOXED | PNP_HANGING))
            memset(finder.breaks + start, 0, stretch->end - start);
        start = stretch->end;
    }
    return finder.breaks;
}
