/* Lays spans' styles over a text's. */
#include "text/spans.h"

#include "text/html.h"

#define USUAL_OUTLINE 0.5 /* points */
#define LEAST_SCALE 0.01
#define MOST_SCALE 100.0

const PnpSpanStyle *pnp_span_style_find(const PnpVocabulary *vocabulary, const char *braces, PnpArena *arena,
                                        PnpPlace place)
{
    PnpSpanStyle style = PNP_SPAN_STYLE_NONE;
    const char *names = pnp_arena_strndup(arena, braces + 1, pnp_span_names_measure(braces) - 2);
    if (vocabulary->find_style != NULL)
        vocabulary->find_style(vocabulary, names, place, &style);
    return pnp_arena_copy(arena, &style, sizeof style);
}

static void apply_paint(const PnpSpanStyle *span, PnpTextStyle *style)
{
    if (span->color.alpha >= 0)
        style->color = span->color;
    if (span->outline_color.alpha >= 0)
        style->outline_color = span->outline_color;

    if (!isnan(span->outline_width))
        style->outline_width = span->outline_width;
    else if (span->outline_color.alpha > 0 && style->outline_width <= 0)
        style->outline_width = USUAL_OUTLINE;
}

/* @style with @span, which may be NULL, and the spans round that laid over it. */
static PnpTextStyle apply_span(const PnpSpanStyle *span, const PnpTextStyle *style, double *rise)
{
    if (span == NULL)
        return *style;

    PnpTextStyle own = apply_span(span->outer, style, rise);
    *rise += span->rise * own.size;
    double shrunk = style->full_size > 0 ? style->size / style->full_size : 1;
    double size = span->size > 0 ? span->size * shrunk : own.size * span->scale;
    own.size = CLAMP(size, style->size * LEAST_SCALE, style->size * MOST_SCALE);

    if (span->font != NULL)
        own.font = span->font;
    if (span->features != NULL)
        own.features = span->features;
    if (span->weight >= 0)
        own.weight = span->weight;
    if (span->italic >= 0)
        own.italic = span->italic;
    if (span->underline >= 0)
        own.underline = span->underline;
    if (span->letter_case >= 0)
        own.letter_case = span->letter_case;
    if (!isnan(span->letter_spacing))
        own.letter_spacing = span->letter_spacing;
    apply_paint(span, &own);
    return own;
}

PnpSetting pnp_span_find_setting(const PnpSpanStyle *span, const PnpTextStyle *style)
{
    double rise = 0;
    PnpTextStyle own = apply_span(span, style, &rise);
    return (PnpSetting){.scale = (float)(own.size / style->size),
                        .rise = (float)(rise / style->size),
                        .letter_spacing = (float)(own.letter_spacing / style->size),
                        .underline = own.underline,
                        .color = own.color,
                        .outline_color = own.outline_color,
                        .outline_width = own.outline_width};
}

const PnpTypeface *pnp_span_find_typeface(const PnpFonts *fonts, const PnpSpanStyle *span,
                                          const PnpTextStyle *style, unsigned emphasis, PnpPlace place)
{
    if (emphasis & PNP_CODE)
        return pnp_fonts_resolve(fonts, &(PnpFontRequest){.families = "mono", .weight = 400}, place);

    double rise = 0;
    PnpTextStyle own = apply_span(span, style, &rise);
    PnpFontRequest request = {.families = "sans",
                              .language = own.language,
                              .features = own.features,
                              .weight = 400,
                              .italic = own.italic != FALSE,
                              .spaced = own.letter_spacing != 0};
    if (own.font != NULL && *own.font != '\0')
        request.families = own.font;
    if (own.weight > 0)
        request.weight = MIN(own.weight, 1000);

    if (emphasis & PNP_BOLD)
        request.weight = MAX(request.weight, 700);
    if (emphasis & PNP_ITALIC)
        request.italic = !request.italic;
    return pnp_fonts_resolve(fonts, &request, place);
}

/* Its font is told with the text's typefaces. */
void pnp_span_describe(const PnpSpanStyle *span, PnpDescription *description)
{
    for (; span != NULL; span = span->outer) {
        const double numbers[] = {span->size,
                                  span->scale,
                                  span->rise,
                                  span->weight,
                                  span->italic,
                                  span->underline,
                                  isnan(span->outline_width) ? -1 : span->outline_width,
                                  isnan(span->letter_spacing) ? -G_MAXINT : span->letter_spacing};
        pnp_describe_word(description, "span");
        pnp_describe_word(description, span->features != NULL ? span->features : "");
        for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
            pnp_describe_number(description, numbers[i]);

        const PnpColor colors[] = {span->color, span->outline_color};
        for (gsize i = 0; i < G_N_ELEMENTS(colors); i++) {
            pnp_describe_word(description, colors[i].alpha >= 0 ? "own" : "same");
            if (colors[i].alpha >= 0)
                pnp_describe_color(description, colors[i]);
        }
    }
}
