/* What posix/ and windows/ each supply to the files beside this one. */
#pragma once

#include <glib.h>

/* Absolute, without links, and in the letter case that the disk has. Returns: (nullable): NULL if absent. */
char *pnp_native_resolve(const char *path);
/* Exchanges two files in one step, where the system and the disk can. */
gboolean pnp_native_swap(const char *path, const char *other);

char *pnp_native_library_name(const char *name, int version);
/* Returns: (nullable): a handle that stays until the process ends. */
void *pnp_native_library_open(const char *name, int version);
/* Stores the function's address at @address. */
gboolean pnp_native_library_find(void *library, const char *function, void *address);
