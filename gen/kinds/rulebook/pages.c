/* Cuts a galley into columns and pages. */
#include "kinds/rulebook/pages.h"

#include "kinds/rulebook/ties.h"

/* A figure lets text pass where it would leave more than this share of a column blank. */
#define TOLERATED_BLANK 0.12
#define SPACE_AFTER_FIGURE 1.2 /* in font sizes */
#define BALANCE_PRECISION 1    /* in points */
#define NONE (-1)

/* How far the strips have been placed. Copying it allows a trial. */
typedef struct {
    int next;
    int waiting; /* a figure that text has passed, or NONE */
    int page;
} Flow;

typedef struct {
    const PnpGalley *galley;
    GArray *placements;
    guint start; /* its first placement */
    PnpRect rect;
    double y;
    gboolean may_squeeze; /* not while columns are balanced, since the page has room then */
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

static gboolean is_empty(const Column *column)
{
    return column->placements->len == column->start;
}

static double get_top(const Column *column, const PnpStrip *strip)
{
    double padding = pnp_galley_panel_padding(column->galley, strip);
    if (is_empty(column))
        return column->y + padding;

    const PnpPlacement *last = &g_array_index(column->placements, PnpPlacement, column->placements->len - 1);
    gboolean after_figure = pnp_galley_strip(column->galley, last->strip)->floats;
    double least_space = after_figure ? SPACE_AFTER_FIGURE * column->galley->look.size + padding : 0;
    return column->y + MAX(strip->space_before, least_space);
}

static double get_height(const PnpStrip *strip, int squeeze)
{
    return squeeze > 0 ? strip->squeezed[squeeze - 1].height : strip->height;
}

static gboolean fits_squeezed(const Column *column, int index, int squeeze)
{
    const PnpStrip *strip = pnp_galley_strip(column->galley, index);
    double height = MAX(get_height(strip, squeeze), strip->reach);
    return get_top(column, strip) + height + pnp_galley_panel_padding(column->galley, strip) <=
           column->rect.y + column->rect.height + PNP_EPSILON;
}

/* The least with which the strip fits, or else the most. */
static int choose_squeeze(const Column *column, int index)
{
    int most = column->may_squeeze ? pnp_galley_strip(column->galley, index)->squeeze_count : 0, squeeze = 0;
    while (squeeze < most && !fits_squeezed(column, index, squeeze))
        squeeze++;
    return squeeze;
}

static gboolean fits(const Column *column, int index)
{
    return fits_squeezed(column, index, choose_squeeze(column, index));
}

static void place(Column *column, int index)
{
    const PnpStrip *strip = pnp_galley_strip(column->galley, index);
    PnpPlacement placement = {index, {column->rect.x, get_top(column, strip)}, choose_squeeze(column, index)};
    g_array_append_val(column->placements, placement);
    column->y = placement.at.y + get_height(strip, placement.squeeze);
}

static void repeat_header(Column *column, const PnpStrip *row)
{
    double height = 0;
    for (int i = 0; i < row->header_count && height < column->rect.height; i++)
        height += pnp_galley_strip(column->galley, row->header + i)->height;
    if (height >= column->rect.height / 3)
        return;

    for (int i = 0; i < row->header_count; i++)
        place(column, row->header + i);
}

/* Figures keep their order, and stay in their section. */
static gboolean must_follow_figure(const PnpStrip *strip)
{
    return strip->is_figure || pnp_strip_starts_section(strip);
}

static gboolean lets_text_pass(const Column *column, const PnpStrip *strip)
{
    double blank = column->rect.y + column->rect.height - column->y;
    return strip->floats && blank > TOLERATED_BLANK * column->galley->column.height;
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
        if ((strip->starts_page && column->placements->len > 0) || strip->least_page > flow->page)
            break;

        gboolean must_place = forced && flow->next == first && placed_at_break == column->start;
        if (fits(column, flow->next) || must_place)
            place(column, flow->next);
        else if (lets_text_pass(column, strip))
            flow->waiting = flow->next;
        else
            break;

        if (!strip->keep || flow->next == count - 1 || strip[1].starts_page) {
            at_break = (Flow){flow->next + 1, flow->waiting, flow->page};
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
        Column column = {galley, placements, placements->len,
                         rect,   top,        bottom >= layout->area.y + layout->area.height - PNP_EPSILON};
        fill_column(&column, &flow, rect.height >= layout->area.height - PNP_EPSILON);
    }
    return flow;
}

/* Gives the last page columns of about equal length. */
static void balance(const PnpGalley *galley, const PnpBookLayout *layout, Flow flow, double top, guint kept,
                    GArray *placements)
{
    double too_high = top, enough = layout->area.y + layout->area.height;
    while (enough - too_high > BALANCE_PRECISION) {
        double bottom = (too_high + enough) / 2;
        g_array_set_size(placements, kept);
        if (is_done(galley, fill_columns(galley, layout, flow, top, bottom, placements)))
            enough = bottom;
        else
            too_high = bottom;
    }

    g_array_set_size(placements, kept);
    fill_columns(galley, layout, flow, top, enough, placements);
}

/* A strip becomes the drawing that was placed. */
static void take_squeezes(PnpGalley *galley, const PnpBookPage *page)
{
    for (guint i = 0; i < page->placements->len; i++) {
        const PnpPlacement *placement = &g_array_index(page->placements, PnpPlacement, i);
        if (placement->squeeze == 0)
            continue;

        PnpStrip *strip = pnp_galley_strip(galley, placement->strip);
        pnp_list_unref(strip->list);
        strip->list = pnp_list_ref(strip->squeezed[placement->squeeze - 1].list);
        strip->height = get_height(strip, placement->squeeze);
    }
}

/* The foot names the first section that starts on the page, or else the one that runs on. */
static void number_strips(PnpGalley *galley, PnpBookPage *page, int number, int first_flowing,
                          const char **running)
{
    for (guint i = 0; i < page->placements->len; i++) {
        int index = g_array_index(page->placements, PnpPlacement, i).strip;
        PnpStrip *strip = pnp_galley_strip(galley, index);
        if (strip->page == 0)
            strip->page = number;

        if (pnp_strip_starts_section(strip) && index >= first_flowing) {
            *running = strip->heading;
            if (page->section == NULL)
                page->section = strip->heading;
        }
    }

    if (page->section == NULL)
        page->section = *running;
}

/* Returns where the columns start below them. */
static double place_spanning(const PnpGalley *galley, const PnpBookLayout *layout, Flow *flow, int end,
                             double top, GArray *placements)
{
    Column column = {galley, placements, 0, layout->area, top, FALSE};
    for (; flow->next < end && (is_empty(&column) || fits(&column, flow->next)); flow->next++)
        place(&column, flow->next);

    if (flow->next < end)
        return layout->area.y + layout->area.height;
    if (is_empty(&column) || is_done(galley, *flow))
        return top;
    return get_top(&column, pnp_galley_strip(galley, end));
}

void pnp_book_paginate(PnpGalley *galley, const PnpBookLayout *layout, int first_flowing, double top,
                       GArray *pages)
{
    Flow flow = {0, NONE, 0};
    const char *running = NULL;
    double bottom = layout->area.y + layout->area.height;

    do {
        PnpBookPage page = {g_array_new(FALSE, FALSE, sizeof(PnpPlacement)), NULL};
        flow.page = (int)pages->len + 1;
        top = place_spanning(galley, layout, &flow, first_flowing, top, page.placements);
        if (flow.next == first_flowing && !galley->look.floats)
            pnp_galley_tie_figures(galley, first_flowing, bottom - top);

        Flow start = flow;
        guint kept = page.placements->len;
        flow = fill_columns(galley, layout, start, top, bottom, page.placements);
        if (layout->columns > 1 && is_done(galley, flow))
            balance(galley, layout, start, top, kept, page.placements);

        take_squeezes(galley, &page);
        number_strips(galley, &page, flow.page, first_flowing, &running);
        g_array_append_val(pages, page);
        top = layout->area.y;
    } while (!is_done(galley, flow));
}
