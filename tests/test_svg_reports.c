/* What SVG art loses is reported at its own line, and what is harmless is not. */
#include "support/decks.h"
#include "support/svg.h"

#define SQUARE(more) "<rect width='40' height='40' " more "/>"
#define MESH                                                                                                 \
    "<meshgradient id='m'><meshrow><meshpatch><stop path='l 9,0'/></meshpatch></meshrow></meshgradient>"
#define HTML                                                                                                 \
    "<foreignObject width='99' height='99'><p "                                                              \
    "xmlns='http://www.w3.org/1999/xhtml'>Label</p></foreignObject>"

static const char *const lost[][2] = {
    {HTML, "foreignObject"},
    {MESH SQUARE("fill='url(#m)'"), "mesh gradient"},
    {"<hatch id='h' pitch='2'/>" SQUARE("fill='url(#h)'"), "<hatch>"},
    {"<sparkle r='9'/>", "<sparkle>"},
    {"<filter id='f'><feSparkle k='1'/></filter>" SQUARE("filter='url(#f)'"), "<feSparkle>"},
    {"<filter id='f'><feComposite operator='glow'/></filter>" SQUARE("filter='url(#f)'"), "operator: glow"},
    {SQUARE("fill='color-mix(in srgb, red, blue)'"), "fill: color-mix"},
    {SQUARE("fill='var(--gone)'"), "var(--gone)"},
    {SQUARE("style='--a: var(--b); --b: var(--a); fill: var(--a)'"), "var(--a)"},
    {SQUARE("fill='url(other.svg#a)'"), "other.svg"},
    {"<g stroke-linejoin='arcs'>" SQUARE("stroke='red'") "</g>", "stroke-linejoin: arcs"},
    {SQUARE("style='clip-path: circle(40%)'"), "clip-path: circle"},
    {"<style>rect {mix-blend-mode: plus-lighter}</style>" SQUARE(""), "plus-lighter"},
    {SQUARE("x='calc(50% - 2px)'"), "x: calc"},
    {SQUARE("style='transform: rotate3d(1, 1, 0, 9deg)'"), "rotate3d"},
    {"<path d='M0 0H50V50L9 x 9 9'/>", "'d: M0"},
    {"<text y='50' style='text-shadow: 1px 1px red'>A</text>", "text-shadow"},
    {"<text y='50' style='inline-size: 20px'>Several words</text>", "not wrapped"},
    {"<path id='p' d='M0 50H9'/><text><textPath href='#p'>Too long</textPath></text>", "cut short"},
    {"<flowRoot><flowRegion><circle r='50'/></flowRegion><flowPara>A</flowPara></flowRoot>", "flowed text"},
    {"<text x='0 9' font-size='3e9'>ab</text>", "too large"},
    {"<switch>" HTML "<text y='50'>Lab...</text></switch>", "only its start"},
    {"<image width='9' height='9' href='data:image/png;base64,JVBERi0xLjQK'/>", "a PDF"},
};

static void what_is_lost_is_a_warning_at_its_line(void **state G_GNUC_UNUSED)
{
    for (gsize i = 0; i < G_N_ELEMENTS(lost); i++) {
        const char *messages = art_load(format("<g>\n%s</g>", lost[i][0])).messages;
        assert_contains(messages, lost[i][1]);
        assert_contains(messages, "3: warning svg-unsupported");
        assert_int_equal(count_occurrences(messages, "\n"), 1);
    }

    assert_contains(
        art_load("<style>\n/* a\nb */ a {fill: red}\nrect {fill: bleu}</style>" SQUARE("")).messages,
        "5: warning");
}

static void what_is_hidden_or_unused_is_quiet(void **state G_GNUC_UNUSED)
{
    static const char *const covers[][2] = {
        {"<g display='none'>", "</g>"},     {"<style>.h {display: none}</style><g class='h'>", "</g>"},
        {"<g style='opacity: 0'>", "</g>"}, {"<defs>", "</defs>"},
        {"<symbol id='s'>", "</symbol>"},   {"<metadata>", "</metadata>"},
    };

    for (gsize c = 0; c < G_N_ELEMENTS(covers); c++) {
        const char *all = "<image width='9' height='9' href='gone.png'/><use href='gone.svg#a'/>"
                          "<text font-family='No Such Font'>A</text>";
        for (gsize i = 0; i < G_N_ELEMENTS(lost); i++)
            all = format("%s%s", all, g_str_has_prefix(lost[i][0], "<style") ? "" : lost[i][0]);
        assert_art_color(
            art_load_quietly(format("%s%s%s" SQUARE("fill='red'"), covers[c][0], all, covers[c][1])), 20, 20,
            0xff0000);
    }
}

static void what_changes_no_pixel_is_quiet(void **state G_GNUC_UNUSED)
{
    static const char *const drawings[] = {
        "<g xmlns:i='urn:editor' i:label='Layer' data-name='a' p-id='7' aria-label='b' role='img'><i:view "
        "i:zoom='2'/></g>",
        SQUARE("style='-inkscape-stroke: none; enable-background: new; solid-color: #000; cursor: pointer; "
               "text-indent: 0; shape-padding: 0; vector-effect: none; isolation: auto; marker: none'"),
        SQUARE("style='text-shadow: 1px 1px red; stroke-linejoin: arcs; font: 12px No Such Font'"),
        SQUARE("style='fill: red; fill: color(rec2020 1 0 0)'"),
        SQUARE("stroke='null' stroke-dasharray='' opacity='undefined'"),
        "<g fill='bleu'>" SQUARE("fill='red'") "</g>",
        "<style>.unused {fill: bleu} @font-face {font-family: a; src: url(a.ttf)} @keyframes k {to {x: "
        "1}}</style>",
        "<switch>" HTML "<text y='50'>Label</text></switch>",
        "<switch><foreignObject requiredExtensions='urn:editor' width='1' height='1'/><g/></switch>",
        "<flowRoot><flowRegion><circle r='9'/></flowRegion><flowPara/></flowRoot>",
        "<text x='500' y='500' font-family='No Such Font'>A note beside the page</text>",
        "<text y='50' font-family='No Such Font, Pnpgen Serif'>A</text><text y='9' "
        "font-family='sans-serif'>A</text>",
        "<text style='shape-inside: url(#r); white-space: pre'><tspan x='9' y='50'>A</tspan></text>",
        "<metadata><sfw xmlns='ns_sfw;'/></metadata>",
        "<script>alert(1)</script><title>A</title><desc>B</desc>",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++)
        assert_string_equal(art_load(drawings[i]).messages, "");
}

static void what_every_viewer_passes_over_is_a_possible_flaw(void **state G_GNUC_UNUSED)
{
    static const char *const drawings[] = {
        SQUARE("style='sparkle: 3'"),
        SQUARE("strokeWidth='3'"),
        SQUARE("stroke='red' stroke-linecap='miter'"),
        SQUARE("fill='url(#gone)'"),
        "<use href='#gone'/>",
        "<marker id='m'>" SQUARE("") "</marker>" SQUARE("marker-start='url(#m)'"),
        "<marker id='m'>" SQUARE("") "</marker><path d='M0 0H9M0 9H9' stroke='red' marker-mid='url(#m)'/>",
        "<filter id='f'><feImage href='#a' x='9'/></filter><path id='a' d='M0 0H9V9'/>" SQUARE(
            "filter='url(#f)'"),
        "<style>@import 'gone.css';</style>",
        "<rect width='9' height='9'><set attributeName='fill' to='red'/></rect>",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++) {
        const char *messages = art_load(drawings[i]).messages;
        assert_contains(messages, "2: flaw svg-doubtful");
        assert_lacks(messages, "warning");
    }
}

static void absent_fonts_and_letters_are_named(void **state G_GNUC_UNUSED)
{
    assert_contains(art_load("<text y='50' font-family=\"'No Such', serif\">A</text>").messages,
                    "2: warning missing-font: there is no font 'No Such'");
    assert_contains(
        art_load("<style>\ntext {font: bold 9px/2 No Such 3}</style><text y='50'>A</text>").messages,
        "3: warning missing-font: there is no font 'No Such 3'");
    assert_contains(art_load("<text y='50'>&#x10FFF0;</text>").messages, "warning missing-glyph");
}

static Run check_art(const char *body, const char *flags)
{
    art_write(body);
    deck_write("cards: [a, b]\nfront: [{image: art.svg, box: [5, 5, 50.8, 50.8]}]\n");
    return run_pnpgen("check deck.yaml %s", flags);
}

static void a_run_names_the_file_once_and_fails_strictly(void **state G_GNUC_UNUSED)
{
    Run run = check_art(HTML, "--strict");
    assert_int_equal(run.status, 1);
    assert_int_equal(count_occurrences(run.err, "art.svg:2:1: warning"), 1);
    assert_contains(run.err, "draw.io");
    assert_int_equal(check_art("<use href='#gone'/>", "--strict").status, 0);
}

/* 40 pixels square. */
static const char *write_noise(void)
{
    const char *path = scratch_write("noise.png", "");
    scratch_write(
        "noise.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'><filter id='f'>"
        "<feTurbulence baseFrequency='.3'/></filter><rect width='40' height='40' filter='url(#f)'/></svg>");
    run_shell("rsvg-convert -b white noise.svg -o noise.png");
    return path;
}

static void a_coarse_bitmap_inside_is_reported(void **state G_GNUC_UNUSED)
{
    const char *photo = art_address("image/png", write_noise());
    const char *plain = format("<image width='100' height='100' href='%s'/>", photo);
    const char *patterned =
        format("<pattern id='p' patternContentUnits='objectBoundingBox' width='1' height='1'>"
               "<use href='#i' transform='scale(.025)'/></pattern><rect width='100' height='100' "
               "fill='url(#p)'/><defs><image id='i' width='40' height='40' href='%s'/></defs>",
               photo);
    assert_contains(check_art(plain, "").err, "a bitmap inside 'art.svg' is too coarse: 20 dpi");
    deck_write("cards: [A]\nfront: [{image: art.svg, box: [5, 5, 10, 10]}]");
    assert_contains(run_ok("check deck.yaml --strict").err,
                    "possible flaw: card 'A' (deck.yaml, line 3): a bitmap inside");
    assert_contains(check_art(patterned, "").err, "a bitmap inside 'art.svg' is too coarse: 20 dpi");

    const char *inner = art_address("image/svg+xml", art_write(plain));
    assert_contains(check_art(format("<image width='50' height='99' href='%s'/>", inner), "").err,
                    "a bitmap inside 'art.svg' is too coarse: 40 dpi");

    scratch_write("shadow.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'><radialGradient id='g'>"
                  "<stop/><stop offset='1' stop-opacity='0'/></radialGradient><circle cx='20' cy='20' "
                  "r='20' fill='url(#g)'/></svg>");
    run_shell("rsvg-convert shadow.svg -o shadow.png");
    const char *const sound[] = {
        format("<g transform='scale(.05)'>%s</g>", plain),
        format("<g image-rendering='pixelated'>%s</g>", plain),
        "<image width='100' height='100' href='shadow.png'/>",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(sound); i++)
        assert_int_equal(check_art(sound[i], "--pedantic").status, 0);
}

static void a_plain_bitmap_inside_is_only_a_possible_flaw(void **state G_GNUC_UNUSED)
{
    const char *const files[] = {write_quarters_jpeg("a.jpg", 64, 64, NULL),
                                 write_halves_png("a.png", 2, 8, FALSE),
                                 write_card_png("b.png", (CardPicture){8, 8, .color = 0x008080})};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *body =
            format("<image width='100' height='100' href='%s'/>", art_address("img/png", files[i]));
        Run run = check_art(body, "--strict");
        assert_int_equal(run.status, 0);
        assert_contains(run.err, "possible flaw");
        assert_contains(run.err, "too coarse");

        write_noise();
        body = format("%s<image width='60' height='60' href='noise.png' filter='blur(1px)'/>", body);
        assert_int_equal(check_art(body, "--strict").status, 1);
    }
}

#define TILED(tile, more)                                                                                    \
    "<filter id='f'><feFlood flood-color='red' " tile "/><feTile/></filter>" SQUARE("filter='url(#f)'"       \
                                                                                    " " more)

static void an_empty_tile_does_not_end_the_run(void **state G_GNUC_UNUSED)
{
    static const char *const reported[] = {
        TILED("width='0'", ""),
        TILED("x='500' width='9'", ""),
        "<filter id='f'><feFlood x='50'/><feTile/></filter><circle id='c' r='9'/><use href='#c' x='70' "
        "filter='url(#f)'/>",
        TILED("x='40' height='5'", "transform='rotate(40)'"),
        TILED("x='0' y='0' width='9' height='9'", "transform='translate(-20)'"),
        "<pattern id='p' width='1' height='1'>" TILED("width='0'", "") "</pattern>" SQUARE("fill='url(#p)'"),
    };
    static const char *const unseen[] = {
        TILED("", "x='500'"),
        TILED("width='0'", "opacity='0'"),
        TILED("width='0'", "visibility='hidden'"),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(reported); i++)
        assert_contains(art_load(reported[i]).messages, "warning svg-unsupported: the SVG's <feTile>");
    for (gsize i = 0; i < G_N_ELEMENTS(unseen); i++)
        assert_string_equal(art_load(unseen[i]).messages, "");

    assert_art_color(
        art_load_quietly(TILED("x='0' y='0' width='9' height='9'", "id='a'") "<use href='#a' x='500'/>"), 30,
        30, 0xff0000);

    const char *inner = art_address("image/svg+xml", art_write(format("<g id='a'>%s</g>", reported[0])));
    art_load_quietly(format("<image opacity='0' width='99' height='99' href='%s'/>", inner));
    assert_contains(art_load(format("<use href='%s#a'/>", inner)).messages, "data: address");
}

static void libraries_print_nothing_of_their_own(void **state G_GNUC_UNUSED)
{
    Run run = check_art("<text y='50' font-size='3e9' visibility='hidden'>a</text>"
                        "<text y='50' font-size='9e4' opacity='0'>a</text>",
                        "--pedantic");
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(what_is_lost_is_a_warning_at_its_line),
        scratch_test(what_is_hidden_or_unused_is_quiet),
        scratch_test(what_changes_no_pixel_is_quiet),
        scratch_test(what_every_viewer_passes_over_is_a_possible_flaw),
        scratch_test(absent_fonts_and_letters_are_named),
        scratch_test(a_run_names_the_file_once_and_fails_strictly),
        scratch_test(a_coarse_bitmap_inside_is_reported),
        scratch_test(a_plain_bitmap_inside_is_only_a_possible_flaw),
        scratch_test(an_empty_tile_does_not_end_the_run),
        scratch_test(libraries_print_nothing_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
