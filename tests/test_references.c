/* A rulebook's references and links, read back from PDF: true page numbers, and annotations on their words.
 */
#include "support/decks.h"

#include <math.h>

#define FILLER "and then the next player takes a card from the stock to lay it on any free cell "
#define CHAPTERS 14

typedef struct {
    int page;
    PnpRect box;
    int to_page; /* 0 for the web */
    double to_y;
    const char *address;
} Link;

static const GArray *read_links(const char *pdf)
{
    Run run = run_shell("python3 \"$PROJECT/tests/support/list_links.py\" %s", pdf);
    assert_int_equal(run.status, 0);

    GArray *links = scratch_keep(g_array_new(FALSE, FALSE, sizeof(Link)), (GDestroyNotify)g_array_unref);
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);
    for (char **line = lines; *line != NULL && **line != '\0'; line++) {
        double numbers[7];
        char *at = *line;
        for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
            numbers[i] = g_ascii_strtod(at, &at);
        Link link = {(int)numbers[0],
                     {numbers[1], numbers[2], numbers[3], numbers[4]},
                     (int)numbers[5],
                     numbers[6],
                     format("%s", at + 1)};
        g_array_append_val(links, link);
    }
    return links;
}

/* Returns: (nullable): the link over the middle of that word. */
static const Link *find_link(const GArray *links, const char *pdf, int page, const char *word)
{
    PnpPoint middle = pnp_rect_center(pdf_word_box(pdf, page, word));
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        if (link->page == page && pnp_rect_contains(link->box, (PnpRect){middle.x, middle.y, 0, 0}))
            return link;
    }
    return NULL;
}

static Link get_link(const GArray *links, const char *pdf, int page, const char *word)
{
    const Link *link = find_link(links, pdf, page, word);
    if (link == NULL)
        fail_msg("'%s' on page %d is no link", word, page);
    return link != NULL ? *link : (Link){0};
}

/* The first page of @text that holds @word, or 0. */
static int find_page(const char *text, const char *word)
{
    const char *found = strstr(text, word);
    int page = 1;
    for (const char *at = text; found != NULL && at < found; at++)
        page += *at == '\f';
    return found != NULL ? page : 0;
}

/* With a plain space for each line end and no-break space. */
static const char *read_text(const char *pdf)
{
    g_autoptr(GString) text = g_string_new(pdf_text(pdf, 0));
    g_string_replace(text, "\u00a0", " ", 0);
    return format("%s", g_strdelimit(text->str, "\n", ' '));
}

static Run build(const char *markdown, const char *look, const char *flags)
{
    scratch_write("rules.md", markdown);
    scratch_write("book.yaml", format("pnpgen: 1\nkind: rulebook\nsource: rules.md\n%s", look));
    return run_ok("build book.yaml %s -o book.pdf", flags);
}

static void test_each_form_of_reference_prints_its_page(void **state G_GNUC_UNUSED)
{
    build(
        "# Title\n\nA [Stocks](#stocks). B (see [them](#stocks)). C [](#stocks). D [on page #](#stocks).\n\n"
        "E [same file](rules.md#stocks). F [other file](more.md#stocks). G [up](#top) [up](#). H [card "
        "#4](#stocks).\n\n"
        "| Where | Page |\n|-|-|\n| Cell | [#](#stocks) |\n\n### Like [Stocks](#stocks)\n\n"
        "\\newpage\n\nBetween\n\n\\newpage\n\n## The *two* stocks {#stocks}\n",
        "", "--pedantic");
    static const char *const expected[] = {
        "A Stocks (p. 3).", "B (see them, p. 3).", "C The two stocks (p. 3).",
        "D on page 3.",     "E same file (p. 3).", "F other file.",
        "G up up.",         "H card #4 (p. 3).",   "Cell 3"};
    const char *text = read_text("book.pdf");
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_contains(text, expected[i]);
    assert_lacks(text, "Like Stocks (");
    assert_lacks(text, "{#");
}

static void test_headings_have_the_ids_of_github_and_of_html(void **state G_GNUC_UNUSED)
{
    static const char *const targets[][2] = {
        {"## Game 7: Duel & more!", "game-7-duel--more"},
        {"## Подсчёт очков", "подсчёт-очков"},
        {"## Größe", "gr%C3%B6%C3%9Fe"},
        {"## Scoring", "Scoring"},
        {"## Scoring", "scoring-1"},
        {"Underlined {#under_lined}\n---", "under_lined"},
        {"## Closed {#счёт} ##", "счёт"},
        {"<a name=\"old\"></a>\n\n## After an anchor", "old"},
        {"<h2 id=\"tagged\">In HTML</h2>", "tagged"},
        {"A paragraph <a id=\"words\"></a>", "words"},
        {"| a |\n|-|\n| <span id=\"cell\">b</span> |", "cell"},
    };
    const char *references = "# Title\n\n", *pages = "";
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        references = format("%s[Ref%zux](#%s)\n", references, i, targets[i][1]);
        pages = format("%s\n\n\\newpage\n\n%s", pages, targets[i][0]);
    }

    build(format("%s%s\n", references, pages), "size: a6\n", "--pedantic");
    const char *text = read_text("book.pdf");
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++)
        assert_contains(text, format("Ref%zux (p. %zu)", i, i + 2));
}

static void test_other_braces_print_as_typed(void **state G_GNUC_UNUSED)
{
    build("## Card {#12}\n\n## Cost {2}\n\n## Escaped \\{#a}\n\n## Code `{#b}`\n\n## In {#c} between\n\nText "
          "{#d}\n",
          "", "--pedantic");
    static const char *const expected[] = {"Card {#12}", "Cost {2}",        "Escaped {#a}",
                                           "{#b}",       "In {#c} between", "Text {#d}"};
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_contains(read_text("book.pdf"), expected[i]);
}

static void test_a_reference_to_nothing_is_a_flaw_with_a_suggestion(void **state G_GNUC_UNUSED)
{
    Run run =
        build("## Stocks\n\nSee [them](#stoks) and [more](#zzzzzz).\n\n## A {#twice}\n\n## B {#twice}\n", "",
              "--strict");
    assert_contains(run.err, "rules.md:3:5: note: possible flaw: no heading has the id '#stoks'");
    assert_contains(run.err, "did you mean 'stocks'?");
    assert_contains(run.err, "write {#zzzzzz} at the end");
    assert_contains(run.err, "line 5 has the id '#twice' too");
    assert_contains(read_text("book.pdf"), "See them and more.");
    assert_int_equal(read_links("book.pdf")->len, 0);
    assert_int_equal(run_pnpgen("check book.yaml --pedantic").status, 1);
}

/* Each chapter refers to several others, so the numbers themselves move the pages. */
static const char *write_chapters(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) book = g_string_new("# Title\n\n[contents]\n\n");
    for (int i = 0; i < CHAPTERS; i++) {
        g_string_append_printf(book, "## Part%dx {#p%d}\n\nBody%dx From%dx [To%dx](#p%d) After%dx\n\n", i, i,
                               i, i, i, (i + 5) % CHAPTERS, i);
        for (int left = g_rand_int_range(random, 2, 16); left > 0; left--) {
            int other = g_rand_int_range(random, 0, CHAPTERS);
            g_string_append_printf(book, FILLER "[see%dx](#p%d)%s", other, other,
                                   left % 4 == 0 ? "\n\n" : " ");
        }
        g_string_append(book, "\n\n");
    }
    return format("%s", book->str);
}

static void test_numbers_are_true_after_they_have_moved_the_text(void **state G_GNUC_UNUSED)
{
    static const char *const looks[] = {"size: [80, 100]\n",
                                        "size: a6\nfont: display\ncover: [{text: Cover}]\n",
                                        "size: [120, 90]\ncolumns: 2\nalign: justify\nhyphenate: yes\n"};
    for (guint32 seed = 0; seed < 9; seed++) {
        const char *markdown = write_chapters(seed);
        build(markdown, format("%sfooter: []\n", looks[seed % G_N_ELEMENTS(looks)]), "--pedantic");
        const char *text = read_text("book.pdf");
        assert_true(find_page(text, format("Body%dx", CHAPTERS - 1)) >= 10);

        for (int i = 0; i < CHAPTERS; i++) {
            const char *right = format("see%dx (p. %d)", i, find_page(text, format("Body%dx", i)));
            assert_int_equal(count_occurrences(text, right),
                             count_occurrences(markdown, format("[see%dx]", i)));
        }
    }
}

/* Returns how many references could be followed. */
static int check_chapter_links(const char *pdf)
{
    const GArray *links = read_links(pdf);
    const char *text = pdf_text(pdf, 0);
    int followed = 0;
    for (int i = 0; i < CHAPTERS; i += 2) {
        const char *body = format("Body%dx", (i + 5) % CHAPTERS), *word = format("To%dx", i);
        int page = find_page(text, word), target = find_page(text, body);
        if (page > 0 && target == 0)
            assert_null(find_link(links, pdf, page, word));
        if (page == 0 || target == 0)
            continue;

        Link link = get_link(links, pdf, page, word);
        PnpRect words = pdf_word_box(pdf, page, word);
        /* The backs of a booklet are upside down. */
        assert_near(
            MIN(fabs(link.box.x - words.x), fabs(link.box.x + link.box.width - words.x - words.width)), 0,
            0.3);
        assert_near(link.box.height, words.height, 1.5);
        assert_null(find_link(links, pdf, page, format("After%dx", i)));
        assert_int_equal(link.to_page, target);
        assert_near(link.to_y, pdf_word_box(pdf, target, body).y - 2, 13);
        followed++;
    }
    return followed;
}

static void test_links_lie_on_their_words_and_lead_to_their_headings(void **state G_GNUC_UNUSED)
{
    build(write_chapters(1), "size: a5\nalign: justify\n", "--pedantic");
    assert_int_equal(check_chapter_links("book.pdf"), CHAPTERS / 2);

    const GArray *links = read_links("book.pdf");
    const char *text = pdf_text("book.pdf", 0);
    for (int i = 0; i < CHAPTERS; i += 3)
        assert_int_equal(get_link(links, "book.pdf", 1, format("Part%dx", i)).to_page,
                         find_page(text, format("Body%dx", i)));

    run_ok("build book.yaml --booklet -o booklet.pdf");
    assert_int_equal(check_chapter_links("booklet.pdf"), CHAPTERS / 2);
    run_ok("build book.yaml --reverse --ink low -o reverse.pdf");
    assert_int_equal(check_chapter_links("reverse.pdf"), CHAPTERS / 2);
    run_ok("build book.yaml --pages fronts -o fronts.pdf");
    assert_in_range(check_chapter_links("fronts.pdf"), 1, CHAPTERS / 2 - 1);
}

static void test_in_a_kit_each_book_keeps_its_own_numbers_and_links(void **state G_GNUC_UNUSED)
{
    scratch_write("first.md", "# First\n\n[Other](#p5)\n\n\\newpage\n\n## Elsewhere {#p5}\n");
    build(write_chapters(2), "", "");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nname: Game\nparts: [first.md, book.yaml]\n");
    run_ok("build kit.yaml -o out");
    assert_int_equal(check_chapter_links("out/kit.pdf"), CHAPTERS / 2);

    const char *text = read_text("out/kit.pdf");
    assert_contains(text, format("To0x (p. %d)", find_page(read_text("book.pdf"), "Body5x")));
    assert_contains(text, "Other (p. 2)");
    int page = find_page(text, "Other (p.");
    assert_int_equal(get_link(read_links("out/kit.pdf"), "out/kit.pdf", page, "Other").to_page, page + 1);
}

static void test_web_addresses_are_links_at_home_and_not_at_a_shop(void **state G_GNUC_UNUSED)
{
    scratch_write("dot.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='30mm' height='20mm'><rect "
                             "width='100%' height='100%' fill='red'/></svg>");
    build("Plain [Site](https://example.org/ä?a=1&b=(2)) plain\n\n(See https://example.org/bare.)\n\n"
          "<a href=\"mailto:a@example.org\">Write</a> [Local](file:///notes.txt) [Sibling](more.md)\n\n"
          "| [Cell](http://example.org/cell) |\n|-|\n\n[![Caption](dot.svg)](https://example.org/dot)\n",
          "", "--pedantic");
    const GArray *links = read_links("book.pdf");
    static const char *const expected[][2] = {{"Site", "https://example.org/%C3%A4?a=1&b=(2)"},
                                              {"https://example.org/bare.)", "https://example.org/bare"},
                                              {"Write", "mailto:a@example.org"},
                                              {"Cell", "http://example.org/cell"},
                                              {"Caption", "https://example.org/dot"}};
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_string_equal(get_link(links, "book.pdf", 1, expected[i][0]).address, expected[i][1]);

    assert_int_equal(links->len, G_N_ELEMENTS(expected) + 1);
    PnpRect picture = picture_find(pdf_render("book.pdf", 1, 100), 0xff0000);
    assert_true(
        pnp_rect_contains(g_array_index(links, Link, links->len - 2).box, pnp_rect_grow(picture, -0.3)));

    run_ok("build book.yaml -o book.svg");
    assert_contains(scratch_read("book.svg", NULL),
                    "<a xlink:href=\"https://example.org/%C3%A4?a=1&amp;b=(2)\">");
    assert_near(picture_find(svg_render("book.svg", 50), 0xff0000).width, 30, 1);

    run_ok("export book.yaml --for press -o shop");
    assert_contains(pdf_text("shop/book.pdf", 1), "Site");
    assert_int_equal(read_links("shop/book.pdf")->len, 0);
}

static void test_the_file_and_its_words_follow_the_language(void **state G_GNUC_UNUSED)
{
    scratch_write("languages/xx.yaml", "pnpgen: 1\nkind: language\nphrases:\n  rulebook.page: \"leaf "
                                       "{{page}}\"\n  rulebook.tip: \"Psst*!\"\n");
    const char *markdown = "## Stocks\n\n[Here](#stocks)\n\n> [!TIP]\n> Look\n";
    build(markdown, "lang: xx\n", "");
    assert_contains(read_text("book.pdf"), "Here (leaf 1) Psst*! Look");

    static const char *const cases[][3] = {
        {"", "", "(en)"}, {"lang: ru\n", "", "(ru)"}, {"lang: ru\n", "--lang pt_BR", "(pt-BR)"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        build(markdown, cases[i][0], cases[i][1]);
        assert_contains(run_shell("qpdf --qdf book.pdf - | grep -a /Lang").out, cases[i][2]);
    }
}

static const char *write_links(const char *id, const char *file)
{
    return format("[See](#%s) [web](%s)\n\n## One\n\n\\newpage\n\n## Two\n", id, file);
}

static void test_a_record_follows_what_references_print(void **state G_GNUC_UNUSED)
{
    build(write_links("one", "a.md"), "", "--record record.json");
    scratch_write("rules.md", write_links("one", "b.md"));
    assert_contains(run_ok("check book.yaml --since record.json --json").out, "\"pages\": 0");
    scratch_write("rules.md", write_links("two", "a.md"));
    assert_contains(run_ok("check book.yaml --since record.json --json").out, "\"pages\": 2");
}

/* Release 1.0 printed such a link as its text, so the frozen record is that of this book too. */
static void test_a_book_of_release_1_is_not_printed_again_for_its_links(void **state G_GNUC_UNUSED)
{
    run_shell("cp -r \"$PROJECT/tests/compat/format-1/.\" . && chmod -R u+w . && sed -i "
              "'s/^Shuffle/[Shuffle](#setup)/' rules.md");
    run_ok("build rulebook.yaml -o book.pdf");
    assert_contains(read_text("book.pdf"), "Shuffle (p. 2)");
    assert_contains(run_ok("check rulebook.yaml --since stored/every-kind-1.json --json").out,
                    "\"pages\": 0");
}

static void test_every_address_that_a_reader_can_use_is_printed(void **state G_GNUC_UNUSED)
{
    build("[Write](mailto:a@example.org?subject=Hi) <b@example.org> [Call](tel:+123) "
          "[Site](www.example.org/a)\n\n"
          "See www.example.org/bare awww.no\n",
          "", "--pedantic");
    assert_contains(read_text("book.pdf"),
                    "Write (a@example.org) b@example.org Call (+123) Site (www.example.org/a)");

    const GArray *links = read_links("book.pdf");
    assert_string_equal(get_link(links, "book.pdf", 1, "Site").address, "http://www.example.org/a");
    assert_string_equal(get_link(links, "book.pdf", 1, "www.example.org/bare").address,
                        "http://www.example.org/bare");
    assert_null(find_link(links, "book.pdf", 1, "awww.no"));
}

static void test_a_mistyped_reference_is_a_flaw(void **state G_GNUC_UNUSED)
{
    static const char *const slips[] = {"[x](two-stocks)", "[x](#Two stocks)", "[x] (#two-stocks)",
                                        "[x](# two-stocks)"};
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++) {
        const char *said = build(format("## Two stocks\n\n%s\n", slips[i]), "", "--strict").err;
        assert_contains(said, "rules.md:3:1: note: possible flaw");
        assert_contains(said, "reference");
    }

    scratch_write("art/map.txt", "");
    build("## License\n\n[x](LICENSE)\n\n## Art\n\n[x](art)\n", "", "--pedantic");
    build("## Two stocks\n\n`[x](#two-stocks)` [red] (#ff0000) (#two-stocks) [x](more.md)\n", "",
          "--pedantic");
}

static void test_what_other_programs_write_for_ids_and_contents_works(void **state G_GNUC_UNUSED)
{
    static const char *const contents[] = {"[Contents]", "[TOC]", "[[_TOC_]]"};
    scratch_write("dot.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'><circle r='90'/></svg>");
    for (gsize i = 0; i < G_N_ELEMENTS(contents); i++) {
        build(format("%s\n\n[Map](#map) [Plan](#plan)\n\n\\newpage\n\n## Alpha\n\n![](dot.svg){#map}\n\n"
                     "\\newpage\n\n![](dot.svg){#plan width=10%%}\n",
                     contents[i]),
              "", "--pedantic");
        assert_contains(pdf_text("book.pdf", 1), "Alpha");
        assert_contains(read_text("book.pdf"), "Map (p. 2) Plan (p. 3)");
        assert_lacks(read_text("book.pdf"), "#");
    }
}

static void test_a_page_number_never_starts_a_line(void **state G_GNUC_UNUSED)
{
    for (int width = 44; width <= 56; width += 2) {
        build("## A\n\nRead about it [on page #](#a)\n", format("size: [%d, 100]\nmargin: 8\n", width), "");
        assert_lacks(pdf_text("book.pdf", 1), "page\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_each_form_of_reference_prints_its_page),
        scratch_test(test_headings_have_the_ids_of_github_and_of_html),
        scratch_test(test_other_braces_print_as_typed),
        scratch_test(test_a_reference_to_nothing_is_a_flaw_with_a_suggestion),
        scratch_test(test_numbers_are_true_after_they_have_moved_the_text),
        scratch_test(test_links_lie_on_their_words_and_lead_to_their_headings),
        scratch_test(test_in_a_kit_each_book_keeps_its_own_numbers_and_links),
        scratch_test(test_web_addresses_are_links_at_home_and_not_at_a_shop),
        scratch_test(test_the_file_and_its_words_follow_the_language),
        scratch_test(test_a_record_follows_what_references_print),
        scratch_test(test_a_book_of_release_1_is_not_printed_again_for_its_links),
        scratch_test(test_every_address_that_a_reader_can_use_is_printed),
        scratch_test(test_a_mistyped_reference_is_a_flaw),
        scratch_test(test_what_other_programs_write_for_ids_and_contents_works),
        scratch_test(test_a_page_number_never_starts_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
