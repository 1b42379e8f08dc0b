/* Print records: the pieces that are on paper, by their fingerprints, saved as JSON. */
#pragma once

#include "base/arena.h"
#include "base/description.h"
#include "data/loader.h"

#define PNP_RECORD_VERSION 2

/* Cards of one name and look; or the whole of a part that is no deck. */
typedef struct {
    const char *name;
    PnpFingerprint fingerprint;
    int version; /* of the fingerprint: one of version 1 stays until its piece is in a build */
    int copies;
} PnpPrinted;

typedef struct {
    const char *name, *kind;
    GArray *pieces; /* PnpPrinted */
    /* Fingerprints of what is no piece. Each is NULL where the part has none, or the record does not say. */
    const char *seams, *first_page;
} PnpPrintedPart;

/* Returns: (transfer full): a record without parts. A record is an array of PnpPrintedPart. */
GPtrArray *pnp_record_new(void);
/* Borrows the strings. Returns: (transfer none): the new part. */
PnpPrintedPart *pnp_record_add_part(GPtrArray *record, const char *name, const char *kind);

/* Its strings live in @arena. Returns: (transfer full) (nullable): NULL after an error at @place. */
GPtrArray *pnp_record_load(PnpLoader *loader, const char *path, PnpArena *arena, PnpPlace place);

/* Leaves out pieces without copies. Returns: (transfer full). */
char *pnp_record_to_json(const GPtrArray *record);
