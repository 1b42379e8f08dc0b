/* Cuts a galley into columns and pages, and draws them. */
#include "kinds/rulebook/pages.h"

/* A figure lets text pass where it would leave more than this share of a column blank. */
#define TOLERATED_BLANK 0.12
#define NONE (-1)

/* How far the strips have been placed. Copying it allows a trial. */
typedef struct {
    int next;
    int waiting; /* a figure that text has passed, or NONE */
} Flow;

typedef struct {
    const PnpGalley *galley;
    GArray *placements;
    guint start; /* its first placement */
    PnpRect rect;
    double y;
} Column;

static void clear_page(gpointer page)
{
    g_array_unref(((PnpBookPage *)page)->placements);
}

GArray *pnp_book_pages_new(void)
{
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(PnpBookPage));
    g_array_set_clear_func(pages, clear_page);
    return pages;
}

static double get_padding(const PnpGalley *galley, const PnpStrip *strip)
{
    return strip->panel.kind != PNP_BOOK_PANEL_NONE ? PNP_BOOK_PANEL_PADDING * galley->look.size : 0;
}

static gboolean is_empty(const Column *column)
{
    return column->placements->len == column->start;
}

static double get_top(const Column *column, const PnpStrip *strip)
{
    if (is_empty(column))
        return column->y + get_padding(column->galley, strip);
    const PnpPlacement *last = &g_array_index(column->placements, PnpPlacement, column->placements->len - 1);
    gboolean after_figure = pnp_galley_strip(column->galley, last->strip)->floats;
    double figure_space = 1.2 * column->galley->look.size + get_padding(column->galley, strip);
    return column->y + MAX(strip->space_before, after_figure ? figure_space : 0);
}

static gboolean fits(const Column *column, int index)
{
    const PnpStrip *strip = pnp_galley_strip(column->galley, index);
    return get_top(column, strip) + strip->height + get_padding(column->galley, strip) <=
           column->rect.y + column->rect.height + PNP_EPSILON;
}

static void place(Column *column, int index)
{
    const PnpStrip *strip = pnp_galley_strip(column->galley, index);
    PnpPlacement placement = {index, {column->rect.x, get_top(column, strip)}};
    g_array_append_val(column->placements, placement);
    column->y = placement.at.y + strip->height;
}

static void repeat_header(Column *column, const PnpStrip *row)
{
    double height = 0;
    for (int i = 0; i < row->header_count && height < column->rect.height; i++)
        height += pnp_galley_strip(column->galley, row->header + i)->height;
    for (int i = 0; i < row->header_count && height < column->rect.height / 3; i++)
        place(column, row->header + i);
}

/* Figures keep their order, and stay in their section. */
static gboolean must_follow_figure(const PnpStrip *strip)
{
    return strip->is_figure || (strip->level > 0 && strip->level <= 2);
}

/* Fills a column up to its last allowed break. Where it has none, @forced fills it to the foot, with at least
 * one strip. */
static void fill_column(Column *column, Flow *flow, gboolean forced)
{
    const PnpGalley *galley = column->galley;
    int count = (int)galley->strips->len;
    if (flow->waiting != NONE && (forced || fits(column, flow->waiting))) {
        place(column, flow->waiting);
        flow->waiting = NONE;
    }
    Flow at_break = *flow;
    guint placed_at_break = column->placements->len;
    if (flow->next < count)
        repeat_header(column, pnp_galley_strip(galley, flow->next));
    int first = flow->next;
    for (; flow->next < count; flow->next++) {
        const PnpStrip *strip = pnp_galley_strip(galley, flow->next);
        if (flow->waiting != NONE && must_follow_figure(strip))
            break;
        if (fits(column, flow->next) || (forced && flow->next == first && placed_at_break == column->start))
            place(column, flow->next);
        else if (strip->floats &&
                 column->rect.y + column->rect.height - column->y > TOLERATED_BLANK * galley->column.height)
            flow->waiting = flow->next;
        else
            break;
        if (!strip->keep || flow->next == count - 1) {
            at_break = (Flow){flow->next + 1, flow->waiting};
            placed_at_break = column->placements->len;
        }
    }
    if (placed_at_break > column->start || !forced) {
        *flow = at_break;
        g_array_set_size(column->placements, placed_at_break);
    }
}

static gboolean is_done(const PnpGalley *galley, Flow flow)
{
    return flow.next == (int)galley->strips->len && flow.waiting == NONE;
}

static Flow fill_columns(const PnpGalley *galley, const PnpBookLayout *layout, Flow flow, double top,
                         double bottom, GArray *placements)
{
    for (int i = 0; i < layout->columns; i++) {
        PnpRect rect = {layout->area.x + i * (galley->column.width + layout->gutter), top,
                        galley->column.width, bottom - top};
        Column column = {galley, placements, placements->len, rect, top};
        fill_column(&column, &flow, rect.height >= layout->area.height - PNP_EPSILON);
    }
    return flow;
}

/* Gives the last page columns of about equal length. */
static void balance(const PnpGalley *galley, const PnpBookLayout *layout, Flow flow, double top, guint kept,
                    GArray *placements)
{
    double too_high = top, enough = layout->area.y + layout->area.height;
    while (enough - too_high > 1) {
        double bottom = (too_high + enough) / 2;
        g_array_set_size(placements, kept);
        *(is_done(galley, fill_columns(galley, layout, flow, top, bottom, placements)) ? &enough
                                                                                       : &too_high) = bottom;
    }
    g_array_set_size(placements, kept);
    fill_columns(galley, layout, flow, top, enough, placements);
}

/* The foot names the first section that starts on the page, or else the one that runs on. */
static void number_strips(PnpGalley *galley, PnpBookPage *page, int number, int first_flowing,
                          const char **running)
{
    for (guint i = 0; i < page->placements->len; i++) {
        int index = g_array_index(page->placements, PnpPlacement, i).strip;
        PnpStrip *strip = pnp_galley_strip(galley, index);
        strip->page = strip->page > 0 ? strip->page : number;
        if (strip->level > 0 && strip->level <= 2 && index >= first_flowing) {
            *running = strip->heading;
            page->section = page->section != NULL ? page->section : strip->heading;
        }
    }
    page->section = page->section != NULL ? page->section : *running;
}

/* Returns where the columns start below them. */
static double place_spanning(const PnpGalley *galley, const PnpBookLayout *layout, Flow *flow, int end,
                             double top, GArray *placements)
{
    Column column = {galley, placements, 0, layout->area, top};
    for (; flow->next < end && (is_empty(&column) || fits(&column, flow->next)); flow->next++)
        place(&column, flow->next);
    if (flow->next < end)
        return layout->area.y + layout->area.height;
    return is_empty(&column) || is_done(galley, *flow) ? top
                                                       : get_top(&column, pnp_galley_strip(galley, end));
}

void pnp_book_paginate(PnpGalley *galley, const PnpBookLayout *layout, int first_flowing, double top,
                       GArray *pages)
{
    Flow flow = {0, NONE};
    const char *running = NULL;
    do {
        PnpBookPage page = {g_array_new(FALSE, FALSE, sizeof(PnpPlacement)), NULL};
        top = place_spanning(galley, layout, &flow, first_flowing, top, page.placements);
        Flow start = flow;
        guint kept = page.placements->len;
        flow =
            fill_columns(galley, layout, start, top, layout->area.y + layout->area.height, page.placements);
        if (layout->columns > 1 && is_done(galley, flow))
            balance(galley, layout, start, top, kept, page.placements);
        number_strips(galley, &page, (int)pages->len + 1, first_flowing, &running);
        g_array_append_val(pages, page);
        top = layout->area.y;
    } while (!is_done(galley, flow));
}

static void draw_panel(const PnpGalley *galley, const PnpPlacement *first, const PnpPlacement *last,
                       PnpList *list)
{
    const PnpStrip *strip = pnp_galley_strip(galley, last->strip);
    double padding = get_padding(galley, strip);
    PnpRect rect = {first->at.x + strip->panel.x, first->at.y - padding, strip->panel.width,
                    last->at.y + strip->height - first->at.y + 2 * padding};
    gboolean code = strip->panel.kind == PNP_BOOK_PANEL_CODE;
    if (!galley->context->options->low_ink)
        pnp_list_fill_rect(list, rect, code ? pnp_color_hex(0xf2f2f2) : pnp_book_tint(&galley->look, 0.07));
    rect.width = 0.22 * galley->look.size;
    if (!code)
        pnp_list_fill_rect(list, rect, galley->look.accent);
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
    for (guint first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && share_panel(galley, &placements[first], &placements[last + 1]))
            last++;
        if (pnp_galley_strip(galley, placements[first].strip)->panel.kind != PNP_BOOK_PANEL_NONE)
            draw_panel(galley, &placements[first], &placements[last], list);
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
    PnpTextStyle style = pnp_galley_small_style(galley, 0.78);
    style.size = MAX(style.size, MIN(galley->look.size, 6));
    style.valign = PNP_VALIGN_BOTTOM;
    gboolean recto = number % 2 == 1;
    double y = area.y + area.height + PNP_FOOT_HEIGHT * galley->look.size;
    double outer = recto ? area.x + area.width : area.x, inwards = recto ? -1 : 1;

    PnpTextStyle bold = style;
    bold.weight = 700;
    bold.color = galley->look.accent;
    style.align = bold.align = recto ? PNP_ALIGN_RIGHT : PNP_ALIGN_LEFT;
    style.color = pnp_color_hex(0x555555);
    g_autofree char *digits = g_strdup_printf("%d", number);
    double used = pnp_label_draw(fonts, list, digits, &bold, (PnpPoint){outer, y}) + 1.2 * style.size;

    const char *words = recto && section != NULL ? section : title;
    if (words != NULL && used + pnp_label_draw(fonts, NULL, words, &style, (PnpPoint){0, 0}) <= area.width)
        pnp_label_draw(fonts, list, words, &style, (PnpPoint){outer + inwards * used, y});
}
