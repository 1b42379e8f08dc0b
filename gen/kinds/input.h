/* What a path holds, and loading it whatever that is. */
#pragma once

#include "part/part.h"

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
/* What the user gave for this part, and so what a hint can ask them to change. */
PnpInputType pnp_part_find_input_type(const PnpPart *part);

/* On A4, with a read_parts() that takes every type, and that guards against definitions which load each
 * other. Borrows its arguments. */
PnpLoad pnp_load_start(PnpContext *context, const PnpDestination *destination);
