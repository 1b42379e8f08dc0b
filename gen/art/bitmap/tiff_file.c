/* Lets libtiff read from memory, and catches what it would print. */
#include "art/bitmap/tiff_file.h"

#include "art/bitmap/codecs.h"

#include <stdio.h>
#include <string.h>

static PnpTiffApi api;

static const PnpSymbol symbols[] = {
    PNP_SYMBOL(api, TIFFClientOpenExt),
    PNP_SYMBOL(api, TIFFClose),
    PNP_SYMBOL(api, TIFFGetField),
    PNP_SYMBOL(api, TIFFGetFieldDefaulted),
    PNP_SYMBOL(api, TIFFIsCODECConfigured),
    PNP_SYMBOL(api, TIFFIsTiled),
    PNP_SYMBOL(api, TIFFLastDirectory),
    PNP_SYMBOL(api, TIFFOpenOptionsAlloc),
    PNP_SYMBOL(api, TIFFOpenOptionsFree),
    PNP_SYMBOL(api, TIFFOpenOptionsSetErrorHandlerExtR),
    PNP_SYMBOL(api, TIFFOpenOptionsSetMaxSingleMemAlloc),
    PNP_SYMBOL(api, TIFFOpenOptionsSetWarningHandlerExtR),
    PNP_SYMBOL(api, TIFFComputeStrip),
    PNP_SYMBOL(api, TIFFReadDirectory),
    PNP_SYMBOL(api, TIFFReadEncodedStrip),
    PNP_SYMBOL(api, TIFFReadRGBAImageOriented),
    PNP_SYMBOL(api, TIFFReadScanline),
    PNP_SYMBOL(api, TIFFReadTile),
    PNP_SYMBOL(api, TIFFRGBAImageOK),
    PNP_SYMBOL(api, TIFFScanlineSize64),
    PNP_SYMBOL(api, TIFFSetField),
    PNP_SYMBOL(api, TIFFTileRowSize64),
    {0},
};
static PnpLibrary library = {"tiff", 6, symbols, .loaded = FALSE};

static tmsize_t on_read(thandle_t handle, void *to, tmsize_t wanted)
{
    PnpTiffFile *file = handle;
    if (wanted <= 0 || file->position >= file->size)
        return 0;

    guint64 count = MIN((guint64)wanted, file->size - file->position);
    memcpy(to, file->data + file->position, count);
    file->position += count;
    return (tmsize_t)count;
}

static tmsize_t on_write(thandle_t handle G_GNUC_UNUSED, void *from G_GNUC_UNUSED,
                         tmsize_t count G_GNUC_UNUSED)
{
    return -1;
}

static toff_t on_seek(thandle_t handle, toff_t offset, int whence)
{
    PnpTiffFile *file = handle;
    if (whence == SEEK_CUR)
        offset += file->position;
    else if (whence == SEEK_END)
        offset += file->size;

    file->position = offset;
    return offset;
}

static int on_close(thandle_t handle G_GNUC_UNUSED)
{
    return 0;
}

static toff_t on_size(thandle_t handle)
{
    return ((PnpTiffFile *)handle)->size;
}

static int on_map(thandle_t handle, void **start, toff_t *size)
{
    const PnpTiffFile *file = handle;
    *start = (void *)file->data;
    *size = file->size;
    return TRUE;
}

static void on_unmap(thandle_t handle G_GNUC_UNUSED, void *start G_GNUC_UNUSED, toff_t size G_GNUC_UNUSED)
{
}

G_GNUC_PRINTF(4, 0)
static int on_error(TIFF *tiff G_GNUC_UNUSED, void *data, const char *module G_GNUC_UNUSED,
                    const char *format, va_list arguments)
{
    PnpTiffFile *file = data;
    if (file->fault == NULL) {
        g_autofree char *text = g_strdup_vprintf(format, arguments);
        file->fault = g_utf8_make_valid(text, -1);
    }
    return TRUE;
}

/* The decoders of JPEG and fax data only warn of lost data. Other warnings are about tags. */
G_GNUC_PRINTF(4, 0)
static int on_warning(TIFF *tiff, void *data, const char *module, const char *format, va_list arguments)
{
    if (module != NULL && (g_str_equal(module, "JPEGLib") || g_str_has_prefix(module, "Fax")))
        on_error(tiff, data, module, format, arguments);
    return TRUE;
}

gboolean pnp_tiff_file_fail(const PnpTiffFile *file, GError **error)
{
    g_set_error(error, PNP_FAILURE, 0, "the TIFF data is damaged or cut short (%s)",
                file->fault != NULL ? file->fault : "its parts do not agree");
    return FALSE;
}

gboolean pnp_tiff_file_open(PnpTiffFile *file, GBytes *bytes, GError **error)
{
    if (!pnp_codec_load_library(&library, error))
        return FALSE;
    *file =
        (PnpTiffFile){.api = &api, .data = g_bytes_get_data(bytes, NULL), .size = g_bytes_get_size(bytes)};

    TIFFOpenOptions *options = api.TIFFOpenOptionsAlloc();
    api.TIFFOpenOptionsSetErrorHandlerExtR(options, on_error, file);
    api.TIFFOpenOptionsSetWarningHandlerExtR(options, on_warning, file);
    api.TIFFOpenOptionsSetMaxSingleMemAlloc(options, PNP_TIFF_MOST_BYTES);
    file->tiff = api.TIFFClientOpenExt("TIFF", "r", file, on_read, on_write, on_seek, on_close, on_size,
                                       on_map, on_unmap, options);
    api.TIFFOpenOptionsFree(options);
    if (file->tiff == NULL)
        return pnp_tiff_file_fail(file, error);

    g_clear_pointer(&file->fault, g_free); /* of a tag that it could do without */
    return TRUE;
}

void pnp_tiff_file_clear(PnpTiffFile *file)
{
    if (file->tiff != NULL)
        api.TIFFClose(file->tiff);
    g_free(file->fault);
}

int pnp_tiff_get_short(const PnpTiffFile *file, guint32 tag)
{
    guint16 value = 0;
    api.TIFFGetFieldDefaulted(file->tiff, tag, &value);
    return value;
}

guint32 pnp_tiff_get_long(const PnpTiffFile *file, guint32 tag)
{
    guint32 value = 0;
    api.TIFFGetFieldDefaulted(file->tiff, tag, &value);
    return value;
}
