/* Numbers and dates as a spreadsheet's format code shows them, with English separators and month names. */
#pragma once

#include <glib.h>

#define PNP_LONGEST_NUMBER_FORMAT 512

/* Appends the finite @number in @code, such as "#,##0.00" or "d mmm yyyy". A date is a count of days. */
void pnp_number_format(GString *out, const char *code, double number, gboolean from_1904);

/* The code that an XLSX means by @id without spelling it out. */
const char *pnp_number_format_builtin(int id);

/* The count of days for an ISO 8601 date, with or without a time. */
gboolean pnp_date_serial_parse(const char *text, gboolean from_1904, double *serial);
