/* Says the colours of CSS as rgba(), where librsvg does not read them as they are. */
#include "art/svg/css.h"
#include "art/svg/values.h"
#include "base/color.h"

#include <math.h>
#include <string.h>

#define LONGEST_COLOR 200

typedef struct {
    double v[3];
} Triple;

/* Each leads to linear sRGB. The figures are those of CSS Color 4. */
static const Triple from_p3[] = {
    {{1.224940, -0.224940, 0}}, {{-0.042057, 1.042057, 0}}, {{-0.019638, -0.078636, 1.098274}}};
static const Triple from_cones[] = {{{4.076742, -3.307712, 0.230970}},
                                    {{-1.268438, 2.609757, -0.341319}},
                                    {{-0.004196, -0.703419, 1.707615}}};
static const Triple from_xyz_d50[] = {
    {{3.134136, -1.617386, -0.490662}}, {{-0.978795, 1.916254, 0.033443}}, {{0.071955, -0.228977, 1.405386}}};

static Triple multiply(const Triple *rows, Triple in)
{
    Triple out = {{0}};
    for (int row = 0; row < 3; row++)
        for (int c = 0; c < 3; c++)
            out.v[row] += rows[row].v[c] * in.v[c];
    return out;
}

static Triple encode(Triple linear)
{
    for (double *v = linear.v; v < linear.v + 3; v++)
        *v = *v <= 0.0031308 ? *v * 12.92 : 1.055 * pow(*v, 1 / 2.4) - 0.055;
    return linear;
}

static Triple decode(Triple coded)
{
    for (double *v = coded.v; v < coded.v + 3; v++)
        *v = *v <= 0.04045 ? *v / 12.92 : pow((*v + 0.055) / 1.055, 2.4);
    return coded;
}

static Triple from_polar(Triple lch)
{
    double angle = lch.v[2] * G_PI / 180;
    return (Triple){{lch.v[0], lch.v[1] * cos(angle), lch.v[1] * sin(angle)}};
}

static Triple from_oklab(Triple lab)
{
    static const Triple to_roots[] = {
        {{1, 0.396338, 0.215804}}, {{1, -0.105561, -0.063854}}, {{1, -0.089484, -1.291486}}};
    Triple cones = multiply(to_roots, lab);
    for (double *v = cones.v; v < cones.v + 3; v++)
        *v = pow(*v, 3);
    return encode(multiply(from_cones, cones));
}

static Triple from_lab(Triple lab)
{
    static const double white[] = {0.964296, 1, 0.825105};
    double y = (lab.v[0] + 16) / 116;
    Triple xyz = {{y + lab.v[1] / 500, y, y - lab.v[2] / 200}};
    for (int c = 0; c < 3; c++)
        xyz.v[c] = white[c] * (xyz.v[c] > 6 / 29.0 ? pow(xyz.v[c], 3) : (116 * xyz.v[c] - 16) * 27 / 24389);
    return encode(multiply(from_xyz_d50, xyz));
}

/* The pure colour of @hue, with its channels spread from @least to @most. */
static Triple from_hue(double hue, double least, double most)
{
    Triple rgb;
    for (int c = 0; c < 3; c++) {
        double distance = fabs(remainder(hue - 120 * c, 360));
        rgb.v[c] = least + (most - least) * CLAMP(2 - distance / 60, 0, 1);
    }
    return rgb;
}

static Triple convert(const char *space, Triple in)
{
    if (strcmp(space, "hsl") == 0) {
        double lightness = in.v[2] / 100, reach = in.v[1] / 100 * MIN(lightness, 1 - lightness);
        return from_hue(in.v[0], lightness - reach, lightness + reach);
    }
    if (strcmp(space, "hwb") == 0) {
        double whole = MAX(100, in.v[1] + in.v[2]);
        return from_hue(in.v[0], in.v[1] / whole, 1 - in.v[2] / whole);
    }
    if (strcmp(space, "rgb") == 0)
        return (Triple){{in.v[0] / 255, in.v[1] / 255, in.v[2] / 255}};
    if (g_str_has_suffix(space, "lch"))
        in = from_polar(in);
    if (space[0] == 'l' || space[0] == 'o')
        return space[0] == 'l' ? from_lab(in) : from_oklab(in);
    if (strcmp(space, "display-p3") == 0)
        return encode(multiply(from_p3, decode(in)));
    return strcmp(space, "srgb-linear") == 0 ? encode(in) : in;
}

#define HUE 0
/* What 100 % is in each channel. */
static const struct {
    const char *name;
    Triple whole;
} spaces[] = {
    {"rgb", {{255, 255, 255}}},  {"hsl", {{HUE, 100, 100}}}, {"hwb", {{HUE, 100, 100}}},
    {"lab", {{100, 125, 125}}},  {"lch", {{100, 150, HUE}}}, {"oklab", {{1, 0.4, 0.4}}},
    {"oklch", {{1, 0.4, HUE}}},  {"srgb", {{1, 1, 1}}},      {"srgb-linear", {{1, 1, 1}}},
    {"display-p3", {{1, 1, 1}}},
};

static double read_channel(const char *text, double whole)
{
    if (strcmp(text, "none") == 0)
        return 0;
    return whole == HUE ? pnp_css_read_angle(text) : pnp_css_read_length(text, NAN, whole);
}

static const char *phrase_channels(PnpArena *arena, const char *space, char **channels)
{
    guint count = g_strv_length(channels);
    gsize index = 0;
    while (index < G_N_ELEMENTS(spaces) && strcmp(space, spaces[index].name) != 0)
        index++;
    if (index == G_N_ELEMENTS(spaces) || count < 3 || count > 4)
        return NULL;

    Triple in;
    for (int c = 0; c < 3; c++)
        in.v[c] = read_channel(channels[c], spaces[index].whole.v[c]);
    double alpha = count == 4 ? read_channel(channels[3], 1) : 1;
    Triple rgb = convert(space, in);
    if (!isfinite(in.v[0] + in.v[1] + in.v[2] + rgb.v[0] + rgb.v[1] + rgb.v[2] + alpha))
        return NULL;

    for (double *v = rgb.v; v < rgb.v + 3; v++)
        *v = round(CLAMP(*v, 0, 1) * 255);
    return pnp_arena_printf(arena, "rgba(%d,%d,%d,%s)", (int)rgb.v[0], (int)rgb.v[1], (int)rgb.v[2],
                            pnp_css_number_text(arena, alpha));
}

/* librsvg reads rgb() and hsl() with commas throughout or with none, and with one kind of number. */
static gboolean is_classic(const char *space, const char *inner, char **channels)
{
    if (strstr(inner, "none") != NULL || (strchr(inner, ',') != NULL && strchr(inner, '/') != NULL))
        return FALSE;

    int shares = 0;
    for (int c = 0; c < 3; c++)
        shares += g_str_has_suffix(channels[c], "%") ? 1 : 0;
    if (strcmp(space, "hsl") == 0)
        return shares == 2;
    return strcmp(space, "rgb") == 0 && (shares == 0 || shares == 3);
}

static const char *phrase_function(PnpArena *arena, const char *value)
{
    g_autofree char *lower = g_ascii_strdown(value, -1);
    g_autofree char *name = g_strndup(lower, strcspn(lower, "("));
    g_autofree char *inner = pnp_css_unwrap(lower, name);
    if (inner == NULL)
        return NULL;

    g_auto(GStrv) parts = pnp_css_split(inner, PNP_CSS_SPACES ",/");
    if (parts[0] == NULL)
        return NULL;
    if (strcmp(name, "light-dark") == 0)
        return pnp_css_phrase_color(arena, pnp_arena_strdup(arena, parts[0]));
    if (strcmp(name, "color") == 0)
        return phrase_channels(arena, parts[0], parts + 1);

    if (pnp_svg_is_among(name, "rgba hsla"))
        name[3] = '\0';
    const char *phrased = phrase_channels(arena, name, parts);
    return phrased != NULL && is_classic(name, inner, parts) ? value : phrased;
}

static gboolean is_hex(const char *digits)
{
    gsize count = strspn(digits, "0123456789abcdefABCDEF");
    return digits[count] == '\0' && (count == 3 || count == 4 || count == 6 || count == 8);
}

const char *pnp_css_phrase_color(PnpArena *arena, const char *value)
{
    if (strlen(value) > LONGEST_COLOR)
        return NULL;

    /* An sRGB colour stands before a colour of a profile or a press. */
    const char *end = pnp_css_find(value, PNP_CSS_SPACES), *rest = end + strspn(end, PNP_CSS_SPACES);
    if (g_str_has_prefix(rest, "icc-") || g_str_has_prefix(rest, "device-") || g_str_has_prefix(rest, "cie"))
        return pnp_css_phrase_color(arena, pnp_arena_strndup(arena, value, end - value));

    if (value[0] == '#')
        return is_hex(value + 1) ? value : NULL;
    if (strchr(value, '(') != NULL)
        return phrase_function(arena, value);
    if (g_ascii_strcasecmp(value, "currentcolor") == 0)
        return value;
    return g_ascii_strcasecmp(value, "none") != 0 && pnp_color_parse(value, &(PnpColor){0}) ? value : NULL;
}
