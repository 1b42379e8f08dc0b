/* Builds rich text, and reads the Markdown of cards into it. */
#include "text/rich.h"

#include <md4c.h>

/* Put before each line, it hides headings, quotes and other blocks from md4c, yet counts as a space. */
#define LINE_GUARD "\xc2\xa0"

typedef struct {
    PnpRich *rich;
    const PnpIconFinder *icons;
    PnpPlace place;
    int bold, italic, strike; /* how many are open */
    gboolean at_line_start;
} Markup;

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
    const char *end = text + length, *done = text, *at = text;
    while (icons->find != NULL && (at = memchr(at, ':', end - at)) != NULL) {
        const char *close = find_icon_end(text, at, end);
        if (close != NULL) {
            g_autofree char *name = g_strndup(at + 1, close - at - 1);
            const PnpArt *icon = icons->find(icons->data, name, place);
            pnp_rich_add(rich, done, at - done, emphasis);
            pnp_rich_add_icon(rich, icon, at, close + 1 - at, emphasis);
            done = at = close + 1;
        } else if (starts_address(at, end)) {
            while (at < end && !g_ascii_isspace(*at))
                at++;
        } else {
            at++;
        }
    }
    pnp_rich_add(rich, done, end - done, emphasis);
}

static void add_text(Markup *markup, const char *text, gsize length)
{
    gsize indent = 0;
    while (markup->at_line_start && indent < length && text[indent] == ' ')
        indent++;
    if (markup->at_line_start && length >= indent + 2 && (text[indent] == '-' || text[indent] == '*') &&
        text[indent + 1] == ' ') {
        pnp_rich_add(markup->rich, text, indent, PNP_HANGING);
        pnp_rich_add(markup->rich, "• ", strlen("• "), PNP_HANGING);
        text += indent + 2;
        length -= indent + 2;
    }
    markup->at_line_start = FALSE;
    unsigned emphasis = (markup->bold > 0 ? PNP_BOLD : 0) | (markup->italic > 0 ? PNP_ITALIC : 0) |
                        (markup->strike > 0 ? PNP_STRIKE : 0);
    pnp_rich_add_with_icons(markup->rich, text, length, emphasis, markup->icons, markup->place);
}

static void end_line(Markup *markup)
{
    pnp_rich_add(markup->rich, "\n", 1, 0);
    markup->at_line_start = TRUE;
}

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *data)
{
    Markup *markup = data;
    gsize guard = markup->at_line_start ? MIN(length, strlen(LINE_GUARD)) : 0;
    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR)
        end_line(markup);
    else
        add_text(markup, text + guard, length - guard);
    return 0;
}

static int *find_depth(Markup *markup, MD_SPANTYPE type)
{
    return type == MD_SPAN_STRONG ? &markup->bold : type == MD_SPAN_EM ? &markup->italic : &markup->strike;
}

static int on_enter_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *markup)
{
    ++*find_depth(markup, type);
    return 0;
}

static int on_leave_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *markup)
{
    --*find_depth(markup, type);
    return 0;
}

static int on_block(MD_BLOCKTYPE type G_GNUC_UNUSED, void *detail G_GNUC_UNUSED, void *markup G_GNUC_UNUSED)
{
    return 0;
}

/* Whether md4c would give the character at @at a meaning that it has not on a card. */
static gboolean needs_escape(const char *text, const char *at, gboolean in_address)
{
    char before = at > text ? at[-1] : ' ';
    switch (*at) {
    case '[':
    case '<':
    case '&':
    case '`':
    case '\\':
        return TRUE;
    case '~':
        return before != '~' && at[1] != '~';
    case '*':
        return g_ascii_isdigit(before) && g_ascii_isdigit(at[1]);
    case '_':
    case ':':
        return in_address;
    default:
        return FALSE;
    }
}

static GString *guard_text(const char *text)
{
    GString *guarded = g_string_append(g_string_sized_new(strlen(text) + 16), LINE_GUARD);
    gboolean in_address = FALSE;
    for (const char *at = text; *at != '\0'; at++) {
        in_address = !g_ascii_isspace(*at) && (in_address || strncmp(at, "://", 3) == 0);
        if (*at == '\\' && at[1] != '\0' && strchr("*_~:-\\", at[1]) != NULL)
            g_string_append_c(guarded, *at++);
        else if (needs_escape(text, at, in_address))
            g_string_append_c(guarded, '\\');
        if (*at != '\r')
            g_string_append_c(guarded, *at);
        if (*at == '\n')
            g_string_append(guarded, LINE_GUARD);
    }
    return guarded;
}

void pnp_rich_add_markdown(PnpRich *rich, const char *text, const PnpIconFinder *icons, PnpPlace place)
{
    static const MD_PARSER parser = {.flags = MD_FLAG_STRIKETHROUGH | MD_FLAG_NOHTML,
                                     .enter_block = on_block,
                                     .leave_block = on_block,
                                     .enter_span = on_enter_span,
                                     .leave_span = on_leave_span,
                                     .text = on_text};
    Markup markup = {.rich = rich, .icons = icons, .place = place, .at_line_start = TRUE};
    if (strpbrk(text, "*_~\\") != NULL) {
        g_autoptr(GString) guarded = guard_text(text);
        md_parse(guarded->str, guarded->len, &parser, &markup);
        return;
    }
    for (const char *end = NULL; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        add_text(&markup, text, end - text);
        end_line(&markup);
    }
    add_text(&markup, text, strlen(text));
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
        const char *text = typed->str + start;
        int length = stretch->end - start;
        g_autofree char *recased = stretch->emphasis & PNP_BOXED   ? g_strndup(text, length)
                                   : letter_case == PNP_CASE_UPPER ? g_utf8_strup(text, length)
                                                                   : g_utf8_strdown(text, length);
        start = stretch->end;
        stretch->end = (int)g_string_append(rich->text, recased)->len;
    }
}
