/* Plans entries into documents, and writes those. */
#include "job/document.h"

#include "base/limits.h"
#include "job/file_size.h"
#include "job/page_files.h"
#include "job/unused.h"
#include "part/making.h"
#include "sheet/cards/plan.h"
#include "sheet/frame.h"
#include "sheet/leaves/plan.h"
#include "sheet/tiles/facts.h"
#include "sheet/tiles/plan.h"
#include "write/pages/pages.h"
#include "write/pdf/pdf.h"

#include <string.h>

#define LONGEST_JOINED_STEM 100

static void section_clear(gpointer section)
{
    pnp_plan_free(((PnpSection *)section)->plan);
}

PnpDocument *pnp_document_new(const char *title)
{
    PnpDocument *document = g_new0(PnpDocument, 1);
    document->title = title;
    document->sections = g_array_new(FALSE, FALSE, sizeof(PnpSection));
    g_array_set_clear_func(document->sections, section_clear);
    document->own_parts = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_part_free);
    return document;
}

void pnp_document_free(PnpDocument *document)
{
    if (document == NULL)
        return;
    g_array_unref(document->sections);
    g_ptr_array_unref(document->own_parts);
    g_free(document);
}

static PnpSection *section_at(const PnpDocument *document, guint index)
{
    return &g_array_index(document->sections, PnpSection, index);
}

gboolean pnp_document_insert(PnpDocument *document, guint index, PnpSection section)
{
    if (section.plan == NULL)
        return FALSE;

    g_array_insert_val(document->sections, index, section);
    document->sheet_count += pnp_plan_count_paper(section.plan);
    document->two_sided |= section.plan->two_sided;

    document->page_count = 0;
    for (guint i = 0; i < document->sections->len; i++) {
        section_at(document, i)->first_page = document->page_count;
        document->page_count += section_at(document, i)->plan->page_count;
    }
    return TRUE;
}

void pnp_document_clear(PnpDocument *document)
{
    g_array_set_size(document->sections, 0);
    document->page_count = document->sheet_count = 0;
    document->two_sided = FALSE;
}

void pnp_document_absorb(PnpDocument *document, PnpDocument *other)
{
    for (guint i = 0; i < other->sections->len; i++) {
        pnp_document_insert(document, document->sections->len, *section_at(other, i));
        section_at(other, i)->plan = NULL;
    }
    while (other->own_parts->len > 0)
        g_ptr_array_add(document->own_parts, g_ptr_array_steal_index(other->own_parts, 0));
    document->has_guide |= other->has_guide;
}

static gboolean read_options(PnpRun *run, const PnpEntry *entry, PnpSheetOptions *options)
{
    if (!pnp_run_read_options(run, entry->part->sheet, entry->kit_sheet, entry->sheet, options))
        return FALSE;

    if (entry->part->stays_flat)
        options->booklet = FALSE;
    return TRUE;
}

PnpCutChoice pnp_entry_get_cuts(PnpRun *run, const PnpEntry *entry)
{
    PnpSheetOptions options;
    const PnpPart *part = entry->part;
    if (!read_options(run, entry, &options) || options.cuts != PNP_CUTS_STRAIGHT)
        return PNP_CUTS_OUTLINE;

    gboolean is_needed = pnp_part_outlines_differ(part) || pnp_part_has_die(part, pnp_die_has_drawn_lines);
    if (!pnp_part_has_cards(part) || pnp_die_is_straight(&part->die) || !is_needed)
        return PNP_CUTS_STRAIGHT;

    pnp_note((PnpPlace){.diags = run->diags, .span = part->span}, "other-shape", NULL,
             "'%s' is not cut straight, since its pieces have holes, folds or outlines of their own",
             part->name);
    return PNP_CUTS_OUTLINE;
}

static const PnpStep *get_sheet_steps(const PnpEntry *entry)
{
    return entry->making != NULL ? entry->making->before_cutting : NULL;
}

/* Whether the same is done to their sheets before those are cut. */
static gboolean are_made_alike(const PnpEntry *a, const PnpEntry *b, PnpSides sides)
{
    if (get_sheet_steps(a) != get_sheet_steps(b) || a->stock != b->stock)
        return FALSE;
    return pnp_sides_are_duplex(sides) || pnp_part_has_backs(a->part) == pnp_part_has_backs(b->part);
}

static gboolean is_tiled_deck(const PnpPart *part, const PnpSheetOptions *options)
{
    return options->tile && !pnp_part_fits_paper(part, options);
}

int pnp_run_count_alike(const PnpRun *run, int first)
{
    PnpEntry *const *entries = (PnpEntry *const *)run->entries->pdata;
    int end = first;
    while (end < (int)run->entries->len && entries[end]->kit == entries[first]->kit)
        end++;
    return end - first;
}

int pnp_entries_count_sharing(PnpRun *run, PnpEntry *const *entries, int count)
{
    const PnpEntry *first = entries[0];
    int sharing = 0;

    for (; sharing < count; sharing++) {
        const PnpEntry *entry = entries[sharing];
        PnpSheetOptions options;
        if (entry->part->kind->planner != PNP_PLANNER_CARDS || entry->kit != first->kit ||
            entry->optional != first->optional || !read_options(run, entry, &options) || !options.share ||
            is_tiled_deck(entry->part, &options))
            break;
        if (entry->kit != NULL && !are_made_alike(first, entry, options.sides))
            break;
    }
    return MAX(sharing, 1);
}

const char *pnp_entries_join_stems(PnpRun *run, PnpEntry *const *entries, int count)
{
    const char *stem = entries[0]->stem;
    for (int i = 1; i < count; i++) {
        if (strlen(stem) + strlen(entries[i]->stem) > LONGEST_JOINED_STEM)
            return pnp_arena_printf(&run->arena, "%s+%d-more", stem, count - i);
        stem = pnp_arena_printf(&run->arena, "%s+%s", stem, entries[i]->stem);
    }
    return stem;
}

static PnpPlan *plan_cards(PnpRun *run, PnpEntry *const *entries, int count, const PnpSheetOptions *options)
{
    g_autofree const PnpPart **parts = g_new(const PnpPart *, count);
    PnpCutChoice *cuts = pnp_arena_new(&run->arena, PnpCutChoice, count);
    for (int i = 0; i < count; i++) {
        if (options->gap.x > 0 || options->gap.y > 0)
            pnp_part_take_spare_bleed(entries[i]->part);
        parts[i] = entries[i]->part;
        cuts[i] = pnp_entry_get_cuts(run, entries[i]);
    }
    return pnp_plan_cards_with_cuts(parts, cuts, count, options);
}

static PnpPlan *plan_entries(PnpRun *run, PnpEntry *const *entries, int count, const PnpSheetOptions *options)
{
    const PnpPart *part = entries[0]->part;

    switch (part->kind->planner) {
    case PNP_PLANNER_TILES:
        return pnp_plan_tiles(part, options);
    case PNP_PLANNER_LEAVES:
        return pnp_plan_leaves(part, options);
    case PNP_PLANNER_CARDS_OR_TILES:
        if (options->whole || !pnp_part_fits_paper(part, options))
            return pnp_plan_tiles(part, options);
        break;
    case PNP_PLANNER_CARDS:
        if (count == 1 && is_tiled_deck(part, options))
            return pnp_plan_tiles(part, options);
        break;
    }
    return plan_cards(run, entries, count, options);
}

static void bind(PnpSheetOptions *options, const PnpSheetOptions *binding)
{
    /* A printer's profile was applied for the sides that the part asked for. */
    if (options->sides != binding->sides)
        options->correction = binding->correction;

    options->bound = TRUE;
    options->whole = FALSE;
    options->paper = binding->paper;
    options->sides = binding->sides;
    options->pages = binding->pages;
    options->reverse = binding->reverse;
}

void pnp_options_keep_pages_together(PnpSheetOptions *options)
{
    if (options->pages != PNP_PAGES_ALL && !options->booklet)
        options->sides = PNP_SIDES_GLUE;
}

/* A kit's guide says which sheets are fed again, so no blank back has to keep the stack in step. */
static gboolean is_one_side_of_kit(const PnpRun *run, const PnpSheetOptions *binding)
{
    if (binding->pages == PNP_PAGES_ALL || pnp_job_is_partial(run->job))
        return FALSE;

    for (guint i = 0; i < run->entries->len; i++)
        if (((const PnpEntry *)run->entries->pdata[i])->kit != NULL)
            return TRUE;
    return FALSE;
}

static void omit_blank_backs(PnpPlan *plan)
{
    gboolean ends_in_overview = plan->options.overview && pnp_plan_get_tile_facts(plan) != NULL;
    int backed = ends_in_overview ? plan->sheet_count - 1 : plan->sheet_count;
    pnp_plan_keep_backs(plan, plan->has_back_pages ? backed : 0);
}

static const char *join_names(PnpRun *run, PnpEntry *const *entries, int count)
{
    const char *names = entries[0]->part->name;
    for (int i = 1; i < count; i++)
        names = pnp_arena_printf(&run->arena, "%s, %s", names, entries[i]->part->name);
    return names;
}

gboolean pnp_document_plan(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                           const PnpSheetOptions *binding)
{
    gboolean sound = TRUE, guided = binding != NULL && is_one_side_of_kit(run, binding);
    for (int first = 0, sharing; first < count; first += sharing) {
        PnpSheetOptions options;
        sharing = pnp_entries_count_sharing(run, entries + first, count - first);
        if (!read_options(run, entries[first], &options)) {
            sound = FALSE;
            continue;
        }
        if (binding != NULL)
            bind(&options, binding);
        if (guided && pnp_part_has_pages(entries[first]->part))
            pnp_options_keep_pages_together(&options);

        PnpSection section = {.plan = plan_entries(run, entries + first, sharing, &options),
                              .title = join_names(run, entries + first, sharing),
                              .entry = entries[first],
                              .entry_count = sharing};
        if (section.plan != NULL && binding != NULL && (guided || !pnp_sides_are_duplex(options.sides)))
            omit_blank_backs(section.plan);
        sound &= pnp_document_insert(document, document->sections->len, section);

        if (document->page_count > PNP_MAX_PAGES) {
            pnp_error((PnpPlace){.diags = run->diags, .span = entries[first]->part->span}, "limit",
                      "build the parts one by one",
                      "with this part the run passes the limit of 250,000 pages");
            return FALSE;
        }
    }
    return sound;
}

const PnpSection *pnp_document_find_page(const PnpDocument *document, int index, int *within)
{
    /* Each plan reverses its own pages, so only the sections are left to reverse. */
    gboolean reverse = section_at(document, 0)->plan->options.reverse;
    int sought = reverse ? document->page_count - 1 - index : index;
    const PnpSection *section = section_at(document, 0);
    while (sought >= section->first_page + section->plan->page_count)
        section++;

    *within =
        reverse ? section->first_page + section->plan->page_count - 1 - sought : sought - section->first_page;
    return section;
}

static PnpPage draw_page(gconstpointer data, int index)
{
    const PnpDocument *document = data;
    int within = 0;
    const PnpSection *section = pnp_document_find_page(document, index, &within);

    PnpPage page = section->plan->draw_page(section->plan, within);
    if (section->entry != NULL)
        page.origin = section->entry->part->span;
    if (document->sections->len > 1) {
        page.bookmark_depth = within > 0 ? 1 : 0;
        if (within == 0)
            page.bookmark = section->title;
    }
    return page;
}

PnpPages pnp_document_pages(const PnpDocument *document)
{
    return (PnpPages){document->page_count, draw_page, document};
}

static PnpDuplex find_duplex(const PnpDocument *document)
{
    for (guint i = 0; i < document->sections->len; i++) {
        const PnpPlan *plan = section_at(document, i)->plan;
        if (plan->two_sided)
            return plan->options.sides == PNP_SIDES_SHORT_EDGE ? PNP_DUPLEX_SHORT_EDGE : PNP_DUPLEX_LONG_EDGE;
    }
    return PNP_DUPLEX_NONE;
}

/* That of its first part. Returns: (nullable): NULL for English. */
static const char *find_language(const PnpDocument *document)
{
    for (guint i = 0; i < document->sections->len; i++)
        if (section_at(document, i)->entry != NULL)
            return pnp_wording_get_code(section_at(document, i)->entry->part->wording);
    return NULL;
}

static gboolean write_pdf(PnpRun *run, const PnpDocument *document, const char *path, double max_dpi)
{
    PnpPdfOptions options = {.title = document->title,
                             .language = find_language(document),
                             .max_dpi = max_dpi,
                             .duplex = find_duplex(document),
                             .threads = run->job->options.threads,
                             .most_bytes = run->job->most_pdf_bytes};
    PnpPages pages = pnp_document_pages(document);
    g_autoptr(PnpWriter) writer = run->job->dry ? NULL : pnp_pdf_writer_new(run->outputs, path, &options);

    /* Pictures are loaded as pages are drawn, and packed only when the file is finished. */
    g_autoptr(PnpPdfWeights) weights = NULL;
    if (!pnp_run_add_pages(run, pages, writer) || !pnp_run_weigh(run, pages, &options, &weights) ||
        !pnp_run_check_weight(run, path, weights, 0, pages.count))
        return FALSE;

    pnp_run_note_near_limit(run, path, weights, pages.count);
    return pnp_run_finish_writer(run, writer);
}

gboolean pnp_document_write(PnpRun *run, const PnpDocument *document, const char *path, PnpFormat format,
                            gboolean numbered)
{
    const PnpJob *job = run->job;
    for (guint i = 0; i < document->sections->len; i++)
        pnp_run_heed_plan(run, section_at(document, i)->plan);
    if (document->page_count == 0)
        return TRUE;

    double max_dpi = job->max_dpi > 0 ? job->max_dpi : document->max_dpi;
    if (format == PNP_FORMAT_PDF)
        return write_pdf(run, document, path, max_dpi);

    g_autoptr(GPtrArray) paths = pnp_page_files_name(run, path, document->page_count, numbered);
    PnpPagesOptions options = {.format = format, .dpi = job->dpi, .max_dpi = max_dpi};
    return pnp_run_write(run, pnp_document_pages(document),
                         pnp_pages_writer_new(run->outputs, paths, &options));
}
