/* Guesses which picture was meant by a path that does not exist. */
#include "art/picture.h"
#include "base/words.h"
#include "platform/files.h"

#include <string.h>

static gsize stem_length(const char *name)
{
    return pnp_art_knows_ending(name) ? (gsize)(strrchr(name, '.') - name) : strlen(name);
}

/* Pictures often lie in a folder that the definition forgot to name. */
static char *suggest_subfolder(const char *folder, const GPtrArray *names, const char *wanted)
{
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (strchr(name, '.') != NULL)
            continue;

        g_autofree char *path = g_build_filename(folder, name, wanted, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_strdup_printf("there is one in '%s/': put that folder before the name", name);
    }
    return NULL;
}

/* The same name in another letter case or with another ending, or else the nearest. */
char *pnp_picture_suggest(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *wanted = g_path_get_basename(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return g_strdup_printf("there is no folder '%s'; paths start from the definition's folder", folder);

    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        char *name = names->pdata[i];
        if (!pnp_art_knows_ending(name))
            continue;
        if (stem_length(name) == stem_length(wanted) &&
            g_ascii_strncasecmp(name, wanted, stem_length(name)) == 0)
            return g_strdup_printf("did you mean '%s'?", name);
        g_ptr_array_add(pictures, name);
    }
    g_ptr_array_add(pictures, NULL);

    char *hint = suggest_subfolder(folder, names, wanted);
    return hint != NULL ? hint : pnp_suggest(wanted, (const char *const *)pictures->pdata);
}
