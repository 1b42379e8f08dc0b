/* The bundled templates, the example deck, bare tables and folders of pictures, read back from the PDF. */
#include "support/paper.h"
#include "support/patterns.h"
#include "support/pictures.h"

/* With paper of the card's size, each page is one face. */
#define ONE_A_PAGE "--margin 0 --marks none --orientation portrait --paper"
#define POKER_PAGES ONE_A_PAGE " 63.5x88.9mm"

static const char *squeeze(const char *text)
{
    return replace(text, "\\s+", "");
}

/* Line breaks and letter spacing aside. */
#define assert_shows(page, words) assert_contains(squeeze(pdf_text("out.pdf", page)), squeeze(words))

static void extend(const char *name, const char *keys)
{
    scratch_write("deck.yaml", format("pnpgen: 1\nkind: deck\nname: Trial\nextends: %s\n%s\n", name, keys));
}

static guint32 color_at(int page, double x, double y)
{
    return picture_color(pdf_render("out.pdf", page, 72), x, y);
}

static void test_templates_hold_at_other_sizes_with_a_vendors_margins(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"illustrated", "playing-card", "party",
                                        "flash-card",  "tile",         "token"};
    static const char *const sizes[] = {"", "size: mini", "size: tarot", "size: poker landscape"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        for (gsize j = 0; j < G_N_ELEMENTS(sizes); j++) {
            extend(names[i], format("bleed: 3.175\nsafe: 3.175\n%s", sizes[j]));
            run_ok("check deck.yaml --strict");
        }
        extend(names[i], "cards: [{unrelated: x}]");
        run_ok("build deck.yaml --strict --ink low -o out.pdf");
        assert_int_equal(pdf_page_count("out.pdf"), 2);
    }
}

static gboolean is_dark(Picture picture, int x, int y)
{
    return picture.rgb[3 * ((gsize)y * (gsize)picture.width + (gsize)x) + 1] < 128;
}

/* Each diamond has one top: a dark stretch of a row with nothing dark above it. The corners are left out. */
static int count_diamonds(Picture picture)
{
    int tops = 0;
    for (int y = 1; y < picture.height; y++) {
        for (int x = picture.width / 5; x < picture.width * 4 / 5; x++) {
            gboolean top = is_dark(picture, x, y);
            for (; is_dark(picture, x, y); x++)
                top &= !is_dark(picture, x, y - 1);
            tops += top;
        }
    }
    return tops;
}

static void test_playing_cards_have_as_many_pips_as_their_rank(void **state G_GNUC_UNUSED)
{
    assert_contains(run_ok("check \"$PROJECT/templates/playing-card.yaml\" --json").out, "\"cards\": 54");
    extend("playing-card", "cards: [{each: {rank: 2..10}, suit: diamonds}]\nback: none");
    run_ok("build deck.yaml --strict -o out.pdf " POKER_PAGES);
    for (int rank = 2; rank <= 10; rank++) {
        assert_int_equal(count_diamonds(pdf_render("out.pdf", rank - 1, 100)), rank);
        assert_int_equal(count_occurrences(pdf_text("out.pdf", rank - 1), format("%d", rank)), 2);
    }
}

static void test_answers_and_other_sides_are_on_the_back(void **state G_GNUC_UNUSED)
{
    extend("flash-card", "size: poker\ncards: [{question: Riddle, answer: Solution}]");
    run_ok("build deck.yaml --strict -o out.pdf " POKER_PAGES);
    assert_shows(1, "Riddle");
    assert_lacks(pdf_text("out.pdf", 1), "Solution");
    assert_shows(2, "Solution");
    extend("token", "cards: [{name: Health, value: 7, back-name: Wound}]");
    run_ok("build deck.yaml --strict -o out.pdf");
    assert_shows(1, "7 HEALTH");
    assert_shows(2, "7 WOUND");
}

static void test_roads_reach_the_edges_that_a_tile_names(void **state G_GNUC_UNUSED)
{
    extend("tile", "cards: [{roads: n east}]\ncolors: {road: red}");
    run_ok("build deck.yaml --strict -o out.pdf " ONE_A_PAGE " 50.8x50.8mm");
    assert_int_equal(color_at(1, 25.4, 0.5), 0xff0000);
    assert_int_equal(color_at(1, 50, 25.4), 0xff0000);
    assert_int_not_equal(color_at(1, 25.4, 50), 0xff0000);
    assert_int_not_equal(color_at(1, 0.5, 25.4), 0xff0000);
}

static void test_a_deck_overrides_colours_and_elements(void **state G_GNUC_UNUSED)
{
    extend("party", "cards: [{text: Geese}]\ncolors: {light: yellow}\n"
                    "override: {deck-name: none, text: {box: [10, 40, 40, 20]}}");
    run_ok("build deck.yaml --strict -o out.pdf " POKER_PAGES);
    assert_int_equal(color_at(1, 30, 30), 0xffff00);
    assert_near(pdf_word_box("out.pdf", 1, "Geese").x, 10, 0.3);
    assert_lacks(pdf_text("out.pdf", 1), "Trial");
}

static void test_the_example_deck_builds_in_both_languages(void **state G_GNUC_UNUSED)
{
    assert_contains(run_ok("check \"$PROJECT/decks/example\" --strict --json").out, "\"cards\": 18");
    run_ok("build \"$PROJECT/decks/example\" --strict --lang ru -o out.pdf");
    assert_shows(1, "Лисий мост");
    assert_shows(2, "Странники");
}

static void test_a_bare_table_loses_no_column(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) head = g_string_new("Card Name,Qty,Mana,Effect,Cost,Notes *a*,Card Name@ru,Picture");
    g_autoptr(GString) row = g_string_new("Golem,2,0,no,a king's whole ransom,Cannot swim at all,Голем,");
    for (int i = 0; i < 12; i++) {
        g_string_append_printf(head, ",Stat %c", 'A' + i);
        g_string_append_printf(row, ",%d", i);
    }
    write_quarters_jpeg("art/golem.jpg", 900, 600, NULL);
    for (int with_picture = 0; with_picture < 2; with_picture++) {
        g_string_replace(row, "Голем,", with_picture ? "Голем,golem" : "Голем,", 1);
        scratch_write("cards.csv", format("%s\n%s\n", head->str, row->str));
        assert_contains(run_ok("build cards.csv --strict -o out.pdf " POKER_PAGES).err, "'Mana' as the cost");
        assert_int_equal(pdf_page_count("out.pdf"), 4);
        pdf_word_box("out.pdf", 1, "no");
        assert_shows(1, "Golem");
        assert_shows(1, "Cost: a king's whole ransom");
        assert_shows(1, "Notes *a*: Cannot swim at all");
        for (int i = 0; i < 12; i++)
            assert_shows(1, format("STAT %c %d", 'A' + i, i));
        assert_lacks(pdf_text("out.pdf", 1), "Голем");
        assert_int_equal(color_near(color_at(1, 10, 18), quarter_colors[0], 24), with_picture);
    }
}

static void test_a_bare_table_gets_colours_and_icons(void **state G_GNUC_UNUSED)
{
    scratch_write("icons/mana.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>"
                                    "<path d='M0 0H1V1H0z' fill='#ff00ff'/></svg>");
    scratch_write("cards.csv", "name,type,text\nA,Beast,Gain :mana:\nB,Spell,\nC,beast,\n");
    run_ok("build cards.csv --strict --pages fronts -o out.pdf " POKER_PAGES);
    assert_false(pnp_rect_is_none(picture_find(pdf_render("out.pdf", 1, 100), 0xff00ff)));
    assert_int_equal(color_at(1, 8, 84), color_at(3, 8, 84));
    assert_false(color_near(color_at(1, 8, 84), color_at(2, 8, 84), 40));
}

static void test_a_picture_fills_a_card_that_has_no_text(void **state G_GNUC_UNUSED)
{
    write_quarters_jpeg("a.jpg", 700, 900, NULL);
    scratch_write("cards.csv", "name,file\nOwl,a.jpg\n");
    run_ok("build cards.csv --strict -o out.pdf " POKER_PAGES);
    assert_true(color_near(color_at(1, 10, 16), quarter_colors[0], 24));
    assert_true(color_near(color_at(1, 53, 83), quarter_colors[3], 24));
}

static void test_standard_input_with_unknown_columns(void **state G_GNUC_UNUSED)
{
    scratch_write("in.csv", "No,Bird,{{odd}}\n17,Heron,x\n");
    Run run = run_ok("build - -o out.pdf < in.csv");
    assert_contains(run.err, "'Bird' as the title");
    assert_contains(run.err, "'{{odd}}' cannot be shown");
    assert_shows(1, "Heron NO 17");
}

/* One colour, with a black square from 10 to 20 mm each way. */
static void write_card(const char *name, double width, double height, const char *color)
{
    scratch_write(
        name, format("<svg xmlns='http://www.w3.org/2000/svg' width='%gmm' height='%gmm' viewBox='0 0 %g %g'>"
                     "<rect width='100%%' height='100%%' fill='%s'/><path d='M10 10H20V20H10z'/></svg>",
                     width, height, width, height, color));
}

static void test_a_folder_pairs_fronts_with_backs(void **state G_GNUC_UNUSED)
{
    static const char *const files[][2] = {{"2-front", "#ff0000"},
                                           {"back", "#0000ff"},
                                           {"10", "#00ff00"},
                                           {"10_back", "#ffff00"},
                                           {"Fall Back", "#ff00ff"}};
    static const guint32 pages[] = {0xff0000, 0x0000ff, 0x00ff00, 0xffff00, 0xff00ff, 0x0000ff};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        write_card(format("art/%s.svg", files[i][0]), 63.5, 88.9, files[i][1]);
    run_ok("build art --strict -o out.pdf " POKER_PAGES);
    assert_int_equal(pdf_page_count("out.pdf"), G_N_ELEMENTS(pages));
    assert_contains(run_ok("build art -o sheets.pdf").out, "\nart: Print");
    for (int i = 0; i < (int)G_N_ELEMENTS(pages); i++)
        assert_int_equal(color_at(i + 1, 30, 44), pages[i]);
}

static void test_a_pictures_bleed_is_cut_off_unscaled(void **state G_GNUC_UNUSED)
{
    write_card("art/a.svg", 69, 94, "red");
    assert_contains(run_ok("build art --strict -o out.pdf " ONE_A_PAGE " 63x88mm").err,
                    "63 x 88 mm, with bleed");
    PnpRect square = picture_find(pdf_render("out.pdf", 1, 300), 0x000000);
    assert_near(square.x, 7, 0.15);
    assert_near(square.y, 7, 0.15);
    assert_near(square.width, 10, 0.2);
}

static void test_a_picture_on_its_side_is_turned(void **state G_GNUC_UNUSED)
{
    write_card("art/a.svg", 88.9, 63.5, "red");
    run_ok("build art --size poker --strict -o out.pdf " POKER_PAGES);
    assert_int_equal(color_at(1, 63.5 - 15, 15), 0x000000);
    assert_int_equal(color_at(1, 2, 87), 0xff0000);
}

static void test_misfits_and_stray_backs_are_reported(void **state G_GNUC_UNUSED)
{
    write_card("art/a.svg", 63.5, 88.9, "red");
    write_card("art/b-back.svg", 63.5, 88.9, "red");
    Run run = run_pnpgen("build art --size tarot --strict -o out.pdf");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "other proportions");
    assert_contains(run.err, "'b-back.svg' in 'art' has no front");
}

static void test_columns_that_a_template_passes_over_are_noted(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,Qty,rules\nSpark,2,Deal one\n");
    extend("illustrated", "data: cards.csv");
    assert_contains(run_ok("check deck.yaml --strict").err,
                    "possible flaw: no card shows 'rules'\n  hint: write columns: {text: \"{{rules}}\"}");
    extend("illustrated", "data: cards.csv\ncolumns: {text: '{{ Rules }}'}");
    assert_string_equal(run_ok("check deck.yaml").err, "");

    /* With every place of the template taken. */
    scratch_write("cards.csv", "name,cost,type,art,text,flavor,Speed\nSpark,1,A,,B,C,7\n");
    extend("illustrated", "data: cards.csv");
    assert_contains(run_ok("check deck.yaml --pedantic").err, "note: no card shows 'Speed'\n");
    extend("illustrated", "data: cards.csv\ncolumns: {Speed: ''}");
    assert_string_equal(run_ok("check deck.yaml").err, "");
}

static void test_a_new_deck_takes_another_size_and_a_sparse_row(void **state G_GNUC_UNUSED)
{
    static const char *const sizes[] = {"bridge", "tarot", "[59, 91]"};
    run_ok("new deck game");
    scratch_write("game/cards.csv", format("%sPlain,1,,,,Do it.,\n", scratch_read("game/cards.csv", NULL)));

    const char *starter = scratch_read("game/deck.yaml", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GString) deck = g_string_new(starter);
        assert_int_equal(g_string_replace(deck, "size: poker", format("size: %s", sizes[i]), 0), 1);
        scratch_write("game/deck.yaml", deck->str);
        run_ok("check game/deck.yaml --pedantic");
    }
}

static void test_a_templates_defaults_follow_mapped_columns(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "Token,Colour,back-name\nCrate,#ff0000,\nKey,#0000ff,Lock\n");
    extend("token", "data: cards.csv\ncolumns: {name: '{{Token}}', color: '{{Colour}}'}");
    run_ok("build deck.yaml --pedantic -o out.pdf");
    assert_contains(pdf_text("out.pdf", 2), "CRATE");
    assert_contains(pdf_text("out.pdf", 2), "LOCK");
    assert_true(picture_find(pdf_render("out.pdf", 2, 72), 0xff0000).width > 20);

    extend("token", "data: cards.csv\ncolumns: {name: '{{Token}}'}\nwhere: {back-name: Crate}");
    assert_contains(run_ok("check deck.yaml").out, "1 card,");

    /* Within one file, and for a column of the table, defaults still come first. */
    scratch_write("base.yaml",
                  "pnpgen: 1\nkind: deck\ndefaults: {was: '{{Token}}'}\nfront: [{text: '{{was}}+{{b}}'}]\n");
    extend("base.yaml", "data: cards.csv\ndefaults: {a: x, b: '{{a}}'}\ncolumns: {Token: New, a: y}");
    run_ok("build deck.yaml -o out.pdf");
    assert_contains(pdf_text("out.pdf", 1), "Crate+x");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_templates_hold_at_other_sizes_with_a_vendors_margins),
        scratch_test(test_playing_cards_have_as_many_pips_as_their_rank),
        scratch_test(test_answers_and_other_sides_are_on_the_back),
        scratch_test(test_roads_reach_the_edges_that_a_tile_names),
        scratch_test(test_a_deck_overrides_colours_and_elements),
        scratch_test(test_the_example_deck_builds_in_both_languages),
        scratch_test(test_a_bare_table_loses_no_column),
        scratch_test(test_a_bare_table_gets_colours_and_icons),
        scratch_test(test_a_picture_fills_a_card_that_has_no_text),
        scratch_test(test_standard_input_with_unknown_columns),
        scratch_test(test_a_folder_pairs_fronts_with_backs),
        scratch_test(test_a_pictures_bleed_is_cut_off_unscaled),
        scratch_test(test_a_picture_on_its_side_is_turned),
        scratch_test(test_misfits_and_stray_backs_are_reported),
        scratch_test(test_columns_that_a_template_passes_over_are_noted),
        scratch_test(test_a_new_deck_takes_another_size_and_a_sparse_row),
        scratch_test(test_a_templates_defaults_follow_mapped_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
