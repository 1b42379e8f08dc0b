/* The five bundled kits and a user's own, read back from what they print. */
#include "support/game_checks.h"
#include "support/patterns.h"

#include <stdlib.h>
#include <string.h>

#define MOST_PARTS 10

typedef struct {
    const char *name;
    int cards, files;
    /* Rows of the first page, up to their page numbers. */
    const char *rows[MOST_PARTS];
} Game;

static const Game games[] = {
    {"reverse-numbers",
     240,
     9,
     {"Rules", "Quick reference", "Cards – two decks 72 of", "Board", "Big deck (optional) 100 of",
      "Big board (optional)", "Small decks (optional) 68 of", "Small board (optional)"}},
    {"four-suits", 64, 5, {"Rules", "Quick reference", "Cards – two decks 64 of", "Board"}},
    {"stratagems",
     227,
     8,
     {"Rules", "Quick reference", "Characters 138 of", "Stratagems 36 of", "Places 9 of", "Pawns 4 of",
      "Coins 40 of"}},
    {"liubo", 14, 6, {"Rules", "Quick reference", "Board", "Owls – one each 2 of", "Pawns – six each 12 of"}},
    {"stone-games", 72, 14, {"Rules", "Quick reference", "Stones – in three colours 72 of"}},
};

static int count_files(const char *pattern)
{
    return count_occurrences(run_shell("ls %s", pattern).out, "\n");
}

static void check_paper(const char *pdf, const char *paper)
{
    const char *sizes = run_shell("pdfinfo -l 1000 %s", pdf).out;
    assert_int_equal(count_occurrences(sizes, format("(%s)", paper)), pdf_page_count(pdf));
}

/* The page of the first bookmark with this name among its own, or 0. */
static int find_bookmark(const char *outline, const char *name)
{
    const char *const *found = split(outline, format("<item page=\"(\\d+)\">(?:[^<]*, )?%s[,<]", name));
    return found[1] != NULL ? (int)strtol(found[1], NULL, 10) : 0;
}

/* A sheet is a front or a board's tile, then a back or nothing. Captions say which. */
static void check_sheet(const char *name, const char *front, const char *back)
{
    assert_contains(front, name);
    assert_contains(front, " of ");
    assert_lacks(front, "· back");
    if (strstr(front, "· front") != NULL)
        assert_contains(back, "· back");
    else
        assert_string_equal(back, "");
}

/* The ranges on the first page cover all pages after the guide, and each holds the part that it names. */
static void check_ranges(const Game *game, const char *const *pages)
{
    const char *outline = run_shell("pdftohtml -xml -i -stdout -l 1 out/kit.pdf").out;
    int count = pdf_page_count("out/kit.pdf");
    char *named = scratch_keep(g_strnfill((gsize)count, '-'), g_free);

    for (const char *const *row = game->rows; *row != NULL; row++) {
        const char *const *found =
            split(one_line(pages[0]), format("\\Q%s\\E [\\d .×]+(mm|pages?) ((?:\\d+–\\d+,? )+)", *row));
        assert_non_null(found[1]);
        const char *name = replace(*row, " [–(\\d].*", "");
        gboolean is_book = strcmp(found[1], "mm") != 0;

        for (const char *const *range = split(found[2], "(\\d+)–(\\d+)"); range[1] != NULL; range += 3) {
            int first = (int)strtol(range[1], NULL, 10), last = (int)strtol(range[2], NULL, 10);
            assert_int_equal(first % 2, 1);
            assert_in_range(last, first + 1, count);
            assert_in_range(find_bookmark(outline, name), is_book ? first : 3, first);
            memset(named + first - 1, '+', (gsize)last + 1 - (gsize)first);

            for (int page = first; page < last && !is_book; page += 2)
                check_sheet(name, one_line(pages[page - 1]), one_line(pages[page]));
        }
    }

    assert_string_equal(replace(named, "\\+", ""), "--");
    assert_contains(pages[1], "How to make it");
    assert_contains(one_line(pdf_text("out/rules.pdf", 1)), one_line(pages[2]));
}

static const char *letters_of(const char *text)
{
    return replace(text, "[^\\p{L}\\p{N}]+", "");
}

/* Every word, in its order. Captions are sought anywhere, since figures may move. */
static void check_rules(const char *source, const char *pdf)
{
    const char *markdown = scratch_read(project_path(source), NULL);
    const char *printed = letters_of(pdf_text(pdf, 0)), *at = printed;

    const char *const *captions = split(markdown, "!\\[(.*?)\\]");
    for (int i = 0; captions[i + 1] != NULL; i += 2)
        assert_contains(printed, letters_of(captions[i + 1]));

    const char *prose = replace(markdown,
                                "!\\[.*?\\]\\(.*?\\)|^\\[contents\\]|\\\\newpage|\\{#.*?\\}|<a id=.*?</a>|"
                                "\\]\\(#.*?\\)|^ *\\d+\\. |:[a-z-]+:",
                                "");
    for (const char *const *word = split(prose, "[^\\p{L}\\p{N}]+"); *word != NULL; word++) {
        at = strstr(at, *word);
        if (at == NULL) {
            fail_msg("'%s' of %s is not printed", *word, source);
            return;
        }
        at += strlen(*word);
    }
}

static void check_game(const Game *game, const char *paper)
{
    Run run = build_quietly(format("%s --paper %s -o out", game->name, paper));
    assert_contains(run.out, format(" %d cards", game->cards));
    assert_int_equal(count_files("out/*.pdf"), game->files);
    check_paper("out/kit.pdf", paper);
    const char *const *pages = split(pdf_text("out/kit.pdf", 0), "\f");
    check_ranges(game, pages);
    check_rules(format("games/%s/rules.md", game->name), "out/rules.pdf");
    run_shell("rm -r out");
}

static void test_kits_print_on_a4(void **state G_GNUC_UNUSED)
{
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++)
        check_game(&games[i], "A4");
}

static void test_kits_print_on_letter(void **state G_GNUC_UNUSED)
{
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++)
        check_game(&games[i], "letter");
}

static void test_a_reference_stays_one_page_beside_a_booklet(void **state G_GNUC_UNUSED)
{
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        build_quietly(format("%s --booklet -o out", games[i].name));
        assert_int_equal(pdf_page_count("out/reference.pdf"), 1);
        assert_near(pdf_page_size("out/rules.pdf", 1).width, 297, 0.05);
        run_shell("rm -r out");
    }
}

static void test_each_stone_diagram_gets_an_svg(void **state G_GNUC_UNUSED)
{
    build_quietly("stone-games --format svg -o out");
    assert_int_equal(count_files("out/*.svg | grep -v -e rules- -e reference- -e stones- -e kit-"), 10);
    assert_true(picture_find(svg_render("out/nim-01.svg", 50), 0x9e2b22).width > 50);
    assert_true(scratch_exists("out/kit-01.svg"));
}

static void write_own_kit(void)
{
    scratch_write("rules.md", "# Harbour\n\nSail first.\n\n![An ending](shown.yaml)\n");
    scratch_write("shown.yaml", "pnpgen: 1\nkind: diagram\nstones: nim\nstart: [2, 2]\ntitle: Seen\n");
    scratch_write("apart.yaml", "pnpgen: 1\nkind: diagram\nstones: nim\nstart: [3, 1]\ntitle: Unseen\n");
    scratch_write("ships.yaml", "pnpgen: 1\nkind: deck\nname: Ships\ncards: [{name: Brig, name@ru: Бриг}]\n"
                                "lookup: {name: {Brig: {masts: 2}}}\n"
                                "front: [{text: '{{name}} {{name.masts}}'}]\n");
    scratch_write("coins.yaml", "pnpgen: 1\nkind: deck\nname: Coins\nsize: [30, 30]\ncards: [Ducat]\n"
                                "front: [{text: '{{name}}'}]\n");
    scratch_write("kit.yaml",
                  "pnpgen: 1\nkind: kit\nname: Harbour\nneeds: a die\nsheet: {share: yes}\n"
                  "parts: [rules.md, shown.yaml, apart.yaml, {file: ships.yaml, count: 3}, coins.yaml]\n");
}

static void test_own_kit_prints_each_diagram_once(void **state G_GNUC_UNUSED)
{
    write_own_kit();
    build_quietly("kit.yaml -o out");
    assert_int_equal(count_files("out/*.pdf"), 6);
    const char *text = pdf_text("out/kit.pdf", 0);
    assert_int_equal(count_occurrences(text, "Seen"), 1);
    assert_int_equal(count_occurrences(text, "Unseen"), 1);
    assert_contains(one_line(text), "You also need: a die");
    assert_contains(one_line(text), "Diagrams 7–8");
    assert_contains(pdf_text("out/kit.pdf", 7), "Unseen");
    assert_contains(pdf_text("out/apart.pdf", 1), "Unseen");
    check_paper("out/kit.pdf", "A4");
}

static void test_parts_that_share_a_sheet_keep_their_own_files(void **state G_GNUC_UNUSED)
{
    write_own_kit();
    build_quietly("kit.yaml -o out");
    assert_int_equal(count_occurrences(pdf_text("out/kit.pdf", 5), "Brig"), 3);
    assert_contains(pdf_text("out/kit.pdf", 5), "Ducat");
    assert_contains(pdf_text("out/coins.pdf", 0), "Ducat");
    assert_lacks(pdf_text("out/ships.pdf", 0), "Ducat");
}

static void test_a_translated_card_keeps_its_name_and_look_up(void **state G_GNUC_UNUSED)
{
    write_own_kit();
    scratch_write("rules.ru.md", "![Корабль](ships.yaml#Brig)\n");
    run_ok("build rules.md --lang ru -o out.pdf");
    assert_contains(pdf_text("out.pdf", 1), "Бриг 2");
}

static void test_a_diagram_is_bound_once_whatever_was_loaded_before(void **state G_GNUC_UNUSED)
{
    write_own_kit();
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [shown.yaml, rules.md, apart.yaml]\n");
    build_quietly("apart.yaml kit.yaml -o out");
    const char *text = run_shell("pdftotext out/*/kit.pdf -").out;
    assert_int_equal(count_occurrences(text, "Seen"), 1);
    assert_int_equal(count_occurrences(text, "Unseen"), 1);
}

static void test_loose_parts_keep_the_sheets_of_one_file_in_step(void **state G_GNUC_UNUSED)
{
    write_own_kit();
    scratch_write("backed.yaml",
                  "pnpgen: 1\nkind: deck\ncards: [A]\nfront: [{text: Face}]\nback: [{text: Rear}]\n");
    build_quietly("coins.yaml kit.yaml -o all.pdf");
    assert_contains(pdf_text("all.pdf", 3), "What is in this kit");

    build_quietly("coins.yaml backed.yaml --pages fronts -o fronts.pdf");
    build_quietly("coins.yaml backed.yaml --pages backs -o backs.pdf");
    assert_contains(pdf_text("fronts.pdf", 2), "Face");
    assert_int_equal(pdf_page_count("backs.pdf"), 2);
    assert_contains(pdf_text("backs.pdf", 2), "Rear");

    scratch_write("short.yaml", "pnpgen: 1\nkind: kit\nsheet: {sides: short-edge}\nparts: [backed.yaml]\n");
    assert_contains(run_ok("build kit.yaml short.yaml -o all.pdf").err,
                    "for 'long-edge' and for 'short-edge'");
}

static void test_a_bound_part_follows_the_printer_profile(void **state G_GNUC_UNUSED)
{
    scratch_write("deck.yaml", "pnpgen: 1\nkind: deck\nsheet: {sides: short-edge}\ncards: [A]\n"
                               "front: [{text: Face}]\nback: [{text: Rear}]\n");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [deck.yaml]\n");
    run_ok("calibrate --back-offset 2,0 --readings 50,50,50,50 --save office");
    run_ok("build kit.yaml -o plain.pdf");
    run_ok("build kit.yaml --printer office -o moved.pdf");
    assert_near(pdf_word_box("moved.pdf", 4, "Rear").x - pdf_word_box("plain.pdf", 4, "Rear").x, 2, 0.05);
}

static void test_shared_sheets_are_named_for_all_their_parts(void **state G_GNUC_UNUSED)
{
    write_own_kit();
    build_quietly("kit.yaml --format svg --record printed.json -o out");
    assert_string_equal(run_shell("ls out | grep -e ships -e coins").out, "ships+coins-01.svg\n");
    build_quietly("kit.yaml --format svg --since printed.json -o out");
    assert_false(scratch_exists("out/ships+coins-01.svg"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_kits_print_on_a4),
        scratch_test(test_kits_print_on_letter),
        scratch_test(test_a_reference_stays_one_page_beside_a_booklet),
        scratch_test(test_each_stone_diagram_gets_an_svg),
        scratch_test(test_own_kit_prints_each_diagram_once),
        scratch_test(test_parts_that_share_a_sheet_keep_their_own_files),
        scratch_test(test_a_translated_card_keeps_its_name_and_look_up),
        scratch_test(test_a_diagram_is_bound_once_whatever_was_loaded_before),
        scratch_test(test_loose_parts_keep_the_sheets_of_one_file_in_step),
        scratch_test(test_a_bound_part_follows_the_printer_profile),
        scratch_test(test_shared_sheets_are_named_for_all_their_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
