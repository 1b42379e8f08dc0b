/* Draws a rulebook's page: the panels, the strips over them, and the foot. */
#include "kinds/rulebook/pages.h"

#define CODE_GREY 0xf2f2f2
#define CALL_OUT_TINT 0.07
#define FOOT_GREY 0x555555
#define SMALLEST_FOOT 6 /* in points */

/* In font sizes. */
#define CALL_OUT_BAR 0.22
#define FOOT_SCALE 0.78
#define FOOT_GAP 1.2

static void draw_panel(const PnpGalley *galley, const PnpPlacement *first, const PnpPlacement *last,
                       PnpList *list)
{
    const PnpStrip *strip = pnp_galley_strip(galley, last->strip);
    gboolean code = strip->panel.kind == PNP_BOOK_PANEL_CODE;
    double padding = pnp_galley_panel_padding(galley, strip);
    PnpRect rect = {first->at.x + strip->panel.x, first->at.y - padding, strip->panel.width,
                    last->at.y + strip->height - first->at.y + 2 * padding};

    if (!galley->context->options->low_ink)
        pnp_list_fill_rect(list, rect,
                           code ? pnp_color_hex(CODE_GREY) : pnp_book_tint(&galley->look, CALL_OUT_TINT));
    if (!code) {
        PnpRect bar = {rect.x, rect.y, CALL_OUT_BAR * galley->look.size, rect.height};
        pnp_list_fill_rect(list, bar, galley->look.accent);
    }
}

static gboolean share_panel(const PnpGalley *galley, const PnpPlacement *a, const PnpPlacement *b)
{
    const PnpBookPanel *one = &pnp_galley_strip(galley, a->strip)->panel;
    const PnpBookPanel *other = &pnp_galley_strip(galley, b->strip)->panel;
    return a->at.x == b->at.x && one->kind == other->kind && one->first == other->first;
}

void pnp_book_draw_page(const PnpGalley *galley, const PnpBookPage *page, PnpList *list)
{
    const PnpPlacement *placements = (const PnpPlacement *)page->placements->data;
    guint count = page->placements->len;

    guint first = 0;
    while (first < count) {
        guint last = first;
        while (last + 1 < count && share_panel(galley, &placements[first], &placements[last + 1]))
            last++;
        if (pnp_galley_strip(galley, placements[first].strip)->panel.kind != PNP_BOOK_PANEL_NONE)
            draw_panel(galley, &placements[first], &placements[last], list);
        first = last + 1;
    }

    for (guint i = 0; i < count; i++)
        pnp_list_place(list, pnp_galley_strip(galley, placements[i].strip)->list,
                       pnp_matrix_translate(placements[i].at.x, placements[i].at.y));
}

void pnp_book_draw_foot(const PnpGalley *galley, const PnpBookLayout *layout, const char *title,
                        const char *section, int number, PnpList *list)
{
    const PnpFonts *fonts = galley->definition->fonts;
    PnpRect area = layout->area;
    gboolean recto = number % 2 == 1;
    double y = area.y + area.height + PNP_FOOT_HEIGHT * galley->look.size;
    double outer = recto ? area.x + area.width : area.x;
    double inwards = recto ? -1 : 1;

    PnpTextStyle style = pnp_galley_small_style(galley, FOOT_SCALE);
    style.size = MAX(style.size, MIN(galley->look.size, SMALLEST_FOOT));
    style.align = recto ? PNP_ALIGN_RIGHT : PNP_ALIGN_LEFT;
    style.valign = PNP_VALIGN_BOTTOM;
    style.color = pnp_color_hex(FOOT_GREY);

    PnpTextStyle bold = style;
    bold.weight = PNP_BOOK_BOLD;
    bold.color = galley->look.accent;
    g_autofree char *digits = g_strdup_printf("%d", number);
    double used = pnp_label_draw(fonts, list, digits, &bold, (PnpPoint){outer, y}) + FOOT_GAP * style.size;

    const char *words = recto && section != NULL ? section : title;
    if (words != NULL && used + pnp_label_draw(fonts, NULL, words, &style, (PnpPoint){0, 0}) <= area.width)
        pnp_label_draw(fonts, list, words, &style, (PnpPoint){outer + inwards * used, y});
}
