/* Whole-file replacement: a run's files are written aside, and take their names only when all are whole. */
#pragma once

#include "base/signatures.h"

typedef struct PnpOutputs PnpOutputs;

PnpOutputs *pnp_outputs_new(void);
/* Removes whatever was not committed. */
void pnp_outputs_free(PnpOutputs *outputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpOutputs, pnp_outputs_free)

/* Sets what the file at @path will say of itself; with NULL, what all others will. Before it is written. */
void pnp_outputs_sign(PnpOutputs *outputs, const char *path, PnpSignature signature);
PnpSignature pnp_outputs_get_signature(const PnpOutputs *outputs, const char *path);

/* Makes missing folders, and writes through a symbolic link. Give the stream to pnp_outputs_close(), which
 * reports any failed write. */
FILE *pnp_outputs_open(PnpOutputs *outputs, const char *path, GError **error);
gboolean pnp_outputs_close(FILE *stream, const char *path, GError **error);
gboolean pnp_outputs_write(PnpOutputs *outputs, const char *path, const void *data, gsize size,
                           GError **error);

/* Removes the file that was last opened, once it is closed, and frees its name. */
void pnp_outputs_withdraw_last(PnpOutputs *outputs);

/* Gives all files their names, or none: the old ones stay if one cannot be replaced, or is a path in @inputs
 * (may be NULL). */
gboolean pnp_outputs_commit(PnpOutputs *outputs, const GPtrArray *inputs, GError **error);

/* The paths as they were given, in the order they were opened. */
const GPtrArray *pnp_outputs_get_paths(const PnpOutputs *outputs);

/* Where the file with that index lies until the commit. */
const char *pnp_outputs_get_aside(const PnpOutputs *outputs, guint index);

/* Removes every file that is still aside, and lets no other be made: for a run that is interrupted. */
void pnp_outputs_abandon_all(void);
