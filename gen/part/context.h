/* What every definition in a run shares. */
#pragma once

#include "art/art.h"
#include "data/table/table.h"
#include "text/font/font.h"

typedef struct {
    PnpDiags *diags;
    PnpLoader *loader;
    PnpFonts *fonts;
    PnpArtStore *art;

    const char *language;  /* --lang; may be NULL */
    PnpTableOptions table; /* flags, which win over a definition's keys */
    PnpSize size;          /* --size, for pictures and bare tables; zero where not given */
    PnpSize paper;         /* upright: the page of a rulebook */
    gboolean booklet;      /* rulebook pages are half the paper, to be folded */
    double bleed, safe;    /* a destination's own, which replace a definition's; negative where it has none */
    double board_bleed;    /* the same for boards alone, winning over bleed */
    double min_dpi;        /* coarser pictures are reported */
    gboolean guides;       /* draw the cut, the safe zone and boxes */
    gboolean low_ink;
    int threads; /* 0: one for each processor */

    /* Returns a destination's bleed for cards of @size, where it depends on that. May be NULL. */
    double (*find_bleed)(gconstpointer destination, PnpSize size, double usual);
    gconstpointer destination;

    int subjects;               /* the cards so far, which gives each its order */
    int depth;                  /* of definitions that load definitions */
    _Atomic gboolean exhausted; /* a face has passed its limit, so the run has failed and draws no more */
    gboolean as_figure;         /* what is being loaded is shown in a rulebook or a diagram, not cut out */
} PnpContext;

/* With the defaults: A4, and no destination. Borrows @diags. */
PnpContext *pnp_context_new(PnpDiags *diags);
void pnp_context_free(PnpContext *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpContext, pnp_context_free)
