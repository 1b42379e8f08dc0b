/* An area filter that takes a picture row by row, so that a large one is never held whole. */
#pragma once

#include "art/bitmap/image.h"

typedef struct PnpReducer PnpReducer;

/* Fills @pixels, which are allocated already, from a picture of @width x @height. */
PnpReducer *pnp_reducer_new(int width, int height, PnpPixels *pixels);
void pnp_reducer_free(PnpReducer *reducer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpReducer, pnp_reducer_free)

/* In @row, each pixel's alpha, if there is any, follows its colour. */
void pnp_reducer_add_row(PnpReducer *reducer, const guint8 *row);
