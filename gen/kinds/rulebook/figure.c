/* Sizes figures, which shrink to fit and never grow, and draws them with their captions. */
#include "kinds/rulebook/figure.h"

#include "base/length.h"

#include <math.h>

#define USUAL_HEIGHT 0.42 /* of the column: what a figure shrinks to, where it stays legible */
#define LEAST_SHARE 0.6   /* of the size that its width allows */
#define LEGIBLE_SIZE 7.5  /* points, of the text in a diagram */
#define TALLEST 0.9       /* of the column, which leaves room for a heading over a figure */
#define MOST_SQUEEZE 0.9  /* of its size: what a diagram shrinks to, rather than run over pages */
#define CAPTION_SCALE 0.85
#define SIZE_TOLERANCE 0.01 /* points */

static void clear_figure(gpointer figure)
{
    pnp_passage_free(((PnpFigure *)figure)->caption);
}

GArray *pnp_galley_list_figures(PnpGalley *galley, const PnpBlock *figures)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(PnpFigure));
    g_array_set_clear_func(all, clear_figure);

    for (guint i = 0; i < figures->children->len; i++) {
        PnpFigure figure = {.block = pnp_block_child(figures, i)};
        figure.face = pnp_galley_get_face(galley, figure.block);

        g_autofree char *width = NULL;
        pnp_figure_title_split(figure.block->title, &width);
        if (!pnp_length_parse(width, PNP_MM, galley->frame.width, &figure.own_width))
            figure.own_width = 0;
        g_array_append_val(all, figure);
    }
    return all;
}

double pnp_figure_get_legible_width(const PnpFigure *figure)
{
    return figure->face->size.width * PNP_SMALLEST_LABEL / figure->face->smallest_label;
}

/* The largest scale at which it is sharp. A part reports its own coarse pictures. */
static double find_sharp_scale(const PnpFigure *figure, const PnpGalley *galley)
{
    double min_dpi = galley->definition->load.destination->min_dpi;
    return figure->face->is_picture && min_dpi > 0 ? figure->face->lowest_dpi / min_dpi : 1;
}

static double choose_scale(const PnpFigure *figure, const PnpGalley *galley, double room)
{
    const PnpFigureFace *face = figure->face;
    double largest = MIN(1, room / face->size.width);
    if (figure->own_width > 0)
        return MIN(largest, figure->own_width / face->size.width);

    double legible = MAX(LEAST_SHARE * largest, face->is_diagram ? LEGIBLE_SIZE / face->smallest_text : 0);
    double usual = USUAL_HEIGHT * galley->column.height / face->size.height;
    return MIN(MIN(largest, find_sharp_scale(figure, galley)), MAX(legible, usual));
}

double pnp_figure_get_caption_height(const PnpFigure *figure, const PnpGalley *galley)
{
    double height = pnp_passage_get_metrics(figure->caption)->extent.height;
    return height > 0 ? height + PNP_CAPTION_GAP * galley->look.size : 0;
}

gboolean pnp_figure_fit(PnpFigure *figure, const PnpGalley *galley, double room)
{
    PnpTextStyle style = pnp_galley_small_style(galley, CAPTION_SCALE);
    style.italic = TRUE;
    style.align = PNP_ALIGN_CENTER;
    pnp_passage_free(figure->caption);
    figure->caption = pnp_galley_set_text(galley, figure->block, &style, room);

    double width = figure->own_width > 0 ? MIN(figure->own_width, room) : room;
    const PnpFigureFace *face = pnp_galley_narrow_face(galley, figure->block, width, PNP_SMALLEST_LABEL);
    figure->face = face;
    figure->scale = choose_scale(figure, galley, room);
    double height = TALLEST * galley->column.height - pnp_figure_get_caption_height(figure, galley);
    double fitting = MAX(height, galley->column.height / 4) / face->size.height;
    gboolean runs_over = face->is_diagram && figure->scale * MOST_SQUEEZE > fitting;
    if (!runs_over)
        figure->scale = MIN(figure->scale, fitting);
    return runs_over;
}

static char *advise_on_labels(const PnpFigure *figure, const PnpGalley *galley)
{
    double needed = ceil(pnp_figure_get_legible_width(figure) / PNP_MM - PNP_EPSILON);
    if (figure->face->smallest_label < PNP_SMALLEST_LABEL - SIZE_TOLERANCE)
        return g_strdup("a figure never grows, so make the labels larger in the diagram");
    if (needed * PNP_MM > galley->frame.width)
        return g_strdup_printf(
            "it needs a width of %.0f mm, and the column has %.0f: make the labels larger in "
            "the diagram, show less in it, or use a wider column",
            needed, floor(galley->frame.width / PNP_MM + PNP_EPSILON));
    if (figure->own_width > 0 && figure->own_width < needed * PNP_MM)
        return g_strdup_printf("give it a width of \"%.0fmm\" or more, or none", needed);
    return g_strdup_printf(
        "it needs a width of %.0f mm: put it in a paragraph of its own, or show less in it", needed);
}

/* Reports what cannot be seen at the scale that it has got. */
static void report_flaws(const PnpFigure *figure, const PnpGalley *galley)
{
    const PnpFigureFace *face = figure->face;
    PnpPlace place = {galley->context->diags, figure->block->span, NULL};
    if (figure->scale * 0.99 > find_sharp_scale(figure, galley))
        pnp_warning(place, "low-resolution", "make it narrower, or use more pixels",
                    "the picture '%s' is too coarse: %.0f dpi, where %.0f are needed", face->name,
                    face->lowest_dpi / figure->scale, galley->definition->load.destination->min_dpi);

    if (face->is_picture && figure->scale >= 1 && figure->own_width > 1.01 * face->size.width)
        pnp_flaw(place, "figure-width", "make the picture itself larger, or leave out its width",
                 "the picture '%s' stays %s mm wide, as a figure is never enlarged", face->name,
                 pnp_mm(face->size.width).text);

    double label = face->smallest_label * figure->scale;
    if (label >= PNP_SMALLEST_LABEL - SIZE_TOLERANCE)
        return;

    g_autofree char *hint = advise_on_labels(figure, galley);
    pnp_flaw(place, "small-label", hint, "labels of the figure '%s' come out at %s pt; the least is %d pt",
             face->name, pnp_number_text(floor(label * 10) / 10, 1).text, PNP_SMALLEST_LABEL);
}

PnpGroup pnp_figure_place(PnpList *face, double scale, PnpPoint at)
{
    PnpGroup figure = pnp_group(face, (PnpMatrix){scale, 0, 0, scale, at.x, at.y});
    figure.checked = TRUE;
    return figure;
}

static PnpSize get_picture_size(const PnpFigure *figure, double squeeze)
{
    double scale = figure->scale * squeeze;
    return (PnpSize){scale * figure->face->size.width, scale * figure->face->size.height};
}

static double get_cell_width(const PnpFigure *figure, double squeeze)
{
    return MAX(get_picture_size(figure, squeeze).width,
               pnp_passage_get_metrics(figure->caption)->extent.width);
}

static double measure_pictures(PnpFigureRow row)
{
    double height = 0;
    for (guint i = 0; i < row.count; i++)
        height = MAX(height, get_picture_size(&row.figures[i], row.squeeze).height);
    return height;
}

PnpSize pnp_figure_row_measure(PnpFigureRow row, const PnpGalley *galley)
{
    double gap = PNP_FIGURE_GAP * galley->look.size, width = -gap, captions = 0;
    for (guint i = 0; i < row.count; i++) {
        width += get_cell_width(&row.figures[i], row.squeeze) + gap;
        captions = MAX(captions, pnp_figure_get_caption_height(&row.figures[i], galley));
    }
    return (PnpSize){width, measure_pictures(row) + captions};
}

static void draw_picture(const PnpFigure *figure, double squeeze, PnpList *list, PnpRect box)
{
    PnpGroup shown = pnp_figure_place(figure->face->list, figure->scale * squeeze, (PnpPoint){box.x, box.y});
    pnp_list_add_group(list, &shown);

    const GArray *links = figure->block->links;
    for (guint i = 0; links != NULL && i < links->len; i++)
        if (g_array_index(links, PnpBlockLink, i).is_round_figure)
            pnp_block_link_draw(&g_array_index(links, PnpBlockLink, i), list, box);
}

void pnp_figure_row_draw(PnpFigureRow row, const PnpGalley *galley, PnpList *list, PnpPoint at)
{
    double em = galley->look.size, foot = at.y + measure_pictures(row), x = at.x;
    for (const PnpFigure *figure = row.figures; figure < row.figures + row.count; figure++) {
        PnpSize size = get_picture_size(figure, row.squeeze);
        double cell = get_cell_width(figure, row.squeeze);
        draw_picture(figure, row.squeeze, list,
                     (PnpRect){x + (cell - size.width) / 2, foot - size.height, size.width, size.height});

        pnp_passage_draw(figure->caption, list, (PnpRect){x, foot + PNP_CAPTION_GAP * em, cell, INFINITY});
        x += cell + PNP_FIGURE_GAP * em;
    }
}

void pnp_figure_row_settle(PnpFigureRow row, PnpGalley *galley)
{
    for (guint i = 0; i < row.count; i++) {
        report_flaws(&row.figures[i], galley);
        pnp_galley_note_target(galley, row.figures[i].block);
    }
}
