/* Sets up the fonts for librsvg, and tells whether one that a text names is among them. */
#include "art/svg/fonts.h"

#include "art/svg/css.h"
#include "base/environment.h"
#include "base/font_settings.h"
#include "platform/threads.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>

#define GENERIC_FAMILIES                                                                                     \
    "serif sans-serif sans sansserif monospace mono cursive fantasy system-ui ui-serif ui-sans-serif "       \
    "ui-monospace ui-rounded math emoji -apple-system blinkmacsystemfont none"

static PnpLock lock = PNP_LOCK_INIT;

static void free_choice(gpointer data)
{
    PnpSvgFontChoice *choice = data;
    g_free(choice->name);
    g_free(choice->family);
    g_free(choice);
}

static void add_own(PnpSvgFonts *fonts)
{
    const FcFontSet *bundled = FcConfigGetFonts(fonts->config, FcSetApplication);
    fonts->first_own = bundled != NULL ? bundled->nfont : 0;

    g_auto(GStrv) paths = g_strsplit(fonts->own_paths != NULL ? fonts->own_paths : "", "\n", -1);
    for (char **path = paths; *path != NULL; path++)
        FcConfigAppFontAddFile(fonts->config, (const FcChar8 *)*path);
}

/* They are made afresh, so that they do not depend on which fonts the cards have asked for so far. */
void pnp_svg_fonts_begin(PnpSvgFonts *fonts)
{
    if (fonts->map != NULL)
        return;

    g_autofree char *bundled = pnp_bundled_path("fonts");
    pnp_lock(&lock);

    pnp_font_settings_prepare_default();
    fonts->config = pnp_font_settings_load();
    FcConfigAppFontAddDir(fonts->config, (const FcChar8 *)bundled);
    add_own(fonts);

    fonts->map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts->map), fonts->config);
    pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(fonts->map));
    fonts->choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_choice);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    fonts->context = pango_font_map_create_context(fonts->map);
    pango_cairo_context_set_font_options(fonts->context, options);
    pango_context_set_round_glyph_positions(fonts->context, FALSE);
    cairo_font_options_destroy(options);
}

void pnp_svg_fonts_clear(PnpSvgFonts *fonts)
{
    if (fonts->map == NULL)
        return;

    g_hash_table_unref(fonts->choices);
    g_object_unref(fonts->context);
    /* Pango 1.50 frees a map without letting go of its settings, which take a quarter of a megabyte. */
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts->map), NULL);
    g_clear_object(&fonts->map);
    FcConfigDestroy(fonts->config);
    pango_cairo_font_map_set_default(NULL);
    pnp_unlock(&lock);
}

GStrv pnp_svg_split_families(const char *list)
{
    GStrv names = pnp_css_split(list, ",");
    for (char **name = names; *name != NULL; name++) {
        if (**name == '"' || **name == '\'')
            g_strstrip(g_strdelimit(*name, "\"'", ' '));
    }
    return names;
}

/* Returns: (transfer full) (nullable): a font whose @field is @name. */
static FcPattern *find_font(PnpSvgFonts *fonts, const char *field, const char *name)
{
    FcPattern *wanted = FcPatternBuild(NULL, field, FcTypeString, name, NULL);
    FcObjectSet *fields = FcObjectSetBuild(FC_FAMILY, FC_WEIGHT, FC_SLANT, NULL);
    FcFontSet *found = FcFontList(fonts->config, wanted, fields);
    FcPattern *font = found != NULL && found->nfont > 0 ? FcPatternDuplicate(found->fonts[0]) : NULL;

    g_clear_pointer(&found, FcFontSetDestroy);
    FcObjectSetDestroy(fields);
    FcPatternDestroy(wanted);
    return font;
}

static gboolean has_family(PnpSvgFonts *fonts, const char *name)
{
    FcPattern *font = find_font(fonts, FC_FAMILY, name);
    gboolean found = font != NULL;
    g_clear_pointer(&font, FcPatternDestroy);
    return found;
}

static gboolean choose_face(PnpSvgFonts *fonts, const char *name, PnpSvgFontChoice *choice)
{
    FcPattern *font = find_font(fonts, FC_POSTSCRIPT_NAME, name);
    if (font == NULL)
        font = find_font(fonts, FC_FULLNAME, name);
    if (font == NULL)
        return FALSE;

    FcChar8 *family = NULL;
    int weight = FC_WEIGHT_REGULAR, slant = FC_SLANT_ROMAN;
    FcPatternGetString(font, FC_FAMILY, 0, &family);
    FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
    FcPatternGetInteger(font, FC_SLANT, 0, &slant);
    choice->family = g_strdup(family != NULL ? (const char *)family : name);
    choice->weight = FcWeightToOpenType(weight);
    choice->is_italic = slant != FC_SLANT_ROMAN;
    FcPatternDestroy(font);
    return TRUE;
}

/* These pairs have the same widths too, though fontconfig offers the second only as a last resort. */
static void choose_twin(PnpSvgFonts *fonts, const char *name, PnpSvgFontChoice *choice)
{
    static const char *const twins[][2] = {
        {"Arial", "Nimbus Sans"},          {"Times New Roman", "Nimbus Roman"},
        {"Courier New", "Nimbus Mono PS"}, {"Helvetica", "Liberation Sans"},
        {"Times", "Liberation Serif"},     {"Courier", "Liberation Mono"}};

    for (gsize i = 0; i < G_N_ELEMENTS(twins); i++)
        if (g_ascii_strcasecmp(name, twins[i][0]) == 0 && has_family(fonts, twins[i][1]))
            name = twins[i][1];
    if (has_family(fonts, name))
        choice->family = g_strdup(name);
}

/* Fontconfig binds the fonts that have the same widths, as Liberation Sans has Arial's, strongly. */
static gboolean choose_similar(PnpSvgFonts *fonts, const char *name, PnpSvgFontChoice *choice)
{
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, name, NULL);
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);

    FcValue value;
    FcValueBinding binding = FcValueBindingWeak;
    for (int i = 0; choice->family == NULL &&
                    FcPatternGetWithBinding(wanted, FC_FAMILY, i, &value, &binding) == FcResultMatch;
         i++)
        if (binding != FcValueBindingWeak && value.type == FcTypeString)
            choose_twin(fonts, (const char *)value.u.s, choice);

    FcPatternDestroy(wanted);
    return choice->family != NULL;
}

static PnpSvgFontState find_state(PnpSvgFonts *fonts, const char *name, PnpSvgFontChoice *choice)
{
    if (has_family(fonts, name))
        return PNP_SVG_FONT_FOUND;
    if (choose_face(fonts, name, choice))
        return PNP_SVG_FONT_FACE;
    return choose_similar(fonts, name, choice) ? PNP_SVG_FONT_SIMILAR : PNP_SVG_FONT_ABSENT;
}

static gboolean is_generic(const char *name)
{
    g_autofree char *lower = g_strdelimit(g_ascii_strdown(name, -1), " ", '-');
    return name[0] == '\0' || pnp_svg_is_among(lower, GENERIC_FAMILIES);
}

/* Any font that the list names will do. A generic family will do only if it comes first. */
static PnpSvgFontChoice *choose(PnpSvgFonts *fonts, const char *list)
{
    PnpSvgFontChoice *choice = g_new0(PnpSvgFontChoice, 1);
    g_auto(GStrv) names = pnp_svg_split_families(list);
    if (names[0] == NULL || is_generic(names[0]))
        return choice;

    char **name = names;
    choice->state = PNP_SVG_FONT_ABSENT;
    for (; *name != NULL && choice->state == PNP_SVG_FONT_ABSENT; name++)
        if (!is_generic(*name))
            choice->state = find_state(fonts, *name, choice);

    choice->name = g_strdup(choice->state == PNP_SVG_FONT_ABSENT ? names[0] : name[-1]);
    return choice;
}

static void note_used_files(const PnpSvgFonts *fonts, const char *family)
{
    const FcFontSet *all = FcConfigGetFonts(fonts->config, FcSetApplication);
    for (int i = fonts->first_own; all != NULL && i < all->nfont; i++) {
        FcChar8 *name = NULL, *file = NULL;
        for (int j = 0; FcPatternGetString(all->fonts[i], FC_FAMILY, j, &name) == FcResultMatch; j++)
            if (FcStrCmpIgnoreCase(name, (const FcChar8 *)family) == 0 &&
                FcPatternGetString(all->fonts[i], FC_FILE, 0, &file) == FcResultMatch)
                pnp_stamps_add(fonts->used_files, (const char *)file);
    }
}

const PnpSvgFontChoice *pnp_svg_fonts_choose(PnpSvgFonts *fonts, const char *list)
{
    PnpSvgFontChoice *choice = g_hash_table_lookup(fonts->choices, list);
    if (choice == NULL) {
        choice = choose(fonts, list);
        g_hash_table_insert(fonts->choices, g_strdup(list), choice);
        fonts->lacks_one |= choice->state == PNP_SVG_FONT_ABSENT;
        if (choice->name != NULL && fonts->used_files != NULL)
            note_used_files(fonts, choice->family != NULL ? choice->family : choice->name);
    }
    return choice;
}

PnpStamps *pnp_svg_fonts_stamp(const PnpSvgFonts *fonts)
{
    PnpStamps *stamps = pnp_stamps_new();
    FcStrList *folders = FcConfigGetFontDirs(fonts->config);
    for (FcChar8 *folder = FcStrListNext(folders); folder != NULL; folder = FcStrListNext(folders))
        pnp_stamps_add(stamps, (const char *)folder);
    FcStrListDone(folders);

    g_auto(GStrv) own = g_strsplit(fonts->own_paths != NULL ? fonts->own_paths : "", "\n", -1);
    for (char **path = own; *path != NULL; path++)
        pnp_stamps_add(stamps, *path);
    return stamps;
}
