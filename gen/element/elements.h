/* Lists of elements (text, image, shape, qr, group), as cards, boards, boxes and diagrams draw them. */
#pragma once

#include "part/vocabulary.h"

/* Where elements are drawn. Boxes count from the top left of the trim, and per cent is of its size. */
typedef struct PnpCanvas PnpCanvas;
struct PnpCanvas {
    PnpSize size;
    double bleed, safe;
    const PnpPath *outline;  /* for `shape: outline`; NULL is the trim's rectangle */
    gboolean outline_varies; /* from row to row */
    gboolean takes_die;      /* it is on a piece that is cut out */
    const PnpScope *scope;
    const PnpSubject *subject;
    /* On a board: the rectangle of the cell that a node names, for `cell:`, `from:`, `to:` and `through:`.
     * Reports a bad name itself. NULL elsewhere. */
    gboolean (*find_cell)(gconstpointer board, const PnpReader *reader, const PnpNode *name, PnpRect *cell);
    gconstpointer board;
    gboolean is_cell; /* of a board, and so without a bleed to count from */
    int *budget;      /* of operations, where several canvases make one face; else NULL */
};

/* A canvas's own scope ends in that of its definition. */
static inline const PnpScope *pnp_canvas_get_scope(const PnpCanvas *canvas, const PnpDefinition *definition)
{
    return canvas->scope != NULL ? canvas->scope : definition->reader.scope;
}

/* Lives as long as its definition. */
typedef struct PnpElements PnpElements;

/* Resolves styles, layouts and overrides in @list, and checks all that does not depend on a row. What has no
 * placeholder is drawn now, once, for @canvas's size, and shared. @canvas's scope, if any, is asked only
 * which names exist. Returns: (nullable): NULL where @list is NULL or empty. */
const PnpElements *pnp_elements_prepare(PnpDefinition *definition, const PnpNode *list,
                                        const PnpCanvas *canvas);

/* Any thread. @elements may be NULL. @canvas has the size that they were prepared for. */
void pnp_elements_draw(const PnpElements *elements, const PnpCanvas *canvas, PnpList *list);

/* Whether any of them has the key `die`. */
gboolean pnp_elements_have_die(const PnpElements *elements);
/* Adds the lines that shapes with `die` ask for to @lines, moved by @matrix, with the roles PNP_AS_CUT and
 * PNP_AS_FOLD. Returns whether they may differ for another row. */
gboolean pnp_elements_trace_die(const PnpElements *elements, const PnpCanvas *canvas, PnpMatrix matrix,
                                PnpList *lines);

/* Likewise tells what they show for a row, for a print record. */
void pnp_elements_describe(const PnpElements *elements, const PnpCanvas *canvas, PnpDescription *description);
/* Whether a row has anything to show here: a card without that has no back. */
gboolean pnp_elements_show_anything(const PnpElements *elements, const PnpCanvas *canvas);

/* Checks the styles, layouts and overrides of a definition, whether or not they are used. */
void pnp_elements_check_library(PnpDefinition *definition);

/* The keys of each kind of element, and NULL past the last. */
const PnpKeyTable *pnp_element_table(int index);
