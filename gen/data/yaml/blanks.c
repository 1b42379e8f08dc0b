/* Tells the values that blank cells have emptied from those that say something. */
#include "data/yaml/blanks.h"

#include "base/words.h"
#include "formula/template.h"

#include <string.h>

static gboolean is_bare_unit(const char *text)
{
    static const char *const units[] = {"mm", "cm", "in", "pt", "px", "%", "#", "-", "+"};

    text = pnp_skip_blanks(text);
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_str_has_prefix(text, units[i]))
            return pnp_text_is_blank(text + strlen(units[i]));
    return *text == '\0';
}

gboolean pnp_value_is_blank(const PnpReader *reader, const PnpNode *node)
{
    if (!node->templated || node->kind == PNP_MAP)
        return FALSE;

    if (node->kind == PNP_LIST) {
        for (int i = 0; i < node->count; i++)
            if (!pnp_value_is_blank(reader, node->items[i]))
                return FALSE;
        return TRUE;
    }

    PnpReader silent = *reader;
    silent.diags = NULL;
    const char *text = pnp_read_text(&silent, node);
    if (text == NULL)
        return FALSE;

    /* A cell that itself says "mm" is a mistake, not a blank. */
    gboolean has_typed_part = pnp_template_count_pieces(node->template) > 1;
    return has_typed_part ? is_bare_unit(text) : pnp_text_is_blank(text);
}

static gboolean ends_with_any(const char *text, const char *characters)
{
    return strchr(characters, text[strlen(text) - 1]) != NULL;
}

/* From the end, the path must be its typed pieces alone as far back as a folder. They may only join the
 * placeholders: "back{{n}}.png" names a file even without an n. */
gboolean pnp_path_is_blank(const PnpNode *node, const char *path)
{
    if (node->template == NULL)
        return FALSE;

    if (pnp_has_ending(path, ".svg#"))
        return TRUE; /* no object is named */

    gsize length = strlen(path);
    gboolean passed_placeholder = FALSE;
    for (int i = pnp_template_count_pieces(node->template) - 1; i >= 0; i--) {
        const char *typed = pnp_template_get_typed(node->template, i);
        if (typed == NULL) {
            passed_placeholder = TRUE;
            continue;
        }

        gboolean joins =
            passed_placeholder ? ends_with_any(typed, "/\\-_ ") : strchr(".-_ ", typed[0]) != NULL;
        if (!joins || strlen(typed) > length ||
            strncmp(path + length - strlen(typed), typed, strlen(typed)) != 0)
            return FALSE;
        if (strpbrk(typed, "/\\") != NULL)
            return passed_placeholder;
        length -= strlen(typed);
    }
    return passed_placeholder && length == 0;
}
