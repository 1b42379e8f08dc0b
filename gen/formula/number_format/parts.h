/* One section of a number format, split into tokens, and the ways to fill it in. */
#pragma once

#include "formula/number_format/format.h"

typedef enum {
    PNP_FORMAT_LITERAL,
    PNP_FORMAT_LETTERS, /* a run of one letter that has no quotes, and means nothing to us */
    PNP_FORMAT_DIGIT,   /* one of 0 # ? */
    PNP_FORMAT_POINT,
    PNP_FORMAT_COMMA,
    PNP_FORMAT_PERCENT,
    PNP_FORMAT_SLASH,
    PNP_FORMAT_EXPONENT, /* E+ or E- */
    PNP_FORMAT_GENERAL,
    PNP_FORMAT_DATE, /* a run of one of y m d h s; g and e for an era, b for a Buddhist year, a for a weekday
                      */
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
    const char *condition; /* such as ">=100]"; may be NULL */
    const char *language;  /* what follows the hyphen in [$-407] or [$-de-DE]; may be NULL */
    gboolean is_strange;   /* it has brackets that we do not know */
} PnpFormatSection;

typedef struct {
    PnpFormatToken tokens[PNP_LONGEST_NUMBER_FORMAT];
    int token_count;
    PnpFormatSection sections[4]; /* for positive numbers, negative ones and zero; then for text */
    int section_count;
} PnpNumberFormat;

/* @format points into @code and into itself. Returns FALSE for a code that is too long. */
gboolean pnp_format_parse(PnpNumberFormat *format, const char *code);

typedef struct {
    int id; /* Windows' number for it, without the country */
    const char *tag;
    const char *months[12], *days[7];
    const char *short_days[7]; /* NULL where systems differ, as they do on short months */
} PnpDateLanguage;

/* Returns: (nullable): English where the section names no language; NULL for one that we do not know. */
const PnpDateLanguage *pnp_format_find_language(PnpFormatSection section);
/* Whether it asks for a calendar and digits that we can write. */
gboolean pnp_format_knows_calendar(PnpFormatSection section);

/* The index of the first token of @kind, or the section's count. */
int pnp_format_find(PnpFormatSection section, PnpFormatKind kind);

static inline gboolean pnp_format_has(PnpFormatSection section, PnpFormatKind kind)
{
    return pnp_format_find(section, kind) < section.count;
}

/* In 11 characters and a sign. A whole number keeps up to 15 digits, as it may be a bar code. */
void pnp_format_general(GString *out, double number);
/* @number is not negative. Returns whether it shows as more than zero. */
gboolean pnp_format_digits(GString *out, PnpFormatSection section, double number);
/* Returns PNP_SHOWN_PLAIN, having written nothing, for a date that it cannot write. */
PnpShown pnp_format_date(GString *out, PnpFormatSection section, double serial, gboolean from_1904);
