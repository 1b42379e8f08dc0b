/* Loads each input, and a kit's parts, as entries of the run. */
#include "job/inputs/inputs.h"

#include "base/file_set.h"
#include "base/limits.h"
#include "base/words.h"
#include "job/inputs/resolve.h"
#include "job/inputs/selection.h"
#include "job/kit/kit.h"
#include "job/unused.h"
#include "kinds/input.h"
#include "kinds/kinds.h"
#include "part/making.h"

#include <string.h>

static PnpEntry *entry_at(const PnpRun *run, guint index)
{
    return run->entries->pdata[index];
}

/* A rulebook is typeset for the paper as it loads, so its options come first. */
static void set_paper(PnpRun *run, PnpSheetLayer own, const PnpEntry *model, PnpLoad *load)
{
    PnpSheetOptions options;
    if (pnp_run_read_options(run, own, model->kit_sheet, model->sheet, &options)) {
        load->paper = options.paper;
        load->booklet = options.booklet;
    }
}

/* These add no parts after errors. */
static void load_definition(PnpRun *run, PnpDefinition *definition, const PnpEntry *model, GPtrArray *parts)
{
    set_paper(run, (PnpSheetLayer){pnp_node_get_map(definition->root, "sheet"), &definition->reader}, model,
              &definition->load);
    if (!pnp_parts_from_definition(definition, parts))
        g_ptr_array_set_size(parts, 0);
}

static void load_other(PnpRun *run, PnpLoad load, const char *path, PnpPlace place, const PnpEntry *model,
                       GPtrArray *parts)
{
    PnpInputType type = pnp_input_type(path);
    if (type != PNP_INPUT_DEFINITION && type != PNP_INPUT_MARKDOWN)
        pnp_run_heed(run, "size");
    for (int i = 0; type == PNP_INPUT_TABLE && i < pnp_table_flags.count; i++)
        pnp_run_heed(run, pnp_table_flags.keys[i].name);

    set_paper(run, PNP_NO_SHEET, model, &load);
    if (!load.read_parts(&load, path, place, parts))
        g_ptr_array_set_size(parts, 0);
}

static gboolean has_too_many_cards(const PnpRun *run)
{
    return run->summary->cards > PNP_MAX_CARDS;
}

/* Each deck counts as soon as it is loaded, so that none is loaded past the limit. */
static void count_cards(PnpRun *run, const PnpPart *part)
{
    if (has_too_many_cards(run))
        return;

    run->summary->cards += pnp_part_count_cards(part);
    if (has_too_many_cards(run))
        pnp_error((PnpPlace){.diags = run->diags, .span = part->span}, "limit", NULL,
                  "with this deck the run passes the limit of 100,000 cards");
}

void pnp_run_add_parts(PnpRun *run, GPtrArray *parts, PnpEntry model)
{
    while (parts->len > 0) {
        PnpEntry *entry = g_memdup2(&model, sizeof model);
        entry->part = g_ptr_array_steal_index(parts, 0);
        entry->stem = entry->part->stem;
        entry->stock = entry->part->kind->stock;
        if (entry->part->kind->get_making != NULL)
            entry->making = entry->part->kind->get_making(entry->part);
        if (entry->making != NULL && entry->making->is_of_paper)
            entry->stock = PNP_STOCK_PAPER;

        g_ptr_array_add(run->entries, entry);
        count_cards(run, entry->part);
    }
}

/* The copies stop just past the limit, which is then reported. */
static void multiply_cards(PnpPart *part, int sets)
{
    gint64 room = PNP_MAX_CARDS + 1;
    for (int i = 0; i < part->piece_count; i++) {
        PnpPiece *piece = &part->pieces[i];
        piece->copies = (int)MIN((gint64)piece->copies * sets, room);
        room -= piece->copies;
    }
}

static void apply_listing(const PnpKitPart *listed, PnpPlace place, GPtrArray *parts)
{
    for (guint i = 0; i < parts->len; i++) {
        PnpPart *part = parts->pdata[i];
        if (listed->name != NULL && parts->len == 1)
            part->name = listed->name;
        else if (listed->name != NULL && part->section != NULL)
            part->name = pnp_arena_printf(&part->arena, "%s (%s)", listed->name, part->section);
        else if (listed->name != NULL)
            part->name = pnp_arena_printf(&part->arena, "%s: %s", listed->name, part->name);

        if (pnp_part_has_cards(part))
            multiply_cards(part, listed->count);
        else if (listed->count > 1)
            pnp_error(place, "bad-value", "give a board or a box its own 'count'",
                      "only a deck can be printed in several sets");
    }
}

static void load_listed(PnpRun *run, const char *file, PnpPlace place, const PnpEntry *model,
                        GPtrArray *parts)
{
    PnpLoad load = run->load;
    load.kit = model->kit->definition->root;
    load.fonts = model->kit->definition->fonts;
    load.language = model->kit->definition->load.language;
    load.written_in = model->kit->definition->load.written_in;
    load.game = model->kit->definition->load.game;

    g_autofree char *inner = g_file_test(file, G_FILE_TEST_IS_DIR) ? pnp_folder_find_definition(file) : NULL;
    const char *path = inner != NULL ? inner : file;
    if (!pnp_is_definition_file(path)) {
        load_other(run, load, path, place, model, parts);
        return;
    }

    PnpDefinition *definition = pnp_definition_load(&load, path, place);
    if (definition != NULL)
        load_definition(run, definition, model, parts);
}

static void add_kit_part(PnpRun *run, const PnpKit *kit, int index)
{
    PnpKitPart listed;
    if (!pnp_kit_read_part(kit, index, &listed))
        return;

    PnpPlace place = pnp_reader_place(&kit->definition->reader, kit->parts->items[index]);
    PnpEntry model = {.kit = kit,
                      .kit_sheet = pnp_kit_get_sheet(kit),
                      .sheet = {listed.sheet, &kit->definition->reader},
                      .note = listed.note,
                      .optional = listed.optional};
    g_autoptr(GPtrArray) parts = pnp_parts_new();
    load_listed(run, listed.file, place, &model, parts);
    apply_listing(&listed, place, parts);

    guint first = run->entries->len;
    pnp_run_add_parts(run, parts, model);
    for (guint i = first; i < run->entries->len; i++)
        pnp_kit_part_apply_making(&listed, place, entry_at(run, i));
}

/* Whether a part of the entries from @first on has @figure among its figures. */
static gboolean is_shown(const PnpRun *run, guint first, const PnpPart *figure)
{
    for (guint i = first; i < run->entries->len; i++) {
        const PnpPart *part = entry_at(run, i)->part;
        if (part->shows != NULL && part->shows(part, figure->span.source->path))
            return TRUE;
    }
    return FALSE;
}

/* So that a folder does not miss what it holds, where that is printed as a part of its own. */
static void announce_input(PnpRun *run, const char *path)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(path));
    if (pnp_is_definition_file(path))
        g_ptr_array_add(paths, g_path_get_dirname(path));
    pnp_file_set_add(run->load.inputs, paths);
}

static void announce_kit_parts(PnpRun *run, const PnpKit *kit)
{
    for (int i = 0; kit->parts != NULL && i < kit->parts->count; i++) {
        PnpKitPart listed;
        if (pnp_kit_read_part(kit, i, &listed))
            announce_input(run, listed.file);
    }
}

static void add_kit(PnpRun *run, PnpDefinition *definition)
{
    const PnpKit *kit = pnp_kit_read(definition);
    announce_kit_parts(run, kit);

    guint first = run->entries->len;
    for (int i = 0; kit->parts != NULL && i < kit->parts->count && !has_too_many_cards(run); i++)
        add_kit_part(run, kit, i);

    for (guint i = first; i < run->entries->len; i++) {
        PnpEntry *entry = entry_at(run, i);
        entry->shown = entry->part->kind->is_illustration && is_shown(run, first, entry->part);
    }
}

void pnp_run_add_definition(PnpRun *run, PnpDefinition *definition)
{
    if (definition->kind != NULL && g_ascii_strcasecmp(definition->kind, "kit") == 0) {
        add_kit(run, definition);
        return;
    }

    PnpEntry loose = {0};
    g_autoptr(GPtrArray) parts = pnp_parts_new();
    load_definition(run, definition, &loose, parts);
    pnp_run_add_parts(run, parts, loose);
}

static void add_input(PnpRun *run, const char *input)
{
    g_autofree char *path = pnp_input_resolve(run, input);
    if (path == NULL)
        return;

    if (pnp_input_type(path) == PNP_INPUT_DEFINITION) {
        PnpDefinition *definition = pnp_definition_load(&run->load, path, pnp_run_place(run));
        if (definition != NULL)
            pnp_run_add_definition(run, definition);
        return;
    }

    PnpEntry loose = {0};
    g_autoptr(GPtrArray) parts = pnp_parts_new();
    load_other(run, run->load, path, pnp_run_place(run), &loose, parts);
    pnp_run_add_parts(run, parts, loose);
}

/* A game's deck and board may have one name, and then their kinds tell their files apart. */
static gboolean shares_stem_with_other_kind(const PnpRun *run, const PnpEntry *entry)
{
    for (guint i = 0; i < run->entries->len; i++) {
        const PnpEntry *other = entry_at(run, i);
        if (other->kit == entry->kit && other->part->kind != entry->part->kind &&
            strcmp(other->part->stem, entry->part->stem) == 0)
            return TRUE;
    }
    return FALSE;
}

static void name_files(PnpRun *run)
{
    g_autoptr(GHashTable) loose = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) in_kit = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < run->entries->len; i++) {
        PnpEntry *entry = entry_at(run, i);
        gboolean starts_kit = entry->kit != NULL && (i == 0 || entry_at(run, i - 1)->kit != entry->kit);
        if (starts_kit) {
            g_hash_table_remove_all(in_kit);
            g_hash_table_add(in_kit, g_strdup("kit"));
        }

        const char *wanted = entry->stem;
        if (shares_stem_with_other_kind(run, entry))
            wanted = pnp_arena_printf(&run->arena, "%s-%s", entry->stem, entry->part->kind->name);
        g_autofree char *stem = pnp_unique_file_name(entry->kit != NULL ? in_kit : loose, wanted);
        entry->stem = pnp_arena_strdup(&run->arena, stem);
    }
}

static void note_unused(PnpRun *run)
{
    pnp_run_note_unused_size(run);
    pnp_run_report_unused_values(run);
    for (int i = 0; i < pnp_table_flags.count; i++)
        pnp_run_note_unused(run, pnp_table_flags.keys[i].name, ": it is for a table with no definition");

    for (const char *const *input = run->job->inputs; *input != NULL; input++)
        if (g_file_test(*input, G_FILE_TEST_IS_DIR))
            pnp_folder_note_unread(run, *input);
}

gboolean pnp_run_load_inputs(PnpRun *run)
{
    for (const char *const *input = run->job->inputs; *input != NULL; input++)
        announce_input(run, *input);
    for (const char *const *input = run->job->inputs; *input != NULL && !has_too_many_cards(run); input++)
        add_input(run, *input);
    if (has_too_many_cards(run))
        g_ptr_array_set_size(run->entries, 0);
    name_files(run);
    if (!pnp_run_has_errors(run))
        note_unused(run);

    if (run->job->only != NULL && !pnp_run_has_errors(run))
        pnp_run_select(run);
    /* A comparison with a record needs the parts that are left out too. */
    if (run->job->only != NULL && run->job->since == NULL)
        pnp_run_drop_skipped(run);
    return !pnp_run_has_errors(run);
}

char *pnp_entry_folder(const PnpRun *run, const PnpEntry *entry, const char *folder)
{
    if (entry->kit == NULL || run->job->inputs[1] == NULL)
        return g_strdup(folder);
    g_autofree char *name = pnp_kit_get_short_stem(entry->kit);
    return g_build_filename(folder, name, NULL);
}
