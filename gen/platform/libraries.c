/* Loads libraries through dlopen. GModule would not look in the program's own run path. */
#include "platform/libraries.h"

#include <dlfcn.h>
#include <string.h>

char *pnp_library_file_name(const PnpLibrary *library)
{
#if defined(__APPLE__)
    return g_strdup_printf("lib%s.%d.dylib", library->name, library->version);
#elif defined(G_OS_WIN32)
    return g_strdup_printf("lib%s-%d.dll", library->name, library->version);
#else
    return g_strdup_printf("lib%s.so.%d", library->name, library->version);
#endif
}

/* The library stays until the process ends. */
static gboolean find_symbols(const PnpLibrary *library)
{
    g_autofree char *file = pnp_library_file_name(library);
    void *handle = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    if (handle == NULL)
        return FALSE;

    for (const PnpSymbol *symbol = library->symbols; symbol->name != NULL; symbol++) {
        void *function = dlsym(handle, symbol->name);
        if (function == NULL)
            return FALSE;
        memcpy(symbol->address, &function, sizeof function);
    }
    return TRUE;
}

gboolean pnp_library_load(PnpLibrary *library)
{
    static PnpLock lock = PNP_LOCK_INIT;
    pnp_lock(&lock);
    if (!library->loaded)
        library->loaded = find_symbols(library);
    if (!library->loaded && library->same_version != 0)
        library->loaded =
            find_symbols(&(PnpLibrary){library->name, library->same_version, .symbols = library->symbols});
    gboolean loaded = library->loaded;
    pnp_unlock(&lock);
    return loaded;
}
