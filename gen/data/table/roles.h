/* The usual names of a card table's columns, in the main European languages. */
#pragma once

#include <glib.h>

typedef enum {
    PNP_ROLE_TITLE,
    PNP_ROLE_COST,
    PNP_ROLE_TYPE,
    PNP_ROLE_TEXT,
    PNP_ROLE_FLAVOR,
    PNP_ROLE_PICTURE,
    PNP_ROLE_COUNT, /* of copies */
    PNP_ROLES
} PnpRole;

/* How well a column's @name suits @role: 0 is best, and -1 is not at all. */
int pnp_role_rank(PnpRole role, const char *name);

/* Whether @name suits any role. */
gboolean pnp_role_is_named(const char *name);
