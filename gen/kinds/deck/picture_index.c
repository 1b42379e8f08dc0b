/* Walks folders once, and files each picture under every end of its path. */
#include "kinds/deck/picture_index.h"

#include "art/art.h"
#include "base/words.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <string.h>

/* A table may lie in a home folder. */
#define DEEPEST_FOLDER 4
#define MOST_NAMES 20000
#define MOST_WATCHED_FOLDERS 64

struct PnpPictureIndex {
    PnpLoader *loader;
    const char *table;
    GHashTable *matches; /* by a folded end of a path */
    GHashTable *walked;  /* the folders' identities */
    guint names;
    PnpArena arena;
};

PnpPictureIndex *pnp_picture_index_new(PnpLoader *loader, const char *table)
{
    PnpPictureIndex *index = g_new(PnpPictureIndex, 1);
    *index = (PnpPictureIndex){.loader = loader,
                               .table = table,
                               .matches = g_hash_table_new(g_str_hash, g_str_equal),
                               .walked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return index;
}

void pnp_picture_index_free(PnpPictureIndex *index)
{
    g_hash_table_unref(index->matches);
    g_hash_table_unref(index->walked);
    pnp_arena_clear(&index->arena);
    g_free(index);
}

/* Without its first folder; NULL for a name alone. */
static const char *shorter_end(const char *path)
{
    const char *slash = strchr(path, '/');
    return slash != NULL ? slash + 1 : NULL;
}

static gsize stem_length(const char *path)
{
    return (gsize)(strrchr(path, '.') - path);
}

static int rank_ending(const char *path)
{
    static const char *const preferred[] = {".png", ".jpg", ".jpeg", ".svg"};
    int rank = 0;
    while (rank < (int)G_N_ELEMENTS(preferred) && !pnp_has_ending(path, preferred[rank]))
        rank++;
    return rank;
}

/* One picture that was saved in two formats is no rival of itself. */
static void file_under(PnpPictureIndex *index, const char *end, const char *path)
{
    PnpPictureMatch *match = g_hash_table_lookup(index->matches, end);
    if (match == NULL) {
        match = pnp_arena_new(&index->arena, PnpPictureMatch, 1);
        match->path = path;
        g_hash_table_insert(index->matches, (gpointer)end, match);
    } else if (stem_length(path) != stem_length(match->path) ||
               strncmp(path, match->path, stem_length(path)) != 0) {
        match->rival = path;
    } else if (rank_ending(path) < rank_ending(match->path)) {
        match->path = path;
    }
}

static void add_picture(PnpPictureIndex *index, const char *path)
{
    const char *whole = pnp_name_fold_in(&index->arena, path);
    const char *stem = pnp_arena_strndup(&index->arena, whole, stem_length(whole));
    for (const char *end = whole; end != NULL; end = shorter_end(end))
        file_under(index, end, path);

    /* A word that an icon has for its name is still a word. */
    if (g_str_has_prefix(path, "icons/"))
        return;
    for (const char *end = stem; end != NULL; end = shorter_end(end))
        file_under(index, end, path);
}

/* Adds the folders in it to @below. */
static void walk(PnpPictureIndex *index, const char *folder, GPtrArray *below)
{
    g_autofree char *path = pnp_path_beside(index->table, *folder != '\0' ? folder : ".");
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return;

    char *identity = pnp_file_identify(path);
    if (identity != NULL && !g_hash_table_add(index->walked, identity))
        return;
    if (g_hash_table_size(index->walked) <= MOST_WATCHED_FOLDERS)
        pnp_loader_track(index->loader, path);

    g_autoptr(GPtrArray) names = pnp_folder_list(path);
    index->names += names->len;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!g_utf8_validate(name, -1, NULL) || g_str_equal(name, "output"))
            continue;

        if (pnp_art_knows_ending(name))
            add_picture(index, pnp_arena_printf(&index->arena, "%s%s", folder, name));
        else
            g_ptr_array_add(below, g_strconcat(folder, name, "/", NULL));
    }
}

/* A level at a time, so that the limit cuts off what lies deepest. */
void pnp_picture_index_add(PnpPictureIndex *index, const char *folder)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(folder));

    guint next = 0;
    for (int depth = 0; depth <= DEEPEST_FOLDER; depth++)
        for (guint end = folders->len; next < end && index->names < MOST_NAMES; next++)
            walk(index, folders->pdata[next], folders);
}

PnpPictureMatch pnp_picture_index_find(const PnpPictureIndex *index, const char *typed)
{
    g_autofree char *folded = g_strdelimit(pnp_name_fold(typed), "\\", '/');
    for (const char *end = folded; end != NULL; end = shorter_end(end)) {
        const PnpPictureMatch *match = g_hash_table_lookup(index->matches, end);
        if (match != NULL)
            return *match;
    }
    return (PnpPictureMatch){0};
}
