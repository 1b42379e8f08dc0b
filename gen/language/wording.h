/* Says pnpgen's phrases in the language of a part. Safe from any thread. A NULL wording is English. */
#pragma once

#include "base/description.h"
#include "base/length.h"
#include "language/language.h"

typedef struct {
    const PnpLanguage *language; /* NULL for English */
    /* A definition's own, which win: from the English of a phrase to a PnpNode. May be NULL. */
    GHashTable *translations;
    gboolean asked; /* by --lang, so a language that has no file is worth a note */
    PnpDiags *diags;
} PnpWording;

/* The phrase @id of language/phrases/, with its holes filled: names and values follow by turns.
 * pnp_say(wording, "sheet.number", "number", "1", "count", "4"). Returns: (transfer full). */
#define pnp_say(wording, ...) pnp_say_words((wording), (const char *const[]){__VA_ARGS__, NULL})
#define pnp_say_append(string, wording, ...)                                                                 \
    pnp_say_words_append((string), (wording), (const char *const[]){__VA_ARGS__, NULL})

/* @words are the id, the names and values, and NULL. */
char *pnp_say_words(const PnpWording *wording, const char *const *words);
void pnp_say_words_append(GString *string, const PnpWording *wording, const char *const *words);

/* pnp_number_text(), with the language's decimal sign. */
PnpNumberText pnp_say_number(const PnpWording *wording, double number, int decimals);

/* Such as "ru", for typesetting what is said. Returns: (nullable): NULL for English. */
const char *pnp_wording_get_code(const PnpWording *wording);

/* For print records: what language files make of the phrases whose ids start with @prefix. English tells
 * nothing. */
void pnp_wording_describe(const PnpWording *wording, const char *prefix, PnpDescription *description);
