/* The galley's strips, and the styles and text that all kinds of block share. */
#include "kinds/rulebook/galley.h"

#include "kinds/rulebook/faces.h"

/* In font sizes. */
#define CAPITAL_HEIGHT 0.68
#define SMALL_LEADING 1.36

static void clear_strip(gpointer data)
{
    PnpStrip *strip = data;
    pnp_list_unref(strip->list);
    for (int i = 0; i < strip->squeeze_count; i++)
        pnp_list_unref(strip->squeezed[i].list);
}

void pnp_galley_init(PnpGalley *galley, const PnpDefinition *definition, const PnpBookLook *look,
                     PnpSize column)
{
    *galley =
        (PnpGalley){.definition = definition,
                    .context = definition->context,
                    .look = *look,
                    .column = column,
                    .frame = {.width = column.width,
                              .style = {.font = look->font,
                                        .size = look->size,
                                        .color = PNP_BLACK,
                                        .align = look->justify ? PNP_ALIGN_JUSTIFY : PNP_ALIGN_START,
                                        .hyphenate = look->hyphenate,
                                        .line_height = PNP_BOOK_LEADING,
                                        .language = look->language},
                              .paragraph_space = PNP_BOOK_PARAGRAPH_SPACE},
                    .strips = g_array_new(FALSE, FALSE, sizeof(PnpStrip)),
                    .headings = g_array_new(FALSE, FALSE, sizeof(int)),
                    .contents = g_array_new(FALSE, FALSE, sizeof(PnpContentsLine)),
                    .markers = g_array_new(FALSE, FALSE, sizeof(PnpListMarker)),
                    .figures = pnp_figures_new(&definition->load),
                    .faces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pnp_figure_face_free),
                    .targets = pnp_targets_new()};
    g_array_set_clear_func(galley->strips, clear_strip);
}

void pnp_galley_clear(PnpGalley *galley)
{
    g_array_unref(galley->strips);
    g_array_unref(galley->headings);
    g_array_unref(galley->contents);
    g_array_unref(galley->markers);
    g_hash_table_unref(galley->faces);
    pnp_targets_free(galley->targets);
    pnp_figures_free(galley->figures);
    pnp_arena_clear(&galley->arena);
}

void pnp_galley_restart(PnpGalley *galley)
{
    g_array_set_size(galley->strips, 0);
    g_array_set_size(galley->headings, 0);
    g_array_set_size(galley->contents, 0);
    galley->space = 0;
    galley->ends_page = FALSE;
    galley->has_contents = FALSE;
}

double pnp_book_baseline(const PnpTextStyle *style)
{
    return (style->line_height + CAPITAL_HEIGHT) / 2 * style->size;
}

PnpColor pnp_book_tint(const PnpBookLook *look, double share)
{
    PnpColor tint = look->accent;
    int channels = tint.space == PNP_RGB ? 3 : 4;
    float paper = tint.space == PNP_RGB ? 1 : 0;
    for (int i = 0; i < channels; i++)
        tint.value[i] = paper + (tint.value[i] - paper) * (float)share;

    if (tint.space == PNP_SPOT) {
        tint.space = PNP_CMYK;
        tint.spot = NULL;
    }
    return tint;
}

PnpTextStyle pnp_galley_small_style(const PnpGalley *galley, double scale)
{
    return (PnpTextStyle){.size = galley->look.size * scale,
                          .color = PNP_BLACK,
                          .line_height = SMALL_LEADING,
                          .language = galley->look.language};
}

void pnp_galley_add_space(PnpGalley *galley, double ems)
{
    galley->space = MAX(galley->space, ems * galley->look.size);
}

double pnp_galley_panel_padding(const PnpGalley *galley, const PnpStrip *strip)
{
    return strip->panel.kind != PNP_BOOK_PANEL_NONE ? PNP_BOOK_PANEL_PADDING * galley->look.size : 0;
}

PnpStrip *pnp_galley_last_strip(const PnpGalley *galley)
{
    return galley->strips->len > 0 ? pnp_galley_strip(galley, (int)galley->strips->len - 1) : NULL;
}

gboolean pnp_galley_keeps_next(const PnpGalley *galley)
{
    const PnpStrip *last = pnp_galley_last_strip(galley);
    return last != NULL && last->keep;
}

PnpStrip *pnp_galley_add_strip(PnpGalley *galley, double height, double baseline)
{
    PnpStrip strip = {.list = pnp_list_new(),
                      .height = height,
                      .space_before = galley->space,
                      .starts_page = galley->ends_page,
                      .panel = galley->frame.panel};
    galley->ends_page = FALSE;
    galley->space = 0;

    for (guint i = 0; i < galley->markers->len; i++) {
        const PnpListMarker *marker = &g_array_index(galley->markers, PnpListMarker, i);
        pnp_label_draw(galley->definition->fonts, strip.list, marker->text, &marker->style,
                       (PnpPoint){marker->x, baseline});
    }
    g_array_set_size(galley->markers, 0);

    g_array_append_val(galley->strips, strip);
    return pnp_galley_last_strip(galley);
}
