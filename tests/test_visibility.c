/* Preflight finds what cannot be seen, and leaves deliberate effects alone. */
#include "draw/path/meet.h"
#include "support/decks.h"

#include <math.h>
#include <string.h>

#define NAVY "{shape: rect, box: bleed, fill: navy}"
#define WORDS "text: Deal three damage, box: [5, 20, 50, 8], size: 12"

static void write_pictures(void)
{
    Run run = run_shell("/usr/bin/python3 -c \"from PIL import Image, ImageDraw\n"
                        "Image.new('RGB', (800, 1000), '#101018').save('night.jpg')\n"
                        "Image.new('RGBA', (200, 200), 'white').save('white.png')\n"
                        "frame = Image.new('RGBA', (800, 1000), 'tan')\n"
                        "ImageDraw.Draw(frame).rectangle((60, 60, 740, 500), fill=(0, 0, 0, 0))\n"
                        "frame.save('frame.png')\"");
    assert_int_equal(run.status, 0);
}

static void test_what_cannot_be_seen_is_reported(void **state G_GNUC_UNUSED)
{
    static const char *const faults[][3] = {
        {"{" WORDS "}, " NAVY, "warning", "the shape on line 5 covers the text 'Deal three damage'"},
        {"{" WORDS "}, {shape: ellipse, box: [30, 15, 15, 15], fill: red}", "flaw",
         "covers part of the text"},
        {"{" WORDS "}, {shape: line, box: [0, 22, 60, 0], stroke-width: 8}", "warning", "covers the text"},
        {"{" WORDS "}, {shape: rect, box: [4, 22.8, 50, 9], fill: red}", "flaw", "covers part of the text"},
        {"{" WORDS "}, {image: night.jpg, box: bleed, fit: cover}", "flaw", "the picture on line 5 covers"},
        {"{text: Low, box: [9, 60, 20, 9]}, {image: frame.png, box: bleed, fit: stretch}", "flaw", "covers"},
        {"{" WORDS "}, {shape: rect, box: bleed, fill: white, opacity: 0.9}", "flaw", "is hard to see"},
        {"{" WORDS ", color: white}", "warning", "cannot be seen: it is #ffffff on #ffffff"},
        {"{text: Big, size: 60, color: white}", "warning", "cannot be seen"},
        {"{" WORDS ", color: yellow}", "flaw", "is hard to see: it is #ffff00 on #ffffff"},
        {NAVY ", {" WORDS "}", "flaw", "it is #000000 on #000080"},
        {"{shape: rect, box: [0, 0, 20, 80], bleed: yes, fill: navy}, {" WORDS ", color: white}", "flaw",
         "hard to see"},
        {"{shape: rect, box: bleed, fill: {gradient: linear, colors: [white, black]}}, {text: Low, valign: "
         "bottom}",
         "flaw", "hard to see"},
        {"{image: night.jpg, box: bleed, fit: cover}, {" WORDS "}", "flaw", "hard to see"},
        {"{text: Title here}, {text: Rules text}", "flaw",
         "the text 'Rules text' lies over the text 'Title here'"},
        {"{text: \"{{$item}}\", each: [Attack, Defend], step: 0}", "flaw", "lies over"},
        {"{group: [{text: Title here}], box: [9, 9, 40, 9], rotate: 180}, {text: Rules text, box: [9, 12.5, "
         "40, 5], align: right}",
         "flaw", "lies over"},
        {"{text: ':heart:', markup: markdown, color: white}", "warning",
         "an icon in the text cannot be seen"},
        {"{text: ':heart:', markup: markdown}, " NAVY, "warning", "covers an icon in the text"},
        {"{text: ':heart::heart:', markup: markdown, size: 20, box: [52, 5, 40, 10]}", "warning",
         "the cut takes away icons"},
        {"{text: ':heart:', markup: markdown, size: 20, box: [0.5, 5, 40, 10]}", "flaw",
         "an icon leaves the safe zone"},
        {"{box: [5, 5, 9, 9], clip: rect, group: [{text: ':heart:', markup: markdown, box: [20, 0, 9, 9]}]}",
         "warning", "a clip takes away"},
        {"{image: ':heart:', color: white, box: [5, 5, 9, 9]}", "flaw", "the picture is hard to see"},
        {"{image: white.png, box: [5, 5, 9, 9]}", "flaw", "the picture is hard to see"},
        {NAVY ", {image: ':heart:', color: navy, repeat: '{{$total}}', box: [5, 5, 9, 9]}", "flaw",
         "hard to see"},
        {"{image: ':heart:', box: [5, 5, 9, 9]}, " NAVY, "flaw", "covers the picture"},
        {"{image: ':heart:', box: [5, 5, 9, 9]}, {image: night.jpg, box: bleed, fit: cover}", "flaw",
         "covers the picture"},
        {"{image: ':heart:', color: white, box: [5, 5, 9, 9], repeat: 2, turn: 180}", "flaw", "hard to see"},
        {"{shape: ellipse, fill: red, box: [5, 5, 5, 5], repeat: '{{$row}}'}, {image: night.jpg, box: [14, "
         "4, 30, 20], fit: cover}",
         "flaw", "covers one of the repetitions"},
        {"{image: ':heart:', box: [70, 5, 9, 9]}", "warning", "the picture lies wholly beyond the cut"},
        {"{shape: rect, box: bleed, fill: black}, {qr: a, fill: none, box: [9, 9, 30, 30]}", "warning",
         "the QR code cannot be seen"},
        {"{qr: a, color: silver, box: [9, 9, 30, 30]}", "flaw", "the QR code may not scan"},
        {"{qr: a, box: [9, 9, 30, 30]}, {shape: rect, box: [5, 5, 22, 40], fill: red}", "warning",
         "covers the QR code"},
        {"{qr: a, box: [9, 9, 30, 30]}, {shape: rect, box: [9, 9, 9, 9], fill: red}", "flaw",
         "covers part of the QR code"},
    };

    write_pictures();
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        const char *front = format("front: [%s]", faults[i][0]);
        Run run = deck_build(front, "--strict");
        gboolean is_warning = strcmp(faults[i][1], "warning") == 0;
        const char *start = is_warning ? ": warning: card 'A'" : ": note: possible flaw: card 'A'";
        if (strstr(run.err, faults[i][2]) == NULL || strstr(run.err, start) == NULL ||
            run.status != is_warning)
            fail_msg("%s gives %d:\n%s", front, run.status, run.err);
    }
}

static void test_deliberate_effects_stay_quiet(void **state G_GNUC_UNUSED)
{
    static const char *const sound[] = {
        "{" WORDS ", color: white, stroke: black}",
        NAVY ", {" WORDS ", color: black, stroke: white}",
        NAVY ", {text: Shadow, box: [5.3, 5.3, 40, 9], size: 18}, {text: Shadow, box: [5, 5, 40, 9], size: "
             "18, color: white}",
        "{text: Shadow, box: [5.3, 5.3, 40, 9], size: 18}, {text: Shadow, box: [5, 5, 40, 9], size: 18, "
        "color: white}",
        "{text: DRAFT, size: 30, rotate: -30, opacity: 0.1, align: center, valign: middle}, {" WORDS
        ", at: [30, 40]}",
        "{" WORDS
        ", at: [30, 40]}, {text: DRAFT, size: 20, color: '#ff000040', align: center, valign: middle}",
        "{text: DRAFT, size: 18, rotate: -30, color: '#eee', align: center, valign: middle}, {" WORDS
        ", at: [30, 40]}",
        "{text: '7', size: 120, color: '#f0f0f0', align: center}, {" WORDS "}",
        "{text: '7', size: 120, align: center}, {shape: rect, box: [5, 25, 50, 40], fill: tan}",
        "{text: O, size: 90, align: center, valign: middle}, {text: x, align: center, valign: middle}",
        "{" WORDS "}, {shape: line, box: [5, 23, 50, 0], stroke: red}",
        "{" WORDS "}, {shape: rect, box: safe, radius: 3, stroke: black, stroke-width: 1}",
        "{" WORDS "}, {shape: rect, box: bleed, fill: yellow, opacity: 0.3}",
        "{" WORDS "}, {shape: rect, box: bleed, fill: {spot: Varnish, as: cmyk(0 0 10 0), overprint: yes}}",
        "{" WORDS "}, {image: frame.png, box: bleed, fit: stretch}",
        "{" WORDS
        "}, {shape: rect, box: bleed, fill: red, clip: {shape: ellipse, box: [20, 50, 20, 20]}, opacity: 1}",
        "{" WORDS "}, {shape: rect, box: bleed, fill: navy, check: no}",
        "{" WORDS ", color: white, check: no}",
        "{" WORDS ", color: {spot: White, as: cmyk(0 0 0 0)}}",
        "{shape: rect, box: bleed, fill: green}, {" WORDS ", color: red}",
        "{image: night.jpg, box: bleed, fit: cover}, {" WORDS ", color: white}",
        "{text: \"Typography gypsy\\nHigh Kilt\", size: 16, line-height: 0.9, underline: yes}",
        "{text: Pattern, color: '#f4f4f4', repeat: 9, box: [5, 5, 40, 7], step: [0, 7]}",
        "{image: ':star:', color: '#fafafa', repeat: 30, box: [5, 5, 9, 9]}",
        "{image: ':heart:', color: '#f8f8f8', box: [10, 10, 40, 40]}",
        "{text: '{{$deck}}', repeat: 6, box: [5, 5, 40, 7], step: [0, 7]}, {shape: ellipse, box: [1, 9, 30, "
        "30], fill: red}",
        "{text: HHHHH, color: gray}, {text: HHH, color: red}",
        "{shape: rect, fill: gray, box: [5, 5, 5, 5], repeat: '{{$row}}'}, {shape: rect, fill: red, box: [5, "
        "5, 5, 5], repeat: '{{$total}}'}",
        "{" WORDS "}, {shape: rect, box: safe, hatch: {spacing: 1, width: 0.25, cross: yes}}",
        "{image: ':heart:', box: [-20, -20, 40, 40]}",
        "{image: ':heart:', color: gray, box: [5, 5, 9, 9]}, {image: ':heart:', color: red, box: [5, 5, 9, "
        "9]}",
        "{image: ':shield:', box: [5, 5, 14, 14]}, {text: '3', color: red, box: [5, 5, 14, 14], align: "
        "center, valign: middle}",
        "{qr: a, correction: high, box: [9, 9, 30, 30]}, {shape: ellipse, box: [21, 21, 6, 6], fill: red}",
        NAVY ", {qr: a, color: white, fill: none, box: [9, 9, 30, 30]}",
    };

    write_pictures();
    for (gsize i = 0; i < G_N_ELEMENTS(sound); i++) {
        Run run = deck_build(format("front: [%s]", sound[i]), "--pedantic");
        if (run.err[0] != '\0')
            fail_msg("%s gives:\n%s", sound[i], run.err);
    }
}

static void test_each_card_and_kind_is_judged(void **state G_GNUC_UNUSED)
{
    Run run = deck_build("cards: [{name: A, c: white}, {name: B, c: black}, {name: C, c: black}]\n"
                         "front: [{shape: rect, box: bleed, fill: \"{{c}}\"}, {text: Same}]\n"
                         "back: [{text: Back, color: white}]",
                         "");
    assert_contains(run.err, "card 'B' (deck.yaml, line 4): the text 'Same' cannot be seen");
    assert_contains(run.err, "#000000; 2 cards in all");
    assert_contains(run.err, "#ffffff; 3 cards in all");

    static const char *const kinds[] = {
        "kind: board\nsize: [100, 100]\ngrid: {columns: 2, rows: 2}\nunder: [{text: Lost, color: white}]",
        "kind: box\nsize: poker\ncards: 54\nbackground: black\nfront: [{text: Lost}]",
        "kind: rulebook\nsource: rules.md\ncover: [{text: Lost, inset: 30, color: white}]"};
    scratch_write("rules.md", "Rules.\n");
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        scratch_write("part.yaml", format("pnpgen: 1\n%s\n", kinds[i]));
        assert_contains(run_ok("check part.yaml").err, "the text 'Lost' cannot be seen");
    }
}

static void test_a_board_gets_one_message_for_its_labels(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml",
                  "pnpgen: 1\nkind: board\nsize: 100\ngrid: {columns: 5, rows: 5}\nlabels: {cells: names}\n"
                  "draw: [{shape: rect, box: [10, 10, 60, 60], fill: tan}]\n");
    assert_int_equal(count_occurrences(run_ok("check board.yaml --strict").err, " covers the text"), 1);

    Run run = deck_build("outline: ellipse\nfront: [{image: ':heart:', box: [1, 1, 5, 5]}]", "--strict");
    assert_contains(run.err, "the picture lies beyond the cut");
}

static void test_low_ink_darkens_what_would_vanish(void **state G_GNUC_UNUSED)
{
    scratch_write("square.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' "
                                "height='1' fill='#fff'/></svg>");
    Run run = deck_build(
        "icons: {square: square.svg}\nfront: [" NAVY ", {image: square.svg, box: [5, 5, 10, 10]},"
        "{shape: ellipse, box: [30, 5, 10, 10], fill: red}, {image: square.svg, box: [33, 8, 4, 4]},"
        "{text: ':square:', markup: markdown, color: white, size: 28, box: [5, 20, 20, 15]},"
        "{qr: hello, color: white, fill: none, box: [10, 40, 35, 35]}]",
        "--ink low --pedantic");
    assert_string_equal(run.err, "");

    Picture card = card_render(1);
    assert_int_equal(picture_color(card, 10, 10), 0x222222);
    assert_int_equal(picture_color(card, 9, 26), 0x222222);
    assert_int_equal(picture_color(card, 35, 10), 0xffffff);
    assert_int_equal(picture_color(card, 31, 10), 0xff0000);
    assert_contains(run_shell("pdftoppm -r 150 -png out.pdf page && zbarimg -q page-1.png").out, "hello");

    write_pictures();
    run = deck_build("front: [" NAVY ", {image: white.png, box: [5, 5, 10, 10]}]", "--ink low");
    assert_contains(run.err, "with --ink low, the picture is hard to see");
}

static void test_boards_and_boxes_need_their_bleed(void **state G_GNUC_UNUSED)
{
    static const char *const parts[][2] = {
        {"kind: board\nsize: [150, 150]\nunder: [{shape: rect, fill: navy}]", "background: navy"},
        {"kind: board\nsize: [150, 150]\ngrid: {columns: 2, rows: 2, fill: tan}\nborder: 0",
         "under: [{shape: rect, box: bleed, fill: tan}]"},
        {"kind: box\nsize: poker\ncards: 54\nfront: [{shape: rect, fill: navy}]", "background: navy"}};

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        scratch_write("part.yaml", format("pnpgen: 1\n%s\n", parts[i][0]));
        assert_contains(run_ok("check part.yaml --for press").err, "warning: a background reaches the cut");
        assert_int_equal(run_pnpgen("check part.yaml --strict").status, 0);

        scratch_write("part.yaml", format("pnpgen: 1\n%s\n%s\n", parts[i][0], parts[i][1]));
        assert_string_equal(run_ok("check part.yaml --for press --pedantic").err, "");
    }
}

static PnpPoint random_point(GRand *random)
{
    return (PnpPoint){g_rand_double_range(random, 0, 100), g_rand_double_range(random, 0, 100)};
}

static void test_quick_path_tests_agree_with_flattening(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int inside = 0, clear = 0;

    for (int round = 0; round < 3000; round++) {
        g_auto(PnpPath) path = {0};
        pnp_path_ellipse(&path, (PnpRect){20, 30, g_rand_double_range(random, 5, 70), 40});
        pnp_path_move(&path, 50, 50);
        for (int i = 0; i < round % 4; i++) {
            PnpPoint points[] = {random_point(random), random_point(random), random_point(random)};
            pnp_path_curve(&path, points[0], points[1], points[2]);
        }
        pnp_path_close(&path);

        PnpPoint point = random_point(random);
        PnpRect near = pnp_rect_grow((PnpRect){point.x, point.y, 0, 0}, 2);
        if (pnp_path_passes(&path, point, 1.9))
            assert_true(pnp_path_may_cross(&path, near));
        if (pnp_path_passes(&path, point, 0.5))
            continue;

        assert_int_equal(pnp_path_fills(&path, FALSE, point), pnp_path_contains(&path, point));
        inside += pnp_path_contains(&path, point);
        clear += !pnp_path_may_cross(&path, near);
    }
    assert_in_range(inside, 300, 2000);
    assert_in_range(clear, 1000, 2900);
}

static void test_bundled_work_passes_pedantic(void **state G_GNUC_UNUSED)
{
    static const char *const ways[] = {"", "--ink low", "--paper letter", "--for press"};
    assert_int_equal(run_shell("for kind in deck board diagram box kit; do \"$PNPGEN\" new $kind "
                               "new-$kind -q || exit 1; done")
                         .status,
                     0);

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        Run run = run_shell("for input in \"$PROJECT\"/games/* \"$PROJECT\"/templates/*.yaml "
                            "\"$PROJECT\"/decks/example new-*; do "
                            "\"$PNPGEN\" check \"$input\" --pedantic -q %s || echo \"$input\"; done",
                            ways[i]);
        if (run.out[0] != '\0')
            fail_msg("with '%s': %s%s", ways[i], run.out, run.err);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_what_cannot_be_seen_is_reported),
        scratch_test(test_deliberate_effects_stay_quiet),
        scratch_test(test_each_card_and_kind_is_judged),
        scratch_test(test_a_board_gets_one_message_for_its_labels),
        scratch_test(test_low_ink_darkens_what_would_vanish),
        scratch_test(test_boards_and_boxes_need_their_bleed),
        cmocka_unit_test(test_quick_path_tests_agree_with_flattening),
        scratch_test(test_bundled_work_passes_pedantic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
