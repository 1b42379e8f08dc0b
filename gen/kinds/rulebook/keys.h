/* A rulebook's keys, and the layout of its page that follows from them. */
#pragma once

#include "kinds/rulebook/pages.h"

typedef struct {
    PnpCommonKeys common;
    const char *source, *subtitle, *font, *heading_font;
    PnpSize size;
    PnpEdges margin;
    double font_size, header_height, footer_height;
    PnpColor accent;
    int columns;
    int justify;          /* the index of `align` */
    int floats;           /* of `figures` */
    int plain_references; /* of `references` */
    gboolean hyphenate;
    const PnpNode *cover, *back_cover, *background, *header, *footer;
    const PnpNode *as_booklet;
    /* No keys: */
    gboolean folded;       /* it is printed as a booklet */
    gboolean stays_flat;   /* it is never printed as one */
    gboolean untranslated; /* its Markdown lacks the language that was asked for */
} PnpBookKeys;

extern const PnpKeyTable pnp_book_keys;

/* With @folded, the page is half the paper unless a key says otherwise. */
gboolean pnp_book_read_keys(const PnpDefinition *definition, gboolean folded, PnpBookKeys *given);
/* The same, after `as-booklet` has had its say. In a booklet, its keys replace the others in the
 * definition's root. */
gboolean pnp_book_choose_keys(PnpDefinition *definition, PnpBookKeys *given);
/* Fills in the keys that follow from the page. Returns FALSE after an error. */
gboolean pnp_book_plan_layout(const PnpDefinition *definition, PnpBookKeys *given, PnpBookLayout *layout);
PnpBookLook pnp_book_read_look(const PnpDefinition *definition, const PnpBookKeys *given);
