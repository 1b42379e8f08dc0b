/* What the exporters share. */
#pragma once

#include "job/export/fit.h"

typedef struct {
    PnpRun *run;
    const PnpTarget *target;
    const char *folder;
    const PnpFit *fits; /* the parts that the target takes */
    int count;
    const PnpNode *sheet;          /* the sheet flags over the target's own; may be NULL */
    PnpSheetOptions sheet_options; /* of those alone: a definition's are for a home printer */
} PnpExport;

void pnp_export_press(const PnpExport *export);
/* A vendor's pictures, or the files of `cards`. */
void pnp_export_pictures(const PnpExport *export);
/* Tabletop Simulator, and virtualtabletop.io. */
void pnp_export_tts(const PnpExport *export);
void pnp_export_vtt(const PnpExport *export);
void pnp_export_cut(const PnpExport *export);

/* The entry's stem and @tail, in its folder. A part's further files start their tail with "--", which no
 * stem holds. Returns: (transfer full). */
char *pnp_export_path(const PnpExport *export, const PnpEntry *entry, const char *tail, ...)
    G_GNUC_PRINTF(3, 4);

/* The entry's files from earlier exports of this kind whose tails match the regular expression @tails.
 * Returns: (transfer full). */
GPtrArray *pnp_export_list_earlier(const PnpExport *export, const PnpEntry *entry, const char *tails);
/* Supersedes those. */
void pnp_export_supersede(const PnpExport *export, const PnpEntry *entry, const char *tails);

/* Whether --pages lets this side be written. */
gboolean pnp_export_wants_side(const PnpExport *export, PnpSide side);
