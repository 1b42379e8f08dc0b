/* Sets figures: live faces of other definitions, and pictures. They shrink to fit, and never grow. */
#include "art/bitmap/image.h"
#include "base/length.h"
#include "base/words.h"
#include "draw/map.h"
#include "kinds/rulebook/galley.h"
#include "platform/paths.h"

#include <math.h>

#define USUAL_HEIGHT 0.42 /* of the column: what a figure shrinks to, where it stays legible */
#define LEAST_SHARE 0.6   /* of the size that its width allows */
#define LEGIBLE_SIZE 7.5  /* points, of the text in a diagram */
#define SLICE_HEIGHT 0.15 /* of the column: the least that is cut from a diagram that runs over pages */

/* In font sizes. */
#define GAP 1.2
#define NARROWEST_CELL 5.5
#define CAPTION_GAP 0.55

typedef struct {
    const PnpBlock *block;
    PnpList *face; /* from (0, 0) to its size */
    PnpSize size;
    gboolean is_diagram, is_picture;
    double scale;
    double cell_width;
    PnpText *caption;
} Figure;

static void clear_figure(gpointer data)
{
    Figure *figure = data;
    pnp_list_unref(figure->face);
    pnp_text_free(figure->caption);
}

/* @fragment is "CARD", "CARD/back", "back" or "". Returns -1 after an error. */
static int find_face(const PnpPart *part, const char *fragment, PnpSide *side, PnpPlace place)
{
    int piece = *fragment == '\0' && part->piece_count > 0 ? 0 : pnp_part_find_piece(part, fragment);
    gboolean back = piece < 0 && (g_str_has_suffix(fragment, "/back") || strcmp(fragment, "back") == 0);
    g_autofree char *name = g_strndup(fragment, back ? MAX(strlen(fragment), 5) - 5 : strlen(fragment));
    if (back)
        piece = *name == '\0' && part->piece_count > 0 ? 0 : pnp_part_find_piece(part, name);
    *side = back ? PNP_BACK : PNP_FRONT;
    if (piece < 0) {
        pnp_part_report_unknown(part, name, place);
    } else if (back && !part->pieces[piece].has_back) {
        pnp_error(place, "unknown-card", "leave out '/back'", "'%s' has no back", part->pieces[piece].name);
        return -1;
    }
    return piece;
}

static gboolean draw_part(PnpGalley *galley, Figure *figure, const char *path, const char *fragment,
                          PnpPlace place)
{
    const PnpPart *part = pnp_figures_load(galley->figures, path, place);
    PnpSide side = PNP_FRONT;
    int piece = part != NULL ? find_face(part, fragment, &side, place) : -1;
    if (piece < 0)
        return FALSE;

    pnp_figures_note_face(galley->figures, part, piece, side);
    g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
    figure->size = part->size;
    figure->is_diagram = part->kind->is_illustration;
    /* The cut edge, without which a white card would vanish into the page. */
    PnpColor edge = figure->is_diagram ? PNP_NO_COLOR : pnp_color_hex(0x808080);
    pnp_part_add_cut_face(part, side, face, edge, MAX(part->size.width / 900, 0.5), figure->face);
    return TRUE;
}

static void draw_figure(PnpGalley *galley, Figure *figure)
{
    PnpContext *context = galley->context;
    const PnpBlock *block = figure->block;
    PnpPlace place = {context->diags, block->span, NULL};
    gboolean is_picture = pnp_art_knows_ending(block->target) || strstr(block->target, "://") != NULL;
    gsize length = is_picture ? strlen(block->target) : strcspn(block->target, "#");
    g_autofree char *file = g_strndup(block->target, length);
    g_autofree char *path = pnp_path_beside(block->span.source->path, file);
    const PnpArt *art = is_picture ? pnp_art_load(context->art, path, place) : NULL;

    if (is_picture)
        pnp_figures_note_picture(galley->figures, art, file);

    figure->is_picture = is_picture;
    figure->face = pnp_list_new();
    figure->face->origin = &block->span;
    figure->size = art != NULL ? pnp_art_get_size(art) : (PnpSize){60 * PNP_MM, 25 * PNP_MM};
    if (art != NULL) {
        pnp_art_draw(art, figure->face, pnp_rect_of_size(figure->size), PNP_BLACK, FALSE);
    } else if (is_picture) {
        pnp_gap_draw(context->fonts, figure->face, pnp_rect_of_size(figure->size), file);
    } else if (length == 0) {
        pnp_error(place, "missing-figure", "write ![Caption](file.yaml)", "this figure names no file");
        galley->failed = TRUE;
    } else if (!draw_part(galley, figure, path, block->target + length + (block->target[length] == '#'),
                          place)) {
        galley->failed = TRUE;
    }
}

typedef struct {
    double smallest_text, lowest_dpi;
} Detail;

static void note_detail(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Detail *detail = data;
    if (op->kind == PNP_OP_GLYPHS)
        detail->smallest_text = MIN(detail->smallest_text, op->run.size * pnp_matrix_zoom(state->matrix));
    if (op->kind == PNP_OP_IMAGE && op->picture.image->format != PNP_IMAGE_DRAWN)
        detail->lowest_dpi =
            MIN(detail->lowest_dpi,
                pnp_image_dpi(op->picture.image, pnp_matrix_then(op->picture.matrix, state->matrix)));
}

static double choose_scale(const PnpGalley *galley, const Figure *figure, double room)
{
    double min_dpi = galley->definition->load.destination->min_dpi;
    Detail detail = {INFINITY, INFINITY};
    pnp_list_walk(figure->face, note_detail, &detail);
    /* A part reports its own coarse pictures. */
    double sharp = figure->is_picture && min_dpi > 0 ? detail.lowest_dpi / min_dpi : 1;
    double largest = MIN(1, room / figure->size.width), wanted = 0;
    if (pnp_length_parse(figure->block->title, PNP_MM, galley->frame.width, &wanted) && wanted > 0) {
        double scale = MIN(largest, wanted / figure->size.width);
        if (scale * 0.99 > sharp)
            pnp_warning((PnpPlace){galley->context->diags, figure->block->span, NULL}, "low-resolution",
                        "make it narrower, or use more pixels",
                        "the picture '%s' is too coarse: %.0f dpi, where %.0f are needed",
                        figure->block->target, detail.lowest_dpi / scale, min_dpi);
        return scale;
    }
    double legible = MAX(LEAST_SHARE * largest, figure->is_diagram ? LEGIBLE_SIZE / detail.smallest_text : 0);
    double usual = USUAL_HEIGHT * galley->column.height / figure->size.height;
    return MIN(MIN(largest, sharp), MAX(legible, usual));
}

static double get_caption_height(const PnpGalley *galley, const Figure *figure)
{
    double height = pnp_text_get_metrics(figure->caption)->extent.height;
    return height > 0 ? height + CAPTION_GAP * galley->look.size : 0;
}

/* Returns whether the figure has to run over pages. */
static gboolean fit_figure(PnpGalley *galley, Figure *figure, double room)
{
    PnpTextStyle style = pnp_galley_small_style(galley, 0.85);
    style.italic = TRUE;
    style.align = PNP_ALIGN_CENTER;
    pnp_text_free(figure->caption);
    figure->caption = pnp_galley_set_text(galley, figure->block, &style, room);
    figure->scale = choose_scale(galley, figure, room);
    /* Leaves room for a heading over it. */
    double height = 0.9 * galley->column.height - get_caption_height(galley, figure);
    double fitting = MAX(height, galley->column.height / 4) / figure->size.height;
    gboolean runs_over = figure->is_diagram && figure->scale * 0.9 > fitting;
    if (!runs_over)
        figure->scale = MIN(figure->scale, fitting);
    figure->cell_width =
        MAX(figure->scale * figure->size.width, pnp_text_get_metrics(figure->caption)->extent.width);
    return runs_over;
}

/* choose_scale() has judged its sharpness, and its text is part of the illustration. */
static PnpGroup place_figure(PnpList *face, double scale, double x, double y)
{
    PnpGroup figure = pnp_group(face, (PnpMatrix){scale, 0, 0, scale, x, y});
    figure.checked = TRUE;
    return figure;
}

/* A caption that is a page long goes on in strips of its own. */
static void add_long_caption(PnpGalley *galley, const Figure *figure)
{
    const PnpTextMetrics *metrics = pnp_text_get_metrics(figure->caption);
    pnp_galley_add_space(galley, CAPTION_GAP);
    for (int i = 0; i < metrics->line_count; i++) {
        pnp_galley_strip(galley, (int)galley->strips->len - 1)->keep = i < 3;
        PnpStrip *strip = pnp_galley_add_strip(galley, metrics->extent.height / metrics->line_count, 0);
        pnp_text_draw_line(figure->caption, i, strip->list, (PnpPoint){galley->frame.x, metrics->size},
                           galley->frame.width);
    }
}

/* The figures stand on one line, with their captions below it. */
static void add_row(PnpGalley *galley, const Figure *figures, guint count)
{
    double gap = GAP * galley->look.size, width = -gap, height = 0, captions = 0;
    for (guint i = 0; i < count; i++) {
        width += figures[i].cell_width + gap;
        height = MAX(height, figures[i].scale * figures[i].size.height);
        captions = MAX(captions, get_caption_height(galley, &figures[i]));
    }
    PnpStrip *strip = pnp_galley_add_strip(galley, height + captions, galley->look.size);
    int index = (int)galley->strips->len - 1;
    strip->is_figure = TRUE;
    strip->floats = strip->panel.kind == PNP_BOOK_PANEL_NONE && galley->frame.list_depth == 0 &&
                    (index == 0 || !pnp_galley_strip(galley, index - 1)->keep);
    double x = galley->frame.x + (galley->frame.width - width) / 2;
    for (const Figure *figure = figures; figure < figures + count; figure++) {
        PnpGroup shown = place_figure(figure->face, figure->scale,
                                      x + (figure->cell_width - figure->scale * figure->size.width) / 2,
                                      height - figure->scale * figure->size.height);
        pnp_list_add_group(strip->list, &shown);

        pnp_text_draw(figure->caption, strip->list,
                      (PnpRect){x, height + CAPTION_GAP * galley->look.size, figure->cell_width, INFINITY});
        x += figure->cell_width + gap;
    }
}

typedef struct {
    GArray *bounds; /* PnpRect */
    double tallest; /* beyond which a mark is a background, which may be cut */
} Marks;

static void note_mark(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Marks *marks = data;
    PnpRect bounds = pnp_matrix_rect(state->matrix, op->bounds);
    if (bounds.height <= marks->tallest)
        g_array_append_val(marks->bounds, bounds);
}

static int compare_tops(gconstpointer a, gconstpointer b)
{
    const PnpRect *first = a, *second = b;
    return (first->y > second->y) - (first->y < second->y);
}

/* Where to cut: in the widest blank band between @step and twice that below the last cut. */
static GArray *find_cuts(const Figure *figure, double step)
{
    g_autoptr(GArray) bounds = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    pnp_list_walk(figure->face, note_mark, &(Marks){bounds, 3 * step});
    g_array_sort(bounds, compare_tops);
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(double));
    const PnpRect *marks = (const PnpRect *)bounds->data;
    double cut = 0, inked = 0;
    guint next = 0;
    while (figure->size.height - cut > 3 * step) {
        double best = cut + 3 * step, widest = 0, reach = inked;
        for (guint i = next; i < bounds->len && marks[i].y < cut + (widest > 0 ? 2 : 3) * step; i++) {
            if (marks[i].y > cut + step && marks[i].y - reach > widest) {
                widest = marks[i].y - reach;
                best = MAX((reach + marks[i].y) / 2, cut + step / 2);
            }
            reach = MAX(reach, marks[i].y + marks[i].height);
        }
        for (; next < bounds->len && marks[next].y < best; next++)
            inked = MAX(inked, marks[next].y + marks[next].height);
        cut = best;
        g_array_append_val(cuts, cut);
    }
    g_array_append_val(cuts, figure->size.height);
    return cuts;
}

static void add_slices(PnpGalley *galley, const Figure *figure)
{
    double scale = figure->scale, top = 0;
    double x = galley->frame.x + (galley->frame.width - scale * figure->size.width) / 2;
    g_autoptr(GArray) cuts = find_cuts(figure, SLICE_HEIGHT * galley->column.height / scale);
    for (guint i = 0; i < cuts->len; i++) {
        PnpRect window = {0, top, figure->size.width, g_array_index(cuts, double, i) - top};

        PnpStrip *strip = pnp_galley_add_strip(galley, scale * window.height, galley->look.size);

        g_autoptr(PnpList) slice = pnp_list_crop(figure->face, window);
        g_auto(PnpPath) clip = {0};
        pnp_path_rect(&clip, window, 0);
        PnpGroup shown = place_figure(slice, scale, x, -scale * top);
        shown.clip = &clip;
        pnp_list_add_group(strip->list, &shown);

        strip->is_figure = TRUE;
        top += window.height;
    }
}

static void add_alone(PnpGalley *galley, Figure *figure)
{
    if (fit_figure(galley, figure, galley->frame.width) ||
        get_caption_height(galley, figure) > galley->column.height / 2) {
        add_slices(galley, figure);
        add_long_caption(galley, figure);
    } else {
        add_row(galley, figure, 1);
    }
}

static void add_side_by_side(PnpGalley *galley, Figure *figures, guint count, double room)
{
    gboolean fits = count > 1 || room < galley->frame.width;
    for (guint i = 0; i < count && fits; i++)
        fits = !fit_figure(galley, &figures[i], room) &&
               get_caption_height(galley, &figures[i]) < galley->column.height / 2;
    for (guint i = 0; i < (fits ? 1 : count); i++) {
        int before = (int)galley->strips->len - 1;
        pnp_galley_add_space(galley, before >= 0 && pnp_galley_strip(galley, before)->keep ? 0.7 : GAP);
        if (fits)
            add_row(galley, figures, count);
        else
            add_alone(galley, &figures[i]);
    }
}

void pnp_galley_add_figures(PnpGalley *galley, const PnpBlock *figures)
{
    guint count = figures->children->len;
    g_autoptr(GArray) drawn = g_array_sized_new(FALSE, TRUE, sizeof(Figure), count);
    g_array_set_clear_func(drawn, clear_figure);
    g_array_set_size(drawn, count);
    Figure *all = (Figure *)drawn->data;
    for (guint i = 0; i < count; i++) {
        all[i].block = pnp_block_child(figures, i);
        draw_figure(galley, &all[i]);
    }

    double em = galley->look.size, width = galley->frame.width;
    guint most = (guint)MAX((width / em + GAP) / (NARROWEST_CELL + GAP), 1);
    guint rows = (count + most - 1) / most, across = (count + rows - 1) / rows;
    double room = (width - (across - 1) * GAP * em) / across;
    for (guint first = 0; first < count; first += across)
        add_side_by_side(galley, all + first, MIN(across, count - first), room);
    pnp_galley_add_space(galley, GAP);
}
