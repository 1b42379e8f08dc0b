/* What a run takes from its surroundings: the bundled files, the user's settings and the date. */
#pragma once

#include <glib.h>

/* The path of a bundled file, such as "fonts" or "templates/icons". They are found from the program's own
 * place, in a checkout or under an installed prefix; PNPGEN_DATA overrides that. */
char *pnp_bundled_path(const char *relative);

/* A path in the user's XDG configuration folder for pnpgen. */
char *pnp_config_path(const char *relative);

/* Now in UTC, or SOURCE_DATE_EPOCH. */
GDateTime *pnp_run_date(void);
