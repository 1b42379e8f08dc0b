/* What holds for any bundled game that has a translation. */
#pragma once

#include "support/paper.h"

/* pnpgen build, with no fonts but the bundled ones. It must give no message, also under --pedantic. */
Run build_quietly(const char *arguments);

/* In English and in @language, on A4 and on Letter, the kit builds with no message, its reference is one
 * page, and its rules are @pages pages, the last at least a third full. */
void check_game_books(const char *game, const char *language, int pages);

/* The words of the English kit.pdf that the one in @language has too: in lower case, sorted, and each
 * followed by a space. Single letters, pnpgen's commands and flags, and the words of @allowed do not count.
 */
const char *find_english_words(const char *game, const char *language, const char *allowed);
