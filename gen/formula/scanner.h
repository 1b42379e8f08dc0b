/* The tokens of a formula. */
#pragma once

#include "base/arena.h"

typedef enum {
    PNP_TOKEN_NUMBER,
    PNP_TOKEN_TEXT,      /* with its quotes */
    PNP_TOKEN_WORD,      /* a bare name, or a function's */
    PNP_TOKEN_BRACKETED, /* a name, with its brackets */
    PNP_TOKEN_SIGN,      /* an operator, a parenthesis, a separator or the closing braces */
    PNP_TOKEN_UNCLOSED,  /* a quote or a bracket that has no partner */
    PNP_TOKEN_STRAY,     /* what a formula cannot hold, such as another language's operator */
    PNP_TOKEN_END,       /* of the whole text */
} PnpTokenKind;

typedef struct {
    PnpTokenKind kind;
    const char *start, *end;
    const char *hint; /* for a stray one; may be NULL */
} PnpToken;

/* The first of @text, past any spaces. */
PnpToken pnp_token_scan(const char *text);

/* Whether it is this sign or word, in any letter case. */
gboolean pnp_token_is(PnpToken token, const char *text);
/* What stands between the quotes or brackets, with a doubled closing one as one. */
const char *pnp_token_unquote(PnpToken token, PnpArena *arena);
