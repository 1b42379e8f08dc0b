/* What the page is told: named values, of which it waits for those that have changed. Any thread. */
#pragma once

#include "preview/json.h"

typedef struct PnpBulletin PnpBulletin;

PnpBulletin *pnp_bulletin_new(void);
void pnp_bulletin_free(PnpBulletin *bulletin);

/* Takes @values, an object. Those that differ from before come out together, as a new version. */
void pnp_bulletin_post(PnpBulletin *bulletin, json_t *values);

/* Waits for a version after @known, for @seconds at most.
 * Returns: (transfer full): an object with its "version", and the values that have changed since. */
char *pnp_bulletin_await(PnpBulletin *bulletin, int known, int seconds);
