/* Colours, pens, blending and gradients in a content stream: RGB at home, inks for a shop. */
#include "write/pdf/content.h"

#include <math.h>

#define COLOR_DECIMALS 3

typedef enum { SHADE_RGB, SHADE_CMYK, SHADE_ALPHA } Shade;

static PnpPdfResource *intern(PnpPdfStream *stream, PnpPdfKind kind, const char *entries,
                              PnpPdfResource *mask)
{
    return pnp_pdf_resources_intern(stream->context->resources,
                                    &(PnpPdfResource){.kind = kind, .entries = entries, .mask = mask});
}

static void append_values(GString *out, const float *values, int count)
{
    for (int i = 0; i < count; i++)
        pnp_pdf_append_number(out, values[i], COLOR_DECIMALS);
}

void pnp_pdf_set_blending(PnpPdfStream *stream, double opacity, gboolean overprint)
{
    PnpPdfState *state = &stream->state;
    if (state->transparency == 1 - opacity && state->overprint == overprint)
        return;
    g_autoptr(GString) entries = g_string_new("/Type/ExtGState");
    if (state->transparency != 1 - opacity) {
        pnp_pdf_append_number(g_string_append(entries, "/ca "), opacity, COLOR_DECIMALS);
        pnp_pdf_append_number(g_string_append(entries, "/CA "), opacity, COLOR_DECIMALS);
    }
    if (state->overprint != overprint)
        g_string_append(entries, overprint ? "/OP true/op true/OPM 1" : "/OP false/op false");
    pnp_pdf_stream_use(stream, intern(stream, PNP_PDF_STATE, entries->str, NULL), 1, "gs ");
    state->transparency = 1 - opacity;
    state->overprint = overprint;
}

static PnpPdfResource *spot_space(PnpPdfStream *stream, PnpColor color)
{
    g_autoptr(GString) space = g_string_new("[/Separation");
    pnp_pdf_append_name(space, color.spot);
    g_string_append(space, "/DeviceCMYK<</FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[");
    append_values(space, color.value, 4);
    return intern(stream, PNP_PDF_COLOR_SPACE, g_string_append(space, "]>>]")->str, NULL);
}

static void append_color(PnpPdfStream *stream, PnpColor color, gboolean stroking)
{
    const PnpSeparator *separator = stream->context->options.separator;
    GString *out = stream->out;
    if (separator == NULL) {
        /* A printer takes grey for its black ink alone. */
        color = pnp_color_to_rgb(color);
        const gboolean grey = color.value[0] == color.value[1] && color.value[1] == color.value[2];
        append_values(out, color.value, grey ? 1 : 3);
        g_string_append(out, grey ? (stroking ? "G\n" : "g\n") : (stroking ? "RG\n" : "rg\n"));
    } else if (color.space == PNP_SPOT) {
        pnp_pdf_stream_use(stream, spot_space(stream, color), 1, stroking ? "CS 1 SCN\n" : "cs 1 scn\n");
    } else {
        color = pnp_separator_convert(separator, color);
        append_values(out, color.value, 4);
        g_string_append(out, stroking ? "K\n" : "k\n");
    }
}

/* White that overprinted would vanish. */
static gboolean overprints(const PnpSeparator *separator, PnpColor color)
{
    if (separator == NULL || !color.overprint)
        return FALSE;
    const PnpColor ink = pnp_separator_convert(separator, color);
    return ink.space == PNP_SPOT || ink.value[0] + ink.value[1] + ink.value[2] + ink.value[3] > 0.01;
}

static void set_color(PnpPdfStream *stream, PnpColor color, gboolean stroking)
{
    PnpColor *present = stroking ? &stream->state.stroke : &stream->state.fill;
    pnp_pdf_set_blending(stream, color.alpha, overprints(stream->context->options.separator, color));
    if (!pnp_color_equal(*present, color))
        append_color(stream, color, stroking);
    *present = color;
}

void pnp_pdf_set_fill(PnpPdfStream *stream, PnpColor color)
{
    set_color(stream, color, FALSE);
}

static gboolean same_dashes(const PnpStroke *a, const PnpStroke *b)
{
    gboolean same = a->dash_count == b->dash_count;
    for (int i = 0; same && i < a->dash_count; i++)
        same = a->dashes[i] == b->dashes[i];
    return same;
}

static void append_dashes(GString *out, const PnpStroke *stroke, int decimals)
{
    double length = 0;
    for (int i = 0; i < stroke->dash_count; i++)
        length += stroke->dashes[i];
    g_string_append_c(out, '[');
    /* A pattern of nothing but zeros is an error in PDF. */
    for (int i = 0; length >= PNP_MAX_DASHES * pow(10, -decimals) && i < stroke->dash_count; i++)
        pnp_pdf_append_number(out, stroke->dashes[i], decimals);
    g_string_append(out, "]0 d ");
}

void pnp_pdf_set_stroke(PnpPdfStream *stream, const PnpStroke *stroke)
{
    set_color(stream, stroke->color, TRUE);
    PnpStroke *pen = &stream->state.pen;
    GString *out = stream->out;
    const gboolean unknown = pen->width == 0;
    if (unknown)
        g_string_append(out, G_STRINGIFY(PNP_MITER_LIMIT) " M ");
    if (pen->width != stroke->width) {
        pnp_pdf_append_number(out, stroke->width, MIN(stream->state.decimals + 1, 6));
        g_string_append(out, "w ");
    }
    if (unknown || pen->cap != stroke->cap)
        g_string_append(g_string_append_c(out, (char)('0' + stroke->cap)), " J ");
    if (unknown || pen->join != stroke->join)
        g_string_append(g_string_append_c(out, (char)('0' + stroke->join)), " j ");
    if (unknown || !same_dashes(pen, stroke))
        append_dashes(out, stroke, stream->state.decimals);
    *pen = *stroke;
}

static void append_shade(GString *out, const PnpSeparator *separator, Shade shade, PnpColor color)
{
    if (shade == SHADE_ALPHA) {
        append_values(out, &color.alpha, 1);
        return;
    }
    if (shade == SHADE_CMYK && color.space == PNP_SPOT)
        color.space = PNP_CMYK;
    color = shade == SHADE_CMYK ? pnp_separator_convert(separator, color) : pnp_color_to_rgb(color);
    append_values(out, color.value, shade == SHADE_CMYK ? 4 : 3);
}

PnpStop pnp_pdf_stop_between(PnpStop from, PnpStop to, double share)
{
    if (share >= 1)
        return to;
    if (from.color.space != PNP_RGB || to.color.space != PNP_RGB)
        return from;
    from.offset += (to.offset - from.offset) * share;
    for (int i = 0; i < 3; i++)
        from.color.value[i] += (float)((to.color.value[i] - from.color.value[i]) * share);
    return from;
}

/* The stops from exactly 0 to exactly 1. */
static GArray *list_stops(const PnpGradient *gradient, Shade shade)
{
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(PnpStop));
    PnpStop last = {0, gradient->stops[0].color};
    g_array_append_val(stops, last);
    for (int i = 0; i <= gradient->stop_count; i++) {
        const PnpStop next = i < gradient->stop_count ? gradient->stops[i] : (PnpStop){1, last.color};
        const gboolean stepped = shade == SHADE_CMYK && last.color.space == PNP_RGB &&
                                 next.color.space == PNP_RGB && next.offset - last.offset > 0.01;
        const int steps = stepped ? PNP_PDF_GRADIENT_STEPS : 1;
        for (int step = 1; step <= steps; step++) {
            const PnpStop stop = pnp_pdf_stop_between(last, next, (double)step / steps);
            g_array_append_val(stops, stop);
        }
        last = next;
    }
    return stops;
}

static void append_function(GString *out, const PnpSeparator *separator, const PnpGradient *gradient,
                            Shade shade)
{
    g_autoptr(GArray) stops = list_stops(gradient, shade);
    g_autoptr(GString) bounds = g_string_new(NULL);
    g_autoptr(GString) encode = g_string_new(NULL);
    g_string_append(out, "/Function<</FunctionType 3/Domain[0 1]/Functions[");
    for (guint i = 1; i < stops->len; i++) {
        const PnpStop *from = &g_array_index(stops, PnpStop, i - 1);
        const PnpStop *to = &g_array_index(stops, PnpStop, i);
        if (to->offset - from->offset < 2e-6)
            continue;
        if (encode->len > 0)
            pnp_pdf_append_number(bounds, from->offset, 6);
        g_string_append(encode, "0 1 ");
        append_shade(g_string_append(out, "<</FunctionType 2/Domain[0 1]/N 1/C0["), separator, shade,
                     from->color);
        append_shade(g_string_append(out, "]/C1["), separator, shade, to->color);
        g_string_append(out, "]>>");
    }
    g_string_append_printf(out, "]/Bounds[%s]/Encode[%s]>>", bounds->str, encode->str);
}

static void paint_shading(PnpPdfStream *stream, const PnpGradient *gradient, Shade shade)
{
    static const char *const spaces[] = {"RGB", "CMYK", "Gray"};
    g_autoptr(GString) entries = g_string_new(NULL);
    g_string_printf(entries, "/ShadingType %d/ColorSpace/Device%s/Extend[true true]/Coords[",
                    gradient->radial ? 3 : 2, spaces[shade]);
    const double ends[2][3] = {{gradient->from.x, gradient->from.y, gradient->from_radius},
                               {gradient->to.x, gradient->to.y, gradient->to_radius}};
    for (int end = 0; end < 2; end++) {
        for (int i = 0; i < (gradient->radial ? 3 : 2); i++)
            pnp_pdf_append_number(entries, ends[end][i], 5);
    }
    append_function(g_string_append_c(entries, ']'), stream->context->options.separator, gradient, shade);
    pnp_pdf_stream_transform(stream, gradient->matrix);
    pnp_pdf_stream_use(stream, intern(stream, PNP_PDF_SHADING, entries->str, NULL), 1, "sh ");
}

static void mask_with_alphas(PnpPdfStream *stream, const PnpGradient *gradient, PnpRect bounds)
{
    g_auto(PnpPdfStream) alphas;
    pnp_pdf_stream_init(&alphas, stream->context);
    alphas.state.decimals = stream->state.decimals;
    paint_shading(&alphas, gradient, SHADE_ALPHA);
    PnpPdfResource *mask = pnp_pdf_stream_to_form(&alphas, pnp_rect_grow(bounds, bounds.width / 100),
                                                  "/Group<</S/Transparency/CS/DeviceGray>>");
    pnp_pdf_stream_use(stream, intern(stream, PNP_PDF_STATE, "/Type/ExtGState", mask), 1, "gs ");
}

void pnp_pdf_paint_gradient(PnpPdfStream *stream, const PnpGradient *gradient, PnpRect bounds)
{
    const float alpha = gradient->stops[0].color.alpha;
    gboolean even = TRUE;
    for (int i = 1; i < gradient->stop_count; i++)
        even = even && gradient->stops[i].color.alpha == alpha;
    pnp_pdf_set_blending(stream, even ? alpha : 1, FALSE);
    if (!even)
        mask_with_alphas(stream, gradient, bounds);
    paint_shading(stream, gradient, stream->context->options.separator == NULL ? SHADE_RGB : SHADE_CMYK);
}
