/* Loads a run for a target, and hands the parts that it takes to its exporter. */
#include "job/export/export.h"

#include "job/earlier.h"
#include "job/export/exporters.h"
#include "job/export/folder.h"
#include "job/export/idle.h"
#include "job/inputs/inputs.h"

static const PnpPurpose purposes[] = {
    [PNP_WRITES_PDFX] = PNP_PURPOSE_PRESS, [PNP_WRITES_PICTURES] = PNP_PURPOSE_VENDOR,
    [PNP_WRITES_CARDS] = PNP_PURPOSE_FACE, [PNP_WRITES_TTS] = PNP_PURPOSE_TABLE,
    [PNP_WRITES_VTT] = PNP_PURPOSE_TABLE,  [PNP_WRITES_CUT] = PNP_PURPOSE_CUT};

char *pnp_export_path(const PnpExport *export, const PnpEntry *entry, const char *tail, ...)
{
    g_autoptr(GString) name = g_string_new(entry->stem);
    va_list values;
    va_start(values, tail);
    g_string_append_vprintf(name, tail, values);
    va_end(values);

    g_autofree char *folder = pnp_entry_folder(export->run, entry, export->folder);
    return g_build_filename(folder, name->str, NULL);
}

GPtrArray *pnp_export_list_earlier(const PnpExport *export, const PnpEntry *entry, const char *tails)
{
    g_autofree char *folder = pnp_entry_folder(export->run, entry, export->folder);
    return pnp_earlier_list(folder, entry->stem, tails, purposes[export->target->writes]);
}

void pnp_export_supersede(const PnpExport *export, const PnpEntry *entry, const char *tails)
{
    g_autoptr(GPtrArray) paths = pnp_export_list_earlier(export, entry, tails);
    pnp_earlier_supersede_all(export->run, paths);
}

gboolean pnp_export_wants_side(const PnpExport *export, PnpSide side)
{
    return export->sheet_options.pages != (side == PNP_FRONT ? PNP_PAGES_BACKS : PNP_PAGES_FRONTS);
}

static PnpSignature find_signature(const PnpExport *export)
{
    PnpSignature signature = {purposes[export->target->writes], .target = g_str_hash(export->target->name)};
    if (!pnp_export_wants_side(export, PNP_BACK))
        signature.sides = PNP_HOLDS_FRONTS;
    else if (!pnp_export_wants_side(export, PNP_FRONT))
        signature.sides = PNP_HOLDS_BACKS;
    return signature;
}

static void fit_entries(PnpExport *export)
{
    PnpRun *run = export->run;
    PnpFit *fits = pnp_arena_new(&run->arena, PnpFit, run->entries->len + 1);
    run->summary->cards = 0;

    for (guint i = 0; i < run->entries->len; i++) {
        const PnpEntry *entry = run->entries->pdata[i];
        if (!pnp_target_fit(export->target, entry, &fits[export->count]))
            continue;
        export->count++;
        run->summary->cards += pnp_part_count_cards(entry->part);
    }
    export->fits = fits;
}

static void report_no_pages(const PnpExport *export)
{
    PnpPlace place = pnp_run_place(export->run);
    if (export->count > 0)
        pnp_error(place, "no-pages", "leave out --pages backs",
                  "there is nothing to export for %s: no piece has a back", export->target->name);
    else
        pnp_error(place, "no-pages", NULL, "there is nothing to export for %s: it takes none of the parts",
                  export->target->name);
}

gboolean pnp_export(const PnpJob *job, const PnpTarget *target, PnpDiags *diags, PnpSummary *summary)
{
    static void (*const exporters[])(const PnpExport *) = {
        [PNP_WRITES_PDFX] = pnp_export_press,     [PNP_WRITES_PICTURES] = pnp_export_pictures,
        [PNP_WRITES_CARDS] = pnp_export_pictures, [PNP_WRITES_TTS] = pnp_export_tts,
        [PNP_WRITES_VTT] = pnp_export_vtt,        [PNP_WRITES_CUT] = pnp_export_cut};

    /* Only a cutter follows the sheets of `build`. A press sheet is not the page of a rulebook. */
    gboolean has_own_sheets = target->writes != PNP_WRITES_CUT;
    PnpJob own_job = *job;
    if (has_own_sheets)
        own_job.sheet = NULL;

    PnpDestination destination = pnp_target_destination(target);
    g_autoptr(PnpRun) run = pnp_run_new(&own_job, &destination, diags, summary);
    PnpExport export = {.run = run, .target = target, .folder = job->output != NULL ? job->output : "output"};
    if (has_own_sheets) {
        export.sheet = pnp_node_merge(&run->arena, target->sheet, job->sheet);
        if (!pnp_run_read_options(run, (PnpSheetLayer){target->sheet, NULL}, PNP_NO_SHEET,
                                  (PnpSheetLayer){job->sheet, NULL}, &export.sheet_options))
            return FALSE;
    }

    pnp_outputs_sign(run->outputs, NULL, find_signature(&export));
    run->keeps_earlier = job->only != NULL || export.sheet_options.pages != PNP_PAGES_ALL;

    pnp_run_load_inputs(run);
    for (guint i = 0; target->writes == PNP_WRITES_PDFX && i < run->entries->len; i++)
        pnp_part_take_spare_bleed(((PnpEntry *)run->entries->pdata[i])->part);
    fit_entries(&export);
    if (export.count > 0)
        exporters[target->writes](&export);

    if (summary->pages + summary->sheets == 0 && !pnp_run_has_errors(run))
        report_no_pages(&export);
    if (!pnp_run_has_errors(run))
        pnp_export_report_idle(&export);
    if (!job->dry && !pnp_run_has_errors(run))
        pnp_export_check_folder(&export);
    if (target->note != NULL)
        pnp_run_advise(run, "%s", target->note);
    return pnp_run_finish(run);
}
