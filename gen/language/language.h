/* A language: the translations of pnpgen's phrases, gathered from the files that bear its code. */
#pragma once

#include "data/loader.h"
#include "data/yaml/keys.h"

/* The folder of such files: beside a definition, among the user's settings, and among the templates. */
#define PNP_LANGUAGES_FOLDER "languages"

typedef struct {
    const char *code;    /* as it was asked for */
    const char *name;    /* in the language itself; may be NULL */
    const char *decimal; /* the sign; may be NULL */
    GHashTable *phrases; /* from an id to a PnpNode whose holes are sound */
    PnpSpan file;        /* the one that has the first say; without a source where there is none */
    char *misnamed;      /* a file that seems meant for it, but is not read; may be NULL */
    gboolean has_errors; /* in a file, so what it leaves in English is not known */
    PnpArena arena;
} PnpLanguage;

extern const PnpKeyTable pnp_language_keys;

/* Whether @code can name a file: letters, digits, "-" and "_". */
gboolean pnp_language_code_is_valid(const char *code);

/* The code that is meant by a name such as "German" or "Deutsch", or by a locale such as "de_DE.UTF-8".
 * Returns: (transfer full) (nullable). */
char *pnp_language_suggest_code(const char *typed);

/* Reads "de-AT.yaml" and then "de.yaml", each from @game's folder of languages (may be NULL), the user's
 * and ours. The first to have a phrase gives it. Borrows @code, and lasts no longer than @loader. */
PnpLanguage *pnp_language_load(PnpLoader *loader, const char *code, const char *game, PnpDiags *diags);
void pnp_language_free(PnpLanguage *language);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpLanguage, pnp_language_free)

/* Returns: (transfer full): "en", and the codes of the user's files and ours; sorted, NULL-terminated. */
char **pnp_language_list_codes(void);
