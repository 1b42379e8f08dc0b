/* The system's fonts, through fontconfig. Loading them is slow, so it waits until they are needed. */
#pragma once

#include "text/font/face.h"

/* One thread at a time. */
typedef struct PnpSystemFonts PnpSystemFonts;

PnpSystemFonts *pnp_system_fonts_new(void);
void pnp_system_fonts_free(PnpSystemFonts *system);

/* Whether no font has been installed or removed since. */
gboolean pnp_system_fonts_are_current(const PnpSystemFonts *system);

/* Adds a PnpFontFile to @files for each face of @family. Their paths live as long as @system. */
void pnp_system_fonts_find_family(PnpSystemFonts *system, const char *family, GArray *files);

/* Whether @family is installed in a form that cannot be printed. */
gboolean pnp_system_fonts_have_unusable(const PnpSystemFonts *system, const char *family);

typedef struct {
    gunichar character;
    int weight;
    gboolean italic;
    const char *language; /* may be NULL */
    gboolean colored;     /* only colour fonts serve, or only the others */
} PnpSystemWish;

/* Finds the face that best stands in for a character. */
gboolean pnp_system_fonts_find_character(PnpSystemFonts *system, const PnpSystemWish *wish,
                                         PnpFontFile *file);

/* Adds each family's name once, sorted and borrowed. */
void pnp_system_fonts_list(PnpSystemFonts *system, GPtrArray *names);
