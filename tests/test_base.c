/* Lengths, colours, names, paths and ordered work: examples, and seeded properties. */
#include "base/length.h"
#include "base/parallel.h"
#include "base/sizes.h"
#include "base/words.h"
#include "data/yaml/quote.h"
#include "data/yaml/yaml.h"
#include "draw/list.h"
#include "platform/threads.h"
#include "support/scratch.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

static void test_lengths_in_every_unit(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *text;
        double points;
    } good[] = {{"25.4", 72},   {"2.54cm", 72}, {" 1 in ", 72}, {"72PT", 72},
                {"-.5in", -36}, {"1e1pt", 10},  {"50%", 100},   {"100% - 1in + 2pt", 130}};
    static const char *const bad[] = {"",     "mm",    "1,5", "3px",  "nan", "inf",
                                      "0x10", "1e999", "1 2", "1..2", "5 -", "--1"};
    double length = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
        assert_true(pnp_length_parse(good[i].text, PNP_MM, 200, &length));
        assert_near(length, good[i].points, 1e-9);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(pnp_length_parse(bad[i], PNP_MM, 200, &length));
    assert_false(pnp_length_parse("50%", PNP_MM, NAN, &length));
}

static void test_written_numbers_read_back(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 20000; i++) {
        int decimals = g_rand_int_range(random, 0, 7);
        double number = g_rand_double_range(random, -1, 1) * pow(10, g_rand_int_range(random, -3, 7)),
               read = 0;
        PnpNumberText written = pnp_number_text(number, decimals);
        assert_true(pnp_number_parse(written.text, &read));
        assert_near(read, number, 0.5001 * pow(10, -decimals));
        assert_true(read == g_ascii_strtod(written.text, NULL));
        assert_string_not_equal(written.text, "-0");
    }
    assert_string_equal(pnp_number_text(0.05, 3).text, "0.05");
    assert_string_equal(pnp_number_text(120, 2).text, "120");
}

static void test_sizes_by_name_and_by_measure(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *text;
        double width, height;
    } sizes[] = {{"Poker", 63.5, 88.9}, {"poker landscape", 88.9, 63.5}, {"mini_us", 41, 63},
                 {"japanese", 59, 86},  {"2.5x3.5in", 63.5, 88.9},       {"5cm × 70mm", 50, 70},
                 {"500x350", 500, 350}};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        PnpSize size;
        assert_true(pnp_named_size_parse(pnp_card_sizes, sizes[i].text, &size));
        assert_near(size.width / PNP_MM, sizes[i].width, 1e-9);
        assert_near(size.height / PNP_MM, sizes[i].height, 1e-9);
    }
}

static void test_colors_keep_their_space(void **state G_GNUC_UNUSED)
{
    PnpColor color;
    assert_true(pnp_color_parse("Navy", &color) && pnp_color_equal(color, pnp_color_hex(0x000080)));
    assert_true(pnp_color_parse("#f80", &color) && pnp_color_equal(color, pnp_color_hex(0xff8800)));
    assert_true(pnp_color_parse("#00000080", &color));
    assert_near(color.alpha, 0.502, 0.001);
    assert_true(pnp_color_parse("cmyk(20 25 60 100)", &color));
    assert_int_equal(color.space, PNP_CMYK);
    assert_near(color.value[1], 0.25, 1e-6);
    assert_near(pnp_color_lightness(color), 0, 1e-6);
    static const char *const bad[] = {
        "", "#12", "#gggggg", "cmyk(0 0 0)", "cmyk(0 0 0 101)", "cmyk(0 0 0 0 0)", "cmyk(0 0 0 0", "nave"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(pnp_color_parse(bad[i], &color));
}

static const char *random_text(GRand *random)
{
    static const char *const bits[] = {"/",    "..",  "\\", " ", "a",  "A",      "é", ":", "\n",
                                       "\x1b", "con", "\"", "#", "{{", "\u2028", "-", "'", "\t"};
    GString *text = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 0, 6); count > 0; count--)
        g_string_append(text, bits[g_rand_int_range(random, 0, G_N_ELEMENTS(bits))]);
    return scratch_keep(g_string_free(text, FALSE), g_free);
}

static void test_file_names_are_safe_and_unique(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < 3000; i++) {
        g_autofree char *name = pnp_unique_file_name(taken, random_text(random));
        assert_true(name[0] != '\0' && name[0] != '-');
        assert_null(strpbrk(name, "/\\.:\n\x1b\""));
        assert_string_not_equal(name, "con");
        assert_true(g_hash_table_add(seen, g_utf8_casefold(name, -1)));
    }
}

static void test_quoted_text_reads_back_as_typed(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 3000; i++) {
        const char *text = random_text(random);
        g_autofree char *quoted = pnp_yaml_quote(text);
        const char *yaml = format("{key: %s}", quoted);
        g_auto(PnpArena) arena = {0};
        const PnpNode *root = pnp_yaml_parse(
            &(PnpSource){.path = "x.yaml", .text = yaml, .length = strlen(yaml)}, &arena, NULL);
        assert_non_null(root);
        assert_string_equal(pnp_node_get_text(root, "key"), text);
    }
}

static void test_path_data_and_tight_bounds(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *data;
        PnpRect bounds;
    } cases[] = {{"M1 2 l3 0 v4 H0 z", {0, 2, 4, 4}},        {"m1,1 2,2-1.5.5", {1, 1, 2, 2.5}},
                 {"M0 0 A5 5 0 0 1 10 0", {0, -5, 10, 5}},   {"M0 0a1 1 0 0010 0", {0, 0, 10, 5}},
                 {"M0 0 Q5 10 10 0 T20 0", {0, -5, 20, 10}}, {"M0 0 C0 4 4 4 4 0 S8 -4 8 0", {0, -3, 8, 6}}};
    int offset = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(PnpPath) path = {0};
        assert_true(pnp_path_parse(&path, cases[i].data, &offset));
        PnpRect bounds = pnp_path_bounds(&path);
        assert_true(pnp_rect_contains(pnp_rect_grow(bounds, 0.01), cases[i].bounds));
        assert_true(pnp_rect_contains(pnp_rect_grow(cases[i].bounds, 0.01), bounds));
    }
    g_auto(PnpPath) path = {0};
    assert_false(pnp_path_parse(&path, "M0 0 L5", &offset));
    assert_int_equal(offset, 5);
}

static void test_a_stroke_s_bounds_hold_its_mitres(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *data;
        double right; /* of the ink, with a stroke of 2 */
        gboolean tight;
    } cases[] = {{"M0 10 V0 H10 Z", 12.41, FALSE},
                 {"M0 0 Q5 0 10 4 Q5 8 0 8", 11.6, FALSE},
                 {"M0 0 H10 V10 H0 Z", 11, TRUE},
                 {"M0 5 A5 5 0 0 1 10 5 A5 5 0 0 1 0 5 Z", 11, TRUE},
                 {"M0 0 L5 5 M10 0 V5", 11, TRUE}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(PnpPath) path = {0};
        g_autoptr(PnpList) list = pnp_list_new();
        assert_true(pnp_path_parse(&path, cases[i].data, &(int){0}));
        pnp_list_stroke(list, &path, PNP_BLACK, 2);
        double spare = list->bounds.x + list->bounds.width - cases[i].right;
        assert_true(spare > -0.001 && (!cases[i].tight || spare < 0.001));
    }
}

static void test_an_offset_polygon_keeps_its_distance(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int i = 0; i < 300; i++) {
        int sides = g_rand_int_range(random, 3, 12), sense = g_rand_boolean(random) ? 1 : -1;
        double by = g_rand_double_range(random, -10, 10), apothem = 50 * cos(G_PI / sides),
               angle = sense * G_PI / sides;
        g_auto(PnpPath) path = {0};
        g_auto(PnpPath) moved = {0};
        for (int corner = 0; corner < sides; corner++)
            pnp_path_line(&path, 50 * cos(2 * angle * corner), 50 * sin(2 * angle * corner));
        pnp_path_close(&path);
        pnp_path_offset(&path, by, &moved);
        for (int side = -1; side <= 1; side += 2) {
            double reach = apothem + by + side * 0.01;
            assert_int_equal(pnp_path_contains(&moved, (PnpPoint){reach * cos(angle), reach * sin(angle)}),
                             side < 0);
        }
    }
}

static void test_only_figures_without_a_notch_are_convex(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *data;
        gboolean convex;
    } cases[] = {
        {"M0 0H9V9H0Z", TRUE},
        {"M0 0V4V9H9V0H0Z", TRUE},
        {"M0 5A5 5 0 0 1 10 5A5 5 0 0 1 0 5Z", TRUE},
        {"M0 0L5 1L9 0V9H0Z", FALSE},
        {"M0 0Q5 4 9 0V9H0Z", FALSE},
        {"M5 0L8 9L0 3H10L2 9Z", FALSE},
        {"M0 0H9L5 1ZM9 9H0L5 8Z", FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(PnpPath) path = {0};
        int bad_offset = 0;
        assert_true(pnp_path_parse(&path, cases[i].data, &bad_offset));
        assert_int_equal(pnp_path_is_convex(&path), cases[i].convex);
    }
}

static gpointer make_square(gpointer data G_GNUC_UNUSED, int index, GError **error)
{
    if (index == 900)
        g_set_error(error, PNP_FAILURE, 0, "stopped");
    return g_strdup_printf("%d", index * index);
}

static gboolean take_square(gpointer data, int index, gpointer result, GError **error G_GNUC_UNUSED)
{
    g_autofree char *text = result;
    int *taken = data;
    return index == (*taken)++ && g_ascii_strtoll(text, NULL, 10) == (gint64)index * index;
}

static void test_work_is_taken_in_order_up_to_an_error(void **state G_GNUC_UNUSED)
{
    for (int threads = 1; threads <= 8; threads++) {
        int taken = 0;
        g_autoptr(GError) error = NULL;
        assert_false(pnp_work_run(
            &(PnpWork){1000, threads, PNP_BULK_SMALL, make_square, take_square, g_free, NULL, &taken},
            &error));
        assert_int_equal(taken, 900);
        assert_string_equal(error->message, "stopped");
    }
}

typedef struct {
    PnpLock lock;
    PnpWakeup changed;
    int arrived;
} Meeting;

enum { MEETING_SIZE = 4 };

/* Ends only once all have come, so each needs a thread of its own. */
static gpointer meet(gpointer data, int index G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    Meeting *meeting = data;
    pnp_lock(&meeting->lock);
    meeting->arrived++;
    pnp_wakeup_all(&meeting->changed);
    while (meeting->arrived < MEETING_SIZE)
        pnp_wakeup_wait(&meeting->changed, &meeting->lock);
    pnp_unlock(&meeting->lock);
    return NULL;
}

static gpointer hold_meeting(gpointer data, int index G_GNUC_UNUSED, GError **error)
{
    pnp_work_run(&(PnpWork){MEETING_SIZE, .threads = 1, .make = meet, .data = data}, error);
    return NULL;
}

static void test_inner_work_gets_the_idle_threads_of_the_outer(void **state G_GNUC_UNUSED)
{
    Meeting meeting = {0};
    pnp_lock_init(&meeting.lock);
    pnp_wakeup_init(&meeting.changed);

    alarm(60); /* without those threads it would wait for ever */
    assert_true(pnp_work_run(&(PnpWork){1, MEETING_SIZE, .make = hold_meeting, .data = &meeting}, NULL));
    alarm(0);
    assert_int_equal(meeting.arrived, MEETING_SIZE);

    pnp_wakeup_clear(&meeting.changed);
    pnp_lock_clear(&meeting.lock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_lengths_in_every_unit),
        scratch_test(test_written_numbers_read_back),
        scratch_test(test_sizes_by_name_and_by_measure),
        scratch_test(test_colors_keep_their_space),
        scratch_test(test_file_names_are_safe_and_unique),
        scratch_test(test_quoted_text_reads_back_as_typed),
        scratch_test(test_path_data_and_tight_bounds),
        scratch_test(test_a_stroke_s_bounds_hold_its_mitres),
        scratch_test(test_an_offset_polygon_keeps_its_distance),
        scratch_test(test_only_figures_without_a_notch_are_convex),
        scratch_test(test_work_is_taken_in_order_up_to_an_error),
        scratch_test(test_inner_work_gets_the_idle_threads_of_the_outer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
