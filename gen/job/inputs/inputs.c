/* Finds what each input names, and loads it and a kit's parts. */
#include "job/inputs/inputs.h"

#include "base/environment.h"
#include "base/limits.h"
#include "base/words.h"
#include "job/inputs/selection.h"
#include "job/kit/kit.h"
#include "kinds/kinds.h"
#include "kinds/rulebook/rulebook.h"
#include "platform/files.h"

#include <string.h>

GPtrArray *pnp_games_list(void)
{
    g_autofree char *folder = pnp_bundled_path("games");
    return pnp_folder_list(folder);
}

static gboolean is_definition(const char *path)
{
    return pnp_has_ending(path, ".yaml") || pnp_has_ending(path, ".yml");
}

/* A definition with one of the usual names, or else the only one there. Returns: (nullable). */
static char *find_definition(const char *folder)
{
    static const char *const names[] = {"kit.yaml",     "deck.yaml", "board.yaml",
                                        "diagram.yaml", "box.yaml",  "rulebook.yaml"};
    g_autoptr(GPtrArray) files = pnp_folder_list(folder);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ptr_array_find_with_equal_func(files, names[i], g_str_equal, NULL))
            return g_build_filename(folder, names[i], NULL);
    const char *only = NULL;
    for (guint i = 0; i < files->len; i++) {
        if (is_definition(files->pdata[i]) && only != NULL)
            return NULL;
        only = is_definition(files->pdata[i]) ? files->pdata[i] : only;
    }
    return only != NULL ? g_build_filename(folder, only, NULL) : NULL;
}

/* Pictures beside a kit.pdf, or numbered like our pages, are what an earlier run left there. */
static gboolean holds_card_pictures(const char *folder)
{
    g_autoptr(GPtrArray) files = pnp_folder_list(folder);
    gboolean pictures = FALSE;
    for (guint i = 0; i < files->len; i++) {
        if (g_str_equal(files->pdata[i], "kit.pdf") || g_str_has_prefix(files->pdata[i], "kit-01."))
            return FALSE;
        pictures |= pnp_art_knows_ending(files->pdata[i]) || g_str_equal(files->pdata[i], "fronts");
    }
    return pictures;
}

/* A path that can be built wins over a bundled game of that name. */
static char *resolve(PnpRun *run, const char *input)
{
    gboolean folder = g_file_test(input, G_FILE_TEST_IS_DIR);
    char *definition = folder ? find_definition(input) : NULL;
    if (definition != NULL)
        return definition;
    if (strcmp(input, "-") == 0 ||
        (folder ? holds_card_pictures(input) : g_file_test(input, G_FILE_TEST_EXISTS)))
        return g_strdup(input);
    g_autoptr(GPtrArray) games = pnp_games_list();
    if (g_ptr_array_find_with_equal_func(games, input, g_str_equal, NULL)) {
        g_autofree char *relative = g_build_filename("games", input, "kit.yaml", NULL);
        return pnp_bundled_path(relative);
    }
    if (folder || strpbrk(input, "./") != NULL)
        return g_strdup(input);
    g_ptr_array_add(games, NULL);
    g_autofree char *file = g_strconcat(input, ".yaml", NULL);
    g_autofree char *hint = g_file_test(file, G_FILE_TEST_EXISTS)
                                ? g_strdup_printf("did you mean '%s'?", file)
                                : pnp_suggest_or_list(input, (const char *const *)games->pdata);
    pnp_loader_track(run->context->loader, input);
    pnp_error(pnp_run_place(run), "unreadable-file", hint, "'%s' is no file, folder or bundled game", input);
    return NULL;
}

/* A rulebook is typeset for the paper as it loads, so its options come first. */
static gboolean set_paper(PnpRun *run, const PnpDefinition *definition, const PnpKit *kit,
                          const PnpNode *for_part)
{
    const PnpNode *own = definition != NULL ? pnp_node_get(definition->root, "sheet") : NULL;
    PnpSheetOptions options;
    if (!pnp_run_read_options(run, own != NULL && own->kind == PNP_MAP ? own : NULL, kit, for_part, &options))
        return FALSE;
    run->context->paper = options.paper;
    run->context->booklet = options.booklet;
    return TRUE;
}

static PnpEntry *add_entry(PnpRun *run, PnpDefinition *definition, const char *path, PnpPlace place,
                           PnpEntry entry)
{
    set_paper(run, definition, entry.kit, entry.sheet);
    entry.part =
        definition != NULL ? pnp_part_from_definition(definition) : pnp_part_load(run->context, path, place);
    if (entry.part == NULL)
        return NULL;
    entry.on_card = entry.part->kind == PNP_PART_DECK || entry.part->kind == PNP_PART_BOX;
    entry.stem = entry.part->stem;
    g_ptr_array_add(run->entries, g_memdup2(&entry, sizeof entry));
    return run->entries->pdata[run->entries->len - 1];
}

static gboolean has_too_many_cards(const PnpRun *run)
{
    return run->summary->cards > PNP_MAX_CARDS;
}

/* Each deck counts as soon as it is loaded, so that none is loaded past the limit. @entry may be NULL. */
static void count_cards(PnpRun *run, const PnpEntry *entry)
{
    if (entry == NULL || entry->part->kind != PNP_PART_DECK)
        return;
    run->summary->cards += pnp_part_count_copies(entry->part);
    if (has_too_many_cards(run))
        pnp_error((PnpPlace){.diags = run->diags, .span = entry->part->span}, "limit", NULL,
                  "with this deck the run passes the limit of 100,000 cards");
}

static void add_kit_part(PnpRun *run, const PnpKit *kit, int index)
{
    PnpKitPart listed;
    PnpPlace place = pnp_reader_place(&kit->definition->reader, kit->parts->items[index]);
    if (!pnp_kit_read_part(kit, index, &listed))
        return;
    g_autofree char *inner =
        g_file_test(listed.file, G_FILE_TEST_IS_DIR) ? find_definition(listed.file) : NULL;
    const char *path = inner != NULL ? inner : listed.file;

    PnpDefinition *definition = is_definition(path) ? pnp_definition_load(run->context, path, place) : NULL;
    if (definition == NULL && is_definition(path))
        return;
    PnpEntry *entry = add_entry(
        run, definition, path, place,
        (PnpEntry){.kit = kit, .sheet = listed.sheet, .note = listed.note, .optional = listed.optional});
    if (entry == NULL)
        return;
    PnpPart *part = entry->part;
    part->name = listed.name != NULL ? listed.name : part->name;
    entry->on_card = listed.stock == 0 ? entry->on_card : listed.stock == 1;
    if (listed.count > 1 && part->kind != PNP_PART_DECK)
        pnp_error(place, "bad-value", "give a board or a box its own 'count'",
                  "only a deck can be printed in several sets");
    for (gint64 i = 0, total = 0; i < part->piece_count && part->kind == PNP_PART_DECK; i++) {
        part->pieces[i].copies =
            (int)MIN((gint64)part->pieces[i].copies * listed.count, MAX(0, PNP_MAX_CARDS + 1 - total));
        total += part->pieces[i].copies;
    }
    count_cards(run, entry);
}

/* Marks those of a kit's entries, from @first on, that one of its rulebooks shows. */
static void mark_shown(PnpRun *run, guint first)
{
    for (guint i = first; i < run->entries->len; i++) {
        PnpEntry *entry = run->entries->pdata[i];
        for (guint j = first; entry->part->kind == PNP_PART_DIAGRAM && j < run->entries->len; j++) {
            const PnpPart *book = ((PnpEntry *)run->entries->pdata[j])->part;
            entry->shown |=
                book->kind == PNP_PART_RULEBOOK && pnp_rulebook_shows(book, entry->part->span.source->path);
        }
    }
}

static void add_input(PnpRun *run, const char *input)
{
    g_autofree char *path = resolve(run, input);
    if (path == NULL)
        return;
    gboolean other = strcmp(path, "-") == 0 || g_file_test(path, G_FILE_TEST_IS_DIR) ||
                     pnp_table_knows_ending(path) || pnp_art_knows_ending(path) ||
                     pnp_has_ending(path, ".md");
    PnpDefinition *definition = other ? NULL : pnp_definition_load(run->context, path, pnp_run_place(run));
    if (definition != NULL && definition->kind != NULL && g_ascii_strcasecmp(definition->kind, "kit") == 0) {
        const PnpKit *kit = pnp_kit_read(definition);
        guint first = run->entries->len;
        for (int i = 0; kit->parts != NULL && i < kit->parts->count && !has_too_many_cards(run); i++)
            add_kit_part(run, kit, i);
        mark_shown(run, first);
    } else if (definition != NULL || other) {
        count_cards(run, add_entry(run, definition, path, pnp_run_place(run), (PnpEntry){0}));
    }
}

static void name_files(PnpRun *run)
{
    g_autoptr(GHashTable) loose = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) in_kit = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < run->entries->len; i++) {
        PnpEntry *entry = run->entries->pdata[i];
        if (entry->kit != NULL && (i == 0 || ((PnpEntry *)run->entries->pdata[i - 1])->kit != entry->kit)) {
            g_hash_table_remove_all(in_kit);
            g_hash_table_add(in_kit, g_strdup("kit"));
        }
        gboolean clash = FALSE;
        for (guint j = 0; j < run->entries->len; j++) {
            const PnpEntry *other = run->entries->pdata[j];
            clash |= other->kit == entry->kit && other->part->kind != entry->part->kind &&
                     strcmp(other->part->stem, entry->part->stem) == 0;
        }
        g_autofree char *wanted =
            clash ? g_strdup_printf("%s-%s", entry->stem, pnp_part_kind_names[entry->part->kind])
                  : g_strdup(entry->stem);
        g_autofree char *stem = pnp_unique_file_name(entry->kit != NULL ? in_kit : loose, wanted);
        entry->stem = pnp_arena_strdup(&run->arena, stem);
    }
}

gboolean pnp_run_load_inputs(PnpRun *run)
{
    for (const char *const *input = run->job->inputs; *input != NULL && !has_too_many_cards(run); input++)
        add_input(run, *input);
    if (has_too_many_cards(run))
        g_ptr_array_set_size(run->entries, 0);
    name_files(run);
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
    const char *stem = entry->kit->definition->stem;
    g_autofree char *name =
        g_strndup(stem, strlen(stem) - (g_str_has_suffix(stem, "-kit") ? strlen("-kit") : 0));
    return g_build_filename(folder, name, NULL);
}
