/* One entry of `place`, and what its sorts share. */
#pragma once

#include "kinds/diagram/marks.h"
#include "kinds/diagram/position.h"

#define PNP_DIAGRAM_ACCENT 0xc2271d

typedef enum { PNP_MARK_CROSS, PNP_MARK_DOT, PNP_MARK_RING, PNP_MARK_ARROW, PNP_MARK_FILL } PnpEntryMark;

typedef struct {
    const PnpNode *card, *text, *label, *at, *from, *to, *through;
    const char *deck, *font;
    PnpSide side;
    PnpColor stone, color;
    PnpEntryMark mark;
    PnpSize size;
    PnpPoint offset, step;
    double rotate, stroke_width, font_size, radius, bend;
    const PnpNode *dash;
    gboolean ghost;
} PnpPlaceEntry;

/* One entry while it is painted. */
typedef struct {
    const PnpGround *ground;
    const PnpNode *node;
    PnpPlaceEntry entry;
    GHashTable *faces; /* from a PnpPiece to its face, so that a card on many cells is drawn once */
} PnpEntryPlacing;

/* The length that things on a cell of this size are measured by. At a point, @cell is zero. */
double pnp_entry_side(PnpSize cell);
PnpColor pnp_entry_color(const PnpPlaceEntry *entry, PnpColor usual);
PnpMarkPen pnp_entry_pen(const PnpPlaceEntry *entry, guint32 color, double width);

/* Reports an error at the entry, and returns FALSE. */
gboolean pnp_entry_refuse(const PnpEntryPlacing *placing, const char *code, const char *hint,
                          const char *message);
/* Draws a text about the origin. At the usual size it shrinks to @room, where that is finite. */
gboolean pnp_entry_draw_words(const PnpEntryPlacing *placing, const PnpNode *value, PnpTextStyle style,
                              double room, PnpList *list);
/* Adds a finished @thing. One that passes the page's edge is a misprint, unless a crop asked for that. */
gboolean pnp_entry_add(const PnpEntryPlacing *placing, PnpList *thing, PnpPoint at, PnpList *list);

/* arrows.c */
gboolean pnp_entry_place_arrow(const PnpEntryPlacing *placing, PnpList *list);
