/* Draws display lists and sends them through the PDF writer. */
#include "support/pdf_scene.h"

#include "base/parallel.h"
#include "render/raster.h"
#include "write/press/press.h"

#include <math.h>
#include <png.h>

static PnpFontLibrary *fonts;

PnpRect scene_rect(double x, double y, double width, double height)
{
    return (PnpRect){x * PNP_MM, y * PNP_MM, width * PNP_MM, height * PNP_MM};
}

PnpList *scene_list(void)
{
    return scratch_keep(pnp_list_new(), (GDestroyNotify)pnp_list_unref);
}

static void fonts_free(gpointer data G_GNUC_UNUSED)
{
    g_clear_pointer(&fonts, pnp_font_library_free);
}

void scene_text(PnpList *list, const char *text, PnpTextStyle style, double x, double y)
{
    if (fonts == NULL)
        fonts = scratch_keep(pnp_font_library_new(), fonts_free);
    const PnpRect box = scene_rect(x, y, SCENE_MM - x, SCENE_MM);
    g_autoptr(PnpText) laid = pnp_text_new(pnp_font_library_get_fonts(fonts), text, &style,
                                           (PnpSize){box.width, box.height}, (PnpPlace){0});
    pnp_text_draw(laid, list, box);
}

static guint32 pattern_at(ScenePattern pattern, double x, double y)
{
    static const guint32 shadows[] = {0x000000ff, 0x200000ff, 0xffffffff, 0x000028ff, 0x001400ff};
    if (pattern == SCENE_RAMPS)
        return (guint32)(x * 255) << 24 | (guint32)(y * 255) << 16 | 0x80ff;
    if (pattern == SCENE_DISC)
        return hypot(x - 0.5, y - 0.5) < 0.4 ? 0xe08040ff : 0;
    return shadows[((int)(x * 37) + 2 * (int)(y * 29)) % G_N_ELEMENTS(shadows)];
}

static const PnpImage *open_picture(const char *path)
{
    PnpImage *image = scratch_keep(g_new0(PnpImage, 1), g_free);
    g_autoptr(GBytes) file = pnp_picture_file_read(path, NULL);
    assert_true(pnp_image_open(image, path, file, NULL));
    return image;
}

const PnpImage *scene_jpeg(const char *name, const PnpPixels *pixels)
{
    g_autoptr(GBytes) jpeg = pnp_pixels_to_jpeg(pixels, 90, NULL);
    return open_picture(scratch_write_bytes(name, g_bytes_get_data(jpeg, NULL), g_bytes_get_size(jpeg)));
}

const PnpImage *scene_picture(const char *name, ScenePattern pattern, int pixels)
{
    const int channels = pattern == SCENE_DISC ? 4 : 3;
    g_autofree guint8 *data = g_malloc((gsize)pixels * pixels * channels);
    for (int y = 0; y < pixels; y++) {
        for (int x = 0; x < pixels; x++) {
            const guint32 rgba = GUINT32_TO_BE(pattern_at(pattern, (double)x / pixels, (double)y / pixels));
            memcpy(data + ((gsize)y * pixels + x) * channels, &rgba, channels);
        }
    }
    if (g_str_has_suffix(name, ".jpg"))
        return scene_jpeg(name, &(PnpPixels){pixels, pixels, 3, data, NULL});
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = pixels,
                     .height = pixels,
                     .format = channels == 4 ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB};
    assert_true(png_image_write_to_file(&png, scratch_path(name), 0, data, 0, NULL));
    return open_picture(scratch_path(name));
}

void scene_draw_picture(PnpList *list, const PnpImage *image, PnpRect box)
{
    pnp_list_add_image(list, image, pnp_matrix_between((PnpRect){0, 0, 1, 1}, box));
}

static void fill_with_gradient(PnpList *list, PnpRect box, const PnpGradient *gradient)
{
    g_auto(PnpPath) path = {0};
    pnp_path_rect(&path, box, 0);
    pnp_list_add_path(list, &path, &(PnpFill){.gradient = gradient}, NULL);
}

void scene_gradient(PnpList *list, PnpRect box, PnpColor from, PnpColor to)
{
    const PnpStop stops[] = {{0, from}, {1, to}};
    fill_with_gradient(list, box,
                       &(PnpGradient){.from = {box.x, 0},
                                      .to = {box.x + box.width, 0},
                                      .matrix = PNP_IDENTITY,
                                      .stop_count = 2,
                                      .stops = stops});
}

static PnpList *overlapping_squares(void)
{
    PnpList *list = scene_list();
    pnp_list_fill_rect(list, scene_rect(0, 0, 10, 10), pnp_color_hex(0xb05040));
    pnp_list_fill_rect(list, scene_rect(5, 5, 10, 10), pnp_color_hex(0x4070a0));
    return pnp_list_share(list);
}

static void add_gradients(PnpList *list)
{
    const PnpColor red = pnp_color_hex(0xb05040);
    const PnpColor blue = pnp_color_hex(0x4070a0);
    PnpColor clear = blue;
    clear.alpha = 0;
    scene_gradient(list, scene_rect(2, 22, 16, 16), red, blue);
    scene_gradient(list, scene_rect(22, 22, 16, 16), blue, clear);
    const PnpStop stops[] = {{0.2, PNP_WHITE}, {0.5, red}, {0.5, blue}, {0.9, red}};
    const PnpRect box = scene_rect(42, 22, 16, 16);
    fill_with_gradient(list, box,
                       &(PnpGradient){.radial = TRUE,
                                      .to_radius = 1,
                                      .matrix = pnp_matrix_between((PnpRect){-1, -1, 2, 2}, box),
                                      .stop_count = G_N_ELEMENTS(stops),
                                      .stops = stops});
}

PnpList *scene_sampler(void)
{
    PnpList *list = scene_list();
    pnp_list_fill_rect(list, scene_rect(0, 0, SCENE_MM, SCENE_MM), pnp_color_hex(0xf0e6c8));
    PnpList *squares = overlapping_squares();
    g_auto(PnpPath) disc = {0};
    pnp_path_ellipse(&disc, scene_rect(0, 0, 15, 15));
    pnp_list_add_group(
        list,
        &(PnpGroup){.list = squares, .matrix = pnp_matrix_translate(2 * PNP_MM, 2 * PNP_MM), .opacity = 0.5});
    pnp_list_place_within(list, squares,
                          pnp_matrix_then(pnp_matrix_rotate(30, (PnpPoint){20, 20}),
                                          pnp_matrix_translate(22 * PNP_MM, 2 * PNP_MM)),
                          &disc);

    g_auto(PnpPath) ring = {0};
    pnp_path_rect(&ring, scene_rect(43, 3, 14, 14), 0);
    pnp_path_ellipse(&ring, scene_rect(46, 6, 8, 8));
    PnpStroke dashed = {pnp_color_hex(0x508050), 4, PNP_CAP_ROUND, PNP_JOIN_BEVEL, 2, {5, 7}};
    dashed.color.alpha = 0.6F;
    pnp_list_add_path(list, &ring, &(PnpFill){pnp_color_hex(0xd0a040), NULL, TRUE}, &dashed);

    add_gradients(list);
    scene_draw_picture(list, scene_picture("ramps.png", SCENE_RAMPS, 64), scene_rect(2, 42, 16, 16));
    scene_draw_picture(list, scene_picture("ramps.jpg", SCENE_RAMPS, 64), scene_rect(38, 42, -16, 16));
    scene_draw_picture(list, scene_picture("disc.png", SCENE_DISC, 200), scene_rect(42, 42, 16, 16));
    return list;
}

PnpPage scene_page(PnpList *list)
{
    return (PnpPage){.size = {SCENE_MM * PNP_MM, SCENE_MM * PNP_MM}, .list = list};
}

typedef struct {
    PnpWriter *writer;
    const PnpPage *pages;
} Writing;

static gpointer encode_page(gpointer data, int index, GError **error)
{
    const Writing *writing = data;
    return writing->writer->encode(writing->writer, &writing->pages[index], error);
}

static gboolean add_page(gpointer data, int index G_GNUC_UNUSED, gpointer encoded, GError **error)
{
    const Writing *writing = data;
    return writing->writer->add(writing->writer, encoded, error);
}

const char *scene_try_write(const char *name, const PnpPage *pages, int count, PnpPdfOptions options)
{
    g_autoptr(PnpOutputs) outputs = pnp_outputs_new();
    g_autoptr(PnpWriter) writer = options.separator != NULL
                                      ? pnp_press_writer_new(outputs, scratch_path(name), &options)
                                      : pnp_pdf_writer_new(outputs, scratch_path(name), &options);
    const PnpWork work = {.count = count,
                          .threads = options.threads,
                          .make = encode_page,
                          .take = add_page,
                          .discard = writer->discard,
                          .data = &(Writing){writer, pages}};
    g_autoptr(GError) error = NULL;
    if (pnp_work_run(&work, &error) && writer->finish(writer, &error) &&
        pnp_outputs_commit(outputs, NULL, &error))
        return NULL;
    return format("%s", error->message);
}

void scene_write(const char *name, PnpList *list, PnpPdfOptions options)
{
    const PnpPage page = scene_page(list);
    const char *fault = scene_try_write(name, &page, 1, options);
    if (fault != NULL)
        fail_msg("%s", fault);
    const Run check = run_shell("qpdf --check '%s' 2>&1", name);
    assert_contains(check.out, "No syntax or stream encoding errors found");
    assert_int_equal(check.status, 0);
}

Picture scene_paint(const PnpList *list, int pixels)
{
    PnpPixels painted = {0};
    assert_true(pnp_raster_paint(list, scene_rect(0, 0, SCENE_MM, SCENE_MM), pixels, pixels, &painted, NULL));
    return (Picture){pixels, pixels, pixels * 25.4 / SCENE_MM, scratch_keep(painted.color, g_free)};
}
