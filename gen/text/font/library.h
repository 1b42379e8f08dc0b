/* The inside of PnpFonts: from a request for a font to the faces that serve it. */
#pragma once

#include "platform/threads.h"
#include "text/font/system.h"

#define PNP_TYPEFACE_BUCKETS 256
#define PNP_WORD_BUCKETS 32768

typedef struct {
    const char *families; /* as PnpTextStyle's font, but never NULL */
    const char *language; /* may be NULL */
    int weight;
    gboolean italic;
    gboolean spaced; /* letter-spaced, and so without ligatures */
} PnpFontRequest;

/* A face in a typeface's order of preference. */
typedef struct {
    PnpFontFile file;
    gboolean named;          /* by the request; the others are fallbacks */
    gboolean thicken, slant; /* it lacks the bold or italic that was asked for */
    gboolean opened;
    const PnpFace *face;
} PnpFontChoice;

typedef struct PnpFontMessage PnpFontMessage;

/* A request, resolved. Lives as long as the library. */
typedef struct PnpTypeface PnpTypeface;
struct PnpTypeface {
    const PnpTypeface *next;
    PnpFontRequest request;
    double cap_height; /* of its first face, in ems */
    PnpFontChoice *choices;
    int choice_count;
    PnpFontMessage *messages;
};

/* The buckets are chains that only grow, and are read without the lock. All else needs it. */
struct PnpFonts {
    PnpLock lock;
    PnpLoader *loader;
    char *folder;
    PnpArena arena;
    PnpSystemFonts *system; /* NULL until it is needed */
    GHashTable *families;   /* from a folded name to a GArray of the user's PnpFontFiles */
    GHashTable *faces;
    gsize word_bytes;
    const PnpTypeface *_Atomic typefaces[PNP_TYPEFACE_BUCKETS];
    const struct PnpWord *_Atomic words[PNP_WORD_BUCKETS];
};

/* Reports what was missing or replaced, at each call. */
const PnpTypeface *pnp_fonts_resolve(PnpFonts *fonts, const PnpFontRequest *request, PnpPlace place);

/* With the lock held: the first face that has @character. Its face is NULL where no font has it. */
PnpFontChoice pnp_fonts_choose(PnpFonts *fonts, const PnpTypeface *typeface, gunichar character);
