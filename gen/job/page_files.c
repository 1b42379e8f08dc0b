/* Numbers page files, and finds those that an earlier run left. */
#include "job/page_files.h"

#include "job/earlier.h"

#include <string.h>

int pnp_page_files_count_digits(int number)
{
    int digits = 2;
    for (int rest = number; rest > 99; rest /= 10)
        digits++;
    return digits;
}

static char *name_page(const char *path, int digits, int page)
{
    const char *ending = strrchr(path, '.');
    return g_strdup_printf("%.*s-%0*d%s", (int)(ending - path), path, digits, page, ending);
}

GPtrArray *pnp_page_files_number(const char *path, int count)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (int page = 1; page <= count; page++)
        g_ptr_array_add(paths, name_page(path, pnp_page_files_count_digits(count), page));
    return paths;
}

/* "cards-2024.png" may be a name that the user chose. A page states its number; one of release 1.0 does not,
 * and counts if it follows on from a first page. @found holds the names of the pages before it. */
static gboolean is_page_of(const char *name, const char *candidate, GHashTable *found)
{
    const char *digits = strrchr(candidate, '-') + 1;
    int number = (int)g_ascii_strtoll(digits, NULL, 10);

    PnpSignature signature = pnp_signature_read(candidate);
    if (signature.purpose == PNP_PURPOSE_PAGE)
        return signature.page == number;

    g_autofree char *before = name_page(name, (int)strspn(digits, "0123456789"), number - 1);
    return number == 1 || g_hash_table_contains(found, before);
}

static void supersede_pages(PnpRun *run, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    const char *ending = strrchr(name, '.');
    g_autofree char *stem = g_strndup(name, (gsize)(ending - name));
    g_autofree char *tails = g_strconcat("-[0-9]{2,6}\\", ending, NULL);

    g_autoptr(GPtrArray) candidates = pnp_earlier_list(folder, stem, tails, PNP_PURPOSE_PAGE);
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < candidates->len; i++) {
        if (is_page_of(name, candidates->pdata[i], found)) {
            g_hash_table_add(found, g_path_get_basename(candidates->pdata[i]));
            pnp_earlier_supersede(run, candidates->pdata[i]);
        }
    }
}

GPtrArray *pnp_page_files_name(PnpRun *run, const char *path, int count, gboolean numbered)
{
    supersede_pages(run, path);
    if (!numbered && pnp_earlier_serves(path, PNP_PURPOSE_SHEETS))
        pnp_earlier_supersede(run, path);

    if (count == 1 && !numbered) {
        GPtrArray *alone = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(alone, g_strdup(path));
        return alone;
    }

    GPtrArray *paths = pnp_page_files_number(path, count);
    for (int i = 0; i < count; i++)
        pnp_outputs_sign(run->outputs, paths->pdata[i], (PnpSignature){PNP_PURPOSE_PAGE, .page = i + 1});
    return paths;
}
