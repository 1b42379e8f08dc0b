/* Applies replacements, and finds spans, labelled icons, numbered items, escapes and entities. */
#include "text/tokens.h"

#include "base/limits.h"
#include "data/styled.h"
#include "text/html.h"
#include "text/icon.h"
#include "text/replace.h"

#include <string.h>

#define LONGEST_REPLACED ((gsize)16 * PNP_MAX_CELL_BYTES)
#define MOST_ITEM_DIGITS 3
#define SPAN "span of brackets"

typedef struct {
    PnpTokens *tokens;
    const char *text;
    GArray *brackets; /* the tokens of those that are open */
    int typed_number; /* of the last item of a list */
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
        tokens->at_line_start = FALSE;
}

void pnp_tokens_end_line(PnpTokens *tokens)
{
    g_string_append_c(tokens->text, '\n');
    tokens->at_line_start = TRUE;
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
    if (at[1] == '\0' || strchr("*_~:-\\", at[1]) == NULL)
        return 0;

    g_string_append_len(tokens->text, at, 2);
    tokens->at_line_start = FALSE;
    return 2;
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

static gsize read_icon(const Scanner *scanner, const char *at)
{
    PnpTokens *tokens = scanner->tokens;
    const GString *read = tokens->text;
    gsize length =
        pnp_labelled_icon_measure(tokens->vocabulary, at, read->len > 0 ? read->str[read->len - 1] : ' ');
    if (length > 0) {
        pnp_tokens_add(tokens,
                       (PnpToken){PNP_TOKEN_ICON, .typed = pnp_arena_strndup(tokens->arena, at, length)});
        return length;
    }

    /* The colon that closes a plain icon opens nothing: ":gold:2:gem:" has no icon of 2. */
    length = pnp_named_icon_measure(tokens->vocabulary, at);
    g_string_append_len(tokens->text, at, (gssize)length);
    tokens->at_line_start &= length == 0;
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
    tokens->list_number = counts_on ? tokens->list_number + 1 : typed;
    scanner->typed_number = indent == 0 ? typed : 0;

    const char *marker = counts_on ? pnp_arena_printf(tokens->arena, "%d%c ", tokens->list_number, *mark)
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

/* @rich has a flag for each byte, and is NULL where all are. */
static void scan(PnpTokens *tokens, const char *text, const guint8 *rich)
{
    g_autoptr(GArray) brackets = g_array_new(FALSE, FALSE, sizeof(guint));
    Scanner scanner = {tokens, text, brackets, 0};
    tokens->text = g_string_sized_new(strlen(text) + 32);
    tokens->tokens = g_array_sized_new(FALSE, FALSE, sizeof(PnpToken), 8);

    for (const char *at = text; *at != '\0';) {
        gsize length = rich == NULL || rich[at - text] ? read_markup(&scanner, at) : 0;
        if (length == 0) {
            length = *at == '\n' || rich != NULL ? 1 : 1 + strcspn(at + 1, "\\&<[]:\n\xef");
            g_string_append_len(tokens->text, at, (gssize)length);
            tokens->at_line_start = *at == '\n';
        }
        at += length;
    }
}

static void append_flagged(GString *text, GString *flags, const char *start, gsize length, gboolean flag)
{
    g_string_append_len(text, start, (gssize)length);
    g_string_set_size(flags, text->len);
    memset(flags->str + text->len - length, flag, length);
}

gboolean pnp_tokens_read(PnpTokens *tokens, const char *text, gboolean is_rich)
{
    PnpReplaced found;
    if (!pnp_replacement_find(tokens->vocabulary, text, is_rich, &found)) {
        if (is_rich)
            scan(tokens, text, NULL);
        return is_rich;
    }

    g_autoptr(GString) replaced = g_string_sized_new(2 * strlen(text)),
                       flags = g_string_sized_new(2 * strlen(text));
    do {
        append_flagged(replaced, flags, text, (gsize)(found.start - text), is_rich);
        append_flagged(replaced, flags, found.value, strlen(found.value), TRUE);
        text = found.end;
        if (replaced->len > LONGEST_REPLACED) {
            pnp_error(tokens->place, "limit", NULL,
                      "with its replacements, this text passes the limit of 1 MiB");
            return FALSE;
        }
    } while (pnp_replacement_find(tokens->vocabulary, text, is_rich, &found));

    append_flagged(replaced, flags, text, strlen(text), is_rich);
    scan(tokens, replaced->str, is_rich ? NULL : (const guint8 *)flags->str);
    return TRUE;
}
