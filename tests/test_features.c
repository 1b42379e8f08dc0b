/* OpenType features: how they are read, what they change on paper, and what is said where a font lacks one.
 */
#include "support/decks.h"

/* Each of @elements is a line of 6 mm, and starts 9 mm below the last. */
static Run build_lines(const char *const *elements, const char *flags)
{
    const char *keys = "cards: [{name: a, look: smcp, none: ''}]\nfront:\n";
    for (int i = 0; elements[i] != NULL; i++)
        keys = format("%s- {%s, size: 6mm, box: [5, %d, 50, 8.5]}\n", keys, elements[i], 4 + 9 * i);
    return deck_build(keys, flags);
}

#define BUILD_LINES(flags, ...) build_lines((const char *const[]){__VA_ARGS__, NULL}, (flags))

static PnpRect find_ink(Picture card, int row)
{
    return picture_ink(card, (PnpRect){1, 4 + 9 * row, 58, 9});
}

static void test_small_capitals_print_and_read_as_typed(void **state G_GNUC_UNUSED)
{
    Run run = BUILD_LINES("--pedantic", "text: hold", "text: hold, features: smcp",
                          "text: HOLD, features: [c2sc]", "text: hold, features: '{{look}} {{none}}'",
                          "text: hold, features: 'smcp, -smcp'", "text: hold, features: '{{none}}'",
                          "text: hold, features: smcp, font: serif, italic: yes",
                          "text: hold, features: smcp, font: display");
    assert_string_equal(run.err, "");

    Picture card = card_render(1);
    PnpRect plain = find_ink(card, 0), small = find_ink(card, 1);
    assert_true(plain.height > 4.4);
    assert_near(small.height, 3.5, 0.3);
    assert_near(find_ink(card, 2).width, small.width, 0.15);
    assert_near(find_ink(card, 3).height, small.height, 0.15);
    assert_near(find_ink(card, 4).height, plain.height, 0.15);
    assert_near(find_ink(card, 5).height, plain.height, 0.15);
    assert_true(find_ink(card, 6).height < 3.9 && find_ink(card, 7).height < 3.9);

    /* The second and the third line have the same glyphs. */
    assert_contains(pdf_text("out.pdf", 1), "hold\nhold\nHOLD\nhold\n");
    run_shell("mv deck.yaml hold.yaml");
    run_ok("export hold.yaml --for press -o shop");
    assert_contains(run_shell("pdftotext -raw shop/hold.pdf -").out, "hold\nhold\nHOLD\nhold\n");
}

static void test_figures_change_their_width_and_height(void **state G_GNUC_UNUSED)
{
    Run run = BUILD_LINES(
        "--pedantic", "text: '01110', font: display", "text: '01110', font: display, features: tnum",
        "text: '00000', font: display, features: tnum", "text: '010', features: onum",
        "text: '010', font: display, features: sups", "text: '30 1/2 3/4/5', features: frac",
        "text: '30 1/2 3/4/5'", "text: \"1\\u20442\"");
    assert_string_equal(run.err, "");

    Picture card = card_render(1);
    assert_near(find_ink(card, 1).width, find_ink(card, 2).width, 0.15);
    assert_true(find_ink(card, 0).width < find_ink(card, 1).width - 0.5);
    assert_true(find_ink(card, 3).height < 3.7);
    assert_true(find_ink(card, 4).height < 0.8 * find_ink(card, 0).height);

    /* Only the fraction is narrower. Unasked, there is none, as in release 1.0. */
    const GArray *words = pdf_words("out.pdf", 1);
    const Word *asked = &g_array_index(words, Word, 5), *plain = asked + 3;
    assert_string_equal(asked[1].text, "1/2");
    assert_near(asked[0].box.width, plain[0].box.width, 0.05);
    assert_true(asked[1].box.width < plain[1].box.width - 2);
    assert_near(asked[2].box.width, plain[2].box.width, 0.05);
    assert_true(plain[3].box.width > plain[0].box.width);
}

static void test_ligatures_follow_the_list_before_the_spacing(void **state G_GNUC_UNUSED)
{
    BUILD_LINES("", "text: fi", "text: fi, features: -liga", "text: fi, letter-spacing: 3mm",
                "text: fi, letter-spacing: 3mm, features: liga=1", "text: AVAVA",
                "text: AVAVA, features: kern=0");
    Picture card = card_render(1);
    assert_true(find_ink(card, 2).width > find_ink(card, 0).width + 2.5);
    assert_near(find_ink(card, 3).width, find_ink(card, 0).width, 0.15);
    assert_true(find_ink(card, 5).width > find_ink(card, 4).width + 0.5);

    const char *content = run_shell("qpdf --qdf out.pdf - | grep -ao 'ActualText<FEFF00660069>'").out;
    assert_int_equal(count_occurrences(content, "\n"), 2);
}

static void test_a_font_of_one_s_own_gives_its_alternates(void **state G_GNUC_UNUSED)
{
    run_shell("cp $PROJECT/tests/data/fonts/alternates.ttf .");
    Run run = BUILD_LINES("--pedantic", "text: A, font: alternates.ttf",
                          "text: A, font: alternates.ttf, features: salt",
                          "text: A, font: alternates.ttf, features: [salt=2]");
    assert_string_equal(run.err, "");

    Picture card = card_render(1);
    for (int row = 0; row < 3; row++)
        assert_near(find_ink(card, row).width, 3 - 0.6 * row, 0.2);
}

static void test_a_feature_is_missed_only_where_it_would_show(void **state G_GNUC_UNUSED)
{
    Run run =
        BUILD_LINES("--pedantic", "text: '12 AB', font: mono, features: [tnum, lnum, smcp, -dlig, liga]",
                    "text: ab, font: headline, features: [onum, zero, frac]", "text: a♥, features: smcp");
    assert_string_equal(run.err, "");

    run = BUILD_LINES("", "text: a 1, font: mono, features: [smcp, onum, smpc]", "text: Жук, features: smcp",
                      "text: жук, font: headline, features: smcp");
    assert_true(
        g_regex_match_simple("warning: .*'mono' lacks the features 'smcp', 'smpc', 'onum'", run.err, 0, 0));
    assert_true(g_regex_match_simple("warning: .*'sans' lacks the feature 'smcp' for 'Жук'", run.err, 0, 0));
    assert_true(g_regex_match_simple("flaw: .*'sans' lacks the feature 'smcp' for 'жук'", run.err, 0, 0));
}

static void test_what_is_no_feature_is_an_error(void **state G_GNUC_UNUSED)
{
    const char *many = "aaaa";
    for (int i = 1; i <= 20; i++)
        many = format("%s ss%02d", many, i);

    Run run = BUILD_LINES("", "text: a, features: small-caps", "text: a, features: [tnum, salt=x]",
                          "text: a, features: Tabular numbers", "text: a, features: {smcp: yes}",
                          format("text: a, features: %s", many));
    assert_int_not_equal(run.status, 0);
    assert_int_equal(count_occurrences(run.err, "error:"), 5);
    assert_contains(run.err, "write 'features: [smcp]'");
    assert_contains(run.err, "write 'features: [tnum]'");
    assert_contains(run.err, "'salt=x' is not an OpenType feature");
    assert_contains(run.err, "the limit of 20");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_small_capitals_print_and_read_as_typed),
        scratch_test(test_figures_change_their_width_and_height),
        scratch_test(test_ligatures_follow_the_list_before_the_spacing),
        scratch_test(test_a_font_of_one_s_own_gives_its_alternates),
        scratch_test(test_a_feature_is_missed_only_where_it_would_show),
        scratch_test(test_what_is_no_feature_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
