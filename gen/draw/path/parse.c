/* SVG path data to a path. */
#include "draw/path/path.h"

#include <math.h>
#include <string.h>

#define LARGEST_NUMBER 1e7
#define NO_COMMAND '?'

/* The numbers of an arc, which has the most. */
enum { ARC_RADIUS_X, ARC_RADIUS_Y, ARC_ROTATION, ARC_LARGE, ARC_SWEEP, ARC_X, ARC_Y, MOST_NUMBERS };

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
        if (*at != '0' && *at != '1')
            return FALSE;
        *number = *at == '1' ? 1 : 0;
        parser->at++;
        return TRUE;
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
    PnpSize radii = {fabs(numbers[ARC_RADIUS_X]), fabs(numbers[ARC_RADIUS_Y])};
    PnpPoint from = parser->current;
    if (MIN(radii.width, radii.height) < PNP_EPSILON || pnp_point_distance(from, end) < PNP_EPSILON) {
        pnp_path_line(parser->path, end.x, end.y);
        return;
    }

    PnpMatrix from_unit = pnp_matrix_then(pnp_matrix_scale(radii.width, radii.height),
                                          pnp_matrix_rotate(numbers[ARC_ROTATION], (PnpPoint){0, 0}));
    PnpPoint a = pnp_matrix_point(pnp_matrix_invert(from_unit), from);
    PnpPoint b = pnp_matrix_point(pnp_matrix_invert(from_unit), end);

    double chord = pnp_point_distance(b, a), radius = MAX(1, chord / 2);
    double side = numbers[ARC_LARGE] != numbers[ARC_SWEEP] ? 1 : -1;
    double rise = sqrt(MAX(0, radius * radius - chord * chord / 4)) / chord * side;
    PnpPoint center = {(a.x + b.x) / 2 - (b.y - a.y) * rise, (a.y + b.y) / 2 + (b.x - a.x) * rise};

    double first = atan2(a.y - center.y, a.x - center.x) * 180 / G_PI;
    double last = atan2(b.y - center.y, b.x - center.x) * 180 / G_PI;
    gboolean clockwise = numbers[ARC_SWEEP] != 0;
    if (clockwise && last < first)
        last += 360;
    else if (!clockwise && last > first)
        last -= 360;

    g_auto(PnpPath) arc = {0};
    pnp_path_arc(&arc, center, (PnpSize){radius, radius}, first, last);
    pnp_path_transform(&arc, from_unit);
    for (int i = 1; i + 2 < arc.point_count; i += 3)
        pnp_path_curve(parser->path, arc.points[i], arc.points[i + 1], arc.points[i + 2]);
}

/* The handle that S and T leave out: the last one mirrored, after a curve of one of @kinds. */
static PnpPoint implied_handle(const Parser *parser, const char *kinds)
{
    if (strchr(kinds, parser->previous) == NULL)
        return parser->current;
    return pnp_point_between(parser->handle, parser->current, 2);
}

static void add_cubic(Parser *parser, PnpPoint first, PnpPoint second, PnpPoint end)
{
    pnp_path_curve(parser->path, first, second, end);
    parser->handle = second;
}

static void add_quadratic(Parser *parser, PnpPoint handle, PnpPoint end)
{
    pnp_path_curve(parser->path, pnp_point_between(parser->current, handle, 2.0 / 3),
                   pnp_point_between(end, handle, 2.0 / 3), end);
    parser->handle = handle;
}

typedef struct {
    char name;     /* in upper case */
    PnpPoint base; /* what its coordinates count from */
    double numbers[MOST_NUMBERS];
    int count;
} Command;

/* The point whose x is the number at @index. */
static PnpPoint point_at(const Command *command, int index)
{
    return (PnpPoint){command->base.x + command->numbers[index],
                      command->base.y + command->numbers[index + 1]};
}

static PnpPoint find_end(const Parser *parser, const Command *command)
{
    switch (command->name) {
    case 'Z':
        return parser->start;
    case 'H':
        return (PnpPoint){command->base.x + command->numbers[0], parser->current.y};
    case 'V':
        return (PnpPoint){parser->current.x, command->base.y + command->numbers[0]};
    default:
        return point_at(command, command->count - 2);
    }
}

static void add_segment(Parser *parser, const Command *command, PnpPoint end)
{
    switch (command->name) {
    case 'M':
        parser->start = end;
        pnp_path_move(parser->path, end.x, end.y);
        break;
    case 'Z':
        pnp_path_close(parser->path);
        break;
    case 'A':
        add_arc(parser, command->numbers, end);
        break;
    case 'C':
        add_cubic(parser, point_at(command, 0), point_at(command, 2), end);
        break;
    case 'S':
        add_cubic(parser, implied_handle(parser, "CS"), point_at(command, 0), end);
        break;
    case 'Q':
        add_quadratic(parser, point_at(command, 0), end);
        break;
    case 'T':
        add_quadratic(parser, implied_handle(parser, "QT"), end);
        break;
    default:
        pnp_path_line(parser->path, end.x, end.y);
        break;
    }
}

static void obey(Parser *parser, const Command *command)
{
    /* What is drawn after a closed figure starts another at the same point. */
    if (parser->previous == 'Z' && command->name != 'Z' && command->name != 'M')
        pnp_path_move(parser->path, parser->start.x, parser->start.y);

    PnpPoint end = find_end(parser, command);
    add_segment(parser, command, end);
    parser->current = end;
    parser->previous = command->name;
}

static gboolean read_command(Parser *parser, char letter, Command *command)
{
    static const char names[] = "MLHVCSQTAZ";
    static const int counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
    char name = g_ascii_toupper(letter);
    const char *known = strchr(names, name);
    if (known == NULL || (parser->previous == '\0' && name != 'M'))
        return FALSE;

    *command = (Command){.name = name, .count = counts[known - names]};
    if (g_ascii_islower(letter))
        command->base = parser->current;

    for (int i = 0; i < command->count; i++) {
        gboolean flag = name == 'A' && (i == ARC_LARGE || i == ARC_SWEEP);
        if (!read_number(parser, flag, &command->numbers[i]))
            return FALSE;
    }
    return TRUE;
}

gboolean pnp_path_parse(PnpPath *path, const char *data, int *bad_offset)
{
    Parser parser = {.path = path, .at = data};
    char letter = NO_COMMAND;
    for (skip_separators(&parser); *parser.at != '\0'; skip_separators(&parser)) {
        const char *start = parser.at;
        if (g_ascii_isalpha(*parser.at))
            letter = *parser.at++;
        else if (parser.previous == 'M')
            letter = letter == 'M' ? 'L' : 'l';
        else if (parser.previous == 'Z')
            letter = NO_COMMAND;

        Command command;
        if (!read_command(&parser, letter, &command)) {
            *bad_offset = (int)(start - data);
            return FALSE;
        }
        obey(&parser, &command);
    }
    return TRUE;
}
