/* Names spot colours' plates, and tells a viewer that has no such ink how they look. */
#include "write/pdf/spots.h"

#include "write/pdf/content.h"

#define PROCESS_INKS 4

void pnp_pdf_append_spot_space(GString *out, PnpColor spot)
{
    g_string_append(out, "[/Separation");
    pnp_pdf_append_name(out, spot.spot);
    g_string_append(out, "/DeviceCMYK<</FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[");
    pnp_pdf_append_channels(out, spot.value, PROCESS_INKS);
    g_string_append(out, "]>>]");
}

/* PostScript that pushes how much of the process @ink the plates look like: each takes its share of the paper
 * that the others leave. The plates' tints lie on the stack, under the results for the earlier inks. */
static void append_look(GString *code, const GArray *spots, int ink)
{
    const int count = (int)spots->len;
    g_string_append_printf(code, "%d index 1 exch sub\n", PROCESS_INKS + count - 1);

    for (int i = 0; i < count; i++) {
        g_string_append_printf(code, "%d index ", count - i + ink);
        pnp_pdf_append_channels(code, &g_array_index(spots, PnpColor, i).value[ink], 1);
        g_string_append(code, "mul 1 exch sub mul\n");
    }
    g_string_append(code, "1 exch sub\n");
}

static PnpPdfObject *add_look_function(PnpPdfFile *file, const GArray *spots)
{
    const int plates = PROCESS_INKS + (int)spots->len;
    g_autoptr(GString) entries = g_string_new("/FunctionType 4/Range[0 1 0 1 0 1 0 1]/Domain[");
    for (int i = 0; i < plates; i++)
        g_string_append(entries, "0 1 ");
    g_string_append_c(entries, ']');

    g_autoptr(GString) code = g_string_new("{");
    for (int ink = 0; ink < PROCESS_INKS; ink++)
        append_look(code, spots, ink);
    g_string_append_printf(code, "%d %d roll", plates + PROCESS_INKS, PROCESS_INKS);
    for (int i = 0; i < plates; i++)
        g_string_append(code, " pop");
    g_string_append_c(code, '}');

    return pnp_pdf_file_add_deflated(file, entries->str, code->str, code->len);
}

void pnp_pdf_append_plates_space(GString *out, PnpPdfFile *file, const GArray *spots)
{
    g_string_append(out, "[/DeviceN[/Cyan/Magenta/Yellow/Black");
    for (guint i = 0; i < spots->len; i++)
        pnp_pdf_append_name(out, g_array_index(spots, PnpColor, i).spot);
    pnp_pdf_append_link(out, "]/DeviceCMYK", add_look_function(file, spots));

    g_string_append(out, "<</Colorants<<");
    for (guint i = 0; i < spots->len; i++) {
        pnp_pdf_append_name(out, g_array_index(spots, PnpColor, i).spot);
        pnp_pdf_append_spot_space(out, g_array_index(spots, PnpColor, i));
    }
    g_string_append(out, ">>>>]");
}
