/* Starters, --only, print records and the contact sheet, read back from their PDFs. */
#include "support/decks.h"

#include <string.h>

#define CARDS                                                                                                \
    "name,count,suit,text\nAsh,1,red,one\nGone,0,red,none\nBirch,2,blue,two\n\"Cedar, "                      \
    "Old\",1,red,three\nElm,1,green,four\n"
#define FACES "front:\n  - {text: \"<{{name}}>\"}\n  - {text: \"{{text}}\", box: [5, 40, 50, 9]}\n"

static void write_deck(const char *cards)
{
    deck_write("name: Trees\ndata: cards.csv\n" FACES);
    scratch_write("cards.csv", cards);
}

/* The names on the cards of a PDF, as "<Ash><Birch>". */
static const char *names_in(const char *pdf)
{
    GString *names = g_string_new(NULL);
    for (const char *at = pdf_text(pdf, 0); (at = strchr(at, '<')) != NULL; at++)
        g_string_append_len(names, at, (gssize)strcspn(at, ">") + 1);
    return scratch_keep(g_string_free(names, FALSE), g_free);
}

static void test_every_starter_builds_strictly(void **state G_GNUC_UNUSED)
{
    static const char *const kinds[] = {"deck", "board", "diagram", "box", "kit"};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        assert_contains(run_ok("new %s a/%s", kinds[i], kinds[i]).out, "pnpgen build a/");
        assert_string_equal(run_ok("build a/%s --strict --paper letter -o out.pdf", kinds[i]).err, "");
        assert_true(pdf_page_count("out.pdf") >= 1);
        assert_true(g_str_has_prefix(scratch_read(format("a/%s/%s.yaml", kinds[i], kinds[i]), NULL),
                                     "# yaml-language-server: $schema=pnpgen.schema.json\n"));
        assert_string_equal(scratch_read(format("a/%s/pnpgen.schema.json", kinds[i]), NULL),
                            run_ok("schema").out);
    }
}

static void test_new_writes_nothing_if_a_file_exists(void **state G_GNUC_UNUSED)
{
    scratch_write("game/cards.csv", "mine");
    Run run = run_pnpgen("new kit game");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "'game/cards.csv' already exists");
    assert_string_equal(run_shell("ls -A game; cat game/cards.csv").out, "cards.csv\nmine");
    run_ok("new board game");
    run_ok("new diagram game");
    assert_int_equal(run_pnpgen("new board other --from cards.csv").status, 2);
    assert_int_equal(run_pnpgen("new deck other --from missing.csv").status, 1);
    assert_false(scratch_exists("other"));
}

static void test_a_deck_from_a_table_prints_like_the_table(void **state G_GNUC_UNUSED)
{
    static const char *const folders[] = {"data", ".", "far/a b/", "data/inner", "link/new"};
    scratch_write(
        "data/art/dot.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='9' fill='red'/></svg>");
    scratch_write("data/cards.csv", "Title;Qty;Picture;Effect;Speed\nAsh;2;dot;Burns;3\nElm;1;;Grows;1\n");
    assert_int_equal(run_shell("mkdir -p deep/er && ln -s deep/er link").status, 0);
    run_ok("build data/cards.csv --size tarot -o bare.pdf");
    Picture bare = pdf_render("bare.pdf", 1, 30);
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        run_ok("new deck '%s' --from data/cards.csv --size tarot", folders[i]);
        run_ok("build '%s/deck.yaml' --strict -o own.pdf", folders[i]);
        assert_string_equal(pdf_text("own.pdf", 0), pdf_text("bare.pdf", 0));
        assert_near(picture_difference(pdf_render("own.pdf", 1, 30), bare), 0, 0);
    }
}

static void test_only_picks_cards(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"2", "<Birch><Birch>"},           {"3-4", "<Cedar, Old><Elm>"},
        {"4,1..1", "<Ash><Elm>"},          {"3-", "<Cedar, Old><Elm>"},
        {" ASH ,elm,ash", "<Ash><Elm>"},   {"Cedar, Old,1", "<Ash><Cedar, Old>"},
        {"Suit=Red", "<Ash><Cedar, Old>"}, {"suit=green,blue,1", "<Ash><Birch><Birch><Elm>"}};
    write_deck(CARDS);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        run_ok("build deck.yaml --only '%s' -o out.pdf", cases[i][0]);
        assert_string_equal(names_in("out.pdf"), cases[i][1]);
    }
    assert_contains(run_ok("check deck.yaml --only birch --json").out, "\"cards\": 2");
    run_ok("export deck.yaml --only elm --for cards --format svg -o faces");
    assert_int_equal(count_occurrences(run_shell("ls faces").out, ".svg"), 1);
}

static void test_only_refuses_what_matches_nothing(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {{"1,Brich", "did you mean 'Birch'?"},
                                           {"5", "numbered 1-4"},
                                           {"0", "numbered 1-4"},
                                           {"siut=red", "did you mean 'suit'?"},
                                           {"suit=gren", "did you mean 'green'?"},
                                           {"Gone", "0 copies"},
                                           {",", "no card"}};
    write_deck(CARDS);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Run run = run_pnpgen("build deck.yaml --only '%s' -o out.pdf", cases[i][0]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i][1]);
        assert_false(scratch_exists("out.pdf"));
    }
}

static void test_numbers_keep_their_values(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", CARDS);
    deck_write("data: cards.csv\nfront: [{text: \"<{{$number}}/{{$total}}x{{$copies}}>\"}]\n");
    run_ok("build deck.yaml --only 3 --record r.json -o out.pdf");
    assert_string_equal(names_in("out.pdf"), "<3/4x1>");
    run_ok("build deck.yaml --only 2-3 --since r.json -o out.pdf");
    assert_string_equal(names_in("out.pdf"), "<2/4x2><2/4x2>");
}

static void test_since_prints_the_difference(void **state G_GNUC_UNUSED)
{
    write_deck(CARDS "Fir,3,red,five\nOak,1,red,six\n");
    run_ok("build deck.yaml --record r.json -o out.pdf");
    write_deck(
        "name,count,suit,text\nYew,1,red,new\nElm,1,unshown,four\nBirch,3,blue,two\nAsh,1,red,altered\n"
        "Fir,1,red,five\nOak,1,red,six\n");
    Run run = run_ok("build deck.yaml --since r.json --record r.json -o out.pdf");
    assert_string_equal(names_in("out.pdf"), "<Yew><Birch><Ash>");
    assert_contains(run.out, "3 cards");
    assert_int_equal(count_occurrences(run.out, "Removed the earlier"), 0);
    assert_contains(run.out, "as changed: Ash.\n");
    assert_contains(run.out, "as removed: Cedar, Old.\n");
    assert_contains(run.out, "as surplus: Fir (2 copies).\n");

    run = run_ok("build deck.yaml --since r.json -o out.pdf");
    assert_contains(run.out, "Nothing has changed");
    assert_contains(run.out, "Removed the earlier out.pdf");
    assert_false(scratch_exists("out.pdf"));
    run_ok("build deck.yaml --record whole.json -o out.svg");
    assert_string_equal(scratch_read("r.json", NULL), scratch_read("whole.json", NULL));
    run_ok("build deck.yaml --since r.json -o out.svg");
    assert_false(scratch_exists("out.svg"));
}

static void test_places_and_flags_change_no_fingerprint(void **state G_GNUC_UNUSED)
{
    run_ok("new kit first");
    run_ok("build first --record r.json -o out.pdf");
    assert_int_equal(run_shell("mv first second").status, 0);
    assert_contains(run_ok("build second --since r.json --guides --ink low --gap 2 -j 1 -o out.pdf").out,
                    "Nothing has changed");
    Run run = run_ok("build second/deck.yaml --since r.json --record r.json --paper letter --sides fold");
    assert_contains(run.out, "Nothing has changed");
    assert_contains(run.out, "also holds the board 'The Trail'");
    assert_contains(scratch_read("r.json", NULL), "The Trail");
}

static void test_whatever_shows_changes_the_fingerprint(void **state G_GNUC_UNUSED)
{
    static const char *const edits[] = {"s/60, 80/60, 81/", "s/navy/teal/",       "s/serif/sans/",
                                        "s/0.5/0.6/",       "s/\\[5, 5/[5.1, 5/", "s/size: 9/size: 10/",
                                        "s/a.png/b.png/"};
    static const char *const deck =
        "size: [60, 80]\ncards: [{name: Ash}]\nback: [{shape: rect, fill: navy}]\nfront:\n"
        "  - {text: Ash, box: [5, 5, 30, 9], font: serif, size: 9}\n  - {image: a.png, opacity: 0.5, check: "
        "no}\n";
    deck_write("cards: [{name: a}]\nfront: [{text: a}]\n");
    run_ok("build deck.yaml --dpi 20 -o a.png");
    run_ok("build deck.yaml --dpi 21 -o b.png");
    deck_write(deck);
    run_ok("build deck.yaml --record r.json -o out.pdf");
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
        assert_contains(run_shell("sed '%s' deck.yaml >edit.yaml; echo 'name: deck' >>edit.yaml; "
                                  "$PNPGEN check edit.yaml --since r.json",
                                  edits[i])
                            .out,
                        "print: Ash.");
    assert_contains(run_shell("cp a.png c.png; sed s/a.png/c.png/ deck.yaml >edit.yaml; "
                              "$PNPGEN check edit.yaml --since r.json")
                        .out,
                    "Nothing has changed");
    assert_contains(run_shell("cp b.png a.png; $PNPGEN check deck.yaml --since r.json").out,
                    "as changed: Ash.");
}

static void test_cards_may_share_a_name(void **state G_GNUC_UNUSED)
{
    write_deck("name,text\nGold,one\nGold,two\nGold,two\nGold,three\n");
    run_ok("build deck.yaml --record r.json -o out.pdf");
    write_deck("name,text\nGold,three\nGold,two\nGold,five\nGold,one\n");
    Run run = run_ok("build deck.yaml --since r.json -o out.pdf");
    assert_string_equal(names_in("out.pdf"), "<Gold>");
    assert_contains(pdf_text("out.pdf", 0), "five");
    assert_int_equal(count_occurrences(run.out, "take out"), 1);
}

static void test_a_record_claims_only_what_was_printed(void **state G_GNUC_UNUSED)
{
    write_deck("name,text\nAsh,one\nElm,two\nOak,three\n");
    run_ok("build deck.yaml --only Ash,Elm --record r.json -o out.pdf");
    assert_lacks(scratch_read("r.json", NULL), "Oak");
    write_deck("name,text\nAsh,new\nElm,newer\nOak,three\n");
    assert_lacks(run_ok("build deck.yaml --only Ash --since r.json --record r.json -o out.pdf").out, "Elm");
    assert_string_equal(names_in("out.pdf"), "<Ash>");
    const char *before = scratch_read("r.json", NULL);
    assert_int_equal(run_pnpgen("build deck.yaml --since r.json --record r.json --paper 40x40mm").status, 1);
    run_ok("check deck.yaml --since r.json --record r.json");
    assert_string_equal(scratch_read("r.json", NULL), before);
    assert_contains(run_ok("build deck.yaml --since r.json -o out.pdf").out, "as changed: Elm.");
    assert_string_equal(names_in("out.pdf"), "<Elm><Oak>");
    assert_int_equal(run_pnpgen("build deck.yaml --record cards.csv").status, 1);
}

static void test_a_kit_reprints_only_its_changed_parts(void **state G_GNUC_UNUSED)
{
    run_ok("new kit game");
    run_ok("build game --record r.json -o out");
    Run run =
        run_shell("sed -i s/Shortcut/Bypass/ game/cards.csv && $PNPGEN build game --since r.json -o out");
    assert_contains(run.out, "as removed: Shortcut (3 copies).");
    assert_int_equal(count_occurrences(run_shell("ls out").out, ".pdf"), 2);
    assert_int_equal(pdf_page_count("out/kit.pdf"), 2);
    assert_int_equal(count_occurrences(pdf_text("out/kit.pdf", 1), "Bypass"), 3);
    run_ok("build game --only 'the trail' -o board.pdf");
    assert_contains(pdf_text("board.pdf", 1), "Start");
}

static void test_a_bad_record_is_an_error(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"head -c 90 r.json", "damaged at line"},
        {"echo []", "not a print record"},
        {"sed 's/\"version\": 2/\"version\": 3/' r.json", "has version 3"},
        {"sed 's/\"copies\": 2/\"copies\": -2/' r.json", "is damaged: piece 2 of"},
        {"sed 's/\"fingerprint\": \"./\"fingerprint\": \"/' r.json", "is damaged"},
        {"rm bad.json", "there is no print record"}};
    write_deck(CARDS);
    run_ok("build deck.yaml --record r.json -o out.pdf");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Run run = run_shell("%s >bad.json; $PNPGEN build deck.yaml --since bad.json -o out.pdf", cases[i][0]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i][1]);
        assert_true(scratch_exists("out.pdf"));
    }
}

static void test_a_contact_sheet_shows_each_card_once(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) cards = g_string_new("name,count,text\n");
    for (int i = 1; i <= 108; i++)
        g_string_append_printf(cards, "c%d,3,x\n", i);
    write_deck(cards->str);
    run_ok("build deck.yaml --contact-sheet --strict -o out.pdf");
    assert_int_equal(pdf_page_count("out.pdf"), 1);
    assert_int_equal(count_occurrences(names_in("out.pdf"), "<"), 108);
    assert_contains(pdf_text("out.pdf", 1), "108 cards at ");
    PnpRect page = pnp_rect_of_size(pdf_page_size("out.pdf", 1));
    PnpRect ink = picture_ink(pdf_render("out.pdf", 1, 60), page);
    assert_true(pnp_rect_contains(pnp_rect_grow(page, -5), ink));
    assert_true(ink.width * ink.height > 0.6 * page.width * page.height);
    run_ok("build deck.yaml --contact-sheet --only 1-2 --format png --dpi 20 -o out");
    assert_string_equal(run_shell("ls out").out, "contact-sheet.png\n");
    run_ok("build deck.yaml --only 1 --record r.json -o both");
    run_ok("build deck.yaml --only 1-3 --since r.json --contact-sheet -o both");
    assert_string_equal(names_in("both/contact-sheet.pdf"), "<c2><c3>");
    assert_int_equal(count_occurrences(run_shell("ls both").out, ".pdf"), 2);
    assert_int_equal(run_pnpgen("build deck.yaml --contact-sheet --record r.json").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_every_starter_builds_strictly),
        scratch_test(test_new_writes_nothing_if_a_file_exists),
        scratch_test(test_a_deck_from_a_table_prints_like_the_table),
        scratch_test(test_only_picks_cards),
        scratch_test(test_only_refuses_what_matches_nothing),
        scratch_test(test_numbers_keep_their_values),
        scratch_test(test_since_prints_the_difference),
        scratch_test(test_places_and_flags_change_no_fingerprint),
        scratch_test(test_whatever_shows_changes_the_fingerprint),
        scratch_test(test_cards_may_share_a_name),
        scratch_test(test_a_record_claims_only_what_was_printed),
        scratch_test(test_a_kit_reprints_only_its_changed_parts),
        scratch_test(test_a_bad_record_is_an_error),
        scratch_test(test_a_contact_sheet_shows_each_card_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
