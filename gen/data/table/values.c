/* Sorts cells into figures, file names, sentences and words. */
#include "data/table/values.h"

#include "base/words.h"
#include "data/cells.h"

#include <string.h>

#define LONGEST_WORDS 60

static gboolean is_figure(const char *text)
{
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
        if (g_unichar_isalpha(g_utf8_get_char(at)))
            return FALSE;
    return strpbrk(text, "0123456789") != NULL;
}

static gboolean is_file(const char *text)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".svg", ".webp",
                                          ".gif", ".tif", ".tiff", NULL};
    return pnp_has_any_ending(text, endings);
}

/* Three words, since "Max. Anz." and "In deck?" name columns. */
static gboolean is_sentence(const char *text)
{
    gboolean has_three_words = strchr(text, ' ') != strrchr(text, ' ');
    gboolean ends = strchr(".!?", text[strlen(text) - 1]) != NULL;
    return (has_three_words && ends) || g_str_has_suffix(text, "。") ||
           g_utf8_strlen(text, -1) > LONGEST_WORDS;
}

PnpHolding pnp_cell_holds(const char *text)
{
    if (pnp_cell_is_blank(text))
        return PNP_HOLDS_NOTHING;
    if (is_figure(text))
        return PNP_HOLDS_FIGURE;
    if (is_file(text))
        return PNP_HOLDS_FILE;
    return is_sentence(text) ? PNP_HOLDS_SENTENCE : PNP_HOLDS_WORDS;
}

PnpHolding pnp_column_holds(PnpHolding so_far, const char *text)
{
    if (so_far == PNP_HOLDS_MIXED)
        return so_far;

    PnpHolding holding = pnp_cell_holds(text);
    if (holding == PNP_HOLDS_NOTHING || holding == so_far)
        return so_far;
    return so_far == PNP_HOLDS_NOTHING ? holding : PNP_HOLDS_MIXED;
}
