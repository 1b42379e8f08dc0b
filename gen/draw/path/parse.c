/* SVG path data to a path. */
#include "draw/path/path.h"

#include <math.h>
#include <string.h>

#define LARGEST_NUMBER 1e7

typedef struct {
    PnpPath *path;
    const char *at;
    PnpPoint current, start, handle;
    char previous; /* the last command, in upper case */
} Parser;

static void skip_separators(Parser *parser)
{
    parser->at += strspn(parser->at, " \t\r\n,");
}

static gboolean read_number(Parser *parser, gboolean flag, double *number)
{
    skip_separators(parser);
    const char *at = parser->at;
    /* An arc's flags may stand without a space after them, and strtod would read "0x1" as hexadecimal. */
    if (flag || (at[0] == '0' && (at[1] == 'x' || at[1] == 'X'))) {
        *number = *at == '1';
        parser->at += *at == '0' || *at == '1';
        return parser->at != at;
    }
    char *end = NULL;
    *number = g_ascii_strtod(at, &end);
    if (end == at || !(fabs(*number) <= LARGEST_NUMBER))
        return FALSE;
    parser->at = end;
    return TRUE;
}

/* From the end points of the SVG specification to a centre and two angles. */
static void add_arc(Parser *parser, const double *numbers, PnpPoint end)
{
    PnpSize radii = {fabs(numbers[0]), fabs(numbers[1])};
    PnpPoint from = parser->current;
    if (MIN(radii.width, radii.height) < PNP_EPSILON || pnp_point_distance(from, end) < PNP_EPSILON) {
        pnp_path_line(parser->path, end.x, end.y);
        return;
    }
    PnpMatrix from_unit = pnp_matrix_then(pnp_matrix_scale(radii.width, radii.height),
                                          pnp_matrix_rotate(numbers[2], (PnpPoint){0, 0}));
    PnpPoint a = pnp_matrix_point(pnp_matrix_invert(from_unit), from),
             b = pnp_matrix_point(pnp_matrix_invert(from_unit), end);
    double chord = pnp_point_distance(b, a), radius = MAX(1, chord / 2);
    double rise =
        sqrt(MAX(0, radius * radius - chord * chord / 4)) / chord * (numbers[3] != numbers[4] ? 1 : -1);
    PnpPoint center = {(a.x + b.x) / 2 - (b.y - a.y) * rise, (a.y + b.y) / 2 + (b.x - a.x) * rise};
    double first = atan2(a.y - center.y, a.x - center.x) * 180 / G_PI,
           last = atan2(b.y - center.y, b.x - center.x) * 180 / G_PI;
    if (numbers[4] != 0 && last < first)
        last += 360;
    else if (numbers[4] == 0 && last > first)
        last -= 360;
    g_auto(PnpPath) arc = {0};
    pnp_path_arc(&arc, center, (PnpSize){radius, radius}, first, last);
    pnp_path_transform(&arc, from_unit);
    for (int i = 1; i + 2 < arc.point_count; i += 3)
        pnp_path_curve(parser->path, arc.points[i], arc.points[i + 1], arc.points[i + 2]);
}

static void add_curve(Parser *parser, char command, const PnpPoint *points, PnpPoint end)
{
    gboolean cubic = command == 'C' || command == 'S';
    gboolean smooth = strchr(cubic ? "CS" : "QT", parser->previous) != NULL;
    PnpPoint first = command == 'C' || command == 'Q' ? points[0]
                     : smooth                         ? pnp_point_between(parser->handle, parser->current, 2)
                                                      : parser->current;
    parser->handle = cubic ? points[command == 'C'] : first;
    if (cubic)
        pnp_path_curve(parser->path, first, parser->handle, end);
    else
        pnp_path_curve(parser->path, pnp_point_between(parser->current, first, 2.0 / 3),
                       pnp_point_between(end, first, 2.0 / 3), end);
}

static gboolean read_command(Parser *parser, char letter)
{
    static const char commands[] = "MLHVCSQTAZ";
    static const int counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
    char command = g_ascii_toupper(letter);
    const char *known = strchr(commands, command);
    if (known == NULL || (parser->previous == '\0' && command != 'M'))
        return FALSE;
    int count = counts[known - commands];
    double numbers[7] = {0};
    for (int i = 0; i < count; i++)
        if (!read_number(parser, command == 'A' && (i == 3 || i == 4), &numbers[i]))
            return FALSE;
    PnpPoint base = letter == command ? (PnpPoint){0, 0} : parser->current, points[3];
    for (int i = 0; i < 3; i++)
        points[i] = (PnpPoint){base.x + numbers[2 * i], base.y + numbers[2 * i + 1]};
    PnpPoint end = command == 'Z'   ? parser->start
                   : command == 'H' ? (PnpPoint){base.x + numbers[0], parser->current.y}
                   : count == 1
                       ? (PnpPoint){parser->current.x, base.y + numbers[0]}
                       : (PnpPoint){base.x + numbers[MAX(count, 2) - 2], base.y + numbers[MAX(count, 2) - 1]};
    if (command == 'M' || (parser->previous == 'Z' && command != 'Z')) {
        parser->start = command == 'M' ? end : parser->start;
        pnp_path_move(parser->path, parser->start.x, parser->start.y);
    }
    if (command == 'Z')
        pnp_path_close(parser->path);
    else if (command == 'A')
        add_arc(parser, numbers, end);
    else if (strchr("CSQT", command) != NULL)
        add_curve(parser, command, points, end);
    else if (command != 'M')
        pnp_path_line(parser->path, end.x, end.y);
    parser->current = end;
    parser->previous = command;
    return TRUE;
}

gboolean pnp_path_parse(PnpPath *path, const char *data, int *bad_offset)
{
    Parser parser = {.path = path, .at = data};
    char letter = '?';
    for (skip_separators(&parser); *parser.at != '\0'; skip_separators(&parser)) {
        const char *start = parser.at;
        if (g_ascii_isalpha(*parser.at))
            letter = *parser.at++;
        else if (parser.previous == 'M')
            letter = letter == 'M' ? 'L' : 'l';
        else if (parser.previous == 'Z')
            letter = '?';
        if (!read_command(&parser, letter)) {
            *bad_offset = (int)(start - data);
            return FALSE;
        }
    }
    return TRUE;
}
