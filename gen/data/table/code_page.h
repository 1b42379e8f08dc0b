/* Guesses the code page of text that is not Unicode. */
#pragma once

#include <glib.h>

/* Returns: (transfer none): a name that g_convert() knows. */
const char *pnp_code_page_guess(const char *data, gsize size);
