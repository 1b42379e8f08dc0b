/* One object of an SVG file as a picture: `sprites.svg#anvil`. */
#include "support/decks.h"
#include "support/svg.h"

#include <string.h>

#define RED 0xff0000
#define GREEN 0x00ff00
#define BLUE 0x0000ff
#define INKSCAPE "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'"

/* Its page is 100 x 50 mm. */
static void write_sprites(const char *name, const char *body)
{
    scratch_write(name, format("<svg xmlns='http://www.w3.org/2000/svg' " INKSCAPE
                               " width='100mm' height='50mm' viewBox='0 0 100 50'>\n%s</svg>",
                               body));
}

static const PnpArt *load(Gallery gallery, const char *name)
{
    return pnp_art_load(gallery.store, scratch_path(name), gallery.place);
}

static void an_object_has_the_size_of_its_ink(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *body;
        double width, height, tolerance;
    } cases[] = {
        {"<rect id='o' x='7' y='9' width='20' height='10'/>", 20, 10, 0.01},
        {"<g stroke='red' stroke-width='2'><circle id='o' cx='-400' cy='900' r='5'/></g>", 12, 12, 0.02},
        {"<g transform='scale(2 3)' display='none'><rect id='o' width='5' height='5'/></g>", 10, 15, 0.01},
        {"<defs><rect id='o' width='50%' height='50%' visibility='hidden'/></defs>", 50, 25, 0.01},
        {"<g id='o'><rect width='90' height='40' fill='none'/><rect x='9' width='3' height='2'/></g>", 3, 2,
         0.03},
        {"<clipPath id='c'><rect x='5' width='8' height='4'/></clipPath>"
         "<g clip-path='url(#c)'><rect id='o' width='90' height='40'/></g>",
         8, 4, 0.05},
        {"<filter id='f' width='3'><feOffset dx='15' result='a'/><feMerge><feMergeNode in='a'/>"
         "<feMergeNode in='SourceGraphic'/></feMerge></filter>"
         "<rect id='o' x='-300' width='10' height='10' filter='url(#f)'/>",
         25, 10, 0.2},
        {"<rect id='a' width='4' height='6'/><use id='b' href='#a' x='10'/><g id='o'><use href='#a'/><use "
         "href='#b'/></g>",
         14, 6, 0.01},
        {"<symbol id='o' viewBox='5 5 96 48'><circle cx='20' cy='20' r='1'/></symbol>", 25.4, 12.7, 0.01},
        {"<g id='o'><image x='-90' width='9' height='9' href='dot.png'/><rect width='1' height='1'/></g>", 91,
         9, 0.05},
        {"<text id='o' y='20' font-family='Pnpgen Sans' font-size='12'>A <tspan "
         "fill='red'>word</tspan></text>",
         38.8, 9.2, 0.6},
        {"<symbol id='o'><circle r='4'/></symbol>", 8, 8, 0.02},
        {"<view id='o' viewBox='0 0 48 96'/><circle r='4'/>", 12.7, 25.4, 0.01},
        {"<rect inkscape:label='o' width='1' height='1'/><rect id='o' width='2' height='3'/>", 2, 3, 0.01},
        {"<g inkscape:label='o' opacity='0'><rect width='0.2' height='0.1'/></g>", 0.2, 0.1, 0.001},
    };

    write_card_png("dot.png", (CardPicture){8, 8, .color = RED});
    Gallery gallery = gallery_new();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_sprites(format("%zu.svg", i), cases[i].body);
        const PnpArt *art = load(gallery, format("%zu.svg#o", i));
        assert_non_null(art);
        assert_near(pnp_art_get_size(art).width / PNP_MM, cases[i].width, cases[i].tolerance);
        assert_near(pnp_art_get_size(art).height / PNP_MM, cases[i].height, cases[i].tolerance);
    }
}

static const char sprites[] =
    "<style>.tools rect {fill: url(#paint)}</style>"
    "<defs color='#f00'><linearGradient id='stops'><stop stop-color='currentColor'/></linearGradient>"
    "<linearGradient id='paint' href='#stops'/></defs>"
    "<rect width='100' height='50' fill='#888'/>"
    "<g class='tools' style='display: none'><rect id='anvil' x='-70' width='20' height='10'/></g>"
    "<g fill='#0f0' transform='translate(50)'><rect inkscape:label='Iron bar' y='25' width='25' "
    "height='5'/></g>"
    "<g transform='scale(9)'><symbol id='coin' viewBox='10 10 8 8'>"
    "<rect x='14' y='10' width='40' height='4' fill='currentColor'/></symbol></g>"
    "<view id='corner' viewBox='90 40 10 10'/>"
    "<defs><path id='far' d='M0 0H5'/></defs><g stroke='#f0f' stroke-width='10' transform='translate(95 55)'>"
    "<use href='#far' y='-5'/><path d='M-90 0h5' fill='bleu'/></g>"
    "<g stroke='#0ff' stroke-width='10'><path d='M90 38h4'/></g>";

static void objects_print_alone_wherever_a_picture_is_named(void **state G_GNUC_UNUSED)
{
    write_sprites("sprites.svg", sprites);
    write_sprites("sprites.svg#own", "<rect width='100' height='50' fill='#ff0'/>");
    Run run = deck_build("icons: {coin: sprites.svg#coin}\n"
                         "cards: [{name: A, icon: anvil}, {name: B, icon: ''}]\n"
                         "front:\n"
                         "  - {image: 'sprites.svg#{{icon}}', box: [5, 5, 20, 20]}\n"
                         "  - {image: 'sprites.svg#Iron bar', box: [5, 30, 40, 20], crop: no}\n"
                         "  - {image: ':coin:', color: '#00f', box: [30, 5, 20, 20]}\n"
                         "  - {image: sprites.svg#corner, box: [5, 55, 10, 10]}\n"
                         "  - {image: sprites.svg#own, box: [30, 55, 20, 10]}\n",
                         "--strict");
    assert_string_equal(run.err, "");

    Picture card = card_render(1);
    assert_painted(card, RED, 5, 10, 20, 10);
    assert_painted(card, GREEN, 25, 40, 10, 2);
    assert_painted(card, BLUE, 40, 5, 10, 10);
    assert_painted(card, 0xff00ff, 10, 60, 5, 5);
    assert_painted(card, 0x00ffff, 5, 55, 4, 3);
    assert_painted(card, 0xffff00, 30, 55, 20, 10);
    assert_int_equal(picture_color(card, 15, 35), 0xffffff);
    assert_int_equal(count_occurrences(run_shell("pdfimages -list out.pdf").out, "\n"), 2);

    scratch_write("rules.md", "# Rules\n\n![An anvil](sprites.svg#anvil)\n");
    run_ok("build rules.md --strict -o rules.pdf");
    PnpRect anvil = picture_find(pdf_render("rules.pdf", 1, 100), RED);
    assert_near(anvil.width / anvil.height, 2, 0.1);
}

static void messages_concern_only_the_object(void **state G_GNUC_UNUSED)
{
    write_sprites("s.svg", "<rect id='anvil' width='9' height='9'/><g id='empty'/>\n"
                           "<g id='photo' display='none'><image width='9' height='9' href='gone.png'/></g>\n"
                           "<g id='odd' display='none'><sparkle r='9'/><rect width='9' height='9'/></g>");
    deck_write("cards: [{a: s.svg#anvil}, {a: s.svg}]\nfront: [{image: '{{a}}', box: [9, 9, 9, 9]}]\n");
    assert_string_equal(run_ok("check deck.yaml --pedantic").err, "");

    deck_write(
        "cards: [{name: A}]\n"
        "front: [{image: s.svg#anvill}, {image: s.svg#xyz}, {image: s.svg#empty}, {image: s.svg#odd},\n"
        "        {image: t.svg#anvil}, {image: s.svg#photo}]\n");
    const char *json = run_pnpgen("check deck.yaml --json").out;
    assert_contains(json, "the picture 's.svg' has no object 'anvill'");
    assert_contains(json, "did you mean 'anvil'?");
    assert_contains(json, "it has 'anvil', 'empty', 'photo', 'odd'");
    assert_contains(json, "the object 'empty' of 's.svg' draws nothing");
    assert_contains(json, "the picture 't.svg' does not exist");
    assert_int_equal(count_occurrences(json, "\"missing-picture\""), 4);
    assert_contains(json, "'s.svg#photo': it links to 'gone.png'");
    assert_contains(run_pnpgen("check deck.yaml").err,
                    "s.svg:4:28: warning: the SVG's <sparkle> is not drawn");
}

static PnpFingerprint fingerprint_of(const PnpArt *art)
{
    g_autoptr(PnpDescription) description = pnp_description_new();
    pnp_art_describe(art, description);
    return pnp_description_finish(description);
}

static void a_change_of_the_file_is_seen(void **state G_GNUC_UNUSED)
{
    Gallery gallery = gallery_new();
    write_sprites("s.svg", "<rect id='a' width='9' height='9'/><rect id='b' width='9' height='9'/>");
    PnpFingerprint a = fingerprint_of(load(gallery, "s.svg#a")), b = fingerprint_of(load(gallery, "s.svg#b"));
    assert_string_not_equal(a.text, b.text);

    g_autoptr(GPtrArray) watched = g_ptr_array_new_with_free_func(g_free);
    pnp_art_store_list_paths(gallery.store, watched);
    assert_true(g_ptr_array_find_with_equal_func(watched, scratch_path("s.svg"), g_str_equal, NULL));

    write_sprites("s.svg", "<rect id='a' width='18' height='9'/>");
    pnp_art_store_refresh(gallery.store);
    const PnpArt *changed = load(gallery, "s.svg#a");
    assert_near(pnp_art_get_size(changed).width / PNP_MM, 18, 0.01);
    assert_string_not_equal(fingerprint_of(changed).text, a.text);
    assert_null(load(gallery, "s.svg#b"));
}

static void a_blank_cell_names_no_object(void **state G_GNUC_UNUSED)
{
    write_sprites("art/s.svg", "<rect id='a' width='5' height='5'/>");
    Run run = deck_build(
        "cards: [{in: art, icon: ''}]\nfront: [{image: '{{in}}/s.svg#{{icon}}'}, {text: A}]\n", "--pedantic");
    assert_string_equal(run.err, "");
}

/* A bundled font under a name that no system has. */
static void write_own_font(const char *bundled)
{
    run_shell("python3 -c \"import sys; open('own.ttf', 'wb').write(open(sys.argv[1], 'rb').read()"
              ".replace('Pnpgen'.encode('utf-16-be'), 'Ownish'.encode('utf-16-be')).replace(b'Pnpgen', "
              "b'Ownish'))\" "
              "\"$PROJECT/fonts/%s\"",
              bundled);
}

static void text_takes_the_definitions_fonts(void **state G_GNUC_UNUSED)
{
    static const char keys[] = "%sfront: [{image: '%s.svg#t', box: [5, 5, 50, 50]}]\n",
                      fonts[] = "fonts: {Any: own.ttf}\n";
    static const char text[] =
        "<text id='t' y='20' font-size='9' font-family='%s Serif' fill='red'>Will</text>";
    write_sprites("own.svg", format(text, "Ownish"));
    write_sprites("bundled.svg", format(text, "Pnpgen"));
    write_own_font("PnpgenSerif-Regular.ttf");

    deck_build(format(keys, "", "bundled"), "--strict");
    PnpRect expected = picture_find(card_render(1), RED);
    assert_contains(deck_build(format(keys, "", "own"), "").err, "there is no font 'Ownish Serif'");
    assert_string_equal(deck_build(format(keys, fonts, "own"), "--pedantic --record r.json").err, "");
    assert_painted(card_render(1), RED, expected.x, expected.y, expected.width, expected.height);

    write_own_font("PnpgenSerif-Bold.ttf");
    assert_contains(run_ok("check deck.yaml --since r.json").out, "print: A");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(an_object_has_the_size_of_its_ink),
        scratch_test(objects_print_alone_wherever_a_picture_is_named),
        scratch_test(messages_concern_only_the_object),
        scratch_test(a_change_of_the_file_is_seen),
        scratch_test(a_blank_cell_names_no_object),
        scratch_test(text_takes_the_definitions_fonts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
