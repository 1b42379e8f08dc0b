/* Numbers the pages of a kit's parts, and writes sets of them as ranges. */
#include "job/kit/index.h"

#include "job/page_files.h"
#include "job/planning.h"
#include "sheet/cards/holdings.h"
#include "sheet/frame.h"
#include "sheet/tiles/facts.h"

/* Of every second page, from which on those between the first two and the last are left out. */
#define SHORTEST_ELIDED_RUN 5
#define LONGEST_SPELT_RUN 30

static void clear_item(gpointer item)
{
    g_array_unref(((PnpKitItem *)item)->pages);
}

GArray *pnp_kit_pages_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(PnpKitPage));
}

/* The first of a run of @count pages, which follow @before others in the order of planning. */
static PnpKitPage find_start(PnpKitOutput output, gboolean reverse, int before, int count, int total,
                             const char *stem)
{
    if (output.apart)
        return (PnpKitPage){
            .stem = stem, .number = 1, .digits = pnp_page_files_count_digits(count), .order = before};

    int order = reverse ? total - before - count : before;
    return (PnpKitPage){.number = output.pages_before + order + 1, .order = order};
}

static PnpKitPage count_on(PnpKitPage start, int pages)
{
    start.number += pages;
    start.order += pages;
    return start;
}

static void add_item(PnpRun *run, PnpKitIndex *index, const PnpSection *section, const PnpEntry *entry,
                     PnpKitPage start)
{
    const PnpPlan *plan = section->plan;
    PnpKitItem item = {.entry = entry, .plan = plan, .name = section->title, .pages = pnp_kit_pages_new()};
    if (entry != NULL) {
        item.name = entry->part->name;
        item.cuts = pnp_entry_get_cuts(run, entry);
    }
    pnp_plan_get_card_facts(plan, &item.cards);

    g_autofree gboolean *held = pnp_plan_find_sheets_with(plan, entry != NULL ? entry->part : NULL);

    for (int i = 0; i < plan->page_count; i++) {
        PnpKitPage page = count_on(start, i);
        page.sheet = pnp_plan_find_page(plan, i, &page.side);
        if (held[page.sheet])
            g_array_append_val(item.pages, page);
    }
    g_array_append_val(index->items, item);
}

PnpKitIndex *pnp_kit_index_new(PnpRun *run, PnpEntry *const *entries, int count, const PnpDocument *document,
                               PnpKitOutput output, int leaflet_pages)
{
    PnpKitIndex *index = g_new(PnpKitIndex, 1);
    *index =
        (PnpKitIndex){.items = g_array_new(FALSE, FALSE, sizeof(PnpKitItem)), .leaflet = pnp_kit_pages_new()};
    g_array_set_clear_func(index->items, clear_item);

    int total = leaflet_pages + document->page_count, first = 0;
    gboolean reverse = FALSE;
    for (guint i = 0; i < document->sections->len; i++) {
        const PnpSection *section = &g_array_index(document->sections, PnpSection, i);
        int sharing = MIN(section->entry_count, count - first);
        const char *stem = sharing > 0 ? pnp_entries_join_stems(run, entries + first, sharing) : NULL;

        index->sheet_count += pnp_plan_count_paper(section->plan);
        if (sharing > 0 && entries[first]->optional)
            index->optional_sheet_count += pnp_plan_count_paper(section->plan);

        reverse = section->plan->options.reverse;
        PnpKitPage start = find_start(output, reverse, leaflet_pages + section->first_page,
                                      section->plan->page_count, total, stem);
        if (sharing == 0)
            add_item(run, index, section, NULL, start);
        for (int end = first + sharing; first < end; first++)
            add_item(run, index, section, entries[first], start);
    }

    PnpKitPage start = find_start(output, reverse, 0, leaflet_pages, total, "kit");
    for (int i = 0; i < leaflet_pages; i++) {
        PnpKitPage page = count_on(start, i);
        g_array_append_val(index->leaflet, page);
    }
    return index;
}

void pnp_kit_index_free(PnpKitIndex *index)
{
    g_array_unref(index->items);
    g_array_unref(index->leaflet);
    g_free(index);
}

gboolean pnp_kit_is_two_sided(const PnpSheetOptions *binding)
{
    return pnp_sides_are_duplex(binding->sides) && binding->pages == PNP_PAGES_ALL;
}

gboolean pnp_kit_item_is_book(const PnpKitItem *item)
{
    return item->entry == NULL || !item->entry->part->kind->is_cut_out;
}

gboolean pnp_kit_item_is_on_card_sheets(const PnpKitItem *item)
{
    return !pnp_kit_item_is_book(item) && pnp_plan_get_tile_facts(item->plan) == NULL;
}

gboolean pnp_kit_item_is_booklet(const PnpKitItem *item)
{
    return item->entry != NULL && pnp_part_has_pages(item->entry->part) && item->plan->options.booklet;
}

gboolean pnp_kit_item_is_glued(const PnpKitItem *item)
{
    gboolean has_backs = pnp_kit_item_is_book(item) || pnp_part_has_backs(item->entry->part);
    return has_backs && item->plan->has_back_pages && !pnp_sides_are_duplex(item->plan->options.sides);
}

gboolean pnp_kit_item_is_folded(const PnpKitItem *item)
{
    return !pnp_kit_item_is_book(item) && item->plan->options.sides == PNP_SIDES_FOLD &&
           pnp_part_has_backs(item->entry->part);
}

static int compare_pages(gconstpointer a, gconstpointer b)
{
    return ((const PnpKitPage *)a)->order - ((const PnpKitPage *)b)->order;
}

static void sort_pages(GArray *pages)
{
    g_array_sort(pages, compare_pages);

    guint kept = 0;
    for (guint i = 0; i < pages->len; i++)
        if (kept == 0 || pnp_kit_page(pages, i)->order != pnp_kit_page(pages, kept - 1)->order)
            g_array_index(pages, PnpKitPage, kept++) = *pnp_kit_page(pages, i);
    g_array_set_size(pages, kept);
}

/* How many pages from @first on lie @step apart under one name. */
static guint measure_run(const GArray *pages, guint first, int step)
{
    guint end = first + 1;
    while (end < pages->len && pnp_kit_page(pages, end)->stem == pnp_kit_page(pages, first)->stem &&
           pnp_kit_page(pages, end)->number == pnp_kit_page(pages, end - 1)->number + step)
        end++;
    return end - first;
}

static void append_number(GString *text, const char *before, const PnpKitPage *page)
{
    g_string_append_printf(text, "%s%0*d", before, page->digits, page->number);
}

static char *name_pages(GArray *pages, guint shortest_elided)
{
    sort_pages(pages);

    GString *text = g_string_new(NULL);
    for (guint i = 0, taken; i < pages->len; i += taken) {
        const PnpKitPage *page = pnp_kit_page(pages, i);
        if (i > 0)
            g_string_append(text, ", ");
        if (page->stem != NULL)
            g_string_append_printf(text, "%s-", page->stem);
        append_number(text, "", page);

        taken = measure_run(pages, i, 1);
        guint alternate = measure_run(pages, i, 2);
        if (taken > 1) {
            append_number(text, "–", page + taken - 1);
        } else if (alternate >= shortest_elided) {
            append_number(text, ", ", page + 1);
            append_number(text, ",\u00a0…\u00a0", page + alternate - 1);
            taken = alternate;
        }
    }
    return g_string_free(text, FALSE);
}

char *pnp_kit_pages_name(GArray *pages)
{
    return name_pages(pages, SHORTEST_ELIDED_RUN);
}

char *pnp_kit_pages_spell(GArray *pages)
{
    gboolean are_files = pages->len > 0 && pnp_kit_page(pages, 0)->stem != NULL;
    return name_pages(pages, are_files ? SHORTEST_ELIDED_RUN : LONGEST_SPELT_RUN + 1);
}
