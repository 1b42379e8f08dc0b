/* `build` and `check`: decides which documents a run makes, and has them written. */
#include "base/limits.h"
#include "job/build/contact_sheet.h"
#include "job/inputs/inputs.h"
#include "job/inputs/selection.h"
#include "job/kit/document.h"
#include "job/kit/kit.h"
#include "job/page_files.h"
#include "job/record/reprint.h"
#include "platform/files.h"
#include "sheet/frame.h"

#include <string.h>

static PnpEntry *const *entries_of(const PnpRun *run)
{
    return (PnpEntry *const *)run->entries->pdata;
}

/* How many entries from @first on are of its kit, or of none. */
static int count_alike(const PnpRun *run, int first)
{
    int end = first;
    while (end < (int)run->entries->len && entries_of(run)[end]->kit == entries_of(run)[first]->kit)
        end++;
    return end - first;
}

static const PnpKit *find_first_kit(const PnpRun *run)
{
    for (guint i = 0; i < run->entries->len; i++)
        if (entries_of(run)[i]->kit != NULL)
            return entries_of(run)[i]->kit;
    return NULL;
}

static void summarise(PnpRun *run, const PnpDocument *document, gboolean bound)
{
    run->summary->pages += document->page_count;
    run->summary->sheets += document->sheet_count;
    if (bound && !pnp_job_is_partial(run->job)) {
        pnp_run_advise(run, "%s: the first page of the kit says how to print and assemble it.",
                       document->title);
        return;
    }
    for (guint i = 0; i < document->sections->len; i++) {
        const PnpSection *section = &g_array_index(document->sections, PnpSection, i);
        if (section->plan->page_count > 0)
            pnp_run_advise(run, "%s: %s", section->title, section->plan->advice);
    }
}

static gboolean is_printed_on_both_sides(const PnpPlan *plan)
{
    return plan->has_back_pages && pnp_sides_are_duplex(plan->options.sides);
}

/* In one file with anything two-sided, one-sided parts need blank backs, also where each side is a run. */
static gboolean plan_loose(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                           PnpFormat format)
{
    const PnpKit *kit = format == PNP_FORMAT_PDF ? find_first_kit(run) : NULL;
    PnpSheetOptions of_kit;
    if (kit != NULL)
        return pnp_run_read_options(run, NULL, kit->common.sheet, NULL, &of_kit) &&
               pnp_document_plan(run, document, entries, count, &of_kit);
    g_autoptr(PnpDocument) free_pages = pnp_document_new(NULL);
    if (!pnp_document_plan(run, free_pages, entries, count, NULL))
        return FALSE;
    const PnpSheetOptions *binding = NULL;
    gboolean mixed = FALSE;
    for (guint i = 0; i < free_pages->sections->len; i++) {
        const PnpPlan *plan = g_array_index(free_pages->sections, PnpSection, i).plan;
        gboolean ends_short =
            plan->two_sided && plan->page_count % 2 != 0 && i + 1 < free_pages->sections->len;
        mixed |= !is_printed_on_both_sides(plan) || ends_short ||
                 (binding != NULL && binding->sides != plan->options.sides);
        binding = binding == NULL && is_printed_on_both_sides(plan) ? &plan->options : binding;
    }
    if (binding != NULL && mixed && format == PNP_FORMAT_PDF)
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

static void build_file(PnpRun *run, const char *path, PnpFormat format)
{
    const PnpEntry *first = entries_of(run)[0];
    g_autoptr(PnpDocument) document =
        pnp_document_new(first->kit != NULL ? first->kit->definition->name : first->part->name);
    for (int at = 0, count; at < (int)run->entries->len; at += count) {
        PnpEntry *const *entries = entries_of(run) + at;
        count = count_alike(run, at);
        g_autoptr(PnpDocument) piece = entries[0]->kit != NULL
                                           ? pnp_kit_document_new(run, entries, count, FALSE)
                                           : pnp_document_new(NULL);
        if (piece == NULL || (entries[0]->kit == NULL && !plan_loose(run, piece, entries, count, format)))
            continue;
        summarise(run, piece, entries[0]->kit != NULL);
        pnp_document_absorb(document, piece);
    }
    if (format == PNP_FORMAT_PDF)
        check_sides(run, document);
    pnp_document_write(run, document, path, format, FALSE);
}

static char *path_in_folder(const PnpRun *run, const PnpEntry *entry, const char *stem, const char *folder,
                            PnpFormat format)
{
    g_autofree char *place = pnp_entry_folder(run, entry, folder);
    g_autofree char *name = g_strdup_printf("%s.%s", stem, pnp_format_names[format]);
    return g_build_filename(place, name, NULL);
}

static void write_in_folder(PnpRun *run, const PnpDocument *document, const PnpEntry *entry, const char *stem,
                            const char *folder, PnpFormat format)
{
    g_autofree char *path = path_in_folder(run, entry, stem, folder, format);
    pnp_document_write(run, document, path, format, TRUE);
}

static void build_parts(PnpRun *run, PnpEntry *const *entries, int count, const char *folder,
                        PnpFormat format)
{
    /* Shared sheets are in kit.pdf, which leaves each part a file of its own. */
    gboolean apart = entries[0]->kit != NULL && format == PNP_FORMAT_PDF;
    for (int at = 0, sharing; at < count; at += sharing) {
        sharing = apart ? 1 : pnp_entries_count_sharing(run, entries + at, count - at);
        g_autoptr(PnpDocument) document = pnp_document_new(entries[at]->part->name);
        if (!pnp_document_plan(run, document, entries + at, sharing, NULL))
            continue;
        if (entries[at]->kit == NULL)
            summarise(run, document, FALSE);
        write_in_folder(run, document, entries[at], pnp_entries_join_stems(run, entries + at, sharing),
                        folder, format);
    }
}

static void build_folder(PnpRun *run, const char *folder, PnpFormat format)
{
    for (int at = 0, count; at < (int)run->entries->len; at += count) {
        PnpEntry *const *entries = entries_of(run) + at;
        count = count_alike(run, at);
        build_parts(run, entries, count, folder, format);
        g_autoptr(PnpDocument) kit = entries[0]->kit != NULL && !pnp_run_has_errors(run)
                                         ? pnp_kit_document_new(run, entries, count, FALSE)
                                         : NULL;
        if (kit == NULL)
            continue;
        summarise(run, kit, TRUE);
        /* As pictures, the parts' own pages are there already. */
        if (format != PNP_FORMAT_PDF && pnp_job_is_partial(run->job))
            continue;
        g_autoptr(PnpDocument) cover =
            format != PNP_FORMAT_PDF ? pnp_kit_document_new(run, entries, count, TRUE) : NULL;
        write_in_folder(run, cover != NULL ? cover : kit, entries[0], "kit", folder, format);
    }
}

static void retire(PnpRun *run, const char *path, PnpFormat format)
{
    if (format == PNP_FORMAT_PDF)
        pnp_outputs_retire(run->outputs, path);
    else
        g_ptr_array_unref(pnp_page_files_name(run->outputs, path, 0, FALSE));
}

static void remember(GPtrArray *earlier, const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        !g_ptr_array_find_with_equal_func(earlier, path, g_str_equal, NULL))
        g_ptr_array_add(earlier, g_strdup(path));
}

static void retire_shared(PnpRun *run, const PnpEntry *entry, const char *output, PnpFormat format,
                          GPtrArray *earlier)
{
    g_autofree char *folder = pnp_entry_folder(run, entry, output);
    g_autofree char *start = g_strconcat(entry->stem, "+", NULL);
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (g_str_has_prefix(names->pdata[i], start) && pnp_format_of_path(path) == (int)format) {
            remember(earlier, path);
            pnp_page_file_retire(run->outputs, path);
        }
    }
}

static void retire_sheets(PnpRun *run, const char *path, PnpFormat format, GPtrArray *earlier)
{
    remember(earlier, path);
    retire(run, path, format);
}

static void report_removed(PnpSummary *summary, const GPtrArray *earlier)
{
    for (guint i = 0; i < earlier->len; i++)
        if (!g_file_test(earlier->pdata[i], G_FILE_TEST_EXISTS))
            g_ptr_array_add(summary->changes,
                            g_strdup_printf("Removed the earlier %s, so that it cannot pass for a reprint.",
                                            (const char *)earlier->pdata[i]));
}

/* Where a reprint has nothing for a file that a whole build would write, an old one could pass for new. */
static void retire_earlier_sheets(PnpRun *run, const char *output, gboolean is_file, PnpFormat format,
                                  GPtrArray *earlier)
{
    if (is_file)
        retire_sheets(run, output, format, earlier);
    for (guint i = 0; !is_file && i < run->entries->len; i++) {
        const PnpEntry *entry = entries_of(run)[i];
        g_autofree char *own = path_in_folder(run, entry, entry->stem, output, format);
        g_autofree char *kit = path_in_folder(run, entry, "kit", output, format);
        retire_shared(run, entry, output, format, earlier);
        retire_sheets(run, own, format, earlier);
        if (entry->kit != NULL)
            retire_sheets(run, kit, format, earlier);
    }
}

static void build_contact_sheet(PnpRun *run, const char *output, gboolean is_file, PnpFormat format)
{
    g_autofree char *name = g_strconcat("contact-sheet.", pnp_format_names[format], NULL);
    g_autofree char *path = is_file ? g_strdup(output) : g_build_filename(output, name, NULL);
    g_autoptr(PnpDocument) document = run->entries->len > 0 ? pnp_contact_sheet_new(run) : NULL;
    if (document == NULL) {
        retire(run, path, format);
        return;
    }
    summarise(run, document, FALSE);
    pnp_document_write(run, document, path, format, FALSE);
}

/* A folder's files are planned and written one by one, which would find this out late. */
static gboolean has_too_many_pages(PnpRun *run)
{
    g_autoptr(PnpDocument) all = pnp_document_new(NULL);
    if (run->entries->len > 1)
        pnp_document_plan(run, all, entries_of(run), (int)run->entries->len, NULL);
    return all->page_count > PNP_MAX_PAGES;
}

gboolean pnp_build(const PnpJob *job, PnpDiags *diags, PnpSummary *summary)
{
    g_autoptr(PnpRun) run = pnp_run_new(job, &pnp_home_printer, diags, summary);
    const char *output = job->output != NULL ? job->output : "output";
    int ending = pnp_format_of_path(output);
    PnpFormat format = (PnpFormat)(ending >= 0 ? ending : job->format >= 0 ? job->format : PNP_FORMAT_PDF);
    gboolean loaded = pnp_run_load_inputs(run);
    g_autofree char *record =
        loaded && (job->since != NULL || job->record != NULL) ? pnp_run_reprint(run) : NULL;
    g_autoptr(GPtrArray) earlier = g_ptr_array_new_with_free_func(g_free);
    if (job->since != NULL && !job->contact_sheet)
        retire_earlier_sheets(run, output, ending >= 0, format, earlier);
    if (job->since != NULL)
        pnp_run_drop_skipped(run);
    if (job->contact_sheet)
        build_contact_sheet(run, output, ending >= 0, format);
    else if (run->entries->len > 0 && ending >= 0)
        build_file(run, output, format);
    else if (!has_too_many_pages(run))
        build_folder(run, output, format);
    if (summary->pages == 0 && run->entries->len > 0 && !pnp_run_has_errors(run))
        pnp_error(pnp_run_place(run), "no-pages", "leave out --pages backs",
                  "there is nothing to print: no piece has a back");
    g_autoptr(GError) error = NULL;
    if (record != NULL && !job->dry &&
        !pnp_outputs_write(run->outputs, job->record, record, strlen(record), &error))
        pnp_run_fail(run, error);
    gboolean done = pnp_run_finish(run);
    report_removed(summary, earlier);
    return done;
}
