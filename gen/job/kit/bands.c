/* Measures and spreads bands, and stacks them on pages. */
#include "job/kit/bands.h"

#define WIDE_SPACE 0.5 /* ems */

static const PnpKitBand *band_at(const GArray *bands, guint index)
{
    return &g_array_index(bands, PnpKitBand, index);
}

static void clear_band(gpointer band)
{
    pnp_list_unref(((PnpKitBand *)band)->list);
}

GArray *pnp_kit_bands_new(void)
{
    GArray *bands = g_array_new(FALSE, FALSE, sizeof(PnpKitBand));
    g_array_set_clear_func(bands, clear_band);
    return bands;
}

void pnp_kit_bands_add(GArray *bands, PnpKitBand band)
{
    g_array_append_val(bands, band);
}

void pnp_kit_bands_add_all(GArray *bands, const GArray *others)
{
    for (guint i = 0; i < others->len; i++) {
        pnp_list_ref(band_at(others, i)->list);
        pnp_kit_bands_add(bands, *band_at(others, i));
    }
}

void pnp_kit_bands_add_heading(const PnpKitLook *look, GArray *bands, const char *text, double ems)
{
    PnpTextStyle style = pnp_kit_heading_style(look, ems);
    PnpKitBand band = {pnp_list_new(), .space = 1.2 * look->book.size, .keep = TRUE};
    band.height = pnp_kit_write(look, band.list, text, &style, (PnpRect){.width = look->area.width}).height;
    pnp_kit_bands_add(bands, band);
}

double pnp_kit_bands_measure(const GArray *bands)
{
    double height = 0;
    for (guint i = 0; i < bands->len; i++)
        height += band_at(bands, i)->height + (i > 0 ? band_at(bands, i)->space : 0);
    return height;
}

void pnp_kit_bands_spread(const PnpKitLook *look, GArray *bands, double room, double most)
{
    double wide = WIDE_SPACE * look->book.size, spare = room - pnp_kit_bands_measure(bands);
    int count = 0;
    for (guint i = 1; i < bands->len; i++)
        count += band_at(bands, i)->space >= wide;

    for (guint i = 1; i < bands->len && count > 0 && spare > 0; i++)
        if (band_at(bands, i)->space >= wide)
            g_array_index(bands, PnpKitBand, i).space += MIN(spare / count, most);
}

/* Of a band and those that stay with it. */
static double measure_kept(const GArray *bands, guint first)
{
    double height = band_at(bands, first)->height;
    for (guint i = first + 1; i < bands->len && band_at(bands, i - 1)->keep; i++)
        height += band_at(bands, i)->space + band_at(bands, i)->height;
    return height;
}

void pnp_kit_bands_lay(const PnpKitLook *look, const GArray *bands, double top, GPtrArray *pages)
{
    PnpRect area = look->area;
    double y = top;
    for (guint i = 0; i < bands->len; i++) {
        const PnpKitBand *band = band_at(bands, i);
        if (i > 0)
            y += band->space;
        if (y > area.y && y + measure_kept(bands, i) > area.y + area.height + PNP_EPSILON) {
            g_ptr_array_add(pages, pnp_list_new());
            y = area.y;
        }

        pnp_list_place(pages->pdata[pages->len - 1], band->list, pnp_matrix_translate(area.x, y));
        y += band->height;
    }
}
