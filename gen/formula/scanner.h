/* The tokens of a formula. */
#pragma once

#include "base/arena.h"

typedef enum {
    PNP_LEXEME_NUMBER,
    PNP_LEXEME_TEXT,      /* with its quotes */
    PNP_LEXEME_WORD,      /* a bare name, or a function's */
    PNP_LEXEME_BRACKETED, /* a name, with its brackets */
    PNP_LEXEME_SIGN,      /* an operator, a parenthesis, a separator or the closing braces */
    PNP_LEXEME_UNCLOSED,  /* a quote or a bracket that has no partner */
    PNP_LEXEME_STRAY,     /* what a formula cannot hold, such as another language's operator */
    PNP_LEXEME_END,       /* of the whole text */
} PnpLexemeKind;

typedef struct {
    PnpLexemeKind kind;
    const char *start, *end;
    const char *hint; /* for a stray one; may be NULL */
} PnpLexeme;

/* The first of @text, past any spaces. */
PnpLexeme pnp_lexeme_scan(const char *text);

/* Whether it is this sign or word, in any letter case. */
gboolean pnp_lexeme_is(PnpLexeme token, const char *text);
/* What stands between the quotes or brackets, with a doubled closing one as one. */
const char *pnp_lexeme_unquote(PnpLexeme token, PnpArena *arena);
