/* How definitions are read: the wording and position of errors, and files as people save them. */
#include "support/decks.h"

#include <jansson.h>
#include <string.h>

static const char *refusal(const char *keys)
{
    deck_write(keys);
    Run run = run_pnpgen("build deck.yaml -o out.pdf");
    assert_int_equal(run.status, 1);
    assert_false(scratch_exists("out.pdf"));
    return run.err;
}

static void test_an_error_has_place_excerpt_caret_and_hint(void **state G_GNUC_UNUSED)
{
    assert_string_equal(refusal("cards: [A]\nfront:\n  - {text: é, colour: red}\n"),
                        "deck.yaml:5:15: error: unknown key 'colour' in a text element\n"
                        "    - {text: é, colour: red}\n"
                        "                ^\n"
                        "  hint: did you mean 'color'?\n");
}

static void test_all_independent_mistakes_come_in_one_run(void **state G_GNUC_UNUSED)
{
    const char *err =
        refusal("size: pokr\nbleed: 3em\ncards: [{name: A, tint: bleu}, {name: B, count: -1}]\nfront:\n"
                "  - {shape: sqare}\n  - {text: \"{{nmae}}\"}\n  - {shape: rect, fill: \"{{tint}}\"}\n  - "
                "{text: x, box: [1, 2, 3]}\n");
    static const char *const expected[] = {
        "3:7: error: 'pokr' is not a size",
        "did you mean 'poker'?",
        "4:8: error: '3em' is not a length",
        "5:32: error: line 5, column 'count': '-1' is not a whole number",
        "7:13: error: 'sqare' is not one of",
        "8:12: error: unknown column 'nmae'",
        "did you mean 'name'?",
        "9:25: error: card 'A' (deck.yaml, line 5): 'bleu' is not a colour",
        "10:20: error: a box of four lengths"};
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_contains(err, expected[i]);
    assert_int_equal(count_occurrences(err, "error:"), 7);
}

static void test_common_yaml_slips_get_their_hint(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"front:\n  - text: {{name}}\n", "put a placeholder in quotes"},
        {"front:\n  - text: {{name}} wins\n", "in quotes"},
        {"front:\n  - shape: rect\n    fill: #fff\n", "# starts a comment"},
        {"front:\n  - {shape: rect, fill: #fff}\n", "# starts a comment"},
        {"front:\n  - {shape: rect, fill: cmyk(0, 0, 0, 100)}\n", "duplicate key"},
        {"front:\n  - {text: Draw, then discard}\n", "a comma ends a value"},
        {"front:\n\t- {text: x}\n", "spaces, not tabs"},
        {"name:\u00a0x\nfront: []\n", "4:6: error: this is a no-break space"},
        {"front:\n  - text:\u00a0x\n", "5:10: error: this is a no-break space"},
        {"sheet:\n\u00a0\u00a0gap: 2\n", "5:1: error: this is a no-break space"},
        {"front: []\n```\n", "remove the lines of ```"},
        {"front: []\nfront: []\n", "5:1: error: duplicate key 'front'; it is also on line 4"},
        {"front: [{text: \"{{name\"}]\n", "a placeholder is not closed"},
        {"front: [{text: \"x}]\n", "a quote is not closed"},
        {"front: [{text: x, size: \"1,500\"}]\n", "write 1500 or 1.5"},
        {"front: [{txt: x}]\n", "did you mean 'text'?"},
        {"front: [{text: x, shape: rect}]\n", "cannot have both 'text' and 'shape'"},
        {"front: [{text: x, style: titel}]\nstyles: {title: {size: 9}}\n", "did you mean 'title'?"},
        {"front: []\nstyles: {unused: {sise: 9}}\n", "did you mean 'size'?"},
        {"front: [{id: title, text: x}]\noverride: {titel: none}\n", "no element has the id 'titel'"},
        {"front: []\nextends: ilustrated\n", "did you mean 'illustrated'?"},
        {"front: [{text: x, if: nmae}]\n", "unknown column 'nmae'"},
        {"front:\n  - text: !Danger zone\n", "5:11: error: a word that starts with ! is a YAML tag"},
        {"front:\n  - text: !\n", "put text that starts with ! in quotes"},
        {"front: [{<<: [title], text: !!str x}]\n", "unknown key '<<'"},
        {"front: []\n---\npnpgen: 1\n", "a second document"},
        {"front: [{text: caf\xe9}]\n", "4:19: error: the byte 0xE9 is not UTF-8"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(refusal(format("cards: [A]\n%s", cases[i][0])), cases[i][1]);
}

static void test_format_and_kind_are_required(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {{"", "the file is empty"},
                                           {"kind: deck\n", "'pnpgen: 1'"},
                                           {"pnpgen: 2\nkind: deck\n", "uses format 2"},
                                           {"pnpgen: 1\n", "needs the key 'kind'"},
                                           {"pnpgen: 1\nkind: dek\n", "did you mean 'deck'?"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("x.yaml", cases[i][0]);
        Run run = run_pnpgen("check x.yaml");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i][1]);
    }
}

static void test_messages_stop_at_fifty_and_long_lines_are_cut(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) keys = g_string_new("cards: [A]\nfront: [");
    for (int i = 0; i < 80; i++)
        g_string_append_printf(keys, "{text: x, key%d: 1}, ", i);
    const char *err = refusal(format("%s]\n", keys->str));
    assert_int_equal(count_occurrences(err, "error:"), 50);
    g_auto(GStrv) lines = g_strsplit(err, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        assert_true(strlen(*line) <= 125);
}

static void test_windows_files_give_the_same_bytes(void **state G_GNUC_UNUSED)
{
    deck_write("name: D\ncards: [Żuk]\nfront:\n  - text: |\n      {{name}}\n      two\n");
    run_ok("build deck.yaml -o clean.pdf");
    static const char *const saves[] = {"sed 's/$/\\r/'", "tr '\\n' '\\r'", "sed '1s/^/\\xef\\xbb\\xbf/'",
                                        "iconv -f utf-8 -t utf-16", "iconv -f utf-8 -t utf-16be"};
    for (gsize i = 0; i < G_N_ELEMENTS(saves); i++)
        assert_int_equal(run_shell("%s <deck.yaml >saved.yaml && $PNPGEN build saved.yaml -o saved.pdf && "
                                   "cmp saved.pdf clean.pdf",
                                   saves[i])
                             .status,
                         0);
}

static void test_extends_merges_and_overrides(void **state G_GNUC_UNUSED)
{
    scratch_write(
        "shared/base.yaml",
        "pnpgen: 1\ncolors: {main: red, second: lime}\nstyles: {big: {size: 30, color: main}}\ncards: "
        "[Sample]\n"
        "front:\n  - {id: a, shape: rect, box: [5, 5, 10, 10], fill: main}\n  - {id: b, text: gone}\n"
        "  - {shape: rect, box: [5, 60, 10, 10], fill: second}\n  - {text: \"{{name}}\", style: big, box: "
        "[5, 30, 50, 20], color: black}\n");
    assert_int_equal(deck_build("extends: shared/base.yaml\ncolors: {main: blue}\noverride: {a: {box: [20, "
                                "5, 10, 10]}, b: none}\n",
                                "--strict")
                         .status,
                     0);
    assert_painted(card_render(1), 0x0000ff, 20, 5, 10, 10);
    assert_painted(card_render(1), 0x00ff00, 5, 60, 10, 10);
    assert_lacks(pdf_text("out.pdf", 1), "gone");
    assert_lacks(pdf_text("out.pdf", 0), "Sample");
    assert_true(pdf_word_box("out.pdf", 1, "A").height > 10);
}

static void test_aliases_and_merge_keys(void **state G_GNUC_UNUSED)
{
    assert_int_equal(deck_build("front:\n  - &first {shape: rect, box: [5, 5, 10, 10], fill: red}\n  - {<<: "
                                "*first, box: [30, 40, 10, 10]}\n",
                                "")
                         .status,
                     0);
    assert_painted(card_render(1), 0xff0000, 5, 5, 35, 45);
}

static void test_check_prints_json_and_writes_nothing(void **state G_GNUC_UNUSED)
{
    deck_write("cards: [{name: A, count: 10}]\nfront: [{text: far too long, box: [5, 5, 4, 2]}]\nback: "
               "[{text: B}]\n");
    json_t *report = json_loads(run_ok("check deck.yaml --json").out, 0, NULL);
    int cards = 0, pages = 0, line = 0, column = 0;
    const char *severity = NULL, *code = NULL, *file = NULL, *message = NULL;
    assert_int_equal(json_unpack(report, "{si si s[{ss ss ss si si ss}!]}", "cards", &cards, "pages", &pages,
                                 "diagnostics", "severity", &severity, "code", &code, "file", &file, "line",
                                 &line, "column", &column, "message", &message),
                     0);
    assert_string_equal(format("%d %d %s %s %s:%d:%d", cards, pages, severity, code, file, line, column),
                        "10 4 warning text-overflow deck.yaml:4:16");
    assert_contains(message, "card 'A'");
    json_decref(report);
    assert_false(scratch_exists("output"));
    assert_int_equal(run_pnpgen("check deck.yaml --strict").status, 1);
}

static void test_guessed_words_get_the_right_one(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {{"front: [{text: x, font-size: 9}]\n", "did you mean 'size'?"},
                                           {"front: [{text: x, bold: yes}]\n", "weight: bold"},
                                           {"front: [{text: x, x: 5}]\n", "box: [x, y, width, height]"},
                                           {"front: [{shape: circle}]\n", "did you mean 'ellipse'?"},
                                           {"front: [{shape: rect, color: red}]\n", "'fill' for the inside"},
                                           {"template: party\n", "did you mean 'extends'?"},
                                           {"paper: letter\n", "inside 'sheet'"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(refusal(format("cards: [A]\n%s", cases[i][0])), cases[i][1]);
}

static void test_a_path_that_is_nearly_right_gets_a_hint(void **state G_GNUC_UNUSED)
{
    assert_contains(refusal("cards: [A]\nfront: owl.png\n"), "write [{image: owl.png,");
    scratch_write("art/owl.png", "");
    deck_write("cards: [A]\nfront: [{image: owl.png}]\n");
    assert_contains(run_ok("check deck.yaml").err, "there is one in 'art/'");
    assert_contains(run_pnpgen("check deck").err, "did you mean 'deck.yaml'?");
}

static void test_a_size_may_be_a_paper(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\nsize: a3 landscape\nbackground: red\n");
    run_ok("build board.yaml --whole -o board.svg");
    assert_contains(scratch_read("board.svg", NULL), "width=\"420mm\" height=\"297mm\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_an_error_has_place_excerpt_caret_and_hint),
        scratch_test(test_all_independent_mistakes_come_in_one_run),
        scratch_test(test_common_yaml_slips_get_their_hint),
        scratch_test(test_format_and_kind_are_required),
        scratch_test(test_messages_stop_at_fifty_and_long_lines_are_cut),
        scratch_test(test_windows_files_give_the_same_bytes),
        scratch_test(test_extends_merges_and_overrides),
        scratch_test(test_aliases_and_merge_keys),
        scratch_test(test_check_prints_json_and_writes_nothing),
        scratch_test(test_guessed_words_get_the_right_one),
        scratch_test(test_a_path_that_is_nearly_right_gets_a_hint),
        scratch_test(test_a_size_may_be_a_paper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
