/* Writes files under hidden names beside their targets, and renames them at the end. */
#include "base/outputs.h"

#include "base/arena.h"
#include "base/diag.h"
#include "base/file_set.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "platform/threads.h"

#include <errno.h>
#include <string.h>

#define STALE_SECONDS (60 * 60)
#define MOST_LINKS 40

struct PnpOutputs {
    GPtrArray *paths, *asides;
    GPtrArray *targets;  /* the paths, with their links followed */
    GPtrArray *folders;  /* that this run made, outermost first */
    GHashTable *visited; /* folders that are ready */
    GHashTable *taken;
    GHashTable *signatures; /* by path */
    PnpSignature usual_signature;
};

/* An interrupt arrives on another thread, and has to find every run's files. */
static PnpLock lock = PNP_LOCK_INIT;
static GSList *live_runs;

PnpOutputs *pnp_outputs_new(void)
{
    PnpOutputs *outputs = g_new0(PnpOutputs, 1);
    outputs->paths = g_ptr_array_new_with_free_func(g_free);
    outputs->asides = g_ptr_array_new_with_free_func(g_free);
    outputs->targets = g_ptr_array_new_with_free_func(g_free);
    outputs->folders = g_ptr_array_new_with_free_func(g_free);
    outputs->visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    outputs->taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    outputs->signatures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    pnp_lock(&lock);
    live_runs = g_slist_prepend(live_runs, outputs);
    pnp_unlock(&lock);
    return outputs;
}

static void remove_leftovers(gpointer data, gpointer unused G_GNUC_UNUSED)
{
    PnpOutputs *outputs = data;
    for (guint i = 0; i < outputs->asides->len; i++)
        pnp_file_remove(outputs->asides->pdata[i]);
    for (guint i = outputs->folders->len; i > 0; i--)
        pnp_folder_remove(outputs->folders->pdata[i - 1]);
}

void pnp_outputs_free(PnpOutputs *outputs)
{
    if (outputs == NULL)
        return;

    pnp_lock(&lock);
    live_runs = g_slist_remove(live_runs, outputs);
    remove_leftovers(outputs, NULL);
    pnp_unlock(&lock);

    g_ptr_array_unref(outputs->paths);
    g_ptr_array_unref(outputs->asides);
    g_ptr_array_unref(outputs->targets);
    g_ptr_array_unref(outputs->folders);
    g_hash_table_unref(outputs->visited);
    g_hash_table_unref(outputs->taken);
    g_hash_table_unref(outputs->signatures);
    g_free(outputs);
}

void pnp_outputs_abandon_all(void)
{
    pnp_lock(&lock); /* for good: the process is about to end */
    g_slist_foreach(live_runs, remove_leftovers, NULL);
}

void pnp_outputs_sign(PnpOutputs *outputs, const char *path, PnpSignature signature)
{
    if (path == NULL)
        outputs->usual_signature = signature;
    else
        g_hash_table_insert(outputs->signatures, g_strdup(path), g_memdup2(&signature, sizeof signature));
}

PnpSignature pnp_outputs_get_signature(const PnpOutputs *outputs, const char *path)
{
    const PnpSignature *own = path != NULL ? g_hash_table_lookup(outputs->signatures, path) : NULL;
    return own != NULL ? *own : outputs->usual_signature;
}

static gboolean fail(GError **error, const char *path, const char *why)
{
    g_set_error(error, PNP_FAILURE, 0, "cannot write '%s': %s", path, why);
    return FALSE;
}

static gboolean make_folder(PnpOutputs *outputs, const char *folder)
{
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return TRUE;

    g_autofree char *parent = g_path_get_dirname(folder);
    if (strcmp(parent, folder) != 0 && !make_folder(outputs, parent))
        return FALSE;
    if (pnp_folder_make(folder)) {
        g_ptr_array_add(outputs->folders, g_strdup(folder));
        return TRUE;
    }

    /* Another run may have made it meanwhile. */
    int cause = errno;
    gboolean made = g_file_test(folder, G_FILE_TEST_IS_DIR);
    errno = cause == EEXIST ? ENOTDIR : cause;
    return made;
}

/* A run that was killed outright could not remove its hidden files. */
static void sweep(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    if (dir == NULL)
        return;

    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        if (!g_pattern_match_simple(".pnpgen-??????.part", name))
            continue;

        g_autofree char *path = g_build_filename(folder, name, NULL);
        PnpFileStatus status;
        if (pnp_file_examine(path, &status) &&
            (g_get_real_time() - status.modified) / G_USEC_PER_SEC > STALE_SECONDS)
            pnp_file_remove(path);
    }
}

static FILE *open_aside(PnpOutputs *outputs, const char *path, const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    if (!g_hash_table_contains(outputs->visited, folder)) {
        if (!make_folder(outputs, folder))
            return NULL;
        sweep(folder);
        g_hash_table_add(outputs->visited, g_strdup(folder));
    }

    g_autofree char *aside = g_build_filename(folder, ".pnpgen-XXXXXX.part", NULL);
    FILE *stream = pnp_file_create_unique(aside);
    if (stream == NULL)
        return NULL;

    g_ptr_array_add(outputs->paths, g_strdup(path));
    g_ptr_array_add(outputs->targets, g_strdup(target));
    g_ptr_array_add(outputs->asides, g_steal_pointer(&aside));
    return stream;
}

/* Also to a file that is not there yet. Returns: (nullable): NULL where the links run in a circle. */
static char *follow_links(const char *path)
{
    g_autofree char *followed = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link =
            g_file_test(followed, G_FILE_TEST_IS_SYMLINK) ? g_file_read_link(followed, NULL) : NULL;
        if (link == NULL)
            return g_steal_pointer(&followed);

        g_autofree char *folder = g_path_get_dirname(followed);
        g_free(followed);
        followed = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return NULL;
}

FILE *pnp_outputs_open(PnpOutputs *outputs, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fail(error, path, "a folder or a device has that name");
        return NULL;
    }

    g_autofree char *target = follow_links(path);
    if (target == NULL) {
        fail(error, path, g_strerror(ELOOP));
        return NULL;
    }

    pnp_lock(&lock);
    gboolean first = g_hash_table_add(outputs->taken, pnp_real_path(target));
    FILE *stream = first ? open_aside(outputs, path, target) : NULL;
    int cause = errno;
    pnp_unlock(&lock);

    if (stream == NULL)
        fail(error, path, first ? g_strerror(cause) : "two files of this run have that name");
    return stream;
}

gboolean pnp_outputs_close(FILE *stream, const char *path, GError **error)
{
    gboolean whole = fflush(stream) == 0 && !ferror(stream);
    int cause = errno;
    if (fclose(stream) != 0 && whole) {
        whole = FALSE;
        cause = errno;
    }
    return whole || fail(error, path, g_strerror(cause != 0 ? cause : EIO));
}

gboolean pnp_outputs_write(PnpOutputs *outputs, const char *path, const void *data, gsize size,
                           GError **error)
{
    FILE *stream = pnp_outputs_open(outputs, path, error);
    if (stream == NULL)
        return FALSE;
    if (size > 0)
        pnp_signature_write(stream, (PnpBytes){data, size}, pnp_outputs_get_signature(outputs, path));
    return pnp_outputs_close(stream, path, error);
}

void pnp_outputs_withdraw_last(PnpOutputs *outputs)
{
    pnp_lock(&lock);
    guint last = outputs->paths->len - 1;
    g_autofree char *real = pnp_real_path(outputs->targets->pdata[last]);
    g_hash_table_remove(outputs->taken, real);
    pnp_file_remove(outputs->asides->pdata[last]);

    g_ptr_array_remove_index(outputs->paths, last);
    g_ptr_array_remove_index(outputs->targets, last);
    g_ptr_array_remove_index(outputs->asides, last);
    pnp_unlock(&lock);
}

/* Under WSL, a file that a Windows program has open is only denied. */
static const char *explain_refusal(int cause)
{
    if (cause == EBUSY)
        return "another program has it open; close it there and try again";
    return cause == EACCES ? "permission denied; if another program has it open, close it there"
                           : g_strerror(cause);
}

/* An old file changes places with the new one, so that it can be put back. The last one never has to be.
 * Returns: (nullable): why it failed. */
static const char *put_in_place(PnpOutputs *outputs, guint index, GHashTable *placed, gboolean *swapped)
{
    const char *aside = outputs->asides->pdata[index], *target = outputs->targets->pdata[index];
    g_autofree char *old = pnp_file_identify(target);
    if (old != NULL && g_hash_table_contains(placed, old))
        return "this disk takes its name for that of another file of this run, as letter case does not count";

    *swapped = index + 1 < outputs->paths->len && g_file_test(target, G_FILE_TEST_IS_REGULAR);
    if (!(*swapped ? pnp_file_swap(aside, target) : pnp_file_rename(aside, target)))
        return explain_refusal(errno);

    char *identity = pnp_file_identify(target);
    if (identity != NULL)
        g_hash_table_add(placed, identity);
    return NULL;
}

static void take_back(PnpOutputs *outputs, guint count, const gboolean *swapped)
{
    for (guint i = 0; i < count; i++) {
        if (swapped[i])
            pnp_file_rename(outputs->asides->pdata[i], outputs->targets->pdata[i]);
        else
            pnp_file_remove(outputs->targets->pdata[i]);
    }
}

static gboolean put_all_in_place(PnpOutputs *outputs, GError **error)
{
    g_autoptr(GHashTable) placed = pnp_file_set_new(NULL);
    g_auto(PnpArena) arena = {0};
    gboolean *swapped = pnp_arena_new(&arena, gboolean, outputs->paths->len);
    for (guint i = 0; i < outputs->paths->len; i++) {
        const char *why = put_in_place(outputs, i, placed, &swapped[i]);
        if (why != NULL) {
            take_back(outputs, i, swapped);
            return fail(error, outputs->paths->pdata[i], why);
        }
    }

    for (guint i = 0; i < outputs->paths->len; i++)
        if (swapped[i])
            pnp_file_remove(outputs->asides->pdata[i]);
    g_ptr_array_set_size(outputs->asides, 0);
    g_ptr_array_set_size(outputs->folders, 0);
    return TRUE;
}

gboolean pnp_outputs_commit(PnpOutputs *outputs, const GPtrArray *inputs, GError **error)
{
    g_autoptr(GHashTable) read = pnp_file_set_new(inputs);
    for (guint i = 0; i < outputs->paths->len; i++)
        if (pnp_file_set_has(read, outputs->paths->pdata[i]))
            return fail(error, outputs->paths->pdata[i],
                        "it is an input of this run; choose another name with -o");

    pnp_lock(&lock);
    gboolean placed = put_all_in_place(outputs, error);
    pnp_unlock(&lock);
    return placed;
}

const GPtrArray *pnp_outputs_get_paths(const PnpOutputs *outputs)
{
    return outputs->paths;
}

const char *pnp_outputs_get_aside(const PnpOutputs *outputs, guint index)
{
    return outputs->asides->pdata[index];
}
