/* What colr.c and colr_fills.c share while they write one glyph. Places count from the table's start. */
#pragma once

#include "text/font/colr.h"

#define PNP_COLR_DAMAGED "its drawing is damaged"

typedef struct {
    const PnpFont *font;
    const guint8 *table;
    gsize size;
    GString *out;
    int ids, steps;
    const char *loss;
} PnpColrReader;

/* What a paint takes from those round it. All that is written is in the glyph's own coordinates. */
typedef struct {
    PnpMatrix matrix;
    const PnpPath *shape; /* what a fill covers; NULL for everything */
    const char *stencil;  /* in a mask, the colour that takes the place of all others; else NULL */
    int depth;
} PnpColrState;

/* Reading past the table's end gives 0, and is a loss. */
static inline guint32 pnp_colr_unsigned(PnpColrReader *reader, gsize at, int bytes)
{
    if (at > reader->size || reader->size - at < (gsize)bytes) {
        reader->loss = PNP_COLR_DAMAGED;
        return 0;
    }

    guint32 number = 0;
    for (int i = 0; i < bytes; i++)
        number = number << 8 | reader->table[at + i];
    return number;
}

static inline double pnp_colr_signed(PnpColrReader *reader, gsize at)
{
    return (gint16)pnp_colr_unsigned(reader, at, 2);
}

/* OpenType's F2DOT14. */
static inline double pnp_colr_fraction(PnpColrReader *reader, gsize at)
{
    return pnp_colr_signed(reader, at) / (1 << 14);
}

static inline PnpPoint pnp_colr_point(PnpColrReader *reader, gsize at)
{
    return (PnpPoint){pnp_colr_signed(reader, at), pnp_colr_signed(reader, at + 2)};
}

/* The place that the offset at @field of the paint at @paint leads to. */
static inline gsize pnp_colr_follow(PnpColrReader *reader, gsize paint, int field)
{
    return paint + pnp_colr_unsigned(reader, paint + field, 3);
}

/* The formats of paints. The one after each of most is the same with deltas for a variable font. */
enum {
    PNP_PAINT_LAYERS = 1,
    PNP_PAINT_SOLID = 2,
    PNP_PAINT_LINEAR = 4,
    PNP_PAINT_RADIAL = 6,
    PNP_PAINT_SWEEP = 8,
    PNP_PAINT_OUTLINE = 10,
    PNP_PAINT_OTHER_GLYPH = 11,
    PNP_PAINT_TRANSFORM = 12,
    PNP_PAINT_TRANSLATE = 14,
    PNP_PAINT_SCALE = 16, /* from here on, 2 more is the same round a centre */
    PNP_PAINT_SCALE_EVENLY = 20,
    PNP_PAINT_ROTATE = 24,
    PNP_PAINT_SKEW = 28,
    PNP_PAINT_COMPOSITE = 32,
};

/* colr_fills.c */
/* Writes a path element without its end, so that attributes can follow. @shape is as in PnpColrState. */
void pnp_colr_begin_path(PnpColrReader *reader, const PnpPath *shape);
void pnp_colr_write_number(PnpColrReader *reader, const char *attribute, double number);
/* A paint from PNP_PAINT_SOLID to before PNP_PAINT_OUTLINE. */
void pnp_colr_write_fill(PnpColrReader *reader, gsize paint, const PnpColrState *state);
/* The alpha of a solid paint. */
double pnp_colr_read_alpha(PnpColrReader *reader, gsize paint);
