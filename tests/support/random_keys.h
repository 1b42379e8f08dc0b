/* Random elements, made from the key tables. They may well be wrong, since keys depend on each other. */
#pragma once

#include "data/yaml/keys.h"
#include "support/scratch.h"

/* What the elements name. A definition that holds them needs it. */
extern const char random_keys_library[];

/* What an element must have. */
typedef struct {
    const PnpKeyTable *table; /* of its kind */
    const PnpKey *key;
    const PnpKey *inner; /* a key of the map that is that key's value; may be NULL */
    const char *choice;  /* the value of the last of them; NULL for any */
} KeyGoal;

/* Returns: (transfer none): a KeyGoal for each key of each kind of element, and for each of its choices. A
 * key that several kinds share goes to one of them. */
const GArray *random_keys_list_goals(GRand *random);
const char *random_keys_name_goal(const KeyGoal *goal);

/* One line of YAML. Groups take their members from @members, which holds such lines. */
const char *random_keys_make_element(GRand *random, const KeyGoal *goal, const GPtrArray *members);
