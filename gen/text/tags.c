/* Reads the tags that other tools' tables hold: those of HTML, Pango, Unity and BBCode. */
#include "text/tokens.h"

#include "base/length.h"
#include "text/tag_styles.h"

#include <string.h>

#define DEEPEST_INDENT 6
#define INDENT 4 /* spaces */

typedef enum { EMPHASIS, STYLED, LINE_END, PARAGRAPH, BULLETS, NUMBERS, ITEM, UNREAD } Role;

typedef struct {
    const char *name;
    Role role;
    unsigned emphasis;
    double scale, rise;
} Known;

static const Known known[] = {
    {"b", EMPHASIS, .emphasis = PNP_BOLD},
    {"strong", EMPHASIS, .emphasis = PNP_BOLD},
    {"i", EMPHASIS, .emphasis = PNP_ITALIC},
    {"em", EMPHASIS, .emphasis = PNP_ITALIC},
    {"u", EMPHASIS, .emphasis = PNP_UNDERLINE},
    {"ins", EMPHASIS, .emphasis = PNP_UNDERLINE},
    {"s", EMPHASIS, .emphasis = PNP_STRIKE},
    {"del", EMPHASIS, .emphasis = PNP_STRIKE},
    {"strike", EMPHASIS, .emphasis = PNP_STRIKE},
    {"tt", EMPHASIS, .emphasis = PNP_CODE},
    {"code", EMPHASIS, .emphasis = PNP_CODE},
    {"sup", STYLED, .scale = PNP_SHIFTED_SCALE, .rise = PNP_RAISED},
    {"sub", STYLED, .scale = PNP_SHIFTED_SCALE, .rise = PNP_LOWERED},
    {"small", STYLED, .scale = 1 / PNP_STEP_IN_SIZE},
    {"big", STYLED, .scale = PNP_STEP_IN_SIZE},
    {"span", STYLED, .scale = 1},
    {"font", STYLED, .scale = 1},
    {"color", STYLED, .scale = 1},
    {"size", STYLED, .scale = 1},
    {"br", .role = LINE_END},
    {"p", .role = PARAGRAPH},
    {"div", .role = PARAGRAPH},
    {"ul", .role = BULLETS},
    {"ol", .role = NUMBERS},
    {"li", .role = ITEM},
    {"img", .role = UNREAD},
    {"hr", .role = UNREAD},
    {"center", .role = UNREAD},
    {"table", .role = UNREAD},
    {"h1", .role = UNREAD},
    {"h2", .role = UNREAD},
    {"h3", .role = UNREAD},
};

/* @name is followed by the rest of its tag. */
static const Known *find_known(const char *name)
{
    gsize length = 0;
    while (g_ascii_isalnum(name[length]))
        length++;

    if (strchr(" /=>]", name[length]) == NULL)
        return NULL;

    char initial = g_ascii_tolower(name[0]);
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
        if (known[i].name[0] == initial && strlen(known[i].name) == length &&
            g_ascii_strncasecmp(known[i].name, name, length) == 0)
            return &known[i];
    return NULL;
}

static const PnpSpanStyle *read_style(const PnpTokens *tokens, const Known *kind, const PnpTag *tag,
                                      PnpToken *token)
{
    PnpSpanStyle style = PNP_SPAN_STYLE_NONE;
    style.scale = kind->role == STYLED ? kind->scale : 1;
    style.rise = kind->rise;

    pnp_tag_read_style(tokens, tag, token, &style);
    gboolean has_style = kind->role == STYLED || g_hash_table_size(tag->attributes) > 0;
    return has_style ? pnp_arena_copy(tokens->arena, &style, sizeof style) : NULL;
}

/* As HTML: "[color=red]" and "<color=red>" are "<color color=red>". */
static PnpTag take_apart(const char *at, gsize length, const Known *kind)
{
    gsize name_end = 1 + strlen(kind->name);
    g_autofree char *html = at[name_end] == '='
                                ? g_strdup_printf("<%s %.*s>", kind->name, (int)length - 2, at + 1)
                                : g_strdup_printf("<%.*s>", (int)length - 2, at + 1);
    return pnp_tag_read(html);
}

static void start_block(PnpTokens *tokens)
{
    /* A tag may be indented on a line of its own. */
    GString *text = tokens->text;
    while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    tokens->at_line_start |= text->len > 0 && text->str[text->len - 1] == '\n';

    if (!tokens->at_line_start)
        pnp_tokens_end_line(tokens);
}

struct PnpOpenList {
    PnpOpenList *outer;
    int depth;
    gboolean is_numbered;
    int next;
};

/* Reads the one attribute that the tag may have, a number. @name may be NULL. */
static void read_attributes(const PnpTokens *tokens, const PnpTag *tag, const char *name, int *number)
{
    const char *value = name != NULL ? pnp_tag_get(tag, name) : NULL;
    gboolean is_read = value != NULL && pnp_integer_parse(value, number);
    if (g_hash_table_size(tag->attributes) > (is_read ? 1 : 0))
        pnp_flaw(tokens->place, "unread-html", NULL, "the attributes of <%s> are not %sapplied", tag->name,
                 is_read ? "all " : "");
}

static void open_list(PnpTokens *tokens, const PnpTag *tag, gboolean is_numbered)
{
    PnpOpenList list = {tokens->list, tokens->list != NULL ? tokens->list->depth + 1 : 0, is_numbered, 1};
    read_attributes(tokens, tag, "start", &list.next);
    tokens->list = pnp_arena_copy(tokens->arena, &list, sizeof list);
}

static void add_item(PnpTokens *tokens, const PnpTag *tag)
{
    PnpOpenList *list = tokens->list != NULL ? tokens->list : &(PnpOpenList){0};
    int indent = INDENT * MIN(list->depth, DEEPEST_INDENT);
    read_attributes(tokens, tag, "value", &list->next);

    const char *marker = list->is_numbered
                             ? pnp_arena_printf(tokens->arena, "%*s%d. ", indent, "", list->next++)
                             : pnp_arena_printf(tokens->arena, "%*s• ", indent, "");
    pnp_tokens_add(tokens, (PnpToken){PNP_TOKEN_MARKER, .typed = marker});
    tokens->at_item_start = TRUE;
}

/* Returns whether the spaces and the line end after it are only there for whoever reads the HTML. */
static gboolean act_on(PnpTokens *tokens, const Known *kind, const PnpTag *tag, const char *typed)
{
    PnpToken token = {tag->closes ? PNP_TOKEN_CLOSE : PNP_TOKEN_OPEN, typed, kind->name, kind->emphasis,
                      NULL};
    switch (kind->role) {
    case EMPHASIS:
    case STYLED:
        if (!tag->closes && g_str_has_suffix(typed, "/>"))
            pnp_flaw(tokens->place, "unread-html", "put the slash first to close it",
                     "<%s/> opens that tag, as it does in HTML, and closes nothing", kind->name);
        token.style = tag->closes ? NULL : read_style(tokens, kind, tag, &token);
        pnp_tokens_add(tokens, token);
        return FALSE;
    case LINE_END:
        pnp_tokens_end_line(tokens);
        break;
    case BULLETS:
    case NUMBERS:
        if (!tag->closes)
            open_list(tokens, tag, kind->role == NUMBERS);
        else if (tokens->list != NULL)
            tokens->list = tokens->list->outer;
        start_block(tokens);
        break;
    case PARAGRAPH:
        read_attributes(tokens, tag, NULL, NULL);
        if (!tokens->at_item_start)
            start_block(tokens);
        break;
    case ITEM:
        start_block(tokens);
        if (!tag->closes)
            add_item(tokens, tag);
        break;
    case UNREAD:
        break;
    }
    return TRUE;
}

/* Square brackets are common in prose, so a tag in them needs its partner. */
gsize pnp_bbcode_measure(const char *at)
{
    const Known *kind = find_known(at + (at[1] == '/' ? 2 : 1));
    gsize length = kind != NULL ? strcspn(at + 1, "[]\n") + 2 : 0;
    if (length == 0 || at[length - 1] != ']' || at[length] == '{' || kind->role > LINE_END)
        return 0;
    if (at[1] == '/' || kind->role == LINE_END)
        return length;

    g_autofree char *closing = g_strdup_printf("[/%.*s]", (int)strlen(kind->name), at + 1);
    return g_strstr_len(at, (gssize)strnlen(at, 4096), closing) != NULL ? length : 0;
}

gsize pnp_tokens_read_tag(PnpTokens *tokens, const char *at)
{
    const Known *kind = find_known(at + (at[1] == '/' ? 2 : 1));
    if (kind == NULL)
        return 0;
    gsize length = *at == '[' ? pnp_bbcode_measure(at) : pnp_tag_measure(at);
    if (length == 0)
        return 0;

    g_auto(PnpTag) tag = take_apart(at, length, kind);
    if (tag.has_bare_words) /* as in "a <b and c> d" */
        return 0;
    if (kind->role == UNREAD) {
        pnp_flaw(tokens->place, "unread-html", "use 'replace' to give it a meaning, or write \\< to keep it",
                 "the tag <%s> is not read, and prints as typed", kind->name);
        return 0;
    }

    if (!act_on(tokens, kind, &tag, pnp_arena_strndup(tokens->arena, at, length)))
        return length;
    length += strspn(at + length, " ");
    return at[length] == '\n' ? length + 1 + strspn(at + length + 1, " ") : length;
}
