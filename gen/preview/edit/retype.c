/* Finds the term of a sum that is to change, and the shortest number for it. */
#include "preview/edit/retype.h"

#include "base/length.h"
#include "base/number.h"

#include <string.h>

#define MOST_DECIMALS 6
/* How far a number may miss: millimetres are met, and other units stay short. A pixel may stay whole. */
#define METRIC_SLACK (0.004 * PNP_MM)
#define OTHER_SLACK (0.02 * PNP_MM)
#define PIXEL_SLACK (0.045 * PNP_MM)

typedef struct {
    const char *sign;        /* the + or - before it; NULL for the first */
    const char *start, *end; /* of its number */
    double value;
    char unit[3];
} Term;

/* Returns what follows it, or NULL. */
static const char *scan_term(const char *text, Term *term)
{
    PnpTypedNumber number;
    term->start = pnp_skip_blanks(text);
    term->end = pnp_number_scan(term->start, &number);
    if (term->end == NULL)
        return NULL;
    term->value = number.value;

    const char *unit = pnp_skip_blanks(term->end);
    gsize letters = g_ascii_isalpha(*unit) ? 2 : *unit == '%';
    g_strlcpy(term->unit, unit, letters + 1);
    return pnp_skip_blanks(unit + strlen(term->unit));
}

/* The last that is not per cent, or else the last. */
static Term choose_term(const char *typed)
{
    Term chosen = {0}, term = {0};
    for (const char *at = scan_term(typed, &term); at != NULL; at = scan_term(at + 1, &term)) {
        if (chosen.start == NULL || chosen.unit[0] == '%' || term.unit[0] != '%')
            chosen = term;
        if (*at == '\0')
            break;
        term.sign = at;
    }
    return chosen;
}

static double find_slack(const char *unit)
{
    if (unit[0] == '\0' || g_ascii_tolower(unit[1]) == 'm')
        return METRIC_SLACK;
    return g_ascii_strcasecmp(unit, "px") == 0 ? PIXEL_SLACK : OTHER_SLACK;
}

/* @value counts with the sign before the term. */
static char *write_term(const char *typed, const Term *term, double value, int decimals)
{
    PnpNumberText number = pnp_number_text(term->sign != NULL ? fabs(value) : value, decimals);
    if (memchr(term->start, ',', (gsize)(term->end - term->start)) != NULL)
        g_strdelimit(number.text, ".", ',');

    char *text = g_strdup_printf("%.*s%s%s", (int)(term->start - typed), typed, number.text, term->end);
    if (term->sign != NULL && !g_str_equal(number.text, "0"))
        text[term->sign - typed] = value < 0 ? '-' : '+';
    return text;
}

char *pnp_length_retype(const char *typed, double wanted, double whole, double dpi)
{
    Term term = choose_term(typed);
    g_autofree char *one = g_strconcat("1", term.unit, NULL);
    double length = 0, unit = 0;
    if (term.start == NULL || !pnp_length_read(typed, PNP_MM, whole, dpi, &length) ||
        !pnp_length_read(one, PNP_MM, whole, dpi, &unit) || unit <= 0)
        return NULL;

    double slack = find_slack(term.unit);
    if (fabs(length - wanted) < PNP_EPSILON)
        return g_strdup(typed);

    /* Each is read back, since "1,250" has two meanings. */
    double value =
        (term.sign != NULL && *term.sign == '-' ? -term.value : term.value) + (wanted - length) / unit;
    for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
        g_autofree char *text = write_term(typed, &term, value, decimals);
        if (pnp_length_read(text, PNP_MM, whole, dpi, &length) && fabs(length - wanted) <= slack)
            return g_steal_pointer(&text);
    }
    return write_term(typed, &term, value, 2);
}
