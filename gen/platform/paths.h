/* Paths, with the system's separators and links. */
#pragma once

#include <glib.h>

/* The absolute path without links, as far as it exists: ".." leads out of the real folder. */
char *pnp_real_path(const char *path);
/* @path as seen from the folder of the file @beside. Backslashes count as separators. */
char *pnp_path_beside(const char *beside, const char *path);
/* @folder with a separator at its end. */
char *pnp_path_as_folder(const char *folder);
/* Returns: (transfer none): what follows @folder in @path, which starts with it. */
const char *pnp_path_within(const char *folder, const char *path);
/* A copy of that with slashes, as an address or a fingerprint needs it on every system. */
char *pnp_path_within_slashed(const char *folder, const char *path);
/* The way from one folder to another as a definition writes it: "", or a path that ends in a slash. */
char *pnp_path_between(const char *from_folder, const char *to_folder);
