/* Draws and describes a box's net: its ground, its panels and its glue tabs. */
#include "kinds/box/face.h"

#include "part/bleed.h"
#include "part/preflight.h"

#define HATCH_PITCH (2.5 * PNP_MM)
#define HATCH_WIDTH (0.15 * PNP_MM)
#define GLUE_SIZE 7.0
#define GLUE_GREY 0x777777

PnpCanvas pnp_box_canvas(const PnpBox *box, PnpPanel panel)
{
    PnpRect rect = box->net.panels[panel].rect;
    return (PnpCanvas){.size = {rect.width, rect.height},
                       .bleed = box->part.bleed,
                       .safe = box->part.safe,
                       .takes_die = TRUE,
                       .scope = &box->pairs.scope};
}

static void draw_background(const PnpBox *box, PnpList *list)
{
    PnpStroke bleed = {.color = box->background, .width = 2 * box->part.bleed, .join = PNP_JOIN_ROUND};
    pnp_list_add_path(list, &box->part.die.outline, &(PnpFill){.color = box->background}, &bleed);
}

static void draw_panel(const PnpBox *box, PnpPanel panel, PnpList *list)
{
    PnpCanvas canvas = pnp_box_canvas(box, panel);
    g_autoptr(PnpList) art = pnp_list_new();
    pnp_elements_draw(box->panels[panel], &canvas, art);

    PnpRect window = pnp_net_panel_window(&box->net.panels[panel], box->part.bleed);
    pnp_preflight_window(art, window, "the edge of the panel", (PnpPlace){.diags = box->part.context->diags});
    if (!pnp_color_shows_on_paper(box->background))
        pnp_bleed_check_list(&box->part, art, pnp_rect_of_size(canvas.size), window);
    pnp_list_add_clipped(list, art, pnp_net_panel_matrix(&box->net.panels[panel]), window);
}

static void draw_hatch(PnpRect tab, PnpList *list)
{
    g_auto(PnpPath) hatch = {0};
    for (int i = 1; i * HATCH_PITCH < tab.width + tab.height; i++)
        pnp_path_segment(&hatch, (PnpPoint){tab.x, tab.y + i * HATCH_PITCH},
                         (PnpPoint){tab.x + tab.width, tab.y + i * HATCH_PITCH - tab.width});

    pnp_list_fill_rect(list, tab, PNP_WHITE);
    pnp_list_stroke(list, &hatch, pnp_color_hex(GLUE_GREY), HATCH_WIDTH);
}

static void draw_glue_word(const PnpBox *box, PnpRect tab, PnpList *list)
{
    gboolean is_upright = box->style == PNP_TUCK_BOX;
    double length = is_upright ? tab.height : tab.width, breadth = is_upright ? tab.width : tab.height;
    if (breadth < 2 * box->part.safe + 1.2 * GLUE_SIZE || length < 8 * GLUE_SIZE)
        return;

    PnpPoint center = pnp_rect_center(tab);
    g_autofree char *text = pnp_say(box->part.wording, "guide.box-tab");
    PnpTextStyle style = {.size = GLUE_SIZE,
                          .color = pnp_color_hex(GLUE_GREY),
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE};

    const PnpFonts *fonts = box->part.context->fonts;
    double width = MAX(4 * GLUE_SIZE, pnp_label_draw(fonts, NULL, text, &style, center) + GLUE_SIZE);
    if (width > MAX(length, 4 * GLUE_SIZE))
        return;

    PnpRect patch = {center.x - width / 2, center.y - 0.7 * GLUE_SIZE, width, 1.4 * GLUE_SIZE};
    g_autoptr(PnpList) word = pnp_list_new();
    pnp_list_fill_rect(word, patch, PNP_WHITE);
    pnp_label_draw(fonts, word, text, &style, center);
    pnp_list_place(list, word, pnp_matrix_rotate(is_upright ? 90 : 0, center));
}

/* Glue holds on bare paper, so the tab has only a thin hatch, and a word where that fits. */
static void draw_tab(const PnpBox *box, const PnpGlueTab *tab, PnpList *list)
{
    g_autoptr(PnpList) marks = pnp_list_new();
    draw_hatch(tab->rect, marks);
    draw_glue_word(box, tab->rect, marks);
    pnp_list_place_within(list, marks, PNP_IDENTITY, &tab->outline);
}

PnpList *pnp_box_draw(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED)
{
    const PnpBox *box = (const PnpBox *)part;
    PnpList *list = pnp_list_new();
    draw_background(box, list);
    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++)
        if (box->panels[panel] != NULL)
            draw_panel(box, panel, list);
    for (int i = 0; i < box->net.tab_count; i++)
        draw_tab(box, &box->net.tabs[i], list);
    return list;
}

static void check_window(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    const PnpBox *box = data;
    if (op->role != PNP_AS_CUT || state->origin == &pnp_unchecked_origin)
        return;

    PnpRect window = pnp_matrix_rect(state->matrix, op->bounds);
    for (int i = 0; i < box->net.tab_count; i++)
        if (pnp_rect_overlaps(window, box->net.tabs[i].landing))
            pnp_flaw((PnpPlace){box->part.context->diags, *state->origin, NULL}, "stray-cut",
                     "move it along its panel, or write 'check: no' on it",
                     "a glue tab will lie behind this cut, and cover it");
}

void pnp_box_set_die(PnpBox *box)
{
    g_autoptr(PnpList) lines = pnp_list_new();
    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++) {
        PnpCanvas canvas = pnp_box_canvas(box, panel);
        pnp_elements_trace_die(box->panels[panel], &canvas, pnp_net_panel_matrix(&box->net.panels[panel]),
                               lines);
    }

    pnp_list_walk(lines, check_window, box);
    if (lines->first != NULL)
        pnp_part_set_die(&box->part, 0, &box->part.die, lines);
}

/* By the room inside, however that was given. The flaps and the tab are ours to shape. */
void pnp_box_describe(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED,
                      PnpDescription *description)
{
    static const char *const names[PNP_PANEL_COUNT] = {
        [PNP_PANEL_LEFT] = "left", [PNP_PANEL_FRONT] = "front", [PNP_PANEL_RIGHT] = "right",
        [PNP_PANEL_BACK] = "back", [PNP_PANEL_TOP] = "top",     [PNP_PANEL_BOTTOM] = "bottom"};

    const PnpBox *box = (const PnpBox *)part;
    if (box->style != PNP_TUCK_BOX)
        pnp_describe_measure(description, box->style == PNP_LID ? "lid" : "tray", box->wall);
    pnp_describe_measure(description, "width", box->room.face.width);
    pnp_describe_measure(description, "height", box->room.face.height);
    pnp_describe_measure(description, "depth", box->room.depth);
    pnp_describe_measure(description, "bleed", part->bleed);
    pnp_describe_word(description, box->has_notch ? "notch" : "no notch");
    pnp_describe_color(description, box->background);

    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++) {
        PnpCanvas canvas = pnp_box_canvas(box, panel);
        pnp_describe_word(description, names[panel]);
        pnp_elements_describe(box->panels[panel], &canvas, description);
    }
}
