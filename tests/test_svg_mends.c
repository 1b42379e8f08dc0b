/* SVG that librsvg would misdraw comes out like the same drawing in plain words. */
#include "support/svg.h"

#define SQUARE(more) "<rect x='20' y='20' width='40' height='40' " more "/>"
#define STAR "M50 5L79 95L2 39L98 39L21 95Z"

static void assert_pairs(const char *const (*pairs)[2], gsize count)
{
    for (gsize i = 0; i < count; i++)
        assert_art_alike(pairs[i][0], pairs[i][1]);
}

static void colours_of_every_notation_are_drawn(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *value;
        guint32 rgb;
    } colors[] = {
        {"#ff0000 icc-color(FOGRA39, 0, 1, 1, 0)", 0xff0000},
        {"#00f device-cmyk(1, 1, 0, 0)", 0x0000ff},
        {"url(#gone) #0f0 icc-color(a, 1)", 0x00ff00},
        {"var(--gone, var(--too, teal))", 0x008080},
        {"light-dark(gold, black)", 0xffd700},
        {"hwb(120 20% 40%)", 0x339933},
        {"hsl(240 100 50)", 0x0000ff},
        {"rgb(255 50% 0)", 0xff8000},
        {"oklch(62.8% 0.2577 29.23)", 0xff0000},
        {"lab(29.57 68.3 -112.03)", 0x0000ff},
        {"color(display-p3 0.4584 0.9853 0.2983)", 0x00ff00},
        {"color(srgb 0 0 0 / 50%)", 0x808080},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(colors); i++) {
        assert_art_color(art_load_quietly(format(SQUARE("fill='%s'"), colors[i].value)), 40, 40,
                         colors[i].rgb);
        assert_art_color(art_load_quietly(format(SQUARE("style='fill:%s'"), colors[i].value)), 40, 40,
                         colors[i].rgb);
        assert_art_color(art_load_quietly(format("<style>rect{fill:%s}</style>" SQUARE(""), colors[i].value)),
                         40, 40, colors[i].rgb);
    }
}

static void style_sheets_cascade_when_a_file_is_rewritten(void **state G_GNUC_UNUSED)
{
    static const char *const sheets[] = {
        ":root {--c: red} .a {fill: var(--c)}",
        ":root {--c: blue; --d: var(--c)} g {--d: red} rect {fill: var(--d)}",
        "#i {fill: var(--x, red)} .a.b {fill: blue} rect {fill: green}",
        ".a {fill: var(--x, red) !important} #i {fill: blue}",
        "/* .a {fill: blue} */ g > .b:first-child {fill: var(--x, red)} svg > .b {fill: blue}",
        "[class~='b']:not(circle):nth-child(odd) {fill: var(--x, red)}",
        "rect:hover {fill: blue} a:hover, .a {fill: red}",
        ":is(circle, .b) {fill: red}",
        "@media print {.a {fill: red}} @media (prefers-color-scheme: dark) {.a {fill: blue}}",
        "g {fill: red} .a {fill: blue} .b {fill: unset}",
        "@import url(colors.css);",
    };
    scratch_write("colors.css", ".b {fill: red}");

    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++)
        assert_art_alike(
            format("<style>%s</style><g>" SQUARE("id='i' class='a b' fill='gray'") "</g>", sheets[i]),
            SQUARE("fill='red'"));
}

static void each_use_has_its_own_variables(void **state G_GNUC_UNUSED)
{
    Art art = art_load_quietly("<defs><rect id='r' width='30' height='30' fill='var(--c, gold)'/>"
                               "<g id='g'><use href='#r'/></g></defs><use href='#g' style='--c: red'/>"
                               "<use href='#g' x='35' style='--c: blue'/><use href='#r' x='70'/>");
    assert_art_color(art, 15, 15, 0xff0000);
    assert_art_color(art, 50, 15, 0x0000ff);
    assert_art_color(art, 85, 15, 0xffd700);
    assert_true(art.is_vector);
}

static void transforms_turn_about_their_origin(void **state G_GNUC_UNUSED)
{
    static const char *const pairs[][2] = {
        {SQUARE("transform='rotate(30)' transform-origin='50 50'"), SQUARE("transform='rotate(30 50 50)'")},
        {SQUARE("style='transform: rotate(30deg); transform-origin: center'"),
         SQUARE("transform='rotate(30 50 50)'")},
        {"<g style='rotate: 30deg; transform-box: fill-box; transform-origin: bottom right'>" SQUARE(
             "") "</g>",
         SQUARE("transform='rotate(30 60 60)'")},
        {SQUARE("style='transform: translate(10%, 1em)' font-size='5'"),
         SQUARE("transform='translate(10 5)'")},
        {SQUARE("transform='translate(10px, 0) rotate(0.05turn)'"),
         SQUARE("transform='translate(10) rotate(18)'")},
    };
    assert_pairs(pairs, G_N_ELEMENTS(pairs));
}

static void strokes_and_shapes_follow_the_standard(void **state G_GNUC_UNUSED)
{
    static const char *const pairs[][2] = {
        {"<path d='M20 20L20 20M60 20ZM20 60h0' stroke='red' stroke-width='10' stroke-linecap='square'/>",
         "<path d='M15 15h10v10h-10zM55 15h10v10h-10zM15 55h10v10h-10z' fill='red'/>"},
        {"<path d='M1 5H9' transform='scale(10)' stroke='red' stroke-width='4' "
         "vector-effect='non-scaling-stroke'/>",
         "<path d='M10 50H90' stroke='red' stroke-width='4'/>"},
        {"<path d='M1 10H9V40' transform='scale(10 2)' fill='none' stroke='red' stroke-width='4' "
         "vector-effect='non-scaling-stroke'/>",
         "<path d='M10 20H90V80' fill='none' stroke='red' stroke-width='4'/>"},
        {"<path d='M10 50H90' pathLength='4' stroke-dasharray='1' stroke='red' stroke-width='4'/>",
         "<path d='M10 50H90' stroke-dasharray='20' stroke='red' stroke-width='4'/>"},
        {"<polygon points='10 10 90 10 50 90 7'/>", "<path d='M10 10H90L50 90z'/>"},
        {"<rect x='1.25rem' y='20.' width='40' height='40' rx='null'/>", SQUARE("")},
        {"<path style='d: path(\"M20 20h40v40H20z\")'/>", SQUARE("")},
    };
    assert_pairs(pairs, G_N_ELEMENTS(pairs));
}

#define CLIPPED "<rect width='100' height='100' clip-path='url(#c)'/>"
#define LEFT_HALF "<clipPath id='h'><rect width='40' height='100'/></clipPath>"

static void clips_keep_their_holes_and_their_own_clips(void **state G_GNUC_UNUSED)
{
    static const char *const pairs[][2] = {
        {"<clipPath id='c'><path clip-rule='evenodd' d='" STAR "'/></clipPath>" CLIPPED,
         "<path fill-rule='evenodd' d='" STAR "'/>"},
        {LEFT_HALF "<clipPath id='c' clip-path='url(#h)'>" SQUARE("") "</clipPath>" CLIPPED,
         "<path d='M20 20H40V60H20z'/>"},
        {LEFT_HALF "<clipPath id='c'>" SQUARE("clip-path='url(#h)'") "</clipPath>" CLIPPED,
         "<path d='M20 20H40V60H20z'/>"},
        {"<clipPath id='c'>" SQUARE("") "<path d='M40 40V80H80V40z'/></clipPath>" CLIPPED,
         SQUARE("") "<path d='M40 40V80H80V40z'/>"},
        {"<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.5' height='1'/></clipPath>" SQUARE(
             "clip-path='url(#c)' transform='rotate(20)'"),
         "<path d='M20 20H40V60H20z' transform='rotate(20)'/>"},
    };
    assert_pairs(pairs, G_N_ELEMENTS(pairs));

    assert_true(art_load(pairs[1][0]).is_vector);
    assert_true(
        art_load("<clipPath id='c'><path clip-rule='evenodd' d='M9 9H90L50 50L90 90H9z'/></clipPath>" CLIPPED)
            .is_vector);
}

#define FILTER(steps)                                                                                        \
    "<filter id='f' filterUnits='userSpaceOnUse' x='-99' y='-99' width='300' height='300'>" steps "</"       \
    "filter>"
#define BLURRED(more)                                                                                        \
    FILTER("<feGaussianBlur stdDeviation='4'/>")                                                             \
    "<circle cx='50' cy='50' r='20' filter='url(#f)' " more "/"                                              \
    ">"

static void paints_filters_and_symbols_are_mended(void **state G_GNUC_UNUSED)
{
    static const char *const pairs[][2] = {
        {FILTER("<feDropShadow dx='10' dy='20' stdDeviation='0' flood-color='blue'/>")
             SQUARE("fill='red' filter='url(#f)'"),
         SQUARE("fill='blue' transform='translate(10 20)'") SQUARE("fill='red'")},
        {BLURRED("transform='rotate(45 50 50)'"), BLURRED("")},
        {BLURRED("transform='rotate(-110 50 50)'"), BLURRED("")},
        {"<solidcolor id='s' solid-color='red'/>" SQUARE("fill='url(#s)'"), SQUARE("fill='red'")},
        {"<linearGradient id='s' href='#gone'><stop stop-color='red'/></linearGradient>" SQUARE(
             "fill='url(#s)'"),
         SQUARE("fill='red'")},
        {"<symbol id='s' opacity='.5' viewBox='0 0 1 1' width='40' height='40'><rect width='1' "
         "height='1'/></symbol>"
         "<use href='#s' x='20' y='20'/>",
         SQUARE("opacity='.5'")},
        {"<defs><svg id='s' viewBox='0 0 1 1'><rect width='1' height='1'/></svg></defs>"
         "<use href='#s' x='20' y='20' width='40' height='40'/>",
         SQUARE("")},
        {"<switch><foreignObject width='9' height='9'>A</foreignObject>" SQUARE("") "</switch>", SQUARE("")},
    };
    assert_pairs(pairs, G_N_ELEMENTS(pairs));
}

#define TEXT(more, words) "<text font-size='20' " more ">" words "</text>"
#define LINE "<path id='p' d='M10 50H90'/>"

static void letters_go_where_the_file_says(void **state G_GNUC_UNUSED)
{
    static const char *const pairs[][2] = {
        {TEXT("x='5 35 65' y='30 60'", "ABC"),
         TEXT("x='5' y='30'", "A") TEXT("x='35' y='60'", "B") TEXT("x='65' y='60'", "C")},
        {TEXT("x='5' y='30'", " <tspan fill='red' x='10,50' dy='0 20'>HH</tspan> "),
         TEXT("x='10' y='30' fill='red'", "H") TEXT("x='50' y='50' fill='red'", "H")},
        {TEXT("x='50' y='50' rotate='90'", "F"), TEXT("transform='translate(50 50) rotate(90)'", "F")},
        {LINE TEXT("", "<textPath href='#p' startOffset='5'>Word</textPath>"), TEXT("x='15' y='50'", "Word")},
        {"<path id='p' d='M50 10V90'/>" TEXT("text-anchor='middle'",
                                             "<textPath href='#p' startOffset='50%'>Word</textPath>"),
         TEXT("text-anchor='middle' transform='translate(50 50) rotate(90)'", "Word")},
        {"<path id='p' d='M10 50H60'/>" TEXT("", "<textPath href='#p'>A</textPath>B"),
         TEXT("x='10' y='50'", "A") TEXT("x='60' y='50'", "B")},
        {TEXT("x='50' y='50' text-anchor='end' style='scale: -1 1; transform-box: fill-box; "
              "transform-origin: right'",
              "F"),
         TEXT("x='-50' y='50' text-anchor='end' transform='scale(-1 1)'", "F")},
        {TEXT("x='10' y='50' textLength='80'", "HH"),
         TEXT("x='10' y='50'", "H") TEXT("x='90' y='50' text-anchor='end'", "H")},
        {TEXT("x='10' y='50' style='text-transform: uppercase'", "Word"), TEXT("x='10' y='50'", "WORD")},
        {TEXT("x='10' y='50'", "<tspan opacity='.5'>H</tspan>"),
         TEXT("x='10' y='50' fill-opacity='.5'", "H")},
        {"<clipPath id='c'>" TEXT("x='5 35' y='50'", "AB") "</clipPath>" CLIPPED,
         TEXT("x='5' y='50'", "A") TEXT("x='35' y='50'", "B")},
        {TEXT("y='50' font-family='PnpgenSerif-Bold'", "Word"),
         TEXT("y='50' font-family='Pnpgen Serif' font-weight='bold'", "Word")},
    };
    assert_pairs(pairs, G_N_ELEMENTS(pairs));
}

static void a_central_baseline_centres_a_figure(void **state G_GNUC_UNUSED)
{
    Art art = art_load_quietly(TEXT("x='50' y='50' text-anchor='middle' dominant-baseline='central'", "8"));
    PnpPoint center = pnp_rect_center(picture_ink(art.picture, (PnpRect){0, 0, 100, 100}));
    assert_near(center.x, 50, 0.5);
    assert_near(center.y, 50, 1);
    assert_true(art.is_vector);
}

static void flowed_text_wraps_in_its_frame(void **state G_GNUC_UNUSED)
{
    Art art =
        art_load_quietly("<flowRoot font-size='10' style='line-height: 200%; text-align: end'><flowRegion>"
                         "<rect x='20' y='10' width='50' height='80'/></flowRegion>"
                         "<flowPara>HHHH HHHH</flowPara><flowPara fill='red'>H</flowPara></flowRoot>");
    PnpRect black = picture_find(art.picture, 0), red = picture_find(art.picture, 0xff0000);
    assert_near(black.x + black.width, 69, 1);
    assert_near(black.height, 20 + 7.14, 0.6);
    assert_near(red.y - black.y, 40, 0.5);
    assert_near(black.y, 16, 1.5);
}

static Art load_picture(const char *address, const char *more)
{
    return art_load_quietly(format("<image width='100' height='100' %s xlink:href='%s'/>", more, address));
}

static void a_picture_is_drawn_by_its_content(void **state G_GNUC_UNUSED)
{
    static const char *const types[] = {"img/png", "image/png", "image/jpg", "application/octet-stream", ""};
    const char *jpeg = write_quarters_jpeg("a.jpg", 64, 64, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        assert_art_color(load_picture(art_address(types[i], jpeg), ""), 75, 25, quarter_colors[1]);

    /* One red pixel each. */
    assert_art_color(
        load_picture("data:image/png;base64,UklGRhwAAABXRUJQVlA4TA8AAAAvAAAAAAcQ/Y/+ByKi/wEA", ""), 50, 50,
        0xff0000);
    assert_art_color(
        load_picture("data:img/gif;base64,R0lGODdhAQABAIEAAP8AAAAAAAAAAAAAACwAAAAAAQABAAAIBAABBAQAOw==", ""),
        50, 50, 0xff0000);
}

static void a_picture_is_turned_and_enlarged_as_editors_do(void **state G_GNUC_UNUSED)
{
    const char *turned =
        art_address("image/jpeg", write_quarters_jpeg("a.jpg", 128, 64, jpeg_orientation(6)));
    Art art = load_picture(turned, "");
    assert_art_color(art, 35, 25, quarter_colors[2]);
    assert_art_color(art, 10, 50, 0xffffff);

    const char *halves = art_address("image/png", write_halves_png("a.png", 2, 8, FALSE));
    assert_art_color(load_picture(halves, "style='image-rendering: pixelated'"), 49, 50, 0xff0000);

    const char *small =
        scratch_write("b.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='5' height='5'>"
                               "<rect x='1' y='1' width='2' height='2' fill='var(--c, red)'/></svg>");
    assert_art_alike(
        format("<image width='100' height='100' href='%s'/>", art_address("image/svg+xml", small)),
        SQUARE("fill='red'"));
    assert_art_alike(format("<image x='10' y='20' width='50' height='25' opacity='.5' href='%s' "
                            "preserveAspectRatio='xMinYMin slice'/>",
                            art_address("image/svg+xml", small)),
                     "<rect x='20' y='30' width='20' height='15' fill='red' opacity='.5'/>");
}

#define FIGURE(color) "<path fill='" color "' d='M50 20L80 80H20z'/>"

static void a_tint_paints_the_figure_of_a_two_tone_icon(void **state G_GNUC_UNUSED)
{
    static const char *const icons[] = {
        "<path d='M0 0h100v100H0z'/>" FIGURE("#fff"),
        "<rect width='100' height='100' fill='#fff'/>" FIGURE("#000"),
        "<rect width='100' height='100' rx='15' fill='navy'/>" FIGURE("gold"),
        "<circle cx='50' cy='50' r='50'/>" FIGURE("#fff"),
    };

    for (gsize i = 0; i < G_N_ELEMENTS(icons); i++) {
        Art art = art_tint(art_write(icons[i]));
        assert_art_color(art, 50, 60, 0xff0000);
        assert_art_color(art, 20, 40, 0xffffff);
        assert_true(art.is_vector);

        run_shell("rsvg-convert -w 300 %s -o icon.png", art_write(icons[i]));
        Art bitmap = art_tint(scratch_path("icon.png"));
        assert_art_color(bitmap, 50, 60, 0xff0000);
        assert_art_color(bitmap, 20, 40, 0xffffff);
        assert_string_equal(bitmap.messages, "");
    }

    Art holed = art_tint(art_write(format("%s<circle cx='50' cy='60' r='5'/>", icons[0])));
    assert_art_color(holed, 50, 60, 0xffffff);
    assert_art_color(holed, 50, 72, 0xff0000);
}

static void a_tint_keeps_a_silhouette_and_doubts_a_photo(void **state G_GNUC_UNUSED)
{
    Art coin = art_tint(art_write("<circle cx='50' cy='50' r='50' fill='gold'/>" FIGURE("brown")));
    assert_art_color(coin, 20, 40, 0xff0000);
    assert_art_color(coin, 50, 60, 0xff0000);
    assert_string_equal(coin.messages, "");

    assert_contains(art_tint(write_quarters_jpeg("a.jpg", 64, 64, NULL)).messages, "flaw solid-tint");
}

#define SYMBOL(more)                                                                                         \
    "<symbol id='s' viewBox='0 0 10 10' " more "><rect x='-5' y='2' width='20' height='6'/></symbol>"
#define SYMBOL_USE "<use href='#s' x='25' y='25' width='50' height='50'/>"

static void a_symbol_is_cropped_to_its_viewport(void **state G_GNUC_UNUSED)
{
    static const char *const pairs[][2] = {
        {SYMBOL("") SYMBOL_USE, "<path d='M25 35H75V65H25z'/>"},
        {SYMBOL("") "<use href='#s' x='15' y='25' width='70%' height='50'/>", "<path d='M15 35H85V65H15z'/>"},
        {SYMBOL("overflow='visible'") SYMBOL_USE, "<path d='M0 35H100V65H0z'/>"},
        {"<symbol id='s'><rect x='-9' y='-9' width='99' height='29'/></symbol>" SYMBOL_USE,
         "<path d='M25 25H75V45H25z'/>"},
    };
    assert_pairs(pairs, G_N_ELEMENTS(pairs));
    assert_true(art_load(pairs[0][0]).is_vector);
}

static void text_of_any_size_keeps_its_shapes(void **state G_GNUC_UNUSED)
{
    const char *plain = "<text y='70' font-size='60' font-family='Pnpgen Sans'>Ab</text>";
    assert_art_alike(
        "<text y='.07' font-size='.06' transform='scale(1000)' font-family='Pnpgen Sans'>Ab</text>", plain);
    assert_art_alike(
        "<text y='7e5' font-size='6e5' transform='scale(.0001)' font-family='Pnpgen Sans'>Ab</text>", plain);
}

static void an_inner_text_length_holds_within_an_outer(void **state G_GNUC_UNUSED)
{
    assert_art_alike("<text y='50' font-size='20' font-family='Pnpgen Sans' textLength='90'>"
                     "<tspan textLength='40'>HH</tspan>H</text>",
                     "<g font-size='20' font-family='Pnpgen Sans' text-anchor='end'><text y='50' "
                     "text-anchor='start'>H</text>"
                     "<text x='40' y='50'>H</text><text x='90' y='50'>H</text></g>");
}

static void a_picture_is_read_however_it_is_encoded(void **state G_GNUC_UNUSED)
{
    const char *address = art_address("image/jpeg", write_quarters_jpeg("a.jpg", 64, 64, NULL));
    g_autofree char *digits = g_strdelimit(g_strdup(strchr(address, ',')), "/", '_');
    assert_art_color(load_picture(format("data:image/jpeg;base64%s", digits), ""), 25, 25, quarter_colors[0]);

    const char *packed = scratch_write("b.svgz", "");
    scratch_write("b.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='5' height='5'>"
                           "<rect x='1' y='1' width='2' height='2'/></svg>");
    run_shell("gzip -c b.svg >b.svgz");
    assert_art_alike(
        format("<image width='100' height='100' href='%s'/>", art_address("image/svg+xml", packed)),
        SQUARE(""));
}

static void the_last_of_many_rules_for_one_class_wins(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) art = g_string_new("<style>.st0 {stroke: blue; stroke-width: 9 !important}</style>");
    for (int i = 0; i < 1500; i++)
        g_string_append_printf(art, "<style>.st0 {fill: #%06x; stroke-width: 1; opacity: 1}</style>", i);
    g_string_append(art, "<style>.st0 {fill: red}</style>" SQUARE("class='st0'"));
    assert_art_alike(art->str, SQUARE("fill='red' stroke='blue' stroke-width='9'"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(colours_of_every_notation_are_drawn),
        scratch_test(style_sheets_cascade_when_a_file_is_rewritten),
        scratch_test(each_use_has_its_own_variables),
        scratch_test(transforms_turn_about_their_origin),
        scratch_test(strokes_and_shapes_follow_the_standard),
        scratch_test(clips_keep_their_holes_and_their_own_clips),
        scratch_test(paints_filters_and_symbols_are_mended),
        scratch_test(letters_go_where_the_file_says),
        scratch_test(a_central_baseline_centres_a_figure),
        scratch_test(flowed_text_wraps_in_its_frame),
        scratch_test(a_picture_is_drawn_by_its_content),
        scratch_test(a_picture_is_turned_and_enlarged_as_editors_do),
        scratch_test(a_symbol_is_cropped_to_its_viewport),
        scratch_test(text_of_any_size_keeps_its_shapes),
        scratch_test(an_inner_text_length_holds_within_an_outer),
        scratch_test(a_picture_is_read_however_it_is_encoded),
        scratch_test(a_tint_paints_the_figure_of_a_two_tone_icon),
        scratch_test(a_tint_keeps_a_silhouette_and_doubts_a_photo),
        scratch_test(the_last_of_many_rules_for_one_class_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
