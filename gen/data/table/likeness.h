/* Whether a few words above a column are one of its values, and not its name. */
#pragma once

#include <glib.h>

/* @others are the cells below @words, without the blank ones. In doubt, the answer is no. */
gboolean pnp_words_belong_to_list(const char *words, const char *const *others, int count);
