/* What our files say of themselves, so that a later run knows them without keeping a list. A signature holds
 * no name, so a file's bytes do not depend on what it is called. */
#pragma once

#include "base/bytes.h"

#include <stdio.h>

typedef enum {
    PNP_PURPOSE_FOREIGN,  /* not ours */
    PNP_PURPOSE_UNSTATED, /* ours, as release 1.0 signed it */
    PNP_PURPOSE_SHEETS,   /* all that a build or a calibration put under one name */
    PNP_PURPOSE_PAGE,     /* one of a build's numbered files */
    PNP_PURPOSE_FACE,
    PNP_PURPOSE_VENDOR,
    PNP_PURPOSE_TABLE,
    PNP_PURPOSE_CUT,
    PNP_PURPOSE_PRESS,
} PnpPurpose;

typedef enum { PNP_HOLDS_ALL, PNP_HOLDS_FRONTS, PNP_HOLDS_BACKS } PnpHeldSides;

typedef struct {
    PnpPurpose purpose;
    int page; /* from 1, of a PNP_PURPOSE_PAGE */

    /* Of a PNP_PURPOSE_PRESS. */
    guint32 target; /* a hash of its name; 0 where the file does not say */
    PnpHeldSides sides;
} PnpSignature;

PnpSignature pnp_signature_find(PnpBytes file);
/* Foreign too where there is no such file. */
PnpSignature pnp_signature_read(const char *path);

/* Writes @file, and adds @signature if it is one of our PNG or SVG files. The others show what they are for.
 */
void pnp_signature_write(FILE *stream, PnpBytes file, PnpSignature signature);

/* The key in a shop's PDF's information, and its value. Returns: (transfer full). */
#define PNP_SIGNATURE_KEY "/pnpgen"
char *pnp_signature_label_press(PnpSignature signature);

/* For a sentence: "a print shop's file". */
const char *pnp_purpose_describe(PnpPurpose purpose);
