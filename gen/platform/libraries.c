/* Fills in a library's table of functions. */
#include "platform/libraries.h"

#include "platform/native.h"

char *pnp_library_file_name(const PnpLibrary *library)
{
    return pnp_native_library_name(library->name, library->version);
}

static gboolean find_symbols(const PnpLibrary *library, int version)
{
    void *handle = pnp_native_library_open(library->name, version);
    if (handle == NULL)
        return FALSE;

    for (const PnpSymbol *symbol = library->symbols; symbol->name != NULL; symbol++)
        if (!pnp_native_library_find(handle, symbol->name, symbol->address))
            return FALSE;
    return TRUE;
}

gboolean pnp_library_load(PnpLibrary *library)
{
    static PnpLock lock = PNP_LOCK_INIT;
    pnp_lock(&lock);
    if (!library->loaded)
        library->loaded = find_symbols(library, library->version);
    if (!library->loaded && library->same_version != 0)
        library->loaded = find_symbols(library, library->same_version);
    gboolean loaded = library->loaded;
    pnp_unlock(&lock);
    return loaded;
}
