/* Parsing colours, and their look on a screen. */
#include "base/color.h"

#include "base/length.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define INKS_START "cmyk("

typedef struct {
    const char *name;
    guint32 rgb;
} CssColor;

/* In alphabetical order. */
static const CssColor css_colors[] = {
    {"aliceblue", 0xf0f8ff},
    {"antiquewhite", 0xfaebd7},
    {"aqua", 0x00ffff},
    {"aquamarine", 0x7fffd4},
    {"azure", 0xf0ffff},
    {"beige", 0xf5f5dc},
    {"bisque", 0xffe4c4},
    {"black", 0x000000},
    {"blanchedalmond", 0xffebcd},
    {"blue", 0x0000ff},
    {"blueviolet", 0x8a2be2},
    {"brown", 0xa52a2a},
    {"burlywood", 0xdeb887},
    {"cadetblue", 0x5f9ea0},
    {"chartreuse", 0x7fff00},
    {"chocolate", 0xd2691e},
    {"coral", 0xff7f50},
    {"cornflowerblue", 0x6495ed},
    {"cornsilk", 0xfff8dc},
    {"crimson", 0xdc143c},
    {"cyan", 0x00ffff},
    {"darkblue", 0x00008b},
    {"darkcyan", 0x008b8b},
    {"darkgoldenrod", 0xb8860b},
    {"darkgray", 0xa9a9a9},
    {"darkgreen", 0x006400},
    {"darkgrey", 0xa9a9a9},
    {"darkkhaki", 0xbdb76b},
    {"darkmagenta", 0x8b008b},
    {"darkolivegreen", 0x556b2f},
    {"darkorange", 0xff8c00},
    {"darkorchid", 0x9932cc},
    {"darkred", 0x8b0000},
    {"darksalmon", 0xe9967a},
    {"darkseagreen", 0x8fbc8f},
    {"darkslateblue", 0x483d8b},
    {"darkslategray", 0x2f4f4f},
    {"darkslategrey", 0x2f4f4f},
    {"darkturquoise", 0x00ced1},
    {"darkviolet", 0x9400d3},
    {"deeppink", 0xff1493},
    {"deepskyblue", 0x00bfff},
    {"dimgray", 0x696969},
    {"dimgrey", 0x696969},
    {"dodgerblue", 0x1e90ff},
    {"firebrick", 0xb22222},
    {"floralwhite", 0xfffaf0},
    {"forestgreen", 0x228b22},
    {"fuchsia", 0xff00ff},
    {"gainsboro", 0xdcdcdc},
    {"ghostwhite", 0xf8f8ff},
    {"gold", 0xffd700},
    {"goldenrod", 0xdaa520},
    {"gray", 0x808080},
    {"green", 0x008000},
    {"greenyellow", 0xadff2f},
    {"grey", 0x808080},
    {"honeydew", 0xf0fff0},
    {"hotpink", 0xff69b4},
    {"indianred", 0xcd5c5c},
    {"indigo", 0x4b0082},
    {"ivory", 0xfffff0},
    {"khaki", 0xf0e68c},
    {"lavender", 0xe6e6fa},
    {"lavenderblush", 0xfff0f5},
    {"lawngreen", 0x7cfc00},
    {"lemonchiffon", 0xfffacd},
    {"lightblue", 0xadd8e6},
    {"lightcoral", 0xf08080},
    {"lightcyan", 0xe0ffff},
    {"lightgoldenrodyellow", 0xfafad2},
    {"lightgray", 0xd3d3d3},
    {"lightgreen", 0x90ee90},
    {"lightgrey", 0xd3d3d3},
    {"lightpink", 0xffb6c1},
    {"lightsalmon", 0xffa07a},
    {"lightseagreen", 0x20b2aa},
    {"lightskyblue", 0x87cefa},
    {"lightslategray", 0x778899},
    {"lightslategrey", 0x778899},
    {"lightsteelblue", 0xb0c4de},
    {"lightyellow", 0xffffe0},
    {"lime", 0x00ff00},
    {"limegreen", 0x32cd32},
    {"linen", 0xfaf0e6},
    {"magenta", 0xff00ff},
    {"maroon", 0x800000},
    {"mediumaquamarine", 0x66cdaa},
    {"mediumblue", 0x0000cd},
    {"mediumorchid", 0xba55d3},
    {"mediumpurple", 0x9370db},
    {"mediumseagreen", 0x3cb371},
    {"mediumslateblue", 0x7b68ee},
    {"mediumspringgreen", 0x00fa9a},
    {"mediumturquoise", 0x48d1cc},
    {"mediumvioletred", 0xc71585},
    {"midnightblue", 0x191970},
    {"mintcream", 0xf5fffa},
    {"mistyrose", 0xffe4e1},
    {"moccasin", 0xffe4b5},
    {"navajowhite", 0xffdead},
    {"navy", 0x000080},
    {"oldlace", 0xfdf5e6},
    {"olive", 0x808000},
    {"olivedrab", 0x6b8e23},
    {"orange", 0xffa500},
    {"orangered", 0xff4500},
    {"orchid", 0xda70d6},
    {"palegoldenrod", 0xeee8aa},
    {"palegreen", 0x98fb98},
    {"paleturquoise", 0xafeeee},
    {"palevioletred", 0xdb7093},
    {"papayawhip", 0xffefd5},
    {"peachpuff", 0xffdab9},
    {"peru", 0xcd853f},
    {"pink", 0xffc0cb},
    {"plum", 0xdda0dd},
    {"powderblue", 0xb0e0e6},
    {"purple", 0x800080},
    {"rebeccapurple", 0x663399},
    {"red", 0xff0000},
    {"rosybrown", 0xbc8f8f},
    {"royalblue", 0x4169e1},
    {"saddlebrown", 0x8b4513},
    {"salmon", 0xfa8072},
    {"sandybrown", 0xf4a460},
    {"seagreen", 0x2e8b57},
    {"seashell", 0xfff5ee},
    {"sienna", 0xa0522d},
    {"silver", 0xc0c0c0},
    {"skyblue", 0x87ceeb},
    {"slateblue", 0x6a5acd},
    {"slategray", 0x708090},
    {"slategrey", 0x708090},
    {"snow", 0xfffafa},
    {"springgreen", 0x00ff7f},
    {"steelblue", 0x4682b4},
    {"tan", 0xd2b48c},
    {"teal", 0x008080},
    {"thistle", 0xd8bfd8},
    {"tomato", 0xff6347},
    {"turquoise", 0x40e0d0},
    {"violet", 0xee82ee},
    {"wheat", 0xf5deb3},
    {"white", 0xffffff},
    {"whitesmoke", 0xf5f5f5},
    {"yellow", 0xffff00},
    {"yellowgreen", 0x9acd32},
};

PnpColor pnp_color_hex(guint32 rrggbb)
{
    return (PnpColor){.value = {(float)(rrggbb >> 16 & 0xff) / 255, (float)(rrggbb >> 8 & 0xff) / 255,
                                (float)(rrggbb & 0xff) / 255},
                      .alpha = 1};
}

PnpColor pnp_color_spot(const char *name, PnpColor look)
{
    look.space = PNP_SPOT;
    look.spot = g_intern_string(name);
    return look;
}

gboolean pnp_color_equal(PnpColor a, PnpColor b)
{
    for (int i = 0; i < 4; i++)
        if (a.value[i] != b.value[i])
            return FALSE;
    return a.space == b.space && a.overprint == b.overprint && a.alpha == b.alpha && a.spot == b.spot;
}

static gboolean parse_hex(const char *digits, PnpColor *color)
{
    gsize length = strlen(digits);
    if (length != 3 && length != 4 && length != 6 && length != 8)
        return FALSE;

    gsize width = length <= 4 ? 1 : 2;
    float channels[4] = {0, 0, 0, 1};
    for (gsize i = 0; i < length / width; i++) {
        int high = g_ascii_xdigit_value(digits[i * width]);
        int low = g_ascii_xdigit_value(digits[i * width + width - 1]);
        if (high < 0 || low < 0)
            return FALSE;
        channels[i] = (float)(high * 16 + low) / 255;
    }

    *color = (PnpColor){.value = {channels[0], channels[1], channels[2]}, .alpha = channels[3]};
    return TRUE;
}

static gboolean parse_inks(const char *inside, PnpColor *color)
{
    if (!g_str_has_suffix(inside, ")"))
        return FALSE;

    g_autofree char *list = g_strndup(inside, strlen(inside) - 1);
    g_auto(GStrv) words = g_strsplit_set(list, " ,%", -1);

    PnpColor inks = {.space = PNP_CMYK, .alpha = 1};
    int count = 0;
    for (char **word = words; *word != NULL; word++) {
        double percent = 0;
        if (**word == '\0')
            continue;
        if (count == 4 || !pnp_number_parse(*word, &percent) || percent < 0 || percent > 100)
            return FALSE;
        inks.value[count++] = (float)(percent / 100);
    }
    if (count != 4)
        return FALSE;

    *color = inks;
    return TRUE;
}

static int compare_name(const void *name, const void *color)
{
    return g_ascii_strcasecmp(name, ((const CssColor *)color)->name);
}

gboolean pnp_color_parse(const char *text, PnpColor *color)
{
    if (text[0] == '#')
        return parse_hex(text + 1, color);
    if (g_ascii_strncasecmp(text, INKS_START, strlen(INKS_START)) == 0)
        return parse_inks(text + strlen(INKS_START), color);
    if (g_ascii_strcasecmp(text, "none") == 0 || g_ascii_strcasecmp(text, "transparent") == 0) {
        *color = PNP_NO_COLOR;
        return TRUE;
    }

    const CssColor *named = bsearch(text, css_colors, G_N_ELEMENTS(css_colors), sizeof *named, compare_name);
    if (named != NULL)
        *color = pnp_color_hex(named->rgb);
    return named != NULL;
}

void pnp_color_list_names(GPtrArray *names)
{
    for (gsize i = 0; i < G_N_ELEMENTS(css_colors); i++)
        g_ptr_array_add(names, (gpointer)css_colors[i].name);
}

PnpColor pnp_color_to_rgb(PnpColor color)
{
    /* How solid inks look on coated paper; bit 0 is cyan, 1 magenta, 2 yellow. Tints lie between them. */
    static const guint32 solids[8] = {0xffffff, 0x009fe3, 0xe6007e, 0x312783,
                                      0xffed00, 0x009640, 0xe30613, 0x363639};
    if (color.space == PNP_RGB)
        return color;

    PnpColor rgb = {.alpha = color.alpha};
    for (int mix = 0; mix < 8; mix++) {
        float share = 1 - color.value[3];
        for (int ink = 0; ink < 3; ink++)
            share *= (mix & 1 << ink) != 0 ? color.value[ink] : 1 - color.value[ink];

        PnpColor solid = pnp_color_hex(solids[mix]);
        for (int channel = 0; channel < 3; channel++)
            rgb.value[channel] += share * solid.value[channel];
    }
    return rgb;
}

guint32 pnp_color_to_hex(PnpColor color)
{
    PnpColor rgb = pnp_color_to_rgb(color);
    guint32 hex = 0;
    for (int i = 0; i < 3; i++)
        hex = hex << 8 | (guint32)lroundf(rgb.value[i] * 255);
    return hex;
}

double pnp_color_lightness(PnpColor color)
{
    PnpColor rgb = pnp_color_to_rgb(color);
    return 0.299 * rgb.value[0] + 0.587 * rgb.value[1] + 0.114 * rgb.value[2];
}

gboolean pnp_color_shows_on_paper(PnpColor color)
{
    const double paper_white = 0.995;
    return color.alpha > 0 && pnp_color_lightness(color) < paper_white;
}
