/* Finds and retires the stale files of earlier runs. */
#include "job/build/stale.h"

#include "job/inputs/inputs.h"
#include "job/page_files.h"
#include "platform/files.h"

void pnp_stale_retire_document(PnpRun *run, const char *path, PnpFormat format)
{
    if (format == PNP_FORMAT_PDF)
        pnp_outputs_retire(run->outputs, path);
    else /* naming no pages retires all the earlier ones */
        g_ptr_array_unref(pnp_page_files_name(run->outputs, path, 0, FALSE));
}

static void remember(GPtrArray *earlier, const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        !g_ptr_array_find_with_equal_func(earlier, path, g_str_equal, NULL))
        g_ptr_array_add(earlier, g_strdup(path));
}

/* Sheets that several decks share are named "first+second". */
static void retire_shared(PnpRun *run, PnpBuildOutput output, const PnpEntry *entry, GPtrArray *earlier)
{
    g_autofree char *folder = pnp_entry_folder(run, entry, output.path);
    g_autofree char *start = g_strconcat(entry->stem, "+", NULL);
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);

    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (g_str_has_prefix(names->pdata[i], start) && pnp_format_of_path(path) == (int)output.format) {
            remember(earlier, path);
            pnp_page_file_retire(run->outputs, path);
        }
    }
}

static void retire_in_folder(PnpRun *run, PnpBuildOutput output, const PnpEntry *entry, const char *stem,
                             GPtrArray *earlier)
{
    g_autofree char *path = pnp_build_output_path(run, output, entry, stem);
    remember(earlier, path);
    pnp_stale_retire_document(run, path, output.format);
}

void pnp_stale_retire_sheets(PnpRun *run, PnpBuildOutput output, GPtrArray *earlier)
{
    if (output.is_file) {
        remember(earlier, output.path);
        pnp_stale_retire_document(run, output.path, output.format);
        return;
    }

    for (guint i = 0; i < run->entries->len; i++) {
        const PnpEntry *entry = run->entries->pdata[i];
        retire_shared(run, output, entry, earlier);
        retire_in_folder(run, output, entry, entry->stem, earlier);
        if (entry->kit != NULL)
            retire_in_folder(run, output, entry, "kit", earlier);
    }
}

void pnp_stale_report_removed(PnpSummary *summary, const GPtrArray *earlier)
{
    for (guint i = 0; i < earlier->len; i++)
        if (!g_file_test(earlier->pdata[i], G_FILE_TEST_EXISTS))
            g_ptr_array_add(summary->changes,
                            g_strdup_printf("Removed the earlier %s, so that it cannot pass for a reprint.",
                                            (const char *)earlier->pdata[i]));
}
