/* Loads libraries through dlopen. GModule would not look in the program's own run path. */
#include "platform/native.h"

#include <dlfcn.h>
#include <string.h>

char *pnp_native_library_name(const char *name, int version)
{
#ifdef __APPLE__
    return g_strdup_printf("lib%s.%d.dylib", name, version);
#else
    return g_strdup_printf("lib%s.so.%d", name, version);
#endif
}

void *pnp_native_library_open(const char *name, int version)
{
    g_autofree char *file = pnp_native_library_name(name, version);
    return dlopen(file, RTLD_NOW | RTLD_LOCAL);
}

gboolean pnp_native_library_find(void *library, const char *function, void *address)
{
    void *found = dlsym(library, function);
    memcpy(address, &found, sizeof found);
    return found != NULL;
}
