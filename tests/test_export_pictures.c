/* Vendors' pictures, single faces, Tabletop Simulator and users' own targets, read back from real exports. */
#include "job/export/target.h"
#include "support/paper.h"

#include <jansson.h>
#include <string.h>

#define DECK "pnpgen: 1\nkind: deck\n"
/* Each side has a red square, 10 mm from the top and left edges of the card. */
#define SIDE(color)                                                                                          \
    "[{shape: rect, box: bleed, fill: '" color "'}, {shape: rect, box: [10, 10, 5, 5], fill: red}]\n"
#define FACES "front: " SIDE("#00ff00") "back: " SIDE("#0000ff")
#define SHOP "pnpgen: 1\nkind: target\nname: Corner Shop\nwrites: pictures\n"

static guint32 pixel(Picture picture, int x, int y)
{
    const guint8 *at = picture.rgb + 3 * ((gsize)y * (gsize)picture.width + (gsize)x);
    return (guint32)(at[0] << 16 | at[1] << 8 | at[2]);
}

static int color_type(const char *png)
{
    return scratch_read(png, NULL)[25];
}

static void test_vendors_get_their_pixels_with_art_to_the_edge(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *vendor, *size;
        int width, height;
        double cut_width, cut_height;
    } cases[] = {{"thegamecrafter", "poker", 825, 1125, 63.5, 88.9},
                 {"thegamecrafter", "euro-poker", 825, 1125, 63, 88},
                 {"thegamecrafter", "us-standard", 750, 1125, 56, 87},
                 {"thegamecrafter", "euro-square", 900, 900, 70, 70},
                 {"thegamecrafter", "tarot", 900, 1500, 69.85, 120.65},
                 {"makeplayingcards", "poker", 822, 1122, 63.5, 88.9},
                 {"makeplayingcards", "euro-poker", 816, 1110, 63, 88},
                 {"makeplayingcards", "bridge", 747, 1122, 57.15, 88.9}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("d.yaml",
                      format(DECK "size: %s\nbleed: 0\nradius: 3\ncards: [A]\n" FACES, cases[i].size));
        run_ok("export d.yaml --for %s -o out --strict --pages fronts", cases[i].vendor);

        const char *png = cases[i].vendor[0] == 't' ? "out/d--001-A[face].png" : "out/d--001-A-front.png";
        Picture face = png_read(png);
        assert_int_equal(face.width, cases[i].width);
        assert_int_equal(face.height, cases[i].height);
        assert_int_equal(color_type(png), 2);
        assert_int_equal(pixel(face, 0, 0), 0x00ff00);
        assert_int_equal(pixel(face, face.width - 1, face.height - 1), 0x00ff00);

        PnpRect square = picture_find(face, 0xff0000);
        assert_near(square.x, (face.width * 25.4 / 300 - cases[i].cut_width) / 2 + 10, 0.1);
        assert_near(square.y, (face.height * 25.4 / 300 - cases[i].cut_height) / 2 + 10, 0.1);
        assert_near(square.width, 5, 0.2);
    }
}

static void test_a_landscape_deck_is_turned_and_keeps_one_top_edge(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "size: poker landscape\ncards: [A]\n" FACES);
    run_ok("export d.yaml --for thegamecrafter -o out");
    Picture front = png_read("out/d--001-A[face].png"), back = png_read("out/d--001-A[back].png");
    assert_int_equal(front.height, 1125);
    /* Turned over left to right, the front's right edge is the back's left edge. */
    assert_near(picture_find(front, 0xff0000).x, 69.85 - 13.175 - 5, 0.1);
    assert_near(picture_find(back, 0xff0000).x, 13.175, 0.1);
}

static void test_every_copy_has_a_back_and_no_earlier_file_stays(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "size: micro\ncards: [{name: Old, count: 4}]\n" FACES);
    scratch_write("d-2.yaml", DECK "size: micro\ncards: [Other]\n" FACES);
    run_ok("export d.yaml d-2.yaml --for makeplayingcards -o out");
    scratch_write("out/d--mine-front.png", "drawn elsewhere");

    scratch_write("d.yaml",
                  DECK "size: micro\ncards: [{name: A, count: 2}, {name: B, count: 0}, {name: C}]\n" FACES);
    run_ok("export d.yaml --for makeplayingcards -o out");
    assert_string_equal(run_shell("cd out && LC_ALL=C ls -A | xargs").out,
                        "d--001-A-back.png d--001-A-front.png d--002-A-back.png d--002-A-front.png "
                        "d--003-C-back.png d--003-C-front.png d--mine-front.png d-2--001-Other-back.png "
                        "d-2--001-Other-front.png\n");
    assert_int_equal(pixel(png_read("out/d--002-A-back.png"), 0, 0), 0x0000ff);
    assert_int_equal(pixel(png_read("out/d--002-A-front.png"), 0, 0), 0x00ff00);
}

static void test_what_a_vendor_cannot_make_is_reported(void **state G_GNUC_UNUSED)
{
    scratch_write("odd.yaml", DECK "size: [70, 120]\ncards: [A]\n" FACES);
    scratch_write("d.yaml", DECK "size: micro\ncards: [A]\n" FACES);
    scratch_write("coin.yaml", DECK "size: small-square\noutline: ellipse\ncards: [A]\n" FACES);
    scratch_write("map.yaml", "pnpgen: 1\nkind: board\nsize: [450, 450]\nbackground: red\n");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [d.yaml, coin.yaml, map.yaml]\n");
    Run run = run_pnpgen("export odd.yaml d.yaml --for thegamecrafter -o out");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "odd.yaml:3:7: error");
    assert_contains(run.err, "the nearest is tarot");
    assert_int_equal(run_pnpgen("export map.yaml --for makeplayingcards -o out").status, 1);
    assert_false(scratch_exists("out"));
    assert_contains(run_ok("check odd.yaml --for drivethrucards --json").out, "unsold-size");

    run = run_ok("export kit.yaml --for thegamecrafter -o out");
    assert_contains(run.err, "warning: 'coin' is left out");
    assert_contains(run.err, "warning: 'map' is left out");
    assert_string_equal(run_shell("ls out | wc -l").out, "2\n");
}

static void test_the_game_crafters_other_products_have_their_pixels(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *keys;
        int width, height;
    } products[] = {{"size: 2x3.5in", 675, 1125},
                    {"size: 1.75x3.5in", 600, 1125},
                    {"size: [52, 87]", 750, 1125},
                    {"size: 3x3.5in", 975, 1125},
                    {"size: 3.5in\noutline: ellipse", 1125, 1125},
                    {"size: 1in\noutline: ellipse", 375, 375}};
    for (gsize i = 0; i < G_N_ELEMENTS(products); i++) {
        scratch_write("d.yaml", format(DECK "%s\ncards: [A]\nfront: [{shape: rect, box: bleed, fill: red}]\n",
                                       products[i].keys));
        run_ok("export d.yaml --for thegamecrafter --strict -o out");
        Picture face = png_read("out/d--001-A[face].png");
        assert_int_equal(face.width, products[i].width);
        assert_int_equal(face.height, products[i].height);
        assert_int_equal(pixel(face, 0, 0), 0xff0000);
    }

    scratch_write("b.yaml", "pnpgen: 1\nkind: board\nsize: 18x9in\nbackground: red\n");
    assert_contains(run_ok("export b.yaml --for thegamecrafter --strict -o out").out, "bi-fold board");
    assert_contains(run_shell("head -c 24 out/b--*.png | od -An -tx1 -j16").out, "00 00 0a d7 00 00 15 63");
}

static void test_only_a_users_own_list_of_sizes_is_taken_for_whole(void **state G_GNUC_UNUSED)
{
    scratch_write("odd.yaml", DECK "size: [70, 100]\ncards: [A]\n" FACES);
    scratch_write(
        "shop.yaml",
        "pnpgen: 1\nkind: target\nname: Corner\nwrites: pictures\nsizes: [{name: poker, size: poker}]\n");
    assert_contains(run_pnpgen("check odd.yaml --for shop.yaml").err, "Corner does not sell the size");
    assert_contains(run_pnpgen("check odd.yaml --for thegamecrafter").err, "is not known to sell the size");
    assert_contains(run_pnpgen("check odd.yaml --for makeplayingcards").err, "is not known to sell the size");

    scratch_write("box.yaml", "pnpgen: 1\nkind: box\nsize: poker\ncards: 54\n");
    assert_contains(run_pnpgen("check box.yaml --for thegamecrafter").err, "pnpgen knows of no box that");
}

static void test_a_user_adds_a_shop(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "size: [1in, 2in]\ncards: [A]\n" FACES);
    scratch_write("shop.yaml", SHOP "dpi: 100\nbleed: 0.25in\nfront-ending: _a\nback-ending: _b\n");
    run_ok("export d.yaml --for shop.yaml -o out");
    assert_int_equal(png_read("out/d--001-A_b.png").width, 150);

    run_shell(
        "mkdir -p \"$XDG_CONFIG_HOME/pnpgen/targets\" && mv shop.yaml \"$XDG_CONFIG_HOME/pnpgen/targets\"");
    run_ok("export d.yaml --for shop -o named");
    assert_int_equal(run_shell("diff -r out named").status, 0);
    assert_contains(run_pnpgen("export d.yaml --for shoq").err, "did you mean 'shop'");

    static const char *const faults[][2] = {
        {SHOP "blead: 3\n", "did you mean 'bleed'"},
        {SHOP "front-ending: /../../x\n", "bad.yaml:5:"},
        {SHOP "takes: [decks]\n", "'deck'"},
        {SHOP "sizes: [poker]\n", "bad.yaml:5:"},
        {SHOP "sizes: [{name: a, size: poker, pixels: [9, 9]}]\n", "[750, 1050]"},
        {SHOP "die-name:\n", "needs a name"},
        {DECK, "not a target"}};
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        scratch_write("bad.yaml", faults[i][0]);
        Run run = run_pnpgen("export d.yaml --for bad.yaml");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, faults[i][1]);
    }
}

static void test_targets_are_listed_with_a_line_each(void **state G_GNUC_UNUSED)
{
    g_auto(GStrv) names = pnp_targets_list();
    g_autofree char *line = pnp_target_describe("drivethrucards");
    assert_true(g_strv_contains((const char *const *)names, "tabletop-simulator"));
    assert_contains(line, "PDF/X-1a");
}

static void test_single_faces_have_safe_and_unique_names(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "cards: [{name: 'A/b', count: 3}, {name: 'a:B'}, {name: '../../up'}]\n"
                                 "front: " SIDE("#00ff00"));
    run_ok("export d.yaml --for cards -o out");
    assert_string_equal(run_shell("cd out && LC_ALL=C ls -A | xargs").out,
                        "d--A-b-front.png d--a-B-2-front.png d--up-front.png\n");
    Picture face = png_read("out/d--up-front.png");
    assert_int_equal(face.width, 750);
    assert_int_equal(face.height, 1050);
    assert_near(picture_find(face, 0xff0000).x, 10, 0.1);

    run_ok("export d.yaml --for cards -o out --format svg --bleed 5");
    assert_near(picture_find(svg_render("out/d--up-front.svg", 100), 0x00ff00).width, 73.5, 0.5);
    run_ok("export d.yaml --for cards -o out --format pdf");
    assert_near(pdf_page_size("out/d--up-front.pdf", 1).height, 88.9, 0.01);

    scratch_write("d.yaml", DECK "size: [30, 30]\noutline: ellipse\ncards: [A]\n" FACES);
    run_ok("export d.yaml --for cards -o out --format pdf");
    assert_false(scratch_exists("out/d--up-front.pdf"));
    run_ok("export d.yaml --for cards -o out");
    assert_int_equal(color_type("out/d--A-back.png"), 6);
    assert_int_equal(pixel(png_read("out/d--A-back.png"), 0, 0), 0xffffff);
}

/* Some versions of Cairo pack a PDF's objects; qpdf does so here whatever the version. */
static void test_a_stale_pdf_goes_although_its_objects_are_packed(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "cards: [A, B]\nfront: " SIDE("#00ff00"));
    run_ok("export d.yaml --for cards -o out --format pdf");
    Run packing =
        run_shell("cd out && qpdf --object-streams=generate --replace-input d--B-front.pdf && "
                  "qpdf --object-streams=generate --empty --pages d--A-front.pdf -- d--mine-front.pdf && "
                  "head -c 150 d--B-front.pdf > d--cut-front.pdf && ! grep -q Creator d--B-front.pdf");
    assert_int_equal(packing.status, 0);

    scratch_write("d.yaml", DECK "cards: [A]\nfront: " SIDE("#00ff00"));
    run_ok("export d.yaml --for cards -o out --format pdf");
    assert_string_equal(run_shell("cd out && LC_ALL=C ls -A | xargs").out,
                        "d--A-front.pdf d--cut-front.pdf d--mine-front.pdf\n");
}

static json_t *read_object(const char *name)
{
    json_t *root = json_loads(scratch_read(name, NULL), JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(root);
    return json_array_get(json_object_get(scratch_keep(root, (GDestroyNotify)json_decref), "ObjectStates"),
                          0);
}

static int integer_of(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

/* The colour in the corner of a card's cell, found as the game finds it. */
static guint32 cell_color(const json_t *card, const char *url_key, GHashTable *pictures)
{
    int id = integer_of(card, "CardID");
    const json_t *sheet = json_object_get(json_object_get(card, "CustomDeck"), format("%d", id / 100));
    const char *url = json_string_value(json_object_get(sheet, url_key));
    assert_non_null(url);

    if (!g_hash_table_contains(pictures, url)) {
        Picture read = png_read(scratch_keep(
            g_filename_from_uri(format("%.*s", (int)strcspn(url, "?"), url), NULL, NULL), g_free));
        g_hash_table_insert(pictures, (gpointer)url, g_memdup2(&read, sizeof read));
    }
    const Picture *picture = g_hash_table_lookup(pictures, url);

    int columns = integer_of(sheet, "NumWidth"), rows = integer_of(sheet, "NumHeight");
    assert_true(columns <= 10 && rows <= 7 && id % 100 < columns * rows);
    assert_true(picture->width <= 4096 && picture->height <= 4096);
    assert_int_equal(picture->width % columns, 0);
    return pixel(*picture, id % 100 % columns * (picture->width / columns),
                 id % 100 / columns * (picture->height / rows));
}

static int copies_of(int card)
{
    if (card == 5)
        return 0;
    return card == 71 ? 2 : 1;
}

static void test_each_card_id_finds_its_own_front_and_back(void **state G_GNUC_UNUSED)
{
    GString *table = g_string_new("name,count\n");
    for (int i = 0; i < 73; i++)
        g_string_append_printf(table, "%02x,%d\n", i, copies_of(i));
    scratch_write("d.csv", scratch_keep(g_string_free(table, FALSE), g_free));
    scratch_write("d.yaml", DECK "data: d.csv\nfront: " SIDE("#00ff{{name}}") "back: " SIDE("#{{name}}00ff"));
    run_ok("export d.yaml --for tabletop-simulator -o 'my table'");

    const json_t *deck = read_object("my table/d.json");
    const json_t *cards = json_object_get(deck, "ContainedObjects"), *ids = json_object_get(deck, "DeckIDs");
    assert_int_equal(json_array_size(cards), 73);
    assert_int_equal(json_array_size(ids), 73);
    assert_true(json_is_true(
        json_object_get(json_object_get(json_object_get(deck, "CustomDeck"), "2"), "UniqueBack")));

    g_autoptr(GHashTable) pictures = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (size_t i = 0; i < json_array_size(cards); i++) {
        const json_t *card = json_array_get(cards, i);
        guint32 number =
            (guint32)g_ascii_strtoull(json_string_value(json_object_get(card, "Nickname")), NULL, 16);
        assert_int_equal(json_integer_value(json_array_get(ids, i)), integer_of(card, "CardID"));
        assert_int_equal(cell_color(card, "FaceURL", pictures), 0x00ff00 | number);
        assert_int_equal(cell_color(card, "BackURL", pictures), 0x0000ff | number << 16);
    }

    scratch_write("d.yaml", DECK "cards: ['Say \"hi\"', B]\n" FACES);
    run_ok("export d.yaml --for tabletop-simulator -o 'my table' --url-prefix https://example.org/x");
    assert_string_equal(run_shell("cd 'my table' && LC_ALL=C ls -A | xargs").out,
                        "d--back.png d--faces-01.png d.json d.png\n");
    const json_t *sheet = json_object_get(json_object_get(read_object("my table/d.json"), "CustomDeck"), "1");
    assert_true(g_str_has_prefix(json_string_value(json_object_get(sheet, "BackURL")),
                                 "https://example.org/x/d--back.png?v="));
    assert_true(json_is_false(json_object_get(sheet, "UniqueBack")));
    assert_near(picture_find(png_read("my table/d--back.png"), 0xff0000).x * 72 / 300, 10, 0.1);
}

static void test_one_card_is_a_card_and_no_deck(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "size: micro\ncards: [A]\nfront: " SIDE("#00ff00"));
    run_ok("export d.yaml --for tabletop-simulator -o out");
    const json_t *card = read_object("out/d.json");
    assert_string_equal(json_string_value(json_object_get(card, "Name")), "Card");
    assert_int_equal(integer_of(card, "CardID"), 100);
    assert_int_equal(pixel(png_read("out/d--back.png"), 0, 0), 0xffffff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_vendors_get_their_pixels_with_art_to_the_edge),
        scratch_test(test_a_landscape_deck_is_turned_and_keeps_one_top_edge),
        scratch_test(test_every_copy_has_a_back_and_no_earlier_file_stays),
        scratch_test(test_what_a_vendor_cannot_make_is_reported),
        scratch_test(test_the_game_crafters_other_products_have_their_pixels),
        scratch_test(test_only_a_users_own_list_of_sizes_is_taken_for_whole),
        scratch_test(test_a_user_adds_a_shop),
        scratch_test(test_targets_are_listed_with_a_line_each),
        scratch_test(test_single_faces_have_safe_and_unique_names),
        scratch_test(test_a_stale_pdf_goes_although_its_objects_are_packed),
        scratch_test(test_each_card_id_finds_its_own_front_and_back),
        scratch_test(test_one_card_is_a_card_and_no_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
