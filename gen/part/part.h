/* A part is what a definition makes: pieces of one size, whose faces are drawn on demand.
 * Faces have their origin at the top left of the cut piece, and reach out to the bleed. */
#pragma once

#include "base/description.h"
#include "data/yaml/reader.h"
#include "part/die_store.h"
#include "part/kind.h"
#include "part/load.h"

/* A card or token; the one piece of a board, box or diagram; a page of a rulebook. */
typedef struct {
    PnpSubject subject;
    const char *name; /* never NULL */
    int copies;       /* 0 leaves it out */
    int skipped;      /* further copies, which this run leaves out */
    gboolean has_back;
    gboolean new_sheet;   /* it starts a sheet */
    gboolean is_filler;   /* a blank page that only brings the next one onto a back */
    const char *bookmark; /* of a rulebook's page; may be NULL */
    const PnpDie *die;    /* NULL where it has the part's */
} PnpPiece;

/* A `sheet:` map, or the flags that stand for one. */
typedef struct {
    const PnpNode *map;     /* may be NULL */
    const PnpReader *owner; /* of its definition, for `dpi` and `defaults`; may be NULL */
} PnpSheetLayer;

#define PNP_NO_SHEET ((PnpSheetLayer){NULL, NULL})

/* Rising positions from the piece's left or top edge, without the edges themselves. */
typedef struct {
    const double *at;
    int count;
} PnpCuts;

struct PnpPart {
    const PnpKind *kind;
    PnpContext *context;
    const PnpDestination *destination;
    const PnpWording *wording; /* for captions and marks */
    const char *name;          /* for people */
    const char *section;       /* what its name calls it among its definition's parts; may be NULL */
    const char *id;            /* the same in no language, such as "lid"; may be NULL */
    const char *stem;          /* for file names */
    PnpSpan span;              /* of its size, for "does not fit" */
    PnpSheetLayer sheet;

    PnpSize size;      /* the bounds of the cut */
    PnpDie die;        /* by which its pieces are laid out; each may have one of its own, of this size */
    PnpDieStore *dies; /* those; may be NULL */
    double bleed, safe;
    double spare_bleed;  /* that its faces can make, for wherever all of the bleed is printed */
    gboolean stands;     /* its pieces are standees */
    gboolean is_window;  /* it shows a piece of something larger, and reports itself what its edge hides */
    gboolean stays_flat; /* its pages are never folded into a booklet */
    PnpSize stowed;      /* a box's outside, once it is made */
    double stowed_depth; /* 0 for what is not */
    PnpCuts seams_x, seams_y; /* a board's own: cut here first */
    PnpCuts gaps_x, gaps_y;   /* between cells: where a seam does least harm */

    PnpPiece *pieces;
    int piece_count;

    /* Any thread. Never NULL; faults go to the context's diags. */
    PnpList *(*draw)(const PnpPart *part, int piece, PnpSide side);
    /* Any thread. Tells all that the user asked a face to show, and nothing of how it is drawn. A part that
     * has pages tells them all at once. */
    void (*describe)(const PnpPart *part, int piece, PnpSide side, PnpDescription *description);
    /* Returns: (nullable): a card's cell, by folded column name. May be NULL itself. */
    const char *(*get_value)(const PnpPart *part, int piece, const char *column);
    /* Adds the names of its columns, borrowed. NULL where get_value is. */
    void (*list_columns)(const PnpPart *part, GPtrArray *names);
    /* Whether the file at @path is one of its figures. May be NULL. */
    gboolean (*shows)(const PnpPart *part, const char *path);
    /* Returns: (transfer full) (nullable): the part as release 1.0 laid it out, which is what that release's
     * print records hold. NULL itself where nothing has moved since. */
    PnpPart *(*remake_as_release_1)(const PnpPart *part);
    /* Draws again what it has drawn ahead, after its bleed has grown. NULL where there is no spare bleed. */
    void (*follow_bleed)(PnpPart *part);
    /* Frees what the kind added to this struct, which is the first member of its own. May be NULL. */
    void (*clear)(PnpPart *part);
    struct PnpPreflight *preflight;
    GHashTable *by_name; /* the pieces, counted from 1; filled at the first search */
    PnpArena arena;
};

/* The origin of the boxes that --guides draws round elements. */
extern const PnpSpan pnp_guide_origin;

/* Allocates @struct_size zeroed bytes that start with a part. */
PnpPart *pnp_part_new(gsize struct_size, const PnpKind *kind, const PnpLoad *load);
void pnp_part_free(PnpPart *part);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPart, pnp_part_free)

/* An array that owns its parts. */
GPtrArray *pnp_parts_new(void);
/* Takes @part. Returns FALSE, and adds nothing, where that is NULL. */
gboolean pnp_parts_add(GPtrArray *parts, PnpPart *part);
/* The first part of the file at @path. Returns: (transfer full) (nullable): NULL after errors. */
PnpPart *pnp_part_load(const PnpLoad *load, const char *path, PnpPlace place);

static inline gboolean pnp_part_has_cards(const PnpPart *part)
{
    return part->kind->pieces == PNP_PIECES_CARDS;
}

/* A rectangle with a longer side counts as a card. */
#define PNP_LARGEST_TOKEN (38 * PNP_MM)

/* Whether its pieces are cards, rather than tokens or standees. */
static inline gboolean pnp_part_has_playing_cards(const PnpPart *part)
{
    return pnp_part_has_cards(part) && pnp_die_is_straight(&part->die) && !part->stands &&
           MAX(part->size.width, part->size.height) > PNP_LARGEST_TOKEN;
}

static inline gboolean pnp_part_has_pages(const PnpPart *part)
{
    return part->kind->pieces == PNP_PIECES_PAGES;
}

/* Gives a board, box or diagram its one piece, and a rectangular outline unless it has one. */
void pnp_part_set_single(PnpPart *part, int copies, gboolean has_back);

/* For a press, or a sheet with gaps. Call it before faces are drawn, and after they are described. */
static inline void pnp_part_take_spare_bleed(PnpPart *part)
{
    if (part->spare_bleed <= part->bleed)
        return;

    part->bleed = part->spare_bleed;
    part->follow_bleed(part);
}

/* Draws a face with preflight, guides and low ink applied. Returns: (transfer full). */
PnpList *pnp_part_draw(const PnpPart *part, int piece, PnpSide side);

int pnp_part_count_copies(const PnpPart *part);
/* The same for a part that has cards, and 0 for any other. */
int pnp_part_count_cards(const PnpPart *part);
/* Whether any piece with copies has a back. */
gboolean pnp_part_has_backs(const PnpPart *part);
/* Returns the first piece of that name, or of a part with that id, in any letter case; or -1. Only while
 * definitions load. */
int pnp_part_find_piece(const PnpPart *part, const char *name);
/* Reports at @place that the part has no piece of that name, and suggests one. */
void pnp_part_report_unknown(const PnpPart *part, const char *name, PnpPlace place);
/* Returns: (nullable): the card that a message about a face is to name. Other kinds have only one piece. */
const PnpSubject *pnp_part_get_subject(const PnpPart *part, int piece);

static inline const PnpDie *pnp_part_get_die(const PnpPart *part, int piece)
{
    return part->pieces[piece].die != NULL ? part->pieces[piece].die : &part->die;
}

/* Gives a piece the die that @blank becomes with the traced @lines. */
void pnp_part_set_die(PnpPart *part, int piece, const PnpDie *blank, const PnpList *lines);
/* Whether @holds for the die of any piece with copies. */
gboolean pnp_part_has_die(const PnpPart *part, gboolean (*holds)(const PnpDie *die));
/* Whether all pieces with copies are cut alike. */
gboolean pnp_part_has_one_die(const PnpPart *part);
/* Whether its pieces have outlines of their own. Its die is then the rectangle round them. */
gboolean pnp_part_outlines_differ(const PnpPart *part);
