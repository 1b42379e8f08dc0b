/* Glyph runs in a content stream: as text that can be searched and copied, or as outlines. */
#include "write/pdf/content.h"

#include <math.h>

/* How far a glyph may lie from its place, in points, before the text is nudged. */
#define DRIFT 0.02
/* A longer jump along a line starts a new one. */
#define MAX_NUDGE_EMS 4
#define MAX_MEANING_BYTES 64

static void end_string(PnpPdfStream *stream)
{
    if (stream->in_string)
        g_string_append_c(stream->out, ')');
    stream->in_string = FALSE;
}

static void end_array(PnpPdfStream *stream)
{
    end_string(stream);
    if (stream->in_array)
        pnp_append_text(stream->out, "]TJ\n");
    stream->in_array = FALSE;
}

static void begin_array(PnpPdfStream *stream)
{
    if (!stream->in_array)
        g_string_append_c(stream->out, '[');
    stream->in_array = TRUE;
}

static void begin_string(PnpPdfStream *stream)
{
    if (!stream->in_string)
        g_string_append_c(stream->out, '(');
    stream->in_string = TRUE;
}

void pnp_pdf_end_text(PnpPdfStream *stream)
{
    if (!stream->in_text)
        return;
    end_array(stream);
    pnp_append_text(stream->out, "ET\n");
    stream->in_text = FALSE;
}

/* Starts a line at @at. It is rounded here, so that the errors of relative moves do not add up. */
static void move_to(PnpPdfStream *stream, PnpPoint at)
{
    static const double steps[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5};
    const int decimals = stream->state.decimals - 1;
    at = (PnpPoint){round(at.x * steps[decimals]) / steps[decimals],
                    round(at.y * steps[decimals]) / steps[decimals]};

    end_array(stream);
    if (stream->in_text) {
        pnp_pdf_append_number(stream->out, at.x - stream->line.x, decimals);
        pnp_pdf_append_number(stream->out, stream->line.y - at.y, decimals);
        pnp_append_text(stream->out, "Td");
    } else {
        pnp_append_text(stream->out, "BT 1 0 0 -1 ");
        pnp_pdf_append_number(stream->out, at.x, decimals);
        pnp_pdf_append_number(stream->out, at.y, decimals);
        pnp_append_text(stream->out, "Tm");
    }

    stream->in_text = TRUE;
    stream->line = stream->pen = at;
}

static void set_font(PnpPdfStream *stream, PnpPdfResource *font, double size)
{
    if (stream->state.font == font && stream->state.font_size == size)
        return;

    end_array(stream);
    pnp_pdf_stream_use(stream, font, 1, "");
    pnp_pdf_append_number(stream->out, size, PNP_PDF_MAX_DECIMALS);
    pnp_append_text(stream->out, "Tf ");
    stream->state.font = font;
    stream->state.font_size = size;
}

static void show_glyph(PnpPdfStream *stream, PnpPdfFont *font, const PnpGlyphRun *run, const PnpGlyph *glyph)
{
    static const double drifts[] = {0, 0, 0, DRIFT, DRIFT / 1e1, DRIFT / 1e2, DRIFT / 1e3};
    const double drift = drifts[stream->state.decimals];
    const guint id = glyph->id < font->glyph_count ? glyph->id : 0;
    const PnpPoint at = {run->origin.x + glyph->x, run->origin.y + glyph->y};
    const double unit = run->size / PNP_PDF_EM;

    set_font(stream, pnp_pdf_font_use(font, id), run->size);
    if (fabs(at.y - stream->pen.y) > drift || fabs(at.x - stream->pen.x) > MAX_NUDGE_EMS * run->size)
        move_to(stream, at);

    begin_array(stream);
    const double nudge = fabs(stream->pen.x - at.x) > drift ? round((stream->pen.x - at.x) / unit) : 0;
    if (nudge != 0) {
        end_string(stream);
        pnp_pdf_append_number(stream->out, nudge, 0);
        g_string_truncate(stream->out, stream->out->len - 1);
    }

    begin_string(stream);
    const guint code = pnp_pdf_font_code(font, id);
    if (font->true_type)
        pnp_pdf_append_string_byte(stream->out, code >> 8);
    pnp_pdf_append_string_byte(stream->out, code & 255);
    stream->pen.x += (font->glyphs[id].width - nudge) * unit;
}

/* The glyphs from @first to before @end, which together show @length bytes of @text. */
typedef struct {
    int first, end;
    const char *text;
    int length;
} Cluster;

static Cluster cluster_at(const PnpGlyphRun *run, int first)
{
    const guint32 start = run->glyphs[first].cluster;
    int end = first + 1;
    while (end < run->glyph_count && run->glyphs[end].cluster == start)
        end++;

    guint32 stop = pnp_glyphs_find_text_end(run->glyphs, run->glyph_count, first, end, run->text_length);
    return start < stop ? (Cluster){first, end, run->text + start, (int)(stop - start)}
                        : (Cluster){first, end, "", 0};
}

/* Whether the font's own map gives the cluster's text back. */
static gboolean speaks_for_itself(const PnpPdfFont *font, guint id, const Cluster *cluster)
{
    if (cluster->end - cluster->first > 1 || id >= font->glyph_count || cluster->length == 0)
        return FALSE;
    if (cluster->length == 1)
        return font->glyphs[id].character == (guint8)cluster->text[0];
    return g_utf8_next_char(cluster->text) == cluster->text + cluster->length &&
           font->glyphs[id].character == g_utf8_get_char(cluster->text);
}

void pnp_pdf_start_actual_text(PnpPdfStream *stream, const char *text, int length)
{
    pnp_append_text(stream->out, "/Span<</ActualText<FEFF");
    pnp_pdf_append_utf16(stream->out, text, length);
    pnp_append_text(stream->out, ">>>BDC ");
}

static void show_cluster(PnpPdfStream *stream, PnpPdfFont *font, const PnpGlyphRun *run,
                         const Cluster *cluster)
{
    const PnpGlyph *glyph = &run->glyphs[cluster->first];
    if (speaks_for_itself(font, glyph->id, cluster)) {
        show_glyph(stream, font, run, glyph);
        return;
    }

    end_array(stream);
    if (!stream->is_spelled)
        pnp_pdf_start_actual_text(stream, cluster->text, cluster->length);

    /* Viewers that ignore ActualText find the text on the widest glyph, which is the letter, not a mark. */
    guint widest = 0;
    for (; glyph < run->glyphs + cluster->end; glyph++) {
        show_glyph(stream, font, run, glyph);
        if (glyph->id < font->glyph_count &&
            (widest == 0 || font->glyphs[glyph->id].width > font->glyphs[widest].width))
            widest = glyph->id;
    }

    end_array(stream);
    if (!stream->is_spelled)
        pnp_append_text(stream->out, "EMC ");
    if (widest != 0 && cluster->length > 0 && cluster->length <= MAX_MEANING_BYTES)
        pnp_pdf_font_explain(font, widest, cluster->text, cluster->length);
}

static void show_run(PnpPdfStream *stream, const PnpGlyphRun *run)
{
    PnpPdfFont *font = pnp_pdf_fonts_get(stream->context->fonts, run->font);
    if (!stream->in_text || !pnp_color_equal(stream->state.fill, run->color)) {
        end_array(stream);
        pnp_pdf_set_fill(stream, run->color);
    }
    if (!stream->in_text)
        move_to(stream, (PnpPoint){run->origin.x + run->glyphs[0].x, run->origin.y + run->glyphs[0].y});

    for (int first = 0; first < run->glyph_count;) {
        const Cluster cluster = cluster_at(run, first);
        show_cluster(stream, font, run, &cluster);
        first = cluster.end;
    }
}

/* A form that fills the glyph, or strokes it where the pen has a @reach, with the paint of its caller.
 * Returns NULL for a space. */
static PnpPdfResource *glyph_form(const PnpPdfContext *context, const PnpFont *font, guint id, double reach)
{
    g_auto(PnpPath) path = {0};
    pnp_font_append_glyph(font, id, PNP_PDF_EM, (PnpPoint){0, 0}, &path);
    if (path.verb_count == 0)
        return NULL;

    g_auto(PnpPdfStream) stream;
    pnp_pdf_stream_init(&stream, context);
    pnp_pdf_append_path(stream.out, &path, 1);
    pnp_append_text(stream.out, reach > 0 ? "S\n" : "f\n");
    return pnp_pdf_stream_to_form(&stream, pnp_rect_grow(pnp_path_bounds(&path), reach + 1), "");
}

/* With a pen of @pen_width thousandths of an em, or filled where that is 0. */
static void draw_outlines(PnpPdfStream *stream, const PnpGlyphRun *run, double pen_width)
{
    PnpPdfFont *font = pnp_pdf_fonts_get(stream->context->fonts, run->font);
    const double unit = run->size / PNP_PDF_EM;
    /* In whole ems, so that pens of all usual widths share their forms. */
    const guint reach = (guint)fmin(ceil(pen_width / 2 / PNP_PDF_EM), G_MAXUINT16);

    for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++) {
        const guint id = glyph->id < font->glyph_count ? glyph->id : 0;
        const PnpPdfFormKey key = {.font = font, .id = id, .variant = reach};
        PnpPdfResource *form = pnp_pdf_resources_recall(stream->context->resources, &key);
        if (form == NULL) {
            form = glyph_form(stream->context, run->font, id, (double)reach * PNP_PDF_EM);
            if (form == NULL)
                continue;
            pnp_pdf_resources_remember(stream->context->resources, &key, form);
        }

        pnp_append_text(stream->out, "q ");
        pnp_pdf_stream_transform(
            stream, (PnpMatrix){unit, 0, 0, unit, run->origin.x + glyph->x, run->origin.y + glyph->y});
        pnp_pdf_stream_use(stream, form, 1, "Do Q\n");
    }
}

void pnp_pdf_draw_run(PnpPdfStream *stream, const PnpGlyphRun *run)
{
    if (run->size <= 0)
        return;

    /* An outline is drawn as shapes, so that its words are found only once. */
    const gboolean outlined = run->outline_color.alpha > 0 && run->outline_width > 0;
    if (outlined) {
        const PnpStroke pen = {.color = run->outline_color,
                               .width = run->outline_width * PNP_PDF_EM / run->size,
                               .join = PNP_JOIN_ROUND};
        pnp_pdf_end_text(stream);
        pnp_pdf_set_stroke(stream, &pen);
        draw_outlines(stream, run, pen.width);
    }

    if (run->color.alpha <= 0)
        return;
    if (stream->context->options.text_as_outlines) {
        pnp_pdf_set_fill(stream, run->color);
        draw_outlines(stream, run, 0);
    } else {
        show_run(stream, run);
    }
}
