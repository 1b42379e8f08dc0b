/* Tells the user's own files from bundled ones, and replaces one without losing another program's save. */
#include "preview/edit/files.h"

#include "base/environment.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <gio/gio.h>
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

gboolean pnp_source_file_replace(const char *path, GBytes *before, GBytes *after, GError **error)
{
    g_autofree char *real = pnp_real_path(path);
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), real);
    g_autoptr(GError) fault = NULL;

    /* The tag catches a save between the reading and the writing. */
    g_autofree char *tag = NULL;
    g_autoptr(GBytes) held =
        g_file_test(real, G_FILE_TEST_IS_REGULAR) ? g_file_load_bytes(file, NULL, &tag, &fault) : NULL;
    if (held != NULL && g_bytes_equal(held, before) &&
        g_file_replace_contents(file, g_bytes_get_data(after, NULL), g_bytes_get_size(after), tag, FALSE,
                                G_FILE_CREATE_NONE, NULL, NULL, &fault))
        return TRUE;

    if (fault == NULL || g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        g_set_error(error, PNP_FAILURE, 0, "%s has been changed by another program, so it was left as it is.",
                    name);
    else
        g_set_error(error, PNP_FAILURE, 0, "%s cannot be written: %s.", name, fault->message);
    return FALSE;
}
