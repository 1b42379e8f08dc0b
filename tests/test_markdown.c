/* The Markdown of rulebooks as people write it for the web: HTML, entities, footnotes and pictures' paths. */
#include "support/paper.h"
#include "support/patterns.h"
#include "support/pictures.h"

#define RED 0xff0000
#define BLUE 0x0000ff
#define SQUARE(color)                                                                                        \
    "<svg xmlns='http://www.w3.org/2000/svg' width='80mm' height='80mm'>"                                    \
    "<rect width='100%' height='100%' fill='" color "'/></svg>"

/* Returns the words of the first page, with one space between them. No message may be given. */
static const char *print(const char *markdown)
{
    scratch_write("rules.md", markdown);
    assert_string_equal(run_ok("build rules.md --pedantic -o book.pdf").err, "");

    const char *text = replace(pdf_text("book.pdf", 1), "\\s+", " ");
    return replace(text, "^ | $", "");
}

static PnpRect find_word(const char *word)
{
    return pdf_word_box("book.pdf", 1, word);
}

static PnpRect find_color(guint32 rgb)
{
    return picture_find(pdf_render("book.pdf", 1, 200), rgb);
}

static void test_markup_prints_as_its_meaning(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"&AElig; &frac34; &Dcaron; &eacute; &rarr; &#x41;&#66; &amp;lt; &quot;&apos; &nosuch;",
         "Æ ¾ Ď é → AB &lt; \"' &nosuch;"},
        {"a <!-- b -- c --> d\n\n<!--\ne\n\n# f\n```\n-->\n\ng <!-- h\ni --> j", "a d g j"},
        {"`<!-- a -->` \\<!-- b -->\n\n```\n<!-- c --> <b>d</b> [^e]\n```",
         "<!-- a --> <!-- b --> <!-- c --> <b>d</b> [^e]"},
        {"1. a\n<!-- b -->\n2. c\n\n<!-- -->\n\n1. d", "1. a 2. c 1. d"},
        {"Press <A>, draw <a card> or <b>, ask <player name> if a<b and c>d.\n\n<b>e</b> <a href=#top>f</a>",
         "Press <A>, draw <a card> or <b>, ask <player name> if a<b and c>d. e f"},
        {"<details open>\n<summary>a</summary>\n\n*b*\n</details>\n<script>c()</script>", "a b"},
        {"x<sup>-2</sup> H<sub>2</sub>O 1<sup>st</sup> <q>a</q>", "x⁻² H₂O 1st “a”"},
        {"<ol start=4><li>a<li>b<ul><li>c</ul></ol>", "4. a 5. b – c"},
        {"<ol><li>a<li value=\"9\">b<li>c</ol>", "1. a 9. b 10. c"},
        {"<ol reversed><li>a<ol><li>b<li>c</ol><li>d</ol>", "2. a 1. b 2. c 1. d"},
        {"<ol reversed start=0><li>a<li>b</ol>", "0. a -1. b"},
        {"<ol type=A start=26><li>a<li>b<li type=i>c<li>d</ol>", "Z. a AA. b xxviii. c AC. d"},
        {"<ol style='list-style: upper-roman' start=4 id=x data-y=z><li>a</ol>", "IV. a"},
        {"|a|\n|-|\n|<ol reversed type=a><li>x<li>y<li value=7>z</ol>|", "a c. x b. y g. z"},
        {"<pre>\n*a* `b`\n- c &lt;\n</pre>", "*a* `b` - c <"},
        {"a[^x] b[^2] c[^none]\n\n[^x]: word\n[^2]: Two words\n\n    *More*",
         "a¹ b² c[^none] ¹ word ² Two words More"},
        {"- [ ] a\n- [x] b\n\n1. [ ] c", "☐ a ☑ b 1. ☐ c"},
        {"<https://e.org/a~1*2>", "https://e.org/a~1*2"},
        {"> [!TIP]\n> a", "Tip a"},
        {"2*coins + 3*crates", "2*coins + 3*crates"},
        {"1*st* and 2*nd*", "1st and 2nd"},
        {"2~4 players, 30~60 min, 2*3*4, ~~5~~", "2~4 players, 30~60 min, 2*3*4, 5"},
        {"[a][r] <a href='https://e.org/?b&amp;c'>d</a>\n\n[r]: https://e.org/?e&amp;f \"Title\"\n[//]: # "
         "(g)",
         "a (https://e.org/?e&f) d (https://e.org/?b&c)"},
        {"a:\n| b | c |\n|-|-|\n| d | e | <!-- f -->\n<!-- | g | h | -->\n| i | j |\n</div>",
         "a: b c d e i j"},
        {"1. a\n\n    | b |\n    |-|\n    | c |", "1. a b c"},
        {"---\n\nPlayers: 2\n\n---", "Players: 2"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(print(format("%s\n", cases[i][0])), cases[i][1]);
}

static void test_tags_choose_faces_and_alignment(void **state G_GNUC_UNUSED)
{
    print("<!-- first -->\n<h1 align=\"center\">Title</h2>\n\n<p align=right>Right\n\n<b>Bold</b> "
          "<kbd>Key</kbd> plain\n");
    assert_near(pnp_rect_center(find_word("Title")).x, 105, 0.5);
    assert_true(find_word("Title").height > 2 * find_word("plain").height);
    assert_true(find_word("Right").x > 150 && find_word("Bold").x < 40);

    const char *embedded = run_shell("pdffonts book.pdf").out;
    assert_contains(embedded, "PnpgenSerif-Bold");
    assert_contains(embedded, "PnpgenMono");
}

static void test_cells_hold_lines_and_lists(void **state G_GNUC_UNUSED)
{
    print("| A | B |\n|---|---|\n| one<br>two<BR/>three | <ol><li>four</li><li>five</li></ol> |\n");
    assert_near(find_word("two").x, find_word("one").x, 0.1);
    assert_near(find_word("three").y - find_word("two").y, find_word("two").y - find_word("one").y, 0.1);
    assert_near(find_word("four").y, find_word("one").y, 0.1);
    assert_near(find_word("2.").y, find_word("two").y, 0.1);
    assert_true(find_word("two").y > find_word("one").y + 3);
}

static void test_cells_of_html_keep_their_columns(void **state G_GNUC_UNUSED)
{
    print("<table>\n<caption>Name</caption>\n<tr><td colspan=2>wide<td>last\n"
          "<tr><td rowspan=\"2\">tall</td><td>upper</td></tr>\n<tr><td>lower</td><td>\n\n- "
          "item\n</td><td>extra</td></tr>\n"
          "</table>\n\nAfter\n");
    assert_near(find_word("lower").x, find_word("upper").x, 0.1);
    assert_near(find_word("•").x, find_word("last").x, 0.1);
    assert_near(find_word("extra").y, find_word("lower").y, 0.1);
    assert_true(find_word("last").x > find_word("upper").x + 5);
    assert_true(find_word("Name").y < find_word("wide").y && find_word("After").y > find_word("lower").y + 5);
}

static void test_figures_stay_in_their_cells_and_headings(void **state G_GNUC_UNUSED)
{
    scratch_write(
        "t.yaml",
        "pnpgen: 1\nkind: deck\nsize: [25, 25]\ncards: [{name: Oil, ink: red}, {name: Coin, ink: blue}]\n"
        "front: [{shape: rect, box: bleed, fill: '{{ink}}'}]\n");
    print(
        "## ![](t.yaml#Coin) Parts\n\n| Piece | Count |\n|---|---|\n| ![](t.yaml#Oil) | 12 |\n| x | 16 |\n");
    assert_near(pnp_rect_center(find_color(RED)).y, pnp_rect_center(find_word("12")).y, 1);
    assert_near(find_color(RED).x, find_word("Piece").x, 1);
    assert_near(find_color(RED).height, 2.8, 0.4);
    assert_near(pnp_rect_center(find_color(BLUE)).y, pnp_rect_center(find_word("Parts")).y, 2);

    run_ok("build rules.md -o book.pdf --record printed.json");
    run_shell("sed -i s/blue/green/ t.yaml");
    run_ok("build rules.md -o again.pdf --since printed.json");
    assert_true(scratch_exists("again.pdf"));
}

static void test_pictures_of_html_are_figures_or_icons(void **state G_GNUC_UNUSED)
{
    scratch_write("my art.svg", SQUARE("red"));
    scratch_write("coin.svg", SQUARE("blue"));
    assert_string_equal(
        print("<p align=center>\n  <img src=\"my%20art.svg?raw=true\" width=\"192\"\n alt='A > b'>\n</p>\n\n"
              "Pay <img src=coin.svg height=16/> now\n"),
        "A > b Pay now");
    assert_near(find_color(RED).width, 50.8, 0.3);
    assert_true(find_color(BLUE).x > find_word("Pay").x && find_color(BLUE).x < find_word("now").x);
}

static void test_a_picture_may_lie_in_the_markdown(void **state G_GNUC_UNUSED)
{
    write_card_png("a.png", (CardPicture){.width = 600, .height = 300, .color = RED});
    gsize size = 0;
    const char *file = scratch_read("a.png", &size);
    g_autofree char *encoded = g_base64_encode((const guchar *)file, size);

    assert_string_equal(print(format("![Map][image1]\n\n[image1]: <data:image/png;base64,%s>\n", encoded)),
                        "Map");
    assert_near(find_color(RED).width, 50.8, 0.3);
}

static void test_a_width_may_follow_a_figure(void **state G_GNUC_UNUSED)
{
    scratch_write("a.svg", SQUARE("red"));
    assert_string_equal(print("![Map](a.svg){ width=3cm } {width=1}\n"), "{width=1} Map");
    assert_near(find_color(RED).width, 30, 0.3);
}

static void test_markers_stand_where_the_lines_start(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md", "- שלום\n\nText\n\n1. Left\n");
    run_ok("build rules.md --pedantic -o book.pdf");
    const GArray *words = pdf_words("book.pdf", 1);
    assert_true(find_word("1.").x < find_word("Left").x);
    for (guint i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        if (word->box.y < find_word("Text").y - 2)
            assert_true(word->box.x > 150 && word->box.x <= find_word("•").x);
    }
}

static void test_a_linked_picture_has_its_address_in_its_caption(void **state G_GNUC_UNUSED)
{
    scratch_write("a.svg", SQUARE("red"));
    assert_string_equal(print("[![Map](a.svg)](https://e.org) [![Big](a.svg)](a.svg)\n"),
                        "Map (https://e.org) Big");
    assert_true(find_word("(https://e.org)").y > find_color(RED).y + find_color(RED).height);
}

static void test_a_slash_starts_from_the_project(void **state G_GNUC_UNUSED)
{
    scratch_write("game/.git/HEAD", "");
    scratch_write("game/art/a.svg", SQUARE("red"));
    scratch_write("outside.svg", SQUARE("red"));
    scratch_write("game/docs/en/rules.md", format("![](/art/a.svg) ![](%s) ![](/outside.svg)\n",
                                                  scratch_write("b.svg", SQUARE("blue"))));

    Run run = run_ok("build game/docs/en/rules.md -o book.pdf");
    assert_int_equal(count_occurrences(run.err, "warning:"), 1);
    assert_contains(run.err, "game/outside.svg' does not exist");
    assert_true(find_color(RED).width > 30 && find_color(BLUE).width > 30);
}

static void test_front_matter_gives_only_the_title(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {{"---\ntitle: \"My *Game*\"\ntags:\n  - a\n---\n", "My *Game*"},
                                           {"+++\ntitle = 'Toml'\ntags = []\n+++\n", "Toml"},
                                           {"---\ntitle: tags\n...\n\n# Own\n", "Own"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("rules.md", format("%sBody :glod:\n", cases[i][0]));
        Run run = run_ok("build rules.md -o book.pdf");
        assert_contains(run.err, "rules.md:1:1: note: the front matter is not printed");
        assert_contains(run.err, format("rules.md:%d:1: warning", count_occurrences(cases[i][0], "\n") + 1));
        assert_true(g_str_has_prefix(pdf_text("book.pdf", 1), cases[i][1]));
        assert_lacks(pdf_text("book.pdf", 1), "tags");
    }
}

static void test_page_breaks(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md", "\\newpage\n\nOne:\n\n<div style=\"page-break-after: always;\"></div>\n\n## "
                              "Two\n\n\\newpage\n\nThree\n\n\\newpage\n");
    scratch_write("book.yaml", "pnpgen: 1\nkind: rulebook\nsource: rules.md\ncolumns: 2\n");
    run_ok("build book.yaml --pedantic -o book.pdf");
    assert_int_equal(pdf_page_count("book.pdf"), 3);
    assert_contains(pdf_text("book.pdf", 1), "One");
    assert_contains(pdf_text("book.pdf", 3), "Three");
}

static void test_what_is_not_printed_right_is_named_on_its_line(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"<video src=a.mp4></video>", "warning", "this <video> cannot be printed"},
        {"<svg><text>a</text></svg> b", "warning", "this <svg> cannot be printed"},
        {"![a](https://example.org/a.png)", "warning", "is on the web"},
        {"![a][nowhere]", "warning", "not read as a figure"},
        {"![[a.svg]]", "warning", "not read as a figure"},
        {"![a](data:image/gif;base64,R0lG)", "warning", "has to be PNG, JPEG"},
        {"![a](a.gif)", "error", "cannot read the picture 'a.gif'"},
        {"<style>p { color: red }</style>", "note: possible flaw", "style sheet is not applied"},
        {"<span style='color: red'>a</span>", "note: possible flaw", "the color of this <span>"},
        {"<p hidden>a</p>", "note: possible flaw", "the attribute 'hidden' of this <p>"},
        {"<b loud>a</b>", "note: possible flaw", "the attribute 'loud' of this <b>"},
        {"<input value=3>", "note: possible flaw", "the attribute 'value' of this <input>"},
        {"<ol type=x><li>a</ol>", "note: possible flaw", "the attribute 'type' of this <ol>"},
        {"<font face=Wingdings>a</font>", "note: possible flaw", "the attribute 'face'"},
        {"<img src=a.svg style='transform: scaleX(-1)'>", "note: possible flaw",
         "the transform of this <img>"},
        {"<card id=3>", "note: possible flaw", "the tag <card> is not understood"},
        {"<!-- a", "note: possible flaw", "this comment has no end"},
        {"[Fire]: burns", "note: possible flaw", "the definition of a link"},
        {"**Cost:**2", "note: possible flaw", "is not read as bold"},
        {"![a](a.svg \"40 xx\")", "note: possible flaw", "not understood as a width"}};

    scratch_write("a.gif", "GIF89a\1\1\1\1");
    scratch_write("a.svg", SQUARE("red"));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("rules.md", format("<!--\n\n-->\na\n|b|\n|-|\n\n%s\n", cases[i][0]));
        Run run = run_pnpgen("check rules.md --pedantic");
        assert_contains(run.err, format("rules.md:8:1: %s", cases[i][1]));
        assert_contains(run.err, cases[i][2]);
        assert_int_not_equal(run.status, 0);
    }
}

static void test_tangled_html_loses_no_word(void **state G_GNUC_UNUSED)
{
    static const char *const pieces[] = {"<table>",
                                         "</table>",
                                         "<tr>",
                                         "</tr>",
                                         "<td>",
                                         "<th colspan=2>",
                                         "<td rowspan=2>",
                                         "</td>",
                                         "<caption>",
                                         "</caption>",
                                         "<ul>",
                                         "</ul>",
                                         "<ol>",
                                         "</ol>",
                                         "<li>",
                                         "</li>",
                                         "<div>",
                                         "</div>",
                                         "<p>",
                                         "</p>",
                                         "<h2>",
                                         "</h2>",
                                         "<hr>",
                                         "<br>",
                                         "<blockquote>",
                                         "</blockquote>",
                                         "<b>",
                                         "</b>",
                                         "<a href=a://b>",
                                         "</a>",
                                         "<img src=a.svg width=40>",
                                         "![](a.svg)",
                                         "\n",
                                         "\n\n",
                                         "\n- ",
                                         "\n> ",
                                         "\n## ",
                                         "\n\n|a|\n|-|\n",
                                         "<!-- a -->",
                                         "<div style='break-after: page'>"};

    scratch_write("a.svg", SQUARE("red"));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 25; round++) {
        g_autoptr(GString) book = g_string_new(NULL);
        for (int i = 0; i < 60; i++) {
            for (int count = g_rand_int_range(random, 1, 4); count > 0; count--)
                g_string_append(book, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
            g_string_append_printf(book, " w%dx ", i);
        }

        scratch_write("rules.md", book->str);
        run_ok("build rules.md -o book.pdf");
        const char *text = pdf_text("book.pdf", 0);
        for (int i = 0; i < 60; i++)
            assert_contains(text, format("w%dx", i));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_markup_prints_as_its_meaning),
        scratch_test(test_tags_choose_faces_and_alignment),
        scratch_test(test_cells_hold_lines_and_lists),
        scratch_test(test_cells_of_html_keep_their_columns),
        scratch_test(test_figures_stay_in_their_cells_and_headings),
        scratch_test(test_pictures_of_html_are_figures_or_icons),
        scratch_test(test_a_picture_may_lie_in_the_markdown),
        scratch_test(test_a_width_may_follow_a_figure),
        scratch_test(test_markers_stand_where_the_lines_start),
        scratch_test(test_a_linked_picture_has_its_address_in_its_caption),
        scratch_test(test_a_slash_starts_from_the_project),
        scratch_test(test_front_matter_gives_only_the_title),
        scratch_test(test_page_breaks),
        scratch_test(test_what_is_not_printed_right_is_named_on_its_line),
        scratch_test(test_tangled_html_loses_no_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
