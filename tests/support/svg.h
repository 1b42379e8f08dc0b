/* SVG art of 100 by 100 units, loaded and painted. A unit is a millimetre of the picture. Results last until
 * the end of the test. */
#pragma once

#include "support/paper.h"
#include "support/pictures.h"

/* Writes art.svg round @body, which starts on line 2, and returns its path. */
const char *art_write(const char *body);

typedef struct {
    Picture picture;
    const char *messages; /* a line for each: "LINE: warning CODE: words"; a possible flaw is a "flaw" */
    gboolean is_vector;   /* it holds no bitmap */
} Art;

Art art_load(const char *body);
/* The same, and there must be no message. */
Art art_load_quietly(const char *body);
/* In red. */
Art art_tint(const char *path);

/* The two must look the same, and neither may give a message. */
void assert_art_alike(const char *body, const char *plain);
void assert_art_color(Art art, double x, double y, guint32 expected);
/* A file as a "data:" address. */
const char *art_address(const char *type, const char *path);
