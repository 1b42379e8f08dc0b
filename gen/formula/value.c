/* Values as numbers, as truths and beside each other. */
#include "formula/value.h"

#include "base/length.h"
#include "base/words.h"

#include <string.h>

/* Where a word has its meaning. */
enum { IN_SWITCH = 1, IN_CELL = 2, IN_PLACE_OF_NAME = 4, EVERYWHERE = 7 };

typedef struct {
    const char *word;
    gboolean truth;
    unsigned places;
} TruthWord;

/* Any other text in a cell is true. */
static const TruthWord truth_words[] = {
    {"yes", TRUE, EVERYWHERE},    {"no", FALSE, EVERYWHERE},        {"true", TRUE, EVERYWHERE},
    {"false", FALSE, EVERYWHERE}, {"1", TRUE, IN_SWITCH | IN_CELL}, {"0", FALSE, IN_SWITCH | IN_CELL},
    {"on", TRUE, IN_SWITCH},      {"off", FALSE, IN_SWITCH},        {"", FALSE, IN_CELL},
    {"none", FALSE, IN_CELL},
};

static const TruthWord *find_word(const char *text, unsigned place)
{
    for (gsize i = 0; i < G_N_ELEMENTS(truth_words); i++)
        if ((truth_words[i].places & place) != 0 && g_ascii_strcasecmp(truth_words[i].word, text) == 0)
            return &truth_words[i];
    return NULL;
}

gboolean pnp_is_truth_word(const char *text)
{
    const TruthWord *found = find_word(text, IN_PLACE_OF_NAME);
    return found != NULL && strcmp(found->word, text) == 0;
}

gboolean pnp_switch_parse(const char *text, gboolean *on)
{
    const TruthWord *found = find_word(text, IN_SWITCH);
    if (found == NULL)
        return FALSE;

    *on = found->truth;
    return TRUE;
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

gboolean pnp_value_to_number(PnpValue value, double *number)
{
    switch (value.kind) {
    case PNP_VALUE_TEXT:
        return pnp_number_parse(value.text, number);
    case PNP_VALUE_NUMBER:
        *number = value.number;
        return TRUE;
    case PNP_VALUE_TRUTH:
    case PNP_VALUE_FAULT:
        break;
    }
    return FALSE;
}

static gboolean is_true_text(const char *text)
{
    g_autofree char *folded = pnp_name_fold(text);
    const TruthWord *found = find_word(folded, IN_CELL);
    return found == NULL || found->truth;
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

gboolean pnp_values_are_equal(PnpValue a, PnpValue b)
{
    double first = 0, second = 0;
    if (pnp_value_to_number(a, &first) && pnp_value_to_number(b, &second))
        return first == second;
    if (a.kind != PNP_VALUE_TEXT || b.kind != PNP_VALUE_TEXT)
        return FALSE;

    g_autofree char *left = pnp_name_fold(a.text);
    g_autofree char *right = pnp_name_fold(b.text);
    return strcmp(left, right) == 0;
}
