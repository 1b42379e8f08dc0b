/* Reads real output back, through poppler's tools, rsvg-convert and libpng. */
#include "support/paper.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#define MM_PER_INCH 25.4
#define FIND_TOLERANCE 24
#define PAPER_TOLERANCE 8

/* Runs "@before 'name' @after", which must succeed. */
static const char *tool_output(const char *before, const char *name, const char *after)
{
    const char *quoted = scratch_keep(g_shell_quote(scratch_path(name)), g_free);
    Run run = run_shell("%s %s %s", before, quoted, after);
    if (run.status != 0)
        fail_msg("%s %s ended with %d:\n%s", before, name, run.status, run.err);
    return run.out;
}

static const char *with_page(const char *tool, int page)
{
    return page == 0 ? tool : format("%s -f %d -l %d", tool, page, page);
}

static const char *number_text(double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return format("%s", g_ascii_dtostr(text, sizeof text, number));
}

static double number_after(const char *text, const char *label)
{
    assert_contains(text, label);
    const char *at = strstr(text, label);
    return at == NULL ? NAN : g_ascii_strtod(at + strlen(label), NULL);
}

int pdf_page_count(const char *pdf)
{
    return (int)number_after(tool_output("pdfinfo", pdf, ""), "\nPages:");
}

PnpSize pdf_page_size(const char *pdf, int page)
{
    const char *info = tool_output(with_page("pdfinfo", page), pdf, "| grep '^Page .* size:'");
    return (PnpSize){number_after(info, "size:") / PNP_MM, number_after(info, " x ") / PNP_MM};
}

const char *pdf_text(const char *pdf, int page)
{
    return tool_output(with_page("pdftotext -raw -enc UTF-8", page), pdf, "-");
}

static const char *unescape(const char *text, gssize length)
{
    static const char *const entities[][2] = {
        {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&amp;", "&"}};
    GString *plain = g_string_new_len(text, length);
    for (gsize i = 0; i < G_N_ELEMENTS(entities); i++)
        g_string_replace(plain, entities[i][0], entities[i][1], 0);
    return scratch_keep(g_string_free(plain, FALSE), g_free);
}

const GArray *pdf_words(const char *pdf, int page)
{
    const char *html = tool_output(with_page("pdftotext -bbox -enc UTF-8", page), pdf, "-");
    GArray *words = scratch_keep(g_array_new(FALSE, FALSE, sizeof(Word)), (GDestroyNotify)g_array_unref);
    for (const char *at = strstr(html, "<word "); at != NULL; at = strstr(at + 1, "<word ")) {
        const char *text = at + strcspn(at, ">") + 1;
        const double x = number_after(at, "xMin=\"") / PNP_MM;
        const double y = number_after(at, "yMin=\"") / PNP_MM;
        const Word word = {
            unescape(text, (gssize)strcspn(text, "<")),
            {x, y, number_after(at, "xMax=\"") / PNP_MM - x, number_after(at, "yMax=\"") / PNP_MM - y}};
        g_array_append_val(words, word);
    }
    return words;
}

PnpRect pdf_word_box(const char *pdf, int page, const char *text)
{
    const GArray *words = pdf_words(pdf, page);
    for (guint i = 0; i < words->len; i++) {
        if (strcmp(g_array_index(words, Word, i).text, text) == 0)
            return g_array_index(words, Word, i).box;
    }
    fail_msg("page %d of %s has no word '%s':\n%s", page, pdf, text, pdf_text(pdf, page));
    return PNP_NO_RECT;
}

Picture pdf_render(const char *pdf, int page, double dpi)
{
    const char *tool = with_page(format("pdftoppm -singlefile -r %s", number_text(dpi)), page);
    tool_output(tool, pdf, ".rendered");

    char *at = (char *)scratch_read(".rendered.ppm", NULL) + strlen("P6");
    Picture picture = {.dpi = dpi};
    picture.width = (int)strtol(at, &at, 10);
    picture.height = (int)strtol(at, &at, 10);
    assert_int_equal(strtol(at, &at, 10), 255);
    picture.rgb = (const guint8 *)at + 1;
    return picture;
}

static double stated_dpi(const guint8 *png, gsize size)
{
    for (gsize at = 8; at + 17 <= size; at += 12 + (gsize)png_get_uint_32(png + at)) {
        if (memcmp(png + at + 4, "pHYs", 4) == 0 && png[at + 16] == PNG_RESOLUTION_METER)
            return png_get_uint_32(png + at + 8) * MM_PER_INCH / 1000;
    }
    return 0;
}

Picture png_read(const char *png)
{
    gsize size = 0;
    const guint8 *file = (const guint8 *)scratch_read(png, &size);
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, file, size))
        fail_msg("%s: %s", png, image.message);

    image.format = PNG_FORMAT_RGBA;
    const gsize count = (gsize)image.width * image.height;
    guint8 *pixels = scratch_keep(g_malloc0(count * 4), g_free);
    if (!png_image_finish_read(&image, NULL, pixels, 0, NULL))
        fail_msg("%s: %s", png, image.message);

    /* libpng would blend in linear light; printers and viewers do not. */
    for (gsize i = 0; i < count; i++) {
        const int alpha = pixels[i * 4 + 3];
        for (int channel = 0; channel < 3; channel++)
            pixels[i * 3 + channel] = 255 - ((255 - pixels[i * 4 + channel]) * alpha + 127) / 255;
    }
    return (Picture){(int)image.width, (int)image.height, stated_dpi(file, size), pixels};
}

Picture svg_render(const char *svg, double dpi)
{
    tool_output(format("rsvg-convert -d %s -p %s -o .rendered.png", number_text(dpi), number_text(dpi)), svg,
                "");
    Picture picture = png_read(".rendered.png");
    picture.dpi = dpi;
    return picture;
}

static guint32 pixel_at(Picture picture, int column, int row)
{
    const guint8 *pixel = picture.rgb + 3 * ((gsize)row * picture.width + column);
    return (guint32)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static double pixels_per_mm(Picture picture)
{
    assert_true(picture.dpi > 0);
    return picture.dpi / MM_PER_INCH;
}

guint32 picture_color(Picture picture, double x, double y)
{
    const int column = (int)floor(x * pixels_per_mm(picture));
    const int row = (int)floor(y * pixels_per_mm(picture));
    if (column < 0 || row < 0 || column >= picture.width || row >= picture.height)
        fail_msg("(%g, %g) mm is outside the picture", x, y);
    return pixel_at(picture, column, row);
}

gboolean color_near(guint32 a, guint32 b, int tolerance)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > tolerance)
            return FALSE;
    }
    return TRUE;
}

/* The bounds of the pixels with their centres in @area that are, or are not, near @rgb. */
static PnpRect bounds_of(Picture picture, PnpRect area, guint32 rgb, int tolerance, gboolean near)
{
    const double scale = pixels_per_mm(picture);
    const int first_column = (int)fmax(0, round(area.x * scale));
    const int end_column = (int)fmin(picture.width, round((area.x + area.width) * scale));
    const int end_row = (int)fmin(picture.height, round((area.y + area.height) * scale));

    int left = G_MAXINT, top = G_MAXINT, right = -1, bottom = -1;
    for (int row = (int)fmax(0, round(area.y * scale)); row < end_row; row++) {
        for (int column = first_column; column < end_column; column++) {
            if (color_near(pixel_at(picture, column, row), rgb, tolerance) != near)
                continue;
            left = MIN(left, column);
            right = MAX(right, column);
            top = MIN(top, row);
            bottom = row;
        }
    }

    if (right < 0)
        return PNP_NO_RECT;
    return (PnpRect){left / scale, top / scale, (right - left + 1) / scale, (bottom - top + 1) / scale};
}

PnpRect picture_find(Picture picture, guint32 rgb)
{
    return bounds_of(picture, (PnpRect){0, 0, INFINITY, INFINITY}, rgb, FIND_TOLERANCE, TRUE);
}

PnpRect picture_ink(Picture picture, PnpRect area)
{
    return bounds_of(picture, area, 0xffffff, PAPER_TOLERANCE, FALSE);
}

double picture_difference(Picture a, Picture b)
{
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);

    const gsize count = (gsize)a.width * a.height * 3;
    double sum = 0;
    for (gsize i = 0; i < count; i++)
        sum += abs(a.rgb[i] - b.rgb[i]);
    return sum / (double)count;
}
