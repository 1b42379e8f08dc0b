/* Rulebooks, read back from their PDFs: no text lost, sound page breaks, true contents and live figures. */
#include "support/decks.h"

#define RED 0xff0000
#define BLUE 0x0000ff
#define FILLER "and then the next player takes a card from the stock to lay it on any free cell"

static const char deck[] = "pnpgen: 1\nkind: deck\nsize: [40, 60]\ncards: [{name: Spark}, {name: Frost}]\n"
                           "front: [{shape: rect, box: bleed, fill: red}, {text: '{{name}}face'}]\n"
                           "back: [{shape: rect, box: bleed, fill: blue}]\n";

static void free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

static GString *start_book(const char *text)
{
    return scratch_keep(g_string_new(text), free_string);
}

static void build(const char *markdown, const char *look)
{
    scratch_write("rules.md", markdown);
    scratch_write("book.yaml", format("pnpgen: 1\nkind: rulebook\nsource: rules.md\n%s", look));
    run_ok("build book.yaml --strict -o book.pdf");
}

/* The first page from @first on that holds @text, or 0. */
static int find_page(const char *text, int first)
{
    g_auto(GStrv) pages = g_strsplit(pdf_text("book.pdf", 0), "\f", -1);
    for (int i = first - 1; pages[i] != NULL; i++)
        if (strstr(pages[i], text) != NULL)
            return i + 1;
    return 0;
}

static void test_markdown_is_typeset_and_other_text_stays(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md",
                  "# Title\n\nSome **bold** text, <b>raw</b> &amp; 007, Attack < 3 & more, `a*b*`, "
                  "[a link](https://example.org/x) Żółć.\n\n7. Seventh\n   - inner\n8. Eighth\n\n"
                  "> Quoted\n\n---\n\n    code :not-an-icon:\n");
    run_ok("build rules.md --strict -o book.pdf");
    assert_int_equal(pdf_page_count("book.pdf"), 1);
    assert_near(pdf_page_size("book.pdf", 1).width, 210, 0.1);
    static const char *const expected[] = {"Some bold text",
                                           "raw & 007",
                                           "Attack < 3 & more",
                                           "a*b*",
                                           "example.org/x",
                                           "Żółć",
                                           "7.",
                                           "8.",
                                           "Quoted",
                                           "code :not-an-icon:"};
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_contains(pdf_text("book.pdf", 1), expected[i]);
    assert_true(pdf_word_box("book.pdf", 1, "Title").height > 2 * pdf_word_box("book.pdf", 1, "Some").height);
    assert_true(pdf_word_box("book.pdf", 1, "inner").x > pdf_word_box("book.pdf", 1, "Seventh").x + 3);
    assert_near(pdf_word_box("book.pdf", 1, "Eighth").x, pdf_word_box("book.pdf", 1, "Seventh").x, 0.1);
}

static void append_words(GString *book, GRand *random, int most, int *count)
{
    for (int left = g_rand_int_range(random, 1, most + 1); left > 0; left--)
        g_string_append_printf(book, " w%dx", (*count)++);
}

/* Returns how many numbered words it has. */
static int write_random_book(GString *book, guint32 seed)
{
    static const char *const openings[] = {"",           "",  "##",  "###",  "-",
                                           "1. a\n   -", ">", "> -", "    ", "|a|b|\n|-|-|\n|c|"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int count = 0;
    for (int block = 0; block < 70; block++) {
        const char *opening = openings[g_rand_int_range(random, 0, G_N_ELEMENTS(openings))];
        g_string_append(book, opening);
        append_words(book, random, opening[0] == '#' ? 5 : block % 20 == 0 ? 500 : 60, &count);
        g_string_append(book, block % 9 == 0 ? "\n\n![](deck.yaml#Spark)\n\n" : "\n\n");
    }
    return count;
}

static void test_no_word_is_lost_doubled_or_overprinted(void **state G_GNUC_UNUSED)
{
    static const char *const looks[] = {"size: a5\n", "columns: 2\n", "size: [80, 100]\n"};
    scratch_write("deck.yaml", deck);
    for (guint32 seed = 0; seed < G_N_ELEMENTS(looks); seed++) {
        GString *book = start_book("# Title\n\n");
        int count = write_random_book(book, seed), next = 0;
        build(book->str, format("%smargin: 10\n", looks[seed]));
        assert_int_equal(count_occurrences(pdf_text("book.pdf", 0), "Sparkface"), 8);
        for (int page = 1, pages = pdf_page_count("book.pdf"); page <= pages; page++) {
            const GArray *words = pdf_words("book.pdf", page);
            const Word *all = (const Word *)words->data, *foot = all;
            for (guint i = 0; i < words->len; i++)
                foot = all[i].box.y > foot->box.y ? &all[i] : foot;
            for (guint i = 0; i < words->len; i++) {
                next += all[i].text[0] == 'w' && all[i].box.y < foot->box.y - 2;
                for (guint j = 0; j < i; j++)
                    if (pnp_rect_overlaps(pnp_rect_grow(all[i].box, -all[i].box.height / 3), all[j].box))
                        fail_msg("'%s' lies on '%s' on page %d", all[i].text, all[j].text, page);
            }
        }
        assert_int_equal(next, count);
        const char *text = pdf_text("book.pdf", 0);
        for (int i = 0; i < count; i++)
            assert_contains(text, format("w%dx", i));
    }
}

static void test_no_widows_orphans_or_stranded_headings(void **state G_GNUC_UNUSED)
{
    GString *book = start_book("");
    for (int i = 0; i < 60; i++) {
        g_string_append_printf(book, "### Head%dx\n\n", i);
        for (int line = 0, lines = 2 + i * 7 % 9; line < lines; line++)
            g_string_append_printf(book, "p%d%s\\\n", i, line < 2 ? "first" : "middle");
        g_string_append_printf(book, "p%dlast\\\np%dlast\n\n", i, i);
    }
    build(book->str, "size: a6\n");
    g_auto(GStrv) pages = g_strsplit(pdf_text("book.pdf", 0), "\f", -1);
    int split = 0;
    for (char **page = pages; *page != NULL; page++) {
        for (int i = 0; i < 60; i++) {
            int heading = count_occurrences(*page, format("Head%dx", i));
            int last = count_occurrences(*page, format("p%dlast", i));
            assert_int_equal(count_occurrences(*page, format("p%dfirst", i)), 2 * heading);
            assert_int_not_equal(last, 1);
            split += heading == 1 && last == 0;
        }
    }
    assert_true(split >= 3);
}

static void test_short_call_outs_and_openings_stay_on_one_page(void **state G_GNUC_UNUSED)
{
    GString *book = start_book("");
    for (int i = 0; i < 60; i++) {
        g_string_append_printf(book, "## Open%dx\n\nOpen%dx\n\nOpen%dx\n\nOpen%dx\n\n", i, i, i, i);
        for (int line = 0; line < i * 5 % 7; line++)
            g_string_append(book, "Filler\n\n");
        for (int line = 0; line < 6; line++)
            g_string_append_printf(book, "> Note%dx\n>\n", i);
        g_string_append_c(book, '\n');
    }
    build(book->str, "size: a6\n");
    /* The foot repeats headings, so it is cropped off. */
    g_auto(GStrv) pages = g_strsplit(run_shell("pdftotext -W 999 -H 598 book.pdf -").out, "\f", -1);
    int lines = 0;
    for (char **page = pages; *page != NULL; page++) {
        for (int i = 0; i < 60; i++) {
            int opening = count_occurrences(*page, format("Open%dx", i));
            int note = count_occurrences(*page, format("Note%dx", i));
            assert_int_equal(opening % 4, 0);
            assert_int_equal(note % 6, 0);
            lines += opening + note;
        }
    }
    assert_int_equal(lines, 600);
}

static void test_a_one_line_opening_stays_with_its_first_subsection(void **state G_GNUC_UNUSED)
{
    GString *book = start_book("");
    for (int i = 0; i < 60; i++) {
        g_string_append_printf(book, "## Open%dx\n\nOpen%dx\n\n### Open%dx\n\nOpen%dx\n\n", i, i, i, i);
        for (int line = 0; line < i * 5 % 7; line++)
            g_string_append(book, "Filler\n\n");
    }
    build(book->str, "size: a6\n");
    g_auto(GStrv) pages = g_strsplit(run_shell("pdftotext -W 999 -H 598 book.pdf -").out, "\f", -1);
    int whole = 0;
    for (char **page = pages; *page != NULL; page++)
        for (int i = 0; i < 60; i++)
            whole += count_occurrences(*page, format("Open%dx", i)) == 4;
    assert_int_equal(whole, 60);
}

static void test_contents_and_bookmarks_give_the_true_pages(void **state G_GNUC_UNUSED)
{
    GString *book = start_book("# Title\n\n[contents]\n\n");
    for (int i = 0; i < 12; i++) {
        g_string_append_printf(book, "## Part%dx\n\nBody%dx\n", i, i);
        for (int line = 0; line < 5 + 4 * i; line++)
            g_string_append(book, FILLER "\n");
    }
    build(book->str, "cover: [{text: 'Cover of {{$title}}'}]\n");
    assert_contains(pdf_text("book.pdf", 1), "Cover of Title");
    const GArray *words = pdf_words("book.pdf", 2);
    const char *bookmarks = run_shell("qpdf --json --json-key=outlines book.pdf").out;
    for (int i = 0; i < 12; i++) {
        PnpRect entry = pdf_word_box("book.pdf", 2, format("Part%dx", i));
        const Word *number = NULL;
        for (const Word *word = (const Word *)words->data; word < (const Word *)words->data + words->len;
             word++)
            if (ABS(word->box.y - entry.y) < 1 && word->box.x > entry.x + 1 &&
                (number == NULL || word->box.x < number->box.x))
                number = word;
        assert_string_equal(number != NULL ? number->text : "",
                            format("%d", find_page(format("Body%dx", i), 1)));
        assert_contains(bookmarks, format("Part%dx", i));
    }
    assert_true(pdf_word_box("book.pdf", 3, "3").y > 270 && pdf_word_box("book.pdf", 3, "3").x > 105);
    assert_true(pdf_word_box("book.pdf", 4, "4").x < 105);
}

static void test_tables_repeat_their_header_and_stay_in_the_margins(void **state G_GNUC_UNUSED)
{
    GString *book = start_book("| Count | Meaning |\n|--:|---|\n");
    for (int i = 0; i < 60; i++)
        g_string_append_printf(book, "| %d | " FILLER " " FILLER " |\n", 1000 + i);
    g_string_append_printf(book, "| 7 | %0200d |\n\n%0300d\n", 0, 0);
    build(book->str, "margin: 30\n");
    int pages = pdf_page_count("book.pdf"), last = find_page("1059", 1);
    assert_true(last >= 3);
    for (int page = 1; page <= pages; page++) {
        assert_int_equal(count_occurrences(pdf_text("book.pdf", page), "Meaning") > 0 || page > last, TRUE);
        PnpRect ink = picture_ink(pdf_render("book.pdf", page, 50), (PnpRect){0, 0, 210, 297});
        assert_true(pnp_rect_contains((PnpRect){29, 29, 152, 239}, ink));
    }
    PnpRect count = pdf_word_box("book.pdf", 1, "Count"), number = pdf_word_box("book.pdf", 1, "1000");
    assert_near(number.x + number.width, count.x + count.width, 0.3);
    assert_true(pdf_word_box("book.pdf", 1, "Meaning").x < 50);
    assert_true(count_occurrences(pdf_text("book.pdf", 0), "0") >= 500);
}

static void test_cards_are_live_at_their_own_size_without_bleed(void **state G_GNUC_UNUSED)
{
    scratch_write("deck.yaml", deck);
    build("![Front](deck.yaml#frost) ![Reverse](deck.yaml#Frost/back)\n", "");
    Picture page = pdf_render("book.pdf", 1, 150);
    PnpRect front = picture_find(page, RED), back = picture_find(page, BLUE);
    assert_near(front.width, 40, 0.6);
    assert_near(front.height, 60, 0.6);
    assert_near(back.y, front.y, 0.2);
    assert_true(back.x > front.x + 42);
    assert_contains(pdf_text("book.pdf", 1), "Frostface");
    PnpRect caption = pdf_word_box("book.pdf", 1, "Reverse");
    assert_near(pnp_rect_center(caption).x, pnp_rect_center(back).x, 0.5);
    assert_true(caption.y > back.y + back.height);
}

static void test_large_figures_shrink_in_proportion(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml",
                  "pnpgen: 1\nkind: board\nsize: [600, 200]\ndraw: [{shape: rect, fill: red}]\n");
    scratch_write("my art.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='400mm' height='200mm'>"
                                "<rect width='100%' height='100%' fill='blue'/></svg>");
    build("![](board.yaml)\n\n![](my%20art.svg \"50%\")\n", "margin: 30\n");
    Picture page = pdf_render("book.pdf", 1, 100);
    assert_near(picture_find(page, RED).width, 150, 1);
    assert_near(picture_find(page, RED).height, 50, 1);
    assert_near(picture_find(page, BLUE).width, 75, 1);
}

static void test_tall_diagram_runs_over_pages_and_stays_legible(void **state G_GNUC_UNUSED)
{
    scratch_write("long.yaml",
                  "pnpgen: 1\nkind: diagram\nstones: bachet\nstart: [30]\ntake: 1\nmoves: best\n");
    run_ok("build long.yaml -o alone.pdf");
    build("![Caption](long.yaml)\n\nAfterwards\n", "size: a5\nmargin: 8\n");
    assert_true(pdf_page_count("book.pdf") >= 3);
    assert_int_equal(count_occurrences(pdf_text("book.pdf", 0), "akes"),
                     count_occurrences(pdf_text("alone.pdf", 0), "akes"));
    assert_true(count_occurrences(pdf_text("book.pdf", 0), "akes") >= 30);
    const Word *word = &g_array_index(pdf_words("alone.pdf", 1), Word, 0);
    assert_true(pdf_word_box("book.pdf", 1, word->text).height > 0.8 * word->box.height);
    assert_true(find_page("Afterwards", 1) >= find_page("Caption", 1));
}

static void test_text_fills_the_gap_before_a_floating_figure(void **state G_GNUC_UNUSED)
{
    scratch_write("deck.yaml", deck);
    GString *book = start_book("");
    for (int i = 0; i < 28; i++)
        g_string_append(book, "Line\n\n");
    build(format("%s![](deck.yaml)\n\nPasses\n\n## Waits\n\nEnd\n", book->str),
          "margin: 20\nfigures: float\n");
    assert_int_equal(find_page("Passes", 1), 1);
    assert_int_equal(find_page("Sparkface", 1), 2);
    assert_true(pdf_word_box("book.pdf", 2, "Waits").y > 80);
}

static void test_header_columns_and_booklet(void **state G_GNUC_UNUSED)
{
    GString *book = start_book("# Title\n\nFirst\n\n");
    for (int i = 0; i < 20; i++)
        g_string_append(book, FILLER "\n\n");
    build(format("%sLast\n", book->str),
          "columns: 2\nsubtitle: Sub\nheader-height: 50\n"
          "header: [{shape: rect, box: bleed, fill: red}, {text: '{{$title}} {{$subtitle}}'}]\n");
    PnpRect header = picture_find(pdf_render("book.pdf", 1, 50), RED);
    assert_near(header.y + header.height, 50, 0.6);
    assert_int_equal(count_occurrences(pdf_text("book.pdf", 1), "Title"), 1);
    assert_true(pdf_word_box("book.pdf", 1, "First").y > 52);
    assert_true(pdf_word_box("book.pdf", 1, "Last").x > 105 && pdf_word_box("book.pdf", 1, "Last").y < 200);

    run_ok("build rules.md --booklet -o booklet.pdf");
    assert_near(pdf_page_size("booklet.pdf", 1).width, 297, 0.1);
    assert_true(pdf_word_box("booklet.pdf", 1, "First").x > 148.5);
}

static void test_translation_wins_or_is_missed(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.ru.md", "# Правила\n");
    build("# Rules\n", "");
    run_ok("build book.yaml --lang ru -o book.pdf");
    assert_contains(pdf_text("book.pdf", 1), "Правила");
    assert_contains(run_ok("check book.yaml --lang de --strict --json").out, "missing-translation");
}

static void test_faults_name_their_line(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *markdown, *place, *message;
        int status;
    } faults[] = {{"![x](deck.yaml#Sprak)", "rules.md:3:1: error", "Spark", 1},
                  {"![x](none.yaml)", "rules.md:3:1: error", "none.yaml", 1},
                  {"![x]()", "rules.md:3:1: error", "names no file", 1},
                  {"![x](rules.md) ![x](./rules.md)", "rules.md: error", "cannot be a figure", 1},
                  {"See ![x](none.png)", "rules.md:3:5: warning", "none.png", 0},
                  {"Pay :glod:", "rules.md:3:1: warning", "glod", 0},
                  {"a\U0010FFFD", "rules.md:3:1: warning", "U+10FFFD", 0},
                  {"|a|\n|-|\n|b|lost|", "rules.md:5:4: warning", "more cells", 0}};
    scratch_write("deck.yaml", deck);
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        scratch_write("rules.md", format("# Title\n\n%s\n", faults[i].markdown));
        Run run = run_pnpgen("check rules.md");
        assert_contains(run.err, faults[i].place);
        assert_contains(run.err, faults[i].message);
        assert_int_equal(run.status, faults[i].status);
    }
}

static void test_hopeless_books_are_refused(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md", "\n");
    assert_contains(run_pnpgen("check rules.md").err, "no text");
    scratch_write("rules.md", format("%s deep\n", (char *)scratch_keep(g_strnfill(5000, '>'), g_free)));
    assert_contains(run_pnpgen("check rules.md").err, "limit of 64");
    scratch_write("book.yaml", "pnpgen: 1\nkind: rulebook\nsource: rules.md\nmargin: 100\n");
    assert_contains(run_pnpgen("check book.yaml").err, "book.yaml:4:9: error: a page of 210 x 297 mm");
}

static void test_text_in_the_margin_of_the_printer_is_reported(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md", "# Title\n\n" FILLER "\n");
    run_ok("check rules.md --strict --margin 12");
    assert_contains(run_ok("check rules.md --margin 40").err, "lies in the printer's margin");
}

static void test_a_figure_with_a_space_needs_brackets(void **state G_GNUC_UNUSED)
{
    scratch_write("my deck.yaml", deck);
    build("![Spark](<my deck.yaml#Spark>) `![a](b c)` \\![a](b) !\\[a](b c)\n", "");
    assert_contains(pdf_text("book.pdf", 1), "Sparkface");
    scratch_write("rules.md", "# Rules\n\n![Spark](my deck.yaml#Spark)\n");
    assert_contains(run_ok("check rules.md").err, "rules.md:3:1: warning: this is not read as a figure");
}

static void test_messages_quote_no_line_that_the_markdown_lacks(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md", "# Rules\n");
    deck_write("cards: [A]\nfront: [{text: x}]\n");
    const char *err = run_ok("check rules.md deck.yaml --for cut").err;
    assert_contains(err, "rules.md: note: 'Rules' is left out");
    assert_null(strstr(err, "pnpgen: 1"));
}

static void test_a_fence_inside_another_does_not_spoil_later_tables(void **state G_GNUC_UNUSED)
{
    build("~~~\n```\n~~~\n\n|Left|Right|\n|-|-|\n|one|two|\n", "");
    assert_contains(pdf_text("book.pdf", 1), "Right");
    assert_lacks(pdf_text("book.pdf", 1), "|");
}

static void test_chinese_lines_join_without_a_space(void **state G_GNUC_UNUSED)
{
    static const char *const cases[] = {"三十\n六计", "- 三十\n  六计", "**三十**\n六计", "> 三十\n> 六计"};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        build(format("%s\n", cases[i]), "");
        assert_contains(pdf_text("book.pdf", 1), "三十六计");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_markdown_is_typeset_and_other_text_stays),
        scratch_test(test_no_word_is_lost_doubled_or_overprinted),
        scratch_test(test_no_widows_orphans_or_stranded_headings),
        scratch_test(test_short_call_outs_and_openings_stay_on_one_page),
        scratch_test(test_a_one_line_opening_stays_with_its_first_subsection),
        scratch_test(test_contents_and_bookmarks_give_the_true_pages),
        scratch_test(test_tables_repeat_their_header_and_stay_in_the_margins),
        scratch_test(test_cards_are_live_at_their_own_size_without_bleed),
        scratch_test(test_large_figures_shrink_in_proportion),
        scratch_test(test_tall_diagram_runs_over_pages_and_stays_legible),
        scratch_test(test_text_fills_the_gap_before_a_floating_figure),
        scratch_test(test_header_columns_and_booklet),
        scratch_test(test_translation_wins_or_is_missed),
        scratch_test(test_faults_name_their_line),
        scratch_test(test_hopeless_books_are_refused),
        scratch_test(test_text_in_the_margin_of_the_printer_is_reported),
        scratch_test(test_a_figure_with_a_space_needs_brackets),
        scratch_test(test_messages_quote_no_line_that_the_markdown_lacks),
        scratch_test(test_a_fence_inside_another_does_not_spoil_later_tables),
        scratch_test(test_chinese_lines_join_without_a_space),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
