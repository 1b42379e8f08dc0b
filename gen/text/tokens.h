/* The first reading of rich markup. All that Markdown does not have becomes a token, which md4c passes on as
 * it would a bracket. */
#pragma once

#include "text/rich.h"

/* No valid text holds this byte. A token has one more on each side, which md4c takes for its neighbour. */
#define PNP_TOKEN_BYTE '\xff'
#define PNP_TOKEN "{\xff}"

typedef enum {
    PNP_TOKEN_TYPED, /* prints as it was typed */
    PNP_TOKEN_OPEN,
    PNP_TOKEN_CLOSE,  /* of the last that was opened under its name */
    PNP_TOKEN_ICON,   /* with a label, or from a replacement */
    PNP_TOKEN_MARKER, /* of an item in a list */
    PNP_TOKEN_LOOKS,  /* of a workbook's cell, until the next of these */
} PnpTokenKind;

typedef struct {
    PnpTokenKind kind;
    const char *typed;
    const char *name;          /* in static storage */
    unsigned emphasis;         /* or the looks */
    const PnpSpanStyle *style; /* may be NULL */
} PnpToken;

typedef struct PnpOpenList PnpOpenList; /* tags.c */

/* Its strings are in the arena. */
typedef struct {
    const PnpVocabulary *vocabulary;
    PnpPlace place;
    PnpArena *arena;
    GString *text;  /* with a PNP_TOKEN for each of the tokens */
    GArray *tokens; /* PnpToken */
    gboolean at_line_start;
    gboolean at_item_start; /* nothing has followed an item's marker yet */
    PnpOpenList *list;      /* the innermost of HTML; may be NULL */
} PnpTokens;

/* Applies the replacements to @text and reads it. What they give is always rich markup, and the rest of the
 * text is where @is_rich. Returns FALSE where there was nothing to do, and @tokens are then left unset. */
gboolean pnp_tokens_read(PnpTokens *tokens, const char *text, gboolean is_rich);
void pnp_tokens_clear(PnpTokens *tokens);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpTokens, pnp_tokens_clear)

void pnp_tokens_add(PnpTokens *tokens, PnpToken token);
void pnp_tokens_end_line(PnpTokens *tokens);

/* tags.c: reads the HTML or BBCode tag at @at. Returns its length, or 0 where it is none that is read. */
gsize pnp_tokens_read_tag(PnpTokens *tokens, const char *at);
/* The length of the BBCode tag at @at, or 0. */
gsize pnp_bbcode_measure(const char *at);
