/* The names that a definition gives to font files. */
#include "base/words.h"
#include "platform/files.h"
#include "text/font/library.h"

#include <string.h>

static gboolean have_same_bytes(const PnpFontFile *a, const PnpFontFile *b)
{
    return a->source->length == b->source->length &&
           memcmp(a->source->text, b->source->text, a->source->length) == 0;
}

/* Returns: (nullable). */
static const PnpFontFile *find_style(const GArray *family, const PnpFontFile *file)
{
    for (guint i = 0; i < family->len; i++) {
        const PnpFontFile *known = &g_array_index(family, PnpFontFile, i);
        if (known->min_weight == file->min_weight && known->italic == file->italic)
            return known;
    }
    return NULL;
}

static GArray *find_family(const PnpFonts *fonts, const char *name)
{
    g_autofree char *key = pnp_name_fold(name);
    GArray *family = g_hash_table_lookup(fonts->families, key);
    if (family == NULL) {
        family = g_array_new(FALSE, FALSE, sizeof(PnpFontFile));
        g_hash_table_insert(fonts->families, g_steal_pointer(&key), family);
    }
    return family;
}

/* Adds the file at @path to the family of @name, unless that has its style already.
 * Returns: (nullable): the file that has, if it is not the same. */
static const PnpFontFile *add_to_family(const PnpFonts *fonts, const char *name, const char *path,
                                        PnpFontFile *file, PnpFontMessage **messages)
{
    GArray *family = find_family(fonts, name);
    if (!pnp_font_library_read(fonts->library, path, file, messages))
        return NULL;

    const PnpFontFile *rival = find_style(family, file);
    if (rival == NULL)
        g_array_append_vals(family, file, 1);
    return rival != NULL && !have_same_bytes(rival, file) ? rival : NULL;
}

static void add_file(const PnpFonts *fonts, const PnpNamedFont *named, PnpFontMessage **messages)
{
    PnpFontLibrary *library = fonts->library;
    PnpFontFile file;
    const PnpFontFile *rival = add_to_family(fonts, named->name, named->path, &file, messages);
    if (rival != NULL)
        pnp_font_library_add_message(
            library, messages, PNP_ERROR, "font-conflict", "give one of them another name",
            pnp_arena_printf(&library->arena, "'%s' and '%s' are the same style of the font '%s'",
                             rival->path, file.path, named->name));
}

/* Of two files of one style, that with the shorter name is the plain one: not condensed, and no web font. */
static int compare_file_names(gconstpointer a, gconstpointer b)
{
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    int longer = (int)strlen(first) - (int)strlen(second);
    return longer != 0 ? longer : strcmp(first, second);
}

/* A download often holds each style in several widths and formats, so a rival is no error here. */
static void add_from_folder(const PnpFonts *fonts, const char *name, const char *path,
                            PnpFontMessage **messages)
{
    PnpFontLibrary *library = fonts->library;
    PnpFontFile file;
    const PnpFontFile *rival = add_to_family(fonts, name, path, &file, messages);
    if (rival != NULL)
        pnp_font_library_add_message(
            library, messages, PNP_NOTE, "font-folder",
            "list the files that you want instead of their folder",
            pnp_arena_printf(&library->arena, "'%s' is not used: '%s' is the same style of the font '%s'",
                             file.path, rival->path, name));
}

static void add_folder(const PnpFonts *fonts, const PnpNamedFont *named, PnpFontMessage **messages)
{
    PnpFontLibrary *library = fonts->library;
    pnp_stamps_add(library->files, named->path);
    pnp_loader_track(library->loader, named->path);
    g_autoptr(GPtrArray) names = pnp_folder_list(named->path);
    g_ptr_array_sort(names, compare_file_names);

    int count = 0;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(named->path, names->pdata[i], NULL);
        if (pnp_font_is_path(path)) {
            add_from_folder(fonts, named->name, path, messages);
            count++;
        }
    }

    if (count == 0)
        pnp_font_library_add_message(
            library, messages, PNP_ERROR, "bad-font", "name the folder that holds the .ttf or .otf files",
            pnp_arena_printf(&library->arena, "the folder '%s' holds no font files", named->path));
}

/* Returns: (nullable): those of the outer names too. */
static const char *list_paths(const PnpFonts *fonts)
{
    g_autoptr(GString) paths = g_string_new(fonts->outer->paths);
    g_autofree const char **names = pnp_names_sorted(fonts->families);
    for (const char **name = names; *name != NULL; name++) {
        const GArray *family = g_hash_table_lookup(fonts->families, *name);
        for (guint i = 0; i < family->len; i++)
            g_string_append_printf(paths, "%s%s", paths->len > 0 ? "\n" : "",
                                   g_array_index(family, PnpFontFile, i).path);
    }
    return paths->len > 0 ? pnp_arena_strdup(&fonts->library->arena, paths->str) : NULL;
}

const char *pnp_fonts_get_paths(const PnpFonts *fonts)
{
    return fonts->paths;
}

static PnpFonts *make_fonts(const PnpFonts *outer, const PnpNamedFont *files, int count)
{
    PnpArena *arena = &outer->library->arena;
    PnpFonts *fonts = pnp_arena_new(arena, PnpFonts, 1);
    *fonts = (PnpFonts){
        .library = outer->library,
        .outer = outer,
        .families = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
        .messages = pnp_arena_new(arena, PnpFontMessage *, count + 1)};

    for (int i = 0; i < count; i++) {
        if (g_file_test(files[i].path, G_FILE_TEST_IS_DIR))
            add_folder(fonts, &files[i], &fonts->messages[i]);
        else
            add_file(fonts, &files[i], &fonts->messages[i]);
    }
    fonts->paths = list_paths(fonts);
    return fonts;
}

/* Definitions with the same names share their shaped words, within a run and from one to the next. */
static char *make_key(const PnpFonts *outer, const PnpNamedFont *files, int count)
{
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%p", (const void *)outer);

    for (int i = 0; i < count; i++)
        g_string_append_printf(key, " %d:%s %d:%s", (int)strlen(files[i].name), files[i].name,
                               (int)strlen(files[i].path), files[i].path);
    return g_string_free(key, FALSE);
}

const PnpFonts *pnp_fonts_with_names(const PnpFonts *outer, const PnpNamedFont *files, int count)
{
    if (count == 0 && outer->families == NULL)
        return outer;

    PnpFontLibrary *library = outer->library;
    g_autofree char *key = make_key(outer, files, count);

    pnp_lock(&library->lock);
    PnpFonts *fonts = g_hash_table_lookup(library->named, key);
    if (fonts == NULL) {
        fonts = make_fonts(outer, files, count);
        g_hash_table_insert(library->named, g_steal_pointer(&key), fonts);
    }
    pnp_unlock(&library->lock);

    for (int i = 0; i < count; i++)
        pnp_font_messages_report(fonts->messages[i], files[i].place);
    return fonts;
}
