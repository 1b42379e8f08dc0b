/* virtualtabletop.io: a part's pictures, as the widgets that name them need to know them. */
#pragma once

#include "job/export/exporters.h"
#include "job/export/play.h"
#include "job/export/play_pictures.h"
#include "write/archive.h"

#include <jansson.h>

/* vtt_assets.c */
/* Adds each face to @archive. Returns: (transfer full): their addresses, for pnp_play_find_address(). */
GPtrArray *pnp_vtt_add_faces(PnpRun *run, const PnpEntry *entry, PnpArchive *archive);
/* Returns: (transfer full) (nullable): its address. */
char *pnp_vtt_add_thumbnail(const PnpExport *export, PnpArchive *archive);
/* Whether its pictures are rectangles, which the table gives its corners. */
gboolean pnp_vtt_is_opaque(const PnpPart *part);

/* vtt_widgets.c */
/* Adds the widgets of @fits to @state. @faces gives the addresses of each entry. */
void pnp_vtt_add_widgets(const PnpFit *fits, int count, GHashTable *faces, json_t *state);
