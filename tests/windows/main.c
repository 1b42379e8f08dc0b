/* Runs the tests, and holds their helpers. */
#include "platform/process.h"
#include "windows/support.h"

#include <glib/gstdio.h>
#include <string.h>

static void run_in_folder(gconstpointer test)
{
    static int count;
    g_autofree char *name = g_strdup_printf("проба %lu-%d", GetCurrentProcessId(), count++);
    g_autofree char *pattern = g_strconcat(name, "-XXXXXX", NULL);
    g_autofree char *folder = g_dir_make_tmp(pattern, NULL);
    g_assert_nonnull(folder);
    g_assert_cmpint(g_chdir(folder), ==, 0);
    (*(void (*const *)(void))test)();
}

void add_test(const char *path, void (*test)(void))
{
    g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_in_folder, g_free);
}

void write_file(const char *path, const char *content)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0777), ==, 0);
    g_assert_true(g_file_set_contents(path, content, -1, NULL));
}

void assert_file(const char *path, const char *content)
{
    g_autofree char *found = NULL;
    g_assert_true(g_file_get_contents(path, &found, NULL, NULL));
    g_assert_cmpstr(found, ==, content);
}

void assert_folder(const char *path, const char *names)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    g_assert_nonnull(dir);
    GList *sorted = NULL;
    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir))
        sorted = g_list_insert_sorted(sorted, g_strdup(name), (GCompareFunc)strcmp);

    g_autoptr(GString) found = g_string_new(NULL);
    for (const GList *item = sorted; item != NULL; item = item->next)
        g_string_append_printf(found, "%s%s", item == sorted ? "" : " ", (const char *)item->data);
    g_list_free_full(sorted, g_free);
    g_assert_cmpstr(found->str, ==, names);
}

int main(int argc, char **argv)
{
    char **words = pnp_process_begin(argv);
    if (g_strcmp0(words[0], "child") == 0)
        return act_as_child(words + 1);

    g_test_init(&argc, &argv, NULL);
    add_file_tests();
    add_process_tests();
    return g_test_run();
}
