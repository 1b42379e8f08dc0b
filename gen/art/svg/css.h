/* The syntax of CSS: declarations, and the rules of a sheet that hold on paper. */
#pragma once

#include "art/svg/findings.h"

#define PNP_CSS_SPACES " \t\r\n\f"

typedef struct PnpCssDeclaration PnpCssDeclaration;
struct PnpCssDeclaration {
    const PnpCssDeclaration *next;
    const char *name, *value;
    gboolean is_important;
};

typedef struct {
    const char *selectors;
    const PnpCssDeclaration *declarations;
    PnpSvgSpot spot;
    gboolean is_conditional; /* it lies in an at-rule, which librsvg skips */
    const char *file;        /* that it was imported from; else NULL */
} PnpCssRule;

/* All the sheets of one SVG. */
typedef struct {
    PnpArena *arena;
    const char *path; /* of the SVG; NULL for one inside another */
    GArray *rules;    /* PnpCssRule */
    GArray *findings;
    int imports;
    gboolean is_intricate; /* a selector could overflow librsvg's stack, so that must not see the sheets */
} PnpCssSheets;

/* Returns: (nullable): in their order, in @arena. */
const PnpCssDeclaration *pnp_css_read_declarations(PnpArena *arena, const char *text);
/* Adds its rules, and those of the local sheets that it imports. @text starts at @spot. */
void pnp_css_read_sheet(PnpCssSheets *sheets, const char *text, PnpSvgSpot spot);
/* Whether a list of media queries is meant for a picture that is looked at in daylight. */
gboolean pnp_css_media_holds(const char *queries);

/* Line ends stay, so that rules keep their places. */
void pnp_css_blank_comments(char *text);
/* Returns the first of the @stops in @text that is outside quotes and brackets, or else its end. */
const char *pnp_css_find(const char *text, const char *stops);
/* Returns: (transfer full): the parts between such @stops, trimmed, without the empty ones. */
GStrv pnp_css_split(const char *text, const char *stops);
/* Returns: (transfer full) (nullable): what lies between the brackets, if @text is one call of @function. */
char *pnp_css_unwrap(const char *text, const char *function);
