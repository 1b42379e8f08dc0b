/* What the files that read a rulebook's Markdown share. */
#pragma once

#include "kinds/rulebook/markdown/markdown.h"
#include "kinds/rulebook/markdown/numbering.h"
#include "text/emphasis.h"
#include "text/html.h"

#define PNP_EMPTY_COMMENT "<!-- -->" /* what rewriting leaves on each line of a comment */

/* Something open round the cursor. */
typedef struct {
    PnpBlockKind kind; /* as it was asked for; PNP_BLOCK_DOCUMENT for a mere wrapper, such as <div> */
    PnpBlock *block;   /* that gets its content: its own, or else that of the level outside */
    gboolean owns_block;
    const char *tag;        /* the name of the HTML tag that opened it; NULL where Markdown did */
    PnpAlign align;         /* of the paragraphs and headings in it */
    PnpNumbering numbering; /* of a numbered list */
    char item_style;        /* of its next item alone, or NUL */
} PnpLevel;

typedef struct {
    const PnpMarkdownInput *input;
    const GString *text; /* the source, line for line, as md4c is given it */
    const char *cursor;  /* the end of what has been read */
    int line, column;    /* of the cursor */

    GArray *levels;      /* PnpLevel, outermost first */
    PnpBlock *paragraph; /* that is open in the innermost level; text opens one, and any block closes it */
    gboolean line_ended; /* inside a cell or heading, a block has ended since the last text */
    int block_count;
    gboolean refused;

    PnpBlock *figures;     /* that wait for the end of their paragraph */
    PnpBlock *figure;      /* whose caption is being read */
    PnpBlock *last_figure; /* the last figure, until words or a link's edge follow it */
    int images;            /* that are open */
    PnpOpenEmphasis emphasis;

    struct {
        const PnpBlock *block; /* NULL where none was open; only compared */
        int start;
        PnpSpan span;
    } link;                 /* where the last one began */
    GPtrArray *waiting_ids; /* for the next text or figure; may be NULL */

    struct {
        GString *tag;       /* so far, where it runs over lines */
        char quote;         /* that is open in it, or NUL */
        PnpPlace place;     /* of that tag */
        PnpClosers closers; /* of the text */
        PnpOpenEmphasis emphasis;
        int raised, lowered; /* open <sup> and <sub> */
        char *address;       /* of the open <a> */
        gboolean after_tag;  /* no text has followed the last one, so spaces count once */
    } html;
} PnpReading;

static inline PnpPlace pnp_markdown_place(const PnpMarkdownInput *input, int line, int column)
{
    return (PnpPlace){input->diags, {input->source, line, column}, NULL};
}

static inline PnpPlace pnp_reading_place(const PnpReading *reading)
{
    return pnp_markdown_place(reading->input, reading->line, reading->column);
}

static inline unsigned pnp_reading_emphasis(const PnpReading *reading)
{
    return pnp_open_emphasis_get(&reading->emphasis) | pnp_open_emphasis_get(&reading->html.emphasis);
}

static inline gboolean pnp_block_holds_text(const PnpBlock *block)
{
    return block->kind == PNP_BLOCK_HEADING || block->kind == PNP_BLOCK_CELL || block->kind == PNP_BLOCK_CODE;
}

/* dialect.c */
/* The source in the Markdown that md4c knows, with each line where it was. */
GString *pnp_markdown_rewrite(const PnpMarkdownInput *input);

/* tree.c */
PnpBlock *pnp_block_new(PnpReading *reading, PnpBlockKind kind);
/* Opens a level with a block like @model, which has no text or children. Cells, headings and code hold only
 * text, so blocks inside them become lines. @tag must be in static storage. */
void pnp_tree_open(PnpReading *reading, const PnpBlock *model, const char *tag);
/* Closes the innermost level that @tag opened, and all inside it. No tag closes what Markdown has opened. */
void pnp_tree_close(PnpReading *reading, const char *tag);
/* Closes what is inside the nearest level of HTML of one of two kinds. Returns whether there is one. */
gboolean pnp_tree_return_to(PnpReading *reading, PnpBlockKind kind, PnpBlockKind or_kind);
/* The innermost level that is a list, or else the outermost. */
PnpLevel *pnp_tree_find_list(const PnpReading *reading);
void pnp_tree_end_paragraph(PnpReading *reading);
/* Puts a heading before the table that has just been opened, and opens that. */
void pnp_tree_open_caption(PnpReading *reading, const char *tag);
/* The block that text goes to, opened if need be. */
PnpBlock *pnp_tree_get_text_block(PnpReading *reading);
/* Whether text would be the first of its line, or follow a space. */
gboolean pnp_tree_is_at_space(const PnpReading *reading);

static inline PnpLevel *pnp_tree_innermost(const PnpReading *reading)
{
    return &g_array_index(reading->levels, PnpLevel, reading->levels->len - 1);
}

/* grid.c */
/* Gives a table of HTML a header, and a cell for each place that another spans. */
void pnp_table_make_grid(PnpReading *reading, PnpBlock *table);

/* inline.c */
/* Characters that are no markup. */
void pnp_reading_add_words(PnpReading *reading, const char *text, gsize length);
/* Returns: (nullable): the figure, to be given its caption; NULL where the picture became an icon. */
PnpBlock *pnp_reading_add_picture(PnpReading *reading, const char *target, const char *title, gboolean small);
/* Pandoc's "{#id width=50%}" right after a figure. Returns how much of @text that takes. */
gsize pnp_reading_take_width(PnpReading *reading, const char *text, gsize length);

/* links.c */
void pnp_reading_start_link(PnpReading *reading, PnpSpan span);
void pnp_reading_end_link(PnpReading *reading, const char *address);
/* An id of HTML, for the text that it stands in, or else for what comes next. */
void pnp_reading_add_id(PnpReading *reading, const char *id);
/* Gives @block the ids that wait. */
void pnp_reading_give_ids(PnpReading *reading, PnpBlock *block);
/* Takes "{#id}" off the end of a heading that has just been read. */
void pnp_reading_take_heading_id(PnpReading *reading, PnpBlock *heading);
/* Gives @block the id from @start to before @end. Returns FALSE if that is none. */
gboolean pnp_block_take_id(PnpBlock *block, const char *start, const char *end);

/* attributes.c */
/* Reports the first attribute or style of @tag that could carry a meaning, and is not applied. */
void pnp_reading_check_attributes(const PnpReading *reading, const PnpTag *tag);

/* html.c */
/* The next piece of a tag. */
void pnp_reading_add_html(PnpReading *reading, const char *text, gsize length);
/* A blank line ends a <p> or a heading whose end tag is missing. */
void pnp_reading_end_html_paragraph(PnpReading *reading);
