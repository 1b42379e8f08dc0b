/* Colours, kept in the space they were given in until a back end writes them. */
#pragma once

#include <glib.h>

typedef enum { PNP_RGB, PNP_CMYK, PNP_SPOT } PnpColorSpace;

/* All zeros is "no colour". */
typedef struct {
    PnpColorSpace space;
    gboolean overprint;
    float value[4]; /* 0-1: red, green, blue; or the four inks, which for a spot colour are its look */
    float alpha;
    const char *spot; /* interned. "All" prints on every plate */
} PnpColor;

#define PNP_NO_COLOR ((PnpColor){.alpha = 0})
#define PNP_BLACK ((PnpColor){.alpha = 1})
#define PNP_WHITE ((PnpColor){.value = {1, 1, 1}, .alpha = 1})

PnpColor pnp_color_hex(guint32 rrggbb);
PnpColor pnp_color_spot(const char *name, PnpColor look);
gboolean pnp_color_equal(PnpColor a, PnpColor b);

/* "#rgb", "#rrggbb", "#rrggbbaa", a CSS name, "cmyk(0 0 0 100)" or "none". */
gboolean pnp_color_parse(const char *text, PnpColor *color);
/* Adds the CSS names to @names, for suggestions. */
void pnp_color_list_names(GPtrArray *names);

/* The RGB colour that stands for @color on a screen or a home printer; needs no profile. */
PnpColor pnp_color_to_rgb(PnpColor color);
/* The same as 0xrrggbb. */
guint32 pnp_color_to_hex(PnpColor color);
/* 0 for black to 1 for white. */
double pnp_color_lightness(PnpColor color);
gboolean pnp_color_shows_on_paper(PnpColor color);
