/* Reading and writing numbers and lengths. */
#include "base/length.h"

#include "base/append.h"
#include "base/number.h"

#include <math.h>
#include <string.h>

/* So many decimal digits fit a double exactly. */
#define EXACT_DIGITS 15
#define LARGEST_WRITTEN 1e12

static const char *skip_spaces(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

static const char *skip_sign(const char *text)
{
    return *text == '-' || *text == '+' ? text + 1 : text;
}

/* Returns the end of a plain decimal, or NULL. strtod alone would also take "inf", "nan" and "0x10". */
static const char *scan_number(const char *text, double *number)
{
    const char *end = skip_sign(text);
    gint64 whole = 0;
    double scale = 1;
    int digits = 0;

    for (gboolean fraction = FALSE; g_ascii_isdigit(*end) || (*end == '.' && !fraction); end++) {
        if (*end == '.') {
            fraction = TRUE;
            continue;
        }

        digits++;
        if (digits <= EXACT_DIGITS) {
            whole = whole * 10 + (*end - '0');
            if (fraction)
                scale *= 10;
        }
    }
    if (digits == 0)
        return NULL;

    gboolean exponent = (*end == 'e' || *end == 'E') && g_ascii_isdigit(*skip_sign(end + 1));
    if (digits <= EXACT_DIGITS && !exponent) { /* exact, and much quicker than strtod */
        *number = (*text == '-' ? -1 : 1) * (double)whole / scale;
        return end;
    }

    char *rest = NULL;
    *number = g_ascii_strtod(text, &rest);
    return isfinite(*number) ? rest : NULL;
}

gboolean pnp_number_parse(const char *text, double *number)
{
    double value = 0;
    const char *end = scan_number(skip_spaces(text), &value);
    if (end == NULL || *skip_spaces(end) != '\0')
        return FALSE;
    *number = value;
    return TRUE;
}

gboolean pnp_integer_parse(const char *text, int *integer)
{
    double number = 0;
    if (!pnp_number_parse(text, &number) || fabs(number) > G_MAXINT / 2.0 || number != floor(number))
        return FALSE;
    *integer = (int)number;
    return TRUE;
}

static double measure_pixel(double dpi)
{
    return 72 / (dpi > 0 ? dpi : PNP_USUAL_DPI);
}

/* Sets @unit only where @text names one. */
static const char *scan_unit(const char *text, double pixel, double *unit)
{
    const struct {
        const char *name;
        double points;
    } units[] = {{"mm", PNP_MM}, {"cm", 10 * PNP_MM}, {"in", 72}, {"pt", 1}, {"px", pixel}};

    text = skip_spaces(text);
    if (!g_ascii_isalpha(*text))
        return text;

    for (gsize i = 0; i < G_N_ELEMENTS(units); i++) {
        if (g_ascii_strncasecmp(text, units[i].name, 2) == 0) {
            *unit = units[i].points;
            return skip_spaces(text + 2);
        }
    }
    return text;
}

/* Moves past a plus or a minus, and returns 1 or -1; 0 where there is neither. */
static int take_sign(const char **text)
{
    char sign = **text;
    if (sign != '+' && sign != '-')
        return 0;

    (*text)++;
    return sign == '+' ? 1 : -1;
}

static const char *scan_typed_number(const char *text, double *number)
{
    PnpTypedNumber typed;
    const char *end = pnp_number_scan(pnp_skip_blanks(text), &typed);
    if (end == NULL || typed.ambiguous)
        return NULL;

    *number = typed.value;
    return pnp_skip_blanks(end);
}

typedef const char *(*Scanner)(const char *text, double *number);

static inline gboolean add_up_length(Scanner scan, const char *text, double unit, double whole, double pixel,
                                     double *length)
{
    double sum = 0;
    for (int sign = 1; sign != 0; sign = take_sign(&text)) {
        double number = 0, factor = unit;
        text = scan(skip_spaces(text), &number);
        if (text == NULL)
            return FALSE;

        text = skip_spaces(text);
        if (*text == '%') {
            factor = whole / 100;
            text = skip_spaces(text + 1);
        } else {
            text = scan_unit(text, pixel, &factor);
        }
        sum += sign * number * factor;
    }

    if (*text != '\0' || !isfinite(sum))
        return FALSE;
    *length = sum;
    return TRUE;
}

gboolean pnp_length_parse(const char *text, double unit, double whole, double *length)
{
    return add_up_length(scan_number, text, unit, whole, NAN, length);
}

gboolean pnp_length_read(const char *text, double unit, double whole, double dpi, double *length)
{
    return add_up_length(scan_number, text, unit, whole, measure_pixel(dpi), length) ||
           add_up_length(scan_typed_number, text, unit, whole, measure_pixel(dpi), length);
}

gboolean pnp_size_parse(const char *text, double dpi, PnpSize *size)
{
    double width = 0, height = 0, width_unit = 0, height_unit = PNP_MM;
    text = scan_typed_number(text, &width);
    if (text == NULL)
        return FALSE;
    text = scan_unit(text, measure_pixel(dpi), &width_unit);

    if (g_str_has_prefix(text, "×"))
        text += strlen("×");
    else if (*text == 'x' || *text == 'X')
        text++;
    else
        return FALSE;

    text = scan_typed_number(text, &height);
    if (width_unit != 0)
        height_unit = width_unit;
    if (text == NULL || *scan_unit(text, measure_pixel(dpi), &height_unit) != '\0')
        return FALSE;

    PnpSize read = {width * (width_unit != 0 ? width_unit : height_unit), height * height_unit};
    if (!isfinite(read.width) || !isfinite(read.height))
        return FALSE;
    *size = read;
    return TRUE;
}

/* Writes backwards from @end, and returns the start. */
static char *write_number(char *end, double number, int decimals)
{
    static const double scales[] = {1, 10, 100, 1e3, 1e4, 1e5, 1e6};
    double size = isnan(number) ? 0 : MIN(fabs(number), LARGEST_WRITTEN);
    /* Most numbers of a matrix are 0 or 1. */
    if (size == (double)(gint64)size)
        decimals = 0;

    guint64 digits = (guint64)llround(size * scales[decimals]);
    gboolean negative = number < 0 && digits != 0;

    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;

    for (int place = 0; digits != 0 || place <= decimals; place++) {
        if (place == decimals && place > 0)
            *--end = '.';
        *--end = (char)('0' + digits % 10);
        digits /= 10;
    }
    if (negative)
        *--end = '-';
    return end;
}

void pnp_append_number(GString *out, double number, int decimals)
{
    char buffer[32];
    const char *start = write_number(buffer + sizeof buffer, number, decimals);
    pnp_append_bytes(out, start, (gsize)(buffer + sizeof buffer - start));
}

PnpNumberText pnp_number_text(double number, int decimals)
{
    PnpNumberText result = {0};
    char buffer[sizeof result.text] = {0};
    g_strlcpy(result.text, write_number(buffer + sizeof buffer - 1, number, decimals), sizeof result.text);
    return result;
}

PnpNumberText pnp_mm(double length)
{
    return pnp_number_text(length / PNP_MM, 2);
}
