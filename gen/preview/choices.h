/* What the user picks on the page. Each choice is a flag of `build`, over those of the command line. */
#pragma once

#include "preview/json.h"
#include "preview/scene.h"

/* Choices are an object with any of "paper", "sides", "lang" and "ink", and with "left-out", the keys of
 * parts. Returns whether @choices is one, with only values that were @offered. */
gboolean pnp_choices_check(const json_t *choices, const json_t *offered);

/* Returns: (transfer full): what can be chosen for a sound @scene. */
json_t *pnp_choices_offer(const PnpScene *scene);

/* The job for the @given one with @choices, but with all of its parts. Its nodes are in @arena. */
PnpJob pnp_choices_apply(const json_t *choices, const PnpJob *given, PnpArena *arena);
/* Leaves parts out of @job. @whole is a sound scene with all of them. */
void pnp_choices_narrow(const json_t *choices, const PnpScene *whole, PnpJob *job, PnpArena *arena);

/* Returns: (transfer full): what names an entry from one save to the next. */
char *pnp_entry_make_key(const PnpEntry *entry);
