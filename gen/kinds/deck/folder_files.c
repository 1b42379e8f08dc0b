/* Finds the pictures in a folder, and accounts for all else that it holds. */
#include "kinds/deck/folder.h"

#include "base/file_set.h"
#include "base/length.h"
#include "base/signatures.h"
#include "base/words.h"
#include "platform/files.h"
#include "render/raster.h"

#include <string.h>

#define MOST_NAMED 8
/* Bounds the search of a sub-folder, which may be large, or link to itself. */
#define MOST_SEARCHED_NAMES 2000
#define MOST_SEARCHED_DEPTH 4
#define MOST_COMPARED 16
/* The shorter side of a sheet is longer than this, and that of a card is not. */
#define NARROWEST_SHEET (140 * PNP_MM)
/* Two files show one picture if no sample differs by more than this at so many pixels a side. */
#define LIKENESS_SIDE 64
#define LIKENESS_TOLERANCE 24

#define FRONTS_FOLDER "^(fronts?|faces?)$"
#define BACKS_FOLDER "^(backs?|double[-_ ]?sided)$"
#define SYSTEM_FILE                                                                                          \
    "^(thumbs\\.db|ehthumbs\\.db|desktop\\.ini|icon\\r|__macosx|@eadir|.*\\.ico|.*zone\\.identifier)$"
#define BACKUP_FILE "(~|\\.(bak|old|orig|tmp|temp|part|crdownload))$"
#define WORKING_FOLDER                                                                                       \
    "^[\\W_]*(old|older|archived?|backups?|bak|unused|drafts?|wip|te?mp|trash|src|sources?|raw|originals?|"  \
    "assets|icons|templates?|thumbs|thumbnails|previews?|out|output|build)(?![a-z])"

static gboolean matches(const char *pattern, const char *name)
{
    return g_regex_match_simple(pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static char *path_of(const PnpFolder *folder, const char *file)
{
    return g_build_filename(folder->path, file, NULL);
}

const PnpArt *pnp_folder_load_art(const PnpFolder *folder, const char *file)
{
    g_autofree char *path = path_of(folder, file);
    return pnp_art_load(folder->context->art, path, (PnpPlace){0});
}

PnpPlace pnp_folder_place_of(const PnpFolder *folder, const PnpFolderFace *face, PnpSubject *subject)
{
    *subject = (PnpSubject){.name = face->file, .order = folder->context->subjects++};
    return (PnpPlace){folder->place.diags, folder->place.span, subject};
}

void pnp_folder_face_free(gpointer data)
{
    PnpFolderFace *face = data;
    g_free(face->file);
    g_free(face->stem);
    g_free(face->name);
    g_free(face);
}

static const char *name_of(const char *file)
{
    const char *slash = strrchr(file, '/');
    return slash != NULL ? slash + 1 : file;
}

static char *cut_ending(const char *file)
{
    const char *dot = strrchr(name_of(file), '.');
    return g_utf8_make_valid(file, dot != NULL ? dot - file : -1);
}

static gboolean is_printable(const char *path)
{
    return pnp_art_knows_ending(path) ||
           (!matches(BACKUP_FILE, path) && pnp_art_reads_format(pnp_picture_identify(path)));
}

static void add_face(PnpFolder *folder, const char *file, gboolean in_backs)
{
    if (!g_utf8_validate(file, -1, NULL) || strchr(file, '\\') != NULL) {
        pnp_warning(folder->place, "unprinted-file", "give it another name",
                    "'%s' is not printed: its name is not UTF-8, or has a backslash", file);
        return;
    }

    PnpFolderFace face = {g_strdup(file), cut_ending(name_of(file)), in_backs, .copies = 1};
    g_ptr_array_add(folder->faces, g_memdup2(&face, sizeof face));
}

static void scan(PnpFolder *folder, const char *subfolder)
{
    g_autofree char *scanned = path_of(folder, subfolder);
    g_autoptr(GPtrArray) names = pnp_folder_list(scanned);
    gboolean is_top = subfolder[0] == '\0', of_backs = matches(BACKS_FOLDER, subfolder);
    pnp_loader_track(folder->context->loader, scanned);

    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *file = g_strconcat(subfolder, is_top ? "" : "/", name, NULL);
        g_autofree char *path = path_of(folder, file);
        gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);

        if (is_folder && is_top && (matches(FRONTS_FOLDER, name) || matches(BACKS_FOLDER, name))) {
            scan(folder, name);
        } else if (!is_folder && is_printable(path)) {
            add_face(folder, file, of_backs);
        } else if (!matches(SYSTEM_FILE, name)) {
            g_ptr_array_add(folder->others, g_steal_pointer(&file));
        }
    }
}

static gboolean paint_small(const PnpFolder *folder, const char *file, PnpPixels *pixels)
{
    const PnpRect area = {0, 0, LIKENESS_SIDE, LIKENESS_SIDE};
    const PnpArt *art = pnp_folder_load_art(folder, file);
    if (art == NULL)
        return FALSE;

    g_autoptr(PnpList) list = pnp_list_new();
    g_autoptr(GError) error = NULL;
    pnp_art_draw(art, list, area, PNP_BLACK, FALSE);
    return pnp_raster_paint(list, area, LIKENESS_SIDE, LIKENESS_SIDE, pixels, &error);
}

static gboolean look_alike(const PnpFolder *folder, const char *a, const char *b)
{
    g_auto(PnpPixels) first = {0};
    g_auto(PnpPixels) second = {0};
    if (!paint_small(folder, a, &first) || !paint_small(folder, b, &second))
        return FALSE;

    for (int i = 0; i < LIKENESS_SIDE * LIKENESS_SIDE * 3; i++)
        if (ABS(first.color[i] - second.color[i]) > LIKENESS_TOLERANCE)
            return FALSE;
    return TRUE;
}

/* Masters and copies for the web have the other endings, and lie beside the files that are to be printed. */
static gboolean has_usual_ending(const PnpFolderFace *face)
{
    return pnp_has_ending(face->file, ".png") || pnp_has_ending(face->file, ".jpg") ||
           pnp_has_ending(face->file, ".jpeg") || pnp_has_ending(face->file, ".svg");
}

/* Returns: (transfer full): from a file's path without its ending to the face that is first in line for it.
 */
static GHashTable *index_faces(const PnpFolder *folder)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < folder->faces->len; i++) {
        PnpFolderFace *face = folder->faces->pdata[i];
        g_autofree char *key = cut_ending(face->file);
        const PnpFolderFace *earlier = g_hash_table_lookup(index, key);
        if (earlier == NULL || (has_usual_ending(face) && !has_usual_ending(earlier)))
            g_hash_table_insert(index, g_steal_pointer(&key), face);
    }
    return index;
}

/* Whether @face is only another file of the picture @first. */
static gboolean is_spare_copy(const PnpFolder *folder, const PnpFolderFace *face, const PnpFolderFace *first)
{
    PnpSubject subject;
    if (!has_usual_ending(face) && pnp_folder_load_art(folder, face->file) == NULL) {
        pnp_flaw(pnp_folder_place_of(folder, face, &subject), "unprinted-file", NULL,
                 "it cannot be read, so '%s' alone is printed", first->file);
        return TRUE;
    }
    if (!look_alike(folder, face->file, first->file))
        return FALSE;

    if (has_usual_ending(face))
        pnp_flaw(pnp_folder_place_of(folder, face, &subject), "same-picture",
                 "take one of them out of the folder",
                 "it has the name and the look of '%s', and both are taken", first->file);
    else
        pnp_note(pnp_folder_place_of(folder, face, &subject), "same-picture", NULL,
                 "it has the name and the look of '%s', which is printed in its place", first->file);
    return !has_usual_ending(face);
}

static gboolean is_own_output(const PnpFolder *folder, const char *file)
{
    g_autofree char *path = path_of(folder, file);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           pnp_signature_read(path).purpose != PNP_PURPOSE_FOREIGN;
}

static gboolean is_sheet(const PnpFolder *folder, const char *file)
{
    const PnpArt *art = pnp_folder_load_art(folder, file);
    return art != NULL && MIN(pnp_art_get_size(art).width, pnp_art_get_size(art).height) > NARROWEST_SHEET;
}

/* Returns: (nullable): the first picture that pnpgen wrote, or else the first that it did not. */
static const char *find_picture(const PnpFolder *folder, gboolean own)
{
    for (guint i = 0; i < folder->faces->len; i++) {
        const PnpFolderFace *face = folder->faces->pdata[i];
        if (is_own_output(folder, face->file) == own)
            return face->file;
    }
    return NULL;
}

/* Returns: (transfer full): how the names of the files start that are exported from @folder. */
static char *name_exports(const PnpFolder *folder)
{
    g_autofree char *absolute = g_canonicalize_filename(folder->path, NULL);
    g_autofree char *name = g_filename_display_basename(absolute);
    g_autofree char *stem = pnp_safe_file_name(name);
    return g_strconcat(stem, "--", NULL);
}

/* Faces that pnpgen exported may be cards, but not its sheets, or what it made of this very folder. */
static void drop_own_output(PnpFolder *folder)
{
    const char *users = find_picture(folder, FALSE);
    if (users == NULL || find_picture(folder, TRUE) == NULL)
        return;

    /* What the run's own context has read is an input, and cannot be written again. */
    g_autoptr(PnpContext) aside = pnp_context_new(NULL, NULL, folder->context->diags);
    const PnpFolder unread = {.context = aside, .path = folder->path};
    g_autofree char *exported = name_exports(folder);
    gboolean has_cards = !is_sheet(folder, users);

    for (guint i = folder->faces->len; i > 0; i--) {
        const char *file = ((const PnpFolderFace *)folder->faces->pdata[i - 1])->file;
        if (is_own_output(folder, file) &&
            (g_str_has_prefix(file, exported) || (has_cards && is_sheet(&unread, file)))) {
            g_ptr_array_insert(folder->others, 0, g_strdup(file));
            g_ptr_array_remove_index(folder->faces, i - 1);
        }
    }
}

void pnp_folder_find_faces(PnpFolder *folder)
{
    scan(folder, "");
    drop_own_output(folder);

    g_autoptr(GHashTable) index = index_faces(folder);
    for (guint i = 0; i < folder->faces->len;) {
        const PnpFolderFace *face = folder->faces->pdata[i];
        g_autofree char *key = cut_ending(face->file);
        const PnpFolderFace *first = g_hash_table_lookup(index, key);
        if (first != face && is_spare_copy(folder, face, first))
            g_ptr_array_remove_index(folder->faces, i);
        else
            i++;
    }
}

static gboolean is_input(const PnpFolder *folder, const char *file)
{
    g_autofree char *path = path_of(folder, file);
    return folder->inputs != NULL && pnp_file_set_has(folder->inputs, path);
}

/* What a sub-folder holds. */
typedef struct {
    GHashTable *printed; /* the stems of the faces */
    int names, pictures, compared;
    char *unprinted; /* the first picture that is no copy of a printed one */
} Search;

/* An expansion may number its cards like the main ones. After so many copies, the name alone tells. */
static gboolean is_copy_of_printed(const PnpFolder *folder, const char *file, Search *found)
{
    g_autofree char *stem = cut_ending(name_of(file));
    if (!g_hash_table_contains(found->printed, stem))
        return FALSE;
    if (found->compared++ >= MOST_COMPARED)
        return TRUE;

    for (guint i = 0; i < folder->faces->len; i++) {
        const PnpFolderFace *face = folder->faces->pdata[i];
        if (g_str_equal(face->stem, stem) && look_alike(folder, file, face->file))
            return TRUE;
    }
    return FALSE;
}

static void search(const PnpFolder *folder, const char *subfolder, int depth, Search *found)
{
    g_autofree char *searched = path_of(folder, subfolder);
    g_autoptr(GPtrArray) names = pnp_folder_list(searched);

    for (guint i = 0; i < names->len && found->names < MOST_SEARCHED_NAMES; i++) {
        g_autofree char *file = g_strconcat(subfolder, "/", names->pdata[i], NULL);
        found->names++;
        if (is_input(folder, file))
            continue;

        if (!pnp_art_knows_ending(file)) {
            if (depth < MOST_SEARCHED_DEPTH)
                search(folder, file, depth + 1, found);
        } else if (!is_own_output(folder, file)) {
            found->pictures++;
            if (found->unprinted == NULL && !is_copy_of_printed(folder, file, found))
                found->unprinted = g_steal_pointer(&file);
        }
    }
}

/* These return FALSE for what is plainly not a card, and then report nothing. */
static gboolean report_subfolder(const PnpFolder *folder, const char *file, GHashTable *printed)
{
    Search found = {.printed = printed};
    if (!matches(WORKING_FOLDER, name_of(file)))
        search(folder, file, 1, &found);
    g_autofree char *unprinted = found.unprinted;
    if (unprinted == NULL)
        return FALSE;

    g_autofree char *path = path_of(folder, file);
    g_autofree char *hint =
        g_strdup_printf("give '%s' as an input too, or call it 'unused' if these are no cards", path);
    pnp_flaw(folder->place, "unprinted-file", hint,
             "the sub-folder '%s' is not printed; it holds %d picture%s, such as '%s'", file, found.pictures,
             pnp_plural(found.pictures), name_of(unprinted));
    return TRUE;
}

static gboolean report_file(const PnpFolder *folder, const char *file, GHashTable *printed)
{
    g_autofree char *stem = cut_ending(name_of(file));
    if (matches(BACKUP_FILE, file) || g_hash_table_contains(printed, stem) || is_own_output(folder, file))
        return FALSE;

    g_autofree char *path = path_of(folder, file);
    const PnpFileFormat *format = pnp_picture_identify(path);
    if (format == NULL || (format->family != PNP_FAMILY_PICTURE && format->family != PNP_FAMILY_ARTWORK &&
                           format->family != PNP_FAMILY_PAGES))
        return FALSE;

    /* The file of a drawing program, or a PDF, is as likely a template or the rules as a card. */
    pnp_report(format->family == PNP_FAMILY_PICTURE ? PNP_WARNING : PNP_FLAW, folder->place, "unprinted-file",
               pnp_picture_remedy(format), "'%s' is not printed: it is %s", file, format->name);
    return TRUE;
}

void pnp_folder_report_others(const PnpFolder *folder)
{
    g_autoptr(GHashTable) printed = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < folder->faces->len; i++)
        g_hash_table_add(printed, ((PnpFolderFace *)folder->faces->pdata[i])->stem);

    g_autoptr(GString) rest = g_string_new(NULL);
    int count = 0;
    for (guint i = 0; i < folder->others->len; i++) {
        const char *file = folder->others->pdata[i];
        if (is_input(folder, file))
            continue;

        g_autofree char *path = path_of(folder, file);
        gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (is_folder ? report_subfolder(folder, file, printed) : report_file(folder, file, printed))
            continue;

        if (count++ < MOST_NAMED)
            g_string_append_printf(rest, "%s'%s%s'", count > 1 ? ", " : "", file, is_folder ? "/" : "");
    }

    if (count > MOST_NAMED)
        g_string_append_printf(rest, " and %d more", count - MOST_NAMED);
    if (count > 0)
        pnp_note(folder->place, "unprinted-file", NULL, "not taken for cards: %s", rest->str);
}
