/* Rewrites a typed number as plain digits, deciding which mark is the decimal one. */
#include "base/number.h"

#include "base/length.h"
#include "base/words.h"

#include <math.h>
#include <string.h>

#define MOST_CHARACTERS 400
#define GROUP 3
#define GROUP_SPACE ' '
#define MINUS_SIGN 0x2212
#define ARABIC_DECIMAL 0x066B
#define ARABIC_THOUSANDS 0x066C

/* The digits and the marks between them, in ASCII. */
typedef struct {
    char text[MOST_CHARACTERS + 1];
    int length;
} Figures;

/* Text that is not UTF-8, as a flag may be, ends here. */
static gunichar peek(const char *text)
{
    if ((guchar)*text < 0x80)
        return (guchar)*text;

    gunichar c = g_utf8_get_char_validated(text, -1);
    return g_unichar_validate(c) ? c : 0;
}

const char *pnp_skip_blanks(const char *text)
{
    while (g_unichar_isspace(peek(text)) || pnp_char_is_invisible(peek(text)))
        text = g_utf8_next_char(text);
    return text;
}

/* Word processors put an en dash for a minus. */
static gboolean is_minus(gunichar c)
{
    return c == '-' || c == MINUS_SIGN || c == 0x2010 || c == 0x2011 || c == 0x2013 || c == 0xFF0D;
}

/* Returns '.', ',', GROUP_SPACE for what only ever parts thousands, or 0. */
static char name_mark(gunichar c)
{
    if (c == '.' || c == ARABIC_DECIMAL || c == 0xFF0E)
        return '.';
    if (c == ',')
        return ',';

    gboolean groups =
        c == '\'' || c == 0x2019 || c == ARABIC_THOUSANDS || g_unichar_type(c) == G_UNICODE_SPACE_SEPARATOR;
    return groups ? GROUP_SPACE : 0;
}

/* A mark belongs to the number only where a digit follows it, or as the point of "3.". */
static const char *collect(const char *text, Figures *figures)
{
    for (; figures->length < MOST_CHARACTERS; text = g_utf8_next_char(text)) {
        gunichar c = peek(text);
        char mark = name_mark(c);
        if (g_unichar_isdigit(c))
            figures->text[figures->length++] = (char)('0' + g_unichar_digit_value(c));
        else if (mark != 0 && (mark == '.' || g_unichar_isdigit(peek(g_utf8_next_char(text)))))
            figures->text[figures->length++] = mark;
        else
            break;
    }

    figures->text[figures->length] = '\0';
    return text;
}

/* Whether the first @length characters are digits alone, or thousands that one kind of mark parts. */
static gboolean is_grouped(const char *text, int length)
{
    int first = MIN((int)strspn(text, "0123456789"), length);
    if (first == length)
        return TRUE;
    if (first == 0 || first > GROUP || text[0] == '0' || (length - first) % (GROUP + 1) != 0)
        return FALSE;

    for (int i = first; i < length; i++) {
        gboolean at_mark = (i - first) % (GROUP + 1) == 0;
        if (at_mark ? text[i] != text[first] : !g_ascii_isdigit(text[i]))
            return FALSE;
    }
    return TRUE;
}

/* With the decimal mark at @point, which may be the end. NAN where the marks do not allow that. */
static double read_with_point(const Figures *figures, int point)
{
    const char *text = figures->text;
    if (text[point] == GROUP_SPACE || !is_grouped(text, point) ||
        (point < figures->length && memchr(text, text[point], (gsize)point) != NULL))
        return NAN;

    char plain[sizeof figures->text] = {0}, *end = plain;
    for (int i = 0; i < figures->length; i++) {
        if (i == point)
            *end++ = '.';
        else if (g_ascii_isdigit(text[i]))
            *end++ = text[i];
    }

    double value = NAN;
    return pnp_number_parse(plain, &value) ? value : NAN;
}

static gboolean read_figures(const Figures *figures, PnpTypedNumber *number)
{
    int last_mark = figures->length - 1;
    while (last_mark >= 0 && g_ascii_isdigit(figures->text[last_mark]))
        last_mark--;

    double whole = read_with_point(figures, figures->length);
    double fraction = last_mark >= 0 ? read_with_point(figures, last_mark) : NAN;

    if (last_mark < 0 || isnan(whole) || isnan(fraction)) {
        double value = isnan(whole) ? fraction : whole;
        *number = (PnpTypedNumber){.value = value, .other = value};
    } else if (figures->text[last_mark] == '.') {
        *number = (PnpTypedNumber){.value = fraction, .other = whole};
    } else {
        *number = (PnpTypedNumber){.value = whole, .other = fraction, .ambiguous = TRUE};
    }
    return !isnan(number->value);
}

static void scale(PnpTypedNumber *number, double factor)
{
    number->value *= factor;
    number->other *= factor;
}

/* Spreadsheets write small and large numbers as "1,5E-03". */
static const char *scan_exponent(const char *text, PnpTypedNumber *number)
{
    if (*text != 'e' && *text != 'E')
        return text;
    const char *digits = text + (text[1] == '-' || text[1] == '+' ? 2 : 1);
    if (!g_ascii_isdigit(*digits))
        return text;

    char *end = NULL;
    double exponent = (double)g_ascii_strtoll(text + 1, &end, 10);
    double mantissa = MIN(number->value, number->other);
    *number = (PnpTypedNumber){.value = mantissa, .other = mantissa};
    scale(number, pow(10, exponent));
    return end;
}

const char *pnp_number_scan(const char *text, PnpTypedNumber *number)
{
    gboolean negative = is_minus(peek(text));
    if (negative || *text == '+')
        text = g_utf8_next_char(text);

    Figures figures;
    figures.length = 0;
    text = collect(text, &figures);
    if (!read_figures(&figures, number))
        return NULL;

    text = scan_exponent(text, number);
    scale(number, negative ? -1 : 1);
    return isfinite(number->value) ? text : NULL;
}

gboolean pnp_number_read(const char *text, PnpTypedNumber *number)
{
    PnpTypedNumber read;
    const char *end = pnp_number_scan(pnp_skip_blanks(text), &read);
    if (end == NULL)
        return FALSE;

    end = pnp_skip_blanks(end);
    if (*end == '%') {
        read = (PnpTypedNumber){read.value / 100, read.value, read.ambiguous, .percent = TRUE};
        end = pnp_skip_blanks(end + 1);
    }
    if (*end != '\0')
        return FALSE;

    /* The C library rounds an exponent's result correctly, and pow() may not. */
    if (read.other == read.value && strpbrk(text, "eE") != NULL && pnp_number_parse(text, &read.value))
        read.other = read.value;
    *number = read;
    return TRUE;
}

gboolean pnp_integer_read(const char *text, int *integer)
{
    PnpTypedNumber number;
    if (!pnp_number_read(text, &number) || number.ambiguous || number.percent ||
        number.value != floor(number.value) || fabs(number.value) > G_MAXINT / 2.0)
        return FALSE;

    *integer = (int)number.value;
    return TRUE;
}

char *pnp_number_advise(PnpTypedNumber number)
{
    if (number.percent)
        return g_strdup("write both the cell and what it is compared with in per cent, or neither");

    double larger = MAX(fabs(number.value), fabs(number.other)), sign = number.value < 0 ? -1 : 1;
    PnpNumberText decimal = pnp_number_text(sign * larger / 1000, 3);
    gboolean has_three_decimals = fmod(larger, 10) != 0;
    return g_strdup_printf("write %s or %s%s", pnp_number_text(sign * larger, 0).text, decimal.text,
                           has_three_decimals ? "0" : "");
}
