/* Colours, pens and blending in a content stream: RGB at home, inks for a shop. */
#include "write/pdf/content.h"

#include "write/pdf/spots.h"

#include <math.h>

#define COLOR_DECIMALS 3
/* A sum of inks up to this is white. */
#define FAINTEST_INK 0.01

void pnp_pdf_append_channels(GString *out, const float *values, int count)
{
    for (int i = 0; i < count; i++)
        pnp_pdf_append_number(out, values[i], COLOR_DECIMALS);
}

void pnp_pdf_set_blending(PnpPdfStream *stream, double opacity, gboolean overprint)
{
    PnpPdfState *state = &stream->state;
    stream->transparent |= opacity < 1;
    if (state->transparency == 1 - opacity && state->overprint == overprint)
        return;

    g_autoptr(GString) entries = g_string_new("/Type/ExtGState");
    if (state->transparency != 1 - opacity) {
        g_string_append(entries, "/ca ");
        pnp_pdf_append_number(entries, opacity, COLOR_DECIMALS);
        g_string_append(entries, "/CA ");
        pnp_pdf_append_number(entries, opacity, COLOR_DECIMALS);
    }
    if (state->overprint != overprint)
        g_string_append(entries, overprint ? "/OP true/op true/OPM 1" : "/OP false/op false");

    pnp_pdf_stream_use(stream, pnp_pdf_stream_intern(stream, PNP_PDF_STATE, entries->str, NULL), 1, "gs ");
    state->transparency = 1 - opacity;
    state->overprint = overprint;
}

static PnpPdfResource *spot_space(PnpPdfStream *stream, PnpColor color)
{
    g_autoptr(GString) space = g_string_new(NULL);
    pnp_pdf_append_spot_space(space, color);
    return pnp_pdf_stream_intern(stream, PNP_PDF_COLOR_SPACE, space->str, NULL);
}

/* A printer takes grey for its black ink alone. */
static void append_rgb(GString *out, PnpColor color, gboolean stroking)
{
    if (color.value[0] == color.value[1] && color.value[1] == color.value[2]) {
        pnp_pdf_append_channels(out, color.value, 1);
        g_string_append(out, stroking ? "G\n" : "g\n");
    } else {
        pnp_pdf_append_channels(out, color.value, 3);
        g_string_append(out, stroking ? "RG\n" : "rg\n");
    }
}

static void append_color(PnpPdfStream *stream, PnpColor color, gboolean stroking)
{
    const PnpSeparator *separator = stream->context->options.separator;
    GString *out = stream->out;
    if (separator == NULL) {
        append_rgb(out, pnp_color_to_rgb(color), stroking);
    } else if (color.space == PNP_SPOT) {
        pnp_pdf_stream_use(stream, spot_space(stream, color), 1, stroking ? "CS 1 SCN\n" : "cs 1 scn\n");
    } else {
        color = pnp_separator_convert(separator, color);
        pnp_pdf_append_channels(out, color.value, 4);
        g_string_append(out, stroking ? "K\n" : "k\n");
    }
}

/* White that overprinted would vanish. */
static gboolean overprints(const PnpSeparator *separator, PnpColor color)
{
    if (separator == NULL || !color.overprint)
        return FALSE;
    const PnpColor ink = pnp_separator_convert(separator, color);
    return ink.space == PNP_SPOT || ink.value[0] + ink.value[1] + ink.value[2] + ink.value[3] > FAINTEST_INK;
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
    if (a->dash_count != b->dash_count)
        return FALSE;
    for (int i = 0; i < a->dash_count; i++) {
        if (a->dashes[i] != b->dashes[i])
            return FALSE;
    }
    return TRUE;
}

static void append_dashes(GString *out, const PnpStroke *stroke, int decimals)
{
    double length = 0;
    for (int i = 0; i < stroke->dash_count; i++)
        length += stroke->dashes[i];

    g_string_append_c(out, '[');
    /* A pattern of nothing but zeros is an error in PDF. */
    if (length >= PNP_MAX_DASHES * pow(10, -decimals)) {
        for (int i = 0; i < stroke->dash_count; i++)
            pnp_pdf_append_number(out, stroke->dashes[i], decimals);
    }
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
        pnp_pdf_append_number(out, stroke->width, MIN(stream->state.decimals + 1, PNP_PDF_MAX_DECIMALS));
        g_string_append(out, "w ");
    }
    if (unknown || pen->cap != stroke->cap) {
        g_string_append_c(out, (char)('0' + stroke->cap));
        g_string_append(out, " J ");
    }
    if (unknown || pen->join != stroke->join) {
        g_string_append_c(out, (char)('0' + stroke->join));
        g_string_append(out, " j ");
    }
    if (unknown || !same_dashes(pen, stroke))
        append_dashes(out, stroke, stream->state.decimals);

    *pen = *stroke;
}
