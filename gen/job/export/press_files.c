/* Compares the signatures of a shop's earlier files with this export's. */
#include "job/export/press_files.h"

#include "job/earlier.h"
#include "job/export/job_sheet.h"
#include "job/listing.h"

static PnpSignature signature_of(const PnpExport *export)
{
    return pnp_outputs_get_signature(export->run->outputs, NULL);
}

static void supersede(const PnpExport *export, const PnpEntry *entry, const char *tails)
{
    g_autoptr(GPtrArray) paths = pnp_export_list_earlier(export, entry, tails);
    for (guint i = 0; i < paths->len; i++) {
        PnpSignature earlier = pnp_signature_read(paths->pdata[i]);
        gboolean is_missed_by_job_sheet = export->target->job_sheet && earlier.purpose == PNP_PURPOSE_PRESS;

        if (earlier.target == signature_of(export).target)
            pnp_earlier_supersede(export->run, paths->pdata[i]);
        else if (!is_missed_by_job_sheet) /* which names it already */
            pnp_earlier_doubt(export->run, paths->pdata[i]);
    }
}

void pnp_press_files_supersede(const PnpExport *export, const PnpEntry *entry)
{
    supersede(export, entry, "(--(fronts|backs|die)(--[0-9]+)?|--[0-9]+)\\.pdf");
}

void pnp_press_files_supersede_whole(const PnpExport *export, const PnpEntry *entry)
{
    supersede(export, entry, "\\.pdf");
}

/* The new file has its usual name, on which a script may count. */
static void keep_other_side(const PnpExport *export, const PnpEntry *entry, const char *path,
                            const char *number, PnpHeldSides sides)
{
    PnpRun *run = export->run;
    const char *side = sides == PNP_HOLDS_FRONTS ? "fronts" : "backs";
    g_autofree char *kept = pnp_export_path(export, entry, "--%s%s.pdf", side, number);
    g_autoptr(GMappedFile) mapped = pnp_bytes_map(path);
    PnpBytes bytes = pnp_bytes_of_file(mapped);

    g_autoptr(GError) error = NULL;
    if (!pnp_outputs_write(run->outputs, kept, bytes.data, bytes.length, &error)) {
        pnp_run_fail(run, error);
        return;
    }

    pnp_flaw(pnp_run_place(run), "replaced-file", "for both sides in one job, export with --order two-files",
             "'%s' held the %s of an earlier export; they stay as '%s'%s", path, side, kept,
             export->target->job_sheet ? ", which the job sheet does not list" : "");
}

static gboolean is_written(const PnpExport *export, const char *path)
{
    GPtrArray *paths = (GPtrArray *)pnp_outputs_get_paths(export->run->outputs);
    return g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL);
}

/* @number is "" or such as "--2". Returns whether this run has written that file. */
static gboolean check_file(const PnpExport *export, const PnpEntry *entry, const char *number)
{
    g_autofree char *path = pnp_export_path(export, entry, "%s.pdf", number);
    if (!is_written(export, path))
        return FALSE;

    PnpSignature earlier = pnp_signature_read(path);
    if (earlier.purpose != PNP_PURPOSE_PRESS || earlier.sides == signature_of(export).sides)
        return TRUE;

    if (earlier.sides != PNP_HOLDS_ALL)
        keep_other_side(export, entry, path, number, earlier.sides);
    else
        pnp_flaw(pnp_run_place(export->run), "replaced-file", "to keep both, give this export its own -o",
                 "an earlier export's file is replaced by one with only the chosen side: %s", path);
    return TRUE;
}

static void check_sides(const PnpExport *export, const PnpEntry *entry)
{
    if (signature_of(export).sides == PNP_HOLDS_ALL || check_file(export, entry, ""))
        return;

    int number = 1;
    while (check_file(export, entry, pnp_arena_printf(&export->run->arena, "--%02d", number)))
        number++;
}

static void report_other_targets(const PnpExport *export)
{
    g_autofree char *job_sheet = g_build_filename(export->folder, PNP_JOB_SHEET_FILE, NULL);
    gboolean misleads = !export->target->job_sheet && g_file_test(job_sheet, G_FILE_TEST_EXISTS);

    const GPtrArray *paths = pnp_outputs_get_paths(export->run->outputs);
    g_autoptr(GPtrArray) replaced = g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++) {
        /* Release 1.0 stated no target, so there only a job sheet tells of another. */
        PnpSignature earlier = pnp_signature_read(paths->pdata[i]);
        gboolean is_other = earlier.target != 0 ? earlier.target != signature_of(export).target : misleads;
        if (earlier.purpose == PNP_PURPOSE_PRESS && is_other)
            g_ptr_array_add(replaced, paths->pdata[i]);
    }
    if (replaced->len == 0)
        return;

    g_autofree char *names = pnp_list_paths(replaced);
    pnp_report(misleads ? PNP_FLAW : PNP_NOTE, pnp_run_place(export->run), "replaced-file",
               "give each destination its own -o",
               "this run replaces what was exported for another target%s: %s",
               misleads ? ", and leaves that job sheet wrong" : "", names);
}

void pnp_press_files_check(const PnpExport *export)
{
    report_other_targets(export);
    if (export->run->job->only != NULL)
        pnp_earlier_note_narrowed(export->run);
    for (int i = 0; i < export->count; i++)
        check_sides(export, export->fits[i].entry);
}
