/* Copies the bundled starters, or writes out the definition that a bare table or a folder of pictures gets.
 */
#include "job/new/starter.h"

#include "base/environment.h"
#include "base/words.h"
#include "job/run.h"
#include "kinds/deck/deck.h"
#include "language/form.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <string.h>

#define SCHEMA_FILE "pnpgen.schema.json"
#define SCHEMA_COMMENT "# yaml-language-server: $schema=" SCHEMA_FILE "\n"

const char *const pnp_starter_kinds[] = {"deck", "board", "diagram", "box", "kit", "language", NULL};

static void write_new(PnpRun *run, const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        pnp_error(pnp_run_place(run), "file-exists", "choose another folder, or move that file away",
                  "'%s' already exists, so nothing was written", path);
    else if (!pnp_run_has_errors(run) && !pnp_outputs_write(run->outputs, path, text, strlen(text), &error))
        pnp_run_fail(run, error);
}

static void add_file(PnpRun *run, const PnpStarter *starter, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(starter->folder, name, NULL);
    g_autofree char *whole = g_strconcat(pnp_has_ending(name, ".yaml") ? SCHEMA_COMMENT : "", text, NULL);
    write_new(run, path, whole);
}

static void write_language(PnpRun *run, const PnpStarter *starter)
{
    /* The folder of languages itself may be named, as well as the one that holds it. */
    g_autofree char *last = g_path_get_basename(starter->folder);
    const char *inner = g_str_equal(last, PNP_LANGUAGES_FOLDER) ? "" : PNP_LANGUAGES_FOLDER;

    g_autoptr(PnpLanguage) language =
        pnp_language_load(run->context->loader, starter->language, starter->folder, run->context->diags);
    g_autofree char *form = pnp_language_write_form(language);
    g_autofree char *name = g_strconcat(starter->language, ".yaml", NULL);
    g_autofree char *path = g_build_filename(starter->folder, inner, name, NULL);
    write_new(run, path, form);
}

static void copy_starter(PnpRun *run, const PnpStarter *starter, const char *kind)
{
    g_autofree char *starters = pnp_bundled_path("templates/starters");
    g_autofree char *folder = g_build_filename(starters, kind, NULL);
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    if (names->len == 0)
        pnp_error(pnp_run_place(run), "unreadable-file", "install pnpgen again",
                  "there is no starter in '%s'", folder);

    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        const PnpSource *source = pnp_loader_read(run->context->loader, path, pnp_run_place(run));
        if (source != NULL)
            add_file(run, starter, names->pdata[i], source->text);
    }
}

static void write_table_deck(PnpRun *run, const PnpStarter *starter)
{
    g_autofree char *file = NULL;
    pnp_table_input_split(starter->source, &file);
    g_autofree char *table_folder = g_path_get_dirname(file);
    g_autofree char *way = pnp_path_between(starter->folder, table_folder);
    g_autofree char *text = pnp_table_deck_write(run->context, starter->source, way, pnp_run_place(run));
    if (text != NULL)
        add_file(run, starter, "deck.yaml", text);
}

static void write_folder_deck(PnpRun *run, const PnpStarter *starter)
{
    g_autofree char *way = pnp_path_between(starter->folder, starter->source), *table = NULL;
    g_autofree char *text =
        pnp_picture_deck_copy(&run->load, starter->source, way, &table, pnp_run_place(run));
    if (text == NULL)
        return;

    add_file(run, starter, "deck.yaml", text);
    add_file(run, starter, PNP_FOLDER_TABLE, table);
}

/* Several starters can share a folder, and then its schema. */
static void add_schema(PnpRun *run, const PnpStarter *starter)
{
    g_autofree char *path = g_build_filename(starter->folder, SCHEMA_FILE, NULL);
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    const PnpSource *present = pnp_loader_read(loader, path, (PnpPlace){0});
    if (present == NULL || strcmp(present->text, starter->schema) != 0)
        add_file(run, starter, SCHEMA_FILE, starter->schema);
}

gboolean pnp_starter_write(const PnpStarter *starter, const PnpJob *job, PnpDiags *diags, PnpSummary *summary)
{
    g_autoptr(PnpRun) run = pnp_run_new(job, &pnp_home_printer, diags, summary);

    if (starter->language != NULL) {
        write_language(run, starter);
        return pnp_run_finish(run);
    }

    if (starter->source == NULL)
        copy_starter(run, starter, starter->kind);
    else if (g_file_test(starter->source, G_FILE_TEST_IS_DIR))
        write_folder_deck(run, starter);
    else
        write_table_deck(run, starter);
    if (strcmp(starter->kind, "kit") == 0) {
        copy_starter(run, starter, "deck");
        copy_starter(run, starter, "board");
    }

    add_schema(run, starter);
    return pnp_run_finish(run);
}
