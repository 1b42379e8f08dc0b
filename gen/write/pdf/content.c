/* Walks a display list and writes its shapes, pictures and groups as PDF operators. */
#include "write/pdf/content.h"

#include "base/deflate.h"
#include "draw/stroke.h"
#include "render/letters.h"

#include <math.h>

/* A form does not know how large it will be drawn; its numbers are fine enough for this many points. */
#define FORM_SIZE 300.0
#define PAGE_DECIMALS 3

static void draw_list(PnpPdfStream *stream, const PnpList *list);

void pnp_pdf_stream_init(PnpPdfStream *stream, const PnpPdfContext *context)
{
    *stream = (PnpPdfStream){.context = context,
                             .out = g_string_sized_new(4096),
                             .uses = g_array_new(FALSE, FALSE, sizeof(PnpPdfUse)),
                             .places = g_hash_table_new(NULL, NULL),
                             .state = {.zoom = 1, .decimals = PAGE_DECIMALS}};
}

void pnp_pdf_stream_clear(PnpPdfStream *stream)
{
    g_string_free(stream->out, TRUE);
    g_array_unref(stream->uses);
    g_hash_table_unref(stream->places);
}

void pnp_pdf_stream_use(PnpPdfStream *stream, PnpPdfResource *resource, double zoom, const char *operator)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(stream->places, resource));
    if (place == 0) {
        const PnpPdfUse first_use = {resource, 0};
        g_array_append_val(stream->uses, first_use);
        place = stream->uses->len;
        g_hash_table_insert(stream->places, resource, GUINT_TO_POINTER(place));
    }
    PnpPdfUse *use = &g_array_index(stream->uses, PnpPdfUse, place - 1);
    use->zoom = MAX(use->zoom, zoom);
    stream->transparent |= resource->transparent;

    pnp_append_text(stream->out, "/R");
    pnp_pdf_append_number(stream->out, place - 1, 0);
    pnp_append_text(stream->out, operator);
}

PnpPdfResource *pnp_pdf_stream_intern(PnpPdfStream *stream, PnpPdfKind kind, const char *entries,
                                      PnpPdfResource *mask)
{
    return pnp_pdf_resources_intern(stream->context->resources,
                                    &(PnpPdfResource){.kind = kind, .entries = entries, .mask = mask});
}

static int finer_decimals(int decimals, double zoom)
{
    if (zoom < 2)
        return decimals;
    return MIN(decimals + (int)ceil(log10(zoom / 2)), PNP_PDF_MAX_DECIMALS);
}

void pnp_pdf_stream_transform(PnpPdfStream *stream, PnpMatrix matrix)
{
    if (pnp_matrix_is_identity(matrix))
        return;
    pnp_pdf_append_matrix(stream->out, matrix, stream->state.decimals);
    pnp_append_text(stream->out, "cm\n");
}

PnpPdfResource *pnp_pdf_stream_to_form(PnpPdfStream *stream, PnpRect box, const char *entries)
{
    g_autoptr(GString) all = g_string_new("/Type/XObject/Subtype/Form");
    pnp_pdf_append_box(all, "/BBox", box);
    pnp_append_text(all, entries);

    g_autoptr(GBytes) content = pnp_deflate(stream->out->str, stream->out->len, PNP_DEFLATE_USUAL);
    const PnpPdfResource form = {.kind = PNP_PDF_XOBJECT,
                                 .entries = all->str,
                                 .content = content,
                                 .uses = stream->uses,
                                 .transparent = stream->transparent};
    return pnp_pdf_resources_intern(stream->context->resources, &form);
}

void pnp_pdf_append_path(GString *out, const PnpPath *path, int decimals)
{
    static const char operators[] = {
        [PNP_MOVE] = 'm', [PNP_LINE] = 'l', [PNP_CURVE] = 'c', [PNP_CLOSE] = 'h'};
    const PnpPoint *point = path->points;
    for (int i = 0; i < path->verb_count; i++) {
        for (int n = 0; n < pnp_verb_points(path->verbs[i]); n++, point++) {
            pnp_pdf_append_number(out, point->x, decimals);
            pnp_pdf_append_number(out, point->y, decimals);
        }
        g_string_append_c(out, operators[path->verbs[i]]);
        g_string_append_c(out, '\n');
    }
}

/* For fills and clips, where it does not matter at which corner a rectangle starts. */
static void trace_area(PnpPdfStream *stream, const PnpPath *path, const char *operator)
{
    const int decimals = stream->state.decimals;
    if (pnp_path_is_rect(path)) {
        const PnpRect rect = pnp_path_bounds(path);
        pnp_pdf_append_number(stream->out, rect.x, decimals);
        pnp_pdf_append_number(stream->out, rect.y, decimals);
        pnp_pdf_append_number(stream->out, rect.width, decimals);
        pnp_pdf_append_number(stream->out, rect.height, decimals);
        pnp_append_text(stream->out, "re ");
    } else {
        pnp_pdf_append_path(stream->out, path, decimals);
    }
    pnp_append_text(stream->out, operator);
}

static PnpPdfState save(PnpPdfStream *stream)
{
    pnp_append_text(stream->out, "q ");
    return stream->state;
}

static void restore(PnpPdfStream *stream, const PnpPdfState *state)
{
    pnp_pdf_end_text(stream);
    pnp_append_text(stream->out, "Q\n");
    stream->state = *state;
}

static gboolean is_solid(PnpColor color)
{
    return color.alpha >= 1 && !color.overprint;
}

static void draw_shape(PnpPdfStream *stream, const PnpOp *op)
{
    const PnpFill *fill = &op->shape.fill;
    PnpStroke stroke = op->shape.stroke;
    g_auto(PnpPath) spelled = {0};
    const PnpPath *line = &spelled;
    if (stroke.color.alpha > 0 && stroke.width > 0)
        line = pnp_stroke_spell_out(&op->shape.path, &stroke, &spelled);

    g_auto(PnpPath) kept = {0};
    const PnpPath *area = &kept;
    if (fill->gradient != NULL || fill->color.alpha > 0)
        area = pnp_path_without_flats(&op->shape.path, &kept);

    const char *stroke_operator = "S\n";
    if (area->verb_count > 0 && fill->gradient != NULL) {
        const PnpPdfState before = save(stream);
        trace_area(stream, area, fill->even_odd ? "W* n\n" : "W n\n");
        pnp_pdf_paint_gradient(stream, fill->gradient, op->bounds);
        restore(stream, &before);
    } else if (area->verb_count > 0) {
        pnp_pdf_set_fill(stream, fill->color);
        if (line == area && is_solid(fill->color) && is_solid(stroke.color))
            stroke_operator = fill->even_odd ? "B*\n" : "B\n";
        else
            trace_area(stream, area, fill->even_odd ? "f*\n" : "f\n");
    }

    if (line->verb_count > 0) {
        pnp_pdf_set_stroke(stream, &stroke);
        pnp_pdf_append_path(stream->out, line, stream->state.decimals);
        pnp_append_text(stream->out, stroke_operator);
    }
}

/* As one stroke, since a see-through one would darken where those of two letters overlap. */
static void draw_sheer_outline(PnpPdfStream *stream, const PnpGlyphRun *run)
{
    g_auto(PnpPath) letters = {0};
    for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++)
        pnp_font_append_glyph(run->font, glyph->id, run->size,
                              (PnpPoint){run->origin.x + glyph->x, run->origin.y + glyph->y}, &letters);

    const PnpStroke pen = {run->outline_color, run->outline_width, .join = PNP_JOIN_ROUND};
    pnp_pdf_end_text(stream);
    draw_shape(stream, &(PnpOp){.shape = {.path = letters, .stroke = pen}});
}

static void draw_run(PnpPdfStream *stream, const PnpOp *op)
{
    g_autoptr(PnpList) coat = pnp_letters_in_one_coat(op);
    if (coat != NULL) {
        draw_list(stream, coat);
        return;
    }

    PnpGlyphRun run = op->run;
    if (run.outline_width > 0 && run.outline_color.alpha > 0 && run.outline_color.alpha < 1) {
        draw_sheer_outline(stream, &run);
        run.outline_width = 0;
    }
    pnp_pdf_draw_run(stream, &run);
}

static void draw_picture(PnpPdfStream *stream, const PnpImage *image, PnpMatrix matrix)
{
    const double pixel =
        fmax(hypot(matrix.xx, matrix.yx) / image->width, hypot(matrix.xy, matrix.yy) / image->height);
    pnp_pdf_set_blending(stream, 1, FALSE);

    const PnpPdfState before = save(stream);
    /* PDF puts the first row at the far side of the unit square. */
    pnp_pdf_stream_transform(stream, pnp_matrix_then((PnpMatrix){1, 0, 0, -1, 0, 1}, matrix));
    pnp_pdf_stream_use(stream, pnp_pdf_pictures_get(stream->context->pictures, image), pixel * before.zoom,
                       "Do ");
    restore(stream, &before);
}

static PnpRect visible_inside(const PnpOp *group, PnpRect visible)
{
    const PnpRect inside = pnp_matrix_rect(pnp_matrix_invert(group->group.matrix), visible);
    return group->group.clip == NULL ? inside
                                     : pnp_rect_intersect(inside, pnp_path_bounds(group->group.clip));
}

typedef struct {
    gint64 operations;
    gboolean text;
} Hidden;

static void count_hidden(const PnpList *list, PnpRect visible, Hidden *hidden)
{
    if (!pnp_rect_is_none(visible) && pnp_rect_contains(visible, list->bounds))
        return;

    for (const PnpOp *op = list->first; op != NULL && !hidden->text; op = op->next) {
        const gboolean shows = pnp_rect_overlaps(op->bounds, visible);
        switch (op->kind) {
        case PNP_OP_PATH:
        case PNP_OP_IMAGE:
            if (!shows)
                hidden->operations++;
            break;
        case PNP_OP_GLYPHS:
            if (!shows) {
                hidden->operations++;
                hidden->text = TRUE;
            }
            break;
        case PNP_OP_GROUP:
            count_hidden(op->group.list, shows ? visible_inside(op, visible) : PNP_NO_RECT, hidden);
            break;
        }
    }
}

/* A cropped illustration is still worth storing once. A tile of a board is not, and hidden text would be
 * found by a search of the page. */
static gboolean suits_shared_form(const PnpList *list, PnpRect visible)
{
    if (list->shared_id == 0)
        return FALSE;
    Hidden hidden = {0};
    count_hidden(list, visible, &hidden);
    return !hidden.text && hidden.operations * 4 <= list->operations * 3;
}

static PnpPdfResource *make_form(const PnpPdfContext *context, const PnpList *list, PnpRect visible,
                                 gboolean as_group)
{
    const double size = fmax(fmax(list->bounds.width, list->bounds.height), PNP_EPSILON);
    g_auto(PnpPdfStream) stream;
    pnp_pdf_stream_init(&stream, context);
    stream.state.visible = visible;
    stream.state.decimals = finer_decimals(PAGE_DECIMALS, FORM_SIZE / size);

    draw_list(&stream, list);
    pnp_pdf_end_text(&stream);
    return pnp_pdf_stream_to_form(&stream, pnp_rect_grow(list->bounds, size / 10),
                                  as_group ? "/Group<</S/Transparency>>" : "");
}

PnpPdfResource *pnp_pdf_encode_form(const PnpPdfContext *context, const PnpList *list)
{
    return make_form(context, list, pnp_rect_grow(list->bounds, 1), FALSE);
}

static PnpPdfResource *shared_form(const PnpPdfContext *context, const PnpList *list, gboolean as_group)
{
    const PnpPdfFormKey key = {.id = list->shared_id, .variant = as_group};
    PnpPdfResource *form = pnp_pdf_resources_recall(context->resources, &key);
    if (form == NULL) {
        form = make_form(context, list, pnp_rect_grow(list->bounds, 1), as_group);
        pnp_pdf_resources_remember(context->resources, &key, form);
    }
    return form;
}

static void draw_inner_list(PnpPdfStream *stream, const PnpList *list, double opacity)
{
    const gboolean as_group = opacity < 1;
    PnpPdfResource *form = NULL;
    if (suits_shared_form(list, stream->state.visible))
        form = shared_form(stream->context, list, as_group);
    else if (as_group)
        form = make_form(stream->context, list, stream->state.visible, TRUE);

    if (form == NULL) {
        draw_list(stream, list);
        return;
    }

    pnp_pdf_end_text(stream);
    pnp_pdf_set_blending(stream, opacity, FALSE);
    pnp_pdf_stream_use(stream, form, stream->state.zoom, "Do ");
}

static void draw_group(PnpPdfStream *stream, const PnpOp *op)
{
    const PnpList *list = op->group.list;
    const PnpMatrix matrix = op->group.matrix;
    g_auto(PnpPath) kept = {0};
    const PnpPath *clip = op->group.clip != NULL ? pnp_path_without_flats(op->group.clip, &kept) : NULL;
    if (clip == NULL && pnp_matrix_is_identity(matrix)) {
        draw_inner_list(stream, list, op->group.opacity);
        return;
    }

    const PnpRect visible = visible_inside(op, stream->state.visible);
    if (pnp_rect_is_none(visible) || (clip != NULL && clip->verb_count == 0))
        return;

    pnp_pdf_end_text(stream);
    const PnpPdfState before = save(stream);
    pnp_pdf_stream_transform(stream, matrix);

    const double zoom = sqrt(
        fmax(matrix.xx * matrix.xx + matrix.yx * matrix.yx, matrix.xy * matrix.xy + matrix.yy * matrix.yy));
    stream->state.visible = visible;
    stream->state.zoom *= zoom;
    stream->state.decimals = finer_decimals(before.decimals, zoom);

    if (clip != NULL)
        trace_area(stream, clip, "W n\n");
    draw_inner_list(stream, list, op->group.opacity);
    restore(stream, &before);
}

/* Viewers search and copy the group's words, whichever way its letters lie. */
static void draw_spelled(PnpPdfStream *stream, const PnpOp *op)
{
    const char *words = op->group.words;
    pnp_pdf_end_text(stream);
    pnp_pdf_start_actual_text(stream, words, (int)strlen(words));

    stream->is_spelled = TRUE;
    draw_group(stream, op);
    stream->is_spelled = FALSE;

    pnp_pdf_end_text(stream);
    pnp_append_text(stream->out, "EMC\n");
}

static void draw_list(PnpPdfStream *stream, const PnpList *list)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (!pnp_rect_overlaps(op->bounds, stream->state.visible))
            continue;

        switch (op->kind) {
        case PNP_OP_PATH:
            pnp_pdf_end_text(stream);
            draw_shape(stream, op);
            break;
        case PNP_OP_IMAGE:
            pnp_pdf_end_text(stream);
            draw_picture(stream, op->picture.image, op->picture.matrix);
            break;
        case PNP_OP_GLYPHS:
            draw_run(stream, op);
            break;
        case PNP_OP_GROUP:
            if (op->group.words != NULL && !stream->is_spelled)
                draw_spelled(stream, op);
            else
                draw_group(stream, op);
            break;
        }
    }
}

GBytes *pnp_pdf_encode_page(const PnpPdfContext *context, const PnpList *list, PnpSize size, double unit,
                            GArray **uses, gboolean *transparent)
{
    g_auto(PnpPdfStream) stream;
    pnp_pdf_stream_init(&stream, context);
    stream.state.visible = pnp_rect_of_size(size);

    const PnpPdfState before = save(&stream);
    pnp_pdf_stream_transform(&stream, (PnpMatrix){1 / unit, 0, 0, -1 / unit, 0, size.height / unit});
    draw_list(&stream, list);
    restore(&stream, &before);

    *uses = g_array_ref(stream.uses);
    *transparent = stream.transparent;
    return pnp_deflate(stream.out->str, stream.out->len, PNP_DEFLATE_USUAL);
}
