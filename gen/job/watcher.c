/* Folder monitors only wake the watcher; whether an input changed is told from the file itself. So it does
 * not matter how an editor saves, and our own output never starts a build. */
#include "job/watcher.h"

#include "art/art.h"
#include "base/sanitizers.h"
#include "base/words.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <gio/gio.h>
#include <string.h>

/* Files must stay as they are for so many steps before a build, but no save is waited for without end. */
#define STEP_MICROSECONDS 4000
#define QUIET_STEPS 3
#define MOST_STEPS 125
/* How far a file's time can lag behind the clock. */
#define TICK_MICROSECONDS 10000
/* After a burst of events, such as our own writing, GIO holds further ones back for a tenth of a second. */
#define LULL_MICROSECONDS 200000
/* For file systems that send no events, as those on a network. */
#define POLL_MILLISECONDS 1000

#define ATTRIBUTES "standard::type,standard::size,id::file,time::*"

struct PnpWatcher {
    GHashTable *stamps;   /* from an input's absolute path to its state before the last build */
    GHashTable *monitors; /* by a folder's identity */
    GHashTable *written;  /* absolute paths of our own files and their folders */
    gint64 last_event;
    gint64 started; /* the last build */
};

static GHashTable *new_table(GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

/* Links stay, so that pointing one elsewhere is a change; but GIO would take ".." behind one by its text. */
static char *absolute(const char *path)
{
    if (strstr(path, "..") == NULL)
        return g_canonicalize_filename(path, NULL);

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real = pnp_real_path(folder);
    return g_canonicalize_filename(name, real);
}

static GFile *file_at(const char *path)
{
    return g_vfs_get_file_for_path(g_vfs_get_local(), path);
}

static GFileInfo *examine(const char *path)
{
    g_autoptr(GFile) file = file_at(path);
    return g_file_query_info(file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static gint64 time_of(GFileInfo *info, const char *seconds, const char *microseconds)
{
    return (gint64)g_file_info_get_attribute_uint64(info, seconds) * G_USEC_PER_SEC +
           g_file_info_get_attribute_uint32(info, microseconds);
}

/* A rename or a copy can keep the time of modification, but not that of the last change. */
static gint64 last_touched(GFileInfo *info)
{
    gint64 changed = time_of(info, G_FILE_ATTRIBUTE_TIME_CHANGED, G_FILE_ATTRIBUTE_TIME_CHANGED_USEC);
    return changed > 0 ? changed
                       : time_of(info, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC);
}

/* Any folder within may hold pictures, or come to. */
static gboolean could_be_input(const PnpWatcher *watcher, const char *path)
{
    if (g_hash_table_contains(watcher->written, path))
        return FALSE;
    return pnp_art_knows_ending(path) || pnp_has_ending(path, ".yaml") || pnp_has_ending(path, ".yml") ||
           g_file_test(path, G_FILE_TEST_IS_DIR);
}

/* Returns: (transfer full): the paths in a folder that could make it build differently. */
static GPtrArray *list_inputs(const PnpWatcher *watcher, const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!g_str_equal(names->pdata[i], "output") && could_be_input(watcher, path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return paths;
}

static char *stamp_folder(const PnpWatcher *watcher, const char *folder)
{
    GString *stamp = g_string_new("/");
    g_autoptr(GPtrArray) paths = list_inputs(watcher, folder);
    for (guint i = 0; i < paths->len; i++)
        g_string_append_printf(stamp, "%s/", pnp_path_within(folder, paths->pdata[i]));
    return g_string_free(stamp, FALSE);
}

static char *stamp(const PnpWatcher *watcher, const char *path)
{
    g_autoptr(GFileInfo) info = examine(path);
    if (info == NULL)
        return g_strdup("missing");
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
        return stamp_folder(watcher, path);

    const char *identity = g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE);
    return g_strdup_printf("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, identity != NULL ? identity : "",
                           (gint64)g_file_info_get_size(info), last_touched(info));
}

/* Stamps every input again, and returns whether one had changed. */
static gboolean restamp(PnpWatcher *watcher)
{
    gboolean changed = FALSE;
    GHashTableIter iterator;
    gpointer path = NULL, before = NULL;

    g_hash_table_iter_init(&iterator, watcher->stamps);
    while (g_hash_table_iter_next(&iterator, &path, &before)) {
        char *now = stamp(watcher, path);
        changed |= g_strcmp0(now, before) != 0;
        g_hash_table_iter_replace(&iterator, now);
    }
    return changed;
}

static void monitor_free(gpointer monitor)
{
    pnp_expect_library_lock(TRUE);
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
    pnp_expect_library_lock(FALSE);
}

/* Moves the monitor of @path, or of the nearest folder above it, from @old to the watcher, or makes one. */
static void monitor_folder(PnpWatcher *watcher, GHashTable *old, const char *path)
{
    g_autoptr(GFileInfo) info = examine(path);
    if (info == NULL || g_file_info_get_file_type(info) != G_FILE_TYPE_DIRECTORY) {
        g_autofree char *parent = g_path_get_dirname(path);
        if (strcmp(parent, path) != 0)
            monitor_folder(watcher, old, parent);
        return;
    }

    /* A folder that was replaced needs a monitor of its own. */
    g_autofree char *key =
        g_strconcat(path, "\n", g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE), NULL);
    if (g_hash_table_contains(watcher->monitors, key))
        return;

    g_autofree gpointer old_key = NULL;
    gpointer monitor = NULL;
    if (!g_hash_table_steal_extended(old, key, &old_key, &monitor)) {
        g_autoptr(GFile) folder = file_at(path);
        pnp_expect_library_lock(TRUE);
        monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
        pnp_expect_library_lock(FALSE);
    }
    if (monitor == NULL)
        return;

    g_file_monitor_set_rate_limit(monitor, 0);
    g_hash_table_insert(watcher->monitors, g_steal_pointer(&key), monitor);
}

static void update_monitors(PnpWatcher *watcher)
{
    g_autoptr(GHashTable) folders = new_table(NULL);
    GHashTableIter iterator;
    gpointer path = NULL, state = NULL;

    g_hash_table_iter_init(&iterator, watcher->stamps);
    while (g_hash_table_iter_next(&iterator, &path, &state)) {
        g_hash_table_add(folders, g_path_get_dirname(path));
        if (((const char *)state)[0] == '/')
            g_hash_table_add(folders, g_strdup(path));

        g_autofree char *target = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? pnp_real_path(path) : NULL;
        if (target != NULL)
            g_hash_table_add(folders, g_path_get_dirname(target));
    }

    g_autoptr(GHashTable) old = watcher->monitors;
    watcher->monitors = new_table(monitor_free);
    g_hash_table_iter_init(&iterator, folders);
    while (g_hash_table_iter_next(&iterator, &path, NULL))
        monitor_folder(watcher, old, path);
}

PnpWatcher *pnp_watcher_new(const char *const *inputs)
{
    PnpWatcher *watcher = g_new(PnpWatcher, 1);
    *watcher = (PnpWatcher){new_table(g_free), new_table(monitor_free), new_table(NULL), 0, 0};
    for (; *inputs != NULL; inputs++)
        g_hash_table_insert(watcher->stamps, absolute(*inputs), NULL);
    restamp(watcher);
    return watcher;
}

void pnp_watcher_free(PnpWatcher *watcher)
{
    g_hash_table_unref(watcher->stamps);
    g_hash_table_unref(watcher->monitors);
    g_hash_table_unref(watcher->written);
    g_free(watcher);
}

void pnp_watcher_settle(PnpWatcher *watcher)
{
    for (int step = 0, quiet = 0; step < MOST_STEPS && quiet < QUIET_STEPS; step++) {
        g_usleep(STEP_MICROSECONDS);
        quiet = restamp(watcher) ? 0 : quiet + 1;
    }
    watcher->started = g_get_real_time();
}

static gboolean is_new(const PnpWatcher *watcher, GFileInfo *info)
{
    return info != NULL && last_touched(info) > watcher->started - TICK_MICROSECONDS;
}

/* Our own output touches its folder, so a folder is judged by what it holds. */
static gboolean was_touched(const PnpWatcher *watcher, const char *path)
{
    g_autoptr(GFileInfo) info = examine(path);
    if (!is_new(watcher, info) || g_file_info_get_file_type(info) != G_FILE_TYPE_DIRECTORY)
        return is_new(watcher, info);

    g_autoptr(GPtrArray) paths = list_inputs(watcher, path);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GFileInfo) inner = examine(paths->pdata[i]);
        if (is_new(watcher, inner))
            return TRUE;
    }
    return FALSE;
}

/* With the folders above it, which the build may have made. */
static void note_written(PnpWatcher *watcher, const char *file)
{
    g_autofree char *path = g_canonicalize_filename(file, NULL);
    while (g_hash_table_add(watcher->written, g_strdup(path))) {
        char *parent = g_path_get_dirname(path);
        g_free(path);
        path = parent;
    }
}

gboolean pnp_watcher_follow(PnpWatcher *watcher, const GPtrArray *inputs)
{
    g_autoptr(GHashTable) known = watcher->stamps;
    watcher->stamps = new_table(g_free);

    watcher->last_event = g_get_monotonic_time();

    gboolean touched = FALSE;
    for (guint i = 0; i < inputs->len; i++) {
        char *path = absolute(inputs->pdata[i]);
        const char *before = g_hash_table_lookup(known, path);
        g_hash_table_replace(watcher->stamps, path, before != NULL ? g_strdup(before) : stamp(watcher, path));
        touched |= before == NULL && was_touched(watcher, path);
    }
    return touched;
}

static gboolean ring(gpointer rung)
{
    *(gboolean *)rung = TRUE;
    return G_SOURCE_CONTINUE;
}

/* Returns whether an event came before the time was up. */
static gboolean wait_for_event(guint milliseconds)
{
    gboolean rung = FALSE;
    guint timer = g_timeout_add(milliseconds, ring, &rung);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
    return !rung;
}

gboolean pnp_watcher_sees_change(PnpWatcher *watcher)
{
    while (g_main_context_iteration(NULL, FALSE))
        watcher->last_event = g_get_monotonic_time();

    /* Monitors first: a change after the stamps then always brings an event. */
    update_monitors(watcher);
    return restamp(watcher);
}

void pnp_watcher_sleep(PnpWatcher *watcher)
{
    gboolean lull = g_get_monotonic_time() - watcher->last_event < LULL_MICROSECONDS;
    if (wait_for_event(lull ? STEP_MICROSECONDS / G_TIME_SPAN_MILLISECOND : POLL_MILLISECONDS))
        watcher->last_event = g_get_monotonic_time();
}

void pnp_watcher_wait(PnpWatcher *watcher, const PnpSummary *summary)
{
    for (guint i = 0; i < summary->files->len; i++)
        note_written(watcher, summary->files->pdata[i]);
    if (pnp_watcher_follow(watcher, summary->inputs))
        return;

    while (!pnp_watcher_sees_change(watcher))
        pnp_watcher_sleep(watcher);
}
