/* Finds the entries that share sheets, settles their options, and calls the planner of their kind. */
#include "job/planning.h"

#include "base/limits.h"
#include "part/making.h"
#include "sheet/cards/plan.h"
#include "sheet/frame.h"
#include "sheet/leaves/plan.h"
#include "sheet/tiles/facts.h"
#include "sheet/tiles/plan.h"

#include <string.h>

#define LONGEST_JOINED_STEM 100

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
