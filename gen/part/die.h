/* How a piece is cut and folded, as seen from its front. From the back, all of it is a mirror image. */
#pragma once

#include "draw/list.h"

typedef enum { PNP_FRONT, PNP_BACK } PnpSide;

/* What the outline is, so that pieces can be packed closely. A pointy hexagon has a corner at the top. */
typedef enum {
    PNP_OUTLINE_RECT,
    PNP_OUTLINE_ELLIPSE,
    PNP_OUTLINE_POINTY_HEX,
    PNP_OUTLINE_FLAT_HEX,
    PNP_OUTLINE_OTHER
} PnpOutlineKind;

/* Lines inside an outline. */
typedef struct {
    PnpPath cuts, folds;
} PnpInnerLines;

/* Start with g_auto(PnpDie) die = {0}. */
typedef struct {
    PnpSize size; /* the piece's, in which the outline lies */
    PnpOutlineKind kind;
    double radius;       /* of a rectangle's corners */
    PnpPath outline;     /* one closed figure */
    PnpInnerLines own;   /* that its kind gives it, as a box's */
    PnpInnerLines drawn; /* that shapes with `die` ask for */
    PnpPath holes;       /* what the drawn cuts take away: closed figures */
    int number;          /* tells the dies of one part apart; 0 for the part's own */
} PnpDie;

void pnp_die_clear(PnpDie *die);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpDie, pnp_die_clear)

/* Gives it a rectangle for its outline, and keeps its other lines. */
void pnp_die_set_rect(PnpDie *die, PnpSize size, double radius);
PnpDie pnp_die_copy(const PnpDie *die);
gboolean pnp_die_equal(const PnpDie *a, const PnpDie *b);

/* Whether crop marks can show where its outline is cut. */
static inline gboolean pnp_die_is_straight(const PnpDie *die)
{
    return die->kind == PNP_OUTLINE_RECT;
}

static inline gboolean pnp_die_has_folds(const PnpDie *die)
{
    return die->own.folds.verb_count + die->drawn.folds.verb_count > 0;
}

static inline gboolean pnp_die_has_drawn_cuts(const PnpDie *die)
{
    return die->drawn.cuts.verb_count > 0;
}

static inline gboolean pnp_die_has_drawn_lines(const PnpDie *die)
{
    return die->drawn.cuts.verb_count + die->drawn.folds.verb_count > 0;
}

static inline gboolean pnp_die_has_inner_lines(const PnpDie *die)
{
    return pnp_die_has_drawn_lines(die) || die->own.cuts.verb_count + die->own.folds.verb_count > 0;
}

/* Whether more is to be cut than a rectangle. */
static inline gboolean pnp_die_has_shaping(const PnpDie *die)
{
    return !pnp_die_is_straight(die) || die->radius > 0 || pnp_die_has_drawn_cuts(die);
}

/* Whether the piece does not fill its rectangle, so that a picture of it is see-through in places. */
gboolean pnp_die_leaves_gaps(const PnpDie *die);

/* From a point on the front to the point of @side that lies behind it, or on it. */
PnpMatrix pnp_die_mirror(const PnpDie *die, PnpSide side);
/* Of its outline, which need not fill its size. */
PnpRect pnp_die_find_bounds(const PnpDie *die, PnpSide side);
/* Adds the outline of one side to @path, moved outwards by @by: the bleed, or minus the safe inset. */
void pnp_die_append_outline(const PnpDie *die, PnpSide side, double by, PnpPath *path);
/* Adds what a cutter follows. */
void pnp_die_trace(const PnpDie *die, PnpMatrix matrix, PnpPath *cuts, PnpPath *folds);

/* Returns: (transfer full): @face without what its holes take away. */
PnpList *pnp_die_punch(const PnpDie *die, PnpSide side, PnpList *face);
/* Returns: (transfer full): @face as far as @bleed beyond the outline. */
PnpList *pnp_die_clip_to_bleed(const PnpDie *die, PnpSide side, double bleed, PnpList *face);
/* Adds @face as it is once cut out, with a line of the colour @edge along each cut. */
void pnp_die_add_cut_face(const PnpDie *die, PnpSide side, PnpList *face, PnpColor edge, double edge_width,
                          PnpList *list);
/* For a small picture of a whole board or net. Returns: (transfer full): its @front, with lines along its
 * cuts where the print does not show those. */
PnpList *pnp_die_show_cuts(const PnpDie *die, PnpList *front);
/* Adds the piece as it is without print. */
void pnp_die_add_paper(const PnpDie *die, PnpSide side, PnpList *list);
/* A cut face on white paper, and without a line. */
void pnp_die_add_piece(const PnpDie *die, PnpSide side, PnpList *face, PnpList *list);
