/* Finds text that YAML has cut short, and shows how to quote it. */
#include "data/yaml/slips.h"

#include "base/number.h"
#include "data/yaml/quote.h"

#include <string.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"

/* The hint: @key, which may be NULL, and the text from @start to @end in quotes. */
static char *advise_quotes(const PnpNode *key, const char *start, const char *end)
{
    g_autofree char *text = g_strstrip(g_strndup(start, (gsize)(end - start)));
    g_autofree char *quoted = pnp_yaml_quote(text);
    if (key == NULL || key->text == NULL)
        return g_strdup_printf("put it in quotes: %s", quoted);
    return g_strdup_printf("put it in quotes: %s: %s", key->text, quoted);
}

static void report_cut(PnpDiags *diags, const PnpNode *at, const char *hint, const char *kept)
{
    pnp_warning((PnpPlace){.diags = diags, .span = at->span}, "unquoted-text", hint,
                "a comma outside quotes ends the text after '%s'", kept);
}

/* What follows a comma in {text: Draw, then discard} is a key that has no colon. */
static gboolean is_stray(const PnpTyped *key)
{
    const PnpTyped *value = key + 1;
    return key->plain && value->plain && value->node->text[0] == '\0' &&
           key->end[strspn(key->end, " \t\r\n")] != ':';
}

/* The strays from @first up to @end are the rest of the value before them, or the start of the key after. */
static void report_strays(PnpDiags *diags, const PnpTyped *parts, int first, int end, int count)
{
    if (first > 0 && parts[first - 1].plain && parts[first - 1].node->text[0] != '\0') {
        const PnpTyped *value = &parts[first - 1];
        g_autofree char *hint = advise_quotes(parts[first - 2].node, value->start, parts[end - 2].end);
        report_cut(diags, parts[first].node, hint, value->node->text);
    } else if (end < count && parts[end].plain) {
        g_autofree char *hint = advise_quotes(NULL, parts[first].start, parts[end].end);
        report_cut(diags, parts[first].node, hint, parts[first].node->text);
    }
}

/* In {text: Draw a card, or: discard one}, the rest has a colon, and so passes for a key. */
static void check_conjunction(PnpDiags *diags, const PnpTyped *key)
{
    const PnpTyped *before = key - 1, *value = key + 1;
    if (!before->plain || !key->plain || !value->plain || !g_ascii_islower(key->node->text[0]) ||
        !g_regex_match_simple("^(or|and|then|but|else|otherwise)( |$)", key->node->text, 0, 0) ||
        value->node->text[0] == '\0' || strchr(before->node->text, ' ') == NULL)
        return;

    g_autofree char *hint = advise_quotes(key[-2].node, before->start, value->end);
    pnp_flaw((PnpPlace){.diags = diags, .span = key->node->span}, "unquoted-text", hint,
             "a comma outside quotes ends the text after '%s'", before->node->text);
}

static void check_map(PnpDiags *diags, const PnpTyped *parts, int count)
{
    for (int key = 2; key + 1 < count; key += 2)
        check_conjunction(diags, &parts[key]);

    for (int first = 0; first + 1 < count; first += 2) {
        int end = first;
        while (end + 1 < count && is_stray(&parts[end]))
            end += 2;

        if (end > first)
            report_strays(diags, parts, first, end, count);
        first = end;
    }
}

/* Any other item of a list may be meant, but "000" hard behind a number is its thousands. */
static void check_list(PnpDiags *diags, const PnpTyped *parts, int count)
{
    for (int i = 1; i < count; i++) {
        const PnpTyped *before = &parts[i - 1], *item = &parts[i];
        if (!before->plain || !item->plain || item->start != before->end + 1 ||
            !g_str_has_prefix(item->node->text, "000"))
            continue;

        g_autofree char *joined = g_strdup_printf("%s,000", before->node->text);
        if (g_regex_match_simple("(^|\\D)[1-9]\\d?,000$", joined, 0, 0)) {
            g_autofree char *hint = advise_quotes(NULL, before->start, item->end);
            report_cut(diags, item->node, hint, before->node->text);
        }
    }
}

void pnp_yaml_check_commas(PnpDiags *diags, PnpNodeKind kind, const PnpTyped *parts, int count)
{
    if (kind == PNP_MAP)
        check_map(diags, parts, count);
    else
        check_list(diags, parts, count);
}

static gboolean starts_with_color(const char *text)
{
    gsize length = strspn(text, HEX_DIGITS);
    gboolean has_letter = strspn(text, "0123456789") < length;
    return !g_ascii_isalnum(text[length]) && (length == 6 || length == 8 || (length == 3 && has_letter));
}

static gboolean reads_as_prose(const char *text)
{
    return g_regex_match_simple("\\p{Lu}|\\p{L} \\p{L}|\\p{Lo}", text, 0, 0);
}

typedef enum { IS_COMMENT, MAY_BE_TEXT, IS_TEXT } Remainder;

/* Whether the @rest that follows "@value #" is rather more of the value. Comments that merely lack their
 * space, such as "#todo" or "navy #000080", are common, so it takes a number or a placeholder. */
static Remainder judge_remainder(const char *value, const char *rest)
{
    if (g_str_has_prefix(rest, "{{"))
        return IS_TEXT;
    if (value[0] == '\0')
        return g_ascii_isdigit(rest[0]) || starts_with_color(rest) ? IS_TEXT : IS_COMMENT;
    if (starts_with_color(rest) || strchr(".!?", value[strlen(value) - 1]) != NULL)
        return IS_COMMENT;

    PnpTypedNumber number;
    if (g_ascii_isdigit(rest[0]) && pnp_number_read(rest, &number) && !pnp_number_read(value, &number))
        return IS_TEXT;
    if (!reads_as_prose(value))
        return IS_COMMENT;
    return g_regex_match_simple("^(\\d| of | \\{\\{[^}]*\\}\\}\\s*$)", rest, 0, 0) ? MAY_BE_TEXT : IS_COMMENT;
}

void pnp_yaml_check_hash(PnpDiags *diags, const PnpTyped *value)
{
    if (!g_str_has_prefix(value->end, " #"))
        return;

    const char *after = value->end + strlen(" #");
    g_autofree char *rest = g_strndup(after, strcspn(after, "\r\n"));
    Remainder remainder = judge_remainder(value->node->text, rest);
    if (remainder == IS_COMMENT)
        return;

    g_autofree char *hint = advise_quotes(NULL, value->start, after + strlen(rest));
    pnp_report(remainder == IS_TEXT ? PNP_WARNING : PNP_FLAW,
               (PnpPlace){.diags = diags, .span = value->node->span}, "unquoted-text", hint,
               "a # outside quotes starts a comment, so '#%s' is left out", g_strchomp(rest));
}

void pnp_yaml_check_anchor(PnpDiags *diags, const PnpNode *value, const char *anchor)
{
    if (value->text[0] != '\0' && !reads_as_prose(value->text))
        return;

    pnp_flaw((PnpPlace){.diags = diags, .span = value->span}, "unquoted-text",
             "put text that starts with & in quotes",
             "'&%s' is a YAML anchor that nothing uses, and no part of the text", anchor);
}
