/* The bytes of a page's file, in pieces, so that its pictures are neither copied nor held in base64. */
#pragma once

#include "base/outputs.h"

typedef struct PnpPageFile PnpPageFile;

/* Both take their bytes. @first may be NULL; the first piece holds the file's signature. */
PnpPageFile *pnp_page_file_new(GBytes *first);
void pnp_page_file_add(PnpPageFile *file, GBytes *bytes);
/* As a data: address. Borrows @type, and takes a reference to @content. */
void pnp_page_file_add_as_address(PnpPageFile *file, const char *type, GBytes *content);
void pnp_page_file_free(PnpPageFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPageFile, pnp_page_file_free)

gboolean pnp_page_file_write(const PnpPageFile *file, PnpOutputs *outputs, const char *path, GError **error);
