/* Reads the Markdown of cards into rich text. */
#include "text/rich.h"

#include "text/emphasis.h"

#include <md4c.h>
#include <string.h>

/* Put before each line, it hides headings, quotes and other blocks from md4c, yet counts as a space. */
#define LINE_GUARD "\xc2\xa0"

typedef struct {
    PnpRich *rich;
    const PnpIconFinder *icons;
    PnpPlace place;
    PnpOpenEmphasis emphasis;
    gboolean at_line_start;
} Markup;

/* Returns the bytes of @text that its bullet takes, with the indent: 0 if it has none. */
static gsize add_bullet(PnpRich *rich, const char *text, gsize length)
{
    gsize indent = 0;
    while (indent < length && text[indent] == ' ')
        indent++;
    if (length < indent + 2 || (text[indent] != '-' && text[indent] != '*') || text[indent + 1] != ' ')
        return 0;

    pnp_rich_add(rich, text, indent, PNP_HANGING);
    pnp_rich_add(rich, "• ", strlen("• "), PNP_HANGING);
    return indent + 2;
}

static void add_text(Markup *markup, const char *text, gsize length)
{
    gsize bullet = markup->at_line_start ? add_bullet(markup->rich, text, length) : 0;
    markup->at_line_start = FALSE;
    pnp_rich_add_with_icons(markup->rich, text + bullet, length - bullet,
                            pnp_open_emphasis_get(&markup->emphasis), markup->icons, markup->place);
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
    pnp_emphasis_check_unread(text, length, markup->place);

    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR)
        end_line(markup);
    else
        add_text(markup, text + guard, length - guard);
    return 0;
}

static int on_enter_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    Markup *markup = data;
    pnp_open_emphasis_count(&markup->emphasis, type, 1);
    return 0;
}

static int on_leave_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    Markup *markup = data;
    pnp_open_emphasis_count(&markup->emphasis, type, -1);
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
        if (*at == '\\' && at[1] != '\0' && strchr("*_~:-\\", at[1]) != NULL) {
            g_string_append_c(guarded, '\\');
            at++;
        } else if (needs_escape(text, at, in_address)) {
            g_string_append_c(guarded, '\\');
        }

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

    for (const char *end = strchr(text, '\n'); end != NULL; end = strchr(text, '\n')) {
        add_text(&markup, text, end - text);
        end_line(&markup);
        text = end + 1;
    }
    add_text(&markup, text, strlen(text));
}
