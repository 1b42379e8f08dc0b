/* Sets the figures of a paragraph across the column: in rows, or in slices where one is taller than a page.
 */
#include "draw/map.h"
#include "kinds/rulebook/cuts.h"
#include "kinds/rulebook/figure.h"

#define SLICE_HEIGHT 0.15 /* of the column: the least that is cut from a diagram that runs over pages */
#define SQUEEZE_STEP 0.08
#define KEPT_CAPTION_LINES 3

/* In font sizes. */
#define GAP_AFTER_LEAD_IN 0.7
#define NARROWEST_CELL 5.5

/* A caption that is a page long goes on in strips of its own. */
static void add_long_caption(PnpGalley *galley, const PnpFigure *figure)
{
    const PnpTextMetrics *metrics = pnp_passage_get_metrics(figure->caption);
    pnp_galley_add_space(galley, PNP_CAPTION_GAP);
    for (int i = 0; i < metrics->line_count; i++) {
        pnp_galley_last_strip(galley)->keep = i < KEPT_CAPTION_LINES;
        PnpStrip *strip = pnp_galley_add_strip(galley, metrics->extent.height / metrics->line_count, 0);
        pnp_passage_draw_line(figure->caption, i, strip->list, (PnpPoint){galley->frame.x, metrics->size},
                              galley->frame.width);
    }
}

/* Returns its height. */
static double draw_centered(PnpFigureRow row, const PnpGalley *galley, PnpList *list)
{
    PnpSize size = pnp_figure_row_measure(row, galley);
    pnp_figure_row_draw(row, galley, list,
                        (PnpPoint){galley->frame.x + (galley->frame.width - size.width) / 2, 0});
    return size.height;
}

/* A width that the author gave is kept, and labels stay legible. */
static gboolean may_squeeze(PnpFigureRow row)
{
    for (const PnpFigure *figure = row.figures; figure < row.figures + row.count; figure++)
        if (figure->own_width > 0 ||
            figure->face->smallest_label * figure->scale * row.squeeze < PNP_SMALLEST_LABEL)
            return FALSE;
    return TRUE;
}

static void add_squeezed(PnpFigureRow row, const PnpGalley *galley, PnpStrip *strip)
{
    for (int i = 0; i < PNP_BOOK_SQUEEZES; i++) {
        row.squeeze -= SQUEEZE_STEP;
        if (!may_squeeze(row))
            return;

        PnpSqueezed *squeezed = &strip->squeezed[strip->squeeze_count++];
        squeezed->list = pnp_list_new();
        squeezed->height = draw_centered(row, galley, squeezed->list);
    }
}

static void add_row(PnpGalley *galley, const PnpFigure *figures, guint count)
{
    PnpFigureRow row = {figures, count, 1};
    pnp_figure_row_settle(row, galley);

    gboolean led_in = pnp_galley_keeps_next(galley), has_markers = galley->markers->len > 0;
    PnpStrip *strip = pnp_galley_add_strip(galley, 0, galley->look.size);
    strip->height = draw_centered(row, galley, strip->list);
    strip->is_figure = TRUE;

    if (galley->look.floats)
        strip->floats = strip->panel.kind == PNP_BOOK_PANEL_NONE && galley->frame.list_depth == 0 && !led_in;
    else if (!has_markers)
        add_squeezed(row, galley, strip);
}

static void add_slice(PnpGalley *galley, const PnpFigure *figure, PnpRect window)
{
    double scale = figure->scale;
    PnpStrip *strip = pnp_galley_add_strip(galley, scale * window.height, galley->look.size);
    strip->is_figure = TRUE;

    g_autoptr(PnpList) slice = pnp_list_crop(figure->face->list, window);
    g_auto(PnpPath) clip = {0};
    pnp_path_rect(&clip, window, 0);

    double x = galley->frame.x + (galley->frame.width - scale * window.width) / 2;
    PnpGroup shown = pnp_figure_place(slice, scale, (PnpPoint){x, -scale * window.y});
    shown.clip = &clip;
    pnp_list_add_group(strip->list, &shown);
}

static void add_slices(PnpGalley *galley, const PnpFigure *figure)
{
    const PnpFigureFace *face = figure->face;
    double step = SLICE_HEIGHT * galley->column.height / figure->scale;
    g_autoptr(GArray) cuts = pnp_figure_find_cuts(face->list, face->size.height, step);
    pnp_figure_row_settle((PnpFigureRow){figure, 1, 1}, galley);

    double top = 0;
    for (guint i = 0; i < cuts->len; i++) {
        PnpRect window = {0, top, face->size.width, g_array_index(cuts, double, i) - top};
        add_slice(galley, figure, window);
        top += window.height;
    }
}

static void add_alone(PnpGalley *galley, PnpFigure *figure)
{
    if (pnp_figure_fit(figure, galley, galley->frame.width) ||
        pnp_figure_get_caption_height(figure, galley) > galley->column.height / 2) {
        add_slices(galley, figure);
        add_long_caption(galley, figure);
    } else {
        add_row(galley, figure, 1);
    }
}

static gboolean fit_in_row(const PnpGalley *galley, PnpFigure *figures, guint count, double room)
{
    if (count == 1 && room >= galley->frame.width)
        return FALSE;

    for (guint i = 0; i < count; i++) {
        gboolean runs_over = pnp_figure_fit(&figures[i], galley, room);
        if (runs_over || pnp_figure_get_caption_height(&figures[i], galley) >= galley->column.height / 2)
            return FALSE;
    }
    return TRUE;
}

static void add_gap(PnpGalley *galley)
{
    pnp_galley_add_space(galley, pnp_galley_keeps_next(galley) ? GAP_AFTER_LEAD_IN : PNP_FIGURE_GAP);
}

static void add_side_by_side(PnpGalley *galley, PnpFigure *figures, guint count, double room)
{
    if (fit_in_row(galley, figures, count, room)) {
        add_gap(galley);
        add_row(galley, figures, count);
        return;
    }

    for (guint i = 0; i < count; i++) {
        add_gap(galley);
        add_alone(galley, &figures[i]);
    }
}

/* A row holds no more figures than leave their labels legible, where fewer would. */
static guint count_most_across(const PnpGalley *galley, const PnpFigure *figures, guint count)
{
    double em = galley->look.size, width = galley->frame.width, narrowest = NARROWEST_CELL * em;
    for (const PnpFigure *figure = figures; figure < figures + count; figure++) {
        double legible = pnp_figure_get_legible_width(figure);
        if (figure->own_width <= 0 && legible <= figure->face->size.width + PNP_EPSILON)
            narrowest = MAX(narrowest, legible);
    }
    return (guint)MAX((width / em + PNP_FIGURE_GAP) / (narrowest / em + PNP_FIGURE_GAP), 1);
}

void pnp_galley_add_figures(PnpGalley *galley, const PnpBlock *figures)
{
    g_autoptr(GArray) listed = pnp_galley_list_figures(galley, figures);
    PnpFigure *all = (PnpFigure *)listed->data;

    guint count = listed->len, most = count_most_across(galley, all, count);
    guint rows = (count + most - 1) / most, across = (count + rows - 1) / rows;
    double room = (galley->frame.width - (across - 1) * PNP_FIGURE_GAP * galley->look.size) / across;

    for (guint first = 0; first < count; first += across)
        add_side_by_side(galley, all + first, MIN(across, count - first), room);
    pnp_galley_add_space(galley, PNP_FIGURE_GAP);
}
