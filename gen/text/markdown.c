/* Reads the markup of cards into rich text: md4c finds the emphasis, and tokens bring the rest. */
#include "text/rich.h"

#include "base/limits.h"
#include "base/words.h"
#include "data/styled.h"
#include "text/emphasis.h"
#include "text/icon.h"
#include "text/tokens.h"

#include <md4c.h>
#include <string.h>

/* Put before each line, it hides headings, quotes and other blocks from md4c, yet counts as a space. */
#define LINE_GUARD "\xc2\xa0"
#define LONGEST_QUOTED 30

typedef struct {
    PnpRich *rich;
    const PnpVocabulary *vocabulary;
    PnpPlace place;
    PnpOpenEmphasis emphasis;
    gboolean at_guard, at_line_start;
    gboolean is_italic; /* the whole text is, so that a cell's own italic changes nothing */

    const PnpToken *next;
    GPtrArray *open; /* tokens; NULL until there is one */
    int looks;
    PnpStretch around, inside; /* what holds round all tokens, and inside those that are open */
} Markup;

static PnpStretch get_stretch(const Markup *markup)
{
    PnpStretch stretch = markup->inside;
    stretch.emphasis |= pnp_open_emphasis_get(&markup->emphasis);
    return stretch;
}

static void enter_span(Markup *markup, const PnpSpanStyle *style)
{
    PnpSpanStyle *own = pnp_arena_copy(&markup->rich->arena, style, sizeof *style);
    own->outer = markup->inside.span;
    markup->inside.span = own;
}

static void enter_looks(Markup *markup)
{
    int looks = markup->looks;
    if (looks & PNP_LOOK_BOLD)
        markup->inside.emphasis |= PNP_BOLD;
    if ((looks & PNP_LOOK_ITALIC) && !markup->is_italic)
        markup->inside.emphasis |= PNP_ITALIC;
    if (looks & PNP_LOOK_STRUCK)
        markup->inside.emphasis |= PNP_STRIKE;

    if (looks & (PNP_LOOK_RAISED | PNP_LOOK_LOWERED)) {
        PnpSpanStyle shifted = PNP_SPAN_STYLE_NONE;
        shifted.scale = PNP_SHIFTED_SCALE;
        shifted.rise = looks & PNP_LOOK_RAISED ? PNP_RAISED : PNP_LOWERED;
        enter_span(markup, &shifted);
    }
}

/* From the start, since tags need not close in order. */
static void find_inside(Markup *markup)
{
    markup->inside = markup->around;
    for (guint i = 0; markup->open != NULL && i < markup->open->len; i++) {
        const PnpToken *token = markup->open->pdata[i];
        markup->inside.emphasis |= token->emphasis;
        if (token->style != NULL)
            enter_span(markup, token->style);
    }
    enter_looks(markup);
}

static void add_typed(Markup *markup, const char *text, gsize length, unsigned emphasis)
{
    PnpStretch stretch = get_stretch(markup);
    stretch.emphasis |= emphasis;
    pnp_rich_add_like(markup->rich, text, length, &stretch);
    markup->at_line_start &= length == 0;
}

static void open_token(Markup *markup, const PnpToken *token)
{
    if (markup->open == NULL)
        markup->open = g_ptr_array_new();
    if (markup->open->len < PNP_MAX_DEPTH)
        g_ptr_array_add(markup->open, (gpointer)token);
    else
        pnp_error(markup->place, "limit", "close each tag",
                  "tags and spans are nested past the limit of %d deep", PNP_MAX_DEPTH);
}

static void close_token(Markup *markup, const PnpToken *token)
{
    for (guint i = markup->open != NULL ? markup->open->len : 0; i > 0; i--) {
        if (g_str_equal(((const PnpToken *)markup->open->pdata[i - 1])->name, token->name)) {
            g_ptr_array_remove_index(markup->open, i - 1);
            return;
        }
    }

    add_typed(markup, token->typed, strlen(token->typed), 0);
    g_autofree char *quoted = pnp_shorten(token->typed, LONGEST_QUOTED);
    if (*quoted != '\0')
        pnp_flaw(markup->place, "unread-html", "open it first, or delete it",
                 "'%s' closes nothing, and prints as typed", quoted);
}

static void add_icon(Markup *markup, const char *typed)
{
    PnpIcon icon;
    PnpStretch stretch = get_stretch(markup);
    gboolean found = pnp_icon_find(markup->vocabulary, typed, &markup->rich->arena, markup->place, &icon);
    pnp_rich_add_icon(markup->rich, found ? &icon : NULL, typed, strlen(typed), &stretch);
    markup->at_line_start = FALSE;
}

static void take_token(Markup *markup, const PnpToken *token)
{
    switch (token->kind) {
    case PNP_TOKEN_TYPED:
        add_typed(markup, token->typed, strlen(token->typed), 0);
        return;
    case PNP_TOKEN_MARKER:
        add_typed(markup, token->typed, strlen(token->typed), PNP_HANGING);
        return;
    case PNP_TOKEN_ICON:
        add_icon(markup, token->typed);
        return;
    case PNP_TOKEN_OPEN:
        open_token(markup, token);
        break;
    case PNP_TOKEN_CLOSE:
        close_token(markup, token);
        break;
    case PNP_TOKEN_LOOKS:
        markup->looks = (int)token->emphasis;
        break;
    }
    find_inside(markup);
}

/* Returns the bytes of @text that its bullet takes, with the indent: 0 if it has none. */
static gsize add_bullet(Markup *markup, const char *text, gsize length)
{
    gsize indent = 0;
    while (indent < length && text[indent] == ' ')
        indent++;
    if (length < indent + 2 || (text[indent] != '-' && text[indent] != '*') || text[indent + 1] != ' ')
        return 0;

    PnpStretch bullet = {.emphasis = PNP_HANGING, .span = markup->inside.span};
    pnp_rich_add_like(markup->rich, text, indent, &bullet);
    pnp_rich_add_like(markup->rich, "• ", strlen("• "), &bullet);
    return indent + 2;
}

static void add_words(Markup *markup, const char *text, gsize length)
{
    gsize bullet = markup->at_line_start ? add_bullet(markup, text, length) : 0;
    PnpStretch stretch = get_stretch(markup);
    pnp_rich_add_with_icons(markup->rich, text + bullet, length - bullet, &stretch, markup->vocabulary,
                            markup->place);
}

static void add_text(Markup *markup, const char *text, gsize length)
{
    const char *end = text + length;
    for (const char *token = memchr(text, PNP_TOKEN_BYTE, length); token != NULL && markup->next != NULL;
         token = memchr(text, PNP_TOKEN_BYTE, (gsize)(end - text))) {
        if (token - 1 > text) {
            add_words(markup, text, (gsize)(token - 1 - text));
            markup->at_line_start = FALSE;
        }
        take_token(markup, markup->next++);
        text = MIN(token + 2, end);
    }

    add_words(markup, text, (gsize)(end - text));
    markup->at_line_start = FALSE;
}

static void end_line(Markup *markup)
{
    pnp_rich_add(markup->rich, "\n", 1, 0);
    markup->at_guard = markup->at_line_start = TRUE;
}

/* Its message quotes the text, which must then have no token. */
static void check_stars(const Markup *markup, const char *text, gsize length)
{
    if (markup->next == NULL) {
        pnp_emphasis_check_unread(text, length, markup->place);
    } else if (memchr(text, '*', length) != NULL) {
        g_autoptr(GString) words = g_string_new_len(text, (gssize)length);
        for (gsize at = 1; at + 1 < words->len; at++)
            if (words->str[at] == PNP_TOKEN_BYTE)
                g_string_overwrite(words, at - 1, "…"); /* it has three bytes too */
        pnp_emphasis_check_unread(words->str, words->len, markup->place);
    }
}

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *data)
{
    Markup *markup = data;
    gsize guard = markup->at_guard ? MIN(length, strlen(LINE_GUARD)) : 0;
    markup->at_guard = FALSE;
    check_stars(markup, text, length);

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
        return pnp_star_multiplies(text, at);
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
        in_address =
            !g_ascii_isspace(*at) && *at != PNP_TOKEN_BYTE && (in_address || strncmp(at, "://", 3) == 0);
        if (*at == '\\' && pnp_markdown_escapes(at[1])) {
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

static void parse(Markup *markup, const char *text)
{
    static const MD_PARSER parser = {.flags = MD_FLAG_STRIKETHROUGH | MD_FLAG_NOHTML,
                                     .enter_block = on_block,
                                     .leave_block = on_block,
                                     .enter_span = on_enter_span,
                                     .leave_span = on_leave_span,
                                     .text = on_text};

    if (strpbrk(text, "*_~\\") != NULL) {
        g_autoptr(GString) guarded = guard_text(text);
        markup->at_guard = TRUE;
        md_parse(guarded->str, guarded->len, &parser, markup);
        return;
    }

    for (const char *end = strchr(text, '\n'); end != NULL; end = strchr(text, '\n')) {
        add_text(markup, text, end - text);
        end_line(markup);
        text = end + 1;
    }
    add_text(markup, text, strlen(text));
}

static void parse_tokens(Markup *markup, const PnpTokens *tokens)
{
    markup->rich->is_rewritten = TRUE;
    markup->next = (const PnpToken *)tokens->tokens->data;
    parse(markup, tokens->text->str);

    /* As in "coin<s>". */
    for (guint i = 0; markup->open != NULL && i < markup->open->len; i++)
        if (g_str_equal(((const PnpToken *)markup->open->pdata[i])->name, "s"))
            pnp_flaw(markup->place, "unread-html", "close it with </s>, or write \\<s> to print it",
                     "<s> is never closed, so it strikes out the rest of the text");
    g_clear_pointer(&markup->open, g_ptr_array_unref);
}

/* A list has more than one item, so a lone "- 1 Attack" is rather a number. */
static void check_minus(const char *text, PnpPlace place)
{
    const char *found = NULL;
    for (const char *line = text; *line != '\0'; line += strcspn(line, "\n")) {
        line += strspn(line, " \n");
        if (!g_str_has_prefix(line, "- ") && !g_str_has_prefix(line, "* "))
            continue;
        if (found != NULL)
            return;
        found = line;
    }

    if (found != NULL && found[0] == '-' && g_ascii_isdigit(found[2]))
        pnp_flaw(place, "minus-as-bullet", "for a minus, take out the space after it",
                 "the dash in '%.*s' prints as a bullet", 2 + (int)strspn(found + 2, "0123456789"), found);
}

void pnp_rich_add_marked_up(PnpRich *rich, const char *text, const PnpTextStyle *style, PnpPlace place)
{
    check_minus(text, place);

    const PnpVocabulary *vocabulary = &style->vocabulary;
    Markup markup = {.rich = rich,
                     .vocabulary = vocabulary,
                     .place = place,
                     .at_line_start = TRUE,
                     .is_italic = style->italic};
    g_auto(PnpTokens) tokens = {vocabulary, place, &rich->arena, .at_line_start = TRUE};

    if (pnp_tokens_read(&tokens, text, style->markup == PNP_MARKUP_RICH))
        parse_tokens(&markup, &tokens);
    else
        parse(&markup, text);
}

void pnp_rich_add_inline(PnpRich *rich, const char *text, const PnpStretch *around,
                         const PnpVocabulary *vocabulary, PnpPlace place)
{
    PnpVocabulary unreplaced = *vocabulary;
    unreplaced.replacements = NULL;
    Markup markup = {
        .rich = rich, .vocabulary = &unreplaced, .place = place, .around = *around, .inside = *around};
    g_auto(PnpTokens) tokens = {&unreplaced, place, &rich->arena, .at_line_start = FALSE};
    pnp_tokens_read(&tokens, text, TRUE);

    /* Markdown would drop a space at the end. */
    pnp_tokens_add(&tokens, (PnpToken){PNP_TOKEN_TYPED, .typed = ""});
    parse_tokens(&markup, &tokens);
}
