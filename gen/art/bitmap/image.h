/* Bitmaps. Only a file's header is kept; pixels are decoded when a back end asks, so memory does not follow
 * the number of pictures. Safe from any thread. */
#pragma once

#include "draw/list.h"

/* A drawn picture has no file: its pixels are made on demand. */
typedef enum {
    PNP_IMAGE_PNG,
    PNP_IMAGE_JPEG,
    PNP_IMAGE_DRAWN,
    PNP_IMAGE_WEBP,
    PNP_IMAGE_TIFF
} PnpImageFormat;

typedef struct PnpPixels PnpPixels;
typedef struct PnpShelf PnpShelf; /* art/bitmap/cache.h */

/* What a file holds beside the picture that is printed. */
typedef struct {
    int pages, frames, channels;
    gboolean highlights; /* light that is brighter than white */
    gboolean profile;    /* a description of its colours that cannot be used */
} PnpUnprinted;

struct PnpImage {
    PnpImageFormat format;
    const char *path;  /* for messages too */
    int width, height; /* as stored */
    int channels;      /* of colour: 1 grey, 3 RGB, 4 CMYK */
    gboolean has_alpha;
    gboolean inverted;      /* a CMYK JPEG that stores its inks Adobe's way */
    gboolean has_profile;   /* its colours are other than sRGB */
    gboolean is_deep;       /* more than 8 bits a sample */
    gboolean is_arithmetic; /* a JPEG whose coding few viewers know */
    int orientation;        /* EXIF, 1-8 */
    PnpPoint stated_dpi;    /* as stored; zeros where the file gives none */
    double pixel_shape;     /* a pixel's height by its width, where the file gives only that; else 0 */
    PnpUnprinted unprinted;
    gsize file_bytes;
    GBytes *memory; /* the file, where it is part of another; else NULL */
    gboolean (*draw)(gconstpointer data, int width, int height, PnpPixels *pixels, GError **error);
    gconstpointer draw_data;
    PnpShelf *shelf; /* for what is made of it; borrowed; may be NULL */
};

/* Rows without padding, as stored (not turned). */
struct PnpPixels {
    int width, height;
    int channels; /* 1, 3 (sRGB) or 4 (255 is full ink) */
    guint8 *color;
    guint8 *alpha; /* not premultiplied; NULL where opaque */
};

/* Leaves the pixels unset. */
PnpPixels pnp_pixels_alloc(int width, int height, int channels, gboolean has_alpha);
void pnp_pixels_clear(PnpPixels *pixels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpPixels, pnp_pixels_clear)
/* Also where there is an alpha channel that hides nothing, as painting programs often leave. */
gboolean pnp_pixels_are_opaque(const PnpPixels *pixels);

/* PNG, JPEG, WebP or TIFF, by the first bytes. */
gboolean pnp_image_recognize(GBytes *file);

/* Reads the header of @file and checks that the file is whole. Borrows @path, and does not keep @file.
 * Errors give the cause alone. */
gboolean pnp_image_open(PnpImage *image, const char *path, GBytes *file, GError **error);
/* The same for a user's file, at its first use: it also finds damage where there is no checksum. */
gboolean pnp_image_open_verified(PnpImage *image, const char *path, GBytes *file, GError **error);

/* Reports what is unprinted. */
void pnp_image_report(const PnpImage *image, PnpPlace place);

/* Decodes to exactly @width x @height, which are at most the stored size, with the image's own channels and
 * alpha. Errors name the file. */
gboolean pnp_image_decode(const PnpImage *image, int width, int height, PnpPixels *pixels, GError **error);
/* The same, but CMYK becomes RGB. */
gboolean pnp_image_decode_for_screen(const PnpImage *image, int width, int height, PnpPixels *pixels,
                                     GError **error);

/* The bytes of a picture's file, which must be a regular one. Errors give the cause alone. */
GBytes *pnp_picture_file_read(const char *path, GError **error);

/* The file's own bytes, to pass them through. */
GBytes *pnp_image_read_file(const PnpImage *image, GError **error);

/* The resolution of a picture drawn with @matrix, along its coarser side. */
double pnp_image_dpi(const PnpImage *image, PnpMatrix matrix);

/* Leaves out the alpha. CMYK is stored Adobe's way, inverted. */
GBytes *pnp_pixels_to_jpeg(const PnpPixels *pixels, int quality, GError **error);
