/* Finds, names and removes the files of earlier runs. */
#include "job/earlier.h"

#include "base/file_set.h"
#include "job/listing.h"
#include "platform/files.h"

#include <string.h>

gboolean pnp_earlier_serves(const char *path, PnpPurpose purpose)
{
    PnpPurpose stated = pnp_signature_read(path).purpose;
    return stated == purpose || stated == PNP_PURPOSE_UNSTATED;
}

GPtrArray *pnp_earlier_list(const char *folder, const char *stem, const char *tails, PnpPurpose purpose)
{
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (names->len == 0)
        return paths;

    g_autofree char *pattern = g_strdup_printf("^(%s)$", tails);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!g_str_has_prefix(name, stem) || !g_regex_match(regex, name + strlen(stem), 0, NULL))
            continue;

        g_autofree char *path =
            strcmp(folder, ".") == 0 ? g_strdup(name) : g_build_filename(folder, name, NULL);
        if (pnp_earlier_serves(path, purpose))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return paths;
}

void pnp_earlier_supersede(PnpRun *run, const char *path)
{
    g_ptr_array_add(run->superseded, g_strdup(path));
}

void pnp_earlier_supersede_all(PnpRun *run, const GPtrArray *paths)
{
    for (guint i = 0; i < paths->len; i++)
        pnp_earlier_supersede(run, paths->pdata[i]);
}

void pnp_earlier_doubt(PnpRun *run, const char *path)
{
    g_ptr_array_add(run->doubtful, g_strdup(path));
}

void pnp_earlier_note_narrowed(PnpRun *run)
{
    const GPtrArray *paths = pnp_outputs_get_paths(run->outputs);
    g_autoptr(GPtrArray) replaced = g_ptr_array_new();
    for (guint i = 0; run->keeps_earlier && i < paths->len; i++)
        if (g_file_test(paths->pdata[i], G_FILE_TEST_EXISTS))
            g_ptr_array_add(replaced, paths->pdata[i]);
    if (replaced->len == 0)
        return;

    g_autofree char *names = pnp_list_paths(replaced);
    pnp_note(pnp_run_place(run), "replaced-file", "to keep both, give this run its own -o",
             "files of an earlier run are replaced by ones with only the chosen %s: %s",
             run->job->only != NULL ? "pieces" : "side", names);
}

GPtrArray *pnp_earlier_list_strangers(PnpRun *run, const char *folder, PnpPurpose purpose)
{
    /* The superseded are removed, or named where they stay. */
    g_autoptr(GHashTable) known = pnp_file_set_new(pnp_outputs_get_paths(run->outputs));
    pnp_file_set_add(known, run->superseded);

    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    GPtrArray *strangers = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!pnp_file_set_has(known, path) && pnp_signature_read(path).purpose == purpose)
            g_ptr_array_add(strangers, g_steal_pointer(&path));
    }
    return strangers;
}

static void note_kept(PnpRun *run, const GPtrArray *kept)
{
    g_autofree char *names = pnp_list_paths(kept);
    const char *hint = run->keeps_earlier
                           ? "a run without --only and --pages removes them; or give another -o"
                           : "pnpgen removes no symbolic link, and nothing through one";
    pnp_note(pnp_run_place(run), "earlier-files", hint,
             "files of an earlier run stay, and do not belong with this one's: %s", names);
}

static void note_doubtful(PnpRun *run, GHashTable *own)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = 0; i < run->doubtful->len; i++)
        if (!pnp_file_set_has(own, run->doubtful->pdata[i]))
            g_ptr_array_add(kept, run->doubtful->pdata[i]);
    if (kept->len == 0)
        return;

    g_autofree char *names = pnp_list_paths(kept);
    pnp_note(
        pnp_run_place(run), "earlier-files", "remove them if they are stale, or give each export its own -o",
        "files that may be of another kind of export stay, and do not belong with this one's: %s", names);
}

void pnp_earlier_settle(PnpRun *run, const GPtrArray *inputs)
{
    if (run->superseded->len + run->doubtful->len == 0)
        return;

    g_autoptr(GHashTable) own = pnp_file_set_new(pnp_outputs_get_paths(run->outputs));
    pnp_file_set_add(own, inputs);
    note_doubtful(run, own);

    g_autoptr(GPtrArray) candidates = run->superseded;
    run->superseded = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();

    for (guint i = 0; i < candidates->len; i++) {
        char *path = candidates->pdata[i];
        if (!g_hash_table_add(seen, path) || pnp_file_set_has(own, path))
            continue;

        if (run->keeps_earlier || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            g_ptr_array_add(kept, path);
        else
            pnp_earlier_supersede(run, path);
    }

    if (kept->len > 0)
        note_kept(run, kept);
}

void pnp_earlier_remove(PnpRun *run)
{
    g_autoptr(GPtrArray) gone = g_ptr_array_new();
    g_autoptr(GPtrArray) stuck = g_ptr_array_new();
    for (guint i = 0; i < run->superseded->len; i++) {
        char *path = run->superseded->pdata[i];
        pnp_file_remove(path);
        g_ptr_array_add(g_file_test(path, G_FILE_TEST_EXISTS) ? stuck : gone, path);
    }

    if (gone->len > 0) {
        g_autofree char *names = pnp_list_paths(gone);
        const char *why = run->job->since != NULL ? "could pass for a reprint" : "this run supersedes";
        g_ptr_array_add(run->summary->changes,
                        g_strdup_printf("Removed the earlier %s, which %s.", names, why));
    }
    if (stuck->len > 0) {
        g_autofree char *names = pnp_list_paths(stuck);
        pnp_note(pnp_run_place(run), "earlier-files", "remove them yourself",
                 "files of an earlier run cannot be removed, and do not belong with this one's: %s", names);
    }
}
