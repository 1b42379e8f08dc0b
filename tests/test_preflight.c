/* Every flaw that would reach the paper is reported with its card and its place; sound cards pass. */
#include "support/decks.h"

static void write_photo(const char *name, int side)
{
    assert_int_equal(run_shell("/usr/bin/python3 -c \"from PIL import Image; Image.effect_noise((%d, %d), "
                               "60).convert('RGB').save('%s')\"",
                               side, side, name)
                         .status,
                     0);
}

static void test_each_flaw_names_card_row_and_place(void **state G_GNUC_UNUSED)
{
    static const char *const flaws[][3] = {
        {"text: \"{{rules}}\", box: [5, 5, 20, 4]", "text-overflow", "mm too tall"},
        {"text: \"1\\n2\\n3\\n4\\n5\\n6{{name}}\", box: [5, 5, 40, 5], fit: shrink", "text-overflow",
         "even at its smallest size of 5 pt"},
        {"text: \"\\U0010FFF0\"", "missing-glyph", "U+10FFF0"},
        {"text: x, font: NoSuchFont", "missing-font", "NoSuchFont"},
        {"image: \"{{name}}.png\", box: safe", "missing-picture", "Imp.png"},
        {"text: \":glod:\", markup: markdown", "missing-icon", "did you mean 'gold'?"},
        {"image: small.jpg, box: [5, 5, 25.4, 25.4]", "low-resolution", "50 dpi"},
        {"text: Edge, box: [1, 5, 30, 10]", "safe-zone", "3 mm inside the cut"},
        {"shape: rect, fill: tan", "no-bleed", "3 mm bleed"},
        {"text: tiny, size: 3", "small-text", "3 pt"},
        {"qr: \"{{rules}}\", box: [5, 5, 5, 5]", "small-qr", "too fine"},
        {"text: \"{{rules}}\", box: [5, 5, 40, 30], clip: ellipse", "cut-off", "a clip takes away"},
        {"box: [5, 5, 9, 9], clip: rect, group: [{text: x, box: [20, 20, 9, 9]}]", "cut-off",
         "part of this text"},
        {"box: [5, 5, 50, 30], group: [{text: Notched title, size: 18, box: [4, 5, 44, 10]}], "
         "clip: {shape: polygon, points: [[0, 0], [20, 0], [25, 25], [30, 0], [50, 0], [50, 30], [0, 30]]}",
         "cut-off", "part of this text"},
        {"image: \":heart:\", repeat: \"{{$row}}\", box: [5, 5, 9, 9], step: [30, 0]", "cut-off",
         "the cut takes away some"},
        {"box: [5, 5, 18, 9], clip: rect, group: [{image: \":heart:\", each: \"{{rules}}\", box: [0, 0, 9, "
         "9]}]",
         "cut-off", "a clip takes away some"},
        {"qr: hello, box: [50, 5, 20, 20]", "cut-off", "the cut takes away part of the QR code"},
        {"qr: hello, box: [5, 5, 30, 30], clip: {shape: star}", "cut-off",
         "a clip takes away part of the QR code"},
    };
    scratch_write("t.csv", "name,rules\n\nImp,Draw a card and then discard two of them\n");
    write_photo("small.jpg", 50);
    for (gsize i = 0; i < G_N_ELEMENTS(flaws); i++) {
        deck_write(format("data: t.csv\nicons: {gold: small.jpg}\nfront:\n  - {%s}\n", flaws[i][0]));
        Run run = run_ok("build deck.yaml -o out.pdf");
        assert_contains(run.err, "deck.yaml:6:");
        assert_contains(run.err, "warning: card 'Imp' (t.csv, row 3): ");
        assert_contains(run.err, flaws[i][2]);
        assert_int_equal(count_occurrences(run.err, "warning:"), 1);
        assert_contains(run_ok("check deck.yaml --json").out, format("\"%s\"", flaws[i][1]));
        assert_int_equal(run_pnpgen("build deck.yaml --strict -o strict.pdf").status, 1);
        assert_false(scratch_exists("strict.pdf"));
    }
}

static void test_sound_cards_pass(void **state G_GNUC_UNUSED)
{
    static const char *const sound[] = {
        "front: [{text: jÉf fills the safe zone, italic: yes, size: 20}]",
        "front: [{text: Edge, box: [0, 0, 60, 80], align: center, valign: middle}]",
        "front: [{shape: rect, box: [0, 0, 60, 10], bleed: yes, fill: tan}]",
        "bleed: 0\nfront: [{shape: rect, fill: tan}]",
        "front: [{shape: rect, stroke: black}]",
        "front: [{text: Watermark, size: 90, check: no}]",
        "outline: ellipse\nfront: [{text: OO, size: 90, align: center, valign: middle}]",
        "outline: ellipse\nfront: [{shape: outline, box: bleed, fill: tan}]",
        "front: [{text: jÉf fills its clip, italic: yes, size: 20, clip: rect}]",
        "front: [{text: Watermark, size: 30, clip: ellipse, check: no}]",
        "front: [{image: ':star:', repeat: 30, box: [5, 5, 9, 9]}]",
        "front: [{shape: rect, repeat: '{{$total}}', box: [0, 0, 9, 9], bleed: yes, fill: tan}]",
        "front: [{qr: hello, box: [15, 25, 30, 30], rotate: 45}]",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(sound); i++)
        assert_string_equal(deck_build(sound[i], "--strict").err, "");
    assert_contains(deck_build("outline: ellipse\nfront: [{text: Corner}]", "").err, "leaves the safe zone");
}

static void test_panels_standees_and_headers_cut_off_no_text_unseen(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"kind: box\nsize: poker\ncards: 20\nfront: [{text: Name, size: 20, box: [55, 40, 40, 10]}]",
         "panel"},
        {"kind: box\nsize: poker\ncards: 20\nback: [{qr: Name, box: [55, 40, 20, 20]}]", "panel"},
        {"kind: deck\nstandee: yes\ncards: [A]\nfront: [{text: Name, size: 20, box: [9, -4, 40, 10]}]",
         "standee"},
        {"kind: rulebook\nsource: r.md\nheader-height: 30\nheader: [{text: Name, size: 20, box: [9, 26, 40, "
         "10]}]",
         "header"},
    };
    scratch_write("r.md", "Roll a die.\n");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("part.yaml", format("pnpgen: 1\n%s\n", cases[i][0]));
        const char *err = run_ok("check part.yaml").err;
        assert_contains(err, "part.yaml:5:");
        assert_contains(err, format("the edge of the %s", cases[i][1]));
    }
}

static void test_a_thousand_cards_give_one_message(void **state G_GNUC_UNUSED)
{
    deck_write("cards: [1..1000]\nfront: [{text: \"card number {{name}}\", box: [5, 5, 8, 3]}]\n");
    const char *err = run_ok("check deck.yaml").err;
    assert_int_equal(count_occurrences(err, "warning:"), 1);
    assert_contains(err, "card '1' ");
    assert_contains(err, "1000 cards in all");
    assert_string_equal(run_ok("check deck.yaml --jobs 7").err, err);
}

static void test_a_missing_picture_leaves_a_labelled_gap(void **state G_GNUC_UNUSED)
{
    deck_build("front: [{image: dragon.png, box: [5, 5, 50, 40]}]\n", "");
    assert_contains(pdf_text("out.pdf", 1), "dragon.png");
    assert_near(picture_ink(card_render(1), (PnpRect){0, 0, 60, 80}).height, 40, 0.6);
}

static void test_a_photo_is_stored_once_and_can_be_shrunk(void **state G_GNUC_UNUSED)
{
    write_photo("photo.jpg", 1500);
    deck_write("cards: [{name: A, count: 45}, 1..45]\nfront: [{image: photo.jpg, box: [5, 5, 50, 50]}, "
               "{text: \"{{name}}\"}]\n");
    run_ok("build deck.yaml -o full.pdf");
    run_ok("build deck.yaml -o small.pdf --max-dpi 150");
    gsize photo = 0, full = 0, small = 0;
    scratch_read("photo.jpg", &photo);
    scratch_read("full.pdf", &full);
    scratch_read("small.pdf", &small);
    assert_in_range(full, photo, photo + 50000);
    assert_true(small < full / 5);
}

static void test_every_kind_has_the_same_preflight(void **state G_GNUC_UNUSED)
{
    static const char *const faces[] = {
        "kind: board\nsize: [150, 200]\ndraw",      "kind: box\nsize: poker\ncards: 50\nfront",
        "kind: diagram\nsize: [80, 80]\ndraw",      "kind: rulebook\nsource: rules.md\ncover",
        "kind: rulebook\nsource: rules.md\nheader", "kind: kit\nparts: [rules.md]\nheader"};
    static const char *const elements = "[{image: small.jpg, box: [10, 10, 25.4, 25.4], check: yes},"
                                        " {text: tiny, size: 2, box: [10, 40, 30, 5], check: yes}]";
    write_photo("small.jpg", 50);
    scratch_write("rules.md", "# Rules\n\nPlay.\n");

    for (gsize i = 0; i < G_N_ELEMENTS(faces); i++) {
        scratch_write("part.yaml", format("pnpgen: 1\n%s: %s\n", faces[i], elements));
        Run run = run_ok("check part.yaml");
        assert_contains(run.err, "too coarse: 50 dpi");
        assert_contains(run.err, "text of 2 pt is too small");
        assert_int_equal(count_occurrences(run.err, "warning:"), 2);

        run_shell("sed -i 's/check: yes/check: no/g' part.yaml");
        run_ok("check part.yaml --strict");
    }
}

static void test_small_type_is_found_wherever_it_was_asked_for(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"kind: rulebook\nsource: rules.md\nfont-size: 4", "rules.md:1:"},
        {"kind: diagram\nsize: [80, 80]\nplace: [{text: tiny, at: [40, 40], font-size: 4}]", "part.yaml:4:"}};
    scratch_write("rules.md", "Play.\n");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("part.yaml", format("pnpgen: 1\n%s\n", cases[i][0]));
        Run run = run_ok("check part.yaml");
        assert_contains(run.err, cases[i][1]);
        assert_contains(run.err, "text of 4 pt is too small");
    }
}

static void test_a_figure_is_not_judged_at_the_size_that_it_is_shown(void **state G_GNUC_UNUSED)
{
    deck_write("cards: [A]\nfront: [{text: Fine print, size: 6}]\n");
    scratch_write(
        "board.yaml",
        "pnpgen: 1\nkind: board\ngrid: {columns: 3, rows: 3, cell: 20}\nlabels: {cells: names, size: 6}\n");
    scratch_write("place.yaml", "pnpgen: 1\nkind: diagram\nboard: board.yaml\ndeck: deck.yaml\nscale: "
                                "0.5\nplace: [{card: A, at: a1}]\n");
    scratch_write("rules.md", "# Rules\n\n![A](deck.yaml \"15mm\")\n\n![Start](place.yaml \"15mm\")\n");
    assert_string_equal(run_ok("check rules.md place.yaml --strict").err, "");
}

static void test_only_a_crop_may_hide_what_a_diagram_draws(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *keys;
        int warnings;
    } cases[] = {{"crop: a1:c3\ndraw: [{text: far, size: 2, cell: h8}, {qr: far, cell: g8}]", 0},
                 {"crop: a1:c3\ndraw: [{text: half in and out, size: 14, cell: 'c2:d2'}]", 0},
                 {"draw: [{text: Top, box: [0, 0, 40, 10]}]", 0},
                 {"draw: [{text: off the edge, box: [150, 5, 40, 10]}]", 1},
                 {"place: [{text: far too many words, at: h8, font-size: 30}]", 1}};
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\ngrid: {columns: 8, rows: 8, cell: 20}\n");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("part.yaml",
                      format("pnpgen: 1\nkind: diagram\nboard: board.yaml\n%s\n", cases[i].keys));
        Run run = run_ok("check part.yaml");
        assert_int_equal(count_occurrences(run.err, "warning:"), cases[i].warnings);
        assert_int_equal(count_occurrences(run.err, "the edge of the diagram"), cases[i].warnings);
    }
}

static void test_a_diagram_answers_once_and_only_for_its_own_sizes(void **state G_GNUC_UNUSED)
{
    scratch_write("game/start.yaml", "pnpgen: 1\nkind: diagram\nsize: [90, 90]\nplace: [{stone: black, "
                                     "label: 123, size: 3, at: [20, 20]},\n"
                                     "  {text: tiny, font-size: 4.96, at: [50, 50]}]\n");
    scratch_write("game/kit.yaml", "pnpgen: 1\nkind: kit\nparts: [start.yaml]\n");

    Run run = run_ok("check game");
    assert_contains(run.err, "text of 4.9 pt is too small");
    assert_int_equal(count_occurrences(run.err, "warning:"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_each_flaw_names_card_row_and_place),
        scratch_test(test_sound_cards_pass),
        scratch_test(test_panels_standees_and_headers_cut_off_no_text_unseen),
        scratch_test(test_a_thousand_cards_give_one_message),
        scratch_test(test_a_missing_picture_leaves_a_labelled_gap),
        scratch_test(test_a_photo_is_stored_once_and_can_be_shrunk),
        scratch_test(test_every_kind_has_the_same_preflight),
        scratch_test(test_small_type_is_found_wherever_it_was_asked_for),
        scratch_test(test_a_figure_is_not_judged_at_the_size_that_it_is_shown),
        scratch_test(test_only_a_crop_may_hide_what_a_diagram_draws),
        scratch_test(test_a_diagram_answers_once_and_only_for_its_own_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
