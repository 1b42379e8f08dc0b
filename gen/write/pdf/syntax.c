/* Writes the values of PDF. */
#include "write/pdf/syntax.h"

#include "base/length.h"

#include <math.h>
#include <string.h>

void pnp_pdf_append_number(GString *out, double number, int decimals)
{
    pnp_append_number(out, number, decimals);
    g_string_append_c(out, ' ');
}

/* Art with a large view box is drawn at a scale that six decimals would distort. */
static void append_factor(GString *out, double factor)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    if (fabs(factor) < 0.01 && fabs(factor) > 1e-12)
        g_string_append_printf(out, "%s ", g_ascii_formatd(text, sizeof text, "%.12f", factor));
    else
        pnp_pdf_append_number(out, factor, 6);
}

void pnp_pdf_append_matrix(GString *out, PnpMatrix matrix, int decimals)
{
    append_factor(out, matrix.xx);
    append_factor(out, matrix.yx);
    append_factor(out, matrix.xy);
    append_factor(out, matrix.yy);
    pnp_pdf_append_number(out, matrix.x0, decimals);
    pnp_pdf_append_number(out, matrix.y0, decimals);
}

void pnp_pdf_append_box(GString *out, const char *key, PnpRect box)
{
    const double edges[] = {box.x, box.y, box.x + box.width, box.y + box.height};
    g_string_append(out, key);
    g_string_append_c(out, '[');
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++)
        pnp_pdf_append_number(out, edges[i], 4);
    out->str[out->len - 1] = ']';
}

void pnp_pdf_append_name(GString *out, const char *name)
{
    g_string_append_c(out, '/');
    for (const char *at = name; *at != '\0'; at++) {
        if (g_ascii_isalnum(*at) || strchr("+-_.", *at) != NULL)
            g_string_append_c(out, *at);
        else
            g_string_append_printf(out, "#%02X", (guint8)*at);
    }
}

void pnp_pdf_append_utf16(GString *out, const char *text, gssize length)
{
    g_autofree char *valid = g_utf8_make_valid(text, length);
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    for (const gunichar2 *unit = units; *unit != 0; unit++) {
        for (int shift = 12; shift >= 0; shift -= 4)
            g_string_append_c(out, "0123456789ABCDEF"[*unit >> shift & 15]);
    }
}

void pnp_pdf_append_text(GString *out, const char *key, const char *text)
{
    g_string_append(out, key);
    if (!g_str_is_ascii(text)) {
        g_string_append(out, "<FEFF");
        pnp_pdf_append_utf16(out, text, -1);
        g_string_append_c(out, '>');
        return;
    }

    g_string_append_c(out, '(');
    for (const char *at = text; *at != '\0'; at++)
        pnp_pdf_append_string_byte(out, (guint8)*at);
    g_string_append_c(out, ')');
}
