/* Made-up parts, and what the pages of their plans show. Results last until the end of the test. */
#pragma once

#include "sheet/plan.h"
#include "support/scratch.h"

/* The setup and teardown of a group: the context that the parts share. */
int open_context(void **state);
int close_context(void **state);

/* @count pieces, each with one copy, a back and 3 mm of bleed. */
PnpPart *make_part(double width_mm, double height_mm, PnpOutlineKind kind, int count);
PnpPlan *plan_parts(PnpPart **parts, int count, const PnpSheetOptions *options);

typedef struct {
    const PnpPart *part;
    int piece;
    PnpMatrix matrix;
    PnpRect cut, ink;
} Face;

/* What a page shows. */
typedef struct {
    PnpPart **parts;
    PnpSize size;
    GArray *faces[2]; /* Face, by side */
    GArray *ticks;    /* PnpRect: the white halo of each straight mark */
    GArray *fine;     /* PnpRect: each fine mark on a cut */
    GArray *patches;  /* PnpRect: arrows, and the white under furniture */
    GArray *words;    /* PnpRect */
    PnpRect ink;
    int captions;
} Seen;

Seen see_page(const PnpPlan *plan, PnpPart **parts, int index);
/* There must be one. */
const Face *face_at(const Seen *seen, PnpSide side, guint index);
