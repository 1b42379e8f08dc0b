/* Our own captions, and the gap that stands for a missing picture. */
#include "text/layout.h"

#include <math.h>

#define GAP_INK_COLOR 0x9c2a2a
#define GAP_GROUND_COLOR 0xf6eeee

double pnp_label_draw(const PnpFonts *fonts, PnpList *list, const char *text, const PnpTextStyle *style,
                      PnpPoint at)
{
    g_autofree char *unified = pnp_unify_line_ends(text);
    g_autofree char *line = g_strdelimit(g_strdup(unified != NULL ? unified : text), "\n", ' ');
    g_autoptr(PnpText) label = pnp_text_new(fonts, line, style, (PnpSize){INFINITY, INFINITY}, (PnpPlace){0});
    double width = label->metrics.extent.width, cap_height = label->cap_height * label->metrics.size;
    if (list == NULL || label->metrics.line_count == 0)
        return width;

    if (style->align == PNP_ALIGN_RIGHT)
        at.x -= width;
    else if (style->align == PNP_ALIGN_CENTER)
        at.x -= width / 2;

    if (style->valign == PNP_VALIGN_TOP)
        at.y += cap_height;
    else if (style->valign == PNP_VALIGN_MIDDLE)
        at.y += cap_height / 2;

    pnp_text_draw_line(label, 0, list, at, width);
    return width;
}

void pnp_gap_draw(const PnpFonts *fonts, PnpList *list, PnpRect box, const char *label)
{
    PnpColor ink = pnp_color_hex(GAP_INK_COLOR);
    g_auto(PnpPath) frame = {0};
    pnp_path_rect(&frame, pnp_rect_grow(box, -MIN(0.25, MIN(box.width, box.height) / 2)), 0);
    pnp_list_add_path(list, &frame, &(PnpFill){.color = pnp_color_hex(GAP_GROUND_COLOR)},
                      &(PnpStroke){.color = ink, .width = 0.5, .dash_count = 2, .dashes = {2, 2}});

    PnpTextStyle style = {
        .size = 8, .min_size = 6, .color = ink, .align = PNP_ALIGN_CENTER, .valign = PNP_VALIGN_MIDDLE};
    PnpSize room = {box.width - 2, box.height - 2};
    g_autoptr(PnpText) text = pnp_text_new(fonts, label, &style, room, (PnpPlace){0});

    g_autoptr(PnpList) words = pnp_list_new();
    pnp_text_draw(text, words, (PnpRect){box.x + 1, box.y + 1, room.width, room.height});
    pnp_list_place_within(list, words, PNP_IDENTITY, &frame);
}
