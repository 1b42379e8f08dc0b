/* Checks a value against its form. */
#include "art/svg/values.h"

#include "art/svg/css.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"
#define ROOT_FONT_SIZE 16

static const struct {
    const char *name;
    double pixels, ems;
    gboolean is_read; /* by librsvg */
} units[] = {
    {"", 1, 0, TRUE},           {"px", 1, 0, TRUE},          {"pt", 96 / 72.0, 0, TRUE},
    {"mm", 96 / 25.4, 0, TRUE}, {"cm", 96 / 2.54, 0, TRUE},  {"in", 96, 0, TRUE},
    {"pc", 16, 0, TRUE},        {"em", 0, 1, TRUE},          {"ex", 0, 0.5, TRUE},
    {"ch", 0, 0.5, FALSE},      {"q", 96 / 101.6, 0, FALSE}, {"rem", ROOT_FONT_SIZE, 0, FALSE},
};

gboolean pnp_css_is_void(const char *value)
{
    return value[0] == '\0' || g_str_has_prefix(value, "NaN") || g_str_has_prefix(value, "undefined") ||
           strcmp(value, "null") == 0;
}

const char *pnp_css_read_number(const char *text, double *number)
{
    const char *digits = text + (*text == '-' || *text == '+' ? 1 : 0);
    if (!g_ascii_isdigit(digits[*digits == '.' ? 1 : 0]) || g_str_has_prefix(digits, "0x"))
        return NULL;

    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return fabs(*number) < G_MAXFLOAT ? end : NULL;
}

static int find_unit(const char *name)
{
    for (gsize i = 0; name != NULL && i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strcasecmp(name, units[i].name) == 0)
            return (int)i;
    return -1;
}

double pnp_css_read_length(const char *text, double font_size, double whole)
{
    double number = 0;
    g_autofree char *trimmed = g_strstrip(g_strdup(text != NULL ? text : ""));
    const char *name = pnp_css_read_number(trimmed, &number);
    if (g_strcmp0(name, "%") == 0)
        return number * whole / 100;

    int unit = find_unit(name);
    if (unit < 0)
        return NAN;
    return number * (units[unit].ems > 0 ? units[unit].ems * font_size : units[unit].pixels);
}

gboolean pnp_css_is_zero(const char *text)
{
    return pnp_css_read_length(text, 1, 1) <= 0;
}

double pnp_css_read_angle(const char *text)
{
    static const struct {
        const char *name;
        double degrees;
    } angles[] = {{"", 1}, {"deg", 1}, {"grad", 0.9}, {"rad", 180 / G_PI}, {"turn", 360}};

    double number = 0;
    const char *unit = text != NULL ? pnp_css_read_number(text, &number) : NULL;
    for (gsize i = 0; unit != NULL && i < G_N_ELEMENTS(angles); i++)
        if (g_ascii_strcasecmp(unit, angles[i].name) == 0)
            return number * angles[i].degrees;
    return NAN;
}

const char *pnp_css_number_text(PnpArena *arena, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return pnp_arena_strdup(arena, g_ascii_formatd(text, sizeof text, "%.9g", number));
}

static const char *phrase_length(PnpArena *arena, const char *value)
{
    double number = 0;
    const char *name = pnp_css_read_number(value, &number);
    int unit = find_unit(name);
    if (unit < 0 && g_strcmp0(name, "%") != 0)
        return NULL;

    if (unit < 0 || units[unit].is_read)
        return name[-1] != '.' ? value
                               : pnp_arena_printf(arena, "%s%s", pnp_css_number_text(arena, number), name);
    if (units[unit].ems > 0)
        return pnp_arena_printf(arena, "%sem", pnp_css_number_text(arena, number * units[unit].ems));
    return pnp_css_number_text(arena, number * units[unit].pixels);
}

static const char *phrase_number(PnpArena *arena, const char *value)
{
    double number = 0;
    const char *unit = pnp_css_read_number(value, &number);
    if (unit == NULL || !(unit[0] == '\0' || strcmp(unit, "px") == 0))
        return NULL;
    return unit[0] == '\0' && unit[-1] != '.' ? value : pnp_css_number_text(arena, number);
}

/* Numbers need no space before a sign or a second point. */
static const char *phrase_numbers(const char *value)
{
    for (const char *at = value; *at != '\0'; at += strspn(at, PNP_CSS_SPACES ",")) {
        at = pnp_css_read_number(at, &(double){0});
        if (at == NULL)
            return NULL;
    }
    return value;
}

/* A number without a partner is dropped, where librsvg would drop the shape. */
static const char *phrase_points(PnpArena *arena, const char *value)
{
    const char *end = value;
    gboolean is_paired = TRUE;
    for (const char *at = value; *at != '\0'; at += strspn(at, PNP_CSS_SPACES ",")) {
        at = pnp_css_read_number(at, &(double){0});
        if (at == NULL)
            return NULL;
        is_paired = !is_paired;
        end = is_paired ? at : end;
    }
    return *end == '\0' ? value : pnp_arena_strndup(arena, value, end - value);
}

static const char *phrase_weight(PnpArena *arena, const char *value)
{
    double weight = 0;
    if (g_strcmp0(pnp_css_read_number(value, &weight), "") != 0 || weight < 1 || weight > 1000)
        return NULL;
    return value[strspn(value, DIGITS)] == '\0' ? value : pnp_css_number_text(arena, round(weight));
}

static const char *phrase_link(const char *value)
{
    g_autofree char *link = pnp_css_unwrap(value, "url");
    return link != NULL && link[strspn(link, PNP_CSS_SPACES "\"'")] == '#' ? value : NULL;
}

static const char *phrase_paint(PnpArena *arena, const char *value)
{
    if (g_ascii_strncasecmp(value, "url(", strlen("url(")) != 0)
        return pnp_css_phrase_color(arena, value);

    const char *close = pnp_css_find(value + strlen("url("), ")");
    if (*close == '\0')
        return NULL;

    g_autofree char *link = g_strndup(value, close + 1 - value);
    const char *fallback = close + 1 + strspn(close + 1, PNP_CSS_SPACES);
    const char *color = *fallback == '\0' ? fallback : pnp_css_phrase(arena, PNP_CSS_COLOR, "none", fallback);
    if (phrase_link(link) == NULL || color == NULL)
        return NULL;
    return color == fallback ? value : pnp_arena_printf(arena, "%s %s", link, color);
}

typedef const char *(*Phraser)(PnpArena *arena, const char *value);

static const char *phrase_list(PnpArena *arena, const char *value, const char *stops, const char *joint,
                               Phraser phrase)
{
    g_auto(GStrv) parts = pnp_css_split(value, stops);
    g_autoptr(GString) whole = g_string_new(NULL);
    gboolean is_changed = FALSE;

    for (char **part = parts; *part != NULL; part++) {
        const char *phrased = phrase(arena, *part);
        if (phrased == NULL)
            return NULL;
        is_changed |= phrased != *part;
        g_string_append_printf(whole, "%s%s", part > parts ? joint : "", phrased);
    }
    return is_changed ? pnp_arena_strdup(arena, whole->str) : value;
}

static const char *phrase_shadow_part(PnpArena *arena, const char *value)
{
    const char *length = phrase_length(arena, value);
    return length != NULL ? length : pnp_css_phrase_color(arena, value);
}

static const char *phrase_filter(PnpArena *arena, const char *value)
{
    g_autofree char *name = g_strndup(value, strcspn(value, "("));
    g_autofree char *inner = pnp_css_unwrap(value, name);
    if (inner == NULL || strcmp(name, "url") == 0)
        return phrase_link(value);
    if (strcmp(name, "hue-rotate") == 0)
        return isnan(pnp_css_read_angle(g_strstrip(inner))) ? NULL : value;
    if (!pnp_svg_is_among(name,
                          "blur brightness contrast drop-shadow grayscale invert opacity saturate sepia"))
        return NULL;

    const char *phrased = phrase_list(arena, inner, PNP_CSS_SPACES, " ", phrase_shadow_part);
    if (phrased == NULL)
        return NULL;
    return phrased == inner ? value : pnp_arena_printf(arena, "%s(%s)", name, phrased);
}

/* Editors write names such as Source Sans 3 without the quotes that CSS needs. */
static const char *phrase_family(PnpArena *arena, const char *value)
{
    if (value[0] == '"' || value[0] == '\'')
        return value;

    for (const char *at = value; *at != '\0'; at++) {
        gboolean starts_word = at == value || at[-1] == ' ';
        if ((starts_word && g_ascii_isdigit(*at)) || (g_ascii_ispunct(*at) && strchr("-_\\", *at) == NULL))
            return strpbrk(value, "\"(") == NULL ? pnp_arena_printf(arena, "\"%s\"", value) : NULL;
    }
    return value;
}

static const char *phrase_transform(PnpArena *arena, const char *value)
{
    PnpMatrix matrix;
    if (strchr(value, '%') != NULL || !pnp_css_read_transform(value, ROOT_FONT_SIZE, (PnpSize){0}, &matrix))
        return NULL;
    return pnp_css_is_plain_transform(value) ? value : pnp_css_matrix_text(arena, matrix);
}

static gboolean is_keyword(const char *value, const char *keywords)
{
    if (keywords[0] == '\0')
        return FALSE;
    g_autofree char *lower = g_ascii_strdown(value, -1);
    return pnp_svg_is_among(lower, keywords);
}

static const char *phrase_keywords(const char *value, const char *keywords)
{
    g_auto(GStrv) words = pnp_css_split(value, PNP_CSS_SPACES);
    for (char **word = words; *word != NULL; word++)
        if (!is_keyword(*word, keywords))
            return NULL;
    return value;
}

const char *pnp_css_phrase(PnpArena *arena, PnpCssForm form, const char *keywords, const char *value)
{
    if (is_keyword(value, keywords))
        return value;

    switch (form) {
    case PNP_CSS_ANYTHING:
        return value;
    case PNP_CSS_KEYWORD:
        break;
    case PNP_CSS_KEYWORDS:
        return phrase_keywords(value, keywords);
    case PNP_CSS_NUMBER:
        return phrase_number(arena, value);
    case PNP_CSS_NUMBERS:
        return phrase_numbers(value);
    case PNP_CSS_POINTS:
        return phrase_points(arena, value);
    case PNP_CSS_WEIGHT:
        return phrase_weight(arena, value);
    case PNP_CSS_ANGLE:
        return isnan(pnp_css_read_angle(value)) ? NULL : value;
    case PNP_CSS_LENGTH:
        return phrase_length(arena, value);
    case PNP_CSS_LENGTHS:
        return phrase_list(arena, value, PNP_CSS_SPACES ",", " ", phrase_length);
    case PNP_CSS_COLOR:
        return pnp_css_phrase_color(arena, value);
    case PNP_CSS_PAINT:
        return phrase_paint(arena, value);
    case PNP_CSS_LINK:
        return phrase_link(value);
    case PNP_CSS_FILTERS:
        return phrase_list(arena, value, PNP_CSS_SPACES, " ", phrase_filter);
    case PNP_CSS_FAMILIES:
        return phrase_list(arena, value, ",", ",", phrase_family);
    case PNP_CSS_TRANSFORM:
        return phrase_transform(arena, value);
    case PNP_CSS_PATH:
        return pnp_svg_path_is_whole(value) ? value : NULL;
    }
    return NULL;
}
