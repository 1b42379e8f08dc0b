/* Builds rich text from words and icons. */
#include "text/rich.h"

#include <string.h>

PnpRich pnp_rich_empty(void)
{
    return (PnpRich){g_string_sized_new(200), g_array_sized_new(FALSE, FALSE, sizeof(PnpStretch), 8)};
}

void pnp_rich_clear(PnpRich *rich)
{
    if (rich->text == NULL)
        return;

    g_string_free(g_steal_pointer(&rich->text), TRUE);
    g_clear_pointer(&rich->stretches, g_array_unref);
}

static void add_stretch(PnpRich *rich, const char *text, gsize length, unsigned emphasis, const PnpArt *icon)
{
    if (length == 0)
        return;
    g_string_append_len(rich->text, text, (gssize)length);

    guint count = rich->stretches->len;
    PnpStretch *last = count > 0 ? &g_array_index(rich->stretches, PnpStretch, count - 1) : NULL;
    if (last != NULL && last->emphasis == emphasis && last->icon == NULL && icon == NULL)
        last->end = (int)rich->text->len;
    else
        g_array_append_vals(rich->stretches, &(PnpStretch){(int)rich->text->len, emphasis, icon}, 1);
}

void pnp_rich_add(PnpRich *rich, const char *text, gsize length, unsigned emphasis)
{
    add_stretch(rich, text, length, emphasis, NULL);
}

void pnp_rich_add_icon(PnpRich *rich, const PnpArt *icon, const char *name, gsize length, unsigned emphasis)
{
    if (icon != NULL)
        add_stretch(rich, PNP_ICON_CHARACTER, strlen(PNP_ICON_CHARACTER), emphasis, icon);
    else
        add_stretch(rich, name, length, emphasis | PNP_BOXED, NULL);
}

static gboolean starts_address(const char *at, const char *end)
{
    return end - at >= 3 && memcmp(at, "://", 3) == 0;
}

/* Returns: (nullable): the closing colon of the icon that opens at @colon. */
static const char *find_icon_end(const char *text, const char *colon, const char *end)
{
    const char *at = colon + 1;
    if (at == end || !g_unichar_isalpha(g_utf8_get_char(at)))
        return NULL;

    while (at < end && (*at == '-' || *at == '_' || g_unichar_isalnum(g_utf8_get_char(at))))
        at = g_utf8_next_char(at);
    if (at == end || *at != ':' || starts_address(at, end))
        return NULL;

    gboolean inside_word =
        colon > text && g_ascii_isalpha(colon[-1]) && at + 1 < end && g_ascii_isalnum(at[1]);
    return inside_word ? NULL : at;
}

void pnp_rich_add_with_icons(PnpRich *rich, const char *text, gsize length, unsigned emphasis,
                             const PnpIconFinder *icons, PnpPlace place)
{
    if (icons->find == NULL) {
        pnp_rich_add(rich, text, length, emphasis);
        return;
    }

    const char *end = text + length, *done = text;
    for (const char *at = memchr(text, ':', length); at != NULL; at = memchr(at, ':', end - at)) {
        const char *close = find_icon_end(text, at, end);
        if (close != NULL) {
            g_autofree char *name = g_strndup(at + 1, close - at - 1);
            const PnpArt *icon = icons->find(icons->data, name, place);
            pnp_rich_add(rich, done, at - done, emphasis);
            pnp_rich_add_icon(rich, icon, at, close + 1 - at, emphasis);
            done = close + 1;
            at = done;
        } else if (starts_address(at, end)) {
            while (at < end && !g_ascii_isspace(*at))
                at++;
        } else {
            at++;
        }
    }
    pnp_rich_add(rich, done, end - done, emphasis);
}

static char *recase(const char *text, int length, unsigned emphasis, PnpLetterCase letter_case)
{
    if (emphasis & PNP_BOXED)
        return g_strndup(text, length);
    if (letter_case == PNP_CASE_UPPER)
        return g_utf8_strup(text, length);
    return g_utf8_strdown(text, length);
}

void pnp_rich_recase(PnpRich *rich, PnpLetterCase letter_case)
{
    if (letter_case == PNP_CASE_AS_TYPED)
        return;

    g_autoptr(GString) typed = rich->text;
    rich->text = g_string_sized_new(typed->len);

    int start = 0;
    for (guint i = 0; i < rich->stretches->len; i++) {
        PnpStretch *stretch = &g_array_index(rich->stretches, PnpStretch, i);
        g_autofree char *recased =
            recase(typed->str + start, stretch->end - start, stretch->emphasis, letter_case);
        g_string_append(rich->text, recased);

        start = stretch->end;
        stretch->end = (int)rich->text->len;
    }
}
