/* The forms of values that librsvg reads, and how to say others in those forms. */
#pragma once

#include "base/arena.h"
#include "base/geometry.h"

typedef enum {
    PNP_CSS_ANYTHING,
    PNP_CSS_KEYWORD,
    PNP_CSS_KEYWORDS, /* any number of them */
    PNP_CSS_NUMBER,
    PNP_CSS_NUMBERS,
    PNP_CSS_POINTS,
    PNP_CSS_WEIGHT,
    PNP_CSS_ANGLE,
    PNP_CSS_LENGTH,
    PNP_CSS_LENGTHS,
    PNP_CSS_COLOR,
    PNP_CSS_PAINT,
    PNP_CSS_LINK,
    PNP_CSS_FILTERS,
    PNP_CSS_FAMILIES,
    PNP_CSS_TRANSFORM,
    PNP_CSS_PATH,
} PnpCssForm;

/* @value is trimmed. It may also be one of the @keywords, which are in lower case and parted by spaces.
 * Returns: (nullable): @value itself where librsvg reads it, the same in other words, or NULL. */
const char *pnp_css_phrase(PnpArena *arena, PnpCssForm form, const char *keywords, const char *value);

/* Whether @value is what a script writes for no value. Every viewer passes over those. */
gboolean pnp_css_is_void(const char *value);

/* Returns: (nullable): the unit that follows the number at the start of @text. */
const char *pnp_css_read_number(const char *text, double *number);
/* In user units. Per cent is of @whole. Gives NAN for NULL, and for what is no length. */
double pnp_css_read_length(const char *text, double font_size, double whole);
/* Whether an opacity is 0. */
gboolean pnp_css_is_zero(const char *text);
/* In degrees, or NAN. */
double pnp_css_read_angle(const char *text);
/* In @arena, and without the locale. */
const char *pnp_css_number_text(PnpArena *arena, double number);

/* colors.c. As pnp_css_phrase(). */
const char *pnp_css_phrase_color(PnpArena *arena, const char *value);

/* path_data.c. What is wrong after the last number takes nothing away, and so passes. */
gboolean pnp_svg_path_is_whole(const char *data);

/* matrices.c. Reads a list of transforms, as attributes or CSS write it. Per cent is of @box. */
gboolean pnp_css_read_transform(const char *text, double font_size, PnpSize box, PnpMatrix *matrix);
/* Whether librsvg reads it as an attribute. */
gboolean pnp_css_is_plain_transform(const char *text);
const char *pnp_css_matrix_text(PnpArena *arena, PnpMatrix matrix);
