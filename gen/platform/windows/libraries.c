/* Loads DLLs, which have a number in their names or not, by who built them. */
#include "platform/native.h"
#include "platform/windows/wide.h"

#include <string.h>

char *pnp_native_library_name(const char *name, int version)
{
    return g_strdup_printf("lib%s-%d.dll", name, version);
}

void *pnp_native_library_open(const char *name, int version)
{
    /* Or the current folder is searched, which may hold a stranger's game. */
    SetDllDirectoryW(L"");

    g_autofree char *numbered = pnp_native_library_name(name, version);
    g_autofree char *plain = g_strdup_printf("lib%s.dll", name);
    HMODULE library = LoadLibraryA(numbered);
    return library != NULL ? library : LoadLibraryA(plain);
}

gboolean pnp_native_library_find(void *library, const char *function, void *address)
{
    FARPROC found = GetProcAddress(library, function);
    memcpy(address, &found, sizeof found);
    return found != NULL;
}
