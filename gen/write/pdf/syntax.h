/* Numbers, names and strings, as PDF spells them. Safe from any thread. */
#pragma once

#include "base/append.h"
#include "base/geometry.h"

#define PNP_PDF_DEFLATED "/Filter/FlateDecode"

/* Each number is followed by a space. */
void pnp_pdf_append_number(GString *out, double number, int decimals);
void pnp_pdf_append_matrix(GString *out, PnpMatrix matrix, int decimals);
/* "@key[left low right high]" */
void pnp_pdf_append_box(GString *out, const char *key, PnpRect box);
void pnp_pdf_append_name(GString *out, const char *name);
/* UTF-8 as the hexadecimal digits of UTF-16. */
void pnp_pdf_append_utf16(GString *out, const char *text, gssize length);
/* "@key(text)", or in UTF-16 where it is not ASCII. */
void pnp_pdf_append_text(GString *out, const char *key, const char *text);

/* One byte of a string in round brackets. */
static inline void pnp_pdf_append_string_byte(GString *out, guint8 byte)
{
    if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r')
        g_string_append_c(out, '\\');
    g_string_append_c(out, (char)(byte == '\r' ? 'r' : byte));
}
