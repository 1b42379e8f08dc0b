/* Where Unicode's rules forbid a line break across a space. Mere customs do not count: a moved break makes a
 * card another one to a print record of version 1. */
#include "text/breaks.h"

#include "base/words.h"
#include "text/rich.h"

#include <pango/pango.h>
#include <string.h>

#define CLOSING_GUILLEMET 0xbb
#define EM_DASH 0x2014
#define ACUTE_SIGN 0xb4
#define FIRST_UNSPACED 0x590 /* Latin, Greek and Cyrillic lie below it */
#define LONGEST_MARKS 4      /* characters in a word that is only punctuation, such as "?!»," */
#define LONGEST_CLINGING 4   /* bytes */

gboolean pnp_language_reverses_quotes(const char *language)
{
    static const char *const languages[] = {"de", "da", "cs", "sk", "sl", "hr", "hu", "pl"};
    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
        if (pnp_language_is(language, languages[i]))
            return TRUE;
    return FALSE;
}

gboolean pnp_word_clings_to_last(const char *word, int length)
{
    if (length > LONGEST_CLINGING || g_ascii_isalnum(*word))
        return FALSE;

    gunichar first = g_utf8_get_char(word);
    gboolean alone = g_utf8_next_char(word) == word + length;
    return first == CLOSING_GUILLEMET || (alone && (first == EM_DASH || strchr("!?:;", *word) != NULL));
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

static gboolean closes(const char *word, gboolean reverses_quotes)
{
    /* Braces are not punctuation in prose, and an ellipsis may start a line. */
    if (*word == '\0' || *word == '}' || *word == '.' || !is_only_marks(word))
        return FALSE;

    gunichar first = g_utf8_get_char(word);
    if (g_unichar_type(first) == G_UNICODE_FINAL_PUNCTUATION)
        return !reverses_quotes;

    GUnicodeBreakType type = g_unichar_break_type(first);
    return type == G_UNICODE_BREAK_CLOSE_PUNCTUATION || type == G_UNICODE_BREAK_EXCLAMATION ||
           type == G_UNICODE_BREAK_INFIX_SEPARATOR || first == ')' || first == ']';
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
static gboolean opens(const char *text, const char *last, gboolean reverses_quotes)
{
    if (g_ascii_isalnum(*last))
        return FALSE;

    gunichar character = g_utf8_get_char(last);
    gboolean opens_quote = !reverses_quotes && g_unichar_type(character) == G_UNICODE_INITIAL_PUNCTUATION;
    return (opens_quote || is_opening(character)) && starts_word(text, last);
}

gboolean pnp_space_binds(const char *text, const char *space, gboolean reverses_quotes)
{
    if (pnp_is_blank(space[1]))
        return FALSE; /* the last of several spaces decides */
    if (!g_ascii_isalnum(space[1]) && closes(space + 1, reverses_quotes))
        return TRUE;

    while (space > text && space[-1] == ' ')
        space--;
    return space > text && opens(text, g_utf8_prev_char(space), reverses_quotes);
}

gboolean pnp_never_breaks_between(gunichar before, gunichar after)
{
    if (before >= FIRST_UNSPACED || after >= FIRST_UNSPACED)
        return FALSE;
    if (after < 0x80 && strchr(",.;:!?)]", (int)after) != NULL)
        return TRUE;
    return before == '(' || before == '[' || (g_unichar_isalnum(before) && after != ACUTE_SIGN);
}

guint8 *pnp_paragraph_find_breaks(const char *text, int length, const char *language)
{
    static const char letters[] = {PNP_ICON_AS_LETTER, '\0'};
    g_autoptr(GString) spelled = g_string_new_len(text, length);
    g_string_replace(spelled, PNP_ICON_CHARACTER, letters, 0);

    int count = (int)g_utf8_strlen(text, length);
    PangoLogAttr *attributes = g_new0(PangoLogAttr, count + 1);
    pango_get_log_attrs(spelled->str, (int)spelled->len, -1,
                        pango_language_from_string(language != NULL ? language : "en"), attributes,
                        count + 1);

    guint8 *breaks = g_malloc0(length + 1);
    const char *at = text;
    for (int i = 0; i < count; i++, at = g_utf8_next_char(at))
        breaks[at - text] = attributes[i].is_line_break;
    g_free(attributes);
    return breaks;
}
