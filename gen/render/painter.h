/* Paints display lists on a Cairo context. What differs between pixels and vector files is left to hooks. */
#pragma once

#include "art/bitmap/surface.h"

/* In dots: the side of a pixel of pixel art, at the least. */
#define PNP_BLOCK_SIDE 8

typedef struct PnpPainter PnpPainter;
struct PnpPainter {
    cairo_t *cairo;
    /* Device units are pixels. Upright edges are moved onto them, so that pieces that butt show no seam. */
    gboolean pixels;
    /* Returns: (transfer none) (nullable): @image at any size; @matrix takes its unit square to the device.
     */
    cairo_surface_t *(*find_bitmap)(PnpPainter *painter, const PnpImage *image, PnpMatrix matrix,
                                    GError **error);
    /* Fills a run with the context's source and matrix. NULL fills its outlines. */
    void (*show_glyphs)(PnpPainter *painter, const PnpGlyphRun *run);
    GHashTable *outlines;
    GError *error;
};

/* @matrix takes @list to the device, of which only @visible is painted. */
gboolean pnp_painter_paint(PnpPainter *painter, const PnpList *list, PnpMatrix matrix, PnpRect visible,
                           GError **error);
/* Frees what painting has cached. */
void pnp_painter_clear(PnpPainter *painter);

/* Tells what a painter of pixels would give to find_bitmap(), and where that shows. */
typedef void (*PnpPictureVisitor)(const PnpImage *image, PnpMatrix matrix, PnpRect shown, gpointer data);
void pnp_list_find_painted_pictures(const PnpList *list, PnpMatrix matrix, PnpRect visible,
                                    PnpPictureVisitor visit, gpointer data);

/* Adds @path to the context's path. */
void pnp_cairo_add_path(cairo_t *cairo, const PnpPath *path, PnpMatrix matrix);

/* Whether @image is pixel art where @matrix takes its unit square to a grid of dots: it is so much enlarged
 * that its pixels should stay squares, as they do in PDF. */
gboolean pnp_image_is_blocky(const PnpImage *image, PnpMatrix matrix);

/* How many pixels of @image are needed where @matrix takes its unit square to a grid of dots. */
void pnp_image_size_for(const PnpImage *image, PnpMatrix matrix, int *width, int *height);
