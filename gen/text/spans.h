/* How the stretches of a text are set, once their spans' styles lie over the text's own. */
#pragma once

#include "text/rich.h"
#include "text/shape.h"

/* The emphasis that chooses a typeface. */
#define PNP_FACE_EMPHASIS (PNP_BOLD | PNP_ITALIC | PNP_CODE)

/* Lengths are in ems of the whole text, so that they shrink with it. */
typedef struct {
    float scale, rise, letter_spacing;
    bool underline;
    PnpColor color, outline_color;
    double outline_width; /* in points */
} PnpSetting;

PnpSetting pnp_span_find_setting(const PnpSpanStyle *span, const PnpTextStyle *style);
const PnpTypeface *pnp_span_find_typeface(const PnpFonts *fonts, const PnpSpanStyle *span,
                                          const PnpTextStyle *style, unsigned emphasis, PnpPlace place);
/* Tells only what it changes, since a rulebook's text has its own style only once it is laid out. */
void pnp_span_describe(const PnpSpanStyle *span, PnpDescription *description);
