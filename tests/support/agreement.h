/* Sends definitions through every back end, and looks for places where the results differ. */
#pragma once

#include "support/paper.h"

/* The side of the faces, in millimetres: a whole number of pixels. */
#define AGREEMENT_SIDE "40.64"
/* The spot colour whose plate is compared too, and how a definition gives it. */
#define AGREEMENT_SPOT "foil"
#define AGREEMENT_COLORS "colors: {" AGREEMENT_SPOT ": {spot: Foil, as: cmyk(20 30 70 15)}}\n"

/* Writes the files of every back end for the definitions "STEM.yaml", each of one face. @stems ends with
 * NULL.
 */
void agreement_write(const char *const *stems);
/* Returns: (nullable): where those of one definition differ. The pictures that do are left in
 * build/agreement/. */
const char *agreement_find_difference(const char *stem);

/* A deck of one card with these elements, as "face.yaml", must look the same in all. Returns its picture,
 * without bleed. */
Picture assert_back_ends_agree(const char *elements);
