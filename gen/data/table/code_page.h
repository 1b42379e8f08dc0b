/* Guesses the code page of text that is not Unicode. */
#pragma once

#include <glib.h>

/* Returns: (transfer none): a name that g_convert() knows. */
const char *pnp_code_page_guess(const char *data, gsize size);

/* Another code page that suits a file as well as the guess, and a word as each of them reads it. */
typedef struct {
    const char *page; /* NULL where there is no doubt */
    char *as_guessed, *otherwise;
} PnpCodePageDoubt;

PnpCodePageDoubt pnp_code_page_doubt(const char *data, gsize size, const char *guess);
void pnp_code_page_doubt_clear(PnpCodePageDoubt *doubt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpCodePageDoubt, pnp_code_page_doubt_clear)
