/* What was made of pictures, within a budget of memory. Safe from any thread. */
#pragma once

#include "art/bitmap/image.h"

/* A run that fails early asks for no pictures, and the next one will want them again. */
#define PNP_MOST_IDLE_RUNS 8

typedef struct PnpCache PnpCache;

/* It holds what was last used, which serves one run. Beside that it keeps @kept_bytes for later runs. */
PnpCache *pnp_cache_new(gsize kept_bytes);
/* After its shelves. */
void pnp_cache_free(PnpCache *cache);
/* Between runs: lets go of what they no longer ask for. */
void pnp_cache_start_run(PnpCache *cache);
gsize pnp_cache_count_bytes(PnpCache *cache);

/* The place of one file's pictures in a cache. Freeing it drops all that was made of them. */
PnpShelf *pnp_shelf_new(PnpCache *cache);
void pnp_shelf_free(PnpShelf *shelf);

typedef enum {
    PNP_MADE_PIXELS,
    PNP_MADE_SURFACE,
    PNP_MADE_PDF_STREAMS,
    PNP_MADE_FILE,
    PNP_MADE_TEST, /* its packed data was found sound; a checksum of that stands for the width */
} PnpMadeKind;

typedef struct {
    const PnpImage *image;
    PnpMadeKind kind;
    int width, height;
} PnpMade;

/* Both do nothing for an image without a shelf. Returns: (transfer full) (nullable). */
GBytes *pnp_cache_recall(PnpMade made);
/* Takes a reference to @value, which holds on to @cost bytes, unless it has one for @made. */
void pnp_cache_remember(PnpMade made, GBytes *value, gsize cost);
