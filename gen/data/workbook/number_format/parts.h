/* One section of a number format, split into tokens, and the ways to fill it in. */
#pragma once

#include "data/workbook/number_format/format.h"

typedef enum {
    PNP_FORMAT_LITERAL,
    PNP_FORMAT_DIGIT, /* one of 0 # ? */
    PNP_FORMAT_POINT,
    PNP_FORMAT_COMMA,
    PNP_FORMAT_PERCENT,
    PNP_FORMAT_SLASH,
    PNP_FORMAT_EXPONENT, /* E+ or E- */
    PNP_FORMAT_GENERAL,
    PNP_FORMAT_DATE,     /* a run of one of y m d h s */
    PNP_FORMAT_ELAPSED,  /* the same from within brackets */
    PNP_FORMAT_MERIDIEM, /* AM/PM or A/P */
} PnpFormatKind;

typedef struct {
    PnpFormatKind kind;
    const char *text;
    int length;
} PnpFormatToken;

typedef struct {
    const PnpFormatToken *tokens;
    int count;
} PnpFormatSection;

/* The index of the first token of @kind, or the section's count. */
int pnp_format_find(PnpFormatSection section, PnpFormatKind kind);

/* Up to 15 significant digits, as a spreadsheet keeps. */
void pnp_format_general(GString *out, double number);
/* @number is not negative. Returns whether it shows as more than zero. */
gboolean pnp_format_digits(GString *out, PnpFormatSection section, double number);
/* Returns FALSE, having written nothing, where @serial is no date. */
gboolean pnp_format_date(GString *out, PnpFormatSection section, double serial, gboolean from_1904);
