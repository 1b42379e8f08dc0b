/* The one way in for users' files. It remembers every path, for `watch` and to keep outputs off inputs.
 * Safe from any thread. */
#pragma once

#include "base/bytes.h"
#include "base/diag.h"

typedef struct PnpLoader PnpLoader;

PnpLoader *pnp_loader_new(void);
void pnp_loader_free(PnpLoader *loader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpLoader, pnp_loader_free)

/* The bytes of a regular file of at most PNP_MAX_FILE_BYTES; "-" is standard input.
 * Returns: (transfer none) (nullable): valid until @loader is freed; NULL after an error at @place. */
const PnpSource *pnp_loader_read(PnpLoader *loader, const char *path, PnpPlace place);

/* The same for YAML and for Markdown, as valid UTF-8 without a byte-order mark. A file of another well-known
 * format is an error that says which. */
const PnpSource *pnp_loader_read_text(PnpLoader *loader, const char *path, PnpPlace place);
const PnpSource *pnp_loader_read_markdown(PnpLoader *loader, const char *path, PnpPlace place);

/* Has a copy of @bytes read in place of the file at @path, to try a change before it is saved. */
void pnp_loader_pretend(PnpLoader *loader, const char *path, PnpBytes bytes);

/* Returns: (nullable): "UTF-16LE" or "UTF-16BE", where a text file's @bytes are that. */
const char *pnp_detect_utf16(PnpBytes bytes);

/* Records a path that a library reads by itself, present or not.
 * Returns: (transfer none): a source without text, to point messages at. */
const PnpSource *pnp_loader_track(PnpLoader *loader, const char *path);

/* Keeps @data until the loader is freed, and returns it. */
gpointer pnp_loader_keep(PnpLoader *loader, gpointer data, GDestroyNotify destroy);

/* Returns: (transfer full): every path so far, in no fixed order. */
GPtrArray *pnp_loader_list_paths(PnpLoader *loader);
