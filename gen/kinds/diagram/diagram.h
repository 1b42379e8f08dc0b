/* Inside diagrams: their keys, and the two sorts of drawing. */
#pragma once

#include "element/elements.h"
#include "kinds/diagram/stones/match.h"
#include "part/definition.h"
#include "part/figures.h"

extern const PnpKind pnp_diagram_kind;

typedef struct {
    PnpCommonKeys common;
    const PnpNode *root; /* the definition's, with the keys of one of its `figures` laid over it */
    const PnpNode *figures, *as_figure;

    /* A stone game. */
    PnpStoneGame game;
    int take;
    const char *title;
    const PnpNode *start, *moves, *players;

    /* A position. */
    const char *board, *deck;
    PnpSize size;
    const PnpNode *crop, *place, *draw;
    double fade;

    PnpEdges margin;
    double scale, width, label_size;
} PnpDiagramKeys;

/* A drawing before `scale`. */
typedef struct {
    PnpList *list;
    PnpRect page;
    double scale;
    const PnpElements *elements; /* of `draw`; may be NULL. Prepared unless they are there already */
    PnpCanvas canvas;
} PnpDrawing;

/* All of these return NULL or FALSE after errors. */
PnpMatch *pnp_diagram_read_match(const PnpDefinition *definition, const PnpDiagramKeys *keys);
gboolean pnp_diagram_draw_match(const PnpDefinition *definition, const PnpDiagramKeys *keys,
                                const PnpMatch *match, PnpDrawing *drawing);
/* @figures takes the boards and decks that the drawing needs to stay alive. */
gboolean pnp_diagram_draw_position(PnpDefinition *definition, const PnpDiagramKeys *keys, PnpFigures *figures,
                                   PnpDrawing *drawing);

/* Whether a drawing keeps to the limits; reports at @node where it does not. */
gboolean pnp_diagram_check_size(const PnpReader *reader, const PnpNode *node, PnpSize size, double scale);
gboolean pnp_diagram_check_weight(const PnpReader *reader, const PnpNode *node, gint64 operations);

/* The keys of an entry of `place`. */
extern const PnpKeyTable pnp_place_keys;

typedef struct {
    PnpPart part;
    const PnpDefinition *definition;
    PnpDiagramKeys keys;
    PnpFigures *figures;
    const PnpElements *elements;
    PnpCanvas canvas; /* of the elements */
    PnpList *face;
} PnpDiagram;

void pnp_diagram_describe(const PnpPart *part, int piece, PnpSide side, PnpDescription *description);
