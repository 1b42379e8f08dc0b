/* Checks the syntax of path data. It works out no number, as paths are most of a large file. */
#include "art/svg/values.h"

#include <string.h>

#define ARC_LARGE 3
#define ARC_SWEEP 4

static const char *skip_separators(const char *at)
{
    while (*at == ',' || g_ascii_isspace(*at))
        at++;
    return at;
}

static const char *skip_digits(const char *at)
{
    while (g_ascii_isdigit(*at))
        at++;
    return at;
}

static const char *skip_sign(const char *at)
{
    return *at == '-' || *at == '+' ? at + 1 : at;
}

/* Returns: (nullable): what follows it. */
static const char *skip_number(const char *at)
{
    at = skip_sign(at);
    if (!g_ascii_isdigit(at[*at == '.' ? 1 : 0]))
        return NULL;

    at = skip_digits(at);
    if (*at == '.')
        at = skip_digits(at + 1);
    if ((*at == 'e' || *at == 'E') && g_ascii_isdigit(*skip_sign(at + 1)))
        at = skip_digits(skip_sign(at + 1));
    return at;
}

/* The same. An arc's flags may stand without a space after them. */
static const char *skip_arguments(const char *at, char command)
{
    static const char names[] = "mlhvcsqtaz";
    static const int counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
    const char *known = command != '\0' ? strchr(names, command) : NULL;
    if (known == NULL)
        return NULL;

    for (int i = 0; i < counts[known - names] && at != NULL; i++) {
        at = skip_separators(at);
        if (command == 'a' && (i == ARC_LARGE || i == ARC_SWEEP))
            at = *at == '0' || *at == '1' ? at + 1 : NULL;
        else
            at = skip_number(at);
    }
    return at;
}

gboolean pnp_svg_path_is_whole(const char *data)
{
    char command = '\0';
    for (const char *at = skip_separators(data); *at != '\0';) {
        gboolean is_named = g_ascii_isalpha(*at);
        gboolean may_follow = command == '\0' ? g_ascii_tolower(*at) == 'm' : is_named || command != 'z';
        if (is_named)
            command = g_ascii_tolower(*at);

        const char *end = may_follow ? skip_arguments(is_named ? at + 1 : at, command) : NULL;
        if (end == NULL)
            return strpbrk(at, "0123456789") == NULL;
        at = skip_separators(end);
    }
    return TRUE;
}
