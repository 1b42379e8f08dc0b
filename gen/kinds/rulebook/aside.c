/* A figure at the side is a strip without height, which stays with the lines that pass it. */
#include "kinds/rulebook/aside.h"

#include "kinds/rulebook/figure.h"

#include <math.h>

#define USUAL_SHARE 0.42 /* of the frame's width, for one figure */
#define ROW_SHARE 0.58   /* for several */
#define TALLEST 0.6      /* of the column */
#define COMFORT 1.15     /* labels get so much more than their least size, where there is room */

/* In font sizes. */
#define NARROWEST_TEXT 11
#define NARROWEST_CAPTION 7
#define GAP_TO_TEXT 1.0
#define DROP 0.3 /* from the top of the first line to the top of its letters */
#define SPACE_BELOW 0.35
#define SPACE_BEFORE 0.3

static double choose_room(const PnpFigure *figure, const PnpGalley *galley, guint count, double most)
{
    if (figure->own_width > 0)
        return MAX(MIN(figure->own_width, figure->face->size.width),
                   MIN(NARROWEST_CAPTION * galley->look.size, most));

    double usual = (count > 1 ? ROW_SHARE / count : USUAL_SHARE) * galley->frame.width;
    double legible = MIN(pnp_figure_get_legible_width(figure), figure->face->size.width);
    return MAX(MIN(MAX(usual, COMFORT * legible), most), legible);
}

/* Returns whether they fit. */
static gboolean fit_figures(const PnpGalley *galley, PnpFigure *figures, guint count)
{
    double em = galley->look.size, most = galley->frame.width - (NARROWEST_TEXT + GAP_TO_TEXT) * em;
    double each = (most - (count - 1) * PNP_FIGURE_GAP * em) / count;
    if (each < NARROWEST_CAPTION * em / 2)
        return FALSE;

    for (guint i = 0; i < count; i++)
        if (pnp_figure_fit(&figures[i], galley, choose_room(&figures[i], galley, count, each)))
            return FALSE;

    PnpSize size = pnp_figure_row_measure((PnpFigureRow){figures, count, 1}, galley);
    return size.width <= most + PNP_EPSILON && size.height <= TALLEST * galley->column.height;
}

gboolean pnp_galley_start_aside(PnpGalley *galley, const PnpBlock *figures)
{
    PnpAlign side = pnp_figures_get_side(figures);
    if (side == PNP_ALIGN_START)
        return FALSE;

    g_autoptr(GArray) all = pnp_galley_list_figures(galley, figures);
    if (!fit_figures(galley, (PnpFigure *)all->data, all->len))
        return FALSE;

    const PnpBookFrame *frame = &galley->frame;
    PnpFigureRow row = {(const PnpFigure *)all->data, all->len, 1};
    PnpSize size = pnp_figure_row_measure(row, galley);
    double em = galley->look.size, taken = size.width + GAP_TO_TEXT * em;
    pnp_figure_row_settle(row, galley);

    /* A list's marker waits for the first line of text. */
    g_autoptr(GArray) no_markers = g_array_new(FALSE, FALSE, sizeof(PnpListMarker));
    GArray *markers = galley->markers;
    galley->markers = no_markers;
    pnp_galley_add_space(galley, SPACE_BEFORE);
    PnpStrip *strip = pnp_galley_add_strip(galley, 0, 0);
    galley->markers = markers;

    strip->is_figure = TRUE;
    strip->keep = TRUE;
    strip->reach = DROP * em + size.height;
    double x = side == PNP_ALIGN_LEFT ? frame->x : frame->x + frame->width - size.width;
    pnp_figure_row_draw(row, galley, strip->list, (PnpPoint){x, DROP * em});

    galley->aside = (PnpAside){.strip = (int)galley->strips->len - 1,
                               .marker_count = markers->len,
                               .height = strip->reach + SPACE_BELOW * em,
                               .width = taken,
                               .shift = side == PNP_ALIGN_LEFT ? taken : 0};
    return TRUE;
}

/* How much of the figure's height is left below the strips that have passed it. @last is the first strip that
 * reaches its foot, or else the last of all. */
static double measure_rest(const PnpGalley *galley, int *last)
{
    double rest = galley->aside.height;
    *last = galley->aside.strip;
    while (rest > 0 && *last + 1 < (int)galley->strips->len) {
        const PnpStrip *strip = pnp_galley_strip(galley, ++*last);
        rest -= strip->space_before + strip->height;
    }
    return rest;
}

int pnp_galley_count_narrow_lines(const PnpGalley *galley, double height)
{
    int last = 0;
    double rest = measure_rest(galley, &last) - galley->space;
    return rest > PNP_EPSILON ? (int)ceil(rest / height) : 0;
}

void pnp_galley_end_aside(PnpGalley *galley)
{
    if (galley->aside.height <= 0)
        return;

    int last = 0;
    double rest = measure_rest(galley, &last) - SPACE_BELOW * galley->look.size;
    for (int i = galley->aside.strip; i < last; i++)
        pnp_galley_strip(galley, i)->keep = TRUE;

    pnp_galley_strip(galley, last)->height += MAX(rest, 0);
    galley->aside = (PnpAside){0};
}
