/* `build` and `check`: decides which documents a run makes, and has them written. */
#include "job/build/build.h"

#include "base/limits.h"
#include "job/build/contact_sheet.h"
#include "job/build/output.h"
#include "job/build/stale.h"
#include "job/earlier.h"
#include "job/inputs/inputs.h"
#include "job/inputs/selection.h"
#include "job/kit/document.h"
#include "job/kit/kit.h"
#include "job/planning.h"
#include "job/record/reprint.h"
#include "job/replacing.h"
#include "job/unused.h"
#include "sheet/frame.h"

#include <string.h>

static PnpEntry *const *entries_of(const PnpRun *run)
{
    return (PnpEntry *const *)run->entries->pdata;
}

static const PnpKit *find_first_kit(const PnpRun *run)
{
    for (guint i = 0; i < run->entries->len; i++)
        if (entries_of(run)[i]->kit != NULL)
            return entries_of(run)[i]->kit;
    return NULL;
}

static void add_to_totals(PnpRun *run, const PnpDocument *document)
{
    run->summary->pages += document->page_count;
    run->summary->sheets += document->sheet_count;
}

static void advise(PnpRun *run, const PnpDocument *document)
{
    if (document->lacks_backs) {
        pnp_run_advise(run, "%s: nothing has a page of backs, so there is nothing to print.",
                       document->title);
        return;
    }
    if (document->has_guide) {
        pnp_run_advise(run, "%s: the guide at the front of the kit says how to print and assemble it.",
                       document->title);
        return;
    }

    for (guint i = 0; i < document->sections->len; i++) {
        const PnpSection *section = &g_array_index(document->sections, PnpSection, i);
        if (section->plan->page_count > 0)
            pnp_run_advise(run, "%s: %s", section->title, section->plan->advice);
    }
}

static void summarise(PnpRun *run, const PnpDocument *document)
{
    add_to_totals(run, document);
    advise(run, document);
}

static gboolean is_printed_on_both_sides(const PnpPlan *plan)
{
    return plan->has_back_pages && pnp_sides_are_duplex(plan->options.sides);
}

/* In one file with anything two-sided, one-sided parts need blank backs, also where each side is a run.
 * Returns: (nullable): the options to bind the sections with, or NULL where they can stay as they are. */
static const PnpSheetOptions *find_binding(const PnpDocument *document)
{
    const PnpSheetOptions *binding = NULL;
    gboolean mixed = FALSE;

    for (guint i = 0; i < document->sections->len; i++) {
        const PnpPlan *plan = g_array_index(document->sections, PnpSection, i).plan;
        gboolean ends_short = plan->two_sided && plan->page_count % 2 != 0 && i + 1 < document->sections->len;
        gboolean other_sides = binding != NULL && binding->sides != plan->options.sides;

        if (!is_printed_on_both_sides(plan) || ends_short || other_sides)
            mixed = TRUE;
        if (binding == NULL && is_printed_on_both_sides(plan))
            binding = &plan->options;
    }
    return mixed ? binding : NULL;
}

/* Plans entries that are of no kit. */
static gboolean plan_loose(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                           PnpFormat format)
{
    const PnpKit *kit = format == PNP_FORMAT_PDF ? find_first_kit(run) : NULL;
    PnpSheetOptions of_kit;
    if (kit != NULL)
        return pnp_run_read_options(run, PNP_NO_SHEET, pnp_kit_get_sheet(kit), PNP_NO_SHEET, &of_kit) &&
               pnp_document_plan(run, document, entries, count, &of_kit);

    g_autoptr(PnpDocument) free_pages = pnp_document_new(NULL);
    if (!pnp_document_plan(run, free_pages, entries, count, NULL))
        return FALSE;

    const PnpSheetOptions *binding = find_binding(free_pages);
    if (binding != NULL && format == PNP_FORMAT_PDF)
        return pnp_document_plan(run, document, entries, count, binding);
    pnp_document_absorb(document, free_pages);
    return TRUE;
}

/* Each kit keeps its own `sides`, but a file is printed in one way. */
static void check_sides(PnpRun *run, const PnpDocument *document)
{
    const PnpSection *sections = (const PnpSection *)(void *)document->sections->data;
    for (guint i = 1; i < document->sections->len; i++) {
        const PnpSheetOptions *before = &sections[i - 1].plan->options, *own = &sections[i].plan->options;
        if (before->sides != own->sides && (sections[i - 1].plan->two_sided || sections[i].plan->two_sided))
            pnp_warning(pnp_run_place(run), "mixed-sides", "give --sides, or build into a folder",
                        "this file holds pages for '%s' and for '%s', and can be printed in only one way",
                        pnp_sides_names[MIN(before->sides, own->sides)],
                        pnp_sides_names[MAX(before->sides, own->sides)]);
    }
}

/* Returns: (nullable): the pages of one kit, or of entries that are of none; NULL after errors. */
static PnpDocument *plan_alike(PnpRun *run, PnpEntry *const *entries, int count, PnpFormat format,
                               int pages_before)
{
    if (entries[0]->kit != NULL)
        return pnp_kit_document_new(run, entries, count, (PnpKitOutput){.pages_before = pages_before});

    g_autoptr(PnpDocument) document = pnp_document_new(NULL);
    if (!plan_loose(run, document, entries, count, format))
        return NULL;
    return g_steal_pointer(&document);
}

static gboolean is_reversed(const PnpDocument *document)
{
    return document->sections->len > 0 &&
           g_array_index(document->sections, PnpSection, 0).plan->options.reverse;
}

/* Returns the pages of the entries from @first on. */
static int count_pages_from(PnpRun *run, int first, PnpFormat format)
{
    int pages = 0;
    for (int at = first, count; at < (int)run->entries->len; at += count) {
        count = pnp_run_count_alike(run, at);
        g_autoptr(PnpDocument) piece = plan_alike(run, entries_of(run) + at, count, format, 0);
        pages += piece != NULL ? piece->page_count : 0;
    }
    return pages;
}

PnpDocument *pnp_build_plan_file(PnpRun *run, PnpFormat format)
{
    const PnpEntry *first = entries_of(run)[0];
    PnpDocument *document = pnp_document_new(pnp_entry_get_game_name(first));

    for (int at = 0, count; at < (int)run->entries->len; at += count) {
        PnpEntry *const *entries = entries_of(run) + at;
        count = pnp_run_count_alike(run, at);
        g_autoptr(PnpDocument) piece = plan_alike(run, entries, count, format, document->page_count);

        /* A guide counts the pages before its kit, and in a reversed file those are of the later inputs. */
        if (piece != NULL && piece->has_guide && is_reversed(piece) && count < (int)run->entries->len) {
            pnp_document_free(piece);
            piece = plan_alike(run, entries, count, format, count_pages_from(run, at + count, format));
        }
        if (piece == NULL)
            continue;

        summarise(run, piece);
        pnp_document_absorb(document, piece);
    }

    if (format == PNP_FORMAT_PDF)
        check_sides(run, document);
    return document;
}

static void build_file(PnpRun *run, const char *path, PnpFormat format)
{
    g_autoptr(PnpDocument) document = pnp_build_plan_file(run, format);
    pnp_document_write(run, document, path, format, FALSE);
}

static void write_in_folder(PnpRun *run, PnpBuildOutput output, const PnpDocument *document,
                            const PnpEntry *entry, const char *stem)
{
    g_autofree char *path = pnp_build_output_path(run, output, entry, stem);
    pnp_document_write(run, document, path, output.format, TRUE);
}

static void build_parts(PnpRun *run, PnpBuildOutput output, PnpEntry *const *entries, int count)
{
    /* Shared sheets are in kit.pdf, which leaves each part a file of its own. */
    gboolean apart = entries[0]->kit != NULL && output.format == PNP_FORMAT_PDF;

    for (int at = 0, sharing; at < count; at += sharing) {
        sharing = apart ? 1 : pnp_entries_count_sharing(run, entries + at, count - at);
        g_autoptr(PnpDocument) document = pnp_document_new(entries[at]->part->name);
        if (!pnp_document_plan(run, document, entries + at, sharing, NULL))
            continue;

        if (entries[at]->kit == NULL)
            summarise(run, document);
        else if (!apart && entries[at]->part->kind->is_illustration)
            run->summary->pages += document->page_count;
        else if (!apart)
            add_to_totals(run, document);
        write_in_folder(run, output, document, entries[at],
                        pnp_entries_join_stems(run, entries + at, sharing));
    }
}

static void build_kit(PnpRun *run, PnpBuildOutput output, PnpEntry *const *entries, int count)
{
    g_autoptr(PnpDocument) kit = pnp_kit_document_new(run, entries, count, (PnpKitOutput){0});
    if (kit == NULL)
        return;

    g_autofree char *path = pnp_build_output_path(run, output, entries[0], "kit");
    if (output.format == PNP_FORMAT_PDF && !kit->lacks_backs)
        pnp_run_advise(run, "Print %s; the other files are its parts, one by one.", path);
    advise(run, kit);

    /* As pictures, the parts' own pages are written and counted already. */
    g_autoptr(PnpDocument) cover = NULL;
    if (output.format != PNP_FORMAT_PDF) {
        if (pnp_job_is_partial(run->job))
            return;
        cover = pnp_kit_document_new(run, entries, count, (PnpKitOutput){.apart = TRUE});
        if (cover == NULL)
            return;
    }
    add_to_totals(run, cover != NULL ? cover : kit);
    write_in_folder(run, output, cover != NULL ? cover : kit, entries[0], "kit");

    if (!run->job->dry && !run->keeps_earlier && run->job->since == NULL)
        pnp_stale_note_former_parts(run, output, path);
}

static void build_folder(PnpRun *run, PnpBuildOutput output)
{
    for (int at = 0, count; at < (int)run->entries->len; at += count) {
        PnpEntry *const *entries = entries_of(run) + at;
        count = pnp_run_count_alike(run, at);

        build_parts(run, output, entries, count);
        if (entries[0]->kit != NULL && !pnp_run_has_errors(run))
            build_kit(run, output, entries, count);
    }
}

static void build_contact_sheet(PnpRun *run, PnpBuildOutput output)
{
    g_autofree char *name = g_strconcat("contact-sheet.", pnp_format_names[output.format], NULL);
    g_autofree char *path =
        output.is_file ? g_strdup(output.path) : g_build_filename(output.path, name, NULL);

    g_autoptr(PnpDocument) document = run->entries->len > 0 ? pnp_contact_sheet_new(run) : NULL;
    if (document == NULL) {
        pnp_stale_supersede_document(run, output, path);
        return;
    }

    summarise(run, document);
    pnp_document_write(run, document, path, output.format, FALSE);
}

/* A folder's files are planned and written one by one, which would find this out late. */
static gboolean has_too_many_pages(PnpRun *run)
{
    g_autoptr(PnpDocument) all = pnp_document_new(NULL);
    if (run->entries->len > 1)
        pnp_document_plan(run, all, entries_of(run), (int)run->entries->len, NULL);
    return all->page_count > PNP_MAX_PAGES;
}

static void build_documents(PnpRun *run, PnpBuildOutput output)
{
    if (run->job->contact_sheet)
        build_contact_sheet(run, output);
    else if (run->entries->len > 0 && output.is_file)
        build_file(run, output.path, output.format);
    else if (!has_too_many_pages(run))
        build_folder(run, output);

    if (run->summary->pages == 0 && run->entries->len > 0 && !pnp_run_has_errors(run))
        pnp_error(pnp_run_place(run), "no-pages", "leave out --pages backs",
                  "there is nothing to print: no piece has a back");
}

/* A reprint is the exception: an old sheet in its place would be printed for a new one. */
static gboolean keeps_earlier(const PnpJob *job)
{
    const char *pages = pnp_node_get_text(job->sheet, "pages");
    gboolean one_side = pages != NULL && g_ascii_strcasecmp(pages, "all") != 0;
    return job->since == NULL && (job->only != NULL || one_side);
}

/* A flag may be meant for a part that --only or --since leaves out. */
static void note_unused_flags(PnpRun *run, PnpBuildOutput output)
{
    if (pnp_run_has_errors(run))
        return;

    pnp_run_note_unused_resolution(run, output.format);
    if (!pnp_job_is_partial(run->job))
        pnp_run_note_unused_sheet_flags(run);
}

static void write_record(PnpRun *run, const char *record)
{
    const PnpJob *job = run->job;
    g_autoptr(GError) error = NULL;
    if (job->dry)
        pnp_check_same_kind(job->record, (PnpBytes){record, strlen(record)}, pnp_run_place(run));
    else if (!pnp_outputs_write(run->outputs, job->record, record, strlen(record), &error))
        pnp_run_fail(run, error);
}

gboolean pnp_build(const PnpJob *job, PnpDiags *diags, PnpSummary *summary)
{
    g_autoptr(PnpRun) run = pnp_run_new(job, &pnp_home_printer, diags, summary);
    PnpBuildOutput output = pnp_build_output(job);
    run->keeps_earlier = keeps_earlier(job);

    gboolean loaded = pnp_run_load_inputs(run);
    if (job->since != NULL && !job->contact_sheet)
        pnp_stale_supersede_sheets(run, output);

    g_autofree char *record =
        loaded && (job->since != NULL || job->record != NULL) ? pnp_run_reprint(run) : NULL;
    if (job->since != NULL)
        pnp_run_drop_skipped(run);

    build_documents(run, output);
    note_unused_flags(run, output);
    if (!pnp_run_has_errors(run))
        pnp_earlier_note_narrowed(run);
    if (record != NULL)
        write_record(run, record);
    return pnp_run_finish(run);
}
