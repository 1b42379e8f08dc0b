/* The inside of a PnpArt, as the store that loads it and the code that draws it share it. */
#pragma once

#include "art/art.h"
#include "art/svg/svg.h"
#include "art/tones.h"
#include "platform/threads.h"

/* What is known of a picture that is one object of an SVG file. */
typedef struct {
    char *file;       /* NULL for any other picture */
    const char *name; /* the end of the picture's path */
    gboolean keeps_page;
    gboolean may_be_stale; /* its file changed between being read and being stamped for this object */
    char *absence;         /* the message, where it is missing */
    PnpFingerprint file_fingerprint;
} PnpArtObject;

struct PnpArt {
    char *path;
    char *font_paths; /* as in PnpArtWish */
    PnpArtObject object;
    GBytes *memory; /* the file, where it is part of another; else NULL */
    PnpShelf *shelf;
    PnpLock lock; /* held while it is loaded, and for its forms and fingerprint */
    _Atomic gboolean loaded;
    int last_run;     /* in which it was asked for; under the store's lock */
    PnpStamps *files; /* its own, then those that it links to */

    gboolean missing;
    char *fault, *hint;

    gboolean is_svg, uses_ink, has_print_units;
    PnpImage image;
    PnpSvg svg;
    PnpSource source;           /* of an SVG, for the places of its findings */
    GPtrArray *families;        /* that the text in an SVG names; NULL where it has none */
    PnpFingerprint fingerprint; /* blank until it is needed */
    PnpTones tones;             /* unknown until it is tinted */
    GHashTable *forms;          /* the picture in each colour and size that was asked for */
};

/* open.c */
/* Of a file that exists. A failure sets the fault. */
void pnp_art_open(PnpArt *art);
gboolean pnp_picture_is_svg(GBytes *file);
/* Once its SVG is open. Findings point into @file, which lies at the borrowed @path. */
void pnp_art_finish_svg(PnpArt *art, const char *path, GBytes *file);
void pnp_art_fail(PnpArt *art, const GError *error);

/* forms.c */
GHashTable *pnp_art_forms_new(void);
void pnp_art_forms_visit_images(GHashTable *forms, PnpImageVisitor visit, gpointer data);
/* Whether the list of an SVG paints anything in currentColor. */
gboolean pnp_list_uses_ink(const PnpList *list);
/* For a drawn image. Returns: (nullable): the bitmap that it tints. @placed gets the bitmaps in the SVG that
 * it shows, if it does. */
const PnpImage *pnp_form_get_sources(const PnpImage *image, const GArray **placed);

/* tint.c */
const PnpTones *pnp_art_find_tones(const PnpArt *art);
/* Whether leaving out the shapes in the ground's colour leaves the figure: none of them lies on it. */
gboolean pnp_list_has_plain_layers(const PnpList *list, const PnpTones *tones);

/* suggest.c */
/* Returns: (nullable): a hint for a picture that does not exist. */
char *pnp_picture_suggest(const char *path);
