/* Numbers page files, and finds those that an earlier run left. */
#include "job/page_files.h"

#include "job/signatures.h"
#include "platform/files.h"

#include <string.h>

void pnp_page_file_retire(PnpOutputs *outputs, const char *path)
{
    if (pnp_file_is_ours(path))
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

/* Two at least. */
static int count_digits(int number)
{
    int digits = 2;
    for (int rest = number; rest > 99; rest /= 10)
        digits++;
    return digits;
}

GPtrArray *pnp_page_files_name(PnpOutputs *outputs, const char *path, int count, gboolean numbered)
{
    const char *ending = strrchr(path, '.');
    g_autofree char *base = g_strndup(path, (gsize)(ending - path));
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

    if (count == 1 && !numbered) {
        g_ptr_array_add(paths, g_strdup(path));
    } else {
        for (int page = 1; page <= count; page++)
            g_ptr_array_add(paths, g_strdup_printf("%s-%0*d%s", base, count_digits(count), page, ending));
    }

    retire_earlier(outputs, base, ending);
    pnp_page_file_retire(outputs, path);
    return paths;
}
