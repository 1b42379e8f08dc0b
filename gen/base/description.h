/* What the user asked for, told word by word and kept as a hash. Saved print records hold these hashes, so
 * whatever is told today must be told in the same way by every later release. */
#pragma once

#include "base/color.h"

#define PNP_FINGERPRINT_DIGITS 32

typedef struct {
    char text[PNP_FINGERPRINT_DIGITS + 1]; /* hexadecimal */
} PnpFingerprint;

typedef struct PnpDescription PnpDescription;

PnpDescription *pnp_description_new(void);
void pnp_description_free(PnpDescription *description);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpDescription, pnp_description_free)
/* Nothing may be added after this. */
PnpFingerprint pnp_description_finish(PnpDescription *description);

void pnp_describe_word(PnpDescription *description, const char *text);
/* To four decimals, so that the last bits of arithmetic do not count. */
void pnp_describe_number(PnpDescription *description, double number);
void pnp_describe_color(PnpDescription *description, PnpColor color);
void pnp_describe_bytes(PnpDescription *description, const void *data, gsize size);
/* A word that says what the number is, and the number. */
void pnp_describe_measure(PnpDescription *description, const char *name, double number);
