/* Finds the stale files of earlier builds. */
#include "job/build/stale.h"

#include "job/earlier.h"
#include "job/inputs/inputs.h"
#include "job/listing.h"
#include "job/page_files.h"

static PnpPurpose purpose_in_folder(PnpBuildOutput output)
{
    return output.format == PNP_FORMAT_PDF ? PNP_PURPOSE_SHEETS : PNP_PURPOSE_PAGE;
}

void pnp_stale_supersede_document(PnpRun *run, PnpBuildOutput output, const char *path)
{
    if (output.format != PNP_FORMAT_PDF) /* naming no pages supersedes all the earlier ones */
        g_ptr_array_unref(pnp_page_files_name(run, path, 0, !output.is_file && !run->job->contact_sheet));
    else if (pnp_earlier_serves(path, PNP_PURPOSE_SHEETS))
        pnp_earlier_supersede(run, path);
}

/* Sheets that several decks share are named "first+second". */
static void supersede_shared(PnpRun *run, PnpBuildOutput output, const PnpEntry *entry)
{
    g_autofree char *folder = pnp_entry_folder(run, entry, output.path);
    g_autofree char *tails = g_strconcat("\\+.+\\.", pnp_format_names[output.format], NULL);
    g_autoptr(GPtrArray) paths = pnp_earlier_list(folder, entry->stem, tails, purpose_in_folder(output));
    pnp_earlier_supersede_all(run, paths);
}

static void supersede_in_folder(PnpRun *run, PnpBuildOutput output, const PnpEntry *entry, const char *stem)
{
    g_autofree char *path = pnp_build_output_path(run, output, entry, stem);
    pnp_stale_supersede_document(run, output, path);
}

void pnp_stale_supersede_sheets(PnpRun *run, PnpBuildOutput output)
{
    if (output.is_file) {
        pnp_stale_supersede_document(run, output, output.path);
        return;
    }

    for (guint i = 0; i < run->entries->len; i++) {
        const PnpEntry *entry = run->entries->pdata[i];
        if (pnp_part_count_copies(entry->part) == 0)
            continue;

        supersede_shared(run, output, entry);
        supersede_in_folder(run, output, entry, entry->stem);
        if (entry->kit != NULL)
            supersede_in_folder(run, output, entry, "kit");
    }
}

void pnp_stale_note_former_parts(PnpRun *run, PnpBuildOutput output, const char *path)
{
    g_autoptr(GPtrArray) first_page = pnp_page_files_number(path, 1);
    const char *earlier_kit = output.format == PNP_FORMAT_PDF ? path : first_page->pdata[0];
    if (!pnp_earlier_serves(earlier_kit, purpose_in_folder(output)))
        return;

    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) strangers = pnp_earlier_list_strangers(run, folder, purpose_in_folder(output));
    for (guint i = strangers->len; i > 0; i--)
        if (pnp_format_of_path(strangers->pdata[i - 1]) != (int)output.format)
            g_ptr_array_remove_index(strangers, i - 1);
    if (strangers->len == 0)
        return;

    g_autofree char *names = pnp_list_paths(strangers);
    pnp_note(pnp_run_place(run), "earlier-files", "remove them, or give the kit a folder of its own",
             "the folder also holds sheets that are no part of the kit: %s", names);
}
