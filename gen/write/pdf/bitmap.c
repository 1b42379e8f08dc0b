/* Compresses pixels for a PDF file, and sees that JPEG's losses do not push ink past its limit. */
#include "write/pdf/bitmap.h"

#include "base/deflate.h"
#include "write/pdf/syntax.h"

#include <stdio.h> /* which jpeglib.h needs */

#include <jpeglib.h>
#include <math.h>

#define HOME_QUALITY 92
#define PRESS_QUALITY 95
/* Sums of four bytes: what JPEG commonly adds at an edge, and by what two decoders may differ. */
#define RINGING 20
#define DECODER_SPREAD 4
#define JPEG_BLOCK 8
#define JPEG_ATTEMPTS 4

void pnp_pdf_bitmap_clear(PnpPdfBitmap *bitmap)
{
    g_clear_pointer(&bitmap->entries, g_free);
    g_clear_pointer(&bitmap->stream, g_bytes_unref);
}

/* A picture with the plates of spot colours gets its space from its owner. */
static const char *name_space(int channels)
{
    static const char *const spaces[] = {
        [1] = "/ColorSpace/DeviceGray", [3] = "/ColorSpace/DeviceRGB", [4] = "/ColorSpace/DeviceCMYK"};
    return channels <= 4 ? spaces[channels] : "";
}

static char *image_entries(int width, int height, int depth, const char *space, const char *coding)
{
    return g_strdup_printf("/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent %d%s%s", width,
                           height, depth, space, coding);
}

gboolean pnp_pdf_accepts_jpeg(GBytes *file)
{
    enum { MARKER = 0xff, BASELINE = 0xc0, PROGRESSIVE = 0xc2, SCAN = 0xda };
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file, &size);

    /* Only frames with Huffman codes are allowed, not arithmetic or lossless ones. */
    for (gsize at = 2; at + 4 < size && data[at] == MARKER && data[at + 1] != SCAN;) {
        if (data[at + 1] >= BASELINE && data[at + 1] <= PROGRESSIVE)
            return TRUE;
        if (data[at + 1] == MARKER) /* padding */
            at++;
        else
            at += 2 + (gsize)(data[at + 2] << 8 | data[at + 3]);
    }
    return FALSE;
}

PnpPdfBitmap pnp_pdf_bitmap_from_jpeg(const PnpImage *image, GBytes *file)
{
    const char *coding = image->channels == 4 && image->inverted ? "/Filter/DCTDecode/Decode[1 0 1 0 1 0 1 0]"
                                                                 : "/Filter/DCTDecode";
    return (PnpPdfBitmap){image_entries(image->width, image->height, 8, name_space(image->channels), coding),
                          g_bytes_ref(file)};
}

/* An index past the palette's end is black, as in libpng. */
static char *write_palette(const PnpPngData *png)
{
    const gsize colors = (gsize)1 << png->depth;
    GString *space = g_string_new(NULL);
    g_string_printf(space, "/ColorSpace[/Indexed/DeviceRGB %d<", (int)colors - 1);
    for (gsize i = 0; i < 3 * colors; i++)
        g_string_append_printf(space, "%02x", i < png->palette.length ? (guint8)png->palette.data[i] : 0);
    return g_string_free(g_string_append(space, ">]"), FALSE);
}

PnpPdfBitmap pnp_pdf_bitmap_from_png(const PnpPngData *png)
{
    g_autofree char *space =
        png->palette.length > 0 ? write_palette(png) : g_strdup(name_space(png->samples));
    g_autofree char *coding = g_strdup_printf(
        PNP_PDF_DEFLATED "/DecodeParms<</Predictor 15/Colors %d/BitsPerComponent %d/Columns %d>>",
        png->samples, png->depth, png->width);
    return (PnpPdfBitmap){image_entries(png->width, png->height, png->depth, space, coding),
                          g_bytes_ref(png->packed)};
}

PnpPdfBitmap pnp_pdf_bitmap_from_rows(const PnpRows *rows, gsize enough)
{
    g_auto(PnpPngData) png = {
        rows->width, rows->height, 8, rows->samples,
        .packed = pnp_deflate_picture(rows->bytes, pnp_rows_get_size(rows), PNP_DEFLATE_USUAL, enough)};
    return pnp_pdf_bitmap_from_png(&png);
}

PnpPdfBitmap pnp_pdf_bitmap_from_color(PnpPixels *pixels, gsize enough)
{
    g_auto(PnpRows) rows = {g_steal_pointer(&pixels->color), pixels->width, pixels->height, pixels->channels};
    pnp_rows_filter(&rows);
    return pnp_pdf_bitmap_from_rows(&rows, enough);
}

PnpPdfBitmap pnp_pdf_bitmap_from_alpha(PnpPixels *pixels)
{
    PnpPixels grey = {pixels->width, pixels->height, 1, g_steal_pointer(&pixels->alpha), NULL};
    return pnp_pdf_bitmap_from_color(&grey, G_MAXSIZE);
}

int pnp_pdf_most_ink(const PnpSeparator *separator)
{
    return (int)floor(pnp_separator_get_ink_limit(separator) * 255 / 100);
}

void pnp_pdf_separate_pixels(const PnpSeparator *separator, PnpPixels *pixels)
{
    const gsize count = (gsize)pixels->width * pixels->height;
    if (pixels->channels == 3) {
        guint8 *inks = g_malloc(count * 4);
        pnp_separator_convert_pixels(separator, pixels->color, inks, count);
        g_free(pixels->color);
        pixels->color = inks;
        pixels->channels = 4;
    } else if (pixels->channels == 4) {
        pnp_pixels_limit_ink(pixels->color, count, pnp_pdf_most_ink(separator));
    }
}

static int ink_of(const guint8 *pixel)
{
    return pixel[0] + pixel[1] + pixel[2] + pixel[3];
}

gboolean pnp_pdf_exceeds_ink(const PnpPixels *pixels, int most)
{
    if (pixels->channels != 4)
        return FALSE;

    const gsize count = (gsize)pixels->width * pixels->height;
    for (gsize i = 0; i < count; i++) {
        if (ink_of(pixels->color + 4 * i) > most)
            return TRUE;
    }
    return FALSE;
}

/* Lightens the darkest pixels of the block round (@x, @y), so that this one loses @excess and a little more.
 */
static void lighten_block(PnpPixels *pixels, int x, int y, int excess)
{
    const int most =
        MAX(ink_of(pixels->color + 4 * ((gsize)y * pixels->width + x)) - excess - RINGING / 2, 0);
    const int left = x - x % JPEG_BLOCK;
    const int top = y - y % JPEG_BLOCK;
    for (int row = top; row < MIN(top + JPEG_BLOCK, pixels->height); row++)
        pnp_pixels_limit_ink(pixels->color + 4 * ((gsize)row * pixels->width + left),
                             MIN(JPEG_BLOCK, pixels->width - left), most);
}

/* Reads back the @file just made of @pixels, and lightens them wherever it has more ink than @most. */
static gboolean lighten_ringing(PnpPixels *pixels, GBytes *file, int most)
{
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    jpeg_read_header(&jpeg, TRUE);
    jpeg_start_decompress(&jpeg);

    guint8 *row = g_malloc((gsize)pixels->width * 4);
    /* The row in which each column of blocks was last lightened, plus one. */
    int *lightened = g_new0(int, pixels->width / JPEG_BLOCK + 1);
    gboolean found = FALSE;
    for (int y = 0; y < pixels->height; y++) {
        jpeg_read_scanlines(&jpeg, &row, 1);
        for (int x = 0; x < pixels->width; x++) {
            const int excess = 4 * 255 - ink_of(row + 4 * (gsize)x) - most;
            if (excess <= 0 || lightened[x / JPEG_BLOCK] > y - y % JPEG_BLOCK)
                continue;
            lighten_block(pixels, x, y, excess);
            lightened[x / JPEG_BLOCK] = y + 1;
            found = TRUE;
        }
    }

    jpeg_destroy_decompress(&jpeg);
    g_free(lightened);
    g_free(row);
    return found;
}

gboolean pnp_pdf_bitmap_from_photo(PnpPixels *pixels, const PnpSeparator *separator, PnpPdfBitmap *bitmap,
                                   GError **error)
{
    const gboolean limited = separator != NULL && pixels->channels == 4;
    const int most = limited ? pnp_pdf_most_ink(separator) - DECODER_SPREAD : 0;
    if (limited)
        pnp_pixels_limit_ink(pixels->color, (gsize)pixels->width * pixels->height, most - RINGING);

    for (int attempt = 0; attempt < JPEG_ATTEMPTS; attempt++) {
        g_autoptr(GBytes) file =
            pnp_pixels_to_jpeg(pixels, separator == NULL ? HOME_QUALITY : PRESS_QUALITY, error);
        if (file == NULL)
            return FALSE;
        if (limited && lighten_ringing(pixels, file, most))
            continue;

        const PnpImage image = {
            .width = pixels->width, .height = pixels->height, .channels = pixels->channels, .inverted = TRUE};
        *bitmap = pnp_pdf_bitmap_from_jpeg(&image, file);
        return TRUE;
    }

    *bitmap = pnp_pdf_bitmap_from_color(pixels, G_MAXSIZE);
    return TRUE;
}
