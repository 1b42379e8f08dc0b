/* A folder of finished pictures: which files are cards, their backs, their size, and the bleed made for them.
 */
#include "support/paper.h"
#include "support/pictures.h"

#include <jansson.h>

#define RED 0xd02020
#define BLUE 0x2040d0
#define GREEN 0x20a040
#define TAN 0xd0b080
#define PLACED "--origin 20,30 --marks none"

static const CardPicture poker = {375, 525, 150, .color = RED};

/* Such as "warning:unused-back note:guessed-back", without the note of the size. */
static const char *list_messages(const char *flags)
{
    json_t *report = json_loads(run_pnpgen("check art --json %s", flags).out, 0, NULL);
    const json_t *messages = json_object_get(report, "diagnostics");
    assert_non_null(messages);

    GString *codes = g_string_new(NULL);
    for (gsize i = 0; i < json_array_size(messages); i++) {
        const json_t *message = json_array_get(messages, i);
        const char *code = json_string_value(json_object_get(message, "code"));
        if (!g_str_equal(code, "guessed-size"))
            g_string_append_printf(codes, "%s%s:%s", codes->len > 0 ? " " : "",
                                   json_string_value(json_object_get(message, "severity")), code);
    }

    json_decref(report);
    return scratch_keep(g_string_free(codes, FALSE), g_free);
}

static guint32 color_of_index(guint index)
{
    return 0x004080 + (index << 21);
}

static const char *name_of_color(GStrv names, guint32 color)
{
    for (guint i = 0; names[i] != NULL; i++)
        if (color_near(color, color_of_index(i), 4))
            return names[i];
    return NULL;
}

/* Prints files of these names, each in a colour of its own, and reads the sheet back as "a>back|b". */
static const char *pair(const char *files)
{
    g_auto(GStrv) names = g_strsplit(files, "|", -1);
    run_shell("rm -rf art");
    for (guint i = 0; names[i] != NULL; i++)
        write_card_png(format("art/%s.png", names[i]), (CardPicture){120, 120, .color = color_of_index(i)});
    run_ok("build art --size 20x20mm " PLACED " -o out.pdf");

    Picture fronts = pdf_render("out.pdf", 1, 20), backs = fronts;
    gboolean has_backs = pdf_page_count("out.pdf") > 1;
    if (has_backs)
        backs = pdf_render("out.pdf", 2, 20);

    GString *cards = g_string_new(NULL);
    for (int x = 30; name_of_color(names, picture_color(fronts, x, 40)) != NULL; x += 20) {
        const char *back = has_backs ? name_of_color(names, picture_color(backs, 210 - x, 40)) : NULL;
        g_string_append_printf(cards, "%s%s", cards->len > 0 ? "|" : "",
                               name_of_color(names, picture_color(fronts, x, 40)));
        if (back != NULL)
            g_string_append_printf(cards, ">%s", back);
    }
    return scratch_keep(g_string_free(cards, FALSE), g_free);
}

static void test_backs_find_their_fronts(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"10|2|2-back|back", "2>2-back|10>back"},
        {"c1_front_2|c1_back_2|c2_front|c2_rear", "c1_front_2>c1_back_2|c2_front>c2_rear"},
        {"a|back-blue", "a>back-blue"},
        {"a@2x|b@2x|b-back@2x|back@2x", "a@2x>back@2x|b@2x>b-back@2x"},
        {"blue 1|red 1|back-red|Card Back|back_blue|x", "blue 1>back_blue|red 1>back-red|x>Card Back"},
        {"AceFront|AceBack|01|back1", "01>back1|AceFront>AceBack"},
        {"1_F|1_B|2 obverse|2 reverse", "1_F>1_B|2 obverse>2 reverse"},
        {"front/a|front/b|back/plain|double_sided/b", "front/a>back/plain|front/b>double_sided/b"},
        {"a|a_rear", "a>a_rear"},
        {"a|b|c|back_a|back_b", "a>back_a|b>back_b|c"},
        {"a|b|verso_a", "a>verso_a|b"},
        {"hero-1|hero-2|orc-1|back-hero|back-orc", "hero-1>back-hero|hero-2>back-hero|orc-1>back-orc"},
        {"Fronts/a|Backs/a", "Fronts/a>Backs/a"},
        {"a[face,2]|a[back]", "a[face,2]>a[back]|a[face,2]>a[back]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_string_equal(pair(cases[i][0]), cases[i][1]);
        run_ok("check art --size 20x20mm --pedantic");
    }
}

static void test_a_card_may_have_a_side_in_its_name(void **state G_GNUC_UNUSED)
{
    static const char *const cases[] = {"Alley|Back Alley|Fall Back|Rear Guard", "backpack|feedback",
                                        "red|red_reverse|reverse", "plan|plan_b"};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_string_equal(pair(cases[i]), cases[i]);
        assert_string_equal(list_messages("--size 20x20mm"), "");
    }
}

static void test_a_chance_likeness_of_names_makes_no_pair(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"guard|rear_guard", "guard|rear_guard", "'rear_guard.png' may be the back of 'guard.png'"},
        {"stab|BackStab|fire", "BackStab|fire|stab", "'BackStab.png'"},
        {"attack|rear-attack|back", "attack>back|rear-attack>back", "'rear-attack.png'"},
        {"tank|tank_rear|back", "tank>back|tank_rear>back", "'tank_rear.png'"},
        {"royal_guard|rear_guard", "rear_guard|royal_guard", "'rear_guard.png'"},
        {"guard|guard-back|rear_guard", "guard>guard-back|rear_guard", "'rear_guard.png'"},
        {"back|back-2|forward-2", "back-2>back|forward-2>back", "'back-2.png'"},
        {"back1|back2|hero", "back1|back2|hero", "'back1.png'"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_string_equal(pair(cases[i][0]), cases[i][1]);
        assert_contains(run_ok("check art --size 20x20mm --strict").err, cases[i][2]);
        assert_int_equal(run_pnpgen("check art --size 20x20mm --pedantic").status, 1);
    }
}

static void test_a_back_without_a_front_is_reported(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"a|z-back", "a", "warning:missing-picture"},
        {"front_1|back_1|back_2", "front_1>back_1", "warning:missing-picture"},
        {"a|z_rear", "a|z_rear", "note:unused-back"},
        {"a|back|back@2x", "a>back", "warning:unused-back"},
        {"a x3", "a x3", "note:count-in-name"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_string_equal(pair(cases[i][0]), cases[i][1]);
        assert_string_equal(list_messages("--size 20x20mm"), cases[i][2]);
        assert_int_equal(run_pnpgen("check art --size 20x20mm --pedantic").status, 1);
    }
}

static void test_pictures_of_every_format_are_printed(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"a.webp", "b.tif", "c.jfif", "d", "e.JPG"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        write_card_picture(format("art/%s", names[i]), (CardPicture){120, 120, .color = color_of_index(i)});
    run_ok("build art --size 20x20mm --pedantic " PLACED " -o out.pdf");

    Picture page = pdf_render("out.pdf", 1, 20);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        assert_true(color_near(picture_color(page, 30 + 20 * i, 40), color_of_index(i), 4));
}

static void test_all_else_in_a_folder_is_accounted_for(void **state G_GNUC_UNUSED)
{
    write_card_png("art/a.png", poker);
    scratch_write("art/Thumbs.db", "x");
    scratch_write("art/._a.png", "x");
    assert_string_equal(list_messages(""), "");

    write_card_png("art/old/b.png", poker);
    write_card_png("art/a.png.bak", poker);
    write_card_png("art/large/a.png", poker);
    scratch_write("art/notes.txt", "x");
    scratch_write_bytes("art/a.psd", "8BPS\0\1", 6);
    assert_contains(run_ok("check art --pedantic").err,
                    "'a.png.bak', 'a.psd', 'large/', 'notes.txt', 'old/'");

    scratch_write("art/rules.pdf", "%PDF-1.4");
    assert_contains(run_ok("check art --strict").err, "'rules.pdf' is not printed: it is a PDF");
    assert_int_equal(run_pnpgen("check art --pedantic").status, 1);

    scratch_write_bytes("art/b.gif", "GIF89a\1\0", 8);
    write_card_png("art/heroes/more/c.png", poker);
    Run run = run_pnpgen("check art");
    assert_contains(run.err, "warning: 'b.gif' is not printed: it is a GIF picture");
    assert_contains(run.err, "possible flaw: the sub-folder 'heroes' is not printed");
}

static void test_a_sub_folder_is_missed_unless_it_is_an_input(void **state G_GNUC_UNUSED)
{
    write_card_png("art/1.png", poker);
    write_card_png("art/expansion/1.png", (CardPicture){375, 525, 150, .color = BLUE});
    assert_contains(run_ok("check art --strict").err, "'expansion' is not printed");
    assert_int_equal(run_pnpgen("check art --pedantic").status, 1);

    assert_lacks(run_ok("check art ./art/expansion/ --pedantic").err, "not ");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [art, art/expansion]\n");
    assert_lacks(run_ok("check kit.yaml --pedantic").err, "not ");
}

static void test_own_output_is_no_forgotten_card(void **state G_GNUC_UNUSED)
{
    static const char *const commands[] = {
        "export art --for thegamecrafter -o art/tgc", "build art -o art/print.pdf",
        "build art --dpi 20 -o art/print.png", "export art --for cards -o art"};
    write_card_png("art/a.png", (CardPicture){750, 1050, 300, .color = RED});
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(commands); i++)
        assert_contains(run_ok("%s --pedantic", commands[i / 2]).err, "took 1 front ");

    write_card_png("art/tgc/b.png", (CardPicture){825, 1125, 300, .color = RED});
    assert_contains(run_ok("check art/tgc").err, "took 2 fronts");
}

static void test_one_name_in_two_formats(void **state G_GNUC_UNUSED)
{
    write_card_png("art/a.png", poker);
    write_card_picture("art/a.tif", poker);
    assert_contains(run_ok("check art --pedantic").err, "took 1 front ");

    write_card_picture("art/a.webp", (CardPicture){375, 525, .color = BLUE});
    assert_contains(run_ok("check art --pedantic").err, "took 2 fronts");

    write_card_picture("art/a.jpg", poker);
    assert_contains(run_ok("check art --size poker --strict").err, "and both are taken");
}

static void test_a_believable_resolution_gives_the_size(void **state G_GNUC_UNUSED)
{
    static const struct {
        CardPicture picture;
        const char *size;
    } cases[] = {
        {{798, 1104, .dpi = 300}, "67.6 x 93.5 mm, without"},
        {{1011, 638, .dpi = 300}, "85.6 x 54 mm, without"},
        {{236, 236, .dpi = 300}, "20 x 20 mm, without"},
        {{874, 1240, .dpi = 150}, "148 x 210 mm, without"},
        {{816, 1110, .dpi = 300}, "63 x 88 mm, with bleed"},
        {{898, 1488, .dpi = 300}, "69.85 x 120.65 mm, with bleed"},
        {{806, 1097, .dpi = 300}, "63.5 x 88.9 mm, with bleed"},
        {{797, 1088, .dpi = 300}, "63.5 x 88.9 mm, with bleed"},
        {{756, 1051, .dpi = 300}, "63.5 x 88.9 mm"},
        {{750, 1050, .dpi = 72}, "63.5 x 88.9 mm"},
        {{672, 936, .dpi = 96}, "63.5 x 88.9 mm"},
        {{750, 1050, .dpi = 150}, "63.5 x 88.9 mm"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_card_png("art/a.png", cases[i].picture);
        assert_contains(run_ok("check art --strict").err, cases[i].size);
    }
    assert_string_equal(list_messages(""), "note:picture-size");

    scratch_write("drawn/a.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='70mm' height='100mm'/>");
    assert_contains(run_ok("check drawn --pedantic").err, "70 x 100 mm");
}

static void test_a_front_of_another_size_is_reported(void **state G_GNUC_UNUSED)
{
    write_card_png("art/a.png", poker);
    write_card_png("art/b.png", (CardPicture){375, 525, .dpi = 300});
    assert_string_equal(list_messages(""), "warning:picture-size");
    assert_string_equal(list_messages("--size poker"), "");
}

static void test_a_stated_size_without_a_name_yields_to_a_named_one(void **state G_GNUC_UNUSED)
{
    write_card_png("art/a.png", (CardPicture){500, 700, .dpi = 150});
    write_card_png("art/b.png", (CardPicture){500, 700, .dpi = 150});
    write_card_png("art/c.png", poker);
    assert_contains(run_ok("check art --strict").err, "as cards of 63.5 x 88.9 mm");
    assert_string_equal(list_messages(""), "note:picture-size");
    assert_int_equal(run_pnpgen("check art --pedantic").status, 1);
}

static void test_a_vendors_hints_suit_the_input(void **state G_GNUC_UNUSED)
{
    write_card_png("art/a.png", poker);
    scratch_write("cards.csv", "name\nAce\n");
    static const char *const cases[][2] = {
        {"art --for thegamecrafter", "add a back.png"},
        {"art --size 64x90mm --for thegamecrafter", "give --size 63.5x88.9mm"},
        {"cards.csv --size 64x90mm --for thegamecrafter", "give --size 63.5x88.9mm"},
        {"art/a.png --size poker --for thegamecrafter", "a lone picture is a board"},
        {"art/a.png --size poker --for makeplayingcards", "a lone picture is a board"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(run_pnpgen("check %s", cases[i][0]).err, cases[i][1]);
}

static void test_a_lone_picture_gets_bleed_and_a_heavy_crop_is_a_flaw(void **state G_GNUC_UNUSED)
{
    write_card_png("a.png", (CardPicture){750, 1050, 300, .color = BLUE});
    run_ok("export a.png --size poker --for press --pedantic -o press");
    assert_near(pdf_page_size("press/a.pdf", 1).width, 69.5, 0.01);
    Picture page = pdf_render("press/a.pdf", 1, 100);
    assert_true(color_near(picture_color(page, 1, 1), picture_color(page, 30, 40), 8));

    assert_contains(run_ok("check a.png --size 63x84mm --pedantic").err, "loses");
    run_ok("check a.png --size 63x60mm --strict");
    assert_int_equal(run_pnpgen("check a.png --size 63x60mm --pedantic").status, 1);
}

/* Each inside measures 57 x 82 mm. */
static void write_mixed_bleeds(void)
{
    write_card_png("art/a.png", (CardPicture){744, 1039, 300, RED, TAN, .border = 35});
    write_card_png("art/b.png", (CardPicture){816, 1110, 300, BLUE, TAN, .border = 71});
    write_card_png("art/c.png", (CardPicture){1087, 791, 300, GREEN, TAN, .border = 59});
}

static void assert_inside_is_true(Picture picture, guint32 color)
{
    PnpRect found = picture_find(picture, color);
    assert_near(MIN(found.width, found.height), 57.05, 0.3);
    assert_near(MAX(found.width, found.height), 82.05, 0.3);
}

static void test_each_picture_keeps_its_true_size(void **state G_GNUC_UNUSED)
{
    write_mixed_bleeds();
    run_ok("build art --pedantic -o out.pdf");
    run_ok("export art --for thegamecrafter --pedantic -o vendor && cp vendor/*003* c.png");

    Picture page = pdf_render("out.pdf", 1, 200);
    assert_inside_is_true(page, RED);
    assert_inside_is_true(page, BLUE);
    assert_inside_is_true(page, GREEN);
    assert_inside_is_true(png_read("c.png"), GREEN);
}

static void test_a_picture_without_bleed_tells_an_unusual_size(void **state G_GNUC_UNUSED)
{
    write_card_png("art/a.png", (CardPicture){898, 1252, .dpi = 300});
    write_card_png("art/b.png", (CardPicture){827, 1181, .dpi = 300});
    assert_contains(run_ok("check art --pedantic").err, "70 x 100 mm, some with bleed");
}

static void write_scan(void)
{
    write_card_png("art/a.png", (CardPicture){745, 1040, 300, TAN, BLUE, .border = 24, .radius = 36});
}

/* Every pixel from @from to @to millimetres inside @area. */
static void assert_band(Picture picture, PnpRect area, double from, double to, guint32 color, int tolerance)
{
    double pixel = 25.4 / picture.dpi;
    for (int row = 0; row < picture.height; row++) {
        for (int column = 0; column < picture.width; column++) {
            double x = (column + 0.5) * pixel, y = (row + 0.5) * pixel;
            double depth =
                MIN(MIN(x - area.x, area.x + area.width - x), MIN(y - area.y, area.y + area.height - y));
            if (depth > from && depth < to && !color_near(picture_color(picture, x, y), color, tolerance))
                fail_msg("%06x at %.2f, %.2f", picture_color(picture, x, y), x, y);
        }
    }
}

static void test_bleed_is_made_for_gaps(void **state G_GNUC_UNUSED)
{
    const PnpRect cut = {20, 30, 63, 88};
    write_scan();
    run_ok("build art " PLACED " -o plain.pdf");
    assert_band(pdf_render("plain.pdf", 1, 100), cut, -3, -0.5, 0xffffff, 0);

    run_ok("build art --gap 6 --pedantic " PLACED " -o out.pdf");
    run_ok("build art --gap 6 " PLACED " -o out.svg");
    run_ok("build art --gap 6 --dpi 100 " PLACED " -o out.png");
    assert_band(pdf_render("out.pdf", 1, 300), cut, -2.8, 1.5, BLUE, 8);
    assert_band(svg_render("out.svg", 150), cut, -2.8, 1.5, BLUE, 8);
    assert_band(png_read("out.png"), cut, -2.7, 1.5, BLUE, 8);
    assert_int_equal(count_occurrences(run_shell("pdfimages -list out.pdf").out, " 745  1040  rgb"), 1);
}

static void test_bleed_is_made_for_a_press_and_for_vendors(void **state G_GNUC_UNUSED)
{
    write_scan();
    run_ok("check art --for press --pedantic");
    run_ok("export art --for press --pedantic -o press");
    assert_near(pdf_page_size("press/art.pdf", 1).width, 69, 0.01);
    Picture page = pdf_render("press/art.pdf", 1, 300);
    assert_band(page, (PnpRect){0, 0, 69, 94}, 0.2, 4.5, picture_color(page, 30, 4), 8);

    run_ok("export art --for makeplayingcards --pedantic -o vendor && cp vendor/*front.png a.png");
    assert_band(png_read("a.png"), (PnpRect){0, 0, 69.088, 93.98}, 0, 4.5, BLUE, 8);
}

static void test_made_bleed_changes_no_fingerprint(void **state G_GNUC_UNUSED)
{
    write_scan();
    run_ok("build art --record printed.json -o out.pdf");
    assert_contains(run_ok("build art --gap 6 --since printed.json -o out.pdf").out, "Nothing has changed");
}

static void write_extended_deck(const char *keys)
{
    scratch_write(
        "deck.yaml",
        format("pnpgen: 1\nkind: deck\ncards: [a]\nfront: [{image: a.png, fit: stretch, %s}]\n", keys));
}

static void test_extend_mirrors_or_draws_out_the_edge(void **state G_GNUC_UNUSED)
{
    const PnpRect cut = {20, 30, 63.5, 88.9};
    write_card_png("a.png", (CardPicture){750, 1050, 300, TAN, BLUE, .border = 18});

    write_extended_deck("extend: mirror");
    run_ok("build deck.yaml --pedantic " PLACED " -o out.pdf");
    run_ok("build deck.yaml " PLACED " -o out.svg");
    const Picture pages[] = {pdf_render("out.pdf", 1, 200), svg_render("out.svg", 150)};
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        assert_band(pages[i], cut, -1, 1, BLUE, 8);
        assert_true(color_near(picture_color(pages[i], 17.5, 70), TAN, 2));
        assert_true(color_near(picture_color(pages[i], 86, 121.4), TAN, 2));
        assert_band(pages[i], cut, -5, -3.3, 0xffffff, 0);
    }
    const char *objects = run_shell("pdfimages -list out.pdf | awk 'NR > 2 {print $11}' | sort -u").out;
    assert_int_equal(count_occurrences(objects, "\n"), 1);

    write_extended_deck("extend: edge, rotate: 90, width: 88.9, height: 63.5");
    run_ok("build deck.yaml --pedantic " PLACED " -o out.pdf");
    assert_band(pdf_render("out.pdf", 1, 200), cut, -2.8, 0.8, BLUE, 8);
}

static void test_extend_follows_the_edge_and_only_at_the_cut(void **state G_GNUC_UNUSED)
{
    write_quarters_jpeg("a.png", 400, 400, NULL);
    write_extended_deck("extend: edge, box: [0, 0, 63.5, 40]");
    run_ok("build deck.yaml --pedantic " PLACED " -o out.pdf");

    Picture page = pdf_render("out.pdf", 1, 100);
    assert_true(color_near(picture_color(page, 18, 28), quarter_colors[0], 8));
    assert_true(color_near(picture_color(page, 60, 28), quarter_colors[1], 8));
    assert_true(color_near(picture_color(page, 18, 60), quarter_colors[2], 8));
    assert_true(color_near(picture_color(page, 85, 60), quarter_colors[3], 8));
    assert_int_equal(picture_color(page, 50, 71), 0xffffff);
}

static void test_a_round_picture_stays_round(void **state G_GNUC_UNUSED)
{
    write_card_png("art/a.png", (CardPicture){300, 300, 300, RED, .radius = 150});
    run_ok("build art --gap 6 " PLACED " -o out.pdf");
    assert_int_equal(picture_color(pdf_render("out.pdf", 1, 100), 21.5, 31.5), 0xffffff);
}

static void assert_prints_like_the_folder(const char *deck)
{
    static const char *const commands[] = {
        "$PNPGEN build \"$1\" --marks none -o $2.pdf", "$PNPGEN build \"$1\" --gap 8 --marks none -o $2.pdf",
        "$PNPGEN export \"$1\" --for press -o $2 && rm $2/job-sheet.pdf $2.pdf && mv $2/*.pdf $2.pdf"};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_int_equal(
            run_shell("run() { %s; }; run art folder && run '%s' deck", commands[i], deck).status, 0);
        assert_int_equal(pdf_page_count("deck.pdf"), pdf_page_count("folder.pdf"));
        for (int page = 1; page <= pdf_page_count("deck.pdf"); page++)
            assert_near(
                picture_difference(pdf_render("deck.pdf", page, 30), pdf_render("folder.pdf", page, 30)), 0,
                0.05);
    }
}

static void test_a_folder_is_written_as_a_deck_with_a_table(void **state G_GNUC_UNUSED)
{
    write_card_png("art/ace[face,3].png", (CardPicture){375, 525, 150, RED, TAN, 20, 25});
    write_card_png("art/2, \"two\".png", (CardPicture){375, 525, 150, .color = GREEN});
    write_card_png("art/back.png", (CardPicture){375, 525, 150, .color = BLUE});
    run_ok("new deck 'my deck' --from art");
    assert_string_equal(scratch_read("my deck/cards.csv", NULL),
                        "name,count,front,back\n\"2, \"\"two\"\"\",1,\"2, \"\"two\"\".png\",back.png\n"
                        "ace,3,\"ace[face,3].png\",back.png\n");
    assert_prints_like_the_folder("my deck");

    run_ok("build art --record printed.json -o all.pdf");
    assert_int_equal(run_shell("sed -i s/ace,3/ace,7/ 'my deck/cards.csv'").status, 0);
    assert_contains(run_ok("check 'my deck' --strict").out, "8 cards");
    assert_contains(run_ok("build 'my deck' --since printed.json -o more.pdf").out, "4 cards");
    assert_int_equal(run_pnpgen("new deck 'my deck' --from art").status, 1);
    assert_int_equal(run_shell("mkdir empty && $PNPGEN new deck other --from empty").status, 1);
    assert_contains(run_shell("truncate -s 200 art/back.png; $PNPGEN new deck other --from art").err,
                    "cut short");
    assert_false(scratch_exists("other"));
}

static void test_unlike_pictures_get_columns_in_that_table(void **state G_GNUC_UNUSED)
{
    write_card_png("art/1.png", (CardPicture){410, 560, 150, RED, TAN, 30, 0});
    write_card_png("art/1-back.png", (CardPicture){525, 375, 150, BLUE, TAN, 30, 0});
    write_card_png("art/2.png", (CardPicture){525, 375, 150, GREEN, TAN, 30, 0});
    write_card_png("art/ 3.png", (CardPicture){375, 525, 150, BLUE, RED, 30, 0});
    run_ok("new deck mine --from art");
    assert_contains(scratch_read("mine/cards.csv", NULL),
                    "name,count,front,front-rotate,front-width,front-height,back\n");
    assert_prints_like_the_folder("mine");
    run_ok("check mine --strict");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_backs_find_their_fronts),
        scratch_test(test_a_card_may_have_a_side_in_its_name),
        scratch_test(test_a_back_without_a_front_is_reported),
        scratch_test(test_pictures_of_every_format_are_printed),
        scratch_test(test_all_else_in_a_folder_is_accounted_for),
        scratch_test(test_a_chance_likeness_of_names_makes_no_pair),
        scratch_test(test_a_sub_folder_is_missed_unless_it_is_an_input),
        scratch_test(test_own_output_is_no_forgotten_card),
        scratch_test(test_a_stated_size_without_a_name_yields_to_a_named_one),
        scratch_test(test_a_vendors_hints_suit_the_input),
        scratch_test(test_a_lone_picture_gets_bleed_and_a_heavy_crop_is_a_flaw),
        scratch_test(test_one_name_in_two_formats),
        scratch_test(test_a_believable_resolution_gives_the_size),
        scratch_test(test_a_front_of_another_size_is_reported),
        scratch_test(test_each_picture_keeps_its_true_size),
        scratch_test(test_a_picture_without_bleed_tells_an_unusual_size),
        scratch_test(test_bleed_is_made_for_gaps),
        scratch_test(test_bleed_is_made_for_a_press_and_for_vendors),
        scratch_test(test_made_bleed_changes_no_fingerprint),
        scratch_test(test_extend_mirrors_or_draws_out_the_edge),
        scratch_test(test_extend_follows_the_edge_and_only_at_the_cut),
        scratch_test(test_a_round_picture_stays_round),
        scratch_test(test_a_folder_is_written_as_a_deck_with_a_table),
        scratch_test(test_unlike_pictures_get_columns_in_that_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
