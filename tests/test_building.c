/* What make does on other systems, and where a library is missing. Small scripts play the systems' tools. */
#include "support/paper.h"

static void write_tool(const char *name, const char *body)
{
    scratch_write(format("tools/%s", name), format("#!/bin/sh\n%s\n", body));
    run_shell("chmod +x tools/%s", name);
}

static Run run_make(const char *arguments)
{
    return run_shell("PATH=\"$PWD/tools:$PATH\" env -u MAKEFLAGS -u MAKELEVEL -u CPPFLAGS -u LDFLAGS "
                     "make -C \"$PROJECT\" BUILD=\"$PWD/build\" %s",
                     arguments);
}

static void test_a_missing_library_is_named_before_compiling(void **state G_GNUC_UNUSED)
{
    write_tool("dnf", "");
    write_tool(
        "picky",
        "case \"$*\" in *--modversion*) echo 4.3.0 ;; *libqrencode* | *'libtiff-4 >='*) exit 1 ;; esac");
    write_tool("compiler", "[ \"$1\" = -dumpmachine ] || ! grep -q hpdf");

    Run run = run_make("PKG_CONFIG=picky CC=compiler </dev/null");
    assert_int_not_equal(run.status, 0);
    assert_contains(run.err, "libqrencode is missing (package qrencode-devel)");
    assert_contains(run.err, "libhpdf is missing (package libharu-devel)");
    assert_contains(run.err, "libtiff-4 is version 4.3.0, and 4.5 or later is needed");
    assert_contains(run.err, "sudo dnf install qrencode-devel libharu-devel libtiff-devel\n");
    assert_lacks(run.out, "CC gen/");

    run = run_make("PKG_CONFIG=picky CC=compiler MINGW_PACKAGE_PREFIX=mingw-w64-ucrt-x86_64 </dev/null");
    assert_contains(run.err, "pacman -S mingw-w64-ucrt-x86_64-qrencode mingw-w64-ucrt-x86_64-libharu");
    assert_contains(run_make("PKG_CONFIG=absent").err, "needs the program absent");
}

static void test_macos_gets_its_own_flags(void **state G_GNUC_UNUSED)
{
    write_tool("compiler", "echo arm64-apple-darwin24.1.0");
    write_tool("brew", "echo /opt/homebrew");

    const char *plan = run_make("--dry-run CC=compiler").out;
    assert_contains(plan, "-isystem /opt/homebrew/include");
    assert_contains(plan, "-Wl,-dead_strip_dylibs -L/opt/homebrew/lib");
    assert_contains(plan, "gen/platform/posix/files.c");
    assert_lacks(plan, "--gc-sections");
    assert_lacks(plan, "--as-needed");
}

static void test_msys2_gets_its_own_files(void **state G_GNUC_UNUSED)
{
    write_tool("compiler", "echo x86_64-w64-mingw32");

    const char *plan = run_make("--dry-run CC=compiler install").out;
    assert_contains(plan, "gen/platform/windows/files.c");
    assert_contains(plan, "program.manifest");
    assert_contains(plan, "/bin/pnpgen.exe");
    assert_lacks(plan, "gen/platform/posix");
    assert_lacks(plan, " -ldl");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_missing_library_is_named_before_compiling),
        scratch_test(test_macos_gets_its_own_flags),
        scratch_test(test_msys2_gets_its_own_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
