/* The OpenType features of a request, as one face takes them. */
#pragma once

#include "text/font/library.h"

#define PNP_MOST_FEATURES 20

/* Fills in the typeface's list from its request. */
void pnp_typeface_parse_features(PnpTypeface *typeface, PnpArena *arena);

/* Letters that are shaped together. */
typedef struct {
    const PnpFace *face;
    const char *text;
    int length;
    GUnicodeScript script;
    gboolean is_emoji; /* it keeps its ligatures amid spaced letters */
} PnpFeatureUse;

/* Returns: (transfer full) (nullable): each PangoAttribute to shape it with, where its text lies @offset
 * bytes into the shaper's. */
GSList *pnp_features_list(const PnpTypeface *typeface, const PnpFeatureUse *use, int offset);

/* Returns: (nullable): in @arena, the features that the face lacks and that would have changed the text, with
 * commas between them. */
const char *pnp_features_find_lacking(const PnpTypeface *typeface, const PnpFeatureUse *use, PnpArena *arena);
