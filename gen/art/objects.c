/* Loads one object of an SVG file. */
#include "art/objects.h"

#include "art/picture.h"
#include "art/svg/families.h"
#include "base/words.h"

#include <string.h>

typedef struct {
    char *path;
    PnpLock lock; /* held while it is read */
    gboolean is_read, is_svg;
    PnpStamps *stamps; /* its own, then its style sheets' */
    GBytes *bytes;
    GError *error;
    PnpSvgSprites sprites;
    GPtrArray *families;
    PnpFingerprint fingerprint;
} SpriteFile;

struct PnpSpriteFiles {
    PnpLock lock;
    GHashTable *by_path;
};

static void free_file(gpointer data)
{
    SpriteFile *file = data;
    pnp_svg_sprites_clear(&file->sprites);
    g_clear_pointer(&file->families, g_ptr_array_unref);
    g_clear_pointer(&file->bytes, g_bytes_unref);
    g_clear_error(&file->error);
    pnp_stamps_free(file->stamps);
    pnp_lock_clear(&file->lock);
    g_free(file->path);
    g_free(file);
}

PnpSpriteFiles *pnp_sprite_files_new(void)
{
    PnpSpriteFiles *files = g_new0(PnpSpriteFiles, 1);
    files->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_file);
    pnp_lock_init(&files->lock);
    return files;
}

void pnp_sprite_files_free(PnpSpriteFiles *files)
{
    g_hash_table_unref(files->by_path);
    pnp_lock_clear(&files->lock);
    g_free(files);
}

static void read_file(SpriteFile *file)
{
    pnp_stamps_add(file->stamps, file->path);
    file->bytes = pnp_picture_file_read(file->path, &file->error);
    if (file->bytes == NULL)
        return;

    file->is_svg = !pnp_image_recognize(file->bytes) && pnp_picture_is_svg(file->bytes);
    if (!file->is_svg ||
        !pnp_svg_sprites_open(&file->sprites, file->path, file->bytes, file->stamps, &file->error))
        return;

    if (file->sprites.has_text)
        file->families = pnp_svg_list_families(file->bytes);
    g_autoptr(PnpDescription) description = pnp_description_new();
    pnp_describe_bytes(description, g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes));
    file->fingerprint = pnp_description_finish(description);
}

static const SpriteFile *find_file(PnpSpriteFiles *files, const char *path)
{
    pnp_lock(&files->lock);
    SpriteFile *file = g_hash_table_lookup(files->by_path, path);
    if (file == NULL) {
        file = g_new0(SpriteFile, 1);
        file->path = g_strdup(path);
        file->stamps = pnp_stamps_new();
        pnp_lock_init(&file->lock);
        g_hash_table_insert(files->by_path, file->path, file);
    }
    pnp_unlock(&files->lock);

    pnp_lock(&file->lock);
    if (!file->is_read)
        read_file(file);
    file->is_read = TRUE;
    pnp_unlock(&file->lock);
    return file;
}

/* A folder, a file and a label may all have a # in their names, so the longest file that exists is meant.
 * Returns: (transfer full) (nullable): that, or else an SVG file that does not exist. */
static char *find_file_path(const char *path)
{
    g_autofree char *start = g_strdup(path);
    g_autofree char *absent = NULL;

    for (char *mark = strrchr(start, '#'); mark != NULL; mark = strrchr(start, '#')) {
        *mark = '\0';
        if (g_file_test(start, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&start);
        if (absent == NULL && pnp_has_ending(start, ".svg"))
            absent = g_strdup(start);
    }
    return g_steal_pointer(&absent);
}

/* The file may have been read some time ago, and have changed since. */
static void stamp(PnpArt *art, const SpriteFile *file)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    pnp_stamps_list_paths(file->stamps, paths);
    for (guint i = 0; i < paths->len; i++)
        pnp_stamps_add(art->files, paths->pdata[i]);
    art->object.may_be_stale = !pnp_stamps_hold(file->stamps);
}

static void miss(PnpArt *art, char *why, char *hint)
{
    art->missing = TRUE;
    art->object.absence = why;
    art->hint = hint;
}

static void open_object(PnpArt *art, const SpriteFile *file, const PnpSvgNode *node)
{
    g_autoptr(GError) error = NULL;
    PnpSvgObject object = {&file->sprites, node, art->object.keeps_page};
    art->is_svg = TRUE;

    if (pnp_svg_open_object(&art->svg, art->object.file, &object, art->files, art->shelf, &error)) {
        art->object.file_fingerprint = file->fingerprint;
        if (art->svg.has_text && file->families != NULL)
            art->families = g_ptr_array_ref(file->families);
        pnp_art_finish_svg(art, art->object.file, file->bytes);
    } else if (error != NULL) {
        pnp_art_fail(art, error);
    } else {
        miss(art, g_strdup_printf("the object '%s' of '%s' draws nothing", art->object.name, file->path),
             g_strdup("it is empty, or all that is in it is hidden or unpainted"));
    }
}

static void take_object(PnpArt *art, const SpriteFile *file)
{
    const char *name = art->object.name;
    if (file->error != NULL) {
        art->is_svg = file->is_svg;
        pnp_art_fail(art, file->error);
        return;
    }

    const PnpSvgNode *node = file->is_svg ? g_hash_table_lookup(file->sprites.objects, name) : NULL;
    if (node != NULL)
        open_object(art, file, node);
    else
        miss(art, g_strdup_printf("the picture '%s' has no object '%s'", file->path, name),
             file->is_svg ? pnp_svg_sprites_suggest(&file->sprites, name)
                          : g_strdup("only an SVG file has objects"));
}

gboolean pnp_art_load_object(PnpArt *art, PnpSpriteFiles *files)
{
    char *path = art->object.file = find_file_path(art->path);
    if (path == NULL)
        return FALSE;

    art->object.name = art->path + strlen(path) + 1;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        pnp_stamps_add(art->files, path);
        miss(art, g_strdup_printf("the picture '%s' does not exist", path), pnp_picture_suggest(path));
        return TRUE;
    }

    const SpriteFile *file = find_file(files, path);
    stamp(art, file);
    take_object(art, file);
    return TRUE;
}
