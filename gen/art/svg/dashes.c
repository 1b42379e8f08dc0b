/* Reads lengths and dash patterns from an SVG's attributes, without regard to their units. */
#include "art/svg/dashes.h"

#include "draw/path/path.h"

#include <math.h>
#include <string.h>

#define PROPERTY "stroke-dasharray"
#define NUMBER_STARTS "0123456789."
#define LONGEST_PATTERN 200 /* in bytes */

/* Of the sizes of all numbers in @text. */
static double add_up(const char *text)
{
    double sum = 0;
    for (text = strpbrk(text, NUMBER_STARTS); text != NULL; text = strpbrk(text, NUMBER_STARTS)) {
        char *end = NULL;
        sum += g_ascii_strtod(text, &end);
        text = end > text ? end : text + 1;
    }
    return sum;
}

/* @text follows the property's name. */
static double read_period(const char *text, gsize size)
{
    g_autofree char *rest = g_strndup(text, MIN(size, LONGEST_PATTERN));
    char *pattern = rest + strspn(rest, " \t\r\n=:\"'");
    pattern[strcspn(pattern, ";}<\"'")] = '\0';
    return add_up(pattern);
}

double pnp_svg_find_finest_dashes(const char *text, gsize size)
{
    double finest = INFINITY;
    for (const char *at = text, *end = text + size; at < end;) {
        at = g_strstr_len(at, end - at, PROPERTY);
        if (at == NULL)
            break;
        at += strlen(PROPERTY);

        double period = read_period(at, end - at);
        if (period > 0)
            finest = MIN(finest, period);
    }
    return finest;
}

/* Our own parser stops at a huge number, so what it leaves counts as it stands. */
static double measure_path(const char *start, const char *data)
{
    g_autofree char *whole = g_strconcat(start, data, NULL);
    g_auto(PnpPath) path = {0};
    int bad_offset = 0;
    double length = pnp_path_parse(&path, whole, &bad_offset) ? 0 : add_up(whole + bad_offset);
    return length + pnp_path_estimate_length(&path);
}

double pnp_svg_measure_shape(const char **attributes)
{
    static const char *const sides[] = {"width", "height", "r", "rx", "ry", NULL};

    double length = 0;
    PnpPoint line = {0, 0};

    for (; *attributes != NULL; attributes += 2) {
        const char *name = attributes[0], *value = attributes[1];
        if (strcmp(name, "d") == 0 || strcmp(name, "points") == 0)
            length += measure_path(name[0] == 'd' ? "" : "M", value);
        else if (g_strv_contains(sides, name))
            length += 2 * add_up(value);
        else if (strcmp(name, "x1") == 0 || strcmp(name, "x2") == 0)
            line.x = g_ascii_strtod(value, NULL) - line.x;
        else if (strcmp(name, "y1") == 0 || strcmp(name, "y2") == 0)
            line.y = g_ascii_strtod(value, NULL) - line.y;
    }
    return length + hypot(line.x, line.y);
}
