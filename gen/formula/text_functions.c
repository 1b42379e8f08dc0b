/* The functions of texts. They count characters, and ask for room before a text grows. */
#include "formula/functions.h"
#include "formula/relation.h"

#include <string.h>

static PnpValue keep(PnpCalculation *calculation, const PnpExpression *call, const char *text, gsize length)
{
    if (!pnp_calculation_has_room(calculation, call, (double)length))
        return PNP_NO_VALUE;
    return pnp_value_of_text(pnp_arena_strndup(&calculation->arena, text, length));
}

static gboolean append(PnpCalculation *calculation, const PnpExpression *call, GString *out, const char *text,
                       gsize length)
{
    if (!pnp_calculation_has_room(calculation, call, (double)(out->len + length)))
        return FALSE;

    g_string_append_len(out, text, (gssize)length);
    return TRUE;
}

/* Stops at the end. */
static const char *skip_characters(const char *text, glong count)
{
    for (; count > 0 && *text != '\0'; count--)
        text = g_utf8_next_char(text);
    return text;
}

PnpValue pnp_call_len(PnpCalculation *calculation, const PnpExpression *call)
{
    /* A test of a length is about the room that the printed words need. */
    PnpValue value = pnp_calculate_in_language(calculation, call->operands[0], PNP_AS_PRINTED);
    return pnp_value_of_number((double)g_utf8_strlen(pnp_calculation_to_text(calculation, value), -1));
}

PnpValue pnp_call_left(PnpCalculation *calculation, const PnpExpression *call)
{
    const char *text = pnp_calculate_text(calculation, call->operands[0]);
    const char *end = skip_characters(text, pnp_call_count(calculation, call, 1, 0));
    return keep(calculation, call, text, (gsize)(end - text));
}

PnpValue pnp_call_right(PnpCalculation *calculation, const PnpExpression *call)
{
    const char *text = pnp_calculate_text(calculation, call->operands[0]);
    int count = pnp_call_count(calculation, call, 1, 0);
    return pnp_value_of_text(skip_characters(text, g_utf8_strlen(text, -1) - count));
}

PnpValue pnp_call_mid(PnpCalculation *calculation, const PnpExpression *call)
{
    const char *text = pnp_calculate_text(calculation, call->operands[0]);
    const char *start = skip_characters(text, pnp_call_count(calculation, call, 1, 1) - 1);
    const char *end = skip_characters(start, pnp_call_count(calculation, call, 2, 0));
    return keep(calculation, call, start, (gsize)(end - start));
}

PnpValue pnp_call_upper(PnpCalculation *calculation, const PnpExpression *call)
{
    g_autofree char *upper = g_utf8_strup(pnp_calculate_text(calculation, call->operands[0]), -1);
    return keep(calculation, call, upper, strlen(upper));
}

PnpValue pnp_call_lower(PnpCalculation *calculation, const PnpExpression *call)
{
    g_autofree char *lower = g_utf8_strdown(pnp_calculate_text(calculation, call->operands[0]), -1);
    return keep(calculation, call, lower, strlen(lower));
}

PnpValue pnp_call_proper(PnpCalculation *calculation, const PnpExpression *call)
{
    g_autofree char *lower = g_utf8_strdown(pnp_calculate_text(calculation, call->operands[0]), -1);
    g_autoptr(GString) out = g_string_new(NULL);
    gboolean in_word = FALSE;

    for (const char *at = lower; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(out, !in_word && g_unichar_isalpha(c) ? g_unichar_totitle(c) : c);
        in_word = g_unichar_isalpha(c) || g_unichar_ismark(c);
    }
    return keep(calculation, call, out->str, out->len);
}

/* The runs of characters that @belongs to, with @joiner between them. */
static PnpValue join_words(PnpCalculation *calculation, const PnpExpression *call, const char *text,
                           gboolean (*belongs)(gunichar), const char *joiner)
{
    g_autoptr(GString) out = g_string_new(NULL);
    gboolean in_word = FALSE;

    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean follows_gap = !in_word && out->len > 0;
        in_word = belongs(c);
        if (!in_word)
            continue;

        if (follows_gap && !append(calculation, call, out, joiner, strlen(joiner)))
            return PNP_NO_VALUE;
        g_string_append_unichar(out, c);
    }
    return keep(calculation, call, out->str, out->len);
}

static gboolean is_no_space(gunichar c)
{
    return c != ' ';
}

PnpValue pnp_call_trim(PnpCalculation *calculation, const PnpExpression *call)
{
    return join_words(calculation, call, pnp_calculate_text(calculation, call->operands[0]), is_no_space,
                      " ");
}

/* Accents and the vowels of Indian scripts are marks; so is the selector that makes a sign an emoji. */
static gboolean is_alphanumeric(gunichar c)
{
    return g_unichar_isalnum(c) || (g_unichar_ismark(c) && c != 0xFE0E && c != 0xFE0F);
}

static const char *read_original(PnpCalculation *calculation, const PnpExpression *call, int index)
{
    return pnp_calculation_to_text(
        calculation, pnp_calculate_in_language(calculation, call->operands[index], PNP_UNTRANSLATED));
}

PnpValue pnp_call_slug(PnpCalculation *calculation, const PnpExpression *call)
{
    g_autofree char *lower = g_utf8_strdown(read_original(calculation, call, 0), -1);
    const char *joiner = call->count > 1 ? pnp_calculate_text(calculation, call->operands[1]) : "-";

    /* "Didn't" is one word. */
    g_autoptr(GString) letters = g_string_new(lower);
    g_string_replace(letters, "'", "", 0);
    g_string_replace(letters, "’", "", 0);
    return join_words(calculation, call, letters->str, is_alphanumeric, joiner);
}

PnpValue pnp_call_substitute(PnpCalculation *calculation, const PnpExpression *call)
{
    const char *text = pnp_calculate_text(calculation, call->operands[0]);
    const char *old = pnp_calculate_text(calculation, call->operands[1]);
    const char *new = pnp_calculate_text(calculation, call->operands[2]);
    int which = call->count > 3 ? pnp_call_count(calculation, call, 3, 1) : 0;
    if (*old == '\0')
        return pnp_value_of_text(text);

    g_autoptr(GString) out = g_string_new(NULL);
    int seen = 0;
    for (const char *found = strstr(text, old); found != NULL; found = strstr(text, old)) {
        seen++;
        const char *put = which == 0 || which == seen ? new : old;
        if (!append(calculation, call, out, text, (gsize)(found - text)) ||
            !append(calculation, call, out, put, strlen(put)))
            return PNP_NO_VALUE;
        text = found + strlen(old);
    }

    append(calculation, call, out, text, strlen(text));
    return keep(calculation, call, out->str, out->len);
}

PnpValue pnp_call_rept(PnpCalculation *calculation, const PnpExpression *call)
{
    const char *text = pnp_calculate_text(calculation, call->operands[0]);
    gsize count = (gsize)pnp_call_count(calculation, call, 1, 0), length = strlen(text);
    if (!pnp_calculation_has_room(calculation, call, (double)length * (double)count))
        return PNP_NO_VALUE;

    char *repeated = pnp_arena_alloc(&calculation->arena, length * count + 1);
    for (gsize i = 0; i < length * count; i++)
        repeated[i] = text[i % length];
    return pnp_value_of_text(repeated);
}

static PnpValue join_arguments(PnpCalculation *calculation, const PnpExpression *call, int first,
                               const char *joiner, gboolean skips_empty)
{
    g_autoptr(GString) out = g_string_new(NULL);
    const char *before = "";

    for (int i = first; i < call->count; i++) {
        const char *text = pnp_calculate_text(calculation, call->operands[i]);
        if (skips_empty && *text == '\0')
            continue;

        if (!append(calculation, call, out, before, strlen(before)) ||
            !append(calculation, call, out, text, strlen(text)))
            return PNP_NO_VALUE;
        before = joiner;
    }
    return keep(calculation, call, out->str, out->len);
}

PnpValue pnp_call_concat(PnpCalculation *calculation, const PnpExpression *call)
{
    return join_arguments(calculation, call, 0, "", FALSE);
}

PnpValue pnp_call_textjoin(PnpCalculation *calculation, const PnpExpression *call)
{
    const char *joiner = pnp_calculate_text(calculation, call->operands[0]);
    gboolean skips_empty = pnp_value_is_true(pnp_calculate(calculation, call->operands[1]));
    return join_arguments(calculation, call, 2, joiner, skips_empty);
}

PnpValue pnp_call_exact(PnpCalculation *calculation, const PnpExpression *call)
{
    const char *first = read_original(calculation, call, 0);
    return pnp_value_of_truth(strcmp(first, read_original(calculation, call, 1)) == 0);
}

PnpValue pnp_call_contains(PnpCalculation *calculation, const PnpExpression *call)
{
    g_autofree char *text = pnp_relation_fold(read_original(calculation, call, 0));
    g_autofree char *part = pnp_relation_fold(read_original(calculation, call, 1));
    return pnp_value_of_truth(strstr(text, part) != NULL);
}

static PnpValue find_part(PnpCalculation *calculation, const PnpExpression *call, const char *part,
                          const char *text)
{
    const char *start = skip_characters(text, pnp_call_count(calculation, call, 2, 1) - 1);
    const char *found = *start != '\0' ? strstr(start, part) : NULL;
    if (found != NULL)
        return pnp_value_of_number((double)g_utf8_pointer_to_offset(text, found) + 1);

    return pnp_calculation_fail(calculation, call, "test with CONTAINS first, or put IFERROR round it",
                                "%s does not find what it looks for", call->function->name);
}

PnpValue pnp_call_find(PnpCalculation *calculation, const PnpExpression *call)
{
    const char *part = pnp_calculate_text(calculation, call->operands[0]);
    return find_part(calculation, call, part, pnp_calculate_text(calculation, call->operands[1]));
}

/* Letter by letter, so that each keeps its position. */
static char *lower_each(const char *text)
{
    GString *lower = g_string_new(NULL);
    for (; *text != '\0'; text = g_utf8_next_char(text))
        g_string_append_unichar(lower, g_unichar_tolower(g_utf8_get_char(text)));
    return g_string_free(lower, FALSE);
}

PnpValue pnp_call_search(PnpCalculation *calculation, const PnpExpression *call)
{
    g_autofree char *part = lower_each(pnp_calculate_text(calculation, call->operands[0]));
    g_autofree char *text = lower_each(pnp_calculate_text(calculation, call->operands[1]));
    return find_part(calculation, call, part, text);
}
