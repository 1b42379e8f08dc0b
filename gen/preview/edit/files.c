/* Tells the user's own files from bundled ones, and replaces one without losing another program's save. */
#include "preview/edit/files.h"

#include "base/environment.h"
#include "base/outputs.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <errno.h>
#include <string.h>

struct PnpSourceFiles {
    PnpLoader *loader;
    GHashTable *files; /* by the address of their text */
};

static void file_free(gpointer data)
{
    PnpSourceFile *file = data;
    pnp_manuscript_free(file->manuscript);
    g_free(file->name);
    g_free(file);
}

PnpSourceFiles *pnp_source_files_new(PnpLoader *loader)
{
    PnpSourceFiles *files = g_new(PnpSourceFiles, 1);
    *files = (PnpSourceFiles){loader, g_hash_table_new_full(NULL, NULL, NULL, file_free)};
    return files;
}

void pnp_source_files_free(PnpSourceFiles *files)
{
    g_hash_table_unref(files->files);
    g_free(files);
}

/* Returns: (nullable): such as "templates/die.yaml", by whatever way @path leads there. */
static char *name_bundled(const char *path)
{
    static const char *const folders[] = {"templates", "games", "decks", "boards"};
    g_autofree char *real = pnp_real_path(path);
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *bundled = pnp_bundled_path(folders[i]);
        g_autofree char *real_folder = pnp_real_path(bundled);
        g_autofree char *start = pnp_path_as_folder(real_folder);
        if (g_str_has_prefix(real, start))
            return g_build_filename(folders[i], pnp_path_within(real_folder, real), NULL);
    }
    return NULL;
}

static PnpSourceFile examine(PnpLoader *loader, const PnpSource *source)
{
    g_autofree char *bundled = name_bundled(source->path);
    PnpSourceFile file = {source->path,
                          g_filename_display_name(bundled != NULL ? bundled : source->path),
                          {source->text, source->length},
                          .standing = PNP_FILE_MADE_UP};

    const PnpSource *read =
        source->stand_in.source == NULL ? pnp_loader_read_text(loader, source->path, (PnpPlace){0}) : NULL;
    if (bundled != NULL) {
        file.standing = PNP_FILE_BUNDLED;
    } else if (read != NULL && read->text == source->text) {
        const PnpSource *bytes = pnp_loader_read(loader, source->path, (PnpPlace){0});
        file.bytes = (PnpBytes){bytes->text, bytes->length};
        file.standing = pnp_file_is_writable(source->path) ? PNP_FILE_OWN : PNP_FILE_READ_ONLY;
    }

    file.manuscript = pnp_manuscript_new(file.bytes);
    if (file.manuscript == NULL)
        file.standing = PNP_FILE_MADE_UP;
    return file;
}

const PnpSourceFile *pnp_source_files_get(PnpSourceFiles *files, const PnpSource *source)
{
    PnpSourceFile *file = g_hash_table_lookup(files->files, source->text);
    if (file == NULL) {
        file = g_new(PnpSourceFile, 1);
        *file = examine(files->loader, source);
        g_hash_table_insert(files->files, (gpointer)source->text, file);
    }
    return file;
}

static gboolean holds(const char *path, GBytes *bytes)
{
    char *data = NULL;
    gsize size = 0;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(path, &data, &size, NULL))
        return FALSE;

    g_autoptr(GBytes) held = g_bytes_new_take(data, size);
    return g_bytes_equal(held, bytes);
}

/* Not through GIO, which puts a half-written file in place when the disk is full. */
static gboolean write_aside(PnpOutputs *outputs, const char *path, GBytes *bytes, GError **error)
{
    FILE *stream = pnp_outputs_open(outputs, path, error);
    if (stream == NULL)
        return FALSE;

    pnp_file_copy_access(stream, path);
    gsize size = g_bytes_get_size(bytes);
    if (fwrite(g_bytes_get_data(bytes, NULL), 1, size, stream) == size && pnp_file_sync(stream))
        return pnp_outputs_close(stream, path, error);

    g_set_error(error, PNP_FAILURE, 0, "cannot write '%s': %s", path, g_strerror(errno));
    fclose(stream);
    return FALSE;
}

gboolean pnp_source_file_replace(const char *path, GBytes *before, GBytes *after, GError **error)
{
    g_autoptr(PnpOutputs) outputs = pnp_outputs_new();
    g_autoptr(GError) fault = NULL;

    /* It is compared last, which leaves another program's save the least time to slip in. */
    if (write_aside(outputs, path, after, &fault) && holds(path, before) &&
        pnp_outputs_commit(outputs, NULL, &fault))
        return TRUE;

    g_autofree char *cause = g_utf8_make_valid(fault != NULL ? fault->message : path, -1);
    if (fault != NULL)
        g_set_error(error, PNP_FAILURE, 0, "The file was left as it is: %s.", cause);
    else
        g_set_error(error, PNP_FAILURE, 0, "%s has been changed by another program, so it was left as it is.",
                    cause);
    return FALSE;
}
