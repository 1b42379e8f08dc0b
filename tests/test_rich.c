/* Rich markup, replacements, icons of a definition's own, a workbook's looks, and text along an arc. */
#include "kinds/input.h"
#include "part/vocabulary.h"
#include "support/decks.h"
#include "support/faces.h"
#include "support/tables.h"
#include "text/rich.h"

#include <math.h>
#include <string.h>

#define SEED 16
#define SQUARE(fill)                                                                                         \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0H9V9H0ZM1 1V2H2V1Z' fill='" fill \
    "'/></svg>"
#define LIBRARY                                                                                              \
    "colors: {fire: '#ff0000'}\nstyles: {big: {size: 200%}, key: {style: big, weight: bold, color: blue}, "  \
    "boxed: {align: center}}\n"

static PnpDiags *diags;

static const PnpDefinition *define(const char *keys)
{
    diags = scratch_keep(pnp_diags_new(), (GDestroyNotify)pnp_diags_free);
    PnpContext *context = scratch_keep(pnp_context_new(NULL, NULL, diags), (GDestroyNotify)pnp_context_free);
    PnpLoad load = pnp_load_start(context, &pnp_home_printer);
    return pnp_definition_from_text(&load, scratch_path("d.yaml"), NULL,
                                    format("pnpgen: 1\n%s%s", LIBRARY, keys));
}

static void name_span(GString *out, const PnpSpanStyle *span)
{
    if (span == NULL)
        return;

    name_span(out, span->outer);
    if (span->color.alpha >= 0)
        g_string_append_printf(out, "#%06x", pnp_color_to_hex(span->color));
    if (span->rise != 0)
        g_string_append_c(out, span->rise > 0 ? '^' : '_');
    else if (span->scale != 1 || span->size > 0)
        g_string_append_printf(out, span->size > 0 ? "%.0fpt" : "%.0f%%",
                               span->size > 0 ? span->size : span->scale * 100);
    if (span->weight >= 700)
        g_string_append_c(out, 'B');
}

/* Each stretch that is not plain as «marks:text», and an icon as @ with its label. */
static const char *read_markup(const PnpDefinition *definition, PnpMarkup markup, const char *text)
{
    g_auto(PnpRich) rich = pnp_rich_empty();
    pnp_rich_add_styled(&rich, text, &(PnpTextStyle){.markup = markup, .vocabulary = definition->vocabulary},
                        (PnpPlace){.diags = diags});

    g_autoptr(GString) out = g_string_new(NULL), marks = g_string_new(NULL);
    for (guint i = 0, start = 0; i < rich.stretches->len; i++) {
        const PnpStretch *stretch = &g_array_index(rich.stretches, PnpStretch, i);
        name_span(g_string_truncate(marks, 0), stretch->span);
        for (int bit = 0; bit < 7; bit++)
            if (stretch->emphasis & 1U << bit)
                g_string_append_c(marks, "bicsxhu"[bit]);

        const char *words = format("%.*s", stretch->end - (int)start, rich.text->str + start);
        if (stretch->icon != NULL)
            words = format("@%s", stretch->icon->label != NULL ? stretch->icon->label : "");
        g_string_append(out, marks->len > 0 ? format("«%s:%s»", marks->str, words) : words);
        start = (guint)stretch->end;
    }
    return format("%s", out->str);
}

static int count_messages(void)
{
    return pnp_diags_count_from(diags, PNP_NOTE);
}

static void test_rich_markup_is_read(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"[Burn 2]{fire} now", "«#ff0000:Burn 2» now"},
        {"**[a]{key}**, [*b* [c]{#0f0}]{.big}", "«#0000ff200%Bb:a», «200%i:b»«200%: »«200%#00ff00:c»"},
        {"[a]{big FIRE} [x] [y](z) {fire}", "«#ff0000200%:a» [x] [y](z) {fire}"},
        {"<b>a<I>b</b>c</i><u>d</u><s>e</s>", "«b:a»«bi:b»«i:c»«u:d»«s:e»"},
        {"H<sub>2</sub>O<sup>+</sup><b>open", "H«_:2»O«^:+»«b:open»"},
        {"**Cost:**<br/> a\\nb\\13\\c<BR>\nd", "«b:Cost:»\na\nb\nc\nd"},
        {"<span style=\"color: fire; font-size: 14pt\">a</span><font color=blue>b</font>",
         "«#ff000014pt:a»«#0000ff:b»"},
        {"<color=#00ff00>a</color>[b]b[/b][color=red]c[/color][i]", "«#00ff00:a»«b:b»«#ff0000:c»[i]"},
        {"&amp;&lt;b&gt;&#9733;&nope; R&D", "&<b>★&nope; R&D"},
        {"\\[a]{fire} \\<b> \\\\n \\*a\\*", "[a]{fire} <b> \\n *a*"},
        {"a <b and c> d < 3 <name>", "a <b and c> d < 3 <name>"},
        {"1. a\n1. b\nc\n7) d\n1\\. e\n2024. f", "«h:1. »a\n«h:2. »b\nc\n«h:7) »d\n1. e\n2024. f"},
        {"<ol><li>a</li> <li>b</ol><ul><li>c</li></ul><p>d</p>", "«h:1. »a\n«h:2. »b\n«h:• »c\nd\n"},
        {"<ol start=4><li><p>a</p><ol><li>b</ol><li>c<li value=9>d</ol>",
         "«h:4. »a\n«h:    1. »b\n«h:5. »c\n«h:9. »d\n"},
        {"<font size=5>a</font><span size='x-small' underline='single'>b</span><span font='Bold 12'>c</span>",
         "«144%:a»«69%u:b»«12ptB:c»"},
        {"<ul><li>a\n  <ul><li>b", "«h:• »a\n«h:    • »b"},
        {"<b>- a</b>", "«h:• »«b:a»"},
        {":2: :(X): :coin(3): :coin():", "@2 @X @3 @"},
        {"10:30:45 3:2:1 :coin:2:gem::7:", "10:30:45 3:2:1 @2@@7"},
    };
    const PnpDefinition *definition = define("");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(read_markup(definition, PNP_MARKUP_RICH, cases[i][0]), cases[i][1]);
    assert_int_equal(count_messages(), 0);
}

static void test_markdown_keeps_its_meaning(void **state G_GNUC_UNUSED)
{
    static const char typed[] = "1. [a]{fire} <b>b</b>\\n &amp; :2: :coin(3):";
    assert_string_equal(read_markup(define(""), PNP_MARKUP_MARKDOWN, typed), typed);

    const PnpDefinition *replacing = define("replace: {X: '<i>[X]{fire}</i>'}");
    assert_string_equal(read_markup(replacing, PNP_MARKUP_MARKDOWN, format("%s X", typed)),
                        format("%s «#ff0000i:X»", typed));
    assert_string_equal(read_markup(replacing, PNP_MARKUP_NONE, "X"), "X");
}

static void test_what_is_not_read_is_named(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"[a]{frie}", "a",
         "warning unknown-name deck.yaml:7: card 'A' (deck.yaml, line 6): no style or colour is named "
         "'frie'"},
        {"[a]{boxed}", "a", "the style 'boxed' changes nothing"},
        {"a</b>", "a</b>", "'</b>' closes nothing"},
        {"<b>a<b/> b", "a b", "<b/> opens that tag"},
        {"coin<s> won", "coin won", "<s> is never closed"},
        {"<ol type=a><li>a", "1. a", "the attributes of <ol> are not applied"},
        {"<img src=a.png>", "<img src=a.png>", "the tag <img> is not read"},
        {"<span background=red>a</span>", "a", "'background: red' in a tag is not applied"},
        {":cion(3):", ":cion(3):", "did you mean 'coin'?"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_faces(
            faces_of_deck(format("%smarkup: rich\ncards: [{name: A, t: '%s'}]\nfront: [{text: '{{t}}'}]\n",
                                 LIBRARY, cases[i][0])),
            cases[i][1], cases[i][2]);
}

static void test_replacements_take_the_longest_whole_word_once(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"Kindle, Kindled reKindle kindle _Kindle_", "«b:Kindle», Kindled reKindle kindle «bi:Kindle»"},
        {"Kindle all%nKindle", "ALL\n«b:Kindle»"},
        {"a\\nKindle", "a\n«b:Kindle»"},
        {"up down", "down up"},
        {"👊👊🏽👊\uFE0F ⚠ ⚠\uFE0F", "@@@ ! !"},
        {"coin :coin: :coin(2): [coin]{fire}", "@ @ @2 «#ff0000:@»"},
        {"fire [x]{fire} <font color=fire>y</font> https://a.org/fire",
         "FIRE «#ff0000:x» «#ff0000:y» https://a.org/fire"},
        {"先攻击后 Огонь Огоньки", "先«b:攻击»后 «i:Огонь» Огоньки"},
        {"<<a>> :atk:", "«#ff0000:a» @"},
        {"+1 +10 \\~ ~ ~~a~~ **@**", "ONE «b:+»10 ~ ME «s:a» "},
        {"a👊b 1{C}2 a+b", "a@b 1@32 a«b:+»b"},
        {"**火**两次 **coin**2 x**coin**", "«b:@»两次 «b:@»2 x«b:@»"},
        {"[color=fire]x[/color] :gem(up): (gem)", "«#ff0000:x» @up @"},
    };
    const PnpDefinition *definition = define(
        "replace: {Kindle: '**Kindle**', Kindle all: ALL, '%n': \"\\n\", up: down, down: up, 👊: ':sword:',\n"
        "  \"⚠\\uFE0F\": '!', coin: ':coin:', fire: FIRE, 攻击: <b>攻击</b>, Огонь: '*Огонь*', '<<': '[',\n"
        "  '>>': ']{fire}', ':atk:': ':sword:', '{C}': ':3:', '+1': ONE, '~': ME, '@': '', +: '**+**', 火: "
        "':flame:', (: ':', ): ':'}");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(read_markup(definition, PNP_MARKUP_RICH, cases[i][0]), cases[i][1]);
    assert_int_equal(count_messages(), 0);
}

static void test_a_replacement_can_take_a_cards_value(void **state G_GNUC_UNUSED)
{
    static const char keys[] =
        "cards: [{name: Imp, t: '~ bites'}, {name: Elk, t: '~ runs'}]\ndefaults: {name: X}\n"
        "replace: {'~': '{{%s}}'}\nfront: [{text: '{{t}}', markup: %s}]\n";
    assert_faces(faces_of_deck(format(keys, "name", "markdown")), "Imp bites|Elk runs", "");
    assert_faces(faces_of_deck(format(keys, "nmae", "markdown")), "~ bites|~ runs", "did you mean 'name'?");
    assert_faces(faces_of_deck(format(keys, "name", "none")), "~ bites|~ runs",
                 "'replace' does nothing here");

    scratch_write("rules.md", "Takes ~5 minutes in VERSION.\n");
    scratch_write("r.yaml", "pnpgen: 1\nkind: rulebook\nsource: rules.md\ndefaults: {v: 2}\n"
                            "replace: {'~': '{{name}}', VERSION: 'v{{v}}'}\n");
    assert_contains(run_ok("build r.yaml --strict -o out.pdf").err, "'~' stays as typed");
    assert_contains(pdf_text("out.pdf", 1), "Takes ~5 minutes in v2.");
}

/* Markup may take signs away, but never a letter that stands outside it. */
static void test_no_mix_of_markup_loses_a_word(void **state G_GNUC_UNUSED)
{
    static const char *const signs[] = {
        "[", "]", "]{fire}", "<b>", "</b>", "<sup>", "**", "*", "\\", "\\n", "<br>", "<li>",
        "&", "<", ":",       ":2:", "1. ",  "- ",    "\n", " ", "%n", "~~",  "[/b]", "\uFDD1"};
    const PnpDefinition *definition = define("replace: {'%n': \"\\n\"}");
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int round = 0; round < 1500; round++) {
        guint kept = scratch_count_kept();
        g_autoptr(GString) text = g_string_new(NULL);
        int words = 0;
        for (int i = g_rand_int_range(random, 1, 14); i > 0; i--) {
            gboolean is_word = g_rand_int_range(random, 0, 3) == 0;
            g_string_append(text, is_word ? "Ж" : signs[g_rand_int_range(random, 0, G_N_ELEMENTS(signs))]);
            words += is_word;
        }

        const char *read = read_markup(definition, PNP_MARKUP_RICH, text->str);
        if (count_occurrences(read, "Ж") != words || !g_utf8_validate(read, -1, NULL))
            fail_msg("'%s' is read as '%s'", text->str, read);
        scratch_release_after(kept);
    }
}

static void test_spans_print_in_their_size_and_colour(void **state G_GNUC_UNUSED)
{
    Run run = deck_build(
        LIBRARY "markup: rich\nfront:\n"
                "  - {text: 'Aa [Hh]{key} Bb<sup>Up</sup> Zz\\nNext', box: [5, 5, 50, 30], size: 10}\n"
                "  - {text: 'AVAVAVfi.', box: [5, 40, 50, 10], size: 16}\n"
                "  - {text: 'A[V]{fire}A[V]{fire}AVfi.', box: [5, 50, 50, 10], size: 16}\n",
        "--pedantic");
    assert_string_equal(run.err, "");
    PnpRect plain = pdf_word_box("out.pdf", 1, "Aa"), big = pdf_word_box("out.pdf", 1, "Hh");
    PnpRect raised = pdf_word_box("out.pdf", 1, "Up"), next = pdf_word_box("out.pdf", 1, "Next");
    assert_near(big.height / plain.height, 2, 0.01);
    assert_near(raised.height / plain.height, 0.7, 0.01);
    assert_true(raised.y + raised.height < plain.y + plain.height - 1);
    assert_true(next.y - plain.y > 5); /* 4.4 mm without the large span */

    Picture card = card_render(1);
    assert_near(picture_find(card, 0x0000ff).x, big.x - 10, 0.8);
    assert_near(picture_ink(card, (PnpRect){0, 50, 60, 10}).width,
                picture_ink(card, (PnpRect){0, 40, 60, 10}).width, 0.11);
    assert_true(picture_find(card, 0xff0000).y > 50);
}

static void test_a_line_may_end_between_styles_where_unicode_says(void **state G_GNUC_UNUSED)
{
    deck_build("markup: rich\nfront:\n  - {text: '**attack**/**defence**', box: [5, 5, 18, 20]}\n"
               "  - {text: '1. [first]{red}<b>ly</b> again', box: [5, 40, 18, 20]}\n"
               "  - {text: '11111–**22222**', box: [30, 5, 15, 20]}\n",
               "--strict");
    assert_true(pdf_word_box("out.pdf", 1, "defence").y > pdf_word_box("out.pdf", 1, "attack/").y + 3);
    assert_near(pdf_word_box("out.pdf", 1, "again").x, pdf_word_box("out.pdf", 1, "firstly").x, 0.15);
}

static void test_a_space_bears_an_enclosing_mark(void **state G_GNUC_UNUSED)
{
    deck_build("front:\n  - {text: 'a \u20e0 b', box: [5, 5, 50, 20], size: 20}\n"
               "  - {text: 'a\u00a0\u20e0 b', box: [5, 45, 50, 20], size: 20}\n",
               "");
    Picture card = card_render(1);
    assert_near(picture_ink(card, (PnpRect){0, 0, 60, 40}).width,
                picture_ink(card, (PnpRect){0, 40, 60, 40}).width, 0.11);
}

static void test_icons_come_from_folders_in_colours_of_their_own(void **state G_GNUC_UNUSED)
{
    scratch_write("icons/Duct Tape.svg", SQUARE("#00ff00"));
    scratch_write("icons/dark.svg", SQUARE("black"));
    scratch_write("icons/ink.svg", SQUARE("currentColor"));
    scratch_write("base.yaml", "pnpgen: 1\nicons: icons/\n");
    Run run = deck_build(
        "extends: base.yaml\ncards: [{c: '#00ffff'}]\nmarkup: rich\n"
        "icons: {dark: {color: red, scale: 2}, sea: {image: ':ink:', color: '{{c}}'}, alias: ':sea:'}\n"
        "front:\n  - {text: ':duct tape::dark::alias:', box: [5, 5, 50, 20], size: 10mm}\n"
        "  - {image: ':ink(7):', color: blue, box: [5, 40, 20, 20]}\n"
        "  - {image: ':sea:', color: magenta, box: [30, 40, 20, 20]}\n",
        "--pedantic");
    assert_string_equal(run.err, "");
    Picture card = card_render(1);
    assert_near(picture_find(card, 0x00ff00).height, 8.8, 0.2);
    assert_near(picture_find(card, 0xff0000).height, 17.6, 0.2);
    assert_near(picture_find(card, 0x00ffff).height, 8.8, 0.2);
    assert_painted(card, 0xff00ff, 30, 40, 20, 20);
    assert_painted(card, 0x0000ff, 5, 40, 20, 20);
    assert_near(pnp_rect_center(pdf_word_box("out.pdf", 1, "7")).x, 25, 0.3);
    assert_true(picture_color(card, 15, 46.2) == 0xffffff); /* the bar of the 7 */

    assert_faces(faces_of_deck("cards: [A]\nicons: {a: ':b:', b: ':a:'}\nfront: [{image: ':a:'}]\n"),
                 ":a:", "cycle");
    assert_faces(faces_of_deck("cards: [A]\nicons: gone/\nfront: []\n"), "", "is no folder");
    assert_faces(faces_of_deck("cards: [A]\nicons: {fyre: {color: red}}\nfront: [{image: ':fyre:'}]\n"),
                 ":fyre:", "':fyre:' has no picture");
}

static void test_icons_of_an_extended_file_merge_by_name(void **state G_GNUC_UNUSED)
{
    scratch_write("red.svg", SQUARE("#ff0000"));
    scratch_write("blue.svg", SQUARE("#0000ff"));
    scratch_write("base.yaml", "pnpgen: 1\nicons: {k: red.svg}\n");
    deck_build("extends: base.yaml\nicons: {K: blue.svg}\nfront:\n  - {image: ':k:', box: [5, 5, 9, 9]}\n"
               "  - {image: ':K:', box: [5, 25, 9, 9]}\n",
               "--strict");
    assert_painted(card_render(1), 0xff0000, 5, 5, 9, 9);
    assert_painted(card_render(1), 0x0000ff, 5, 25, 9, 9);
}

static void test_a_label_outlasts_low_ink_and_stands_on_a_board(void **state G_GNUC_UNUSED)
{
    deck_build("front: [{image: ':7:', color: blue, box: [5, 40, 20, 20]}]\n", "--strict --ink low");
    assert_painted(card_render(1), 0x0000ff, 5, 40, 20, 20);
    assert_true(picture_color(card_render(1), 15, 46.2) == 0xffffff);

    deck_build("front:\n  - {shape: rect, box: bleed, fill: navy}\n  - {image: ':7:', color: white, box: [5, "
               "40, 20, 20]}\n",
               "--strict --ink low");
    assert_true(picture_color(card_render(1), 7, 50) == 0x222222);
    assert_true(picture_color(card_render(1), 15, 46.2) == 0xffffff);

    scratch_write("b.yaml", "pnpgen: 1\nkind: board\ngrid: {columns: 1, rows: 1, cell: 30}\n"
                            "cells: [{cell: 1, image: ':coin(8):'}]\n");
    assert_faces(faces_of_file("b.yaml"), "8", "");
}

static const char *read_cell(TableResult result, int row)
{
    const PnpTable *table = result.table;
    for (int i = 0; i < table->styled_count; i++)
        if (table->styled[i].plain == table->rows[row].cells[0])
            return read_markup(define(""), PNP_MARKUP_RICH, table->styled[i].marked);
    return table->rows[row].cells[0];
}

static TableResult write_workbook(void)
{
    const char *const parts[] = {
        "xl/workbook.xml",
        "<workbook><sheets><sheet name='Cards' r:id='a'/></sheets></workbook>",
        "xl/_rels/workbook.xml.rels",
        "<Relationships><Relationship Id='a' Type='urn:x/worksheet' Target='one.xml'/></Relationships>",
        "xl/styles.xml",
        ("<styleSheet><fonts><font><b val='0'/></font><font><b/></font></fonts>"
         "<cellXfs><xf/><xf fontId='1'/></cellXfs></styleSheet>"),
        "xl/sharedStrings.xml",
        "<sst><si><r><t>One </t></r><r><rPr><i/></rPr><t>two</t></r><r><rPr/><t> three</t></r></si></sst>",
        "xl/one.xml",
        ("<worksheet><sheetData><row><c t='str'><v>rules</v></c></row><row><c t='s'><v>0</v></c></row>"
         "<row><c t='s' s='1'><v>0</v></c></row><row><c s='1'><v>12</v></c></row>"
         "<row><c t='inlineStr'><is><r><t>x</t></r><r><rPr><vertAlign "
         "val='superscript'/><strike/></rPr><t>2</t></r></is></c></row>"
         "</sheetData></worksheet>"),
        NULL};
    return parse_zipped(parts, NULL);
}

static void test_a_workbook_gives_its_own_looks(void **state G_GNUC_UNUSED)
{
    TableResult xlsx = write_workbook();
    assert_string_equal(xlsx.cells, "rules / One two three / One two three / 12 / x2");
    assert_string_equal(read_cell(xlsx, 0), "One «i:two» three");
    assert_string_equal(read_cell(xlsx, 1), "«b:One »«i:two» three");
    assert_string_equal(read_cell(xlsx, 2), "«b:12»");
    assert_string_equal(read_cell(xlsx, 3), "x«^s:2»");

    const char *const parts[] = {
        "content.xml",
        "<document><style name='b'><text-properties font-weight='bold'/></style>"
        "<style name='n'><text-properties font-weight='normal' font-style='italic'/></style>"
        "<spreadsheet><table name='A'><table-row><table-cell><p>rules</p></table-cell></table-row>"
        "<table-row><table-cell style-name='b'><p>One <span "
        "style-name='n'>two</span></p><p>three</p></table-cell>"
        "</table-row></table></spreadsheet></document>",
        NULL};
    assert_string_equal(read_cell(parse_zipped(parts, NULL), 0), "«b:One »«i:two»\n«b:three»");
}

static void test_only_rich_text_shows_a_cells_looks(void **state G_GNUC_UNUSED)
{
    static const char keys[] =
        "data: book.xlsx#Cards\ncolumns: {t: '({{rules}})'}\nwhere: {rules: [12, x2]}\n"
        "front: [{text: '{{t}}{{= LEN(rules)}}', markup: %s}]\n";
    write_workbook();
    assert_faces(faces_of_deck(format(keys, "rich")), "( 12 )2|(x 2 )2", "");
    assert_faces(faces_of_deck(format(keys, "markdown")), "(12)2|(x2)2", "cell-style");
    assert_faces(
        faces_of_deck("data: book.xlsx\nwhere: {rules: 12}\nmarkup: rich\nstyles: {s12: {color: red}}\n"
                      "front: [{text: ':coin({{rules}}): [a]{s{{rules}}} ({{= IF(1, rules)}})'}]\n"),
        "12 a ( 12 )", "");
}

static void test_a_kit_dresses_its_cards_board_and_rules(void **state G_GNUC_UNUSED)
{
    scratch_write(
        "rules.md",
        "# Rules\n\nYou may Draw\nCards, or [Burn](#burn) :atk: `Burn` [Hot]{hot} :4:\n\n## Burn\n\nEnd.\n");
    scratch_write("t.csv", "name,t\nA,Burn%nnow\n");
    scratch_write("monsters.yaml", "pnpgen: 1\nkind: deck\ndata: t.csv\nstyles: {hot: {color: '#00ff00', "
                                   "weight: bold}}\nfront: [{text: '{{t}}', size: 20}]\n");
    scratch_write(
        "map.yaml",
        "pnpgen: 1\nkind: board\ngrid: {columns: 1, rows: 1, cell: 60}\ncells: [{cell: 1, text: Burn}]\n");
    scratch_write(
        "kit.yaml",
        "pnpgen: 1\nkind: kit\nmarkup: rich\nparts: [monsters.yaml, map.yaml, rules.md]\n"
        "styles: {hot: {color: '#ff0000', weight: bold, size: 20}}\n"
        "replace: {Burn: '[Fry]{hot}', '%n': \"\\n\", Draw Cards: Take, ':atk:': Hit, Print: Oops}\n");
    assert_string_equal(run_ok("build kit.yaml --pedantic -o out").err, "");

    assert_contains(pdf_text("out/rules.pdf", 1), "You may Take, or Fry");
    assert_contains(pdf_text("out/rules.pdf", 1), "(p. 1) Hit Burn Hot 4");
    assert_contains(pdf_text("out/monsters.pdf", 1), "Fry\nnow");
    assert_lacks(pdf_text("out/kit.pdf", 0), "Oops");
    assert_false(pnp_rect_is_none(picture_find(pdf_render("out/monsters.pdf", 1, 72), 0x00ff00)));
    assert_false(pnp_rect_is_none(picture_find(pdf_render("out/map.pdf", 1, 72), 0xff0000)));
    assert_false(pnp_rect_is_none(picture_find(pdf_render("out/rules.pdf", 1, 72), 0xff0000)));

    run_ok("build kit.yaml --record r.json -o out.pdf");
    const char *changes =
        run_shell("sed -i s/ff0000/aa0000/ kit.yaml; \"$PNPGEN\" check kit.yaml --since r.json").out;
    assert_contains(changes, "print: Rules");
    assert_contains(changes, "print: map");
    assert_lacks(changes, "print: A");
}

/* The least and the greatest distance of a colour's pixels from a point. */
static PnpPoint find_reach(Picture card, guint32 rgb, PnpPoint center)
{
    PnpPoint reach = {INFINITY, 0};
    for (int row = 0; row < 800; row++) {
        for (int column = 0; column < 600; column++) {
            double x = column / 10.0, y = row / 10.0, distance = hypot(x - center.x, y - center.y);
            if (color_near(picture_color(card, x, y), rgb, 24))
                reach = (PnpPoint){MIN(reach.x, distance), MAX(reach.y, distance)};
        }
    }
    return reach;
}

static void test_text_follows_a_circle_and_stays_searchable(void **state G_GNUC_UNUSED)
{
    Run run = deck_build(
        "front:\n  - {text: THE HIGH MINT IN THE HILL, arc: top, box: [10, 5, 40, 40], size: 4mm, color: "
        "red}\n"
        "  - {text: FIFTEEN, arc: bottom, box: [10, 5, 40, 40], size: 4mm, color: blue}\n"
        "  - {text: Little official smile, arc: -25, box: [5, 55, 50, 20], size: 14, color: lime}\n",
        "--strict");
    assert_string_equal(run.err, "");
    Picture card = card_render(1);
    PnpPoint top = find_reach(card, 0xff0000, (PnpPoint){30, 25}),
             bottom = find_reach(card, 0x0000ff, (PnpPoint){30, 25});
    assert_near(top.x, 16.8, 0.25); /* capitals are 2.86 mm tall */
    assert_near(top.y, 19.7, 0.25);
    assert_near(bottom.x, 16.2, 0.25);
    assert_near(bottom.y, 19.05, 0.25);
    assert_near(pnp_rect_center(picture_find(card, 0xff0000)).x, 30, 0.5);
    assert_true(picture_find(card, 0x0000ff).y > 38);
    assert_true(picture_find(card, 0x00ff00).height > 9);

    run_ok("export deck.yaml --for press --standard x-1a -o x1a");
    run_ok("export deck.yaml --for cards --format pdf -o faces");
    const char *const texts[] = {pdf_text("out.pdf", 1), run_shell("pdftotext x1a/*deck.pdf -").out,
                                 run_shell("pdftotext faces/*.pdf -").out};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_int_equal(count_occurrences(texts[i], "THE HIGH MINT IN THE HILL"), 1);
        assert_contains(texts[i], "Little official smile");
    }

    assert_contains(
        faces_of_deck("cards: [A]\nfront: [{text: Far too long a text, arc: top, arc-angle: 30}]\n").messages,
        "text-overflow");
    static const char bent[] =
        "cards: [A]\nfront: [{text: A rather long line, arc: 15, box: [5, 5, 50, 5]%s}]\n";
    assert_contains(faces_of_deck(format(bent, "")).messages, "mm too tall");
    assert_string_equal(faces_of_deck(format(bent, ", fit: shrink")).messages, "");
    assert_contains(faces_of_deck("cards: [A]\nfront: [{text: A, arc: round}]\n").messages,
                    "'round' is not an arc");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_rich_markup_is_read),
        scratch_test(test_markdown_keeps_its_meaning),
        scratch_test(test_what_is_not_read_is_named),
        scratch_test(test_replacements_take_the_longest_whole_word_once),
        scratch_test(test_a_replacement_can_take_a_cards_value),
        scratch_test(test_no_mix_of_markup_loses_a_word),
        scratch_test(test_spans_print_in_their_size_and_colour),
        scratch_test(test_a_line_may_end_between_styles_where_unicode_says),
        scratch_test(test_a_space_bears_an_enclosing_mark),
        scratch_test(test_icons_come_from_folders_in_colours_of_their_own),
        scratch_test(test_icons_of_an_extended_file_merge_by_name),
        scratch_test(test_a_label_outlasts_low_ink_and_stands_on_a_board),
        scratch_test(test_a_workbook_gives_its_own_looks),
        scratch_test(test_only_rich_text_shows_a_cells_looks),
        scratch_test(test_a_kit_dresses_its_cards_board_and_rules),
        scratch_test(test_text_follows_a_circle_and_stays_searchable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
