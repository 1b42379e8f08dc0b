/* How a rulebook's pages are dressed and filled: covers and footers, justified lines, and where figures
 * stand. */
#include "support/decks.h"

#include <math.h>

#define RED 0xff0000
#define BLUE 0x0000ff
#define GREEN 0x00ff00
#define FILLER "and then the next player takes a card from the stock to lay it on any free cell "
#define LONG_WORDS                                                                                           \
    "Each player takes the uppermost card and lays it on any neighbouring cell, whereupon the opponent "     \
    "immediately answers with a corresponding counterattack or withdraws altogether. "

static const char deck[] =
    "pnpgen: 1\nkind: deck\nsize: [40, 60]\ncards: [{name: Spark}]\n"
    "front: [{shape: rect, box: bleed, fill: red}, {text: '{{name}}face', size: 7, color: white}]\n";

static Run build(const char *markdown, const char *look, const char *flags)
{
    scratch_write("deck.yaml", deck);
    scratch_write("rules.md", markdown);
    scratch_write("book.yaml", format("pnpgen: 1\nkind: rulebook\nsource: rules.md\n%s", look));
    return run_ok("build book.yaml %s -o book.pdf", flags);
}

static const char *repeat(const char *text, int count)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(all, text);
    return format("%s", all->str);
}

static void test_background_footer_and_covers_dress_their_own_pages(void **state G_GNUC_UNUSED)
{
    build(format("# Title\n\n## Alpha\n\n%s\n\n\\newpage\n\n## Beta\n\nEnd\n", repeat(FILLER, 110)),
          "cover: [{text: Front}]\nback-cover: [{shape: rect, box: bleed, fill: '#00ff00'}, {text: 'Back of "
          "{{$title}}'}]\n"
          "background: [{shape: rect, box: [0, 0, 10, 297], fill: blue, if: {$side: left}}]\nfooter-height: "
          "50\n"
          "footer: [{shape: rect, box: [0, 0, 210, 5], fill: red}, {text: '{{$section}} {{$page}} of "
          "{{$pages}}', box: [20, 20, 100, 10]}]\n",
          "--pedantic");
    assert_int_equal(pdf_page_count("book.pdf"), 6);
    assert_contains(pdf_text("book.pdf", 3), "Alpha 3 of 6");
    assert_contains(pdf_text("book.pdf", 5), "Beta 5 of 6");
    assert_contains(pdf_text("book.pdf", 6), "Back of Title");

    for (int page = 1; page <= 6; page++) {
        Picture picture = pdf_render("book.pdf", page, 30);
        gboolean has_text = page > 1 && page < 6;
        assert_int_equal(color_near(picture_color(picture, 8, 100), BLUE, 8), has_text && page % 2 == 0);
        assert_int_equal(color_near(picture_color(picture, 100, 249.5), RED, 8), has_text);
        assert_int_equal(color_near(picture_color(picture, 100, 200), GREEN, 8), page == 6);
    }

    PnpRect text = picture_ink(pdf_render("book.pdf", 3, 50), (PnpRect){12, 0, 190, 246.5});
    assert_near(text.y + text.height, 240.5, 4);
}

static void test_the_back_cover_is_always_outermost(void **state G_GNUC_UNUSED)
{
    const char *look = "cover: [{text: Front}]\nback-cover: [{text: Behind}]\n";
    build("Inside\n", look, "--pedantic");
    assert_int_equal(pdf_page_count("book.pdf"), 4);
    assert_contains(pdf_text("book.pdf", 4), "Behind");

    build("Inside\n", look, "--sides glue");
    assert_int_equal(pdf_page_count("book.pdf"), 3);

    build("One\n\n\\newpage\n\nTwo\n\n\\newpage\n\nThree\n", look, "--booklet");
    assert_int_equal(pdf_page_count("book.pdf"), 4);
    assert_true(pdf_word_box("book.pdf", 1, "Behind").x < 148 &&
                pdf_word_box("book.pdf", 1, "Front").x > 148);
}

typedef struct {
    int lines, flush, hyphens;
    double widest_space;
} Lines;

static Lines measure_lines(double right)
{
    const GArray *words = pdf_words("book.pdf", 1);
    Lines found = {0};
    for (guint i = 0; i + 1 < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i), *next = word + 1;
        double end = word->box.x + word->box.width;
        if (fabs(next->box.y - word->box.y) < 1) {
            found.widest_space = MAX(found.widest_space, next->box.x - end);
            continue;
        }
        found.lines++;
        found.flush += fabs(end - right) < 0.25;
        found.hyphens += g_str_has_suffix(word->text, "-");
    }
    return found;
}

static void test_hyphenation_evens_out_narrow_justified_lines(void **state G_GNUC_UNUSED)
{
    const char *markdown = repeat(LONG_WORDS, 5),
               *look = "margin: [20, 134, 20, 10]\nfont-size: 9.5\nalign: justify\n";
    build(markdown, look, "--pedantic");
    Lines whole = measure_lines(76);
    assert_true(whole.lines > 20 && whole.flush == whole.lines && whole.hyphens == 0);

    build(markdown, format("%shyphenate: yes\n", look), "--pedantic");
    Lines broken = measure_lines(76);
    assert_int_equal(broken.flush, broken.lines);
    assert_in_range(broken.hyphens, 1, broken.lines / 2);
    assert_true(broken.widest_space < 3 && broken.widest_space < whole.widest_space / 2);
}

static void test_only_running_text_is_hyphenated_and_by_its_own_language(void **state G_GNUC_UNUSED)
{
    const char *look = "size: [50, 290]\nmargin: 8\nhyphenate: yes\n";
    build(format("## %s\n\n    %s\n\n| a |\n|-|\n| %s |\n", LONG_WORDS, LONG_WORDS, LONG_WORDS), look, "");
    assert_lacks(pdf_text("book.pdf", 0), "-");
    build(format("> %s\n", repeat(LONG_WORDS, 2)), look, "");
    assert_contains(pdf_text("book.pdf", 0), "-\n");

    const char *english = pdf_text("book.pdf", 0);
    run_ok("build book.yaml --lang ru -o book.pdf");
    assert_string_equal(pdf_text("book.pdf", 0), english);
}

static void test_a_figure_is_never_parted_from_its_text(void **state G_GNUC_UNUSED)
{
    static const char *const forms[] = {"Own@x\n\n![Cap@x](deck.yaml)\n\n",
                                        "![Cap@x](deck.yaml)\n\nOwn@x\n\n",
                                        "- Item\n- Own@x\n\n![Cap@x](deck.yaml \"20mm\")\n\n",
                                        "![Cap@x](deck.yaml \"right\")\n\nOwn@x " FILLER FILLER "\n\n"};
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    g_autoptr(GString) book = g_string_new(NULL);
    const int count = 48;
    for (int i = 0; i < count; i++) {
        g_string_append_printf(book, "### Head%dx\n\n", i);
        g_string_append(book, forms[i % G_N_ELEMENTS(forms)]);
        g_string_replace(book, "@", format("%d", i), 0);
        g_string_append_printf(book, "Later%dx %s\n\n", i, repeat(FILLER, g_rand_int_range(random, 0, 14)));
    }

    static const char *const looks[] = {"size: a5\n", "columns: 2\n"};
    for (gsize look = 0; look < G_N_ELEMENTS(looks); look++) {
        build(book->str, looks[look], "--pedantic");
        const char *text = pdf_text("book.pdf", 0);
        for (int i = 0; i < count; i++) {
            const char *head = strstr(text, format("Head%dx", i)), *end = strchr(head, '\f');
            assert_true(strstr(text, format("Cap%dx", i)) < end && strstr(text, format("Own%dx", i)) < end);
            assert_true(strstr(text, format("Cap%dx", i)) < strstr(text, format("Later%dx", i)));
        }
    }
}

static void test_a_figure_gives_a_little_to_stay_on_its_page(void **state G_GNUC_UNUSED)
{
    const char *lines = repeat("Line\n\n", 24);
    build(format("%sOwn\n\n![](deck.yaml)\n", lines), "margin: 20\n", "--pedantic");
    PnpRect card = picture_find(pdf_render("book.pdf", 1, 100), RED);
    assert_true(card.height > 44 && card.height < 56 && card.y + card.height < 267);
    assert_near(card.width / card.height, 40.0 / 60, 0.02);

    build(format("%sOwn\n\n![](deck.yaml \"40mm\")\n", lines), "margin: 20\n", "--pedantic");
    assert_near(picture_find(pdf_render("book.pdf", 2, 100), RED).height, 60, 0.7);
    assert_contains(pdf_text("book.pdf", 2), "Own");
}

/* Returns how many words lie beside @figure. */
static int check_words_clear_of(PnpRect figure)
{
    const GArray *words = pdf_words("book.pdf", 1);
    int beside = 0;
    for (guint i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        if (strcmp(word->text, "Sparkface") != 0 && pnp_rect_overlaps(word->box, pnp_rect_grow(figure, 0.5)))
            fail_msg("'%s' lies on the figure", word->text);
        beside += word->box.y > figure.y && word->box.y < figure.y + figure.height;
    }
    return beside;
}

static void test_text_runs_beside_a_figure_and_on_below_it(void **state G_GNUC_UNUSED)
{
    const char *words = "";
    for (int i = 0; i < 260; i++)
        words = format("%s w%dx", words, i);

    for (int left = 0; left <= 1; left++) {
        build(
            format("![](deck.yaml \"30mm %s\") First [link](https://example.org)\n\n1. Item\n2. Item\n\n%s\n",
                   left ? "left" : "right", words),
            "margin: 30\n", "--pedantic");
        PnpRect figure = picture_find(pdf_render("book.pdf", 1, 100), RED);
        assert_near(figure.width, 30, 0.6);
        assert_near(figure.x, left ? 30 : 150, 0.5);
        assert_near(pdf_word_box("book.pdf", 1, "First").x, left ? 63.7 : 30, 0.3);
        assert_true(check_words_clear_of(figure) > 50);

        PnpRect below = picture_ink(pdf_render("book.pdf", 1, 50), (PnpRect){0, figure.y + 52, 210, 30});
        assert_true(below.x < 31 && below.width > 140);
        g_autofree char *text = g_strdelimit(g_strdup(pdf_text("book.pdf", 1)), "\n", ' ');
        assert_contains(text, words);
    }
}

static void test_what_cannot_pass_a_figure_starts_below_it(void **state G_GNUC_UNUSED)
{
    static const char *const blocks[] = {"## Next", "> Next", "| Next |\n|-|", "![Next](deck.yaml \"1mm\")"};
    for (gsize i = 0; i < G_N_ELEMENTS(blocks); i++) {
        build(format("Short ![](deck.yaml \"right\")\n\n%s\n", blocks[i]), "margin: 30\n", "--pedantic");
        assert_near(pdf_word_box("book.pdf", 1, "Short").y, 30, 2);
        assert_in_range(pdf_word_box("book.pdf", 1, "Next").y, 92, 104);
    }

    build("![](deck.yaml \"40mm right\")\n\nNo room\n", "margin: [20, 148, 20, 8]\n", "--pedantic");
    assert_near(pnp_rect_center(picture_find(pdf_render("book.pdf", 1, 100), RED)).x, 35, 0.5);
}

static void write_diagram(void)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: [100, 50]\n"
                                "draw: [{shape: rect, fill: blue}, {text: print, size: 5, color: white}]\n");
    scratch_write("shown.yaml", "pnpgen: 1\nkind: diagram\nboard: board.yaml\n");
    scratch_write("labelled.yaml", "pnpgen: 1\nkind: diagram\nboard: board.yaml\nmargin: 0\n"
                                   "draw: [{text: Label, size: 10, color: white, box: [30, 20, 40, 10]}]\n");
}

static void test_small_labels_are_a_flaw_whose_hint_mends_it(void **state G_GNUC_UNUSED)
{
    write_diagram();
    build("![](deck.yaml \"10mm\") ![](board.yaml \"20mm\") ![](shown.yaml \"20mm\")\n", "", "--pedantic");

    Run run = build("Text\n\n![](labelled.yaml \"45mm\")\n", "", "--strict");
    assert_contains(
        run.err,
        "rules.md:3:1: note: possible flaw: labels of the figure 'labelled.yaml' come out at 4.5 pt");
    assert_contains(run.err, "a width of \"60mm\" or more");
    build("![](labelled.yaml \"60mm\")\n", "", "--pedantic");

    run = build("![](labelled.yaml)\n", "size: [70, 100]\nmargin: 10\n", "--strict");
    assert_contains(run.err, "it needs a width of 60 mm, and the column has 50");
}

static void test_figures_take_the_room_that_their_labels_need(void **state G_GNUC_UNUSED)
{
    write_diagram();
    build("![Aa](labelled.yaml) ![Bb](labelled.yaml) ![Cc](labelled.yaml) ![Dd](labelled.yaml)\n", "",
          "--pedantic");
    assert_near(pdf_word_box("book.pdf", 1, "Bb").y, pdf_word_box("book.pdf", 1, "Aa").y, 0.1);
    assert_true(pdf_word_box("book.pdf", 1, "Cc").y > pdf_word_box("book.pdf", 1, "Aa").y + 30);

    build("![](labelled.yaml \"right\") Beside\n", "size: a5\n", "--pedantic");
    PnpRect figure = picture_find(pdf_render("book.pdf", 1, 100), BLUE);
    assert_true(figure.width > 59.5 && pdf_word_box("book.pdf", 1, "Beside").y < figure.y + 2);
}

static double measure_gap(const char *before, const char *after)
{
    PnpRect first = pdf_word_box("book.pdf", 1, before);
    return pdf_word_box("book.pdf", 1, after).x - first.x - first.width;
}

static void test_a_no_break_space_widens_with_its_line_and_still_holds(void **state G_GNUC_UNUSED)
{
    const char *look = "size: [70, 100]\nmargin: 10\nalign: justify\n";
    build("Take all&nbsp;seven coins now&nbsp;incomprehensibly\n", look, "--pedantic");
    assert_true(measure_gap("Take", "all") > 2);
    assert_near(measure_gap("all", "seven"), measure_gap("Take", "all"), 0.05);
    assert_near(pdf_word_box("book.pdf", 1, "now").x, pdf_word_box("book.pdf", 1, "Take").x, 0.3);

    build(format("%s\n", repeat("word&nbsp;", 30)), look, "--pedantic");
}

static void test_a_bare_colour_picture_or_text_gets_its_element_as_a_hint(void **state G_GNUC_UNUSED)
{
    static const char *const slips[][2] = {
        {"header", "'#fdfaf2'"}, {"cover", "dot.svg"}, {"footer", "Page {{$page}}"}};
    static const char *const keys[] = {"fill", "image", "text"};
    scratch_write("dot.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>");
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++) {
        scratch_write("slip.yaml", format("pnpgen: 1\nkind: rulebook\nsource: rules.md\n%s: %s\n",
                                          slips[i][0], slips[i][1]));
        const char *hint = strstr(run_pnpgen("check slip.yaml").err, "such as ");
        assert_non_null(hint);
        assert_contains(hint, keys[i]);
        build("Text\n", format("%s: %s", slips[i][0], hint + strlen("such as ")), "");
    }
}

static void test_a_figures_side_and_width_come_in_any_order(void **state G_GNUC_UNUSED)
{
    static const char *const titles[] = {"right 30mm", "30mm, right", "30 mm Right", "right, 30 mm"};
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
        build(format("![](deck.yaml \"%s\") %s\n", titles[i], FILLER), "margin: 30\n", "--pedantic");
        PnpRect figure = picture_find(pdf_render("book.pdf", 1, 50), RED);
        assert_near(figure.x, 150, 1);
        assert_near(figure.width, 30, 1);
    }

    assert_contains(build("![](deck.yaml \"30mm rigth\") Text\n", "", "").err,
                    "'30mm rigth' is not understood");
    build("![](deck.yaml \"Turn right\") ![](deck.yaml \"Right hand\") Text\n", "", "--pedantic");
}

static void test_a_width_that_would_enlarge_a_picture_is_a_flaw(void **state G_GNUC_UNUSED)
{
    scratch_write("tile.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='20mm' height='20mm'>"
                              "<rect width='100%' height='100%' fill='blue'/></svg>");
    assert_contains(build("![](tile.svg '50mm')\n", "", "").err, "stays 20 mm wide");
    assert_near(picture_find(pdf_render("book.pdf", 1, 72), BLUE).width, 20, 0.8);
    build("![](tile.svg '15mm')\n", "", "--pedantic");
}

static void test_a_span_changes_its_letters_case(void **state G_GNUC_UNUSED)
{
    build("Die [Straße]{loud} to [the end](#end).\n\n## End\n",
          "markup: rich\nstyles: {loud: {case: upper}}\n", "--pedantic");
    assert_contains(pdf_text("book.pdf", 1), "Die STRASSE to the end (p. 1).");
}

static void test_the_rules_of_a_new_kit_fill_one_page(void **state G_GNUC_UNUSED)
{
    run_ok("new kit game");
    for (int letter = 0; letter <= 1; letter++) {
        run_ok("build game/rules.yaml --pedantic --paper %s -o rules.pdf", letter ? "letter" : "a4");
        assert_int_equal(pdf_page_count("rules.pdf"), 1);
    }
}

static void test_no_page_ends_inside_a_word(void **state G_GNUC_UNUSED)
{
    build(format("%s\n", repeat(LONG_WORDS FILLER, 30)),
          "size: [56, 70]\nmargin: 8\nalign: justify\nhyphenate: yes\nfooter: [{text: ''}]\n", "");
    const char *text = pdf_text("book.pdf", 0);
    assert_true(count_occurrences(text, "-\n") > 20 && count_occurrences(text, "\f") > 15);
    assert_false(g_regex_match_simple("-\n?\f", text, 0, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_background_footer_and_covers_dress_their_own_pages),
        scratch_test(test_the_back_cover_is_always_outermost),
        scratch_test(test_hyphenation_evens_out_narrow_justified_lines),
        scratch_test(test_only_running_text_is_hyphenated_and_by_its_own_language),
        scratch_test(test_a_figure_is_never_parted_from_its_text),
        scratch_test(test_a_figure_gives_a_little_to_stay_on_its_page),
        scratch_test(test_text_runs_beside_a_figure_and_on_below_it),
        scratch_test(test_what_cannot_pass_a_figure_starts_below_it),
        scratch_test(test_small_labels_are_a_flaw_whose_hint_mends_it),
        scratch_test(test_figures_take_the_room_that_their_labels_need),
        scratch_test(test_a_no_break_space_widens_with_its_line_and_still_holds),
        scratch_test(test_a_bare_colour_picture_or_text_gets_its_element_as_a_hint),
        scratch_test(test_a_figures_side_and_width_come_in_any_order),
        scratch_test(test_a_width_that_would_enlarge_a_picture_is_a_flaw),
        scratch_test(test_a_span_changes_its_letters_case),
        scratch_test(test_the_rules_of_a_new_kit_fill_one_page),
        scratch_test(test_no_page_ends_inside_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
