/* Fills a number format's digit places: decimals, thousands, per cent, exponents and fractions. */
#include "formula/number_format/parts.h"

#include <math.h>
#include <string.h>

enum { SIGNIFICANT = 15, GENERAL_WIDTH = 11, MOST_DENOMINATOR_DIGITS = 5 };

/* Without the zeros at the end of its decimals. */
static void append_trimmed(GString *out, const char *text)
{
    gsize mantissa = strcspn(text, "E"), kept = mantissa;
    while (memchr(text, '.', kept) != NULL && strchr("0.", text[kept - 1]) != NULL)
        kept--;

    g_string_append_len(out, text, (gssize)kept);
    g_string_append(out, text + mantissa);
}

static gboolean general_is_scientific(double size)
{
    if (size >= 1)
        return size >= (size == floor(size) ? 1e15 : 1e11);

    /* A small number is written out only if nine decimals hold all of it. */
    double billionths = size * 1e9;
    return size > 0 && size < 1e-4 && (round(billionths) == 0 || fabs(billionths - round(billionths)) > 5e-4);
}

void pnp_format_general(GString *out, double number)
{
    double size = fabs(number);
    char pattern[8] = "%.5E", text[G_ASCII_DTOSTR_BUF_SIZE];
    if (!general_is_scientific(size)) {
        int whole_digits = size >= 1 ? (int)log10(size) + 1 : 1;
        g_snprintf(pattern, sizeof pattern, "%%.%df",
                   CLAMP(GENERAL_WIDTH - 1 - whole_digits, 0, GENERAL_WIDTH));
    }

    if (number < 0)
        g_string_append_c(out, '-');
    append_trimmed(out, g_ascii_formatd(text, sizeof text, pattern, size));
}

static PnpFormatSection slice(PnpFormatSection section, int from, int to)
{
    from = MIN(from, to);
    return (PnpFormatSection){.tokens = section.tokens + from, .count = to - from};
}

static int count_kind(PnpFormatSection section, PnpFormatKind kind)
{
    int count = 0;
    for (int i = 0; i < section.count; i++)
        if (section.tokens[i].kind == kind)
            count++;
    return count;
}

/* The digits of @number times 10^@decimals, without leading zeros. Rounding is done on the decimal digits, so
 * that 1.005 shows as 1.01. */
static GString *round_digits(double number, int decimals)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.14e", number);
    int kept = (int)g_ascii_strtoll(strchr(text, 'e') + 1, NULL, 10) + 1 + decimals;
    text[1] = text[0]; /* over the decimal point */
    const char *significant = text + 1;

    guint64 rounded = 0;
    for (int i = 0; i < MIN(kept, SIGNIFICANT); i++)
        rounded = rounded * 10 + (significant[i] - '0');
    if (kept >= 0 && kept < SIGNIFICANT && significant[kept] >= '5')
        rounded++;

    GString *digits = g_string_new(NULL);
    if (rounded == 0)
        return digits;
    g_string_printf(digits, "%" G_GUINT64_FORMAT, rounded);
    for (int i = SIGNIFICANT; i < kept; i++)
        g_string_append_c(digits, '0');
    return digits;
}

static void append_literal(GString *out, const PnpFormatToken *token)
{
    if (token->kind != PNP_FORMAT_COMMA)
        g_string_append_len(out, token->text, token->length);
}

/* Fills the places from the right; the first takes any digits that are over. */
static void append_whole(GString *out, PnpFormatSection places, const char *digits, int length,
                         gboolean grouped)
{
    int left = count_kind(places, PNP_FORMAT_DIGIT);
    int position = MAX(left, length);

    for (int i = 0; i < places.count; i++) {
        const PnpFormatToken *token = &places.tokens[i];
        if (token->kind != PNP_FORMAT_DIGIT) {
            append_literal(out, token);
            continue;
        }

        for (left--; position > left; position--) {
            if (position > length && *token->text != '0')
                continue;
            g_string_append_c(out, position > length ? '0' : digits[length - position]);
            if (grouped && position > 1 && position % 3 == 1)
                g_string_append_c(out, ',');
        }
    }
    g_string_append_len(out, digits, position);
}

static void append_decimals(GString *out, PnpFormatSection places, const char *digits)
{
    for (int i = 0; i < places.count; i++) {
        const PnpFormatToken *token = &places.tokens[i];
        if (token->kind != PNP_FORMAT_DIGIT) {
            append_literal(out, token);
            continue;
        }
        if (*token->text == '0' || digits[strspn(digits, "0")] != '\0')
            g_string_append_c(out, *digits);
        digits++;
    }
}

/* A comma between digits groups the thousands; each one after the last digit divides by a thousand. */
static gboolean read_commas(PnpFormatSection section, int *thousands)
{
    gboolean grouped = FALSE;
    *thousands = 0;
    for (int i = pnp_format_find(section, PNP_FORMAT_DIGIT); i < section.count; i++) {
        if (section.tokens[i].kind == PNP_FORMAT_COMMA) {
            ++*thousands;
        } else if (section.tokens[i].kind == PNP_FORMAT_DIGIT && *thousands > 0 &&
                   section.tokens[i - 1].kind == PNP_FORMAT_COMMA) {
            grouped = TRUE;
            *thousands = 0;
        }
    }
    return grouped;
}

static gboolean append_fixed(GString *out, PnpFormatSection section, double number)
{
    int point = pnp_format_find(section, PNP_FORMAT_POINT), thousands = 0;
    PnpFormatSection after = slice(section, point + 1, section.count);
    int decimals = count_kind(after, PNP_FORMAT_DIGIT);
    gboolean grouped = read_commas(section, &thousands);
    int shift = 2 * count_kind(section, PNP_FORMAT_PERCENT) - 3 * thousands;

    g_autoptr(GString) digits = round_digits(number, decimals + shift);
    gboolean shows_value = digits->len > 0;
    while ((int)digits->len < decimals)
        g_string_prepend_c(digits, '0');

    int whole = (int)digits->len - decimals;
    append_whole(out, slice(section, 0, point), digits->str, whole, grouped);
    if (point < section.count)
        g_string_append_c(out, '.');
    append_decimals(out, after, digits->str + whole);
    return shows_value;
}

static void append_integer(GString *out, PnpFormatSection places, double number)
{
    g_autoptr(GString) digits = round_digits(number, 0);
    int thousands = 0;
    append_whole(out, places, digits->str, (int)digits->len, read_commas(places, &thousands));
}

static void append_scientific(GString *out, PnpFormatSection section, int mark, double number)
{
    PnpFormatSection mantissa = slice(section, 0, mark);
    int point = pnp_format_find(mantissa, PNP_FORMAT_POINT);
    int places = count_kind(slice(mantissa, 0, point), PNP_FORMAT_DIGIT), step = MAX(places, 1);
    int decimals = count_kind(mantissa, PNP_FORMAT_DIGIT) - places;

    int exponent = number > 0 ? (int)floor(floor(log10(number)) / step) * step : 0;
    g_autoptr(GString) digits = round_digits(number, decimals - exponent);
    if ((int)digits->len > step + decimals)
        exponent += step;

    double scaled = number / pow(10, exponent);
    append_fixed(out, mantissa, isfinite(scaled) ? scaled : 0);

    g_string_append_c(out, section.tokens[mark].text[0]);
    if (exponent < 0 || section.tokens[mark].text[1] == '+')
        g_string_append_c(out, exponent < 0 ? '-' : '+');
    append_integer(out, slice(section, mark + 1, section.count), ABS(exponent));
}

/* Of the fraction nearest to @part, which is below 1. It is a convergent of the continued fraction, or a step
 * towards the next. */
static double find_denominator(double part, int digits)
{
    double most = pow(10, MIN(digits, MOST_DENOMINATOR_DIGITS)) - 1;
    double before = 0, last = 1;
    for (double rest = part; rest > 1e-9;) {
        double term = floor(1 / rest);
        double next = before + last * MIN(term, floor((most - before) / last));
        if (next < before + last * term) {
            gboolean nearer =
                next > 0 && fabs(part - round(part * next) / next) < fabs(part - round(part * last) / last);
            return nearer ? next : last;
        }

        rest = 1 / rest - term;
        before = last;
        last = next;
    }
    return last;
}

static gboolean append_fraction(GString *out, PnpFormatSection section, int slash, double number)
{
    int first = slash, end = slash + 1;
    while (first > 0 && section.tokens[first - 1].kind == PNP_FORMAT_DIGIT)
        first--;
    while (end < section.count && section.tokens[end].kind == PNP_FORMAT_DIGIT)
        end++;

    double denominator = 0;
    if (end > slash + 1) {
        denominator = find_denominator(number - floor(number), end - slash - 1);
    } else { /* stated, as in "?/8" */
        denominator = (double)g_ascii_strtoull(section.tokens[end].text, NULL, 10);
        end++;
    }

    PnpFormatSection before = slice(section, 0, first);
    gboolean is_mixed = count_kind(before, PNP_FORMAT_DIGIT) > 0;
    double numerator = round(number * denominator);
    double whole = is_mixed ? floor(numerator / denominator) : 0;
    numerator -= whole * denominator;

    if (is_mixed && numerator == 0 && whole == 0)
        append_whole(out, before, "0", 1, FALSE);
    else
        append_integer(out, before, whole);
    if (!is_mixed || numerator > 0)
        g_string_append_printf(out, "%.0f/%.0f", numerator, denominator);
    append_integer(out, slice(section, end, section.count), 0);
    return whole + numerator > 0;
}

static gboolean is_fraction(PnpFormatSection section, int slash)
{
    if (slash == 0 || slash + 1 >= section.count || section.tokens[slash - 1].kind != PNP_FORMAT_DIGIT)
        return FALSE;
    const PnpFormatToken *below = &section.tokens[slash + 1];
    return below->kind == PNP_FORMAT_DIGIT || (*below->text >= '1' && *below->text <= '9');
}

static void append_words(GString *out, PnpFormatSection section, double number)
{
    for (int i = 0; i < section.count; i++) {
        if (section.tokens[i].kind == PNP_FORMAT_GENERAL)
            pnp_format_general(out, number);
        else
            g_string_append_len(out, section.tokens[i].text, section.tokens[i].length);
    }
}

gboolean pnp_format_digits(GString *out, PnpFormatSection section, double number)
{
    int exponent = pnp_format_find(section, PNP_FORMAT_EXPONENT),
        slash = pnp_format_find(section, PNP_FORMAT_SLASH);
    gboolean has_fraction = is_fraction(section, slash);

    if (count_kind(section, PNP_FORMAT_DIGIT) == 0 || count_kind(section, PNP_FORMAT_GENERAL) > 0)
        append_words(out, section, number);
    else if (exponent < section.count)
        append_scientific(out, section, exponent, number);
    else if (has_fraction && number >= 1e15)
        pnp_format_general(out, number);
    else if (has_fraction)
        return append_fraction(out, section, slash, number);
    else
        return append_fixed(out, section, number);
    return section.count > 0;
}
