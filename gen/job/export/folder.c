/* Names what earlier exports left in the folder, and what a partial export takes from them. */
#include "job/export/folder.h"

#include "job/earlier.h"
#include "job/export/job_sheet.h"
#include "job/inputs/inputs.h"
#include "job/listing.h"
#include "platform/files.h"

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

static void add_once(GPtrArray *folders, char *folder)
{
    if (g_ptr_array_find_with_equal_func(folders, folder, g_str_equal, NULL))
        g_free(folder);
    else
        g_ptr_array_add(folders, folder);
}

/* Kits that are exported together get a folder each, under one job sheet. */
static void add_inner_folders(const char *outer, GPtrArray *folders)
{
    g_autoptr(GPtrArray) names = pnp_folder_list(outer);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folder = g_build_filename(outer, names->pdata[i], NULL);
        g_autofree char *own_sheet = g_build_filename(folder, PNP_JOB_SHEET_FILE, NULL);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR) && !g_file_test(own_sheet, G_FILE_TEST_EXISTS))
            add_once(folders, g_steal_pointer(&folder));
    }
}

static GPtrArray *list_strangers(const PnpExport *export, gboolean has_job_sheet)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < export->count; i++)
        add_once(folders, pnp_entry_folder(export->run, export->fits[i].entry, export->folder));
    if (has_job_sheet) {
        add_once(folders, g_strdup(export->folder));
        add_inner_folders(export->folder, folders);
    }

    GPtrArray *strangers = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < folders->len; i++)
        add_strangers(export, folders->pdata[i], strangers);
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

    g_autoptr(GPtrArray) strangers = list_strangers(export, has_job_sheet);
    g_autofree char *names = pnp_list_paths(strangers);
    if (strangers->len > 0 && has_job_sheet)
        pnp_flaw(pnp_run_place(run), "unlisted-file",
                 "export all parts of the job in one run, and remove the files that are not to be made",
                 "the job sheet does not list what an earlier export left in its folder: %s", names);
    else if (strangers->len > 0)
        pnp_note(pnp_run_place(run), "earlier-files", "remove them, or give the kit a folder of its own",
                 "the folder also holds files of an earlier export that are no part of the kit: %s", names);
}

void pnp_export_check_folder(const PnpExport *export)
{
    if (export->target->writes != PNP_WRITES_VTT) /* which is whole in one file */
        report_strangers(export);

    /* A picture of one face is whole in itself, and a shop's files are judged by what they hold. */
    if (pnp_target_is_virtual(export->target) || export->target->writes == PNP_WRITES_CUT)
        pnp_earlier_note_narrowed(export->run);
}
