/* One usual folder and one ending serve most tables. What they leave missing is searched for: from the
 * project's root, below the table, and last in the folders beside it. */
#include "kinds/deck/bare_pictures.h"

#include "base/words.h"
#include "kinds/deck/picture_index.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <string.h>

#define SAMPLED_ROWS 50
#define FOLDERS_NAMED 4
#define FOLDER_HINT "--picture-folder names the folder"

static const char *const usual_folders[] = {"", "art/", "images/", "pictures/", "img/", "artwork/", NULL};
static const char *const usual_endings[] = {"", ".png", ".jpg", ".jpeg", ".svg", NULL};

typedef struct {
    PnpBarePictures *result;
    PnpLoader *loader;
    const char *table;
    const char *given; /* the folder of the flag, from the table's; may be NULL */
    PnpPlace header;
    GArray *pictures;   /* of PnpBarePicture */
    int found, missing; /* of those */
} Search;

static PnpBarePicture *picture_at(const Search *search, guint index)
{
    return &g_array_index(search->pictures, PnpBarePicture, index);
}

gboolean pnp_column_names_pictures(const PnpCards *cards, const PnpColumn *column)
{
    for (int row = 0; row < cards->row_count; row++)
        if (column->values[row][0] != '\0')
            return pnp_art_knows_ending(column->values[row]);
    return FALSE;
}

/* As any path on a command line, or else beside the table. Returns: (nullable). */
static char *find_given_folder(const char *typed, const char *table)
{
    if (g_file_test(typed, G_FILE_TEST_IS_DIR))
        return g_strdup(typed);

    g_autofree char *beside = pnp_path_beside(table, typed);
    return g_file_test(beside, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&beside) : NULL;
}

gboolean pnp_bare_pictures_check_folder(const PnpBareOptions *flags, const char *table, PnpDiags *diags)
{
    if (flags->picture_folder == NULL)
        return TRUE;

    g_autofree char *folder = find_given_folder(flags->picture_folder, table);
    if (folder == NULL)
        pnp_error((PnpPlace){.diags = diags}, "unreadable-file", NULL,
                  "--picture-folder: there is no folder '%s'", flags->picture_folder);
    return folder != NULL;
}

static const char *way_to(Search *search, const char *folder)
{
    g_autofree char *table_folder = g_path_get_dirname(search->table);
    g_autofree char *way = pnp_path_between(table_folder, folder);
    return pnp_arena_strdup(&search->result->arena, way);
}

static gboolean exists(const Search *search, const char *folder, const char *typed, const char *ending)
{
    g_autofree char *name = g_strconcat(folder, typed, ending, NULL);
    g_autofree char *path = pnp_path_beside(search->table, name);
    return pnp_art_knows_ending(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static gboolean try_folders(const Search *search, const char *const *folders, const char *typed,
                            const char **folder, const char **ending)
{
    for (; *folders != NULL; folders++) {
        for (const char *const *tried = usual_endings; *tried != NULL; tried++) {
            if (exists(search, *folders, typed, *tried)) {
                *folder = *folders;
                *ending = *tried;
                return TRUE;
            }
        }
    }
    return FALSE;
}

static void find_common_way(Search *search, const PnpCards *cards, const PnpColumn *column)
{
    PnpBarePictures *result = search->result;
    const char *const given[] = {search->given, NULL};
    result->folder = search->given != NULL ? search->given : "";
    result->ending = "";

    for (int row = 0; row < MIN(cards->row_count, SAMPLED_ROWS); row++)
        if (column->values[row][0] != '\0' &&
            try_folders(search, search->given != NULL ? given : usual_folders, column->values[row],
                        &result->folder, &result->ending))
            return;
}

static gboolean is_icon(const char *typed)
{
    return strlen(typed) > 2 && typed[0] == ':' && g_str_has_suffix(typed, ":");
}

static void add_value(Search *search, const char *typed)
{
    PnpBarePictures *result = search->result;
    PnpBarePicture picture = {.typed = typed, .exists = TRUE};
    if (!is_icon(typed)) {
        picture.path = pnp_arena_printf(&result->arena, "%s%s%s", result->folder, typed, result->ending);
        picture.exists = exists(search, "", picture.path, "");
        search->found += picture.exists ? 1 : 0;
        search->missing += picture.exists ? 0 : 1;
    }
    g_array_append_val(search->pictures, picture);
}

static void list_values(Search *search, const PnpCards *cards, const PnpColumn *column)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (int row = 0; row < cards->row_count; row++)
        if (!pnp_cell_is_blank(column->values[row]) && g_hash_table_add(seen, (gpointer)column->values[row]))
            add_value(search, column->values[row]);
}

/* Returns: (nullable): the path of a picture that is named from a folder above the table's. */
static const char *find_from_root(const Search *search, const char *typed)
{
    static const char *const roots[] = {"", "../", "../../", NULL};
    const char *folder = NULL, *ending = NULL;
    if (search->given != NULL || strpbrk(typed, "/\\") == NULL ||
        !try_folders(search, roots, typed, &folder, &ending))
        return NULL;
    return pnp_arena_printf(&search->result->arena, "%s%s%s", folder, typed, ending);
}

static const char *find_in_index(const Search *search, const PnpPictureIndex *index, const char *typed)
{
    PnpPictureMatch match = pnp_picture_index_find(index, typed);
    if (match.rival != NULL)
        pnp_note(search->header, "guessed-pictures", "type its folder into the cell; " FOLDER_HINT " for all",
                 "'%s' could be '%s' or '%s', so neither is taken", typed, match.path, match.rival);

    if (match.path == NULL || match.rival != NULL || strstr(typed, "://") != NULL)
        return NULL;
    return pnp_arena_strdup(&search->result->arena, match.path);
}

/* Takes what it finds only if that is at least @least pictures. Returns how many it took. */
static int search_in(Search *search, const PnpPictureIndex *index, int least)
{
    const char **paths = pnp_arena_new(&search->result->arena, const char *, search->pictures->len);
    int found = 0;
    for (guint i = 0; i < search->pictures->len; i++) {
        const PnpBarePicture *picture = picture_at(search, i);
        if (picture->exists)
            continue;

        paths[i] = find_from_root(search, picture->typed);
        if (paths[i] == NULL)
            paths[i] = find_in_index(search, index, picture->typed);
        found += paths[i] != NULL ? 1 : 0;
    }
    if (found < least)
        return 0;

    for (guint i = 0; i < search->pictures->len; i++)
        if (paths[i] != NULL)
            *picture_at(search, i) = (PnpBarePicture){picture_at(search, i)->typed, paths[i], TRUE};
    return found;
}

/* The folder above may hold other games, so all of it counts only if the command is run there. */
static void add_neighbours(Search *search, PnpPictureIndex *index)
{
    static const char *const folders[] = {"../art/",     "../images/", "../pictures/", "../img/",
                                          "../artwork/", "../assets/", "../pics/"};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++)
        pnp_picture_index_add(index, folders[i]);
    if (g_str_equal(way_to(search, "."), "../"))
        pnp_picture_index_add(index, "../");
}

/* A few matches may be chance: among words that name no files, or far from the table. */
static int search_further(Search *search, gboolean surely_pictures)
{
    int most = search->missing / 2 + 1;
    g_autoptr(PnpPictureIndex) index = pnp_picture_index_new(search->loader, search->table);
    pnp_picture_index_add(index, search->given != NULL ? search->given : "");
    int found = search_in(search, index, surely_pictures ? 1 : most);
    if (found > 0 || search->found > 0 || search->given != NULL)
        return found;

    add_neighbours(search, index);
    return search_in(search, index, most);
}

/* Whether one folder and one ending make every path; they are then set. */
static gboolean share_one_way(Search *search)
{
    PnpBarePictures *result = search->result;
    const char *folder = NULL, *ending = NULL;

    for (guint i = 0; i < search->pictures->len; i++) {
        const PnpBarePicture *picture = picture_at(search, i);
        if (!picture->exists)
            continue;

        const char *at = picture->path != NULL ? g_strrstr(picture->path, picture->typed) : NULL;
        if (at == NULL)
            return FALSE;
        if (folder == NULL) {
            folder = pnp_arena_strndup(&result->arena, picture->path, (gsize)(at - picture->path));
            ending = at + strlen(picture->typed);
        }

        g_autofree char *made = g_strconcat(folder, picture->typed, ending, NULL);
        if (!g_str_equal(made, picture->path))
            return FALSE;
    }

    result->folder = folder;
    result->ending = ending;
    return TRUE;
}

/* A look-up ignores letter case, and keeps "*" for itself. Drops the values that it would take for one. */
static gboolean prepare_look_up(Search *search)
{
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint kept = 0;

    for (guint i = 0; i < search->pictures->len; i++) {
        PnpBarePicture picture = *picture_at(search, i);
        g_autofree char *key = pnp_name_fold(picture.typed);
        const PnpBarePicture *twin = g_hash_table_lookup(paths, key);
        if (g_str_equal(key, "*") || (twin != NULL && g_strcmp0(twin->path, picture.path) != 0))
            return FALSE;
        if (twin != NULL)
            continue;

        *picture_at(search, kept) = picture;
        g_hash_table_insert(paths, g_steal_pointer(&key), picture_at(search, kept++));
    }
    g_array_set_size(search->pictures, kept);
    return TRUE;
}

static void report_folders(const Search *search)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < search->pictures->len && g_hash_table_size(seen) <= FOLDERS_NAMED; i++) {
        const PnpBarePicture *picture = picture_at(search, i);
        if (!picture->exists || picture->path == NULL)
            continue;

        g_autofree char *path = pnp_path_beside(search->table, picture->path);
        g_autofree char *folder = g_path_get_dirname(path);
        g_autofree char *way = pnp_path_between(".", folder);
        if (!g_hash_table_add(seen, g_strdup(way)))
            continue;
        if (g_hash_table_size(seen) > FOLDERS_NAMED)
            g_string_append(list, " and more");
        else
            g_string_append_printf(list, "%s'%s'", list->len > 0 ? ", " : "", *way != '\0' ? way : "./");
    }
    pnp_note(search->header, "guessed-pictures", FOLDER_HINT, "the pictures are taken from %s", list->str);
}

/* So that `watch` sees the first picture arrive, even with its folder. */
static void track_usual_folders(const Search *search)
{
    for (const char *const *folder = usual_folders + 1; *folder != NULL; folder++) {
        g_autofree char *path = pnp_path_beside(search->table, *folder);
        pnp_loader_track(search->loader, path);
    }
}

static gboolean find_the_missing(Search *search, gboolean surely_pictures)
{
    track_usual_folders(search);
    if (search_further(search, surely_pictures) == 0)
        return FALSE;

    if (!share_one_way(search)) {
        if (!prepare_look_up(search))
            return FALSE;
        search->result->scattered = g_array_ref(search->pictures);
    }
    if (search->given == NULL)
        report_folders(search);
    return TRUE;
}

gboolean pnp_bare_pictures_find(PnpBarePictures *pictures, PnpContext *context, const PnpCards *cards,
                                const PnpColumn *column, const char *table)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(PnpBarePicture));
    Search search = {.result = pictures,
                     .loader = context->loader,
                     .table = table,
                     .header = {.diags = context->diags, .span = cards->header},
                     .pictures = list};

    const char *flag = context->options->bare.picture_folder;
    g_autofree char *given = flag != NULL ? find_given_folder(flag, table) : NULL;
    if (given != NULL)
        search.given = way_to(&search, given);

    find_common_way(&search, cards, column);
    list_values(&search, cards, column);
    gboolean surely_pictures = search.found > 0 || given != NULL || pnp_column_names_pictures(cards, column);
    return (search.missing > 0 && find_the_missing(&search, surely_pictures)) || search.found > 0;
}

static gboolean holds_namesake(const char *folder, GHashTable *titles)
{
    g_autoptr(GPtrArray) files = pnp_folder_list(folder);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *stem =
            pnp_art_knows_ending(files->pdata[i]) ? pnp_display_stem(files->pdata[i]) : NULL;
        g_autofree char *folded = stem != NULL ? pnp_name_fold(stem) : NULL;
        if (folded != NULL && g_hash_table_contains(titles, folded))
            return TRUE;
    }
    return FALSE;
}

void pnp_bare_pictures_note_namesakes(const PnpCards *cards, const PnpColumn *titles, const char *table,
                                      PnpPlace header)
{
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int row = 0; row < MIN(cards->row_count, SAMPLED_ROWS); row++)
        g_hash_table_add(folded, pnp_name_fold(titles->values[row]));

    for (const char *const *usual = usual_folders + 1; *usual != NULL; usual++) {
        g_autofree char *folder = pnp_path_beside(table, *usual);
        if (!holds_namesake(folder, folded))
            continue;

        g_autofree char *hint = g_strdup_printf("to show each on its card, give --picture-folder %s", *usual);
        pnp_note(header, "guessed-pictures", hint,
                 "'%s' holds pictures that are named like cards, but no column names them", folder);
        return;
    }
}

void pnp_bare_pictures_clear(PnpBarePictures *pictures)
{
    g_clear_pointer(&pictures->scattered, g_array_unref);
    pnp_arena_clear(&pictures->arena);
    *pictures = (PnpBarePictures){0};
}
