/* Values as numbers, as truths and beside each other. */
#include "formula/value.h"

#include "base/words.h"

#include <string.h>

/* No word below is longer, in bytes, even with spaces round it. */
#define LONGEST_WORD 32

static const char *const true_words[] = {"yes", "true", "on", "☑", "✓", "✔", NULL};
static const char *const false_words[] = {"no", "false", "off", "none", "☐", "✗", "✘", NULL};

/* These count only in capitals, as spreadsheets write them: in lower case they are words for a card. */
static const char *const foreign_trues[] = {"WAHR",   "VRAI",   "VERDADERO", "VERDADEIRO", "VERO", "WAAR",
                                            "ИСТИНА", "PRAWDA", "PRAVDA",    "SANT",       "SANN", "SAND",
                                            "TOSI",   "IGAZ",   "DOĞRU",     "ІСТИНА",     NULL};
static const char *const foreign_falses[] = {"FALSCH",  "FAUX",     "FALSO",  "ONWAAR",   "ЛОЖЬ",
                                             "FAŁSZ",   "NEPRAVDA", "FALSKT", "USANN",    "FALSK",
                                             "EPÄTOSI", "HAMIS",    "YANLIŞ", "ХИБНІСТЬ", NULL};

static const char *const doubtful_words[] = {"n",   "n/a", "nein", "non", "nee", "nie",
                                             "nej", "nei", "não",  "нет", NULL};

gboolean pnp_is_truth_word(const char *text)
{
    static const char *const words[] = {"yes", "true", "no", "false", NULL};
    return g_strv_contains(words, text);
}

gboolean pnp_text_is_blank(const char *text)
{
    return *pnp_skip_blanks(text) == '\0';
}

static gboolean parse_truth_word(const char *text, gboolean *truth)
{
    if (strnlen(text, LONGEST_WORD) == LONGEST_WORD)
        return FALSE;

    g_autofree char *folded = pnp_name_fold(text);
    gboolean yes = g_strv_contains(true_words, folded) || g_strv_contains(foreign_trues, text);
    if (!yes && !g_strv_contains(false_words, folded) && !g_strv_contains(foreign_falses, text))
        return FALSE;

    *truth = yes;
    return TRUE;
}

gboolean pnp_truth_parse(const char *text, gboolean *truth)
{
    PnpTypedNumber number;
    if (!pnp_number_read(text, &number))
        return parse_truth_word(text, truth);
    /* "+0" is a modifier, and there to be printed. */
    if (number.value == 0 && *pnp_skip_blanks(text) == '+')
        return FALSE;
    if (number.value != 0 && number.value != 1)
        return FALSE;

    *truth = number.value == 1;
    return TRUE;
}

gboolean pnp_text_says_no(const char *text)
{
    gboolean truth = TRUE;
    return pnp_truth_parse(text, &truth) && !truth;
}

gboolean pnp_text_sounds_false(const char *text)
{
    if (strnlen(text, LONGEST_WORD) == LONGEST_WORD)
        return FALSE;

    /* As a format shows it: "0,00 €". */
    PnpTypedNumber number;
    const char *unit = pnp_number_scan(text + strspn(text, "$£€ "), &number);
    if (unit != NULL)
        return number.value == 0 && text[0] != '+' && strpbrk(unit, "0123456789") == NULL;

    g_autofree char *folded = pnp_name_fold(text);
    g_autofree char *capitals = g_str_is_ascii(text) ? g_ascii_strup(text, -1) : g_utf8_strup(text, -1);
    return g_strv_contains(doubtful_words, folded) || g_strv_contains(foreign_falses, capitals);
}

PnpValue pnp_value_of_text(const char *text)
{
    return text != NULL ? (PnpValue){.kind = PNP_VALUE_TEXT, .text = text} : PNP_NO_VALUE;
}

PnpValue pnp_value_of_number(double number)
{
    return (PnpValue){.kind = PNP_VALUE_NUMBER, .number = number};
}

PnpValue pnp_value_of_truth(gboolean truth)
{
    return (PnpValue){.kind = PNP_VALUE_TRUTH, .truth = truth};
}

gboolean pnp_value_to_number(PnpValue value, PnpTypedNumber *number)
{
    switch (value.kind) {
    case PNP_VALUE_TEXT:
        return pnp_number_read(value.text, number);
    case PNP_VALUE_NUMBER:
        *number = (PnpTypedNumber){.value = value.number, .other = value.number};
        return TRUE;
    case PNP_VALUE_TRUTH:
    case PNP_VALUE_FAULT:
        break;
    }
    return FALSE;
}

static gboolean is_true_text(const char *text)
{
    gboolean truth = FALSE;
    return pnp_truth_parse(text, &truth) ? truth : !pnp_text_is_blank(text);
}

gboolean pnp_value_is_true(PnpValue value)
{
    switch (value.kind) {
    case PNP_VALUE_TEXT:
        return is_true_text(value.text);
    case PNP_VALUE_NUMBER:
        return value.number != 0;
    case PNP_VALUE_TRUTH:
        return value.truth;
    case PNP_VALUE_FAULT:
        break;
    }
    return FALSE;
}

gboolean pnp_value_equals(PnpValue value, PnpValue wanted)
{
    PnpTypedNumber first, second;
    if (pnp_value_to_number(value, &first) && pnp_value_to_number(wanted, &second))
        return first.value == second.value;
    if (value.kind != PNP_VALUE_TEXT || wanted.kind != PNP_VALUE_TEXT)
        return FALSE;

    g_autofree char *left = pnp_name_fold(value.text);
    g_autofree char *right = pnp_name_fold(wanted.text);

    /* "None" and 0 are as often values of their own beside "No". */
    gboolean truth = FALSE;
    if (pnp_is_truth_word(right) && strcmp(left, "none") != 0 && parse_truth_word(value.text, &truth))
        return truth == is_true_text(right);
    return strcmp(left, right) == 0;
}
