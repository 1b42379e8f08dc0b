/* Libraries that few runs need, loaded at their first use so that the other runs start no slower. */
#pragma once

#include "platform/threads.h"

typedef struct {
    const char *name;
    void *address; /* of the pointer that is to hold the function */
} PnpSymbol;

/* For a struct @table whose members are named like the library's functions. */
#define PNP_FUNCTION(name) __typeof__ (&(name))(name)
#define PNP_SYMBOL(table, name)                                                                              \
    {                                                                                                        \
#name, &(table).name                                                                                 \
    }

/* Keep it in static storage. */
typedef struct {
    const char *name;         /* "tiff" for libtiff */
    int version;              /* of its binary interface */
    const PnpSymbol *symbols; /* up to one without a name */
    gboolean loaded;
    int same_version; /* the number that some systems give that interface instead; or 0 */
} PnpLibrary;

/* Fills in the symbols, once. Safe from any thread. */
gboolean pnp_library_load(PnpLibrary *library);
/* Such as "libtiff.so.6". */
char *pnp_library_file_name(const PnpLibrary *library);
