/* Small picture files of every kind, made in the scratch folder. Each returns its path. */
#pragma once

#include "art/art.h"
#include "support/scratch.h"
#include "text/font/font.h"

/* The colours of the quarters, in reading order. */
extern const guint32 quarter_colors[4];

/* @extra is a marker segment to put in, and may be NULL. */
const char *write_quarters_jpeg(const char *name, int width, int height, GBytes *extra);
/* A segment for the above. They last until the end of the test. */
GBytes *jpeg_segment(int marker, const void *head, gsize head_size, const void *data, gsize size);
GBytes *jpeg_orientation(int orientation);

/* 16 x 16 at 150 dpi, of one of libpng's colour types. The left half is opaque red, or grey 85; the right
 * half is white, or clear black where the type can say so. */
const char *write_halves_png(const char *name, int type, int depth, gboolean interlaced);

/* A card's picture in one colour, with a border of another. All zeros but the size states no resolution. */
typedef struct {
    int width, height;
    double dpi;
    guint32 color, border_color;
    int border, radius; /* in pixels; round corners are clear */
} CardPicture;

const char *write_card_png(const char *name, CardPicture card);
/* The same without transparency, in the format of the name's ending: .webp, .tif, or else JPEG. */
const char *write_card_picture(const char *name, CardPicture card);
/* Puts a chunk into a PNG file, after its header. */
void add_png_chunk(const char *name, const char *type, const void *body, gsize size);

/* A store and its messages, until the end of the test. */
typedef struct {

    PnpArtStore *store;
    PnpPlace place;
} Gallery;

Gallery gallery_new(void);
/* The fonts of a new library, until the end of the test. */
const PnpFonts *scratch_fonts(void);
/* A list, until the end of the test, that shows the picture over @rect in black ink. It must load. */
PnpList *gallery_draw(Gallery gallery, const char *path, PnpRect rect);
/* An empty list, until the end of the test. */
PnpList *scratch_list(void);
