/* Builds into a folder of its own, which it takes away again. */
#include "preview/print.h"

#include "job/kit/kit.h"
#include "platform/files.h"
#include "platform/shell.h"

#include <string.h>

char *pnp_print_name_file(const PnpScene *scene)
{
    const PnpEntry *first = pnp_scene_get_entry(scene, 0);
    if (scene->job.output != NULL && pnp_format_of_path(scene->job.output) == PNP_FORMAT_PDF)
        return g_strdup(scene->job.output);
    if (first == NULL)
        return g_strdup("print.pdf");

    g_autofree char *stem = first->kit != NULL ? pnp_kit_get_short_stem(first->kit) : g_strdup(first->stem);
    return g_strconcat(stem, ".pdf", NULL);
}

static void append_word(GString *command, const char *word)
{
    g_autofree char *quoted = pnp_shell_quote(word);
    g_string_append_printf(command, " %s", quoted);
}

/* Returns: (nullable): NULL for a flag that has no part in the file. */
static const PnpKey *find_flag(const char *name)
{
    static const PnpKeyTable *const tables[] = {&pnp_table_flags, &pnp_input_flags, &pnp_output_flags,
                                                &pnp_proof_flags, &pnp_sheet_keys};
    static const char *const idle[] = {"output", "format", "dpi", "record", NULL};

    const PnpKey *key = NULL;
    for (gsize i = 0; key == NULL && i < G_N_ELEMENTS(tables); i++)
        key = pnp_keys_find(tables[i], name);
    return g_strv_contains(idle, name) ? NULL : key;
}

static void append_flag(GString *command, const PnpKey *key, const char *value)
{
    gboolean is_switch = key->type == PNP_KEY_FLAG, is_on = is_switch && g_str_equal(value, "yes");
    gboolean is_joined = !is_on && (is_switch || g_str_has_prefix(value, "--"));
    g_autofree char *flag = g_strconcat("--", key->name, is_joined ? "=" : NULL, value, NULL);
    append_word(command, flag);
    if (!is_on && !is_joined)
        append_word(command, value);
}

char *pnp_print_write_command(const PnpJob *job, const char *path)
{
    GString *command = g_string_new("pnpgen build");
    for (const char *const *input = job->inputs; *input != NULL; input++) {
        g_autofree char *word = g_strconcat(**input == '-' ? "./" : "", *input, NULL);
        append_word(command, word);
    }

    for (int i = 0; job->flags != NULL && i < job->flags->count; i++) {
        const PnpKey *key = find_flag(job->flags->keys[i]->text);
        for (int j = 0; key != NULL && j < pnp_node_count_as_list(job->flags->items[i]); j++)
            append_flag(command, key, pnp_node_item_as_list(job->flags->items[i], j)->text);
    }

    append_word(command, "-o");
    append_word(command, path);
    return g_string_free(command, FALSE);
}

GBytes *pnp_print_build(const PnpJob *job, GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("pnpgen-XXXXXX", error);
    if (folder == NULL)
        return NULL;

    g_autofree char *path = g_build_filename(folder, "print.pdf", NULL);
    PnpJob own = *job;
    own.output = path;
    own.format = -1;

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    char *bytes = NULL;
    gsize size = 0;
    if (!pnp_build(&own, diags, &summary)) {
        g_autoptr(GPtrArray) messages = pnp_diags_list(diags);
        const PnpDiag *gravest = messages->pdata[0];
        g_set_error(error, PNP_FAILURE, 0, "%s: %s.",
                    gravest->severity == PNP_ERROR ? "No PDF was made"
                                                   : "--strict or --pedantic stops the PDF",
                    gravest->message);
    } else if (summary.files->len == 0) {
        g_set_error(error, PNP_FAILURE, 0, "There is nothing to print.");
    } else {
        g_file_get_contents(path, &bytes, &size, error);
    }

    pnp_file_remove(path);
    pnp_folder_remove(folder);
    return bytes != NULL ? g_bytes_new_take(bytes, size) : NULL;
}
