/* The inside of a PnpArt, as the store that loads it and the code that draws it share it. */
#pragma once

#include "art/art.h"
#include "art/svg/svg.h"
#include "platform/threads.h"

struct PnpArt {
    char *path;
    PnpBitmapCache *cache;
    PnpLock lock; /* held while it is loaded, and for its forms and fingerprint */
    _Atomic gboolean loaded;
    int last_run;     /* in which it was asked for; under the store's lock */
    PnpStamps *files; /* its own, then those that it links to */

    gboolean missing;
    char *fault, *hint;

    gboolean is_svg, uses_ink;
    PnpImage image;
    PnpSvg svg;
    GPtrArray *families;        /* that the text in an SVG names; NULL where it has none */
    PnpFingerprint fingerprint; /* blank until it is needed */
    GHashTable *forms;          /* the picture in each colour and size that was asked for */
};

/* forms.c */
GHashTable *pnp_art_forms_new(void);
/* Whether the list of an SVG paints anything in currentColor. */
gboolean pnp_list_uses_ink(const PnpList *list);

/* suggest.c */
/* Returns: (nullable): a hint for a picture that does not exist. */
char *pnp_picture_suggest(const char *path);
