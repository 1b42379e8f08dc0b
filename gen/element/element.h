/* The inside of elements: what the kinds of element share with the code that prepares and draws them. */
#pragma once

#include "element/elements.h"
#include "rows/cards.h"

#include <math.h>

/* The keys of every element; the first member of each kind's own. */
typedef struct {
    const char *id;
    const PnpNode *style, *when, *unless, *box, *cell, *clip, *shadow, *repeat, *each, *with, *width_node,
        *height_node;
    PnpPoint at, offset, step;
    PnpEdges inset;
    double width, height, grow, rotate, turn, opacity;
    gboolean bleed, check;
} PnpPlacing;

extern const PnpKeyTable pnp_placing_keys;

typedef struct PnpElement PnpElement;

/* What an element is drawn in: the piece, a group's box, or a place in a flow. Copy it to change a member. */
typedef struct {
    const PnpDefinition *definition;
    const PnpCanvas *canvas;
    PnpReader reader;        /* its whole is the frame's size */
    PnpPoint offset;         /* of the frame's corner on the piece */
    const PnpElement *group; /* the innermost one round it; may be NULL */
    gboolean nested;         /* it is not the piece itself */
    gboolean unchecked;      /* preflight passes over it */
    gboolean unguided;       /* it gets no --guides */
    gboolean traces_die;     /* only the lines of shapes with `die` are wanted */
    gboolean *reads_outline; /* is set where the piece's outline is drawn; may be NULL */
    double text_scale;       /* of a flow that shrinks */
    double repeats;          /* how often the repetitions round it draw it */
    int *budget;             /* elements that the face may still draw */
} PnpFrame;

typedef struct PnpRowGroups PnpRowGroups; /* element/rows.c */

typedef struct {
    PnpElement *elements;
    int count;
} PnpSequence;

typedef struct {
    const char *name; /* the key that says what it is */
    const PnpKeyTable *keys;
    const void *defaults; /* a struct that starts with a PnpPlacing */
    gsize keys_size;
    void (*draw)(const PnpElement *element, const PnpPlacing *keys, const PnpFrame *frame, PnpRect box,
                 PnpList *list);
    /* Its size in a flow, where one side of @room is INFINITY. NULL for a kind that is square. */
    PnpSize (*measure)(const PnpElement *element, const PnpPlacing *keys, const PnpFrame *frame,
                       PnpSize room);

    /* For print records. Keys are told through their table, except for these (NULL-terminated), for which
     * describe() tells what they name: files, fonts or layouts. Both may be NULL. */
    const char *const *described_keys;
    void (*describe)(const PnpElement *element, const PnpFrame *frame, PnpDescription *description);
} PnpElementKind;

extern const PnpElementKind pnp_text_element, pnp_image_element, pnp_shape_element, pnp_qr_element,
    pnp_group_element, pnp_use_element;

#define PNP_PLACING_DEFAULTS                                                                                 \
    {                                                                                                        \
        .at = {NAN, NAN}, .step = {NAN, NAN}, .width = NAN, .height = NAN, .opacity = 1, .check = TRUE       \
    }

struct PnpElement {
    const PnpElementKind *kind;
    const PnpElement *lasting; /* itself, also in a copy that is changed for one drawing */
    int number;                /* rises in the order of painting */
    const PnpNode *typed;      /* as it stands in its list */
    const PnpNode *node;       /* with its styles and override merged in */
    const PnpNode *content;    /* the value of the kind's own key */
    const PnpExpression *when, *unless;
    const PnpNode *repeat, *each, *with;
    const PnpCards *table;      /* whose rows `each` goes through; may be NULL */
    const PnpRowGroups *groups; /* of those rows; may be NULL */
    double origin_beyond_cut;   /* that its place counts from, on the piece itself */
    gboolean has_die;           /* itself, or an element that it may show */
    PnpSequence children;
    GHashTable *layouts; /* where a column chooses the layout: from folded names to PnpSequences */
    /* The drawing of this element and the next shared_count - 1 on the piece itself, if no row changes it. */
    PnpList *shared;
    int shared_count;
};

static inline gboolean pnp_element_is_group(const PnpElement *element)
{
    return element->kind == &pnp_group_element || element->kind == &pnp_use_element;
}

/* Whether it gives itself placeholders, on which its condition and content may then depend. */
static inline gboolean pnp_element_has_own_scope(const PnpElement *element)
{
    return element->repeat != NULL || element->each != NULL || element->with != NULL;
}

/* For those who did not write the layout. */
#define PNP_OVERFLOW_ADVICE "shorten the text, or choose a larger size of card"

#define PNP_FACE_LIMIT "a million drawing operations on a face"

/* Is told each repetition whose condition holds, with its placeholders in @frame. It returns FALSE to stop.
 */
typedef gboolean (*PnpRepetitionVisitor)(const PnpElement *element, const PnpFrame *frame, int index,
                                         gpointer data);
/* With @fleeting, what a visit puts in its frame's arena lasts only for that visit. */
void pnp_element_repeat(const PnpElement *element, const PnpFrame *frame, gboolean fleeting,
                        PnpRepetitionVisitor visit, gpointer data);
/* Whether its repetitions stay where its keys put them, instead of stepping by their width. */
gboolean pnp_element_places_itself(const PnpElement *element);

/* One repetition of an element, with its keys read. */
typedef struct {
    const PnpElement *element;
    const PnpPlacing *keys;
    PnpFrame frame;
    int index;
    PnpSize whole; /* that its keys were read in; a flow then changes the frame's */
    gboolean flows;
} PnpInstance;

/* Calls @visit for each repetition whose condition holds. Instances live in the frame's arena. */
typedef void (*PnpInstanceVisitor)(const PnpInstance *instance, gpointer data);
void pnp_element_expand(const PnpElement *element, const PnpFrame *frame, PnpInstanceVisitor visit,
                        gpointer data);

gboolean pnp_element_applies(const PnpElement *element, const PnpReader *reader);

/* Whether the @value of an element's own key shows nothing. For an image, "art/{{art}}" with a blank cell
 * names only a folder, and so is blank too. */
gboolean pnp_element_is_blank(const PnpElement *element, const char *value);

PnpOpRole pnp_instance_find_role(const PnpInstance *instance);
/* Reports a picture whose @box has been squeezed to nothing. */
void pnp_instance_check_room(const PnpInstance *instance, PnpRect box);

void pnp_instance_draw(const PnpInstance *instance, PnpList *list);
void pnp_element_draw(const PnpElement *element, const PnpFrame *frame, PnpList *list);
void pnp_sequence_draw(const PnpSequence *sequence, const PnpFrame *frame, PnpList *list);

/* The elements of a group, or of the layout that `use` names. Returns: (nullable). */
const PnpSequence *pnp_element_get_sequence(const PnpElement *element, const PnpReader *reader);

/* FALSE where it is plain, without drawing, that a row has nothing to show in @sequence. */
gboolean pnp_sequence_may_show(const PnpSequence *sequence, const PnpReader *reader);
/* The frame's budget must last through it. */
void pnp_sequence_describe(const PnpSequence *sequence, const PnpFrame *frame, PnpDescription *description);
/* Whether a group without a flow is as large as the one text or flow in it. */
gboolean pnp_sequence_only_wraps(const PnpSequence *sequence);

/* The frame that @box of @frame makes. */
PnpFrame pnp_frame_inside(const PnpFrame *frame, PnpRect box);

/* `bleed`, `trim`, `safe` or four lengths. */
gboolean pnp_frame_read_box(const PnpFrame *frame, const PnpNode *node, PnpRect *box);
/* The rectangle of a board's cell. */
gboolean pnp_frame_find_cell(const PnpFrame *frame, const PnpNode *name, PnpRect *box);

gboolean pnp_sequence_has_die(const PnpSequence *sequence);

/* Adds the figure of a map with a shape's keys, and gives its `radius`. */
gboolean pnp_shape_read_figure(const PnpFrame *frame, const PnpNode *map, PnpRect box, PnpPath *path,
                               double *radius);
/* Adds the figure of a `clip`: a shape's name, or a map with a shape's keys. */
gboolean pnp_shape_read_clip(const PnpFrame *frame, const PnpNode *node, PnpRect box, PnpPath *path);

extern const char *const pnp_align_names[];
extern const char *const pnp_valign_names[];
