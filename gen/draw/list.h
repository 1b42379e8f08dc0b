/* The display list: what a face or a page shows, as plain data that every back end reads. A list is built
 * on one thread and does not change once another list or thread has it. */
#pragma once

#include "base/arena.h"
#include "base/color.h"
#include "base/diag.h"
#include "draw/path/path.h"

typedef struct PnpFont PnpFont;   /* text/font/font.h; outlives every list */
typedef struct PnpImage PnpImage; /* art/bitmap/image.h; outlives every list */
typedef struct PnpLink PnpLink;   /* draw/links.h */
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

gboolean pnp_gradient_is_opaque(const PnpGradient *gradient);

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

/* Where the text of the glyphs from @first to before @end ends: at that of a neighbour, which is the next or,
 * right to left, the one before. Without either, at @text_length. */
static inline guint32 pnp_glyphs_find_text_end(const PnpGlyph *glyphs, int count, int first, int end,
                                               int text_length)
{
    guint32 start = MIN(glyphs[first].cluster, glyphs[end - 1].cluster), stop = (guint32)text_length;
    if (end < count && glyphs[end].cluster > start)
        stop = MIN(stop, glyphs[end].cluster);
    if (first > 0 && glyphs[first - 1].cluster > start)
        stop = MIN(stop, glyphs[first - 1].cluster);
    return stop;
}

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

/* How much of each of a group's operations has to show, or the print would mislead. */
typedef enum { PNP_NEEDS_NOTHING, PNP_NEEDS_CENTER, PNP_NEEDS_ALL } PnpNeed;

/* A list inside another. Start from pnp_group(), or from a copy of another group. */
typedef struct {
    PnpList *list;
    PnpMatrix matrix;
    const PnpPath *clip; /* in the inner list's coordinates; may be NULL */
    double opacity;

    /* These do not change how it is painted. */
    const char *words;  /* what its letters spell, where they do not stand in a line; may be NULL */
    gboolean is_svg;    /* it shows an SVG file, as a library phrased it */
    gboolean is_glyph;  /* it is a font's picture of a character, such as an emoji */
    gboolean has_label; /* it is an icon, with a label in a colour that was chosen for it */
    PnpNeed need;
    gboolean checked; /* for preflight: it is a figure, and what it shows is judged at its own size, not at
                         this one */
    gboolean is_extended; /* for preflight: bleed is made for what it shows */
    PnpColor shadow;      /* where it is an element's shadow: that one's colour and opacity */
} PnpGroup;

/* Switch over these without a default, so that the compiler finds every place that a new one needs. */
typedef enum { PNP_OP_PATH, PNP_OP_GLYPHS, PNP_OP_IMAGE, PNP_OP_GROUP } PnpOpKind;

/* What an operation is to the players, for preflight. It does not change how it is painted. */
typedef enum {
    PNP_NO_ROLE,
    PNP_AS_ICON, /* among the letters of a text */
    PNP_AS_PICTURE,
    PNP_AS_COPY,     /* of a picture that stands a few times, as in each corner */
    PNP_AS_ORNAMENT, /* a picture or a text that is repeated as a pattern */
    PNP_AS_CUT,      /* only among the lines of a die */
    PNP_AS_FOLD,     /* likewise */
} PnpOpRole;

typedef struct PnpOp PnpOp;
struct PnpOp {
    const PnpOp *next;
    PnpOpKind kind;
    PnpOpRole role;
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
        PnpGroup group;
    };
};

static inline gboolean pnp_op_is_shadow(const PnpOp *op)
{
    return op->kind == PNP_OP_GROUP && op->group.shadow.alpha > 0;
}

/* So many segments, dashes or glyphs weigh as much as an operation. */
#define PNP_DETAILS_PER_WEIGHT 16

struct PnpList {
    const PnpOp *first;
    PnpRect bounds;
    gint64 operations; /* with those of inner lists at each use */
    gint64 weight; /* the same for the limit on a face, where long paths, runs and dashes count for more */
    guint64 shared_id; /* not 0 where it is used often and should be stored once; differs from run to run */
    const PnpSpan *origin; /* given to operations as they are added */
    PnpOpRole role;        /* likewise */
    PnpOp *last;
    const PnpLink *last_link;
    gboolean has_links; /* itself, or in a list inside it */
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
/* Fills the place where @matrix would put a picture. */
void pnp_list_fill_picture(PnpList *list, PnpMatrix matrix, PnpColor color);
void pnp_list_add_glyphs(PnpList *list, const PnpGlyphRun *run, PnpRect ink);
void pnp_list_add_image(PnpList *list, const PnpImage *image, PnpMatrix matrix);
/* Adds a copy of one operation of another list. */
void pnp_list_add_op(PnpList *list, const PnpOp *op);
/* The same, in a group of its own that has @opacity. */
void pnp_list_add_faded(PnpList *list, const PnpOp *op, double opacity);

/* Opaque, and without a clip. */
PnpGroup pnp_group(PnpList *inner, PnpMatrix matrix);
/* All of these take a reference to the inner list, which must be finished. */
void pnp_list_add_group(PnpList *list, const PnpGroup *group);
void pnp_list_place(PnpList *list, PnpList *inner, PnpMatrix matrix);
/* These show what lies in @clip (may be NULL) or @window, which are in @inner's coordinates. */
void pnp_list_place_within(PnpList *list, PnpList *inner, PnpMatrix matrix, const PnpPath *clip);
void pnp_list_add_clipped(PnpList *list, PnpList *inner, PnpMatrix matrix, PnpRect window);

enum { PNP_LOWER_COLOR, PNP_UPPER_COLOR };
/* The two colours of a shape or a run, in painting order. Other operations have none. */
gboolean pnp_op_find_colors(PnpOp *op, PnpColor *colors[2]);
/* Returns: (nullable): the gradient that an operation paints with. */
const PnpGradient *pnp_op_get_gradient(const PnpOp *op);

/* Whether both hold the same operations, wherever those came from. */
gboolean pnp_list_equal(const PnpList *a, const PnpList *b);

/* Where an operation lies in the list that is walked. */
typedef struct {
    PnpMatrix matrix;
    PnpRect clip; /* the bounds of the clips round it */
    double opacity;
    const PnpSpan *origin; /* its own, or that of the nearest group that has one */
    PnpNeed need;          /* the most that a group round it asks for */
    gboolean checked;      /* a group round it is */
    gboolean is_extended;  /* likewise */
    gboolean is_glyph;     /* likewise */
    PnpOpRole role;        /* that of the outermost group that has one, or else its own */
} PnpOpState;

#define PNP_OUTERMOST_STATE ((PnpOpState){.matrix = PNP_IDENTITY, .clip = PNP_EVERYWHERE, .opacity = 1})
/* The state inside a @group that lies in @state. */
PnpOpState pnp_op_state_enter(PnpOpState state, const PnpGroup *group);

/* Calls @visit for every operation but groups, in painting order. */
typedef void (*PnpOpVisitor)(const PnpOp *op, const PnpOpState *state, gpointer data);
void pnp_list_walk(const PnpList *list, PnpOpVisitor visit, gpointer data);
void pnp_op_walk(const PnpOp *op, PnpOpVisitor visit, gpointer data);
