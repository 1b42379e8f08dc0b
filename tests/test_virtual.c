/* Whole games for Tabletop Simulator and virtualtabletop.io, read back as those programs read them. */
#include "support/paper.h"

#include <jansson.h>
#include <math.h>
#include <string.h>
#include <zlib.h>

#define DECK "pnpgen: 1\nkind: deck\n"
#define SIDE(color) "[{shape: rect, box: bleed, fill: '" color "'}]\n"

static void write_kit(void)
{
    scratch_write("cards.yaml", DECK "name: Cards\ncards: [A, B, {name: A, count: 2}]\nfront: " SIDE(
                                    "#ff0000") "back: " SIDE("#0000ff"));
    scratch_write("more.yaml", DECK "name: More\nsize: [80, 50]\ncards: [C, D]\nfront: " SIDE("#00ffff"));
    scratch_write("coins.yaml",
                  DECK "name: Coins\nsize: 18\noutline: ellipse\ncards: [{name: Coin, count: 3}]\n"
                       "front: " SIDE("#ffff00") "back: " SIDE("#808000"));
    scratch_write("cubes.yaml",
                  DECK "name: Cubes\nsize: 10\ncards: [{name: Cube, count: 30}]\nfront: " SIDE("#008000"));
    scratch_write("stars.yaml",
                  DECK "name: Stars\nsize: 30\noutline: {shape: star}\ncards: [Star]\nfront: " SIDE(
                      "#ff8000") "back: " SIDE("#800000"));
    scratch_write("heroes.yaml",
                  DECK "name: Heroes\nsize: [20, 36]\nstandee: yes\ncards: [Hero]\nfront: " SIDE(
                      "#00ff00") "back: " SIDE("#004000"));
    scratch_write("map.yaml", "pnpgen: 1\nkind: board\nname: Map\nsize: [400, 300]\nbackground: '#c0c0c0'\n");
    scratch_write("tuck.yaml", "pnpgen: 1\nkind: box\ndeck: cards.yaml\n");
    scratch_write("rules.md", "# Rules\n\nThe youngest starts.\n");
    scratch_write("game/kit.yaml", "pnpgen: 1\nkind: kit\nname: A \"Game\"\nplayers: 2 to 4 players\nparts: "
                                   "[../rules.md, ../cards.yaml,\n"
                                   "  {file: ../more.yaml, optional: yes}, ../coins.yaml, ../cubes.yaml, "
                                   "../stars.yaml, ../heroes.yaml,\n"
                                   "  ../map.yaml, ../tuck.yaml]\n");
}

static json_t *read_json(const char *name)
{
    json_t *root = json_loads(scratch_read(name, NULL), JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(root);
    return scratch_keep(root, (GDestroyNotify)json_decref);
}

/* Follows keys that dots part. */
static json_t *member(const json_t *object, const char *path)
{
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key != NULL; key++)
        object = json_is_array(object) ? json_array_get(object, g_ascii_strtoull(*key, NULL, 10))
                                       : json_object_get(object, *key);
    return (json_t *)object;
}

static const char *text(const json_t *object, const char *path)
{
    return json_is_string(member(object, path)) ? json_string_value(member(object, path)) : "";
}

static double number(const json_t *object, const char *path)
{
    assert_true(json_is_number(member(object, path)));
    return json_number_value(member(object, path));
}

static guint32 middle_color(Picture picture)
{
    const guint8 *at =
        picture.rgb + 3 * ((gsize)(picture.height / 2) * (gsize)picture.width + (gsize)(picture.width / 2));
    return (guint32)at[0] << 16 | (guint32)at[1] << 8 | at[2];
}

static void assert_apart(const PnpRect *rects, int count, PnpRect table)
{
    for (int i = 0; i < count; i++) {
        assert_true(pnp_rect_contains(table, rects[i]));
        for (int j = 0; j < i; j++)
            assert_false(pnp_rect_overlaps(rects[i], rects[j]));
    }
}

/* Tabletop Simulator */

static const char *file_at(const char *url)
{
    assert_true(g_str_has_prefix(url, "file:///"));
    const char *path = format("%.*s", (int)strcspn(url + strlen("file://"), "?"), url + strlen("file://"));
    assert_true(scratch_exists(path));
    return path;
}

static const json_t *find_object(const json_t *save, const char *nickname)
{
    const json_t *objects = member(save, "ObjectStates");
    for (size_t i = 0; i < json_array_size(objects); i++)
        if (strcmp(text(json_array_get(objects, i), "Nickname"), nickname) == 0)
            return json_array_get(objects, i);
    fail_msg("no object is called %s", nickname);
    return NULL;
}

/* In millimetres, by the sizes that the manual gives for each kind of object at a scale of 1. */
static PnpSize measure_object(const json_t *object)
{
    static const struct {
        const char *kind;
        double inches;
    } heights[] = {{"DeckCustom", 3.06},   {"Card", 3.06},    {"Custom_Tile", 2}, {"Custom_Token", 3.75},
                   {"Figurine_Custom", 2}, {"Custom_PDF", 4}, {"Bag", 2.5}};
    double height = 0, shape = 1;
    for (gsize i = 0; i < G_N_ELEMENTS(heights); i++)
        if (strcmp(text(object, "Name"), heights[i].kind) == 0)
            height = 25.4 * heights[i].inches * number(object, "Transform.scaleZ");

    const json_t *sheet = json_object_iter_value(json_object_iter(member(object, "CustomDeck")));
    if (sheet != NULL) {
        Picture faces = png_read(file_at(text(sheet, "FaceURL")));
        shape = faces.width / number(sheet, "NumWidth") / (faces.height / number(sheet, "NumHeight"));
    } else if (member(object, "CustomImage") != NULL) {
        Picture face = png_read(file_at(text(object, "CustomImage.ImageURL")));
        shape = (double)face.width / face.height;
    } else if (member(object, "CustomPDF") != NULL) {
        PnpSize page = pdf_page_size(file_at(text(object, "CustomPDF.PDFUrl")), 1);
        shape = page.width / page.height;
    }
    assert_near(number(object, "Transform.scaleX"), number(object, "Transform.scaleZ"), 0);
    return (PnpSize){shape * height, height};
}

static const json_t *assert_object(const json_t *save, const char *nickname, const char *kind, double width,
                                   double height)
{
    const json_t *object = find_object(save, nickname);
    assert_string_equal(text(object, "Name"), kind);
    assert_near(measure_object(object).width, width, 0.01 * width);
    assert_near(measure_object(object).height, height, 0.01 * height);
    return object;
}

static void assert_laid_apart(const json_t *save)
{
    const json_t *objects = member(save, "ObjectStates");
    PnpRect rects[64];
    int count = 0;
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        if (strcmp(text(object, "Name"), "HandTrigger") == 0)
            continue;

        PnpSize size = measure_object(object);
        assert_in_range(count, 0, G_N_ELEMENTS(rects) - 1);
        rects[count++] =
            (PnpRect){25.4 * number(object, "Transform.posX") - size.width / 2,
                      25.4 * number(object, "Transform.posZ") - size.height / 2, size.width, size.height};
    }
    assert_apart(rects, count, (PnpRect){-700, -420, 1400, 840});
}

static guint32 color_at(const json_t *object, const char *path)
{
    return middle_color(png_read(file_at(text(object, path))));
}

static void test_a_kit_is_one_save_of_true_objects(void **state G_GNUC_UNUSED)
{
    write_kit();
    assert_contains(run_ok("export game --for tabletop-simulator --dpi 100 --pedantic -o 'my table'").err,
                    "'tuck' is left out");
    const json_t *save = read_json("my table/kit.json");
    assert_string_equal(text(save, "SaveName"), "A \"Game\"");
    assert_laid_apart(save);

    const json_t *cards = assert_object(save, "Cards", "DeckCustom", 63.5, 88.9),
                 *more = assert_object(save, "More", "DeckCustom", 80, 50);
    assert_int_equal(json_array_size(member(cards, "ContainedObjects")), 4);
    assert_int_not_equal((int)number(cards, "DeckIDs.0") / 100, (int)number(more, "DeckIDs.0") / 100);
    assert_near(number(cards, "Transform.rotZ") - number(more, "Transform.rotZ"), 180, 0);

    const json_t *coin = assert_object(save, "Coin", "Custom_Tile", 18, 18);
    assert_near(number(coin, "CustomImage.CustomTile.Type"), 2, 0);
    assert_int_equal(color_at(coin, "CustomImage.ImageURL"), 0xffff00);
    assert_int_equal(color_at(coin, "CustomImage.ImageSecondaryURL"), 0x808000);

    const json_t *star = assert_object(save, "Star", "Custom_Token", 31.2, 31.2);
    assert_int_equal(color_at(star, "States.2.CustomImage.ImageURL"), 0x800000);
    const json_t *hero = assert_object(save, "Hero", "Figurine_Custom", 20, 36);
    assert_int_equal(color_at(hero, "CustomImage.ImageSecondaryURL"), 0x004000);

    assert_true(json_is_true(member(assert_object(save, "Map", "Custom_Tile", 400, 300), "Locked")));
    assert_contains(
        pdf_text(file_at(text(assert_object(save, "Rules", "Custom_PDF", 210, 297), "CustomPDF.PDFUrl")), 1),
        "youngest");
    const json_t *bag = find_object(save, "Cube");
    assert_int_equal(json_array_size(member(bag, "ContainedObjects")), 30);
    assert_near(measure_object(member(bag, "ContainedObjects.29")).height, 10, 0.1);

    assert_string_equal(
        run_shell("grep -o '\"GUID\": \"[0-9a-f]*\"' 'my table/kit.json' | sort | uniq -d").out, "");
    assert_string_equal(
        run_shell(
            "cd 'my table'; for save in *.json; do [ -e \"${save%%.json}.png\" ] || echo \"$save\"; done")
            .out,
        "");
    assert_int_equal(png_read("my table/kit.png").width, 256);
}

static void test_every_deck_keeps_its_own_files(void **state G_GNUC_UNUSED)
{
    write_kit();
    run_ok("export game --for tabletop-simulator --dpi 50 -o out");
    static const char *const decks[] = {"cards", "more", "coins", "cubes", "stars", "heroes"};
    for (gsize i = 0; i < G_N_ELEMENTS(decks); i++)
        assert_int_equal(
            run_shell("cd out && ls %s.json %s--faces-01.png %s--back.png", decks[i], decks[i], decks[i])
                .status,
            0);

    assert_object(read_json("out/coins.json"), "Coins", "DeckCustom", 18, 18);
    assert_string_equal(text(read_json("out/heroes.json"), "ObjectStates.0.Name"), "Figurine_Custom");
    assert_lacks(run_ok("export game --for tabletop-simulator --dpi 50 --pedantic -o out").err, "replace");
}

static void test_a_pointy_hexagon_is_turned_and_turned_back(void **state G_GNUC_UNUSED)
{
    scratch_write(
        "d.yaml", DECK
        "size: 30\noutline: hexagon\ncards: [Hex]\nfront: [{shape: rect, box: [10, 0, 6, 6], fill: red}]\n");
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [d.yaml]\n");
    run_ok("export kit.yaml --for tabletop-simulator --dpi 72 -o out");
    const json_t *tile = assert_object(read_json("out/kit.json"), "Hex", "Custom_Tile", 30, 30);
    assert_near(number(tile, "Transform.rotY"), 90, 0);
    assert_near(picture_find(png_read(file_at(text(tile, "CustomImage.ImageURL"))), 0xff0000).x, 24, 0.5);
}

static void test_a_game_too_large_for_the_table_shrinks_as_a_whole(void **state G_GNUC_UNUSED)
{
    write_kit();
    scratch_write("map.yaml", "pnpgen: 1\nkind: board\nname: Map\nsize: [2000, 1500]\nbackground: tan\n");
    run_ok("export game --for tabletop-simulator --dpi 20 -o out");
    const json_t *save = read_json("out/kit.json");
    assert_laid_apart(save);
    assert_near(measure_object(find_object(save, "Map")).height /
                    measure_object(find_object(save, "Cards")).height,
                1500 / 88.9, 0.01);
}

static void test_cards_stay_sharp_however_many(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "cards: [{each: {name: 1..70}}]\nfront: [{text: '{{name}}'}]\n");
    run_ok("export d.yaml --for tabletop-simulator -o out");
    const json_t *sheets = member(read_json("out/d.json"), "ObjectStates.0.CustomDeck");
    assert_int_equal(json_object_size(sheets), 3);
    for (int key = 1; key <= 3; key++) {
        const json_t *sheet = member(sheets, format("%d", key));
        assert_true(png_read(file_at(text(sheet, "FaceURL"))).width / number(sheet, "NumWidth") >= 2.5 * 250);
    }
}

static void test_an_address_changes_just_when_its_picture_does(void **state G_GNUC_UNUSED)
{
    static const char *const flags[] = {"", "--url-prefix https://example.org/x"};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        const json_t *sheets[2];
        for (int edition = 0; edition < 2; edition++) {
            scratch_write("d.yaml",
                          format(DECK "cards: [A, %s]\nfront: [{text: '{{name}}'}]\nback: " SIDE("#0000ff"),
                                 edition ? "B" : "C"));
            run_ok("export d.yaml --for tabletop-simulator --dpi 50 -o out %s", flags[i]);
            sheets[edition] = member(read_json("out/d.json"), "ObjectStates.0.CustomDeck.1");
        }
        assert_string_not_equal(text(sheets[0], "FaceURL"), text(sheets[1], "FaceURL"));
        assert_string_equal(text(sheets[0], "BackURL"), text(sheets[1], "BackURL"));
    }
}

static void test_a_thumbnail_replaces_no_other_picture(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "cards: [A]\nfront: " SIDE("#ff0000"));
    run_ok("build d.yaml --dpi 20 -o d.png");
    int width = png_read("d.png").width;
    assert_contains(run_ok("export d.yaml --for tabletop-simulator --dpi 20 --pedantic -o .").err,
                    "is no thumbnail");
    assert_int_equal(png_read("d.png").width, width);
}

/* virtualtabletop.io */

static json_t *unpack(const char *archive, const char *room)
{
    assert_int_equal(run_shell("rm -rf room && python3 -m zipfile -e '%s' room", archive).status, 0);
    return read_json(format("room/%s", room));
}

/* The server finds a picture by its checksum, which is signed, and its length. */
static const char *asset_at(const char *address)
{
    gsize size = 0;
    const char *path = format("room%s", address), *bytes = scratch_read(path, &size);
    assert_string_equal(address,
                        format("/assets/%d_%zu", (gint32)crc32(0, (const Bytef *)bytes, (uInt)size), size));
    assert_in_range(size, 1, 2 * 1024 * 1024 - 1);
    return path;
}

static PnpRect rect_of(const json_t *widget)
{
    return (PnpRect){number(widget, "x"), number(widget, "y"), number(widget, "width"),
                     number(widget, "height")};
}

static void assert_card_is_whole(const json_t *room, const json_t *card)
{
    const json_t *deck = json_object_get(room, text(card, "deck"));
    const json_t *type = json_object_get(member(deck, "cardTypes"), text(card, "cardType"));
    assert_string_equal(text(deck, "faceTemplates.0.objects.0.value"), "back");
    asset_at(text(type, "back"));
    asset_at(text(type, text(deck, "faceTemplates.1.objects.0.value")));
}

/* Returns the number of its cards. */
static int assert_room_is_whole(json_t *room)
{
    assert_near(number(room, "_meta.version"), 1, 0);
    assert_true(json_is_string(member(room, "_meta.info.language")));
    asset_at(text(room, "_meta.info.image"));

    g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    int cards = 0;
    for (void *at = json_object_iter(room); at != NULL; at = json_object_iter_next(room, at)) {
        const json_t *widget = json_object_iter_value(at);
        if (strcmp(json_object_iter_key(at), "_meta") == 0)
            continue;

        assert_string_equal(text(widget, "id"), json_object_iter_key(at));
        if (strcmp(text(widget, "type"), "card") == 0) {
            assert_card_is_whole(room, widget);
            cards++;
        }
        if (member(widget, "parent") != NULL) {
            assert_non_null(json_object_get(room, text(widget, "parent")));
            continue;
        }

        /* Copies lie exactly on each other. */
        PnpRect rect = rect_of(widget);
        const PnpRect *last = rects->len > 0 ? &g_array_index(rects, PnpRect, rects->len - 1) : NULL;
        if (last == NULL || last->x != rect.x || last->y != rect.y)
            g_array_append_val(rects, rect);
    }
    assert_apart((const PnpRect *)(void *)rects->data, (int)rects->len, (PnpRect){0, 0, 1600, 1000});
    return cards;
}

static void test_a_vtt_file_has_the_same_pieces(void **state G_GNUC_UNUSED)
{
    write_kit();
    run_ok("export game --for virtualtabletop --dpi 60 --pedantic -o out");
    assert_string_equal(run_shell("ls out").out, "game.vtt\n");
    json_t *room = unpack("out/game.vtt", "0.json");
    assert_int_equal(assert_room_is_whole(room), 6);
    assert_int_equal(assert_room_is_whole(read_json("room/1.json")), 4);
    assert_string_equal(text(room, "_meta.info.players"), "2-4");

    const json_t *board = member(room, "map-p8-1"), *coin = member(room, "coins-p4-3");
    double zoom = number(board, "width") / 400;
    assert_true(json_is_false(member(board, "movable")));
    assert_near(number(coin, "width") / zoom, 18, 0.02);
    assert_near(number(room, "cards-p2-deck.cardDefaults.height") / zoom, 88.9, 0.02);
    assert_near(number(room, "heroes-p7-1.height") / zoom, 36, 0.02);

    assert_int_equal(middle_color(png_read(asset_at(text(coin, "faces.1.image")))), 0x808000);
    assert_int_equal(png_read(asset_at(text(coin, "faces.0.image"))).rgb[2], 0xff); /* its corner is clear */
    assert_int_equal(middle_color(png_read(asset_at(text(room, "cards-p2-deck.cardTypes.A.back")))),
                     0x0000ff);
    assert_int_equal(json_object_size(member(room, "cards-p2-deck.cardTypes")), 3);
    assert_non_null(member(room, "cubes-p5-30"));
    asset_at(text(room, "rules-p1.faces.0.image"));
    assert_true(json_is_true(member(room, "hand.childrenPerOwner")));

    run_ok("export game --for virtualtabletop --dpi 60 --jobs 1 -o again.vtt");
    assert_int_equal(run_shell("cmp out/game.vtt again.vtt").status, 0);
}

static void test_any_parts_lie_apart_in_the_room(void **state G_GNUC_UNUSED)
{
    static const char *const kinds[] = {"deck\ncards: [{name: A, count: 7}]\nfront: []",
                                        "board\nback: [{shape: rect}]",
                                        "deck\noutline: 5\ncards: [{each: {name: 1..9}}]\nfront: []"};
    g_autoptr(GRand) random = g_rand_new_with_seed(22);
    for (int trial = 0; trial < 6; trial++) {
        int count = 1 + 8 * trial;
        for (int i = 0; i < count; i++)
            scratch_write(format("parts/%d.yaml", i),
                          format("pnpgen: 1\nsize: [%d, %d]\nkind: %s\n", g_rand_int_range(random, 15, 300),
                                 g_rand_int_range(random, 15, 300), kinds[g_rand_int_range(random, 0, 3)]));
        run_ok("export parts/*.yaml --for virtualtabletop --dpi 5 -o all.vtt");
        assert_room_is_whole(unpack("all.vtt", "0.json"));
    }
}

static void test_the_bundled_games_go_to_both_tables(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *name;
        int cards;
    } games[] = {
        {"four-suits", 64}, {"liubo", 0}, {"reverse-numbers", 240}, {"stone-games", 0}, {"stratagems", 183}};
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        run_ok("export %s --for virtualtabletop --dpi 20 --pedantic -o game.vtt", games[i].name);
        assert_int_equal(assert_room_is_whole(unpack("game.vtt", "0.json")), games[i].cards);
        run_ok("export %s --for tabletop-simulator --dpi 40 --pedantic -o out%zu", games[i].name, i);
        assert_laid_apart(read_json(format("out%zu/kit.json", i)));
    }
}

static void test_what_is_shuffled_is_a_deck(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *keys, *object;
    } cases[] = {{"size: 60\noutline: {shape: star}\ncards: [{each: {name: 1..9}}]", "DeckCustom"},
                 {"size: 60\noutline: {shape: star}\ncards: [{each: {name: 1..8}}]", "Custom_Token"},
                 {"size: 20\ncards: [{each: {name: 1..49}}]", "DeckCustom"},
                 {"size: [95, 128]\nassembly: pad\ncards: [{name: Leaf, count: 30}]", "Bag"}};
    scratch_write("kit.yaml", "pnpgen: 1\nkind: kit\nparts: [d.yaml]\n");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("d.yaml", format(DECK "%s\nfront: " SIDE("red") "back: " SIDE("blue"), cases[i].keys));
        const char *report = run_ok("export kit.yaml --for tabletop-simulator --dpi 20 -o out").err;
        assert_int_equal(count_occurrences(report, "a deck of rectangles"), i == 0);
        assert_string_equal(
            text(json_array_get(member(read_json("out/kit.json"), "ObjectStates"), 0), "Name"),
            cases[i].object);
    }
}

static void test_what_cannot_be_played_is_named(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK "cards: [A]\nfront: [{shape: ellipse, width: 9, height: 9, die: cut}]\n");
    scratch_write("net.yaml", DECK "assembly: glue\ncards: [A]\nfront: []\n");
    const char *report = run_ok("export d.yaml net.yaml --for tabletop-simulator --dpi 20 -o out").err;
    assert_contains(report, "the holes in 'd' are dark patches");
    assert_contains(report, "warning: 'net' is left out");
    assert_int_equal(run_pnpgen("export net.yaml --for virtualtabletop -o out").status, 1);
    assert_int_equal(run_pnpgen("export d.yaml --for virtualtabletop --url-prefix x -o out").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_kit_is_one_save_of_true_objects),
        scratch_test(test_every_deck_keeps_its_own_files),
        scratch_test(test_a_pointy_hexagon_is_turned_and_turned_back),
        scratch_test(test_a_game_too_large_for_the_table_shrinks_as_a_whole),
        scratch_test(test_cards_stay_sharp_however_many),
        scratch_test(test_an_address_changes_just_when_its_picture_does),
        scratch_test(test_a_thumbnail_replaces_no_other_picture),
        scratch_test(test_a_vtt_file_has_the_same_pieces),
        scratch_test(test_any_parts_lie_apart_in_the_room),
        scratch_test(test_the_bundled_games_go_to_both_tables),
        scratch_test(test_what_is_shuffled_is_a_deck),
        scratch_test(test_what_cannot_be_played_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
