/* The calibration loop on a simulated printer, from the rendered test sheet to corrected cards. */
#include "support/duplex.h"

#include <math.h>
#include <string.h>

#define DPI 200.0
#define PIXEL (25.4 / DPI)
#define PROFILE "pnpgen/printers/office.yaml"

static double darkness(Picture picture, int x, int y)
{
    if (x < 0 || y < 0 || x >= picture.width || y >= picture.height)
        return 0;
    return 1 - picture.rgb[3 * ((gsize)y * (gsize)picture.width + (gsize)x)] / 255.0;
}

/* Between pixels. */
static double darkness_at(Picture picture, PnpPoint mm)
{
    double x = mm.x / PIXEL - 0.5, y = mm.y / PIXEL - 0.5, right = x - floor(x), down = y - floor(y);
    int column = (int)floor(x), row = (int)floor(y);
    return (1 - down) *
               ((1 - right) * darkness(picture, column, row) + right * darkness(picture, column + 1, row)) +
           down * ((1 - right) * darkness(picture, column, row + 1) +
                   right * darkness(picture, column + 1, row + 1));
}

typedef struct {
    PnpPoint zero, along;
} Scale;

static PnpPoint nearest_word(const GArray *words, const char *text, PnpPoint to)
{
    PnpPoint nearest = {INFINITY, INFINITY};
    for (guint i = 0; i < words->len; i++) {
        PnpPoint at = pnp_rect_center(g_array_index(words, Word, i).box);
        if (strcmp(g_array_index(words, Word, i).text, text) == 0 &&
            hypot(at.x - to.x, at.y - to.y) < hypot(nearest.x - to.x, nearest.y - to.y))
            nearest = at;
    }
    assert_true(isfinite(nearest.x));
    return nearest;
}

static PnpPoint on_scale(Scale scale, double reading, double aside)
{
    return (PnpPoint){scale.zero.x + reading * scale.along.x + aside * scale.along.y,
                      scale.zero.y + reading * scale.along.y + aside * scale.along.x};
}

/* Finds a scale as a person would: its letter, the numbers beside that, and the long line beside them. */
static Scale find_scale(const GArray *words, Picture front, const char *letter)
{
    PnpPoint middle = nearest_word(words, "50", nearest_word(words, letter, (PnpPoint){0, 0}));
    PnpPoint next = nearest_word(words, "60", middle);
    gboolean level = fabs(next.x - middle.x) > fabs(next.y - middle.y);
    Scale scale = {middle, {level, !level}};
    scale.zero = on_scale(scale, -50, 0);
    double ink = 0, moment = 0;
    for (int step = 0; step < 600; step++) {
        double aside = 5 + step * 0.01, lightest = 1;
        for (int half_steps = 21; half_steps < 30; half_steps++)
            lightest = fmin(lightest, darkness_at(front, on_scale(scale, half_steps / 2.0, aside)));
        ink += lightest;
        moment += lightest * aside;
    }
    assert_true(ink > 0);
    scale.zero = on_scale(scale, 0, moment / ink);
    return scale;
}

/* The middle of the stretch over which the back's line runs along the scale's, to the nearest step. */
static int read_scale(Scale scale, Picture back, PnpMatrix to_back)
{
    double ink = 0, moment = 0;
    for (int step = 0; step <= 2000; step++) {
        double dark = darkness_at(back, pnp_matrix_point(to_back, on_scale(scale, step / 20.0, 0)));
        ink += dark;
        moment += dark * step / 20.0;
    }
    assert_in_range((int)(ink / 20), 1, 5);
    return (int)lround(moment / ink);
}

/* @to_front takes a point of the back page to where it shows through the front. */
static const char *read_sheet(const char *pdf, PnpMatrix to_front)
{
    const GArray *words = pdf_words(pdf, 1);
    Picture front = pdf_render(pdf, 1, DPI), back = pdf_render(pdf, 2, DPI);
    int readings[4];
    for (int i = 0; i < 4; i++)
        readings[i] =
            read_scale(find_scale(words, front, format("%c", 'A' + i)), back, pnp_matrix_invert(to_front));
    return format("%d,%d,%d,%d", readings[0], readings[1], readings[2], readings[3]);
}

static void check_cards_meet(const char *flags, PnpMatrix to_front)
{
    int corners = 0;
    run_ok("build deck.yaml -o cards.pdf --printer office %s", flags);
    assert_near(worst_drift("cards.pdf", 1, to_front, &corners), 0, 0.15);
    assert_int_equal(corners, 4 * 8);
}

static void test_readings_put_backs_behind_fronts(void **state G_GNUC_UNUSED)
{
    write_cornered_deck("deck.yaml", (PnpSize){63.5, 88.9}, 8);
    for (guint32 seed = 0; seed < 4; seed++) {
        GRand *rand = scratch_keep(g_rand_new_with_seed(seed), (GDestroyNotify)g_rand_free);
        gboolean long_edge = seed % 2 == 0;
        const char *flags = format("--paper %s --sides %s", seed < 2 ? "a4" : "letter",
                                   long_edge ? "long-edge" : "short-edge");
        run_ok("calibrate -o test.pdf %s", flags);
        PnpSize page = pdf_page_size("test.pdf", 1);
        double skew = g_rand_double_range(rand, -0.6, 0.6);
        double x = g_rand_double_range(rand, -2.5, 2.5), y = g_rand_double_range(rand, -2.5, 2.5);
        PnpMatrix printer =
            pnp_matrix_then(pnp_matrix_rotate(skew, (PnpPoint){100, 140}), pnp_matrix_translate(x, y));
        PnpMatrix to_front = pnp_matrix_then(printer, through_paper(page, long_edge));

        Run saved =
            run_ok("calibrate --readings %s --save office %s", read_sheet("test.pdf", to_front), flags);
        assert_lacks(saved.err, "warning");
        check_cards_meet(flags, to_front);
        check_cards_meet(format("%s --orientation landscape", flags), to_front);
    }
}

static void test_a_profile_is_checked_and_refined(void **state G_GNUC_UNUSED)
{
    write_cornered_deck("deck.yaml", (PnpSize){63.5, 88.9}, 8);
    PnpMatrix to_front =
        pnp_matrix_then(pnp_matrix_translate(2, -1), through_paper((PnpSize){210, 297}, TRUE));
    run_ok("calibrate --readings 60,45,58,47 --save office");
    run_ok("calibrate --printer office -o check.pdf");
    assert_contains(pdf_text("check.pdf", 1), "--printer office");
    run_ok("calibrate --printer office --readings %s --save office", read_sheet("check.pdf", to_front));
    check_cards_meet("", to_front);
}

static void test_the_dot_shows_the_wrong_flip(void **state G_GNUC_UNUSED)
{
    run_ok("calibrate -o test.pdf");
    Picture front = pdf_render("test.pdf", 1, 100), back = pdf_render("test.pdf", 2, 100);
    PnpRect ring = picture_ink(front, (PnpRect){135, 58, 60, 30});
    assert_near(ring.width, ring.height, 0.6);
    for (int left_right = 0; left_right < 2; left_right++) {
        PnpPoint behind =
            pnp_matrix_point(through_paper((PnpSize){210, 297}, left_right), pnp_rect_center(ring));
        assert_int_equal(picture_color(back, behind.x, behind.y), left_right ? 0x000000 : 0xffffff);
    }
}

static void test_only_backs_move_and_they_say_so(void **state G_GNUC_UNUSED)
{
    write_cornered_deck("deck.yaml", (PnpSize){63.5, 88.9}, 9);
    run_ok("calibrate --readings 60,50,60,50 --save office");
    run_ok("build deck.yaml -o plain.pdf");
    run_ok("build deck.yaml -o moved.pdf --printer office --back-offset 0.5,-2");
    assert_near(picture_difference(pdf_render("plain.pdf", 1, 100), pdf_render("moved.pdf", 1, 100)), 0, 0);
    assert_contains(pdf_text("moved.pdf", 2), "printer office: backs moved");
    PnpRect all = {0, 0, 210, 297};
    PnpRect plain = picture_ink(pdf_render("plain.pdf", 2, 200), all),
            moved = picture_ink(pdf_render("moved.pdf", 2, 200), all);
    assert_near(moved.x - plain.x, -0.99 + 0.5, 0.2);
    assert_near(moved.y - plain.y, -0.1 - 2, 0.2);
}

static void test_a_profile_says_when_it_is_stretched(void **state G_GNUC_UNUSED)
{
    write_cornered_deck("deck.yaml", (PnpSize){63.5, 88.9}, 1);
    run_ok("calibrate --readings 60,50,60,50 --save office");
    assert_lacks(run_ok("build deck.yaml -o a.pdf --printer office").err, "note");
    assert_contains(run_ok("build deck.yaml -o a.pdf --printer office --sides short-edge").err,
                    "was measured for a4, long-edge, not for a4, short-edge");
    assert_contains(run_ok("build deck.yaml -o a.pdf --printer office --paper letter").err, "not for letter");
    assert_contains(run_ok("build deck.yaml -o a.pdf --printer office --sides glue").err, "is not used");
    assert_lacks(pdf_text("a.pdf", 2), "moved");
    assert_contains(run_ok("list printers").out, "office");

    Run unknown = run_pnpgen("build deck.yaml -o a.pdf --printer ofice");
    assert_int_equal(unknown.status, 1);
    assert_contains(unknown.err, "did you mean 'office'?");
    run_shell("sed -i 's/pnpgen: 1/pnpgen: 99/' \"$XDG_CONFIG_HOME/" PROFILE "\"");
    assert_contains(run_pnpgen("build deck.yaml -o a.pdf --printer office").err, "office.yaml:1:9: error");
}

static void test_bad_readings_save_nothing(void **state G_GNUC_UNUSED)
{
    const char *const wrong[] = {
        "--readings 50,50,50 --save office",      "--readings 50,50,50,101 --save office",
        "--readings 50,x,50,50 --save office",    "--readings 50,50,50,50",
        "--readings 50,50,50,50 --save a/office", "--save office"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_int_equal(run_pnpgen("calibrate %s", wrong[i]).status, 2);
    assert_contains(run_pnpgen("calibrate --paper a5 -o test.pdf").err, "at least 200 x 270 mm");
    assert_int_not_equal(run_shell("test -e \"$XDG_CONFIG_HOME/" PROFILE "\"").status, 0);
    assert_contains(run_ok("calibrate --readings 50,65,50,50 --save office").err,
                    "warning: the readings disagree");
}

static void test_the_sheet_follows_the_language(void **state G_GNUC_UNUSED)
{
    run_ok("calibrate --lang ru --back-offset 1,1 -o test.pdf");
    g_auto(GStrv) lines = g_strsplit(pdf_text("test.pdf", 0), "\n", -1);
    assert_true(g_strv_length(lines) > 30);
    for (char **line = lines; *line != NULL; line++) {
        if (strstr(*line, "--") == NULL && g_regex_match_simple("\\b(?!pnpgen)[A-Za-z]{2}", *line, 0, 0))
            fail_msg("'%s' is English", *line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_readings_put_backs_behind_fronts),
        scratch_test(test_a_profile_is_checked_and_refined),
        scratch_test(test_the_dot_shows_the_wrong_flip),
        scratch_test(test_only_backs_move_and_they_say_so),
        scratch_test(test_a_profile_says_when_it_is_stretched),
        scratch_test(test_bad_readings_save_nothing),
        scratch_test(test_the_sheet_follows_the_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
