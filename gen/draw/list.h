/* The display list: what a face or a page shows, as plain data that every back end reads. A list is built
 * on one thread and does not change once another list or thread has it. */
#pragma once

#include "base/arena.h"
#include "base/color.h"
#include "base/diag.h"
#include "draw/path/path.h"

typedef struct PnpFont PnpFont;   /* text/font/font.h; outlives every list */
typedef struct PnpImage PnpImage; /* art/bitmap/image.h; outlives every list */
typedef struct PnpList PnpList;

typedef struct {
    double offset;
    PnpColor color;
} PnpStop;

/* The end colours go on beyond the ends. */
typedef struct {
    gboolean radial;
    PnpPoint from, to; /* the centres, where radial */
    double from_radius, to_radius;
    PnpMatrix matrix; /* from these coordinates to the operation's */
    int stop_count;   /* two or more, with rising offsets from 0 to 1 */
    const PnpStop *stops;
} PnpGradient;

/* All zeros paints nothing. */
typedef struct {
    PnpColor color;
    const PnpGradient *gradient; /* wins over the colour */
    gboolean even_odd;
} PnpFill;

/* In the order of PDF and Cairo. */
typedef enum { PNP_CAP_BUTT, PNP_CAP_ROUND, PNP_CAP_SQUARE } PnpCap;
typedef enum { PNP_JOIN_MITER, PNP_JOIN_ROUND, PNP_JOIN_BEVEL } PnpJoin;

#define PNP_MAX_DASHES 6
#define PNP_MITER_LIMIT 4

/* All zeros strokes nothing. */
typedef struct {
    PnpColor color;
    double width;
    PnpCap cap;
    PnpJoin join;
    int dash_count;
    float dashes[PNP_MAX_DASHES];
} PnpStroke;

typedef struct {
    guint32 id;
    guint32 cluster; /* the byte in the run's text where this glyph's characters start */
    float x, y;      /* of the glyph's origin, from the run's */
} PnpGlyph;

/* Shaped glyphs of one font on one line, from left to right; clusters fall where the text runs right to left.
 */
typedef struct {
    const PnpFont *font;
    double size;
    PnpColor color;
    PnpColor outline_color; /* stroked with round joins, under the fill */
    double outline_width;   /* of the stroke, of which half shows */
    PnpPoint origin;        /* on the baseline */
    const PnpGlyph *glyphs;
    int glyph_count;
    const char *text; /* in reading order */
    int text_length;
} PnpGlyphRun;

typedef enum { PNP_OP_PATH, PNP_OP_GLYPHS, PNP_OP_IMAGE, PNP_OP_GROUP } PnpOpKind;

typedef struct PnpOp PnpOp;
struct PnpOp {
    const PnpOp *next;
    PnpOpKind kind;
    PnpRect bounds;        /* of its ink, in its list's coordinates */
    const PnpSpan *origin; /* the place in a definition that asked for it; may be NULL */
    union {
        struct {
            PnpPath path;
            PnpFill fill;
            PnpStroke stroke; /* over the fill */
        } shape;
        PnpGlyphRun run;
        struct {
            const PnpImage *image;
            PnpMatrix matrix; /* from the unit square, with (0, 0) at the first stored pixel */
        } picture;
        struct {
            PnpList *list;
            PnpMatrix matrix;
            const PnpPath *clip; /* in the inner list's coordinates; may be NULL */
            double opacity;
        } group;
    };
};

/* How much of each of a list's operations has to show, or the print would mislead. Only preflight asks. */
typedef enum { PNP_NEEDS_NOTHING, PNP_NEEDS_CENTER, PNP_NEEDS_ALL } PnpNeed;

/* So many segments, dashes or glyphs weigh as much as an operation. */
#define PNP_DETAILS_PER_WEIGHT 16

struct PnpList {
    const PnpOp *first;
    PnpRect bounds;
    gint64 operations; /* with those of inner lists at each use */
    gint64 weight; /* the same for the limit on a face, where long paths, runs and dashes count for more */
    guint64 shared_id; /* not 0 where it is used often and should be stored once; differs from run to run */
    const PnpSpan *origin; /* given to operations as they are added */
    PnpNeed need;
    PnpOp *last;
    PnpArena arena;
    _Atomic int references;
};

PnpList *pnp_list_new(void);
PnpList *pnp_list_ref(PnpList *list);
/* Accepts NULL. */
void pnp_list_unref(PnpList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpList, pnp_list_unref)

/* Marks a finished list as shared, and returns it. */
PnpList *pnp_list_share(PnpList *list);

/* All of these copy what they are given, and leave out what would paint nothing. */
void pnp_list_add_path(PnpList *list, const PnpPath *path, const PnpFill *fill, const PnpStroke *stroke);
void pnp_list_fill(PnpList *list, const PnpPath *path, PnpColor color);
void pnp_list_stroke(PnpList *list, const PnpPath *path, PnpColor color, double width);
void pnp_list_fill_rect(PnpList *list, PnpRect rect, PnpColor color);
void pnp_list_add_glyphs(PnpList *list, const PnpGlyphRun *run, PnpRect ink);
void pnp_list_add_image(PnpList *list, const PnpImage *image, PnpMatrix matrix);
/* Takes a reference to @inner, which must be finished. */
void pnp_list_add_group(PnpList *list, PnpList *inner, PnpMatrix matrix, const PnpPath *clip, double opacity);
void pnp_list_place(PnpList *list, PnpList *inner, PnpMatrix matrix);
/* Shows what lies in @window, which is in @inner's coordinates. */
void pnp_list_add_clipped(PnpList *list, PnpList *inner, PnpMatrix matrix, PnpRect window);
/* The same without the operations outside @window, so that a page holds only what it shows. */
void pnp_list_add_cropped(PnpList *list, const PnpList *inner, PnpMatrix matrix, PnpRect window);
/* Adds a copy of one operation of another list. */
void pnp_list_add_op(PnpList *list, const PnpOp *op);

/* Whether both hold the same operations, wherever those came from. */
gboolean pnp_list_equal(const PnpList *a, const PnpList *b);

/* Where an operation lies in the list that is walked. */
typedef struct {
    PnpMatrix matrix;
    PnpRect clip; /* the bounds of the clips round it */
    double opacity;
    const PnpSpan *origin; /* its own, or that of the nearest group that has one */
    PnpNeed need;          /* the most that a list round it asks for */
} PnpOpState;

/* Calls @visit for every operation but groups, in painting order. */
typedef void (*PnpOpVisitor)(const PnpOp *op, const PnpOpState *state, gpointer data);
void pnp_list_walk(const PnpList *list, PnpOpVisitor visit, gpointer data);
void pnp_op_walk(const PnpOp *op, PnpOpVisitor visit, gpointer data);
