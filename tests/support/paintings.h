/* Seeded PNG files with a grain, as painting programs save them, made in the scratch folder. */
#pragma once

#include "support/scratch.h"

#include <png.h>

typedef struct {
    int width, height;
    int type, depth; /* libpng's; 0 bits are 8 */
    int filters;     /* libpng's mask; 0 leaves it the choice */
    gboolean clear;  /* its alpha varies, or it has a tRNS chunk; otherwise any alpha is opaque */
    gboolean stored; /* not packed */
    guint32 seed;
} Painting;

/* Returns its path. */
const char *write_painting(const char *name, Painting painting);
/* "@folder/1.png" and so on, in RGB, with every third in opaque RGBA. */
void write_paintings(const char *folder, int count, int width, int height);

/* Through libpng. Its RGBA, until the end of the test. */
const guint8 *png_read_rgba(const char *name);
/* Its IDAT chunks, joined, until the end of the test. */
GBytes *png_read_packed(const char *name);
/* Gives it these bytes as its only IDAT chunk, with a right checksum. */
void png_replace_packed(const char *name, const void *data, gsize size);
