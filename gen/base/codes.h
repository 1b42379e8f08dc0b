/* Every code that a message can have. The manual's list is made from this table. */
#pragma once

#include "base/diag.h"

typedef struct {
    const char *name;
    unsigned severities; /* a bit for each PnpSeverity that it comes with */
    const char *meaning; /* Markdown */
} PnpCode;

/* In alphabetical order, up to one without a name. */
extern const PnpCode pnp_codes[];

gboolean pnp_code_allows(const char *name, PnpSeverity severity);
