/* Text: what the display list holds after shaping, markup and line breaking, and what is reported. */
#include "base/parallel.h"
#include "support/paper.h"
#include "support/pictures.h"
#include "text/text.h"

#include <math.h>

#define OPEN ((PnpSize){INFINITY, INFINITY})
#define PROSE "When this enters play, each player may pay two to draw a card, then discards the weakest one."

static PnpDiags *diags;
static const PnpFonts *fonts;
static const PnpArt *coin;

typedef struct {
    PnpTextMetrics metrics;
    GPtrArray *runs; /* of PnpOp */
    GString *text;   /* with "\n" between lines */
    PnpRect ink;     /* of the glyphs' own outlines */
    PnpRect shapes;  /* of all else: icons, rules, gaps */
    PnpColor shape_color;
    double baseline;
} Printed;

static int set_up(void **state)
{
    scratch_setup(state);
    diags = scratch_keep(pnp_diags_new(), (GDestroyNotify)pnp_diags_free);
    fonts = scratch_fonts();
    coin =
        pnp_art_load(scratch_keep(pnp_art_store_new(0), (GDestroyNotify)pnp_art_store_free),
                     scratch_write("coin.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>"
                                               "<rect width='8' height='8' fill='currentColor'/></svg>"),
                     (PnpPlace){0});
    return coin == NULL;
}

#define text_test(test) cmocka_unit_test_setup_teardown(test, set_up, scratch_teardown)

static gboolean has_icon(const PnpVocabulary *vocabulary G_GNUC_UNUSED, const char *name)
{
    static const char *const names[] = {"coin", "2coin", "+1", "30", "big coin", NULL};
    return g_strv_contains(names, name);
}

static gboolean find_icon(const PnpVocabulary *vocabulary, const char *name, PnpPlace place G_GNUC_UNUSED,
                          PnpIcon *icon)
{
    *icon = (PnpIcon){.art = coin};
    return has_icon(vocabulary, name);
}

static PnpTextStyle usual_style(void)
{
    return (PnpTextStyle){.size = 10,
                          .color = PNP_BLACK,
                          .markup = PNP_MARKUP_MARKDOWN,
                          .vocabulary = {.find_icon = find_icon, .has_icon = has_icon}};
}

static void read_op(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Printed *printed = data;
    if (op->kind != PNP_OP_GLYPHS) {
        printed->shapes = pnp_rect_union(printed->shapes, pnp_matrix_rect(state->matrix, op->bounds));
        printed->shape_color = op->shape.fill.color;
        return;
    }

    const PnpGlyphRun *run = &op->run;
    if (printed->runs->len > 0 && run->origin.y != printed->baseline)
        g_string_append_c(printed->text, '\n');
    g_string_append_len(printed->text, run->text, run->text_length);
    g_ptr_array_add(printed->runs, (PnpOp *)op);
    printed->baseline = run->origin.y;

    g_auto(PnpPath) outlines = {0};
    for (int i = 0; i < run->glyph_count; i++) {
        assert_in_range(run->glyphs[i].cluster, 0, run->text_length - 1);
        pnp_font_append_glyph(run->font, run->glyphs[i].id, run->size,
                              (PnpPoint){run->origin.x + run->glyphs[i].x, run->origin.y + run->glyphs[i].y},
                              &outlines);
    }
    pnp_path_transform(&outlines, state->matrix);
    printed->ink = pnp_rect_union(printed->ink, pnp_path_bounds(&outlines));
}

static void free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

static Printed print(const char *words, PnpTextStyle style, PnpSize box)
{
    g_autoptr(PnpText) text = pnp_text_new(fonts, words, &style, box, (PnpPlace){.diags = diags});
    PnpList *list = scratch_keep(pnp_list_new(), (GDestroyNotify)pnp_list_unref);
    pnp_text_draw(text, list, pnp_rect_of_size(box));
    Printed printed = {.metrics = *pnp_text_get_metrics(text),
                       .runs = scratch_keep(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref),
                       .text = scratch_keep(g_string_new(NULL), free_string),
                       .ink = PNP_NO_RECT,
                       .shapes = PNP_NO_RECT};
    pnp_list_walk(list, read_op, &printed);
    return printed;
}

static Printed print_in(const char *font, const char *words)
{
    PnpTextStyle style = usual_style();
    style.font = font;
    return print(words, style, OPEN);
}

/* The first run that holds @part. */
static const PnpOp *find_run(Printed printed, const char *part)
{
    for (guint i = 0; i < printed.runs->len; i++) {
        const PnpOp *op = printed.runs->pdata[i];
        if (g_strstr_len(op->run.text, op->run.text_length, part) != NULL)
            return op;
    }
    fail_msg("no run holds '%s' in '%s'", part, printed.text->str);
    g_assert_not_reached();
}

/* Every message so far; then starts afresh. */
static const char *take_messages(void)
{
    GString *all = scratch_keep(g_string_new(NULL), free_string);
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        g_string_append_printf(all, "%s %s: %s (%s)\n", pnp_severity_name(diag->severity), diag->code,
                               diag->message, diag->hint != NULL ? diag->hint : "");
    }
    diags = scratch_keep(pnp_diags_new(), (GDestroyNotify)pnp_diags_free);
    return all->str;
}

static double right_of(PnpRect rect)
{
    return rect.x + rect.width;
}

static void test_markdown_loses_nothing_that_was_typed(void **state G_GNUC_UNUSED)
{
    static const char *const literal[] = {"007",
                                          "Attack < 3 & more",
                                          "<b>x</b>",
                                          "&amp; &#65;",
                                          "1. x",
                                          "# 3",
                                          "[a](b)",
                                          "![a](b)",
                                          "2 * 3 * 4",
                                          "2*3*4",
                                          "2*coins + 3*crates",
                                          "a*2 + b*3 + 4*c",
                                          "`x`",
                                          "> x",
                                          "---",
                                          "~5 to ~7",
                                          "a\\b",
                                          "end\\",
                                          "snake_case_name",
                                          "10:30:45",
                                          "+1 card",
                                          "a|b",
                                          "    four",
                                          "**open",
                                          "a:coin:b",
                                          "http://x.org/_a_/:coin:"};

    for (gsize i = 0; i < G_N_ELEMENTS(literal); i++) {
        assert_string_equal(print_in(NULL, literal[i]).text->str, literal[i]);
        /* Beside emphasis it goes through md4c. */
        assert_string_equal(print_in(NULL, format("*a*\n%s\n===", literal[i])).text->str,
                            format("a\n%s\n===", literal[i]));
    }
}

static void test_emphasis_picks_real_faces(void **state G_GNUC_UNUSED)
{
    Printed printed = print_in(NULL, "**bold** *slant* _too_ ***both*** \\*plain\\* \\:coin:");
    assert_string_equal(find_run(printed, "bold")->run.font->name, "PnpgenSans-Bold");
    assert_string_equal(find_run(printed, "slant")->run.font->name, "PnpgenSans-Italic");
    assert_string_equal(find_run(printed, "too")->run.font->name, "PnpgenSans-Italic");
    assert_string_equal(find_run(printed, "both")->run.font->name, "PnpgenSans-BoldItalic");
    assert_string_equal(find_run(printed, "*plain* :coin:")->run.font->name, "PnpgenSans-Regular");

    Printed struck = print_in(NULL, "~~gone~~");
    assert_string_equal(struck.text->str, "gone");
    assert_near(struck.shapes.width, struck.metrics.extent.width, 0.01);
    assert_near(struck.baseline - struck.shapes.y, 3, 0.5);

    PnpTextStyle plain = usual_style();
    plain.markup = PNP_MARKUP_NONE;
    assert_string_equal(print("- **a** :coin:", plain, OPEN).text->str, "- **a** :coin:");
    assert_string_equal(take_messages(), "");
}

static void test_bullets_hang(void **state G_GNUC_UNUSED)
{
    Printed printed = print("- Draw two cards\n- **Pay** one", usual_style(), (PnpSize){60, 100});
    assert_string_equal(printed.text->str, "• Draw two\ncards\n• Pay one");
    const PnpGlyphRun *first = &find_run(printed, "Draw")->run;
    assert_near(find_run(printed, "cards")->run.origin.x, first->origin.x + first->glyphs[2].x, 0.01);
}

static void test_icon_sits_in_its_gap_on_the_baseline(void **state G_GNUC_UNUSED)
{
    PnpTextStyle style = usual_style();
    style.color = pnp_color_hex(0xc02010);
    Printed printed = print("é — :coin: x\nÉlan", style, OPEN);
    const PnpOp *before = find_run(printed, "—"), *after = find_run(printed, "x");
    assert_true(right_of(before->bounds) < printed.shapes.x && right_of(printed.shapes) < after->bounds.x);
    assert_near(printed.shapes.y + printed.shapes.height, before->run.origin.y, 1);
    assert_near(printed.shapes.height, 8.5, 1.5);
    assert_true(printed.shapes.y + printed.shapes.height < find_run(printed, "lan")->bounds.y);
    assert_true(pnp_color_equal(printed.shape_color, style.color));

    style.align = PNP_ALIGN_CENTER;
    assert_near(pnp_rect_center(print(":coin:", style, (PnpSize){100, 20}).shapes).x, 50, 0.01);
    style.align = PNP_ALIGN_RIGHT;
    printed = print(":coin: x", style, (PnpSize){100, 20});
    assert_true(printed.shapes.x > 75 && right_of(printed.shapes) < printed.ink.x);

    printed = print_in(NULL, ":glod:");
    assert_string_equal(printed.text->str, ":glod:");
    assert_true(pnp_rect_contains(printed.shapes, printed.ink));
}

static char *random_words(GRand *random)
{
    static const char *const words[] = {
        "a",  "Just",       "**gain**", "*fjord*", "ÅNGSTRÖM", ":coin:", "три",    "瞞天過海",    "12",
        "♠♥", "two-handed", "\n",       "gypsy,",  "—",        "(Wave)", "office", "in\u00adside"};
    GString *text = g_string_new("x");
    for (int count = g_rand_int_range(random, 0, 30); count > 0; count--)
        g_string_append_printf(text, " %s", words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
    return g_string_free(text, FALSE);
}

static const char *letters_of(const char *text)
{
    g_auto(GStrv) parts = g_strsplit_set(text, " \n-", -1);
    return scratch_keep(g_strjoinv("", parts), g_free);
}

static void test_ink_is_inside_unless_overflow_is_reported(void **state G_GNUC_UNUSED)
{
    static const char *const families[] = {"sans", "serif", "display", "headline"};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int fitted = 0;

    for (int i = 0; i < 400; i++) {
        g_autofree char *words = random_words(random);
        PnpTextStyle style = usual_style();
        style.font = families[i % 4];
        style.align = g_rand_int_range(random, 0, 5);
        style.valign = g_rand_int_range(random, 0, 3);
        style.min_size = g_rand_boolean(random) ? 5 : 0;
        style.letter_spacing = g_rand_int_range(random, 0, 2);
        PnpSize box = {g_rand_double_range(random, 20, 200), g_rand_double_range(random, 8, 90)};

        Printed printed = print(words, style, box);
        assert_string_equal(letters_of(printed.text->str), letters_of(print(words, style, OPEN).text->str));
        PnpRect ink = pnp_rect_union(printed.ink, printed.shapes);
        if (printed.metrics.overflow.width > 0 || printed.metrics.overflow.height > 0) {
            assert_false(pnp_rect_contains(pnp_rect_grow(pnp_rect_of_size(box), -1), ink));
        } else {
            assert_true(pnp_rect_contains(pnp_rect_grow(pnp_rect_of_size(box), 0.02), ink));
            fitted++;
        }
    }
    assert_in_range(fitted, 100, 380);
}

static void test_shrinking_stops_at_the_largest_size_that_fits(void **state G_GNUC_UNUSED)
{
    static const char six_lines[] = "One\nTwo\nThree\nFour\nFive\nSixty";
    PnpTextStyle style = usual_style();
    style.min_size = 4;
    Printed printed = print(six_lines, style, (PnpSize){100, 40});
    assert_int_equal(printed.metrics.line_count, 6);
    assert_true(pnp_rect_contains((PnpRect){-0.02, -0.02, 100.04, 40.04}, printed.ink));
    assert_true(printed.ink.height > 39);

    printed = print(six_lines, style, (PnpSize){100, 20});
    assert_near(printed.metrics.size, 4, 1e-9);
    assert_near(printed.metrics.overflow.height, printed.ink.height - 20, 0.05);
    assert_near(print("One", style, (PnpSize){100, 20}).metrics.size, 10, 1e-9);
}

static void test_long_word_overflows_whole(void **state G_GNUC_UNUSED)
{
    PnpTextStyle style = usual_style();
    Printed printed = print("a Donaudampfschiff b", style, (PnpSize){40, 100});
    assert_string_equal(printed.text->str, "a\nDonaudampfschiff\nb");
    assert_near(printed.metrics.overflow.width, printed.ink.width - 40, 1);
    assert_string_equal(print("Donau\u00addampf\u00adschiff", style, (PnpSize){70, 100}).text->str,
                        "Donaudampf-\nschiff");
    style.break_words = TRUE;
    assert_true(print("Donaudampfschiff", style, (PnpSize){40, 100}).ink.width <= 40);
}

static void test_lines_break_where_readers_expect(void **state G_GNUC_UNUSED)
{
    PnpTextStyle style = usual_style();
    assert_string_equal(print("瞞天過。圍魏**救趙**", style, (PnpSize){31, 100}).text->str,
                        "瞞天\n過。圍\n魏救趙");
    assert_string_equal(print("two-handed", style, (PnpSize){40, 100}).text->str, "two-\nhanded");
    assert_string_equal(print("pay 2\u00a0gold", style, (PnpSize){35, 100}).text->str, "pay\n2\u00a0gold");
    assert_string_equal(print("a **Guard**, b", style, (PnpSize){5, 100}).text->str, "a\nGuard,\nb");
    assert_string_equal(print("10–13", style, (PnpSize){5, 100}).text->str, "10–13");
    assert_string_equal(print("да — нет", style, (PnpSize){5, 100}).text->str, "да —\nнет");
}

static const char *print_words(const char *language, const char *words, double width)
{
    PnpTextStyle style = usual_style();
    style.language = language;
    return print(words, style, (PnpSize){width, 100}).text->str;
}

static void test_marks_stay_with_their_words(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {{"fr", "mmmm « bon » x", "mmmm\n« bon » x"},
                                           {"fr", "mmmm « **bon** »", "mmmm\n« bon »"},
                                           {"fr", "mmmm ( bon )", "mmmm\n( bon )"},
                                           {"fr", "mmm non ?!", "mmm\nnon ?!"},
                                           {"fr", "mmmm 5 %", "mmmm 5\n%"},
                                           {"de", "mmmm »Ja« x", "mmmm\n»Ja« x"},
                                           {"de", "x mmm »**Ja**«", "x\nmmm »Ja«"},
                                           {"de", "mmmm « bon", "mmmm «\nbon"},
                                           {"de", "„mmmm“ bon", "„mmmm“\nbon"},
                                           {"es", "mmmm ¿ bon ?", "mmmm\n¿ bon ?"},
                                           {"pl", "mmmm w domu", "mmmm w\ndomu"},
                                           {"cs-CZ", "mmmm a bon", "mmmm a\nbon"},
                                           {"en", "mmmm {{ mmmm }}}}}", "mmmm {{\nmmmm\n}}}}}"},
                                           {"en", "m mmmm }}", "m mmmm\n}}"},
                                           {"en", "mmmm a bon", "mmmm a\nbon"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(print_words(cases[i][0], cases[i][1], 50), cases[i][2]);
}

static void test_a_poor_break_is_better_than_an_overflow(void **state G_GNUC_UNUSED)
{
    assert_string_equal(print_words("fr", "50 )", 13), "50\n)");
    assert_string_equal(print_words("fr", "« mmmm", 5), "« mmmm");
}

static void test_every_mandatory_break_ends_a_line(void **state G_GNUC_UNUSED)
{
    static const char *const ends[] = {"\r", "\r\n", "\v", "\f", "\xc2\x85", "\u2028", "\u2029"};
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
        assert_string_equal(print_in(NULL, format("a%s- b", ends[i])).text->str, "a\n• b");
        assert_int_equal(print_in(NULL, format("*a*%sb", ends[i])).metrics.line_count, 2);
    }
    assert_string_equal(take_messages(), "");
}

static void test_case_follows_the_language(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *language;
        PnpLetterCase letter_case;
        const char *typed, *printed;
    } cases[] = {{"tr", PNP_CASE_UPPER, "istanbul ılık", "İSTANBUL ILIK"},
                 {"TR-tr", PNP_CASE_LOWER, "KIRMIZI İZ I\u0307", "kırmızı iz i"},
                 {"az", PNP_CASE_UPPER, "bir", "BİR"},
                 {"trv", PNP_CASE_UPPER, "bir", "BIR"},
                 {NULL, PNP_CASE_UPPER, "istanbul Straße", "ISTANBUL STRASSE"},
                 {"el", PNP_CASE_UPPER, "άλφα ή τσάι πρωτεΐνη", "ΑΛΦΑ Ή ΤΣΑΪ ΠΡΩΤΕΪΝΗ"},
                 {"el", PNP_CASE_LOWER, "**ΚΟΣ**ΜΟΣ, Σ", "κοσμος, σ"},
                 {"lt", PNP_CASE_UPPER, "i\u0307s", "IS"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PnpTextStyle style = usual_style();
        style.language = cases[i].language;
        style.letter_case = cases[i].letter_case;
        assert_string_equal(print(cases[i].typed, style, OPEN).text->str, cases[i].printed);
    }
}

static void test_letters_join_across_emphasis(void **state G_GNUC_UNUSED)
{
    const PnpGlyphRun *plain = &find_run(print_in(NULL, "سعب"), "س")->run;
    const PnpGlyphRun *bold = &find_run(print_in(NULL, "**سعب**"), "س")->run;
    Printed mixed = print_in(NULL, "س**ع**ب");
    assert_int_equal(find_run(mixed, "س")->run.glyphs[0].id, plain->glyphs[plain->glyph_count - 1].id);
    assert_int_equal(find_run(mixed, "ع")->run.glyphs[0].id, bold->glyphs[bold->glyph_count - 2].id);
    assert_int_equal(find_run(mixed, "ب")->run.glyphs[0].id, plain->glyphs[0].id);

    /* The cache keeps the joined letter apart from the lone one. */
    assert_int_not_equal(find_run(print_in(NULL, "س **ع**"), "ع")->run.glyphs[0].id,
                         find_run(mixed, "ع")->run.glyphs[0].id);
    assert_int_equal(find_run(print_in(NULL, "**e**\u0301x"), "e\u0301")->run.glyph_count, 1);
}

static void test_a_declared_icon_may_have_any_name(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"2coin", "+1", "30", "big coin"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        Printed printed = print_in(NULL, format("Pay: *a*:%s:.", names[i]));
        assert_string_equal(printed.text->str, "Pay: a.");
        assert_near(printed.shapes.height, 8.8, 0.01);
    }
    assert_string_equal(print_in(NULL, "10:30:45 :3: 1:2 a:b:c").text->str, "10:30:45 :3: 1:2 a:b:c");
    assert_string_equal(take_messages(), "");

    assert_string_equal(print_in(NULL, ":3coin: Pay:coin:2").text->str, ":3coin: Pay:coin:2");
    const char *messages = take_messages();
    assert_contains(messages, "unread-icon: no icon is named ':3coin:'");
    assert_contains(messages, "unread-icon: ':coin:' is inside a word");
}

static void test_stars_that_fail_to_embolden_are_noted(void **state G_GNUC_UNUSED)
{
    print_in(NULL, "2 ** 3 ** 4, \\*\\*a\\*\\*, ***** and **b**");
    assert_string_equal(take_messages(), "");
    assert_string_equal(print_in(NULL, "**Cost:**2").text->str, "**Cost:**2");
    assert_contains(take_messages(), "note unread-emphasis: '**Cost:**' is not read as bold");
}

static void test_alignment_and_spacing(void **state G_GNUC_UNUSED)
{
    PnpTextStyle style = usual_style();
    style.align = PNP_ALIGN_JUSTIFY;
    Printed printed = print(PROSE, style, (PnpSize){130, 100});
    assert_int_equal(printed.runs->len, printed.metrics.line_count);
    for (guint i = 0; i + 1 < printed.runs->len; i++)
        assert_near(right_of(((const PnpOp *)printed.runs->pdata[i])->bounds), 130, 1);

    style.align = PNP_ALIGN_CENTER;
    style.valign = PNP_VALIGN_MIDDLE;
    style.letter_spacing = 3;
    printed = print("HIGH", style, (PnpSize){100, 40});
    assert_near(pnp_rect_center(printed.ink).x, 50, 0.05);
    assert_near(pnp_rect_center(printed.ink).y, 20, 0.05);
    assert_near(printed.ink.width, print_in(NULL, "HIGH").ink.width + 9, 0.01);
    assert_int_equal(find_run(print("fi", style, OPEN), "fi")->run.glyph_count, 2);

    style.line_height = 2;
    style.paragraph_spacing = 5;
    printed = print("a\n\nb", style, OPEN);
    assert_near(printed.baseline - find_run(printed, "a")->run.origin.y, 50, 0.01);
}

static void test_right_to_left(void **state G_GNUC_UNUSED)
{
    Printed printed = print("שלום one two עולם 12", usual_style(), (PnpSize){200, 20});
    assert_string_equal(letters_of(printed.text->str), "שלוםonetwoעולם12");
    const PnpOp *first = find_run(printed, "שלום");
    assert_near(right_of(first->bounds), 200, 1);
    assert_true(first->run.glyphs[0].cluster > first->run.glyphs[3].cluster);
    assert_true(first->bounds.x > find_run(printed, "one two")->bounds.x);
    assert_true(find_run(printed, "one two")->bounds.x > find_run(printed, "עולם")->bounds.x);
    assert_true(find_run(printed, "עולם")->bounds.x > find_run(printed, "12")->bounds.x);

    const PnpGlyphRun *joined = &find_run(print_in(NULL, "سسس"), "س")->run;
    assert_int_not_equal(joined->glyphs[0].id, joined->glyphs[1].id);
    assert_int_not_equal(joined->glyphs[1].id, joined->glyphs[2].id);
    assert_contains(take_messages(), "note system-font");
}

static void test_bundled_fonts_need_no_help(void **state G_GNUC_UNUSED)
{
    g_autoptr(PnpFontLibrary) library = pnp_font_library_new();
    g_autoptr(GPtrArray) families = pnp_font_library_list_families(library, TRUE);
    for (guint i = 0; i < families->len; i++) {
        print_in(families->pdata[i], "Mühle Ελλάδα Ёжик € ♠♥\ufe0e♦♣ ♞ ⚄ ★ → − × ≤ ✓ ✂ ■ 六博 a\u200db");
        if (strcmp(families->pdata[i], "mono") != 0)
            print_in(families->pdata[i], "Żółć ǚ");
    }
    print_in("serif", scratch_read(project_path("decks/stratagems/characters.csv"), NULL));
    print_in("han", scratch_read(project_path("decks/stratagems/stratagems.csv"), NULL));
    assert_string_equal(take_messages(), "");
    assert_near(print_in("display", "1").ink.height, print_in("display", "7").ink.height, 0.3);
}

static void test_messages_come_at_every_call(void **state G_GNUC_UNUSED)
{
    for (int call = 0; call < 2; call++) {
        Printed printed = print_in("headlin", "a\U0010FFFDb");
        assert_string_equal(printed.text->str, "ab");
        assert_true(printed.shapes.x > right_of(find_run(printed, "a")->bounds) &&
                    right_of(printed.shapes) < find_run(printed, "b")->bounds.x);
        const char *messages = take_messages();
        assert_contains(messages, "warning missing-font: there is no font 'headlin'");
        assert_contains(messages, "did you mean 'headline'?");
        assert_contains(messages, "warning missing-glyph");
        assert_contains(messages, "U+10FFFD");
    }
}

static void test_font_files(void **state G_GNUC_UNUSED)
{
    const char *regular = project_path("fonts/PnpgenHeadline-Regular.ttf");
    PnpPlace place = {.diags = diags};
    const PnpNamedFont files[] = {{"Own", regular, place},
                                  {"Own", project_path("fonts/PnpgenSerif-Bold.ttf"), place}};
    fonts = pnp_fonts_with_names(fonts, files, 2);
    Printed printed = print_in("own", "a **b** Ж");
    assert_string_equal(find_run(printed, "a")->run.font->name, "PnpgenHeadline-Regular");
    assert_string_equal(find_run(printed, "b")->run.font->name, "PnpgenSerif-Bold");
    assert_string_equal(find_run(printed, "Ж")->run.font->name, "PnpgenSans-Regular");
    assert_contains(take_messages(), "note fallback-font: the font 'Pnpgen Headline' lacks 'Ж'");

    assert_true(find_run(print_in(regular, "**l**"), "l")->run.outline_width > 0);
    assert_contains(take_messages(), "has no bold");
    assert_true(print_in(regular, "*l*").ink.width > print_in(regular, "l").ink.width + 1);
    assert_contains(take_messages(), "has no italic");

    const PnpNamedFont rivals[] = {{"Own", regular, {.diags = diags}},
                                   {"own", project_path("fonts/PnpgenSans-Regular.ttf"), {.diags = diags}}};
    pnp_fonts_with_names(fonts, rivals, 2);
    assert_contains(take_messages(), "error font-conflict");
}

static void test_bad_font_files_are_named(void **state G_GNUC_UNUSED)
{
    gsize size = 0;
    const char *whole = scratch_read(project_path("fonts/PnpgenSans-Regular.ttf"), &size);
    const char *const paths[] = {scratch_write_bytes("cut.ttf", whole, size / 2),
                                 scratch_write("empty.ttf", ""),
                                 scratch_write("words.otf", "not a font at all")};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        assert_string_equal(print_in(paths[i], "x").text->str, "x");
        assert_contains(take_messages(), format("error bad-font: cannot read the font file '%s'", paths[i]));
    }
    print_in(scratch_path("none.ttf"), "x");
    assert_contains(take_messages(), "warning missing-font");
}

static void test_cards_print_their_text_or_say_why_not(void **state G_GNUC_UNUSED)
{
    scratch_write("cards.csv", "name,rules,font\n007,Attack < 3 & more,sans\nTypo,Pay :glod:,sans\n"
                               "Polish,Żółć office 三十六 ход,NoSuchFont\nTall,\"1\n2\n3\n4\n5\n6\",sans\n"
                               "Rare,\U0010FFFD,sans\n");
    scratch_write(
        "deck.yaml",
        "pnpgen: 1\nkind: deck\nsize: poker\ndata: cards.csv\nicons: {gold: coin.svg}\nfront:\n"
        "- {text: '{{name}}', box: [5, 5, 50, 8]}\n"
        "- {text: '{{rules}}', box: [5, 20, 50, 6], font: '{{font}}', markup: markdown, fit: shrink}\n");

    Run run = run_ok("build deck.yaml -o deck.pdf");
    static const char *const printed[] = {"007", "Attack < 3 & more", "Pay :glod:", "Żółć office", "三十六",
                                          "ход"};
    for (gsize i = 0; i < G_N_ELEMENTS(printed); i++)
        assert_contains(pdf_text("deck.pdf", 1), printed[i]);

    static const char *const reported[] = {"card 'Typo'", "'gold'",      "card 'Polish'", "NoSuchFont",
                                           "card 'Tall'", "card 'Rare'", "U+10FFFD"};
    for (gsize i = 0; i < G_N_ELEMENTS(reported); i++)
        assert_contains(run.err, reported[i]);
    assert_lacks(run.err, "card '007'");
}

static void hash_op(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer sum)
{
    if (op->kind == PNP_OP_GLYPHS)
        g_checksum_update(sum, (const guchar *)op->run.glyphs,
                          op->run.glyph_count * (gssize)sizeof(PnpGlyph));
}

static gpointer hash_text(gpointer sums, int index, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(index);
    g_autofree char *words = random_words(random);
    PnpTextStyle style = usual_style();
    g_autoptr(PnpText) text = pnp_text_new(fonts, words, &style, (PnpSize){90, 90}, (PnpPlace){0});
    g_autoptr(PnpList) list = pnp_list_new();
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    pnp_text_draw(text, list, (PnpRect){0, 0, 90, 90});
    pnp_list_walk(list, hash_op, sum);
    ((guint *)sums)[index] = g_str_hash(g_checksum_get_string(sum));
    return NULL;
}

static void test_glyphs_do_not_depend_on_threads_or_cache(void **state G_GNUC_UNUSED)
{
    guint threaded[200], uncached[200];
    assert_true(
        pnp_work_run(&(PnpWork){.count = 200, .threads = 4, .make = hash_text, .data = threaded}, NULL));

    fonts = scratch_fonts();
    PnpTextStyle style = usual_style();
    for (int i = 0; i < 2000; i++) /* more than the cache holds */
        pnp_label_draw(fonts, NULL, format("%0500d", i), &style, (PnpPoint){0, 0});
    for (int i = 199; i >= 0; i--)
        hash_text(uncached, i, NULL);
    assert_memory_equal(threaded, uncached, sizeof threaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        text_test(test_markdown_loses_nothing_that_was_typed),
        text_test(test_emphasis_picks_real_faces),
        text_test(test_bullets_hang),
        text_test(test_icon_sits_in_its_gap_on_the_baseline),
        text_test(test_ink_is_inside_unless_overflow_is_reported),
        text_test(test_shrinking_stops_at_the_largest_size_that_fits),
        text_test(test_long_word_overflows_whole),
        text_test(test_lines_break_where_readers_expect),
        text_test(test_marks_stay_with_their_words),
        text_test(test_a_poor_break_is_better_than_an_overflow),
        text_test(test_every_mandatory_break_ends_a_line),
        text_test(test_case_follows_the_language),
        text_test(test_letters_join_across_emphasis),
        text_test(test_a_declared_icon_may_have_any_name),
        text_test(test_stars_that_fail_to_embolden_are_noted),
        text_test(test_alignment_and_spacing),
        text_test(test_right_to_left),
        text_test(test_bundled_fonts_need_no_help),
        text_test(test_messages_come_at_every_call),
        text_test(test_font_files),
        text_test(test_bad_font_files_are_named),
        text_test(test_cards_print_their_text_or_say_why_not),
        text_test(test_glyphs_do_not_depend_on_threads_or_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
