/* The key `shadow`, read back from print. */
#include "art/bitmap/blur.h"
#include "support/decks.h"
#include "support/pdfx.h"
#include "support/pictures.h"

#include <math.h>

#define WHITE 0xffffff

static void build_quietly(const char *keys, const char *flags)
{
    Run run = deck_build(keys, format("--pedantic %s", flags));
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
}

/* Each has a mask. */
static int count_stored_bitmaps(const char *pdf)
{
    return count_occurrences(
        run_shell("pdfimages -list %s | awk '$3 == \"image\" {print $11}' | sort -u", pdf).out, "\n");
}

/* In per cent. */
static double darkness_at(Picture card, double x, double y)
{
    return 100 - (picture_color(card, x, y) >> 8 & 0xff) / 2.55;
}

static void a_hard_shadow_is_the_silhouette_in_paths(void **state G_GNUC_UNUSED)
{
    build_quietly(
        "cards: [{name: A, ink: '#00f', way: '', count: 2}]\n"
        "styles: {cast: {shadow: {color: '{{ink}}', offset: [12, 1], blur: 0}}}\n"
        "layouts: {bar: [{shape: rect, fill: black, shadow: {color: '#0ff', offset: [12, 1], blur: 0}}]}\n"
        "front:\n"
        "  - {shape: rect, box: [5, 5, 8, 4], fill: black, rotate: 90, style: cast}\n"
        "  - {use: bar, box: [32, 5, 8, 4], rotate: 180}\n"
        "  - {shape: rect, box: [5, 16, 10, 10], fill: black, clip: {shape: rect, inset: 2},\n"
        "     shadow: {color: '#f0f', offset: [12, 1], blur: 0}}\n"
        "  - {group: [{shape: rect, box: [0, 0, 6, 6], fill: red}, {shape: rect, box: [3, 3, 6, 6], fill: "
        "red}],\n"
        "     box: [5, 30, 9, 9], shadow: {offset: [12, 0], blur: 0, opacity: 0.5}}\n"
        "  - {shape: rect, box: [32, 30, 8, 8], fill: red, opacity: 0.25, shadow: {offset: [12, 0], blur: "
        "0}}\n"
        "  - {text: 'Once :heart:', markup: markdown, size: 14, stroke: red, stroke-width: 1, box: [5, 44, "
        "50, 10],\n"
        "     shadow: {color: '#0f0', offset: [0, 10], blur: 0}}\n"
        "  - {shape: rect, box: [5, 68, 4, 4], fill: black, style: cast, shadow: no}\n"
        "  - {shape: rect, box: [15, 68, 4, 4], fill: black, shadow: '{{way}}'}\n"
        "  - {shape: rect, box: [25, 68, 4, 4], fill: black, shadow: none}\n",
        "");

    Picture card = card_render(1);
    assert_painted(card, 0x0000ff, 19, 4, 4, 8);
    assert_painted(card, 0x00ffff, 44, 6, 8, 4);
    assert_painted(card, 0xff00ff, 19, 19, 6, 6);
    assert_near(darkness_at(card, 18, 31), 50, 1);
    assert_near(darkness_at(card, 21.5, 34.5), 50, 1);
    assert_near(darkness_at(card, 48, 34), 25, 1);

    PnpRect text = picture_ink(card, (PnpRect){0, 42, 60, 11});
    assert_painted(card, 0x00ff00, text.x, text.y + 10, text.width, text.height);
    assert_int_equal(count_occurrences(pdf_text("out.pdf", 1), "Once"), 1);
    assert_int_equal(count_stored_bitmaps("out.pdf"), 0);
}

static void a_soft_shadow_fades_as_in_css(void **state G_GNUC_UNUSED)
{
    write_card_png("round.png", (CardPicture){200, 200, .color = 0xff0000, .radius = 100});
    static const char deck[] =
        "front:\n"
        "  - {shape: rect, box: [5, 8, 16, 16], fill: red, rotate: 270, shadow: {offset: [28, 0], blur: 4, "
        "opacity: 1}}\n"
        "  - {image: round.png, box: [5, 34, 12, 12], shadow: {offset: [16, 0], blur: 0.5}}\n"
        "  - {image: round.png, box: [5, 50, 12, 12], shadow: {offset: [16, 0], blur: 0, color: '#00f'}}\n"
        "  - {shape: rect, box: [42, 50, 10, 10], fill: white, shadow: soft}\n"
        "  - {shape: rect, box: [42, 66, 10, 10], fill: white, shadow: hard}\n"
        "  - {text: Once, box: [5, 66, 40, 8], shadow: red}\n";
    build_quietly(deck, "");

    Picture card = card_render(1);
    assert_near(darkness_at(card, 41, 16), 100, 2);
    assert_near(darkness_at(card, 49, 16), 50, 4);
    assert_near(darkness_at(card, 51, 16), 16, 4);
    assert_int_equal(picture_color(card, 56, 16), WHITE);

    assert_near(darkness_at(card, 27, 40), 60, 1);
    assert_int_equal(picture_color(card, 21.5, 34.5), WHITE);
    assert_painted(card, 0x0000ff, 21, 50, 12, 12);
    assert_int_equal(picture_color(card, 21.5, 50.5), WHITE);

    assert_near(darkness_at(card, 52.5, 55), 30, 6);
    assert_true(darkness_at(card, 41.5, 55) < 4);
    assert_near(darkness_at(card, 52.25, 71), 100, 2);
    assert_int_equal(count_occurrences(pdf_text("out.pdf", 1), "Once"), 1);

    build_quietly(deck, "--ink low");
    assert_true(pnp_rect_is_none(picture_ink(card_render(1), (PnpRect){23, 2, 35, 45})));
}

static void a_blur_keeps_its_ink_and_its_width(void **state G_GNUC_UNUSED)
{
    enum { LENGTH = 201, MIDDLE = 100, HALF = 10 };
    static const double deviations[] = {0.7, 4, 13.3};

    for (gsize d = 0; d < G_N_ELEMENTS(deviations); d++) {
        guint8 row[LENGTH] = {0};
        for (int i = MIDDLE - HALF; i <= MIDDLE + HALF; i++)
            row[i] = 255;
        pnp_blur(row, LENGTH, 1, (PnpSize){deviations[d], 0});

        double sum = 0, spread = 0;
        for (int i = 0; i < LENGTH; i++) {
            sum += row[i];
            spread += row[i] * pow(i - MIDDLE, 2);
        }
        assert_near(sum / 255, 2 * HALF + 1, 0.05);
        assert_near(sqrt(spread / sum - HALF * (HALF + 1) / 3.0), deviations[d], 0.1);
        assert_int_equal(row[MIDDLE + HALF + pnp_blur_reach(deviations[d]) + 1], 0);
    }
}

static void equal_shadows_are_stored_once_whatever_the_threads(void **state G_GNUC_UNUSED)
{
    static const char deck[] =
        "cards: [{name: Ax, x: 7, ink: red}, {name: Ax, x: 9.37, ink: blue}, {name: Bow, x: 21.1, ink: "
        "green}]\n"
        "front:\n"
        "  - {image: ':gear:', color: black, box: ['{{x}}', 9, 12, 12], shadow: yes}\n"
        "  - {shape: star, fill: '{{ink}}', box: ['{{x}}', 30, 9, 9], repeat: 3, shadow: yes}\n"
        "  - {text: '{{name}}', color: '{{ink}}', box: ['{{x}}', 50, 30, 9], shadow: yes}\n";
    build_quietly(deck, "--jobs 1");
    assert_int_equal(count_stored_bitmaps("out.pdf"), 4);

    run_shell("mv out.pdf one.pdf");
    build_quietly(deck, "--jobs 3");
    assert_int_equal(run_shell("cmp out.pdf one.pdf").status, 0);
}

static void a_huge_shadow_is_coarser(void **state G_GNUC_UNUSED)
{
    build_quietly(
        "front: [{shape: ellipse, box: [20, 20, 900, 900], fill: red, check: no, shadow: {blur: 0.1}}]\n",
        "");
    const char *width = run_shell("pdfimages -list out.pdf | awk '$3 == \"smask\" {print $4}'").out;
    assert_in_range(g_ascii_strtoull(width, NULL, 10), 1990, 2020);
}

static void preflight_passes_over_shadows_but_counts_their_contrast(void **state G_GNUC_UNUSED)
{
    build_quietly("front:\n"
                  "  - {text: White, color: white, box: [5, 5, 40, 8], shadow: yes}\n"
                  "  - {group: [{text: 'Also :heart:', markup: markdown, color: white}], box: [5, 15, 40, "
                  "8], shadow: {blur: 0}}\n"
                  "  - {text: Under, box: [5, 30, 20, 8]}\n"
                  "  - {shape: rect, box: [30, 28, 25, 12], fill: red, shadow: {offset: [-30, 0], blur: 0}}\n"
                  "  - {text: Far, box: [5, 50, 20, 8], shadow: {offset: [-6, 0], blur: 9}}\n"
                  "  - {qr: a, box: [20, 55, 20, 20], shadow: {offset: 9}}\n",
                  "");

    Run run = deck_build(
        "cards: [{name: A, n: 2}]\n"
        "front:\n"
        "  - {group: [{text: Panel, color: white}], fill: white, box: [5, 5, 40, 8], shadow: yes}\n"
        "  - {text: Pale, color: white, box: [5, 25, 40, 8], shadow: white}\n"
        "  - {text: Spot, box: [5, 45, 40, 8], shadow: {spot: Gold, as: cmyk(0 20 80 10)}}\n"
        "  - {text: List, box: [5, 65, 40, 8], shadow: [1, 1]}\n"
        "  - {text: Typo, box: [5, 55, 40, 8], shadow: {blurr: 1}}\n",
        "");
    assert_contains(run.err, "the text 'Panel' cannot be seen");
    assert_contains(run.err, "the text 'Pale' cannot be seen");
    assert_contains(run.err, "'Gold' is in a shadow's bitmap");
    assert_contains(run.err, "'shadow' is soft, hard, no, a colour or a map");
    assert_contains(run.err, "unknown key 'blurr' in a shadow");
}

static void check_press(const char *standard, const char *name)
{
    run_ok("export pips.yaml --for press --standard %s --pedantic -o %s", standard, standard);
    const char *pdf = format("%s/pips.pdf", standard);
    assert_pdfx(pdf, name);
    assert_int_equal(count_occurrences(pdf_text(pdf, 1), "Once"), 1);

    Plates plates = pdfx_separate(pdf, 1, 100);
    PnpSize page = pdf_page_size(pdf, 1);
    PnpPoint corner = {(page.width - 30) / 2, (page.height - 40) / 2};
    assert_true(plates_total_ink(plates) <= 302);
    assert_true(plates_at(plates, corner.x + 10, corner.y + 10).black > 50);

    /* In a corner of the disc's bitmap, and beside that. */
    Inks inside = plates_at(plates, corner.x + 4, corner.y + 4),
         outside = plates_at(plates, corner.x + 26, corner.y + 2);
    assert_near(inside.cyan, outside.cyan, 0.5);
    assert_near(inside.black, outside.black, 0.5);

    Inks black_alone = plates_at(plates, corner.x + 20, corner.y + 24);
    assert_near(black_alone.black, 64, 2);
    assert_near(black_alone.magenta, 0, 0.5);
}

static void a_press_gets_no_box_and_real_text(void **state G_GNUC_UNUSED)
{
    scratch_write(
        "pips.yaml",
        "pnpgen: 1\nkind: deck\nsize: [30, 40]\ncards: [A]\nfront:\n"
        "  - {shape: rect, box: bleed, fill: cmyk(40 0 0 10)}\n"
        "  - {shape: ellipse, box: [17, 5, 10, 10], fill: red, shadow: {offset: [-12, 0], opacity: 1}}\n"
        "  - {shape: rect, box: [5, 20, 8, 8], fill: red, shadow: {offset: [11, 0], color: cmyk(0 0 0 "
        "100)}}\n"
        "  - {text: Once, box: [5, 30, 20, 6], color: white, shadow: yes}\n");
    check_press("x-4", PDFX_4);
    check_press("x-1a", PDFX_1A);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_hard_shadow_is_the_silhouette_in_paths),
        scratch_test(a_soft_shadow_fades_as_in_css),
        scratch_test(a_blur_keeps_its_ink_and_its_width),
        scratch_test(equal_shadows_are_stored_once_whatever_the_threads),
        scratch_test(a_huge_shadow_is_coarser),
        scratch_test(preflight_passes_over_shadows_but_counts_their_contrast),
        scratch_test(a_press_gets_no_box_and_real_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
