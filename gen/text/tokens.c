/* Applies replacements, and finds spans, labelled icons, numbered items, escapes and entities. */
#include "text/tokens.h"

#include "base/limits.h"
#include "data/styled.h"
#include "text/html.h"
#include "text/icon.h"
#include "text/replace.h"

#include <string.h>

#define MOST_ITEM_DIGITS 3
#define SPAN "span of brackets"

/* A stretch of the text, as it was typed or as a replacement put it in. */
typedef struct {
    gsize end;
    gboolean is_rich, is_put_in;
    const char *before, *after; /* empty tokens round it; may be NULL */
} Piece;

typedef struct {
    PnpTokens *tokens;
    GArray *brackets;                 /* the tokens of those that are open */
    const char *put_in;               /* the start of the piece, where it was put in; else NULL */
    int typed_number, counted_number; /* of the last item of a list */
} Scanner;

void pnp_tokens_clear(PnpTokens *tokens)
{
    if (tokens->text != NULL)
        g_string_free(g_steal_pointer(&tokens->text), TRUE);
    g_clear_pointer(&tokens->tokens, g_array_unref);
}

void pnp_tokens_add(PnpTokens *tokens, PnpToken token)
{
    g_string_append(tokens->text, PNP_TOKEN);
    g_array_append_val(tokens->tokens, token);
    if (token.kind == PNP_TOKEN_TYPED || token.kind == PNP_TOKEN_ICON || token.kind == PNP_TOKEN_MARKER)
        tokens->at_line_start = tokens->at_item_start = FALSE;
}

void pnp_tokens_end_line(PnpTokens *tokens)
{
    g_string_append_c(tokens->text, '\n');
    tokens->at_line_start = TRUE;
}

/* For md4c to read. */
static gsize add_plain(PnpTokens *tokens, const char *at, gsize length)
{
    if (length > 0) {
        g_string_append_len(tokens->text, at, (gssize)length);
        tokens->at_line_start = at[length - 1] == '\n';
        tokens->at_item_start = FALSE;
    }
    return length;
}

static gsize add_typed(PnpTokens *tokens, const char *at, gsize length)
{
    pnp_tokens_add(tokens,
                   (PnpToken){PNP_TOKEN_TYPED, .typed = pnp_arena_strndup(tokens->arena, at, length)});
    return length;
}

/* Markdown's own escapes are left to md4c. */
static gsize read_escape(PnpTokens *tokens, const char *at)
{
    static const char nandeck_line_end[] = "\\13\\";
    if (at[1] == 'n' || g_str_has_prefix(at, nandeck_line_end)) {
        pnp_tokens_end_line(tokens);
        return at[1] == 'n' ? 2 : strlen(nandeck_line_end);
    }
    if (at[1] != '\0' && strchr("[]{<&.)", at[1]) != NULL)
        return 1 + add_typed(tokens, at + 1, 1);
    if (!pnp_markdown_escapes(at[1]))
        return 0;

    return add_plain(tokens, at, 2);
}

static gsize read_entity(PnpTokens *tokens, const char *at)
{
    gsize length = pnp_entity_measure(at);
    if (length == 0)
        return 0;

    g_autoptr(GString) characters = g_string_new(NULL);
    pnp_entity_append(characters, at, length);
    if (g_str_equal(characters->str, "\n"))
        pnp_tokens_end_line(tokens);
    else
        add_typed(tokens, characters->str, characters->len);
    return length;
}

/* It prints as typed, unless a style's name follows its partner. */
static gsize open_bracket(const Scanner *scanner, const char *at)
{
    gsize tag = pnp_tokens_read_tag(scanner->tokens, at);
    if (tag > 0)
        return tag;

    g_array_append_val(scanner->brackets, scanner->tokens->tokens->len);
    pnp_tokens_add(scanner->tokens, (PnpToken){PNP_TOKEN_TYPED, .typed = "["});
    return 1;
}

static gsize close_bracket(const Scanner *scanner, const char *at)
{
    PnpTokens *tokens = scanner->tokens;
    GArray *brackets = scanner->brackets;
    if (brackets->len == 0)
        return 0;

    guint partner = g_array_index(brackets, guint, brackets->len - 1);
    g_array_set_size(brackets, brackets->len - 1);
    gsize length = pnp_span_names_measure(at + 1);
    if (length == 0)
        return 0;

    const PnpSpanStyle *style = pnp_span_style_find(tokens->vocabulary, at + 1, tokens->arena, tokens->place);
    g_array_index(tokens->tokens, PnpToken, partner) = (PnpToken){PNP_TOKEN_OPEN, "[", SPAN, 0, style};
    pnp_tokens_add(tokens, (PnpToken){PNP_TOKEN_CLOSE, "", SPAN, 0, NULL});
    return 1 + length;
}

/* The letters round an icon that was put in were typed round its key, so they do not make it a time of day.
 */
static gsize read_icon(const Scanner *scanner, const char *at)
{
    PnpTokens *tokens = scanner->tokens;
    const GString *read = tokens->text;
    char before = read->len > 0 && at != scanner->put_in ? read->str[read->len - 1] : ' ';
    gsize length = pnp_labelled_icon_measure(tokens->vocabulary, at, before);

    /* The colon that closes a plain icon opens nothing: ":gold:2:gem:" has no icon of 2. */
    gsize named = length == 0 ? pnp_named_icon_measure(tokens->vocabulary, at) : 0;
    if (length == 0 && (named == 0 || scanner->put_in == NULL))
        return add_plain(tokens, at, named);

    length += named;
    pnp_tokens_add(tokens, (PnpToken){PNP_TOKEN_ICON, .typed = pnp_arena_strndup(tokens->arena, at, length)});
    return length;
}

/* "1. " or "1) ". As in Markdown, a list that says 1 throughout is counted. */
static gsize read_item_number(Scanner *scanner, const char *at)
{
    PnpTokens *tokens = scanner->tokens;
    gsize indent = strspn(at, " "), digits = strspn(at + indent, "0123456789");
    const char *mark = at + indent + digits;
    if (digits == 0 || digits > MOST_ITEM_DIGITS || (*mark != '.' && *mark != ')') || mark[1] != ' ')
        return 0;

    int typed = (int)g_ascii_strtoll(at + indent, NULL, 10);
    gboolean counts_on = typed == 1 && scanner->typed_number == 1 && indent == 0;
    scanner->counted_number = counts_on ? scanner->counted_number + 1 : typed;
    scanner->typed_number = indent == 0 ? typed : 0;

    const char *marker = counts_on ? pnp_arena_printf(tokens->arena, "%d%c ", scanner->counted_number, *mark)
                                   : pnp_arena_strndup(tokens->arena, at, (gsize)(mark + 2 - at));
    pnp_tokens_add(tokens, (PnpToken){PNP_TOKEN_MARKER, .typed = marker});
    return (gsize)(mark + 2 - at);
}

/* Returns the bytes from @at on that it has read, or 0 where they are no markup of its own. */
static gsize read_markup(Scanner *scanner, const char *at)
{
    PnpTokens *tokens = scanner->tokens;
    int looks = pnp_look_mark_read(at);
    if (looks >= 0) {
        pnp_tokens_add(tokens, (PnpToken){PNP_TOKEN_LOOKS, "", NULL, (unsigned)looks, NULL});
        return PNP_LOOK_MARK_LENGTH;
    }

    if (tokens->at_line_start) {
        gsize length = read_item_number(scanner, at);
        if (length > 0)
            return length;
        scanner->typed_number = 0;
    }

    switch (*at) {
    case '\\':
        return read_escape(tokens, at);
    case '&':
        return read_entity(tokens, at);
    case '<':
        return pnp_tokens_read_tag(tokens, at);
    case '[':
        return open_bracket(scanner, at);
    case ']':
        return close_bracket(scanner, at);
    case ':':
        return read_icon(scanner, at);
    default:
        return 0;
    }
}

static void add_empty_token(PnpTokens *tokens, const char *spelling)
{
    PnpToken token = {PNP_TOKEN_TYPED, .typed = ""};
    g_string_append(tokens->text, spelling);
    g_array_append_val(tokens->tokens, token);
}

/* Markup may reach into the next pieces. Returns where it has stopped. */
static const char *scan_piece(Scanner *scanner, const char *at, const char *end, gboolean is_rich)
{
    while (at < end) {
        gsize length = is_rich ? read_markup(scanner, at) : add_plain(scanner->tokens, at, (gsize)(end - at));
        if (length == 0) {
            length = *at == '\n' ? 1 : 1 + strcspn(at + 1, "\\&<[]:\n\xef");
            length = add_plain(scanner->tokens, at, MIN(length, (gsize)(end - at)));
        }
        at += length;
    }
    return at;
}

static void scan(PnpTokens *tokens, const char *text, const Piece *pieces, guint count)
{
    g_autoptr(GArray) brackets = g_array_new(FALSE, FALSE, sizeof(guint));
    Scanner scanner = {.tokens = tokens, .brackets = brackets};
    tokens->text = g_string_sized_new(pieces[count - 1].end + 32);
    tokens->tokens = g_array_sized_new(FALSE, FALSE, sizeof(PnpToken), 8);

    const char *at = text, *start = text;
    for (const Piece *piece = pieces; piece < pieces + count; start = text + piece->end, piece++) {
        scanner.put_in = piece->is_put_in ? start : NULL;
        if (piece->before != NULL && at == start)
            add_empty_token(tokens, piece->before);
        at = scan_piece(&scanner, at, text + piece->end, piece->is_rich);
        if (piece->after != NULL && at == text + piece->end)
            add_empty_token(tokens, piece->after);
    }
}

static gboolean marks_emphasis(char byte)
{
    return byte == '*' || byte == '_' || byte == '~';
}

/* Emphasis depends on its neighbours. So a token stands between a value and the text where either has such a
 * mark, and shows the text what the key did: a letter, or a sign. */
static Piece frame_value(const char *text, const PnpReplaced *found, gsize end)
{
    Piece piece = {end, TRUE, TRUE, NULL, NULL};
    gsize length = strlen(found->value);
    gboolean follows_mark = found->start > text && marks_emphasis(found->start[-1]);
    if (follows_mark || (marks_emphasis(found->value[0]) && found->value[1] != ' '))
        piece.before = g_unichar_ispunct(g_utf8_get_char(found->start)) ? PNP_TOKEN : "a\xff}";
    if (marks_emphasis(*found->end) || (length > 0 && marks_emphasis(found->value[length - 1])))
        piece.after = g_unichar_ispunct(g_utf8_get_char(g_utf8_prev_char(found->end))) ? PNP_TOKEN
                                                                                       : "{\xff"
                                                                                         "a";
    return piece;
}

gboolean pnp_tokens_read(PnpTokens *tokens, const char *text, gboolean is_rich)
{
    PnpReplaced found;
    if (!pnp_replacement_find(tokens->vocabulary, text, is_rich, &found)) {
        if (is_rich)
            scan(tokens, text, &(Piece){strlen(text), .is_rich = TRUE}, 1);
        return is_rich;
    }

    g_autoptr(GString) replaced = g_string_sized_new(2 * strlen(text));
    g_autoptr(GArray) pieces = g_array_sized_new(FALSE, FALSE, sizeof(Piece), 8);
    do {
        g_string_append_len(replaced, text, found.start - text);
        Piece typed = {replaced->len, .is_rich = is_rich};
        g_string_append(replaced, found.value);
        g_array_append_vals(pieces, (Piece[]){typed, frame_value(text, &found, replaced->len)}, 2);
        text = found.end;
        if (replaced->len > PNP_MAX_TEXT_BYTES) {
            pnp_error(tokens->place, "limit", NULL,
                      "with its replacements, this text passes the limit of 1 MiB");
            return FALSE;
        }
    } while (pnp_replacement_find(tokens->vocabulary, text, is_rich, &found));

    g_string_append(replaced, text);
    g_array_append_vals(pieces, &(Piece){replaced->len, .is_rich = is_rich}, 1);
    scan(tokens, replaced->str, (const Piece *)(void *)pieces->data, pieces->len);
    return TRUE;
}
