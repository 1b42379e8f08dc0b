/* Builds rich text from words and icons. */
#include "text/rich.h"

#include "text/icon.h"

#include <string.h>

PnpRich pnp_rich_empty(void)
{
    return (PnpRich){.text = g_string_sized_new(200),
                     .stretches = g_array_sized_new(FALSE, FALSE, sizeof(PnpStretch), 8)};
}

void pnp_rich_clear(PnpRich *rich)
{
    if (rich->text == NULL)
        return;

    g_string_free(g_steal_pointer(&rich->text), TRUE);
    g_clear_pointer(&rich->stretches, g_array_unref);
    pnp_arena_clear(&rich->arena);
}

/* The bytes of CR LF, CR, VT, FF, NEL or a separator of lines or paragraphs; else 0. */
static int measure_line_end(const char *at)
{
    if (*at == '\r')
        return at[1] == '\n' ? 2 : 1;
    if (*at == '\v' || *at == '\f')
        return 1;
    if (strncmp(at, "\xc2\x85", 2) == 0)
        return 2;
    return strncmp(at, "\u2028", 3) == 0 || strncmp(at, "\u2029", 3) == 0 ? 3 : 0;
}

char *pnp_unify_line_ends(const char *text)
{
    static const char first_bytes[] = "\r\v\f\xc2\xe2";
    const char *first = strpbrk(text, first_bytes);
    while (first != NULL && measure_line_end(first) == 0)
        first = strpbrk(first + 1, first_bytes);
    if (first == NULL)
        return NULL;

    GString *unified = g_string_new_len(text, first - text);
    for (const char *at = first; *at != '\0';) {
        int length = measure_line_end(at);
        g_string_append_c(unified, length > 0 ? '\n' : *at);
        at += MAX(length, 1);
    }
    return g_string_free(unified, FALSE);
}

void pnp_rich_add_like(PnpRich *rich, const char *text, gsize length, const PnpStretch *model)
{
    if (length == 0)
        return;
    g_string_append_len(rich->text, text, (gssize)length);

    PnpStretch added = *model;
    added.end = (int)rich->text->len;
    guint count = rich->stretches->len;
    PnpStretch *last = count > 0 ? &g_array_index(rich->stretches, PnpStretch, count - 1) : NULL;
    if (last != NULL && last->emphasis == added.emphasis && last->span == added.span && last->icon == NULL &&
        added.icon == NULL)
        last->end = added.end;
    else
        g_array_append_val(rich->stretches, added);
}

void pnp_rich_add(PnpRich *rich, const char *text, gsize length, unsigned emphasis)
{
    pnp_rich_add_like(rich, text, length, &(PnpStretch){.emphasis = emphasis});
}

void pnp_rich_add_icon(PnpRich *rich, const PnpIcon *icon, const char *name, gsize length,
                       const PnpStretch *around)
{
    PnpStretch own = *around;
    if (icon == NULL) {
        own.emphasis |= PNP_BOXED;
        pnp_rich_add_like(rich, name, length, &own);
        return;
    }

    own.icon = pnp_arena_copy(&rich->arena, icon, sizeof *icon);
    pnp_rich_add_like(rich, PNP_ICON_CHARACTER, strlen(PNP_ICON_CHARACTER), &own);
}

static gboolean starts_address(const char *at, const char *end)
{
    return end - at >= 3 && memcmp(at, "://", 3) == 0;
}

/* Returns: (nullable): the closing colon of a plain word that opens at @colon. */
static const char *find_word_end(const char *text, const char *colon, const char *end)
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

/* Such as "2coin": letters and digits, with at least one letter. */
static gboolean is_wordlike(const char *name)
{
    gboolean has_letter = FALSE;
    for (; g_ascii_isalnum(*name) || *name == '-' || *name == '_'; name++)
        has_letter |= g_ascii_isalpha(*name);
    return *name == '\0' && has_letter;
}

/* The same for any other name, such as "2coin" or "+1", which is an icon only if one is called so. */
static const char *find_declared_end(const char *text, const char *colon, const char *end,
                                     const PnpVocabulary *vocabulary, PnpPlace place)
{
    const char *close = memchr(colon + 1, ':', MIN(end - colon - 1, PNP_LONGEST_ICON_NAME + 1));
    if (vocabulary->has_icon == NULL || close == NULL || close == colon + 1 || g_ascii_isspace(colon[1]) ||
        g_ascii_isspace(close[-1]) || starts_address(colon, end) || starts_address(close, end))
        return NULL;

    g_autofree char *name = g_strndup(colon + 1, close - colon - 1);
    gboolean declared = vocabulary->has_icon(vocabulary, name);
    gboolean follows_word = colon > text && g_ascii_isalnum(colon[-1]);
    gboolean inside_word =
        follows_word && close + 1 < end && g_ascii_isalnum(close[1]); /* as in "10:30:45" */
    if (declared && !inside_word)
        return close;

    if (declared && is_wordlike(name))
        pnp_flaw(place, "unread-icon", "put a space before it, or write \\: for a colon",
                 "':%s:' is inside a word, so it prints as typed and not as an icon", name);
    else if (!follows_word && is_wordlike(name))
        pnp_flaw(place, "unread-icon", "name its file under 'icons', or write \\: for a colon",
                 "no icon is named ':%s:', so it prints as typed", name);
    return NULL;
}

void pnp_rich_add_with_icons(PnpRich *rich, const char *text, gsize length, const PnpStretch *around,
                             const PnpVocabulary *vocabulary, PnpPlace place)
{
    if (vocabulary->find_icon == NULL) {
        pnp_rich_add_like(rich, text, length, around);
        return;
    }

    const char *end = text + length, *done = text;
    for (const char *at = memchr(text, ':', length); at != NULL; at = memchr(at, ':', end - at)) {
        const char *close = find_word_end(text, at, end);
        if (close == NULL)
            close = find_declared_end(text, at, end, vocabulary, place);

        if (close != NULL) {
            g_autofree char *name = g_strndup(at + 1, close - at - 1);
            PnpIcon icon;
            gboolean found = vocabulary->find_icon(vocabulary, name, place, &icon);
            pnp_rich_add_like(rich, done, at - done, around);
            pnp_rich_add_icon(rich, found ? &icon : NULL, at, close + 1 - at, around);
            done = close + 1;
            at = done;
        } else if (starts_address(at, end)) {
            while (at < end && !g_ascii_isspace(*at))
                at++;
        } else {
            at++;
        }
    }
    pnp_rich_add_like(rich, done, end - done, around);
}
