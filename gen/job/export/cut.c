/* A cutter's files for each sheet that `build` plans. */
#include "write/cut/cut.h"
#include "job/document.h"
#include "job/export/exporters.h"
#include "job/page_files.h"

#include <string.h>

static gboolean write_text(PnpRun *run, const char *path, char *text, GError **error)
{
    g_autofree char *owned = text;
    return pnp_outputs_write(run->outputs, path, owned, strlen(owned), error);
}

static gboolean write_sheets(const PnpExport *export, const PnpSection *section, GError **error)
{
    PnpRun *run = export->run;
    const PnpPlan *plan = section->plan;
    PnpCutColors colors = {export->target->options.cut_color, export->target->options.fold_color};

    g_autofree char *svg = pnp_export_path(export, section->entry, "--cut.svg");
    g_autofree char *dxf = pnp_export_path(export, section->entry, "--cut.dxf");
    g_autoptr(GPtrArray) svgs = pnp_page_files_number(svg, plan->sheet_count);
    g_autoptr(GPtrArray) dxfs = pnp_page_files_number(dxf, plan->sheet_count);

    for (int i = 0; i < plan->sheet_count; i++) {
        g_auto(PnpPath) cuts = {0};
        g_auto(PnpPath) folds = {0};
        PnpSize size = plan->trace_sheet(plan, i, &cuts, &folds);
        g_auto(PnpCutSheet) sheet = pnp_cut_sheet(size, &cuts, &folds);

        if (!write_text(run, svgs->pdata[i], pnp_cut_to_svg(&sheet, colors), error) ||
            !write_text(run, dxfs->pdata[i], pnp_cut_to_dxf(&sheet, colors), error))
            return FALSE;
        if (run->job->progress != NULL)
            run->job->progress(i + 1, plan->sheet_count);
    }
    return TRUE;
}

static gboolean is_taken(const PnpExport *export, const PnpEntry *entry)
{
    for (int i = 0; i < export->count; i++)
        if (export->fits[i].entry == entry)
            return TRUE;
    return FALSE;
}

void pnp_export_cut(const PnpExport *export)
{
    PnpRun *run = export->run;
    g_autoptr(PnpDocument) document = pnp_document_new(NULL);
    /* All of the entries, since a part between two decks keeps them from sharing sheets. */
    if (!pnp_document_plan(run, document, (PnpEntry *const *)run->entries->pdata, (int)run->entries->len,
                           NULL))
        return;

    /* Also those of a deck that now lies on another's sheets. */
    for (int i = 0; i < export->count; i++)
        pnp_export_supersede(export, export->fits[i].entry, "--cut-[0-9]{2,}\\.(svg|dxf)");

    for (guint i = 0; i < document->sections->len; i++) {
        const PnpSection *section = &g_array_index(document->sections, PnpSection, i);
        g_autoptr(GError) error = NULL;
        if (!is_taken(export, section->entry))
            continue;

        run->summary->sheets += section->plan->sheet_count;
        if (!run->job->dry && !pnp_run_has_errors(run) && !write_sheets(export, section, &error))
            pnp_run_fail(run, error);
    }
}
