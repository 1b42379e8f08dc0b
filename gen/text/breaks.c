/* Unicode's rules for line breaks that reach across a space, and the customs of some languages. */
#include "text/breaks.h"

#include "base/words.h"

#include <pango/pango.h>
#include <string.h>

#define CLOSING_GUILLEMET 0xbb
#define EM_DASH 0x2014
/* Below this block, only a hyphen lets a line end between two characters. */
#define GENERAL_PUNCTUATION 0x2000
#define LONGEST_MARKS 4 /* characters in a word that is only punctuation, such as "?!»," */

gboolean pnp_language_binds_short_words(const char *language)
{
    return pnp_language_is(language, "pl") || pnp_language_is(language, "cs") ||
           pnp_language_is(language, "sk");
}

/* So German »words«, whose marks point the other way, stay apart from French ones. */
static gboolean is_only_marks(const char *word)
{
    for (int i = 0; i <= LONGEST_MARKS; i++, word = g_utf8_next_char(word)) {
        if (*word == '\0' || pnp_is_blank(*word))
            return TRUE;
        if (!g_unichar_ispunct(g_utf8_get_char(word)) ||
            g_unichar_type(g_utf8_get_char(word)) == G_UNICODE_OTHER_SYMBOL)
            return FALSE;
    }
    return FALSE;
}

static PnpBreak break_before(const char *word)
{
    if (*word == '\0' || !is_only_marks(word))
        return PNP_BREAK_FREELY;

    /* French and Russian put a space before these. */
    gunichar first = g_utf8_get_char(word);
    char second = *g_utf8_next_char(word);
    gboolean alone = second == '\0' || pnp_is_blank(second);
    if (first == CLOSING_GUILLEMET || (alone && (first == EM_DASH || strchr("!?:;", *word) != NULL)))
        return PNP_BREAK_NEVER;

    /* Braces are not punctuation in prose, and an ellipsis may start a line. */
    if (first == '}' || first == '.')
        return PNP_BREAK_FREELY;

    GUnicodeBreakType type = g_unichar_break_type(first);
    gboolean closes = type == G_UNICODE_BREAK_CLOSE_PUNCTUATION || type == G_UNICODE_BREAK_EXCLAMATION ||
                      type == G_UNICODE_BREAK_INFIX_SEPARATOR || type == G_UNICODE_BREAK_POSTFIX ||
                      first == ')' || first == ']' || g_unichar_type(first) == G_UNICODE_FINAL_PUNCTUATION;
    return closes ? PNP_BREAK_IF_NEEDED : PNP_BREAK_FREELY;
}

static gboolean is_opening(gunichar character)
{
    return character != '{' && g_unichar_break_type(character) == G_UNICODE_BREAK_OPEN_PUNCTUATION;
}

/* Whether a word could start at @at: after a space, a bracket or an apostrophe, as in "d'« un »". */
static gboolean starts_word(const char *text, const char *at)
{
    if (at == text || pnp_is_blank(at[-1]))
        return TRUE;

    gunichar before = g_utf8_get_char(g_utf8_prev_char(at));
    return is_opening(before) || before == '\'' || before == 0x2019;
}

/* @last is the last character of a word. */
static gboolean clings_to_next(const char *text, const char *last, gboolean binds_short_words)
{
    gunichar character = g_utf8_get_char(last);
    if (binds_short_words && strchr("aikosuvwzAIKOSUVWZ", *last) != NULL)
        return starts_word(text, last);
    if (g_ascii_isalnum(*last))
        return FALSE;
    return (is_opening(character) || g_unichar_type(character) == G_UNICODE_INITIAL_PUNCTUATION) &&
           starts_word(text, last);
}

PnpBreak pnp_break_at_space(const char *text, const char *space, gboolean binds_short_words)
{
    if (pnp_is_blank(space[1]))
        return PNP_BREAK_FREELY; /* the last of several spaces decides */

    PnpBreak rule = g_ascii_isalnum(space[1]) ? PNP_BREAK_FREELY : break_before(space + 1);
    while (space > text && space[-1] == ' ')
        space--;
    if (rule == PNP_BREAK_FREELY && space > text &&
        clings_to_next(text, g_utf8_prev_char(space), binds_short_words))
        return PNP_BREAK_IF_NEEDED;
    return rule;
}

gboolean pnp_can_break_between(gunichar before, gunichar after)
{
    if (before < GENERAL_PUNCTUATION && after < GENERAL_PUNCTUATION)
        return before == '-' && g_unichar_isalpha(after);

    char pair[12];
    int length = g_unichar_to_utf8(before, pair);
    length += g_unichar_to_utf8(after, pair + length);

    PangoLogAttr attributes[3] = {0};
    pango_default_break(pair, length, NULL, attributes, G_N_ELEMENTS(attributes));
    return attributes[1].is_line_break;
}
