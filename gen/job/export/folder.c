/* Names what earlier exports left in the folder, and what a partial export takes from them. */
#include "job/export/folder.h"

#include "job/earlier.h"
#include "job/inputs/inputs.h"
#include "job/listing.h"

/* A vendor's pictures of this run's parts are accounted for card by card. */
static gboolean is_picture_of_a_part(const PnpExport *export, const char *path)
{
    for (int i = 0; export->target->writes == PNP_WRITES_PICTURES && i < export->count; i++) {
        g_autofree char *start = pnp_export_path(export, export->fits[i].entry, "--");
        if (g_str_has_prefix(path, start))
            return TRUE;
    }
    return FALSE;
}

static void add_strangers(const PnpExport *export, const char *folder, GPtrArray *strangers)
{
    PnpPurpose purpose = pnp_outputs_get_signature(export->run->outputs, NULL).purpose;
    g_autoptr(GPtrArray) found = pnp_earlier_list_strangers(export->run, folder, purpose);

    for (guint i = 0; i < found->len; i++)
        if (!is_picture_of_a_part(export, found->pdata[i]))
            g_ptr_array_add(strangers, g_strdup(found->pdata[i]));
}

static GPtrArray *list_strangers(const PnpExport *export)
{
    GPtrArray *strangers = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(folders, g_strdup(export->folder));
    add_strangers(export, export->folder, strangers);

    for (int i = 0; i < export->count; i++) {
        g_autofree char *folder = pnp_entry_folder(export->run, export->fits[i].entry, export->folder);
        if (g_hash_table_add(folders, g_strdup(folder)))
            add_strangers(export, folder, strangers);
    }
    return strangers;
}

static gboolean has_kit(const PnpExport *export)
{
    for (int i = 0; i < export->count; i++)
        if (export->fits[i].entry->kit != NULL)
            return TRUE;
    return FALSE;
}

/* Parts may be exported one by one into a folder. That misleads only where the folder stands for a whole:
 * under a job sheet, or as a kit. */
static void report_strangers(const PnpExport *export)
{
    PnpRun *run = export->run;
    gboolean has_job_sheet = export->target->writes == PNP_WRITES_PDFX && export->target->job_sheet;
    gboolean is_whole_kit = has_kit(export) && !run->keeps_earlier;
    if (!has_job_sheet && !is_whole_kit)
        return;

    g_autoptr(GPtrArray) strangers = list_strangers(export);
    g_autofree char *names = pnp_list_paths(strangers);
    if (strangers->len > 0 && has_job_sheet)
        pnp_flaw(pnp_run_place(run), "unlisted-file",
                 "export all parts of the job in one run, and remove the files that are not to be made",
                 "the job sheet does not list what an earlier export left in its folder: %s", names);
    else if (strangers->len > 0)
        pnp_note(pnp_run_place(run), "earlier-files", "remove them, or give the kit a folder of its own",
                 "the folder also holds files of an earlier export that are no part of the kit: %s", names);
}

/* A picture of one face is whole in itself; every other file holds many cards under one name. */
static void note_narrowed(const PnpExport *export)
{
    PnpRun *run = export->run;
    PnpWrites writes = export->target->writes;
    if (!run->keeps_earlier || writes == PNP_WRITES_CARDS || writes == PNP_WRITES_PICTURES)
        return;

    const GPtrArray *paths = pnp_outputs_get_paths(run->outputs);
    g_autoptr(GPtrArray) replaced = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++)
        if (g_file_test(paths->pdata[i], G_FILE_TEST_EXISTS))
            g_ptr_array_add(replaced, paths->pdata[i]);
    if (replaced->len == 0)
        return;

    g_autofree char *names = pnp_list_paths(replaced);
    pnp_note(pnp_run_place(run), "replaced-file", "to keep both, give this export its own -o",
             "files of an earlier export are replaced by ones with only the chosen %s: %s",
             run->job->only != NULL ? "pieces" : "side", names);
}

void pnp_export_check_folder(const PnpExport *export)
{
    report_strangers(export);
    note_narrowed(export);
}
