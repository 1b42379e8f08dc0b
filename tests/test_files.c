/* What a run does to the files that are there: which it replaces, which it removes, and what it says. */
#include "base/outputs.h"
#include "support/paper.h"
#include "support/pictures.h"

#define DECK "pnpgen: 1\nkind: deck\nsize: micro\n"
#define FACES "front: [{text: '{{name}}'}]\nback: [{text: B}]\n"

static void write_deck(const char *name, const char *cards)
{
    scratch_write(name, format(DECK "cards: %s\n" FACES, cards));
}

static const char *listed(const char *folder)
{
    return g_strchomp((char *)run_shell("cd '%s' && LC_ALL=C ls -A | xargs", folder).out);
}

static const char *sums(const char *folder)
{
    return run_shell("cd '%s' && cksum -- *", folder).out;
}

static void assert_refused(Run run, const char *part)
{
    assert_contains(run.err, part);
    assert_int_equal(run.status, 1);
}

static void test_a_partial_export_keeps_files_and_names(void **state G_GNUC_UNUSED)
{
    static const char *const targets[] = {"cards --dpi 20", "cards --format svg", "cards --format pdf",
                                          "makeplayingcards", "thegamecrafter"};
    write_deck("d.yaml", "[{name: A, count: 2}, {name: B}, {name: B}]");
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        run_ok("export d.yaml --for %s -o whole%zu", targets[i], i);
        const char *whole = sums(format("whole%zu", i));

        Run run = run_ok("export d.yaml --for %s -o whole%zu --only 3 --pedantic", targets[i], i);
        assert_string_equal(run.err, "");
        assert_string_equal(sums(format("whole%zu", i)), whole);

        run_ok("export d.yaml --for %s -o sides%zu --pages fronts", targets[i], i);
        run_ok("export d.yaml --for %s -o sides%zu --pages backs", targets[i], i);
        assert_string_equal(sums(format("sides%zu", i)), whole);
    }

    run_ok("export d.yaml --for makeplayingcards -o one --only 3");
    assert_string_equal(listed("one"), "d--004-B-back.png d--004-B-front.png");
}

static void test_a_partial_export_names_a_card_that_is_gone(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "[A, Old]");
    run_ok("export d.yaml --for makeplayingcards -o out");
    write_deck("d.yaml", "[A, New]");

    Run run = run_ok("export d.yaml --for makeplayingcards -o out --only New --strict");
    assert_contains(run.err, "out/d--002-Old-back.png, out/d--002-Old-front.png");
    assert_lacks(run.err, "001-A");
    assert_true(scratch_exists("out/d--002-Old-front.png"));

    run = run_ok("export d.yaml --for makeplayingcards -o out");
    assert_contains(run.out, "Removed the earlier out/d--002-Old-back.png, out/d--002-Old-front.png, which");
    assert_false(scratch_exists("out/d--002-Old-front.png"));
}

static void test_no_partial_run_removes_a_file(void **state G_GNUC_UNUSED)
{
    static const char *const commands[][2] = {
        {"build d.yaml --format svg", "out/d-04.svg"},
        {"export d.yaml --for cut", "out/d--cut-02.dxf"},
        {"export d.yaml --for tabletop-simulator --dpi 5", "out/d--faces-02.png"},
    };
    write_deck("d.yaml", "[1..72]");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        run_ok("%s -o out", commands[i][0]);
        const char *before = listed("out");
        assert_contains(run_ok("%s -o out --only 1", commands[i][0]).err, commands[i][1]);
        assert_string_equal(listed("out"), before);
    }

    run_ok("export d.yaml --for press --order two-files -o shop");
    Run run = run_ok("export d.yaml --for press --pages fronts -o shop --strict");
    assert_string_equal(listed("shop"), "d--backs.pdf d.pdf job-sheet.pdf");
    assert_contains(run.err, "only the chosen side: shop/d.pdf");
    assert_contains(run.err, "shop/d--backs.pdf");
}

static void test_exports_of_other_kinds_share_a_folder(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "[A]");
    for (int round = 0; round < 2; round++) {
        assert_lacks(run_ok("export d.yaml --for cards --dpi 20 -o out").out, "Removed");
        assert_lacks(run_ok("export d.yaml --for makeplayingcards -o out").out, "Removed");
    }
    assert_string_equal(listed("out"), "d--001-A-back.png d--001-A-front.png d--A-back.png d--A-front.png");

    run_ok("export d.yaml --for press -o both");
    assert_contains(run_ok("build d.yaml -o both --pedantic").err,
                    "replaces a print shop's file: both/d.pdf");
}

static void test_another_shops_files_stay_or_are_named(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", "pnpgen: 1\nkind: deck\ncards: [A]\n" FACES);
    run_ok("export d.yaml --for press --order two-files -o shop");
    const char *before = sums("shop");
    assert_refused(run_pnpgen("export d.yaml --for drivethrucards -o shop --pedantic"),
                   "job sheet wrong: shop/d.pdf");
    assert_string_equal(sums("shop"), before);

    assert_contains(run_ok("export d.yaml --for drivethrucards -o shop --strict").err, "shop/d--backs.pdf");
    assert_string_equal(listed("shop"), "d--backs.pdf d.pdf job-sheet.pdf");
    assert_contains(run_ok("export d.yaml --for press -o shop --pedantic").out,
                    "Removed the earlier shop/d--backs.pdf");
}

static void test_a_shops_other_side_is_kept(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "[Ace]");
    run_ok("export d.yaml --for press --pages fronts -o shop");
    assert_string_equal(run_ok("export d.yaml --for press --pages fronts -o shop --pedantic").err, "");

    assert_refused(run_pnpgen("export d.yaml --for press --pages backs -o shop --pedantic"),
                   "shop/d--fronts.pdf");
    run_ok("export d.yaml --for press --pages backs -o shop --strict");
    assert_contains(pdf_text("shop/d--fronts.pdf", 1), "Ace");
    assert_contains(pdf_text("shop/d.pdf", 1), "B");

    run_ok("export d.yaml --for press -o shop --pedantic");
    assert_string_equal(listed("shop"), "d.pdf job-sheet.pdf");
    assert_refused(run_pnpgen("export d.yaml --for press --pages backs -o shop --pedantic"),
                   "an earlier export's file");
}

/* Release 1.0 wrote no chunk that says what a picture is for. */
static void strip_purpose(const char *path)
{
    const gsize at = 60, framing = 12;
    gsize size = 0;
    const char *bytes = scratch_read(path, &size);
    assert_memory_equal(bytes + at + 4, "tEXtpnpgen", 10);

    g_autoptr(GString) stripped = g_string_new_len(bytes, (gssize)size);
    g_string_erase(stripped, (gssize)at, (gssize)(framing + (guchar)bytes[at + 3]));
    scratch_write_bytes(path, stripped->str, stripped->len);
}

static void test_a_numbered_picture_of_release_1_stays_and_is_named(void **state G_GNUC_UNUSED)
{
    static const char *const targets[] = {"makeplayingcards", "cards --dpi 20"};
    static const char stale[] = "out/d--002-Ward-front.png";
    write_deck("d.yaml", "[002 Ward]");
    run_ok("export d.yaml --for cards --dpi 20 -o out");
    strip_purpose(stale);

    write_deck("d.yaml", "[002 Wall]");
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        assert_contains(run_ok("export d.yaml --for %s -o out --strict", targets[i]).err, stale);
        assert_true(scratch_exists(stale));
    }
}

static void test_a_partial_build_says_what_it_replaces(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "[A]");
    write_deck("e.yaml", "[B]");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [d.yaml, e.yaml]\n");
    assert_string_equal(run_ok("build kit.yaml --only e -o fresh").err, "");

    run_ok("build kit.yaml -o k");
    assert_contains(run_ok("build kit.yaml --only e -o k --pedantic").err,
                    "chosen pieces: k/e.pdf, k/kit.pdf");
}

static void test_a_name_that_only_looks_like_a_page_stays(void **state G_GNUC_UNUSED)
{
    static const char *const endings[] = {"png --dpi 10", "svg"};
    scratch_write("d.yaml", DECK "cards: [A]\nfront: [{text: A}]\n");
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        run_ok("build d.yaml -o out/cards-2024.%s", endings[i]);
        run_ok("build d.yaml -o out/cards-01.%s", endings[i]);
        assert_lacks(run_ok("build d.yaml -o out/cards.%s", endings[i]).out, "Removed");
    }
    assert_string_equal(listed("out"),
                        "cards-01.png cards-01.svg cards-2024.png cards-2024.svg cards.png cards.svg");
    assert_int_equal(
        run_shell("cmp out/cards-01.png out/cards.png && cmp out/cards-01.svg out/cards.svg").status, 0);
}

static void test_superseded_pages_go_and_are_named(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "[1..40]");
    run_ok("build d.yaml -o out/a.png --dpi 10");
    run_shell("cp out/a-04.png out/a-1999.png");
    assert_int_equal(png_read("out/a-04.png").width, png_read("out/a-01.png").width);

    write_deck("d.yaml", "[1]");
    Run run = run_ok("build d.yaml -o out/a.png --dpi 10");
    assert_contains(run.out, "Removed the earlier out/a-03.png, out/a-04.png, which this run supersedes.");
    assert_string_equal(listed("out"), "a-01.png a-02.png a-1999.png");
}

static void test_pages_of_release_1_go_if_they_follow_on(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"a-01", "a-02", "a-03", "a-07", "a-2024"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        scratch_write(format("out/%s.svg", names[i]),
                      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- pnpgen -->\n"
                      "<svg xmlns=\"http://www.w3.org/2000/svg\"></svg>\n");
    write_deck("d.yaml", "[1]");
    assert_string_equal(run_ok("build d.yaml -o out/a.svg --pedantic").err, "");
    assert_string_equal(listed("out"), "a-01.svg a-02.svg a-07.svg a-2024.svg");
}

static void test_an_empty_reprint_removes_only_our_sheets(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "[A]");
    write_deck("e.yaml", "[B]");
    run_ok("build d.yaml e.yaml --record r.json -o out");
    run_ok("build d.yaml e.yaml --since r.json --only A -o out");
    assert_string_equal(listed("out"), "e.pdf");

    run_ok("export d.yaml --for press -o shop");
    scratch_write("shop/mine.pdf", "%PDF-1.4\nwritten by another program, and dear to its owner\n");
    run_ok("build d.yaml --since r.json -o shop");
    run_ok("build d.yaml --since r.json -o shop/mine.pdf");
    assert_string_equal(listed("shop"), "d.pdf job-sheet.pdf mine.pdf");
}

static void test_a_file_of_another_kind_is_never_replaced(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"build d.yaml --record keep/other.yaml", "a definition"},
        {"check d.yaml --record keep/other.yaml", "a definition"},
        {"build d.yaml --record keep/package.json", "another program's JSON"},
        {"build d.yaml --record keep/notes.txt", "a file of another kind"},
        {"build d.yaml --record keep/picture.pdf", "a PNG picture"},
        {"build d.yaml -o keep/picture.pdf", "a PNG picture"},
        {"build d.yaml --contact-sheet -o keep/picture.pdf", "a PNG picture"},
        {"calibrate -o keep/picture.pdf", "a PNG picture"},
        {"build d.yaml -o link.pdf", "a file of another kind"},
        {"export d.yaml --for tabletop-simulator --dpi 5 -o keep", "a print record"},
    };
    write_deck("d.yaml", "[A]");
    write_deck("keep/other.yaml", "[B]");
    scratch_write("keep/package.json", "{\"name\": \"game\"}");
    scratch_write("keep/notes.txt", "mine");
    write_halves_png("keep/picture.pdf", 2, 8, FALSE);
    run_shell("ln -s keep/notes.txt link.pdf");
    run_ok("build d.yaml --record keep/d.json -o d.pdf");

    const char *before = sums("keep");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(run_pnpgen("%s", cases[i][0]), format("is %s, and is not replaced", cases[i][1]));
    assert_string_equal(sums("keep"), before);
    assert_false(scratch_exists("output"));

    write_deck("config/pnpgen/printers/office.yaml", "[C]");
    assert_refused(run_pnpgen("calibrate --readings 50,50,50,50 --save office"), "is a definition");
}

static void test_scripts_may_replace_what_they_made(void **state G_GNUC_UNUSED)
{
    static const char *const records[] = {"", "{}\n", "none\n", "{\"format\": \"pnpgen-pr",
                                          "<<<<<<< HEAD\n{\"format\": \"pnpgen-print-record\"\n=======\n"};
    write_deck("d.yaml", "[A]");
    for (gsize i = 0; i < G_N_ELEMENTS(records); i++) {
        scratch_write("r.json", records[i]);
        scratch_write("a.pdf", "");
        assert_string_equal(run_ok("build d.yaml --record r.json -o a.pdf --pedantic").err, "");
        assert_contains(scratch_read("r.json", NULL), "fingerprint");
    }

    run_shell("qpdf --empty --pages a.pdf -- shrunk.pdf && mv shrunk.pdf a.pdf");
    assert_refused(run_pnpgen("build d.yaml -o a.pdf --pedantic"), "what pnpgen did not write");
    run_ok("build d.yaml -o a.pdf --strict");
    assert_string_equal(run_ok("build d.yaml -o a.pdf --pedantic").err, "");
}

static void test_links_are_written_through(void **state G_GNUC_UNUSED)
{
    write_deck("d.yaml", "[First]");
    run_shell("mkdir real links; cd links; ln -s ../real/a.pdf near.pdf; ln -s near.pdf a.pdf; "
              "ln -s \"$PWD/../real/r.json\" r.json; ln -s round.pdf round.pdf");
    run_ok("build d.yaml -o links/a.pdf --record links/r.json");
    write_deck("d.yaml", "[Other]");
    run_ok("build d.yaml -o links/a.pdf --since links/r.json --record links/r.json");

    assert_contains(pdf_text("real/a.pdf", 1), "Other");
    assert_contains(scratch_read("real/r.json", NULL), "Other");
    assert_string_equal(run_shell("find links -type f").out, "");
    assert_string_equal(listed("real"), "a.pdf r.json");

    assert_contains(run_ok("build d.yaml -o links/a.pdf --since links/r.json").err, "links/a.pdf");
    assert_true(scratch_exists("links/a.pdf"));
    assert_refused(run_pnpgen("build d.yaml -o links/round.pdf"), "cannot write 'links/round.pdf'");
    assert_refused(run_pnpgen("build d.yaml -o links/a.pdf --record real/a.pdf"), "two files of this run");
}

/* As on Windows, where a viewer holds the file. Here a folder takes its place while the run is at work. */
static void test_a_file_that_cannot_be_replaced_keeps_all_old(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"out/a.pdf", "out/new/b.pdf", "out/c.pdf", "out/d.pdf"};
    run_shell("mkdir out && echo old | tee out/a.pdf >out/d.pdf");
    g_autoptr(GError) error = NULL;
    {
        g_autoptr(PnpOutputs) outputs = pnp_outputs_new();
        for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
            assert_true(pnp_outputs_write(outputs, scratch_path(names[i]), "new", 3, NULL));
        run_shell("mkdir out/c.pdf");
        assert_false(pnp_outputs_commit(outputs, NULL, &error));
    }

    assert_contains(error->message, "out/c.pdf");
    assert_string_equal(listed("out"), "a.pdf c.pdf d.pdf");
    assert_string_equal(run_shell("cat out/a.pdf out/d.pdf").out, "old\nold\n");
}

static void test_a_stranger_in_the_folder_is_named(void **state G_GNUC_UNUSED)
{
    static const char *const commands[][2] = {
        {"export kit.yaml --for press", "gone.pdf"},
        {"export kit.yaml --for makeplayingcards", "gone--001-B-front.png"},
        {"build kit.yaml", "gone.pdf"},
        {"build kit.yaml --format svg", "gone-01.svg"},
    };
    write_deck("d.yaml", "[A]");
    write_deck("gone.yaml", "[B]");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [d.yaml, gone.yaml]\n");
        run_ok("%s -o out%zu", commands[i][0], i);
        assert_string_equal(run_ok("%s -o out%zu --pedantic", commands[i][0], i).err, "");

        scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [d.yaml]\n");
        const char *stranger = format("out%zu/%s", i, commands[i][1]);
        assert_contains(run_ok("%s -o out%zu --strict", commands[i][0], i).err, stranger);
        assert_true(scratch_exists(stranger));
    }

    run_ok("export kit.yaml gone.yaml --for press -o several");
    assert_contains(run_ok("export gone.yaml --for press -o several").err, "/d.pdf");

    run_ok("export d.yaml --for press -o shop");
    assert_refused(run_pnpgen("export gone.yaml --for press -o shop --pedantic"), "shop/d.pdf");
    assert_string_equal(run_ok("export d.yaml gone.yaml --for press -o shop --pedantic").err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_partial_export_keeps_files_and_names),
        scratch_test(test_a_partial_export_names_a_card_that_is_gone),
        scratch_test(test_no_partial_run_removes_a_file),
        scratch_test(test_exports_of_other_kinds_share_a_folder),
        scratch_test(test_another_shops_files_stay_or_are_named),
        scratch_test(test_a_shops_other_side_is_kept),
        scratch_test(test_a_numbered_picture_of_release_1_stays_and_is_named),
        scratch_test(test_a_partial_build_says_what_it_replaces),
        scratch_test(test_a_name_that_only_looks_like_a_page_stays),
        scratch_test(test_superseded_pages_go_and_are_named),
        scratch_test(test_pages_of_release_1_go_if_they_follow_on),
        scratch_test(test_an_empty_reprint_removes_only_our_sheets),
        scratch_test(test_a_file_of_another_kind_is_never_replaced),
        scratch_test(test_scripts_may_replace_what_they_made),
        scratch_test(test_links_are_written_through),
        scratch_test(test_a_file_that_cannot_be_replaced_keeps_all_old),
        scratch_test(test_a_stranger_in_the_folder_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
