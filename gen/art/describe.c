/* Tells a picture by its files, so that it does not matter how a library draws it. */
#include "art/picture.h"
#include "base/environment.h"
#include "platform/paths.h"

/* Returns: (nullable): such as "icons/flame.svg". */
static char *find_bundled_name(const char *path)
{
    g_autofree char *templates = pnp_bundled_path("templates");
    g_autofree char *folder = pnp_path_as_folder(templates);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (!g_str_has_prefix(absolute, folder))
        return NULL;

    return pnp_path_within_slashed(folder, absolute);
}

/* A file that has gone since it was loaded is reported when it is printed. */
static void describe_file(const char *path, PnpDescription *description)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = pnp_picture_file_read(path, &error);
    if (file != NULL)
        pnp_describe_bytes(description, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

static PnpFingerprint take_fingerprint(const PnpArt *art)
{
    g_autoptr(PnpDescription) description = pnp_description_new();
    g_autofree char *bundled = find_bundled_name(art->path);
    if (bundled != NULL) {
        pnp_describe_word(description, bundled);
        return pnp_description_finish(description);
    }

    if (art->memory != NULL)
        pnp_describe_bytes(description, g_bytes_get_data(art->memory, NULL), g_bytes_get_size(art->memory));

    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    pnp_stamps_list_paths(art->files, paths);
    for (guint i = 0; i < paths->len; i++)
        if (g_strcmp0(paths->pdata[i], art->object.file) != 0)
            describe_file(paths->pdata[i], description);

    /* Its file is hashed once for all its objects. */
    if (art->object.file != NULL) {
        pnp_describe_word(description, art->object.file_fingerprint.text);
        pnp_describe_word(description, art->object.name);
    }
    return pnp_description_finish(description);
}

void pnp_art_describe(const PnpArt *art, PnpDescription *description)
{
    PnpArt *cache = (PnpArt *)art;
    pnp_lock(&cache->lock);
    if (cache->fingerprint.text[0] == '\0')
        cache->fingerprint = take_fingerprint(art);
    pnp_unlock(&cache->lock);

    pnp_describe_word(description, art->fingerprint.text);
}
