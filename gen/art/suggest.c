/* Guesses which picture was meant by a path that does not exist. A folder is listed once for all that are
 * missing from it, and each is compared with only a few names, so thousands cost no more each than one. */
#include "art/picture.h"
#include "base/words.h"
#include "data/stamps.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

/* Names on each side of the wanted one, in the order of their starts and in that of their ends. */
#define NEIGHBOURS 12
#define MOST_NAMES_BELOW 20000
#define MOST_NAMES_KEPT 200000

typedef struct {
    const char *key, *name;
} Entry;

typedef struct {
    PnpStamps *stamps;
    GHashTable *by_stem;    /* a picture's name by its stem in lower case */
    GHashTable *subfolders; /* by the name of a picture in it */
    GArray *sorted[2];      /* of Entry: the pictures by their names in lower case, forwards and backwards */
    PnpArena arena;
} Listing;

static PnpLock lock = PNP_LOCK_INIT;
static GHashTable *listings; /* by folder */
static gsize names_kept;

static void listing_free(gpointer data)
{
    Listing *listing = data;
    pnp_stamps_free(listing->stamps);
    g_hash_table_unref(listing->by_stem);
    g_hash_table_unref(listing->subfolders);
    g_array_unref(listing->sorted[0]);
    g_array_unref(listing->sorted[1]);
    pnp_arena_clear(&listing->arena);
    g_free(listing);
}

static char *lower_stem(const char *name)
{
    return g_ascii_strdown(name, pnp_art_knows_ending(name) ? strrchr(name, '.') - name : -1);
}

static char *sorting_key(const char *name, gboolean backwards)
{
    char *key = lower_stem(name);
    return backwards ? g_strreverse(key) : key;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->key, ((const Entry *)b)->key);
}

static void insert_first(Listing *listing, GHashTable *table, const char *key, const char *value)
{
    if (!g_hash_table_contains(table, key))
        g_hash_table_insert(table, pnp_arena_strdup(&listing->arena, key), (gpointer)value);
}

static void add_picture(Listing *listing, const char *name)
{
    g_autofree char *stem = lower_stem(name);
    insert_first(listing, listing->by_stem, stem, name);

    for (int backwards = 0; backwards < 2; backwards++) {
        g_autofree char *key = sorting_key(name, backwards);
        Entry entry = {pnp_arena_strdup(&listing->arena, key), name};
        g_array_append_val(listing->sorted[backwards], entry);
    }
}

static guint add_subfolder(Listing *listing, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GPtrArray) names = pnp_folder_list(path);
    for (guint i = 0; i < names->len; i++)
        insert_first(listing, listing->subfolders, names->pdata[i], name);
    return names->len + 1;
}

static Listing *listing_new(const char *folder)
{
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){
        .stamps = pnp_stamps_new(),
        .by_stem = g_hash_table_new(g_str_hash, g_str_equal),
        .subfolders = g_hash_table_new(g_str_hash, g_str_equal),
        .sorted = {g_array_new(FALSE, FALSE, sizeof(Entry)), g_array_new(FALSE, FALSE, sizeof(Entry))}};
    pnp_stamps_add(listing->stamps, folder);

    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    guint below = 0;
    for (guint i = 0; i < names->len; i++) {
        const char *name = pnp_arena_strdup(&listing->arena, names->pdata[i]);
        if (pnp_art_knows_ending(name))
            add_picture(listing, name);
        else if (strchr(name, '.') == NULL && below < MOST_NAMES_BELOW)
            below += add_subfolder(listing, folder, name);
    }

    g_array_sort(listing->sorted[0], compare_entries);
    g_array_sort(listing->sorted[1], compare_entries);
    names_kept += names->len + below + 1;
    return listing;
}

static const Listing *find_listing(const char *folder)
{
    if (listings == NULL)
        listings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, listing_free);

    Listing *listing = g_hash_table_lookup(listings, folder);
    if (listing != NULL && pnp_stamps_hold(listing->stamps))
        return listing;

    if (names_kept > MOST_NAMES_KEPT) {
        g_hash_table_remove_all(listings);
        names_kept = 0;
    }
    listing = listing_new(folder);
    g_hash_table_insert(listings, g_strdup(folder), listing);
    return listing;
}

static void add_neighbours(const GArray *sorted, const char *key, GPtrArray *names)
{
    int low = 0, high = (int)sorted->len;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(g_array_index(sorted, Entry, middle).key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }

    for (int i = MAX(low - NEIGHBOURS, 0); i < MIN(low + NEIGHBOURS, (int)sorted->len); i++)
        g_ptr_array_add(names, (gpointer)g_array_index(sorted, Entry, i).name);
}

/* The same name in another letter case or with another ending, or in a folder below, or else the nearest. */
static char *suggest_from(const Listing *listing, const char *wanted)
{
    g_autofree char *stem = lower_stem(wanted);
    const char *same = g_hash_table_lookup(listing->by_stem, stem);
    if (same != NULL)
        return g_strdup_printf("did you mean '%s'?", same);

    const char *subfolder = g_hash_table_lookup(listing->subfolders, wanted);
    if (subfolder != NULL)
        return g_strdup_printf("there is one in '%s/': put that folder before the name", subfolder);

    g_autoptr(GPtrArray) near = g_ptr_array_new();
    for (int backwards = 0; backwards < 2; backwards++) {
        g_autofree char *key = sorting_key(wanted, backwards);
        add_neighbours(listing->sorted[backwards], key, near);
    }
    g_ptr_array_add(near, NULL);
    return pnp_suggest(wanted, (const char *const *)near->pdata);
}

char *pnp_picture_suggest(const char *path)
{
    if (strstr(path, "http://") != NULL || strstr(path, "https://") != NULL)
        return g_strdup("nothing is fetched from the web: save the picture, and name its file");

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *wanted = g_path_get_basename(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return g_strdup_printf(
            "there is no folder '%s'; paths start from the definition's folder, or a bare table's", folder);

    pnp_lock(&lock);
    char *hint = suggest_from(find_listing(folder), wanted);
    pnp_unlock(&lock);
    return hint;
}
