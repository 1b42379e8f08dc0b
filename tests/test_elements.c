/* Elements, read back from paper in millimetres. */
#include "support/decks.h"

#define RED 0xff0000
#define GREEN 0x00ff00
#define BLUE 0x0000ff

static Picture front(const char *elements)
{
    Run run = deck_build(
        format("cards: [{name: A, hearts: 3, cost: \"red, blue\", suit: Clubs, blank: \"\"}]\nfront: [%s]\n",
               elements),
        "--strict");
    assert_string_equal(run.err, "");
    return card_render(1);
}

static void test_boxes_in_every_form(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *keys;
        PnpRect box;
    } cases[] = {
        {"box: [1cm, 0.5in, 72pt, 10]", {10, 12.7, 25.4, 10}},
        {"box: safe", {3, 3, 54, 74}},
        {"box: [50%, 50% - 5, 25%, 10]", {30, 35, 15, 10}},
        {"inset: [4, 5, 6, 7]", {7, 4, 48, 70}},
        {"width: 10, height: 20", {25, 30, 10, 20}},
        {"at: [10, 70], width: 6, height: 6", {7, 67, 6, 6}},
        {"box: [20, 30, 20, 10], rotate: 90", {25, 25, 10, 20}},
        {"box: [20, 30, 20, 10], rotate: 90, offset: [-5, 10%]", {20, 33, 10, 20}},
        {"box: [\"{{hearts}}\", 5, \"{{hearts}}cm\", 5]", {3, 5, 30, 5}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        check_painted(front(format("{shape: rect, fill: red, %s}", cases[i].keys)), RED, cases[i].box,
                      cases[i].keys, __LINE__);
}

static void test_shapes_fill_their_own_figure(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *keys;
        PnpPoint inside, outside;
    } cases[] = {
        {"shape: ellipse", {30, 11}, {13, 13}},
        {"shape: rect, radius: 10", {21, 11}, {11, 11}},
        {"shape: polygon, sides: 3", {30, 14}, {15, 20}},
        {"shape: polygon, points: [[0, 0], [100%, 0], [0, 100%]]", {15, 40}, {40, 40}},
        {"shape: star", {30, 14}, {30, 47}},
        {"shape: path, path: M0 0 H10 V10 Z", {18, 12}, {12, 18}},
        {"shape: path, path: M0 0 H1 V1 Z, view: [1, 1]", {45, 30}, {20, 30}},
        {"shape: path, path: M0 0H40V40H0Z M10 10H30V30H10Z, fill-rule: evenodd", {15, 15}, {30, 30}},
        {"shape: rect, clip: ellipse", {30, 11}, {13, 13}},
        {"shape: rect, clip: {shape: polygon, sides: 3}", {30, 14}, {15, 20}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Picture card = front(format("{%s, box: [10, 10, 40, 40], fill: red}", cases[i].keys));
        assert_int_equal(picture_color(card, cases[i].inside.x, cases[i].inside.y), RED);
        assert_int_equal(picture_color(card, cases[i].outside.x, cases[i].outside.y), 0xffffff);
    }
}

static void test_strokes_dashes_arrows_and_hatching(void **state G_GNUC_UNUSED)
{
    Picture card =
        front("{shape: line, points: [[10, 10], [50, 10]], stroke: red, stroke-width: 2, dash: [4, 6]},"
              "{shape: line, from: [10, 20], to: [50, 20], stroke: lime, stroke-width: 1, arrow: end, "
              "arrow-size: 10},"
              "{shape: rect, box: [10, 40, 40, 20], hatch: {color: blue, angle: 90, spacing: 10, width: 2}}");
    assert_painted(card, RED, 10, 9, 34, 2);
    assert_int_equal(picture_color(card, 17, 10), 0xffffff);
    assert_int_equal(picture_color(card, 41, 23), GREEN);
    assert_int_equal(picture_color(card, 39, 23), 0xffffff);
    assert_painted(card, BLUE, 10, 40, 40, 20);
    assert_int_equal(picture_color(card, 30, 50), BLUE);
    assert_int_equal(picture_color(card, 35, 50), 0xffffff);
}

static void test_gradients_and_opacity(void **state G_GNUC_UNUSED)
{
    Picture card =
        front("{shape: rect, box: [10, 10, 40, 10], fill: {gradient: linear, colors: [red, blue], stops: "
              "[25%, 75%], angle: 0}},"
              "{shape: rect, box: [10, 30, 20, 20], fill: {gradient: radial, colors: [black, white]}},"
              "{opacity: 0.5, group: [{shape: rect, box: [10, 60, 20, 10], fill: red}, {shape: rect, box: "
              "[20, 60, 20, 10], fill: red}]}");
    assert_true(color_near(picture_color(card, 19, 15), RED, 4));
    assert_true(color_near(picture_color(card, 30, 15), 0x800080, 6));
    assert_true(color_near(picture_color(card, 41, 15), BLUE, 4));
    assert_true(color_near(picture_color(card, 25, 40), 0x808080, 6));
    assert_true(color_near(picture_color(card, 25, 65), 0xff8080, 3));
}

static void test_repetition(void **state G_GNUC_UNUSED)
{
    assert_painted(front("{shape: rect, box: [5, 5, 4, 4], fill: red, repeat: \"{{hearts}}\"}"), RED, 5, 5,
                   12, 4);
    assert_painted(front("{shape: rect, box: [5, 5, 4, 4], fill: red, repeat: 3, step: [0, 10]}"), RED, 5, 5,
                   4, 24);
    assert_painted(front("{shape: rect, box: [5, 6, 4, 4], fill: red, repeat: 2, turn: 180}"), RED, 5, 6, 50,
                   68);
    assert_painted(front("{shape: rect, box: [5, 5, 4, 4], fill: \"{{$item}}\", each: \"{{cost}}\"}"), BLUE,
                   9, 5, 4, 4);
    assert_painted(front("{shape: rect, box: [\"{{x}}\", 5, 4, 4], fill: red, each: [{x: 5}, {x: 30}]}"), RED,
                   5, 5, 29, 4);
    assert_true(pnp_rect_is_none(
        picture_find(front("{shape: rect, box: safe, fill: red, repeat: \"{{blank}}\"}"), RED)));
    front("{text: \"n{{$index}}-{{$item}}\", box: [5, 5, 20, 8], each: 08..10, step: [0, 10]}");
    assert_contains(pdf_text("out.pdf", 1), "n3-10");
    assert_contains(pdf_text("out.pdf", 1), "n1-08");
}

static void test_conditions(void **state G_GNUC_UNUSED)
{
    static const char *const hold[] = {"if: hearts",
                                       "unless: blank",
                                       "if: \"{{suit}}\"",
                                       "if: {suit: clubs}",
                                       "if: {suit: [x, CLUBS], hearts: 3.0}",
                                       "if: {hearts: \">= 3\"}",
                                       "if: {hearts: 1..3}",
                                       "if: {suit: \"!= hearts\"}"};
    static const char *const fail[] = {"if: blank",
                                       "if: no",
                                       "unless: hearts",
                                       "if: {suit: clubs, hearts: 4}",
                                       "if: {hearts: \"> 3\"}",
                                       "if: {blank: \"< 3\"}"};
    g_autoptr(GString) elements = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(hold); i++)
        g_string_append_printf(elements, "{text: shown, box: [5, %d, 20, 6], %s},", 5 + 8 * (int)i, hold[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(fail); i++)
        g_string_append_printf(elements, "{text: hidden%d, box: [30, %d, 25, 6], %s},", (int)i,
                               5 + 8 * (int)i, fail[i]);
    front(elements->str);
    assert_int_equal(count_occurrences(pdf_text("out.pdf", 1), "shown"), G_N_ELEMENTS(hold));
    assert_lacks(pdf_text("out.pdf", 1), "hidden");
}

static void test_groups_and_flows(void **state G_GNUC_UNUSED)
{
    assert_painted(front("{box: [10, 20, 40, 40], group: [{shape: rect, box: [50%, 5, 10, 10], fill: red}]}"),
                   RED, 30, 25, 10, 10);
    Picture card = front("{box: [5, 5, 50, 60], flow: column, gap: 2, group: [{shape: rect, height: 10, "
                         "fill: red}, {text: \"{{blank}}\"},"
                         "{shape: rect, height: 9, fill: black, if: blank}, {shape: rect, grow: 1, fill: "
                         "lime}, {shape: rect, height: 8, width: 20, fill: blue}]}");
    assert_painted(card, RED, 5, 5, 50, 10);
    assert_painted(card, GREEN, 5, 17, 50, 38);
    assert_painted(card, BLUE, 5, 57, 20, 8);
    assert_painted(front("{box: [5, 5, 50, 6], flow: row, gap: 2, align: center, group: [{shape: rect, fill: "
                         "red, repeat: \"{{hearts}}\"}]}"),
                   RED, 19, 5, 22, 6);
    assert_painted(front("{box: [5, 5, 25, 40], flow: row, gap: [2, 4], wrap: yes, group: [{shape: rect, "
                         "width: 10, height: 5, fill: red, repeat: 5}]}"),
                   RED, 5, 5, 22, 23);
    card = front("{box: [5, 5, 30, 70], flow: column, group: [{text: one two three four five six seven, "
                 "size: 12}, {shape: rect, height: 2, fill: red}]}");
    assert_near(picture_find(card, RED).y, 5 + 3 * 12 * 1.25 / PNP_MM, 0.25);
}

static void test_a_flow_shrinks_or_reports_its_overflow(void **state G_GNUC_UNUSED)
{
    const char *column = "box: [5, 5, 50, 20], flow: column, group: [{text: line, size: 12, repeat: 5}]";
    assert_contains(deck_build(format("front: [{%s}]\n", column), "").err,
                    "the column overflows its box by 6.5 mm");
    Picture card = front(format("{%s, fit: shrink}", column));
    assert_true(pnp_rect_contains((PnpRect){5, 5, 50, 20}, picture_ink(card, (PnpRect){0, 0, 60, 80})));
    assert_int_equal(count_occurrences(pdf_text("out.pdf", 1), "line"), 5);
}

static void test_pictures_contain_cover_and_focus(void **state G_GNUC_UNUSED)
{
    scratch_write("flag.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'><path d='M0 "
                              "0h10v10H0z' fill='red'/><path d='M10 0h10v10H10z' fill='blue'/></svg>");
    assert_painted(front("{image: flag.svg, box: [10, 10, 20, 20]}"), RED, 10, 15, 10, 10);
    assert_painted(front("{image: flag.svg, box: [10, 10, 20, 20], fit: cover}"), RED, 10, 10, 10, 20);
    assert_painted(front("{image: flag.svg, box: [10, 10, 20, 20], fit: cover, focus: [90%, 50%]}"), BLUE, 10,
                   10, 20, 20);
    assert_painted(front("{image: flag.svg, box: [10, 10, 20, 20], fit: stretch, mirror: yes}"), RED, 20, 10,
                   10, 20);
    deck_build("front: [{image: flag.svg, box: [10, 10, 20, 10], tint: lime}]", "--strict");
    assert_painted(card_render(1), GREEN, 10, 10, 20, 10);
    assert_int_equal(picture_color(front("{image: \":heart:\", box: [10, 10, 20, 20], color: lime}"), 20, 20),
                     GREEN);
    assert_true(
        pnp_rect_is_none(picture_ink(front("{image: \"art/{{blank}}.png\"}"), (PnpRect){0, 0, 60, 80})));
}

static void test_a_qr_code_scans(void **state G_GNUC_UNUSED)
{
    front("{qr: \"https://example.org/{{suit}}?a=1&b=2\", box: [10, 10, 30, 30]}");
    assert_string_equal(
        run_shell("pdftoppm -r 200 -singlefile out.pdf page && zbarimg -q --raw --nodbus page.ppm").out,
        "https://example.org/Clubs?a=1&b=2\n");
}

static void test_low_ink_and_guides(void **state G_GNUC_UNUSED)
{
    const char *keys = "front: [{shape: rect, box: bleed, fill: navy}, {text: Ace, size: 40, color: white}, "
                       "{shape: rect, box: [40, 60, 5, 5], fill: red}]\n";
    deck_build(keys, "--ink low");
    Picture card = card_render(1);
    assert_int_equal(picture_color(card, 30, 40), 0xffffff);
    assert_true(picture_find(card, 0x222222).width > 15);
    assert_painted(card, RED, 40, 60, 5, 5);
    deck_build("front: [{text: Ace, box: [10, 20, 30, 15]}]\n", "--guides");
    assert_painted(card_render(1), 0x00a651, 3, 3, 54, 74);
    assert_painted(card_render(1), 0x009fe3, 10, 20, 30, 15);
}

static void test_letter_case_leaves_icon_names_alone(void **state G_GNUC_UNUSED)
{
    scratch_write("sword.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>"
                               "<rect width='1' height='1' fill='red'/></svg>");
    Run run = deck_build("cards: [A]\nicons: {kılıç: sword.svg}\n"
                         "front: [{text: 'maß **big** :kılıç: :nonesuch:', markup: markdown, case: upper}]\n",
                         "");
    assert_int_equal(count_occurrences(run.err, "warning"), 1);
    assert_contains(run.err, "no icon is named ':nonesuch:'");
    assert_contains(pdf_text("out.pdf", 1), "MASS BIG");
    assert_false(pnp_rect_is_none(picture_find(card_render(1), 0xff0000)));
}

static void test_an_offset_in_a_flow_leaves_the_others(void **state G_GNUC_UNUSED)
{
    Picture card =
        front("{box: [10, 10, 20, 40], flow: column, group: [{shape: rect, fill: red, height: 5, offset: "
              "[3, -2]}, {shape: rect, fill: blue, height: 5}]}");
    assert_painted(card, RED, 13, 8, 20, 5);
    assert_painted(card, BLUE, 10, 15, 20, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_boxes_in_every_form),
        scratch_test(test_shapes_fill_their_own_figure),
        scratch_test(test_strokes_dashes_arrows_and_hatching),
        scratch_test(test_gradients_and_opacity),
        scratch_test(test_repetition),
        scratch_test(test_conditions),
        scratch_test(test_groups_and_flows),
        scratch_test(test_a_flow_shrinks_or_reports_its_overflow),
        scratch_test(test_pictures_contain_cover_and_focus),
        scratch_test(test_a_qr_code_scans),
        scratch_test(test_low_ink_and_guides),
        scratch_test(test_letter_case_leaves_icon_names_alone),
        scratch_test(test_an_offset_in_a_flow_leaves_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
