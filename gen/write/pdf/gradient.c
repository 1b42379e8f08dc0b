/* Gradients in a content stream: a shading, under a soft mask where their alpha varies. */
#include "draw/gradient.h"
#include "write/pdf/content.h"

/* As shares of a gradient's length. The ends of a shorter span might be written as one number. */
#define SHORTEST_SPAN 2e-6
#define SHORTEST_STEPPED_SPAN 0.01

typedef enum { SHADE_RGB, SHADE_CMYK, SHADE_ALPHA } Shade;

static void append_shade(GString *out, Shade shade, PnpColor color)
{
    switch (shade) {
    case SHADE_RGB:
        color = pnp_color_to_rgb(color);
        pnp_pdf_append_channels(out, color.value, 3);
        break;
    case SHADE_CMYK:
        pnp_pdf_append_channels(out, color.value, 4);
        break;
    case SHADE_ALPHA:
        pnp_pdf_append_channels(out, &color.alpha, 1);
        break;
    }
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
    from.color.alpha += (float)((to.color.alpha - from.color.alpha) * share);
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
                                 next.color.space == PNP_RGB &&
                                 next.offset - last.offset > SHORTEST_STEPPED_SPAN;
        const int steps = stepped ? PNP_PDF_GRADIENT_STEPS : 1;
        for (int step = 1; step <= steps; step++) {
            const PnpStop stop = pnp_pdf_stop_between(last, next, (double)step / steps);
            g_array_append_val(stops, stop);
        }
        last = next;
    }
    return stops;
}

GArray *pnp_pdf_separate_stops(const PnpSeparator *separator, const PnpGradient *gradient)
{
    GArray *stops = list_stops(gradient, SHADE_CMYK);
    for (guint i = 0; i < stops->len; i++) {
        PnpColor *color = &g_array_index(stops, PnpStop, i).color;
        if (color->space == PNP_SPOT)
            color->space = PNP_CMYK;
        *color = pnp_separator_convert(separator, *color);
    }
    return stops;
}

static void append_function(GString *out, const PnpSeparator *separator, const PnpGradient *gradient,
                            Shade shade)
{
    g_autoptr(GArray) stops =
        shade == SHADE_CMYK ? pnp_pdf_separate_stops(separator, gradient) : list_stops(gradient, shade);
    g_autoptr(GString) bounds = g_string_new(NULL);
    g_autoptr(GString) encode = g_string_new(NULL);

    g_string_append(out, "/Function<</FunctionType 3/Domain[0 1]/Functions[");
    for (guint i = 1; i < stops->len; i++) {
        const PnpStop *from = &g_array_index(stops, PnpStop, i - 1);
        const PnpStop *to = &g_array_index(stops, PnpStop, i);
        if (to->offset - from->offset < SHORTEST_SPAN)
            continue;

        if (encode->len > 0)
            pnp_pdf_append_number(bounds, from->offset, PNP_PDF_MAX_DECIMALS);
        g_string_append(encode, "0 1 ");
        g_string_append(out, "<</FunctionType 2/Domain[0 1]/N 1/C0[");
        append_shade(out, shade, from->color);
        g_string_append(out, "]/C1[");
        append_shade(out, shade, to->color);
        g_string_append(out, "]>>");
    }
    g_string_append_printf(out, "]/Bounds[%s]/Encode[%s]>>", bounds->str, encode->str);
}

static void paint_shading(PnpPdfStream *stream, const PnpGradient *gradient, Shade shade)
{
    enum { AXIAL = 2, RADIAL = 3 };
    static const char *const spaces[] = {[SHADE_RGB] = "RGB", [SHADE_CMYK] = "CMYK", [SHADE_ALPHA] = "Gray"};
    g_autoptr(GString) entries = g_string_new(NULL);
    g_string_printf(entries, "/ShadingType %d/ColorSpace/Device%s/Extend[true true]/Coords[",
                    gradient->radial ? RADIAL : AXIAL, spaces[shade]);

    const double ends[2][3] = {{gradient->from.x, gradient->from.y, gradient->from_radius},
                               {gradient->to.x, gradient->to.y, gradient->to_radius}};
    for (int end = 0; end < 2; end++) {
        for (int i = 0; i < (gradient->radial ? 3 : 2); i++)
            pnp_pdf_append_number(entries, ends[end][i], 5);
    }
    g_string_append_c(entries, ']');

    append_function(entries, stream->context->options.separator, gradient, shade);
    pnp_pdf_stream_transform(stream, gradient->matrix);
    pnp_pdf_stream_use(stream, pnp_pdf_stream_intern(stream, PNP_PDF_SHADING, entries->str, NULL), 1, "sh ");
}

static void mask_with_alphas(PnpPdfStream *stream, const PnpGradient *gradient, PnpRect bounds)
{
    g_auto(PnpPdfStream) alphas;
    pnp_pdf_stream_init(&alphas, stream->context);
    alphas.state.decimals = stream->state.decimals;
    paint_shading(&alphas, gradient, SHADE_ALPHA);

    stream->transparent = TRUE;
    PnpPdfResource *mask = pnp_pdf_stream_to_form(&alphas, pnp_rect_grow(bounds, bounds.width / 100),
                                                  "/Group<</S/Transparency/CS/DeviceGray>>");
    pnp_pdf_stream_use(stream, pnp_pdf_stream_intern(stream, PNP_PDF_STATE, "/Type/ExtGState", mask), 1,
                       "gs ");
}

static gboolean has_one_alpha(const PnpGradient *gradient)
{
    for (int i = 1; i < gradient->stop_count; i++) {
        if (gradient->stops[i].color.alpha != gradient->stops[0].color.alpha)
            return FALSE;
    }
    return TRUE;
}

void pnp_pdf_paint_gradient(PnpPdfStream *stream, const PnpGradient *gradient, PnpRect bounds)
{
    g_auto(PnpArena) arena = {0};
    const PnpGradient widened = pnp_gradient_widen_ends(gradient, &arena);

    const float alpha = gradient->stops[0].color.alpha;
    const gboolean even = has_one_alpha(gradient);
    pnp_pdf_set_blending(stream, even ? alpha : 1, FALSE);
    if (!even)
        mask_with_alphas(stream, &widened, bounds);
    paint_shading(stream, &widened, stream->context->options.separator == NULL ? SHADE_RGB : SHADE_CMYK);
}
