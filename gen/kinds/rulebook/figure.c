/* Sets figures: live faces of other definitions, and pictures. They shrink to fit, and never grow. */
#include "art/bitmap/image.h"
#include "base/length.h"
#include "base/words.h"
#include "draw/map.h"
#include "kinds/rulebook/cuts.h"
#include "kinds/rulebook/galley.h"
#include "kinds/rulebook/markdown/address.h"

#include <math.h>

#define USUAL_HEIGHT 0.42 /* of the column: what a figure shrinks to, where it stays legible */
#define LEAST_SHARE 0.6   /* of the size that its width allows */
#define LEGIBLE_SIZE 7.5  /* points, of the text in a diagram */
#define SLICE_HEIGHT 0.15 /* of the column: the least that is cut from a diagram that runs over pages */
#define TALLEST 0.9       /* of the column, which leaves room for a heading over a figure */
#define MOST_SQUEEZE 0.9  /* of its size: what a diagram shrinks to, rather than run over pages */
#define KEPT_CAPTION_LINES 3
#define MISSING_SIZE ((PnpSize){60 * PNP_MM, 25 * PNP_MM})
#define EDGE_GREY 0x808080
#define INSET_EDGE 0.04 /* of its height */

/* In font sizes. */
#define GAP 1.2
#define GAP_AFTER_LEAD_IN 0.7
#define NARROWEST_CELL 5.5
#define CAPTION_GAP 0.55
#define CAPTION_SCALE 0.85

typedef struct {
    const PnpBlock *block;
    char *label;   /* for messages */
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
    g_free(figure->label);
}

/* No name means the first piece. */
static int find_piece(const PnpPart *part, const char *name)
{
    return *name == '\0' && part->piece_count > 0 ? 0 : pnp_part_find_piece(part, name);
}

/* Returns: (nullable): the CARD of "CARD/back", "" for "back", else NULL. */
static char *cut_off_back(const char *fragment)
{
    if (strcmp(fragment, "back") == 0)
        return g_strdup("");
    if (g_str_has_suffix(fragment, "/back"))
        return g_strndup(fragment, strlen(fragment) - strlen("/back"));
    return NULL;
}

/* @fragment is "CARD", "CARD/back", "back" or "". Returns -1 after an error. */
static int find_face(const PnpPart *part, const char *fragment, PnpSide *side, PnpPlace place)
{
    *side = PNP_FRONT;
    int piece = find_piece(part, fragment);
    if (piece >= 0)
        return piece;

    g_autofree char *name = cut_off_back(fragment);
    if (name == NULL) {
        pnp_part_report_unknown(part, fragment, place);
        return -1;
    }

    *side = PNP_BACK;
    piece = find_piece(part, name);
    if (piece < 0) {
        pnp_part_report_unknown(part, name, place);
        return -1;
    }
    if (!part->pieces[piece].has_back) {
        pnp_error(place, "unknown-card", "leave out '/back'", "'%s' has no back", part->pieces[piece].name);
        return -1;
    }
    return piece;
}

static gboolean draw_part(PnpGalley *galley, Figure *figure, const PnpAddress *target, PnpPlace place)
{
    if (target->kind == PNP_ADDRESS_NOTHING) {
        pnp_error(place, "missing-figure", "write ![Caption](file.yaml)", "this figure names no file");
        return FALSE;
    }

    const PnpPart *part = pnp_figures_pick(galley->figures, target->path, target->fragment, place);
    if (part == NULL)
        return FALSE;

    PnpSide side = PNP_FRONT;
    int piece = find_face(part, target->fragment, &side, place);
    if (piece < 0)
        return FALSE;

    pnp_figures_note_face(galley->figures, part, piece, side);
    g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
    figure->size = part->size;
    figure->is_diagram = part->kind->is_illustration;

    /* The cut edge, without which a white card would vanish into the page. */
    PnpColor edge = figure->is_diagram ? PNP_NO_COLOR : pnp_color_hex(EDGE_GREY);
    double width = MAX(part->size.width / 900, 0.5);
    if (figure->block->kind == PNP_BLOCK_INSET)
        width = INSET_EDGE * part->size.height;
    pnp_part_add_cut_face(part, side, face, edge, width, figure->face);
    return TRUE;
}

static void draw_picture(PnpGalley *galley, Figure *figure, const PnpAddress *target, PnpPlace place)
{
    const PnpArt *art = pnp_address_load_picture(target, galley->context->art, place);
    pnp_figures_note_picture(galley->figures, art, target->label);

    if (art == NULL) {
        pnp_gap_draw(galley->context->fonts, figure->face, pnp_rect_of_size(figure->size), target->label);
        return;
    }

    figure->size = pnp_art_get_size(art);
    pnp_art_draw(art, figure->face, pnp_rect_of_size(figure->size), PNP_BLACK, FALSE);
}

static void draw_figure(PnpGalley *galley, Figure *figure)
{
    const PnpBlock *block = figure->block;
    g_auto(PnpAddress) target = pnp_address_find(block->span.source->path, block->target);
    figure->is_picture = pnp_address_is_picture(&target);
    figure->label = g_strdup(target.label);
    figure->size = MISSING_SIZE;
    figure->face = pnp_list_new();
    figure->face->origin = &block->span;

    PnpPlace place = {galley->context->diags, block->span, NULL};
    if (figure->is_picture)
        draw_picture(galley, figure, &target, place);
    else if (!draw_part(galley, figure, &target, place))
        galley->failed = TRUE;
}

PnpDrawing pnp_galley_draw_figure(PnpGalley *galley, const PnpBlock *block)
{
    Figure figure = {.block = block};
    draw_figure(galley, &figure);
    PnpDrawing drawing = {g_steal_pointer(&figure.face), figure.size};
    clear_figure(&figure);
    return drawing;
}

void pnp_galley_draw_insets(PnpGalley *galley, PnpBlock *block)
{
    for (guint i = 0; i < block->children->len; i++)
        pnp_galley_draw_insets(galley, block->children->pdata[i]);
    if (block->kind == PNP_BLOCK_INSET)
        block->drawing = pnp_galley_draw_figure(galley, block);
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
    double largest = MIN(1, room / figure->size.width);

    double wanted = 0;
    if (pnp_length_parse(figure->block->title, PNP_MM, galley->frame.width, &wanted) && wanted > 0) {
        double scale = MIN(largest, wanted / figure->size.width);
        if (scale * 0.99 > sharp)
            pnp_warning((PnpPlace){galley->context->diags, figure->block->span, NULL}, "low-resolution",
                        "make it narrower, or use more pixels",
                        "the picture '%s' is too coarse: %.0f dpi, where %.0f are needed", figure->label,
                        detail.lowest_dpi / scale, min_dpi);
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
    PnpTextStyle style = pnp_galley_small_style(galley, CAPTION_SCALE);
    style.italic = TRUE;
    style.align = PNP_ALIGN_CENTER;
    pnp_text_free(figure->caption);
    figure->caption = pnp_galley_set_text(galley, figure->block, &style, room);

    figure->scale = choose_scale(galley, figure, room);
    double height = TALLEST * galley->column.height - get_caption_height(galley, figure);
    double fitting = MAX(height, galley->column.height / 4) / figure->size.height;
    gboolean runs_over = figure->is_diagram && figure->scale * MOST_SQUEEZE > fitting;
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
        pnp_galley_last_strip(galley)->keep = i < KEPT_CAPTION_LINES;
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

    gboolean led_in = pnp_galley_keeps_next(galley);
    PnpStrip *strip = pnp_galley_add_strip(galley, height + captions, galley->look.size);
    strip->is_figure = TRUE;
    strip->floats = strip->panel.kind == PNP_BOOK_PANEL_NONE && galley->frame.list_depth == 0 && !led_in;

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

static void add_slice(PnpGalley *galley, const Figure *figure, PnpRect window)
{
    double scale = figure->scale;
    PnpStrip *strip = pnp_galley_add_strip(galley, scale * window.height, galley->look.size);
    strip->is_figure = TRUE;

    g_autoptr(PnpList) slice = pnp_list_crop(figure->face, window);
    g_auto(PnpPath) clip = {0};
    pnp_path_rect(&clip, window, 0);

    double x = galley->frame.x + (galley->frame.width - scale * figure->size.width) / 2;
    PnpGroup shown = place_figure(slice, scale, x, -scale * window.y);
    shown.clip = &clip;
    pnp_list_add_group(strip->list, &shown);
}

static void add_slices(PnpGalley *galley, const Figure *figure)
{
    double step = SLICE_HEIGHT * galley->column.height / figure->scale;
    g_autoptr(GArray) cuts = pnp_figure_find_cuts(figure->face, figure->size.height, step);

    double top = 0;
    for (guint i = 0; i < cuts->len; i++) {
        PnpRect window = {0, top, figure->size.width, g_array_index(cuts, double, i) - top};
        add_slice(galley, figure, window);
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

static gboolean fit_in_row(PnpGalley *galley, Figure *figures, guint count, double room)
{
    if (count == 1 && room >= galley->frame.width)
        return FALSE;

    for (guint i = 0; i < count; i++) {
        gboolean runs_over = fit_figure(galley, &figures[i], room);
        if (runs_over || get_caption_height(galley, &figures[i]) >= galley->column.height / 2)
            return FALSE;
    }
    return TRUE;
}

static void add_gap(PnpGalley *galley)
{
    pnp_galley_add_space(galley, pnp_galley_keeps_next(galley) ? GAP_AFTER_LEAD_IN : GAP);
}

static void add_side_by_side(PnpGalley *galley, Figure *figures, guint count, double room)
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
