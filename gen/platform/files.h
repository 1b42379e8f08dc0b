/* Files and folders. A function that fails leaves the cause in errno. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef enum { PNP_FILE_PLAIN, PNP_FILE_FOLDER, PNP_FILE_SPECIAL } PnpFileType;

typedef struct {
    PnpFileType type;
    gint64 size;
    guint64 device, number; /* the number is 0 on a disk that has none */
    gint64 modified;        /* microseconds since 1970 */
    gint64 touched;         /* the same for any change; a rename or a copy can keep the time above */
} PnpFileStatus;

/* Follows links. */
gboolean pnp_file_examine(const char *path, PnpFileStatus *status);
gboolean pnp_file_is_readable(const char *path);
gboolean pnp_file_is_writable(const char *path);
/* Returns: (nullable): a text that is equal for two names of one file; NULL for a file that is not there. */
char *pnp_file_identify(const char *path);

/* Both streams pass bytes unchanged. */
FILE *pnp_file_open(const char *path);
/* Makes a new file to write to, and puts the letters that it chose in place of the XXXXXX in @pattern. */
FILE *pnp_file_create_unique(char *pattern);
/* Gives a new file the mode of the one at @path, and its owner. Goes as far as the disk allows. */
gboolean pnp_file_copy_access(FILE *stream, const char *path);
/* Waits until all that was written is on the disk. */
gboolean pnp_file_sync(FILE *stream);
/* Replaces whatever has the name @to. Fails with EBUSY for a file that another program holds on to. */
gboolean pnp_file_rename(const char *from, const char *to);
/* Gives two files each other's names. Fails like a rename; @path with a ~ after it may exist meanwhile. */
gboolean pnp_file_swap(const char *path, const char *other);
void pnp_file_remove(const char *path);

gboolean pnp_folder_make(const char *path);
/* Only an empty one. */
void pnp_folder_remove(const char *path);
/* The sorted names in a folder, without hidden ones. Empty if it cannot be read. */
GPtrArray *pnp_folder_list(const char *path);
/* Those of them that have @ending, without it. */
GPtrArray *pnp_folder_list_stems(const char *path, const char *ending);
