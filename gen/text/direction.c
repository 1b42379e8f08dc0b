/* Finds which letters run from right to left. */
#include "text/direction.h"

#include "base/words.h"
#include "text/rich.h"

#include <pango/pango.h>
#include <string.h>

/* Hebrew, Arabic and their like, and the marks that ask for their direction. */
static gboolean is_right_to_left(gunichar c)
{
    return (c >= 0x590 && c <= 0x8ff) || c == 0x200f || c == 0x202b || c == 0x202e || c == 0x2067 ||
           (c >= 0xfb1d && c <= 0xfefc) || (c >= 0x10800 && c <= 0x10fff) || (c >= 0x1e800 && c <= 0x1efff);
}

gboolean pnp_may_run_right_to_left(const char *text, const char *end)
{
    for (const char *at = text; at < end; at++)
        if ((guint8)*at >= PNP_FIRST_HEBREW_LEAD && is_right_to_left(g_utf8_get_char(at)))
            return TRUE;
    return FALSE;
}

gboolean pnp_rich_runs_right_to_left(const PnpRich *rich)
{
    const char *text = rich->text->str;
    int length = (int)strcspn(text, "\n");
    if (!pnp_may_run_right_to_left(text, text + length))
        return FALSE;

    PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
    g_free(pango_log2vis_get_embedding_levels(text, length, &direction));
    return direction == PANGO_DIRECTION_RTL;
}

int pnp_paragraph_find_levels(const char *text, int length, guint8 *levels)
{
    PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
    g_autofree guint8 *of_characters = pango_log2vis_get_embedding_levels(text, length, &direction);

    int character = 0;
    for (int at = 0; at < length; at++) {
        if (at > 0 && !pnp_continues_character(text[at]))
            character++;
        levels[at] = of_characters[character];
    }
    return direction == PANGO_DIRECTION_RTL ? 1 : 0;
}
