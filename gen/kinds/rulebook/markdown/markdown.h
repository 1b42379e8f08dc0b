/* A Markdown document as a tree of blocks. */
#pragma once

#include "language/wording.h"
#include "part/definition.h"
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
    PNP_BLOCK_INSET,   /* a figure that is an icon in the text of its parent */
    PNP_BLOCK_PAGE_BREAK,
} PnpBlockKind;

typedef enum { PNP_TASK_NONE, PNP_TASK_OPEN, PNP_TASK_DONE } PnpTask;

typedef struct PnpBlock PnpBlock;

typedef struct {
    int start, end; /* its bytes in the block's text; it may have none */
    PnpSpan span;
    char *id, *address;     /* one of the two; a reference has an id */
    const PnpBlock *target; /* of a reference; NULL where no block has its id */
    gboolean is_round_figure;
} PnpBlockLink;

struct PnpBlock {
    PnpBlockKind kind;
    PnpSpan span;
    PnpRich rich;
    GPtrArray *children;
    int number;     /* a heading's level; a numbered list's start; an item's PnpTask */
    gboolean loose; /* a list with blank lines between its items */
    PnpAlign align;
    char *label; /* an item's number, such as "9" or "iv"; NULL where its place in the list gives it */
    int more_columns, more_rows; /* that a cell of HTML spans */
    gboolean is_header;          /* such a cell */
    char *target, *title;        /* of a figure or an inset */
    PnpSketch drawing;           /* of an inset, once the galley has drawn it */
    gboolean shares_paragraph;   /* figures that were written in the paragraph before them */
    GArray *links;               /* PnpBlockLink, in order; may be NULL */
    GPtrArray *ids;              /* that the document gives it; may be NULL */
    int target_number;           /* from 1, where a reference leads to it */
};

typedef struct {
    const PnpSource *source;
    const PnpDefinition *definition; /* for its vocabulary, markup, wording and pictures */
    PnpDiags *diags;
} PnpMarkdownInput;

/* Returns: (nullable): NULL after errors. */
PnpBlock *pnp_markdown_parse(const PnpMarkdownInput *input);
void pnp_block_free(PnpBlock *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpBlock, pnp_block_free)

static inline const PnpBlock *pnp_block_child(const PnpBlock *block, guint index)
{
    return block->children->pdata[index];
}

/* The side that a figure's @title asks for, as in "40% right", or else PNP_ALIGN_START. @width gets the rest
 * of the title, and may be NULL. */
PnpAlign pnp_figure_title_split(const char *title, char **width);

/* The side that the first of @figures to name one asks for. */
PnpAlign pnp_figures_get_side(const PnpBlock *figures);

/* Its words on one line, without icons. */
char *pnp_block_plain_text(const PnpBlock *block);

static inline const char *pnp_task_sign(int task)
{
    return task == PNP_TASK_DONE ? "☑" : "☐";
}
