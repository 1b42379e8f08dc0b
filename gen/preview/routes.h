/* What the page can ask for. Parts, pieces and elements go by number, and no request names a file. */
#pragma once

#include "preview/http/server.h"
#include "preview/live.h"

typedef struct {
    PnpLive *live;
    GHashTable *files; /* of the page: from their names to their GBytes */
} PnpSite;

/* Reads the page's files. */
gboolean pnp_site_read_files(PnpSite *site, GError **error);

/* A PnpHandler, with a site as its data. */
PnpReply pnp_site_answer(const PnpRequest *request, gpointer site);
