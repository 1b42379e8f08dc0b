/* WebP through libwebp, which is loaded for the first such file. */
#include "art/bitmap/codecs.h"

#include <string.h>
#include <webp/decode.h>
#include <webp/demux.h>

static struct {
    PNP_FUNCTION(WebPDecodeRGBInto);
    PNP_FUNCTION(WebPDecodeRGBAInto);
    PNP_FUNCTION(WebPDemuxInternal);
    PNP_FUNCTION(WebPDemuxDelete);
    PNP_FUNCTION(WebPDemuxGetI);
    PNP_FUNCTION(WebPDemuxGetChunk);
    PNP_FUNCTION(WebPDemuxGetFrame);
} api;

static const PnpSymbol decoder_symbols[] = {
    PNP_SYMBOL(api, WebPDecodeRGBInto), PNP_SYMBOL(api, WebPDecodeRGBAInto), {0}};
static const PnpSymbol container_symbols[] = {
    PNP_SYMBOL(api, WebPDemuxInternal), PNP_SYMBOL(api, WebPDemuxDelete),   PNP_SYMBOL(api, WebPDemuxGetI),
    PNP_SYMBOL(api, WebPDemuxGetChunk), PNP_SYMBOL(api, WebPDemuxGetFrame), {0}};
static PnpLibrary decoder_library = {"webp", 7, decoder_symbols, .loaded = FALSE};
static PnpLibrary container_library = {"webpdemux", 2, container_symbols, .loaded = FALSE};

typedef struct {
    WebPDemuxer *container;
    WebPIterator frame; /* the first; that of an animation may cover only a part of the canvas */
    int width, height;
    gboolean has_alpha;
} Reader;

static void reader_clear(Reader *reader)
{
    if (reader->container != NULL)
        api.WebPDemuxDelete(reader->container);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static gboolean recognize(const guint8 *data, gsize size)
{
    return size >= 12 && memcmp(data, "RIFF", 4) == 0 && memcmp(data + 8, "WEBP", 4) == 0;
}

static gboolean is_cut_short(WebPData file)
{
    guint32 length = 0;
    memcpy(&length, file.bytes + 4, sizeof length);
    return GUINT32_FROM_LE(length) > file.size - 8;
}

static gboolean fail_as_damaged(GError **error)
{
    g_set_error_literal(error, PNP_FAILURE, 0, "the WebP data is damaged");
    return FALSE;
}

static gboolean reader_open(Reader *reader, GBytes *file, GError **error)
{
    if (!pnp_codec_load_library(&decoder_library, error) ||
        !pnp_codec_load_library(&container_library, error))
        return FALSE;

    WebPData data = {g_bytes_get_data(file, NULL), g_bytes_get_size(file)};
    if (is_cut_short(data)) {
        g_set_error_literal(error, PNP_FAILURE, 0, "the file is cut short");
        return FALSE;
    }

    reader->container = api.WebPDemuxInternal(&data, FALSE, NULL, WEBP_DEMUX_ABI_VERSION);
    if (reader->container == NULL || !api.WebPDemuxGetFrame(reader->container, 1, &reader->frame))
        return fail_as_damaged(error);

    reader->width = (int)api.WebPDemuxGetI(reader->container, WEBP_FF_CANVAS_WIDTH);
    reader->height = (int)api.WebPDemuxGetI(reader->container, WEBP_FF_CANVAS_HEIGHT);
    reader->has_alpha = reader->frame.has_alpha || reader->frame.width < reader->width ||
                        reader->frame.height < reader->height;
    return TRUE;
}

static gboolean read_header(GBytes *file, PnpImage *image, GBytes **profile, GError **error)
{
    g_auto(Reader) reader = {0};
    if (!reader_open(&reader, file, error))
        return FALSE;

    image->format = PNP_IMAGE_WEBP;
    image->width = reader.width;
    image->height = reader.height;
    image->channels = 3;
    image->has_alpha = reader.has_alpha;
    image->unprinted.frames = reader.frame.num_frames - 1;

    WebPChunkIterator found;
    if (api.WebPDemuxGetChunk(reader.container, "EXIF", 1, &found))
        pnp_exif_read(found.chunk.bytes, found.chunk.size, image);
    if (api.WebPDemuxGetChunk(reader.container, "ICCP", 1, &found))
        *profile = g_bytes_new(found.chunk.bytes, found.chunk.size);
    return TRUE;
}

/* Returns: (nullable): the whole canvas, since libwebp does not hand out single rows. */
static guint8 *reader_decode(const Reader *reader, gsize *stride, GError **error)
{
    const WebPIterator *frame = &reader->frame;
    gsize samples = reader->has_alpha ? 4 : 3;
    *stride = samples * reader->width;
    gsize size = *stride * reader->height, start = *stride * frame->y_offset + samples * frame->x_offset;

    g_autofree guint8 *canvas = g_malloc0(size);
    __typeof__(api.WebPDecodeRGBInto) decode_into =
        reader->has_alpha ? api.WebPDecodeRGBAInto : api.WebPDecodeRGBInto;
    if (decode_into(frame->fragment.bytes, frame->fragment.size, canvas + start, size - start,
                    (int)*stride) != NULL)
        return g_steal_pointer(&canvas);

    fail_as_damaged(error);
    return NULL;
}

static gboolean verify(GBytes *file, GError **error)
{
    g_auto(Reader) reader = {0};
    gsize stride = 0;
    g_autofree guint8 *canvas =
        reader_open(&reader, file, error) ? reader_decode(&reader, &stride, error) : NULL;
    return canvas != NULL;
}

static gboolean decode(GBytes *file, const PnpNarrower *narrower G_GNUC_UNUSED, PnpPixels *pixels,
                       GError **error)
{
    g_auto(Reader) reader = {0};
    gsize stride = 0;
    g_autofree guint8 *canvas =
        reader_open(&reader, file, error) ? reader_decode(&reader, &stride, error) : NULL;
    if (canvas == NULL)
        return FALSE;

    g_autoptr(PnpReducer) reducer = pnp_reducer_new(reader.width, reader.height, pixels);
    for (int y = 0; y < reader.height; y++)
        pnp_reducer_add_row(reducer, canvas + y * stride);
    return TRUE;
}

const PnpCodec pnp_webp_codec = {recognize, read_header, verify, decode};
