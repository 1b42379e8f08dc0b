/* A definition's `replace`: words and tokens that stand for markup. */
#pragma once

#include "text/vocabulary.h"

/* They live in @arena, and borrow the @values, which are scalars. Returns: (nullable): NULL where @count is
 * 0. */
const PnpReplacements *pnp_replacements_new(PnpArena *arena, int count, const char *const *keys,
                                            const PnpNode *const *values);

typedef struct {
    const char *start, *end; /* in the text */
    const char *value;       /* with the placeholders of the vocabulary's reader filled in */
} PnpReplaced;

/* Whether a key starts at @at. @replacements may be NULL. */
gboolean pnp_replacements_start_at(const PnpReplacements *replacements, const char *at);

/* Finds the first key in @text, and the longest of those that start there. It passes over the names of icons,
 * web addresses and, with @is_rich, the rest of the markup. */
gboolean pnp_replacement_find(const PnpVocabulary *vocabulary, const char *text, gboolean is_rich,
                              PnpReplaced *found);
