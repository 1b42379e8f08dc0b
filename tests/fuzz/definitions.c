/* Fuzz targets for whole documents: definitions, rulebooks and stone games. */
#include "fuzz/targets.h"

#include "job/inputs/inputs.h"
#include "job/kit/document.h"
#include "job/kit/kit.h"
#include "job/planning.h"
#include "job/record/fingerprint.h"
#include "kinds/diagram/diagram.h"
#include "kinds/input.h"
#include "kinds/rulebook/rulebook.h"

#include <math.h>

#define MOST_KIT_PARTS 4

static void draw_some_pages(const PnpDocument *document)
{
    PnpPages pages = pnp_document_pages(document);
    for (int i = 0; i < pages.count; i = i == 1 ? MAX(2, pages.count - 1) : i + 1) {
        g_auto(PnpPage) page = pages.draw(pages.data, i);
        fuzz_require(page.size.width > 0 && page.size.height > 0);
        fuzz_require(isfinite(page.size.width + page.size.height));
        fuzz_check_list(page.list);
    }
}

static gboolean add_entry(PnpRun *run, PnpEntry entry)
{
    if (entry.part == NULL)
        return FALSE;
    entry.stem = entry.part->stem;
    g_ptr_array_add(run->entries, g_memdup2(&entry, sizeof entry));
    return TRUE;
}

static PnpDocument *plan_kit(PnpRun *run, PnpDefinition *definition)
{
    const PnpKit *kit = pnp_kit_read(definition);
    for (int i = 0; kit->parts != NULL && i < MIN(kit->parts->count, MOST_KIT_PARTS); i++) {
        PnpKitPart listed;
        if (pnp_kit_read_part(kit, i, &listed))
            add_entry(run, (PnpEntry){.part = pnp_part_load(&run->load, listed.file, pnp_run_place(run)),
                                      .kit = kit,
                                      .kit_sheet = pnp_kit_get_sheet(kit),
                                      .sheet = {listed.sheet, &definition->reader},
                                      .note = listed.note,
                                      .optional = listed.optional});
    }
    if (pnp_run_has_errors(run))
        return NULL;
    return pnp_kit_document_new(run, (PnpEntry *const *)run->entries->pdata, (int)run->entries->len,
                                (PnpKitOutput){0});
}

static PnpDocument *plan_parts(PnpRun *run, PnpDefinition *definition)
{
    pnp_run_add_definition(run, definition);

    g_autoptr(PnpDocument) document = pnp_document_new(definition->name);
    if (run->entries->len == 0 || pnp_run_has_errors(run) ||
        !pnp_document_plan(run, document, (PnpEntry *const *)run->entries->pdata, (int)run->entries->len,
                           NULL))
        return NULL;
    return g_steal_pointer(&document);
}

static PnpDefinition *read_definition(PnpContext *context, const char *data)
{
    g_autofree char *path = fuzz_scratch_path("fuzzed.yaml");
    g_autofree char *text = fuzz_link_fixtures(data);
    PnpLoad load = pnp_load_start(context, &pnp_home_printer);
    return pnp_definition_from_text(&load, path, NULL, text);
}

/* The size picks the flags that change how faces are drawn. */
gboolean fuzz_definition(const char *data, gsize size)
{
    PnpJob job = PNP_JOB_DEFAULTS;
    job.options.guides = size % 8 == 1;
    job.options.low_ink = size % 8 == 2;
    job.options.language = size % 8 == 3 ? "ru" : NULL;
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    g_autoptr(PnpRun) run = pnp_run_new(&job, &pnp_home_printer, diags, &summary);
    PnpDefinition *definition = read_definition(run->context, data);
    if (definition == NULL)
        return fuzz_check_messages(diags, FALSE);
    g_autoptr(PnpDocument) document =
        g_strcmp0(definition->kind, "kit") == 0 ? plan_kit(run, definition) : plan_parts(run, definition);
    if (document != NULL)
        draw_some_pages(document);
    for (guint i = 0; document != NULL && i < run->entries->len; i++)
        g_free(pnp_part_fingerprint(run, ((PnpEntry *)run->entries->pdata[i])->part, TRUE));
    return fuzz_check_messages(diags, document != NULL);
}

/* The size picks the look. */
gboolean fuzz_rulebook(const char *data, gsize size)
{
    static const char *const looks[] = {"", "columns: 2\n", "size: [70, 90]\n",
                                        "columns: 2\nalign: justify\nhyphenate: yes\n"};
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autoptr(PnpContext) context = pnp_context_new(NULL, NULL, diags);
    g_autofree char *path = fuzz_scratch_path("fuzzed.md");
    g_autofree char *text = fuzz_link_fixtures(data);
    PnpLoad load = pnp_load_start(context, &pnp_home_printer);
    g_autoptr(PnpPart) part = pnp_rulebook_from_text(&load, path, looks[size % G_N_ELEMENTS(looks)], text);
    for (int i = 0; part != NULL && i < part->piece_count; i++) {
        g_autoptr(PnpList) page = pnp_part_draw(part, i, PNP_FRONT);
        fuzz_check_list(page);
    }
    return fuzz_check_messages(diags, part != NULL);
}

/* No turn makes stones, and the referee accepts again whatever was played, the best moves too. */
static void check_match(const PnpMatch *match)
{
    const PnpTurn *turns = (const PnpTurn *)match->turns->data;
    g_autoptr(PnpMatch) again = pnp_match_new(match->game, match->take, turns[0].after, turns[0].score);
    for (guint i = 1; i < match->turns->len; i++) {
        for (int heap = 0; heap < turns[i].after.count; heap++)
            fuzz_require(turns[i].after.sizes[heap] >= 0 &&
                         turns[i].after.sizes[heap] <= turns[i].shifted.sizes[heap]);
        fuzz_require(pnp_heaps_total(turns[i].shifted) == pnp_heaps_total(turns[i - 1].after));
        g_autofree char *foul = pnp_match_play(again, turns[i].after);
        fuzz_require(foul == NULL);
    }
    fuzz_require(pnp_match_outcome(again) == pnp_match_outcome(match));
}

/* The input is a diagram's keys. */
gboolean fuzz_stones(const char *data, gsize size G_GNUC_UNUSED)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autoptr(PnpContext) context = pnp_context_new(NULL, NULL, diags);
    g_autofree char *text = g_strconcat("pnpgen: 1\nkind: diagram\n", data, NULL);
    PnpDefinition *definition = read_definition(context, text);
    PnpDiagramKeys keys = {.game = PNP_NIM, .scale = 1};
    if (definition == NULL ||
        !pnp_keys_read(&definition->reader, definition->root, pnp_diagram_kind.keys, &keys))
        return fuzz_check_messages(diags, FALSE);
    g_autoptr(PnpMatch) match = pnp_diagram_read_match(definition, &keys);
    if (match != NULL)
        check_match(match);
    return fuzz_check_messages(diags, match != NULL);
}
