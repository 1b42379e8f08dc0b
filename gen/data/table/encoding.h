/* Text files in any encoding, as UTF-8. */
#pragma once

#include "base/diag.h"

typedef struct {
    const char *start; /* valid UTF-8, with no byte-order mark and no NUL, not even at its end */
    gsize length;
    char *converted; /* NULL where start points into the file's own bytes */
} PnpDecoded;

void pnp_decoded_clear(PnpDecoded *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpDecoded, pnp_decoded_clear)

/* A byte-order mark decides, then @encoding (may be NULL), then a guess with a note. FALSE after an error. */
gboolean pnp_decode(const char *data, gsize size, const char *encoding, PnpPlace file, PnpDecoded *text);
