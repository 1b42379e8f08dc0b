/* Which card lies where on which sheet, from sizes and counts alone. */
#pragma once

#include "sheet/cards/pattern.h"

/* The first @count slots of a pattern. A slot holds the card numbered @first plus its own. */
typedef struct {
    int pattern;
    int first, count;
} PnpSheet;

typedef struct {
    PnpSheetFrame frame;
    GPtrArray *patterns; /* PnpPattern */
    GArray *sheets;      /* PnpSheet */
} PnpImposition;

/* Takes the frame with the fewest sheets, then the simplest packing, then portrait.
 * Returns: (nullable): NULL where a piece or the user's layout fits no frame. */
PnpImposition *pnp_impose(const PnpBatch *batches, int count, const PnpSheetOptions *options,
                          gboolean has_backs);
void pnp_imposition_free(PnpImposition *imposition);

static inline PnpSheet pnp_imposition_get_sheet(const PnpImposition *imposition, int sheet)
{
    return g_array_index(imposition->sheets, PnpSheet, sheet);
}

static inline const PnpSlot *pnp_imposition_get_slots(const PnpImposition *imposition, PnpSheet sheet)
{
    const PnpPattern *pattern = imposition->patterns->pdata[sheet.pattern];
    return &g_array_index(pattern->slots, PnpSlot, 0);
}

/* Whether a batch can be imposed by itself. */
gboolean pnp_batch_fits(const PnpBatch *batch, const PnpSheetOptions *options, gboolean has_backs);
/* Whether one piece fits some frame, either way up, whatever layout the user has set. */
gboolean pnp_piece_fits(PnpSize piece, const PnpSheetOptions *options, gboolean has_backs);
