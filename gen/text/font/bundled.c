/* The table of bundled families, and the names of their files. */
#include "text/font/bundled.h"

#include <string.h>

typedef enum { REGULAR, ITALIC, SEMIBOLD, BOLD, BOLD_ITALIC, BLACK, STYLE_COUNT } Style;
#define FOUR_STYLES (1 << REGULAR | 1 << ITALIC | 1 << BOLD | 1 << BOLD_ITALIC)

static const struct {
    const char *name;
    int weight;
    gboolean italic;
} styles[STYLE_COUNT] = {{"Regular", 400, FALSE}, {"Italic", 400, TRUE},     {"SemiBold", 600, FALSE},
                         {"Bold", 700, FALSE},    {"BoldItalic", 700, TRUE}, {"Black", 900, FALSE}};

static const PnpBundledFamily families[] = {
    {"display", "Display", "vollkorn", FOUR_STYLES | 1 << BLACK, TRUE, FALSE},
    {"han", "Han", "noto serif cjk sc", 1 << REGULAR | 1 << BOLD, TRUE, FALSE},
    /* It stands in for no font: a definition that names the original and lacks it must print as before. */
    {"han-traditional", "HanTraditional", NULL, 1 << REGULAR | 1 << BOLD, TRUE, TRUE},
    {"headline", "Headline", "league spartan", 1 << REGULAR | 1 << SEMIBOLD | 1 << BOLD | 1 << BLACK, FALSE,
     FALSE},
    {"mono", "Mono", "monospace", 1 << REGULAR, FALSE, FALSE},
    {"sans", "Sans", "noto sans", FOUR_STYLES, FALSE, FALSE},
    {"serif", "Serif", "noto serif", FOUR_STYLES, TRUE, FALSE},
    {"symbols", "Symbols", "noto sans symbols", 1 << REGULAR, FALSE, FALSE},
};

const PnpBundledFamily *pnp_bundled_family_find(const char *name)
{
    if (strcmp(name, "sans-serif") == 0)
        name = "sans";

    for (gsize i = 0; i < G_N_ELEMENTS(families); i++)
        if (strcmp(name, families[i].name) == 0)
            return &families[i];
    return NULL;
}

const PnpBundledFamily *pnp_bundled_family_find_by_original(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(families); i++)
        if (g_strcmp0(name, families[i].original) == 0)
            return &families[i];
    return NULL;
}

void pnp_bundled_family_list_files(const PnpBundledFamily *family, const char *folder, PnpArena *arena,
                                   GArray *files)
{
    for (int style = 0; style < STYLE_COUNT; style++) {
        if ((family->styles & 1U << style) == 0)
            continue;

        PnpFontFile file = {
            .path = pnp_arena_printf(arena, "%s/Pnpgen%s-%s.ttf", folder, family->file, styles[style].name),
            .origin = PNP_FONT_BUNDLED,
            .family = family->name,
            .min_weight = styles[style].weight,
            .max_weight = styles[style].weight,
            .italic = styles[style].italic};
        g_array_append_val(files, file);

        if (family->stays_upright) {
            file.italic = TRUE;
            g_array_append_val(files, file);
        }
    }
}

void pnp_bundled_families_list(GPtrArray *names)
{
    for (gsize i = 0; i < G_N_ELEMENTS(families); i++)
        g_ptr_array_add(names, (char *)families[i].name);
}
