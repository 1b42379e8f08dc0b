/* Numbers page files, and finds those that an earlier run left. */
#include "job/page_files.h"

#include "platform/files.h"

#include <string.h>

#define SIGNATURE(text, reach)                                                                               \
    {                                                                                                        \
        text, sizeof(text) - 1, reach                                                                        \
    }

/* What our writers put into SVG, PNG, DXF, our own PDF and Cairo's, and how far into the file. */
static const struct {
    const char *bytes;
    gsize length, reach;
} signatures[] = {
    SIGNATURE("?>\n<!-- pnpgen -->\n<svg xmlns=", 80),
    SIGNATURE("tEXtSoftware\0pnpgen", 80),
    SIGNATURE("999\npnpgen\n", 11),
    SIGNATURE("/Creator(pnpgen ", G_MAXSIZE),
    SIGNATURE("/Creator (pnpgen ", G_MAXSIZE),
};

/* A user's own "x-03.png" is never removed. */
static gboolean is_ours(const char *path)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    for (gsize i = 0; file != NULL && i < G_N_ELEMENTS(signatures); i++) {
        const char *start = g_mapped_file_get_contents(file);
        gsize reach = MIN(g_mapped_file_get_length(file), signatures[i].reach);
        for (gsize at = 0; at + signatures[i].length <= reach; at++)
            if (memcmp(start + at, signatures[i].bytes, signatures[i].length) == 0)
                return TRUE;
    }
    return FALSE;
}

void pnp_page_file_retire(PnpOutputs *outputs, const char *path)
{
    if (is_ours(path))
        pnp_outputs_retire(outputs, path);
}

static void retire_earlier(PnpOutputs *outputs, const char *base, const char *ending)
{
    g_autofree char *prefix = g_strconcat(base, "-", NULL);
    g_autofree char *folder = g_path_get_dirname(prefix);
    g_autofree char *start = g_path_get_basename(prefix);
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        gsize digits = g_str_has_prefix(name, start) ? strspn(name + strlen(start), "0123456789") : 0;
        if (digits < 2 || strcmp(name + strlen(start) + digits, ending) != 0)
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        pnp_page_file_retire(outputs, path);
    }
}

GPtrArray *pnp_page_files_name(PnpOutputs *outputs, const char *path, int count, gboolean numbered)
{
    const char *ending = strrchr(path, '.');
    g_autofree char *base = g_strndup(path, (gsize)(ending - path));
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    int digits = 2;
    for (int rest = count; rest > 99; rest /= 10)
        digits++;
    for (int page = 1; page <= count; page++)
        g_ptr_array_add(paths, count == 1 && !numbered
                                   ? g_strdup(path)
                                   : g_strdup_printf("%s-%0*d%s", base, digits, page, ending));
    retire_earlier(outputs, base, ending);
    pnp_page_file_retire(outputs, path);
    return paths;
}
