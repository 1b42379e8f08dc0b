/* A TIFF file in memory, opened through libtiff, which is loaded for the first such file. */
#pragma once

#include "platform/libraries.h"

#include <tiffio.h>

typedef struct {
    PNP_FUNCTION(TIFFClientOpenExt);
    PNP_FUNCTION(TIFFClose);
    PNP_FUNCTION(TIFFGetField);
    PNP_FUNCTION(TIFFGetFieldDefaulted);
    PNP_FUNCTION(TIFFIsCODECConfigured);
    PNP_FUNCTION(TIFFIsTiled);
    PNP_FUNCTION(TIFFLastDirectory);
    PNP_FUNCTION(TIFFOpenOptionsAlloc);
    PNP_FUNCTION(TIFFOpenOptionsFree);
    PNP_FUNCTION(TIFFOpenOptionsSetErrorHandlerExtR);
    PNP_FUNCTION(TIFFOpenOptionsSetMaxSingleMemAlloc);
    PNP_FUNCTION(TIFFOpenOptionsSetWarningHandlerExtR);
    PNP_FUNCTION(TIFFComputeStrip);
    PNP_FUNCTION(TIFFReadDirectory);
    PNP_FUNCTION(TIFFReadEncodedStrip);
    PNP_FUNCTION(TIFFReadRGBAImageOriented);
    PNP_FUNCTION(TIFFReadScanline);
    PNP_FUNCTION(TIFFReadTile);
    PNP_FUNCTION(TIFFRGBAImageOK);
    PNP_FUNCTION(TIFFScanlineSize64);
    PNP_FUNCTION(TIFFSetField);
    PNP_FUNCTION(TIFFTileRowSize64);
} PnpTiffApi;

/* The most that is held of a picture's stored samples at a time. */
#define PNP_TIFF_MOST_BYTES ((guint64)1 << 30)

/* It points into itself, so it stays where it is opened. */
typedef struct {
    const PnpTiffApi *api;
    TIFF *tiff;
    const guint8 *data;
    guint64 size, position;
    char *fault; /* the first that libtiff has told of since the file was opened */
} PnpTiffFile;

/* Borrows @bytes. Errors give the cause alone. */
gboolean pnp_tiff_file_open(PnpTiffFile *file, GBytes *bytes, GError **error);
void pnp_tiff_file_clear(PnpTiffFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpTiffFile, pnp_tiff_file_clear)

/* Sets @error from libtiff's fault, and returns FALSE. */
gboolean pnp_tiff_file_fail(const PnpTiffFile *file, GError **error);

/* A tag of 16 or 32 bits, its default, or else 0. */
int pnp_tiff_get_short(const PnpTiffFile *file, guint32 tag);
guint32 pnp_tiff_get_long(const PnpTiffFile *file, guint32 tag);
