/* Counts spans, since one may lie inside another of its kind, and notices those that failed to open. */
#include "text/emphasis.h"

#include "base/words.h"
#include "text/rich.h"

#include <string.h>

#define LONGEST_QUOTED 30

void pnp_open_emphasis_count(PnpOpenEmphasis *open, MD_SPANTYPE type, int step)
{
    if (type == MD_SPAN_STRONG)
        open->bold += step;
    else if (type == MD_SPAN_EM)
        open->italic += step;
    else if (type == MD_SPAN_CODE)
        open->code += step;
    else if (type == MD_SPAN_DEL)
        open->strike += step;
    else if (type == MD_SPAN_U)
        open->underline += step;
}

unsigned pnp_open_emphasis_get(const PnpOpenEmphasis *open)
{
    unsigned emphasis = 0;
    if (open->bold > 0)
        emphasis |= PNP_BOLD;
    if (open->italic > 0)
        emphasis |= PNP_ITALIC;
    if (open->code > 0)
        emphasis |= PNP_CODE;
    if (open->strike > 0)
        emphasis |= PNP_STRIKE;
    if (open->underline > 0)
        emphasis |= PNP_UNDERLINE;
    return emphasis;
}

static gboolean joins_factors(const char *text, const char *at)
{
    return at > text && *at == '*' && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]) &&
           (g_ascii_isdigit(at[-1]) || g_ascii_isdigit(at[1]));
}

static gboolean share_paragraph(const char *first, const char *second)
{
    return g_strstr_len(first, second - first, "\n\n") == NULL;
}

/* Beside a letter it takes a second such star, or "1*st* place" would lose its slant. */
gboolean pnp_star_multiplies(const char *text, const char *at)
{
    if (!joins_factors(text, at))
        return FALSE;
    if (g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]))
        return TRUE;

    const char *before = at - 1;
    while (before > text && *before != '*')
        before--;
    const char *after = at + 1 + strcspn(at + 1, "*");
    return (joins_factors(text, before) && share_paragraph(before, at)) ||
           (joins_factors(text, after) && share_paragraph(at, after));
}

void pnp_emphasis_check_unread(const char *text, gsize length, PnpPlace place)
{
    const char *end = text + length, *open = g_strstr_len(text, (gssize)length, "**");
    if (open == NULL || open + 2 == end || open[2] == '*')
        return;

    /* Stars with spaces on both sides were not meant as emphasis. */
    const char *close = g_strstr_len(open + 2, end - open - 2, "**");
    if (close == NULL || (open[2] == ' ' && close[-1] == ' '))
        return;

    g_autofree char *typed = g_strndup(open, close + 2 - open);
    g_autofree char *quoted = pnp_shorten(typed, LONGEST_QUOTED);
    pnp_flaw(place, "unread-emphasis",
             "keep spaces and punctuation outside the stars, or write \\* for a star",
             "'%s' is not read as bold, and prints with its stars", quoted);
}
