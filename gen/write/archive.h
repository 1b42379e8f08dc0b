/* A ZIP archive, put together in memory. Its bytes depend on nothing but its members. */
#pragma once

#include "base/outputs.h"

typedef struct PnpArchive PnpArchive;

PnpArchive *pnp_archive_new(void);
void pnp_archive_free(PnpArchive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpArchive, pnp_archive_free)

/* Takes a reference to @content. A name that is there already keeps what it has. */
void pnp_archive_add(PnpArchive *archive, const char *name, GBytes *content, gboolean compress);
/* Of its members, unpacked. */
gsize pnp_archive_get_size(const PnpArchive *archive);

gboolean pnp_archive_write(const PnpArchive *archive, PnpOutputs *outputs, const char *path, GError **error);
