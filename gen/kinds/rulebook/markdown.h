/* A Markdown document as a tree of blocks. */
#pragma once

#include "text/rich.h"

typedef enum {
    PNP_BLOCK_DOCUMENT,
    PNP_BLOCK_PARAGRAPH,
    PNP_BLOCK_HEADING,
    PNP_BLOCK_CODE,
    PNP_BLOCK_RULE,
    PNP_BLOCK_QUOTE,
    PNP_BLOCK_BULLETS,
    PNP_BLOCK_NUMBERS,
    PNP_BLOCK_ITEM,
    PNP_BLOCK_TABLE, /* of rows; the first is its header */
    PNP_BLOCK_ROW,
    PNP_BLOCK_CELL,
    PNP_BLOCK_FIGURES, /* that stand side by side */
    PNP_BLOCK_FIGURE,  /* its text is its caption */
} PnpBlockKind;

typedef struct {
    PnpBlockKind kind;
    PnpSpan span;
    PnpRich rich;
    GPtrArray *children;
    int number;           /* a heading's level; a numbered list's start */
    gboolean loose;       /* a list with blank lines between its items */
    PnpAlign align;       /* of a cell */
    char *target, *title; /* of a figure */
} PnpBlock;

/* Pictures in headings and cells become icons, from @art. Returns: (nullable): NULL after errors. */
PnpBlock *pnp_markdown_parse(const PnpSource *source, const PnpIconFinder *icons, PnpArtStore *art,
                             PnpDiags *diags);
void pnp_block_free(PnpBlock *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpBlock, pnp_block_free)

static inline const PnpBlock *pnp_block_child(const PnpBlock *block, guint index)
{
    return block->children->pdata[index];
}

/* Its words on one line, without icons. */
char *pnp_block_plain_text(const PnpBlock *block);

/* md4c 0.4 wants three dashes under each heading of a table, where other Markdown takes one. */
GString *pnp_markdown_widen_table_rules(const char *text);
