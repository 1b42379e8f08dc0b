/* Numbers and dates as a spreadsheet's format code shows them, with English separators. */
#pragma once

#include <glib.h>

#define PNP_LONGEST_NUMBER_FORMAT 512

typedef enum {
    PNP_SHOWN_RIGHT,
    PNP_SHOWN_IN_ENGLISH, /* a month or a weekday, where the code asks for another language */
    PNP_SHOWN_PLAIN,      /* the code is not understood, so this is General, or an ISO date */
} PnpShown;

/* Appends the finite @number in @code, such as "#,##0.00" or "d mmm yyyy". A date is a count of days. */
PnpShown pnp_number_format(GString *out, const char *code, double number, gboolean from_1904);

/* Appends @text as @code shows it. Returns FALSE, having written nothing, where @code leaves text alone. */
gboolean pnp_text_format(GString *out, const char *code, const char *text);

/* Whether @code shows a positive number as a date or a time. */
gboolean pnp_number_format_is_date(const char *code);

/* The code that an XLSX means by @id without spelling it out. */
const char *pnp_number_format_builtin(int id);

/* The count of days for an ISO 8601 date, a time of day, or both. */
gboolean pnp_date_serial_parse(const char *text, gboolean from_1904, double *serial);
