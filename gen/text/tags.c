/* Reads the tags that other tools' tables hold: those of HTML, Pango, Unity and BBCode. */
#include "text/tokens.h"

#include "base/length.h"
#include "base/words.h"
#include "text/html.h"

#include <string.h>

#define LONGEST_QUOTED 30
#define PANGO_UNITS_PER_POINT 1024
#define STEP_IN_SIZE 1.2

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
    {"small", STYLED, .scale = 1 / STEP_IN_SIZE},
    {"big", STYLED, .scale = STEP_IN_SIZE},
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

    for (gsize i = 0; i < G_N_ELEMENTS(known) && strchr(" /=>]", name[length]) != NULL; i++)
        if (strlen(known[i].name) == length && g_ascii_strncasecmp(known[i].name, name, length) == 0)
            return &known[i];
    return NULL;
}

/* A bare number is points, or from 1024 on Pango's units. HTML's sizes from 1 to 7 are not read. */
static gboolean read_size(const char *value, PnpSpanStyle *style)
{
    if (g_str_equal(value, "larger") || g_str_equal(value, "smaller")) {
        style->scale = value[0] == 'l' ? STEP_IN_SIZE : 1 / STEP_IN_SIZE;
        return TRUE;
    }

    char *unit = NULL;
    double number = g_ascii_strtod(value, &unit);
    if (*unit == '\0' && number >= PANGO_UNITS_PER_POINT)
        number /= PANGO_UNITS_PER_POINT;
    else if (*unit == '\0' && number <= 7)
        return FALSE;
    if (!g_ascii_isdigit(value[0]) || !(number > 0 && number <= 1000))
        return FALSE;

    if (g_str_equal(unit, "%") || g_str_equal(unit, "em"))
        style->scale = *unit == '%' ? number / 100 : number;
    else if (*unit == '\0' || g_str_equal(unit, "pt"))
        style->size = number;
    else
        return FALSE;
    return TRUE;
}

static gboolean read_weight(const char *value, PnpSpanStyle *style)
{
    int weight = 0;
    if (g_str_equal(value, "bold") || g_str_equal(value, "normal"))
        weight = value[0] == 'b' ? 700 : 400;
    else if (!pnp_integer_parse(value, &weight) || weight < 1 || weight > 1000)
        return FALSE;

    style->weight = weight;
    return TRUE;
}

static gboolean is_one_of(const char *name, const char *names)
{
    g_autofree char *word = g_strdup_printf(" %s ", name);
    return strstr(names, word) != NULL;
}

/* An attribute, or a property in CSS. Returns FALSE for one that is not read. */
static gboolean read_property(const PnpTokens *tokens, const char *name, const char *value, PnpToken *token,
                              PnpSpanStyle *style)
{
    const PnpVocabulary *vocabulary = tokens->vocabulary;
    if (is_one_of(name, " color foreground fgcolor class ")) {
        if (vocabulary->find_style != NULL)
            vocabulary->find_style(vocabulary, value, tokens->place, style);
    } else if (is_one_of(name, " face font_family font-family ")) {
        style->font = g_strdelimit(pnp_arena_strdup(tokens->arena, value), "'\"", ' ');
    } else if (is_one_of(name, " size font_size font-size ")) {
        return read_size(value, style);
    } else if (is_one_of(name, " weight font_weight font-weight ")) {
        return read_weight(value, style);
    } else if (is_one_of(name, " style font_style font-style ") &&
               is_one_of(value, " italic oblique normal ")) {
        style->italic = value[0] != 'n';
    } else if (g_str_equal(name, "text-decoration") && is_one_of(value, " underline line-through ")) {
        token->emphasis |= value[0] == 'u' ? PNP_UNDERLINE : PNP_STRIKE;
    } else {
        return FALSE;
    }
    return TRUE;
}

static void take_property(const PnpTokens *tokens, const char *name, const char *value, PnpToken *token,
                          PnpSpanStyle *style)
{
    if (read_property(tokens, name, value, token, style))
        return;

    g_autofree char *both = g_strdup_printf("%s: %s", name, value),
                    *quoted = pnp_shorten(both, LONGEST_QUOTED);
    pnp_flaw(tokens->place, "unread-html", "write [text]{name} with a style from 'styles', or use 'replace'",
             "'%s' in a tag is not applied", quoted);
}

static void read_css(const PnpTokens *tokens, const char *css, PnpToken *token, PnpSpanStyle *style)
{
    g_auto(GStrv) rules = g_strsplit(css, ";", -1);
    for (char **rule = rules; *rule != NULL; rule++) {
        g_auto(GStrv) sides = g_strsplit(g_strstrip(*rule), ":", 2);
        if (sides[0] != NULL)
            take_property(tokens, g_strstrip(sides[0]), sides[1] != NULL ? g_strstrip(sides[1]) : "", token,
                          style);
    }
}

static const PnpSpanStyle *read_style(const PnpTokens *tokens, const Known *kind, const PnpTag *tag,
                                      PnpToken *token)
{
    PnpSpanStyle style = PNP_SPAN_STYLE_NONE;
    style.scale = kind->role == STYLED ? kind->scale : 1;
    style.rise = kind->rise;

    g_autofree const char **names = pnp_names_sorted(tag->attributes);
    for (const char **name = names; *name != NULL; name++) {
        const char *value = pnp_tag_get(tag, *name);
        if (g_str_equal(*name, "style") && strchr(value, ':') != NULL)
            read_css(tokens, value, token, &style);
        else
            take_property(tokens, *name, value, token, &style);
    }
    return kind->role == STYLED || *names != NULL ? pnp_arena_copy(tokens->arena, &style, sizeof style)
                                                  : NULL;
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
    if (!tokens->at_line_start)
        pnp_tokens_end_line(tokens);
}

static void add_item(PnpTokens *tokens)
{
    start_block(tokens);
    const char *marker = "• ";
    if (tokens->list_number >= 0)
        marker = pnp_arena_printf(tokens->arena, "%d. ", ++tokens->list_number);
    pnp_tokens_add(tokens, (PnpToken){PNP_TOKEN_MARKER, .typed = marker});
}

/* Returns whether the spaces and the line end after it are only there for whoever reads the HTML. */
static gboolean act_on(PnpTokens *tokens, const Known *kind, const PnpTag *tag, const char *typed)
{
    PnpToken token = {tag->closes ? PNP_TOKEN_CLOSE : PNP_TOKEN_OPEN, typed, kind->name, kind->emphasis,
                      NULL};
    switch (kind->role) {
    case EMPHASIS:
    case STYLED:
        token.style = tag->closes ? NULL : read_style(tokens, kind, tag, &token);
        pnp_tokens_add(tokens, token);
        return FALSE;
    case LINE_END:
        pnp_tokens_end_line(tokens);
        break;
    case BULLETS:
    case NUMBERS:
        tokens->list_number = kind->role == NUMBERS && !tag->closes ? 0 : -1;
        start_block(tokens);
        break;
    case PARAGRAPH:
        if (g_hash_table_size(tag->attributes) > 0)
            pnp_flaw(tokens->place, "unread-html", NULL, "the attributes of <%s> are not applied",
                     kind->name);
        start_block(tokens);
        break;
    case ITEM:
        if (tag->closes)
            start_block(tokens);
        else
            add_item(tokens);
        break;
    case UNREAD:
        break;
    }
    return TRUE;
}

/* Square brackets are common in prose, so a tag in them needs its partner. */
static gsize measure_bbcode(const char *at, const Known *kind)
{
    gsize length = strcspn(at + 1, "[]\n") + 2;
    if (at[length - 1] != ']' || at[length] == '{' || kind->role > LINE_END)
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
    gsize length = *at == '[' ? measure_bbcode(at, kind) : pnp_tag_measure(at);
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
