/* A rulebook as one endless column of strips (lines, table rows, figures), before it is cut into pages. */
#pragma once

#include "kinds/rulebook/markdown/markdown.h"
#include "kinds/rulebook/targets.h"
#include "part/definition.h"
#include "part/figures.h"

#define PNP_BOOK_LEADING 1.42 /* in font sizes */
#define PNP_BOOK_PARAGRAPH_SPACE 0.6
#define PNP_BOOK_PANEL_PADDING 0.6
#define PNP_BOOK_REGULAR 400 /* font weights */
#define PNP_BOOK_BOLD 700
#define PNP_BOOK_ACCENT 0x1f4e6b /* unless the definition has its own */

typedef struct {
    const char *font, *heading_font; /* the body's and the headings' */
    const char *language;
    double size;
    PnpColor accent;
    gboolean justify, hyphenate;
    gboolean floats, plain_references;
} PnpBookLook;

/* A heading is repeated in the contents and the foot, which have no room for a page number. */
static inline gboolean pnp_book_prints_page(const PnpBookLook *look, const PnpBlock *block,
                                            const PnpBlockLink *link)
{
    return link->target != NULL && !look->plain_references && !link->is_round_figure &&
           block->kind != PNP_BLOCK_HEADING;
}

typedef enum { PNP_BOOK_PANEL_NONE, PNP_BOOK_PANEL_CALL_OUT, PNP_BOOK_PANEL_CODE } PnpBookPanelKind;

/* The tint behind some strips. */
typedef struct {
    PnpBookPanelKind kind;
    int first; /* the strip that it starts at */
    double x, width;
} PnpBookPanel;

#define PNP_BOOK_SQUEEZES 3

/* A strip of figures, drawn smaller. */
typedef struct {
    PnpList *list;
    double height;
} PnpSqueezed;

typedef struct {
    PnpList *list; /* from the top left of the column's width */
    double height;
    double space_before; /* dropped at the top of a column */
    gboolean keep;       /* with the next */
    gboolean starts_page;
    int least_page; /* before which it may not come */
    gboolean is_heading, is_figure;
    double reach;                            /* of a figure at the side, whose own height is 0 */
    PnpSqueezed squeezed[PNP_BOOK_SQUEEZES]; /* ever smaller, for where it does not fit */
    int squeeze_count;
    gboolean floats;          /* text may pass it, to fill a column where it does not fit */
    int header, header_count; /* the strips that repeat before it at the top of a column */
    int level;                /* of the heading that it starts, or 0 */
    const char *heading;
    PnpBookPanel panel;
    int page; /* from 1, once it has one */
} PnpStrip;

typedef struct {
    double x, width;
    PnpTextStyle style;
    double paragraph_space;
    int list_depth;
    PnpBookPanel panel;
} PnpBookFrame;

/* A list item's bullet or number. */
typedef struct {
    char text[24];
    double x; /* of the side that faces the text */
    PnpTextStyle style;
} PnpListMarker;

/* A line of the contents, which waits for its page number. */
typedef struct {
    int strip, heading;        /* in the galley's strips and headings */
    double from, to, baseline; /* the room for its leader and number */
} PnpContentsLine;

/* The figure that text is passing; all zeros where there is none. */
typedef struct {
    int strip;
    guint marker_count;   /* that waited when it began */
    double height, width; /* that it takes from the text */
    double shift;         /* of the text beside it */
} PnpAside;

struct PnpGalley {
    const PnpDefinition *definition;
    PnpContext *context;
    PnpBookLook look;
    PnpSize column;
    const PnpBlock *document;
    guint first_block; /* of the document, after its title */
    PnpBookFrame frame;
    GArray *strips;
    GArray *headings; /* int: the first strips of the document's outermost headings */
    GArray *contents; /* PnpContentsLine */
    GArray *markers;  /* PnpListMarker: of list items that have no strip yet */
    PnpFigures *figures;
    GHashTable *faces; /* PnpFigureFace, by block */
    PnpTargets *targets;
    PnpAside aside;
    double space;       /* that the next strip gets before it */
    gboolean ends_page; /* before the next strip */
    gboolean has_contents, failed;
    PnpArena arena;
};

void pnp_galley_init(PnpGalley *galley, const PnpDefinition *definition, const PnpBookLook *look,
                     PnpSize column);
void pnp_galley_clear(PnpGalley *galley);
/* Drops its strips, so that the same document can be set again. */
void pnp_galley_restart(PnpGalley *galley);

/* Draws the figures that are icons anywhere in @block. It comes before all setting. */
void pnp_galley_draw_insets(PnpGalley *galley, PnpBlock *block);
/* Sets the document's blocks from @first on. */
void pnp_galley_add_document(PnpGalley *galley, const PnpBlock *document, guint first);
void pnp_galley_add_title(PnpGalley *galley, const PnpBlock *title, const PnpBlock *subtitle);
void pnp_galley_add_table(PnpGalley *galley, const PnpBlock *table);
void pnp_galley_add_figures(PnpGalley *galley, const PnpBlock *figures);
void pnp_galley_add_contents(PnpGalley *galley);
/* Once the strips have their pages. */
void pnp_galley_number_contents(PnpGalley *galley);

/* The look, the blocks of @document and the figures, for print records. */
void pnp_galley_describe(const PnpGalley *galley, const PnpBlock *document, PnpDescription *description);

/* What the blocks are set with. */

static inline PnpStrip *pnp_galley_strip(const PnpGalley *galley, int index)
{
    return &g_array_index(galley->strips, PnpStrip, index);
}

static inline gboolean pnp_strip_starts_section(const PnpStrip *strip)
{
    return strip->level == 1 || strip->level == 2;
}

/* Returns: (nullable): NULL while there is none. */
PnpStrip *pnp_galley_last_strip(const PnpGalley *galley);
/* Whether the last strip stays with the one that is added next. */
gboolean pnp_galley_keeps_next(const PnpGalley *galley);
/* Above and below @strip, where it starts or ends its panel; 0 outside panels. */
double pnp_galley_panel_padding(const PnpGalley *galley, const PnpStrip *strip);
/* Asks for at least @ems of space before the next strip. */
void pnp_galley_add_space(PnpGalley *galley, double ems);
/* Markers of list items go on @baseline. The result is valid until the next strip is added. */
PnpStrip *pnp_galley_add_strip(PnpGalley *galley, double height, double baseline);
/* The sans of tables, captions and the foot, at @scale times the body's size. */
PnpTextStyle pnp_galley_small_style(const PnpGalley *galley, double scale);
/* Below the top of a line. */
double pnp_book_baseline(const PnpTextStyle *style);
/* The accent, with @share of it and the rest white. */
PnpColor pnp_book_tint(const PnpBookLook *look, double share);
