/* What a path holds, and loading it whatever that is. */
#pragma once

#include "part/load.h"

typedef enum {
    PNP_INPUT_DEFINITION,
    PNP_INPUT_TABLE, /* "-" too */
    PNP_INPUT_PICTURE_FOLDER,
    PNP_INPUT_PICTURE,
    PNP_INPUT_MARKDOWN,
    PNP_INPUT_FOREIGN, /* of a well-known format that is not taken */
} PnpInputType;

/* By its ending, or by its content where the ending says nothing. */
PnpInputType pnp_input_type(const char *path);

/* On A4, with a read_parts() that takes every type, and that guards against definitions which load each
 * other. Borrows its arguments. */
PnpLoad pnp_load_start(PnpContext *context, const PnpDestination *destination);
