/* Pictures of every kind are loaded and painted, and their pixels read back. */
#include "platform/files.h"
#include "render/raster.h"
#include "support/paper.h"
#include "support/pictures.h"

#include <arpa/inet.h>
#include <lcms2.h>
#include <png.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <jpeglib.h>

#define SVG(body)                                                                                            \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='100mm' "      \
    "height='100mm' viewBox='0 0 100 100'>" body "</svg>"

static const PnpRect square = {0, 0, 100 * PNP_MM, 100 * PNP_MM};

/* A pixel is half a millimetre. */
static Picture paint(const PnpList *list)
{
    PnpPixels pixels = {0};
    assert_true(pnp_raster_paint(list, square, 200, 200, &pixels, NULL));
    return (Picture){200, 200, 50.8, scratch_keep(pixels.color, g_free)};
}

static Picture paint_file(const char *path)
{
    return paint(gallery_draw(gallery_new(), path, square));
}

static void assert_color(Picture picture, double x, double y, guint32 expected)
{
    if (!color_near(picture_color(picture, x, y), expected, 4))
        fail_msg("%06x at %g, %g is not %06x", picture_color(picture, x, y), x, y, expected);
}

static void note_image(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer found)
{
    if (op->kind == PNP_OP_IMAGE)
        *(const PnpImage **)found = op->picture.image;
}

static const PnpImage *find_image(const PnpList *list)
{
    const PnpImage *image = NULL;
    pnp_list_walk(list, note_image, &image);
    return image;
}

static const char *refusal(const char *path, PnpSeverity severity)
{
    Gallery gallery = gallery_new();
    assert_null(pnp_art_load(gallery.store, path, gallery.place));
    g_autoptr(GPtrArray) diags = pnp_diags_list(gallery.place.diags);
    assert_int_equal(diags->len, 1);
    const PnpDiag *diag = diags->pdata[0];
    assert_int_equal(diag->severity, severity);
    assert_contains(diag->message, path);
    return format("%s: %s; %s", diag->code, diag->message, diag->hint != NULL ? diag->hint : "");
}

static void every_exif_orientation_is_set_upright(void **state G_GNUC_UNUSED)
{
    static const int top_quarters[8][2] = {{0, 1}, {1, 0}, {3, 2}, {2, 3}, {0, 2}, {2, 0}, {3, 1}, {1, 3}};
    for (int i = 0; i < 8; i++) {
        const char *path = write_quarters_jpeg("photo.jpg", 600, 300, jpeg_orientation(i + 1));
        Gallery gallery = gallery_new();
        Picture picture = paint(gallery_draw(gallery, path, square));
        assert_color(picture, 25, 25, quarter_colors[top_quarters[i][0]]);
        assert_color(picture, 75, 25, quarter_colors[top_quarters[i][1]]);
        assert_near(pnp_art_get_size(pnp_art_load(gallery.store, path, gallery.place)).width,
                    i < 4 ? 144 : 72, 1e-6);
    }
}

static void every_kind_of_png_is_read_whatever_its_name(void **state G_GNUC_UNUSED)
{
    static const int kinds[][2] = {{PNG_COLOR_TYPE_GRAY, 2},       {PNG_COLOR_TYPE_GRAY, 16},
                                   {PNG_COLOR_TYPE_GRAY_ALPHA, 8}, {PNG_COLOR_TYPE_PALETTE, 1},
                                   {PNG_COLOR_TYPE_RGB, 8},        {PNG_COLOR_TYPE_RGBA, 8},
                                   {PNG_COLOR_TYPE_RGBA, 16}};

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        const char *path = write_halves_png("named.jpg", kinds[i / 2][0], kinds[i / 2][1], i % 2);
        Gallery gallery = gallery_new();
        Picture picture = paint(gallery_draw(gallery, path, square));
        assert_color(picture, 0.1, 99.9, kinds[i / 2][0] & PNG_COLOR_MASK_COLOR ? 0xff0000 : 0x555555);
        assert_color(picture, 75, 50, 0xffffff);
        assert_near(pnp_art_get_size(pnp_art_load(gallery.store, path, gallery.place)).width, 16 * 72 / 150.0,
                    1e-6);
    }
}

static void grey_and_cmyk_jpegs_keep_their_channels(void **state G_GNUC_UNUSED)
{
    static const guint8 inks[] = {51, 255, 0, 0};
    for (int channels = 1; channels <= 4; channels += 3) {
        g_auto(PnpPixels) pixels = pnp_pixels_alloc(8, 8, channels, FALSE);
        for (int i = 0; i < 64 * channels; i++)
            pixels.color[i] = inks[i % channels];
        g_autoptr(GBytes) file = pnp_pixels_to_jpeg(&pixels, 100, NULL);
        const char *path = scratch_write_bytes("a.jpg", g_bytes_get_data(file, NULL), g_bytes_get_size(file));

        PnpList *list = gallery_draw(gallery_new(), path, square);
        g_auto(PnpPixels) decoded = {0};
        assert_true(pnp_image_decode(find_image(list), 3, 3, &decoded, NULL));
        assert_int_equal(decoded.channels, channels);
        assert_memory_equal(decoded.color, inks, channels);

        PnpList *flat = scratch_list();
        pnp_list_fill_rect(flat, square, (PnpColor){PNP_CMYK, .value = {0.2F, 1}, .alpha = 1});
        assert_color(paint(list), 50, 50, channels == 1 ? 0x333333 : picture_color(paint(flat), 50, 50));
    }
}

static void a_progressive_jpeg_shows_what_its_baseline_twin_does(void **state G_GNUC_UNUSED)
{
    gsize size = 0;
    const char *baseline = scratch_read(write_quarters_jpeg("baseline.jpg", 500, 300, NULL), &size);
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct from = {.err = jpeg_std_error(&errors)};
    struct jpeg_compress_struct to = {.err = &errors};

    FILE *file = fopen(scratch_path("progressive.jpg"), "wb");
    jpeg_create_decompress(&from);
    jpeg_create_compress(&to);
    jpeg_mem_src(&from, (const guint8 *)baseline, size);
    jpeg_stdio_dest(&to, file);
    jpeg_read_header(&from, TRUE);

    jvirt_barray_ptr *coefficients = jpeg_read_coefficients(&from);
    jpeg_copy_critical_parameters(&from, &to);
    jpeg_simple_progression(&to);
    jpeg_write_coefficients(&to, coefficients);
    jpeg_finish_compress(&to);

    jpeg_destroy_compress(&to);
    jpeg_destroy_decompress(&from);
    assert_int_equal(fclose(file), 0);

    assert_near(picture_difference(paint_file(scratch_path("progressive.jpg")),
                                   paint_file(scratch_path("baseline.jpg"))),
                0, 0.01);
}

static const char *write_profiled_jpeg(const char *name, cmsHPROFILE profile)
{
    guint8 data[4096];
    cmsUInt32Number size = sizeof data;
    assert_true(cmsSaveProfileToMem(profile, data, &size));
    cmsCloseProfile(profile);
    return write_quarters_jpeg(name, 64, 64, jpeg_segment(0xe2, "ICC_PROFILE\0\1\1", 14, data, size));
}

static void a_profile_other_than_srgb_is_applied(void **state G_GNUC_UNUSED)
{
    const cmsCIExyYTRIPLE primaries = {{0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}};
    cmsToneCurve *line = cmsBuildGamma(NULL, 1);
    cmsHPROFILE linear =
        cmsCreateRGBProfile(&(cmsCIExyY){0.3127, 0.329, 1}, &primaries, (cmsToneCurve *[]){line, line, line});
    cmsFreeToneCurve(line);
    assert_color(paint_file(write_profiled_jpeg("linear.jpg", linear)), 25, 25, 0xe96363);
    const char *plain = write_profiled_jpeg("srgb.jpg", cmsCreate_sRGBProfile());
    assert_false(find_image(gallery_draw(gallery_new(), plain, square))->has_profile);
}

static void reduction_keeps_the_mean_and_takes_no_colour_from_clear_pixels(void **state G_GNUC_UNUSED)
{
    const PnpImage *image = find_image(
        gallery_draw(gallery_new(), write_halves_png("a.png", PNG_COLOR_TYPE_RGBA, 8, FALSE), square));
    for (int size = 0; size < 16 * 16; size++) {
        g_auto(PnpPixels) pixels = {0};
        assert_true(pnp_image_decode(image, 1 + size % 16, 1 + size / 16, &pixels, NULL));
        double alpha = 0;
        for (int i = 0; i < pixels.width * pixels.height; i++) {
            alpha += pixels.alpha[i];
            assert_true(pixels.alpha[i] == 0 || pixels.color[3 * i] == 255);
        }
        assert_near(alpha / (pixels.width * pixels.height), 127.5, 0.51);
    }
}

static void a_file_cut_anywhere_is_an_error(void **state G_GNUC_UNUSED)
{
    const char *const paths[] = {write_quarters_jpeg("a.jpg", 64, 64, jpeg_orientation(6)),
                                 write_halves_png("a.png", PNG_COLOR_TYPE_RGB, 8, FALSE),
                                 scratch_write("a.svg", SVG("<circle r='9'/>"))};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        gsize size = 0;
        const char *whole = scratch_read(paths[i], &size);
        for (gsize length = 0; length < size; length += 1 + size / 60)
            assert_contains(refusal(scratch_write_bytes("cut", whole, length), PNP_ERROR), "bad-picture");
    }
}

static char *find_jpeg_marker(char *file, int marker)
{
    while ((guint8)file[0] != 0xff || (guint8)file[1] != marker)
        file++;
    return file;
}

static void damaged_foreign_and_huge_files_are_named(void **state G_GNUC_UNUSED)
{
    gsize size = 0;
    char *png = (char *)scratch_read(write_halves_png("a.png", PNG_COLOR_TYPE_RGB, 8, FALSE), &size);
    png[size - 20] ^= 1;
    assert_contains(refusal(scratch_write_bytes("a.png", png, size), PNP_ERROR), "checksum");
    assert_contains(refusal(scratch_write("b.png", "GIF89a"), PNP_ERROR), "not a PNG, JPEG, WebP");
    char *jpeg = (char *)scratch_read(write_quarters_jpeg("a.jpg", 16, 16, NULL), &size);
    memset(find_jpeg_marker(jpeg, 0xc0) + 5, 0x40, 4);
    assert_contains(refusal(scratch_write_bytes("a.jpg", jpeg, size), PNP_ERROR),
                    "16448 x 16448 pixels, and the limit is 200 megapixels");
}

/* Also where libjpeg-turbo could read them, as version 3 can. */
static void lossless_and_deep_jpegs_are_refused(void **state G_GNUC_UNUSED)
{
    static const char lossless[] = "\xff\xd8"
                                   "\xff\xc3\0\x0b\x08\0\x08\0\x08\1\1\x11\0"           /* 8 x 8, grey */
                                   "\xff\xc4\0\x14\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0" /* one code */
                                   "\xff\xda\0\x08\1\1\0\1\0\0"
                                   "\0\0\0\0\0\0\0\0\xff\xd9";
    assert_contains(refusal(scratch_write_bytes("a.jpg", lossless, sizeof lossless - 1), PNP_ERROR),
                    "of an unusual kind");

    gsize size = 0;
    char *jpeg = (char *)scratch_read(write_quarters_jpeg("b.jpg", 16, 16, NULL), &size);
    char *frame = find_jpeg_marker(jpeg, 0xc0);
    frame[1] = (char)0xc1;
    frame[4] = 12; /* bits a sample */
    assert_contains(refusal(scratch_write_bytes("b.jpg", jpeg, size), PNP_ERROR), "of an unusual kind");
}

static void damage_after_loading_fails_the_painting(void **state G_GNUC_UNUSED)
{
    gsize size = 0;
    char *jpeg = (char *)scratch_read(write_quarters_jpeg("a.jpg", 256, 256, NULL), &size);
    PnpList *list = gallery_draw(gallery_new(), scratch_path("a.jpg"), square);
    memcpy(jpeg + size - 200, (guint8[]){0xff, 0xd9}, 2);
    scratch_write_bytes("a.jpg", jpeg, size);
    for (int round = 0; round < 2; round++) {
        g_autoptr(GError) error = NULL;
        g_auto(PnpPixels) pixels = {0};
        assert_false(pnp_raster_paint(list, square, 50, 50, &pixels, &error));
        assert_contains(error->message,
                        round == 0 ? "a.jpg': the JPEG data is damaged" : "a.jpg': it changed");
        write_quarters_jpeg("a.jpg", 16, 16, NULL);
    }
}

static void a_missing_picture_is_a_warning_with_a_suggestion(void **state G_GNUC_UNUSED)
{
    write_quarters_jpeg("art/Dragon.jpeg", 8, 8, NULL);
    assert_contains(refusal(scratch_path("art/dragon.png"), PNP_WARNING), "did you mean 'Dragon.jpeg'?");
    assert_contains(refusal(scratch_path("art/Dargon.jpeg"), PNP_WARNING), "did you mean 'Dragon.jpeg'?");
    assert_contains(refusal(scratch_path("arts/a.png"), PNP_WARNING), "there is no folder");
}

/* Returns its list. */
static PnpList *assert_like_librsvg(const char *svg)
{
    PnpList *list = gallery_draw(gallery_new(), scratch_write("art.svg", svg), square);
    double difference = picture_difference(paint(list), svg_render("art.svg", 50.7999));
    if (difference > 0.6)
        fail_msg("differs by %g: %s", difference, svg);
    return list;
}

#define STOPS "<stop offset='.2' stop-color='red'/><stop offset='.9' stop-color='blue' stop-opacity='.5'/>"

static void ordinary_svg_stays_vector(void **state G_GNUC_UNUSED)
{
    static const char *const drawings[] = {
        SVG(""),
        SVG("<style>path {fill: teal}</style><path fill-rule='evenodd' d='M9 9h80v80H9zM30 30h40v40H30z'/>"),
        SVG("<circle cx='50' cy='50' r='70' fill='gold' stroke='navy' stroke-width='9' stroke-dasharray='9 "
            "4'/>"),
        SVG("<rect x='20' y='5' width='30' height='20' transform='scale(1 3) skewX(9)' fill='none' "
            "stroke='red' stroke-width='4' stroke-miterlimit='10'/>"),
        SVG("<linearGradient id='g' x2='1' y2='1'>" STOPS
            "</linearGradient><rect width='90' height='60' fill='url(#g)'/>"),
        SVG("<radialGradient id='g' fx='.3'>" STOPS
            "</radialGradient><ellipse cx='50' cy='50' rx='45' ry='30' fill='url(#g)'/>"),
        SVG("<clipPath id='c'><circle cx='50' cy='50' r='30'/></clipPath><path d='M0 0L99 99H0z' "
            "clip-path='url(#c)'/>"),
        SVG("<g opacity='.5'><circle cx='40' cy='50' r='30'/><g opacity='.7'><circle cx='60' cy='50' r='30' "
            "fill='red'/></g></g>"),
        SVG("<symbol id='s' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></symbol><use xlink:href='#s' "
            "width='60' height='60'/>"),
    };

    for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++)
        if (find_image(assert_like_librsvg(drawings[i])) != NULL)
            fail_msg("became a bitmap: %s", drawings[i]);
}

static void svg_effects_become_a_fine_bitmap(void **state G_GNUC_UNUSED)
{
    static const char *const drawings[] = {
        SVG("<circle cx='50' cy='50' r='30' filter='url(#f)'/><filter id='f'><feOffset dx='4'/></filter>"),
        SVG("<mask id='m'><rect width='50' height='70' fill='gray'/></mask><circle cx='50' cy='50' r='40' "
            "mask='url(#m)'/>"),
        SVG("<pattern id='p' width='.5' height='.5'><circle r='20'/></pattern><rect width='80' height='80' "
            "fill='url(#p)'/>"),
        SVG("<linearGradient id='g'>" STOPS
            "</linearGradient><circle cx='50' cy='50' r='30' stroke='url(#g)' stroke-width='20'/>"),
        SVG("<path d='M40 90L50 40L60 90' fill='none' stroke='red' stroke-width='12' "
            "stroke-miterlimit='10'/>"),
        SVG("<path d='M0 50H99' stroke='red' stroke-width='30' stroke-dasharray='20' "
            "stroke-dashoffset='10'/>"),
        SVG("<rect width='60' height='60' fill='cyan'/><rect x='30' y='30' width='60' height='60' "
            "fill='yellow' style='mix-blend-mode:multiply'/>"),
    };

    for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++) {
        const PnpImage *image = find_image(assert_like_librsvg(drawings[i]));
        assert_int_equal(image != NULL ? image->width : 0, 2363); /* 100 mm at 600 dpi */
    }
}

static void svg_text_becomes_outlines_in_the_bundled_fonts_too(void **state G_GNUC_UNUSED)
{
    const char *path =
        scratch_write("a.svg", SVG("<text x='10' y='80' font-size='70' font-family='Pnpgen Sans'>H</text>"));
    PnpList *list = gallery_draw(gallery_new(), path, square);
    assert_null(find_image(list));
    assert_near(picture_ink(paint(list), (PnpRect){0, 0, 100, 100}).height, 70 * 0.714, 1);
}

/* LSan is told to pass over Fontconfig's memory, so this asks the C library. */
static void svg_text_leaves_no_font_settings_behind(void **state G_GNUC_UNUSED)
{
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
    enum { WARM_UP = 4, ROUNDS = 20, SLACK = 100000 };
    const char *path = scratch_write("a.svg", SVG("<text y='50'>Inn</text>"));
    gsize before = 0;
    for (int round = -WARM_UP; round < ROUNDS; round++) {
        if (round == 0)
            before = mallinfo2().uordblks;

        g_autoptr(PnpDiags) diags = pnp_diags_new();
        g_autoptr(PnpArtStore) store = pnp_art_store_new(0);
        assert_non_null(pnp_art_load_as(store, path, (PnpArtWish){0}, (PnpPlace){.diags = diags}));
    }
    assert_in_range(mallinfo2().uordblks, 0, before + (gsize)ROUNDS * SLACK);
#endif
}

static void svg_takes_in_the_local_pictures_that_it_links_to(void **state G_GNUC_UNUSED)
{
    const char *photo = write_quarters_jpeg("art/my photo.jpg", 64, 64, NULL);
    write_halves_png("art/b.png", PNG_COLOR_TYPE_RGBA, 8, FALSE);
    Gallery gallery = gallery_new();
    PnpList *list = gallery_draw(
        gallery,
        scratch_write("a.svg", SVG("<image x='50' y='50' width='40' height='40' href = 'art/b.png'/>"
                                   "<image width='50' height='50' xlink:href='art/my%20photo.jpg'/>")),
        square);

    assert_int_equal(find_image(list)->format, PNP_IMAGE_JPEG);
    assert_color(paint(list), 40, 10, quarter_colors[1]);
    assert_color(paint(list), 55, 70, 0xff0000);

    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    pnp_art_store_list_paths(gallery.store, paths);
    assert_true(g_ptr_array_find_with_equal_func(paths, photo, g_str_equal, NULL));

    assert_contains(refusal(scratch_write("b.svg", SVG("<image href='gone.png'/>")), PNP_ERROR),
                    "links to 'gone.png'");
}

/* Returns the picture that is painted last. Edges are smoothed in other ways, hence the wide tolerance. */
static const PnpImage *assert_placed_like_librsvg(const char *svg)
{
    PnpList *list = gallery_draw(gallery_new(), scratch_write("art.svg", svg), square);
    double difference = picture_difference(paint(list), svg_render("art.svg", 50.7999));
    if (difference > 1 || find_image(list) == NULL)
        fail_msg("differs by %g: %s", difference, svg);
    return find_image(list);
}

#define PHOTO "href='photo.jpg' width='60' height='50'"

static void a_photo_in_an_svg_stays_a_jpeg_wherever_it_lies(void **state G_GNUC_UNUSED)
{
    static const char *const drawings[] = {
        SVG("<image href='photo.jpg' width='100%' height='100%' preserveAspectRatio='none'/>"),
        SVG("<image " PHOTO " x='10' y='5%'><title>a &amp; b</title></image>"),
        SVG("<image " PHOTO " x='-20' preserveAspectRatio='xMaxYMin slice'/>"),
        SVG("<image " PHOTO
            " transform='translate(90 20) rotate(20) scale(-1 1)' style='overflow:visible'/>"),
        SVG("<circle r='50'/><g fill-opacity='.2' stroke='red'><image " PHOTO " opacity='.5'/></g>"),
        SVG("<clipPath id='c'><circle cx='30' cy='25' r='14'/></clipPath><image " PHOTO
            " clip-path='url(#c)'/>"),
        SVG("<defs><image id='i' " PHOTO "/></defs><use href='#i'/><use href='#i' x='30' y='40'/>"),
        SVG("<style>.faint {opacity: .4} * {stroke-width: 3}</style><image class='faint' " PHOTO "/>"),
        SVG("<s:image xmlns:s='http://www.w3.org/2000/svg' " PHOTO "/><image " PHOTO
            " y='50' visibility='hidden'/>"),
    };
    write_quarters_jpeg("photo.jpg", 400, 200, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++)
        if (assert_placed_like_librsvg(drawings[i])->format != PNP_IMAGE_JPEG)
            fail_msg("is no JPEG any more: %s", drawings[i]);
}

static void a_photo_in_an_svg_follows_style_sheets_and_its_own_size(void **state G_GNUC_UNUSED)
{
    static const char *const drawings[] = {
        SVG("<style>image {opacity: .3}</style><image " PHOTO "/>"),
        SVG("<style>g {opacity: .3}</style><image " PHOTO "/>"),
        SVG("<image " PHOTO " style='width: 30px'/>"),
        SVG("<image href='photo.jpg' transform='scale(.2)'/>"),
    };
    write_quarters_jpeg("photo.jpg", 400, 200, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++)
        assert_placed_like_librsvg(drawings[i]);
}

static void svg_opens_no_connection(void **state G_GNUC_UNUSED)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int server = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(server, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(server, 8), 0);
    assert_int_equal(getsockname(server, (struct sockaddr *)&address, &(socklen_t){sizeof address}), 0);

    const char *url = format("http://127.0.0.1:%d/a", ntohs(address.sin_port));
    assert_contains(refusal(scratch_write("a.svg", format(SVG("<image href='%s'/>"), url)), PNP_ERROR), url);
    assert_contains(refusal(scratch_write("a.svg", format(SVG("<use href='%s#b'/>"), url)), PNP_ERROR), url);
    paint_file(
        scratch_write("a.svg", format("<!DOCTYPE svg SYSTEM '%s'>" SVG(
                                          "<style>@import url(%s);</style><circle r='9' fill='url(%s#b)'/>"),
                                      url, url, url)));

    assert_int_equal(poll(&(struct pollfd){server, POLLIN, 0}, 1, 0), 0);
    close(server);
}

static Picture paint_inked(Gallery gallery, const char *path, guint32 ink, gboolean tint)
{
    PnpList *list = scratch_list();
    pnp_art_draw(pnp_art_load(gallery.store, path, gallery.place), list, square, pnp_color_hex(ink), tint);
    return paint(list);
}

static void ink_replaces_current_color_and_a_tint_everything(void **state G_GNUC_UNUSED)
{
#define TWO_TONES "<rect width='40' height='99' fill='currentColor'/><rect x='60' width='40' height='99'/>"
    const char *const paths[] = {
        scratch_write("plain.svg", SVG(TWO_TONES)),
        scratch_write("effect.svg",
                      SVG("<filter id='f'><feOffset/></filter><g filter='url(#f)'>" TWO_TONES "</g>"))};

    Gallery gallery = gallery_new();
    for (int i = 0; i < 4; i++) {
        Picture inked = paint_inked(gallery, paths[i / 2], quarter_colors[i], FALSE);
        assert_color(inked, 20, 50, quarter_colors[i]);
        assert_color(inked, 80, 50, 0);
        Picture tinted = paint_inked(gallery, paths[i / 2], quarter_colors[i], TRUE);
        assert_color(tinted, 80, 50, quarter_colors[i]);
        assert_color(tinted, 50, 50, 0xffffff);
    }

    Picture bitmap =
        paint_inked(gallery, write_halves_png("a.png", PNG_COLOR_TYPE_GRAY_ALPHA, 8, FALSE), 0x2040d0, TRUE);
    assert_color(bitmap, 20, 50, 0x2040d0);
    assert_color(bitmap, 80, 50, 0xffffff);
}

static void bundled_icons_are_vector_take_the_ink_and_fill_their_grid(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) names = pnp_folder_list(project_path("templates/icons"));
    Gallery gallery = gallery_new();
    assert_true(names->len >= 50);
    for (guint i = 0; i < names->len; i++) {
        const char *path = project_path(format("templates/icons/%s", (char *)names->pdata[i]));
        assert_null(find_image(gallery_draw(gallery, path, square)));
        Picture picture = paint_inked(gallery, path, 0xff0000, FALSE);
        PnpRect ink = picture_find(picture, 0xff0000);
        if (MAX(ink.width, ink.height) < 78 || !pnp_rect_contains((PnpRect){0.4, 0.4, 99.2, 99.2}, ink))
            fail_msg("%s is small, or touches its edge", path);
        assert_true(pnp_rect_is_none(picture_find(picture, 0)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_exif_orientation_is_set_upright),
        scratch_test(every_kind_of_png_is_read_whatever_its_name),
        scratch_test(grey_and_cmyk_jpegs_keep_their_channels),
        scratch_test(a_progressive_jpeg_shows_what_its_baseline_twin_does),
        scratch_test(a_profile_other_than_srgb_is_applied),
        scratch_test(reduction_keeps_the_mean_and_takes_no_colour_from_clear_pixels),
        scratch_test(a_file_cut_anywhere_is_an_error),
        scratch_test(damaged_foreign_and_huge_files_are_named),
        scratch_test(lossless_and_deep_jpegs_are_refused),
        scratch_test(damage_after_loading_fails_the_painting),
        scratch_test(a_missing_picture_is_a_warning_with_a_suggestion),
        scratch_test(ordinary_svg_stays_vector),
        scratch_test(svg_effects_become_a_fine_bitmap),
        scratch_test(svg_text_becomes_outlines_in_the_bundled_fonts_too),
        scratch_test(svg_text_leaves_no_font_settings_behind),
        scratch_test(svg_takes_in_the_local_pictures_that_it_links_to),
        scratch_test(a_photo_in_an_svg_stays_a_jpeg_wherever_it_lies),
        scratch_test(a_photo_in_an_svg_follows_style_sheets_and_its_own_size),
        scratch_test(svg_opens_no_connection),
        scratch_test(ink_replaces_current_color_and_a_tint_everything),
        scratch_test(bundled_icons_are_vector_take_the_ink_and_fill_their_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
