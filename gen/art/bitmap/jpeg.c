/* JPEG through libjpeg. Its errors leave only by longjmp, so the functions that call setjmp own nothing. */
#include "art/bitmap/codecs.h"
#include "art/bitmap/spaces.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

#define MARKER_EXIF (JPEG_APP0 + 1)
#define MARKER_PROFILE (JPEG_APP0 + 2)
#define MARKER_LOSSLESS 0xc3
#define MARKER_LOSSLESS_ARITHMETIC 0xcb
#define MARKER_SCAN 0xda
#define EXIF_NAME "Exif\0"
/* Real files have about ten; each takes a pass over the whole picture. */
#define MOST_SCANS 200
/* Some cameras leave a few bytes after the data. */
#define MOST_STRAY_BYTES 16
/* From here on colour keeps its full resolution, or coloured lettering would blur. */
#define FINE_QUALITY 90
#define CENTIMETRES_PER_INCH 2.54

enum { UNIT_INCH = 1, UNIT_CENTIMETRE = 2 };

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf exit;
    GError **error;
} Trap;

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_progress_mgr progress;
    Trap trap;
    PnpReducer *reducer;
} Reader;

G_GNUC_NORETURN static void leave(j_common_ptr jpeg, const char *cause)
{
    Trap *trap = (Trap *)jpeg->err;
    g_set_error(trap->error, PNP_FAILURE, 0, "the JPEG data is damaged or of an unusual kind (%s)", cause);
    longjmp(trap->exit, 1);
}

static void on_error(j_common_ptr jpeg)
{
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    leave(jpeg, cause);
}

/* Damage often makes the picture seem complete while data is left. Padding is all zeros or all ones. */
static gboolean leaves_data_unread(j_decompress_ptr jpeg)
{
    int skipped = jpeg->err->msg_parm.i[0], stray = 0;
    if (jpeg->err->msg_code != JWRN_EXTRANEOUS_DATA || jpeg->input_scan_number == 0)
        return FALSE;

    const JOCTET *end = jpeg->src->next_input_byte;
    for (const JOCTET *byte = end - skipped; byte < end; byte++)
        if (*byte != 0 && *byte != 0xff)
            stray++;
    return stray > MOST_STRAY_BYTES;
}

/* libjpeg-turbo 3 reads such a file, but it would go into a page's SVG or PDF as it is, which neither allows.
 */
static void refuse_lossless(j_common_ptr jpeg)
{
    int marker = jpeg->err->msg_parm.i[0];
    if (marker == MARKER_LOSSLESS || marker == MARKER_LOSSLESS_ARITHMETIC)
        ERREXIT1(jpeg, JERR_SOF_UNSUPPORTED, marker);
}

/* libjpeg only warns of lost data, and paints it grey. */
static void on_message(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    if (code == JTRC_SOF)
        refuse_lossless(jpeg);

    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                      code == JWRN_MUST_RESYNC || code == JWRN_ARITH_BAD_CODE ||
                      (jpeg->is_decompressor && leaves_data_unread((j_decompress_ptr)jpeg))))
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg)
{
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        leave(jpeg, "too many scans");
}

static struct jpeg_error_mgr *set_trap(Trap *trap, GError **error)
{
    jpeg_std_error(&trap->manager);
    trap->manager.error_exit = on_error;
    trap->manager.emit_message = on_message;
    trap->error = error;
    return &trap->manager;
}

static void reader_clear(Reader *reader)
{
    jpeg_destroy_decompress(&reader->jpeg);
    pnp_reducer_free(reader->reducer);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static gboolean reader_open(Reader *reader, GBytes *file, GError **error)
{
    reader->jpeg.err = set_trap(&reader->trap, error);
    if (setjmp(reader->trap.exit))
        return FALSE;

    jpeg_create_decompress(&reader->jpeg);
    reader->progress.progress_monitor = on_progress;
    reader->jpeg.progress = &reader->progress;
    jpeg_mem_src(&reader->jpeg, g_bytes_get_data(file, NULL), g_bytes_get_size(file));

    jpeg_save_markers(&reader->jpeg, MARKER_EXIF, 0xffff);
    jpeg_save_markers(&reader->jpeg, MARKER_PROFILE, 0xffff);
    jpeg_read_header(&reader->jpeg, TRUE);
    if (reader->jpeg.data_precision != 8) /* all that a PDF can hold */
        ERREXIT1(&reader->jpeg, JERR_BAD_PRECISION, reader->jpeg.data_precision);
    if (reader->jpeg.out_color_space == JCS_UNKNOWN)
        leave((j_common_ptr)&reader->jpeg, "neither grey, RGB nor CMYK");
    return TRUE;
}

static gboolean reader_get_profile(Reader *reader, GBytes **profile)
{
    JOCTET *data = NULL;
    unsigned int size = 0;
    if (setjmp(reader->trap.exit))
        return FALSE;

    if (jpeg_read_icc_profile(&reader->jpeg, &data, &size))
        *profile = g_bytes_new_with_free_func(data, size, free, data);
    return TRUE;
}

/* Other data may follow the end marker, as phones append films. */
static gboolean has_end_marker(const guint8 *scan, gsize size)
{
    for (; size >= 2; size--)
        if (scan[size - 1] == JPEG_EOI && scan[size - 2] == 0xff)
            return TRUE;
    return FALSE;
}

static gboolean is_exif(int marker, const guint8 *data, gsize size)
{
    return marker == MARKER_EXIF && size > sizeof EXIF_NAME && memcmp(data, EXIF_NAME, sizeof EXIF_NAME) == 0;
}

/* 0 where the density states only the proportions. */
static double units_per_inch(int unit)
{
    if (unit == UNIT_CENTIMETRE)
        return CENTIMETRES_PER_INCH;
    return unit == UNIT_INCH ? 1 : 0;
}

static void read_exif(const struct jpeg_decompress_struct *jpeg, PnpImage *image, GBytes **profile)
{
    for (jpeg_saved_marker_ptr saved = jpeg->marker_list; saved != NULL; saved = saved->next) {
        if (!is_exif(saved->marker, saved->data, saved->data_length))
            continue;

        const guint8 *data = saved->data + sizeof EXIF_NAME;
        gsize size = saved->data_length - sizeof EXIF_NAME;
        pnp_exif_read(data, size, image);
        if (*profile == NULL && image->channels == 3 && pnp_exif_names_adobe_rgb(data, size))
            *profile = pnp_space_adobe_rgb();
    }
}

static gboolean recognize(const guint8 *data, gsize size)
{
    return size >= 3 && memcmp(data, "\xff\xd8\xff", 3) == 0;
}

static gboolean read_header(GBytes *file, PnpImage *image, GBytes **profile, GError **error)
{
    g_auto(Reader) reader = {0};
    const struct jpeg_decompress_struct *jpeg = &reader.jpeg;
    if (!reader_open(&reader, file, error))
        return FALSE;
    if (!has_end_marker(jpeg->src->next_input_byte, jpeg->src->bytes_in_buffer)) {
        g_set_error_literal(error, PNP_FAILURE, 0, "the file is cut short");
        return FALSE;
    }

    image->format = PNP_IMAGE_JPEG;
    image->width = (int)jpeg->image_width;
    image->height = (int)jpeg->image_height;
    image->channels = jpeg->num_components;
    image->inverted = jpeg->num_components == 4 && jpeg->saw_Adobe_marker;
    image->is_arithmetic = jpeg->arith_code;
    pnp_image_set_resolution(image, (PnpPoint){jpeg->X_density, jpeg->Y_density},
                             units_per_inch(jpeg->density_unit));
    if (!reader_get_profile(&reader, profile))
        return FALSE;

    read_exif(jpeg, image, profile);
    return TRUE;
}

static void invert(guint8 *to, const guint8 *from, gsize count)
{
    for (gsize i = 0; i < count; i++)
        to[i] = 255 - from[i];
}

static void read_rows(Reader *reader, PnpPixels *pixels)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    /* Halving inside the decoder is nearly free. */
    while (jpeg->scale_denom < 8 && jpeg->image_width / (jpeg->scale_denom * 2) >= (guint)pixels->width &&
           jpeg->image_height / (jpeg->scale_denom * 2) >= (guint)pixels->height)
        jpeg->scale_denom *= 2;
    jpeg_start_decompress(jpeg);

    reader->reducer = pnp_reducer_new((int)jpeg->output_width, (int)jpeg->output_height, pixels);
    JDIMENSION length = jpeg->output_width * jpeg->output_components;
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, length, 1);
    while (jpeg->output_scanline < jpeg->output_height) {
        jpeg_read_scanlines(jpeg, row, 1);
        if (jpeg->output_components == 4 && jpeg->saw_Adobe_marker)
            invert(row[0], row[0], length);
        pnp_reducer_add_row(reader->reducer, row[0]);
    }
}

static gboolean reader_decode(Reader *reader, PnpPixels *pixels)
{
    if (setjmp(reader->trap.exit))
        return FALSE;
    read_rows(reader, pixels);
    return TRUE;
}

static gboolean decode(GBytes *file, const PnpNarrower *narrower G_GNUC_UNUSED, PnpPixels *pixels,
                       GError **error)
{
    g_auto(Reader) reader = {0};
    return reader_open(&reader, file, error) && reader_decode(&reader, pixels);
}

static gboolean reader_skim(Reader *reader)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->trap.exit))
        return FALSE;

    /* At an eighth of the size, little is left to do but to follow the codes. */
    jpeg->scale_denom = 8;
    jpeg->do_fancy_upsampling = jpeg->do_block_smoothing = FALSE;
    jpeg_start_decompress(jpeg);

    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                             jpeg->output_width * jpeg->output_components, 1);
    while (jpeg->output_scanline < jpeg->output_height)
        jpeg_read_scanlines(jpeg, row, 1);
    jpeg_finish_decompress(jpeg);
    return TRUE;
}

static gboolean verify(GBytes *file, GError **error)
{
    g_auto(Reader) reader = {0};
    return reader_open(&reader, file, error) && reader_skim(&reader);
}

const PnpCodec pnp_jpeg_codec = {recognize, read_header, verify, decode};

GBytes *pnp_jpeg_without_exif(GBytes *file)
{
    gsize size = 0, at = 2;
    const guint8 *data = g_bytes_get_data(file, &size);
    GByteArray *out = g_byte_array_append(g_byte_array_sized_new(size), data, at);

    while (at + 4 <= size && data[at] == 0xff && data[at + 1] != MARKER_SCAN) {
        gsize length =
            data[at + 1] == 0xff ? 1 : MIN(size - at, 2 + (gsize)(data[at + 2] << 8 | data[at + 3]));
        if (length < 4 || !is_exif(data[at + 1], data + at + 4, length - 4))
            g_byte_array_append(out, data + at, length);
        at += length;
    }
    return g_byte_array_free_to_bytes(g_byte_array_append(out, data + at, size - at));
}

typedef struct {
    struct jpeg_compress_struct jpeg;
    Trap trap;
    unsigned char *data;
    unsigned long size;
} Encoder;

static void write_rows(Encoder *encoder, const PnpPixels *pixels, int quality)
{
    static const J_COLOR_SPACE spaces[] = {[1] = JCS_GRAYSCALE, [3] = JCS_RGB, [4] = JCS_CMYK};
    struct jpeg_compress_struct *jpeg = &encoder->jpeg;
    jpeg_create_compress(jpeg);
    jpeg_mem_dest(jpeg, &encoder->data, &encoder->size);

    jpeg->image_width = pixels->width;
    jpeg->image_height = pixels->height;
    jpeg->input_components = pixels->channels;
    jpeg->in_color_space = spaces[pixels->channels];
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, quality, TRUE);
    if (quality >= FINE_QUALITY)
        jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;

    jpeg_start_compress(jpeg, TRUE);
    gsize length = (gsize)pixels->width * pixels->channels;
    JSAMPARRAY inks = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, length, 1);
    for (int y = 0; y < pixels->height; y++) {
        JSAMPROW row = pixels->color + y * length;
        if (pixels->channels == 4)
            invert(inks[0], row, length);
        jpeg_write_scanlines(jpeg, pixels->channels == 4 ? inks : &row, 1);
    }
    jpeg_finish_compress(jpeg);
}

static gboolean encode(Encoder *encoder, const PnpPixels *pixels, int quality)
{
    if (setjmp(encoder->trap.exit))
        return FALSE;
    write_rows(encoder, pixels, quality);
    return TRUE;
}

GBytes *pnp_pixels_to_jpeg(const PnpPixels *pixels, int quality, GError **error)
{
    Encoder encoder = {0};
    encoder.jpeg.err = set_trap(&encoder.trap, error);
    GBytes *file = encode(&encoder, pixels, quality) ? g_bytes_new(encoder.data, encoder.size) : NULL;
    jpeg_destroy_compress(&encoder.jpeg);
    free(encoder.data);
    return file;
}
