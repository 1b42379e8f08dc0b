/* The pixels of a TIFF file, in whichever way it stores them. */
#pragma once

#include "art/bitmap/codecs.h"
#include "art/bitmap/tiff_file.h"

typedef struct {
    int width, height;
    int photometric, bits, sample_format;
    int samples;       /* stored for a pixel */
    int color_samples; /* the first of those; an index into a palette is one */
    int channels;      /* as in a PnpImage */
    int alpha_sample;  /* 0 where there is none */
    gboolean premultiplied;
    gboolean has_planes; /* each sample lies in a plane of its own */
    gboolean by_library; /* libtiff turns it into RGB: YCbCr, Lab and the like */
    guint16 *palette[3];
} PnpTiffLayout;

/* Gives each row to @reducer, through @narrower where that is not NULL. Without a @reducer it only unpacks
 * them, to find damage. */
gboolean pnp_tiff_read_rows(PnpTiffFile *file, const PnpTiffLayout *layout, const PnpNarrower *narrower,
                            PnpReducer *reducer, GError **error);
