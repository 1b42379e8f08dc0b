/* Files, paths and a run's outputs on Windows. */
#include "platform/files.h"

#include "base/outputs.h"
#include "platform/paths.h"
#include "windows/support.h"

#include <errno.h>
#include <string.h>

static gboolean commit(const char *const *paths, const char *content, GError **error)
{
    g_autoptr(PnpOutputs) outputs = pnp_outputs_new();
    for (const char *const *path = paths; *path != NULL; path++)
        g_assert_true(pnp_outputs_write(outputs, *path, content, strlen(content), NULL));
    return pnp_outputs_commit(outputs, NULL, error);
}

static void test_bytes_pass_unchanged(void)
{
    g_assert_true(commit((const char *[]){"выход/карты.bin", NULL}, AWKWARD, NULL));
    assert_file("выход/карты.bin", AWKWARD);

    char read[32] = {0};
    FILE *stream = pnp_file_open("выход\\карты.bin");
    g_assert_nonnull(stream);
    g_assert_cmpuint(fread(read, 1, sizeof read, stream), ==, strlen(AWKWARD));
    g_assert_cmpstr(read, ==, AWKWARD);
    fclose(stream);

    g_assert_null(pnp_file_open("absent"));
    g_assert_cmpint(errno, ==, ENOENT);
}

static void test_old_files_are_replaced(void)
{
    const char *const paths[] = {"out/a.pdf", "out/b.pdf", "out/c.pdf", NULL};
    g_assert_true(commit(paths, "old", NULL));
    g_assert_true(commit(paths, "new", NULL));
    for (const char *const *path = paths; *path != NULL; path++)
        assert_file(*path, "new");
    assert_folder("out", "a.pdf b.pdf c.pdf");
}

static void assert_held_file_stops_the_run(const char *held, DWORD sharing)
{
    const char *const old[] = {"out/a.pdf", "out/b.pdf", "out/c.pdf", NULL};
    const char *const all[] = {"out/new/first.pdf", "out/a.pdf", "out/b.pdf", "out/c.pdf", NULL};
    g_assert_true(commit(old, "old", NULL));
    HANDLE viewer = CreateFileA(held, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    g_assert_true(viewer != INVALID_HANDLE_VALUE);

    g_autoptr(GError) error = NULL;
    g_assert_false(commit(all, "new", &error));
    g_autofree char *wanted =
        g_strdup_printf("cannot write '%s': another program has it open; close it there and try again", held);
    g_assert_cmpstr(error->message, ==, wanted);
    CloseHandle(viewer);

    for (const char *const *path = old; *path != NULL; path++)
        assert_file(*path, "old");
    assert_folder("out", "a.pdf b.pdf c.pdf");
}

static void test_a_viewer_leaves_the_old_files_whole(void)
{
    assert_held_file_stops_the_run("out/a.pdf", FILE_SHARE_READ);
    assert_held_file_stops_the_run("out/b.pdf", FILE_SHARE_READ);
    assert_held_file_stops_the_run("out/c.pdf", FILE_SHARE_READ | FILE_SHARE_WRITE);
}

static void test_names_that_differ_in_case_are_one_file(void)
{
    write_file("Art/Ace.png", "old");
    write_file("Art/Two.png", "old");
    g_autofree char *ace = pnp_file_identify("Art/Ace.png");
    g_autofree char *same = pnp_file_identify("art\\ACE.PNG");
    g_autofree char *other = pnp_file_identify("Art/Two.png");
    g_assert_nonnull(ace);
    g_assert_cmpstr(ace, ==, same);
    g_assert_cmpstr(ace, !=, other);

    g_autoptr(GError) error = NULL;
    g_assert_false(commit((const char *[]){"Art/King.png", "Art/KING.png", NULL}, "new", &error));
    g_assert_nonnull(strstr(error->message, "letter case"));
    assert_folder("Art", "Ace.png Two.png");

    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_add(inputs, (gpointer) "Art/Ace.png");
    g_autoptr(PnpOutputs) outputs = pnp_outputs_new();
    g_assert_true(pnp_outputs_write(outputs, "ART/ace.png", "new", 3, NULL));
    g_assert_false(pnp_outputs_commit(outputs, inputs, NULL));
    assert_file("Art/Ace.png", "old");
}

static void test_paths_take_either_separator(void)
{
    write_file("game/art/icons/fire.svg", "fire");
    g_autofree char *base = pnp_path_beside("game\\deck.yaml", "art/base.yaml");
    g_autofree char *icon = pnp_path_beside(base, "icons\\fire.svg");
    assert_file(icon, "fire");

    g_autofree char *absolute = pnp_path_beside(base, "D:\\art\\a.png");
    g_assert_cmpstr(absolute, ==, "D:/art/a.png");
    g_autofree char *way = pnp_path_between("game/new", "game\\art\\icons");
    g_assert_cmpstr(way, ==, "../art/icons/");
    g_autofree char *in_capitals = pnp_path_between("GAME/new", "game/art");
    g_assert_cmpstr(in_capitals, ==, "../art/");
}

static void test_a_file_is_examined(void)
{
    write_file("folder/file", "12345");
    PnpFileStatus status;
    g_assert_true(pnp_file_examine("folder/file", &status));
    g_assert_cmpint(status.type, ==, PNP_FILE_PLAIN);
    g_assert_cmpint(status.size, ==, 5);

    /* A tenth of a second after the start of 2001, in tenths of microseconds since 1601. */
    ULARGE_INTEGER time = {.QuadPart = 126227808001000000};
    HANDLE file = CreateFileA("folder/file", FILE_WRITE_ATTRIBUTES, 0, NULL, OPEN_EXISTING, 0, NULL);
    g_assert_true(SetFileTime(file, NULL, NULL, &(FILETIME){time.LowPart, time.HighPart}));
    CloseHandle(file);
    g_assert_true(pnp_file_examine("folder/file", &status));
    g_assert_cmpint(status.modified, ==, 978307200100000);

    g_assert_true(pnp_file_examine("folder", &status));
    g_assert_cmpint(status.type, ==, PNP_FILE_FOLDER);
    g_assert_false(pnp_file_examine("folder/absent", &status));
}

static void test_a_long_path_is_written(void)
{
    g_autofree char *name = g_strnfill(240, 'n');
    g_assert_true(commit((const char *[]){name, NULL}, "long", NULL));
    assert_folder(".", name);
}

void add_file_tests(void)
{
    add_test("/files/bytes-pass-unchanged", test_bytes_pass_unchanged);
    add_test("/files/old-files-are-replaced", test_old_files_are_replaced);
    add_test("/files/a-viewer-leaves-the-old-files-whole", test_a_viewer_leaves_the_old_files_whole);
    add_test("/files/names-that-differ-in-case-are-one-file", test_names_that_differ_in_case_are_one_file);
    add_test("/files/paths-take-either-separator", test_paths_take_either_separator);
    add_test("/files/a-file-is-examined", test_a_file_is_examined);
    add_test("/files/a-long-path-is-written", test_a_long_path_is_written);
}
