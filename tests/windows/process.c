/* The command line, the console, libraries and fonts on Windows. */
#include "platform/process.h"

#include "base/font_settings.h"
#include "base/outputs.h"
#include "platform/libraries.h"
#include "platform/shell.h"
#include "platform/signals.h"
#include "windows/support.h"

#include <string.h>

#define PATIENCE_MS 60000

static int echo(char **words)
{
    for (char **word = words; *word != NULL; word++)
        printf("[%s]", *word);
    for (int byte = 0; (byte = getc(pnp_standard_input())) != EOF;)
        putchar(byte);
    return 0;
}

static int be_interrupted(void)
{
    pnp_signals_install(pnp_outputs_abandon_all);
    PnpOutputs *outputs = pnp_outputs_new();
    if (!pnp_outputs_write(outputs, "out/whole.pdf", "new", 3, NULL) ||
        pnp_outputs_open(outputs, "out/half.pdf", NULL) == NULL)
        return 1;

    /* A process inherits that its parent ignores Ctrl-C. */
    SetConsoleCtrlHandler(NULL, FALSE);
    if (!g_file_set_contents("reached", "yes", -1, NULL) || !GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0))
        return 1;
    Sleep(PATIENCE_MS);
    return 1;
}

static int describe_console(void)
{
    HANDLE console =
        CreateFileA("CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    gboolean file_is_terminal = pnp_errors_reach_terminal();
    SetStdHandle(STD_ERROR_HANDLE, console);
    gboolean console_is_terminal = pnp_errors_reach_terminal();

    DWORD mode = 0;
    GetConsoleMode(console, &mode);
    printf("%d %d %u %d", file_is_terminal, console_is_terminal, GetConsoleOutputCP(),
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
    return 0;
}

int act_as_child(char **words)
{
    if (strcmp(words[0], "interrupt") == 0)
        return be_interrupted();
    return strcmp(words[0], "console") == 0 ? describe_console() : echo(words + 1);
}

/* On a console of its own, with the files "input" and "output" as its streams. Returns its exit status. */
static DWORD run_child(const char *arguments)
{
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE; /* the console inherits them too, and ends later */
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    startup.hStdInput = CreateFileA("input", GENERIC_READ, sharing, &inherited, OPEN_ALWAYS, 0, NULL);
    startup.hStdOutput = CreateFileA("output", GENERIC_WRITE, sharing, &inherited, CREATE_ALWAYS, 0, NULL);
    startup.hStdError = startup.hStdOutput;

    g_autofree char *folder = pnp_program_folder();
    g_autofree char *line = g_strdup_printf("\"%s\\tests.exe\" child %s", folder, arguments);
    g_autofree wchar_t *wide = g_utf8_to_utf16(line, -1, NULL, NULL, NULL);
    PROCESS_INFORMATION child;
    g_assert_true(
        CreateProcessW(NULL, wide, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &startup, &child));

    DWORD status = 0;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    HANDLE handles[] = {child.hProcess, child.hThread, startup.hStdInput, startup.hStdOutput};
    for (gsize i = 0; i < G_N_ELEMENTS(handles); i++)
        CloseHandle(handles[i]);
    return status;
}

static void test_standard_streams_pass_bytes(void)
{
    write_file("input", AWKWARD);
    g_assert_cmpuint(run_child("echo"), ==, 0);
    assert_file("output", AWKWARD);
}

static void test_quoted_words_arrive_whole(void)
{
    static const char *const words[] = {"карты.csv",   "三十六计 🂡",   "a\\b.csv",
                                        "my folder\\", "say \\\"hi\"", "*.csv"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autofree char *quoted = pnp_shell_quote(words[i]);
        g_autofree char *arguments = g_strconcat("echo ", quoted, " last", NULL);
        g_autofree char *wanted = g_strdup_printf("[%s][last]", words[i]);
        g_assert_cmpuint(run_child(arguments), ==, 0);
        assert_file("output", wanted);
    }
}

static void test_wildcards_are_expanded(void)
{
    static const char *const files[] = {"b.csv", "A.CSV",         "é.csv",         ".hidden.csv",
                                        "c.txt", "one/deck.yaml", "two/deck.yaml", "three/other"};
    static const char *const cases[][2] = {{"*.csv", "A.CSV b.csv é.csv"},
                                           {"?.txt", "c.txt"},
                                           {"*\\deck.yaml", "one\\deck.yaml two\\deck.yaml"},
                                           {"two/*.y*", "two/deck.yaml"},
                                           {"*.xlsx", "*.xlsx"},
                                           {"liubo", "liubo"}};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        write_file(files[i], "");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
        pnp_shell_expand(cases[i][0], words);
        g_ptr_array_add(words, NULL);
        g_autofree char *joined = g_strjoinv(" ", (char **)words->pdata);
        g_assert_cmpstr(joined, ==, cases[i][1]);
    }
}

static void test_an_interrupt_leaves_no_part(void)
{
    write_file("out/whole.pdf", "old");
    g_assert_cmpuint(run_child("interrupt"), !=, 1);
    assert_file("reached", "yes");
    assert_folder("out", "whole.pdf");
    assert_file("out/whole.pdf", "old");
}

static void test_the_console_takes_utf8_and_colours(void)
{
    g_assert_cmpuint(run_child("console"), ==, 0);
    assert_file("output", "0 1 65001 1");
}

static void test_a_library_is_loaded(void)
{
    static const char *(*version)(void);
    static const PnpSymbol symbols[] = {{"XML_ExpatVersion", &version}, {NULL, NULL}};
    static PnpLibrary expat = {"expat", 1, symbols, .loaded = FALSE},
                      absent = {"absent", 1, symbols, .loaded = FALSE};

    g_assert_false(pnp_library_load(&absent));
    g_assert_true(pnp_library_load(&expat));
    g_assert_true(g_str_has_prefix(version(), "expat_"));
}

static void test_secrets_differ(void)
{
    guint8 first[16] = {0}, second[16] = {0};
    g_assert_true(pnp_process_draw_secret(first, sizeof first));
    g_assert_true(pnp_process_draw_secret(second, sizeof second));
    g_assert_cmpint(memcmp(first, second, sizeof first), !=, 0);
}

static void test_installed_fonts_are_found(void)
{
    g_autofree char *folder = pnp_program_folder();
    g_autofree char *source = g_build_filename(folder, "../../../../fonts/PnpgenMono-Regular.ttf", NULL);
    g_autofree char *font = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(source, &font, &size, NULL));
    g_assert_true(g_file_set_contents("C:\\Windows\\Fonts\\Установлен.ttf", font, (gssize)size, NULL));

    FcConfig *config = pnp_font_settings_load();
    const FcFontSet *all = FcConfigGetFonts(config, FcSetSystem);
    int found = 0;
    for (int i = 0; all != NULL && i < all->nfont; i++) {
        FcChar8 *file = NULL;
        FcPatternGetString(all->fonts[i], FC_FILE, 0, &file);
        found += g_file_test((const char *)file, G_FILE_TEST_IS_REGULAR) &&
                 g_str_has_suffix((const char *)file, "Установлен.ttf");
    }
    FcConfigDestroy(config);
    g_assert_cmpint(found, >, 0);
}

void add_process_tests(void)
{
    add_test("/process/standard-streams-pass-bytes", test_standard_streams_pass_bytes);
    add_test("/process/quoted-words-arrive-whole", test_quoted_words_arrive_whole);
    add_test("/process/wildcards-are-expanded", test_wildcards_are_expanded);
    add_test("/process/an-interrupt-leaves-no-part", test_an_interrupt_leaves_no_part);
    add_test("/process/the-console-takes-utf8-and-colours", test_the_console_takes_utf8_and_colours);
    add_test("/process/a-library-is-loaded", test_a_library_is_loaded);
    add_test("/process/secrets-differ", test_secrets_differ);
    add_test("/process/installed-fonts-are-found", test_installed_fonts_are_found);
}
