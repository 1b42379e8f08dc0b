/* Searching in bytes that may hold zeros. */
#pragma once

#include <glib.h>

/* Borrowed. */
typedef struct {
    const char *data;
    gsize length;
} PnpBytes;

/* The initialiser for a string literal, without its last zero. */
#define PNP_BYTES(text)                                                                                      \
    {                                                                                                        \
        text, sizeof(text) - 1                                                                               \
    }

/* What follows the first @offset bytes; nothing if there are fewer. */
PnpBytes pnp_bytes_from(PnpBytes bytes, gsize offset);

gboolean pnp_bytes_has_at(PnpBytes bytes, gsize offset, PnpBytes part);
gboolean pnp_bytes_contain(PnpBytes bytes, PnpBytes part);
/* Moves the start of @bytes past the first @part, if there is one. */
gboolean pnp_bytes_skip_past(PnpBytes *bytes, PnpBytes part);

/* Returns: (transfer full) (nullable): NULL for what is not an ordinary file that can be read. */
GMappedFile *pnp_bytes_map(const char *path);
/* Borrows from @file. Nothing where that is NULL. */
PnpBytes pnp_bytes_of_file(GMappedFile *file);
