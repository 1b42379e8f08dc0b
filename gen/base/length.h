/* Numbers and lengths as text, strictly and without the locale. */
#pragma once

#include "base/geometry.h"

#define PNP_USUAL_DPI 300

/* As file formats write them: decimal, finite, and nothing else but spaces round it. What people type goes
 * through base/number.h. */
gboolean pnp_number_parse(const char *text, double *number);
gboolean pnp_integer_parse(const char *text, int *integer);

/* "3", "3mm", "0.5 in", "50% - 2pt". A bare number counts in @unit (PNP_MM or 1).
 * Per cent is of @whole, and is refused where @whole is NAN. The 5 m limit is the caller's to check. */
gboolean pnp_length_parse(const char *text, double unit, double whole, double *length);
/* The same with numbers as people type them, such as "2,5 mm"; none may be ambiguous. It also takes "px", of
 * which @dpi make an inch; 0 is the usual. */
gboolean pnp_length_read(const char *text, double unit, double whole, double dpi, double *length);

/* "210x280", "210x280mm", "2.5in x 3.5in": a unit at the end serves both sides. */
gboolean pnp_size_parse(const char *text, double dpi, PnpSize *size);

/* Appends at most @decimals (0-6) decimals, with no trailing zeros and no "-0". */
void pnp_append_number(GString *out, double number, int decimals);

/* For messages: pnp_mm(width).text is "63.5". Valid to the end of the full expression. */
typedef struct {
    char text[32];
} PnpNumberText;
PnpNumberText pnp_number_text(double number, int decimals);
PnpNumberText pnp_mm(double length);
