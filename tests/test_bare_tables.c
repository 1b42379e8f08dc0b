/* Tables without a definition: their columns, their pictures, and what they hold by mistake. */
#include "support/decks.h"

#include <string.h>

#define RED 0xff0000
#define BLUE 0x0000ff
#define ONE_A_PAGE "--margin 0 --marks none --orientation portrait --paper 63.5x88.9mm --pages fronts"

static const char *check(const char *table, const char *flags)
{
    scratch_write("cards.csv", table);
    Run run = run_ok("check cards.csv --strict %s", flags);
    return format("%s%s", run.err, run.out);
}

static void write_picture(const char *name, guint32 rgb)
{
    scratch_write(name, format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                               "<rect width='9' height='9' fill='#%06x'/></svg>",
                               rgb));
}

static guint32 picture_on(int page)
{
    return picture_color(pdf_render("out.pdf", page, 20), 30, 30);
}

static void test_columns_are_known_in_other_languages(void **state G_GNUC_UNUSED)
{
    static const char *const headers[][4] = {{"Typ karty", "Nazwa", "Ilość w talii", "Efekt"},
                                             {"Catégorie", "Nom de la carte", "Nombre", "Effet"},
                                             {"Tipo", "Nombre", "Número de copias", "Descripción"},
                                             {"Kartentyp", "Kartenname", "Anzahl im Deck", "Wirkung"},
                                             {"Soort", "Naam", "Aantal", "Tekst"},
                                             {"Categoria", "Titolo", "Quantità", "Testo"},
                                             {"Тип", "Название карты", "Кол-во", "Эффект"},
                                             {"Kind", "Title", "Number of cards", "Rules"}};
    for (gsize i = 0; i < G_N_ELEMENTS(headers); i++) {
        const char *const *names = headers[i];
        const char *said = check(
            format("%s,%s,%s,%s\nMove,Run,3,Go\nStay,Rest,2,Nap\n", names[0], names[1], names[2], names[3]),
            "");
        assert_contains(
            said, format("took '%s' as the title, '%s' as the type, '%s' as the text, '%s' as the count\n",
                         names[1], names[0], names[3], names[2]));
        assert_contains(said, "5 cards");
    }
}

static void test_other_numbers_are_no_count(void **state G_GNUC_UNUSED)
{
    assert_contains(check("Name,Anzahl Spieler,Card number,Amount,Menge\nA,4,7,9,200 g\n", "--pedantic"),
                    "1 card,");
    assert_contains(check("Name,Anzahl\nA,4\nB,zwei\n", ""),
                    "'Anzahl' is not taken for the number of copies");
}

static void test_the_title_is_a_column_of_distinct_values(void **state G_GNUC_UNUSED)
{
    assert_contains(check("Realm,Deed,Hero\nSea,It swims far.,Eel\nSea,It dives deep.,Cod\n", ""),
                    "'Hero' as the title");
    assert_contains(check("Realm,Hero\nSea,Eel\nSky,Owl\n", ""), "'Realm' as the title");
}

static void test_flags_name_any_column(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,text,cost,other name,count,qty\nBites,Imp,2,Spare,7,8\n");
    assert_contains(run_pnpgen("check cards.csv").err, "name one with --count-column");
    assert_contains(run_pnpgen("check cards.csv --title-column txet").err, "did you mean 'text'?");

    const char *flags = "--title-column text --text-column name --count-column cost";
    run_ok("build cards.csv %s --strict -o out.pdf " ONE_A_PAGE, flags);
    assert_int_equal(pdf_page_count("out.pdf"), 2);
    assert_true(pdf_word_box("out.pdf", 1, "Imp").y < pdf_word_box("out.pdf", 1, "Bites").y);
    assert_contains(pdf_text("out.pdf", 1), "Spare");

    run_ok("new deck own --from cards.csv %s", flags);
    run_ok("build own/deck.yaml --strict -o own.pdf " ONE_A_PAGE);
    assert_string_equal(pdf_text("own.pdf", 0), pdf_text("out.pdf", 0));
    assert_contains(run_ok("check cards.csv --count-column none").out, "1 card,");
}

static void test_columns_go_by_their_letters(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "Kite,flies\n");
    deck_write("data: cards.csv\nheader-row: none\nfront: [{text: \"{{a}} {{column B}}\", box: safe}]\n");
    Run run = run_ok("build deck.yaml --title-column A --worksheet 2 --pedantic -o out.pdf");
    assert_contains(run.err, "--title-column has no effect");
    assert_contains(run.err, "the worksheet '2' has no effect");
    assert_contains(pdf_text("out.pdf", 1), "Kite flies");
    assert_int_equal(run_pnpgen("check cards.csv --header-row first").status, 2);
}

static void test_a_column_with_a_templates_name_is_not_lost(void **state G_GNUC_UNUSED)
{
    scratch_write(
        "cards.csv",
        "name,cost,label,value\nImp,Give up two of your cards and then lose a whole turn,Tag,Costly\n");
    run_ok("build cards.csv --strict -o out.pdf");
    assert_contains(pdf_text("out.pdf", 1), "Give up");
    assert_contains(pdf_text("out.pdf", 1), "Tag");
    assert_contains(pdf_text("out.pdf", 1), "Costly");
}

static void test_pictures_are_found_where_there_is_one_candidate(void **state G_GNUC_UNUSED)
{
    static const char *const cells[] = {"data\\pics\\a.svg", "a.svg", "A",
                                        "C:\\Users\\Ann\\game\\pics\\a.svg", "pics/a"};
    write_picture("data/pics/a.svg", RED);
    write_picture("data/other/deep/b.svg", BLUE);
    write_picture("data/output/b.svg", RED);

    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
        scratch_write("data/cards.csv", format("name,image\nA,%s\nB,b.svg\nC,\n", cells[i]));
        run_ok("build data/cards.csv --strict -o out.pdf " ONE_A_PAGE);
        assert_int_equal(picture_on(1), RED);
        assert_int_equal(picture_on(2), BLUE);
    }

    assert_contains(run_ok("new deck own --from data/cards.csv").err,
                    "taken from 'data/pics/', 'data/other/deep/'");
    run_ok("build own/deck.yaml --strict -o out.pdf " ONE_A_PAGE);
    assert_int_equal(picture_on(2), BLUE);
}

static void test_pictures_beside_the_tables_folder(void **state G_GNUC_UNUSED)
{
    write_picture("drawings/a.svg", RED);
    scratch_write("data/cards.csv", "name,image\nA,a.svg\n");
    run_ok("build data/cards.csv --strict -o out.pdf " ONE_A_PAGE);
    assert_int_equal(picture_on(1), RED);

    /* A table that has pictures of its own takes none from another game. */
    write_picture("data/b.svg", BLUE);
    scratch_write("data/cards.csv", "name,image\nA,a.svg\nB,b.svg\n");
    assert_contains(run_ok("check data/cards.csv").err, "a.svg' does not exist");
}

static void test_a_flag_settles_two_candidates(void **state G_GNUC_UNUSED)
{
    write_picture("old/a.svg", RED);
    write_picture("new/a.svg", BLUE);
    scratch_write("cards.csv", "name,image\nA,a.svg\n");
    Run run = run_pnpgen("check cards.csv --strict");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "could be 'new/a.svg' or 'old/a.svg'");

    run_ok("build cards.csv --picture-folder new --strict -o out.pdf " ONE_A_PAGE);
    assert_int_equal(picture_on(1), BLUE);
    assert_contains(run_pnpgen("check cards.csv --picture-folder nwe").err, "there is no folder 'nwe'");
}

static void test_words_stay_words_when_one_matches_a_file(void **state G_GNUC_UNUSED)
{
    write_picture("misc/owl.svg", RED);
    assert_contains(check("name,art\nA,owl\nB,a dark wood\nC,a tower\n", "--pedantic"), "also shown: 'art'");
}

static void test_a_suggestion_among_many_files(void **state G_GNUC_UNUSED)
{
    for (int i = 0; i < 300; i++)
        scratch_write(format("art/%c%c-card.png", 'a' + i % 26, 'a' + i / 26), "");
    scratch_write("art/wyvern.png", "");
    static const char *const typos[] = {"wyverm.png", "byvern.png", "WYVERN.jpg"};
    for (gsize i = 0; i < G_N_ELEMENTS(typos); i++) {
        deck_write(format("cards: [A]\nfront: [{image: art/%s}]\n", typos[i]));
        assert_contains(run_ok("check deck.yaml").err, "did you mean 'wyvern.png'?");
    }
}

static void test_headings_are_possible_flaws(void **state G_GNUC_UNUSED)
{
    static const char *const tables[] = {"name,text,count\nAttacks,,\nJab,Hit,2\nDefences,,\nDuck,Hide,2\n",
                                         "name,text\nAttacks,\nJab,Hit\nDefences,\nDuck,Hide\n",
                                         "name,text,cost\nDuck,Hide,1\n\nAttacks,,\nJab,Hit,2\n",
                                         "name,text\nDuck,\n--- Attacks ---,\nJab,Hit\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        assert_contains(check(tables[i], ""), "Attacks");
        assert_contains(run_pnpgen("check cards.csv --pedantic --json").out, "heading-row");
    }

    check("name,text\nGold,\nJab,Hit\nDuck,Hide\n", "--pedantic");
    check("name,rank,suit\nAce,1,Hearts\nTwo,2,Hearts\nJoker,,\nFool,,\n", "--pedantic");
    check("name,text,count\nAttacks,,0\nJab,Hit,2\n", "--pedantic");

    scratch_write("cards.csv", tables[0]);
    deck_write("data: cards.csv\ndefaults: {count: 0}\nfront: [{text: \"{{name}}\", box: safe}]\n");
    assert_contains(run_ok("check deck.yaml --pedantic").out, "4 cards");
}

static void test_markup_of_other_tools_is_a_possible_flaw(void **state G_GNUC_UNUSED)
{
    static const char *const marked[] = {"<b>Fast</b>", "a<BR />b",  "One.\\nTwo",
                                         "[i]so[/i]",   "A &amp; B", "<span class=x>a</span>"};
    for (gsize i = 0; i < G_N_ELEMENTS(marked); i++)
        assert_contains(check(format("name,text\nA,%s\n", marked[i]), ""), "'markup: rich'");
    assert_contains(check("name,text\nA,Name {{ name }}\n", ""), "looks like a placeholder");
    assert_contains(check("name,text\nA,#REF!\n", ""), "looks like a formula's error");
    assert_contains(check("name,text\nA,CafÃ©\n", ""), "looks like a garbled letter");

    check("name,text\nA,a < b\nB,a <b and c> d\nC,<name> wins\nD,R&D; [b] or [i]\nE,C:\\new\nF,NÃO <3\n",
          "--pedantic");
    scratch_write("cards.csv", "name,notes\nA,<b>unused</b>\n");
    deck_write("data: cards.csv\nfront: [{text: \"{{name}}\", box: safe}]\n");
    run_ok("check deck.yaml --pedantic");
}

static void test_pictures_that_are_named_like_their_cards(void **state G_GNUC_UNUSED)
{
    write_picture("art/Kraken.svg", RED);
    write_picture("art/night watch.svg", BLUE);
    assert_contains(check("Card Name,text\nKraken,Sink\nNight Watch,Look\n", ""),
                    "give --picture-folder art/");

    static const char *const flags[] = {"--picture-folder art", "--picture-column 'Card Name'"};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        run_ok("build cards.csv %s --strict -o out.pdf " ONE_A_PAGE, flags[i]);
        assert_int_equal(picture_on(1), RED);
        assert_int_equal(picture_on(2), BLUE);
        assert_contains(pdf_text("out.pdf", 2), "Night Watch");
    }
    assert_lacks(check("name,text\nGull,Fly\n", ""), "--picture-folder");
    assert_contains(check("name,title\nKraken,The Deep\n", "--picture-column name"), "'title' as the title");
}

static void test_a_slash_in_a_worksheets_name_makes_no_folder(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name\nA\n");
    run_ok("build 'cards.csv#a/b' -o out");
    assert_true(scratch_exists("out/cards-a-b.pdf"));
}

static void test_lost_parts_of_pictures_are_named(void **state G_GNUC_UNUSED)
{
    scratch_write("tall.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 5 9'><circle r='9'/></svg>");
    write_picture("square.svg", RED);
    assert_contains(check("name,art,text\nA,square.svg,Go\nB,tall.svg,Go\n", ""),
                    "card 'B' (cards.csv, row 3): less than half of the picture shows: its middle\n");

    const char *wordy = format("name,art,text\nA,square.svg,Go\nB,square.svg,%s\n",
                               run_shell("yes word | head -n 70 | tr '\\n' ' '").out);
    assert_contains(check(wordy, ""), "for the text of row 3, every picture takes only 30 %");
}

static void test_a_reprint_says_why_other_cards_change(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,type\nA,Crew\nB,Item\nC,Crew\n");
    run_ok("build cards.csv -o out.pdf --record printed.json");
    assert_lacks(check("name,type\nA,Crew\nB,Item\nD,Crew\n", "--since printed.json"), "can change others");
    assert_contains(check("name,type\nA,Item\nB,Item\nC,Crew\n", "--since printed.json"),
                    "can change others");

    const char *reprint = "build cards.csv -o out.pdf --since printed.json --record printed.json";
    assert_contains(run_ok("%s", reprint).out, "Print this before the next reprint");
    assert_lacks(run_ok("%s", reprint).out, "Print this");

    scratch_write("cards.csv", "name,type\nA,Item\nC,Crew\n");
    const char *removal = run_ok("%s", reprint).out;
    assert_contains(removal, "as removed: B");
    assert_lacks(removal, "Print this");
}

static void test_a_column_that_comes_after_new_is_printed(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,text\nKraken,Sink\n");
    run_ok("new deck . --from cards.csv");
    scratch_write("cards.csv", "name,text,Cost\nKraken,Sink,73\n");
    run_ok("build deck.yaml -o out.pdf");
    assert_contains(pdf_text("out.pdf", 1), "73");
}

static void test_a_sum_that_is_left_out_is_not_named(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,qty\nA,2\nB,3\nTOTAL,5\n");
    deck_write("data: cards.csv\nfront: [{text: '{{name}}'}]\n");
    assert_contains(run_ok("check deck.yaml").err, "row 4 adds up the rows above it");
    deck_write("data: cards.csv\nwhere: {name: '!= TOTAL'}\nfront: [{text: '{{name}}'}]\n");
    assert_string_equal(run_ok("check deck.yaml").err, "");
}

static void test_a_minus_that_prints_as_a_bullet_is_a_possible_flaw(void **state G_GNUC_UNUSED)
{
    assert_contains(check("name,text\nA,\"Weak\n- 12 Attack\"\n", ""),
                    "the dash in '- 12' prints as a bullet");
    assert_lacks(check("name,text\nA,\"- 1 board\n- 2 dice\"\nB,- Fly\nC,-1 Attack\n", ""), "bullet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_columns_are_known_in_other_languages),
        scratch_test(test_other_numbers_are_no_count),
        scratch_test(test_the_title_is_a_column_of_distinct_values),
        scratch_test(test_flags_name_any_column),
        scratch_test(test_columns_go_by_their_letters),
        scratch_test(test_a_column_with_a_templates_name_is_not_lost),
        scratch_test(test_pictures_are_found_where_there_is_one_candidate),
        scratch_test(test_pictures_beside_the_tables_folder),
        scratch_test(test_a_flag_settles_two_candidates),
        scratch_test(test_words_stay_words_when_one_matches_a_file),
        scratch_test(test_a_suggestion_among_many_files),
        scratch_test(test_headings_are_possible_flaws),
        scratch_test(test_markup_of_other_tools_is_a_possible_flaw),
        scratch_test(test_pictures_that_are_named_like_their_cards),
        scratch_test(test_a_slash_in_a_worksheets_name_makes_no_folder),
        scratch_test(test_lost_parts_of_pictures_are_named),
        scratch_test(test_a_reprint_says_why_other_cards_change),
        scratch_test(test_a_column_that_comes_after_new_is_printed),
        scratch_test(test_a_sum_that_is_left_out_is_not_named),
        scratch_test(test_a_minus_that_prints_as_a_bullet_is_a_possible_flaw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
