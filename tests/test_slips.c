/* Definitions that are valid but say less than their author meant, and where messages about them point. */
#include "support/decks.h"

#include <string.h>

static void test_text_that_yaml_cuts_short_is_quoted_in_the_hint(void **state G_GNUC_UNUSED)
{
    static const char *const cut[][2] = {
        {"cards: [{name: Spärk, t: Draw a card, then discard one, or two, u: x}]",
         "t: \"Draw a card, then discard one, or two\""},
        {"cards: [{t: 1,000}]", "t: \"1,000\""},
        {"cards: [1,000, 2]\ncolumns: {t: x}", "\"1,000\""},
        {"cards: [a]\ndefaults: {t: Ready, set}", "t: \"Ready, set\""},
        {"cards: [a]\nlookup: {name: {a: {t: Hi, there}}}\ndefaults: {t: x}", "t: \"Hi, there\""},
        {"cards: [{t: x}]\ntranslations: {de: {Draw, then discard: Ziehe}}", "\"Draw, then discard\""},
        {"cards: [{t: x}]\nback: [{text: \"{{w}}\", with: {w: Yes, you}}]", "w: \"Yes, you\""},
        {"cards: [{t: x}]\nback:\n  - text: Card #{{$number}}", "\"Card #{{$number}}\""},
        {"cards:\n  - t: Player #1", "\"Player #1\""},
        {"cards:\n  - t: #1 fan", "\"#1 fan\""},
        {"cards:\n  - t: x\n    color: #f80", "\"#f80\""},
        {"cards: [x]\r\ndefaults:\r\n  u: 😀é\r\n  t: Größe #2\r", "\"Größe #2\""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cut); i++) {
        deck_write(format("%s\nfront: [{text: \"{{t}}\"}]", cut[i][0]));
        Run run = run_pnpgen("check deck.yaml --strict");
        assert_int_equal(run.status, 1);
        assert_int_equal(count_occurrences(run.err, "warning:"), 1);
        assert_contains(run.err, format("hint: put it in quotes: %s\n", cut[i][1]));
    }

    static const char *const doubtful[][2] = {
        {"t: &more Draw two", "'&more' is a YAML anchor"},
        {"t: We are #1 in town", "\"We are #1 in town\""},
        {"t: Draw the # of players", "'# of players' is left out"},
        {"{t: Draw a card, or: discard}", "t: \"Draw a card, or: discard\""}};
    for (gsize i = 0; i < G_N_ELEMENTS(doubtful); i++) {
        deck_write(format("cards:\n  - %s\nfront: [{text: \"{{t}}\"}]", doubtful[i][0]));
        assert_contains(run_ok("check deck.yaml --strict").err, doubtful[i][1]);
    }
}

static void test_true_comments_and_blanks_stay_quiet(void **state G_GNUC_UNUSED)
{
    deck_write("cards:\n"
               "  - {t: A, u: , v: \"x, y\"}\n"
               "  - t: &word Draw two # the 1st\n"
               "    u: *word\n"
               "    v: #todo\n"
               "  - t: Big Bang #todo\n"
               "    count: 3 #1 is the promo\n"
               "  - t: Draw a card. #2 was too strong\n"
               "    court: Hearts\n"
               "front:\n"
               "  - text: \"{{t}}\" #{{u}}\n"
               "    color: navy #000080\n"
               "    font: serif #2nd choice\n"
               "    size: 10 # {{size}}\n"
               "    box: [5,10,50,020]\n");
    assert_string_equal(run_ok("check deck.yaml --pedantic").err, "");
}

static void test_a_mistyped_column_is_named(void **state G_GNUC_UNUSED)
{
    Run run =
        deck_build("cards: [{name: A, count: 2}, {name: B, cuont: 3}]\nfront: [{text: \"{{name}}\"}]", "");
    assert_contains(run.err, "warning: nothing reads 'cuont'");
    assert_contains(run.err, "did you mean 'count'?");

    run = deck_build("extends: illustrated\ncards: [{name: A, txet: Draw}]", "");
    assert_contains(run.err, "possible flaw: nothing reads 'txet'");

    scratch_write("t.csv", "name,quantty\nA,3\n");
    run = deck_build("data: t.csv\nfront: [{text: \"{{name}}\"}]", "");
    assert_contains(run.err, "t.csv:1:2: note: possible flaw: nothing reads 'quantty'");

    scratch_write("t.csv", "name,Anzahl,nmae@de\nA,3,B\n");
    run = deck_build("data: t.csv\nfront: [{text: \"{{name}} {Anzahl}\"}]", "");
    assert_contains(run.err, "'Anzahl' looks like the number of copies");
    assert_contains(run.err, "did you mean 'name@de'?");
    assert_contains(run.err, "'{Anzahl}' is no placeholder");

    run = deck_build("cards:\n  - Draw: two cards\n  - Skip\nfront: [{text: \"{{name}}\"}]", "");
    assert_contains(run.err, "deck.yaml:5:5: note: possible flaw: this card has only the key 'Draw'");
    run = deck_build("extends: illustrated\ncards: [{name: A, effect: Draw}]", "--pedantic");
    assert_contains(run.err, "note: no card shows 'effect'");

    scratch_write("t.csv", "cell,txet\na1,Start\n");
    scratch_write("board.yaml",
                  "pnpgen: 1\nkind: board\nsize: 100\ngrid: {columns: 2, rows: 2}\ndata: t.csv\n");
    assert_contains(run_ok("check board.yaml").err, "nothing reads 'txet'");

    scratch_write("t.csv", "name,names,name2,notes,count,county\nA,B,C,D,1,Kent\n");
    assert_string_equal(deck_build("data: t.csv\nfront: [{text: \"{{name}}\"}]", "--pedantic").err, "");
}

static void test_an_override_needs_an_element(void **state G_GNUC_UNUSED)
{
    const char *rest = "override: {title: {color: red}}\nfront: [{text: x, with: {id: title}}]";
    assert_contains(deck_build(format("cards: [{id: title}]\n%s", rest), "").err,
                    "warning: no element has the id 'title'");

    rest = "layouts: {cards: [{id: title, text: x}]}\noverride: {title: {color: red}}\nfront: cards";
    assert_string_equal(deck_build(format("cards: [{id: title}]\n%s", rest), "--pedantic").err, "");
}

static void test_a_key_that_does_nothing_is_named(void **state G_GNUC_UNUSED)
{
    static const char *const idle[][2] = {
        {"group: [{text: x}], align: center", "it needs 'flow' to be row or column"},
        {"text: a **b**", "write 'markup: markdown'"},
        {"shape: ellipse, radius: 2", "it needs 'shape' to be rect"},
        {"text: x, step: [5, 0]", "it needs 'repeat'"},
        {"text: x, clip: {shape: rect, rotate: 5}", "'rotate' does nothing in a clip"}};

    for (gsize i = 0; i < G_N_ELEMENTS(idle); i++) {
        assert_contains(deck_build(format("front: [{%s}]", idle[i][0]), "--strict").err, idle[i][1]);
        assert_int_equal(run_pnpgen("check deck.yaml --pedantic").status, 1);
    }
    assert_contains(deck_build("base: 5\nfront: []", "").err, "it needs 'standee: yes'");
    assert_contains(deck_build("front: []", "--title-column name").err, "--title-column has no effect");
    deck_build("styles: {round: {radius: 2}}\nfront: [{shape: ellipse, style: round}]", "--pedantic");
}

static void test_a_picture_that_is_squeezed_out_is_named(void **state G_GNUC_UNUSED)
{
    const char *flow = "front: [{flow: column, box: [5, 5, 50, 20], group: [{image: ':heart:', grow: 1}, "
                       "{shape: rect, height: %d}]}]";
    for (int height = 15; height <= 20; height += 5) {
        g_autoptr(GString) keys = g_string_new(flow);
        g_string_replace(keys, "%d", format("%d", height), 1);
        assert_int_equal(strstr(deck_build(keys->str, "").err, "no room is left for the picture") != NULL,
                         height == 20);
    }
}

static void test_each_file_in_a_list_of_fonts_counts_from_the_definition(void **state G_GNUC_UNUSED)
{
    scratch_write("game/deck.yaml",
                  "pnpgen: 1\nkind: deck\ncards: [A]\nfront: [{text: A, font: \"own.ttf, serif\"}]\n");
    assert_int_equal(run_shell("cp \"$(ls \"$PROJECT\"/fonts/*Mono*.ttf | head -1)\" game/own.ttf").status,
                     0);
    assert_string_equal(run_ok("build game/deck.yaml --pedantic -o out.pdf").err, "");
    assert_contains(run_shell("pdffonts out.pdf").out, "Mono");
}

static void test_a_rule_in_a_flow_needs_no_height(void **state G_GNUC_UNUSED)
{
    static const char *const rules[] = {"shape: line, height: 0, stroke: red, stroke-width: 1",
                                        "shape: rect, height: 0, stroke: red, stroke-width: 1, join: bevel",
                                        "height: 0, group: [{shape: line, stroke: red, stroke-width: 1}]"};

    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        deck_build(format("front: [{flow: column, inset: 5, gap: 3, group: [{shape: rect, height: 10, fill: "
                          "blue}, {%s},"
                          "{shape: rect, height: 0, fill: green}, {shape: rect, height: 2, fill: lime}]}]",
                          rules[i]),
                   "--pedantic");
        assert_painted(card_render(1), 0xff0000, 5, 17.5, 50, 1);
        assert_painted(card_render(1), 0x00ff00, 5, 21, 50, 2);
    }
}

static void test_pedantic_fails_on_possible_flaws_alone(void **state G_GNUC_UNUSED)
{
    scratch_write("t.csv", "name;note\nA;B\n");
    deck_write("data: t.csv\nfront: [{shape: ellipse, radius: 2}]");
    assert_int_equal(run_pnpgen("build deck.yaml --strict -o strict.pdf").status, 0);
    assert_string_equal(run_ok("check deck.yaml --quiet").err, "");

    Run run = run_pnpgen("build deck.yaml --pedantic --quiet -o pedantic.pdf");
    assert_int_equal(run.status, 1);
    assert_false(scratch_exists("pedantic.pdf"));
    assert_contains(run.err, "'radius' does nothing here");
    assert_contains(run.err, "--pedantic fails the run for 1 possible flaw;");

    const char *json = run_ok("check deck.yaml --json").out;
    assert_contains(json, "\"severity\": \"note\"");
    assert_int_equal(count_occurrences(json, "\"flaw\": true"), 1);

    assert_contains(run_ok("check t.csv --pedantic").err, "note: ");
}

static void assert_quotes_no_definition(const char *messages)
{
    static const char *const signs[] = {"templates/", "{{",         "check: no", "fit: shrink",
                                        "box: [",     "box: bleed", "<",         "^"};
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        assert_lacks(messages, signs[i]);
}

static void test_no_message_quotes_what_the_user_did_not_write(void **state G_GNUC_UNUSED)
{
    g_autofree char *words = g_strnfill(4000, 'w');
    scratch_write("cards.csv", format("name,text,art\nA,Short,\nB,%s :glod: \U0010FFF0,none.png\n", words));
    Run run = run_ok("check cards.csv");
    assert_contains(run.err, "cards.csv:3:1: warning: card 'B' (cards.csv, row 3): ");
    assert_contains(run.err, "overflows");
    assert_lacks(run.err, "under '");
    assert_quotes_no_definition(run.err);

    run = run_pnpgen("check cards.csv --size 400x400mm");
    assert_contains(run.err, "cards.csv: error: ");
    assert_quotes_no_definition(run.err);

    assert_int_equal(run_shell("mkdir art && /usr/bin/python3 -c \"from PIL import Image; "
                               "Image.new('RGB', (100, 140), 'red').save('art/a.png')\"")
                         .status,
                     0);
    run = run_ok("check art --for press --size poker");
    assert_contains(run.err, "art: warning: card 'a': the picture");
    assert_quotes_no_definition(run.err);

    deck_write("extends: illustrated\ndata: cards.csv");
    assert_quotes_no_definition(run_ok("check deck.yaml").err);

    run = run_pnpgen("check four-suits --paper 60x60mm");
    assert_contains(run.err, "error: ");
    assert_lacks(run.err, "^");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_text_that_yaml_cuts_short_is_quoted_in_the_hint),
        scratch_test(test_true_comments_and_blanks_stay_quiet),
        scratch_test(test_a_mistyped_column_is_named),
        scratch_test(test_an_override_needs_an_element),
        scratch_test(test_a_key_that_does_nothing_is_named),
        scratch_test(test_a_picture_that_is_squeezed_out_is_named),
        scratch_test(test_each_file_in_a_list_of_fonts_counts_from_the_definition),
        scratch_test(test_a_rule_in_a_flow_needs_no_height),
        scratch_test(test_pedantic_fails_on_possible_flaws_alone),
        scratch_test(test_no_message_quotes_what_the_user_did_not_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
