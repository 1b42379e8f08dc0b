/* Rounds, compares and writes numbers to 15 digits. */
#include "formula/decimal.h"

#include "base/length.h"

#include <math.h>
#include <string.h>

#define DIGITS 15
#define SCIENTIFIC "%.14e"
#define NOISE 0x1p-48 /* of a number's size: the last 5 of its 53 bits */
#define LEAST_PLAIN_EXPONENT (-9)

static gboolean is_exact_integer(double number)
{
    return number == floor(number) && fabs(number) < 0x1p53;
}

double pnp_decimal_settle(double number)
{
    if (number == floor(number) || !isfinite(number))
        return number;

    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, SCIENTIFIC, number), NULL);
}

gboolean pnp_decimal_equal(double a, double b)
{
    if (a == b || (is_exact_integer(a) && is_exact_integer(b)))
        return a == b;
    return fabs(a - b) < MIN(fabs(a), fabs(b)) * NOISE;
}

double pnp_decimal_add(double a, double b)
{
    return pnp_decimal_equal(a, -b) ? 0 : a + b;
}

/* Ends @text, which has a point, after its last digit that says something. */
static void drop_zeros(char *text)
{
    char *end = text + strlen(text);
    while (end[-1] == '0')
        end--;
    if (end[-1] == '.')
        end--;
    *end = '\0';
}

const char *pnp_decimal_write(double number, PnpArena *arena)
{
    if (number == floor(number) && fabs(number) < G_MAXINT)
        return pnp_arena_strdup(arena, pnp_number_text(number, 0).text);

    /* The last few doubles would round up to a number that cannot be read again. */
    const double largest = 1.79769313486231e308;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, SCIENTIFIC, CLAMP(number, -largest, largest));

    char *letter = strchr(text, 'e');
    int exponent = (int)g_ascii_strtoll(letter + 1, NULL, 10);
    if (exponent < LEAST_PLAIN_EXPONENT || exponent >= DIGITS) {
        *letter = '\0';
        drop_zeros(text);
        return pnp_arena_printf(arena, "%sE%+d", text, exponent);
    }

    char format[sizeof "%.-2147483648f"];
    g_snprintf(format, sizeof format, "%%.%df", DIGITS - 1 - exponent);
    g_ascii_formatd(text, sizeof text, format, number);
    if (strchr(text, '.') != NULL)
        drop_zeros(text);
    return pnp_arena_strdup(arena, text);
}
