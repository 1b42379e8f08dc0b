/* What an expression gives, and the rules by which texts count as numbers and as true. */
#pragma once

#include "base/number.h"

/* A fault has been reported already. */
typedef enum { PNP_VALUE_FAULT, PNP_VALUE_TEXT, PNP_VALUE_NUMBER, PNP_VALUE_TRUTH } PnpValueKind;

typedef struct {
    PnpValueKind kind;
    gboolean is_cell; /* in a formula: a blank cell equals 0, but '' does not */
    union {
        const char *text; /* borrowed */
        double number;
        gboolean truth;
    };
} PnpValue;

#define PNP_NO_VALUE ((PnpValue){.kind = PNP_VALUE_FAULT})

/* A NULL @text is a fault. */
PnpValue pnp_value_of_text(const char *text);
PnpValue pnp_value_of_number(double number);
PnpValue pnp_value_of_truth(gboolean truth);

/* Returns FALSE for a value that is no number. */
gboolean pnp_value_to_number(PnpValue value, PnpTypedNumber *number);
/* False are a fault, a blank, and what pnp_truth_parse() reads as false. */
gboolean pnp_value_is_true(PnpValue value);
/* As numbers where both are, as truths where both are words for one, and else as names are compared. */
gboolean pnp_value_equals(PnpValue value, PnpValue wanted);

/* Nothing but spaces. */
gboolean pnp_text_is_blank(const char *text);
/* The one list of what says yes or no, for switches and conditions alike: 0 and 1, yes, no, true, false, on,
 * off, none, a ticked or an empty box, and a spreadsheet's TRUE and FALSE in its own language. Returns FALSE
 * for any other text. */
gboolean pnp_truth_parse(const char *text, gboolean *truth);
/* Whether it reads @text as false: no, none, off and the like. */
gboolean pnp_text_says_no(const char *text);
/* Whether a text that counts as true may have been meant as a no, such as "N" or "nein". */
gboolean pnp_text_sounds_false(const char *text);
/* yes, true, no or false, in lower case: a word that stands for itself where a name might. */
gboolean pnp_is_truth_word(const char *text);
