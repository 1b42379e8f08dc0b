/* The inside of a font library: from a request for a font to the faces that serve it. */
#pragma once

#include "data/loader.h"
#include "data/stamps.h"
#include "platform/threads.h"
#include "text/font/system.h"

#define PNP_TYPEFACE_BUCKETS 256
#define PNP_WORD_BUCKETS 32768
#define PNP_MAX_WORD_CACHE (12 << 20)

typedef struct {
    const char *families; /* as PnpTextStyle's font, but never NULL */
    const char *language; /* may be NULL */
    const char *features; /* OpenType's, such as "smcp,liga=0,salt=2"; may be NULL */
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

/* Kept, so that it can be reported to each text that it concerns. */
typedef struct PnpFontMessage PnpFontMessage;
struct PnpFontMessage {
    PnpFontMessage *next;
    PnpSeverity severity;
    const char *code, *hint, *text;
};

/* A request, resolved. Lives as long as the library. */
typedef struct PnpTypeface PnpTypeface;
struct PnpTypeface {
    const PnpTypeface *next;
    const PnpFonts *fonts;
    PnpFontRequest request;
    double cap_height; /* of its first face, in ems */
    PnpFontChoice *choices;
    int choice_count;
    const PnpFontChoice *first; /* the first that is not for emoji alone */
    const hb_feature_t *features;
    int feature_count;
    PnpFontMessage *messages;
    PnpFingerprint fingerprint; /* blank until it is needed */
};

struct PnpFonts {
    PnpFontLibrary *library;
    const PnpFonts *outer;
    GHashTable *families;      /* from a folded name to a GArray of PnpFontFile; NULL without names */
    PnpFontMessage **messages; /* for each named file */
    const char *paths;         /* see pnp_fonts_get_paths() */
};

/* The buckets are chains that only grow, and are read without the lock. All else needs it. */
struct PnpFontLibrary {
    PnpLock lock;
    PnpLoader *loader; /* holds the bytes of the user's files */
    PnpStamps *files;
    char *folder;
    PnpArena arena;
    PnpSystemFonts *system; /* NULL until it is needed */
    PnpFonts nameless;
    GHashTable *named; /* PnpFonts, by all that they were made from */
    GHashTable *faces;
    GHashTable *shapes; /* from a PnpFace to the fingerprint of its tables */
    GHashTable *plain;  /* from the PnpSource of a file to the same as plain OpenType, or to NULL */
    gsize word_bytes;
    const PnpTypeface *_Atomic typefaces[PNP_TYPEFACE_BUCKETS];
    const struct PnpWord *_Atomic words[PNP_WORD_BUCKETS];
};

/* Reports what was missing or replaced, at each call. */
const PnpTypeface *pnp_fonts_resolve(const PnpFonts *fonts, const PnpFontRequest *request, PnpPlace place);
void pnp_font_messages_report(const PnpFontMessage *messages, PnpPlace place);

/* Of the faces that the request names, not of their fallbacks: a bundled one by its family, any other by its
 * shapes. */
const PnpFingerprint *pnp_typeface_fingerprint(const PnpTypeface *typeface);

/* Returns: (nullable): a hint where the @name of a missing font looks like a path that cannot serve. */
const char *pnp_font_hint_for_other_file(const char *name);

/* The rest needs the lock. */

/* The first face that has @character. Its face is NULL where no font has it. */
PnpFontChoice pnp_typeface_choose(const PnpTypeface *typeface, gunichar character);
/* The same among the named and bundled faces alone; with @plain, not those that have it in colour. */
PnpFontChoice pnp_typeface_choose_listed(const PnpTypeface *typeface, gunichar character, gboolean plain);
/* Among the system's colour fonts, or among its others. A colour font may have only an empty glyph. */
PnpFontChoice pnp_typeface_borrow(const PnpTypeface *typeface, gunichar character, gboolean colored);

PnpSystemFonts *pnp_font_library_get_system(PnpFontLibrary *library);
/* Returns: (nullable): NULL where the file is not usable. */
const PnpFace *pnp_font_library_open(PnpFontLibrary *library, const PnpFontFile *file, int weight);
/* Returns whether the user's file at @path is usable, and adds to @messages why not. */
gboolean pnp_font_library_read(PnpFontLibrary *library, const char *path, PnpFontFile *file,
                               PnpFontMessage **messages);
/* Adds to @messages what of a usable face is passed over. */
void pnp_font_library_remark(PnpFontLibrary *library, const PnpFace *face, PnpFontMessage **messages);
/* @text must live in the library's arena. */
void pnp_font_library_add_message(PnpFontLibrary *library, PnpFontMessage **messages, PnpSeverity severity,
                                  const char *code, const char *hint, const char *text);
