/* One face of a font file, as the library and the shaper see it. */
#pragma once

#include "text/font/font.h"

#include <pango/pango.h>

typedef enum { PNP_FONT_BUNDLED, PNP_FONT_USER, PNP_FONT_SYSTEM } PnpFontOrigin;

/* What is known of a face before it is opened. */
typedef struct {
    const char *path;
    int index; /* in a collection */
    PnpFontOrigin origin;
    const char *family;         /* of a bundled file */
    const PnpSource *source;    /* the bytes of a user's file */
    int min_weight, max_weight; /* equal, but for a variable font */
    gboolean italic;
    int distortion; /* how far it is condensed or expanded, in per cent */
} PnpFontFile;

typedef struct {
    PnpFont font;
    PangoFont *shaper;
    PnpFontOrigin origin;
    const char *bundled_name; /* such as "sans"; NULL for any other font */
    double cap_height;        /* in ems */
    gboolean colored;         /* it has a table of colour glyphs, readable or not */
    gboolean is_for_emoji;    /* and has no letters, so its digits and its space are not meant for text */
    const char *restriction;  /* what it forbids that a PDF does, such as "embedding"; may be NULL */
    int fonts_in_file;
} PnpFace;

typedef enum {
    PNP_FONT_USABLE,
    PNP_FONT_CORRUPT,
    PNP_FONT_WITHOUT_OUTLINES,
    PNP_FONT_WITHOUT_CHARACTERS
} PnpFontHealth;

/* Checks the bytes of a user's file, and fills in its weight and slant. */
PnpFontHealth pnp_font_file_examine(PnpFontFile *file);

/* @weight matters to a variable font alone. Returns: (nullable): NULL where the file is not usable. */
PnpFace *pnp_face_open(const PnpFontFile *file, int weight);
/* Accepts NULL. */
void pnp_face_free(PnpFace *face);

/* Whether it has a glyph for @character, even an empty one. */
gboolean pnp_face_maps(const PnpFace *face, gunichar character);
/* Whether that glyph has colours of its own. */
gboolean pnp_face_has_picture(const PnpFace *face, gunichar character);
/* Whether the face can print @character in ink. */
gboolean pnp_face_covers(const PnpFace *face, gunichar character);
