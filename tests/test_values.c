/* One reader of typed numbers, one rule for truth and one for blank cells, wherever a value stands. */
#include "base/number.h"
#include "support/decks.h"

#include <string.h>

static void test_numbers_are_read_as_people_type_them(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *text;
        double value, other;
    } numbers[] = {{"2,5", 2.5, 2.5},
                   {"0,125", 0.125, 0.125},
                   {"−1", -1, -1},
                   {"–3,25", -3.25, -3.25},
                   {"+4", 4, 4},
                   {"\u00a07\u200e", 7, 7},
                   {"1 000", 1000, 1000},
                   {"1\u202f234,5", 1234.5, 1234.5},
                   {"1'000", 1000, 1000},
                   {"1,234.5", 1234.5, 1234.5},
                   {"1.234,5", 1234.5, 1234.5},
                   {"1,000,000", 1e6, 1e6},
                   {"1.000.000", 1e6, 1e6},
                   {"1234,567", 1234.567, 1234.567},
                   {"１２", 12, 12},
                   {"٣٫٥", 3.5, 3.5},
                   {"1,5E+03", 1500, 1500},
                   {"1e-1", 0.1, 0.1},
                   {".5", 0.5, 0.5},
                   {"3.", 3, 3},
                   {"1,500", 1500, 1.5},
                   {"1.500", 1.5, 1500},
                   {"50 %", 0.5, 50}};
    static const char *const others[] = {"",         "-",       "X",    "1 2",  "1,2,3", "1.2.3",
                                         "1,00,000", "3,",      "1..2", "0x10", "inf",   "1e999",
                                         "2 gold",   "1,000,5", "\xff", "."};

    PnpTypedNumber read;
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (!pnp_number_read(numbers[i].text, &read))
            fail_msg("'%s' is refused", numbers[i].text);
        assert_near(read.value, numbers[i].value, 0);
        assert_near(read.other, numbers[i].other, 0);
        assert_int_equal(read.ambiguous, strcmp(numbers[i].text, "1,500") == 0);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        if (pnp_number_read(others[i], &read))
            fail_msg("'%s' is read as %f", others[i], read.value);
}

/* As a spreadsheet writes hundredths in a locale with these marks. */
static const char *write_locally(int hundredths, const char *thousands, const char *point)
{
    g_autoptr(GString) text = g_string_new(format("%d", hundredths / 100));
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert(text, at, thousands);
    return format("%s%s%02d", text->str, point, hundredths % 100);
}

static void test_every_locale_reads_back(void **state G_GNUC_UNUSED)
{
    static const char *const locales[][2] = {{",", "."}, {".", ","}, {"\u00a0", ","}, {"’", "."}, {"", ","}};
    g_autoptr(GRand) random = g_rand_new_with_seed(13);

    for (int round = 0; round < 2000; round++) {
        int hundredths = g_rand_int_range(random, 0, 1 << g_rand_int_range(random, 1, 31));
        const char *const *marks = locales[round % G_N_ELEMENTS(locales)];

        PnpTypedNumber read;
        assert_true(pnp_number_read(write_locally(hundredths, marks[0], marks[1]), &read));
        assert_near(read.value, hundredths / 100.0, 0);
        assert_near(read.other, read.value, 0);
    }
}

typedef struct {
    const char *cell, *condition;
    gboolean holds;
    const char *message; /* "" for none */
} Case;

static void check_cases(const Case *cases, gsize count)
{
    for (const Case *one = cases; one < cases + count; one++) {
        Run run = deck_build(format("cards: [{c: \"%s\", least: 2}]\nfront: [{text: ON, if: %s}, {text: "
                                    "\"{{least}}\", valign: bottom}]",
                                    one->cell, one->condition),
                             "");
        gboolean shown = strstr(pdf_text("out.pdf", 1), "ON") != NULL;
        gboolean as_told =
            one->message[0] != '\0' ? strstr(run.err, one->message) != NULL : run.err[0] == '\0';
        if (shown != one->holds || !as_told)
            fail_msg("'%s' with %s is %s:\n%s", one->cell, one->condition, shown ? "true" : "false", run.err);
    }
}

static void test_conditions_compare_what_was_meant(void **state G_GNUC_UNUSED)
{
    static const Case cases[] = {
        {"1", "{c: 0.5..1.5}", TRUE, ""},
        {"2", "{c: 1.5..0.5}", FALSE, ""},
        {"7", "{c: 3..}", TRUE, ""},
        {"1", "{c: '= 1'}", TRUE, ""},
        {"fire", "{c: '== Fire'}", TRUE, ""},
        {"fire", "{c: '<> fire'}", FALSE, ""},
        {"3", "{c: '≥ 3'}", TRUE, ""},
        {"2,5", "{c: '>= {{least}}'}", TRUE, ""},
        {"−1", "{c: '< 2'}", TRUE, ""},
        {"60%", "{c: '> 50%'}", TRUE, ""},
        {"", "{c: '< 2'}", FALSE, ""},
        {"=", "{c: '='}", TRUE, ""},
        {"<3", "{c: '<3'}", TRUE, ""},
        {">5 players", "{c: '>5 players'}", TRUE, ""},
        {"X", "{c: [X, '>= 3']}", TRUE, ""},
        {"X", "{c: '>= 3', least: 5}", FALSE, ""},
        {"1,000", "{c: '> 0'}", TRUE, ""},
        {"1,000", "{c: '>= 2'}", TRUE, "warning: card"},
        {"1,000", "{c: '< 2'}", FALSE,
         "possible flaw: card in line 4 of deck.yaml: '1,000' is taken as 1000; as 1,"},
        {"1.250", "{c: '>= 2'}", FALSE, "hint: write 1250 or 1.25"},
        {"3 gold", "{c: '>= 2'}", FALSE, "'3 gold' is no number"},
        {"3", "{c: '> two'}", FALSE, "warning: '> two' is no comparison"},
        {"3", "{c: '>= 2 and < 5'}", FALSE, "warning: '>= 2 and < 5' is no comparison"},
        {"3", "{c: 1..x}", FALSE, "warning: '1..x' is no comparison"},
        {"fire", "{c: fier}", FALSE, "did you mean 'fire'?"},
        {"fire", "{c: water}", FALSE, ""},
        {"fire", "{c: 'water or fire'}", FALSE, "as a list: [a, b]"},
        {"fire", "{c: not water}", FALSE, "or use 'unless'"},
        {"2", "{c: 1-3}", FALSE, "write a range as 1..3"},
        {"2-4", "{c: 1-3}", FALSE, ""},
        {"2", "'{{c}} > 5'", TRUE, "warning: '{{c}} > 5' is taken as a text"},
        {"", "'{{c}} {{c}}'", FALSE, ""},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_one_rule_says_what_is_true(void **state G_GNUC_UNUSED)
{
    static const char *const falses[] = {"0",   "0.00", "0,0",    "No", "FALSE",
                                         "off", "none", "FALSCH", "☐",  " "};
    static const char *const trues[] = {"1", "1.0", "Yes", "TRUE", "on", "WAHR", "☑"};
    const char *front =
        "front: [{text: ON, if: c}, {text: word, case: upper, valign: bottom, wrap: \"{{c}}\"},"
        "{shape: ellipse, box: [10, 20, 20, 20], stroke: red, stroke-width: 4, clip: \"{{c}}\"}]";

    for (gsize i = 0; i < G_N_ELEMENTS(falses) + G_N_ELEMENTS(trues); i++) {
        gboolean truth = i >= G_N_ELEMENTS(falses);
        const char *cell = truth ? trues[i - G_N_ELEMENTS(falses)] : falses[i];
        assert_string_equal(deck_build(format("cards: [{c: \"%s\"}]\n%s", cell, front), "--pedantic").err,
                            "");
        assert_int_equal(strstr(pdf_text("out.pdf", 1), "ON") != NULL, truth);

        double rim = truth ? 0 : 2;
        assert_painted(card_render(1), 0xff0000, 10 - rim, 20 - rim, 20 + 2 * rim, 20 + 2 * rim);
    }

    static const Case cases[] = {{"TRUE", "{c: yes}", TRUE, ""},
                                 {"0", "{c: no}", FALSE, ""},
                                 {"ja", "{c: yes}", FALSE, "no card has the value 'yes'"},
                                 {"+0", "c", TRUE, ""},
                                 {"0,00 €", "c", TRUE, "counts as yes"},
                                 {"None", "{c: no}", FALSE, ""},
                                 {"Falsch", "c", TRUE, "counts as yes"},
                                 {"N", "c", TRUE, "'N' in the column 'c' counts as yes"}};
    check_cases(cases, G_N_ELEMENTS(cases));
    deck_build("cards: [{c: Off}]\nfront: [{text: \"{{c}}\", if: c}]", "--pedantic");
    assert_contains(pdf_text("out.pdf", 1), "Off");
    assert_string_equal(deck_build("cards: [{c: N}]\nfront: [{text: \"{{c}}\", if: c}]", "--pedantic").err,
                        "");
}

static void test_keys_counts_and_look_ups_take_typed_numbers(void **state G_GNUC_UNUSED)
{
    scratch_write("t.csv", "name;count;w;x;level\nA;3x;12,5;−2;2,0\n");
    Run run = deck_build(
        "data: t.csv\nlookup: {level: {2: {c: red}, \"*\": {c: blue}}}\n"
        "front: [{shape: rect, box: [\"20 + {{x}}\", 10, \"{{w}} mm\", 5], fill: \"{{level.c}}\"}]",
        "--pedantic");
    assert_contains(run.out, "3 cards");
    assert_painted(card_render(1), 0xff0000, 18, 10, 12.5, 5);

    scratch_write("t.csv", "name;count;w\nA;1 2;5\nB;1.000;5\nC;1;1,500\n");
    deck_write("data: t.csv\nfront: [{shape: rect, width: \"{{w}}\"}]");
    run = run_pnpgen("check deck.yaml");
    assert_contains(run.err, "'1 2' is not a whole number");
    assert_contains(run.err, "hint: write 1000 or 1\n");
    assert_contains(run.err, "'1,500' could be 1500 or 1.5");

    run = deck_build("cards: [{m: \"2,5\"}]\nfront: [{shape: rect, inset: \"{{m}}\"}]", "");
    assert_contains(run.err, "'2,5' is taken as the two lengths 2 and 5 mm");
}

static void test_letter_case_tells_entries_apart_where_it_must(void **state G_GNUC_UNUSED)
{
    deck_build("cards: [K, k, Q]\nlookup: {name: {K: {side: white}, k: {side: black}, q: {side: any}}}\n"
               "front: [{text: \"{{name}}={{name.side}}\"}]",
               "--pedantic");
    assert_contains(pdf_text("out.pdf", 0), "K=white");
    assert_contains(pdf_text("out.pdf", 0), "k=black");
    assert_contains(pdf_text("out.pdf", 0), "Q=any");

    Run run = deck_build("cards: [{Text: a, text: b}]\nfront: [{text: \"{{text}}\"}]", "");
    assert_contains(run.err, "'Text' and 'text' are one column, so 'a' is lost");
}

static void test_a_blank_cell_counts_as_a_key_not_given(void **state G_GNUC_UNUSED)
{
    static const char *const keys[] = {
        "width: \"{{b}}\"",     "height: \"{{b}}mm\"", "rotate: \"-{{b}}\"", "opacity: \"{{b}}%\"",
        "hatch: \"{{b}}\"",     "dash: \"{{b}}\"",     "clip: \"{{b}}\"",    "at: [\"{{b}}\", \"{{b}}\"]",
        "inset: \"{{space}}\"", "stroke: \"#{{b}}\"",  "radius: \"{{b}}\"",  "bleed: \"{{b}}\"",
        "cell: \"{{b}}\""};

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        Run run = deck_build(format("cards: [{b: \"\", space: \" \"}]\n"
                                    "front: [{shape: rect, box: [10, 20, 30, 40], fill: red, %s}]",
                                    keys[i]),
                             "--pedantic");
        assert_string_equal(run.err, "");
        assert_painted(card_render(1), 0xff0000, 10, 20, 30, 40);
    }

    /* Part of a box is no box. */
    deck_write("cards: [{b: \"\"}]\nfront: [{shape: rect, box: [1, 2, \"{{b}}\", 4]}]");
    assert_contains(run_pnpgen("check deck.yaml").err, "a length is needed here");
}

static void test_a_path_without_its_file_name_is_blank(void **state G_GNUC_UNUSED)
{
    static const char *const blank[] = {"art/{{set}}/{{b}}.svg", "art/{{set}}/card_{{b}}.svg",
                                        "{{b}}-{{b}}.svg", "art/{{set}}/{{b}}_front.svg",
                                        "art/{{set}}/{{b}}"};
    static const char *const named[] = {"art/{{set}}/back{{b}}.svg", "art/{{set}}/{{op}}.svg",
                                        "art/{{b}}/{{set}}/back.svg"};
    const char *svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1' "
                      "fill='red'/></svg>";
    const char *deck =
        "cards: [{set: base, b: \"\", op: \"-\"}]\nfront: [{image: \"%s\", box: [10, 10, 20, 20]}]";
    scratch_write("art/base/back.svg", svg);
    scratch_write("art/base/-.svg", svg);

    for (gsize i = 0; i < G_N_ELEMENTS(blank) + G_N_ELEMENTS(named); i++) {
        gboolean is_blank = i < G_N_ELEMENTS(blank);
        g_autoptr(GString) keys = g_string_new(deck);
        g_string_replace(keys, "%s", is_blank ? blank[i] : named[i - G_N_ELEMENTS(blank)], 1);
        assert_string_equal(deck_build(keys->str, "--pedantic").err, "");
        assert_int_equal(picture_color(card_render(1), 20, 20), is_blank ? 0xffffff : 0xff0000);
    }
}

static void test_a_blank_that_leaves_a_files_name_is_named(void **state G_GNUC_UNUSED)
{
    scratch_write("mill.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>");
    Run run = deck_build(
        "cards: [{v: \"\"}]\nfront: [{image: \"mill{{v}}.svg\"}, {image: \"barn{{v}}.svg\"}]", "--strict");
    assert_contains(run.err, "although 'mill.svg' exists");
    assert_lacks(run.err, "'barn.svg'");
}

static void test_a_back_that_shows_nothing_is_no_back(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *back;
        int pages;
    } backs[] = {{"{text: \"{{t}}\", with: {t: hidden}, if: b}", 1},
                 {"{text: \"{{t}}\", with: {t: \"{{b}}\"}}", 1},
                 {"{image: \":heart:\", repeat: \"{{b}}\"}", 1},
                 {"{text: \"{{$item}}\", each: \"{{b}}\"}", 1},
                 {"{shape: rect, box: bleed, fill: \"{{b}}\"}", 1},
                 {"{text: \"{{t}}\", with: {t: shown}, unless: b}", 2},
                 {"{image: \":star:\", repeat: 500, step: 0, box: [5, 5, 9, 9]}", 2},
                 {"{group: [], box: bleed, fill: navy}", 2}};

    for (gsize i = 0; i < G_N_ELEMENTS(backs); i++) {
        deck_build(format("cards: [{b: \"\"}]\nfront: [{text: A}]\nback: [%s]", backs[i].back), "--guides");
        assert_int_equal(pdf_page_count("out.pdf"), backs[i].pages);
    }

    deck_write("cards: [{b: x}]\nfront: [{text: A}]\nback: [{text: B, repeat: \"{{b}}\"}]");
    assert_contains(run_pnpgen("check deck.yaml").err, "'x' is not a whole number");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_numbers_are_read_as_people_type_them),
        scratch_test(test_every_locale_reads_back),
        scratch_test(test_conditions_compare_what_was_meant),
        scratch_test(test_one_rule_says_what_is_true),
        scratch_test(test_keys_counts_and_look_ups_take_typed_numbers),
        scratch_test(test_letter_case_tells_entries_apart_where_it_must),
        scratch_test(test_a_blank_cell_counts_as_a_key_not_given),
        scratch_test(test_a_path_without_its_file_name_is_blank),
        scratch_test(test_a_blank_that_leaves_a_files_name_is_named),
        scratch_test(test_a_back_that_shows_nothing_is_no_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
