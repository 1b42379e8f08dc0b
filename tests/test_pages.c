/* Pages are written as PNG, SVG and one-page PDF, and read back by other programs. */
#include "art/bitmap/image.h"
#include "base/parallel.h"
#include "support/paper.h"
#include "support/pictures.h"
#include "text/text.h"
#include "write/pages/pages.h"

#include <png.h>
#include <string.h>

static const PnpSize poker = {63.5 * PNP_MM, 88.9 * PNP_MM};
static const char *const endings[] = {
    [PNP_FORMAT_PDF] = "pdf", [PNP_FORMAT_SVG] = "svg", [PNP_FORMAT_PNG] = "png"};

typedef struct {
    PnpWriter *writer;
    PnpPage page;
} Job;

static gpointer encode(gpointer data, int index G_GNUC_UNUSED, GError **error)
{
    Job *job = data;
    return job->writer->encode(job->writer, &job->page, error);
}

static gboolean add(gpointer data, int index G_GNUC_UNUSED, gpointer encoded, GError **error)
{
    Job *job = data;
    return job->writer->add(job->writer, encoded, error);
}

/* Writes 0.ENDING, 1.ENDING and so on, each on a thread of its own. Returns: (nullable): why it failed. */
static const char *write_copies(PnpList *list, PnpSize size, PnpPagesOptions options, int count)
{
    g_autoptr(PnpOutputs) outputs = pnp_outputs_new();
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        g_ptr_array_add(paths, (char *)scratch_path(format("%d.%s", i, endings[options.format])));
    g_autoptr(PnpWriter) writer = pnp_pages_writer_new(outputs, paths, &options);
    g_autoptr(GError) error = NULL;
    Job job = {writer, {size, .list = list}};
    const PnpWork work = {count, count, PNP_BULK_SMALL, encode, add, writer->discard, NULL, &job};
    if (pnp_work_run(&work, &error) && writer->finish(writer, &error) &&
        pnp_outputs_commit(outputs, NULL, &error))
        return NULL;
    return format("%s", error->message);
}

static PnpRect millimetres(double x, double y, double width, double height)
{
    return (PnpRect){x * PNP_MM, y * PNP_MM, width * PNP_MM, height * PNP_MM};
}

/* A poker card at 300 dpi. */
static Picture write_and_read(PnpList *list, PnpFormat file_format)
{
    assert_null(write_copies(list, poker, (PnpPagesOptions){file_format, .dpi = 300}, 1));
    if (file_format == PNP_FORMAT_PNG)
        return png_read("0.png");
    return file_format == PNP_FORMAT_SVG ? svg_render("0.svg", 299.999) : pdf_render("0.pdf", 1, 299.999);
}

static void add_shapes(PnpList *list)
{
    const PnpStop stops[] = {{0, pnp_color_hex(0xffffff)}, {1, pnp_color_hex(0x008080)}};
    const PnpGradient gradient = {
        .to = {poker.width, 0}, .matrix = PNP_IDENTITY, .stop_count = 2, .stops = stops};
    g_auto(PnpPath) band = {0};
    pnp_path_rect(&band, millimetres(0, 80, 63.5, 8.9), 0);
    pnp_list_add_path(list, &band, &(PnpFill){.gradient = &gradient},
                      &(PnpStroke){PNP_BLACK, 2, .dash_count = 2, .dashes = {6, 3}});

    pnp_list_fill_rect(list, millimetres(5, 5, 20, 10), pnp_color_hex(0xff00ff));

    PnpList *overlapping = scratch_list();
    pnp_list_fill_rect(overlapping, millimetres(0, 0, 12, 20), PNP_BLACK);
    pnp_list_fill_rect(overlapping, millimetres(8, 0, 12, 20), PNP_BLACK);
    g_auto(PnpPath) disc = {0};
    pnp_path_ellipse(&disc, millimetres(0, 0, 20, 20));
    pnp_list_add_group(list, &(PnpGroup){.list = overlapping,
                                         .matrix = pnp_matrix_translate(35 * PNP_MM, 2 * PNP_MM),
                                         .clip = &disc,
                                         .opacity = 0.5});
}

/* Every kind of operation. */
static PnpList *draw_card(void)
{
    Gallery gallery = gallery_new();
    const PnpFonts *fonts = scratch_fonts();
    PnpList *list = scratch_list();

    add_shapes(list);
    pnp_list_place(list,
                   gallery_draw(gallery, write_quarters_jpeg("photo.jpg", 400, 400, jpeg_orientation(6)),
                                millimetres(5, 25, 20, 20)),
                   PNP_IDENTITY);
    pnp_list_place(list,
                   gallery_draw(gallery, write_halves_png("clear.png", PNG_COLOR_TYPE_RGBA, 8, FALSE),
                                millimetres(35, 25, 4, 4)),
                   PNP_IDENTITY);

    PnpTextStyle style = {.size = 14, .color = PNP_BLACK};
    pnp_label_draw(fonts, list, "Office Жук <&>", &style, (PnpPoint){5 * PNP_MM, 55 * PNP_MM});
    style = (PnpTextStyle){"serif", .size = 20, .color = PNP_WHITE, .outline_color = PNP_BLACK,
                           .outline_width = 1};
    pnp_label_draw(fonts, list, "Rim", &style, (PnpPoint){5 * PNP_MM, 68 * PNP_MM});
    return list;
}

static void all_formats_show_the_same_card_at_its_true_size(void **state G_GNUC_UNUSED)
{
    PnpList *card = draw_card();
    Picture png = write_and_read(card, PNP_FORMAT_PNG);
    assert_near(png.dpi, 300, 0.01);
    PnpRect words = picture_ink(png, (PnpRect){0, 50, 63, 14});
    assert_near(words.x, 5.3, 0.3);

    for (PnpFormat file_format = PNP_FORMAT_PDF; file_format <= PNP_FORMAT_PNG; file_format++) {
        Picture picture = write_and_read(card, file_format);
        assert_int_equal(picture.width, 750);
        assert_int_equal(picture.height, 1050);
        assert_near(picture_difference(picture, png), 0, 1);
        assert_near(picture_find(picture, 0xff00ff).x, 5, 0.1);
        assert_near(picture_find(picture, 0xff00ff).width, 20, 0.2);
        assert_near(picture_ink(picture, (PnpRect){0, 50, 63, 14}).width, words.width, 0.2);
        assert_true(color_near(picture_color(picture, 45, 12), 0x808080, 2));
        assert_int_equal(picture_color(picture, 36, 3), 0xffffff);
        assert_true(color_near(picture_color(picture, 10, 30), quarter_colors[2], 4));
        assert_int_equal(picture_color(picture, 38.5, 27), 0xffffff);
    }

    assert_contains(scratch_read("0.svg", NULL), "width=\"63.5mm\" height=\"88.9mm\"");
}

static void bytes_do_not_depend_on_threads_or_earlier_pages(void **state G_GNUC_UNUSED)
{
    PnpList *card = draw_card();
    for (PnpFormat file_format = PNP_FORMAT_PDF; file_format <= PNP_FORMAT_PNG; file_format++) {
        assert_null(write_copies(card, poker, (PnpPagesOptions){file_format, .dpi = 100}, 4));
        for (int i = 1; i < 4; i++)
            assert_int_equal(
                run_shell("cmp 0.%s %d.%s", endings[file_format], i, endings[file_format]).status, 0);
    }
}

static void pdf_has_searchable_text_embedded_fonts_and_the_fixed_date(void **state G_GNUC_UNUSED)
{
    assert_null(write_copies(draw_card(), poker, (PnpPagesOptions){.format = PNP_FORMAT_PDF}, 1));
    assert_contains(pdf_text("0.pdf", 1), "Office Жук <&>");
    const char *fonts = run_shell("pdffonts 0.pdf").out;
    assert_contains(fonts, "+PnpgenSans");
    assert_lacks(fonts, " no ");
    assert_contains(run_shell("pdfinfo -rawdates 0.pdf | grep ^CreationDate").out, " D:20010909014640");
    assert_int_equal(run_shell("qpdf --check 0.pdf").status, 0);
}

static PnpList *draw_six_times(const char *path)
{
    PnpList *once = gallery_draw(gallery_new(), path, (PnpRect){0, 0, 36, 36}), *list = scratch_list();
    for (int i = 0; i < 6; i++)
        pnp_list_add_group(list, &(PnpGroup){.list = once,
                                             .matrix = pnp_matrix_translate(10, 40 * i),
                                             .opacity = i < 4 ? 1 : 0.5});
    return list;
}

static void a_picture_is_stored_once_and_a_jpeg_unchanged(void **state G_GNUC_UNUSED)
{
    gsize size = 0;
    const char *jpeg = scratch_read(write_quarters_jpeg("photo.jpg", 600, 600, NULL), &size);
    PnpList *photos = draw_six_times(scratch_path("photo.jpg"));
    assert_null(write_copies(photos, poker, (PnpPagesOptions){.format = PNP_FORMAT_SVG}, 1));
    g_autofree char *digits = g_base64_encode((const guchar *)jpeg, size);
    assert_int_equal(count_occurrences(scratch_read("0.svg", NULL), digits), 1);
    assert_null(write_copies(photos, poker, (PnpPagesOptions){.format = PNP_FORMAT_PDF}, 1));
    assert_int_equal(run_shell("pdfimages -j 0.pdf out && cmp out-000.jpg photo.jpg").status, 0);
    assert_string_equal(run_shell("grep -ac DCTDecode 0.pdf").out, "1\n");

    assert_null(write_copies(photos, poker, (PnpPagesOptions){PNP_FORMAT_PDF, .max_dpi = 150}, 1));
    assert_contains(run_shell("pdfimages -list 0.pdf").out, " 75    75  rgb");
    PnpList *clear = draw_six_times(write_halves_png("clear.png", PNG_COLOR_TYPE_RGBA, 8, FALSE));
    assert_null(write_copies(clear, poker, (PnpPagesOptions){.format = PNP_FORMAT_SVG}, 1));
    assert_int_equal(count_occurrences(scratch_read("0.svg", NULL), "<image"), 1);
}

static void butting_pieces_show_no_seam_at_any_resolution(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(GBytes) black = pnp_pixels_to_jpeg(&(PnpPixels){2, 2, 1, (guint8[4]){0}, NULL}, 100, NULL);
    const char *path =
        scratch_write_bytes("black.jpg", g_bytes_get_data(black, NULL), g_bytes_get_size(black));

    for (int round = 0; round < 30; round++) {
        double side = g_rand_double_range(random, 20, 40), start = g_rand_double_range(random, -10, 0);
        PnpRect cut = {0, 0, side, side};
        PnpList *faces[] = {gallery_draw(gallery_new(), path, cut), scratch_list(), scratch_list()},
                *sheet = scratch_list();
        pnp_list_fill_rect(faces[1], cut, PNP_BLACK);
        pnp_list_fill_rect(faces[2], pnp_rect_grow(cut, 9), PNP_BLACK);
        g_auto(PnpPath) clip = {0};
        pnp_path_rect(&clip, cut, 0);

        for (int row = 0; row < 5; row++) {
            for (int column = 0; column < 5; column++) {
                int face = g_rand_int_range(random, 0, 3);
                PnpMatrix turn = pnp_matrix_rotate(90 * column, pnp_rect_center(cut));
                pnp_list_place_within(
                    sheet, faces[face],
                    pnp_matrix_then(turn, pnp_matrix_translate(start + column * side, start + row * side)),
                    face == 2 ? &clip : NULL);
            }
        }

        assert_null(write_copies(sheet, (PnpSize){72, 72},
                                 (PnpPagesOptions){PNP_FORMAT_PNG, .dpi = 72 + 17 * round}, 1));
        Picture picture = png_read("0.png");
        for (int i = 0; i < 3 * picture.width * picture.height; i++)
            assert_int_equal(picture.rgb[i], 0);
    }
}

static void png_can_be_transparent(void **state G_GNUC_UNUSED)
{
    PnpList *list = scratch_list();
    pnp_list_fill_rect(list, (PnpRect){0, 0, 1, 1}, (PnpColor){.value = {1, 0, 0}, .alpha = 0.6F});
    assert_null(
        write_copies(list, (PnpSize){2, 1}, (PnpPagesOptions){PNP_FORMAT_PNG, 72, .transparent = TRUE}, 1));
    png_image image = {.version = PNG_IMAGE_VERSION};
    guint8 rgba[8] = {0};
    assert_true(png_image_begin_read_from_file(&image, scratch_path("0.png")));
    assert_int_equal(PNG_IMAGE_SIZE(image), sizeof rgba);
    assert_true(png_image_finish_read(&image, NULL, rgba, 0, NULL));
    assert_memory_equal(rgba, ((guint8[]){255, 0, 0, 153}), 4);
    assert_int_equal(rgba[7], 0);
}

static void png_may_be_five_metres_long_but_not_over_200_megapixels(void **state G_GNUC_UNUSED)
{
    PnpList *list = scratch_list();
    pnp_list_fill_rect(list, millimetres(100, 0, 4800, 1), PNP_BLACK);
    const PnpPagesOptions options = {PNP_FORMAT_PNG, .dpi = 300};
    assert_null(write_copies(list, (PnpSize){5000 * PNP_MM, 2 * PNP_MM}, options, 1));
    assert_near(picture_find(png_read("0.png"), 0).width, 4800, 0.1);
    assert_contains(write_copies(list, (PnpSize){5000 * PNP_MM, 300 * PNP_MM}, options, 1),
                    "59055 x 3543 pixels passes the limit of 200 megapixels");
}

static void a_picture_cut_short_after_loading_fails_every_format(void **state G_GNUC_UNUSED)
{
    gsize size = 0;
    char *jpeg = (char *)scratch_read(write_quarters_jpeg("photo.jpg", 256, 256, NULL), &size);
    PnpList *list = draw_six_times(scratch_path("photo.jpg"));
    scratch_write_bytes("photo.jpg", jpeg, size - 300);
    for (PnpFormat file_format = PNP_FORMAT_PDF; file_format <= PNP_FORMAT_PNG; file_format++) {
        assert_contains(write_copies(list, poker, (PnpPagesOptions){file_format, .dpi = 72}, 2), "photo.jpg");
        assert_false(scratch_exists(format("0.%s", endings[file_format])));
    }
}

int main(void)
{
    g_setenv("SOURCE_DATE_EPOCH", "1000000000", TRUE);
    const struct CMUnitTest tests[] = {
        scratch_test(all_formats_show_the_same_card_at_its_true_size),
        scratch_test(bytes_do_not_depend_on_threads_or_earlier_pages),
        scratch_test(pdf_has_searchable_text_embedded_fonts_and_the_fixed_date),
        scratch_test(a_picture_is_stored_once_and_a_jpeg_unchanged),
        scratch_test(butting_pieces_show_no_seam_at_any_resolution),
        scratch_test(png_can_be_transparent),
        scratch_test(png_may_be_five_metres_long_but_not_over_200_megapixels),
        scratch_test(a_picture_cut_short_after_loading_fails_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
