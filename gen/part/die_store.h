/* The dies of a part's pieces, each made and checked once, however many pieces have it. */
#pragma once

#include "part/die.h"

typedef struct PnpDieStore PnpDieStore;

PnpDieStore *pnp_die_store_new(void);
/* Accepts NULL. */
void pnp_die_store_free(PnpDieStore *store);

/* The die that @blank becomes with @lines, which are traced elements as seen from the front: see
 * pnp_elements_trace_die(). Its faults are reported each time, for the card and in the diags of @place.
 * Returns: (transfer none). Only while definitions load. */
const PnpDie *pnp_die_store_get(PnpDieStore *store, const PnpDie *blank, const PnpList *lines,
                                PnpPlace place);
