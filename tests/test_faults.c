/* Failed writes, kills, damaged files and awkward text, through the program itself. */
#include "support/paper.h"
#include "support/pictures.h"

#include <arpa/inet.h>
#include <jansson.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define DECK "pnpgen: 1\nkind: deck\nsize: poker\n"
#define SAVE_PROFILE "calibrate --readings 57,44,61,46 --save office"

static GRand *seeded(guint32 seed)
{
    return scratch_keep(g_rand_new_with_seed(seed), (GDestroyNotify)g_rand_free);
}

static void write_deck(int cards, const char *word)
{
    scratch_write("deck.yaml", format(DECK "cards: [1..%d]\nfront: [{text: '%s {{name}}'}]\n", cards, word));
}

/* The names and checksums of all files in a folder, hidden ones too. */
static const char *snapshot(const char *folder)
{
    return run_shell("cd %s && find . -type f -exec cksum {} + | sort -k 3", folder).out;
}

static void assert_fault(Run run, const char *part)
{
    assert_contains(run.err, part);
    assert_int_equal(run.status, 1);
}

static void test_a_full_disk_leaves_earlier_files(void **state G_GNUC_UNUSED)
{
    static const char *const commands[] = {"build deck.yaml -o out/a.pdf --record out/record",
                                           "build deck.yaml -o out/a.svg",
                                           "build deck.yaml -o out/a.png --dpi 50",
                                           "export deck.yaml -o out --for drivethrucards",
                                           "export deck.yaml -o out --for cut",
                                           "export deck.yaml -o out --for cards --format pdf"};
    write_deck(12, "old");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        run_ok("%s", commands[i]);
    const char *before = snapshot("out");
    write_deck(9, "new");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_fault(run_shell("ulimit -f 1; \"$PNPGEN\" %s", commands[i]), "cannot write 'out/");
    assert_string_equal(snapshot("out"), before);

    run_ok(SAVE_PROFILE);
    before = snapshot("config");
    assert_fault(run_shell("ulimit -f 0; \"$PNPGEN\" calibrate --readings 50,50,50,50 --save office"),
                 "office");
    assert_string_equal(snapshot("config"), before);
}

static void test_standard_output_that_takes_nothing(void **state G_GNUC_UNUSED)
{
    write_deck(1, "a");
    run_shell("(echo n; seq 100000) >t.csv");
    if (scratch_exists("/dev/full")) {
        assert_fault(run_pnpgen("rows t.csv > /dev/full"), "standard output");
        assert_fault(run_pnpgen("check deck.yaml --json > /dev/full"), "standard output");
    }
    assert_string_equal(run_shell("{ \"$PNPGEN\" rows t.csv; echo $? >&2; } | head -n 1").err, "1\n");
    /* The reader has gone before the build starts, so that only the summary is lost. */
    run_shell(
        "mkfifo gone; { cat gone; \"$PNPGEN\" build deck.yaml -o a.pdf 2>&1; } | { exec <&-; : > gone; }");
    assert_contains(pdf_text("a.pdf", 1), "a 1");
}

static void test_a_place_that_cannot_be_written(void **state G_GNUC_UNUSED)
{
    write_deck(12, "old");
    scratch_write("file", "mine");
    scratch_write("config", "mine");
    assert_fault(run_pnpgen("build deck.yaml -o file/a.pdf"), "file/a.pdf");
    assert_fault(run_pnpgen("export deck.yaml --for cut -o file"), "file/");
    assert_fault(run_pnpgen(SAVE_PROFILE), "office");
    assert_string_equal(scratch_read("file", NULL), "mine");

    /* Where only a run's last file fails, the others keep their old contents too. */
    run_ok("build deck.yaml -o out/a.svg --record out/record");
    run_shell("mkdir out/a-03.svg");
    const char *before = snapshot("out");
    write_deck(20, "new");
    assert_fault(run_pnpgen("build deck.yaml -o out/a.svg --record out/record"), "a-03.svg");
    write_deck(12, "new");
    assert_fault(run_pnpgen("build deck.yaml -o out/a.svg --record file/record"), "file/record");
    assert_string_equal(snapshot("out"), before);
}

/* Runs @command over a copy of old/, signals it at seeded moments, and finds each of @files old or new. */
static int count_kills(const char *command, const char *const *files)
{
    GRand *random = seeded(9);
    gint64 start = g_get_monotonic_time();
    assert_int_equal(run_shell("mv out old; cp -R old out; %s", command).status, 0);
    int span = (int)(g_get_monotonic_time() - start), killed = 0;
    run_shell("mv out new");
    for (int round = 0; round < 12; round++) {
        int moment = round == 0 ? 0 : g_rand_int_range(random, 0, span);
        const char *signal = round % 2 == 0 ? "KILL" : "TERM";
        killed += run_shell("rm -rf out; cp -R old out; %s & sleep %d.%06d; kill -%s $!; wait $!", command,
                            moment / G_USEC_PER_SEC, moment % G_USEC_PER_SEC, signal)
                      .status > 128;
        for (const char *const *file = files; *file != NULL; file++)
            if (run_shell("cmp out/%s old/%s || cmp out/%s new/%s", *file, *file, *file, *file).status != 0)
                fail_msg("%s after %d microseconds left %s neither old nor new", signal, moment, *file);
        if (round % 2 != 0)
            assert_lacks(snapshot("out"), ".part");
    }
    return killed;
}

static void test_a_killed_build_leaves_whole_files(void **state G_GNUC_UNUSED)
{
    write_deck(9, "old");
    run_ok("build deck.yaml -o out/a.pdf --record out/record");
    write_deck(3000, "new");
    assert_true(count_kills("\"$PNPGEN\" build deck.yaml -o out/a.pdf --record out/record",
                            (const char *[]){"a.pdf", "record", NULL}) > 0);
}

static void test_a_killed_calibration_leaves_a_whole_profile(void **state G_GNUC_UNUSED)
{
    run_shell("XDG_CONFIG_HOME=$PWD/out \"$PNPGEN\" " SAVE_PROFILE);
    count_kills("XDG_CONFIG_HOME=$PWD/out \"$PNPGEN\" calibrate --readings 51,49,52,50 --save office",
                (const char *[]){"pnpgen/printers/office.yaml", NULL});
}

static void test_an_output_never_replaces_an_input(void **state G_GNUC_UNUSED)
{
    static const char *const outputs[] = {"-o in/p.png",
                                          "-o in/../in/p.png",
                                          "-o soft.png",
                                          "-o hard.png",
                                          "-o linked/p.png",
                                          "-o a.pdf --record in/deck.yaml",
                                          "-o a.pdf --record in/t.csv"};
    scratch_write("in/deck.yaml", DECK "data: t.csv\nfront: [{image: p.png, box: [9, 9, 1, 1]}]\n");
    scratch_write("in/t.csv", "name\na\n");
    write_halves_png("in/p.png", 2, 8, FALSE);
    run_shell("ln -s in/p.png soft.png; ln in/p.png hard.png; ln -s in linked");
    const char *before = snapshot("in");
    for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++)
        assert_fault(run_pnpgen("build in --dpi 20 %s", outputs[i]), "is an input");
    assert_string_equal(snapshot("in"), before);
}

static void test_old_pages_go_and_the_users_files_stay(void **state G_GNUC_UNUSED)
{
    write_deck(40, "old");
    run_ok("build deck.yaml -o out/a.svg");
    run_ok("build deck.yaml -o out/a.png --dpi 10");
    scratch_write("out/a-07.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg'><title>art for pnpgen</title></svg>");
    write_halves_png("out/a-08.png", 2, 8, FALSE);
    run_shell("cp out/a-03.svg out/a-03-kept.svg");
    write_deck(10, "new");
    run_ok("build deck.yaml -o out/a.svg");
    write_deck(1, "new");
    run_ok("build deck.yaml -o out/a.png --dpi 10");
    assert_string_equal(run_shell("cd out; LC_ALL=C ls -A | xargs").out,
                        "a-01.svg a-02.svg a-03-kept.svg a-07.svg a-08.png a.png\n");

    write_deck(3, "old");
    run_ok("export deck.yaml --for cards --format pdf -o faces");
    run_shell(
        "cd faces; for name in *--3*; do echo %%PDF-1.4 pnpgen > \"${name%%--*}--7${name#*--3}\"; done");
    write_deck(2, "new");
    run_ok("export deck.yaml --for cards --format pdf -o faces");
    assert_string_equal(run_shell("ls -A faces | sed 's/.*--//' | tr -cd 0-9").out, "127");
}

#define PICTURE(name) "cards: [a]\nfront: [{image: " name ", box: [9, 9, 1, 1]}]\n"

typedef struct {
    const char *name, *keys;
    gboolean checksummed; /* so that damage is mostly found, and else harmless */
} Victim;

static const Victim victims[] = {
    {"v.png", PICTURE("v.png"), TRUE},
    {"v.jpg", PICTURE("v.jpg"), FALSE},
    {"v.svg", PICTURE("v.svg"), FALSE},
    {"v.ttf", "cards: [a]\nfonts: {own: v.ttf}\nfront: [{text: Sphinx of quartz, font: own}]\n", TRUE},
    {"v.xlsx", "data: v.xlsx\ncount: none\nfront: [{text: '{{$number}}'}]\n", TRUE},
    {"v.ods", "data: v.ods\ncount: none\nfront: [{text: '{{$number}}'}]\n", TRUE},
    {"v.icc", "cards: [a]\nfront: [{text: a, color: red}]\n", FALSE},
};

static void write_victims(void)
{
    write_halves_png("v.png", 2, 8, FALSE);
    write_quarters_jpeg("v.jpg", 200, 200, NULL);
    scratch_write("v.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='9'/></svg>");
    run_shell("here=$PWD; cd \"$PROJECT\"; cp fonts/PnpgenMono-Regular.ttf \"$here/v.ttf\"; "
              "cp templates/profiles/*.icc \"$here/v.icc\"; "
              "for kind in xlsx ods; do cp tests/data/workbook.$kind \"$here/v.$kind\"; done");
}

enum { WAYS = 5 };

static Run run_one_way(const Victim *victim, int way)
{
    static const char *const ways[WAYS] = {"build -o a.png --dpi 40", "build -o a.pdf", "build -o a.svg",
                                           "check", "export --for drivethrucards -o shop"};
    if (g_str_has_suffix(victim->name, ".icc"))
        return run_pnpgen("%s deck.yaml --for press --profile v.icc -o shop",
                          way % 2 == 0 ? "export" : "check");
    return run_pnpgen("%s deck.yaml", ways[way]);
}

static void test_files_that_are_cut_short(void **state G_GNUC_UNUSED)
{
    GRand *random = seeded(1);
    write_victims();
    for (const Victim *victim = victims; victim < victims + G_N_ELEMENTS(victims); victim++) {
        gsize size = 0;
        const char *whole = scratch_read(victim->name, &size);
        scratch_write("deck.yaml", format(DECK "%s", victim->keys));
        assert_int_equal(run_one_way(victim, 3).status, 0);
        for (int way = 0; way < WAYS; way++) {
            /* The last three bytes of a font may be padding. */
            scratch_write_bytes(victim->name, whole,
                                way == 0 ? size - 4 : (gsize)g_rand_int_range(random, 4, (int)size - 4));
            assert_fault(run_one_way(victim, way), victim->name);
        }
    }
}

static const char *print_as_pictures(void)
{
    run_ok("build deck.yaml -o pages/a.png --dpi 40");
    return snapshot("pages");
}

static void test_files_with_altered_bytes(void **state G_GNUC_UNUSED)
{
    GRand *random = seeded(2);
    write_victims();
    for (const Victim *victim = victims; victim < victims + G_N_ELEMENTS(victims); victim++) {
        gsize size = 0;
        const char *whole = scratch_read(victim->name, &size);
        scratch_write("deck.yaml", format(DECK "%s", victim->keys));
        const char *sound = print_as_pictures();
        for (int round = 0; round < 2 * WAYS; round++) {
            g_autofree guint8 *bytes = g_memdup2(whole, size);
            for (int i = 0; i < 4; i++)
                bytes[g_rand_int_range(random, 0, (int)size)] ^= g_rand_int_range(random, 1, 256);
            scratch_write_bytes(victim->name, bytes, size);
            Run run = run_one_way(victim, round % WAYS);
            if (run.status != 0)
                assert_fault(run, victim->name);
            else if (victim->checksummed)
                assert_string_equal(print_as_pictures(), sound);
        }
    }
}

static void test_a_jpeg_damaged_in_its_midst(void **state G_GNUC_UNUSED)
{
    const Victim *jpeg = &victims[1];
    gsize size = 0;
    char *bytes = (char *)scratch_read(write_quarters_jpeg(jpeg->name, 800, 800, NULL), &size);
    scratch_write("deck.yaml", format(DECK "%s", jpeg->keys));
    /* Padding before the end marker does no harm. */
    g_autoptr(GString) padded = g_string_new_len(bytes, (gssize)size);
    g_string_insert_len(padded, (gssize)size - 2, (char[200]){0}, 200);
    scratch_write_bytes(jpeg->name, padded->str, padded->len);
    run_ok("check deck.yaml");
    memset(bytes + size / 2, 0, size / 8);
    scratch_write_bytes(jpeg->name, bytes, size);
    for (int way = 0; way < WAYS; way++)
        assert_fault(run_one_way(jpeg, way), "v.jpg': the JPEG data is damaged");
}

static void test_games_need_no_system_fonts(void **state G_GNUC_UNUSED)
{
    const char *build = "\"$PNPGEN\" build $(ls \"$PROJECT/games\") --strict";
    scratch_write("none.conf", "<fontconfig></fontconfig>");
    assert_int_equal(
        run_shell("%s -o with && FONTCONFIG_FILE=$PWD/none.conf %s -o without", build, build).status, 0);
    assert_contains(snapshot("with"), "kit.pdf");
    assert_string_equal(snapshot("with"), snapshot("without"));
}

#define AWKWARD "../../(a)) \\\\ <b>&amp; ]]> --> %s%n {{{{x}} $(y) 'z'"
#define CONTROLS "\\e[2J\\e]0;title\\a\\r\\n0\\nEOF\\x9b\\\""

static void test_text_stays_text_in_files(void **state G_GNUC_UNUSED)
{
    static const char *const targets[] = {"press", "cut", "tabletop-simulator --url-prefix '\"\\'",
                                          "makeplayingcards", "cards --format svg"};
    scratch_write("a/b/deck.yaml",
                  DECK "name: \"" AWKWARD CONTROLS "\"\ncards: [{name: \"" AWKWARD CONTROLS "\"}]\n"
                       "colors: {own: {spot: \"" AWKWARD "\", as: cmyk(0 90 90 0)}}\n"
                       "front: [{text: \"" AWKWARD
                       "\", size: 6, color: own}]\nback: [{text: '{{name}}', size: 6}]\n");
    assert_null(strpbrk(run_ok("build a/b -o a/b/out").out, "\033\a\r"));
    run_ok("build a/b -o a/b/out/home.pdf");
    run_ok("build a/b -o a/b/out/home.svg");
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++)
        assert_null(strpbrk(run_ok("export a/b -o a/b/out --for %s", targets[i]).out, "\033\a\r"));

    assert_string_equal(run_shell("find . -type f | grep -v '^./a/b/out/[][A-Za-z0-9_.-]*$'").out,
                        "./a/b/deck.yaml\n");
    const char *shown = "../../(a)) \\ <b>&amp; ]]> --> %s%n {{x}} $(y) 'z'";
    assert_contains(pdf_text("a/b/out/home.pdf", 1), shown);
    assert_contains(run_shell("pdfinfo a/b/out/home.pdf").out, "../../(a)) \\ <b>&amp; ]]> -->");
    Run read = run_shell("set -e; cd a/b/out; for file in *.pdf; do qpdf --check \"$file\"; done; "
                         "for file in *.svg; do rsvg-convert \"$file\" > ../drawn.png; done");
    assert_string_equal(read.err, "");
    assert_int_equal(read.status, 0);
    assert_string_equal(run_shell("cat a/b/out/*.dxf | grep -c EOF").out, "1\n");

    const char *xmp = run_shell("for file in a/b/out/*.pdf; do pdfinfo -meta \"$file\"; done").out;
    assert_contains(xmp, "&lt;b&gt;&amp;amp; ]]&gt;");
    assert_lacks(xmp, "\033");
    assert_lacks(xmp, "&#x1b;");
    json_t *object = json_loads(run_shell("cat a/b/out/*.json").out, 0, NULL);
    assert_non_null(object);
    json_decref(object);
}

static void test_text_stays_text_in_messages(void **state G_GNUC_UNUSED)
{
    scratch_write("t\033[2J.yaml",
                  DECK "cards: [{name: \"" AWKWARD CONTROLS "\"}]\nfront: [{image: '{{name}}.png'}]\n"
                       "back: [{text: a, color: '{{name}}'}]\n");
    Run run = run_pnpgen("check t*.yaml");
    assert_fault(run, "%s%n");
    assert_contains(run.err, "t\\x1b[2J.yaml");
    assert_null(strpbrk(run.err, "\033\a\r\x9b"));
    assert_lacks(run.err, "\nEOF");
    json_t *report = json_loads(run_pnpgen("check t*.yaml --json").out, 0, NULL);
    assert_true(json_array_size(json_object_get(report, "diagnostics")) > 0);
    json_decref(report);

    /* A file's name need not be UTF-8. */
    report = json_loads(run_pnpgen("check \"$(printf 'n\\377.yaml')\" --json").out, 0, NULL);
    assert_int_equal(json_array_size(json_object_get(report, "diagnostics")), 1);
    json_decref(report);
    assert_null(strchr(run_pnpgen("build \"$(printf -- '--\\033[2J')\"").err, '\033'));
}

static void test_svg_art_opens_no_connection(void **state G_GNUC_UNUSED)
{
    static const char *const bodies[] = {
        "<image href='URL' width='9' height='9'/>",
        "<use href='URL#a'/>",
        "<filter id='f'><feImage href='URL'/></filter><rect width='9' height='9' filter='url(#f)'/>",
        "<rect width='9' height='9' fill='url(URL#a)' mask='url(URL#b)'/>",
        "<style>@import url(URL); @font-face {font-family: a; src: url(URL)}</style>",
        "<include xmlns='http://www.w3.org/2001/XInclude' href='URL'/>",
        "<desc>&outside;</desc>"};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    struct pollfd listener = {socket(AF_INET, SOCK_STREAM, 0), POLLIN, 0};
    assert_int_equal(bind(listener.fd, (struct sockaddr *)&address, length), 0);
    assert_int_equal(listen(listener.fd, 8), 0);
    assert_int_equal(getsockname(listener.fd, (struct sockaddr *)&address, &length), 0);

    int drawn = 0;
    scratch_write("deck.yaml", DECK PICTURE("a.svg"));
    for (gsize i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autoptr(GString) svg =
            g_string_new(format("<?xml-stylesheet type='text/css' href='URL'?><!DOCTYPE svg SYSTEM 'URL' "
                                "[<!ENTITY outside SYSTEM 'URL'>]>"
                                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>%s</svg>",
                                bodies[i]));
        g_string_replace(svg, "URL", format("http://127.0.0.1:%d/a", ntohs(address.sin_port)), 0);
        scratch_write("a.svg", svg->str);
        Run run = run_shell("unset http_proxy HTTP_PROXY all_proxy ALL_PROXY; timeout 60 \"$PNPGEN\" "
                            "build deck.yaml -o a.pdf");
        assert_in_range(run.status, 0, 1);
        drawn += run.status == 0;
        assert_int_equal(poll(&listener, 1, 0), 0);
    }
    assert_true(drawn > 0);
    /* The listener would have noticed. */
    int caller = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(caller, (struct sockaddr *)&address, length), 0);
    assert_int_equal(poll(&listener, 1, -1), 1);
    close(caller);
    close(listener.fd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_full_disk_leaves_earlier_files),
        scratch_test(test_standard_output_that_takes_nothing),
        scratch_test(test_a_place_that_cannot_be_written),
        scratch_test(test_a_killed_build_leaves_whole_files),
        scratch_test(test_a_killed_calibration_leaves_a_whole_profile),
        scratch_test(test_an_output_never_replaces_an_input),
        scratch_test(test_old_pages_go_and_the_users_files_stay),
        scratch_test(test_files_that_are_cut_short),
        scratch_test(test_files_with_altered_bytes),
        scratch_test(test_a_jpeg_damaged_in_its_midst),
        scratch_test(test_games_need_no_system_fonts),
        scratch_test(test_text_stays_text_in_files),
        scratch_test(test_text_stays_text_in_messages),
        scratch_test(test_svg_art_opens_no_connection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
