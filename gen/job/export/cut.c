/* A cutter's files for each sheet that `build` plans. */
#include "write/cut/cut.h"
#include "job/earlier.h"
#include "job/export/exporters.h"
#include "job/inputs/inputs.h"
#include "job/kit/document.h"
#include "job/page_files.h"
#include "job/planning.h"

#include <string.h>

#define TAILS "--cut-[0-9]{2,}\\.(svg|dxf)"

/* The paths of the files for each of some sheets or pages. */
typedef struct {
    GPtrArray *svgs, *dxfs;
} Names;

static void clear_names(Names *names)
{
    g_ptr_array_unref(names->svgs);
    g_ptr_array_unref(names->dxfs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Names, clear_names)

static Names name_files(const char *folder, const char *stem, int count)
{
    g_autofree char *start = g_build_filename(folder, stem, NULL);
    g_autofree char *svg = g_strconcat(start, "--cut.svg", NULL);
    g_autofree char *dxf = g_strconcat(start, "--cut.dxf", NULL);
    return (Names){pnp_page_files_number(svg, count), pnp_page_files_number(dxf, count)};
}

static gboolean write_text(PnpRun *run, const char *path, char *text)
{
    g_autofree char *owned = text;
    g_autoptr(GError) error = NULL;
    return pnp_outputs_write(run->outputs, path, owned, strlen(owned), &error) || pnp_run_fail(run, error);
}

/* Of the sheet that @plan writes at @position, under the names at @index. */
static void write_sheet(const PnpExport *export, const PnpPlan *plan, int position, Names names, int index)
{
    PnpRun *run = export->run;
    if (run->job->dry || pnp_run_has_errors(run))
        return;

    g_auto(PnpPath) cuts = {0}, folds = {0};
    PnpSize size = plan->trace_sheet(plan, position, &cuts, &folds);
    g_auto(PnpCutSheet) sheet = pnp_cut_sheet(size, &cuts, &folds);

    PnpCutColors colors = {export->target->options.cut_color, export->target->options.fold_color};
    if (write_text(run, names.svgs->pdata[index], pnp_cut_to_svg(&sheet, colors)))
        write_text(run, names.dxfs->pdata[index], pnp_cut_to_dxf(&sheet, colors));
    if (run->job->progress != NULL)
        run->job->progress(index + 1, (int)names.svgs->len);
}

static gboolean is_taken(const PnpExport *export, const PnpEntry *entry)
{
    for (int i = 0; i < export->count; i++)
        if (export->fits[i].entry == entry)
            return TRUE;
    return FALSE;
}

/* As their own PDFs have them: a kit's parts share sheets only in kit.pdf. */
static void write_parts(const PnpExport *export, PnpEntry *const *entries, int count)
{
    PnpRun *run = export->run;
    g_autoptr(PnpDocument) document = pnp_document_new(NULL);
    int together = entries[0]->kit != NULL ? 1 : count;
    for (int at = 0; at < count; at += together)
        pnp_document_plan(run, document, entries + at, together, NULL);

    for (guint i = 0; i < document->sections->len; i++) {
        const PnpSection *section = &g_array_index(document->sections, PnpSection, i);
        if (!is_taken(export, section->entry))
            continue;

        g_autofree char *folder = pnp_entry_folder(run, section->entry, export->folder);
        g_auto(Names) names = name_files(folder, section->entry->stem, section->plan->sheet_count);
        run->summary->sheets += section->plan->sheet_count;
        for (int sheet = 0; sheet < section->plan->sheet_count; sheet++)
            write_sheet(export, section->plan, sheet, names, sheet);
    }
}

/* Its sheets may lie otherwise than the parts' own. Each file has the number of its page. */
static void write_kit(const PnpExport *export, PnpEntry *const *entries, int count)
{
    PnpRun *run = export->run;
    g_autofree char *folder = pnp_entry_folder(run, entries[0], export->folder);
    g_autoptr(GPtrArray) earlier = pnp_earlier_list(folder, "kit", TAILS, PNP_PURPOSE_CUT);
    pnp_earlier_supersede_all(run, earlier);

    g_autoptr(PnpDocument) kit = pnp_kit_document_new(run, entries, count, (PnpKitOutput){0});
    if (kit == NULL)
        return;

    g_auto(Names) names = name_files(folder, "kit", kit->page_count);
    for (int page = 0; page < kit->page_count; page++) {
        int within = 0;
        PnpSide side = PNP_FRONT;
        const PnpSection *section = pnp_document_find_page(kit, page, &within);
        int sheet = pnp_plan_find_page(section->plan, within, &side);
        if (side == PNP_FRONT && is_taken(export, section->entry))
            write_sheet(export, section->plan, pnp_plan_sheet_at(section->plan, sheet), names, page);
    }
}

void pnp_export_cut(const PnpExport *export)
{
    /* Also those of a deck that now lies on another's sheets. */
    for (int i = 0; i < export->count; i++)
        pnp_export_supersede(export, export->fits[i].entry, TAILS);

    /* All of the entries, since a part between two decks keeps them from sharing sheets. */
    PnpRun *run = export->run;
    for (int at = 0, count; at < (int)run->entries->len; at += count) {
        PnpEntry *const *entries = (PnpEntry *const *)run->entries->pdata + at;
        count = pnp_run_count_alike(run, at);

        write_parts(export, entries, count);
        if (entries[0]->kit != NULL && !pnp_run_has_errors(run))
            write_kit(export, entries, count);
    }
}
