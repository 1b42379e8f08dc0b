/* What an expression gives, and the rules by which texts count as numbers and as true. */
#pragma once

#include <glib.h>

/* A fault has been reported already. */
typedef enum { PNP_VALUE_FAULT, PNP_VALUE_TEXT, PNP_VALUE_NUMBER, PNP_VALUE_TRUTH } PnpValueKind;

typedef struct {
    PnpValueKind kind;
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
gboolean pnp_value_to_number(PnpValue value, double *number);
/* Blank, 0, no, false and none are false, and so is a fault. */
gboolean pnp_value_is_true(PnpValue value);
/* As numbers where both are; else as names are compared. */
gboolean pnp_values_are_equal(PnpValue a, PnpValue b);

/* yes, true, no or false, in lower case: a word that stands for itself where a name might. */
gboolean pnp_is_truth_word(const char *text);
/* What a switch takes: those words, on, off, 1 or 0, in any letter case. Returns FALSE for any other text. */
gboolean pnp_switch_parse(const char *text, gboolean *on);
