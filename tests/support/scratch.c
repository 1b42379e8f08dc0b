/* A scratch folder for each test, and running programs in it. */
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>
#include <sys/wait.h>

typedef struct {
    gpointer data;
    GDestroyNotify destroy;
} Kept;

static char *parent, *folder;
static GArray *kept;

static void remove_tree(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK) && g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_chmod(path, 0700);
        g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
        for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
            g_autofree char *child = g_build_filename(path, name, NULL);
            remove_tree(child);
        }
    }
    g_remove(path);
}

/* Sheets may print the folder's name, so the random letters go into its parent's. */
int scratch_setup(void **state G_GNUC_UNUSED)
{
    parent = g_dir_make_tmp("pnpgen-XXXXXX", NULL);
    if (parent == NULL)
        return -1;
    folder = g_build_filename(parent, "pnpgen-test", NULL);
    return g_mkdir(folder, 0700);
}

guint scratch_count_kept(void)
{
    return kept == NULL ? 0 : kept->len;
}

void scratch_release_after(guint count)
{
    while (scratch_count_kept() > count) {
        const Kept item = g_array_index(kept, Kept, kept->len - 1);
        g_array_set_size(kept, kept->len - 1);
        item.destroy(item.data);
    }
}

int scratch_teardown(void **state G_GNUC_UNUSED)
{
    scratch_release_after(0);
    g_clear_pointer(&kept, g_array_unref);
    remove_tree(parent);
    g_clear_pointer(&parent, g_free);
    g_clear_pointer(&folder, g_free);
    return 0;
}

gpointer scratch_keep(gpointer data, GDestroyNotify destroy)
{
    if (kept == NULL)
        kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    if (data != NULL)
        g_array_append_vals(kept, &(Kept){data, destroy}, 1);
    return data;
}

#define FORMAT_ARGUMENTS(text, pattern)                                                                      \
    va_list arguments;                                                                                       \
    va_start(arguments, pattern);                                                                            \
    const char *const text = scratch_keep(g_strdup_vprintf(pattern, arguments), g_free);                     \
    va_end(arguments)

const char *format(const char *pattern, ...)
{
    FORMAT_ARGUMENTS(text, pattern);
    return text;
}

const char *scratch_path(const char *name)
{
    assert_non_null(folder);
    return scratch_keep(g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL),
                        g_free);
}

const char *scratch_write(const char *name, const char *text)
{
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_write_bytes(const char *name, const void *data, gsize size)
{
    const char *path = scratch_path(name);
    assert_int_equal(g_mkdir_with_parents(scratch_keep(g_path_get_dirname(path), g_free), 0777), 0);
    if (!g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL))
        fail_msg("cannot write %s", path);
    return path;
}

const char *scratch_read(const char *name, gsize *size)
{
    char *text = NULL;
    if (!g_file_get_contents(scratch_path(name), &text, size, NULL))
        fail_msg("cannot read %s", name);
    return scratch_keep(text, g_free);
}

gboolean scratch_exists(const char *name)
{
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

const char *project_path(const char *name)
{
    return scratch_keep(g_canonicalize_filename(name, NULL), g_free);
}

Run run_shell(const char *pattern, ...)
{
    FORMAT_ARGUMENTS(line, pattern);
    char **environment = g_environ_setenv(g_get_environ(), "SOURCE_DATE_EPOCH", "1700000000", TRUE);
    environment = g_environ_setenv(environment, "XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    environment = g_environ_setenv(environment, "PNPGEN", project_path(PNP_PROGRAM), TRUE);
    environment = g_environ_setenv(environment, "PROJECT", project_path("."), TRUE);
    scratch_keep(environment, (GDestroyNotify)g_strfreev);

    const char *words[] = {"/bin/sh", "-c", line, NULL};
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    if (!g_spawn_sync(folder, (char **)words, environment, 0, NULL, NULL, &out, &err, &status, NULL))
        fail_msg("cannot run: %s", line);
    Run run = {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), scratch_keep(out, g_free),
               scratch_keep(err, g_free)};
    assert_lacks(run.err, "Sanitizer");
    assert_lacks(run.err, ": runtime error: ");
    return run;
}

Run run_pnpgen(const char *pattern, ...)
{
    FORMAT_ARGUMENTS(words, pattern);
    return run_shell("\"$PNPGEN\" %s", words);
}

Run run_ok(const char *pattern, ...)
{
    FORMAT_ARGUMENTS(words, pattern);
    Run run = run_pnpgen("%s", words);
    if (run.status != 0)
        fail_msg("pnpgen %s ended with %d:\n%s", words, run.status, run.err);
    return run;
}

int count_occurrences(const char *text, const char *part)
{
    assert_true(part[0] != '\0');
    int count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + strlen(part), part))
        count++;
    return count;
}

void check_contains(const char *text, const char *part, gboolean wanted, const char *file, int line)
{
    if (text != NULL && (strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "'%s' %s:\n%s\n", part, wanted ? "is missing from" : "should not be in",
            text == NULL ? "(no text)" : text);
    _fail(file, line);
}

void check_near(double value, double expected, double tolerance, const char *file, int line)
{
    if (fabs(value - expected) <= tolerance)
        return;
    print_error("%g is not within %g of %g\n", value, tolerance, expected);
    _fail(file, line);
}
