/* Reads a tag's attributes and CSS into a span's style. */
#include "text/tag_styles.h"

#include "base/length.h"
#include "base/words.h"

#include <pango/pango.h>
#include <string.h>

#define LONGEST_QUOTED 30
#define LARGEST 1000
#define USUAL_HTML_SIZE 3
#define LARGEST_HTML_SIZE 7

static gboolean read_size_word(const char *value, PnpSpanStyle *style)
{
    static const struct {
        const char *word;
        int steps;
    } sizes[] = {{"xx-small", -3}, {"x-small", -2}, {"small", -1},  {"smaller", -1}, {"medium", 0},
                 {"large", 1},     {"larger", 1},   {"x-large", 2}, {"xx-large", 3}};

    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        if (g_str_equal(value, sizes[i].word)) {
            style->scale = pow(PNP_STEP_IN_SIZE, sizes[i].steps);
            return TRUE;
        }
    }
    return FALSE;
}

/* A bare number is one of HTML's sizes up to 7, then points, and from 1024 on Pango's units. */
static gboolean read_size(const char *value, PnpSpanStyle *style)
{
    if (!g_ascii_isdigit(value[0]))
        return read_size_word(value, style);

    char *unit = NULL;
    double number = g_ascii_strtod(value, &unit);
    if (*unit == '\0' && number >= PANGO_SCALE)
        number /= PANGO_SCALE;
    else if (*unit == '\0' && number <= LARGEST_HTML_SIZE) {
        style->scale = pow(PNP_STEP_IN_SIZE, number - USUAL_HTML_SIZE);
        return TRUE;
    }
    if (!(number > 0 && number <= LARGEST))
        return FALSE;

    if (g_str_equal(unit, "%") || g_str_equal(unit, "em"))
        style->scale = *unit == '%' ? number / 100 : number;
    else if (*unit == '\0' || g_str_equal(unit, "pt"))
        style->size = number;
    else
        return FALSE;
    return TRUE;
}

static gboolean read_weight(const char *value, PnpSpanStyle *style)
{
    int weight = 0;
    if (g_str_equal(value, "bold") || g_str_equal(value, "normal"))
        weight = value[0] == 'b' ? 700 : 400;
    else if (!pnp_integer_parse(value, &weight) || weight < 1 || weight > 1000)
        return FALSE;

    style->weight = weight;
    return TRUE;
}

/* Pango's, such as "Sans Bold 12". */
static void read_description(PnpArena *arena, const char *value, PnpSpanStyle *style)
{
    PangoFontDescription *font = pango_font_description_from_string(value);
    PangoFontMask given = pango_font_description_get_set_fields(font);
    if (given & PANGO_FONT_MASK_FAMILY)
        style->font = pnp_arena_strdup(arena, pango_font_description_get_family(font));
    if (given & PANGO_FONT_MASK_SIZE)
        style->size = MIN((double)pango_font_description_get_size(font) / PANGO_SCALE, LARGEST);
    if (pango_font_description_get_weight(font) != PANGO_WEIGHT_NORMAL)
        style->weight = CLAMP((int)pango_font_description_get_weight(font), 1, 1000);
    if (pango_font_description_get_style(font) != PANGO_STYLE_NORMAL)
        style->italic = TRUE;
    pango_font_description_free(font);
}

static gboolean is_one_of(const char *name, const char *names)
{
    g_autofree char *word = g_strdup_printf(" %s ", name);
    return strstr(names, word) != NULL;
}

/* An attribute, or a property in CSS. Returns FALSE for one that is not read. */
static gboolean read_property(const PnpTokens *tokens, const char *name, const char *value, PnpToken *token,
                              PnpSpanStyle *style)
{
    const PnpVocabulary *vocabulary = tokens->vocabulary;
    if (is_one_of(name, " color foreground fgcolor class ")) {
        if (vocabulary->find_style != NULL)
            vocabulary->find_style(vocabulary, value, tokens->place, style);
    } else if (is_one_of(name, " face font_family font-family ")) {
        style->font = g_strdelimit(pnp_arena_strdup(tokens->arena, value), "'\"", ' ');
    } else if (is_one_of(name, " size font_size font-size ")) {
        return read_size(value, style);
    } else if (is_one_of(name, " weight font_weight font-weight ")) {
        return read_weight(value, style);
    } else if (is_one_of(name, " style font_style font-style ") &&
               is_one_of(value, " italic oblique normal ")) {
        style->italic = value[0] != 'n';
    } else if (is_one_of(name, " font font_desc ")) {
        read_description(tokens->arena, value, style);
    } else if (is_one_of(name, " underline strikethrough ")) {
        if (!is_one_of(value, " none false no "))
            token->emphasis |= name[0] == 'u' ? PNP_UNDERLINE : PNP_STRIKE;
    } else if (g_str_equal(name, "text-decoration") && is_one_of(value, " underline line-through ")) {
        token->emphasis |= value[0] == 'u' ? PNP_UNDERLINE : PNP_STRIKE;
    } else {
        return FALSE;
    }
    return TRUE;
}

static void take_property(const PnpTokens *tokens, const char *name, const char *value, PnpToken *token,
                          PnpSpanStyle *style)
{
    if (read_property(tokens, name, value, token, style))
        return;

    g_autofree char *both = g_strdup_printf("%s: %s", name, value),
                    *quoted = pnp_shorten(both, LONGEST_QUOTED);
    pnp_flaw(tokens->place, "unread-html", "write [text]{name} with a style from 'styles', or use 'replace'",
             "'%s' in a tag is not applied", quoted);
}

static void read_css(const PnpTokens *tokens, const char *css, PnpToken *token, PnpSpanStyle *style)
{
    g_auto(GStrv) rules = g_strsplit(css, ";", -1);
    for (char **rule = rules; *rule != NULL; rule++) {
        g_auto(GStrv) sides = g_strsplit(g_strstrip(*rule), ":", 2);
        if (sides[0] != NULL)
            take_property(tokens, g_strstrip(sides[0]), sides[1] != NULL ? g_strstrip(sides[1]) : "", token,
                          style);
    }
}

void pnp_tag_read_style(const PnpTokens *tokens, const PnpTag *tag, PnpToken *token, PnpSpanStyle *style)
{
    g_autofree const char **names = pnp_names_sorted(tag->attributes);
    for (const char **name = names; *name != NULL; name++) {
        const char *value = pnp_tag_get(tag, *name);
        if (g_str_equal(*name, "style") && strchr(value, ':') != NULL)
            read_css(tokens, value, token, style);
        else
            take_property(tokens, *name, value, token, style);
    }
}
