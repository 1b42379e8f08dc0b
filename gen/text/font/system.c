/* The system's fonts, through fontconfig. */
#include "text/font/system.h"

#include "base/font_settings.h"

#include <stdlib.h>

struct PnpSystemFonts {
    FcConfig *config;
    GPtrArray *usable;    /* of FcPattern, which the config owns */
    GHashTable *rankings; /* from a style to an FcFontSet, best first */
};

static const char *get_text(const FcPattern *pattern, const char *key, int index)
{
    FcChar8 *text = NULL;
    return FcPatternGetString(pattern, key, index, &text) == FcResultMatch ? (const char *)text : NULL;
}

static int get_integer(const FcPattern *pattern, const char *key, int otherwise)
{
    int value = 0;
    return FcPatternGetInteger(pattern, key, 0, &value) == FcResultMatch ? value : otherwise;
}

static gboolean get_flag(const FcPattern *pattern, const char *key)
{
    FcBool flag = FcFalse;
    FcPatternGetBool(pattern, key, 0, &flag);
    return flag != FcFalse;
}

/* Plain bitmap fonts and Type 1 fonts cannot be printed. A variable font stands for its instances. */
static gboolean is_usable(const FcPattern *pattern)
{
    const char *format = get_text(pattern, FC_FONTFORMAT, 0), *path = get_text(pattern, FC_FILE, 0);
    return (get_flag(pattern, FC_OUTLINE) || get_flag(pattern, FC_COLOR)) && path != NULL &&
           strstr(path, ".woff") == NULL && get_text(pattern, FC_FAMILY, 0) != NULL &&
           get_integer(pattern, FC_INDEX, 0) <= 0xffff &&
           (g_strcmp0(format, "TrueType") == 0 || g_strcmp0(format, "CFF") == 0);
}

static PnpFontFile describe(const FcPattern *pattern)
{
    double lightest = get_integer(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR), heaviest = lightest;
    FcRange *range = NULL;
    if (FcPatternGetRange(pattern, FC_WEIGHT, 0, &range) == FcResultMatch)
        FcRangeGetDouble(range, &lightest, &heaviest);

    return (PnpFontFile){.path = get_text(pattern, FC_FILE, 0),
                         .index = get_integer(pattern, FC_INDEX, 0),
                         .origin = PNP_FONT_SYSTEM,
                         .min_weight = FcWeightToOpenType((int)lightest),
                         .max_weight = FcWeightToOpenType((int)heaviest),
                         .italic = get_integer(pattern, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN,
                         .distortion =
                             abs(get_integer(pattern, FC_WIDTH, FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL)};
}

static int compare_patterns(gconstpointer a, gconstpointer b)
{
    const FcPattern *first = *(FcPattern *const *)a, *second = *(FcPattern *const *)b;
    int order = strcmp(get_text(first, FC_FAMILY, 0), get_text(second, FC_FAMILY, 0));
    return order != 0 ? order : strcmp(get_text(first, FC_FILE, 0), get_text(second, FC_FILE, 0));
}

static void free_ranking(gpointer ranking)
{
    if (ranking != NULL)
        FcFontSetDestroy(ranking);
}

PnpSystemFonts *pnp_system_fonts_new(void)
{
    PnpSystemFonts *system = g_new0(PnpSystemFonts, 1);
    system->config = pnp_font_settings_load();
    system->usable = g_ptr_array_new();
    system->rankings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_ranking);

    const FcFontSet *all = system->config != NULL ? FcConfigGetFonts(system->config, FcSetSystem) : NULL;
    for (int i = 0; all != NULL && i < all->nfont; i++)
        if (is_usable(all->fonts[i]))
            g_ptr_array_add(system->usable, all->fonts[i]);
    g_ptr_array_sort(system->usable, compare_patterns);
    return system;
}

gboolean pnp_system_fonts_are_current(const PnpSystemFonts *system)
{
    return system->config != NULL && FcConfigUptoDate(system->config);
}

void pnp_system_fonts_free(PnpSystemFonts *system)
{
    g_hash_table_unref(system->rankings);
    g_ptr_array_unref(system->usable);
    g_clear_pointer(&system->config, FcConfigDestroy);
    g_free(system);
}

static gboolean is_of_family(const FcPattern *pattern, const char *family)
{
    for (int i = 0;; i++) {
        const char *name = get_text(pattern, FC_FAMILY, i);
        if (name == NULL)
            return FALSE;
        if (FcStrCmpIgnoreCase((const FcChar8 *)name, (const FcChar8 *)family) == 0)
            return TRUE;
    }
}

void pnp_system_fonts_find_family(PnpSystemFonts *system, const char *family, GArray *files)
{
    for (guint i = 0; i < system->usable->len; i++) {
        if (is_of_family(system->usable->pdata[i], family)) {
            PnpFontFile file = describe(system->usable->pdata[i]);
            g_array_append_val(files, file);
        }
    }
}

gboolean pnp_system_fonts_have_unusable(const PnpSystemFonts *system, const char *family)
{
    const FcFontSet *all = system->config != NULL ? FcConfigGetFonts(system->config, FcSetSystem) : NULL;
    for (int i = 0; all != NULL && i < all->nfont; i++)
        if (is_of_family(all->fonts[i], family) && !is_usable(all->fonts[i]))
            return TRUE;
    return FALSE;
}

/* The whole font that the bundled hanzi were cut from, so that a line of both looks even. */
static const char *han_family(const char *language)
{
    static const char *const regions[][2] = {{"ja", "Noto Serif CJK JP"},
                                             {"ko", "Noto Serif CJK KR"},
                                             {"zh-tw", "Noto Serif CJK TC"},
                                             {"zh-hant", "Noto Serif CJK TC"}};

    for (gsize i = 0; i < G_N_ELEMENTS(regions); i++)
        if (g_ascii_strncasecmp(language, regions[i][0], strlen(regions[i][0])) == 0)
            return regions[i][1];
    return "Noto Serif CJK SC";
}

static FcFontSet *rank(PnpSystemFonts *system, int weight, gboolean italic, const char *language)
{
    const char *const families[] = {"Noto Sans",          "Noto Sans Arabic",   "Noto Sans Hebrew",
                                    "Noto Sans Symbols2", han_family(language), "DejaVu Sans",
                                    "Noto Color Emoji"};

    FcPattern *wanted = FcPatternCreate();
    for (gsize i = 0; i < G_N_ELEMENTS(families); i++)
        FcPatternAddString(wanted, FC_FAMILY, (const FcChar8 *)families[i]);
    FcPatternAddInteger(wanted, FC_WEIGHT, FcWeightFromOpenType(weight));
    FcPatternAddInteger(wanted, FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcPatternAddInteger(wanted, FC_WIDTH, FC_WIDTH_NORMAL);
    FcPatternAddString(wanted, FC_LANG, (const FcChar8 *)language);

    /* No substitution, which would let the user's locale choose the font. */
    FcResult result = FcResultMatch;
    FcFontSet *ranking = FcFontSort(system->config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    return ranking;
}

gboolean pnp_system_fonts_find_character(PnpSystemFonts *system, const PnpSystemWish *wish, PnpFontFile *file)
{
    if (system->usable->len == 0)
        return FALSE;

    const char *language = wish->language != NULL ? wish->language : "en";
    g_autofree char *style = g_strdup_printf("%d %d %s", wish->weight, wish->italic, language);
    if (!g_hash_table_contains(system->rankings, style))
        g_hash_table_insert(system->rankings, g_strdup(style),
                            rank(system, wish->weight, wish->italic, language));

    const FcFontSet *ranking = g_hash_table_lookup(system->rankings, style);
    for (int i = 0; ranking != NULL && i < ranking->nfont; i++) {
        FcCharSet *characters = NULL;
        if (FcPatternGetCharSet(ranking->fonts[i], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, wish->character) && is_usable(ranking->fonts[i]) &&
            get_flag(ranking->fonts[i], FC_COLOR) == wish->colored) {
            *file = describe(ranking->fonts[i]);
            return TRUE;
        }
    }
    return FALSE;
}

void pnp_system_fonts_list(PnpSystemFonts *system, GPtrArray *names)
{
    const char *last = "";
    for (guint i = 0; i < system->usable->len; i++) {
        const char *name = get_text(system->usable->pdata[i], FC_FAMILY, 0);
        if (strcmp(name, last) != 0)
            g_ptr_array_add(names, (char *)name);
        last = name;
    }
}
