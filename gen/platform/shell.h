/* What differs between the systems' shells. */
#pragma once

#include <glib.h>

/* Adds the files that a word such as "*.csv" stands for, where the shell leaves that to the program. Else,
 * and if there are none, it adds a copy of the word. */
void pnp_shell_expand(const char *word, GPtrArray *words);
/* @word as it has to be typed into the shell. */
char *pnp_shell_quote(const char *word);
