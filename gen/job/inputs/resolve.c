/* Finds the file, folder or bundled game that an input names. */
#include "job/inputs/resolve.h"

#include "base/environment.h"
#include "base/file_set.h"
#include "base/words.h"
#include "platform/files.h"

#include <string.h>

GPtrArray *pnp_games_list(void)
{
    g_autofree char *folder = pnp_bundled_path("games");
    return pnp_folder_list(folder);
}

gboolean pnp_is_definition_file(const char *path)
{
    return pnp_has_ending(path, ".yaml") || pnp_has_ending(path, ".yml");
}

/* In the order in which they stand for their folder. */
static const char *const usual_names[] = {"kit.yaml",     "deck.yaml", "board.yaml",
                                          "diagram.yaml", "box.yaml",  "rulebook.yaml"};

char *pnp_folder_find_definition(const char *folder)
{
    g_autoptr(GPtrArray) files = pnp_folder_list(folder);
    for (gsize i = 0; i < G_N_ELEMENTS(usual_names); i++)
        if (g_ptr_array_find_with_equal_func(files, usual_names[i], g_str_equal, NULL))
            return g_build_filename(folder, usual_names[i], NULL);

    const char *only = NULL;
    for (guint i = 0; i < files->len; i++) {
        if (!pnp_is_definition_file(files->pdata[i]))
            continue;
        if (only != NULL)
            return NULL;
        only = files->pdata[i];
    }
    return only != NULL ? g_build_filename(folder, only, NULL) : NULL;
}

void pnp_folder_note_unread(PnpRun *run, const char *folder)
{
    /* A kit says itself which parts belong to the game. */
    g_autofree char *taken = pnp_folder_find_definition(folder);
    g_autofree char *taken_name = taken != NULL ? g_path_get_basename(taken) : NULL;
    if (taken == NULL || g_str_equal(taken_name, "kit.yaml"))
        return;

    g_autoptr(GPtrArray) paths = pnp_context_list_paths(run->context);
    g_autoptr(GHashTable) read = pnp_file_set_new(paths);
    for (gsize i = 0; i < G_N_ELEMENTS(usual_names); i++) {
        g_autofree char *path = g_build_filename(folder, usual_names[i], NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !pnp_file_set_has(read, path))
            pnp_note(pnp_run_place(run), "left-out", "give it as an input too, or list both in a kit.yaml",
                     "'%s' is left out: its folder stands for '%s'", path, taken_name);
    }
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
char *pnp_input_resolve(PnpRun *run, const char *input)
{
    gboolean folder = g_file_test(input, G_FILE_TEST_IS_DIR);
    char *definition = folder ? pnp_folder_find_definition(input) : NULL;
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
