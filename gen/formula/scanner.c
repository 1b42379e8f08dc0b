/* Cuts a formula into tokens. */
#include "formula/scanner.h"

#include "base/number.h"

#include <string.h>

#define DIGITS "0123456789"
#define STRAIGHT_QUOTES "put text in straight quotes: 'text'"

/* What people bring from other languages and from word processors. */
static const struct {
    const char *text, *hint;
} strays[] = {{"==", "write = to compare"},
              {"!=", "write <> for 'is not'"},
              {"≠", "write <> for 'is not'"},
              {"=>", "write >="},
              {"≥", "write >="},
              {"=<", "write <="},
              {"≤", "write <="},
              {"&&", "write AND(a, b)"},
              {"||", "write OR(a, b)"},
              {"|", "write OR(a, b), or call a function as in UPPER(name)"},
              {"!", "write NOT(a)"},
              {"?", "write IF(test, then, else)"},
              {"**", "write ^ for a power"},
              {"×", "write * to multiply"},
              {"÷", "write / to divide"},
              {"−", "write - to subtract"},
              {"–", "write - to subtract"},
              {"{{", "inside a formula, a name needs no braces"},
              {":", "a formula sees one card, so it has no ranges; write SUM(a, b, c)"},
              {"‘", STRAIGHT_QUOTES},
              {"’", STRAIGHT_QUOTES},
              {"“", STRAIGHT_QUOTES},
              {"”", STRAIGHT_QUOTES},
              {"„", STRAIGHT_QUOTES},
              {"«", STRAIGHT_QUOTES}};

/* The longer ones come first. */
static const char *const signs[] = {"}}", "<>", "<=", ">=", "<", ">", "=", "&", "+",
                                    "-",  "*",  "/",  "^",  "%", "(", ")", ",", ";"};

static gboolean starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *skip_number(const char *at)
{
    at += strspn(at, DIGITS);
    if (*at == '.')
        at += 1 + strspn(at + 1, DIGITS);
    if (*at != 'e' && *at != 'E')
        return at;

    const char *exponent = at[1] == '+' || at[1] == '-' ? at + 2 : at + 1;
    return g_ascii_isdigit(*exponent) ? exponent + strspn(exponent, DIGITS) : at;
}

static const char *skip_word(const char *at)
{
    for (;; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_isalnum(c) && !g_unichar_ismark(c) && c != '_' && c != '.' && c != '$' && c != '@')
            return at;
    }
}

/* Only quotes hide the closing braces. */
static PnpLexeme scan_enclosed(const char *start, PnpLexemeKind kind, char closing)
{
    for (const char *at = start + 1; *at != '\0'; at++) {
        if (kind == PNP_LEXEME_BRACKETED && starts_with(at, "}}"))
            break;
        if (*at != closing)
            continue;
        if (at[1] != closing)
            return (PnpLexeme){.kind = kind, .start = start, .end = at + 1};
        at++;
    }
    return (PnpLexeme){.kind = PNP_LEXEME_UNCLOSED, .start = start, .end = start + 1};
}

static PnpLexeme scan_sign(const char *start)
{
    for (gsize i = 0; i < G_N_ELEMENTS(strays); i++)
        if (starts_with(start, strays[i].text))
            return (PnpLexeme){PNP_LEXEME_STRAY, start, start + strlen(strays[i].text), strays[i].hint};

    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        if (starts_with(start, signs[i]))
            return (PnpLexeme){.kind = PNP_LEXEME_SIGN, .start = start, .end = start + strlen(signs[i])};

    return (PnpLexeme){PNP_LEXEME_STRAY, start, g_utf8_next_char(start),
                       "put text in quotes, and a name with other signs than _ and . in [ ]"};
}

PnpLexeme pnp_lexeme_scan(const char *text)
{
    const char *start = pnp_skip_blanks(text);
    if (*start == '\0')
        return (PnpLexeme){.kind = PNP_LEXEME_END, .start = start, .end = start};
    if (*start == '\'' || *start == '"')
        return scan_enclosed(start, PNP_LEXEME_TEXT, *start);
    if (*start == '[')
        return scan_enclosed(start, PNP_LEXEME_BRACKETED, ']');
    if (g_ascii_isdigit(start[0]) || (start[0] == '.' && g_ascii_isdigit(start[1])))
        return (PnpLexeme){.kind = PNP_LEXEME_NUMBER, .start = start, .end = skip_number(start)};

    const char *end = skip_word(start);
    if (end > start)
        return (PnpLexeme){.kind = PNP_LEXEME_WORD, .start = start, .end = end};
    return scan_sign(start);
}

gboolean pnp_lexeme_is(PnpLexeme token, const char *text)
{
    gsize length = (gsize)(token.end - token.start);
    return length == strlen(text) && g_ascii_strncasecmp(token.start, text, length) == 0;
}

const char *pnp_lexeme_unquote(PnpLexeme token, PnpArena *arena)
{
    const char *last = token.end - 1;
    char *text = pnp_arena_alloc(arena, (gsize)(last - token.start)), *end = text;

    for (const char *at = token.start + 1; at < last; at++) {
        *end++ = *at;
        if (*at == *last)
            at++;
    }
    return text;
}
