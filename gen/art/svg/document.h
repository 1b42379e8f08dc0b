/* A user's SVG file as a tree that can be changed and written out again. */
#pragma once

#include "base/arena.h"

/* Drawing programs wrap groups in groups, so they get more room than definitions. */
#define PNP_SVG_DEEPEST 256

/* Both count from 1. */
typedef struct {
    int line, column;
} PnpSvgSpot;

typedef struct PnpCssProperty PnpCssProperty; /* art/svg/properties.h */

/* One value that an attribute, a style or a rule gives to a property of an element. */
typedef struct PnpSvgSetting PnpSvgSetting;
struct PnpSvgSetting {
    PnpSvgSetting *next; /* a weaker one */
    const char *name, *value;
    const PnpCssProperty *property; /* NULL for an unknown one */
    PnpSvgSpot spot;
    gboolean is_attribute;
    gboolean is_void;    /* it counts as not given */
    gboolean is_unknown; /* it is not known to be drawn right */
};

/* An element, or the characters between two tags. */
typedef struct PnpSvgNode PnpSvgNode;
struct PnpSvgNode {
    const char *tag, *name;  /* with and without the prefix; NULL for characters */
    const char *space;       /* the address of its namespace; NULL for SVG's own */
    const char **attributes; /* names and values in turn, then NULL */
    const char *text;
    const char *replacement; /* of a clip: the address of a mask that takes its place; may be NULL */
    PnpSvgSetting *settings; /* the strongest first */
    PnpSvgSetting *doubts;   /* its other attributes, where they are not known */
    PnpSvgSpot spot;
    PnpSvgNode *parent, *first, *last, *previous, *next;
    gboolean is_judged, has_doubts, is_open, is_shown, has_shown_content; /* for the survey */
};

typedef struct {
    PnpSvgNode *root;
    GHashTable *by_id;
    PnpSvgNode *linked_sheets; /* a chain of characters: an @import for each xml-stylesheet instruction */
    PnpSvgSpot lost_entity;    /* of an entity that stands for another file; zeros without one */
    gboolean is_changed;       /* so the file's own bytes will not do */
    int made_ids;
    PnpArena arena;
} PnpSvgDocument;

/* Errors give the cause alone. Clear @document after a failure too. */
gboolean pnp_svg_document_read(PnpSvgDocument *document, GBytes *file, GError **error);
void pnp_svg_document_clear(PnpSvgDocument *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpSvgDocument, pnp_svg_document_clear)

/* In UTF-8, with each element's settings as its style, and so without style sheets. */
GBytes *pnp_svg_document_write(const PnpSvgDocument *document);

/* An element's name without its prefix. */
const char *pnp_svg_local_name(const char *name);
/* Of href and xlink:href, the first wins. Returns: (nullable): its name and value, within @attributes. */
const char **pnp_svg_find_link(const char **attributes);

/* Whether @node, which may be NULL, is an SVG element with one of the @names, which spaces part. */
gboolean pnp_svg_node_is(const PnpSvgNode *node, const char *names);
/* Whether @word is one of the @words, which spaces part. */
gboolean pnp_svg_is_among(const char *word, const char *words);
/* Returns: (nullable): the node after @node in the order of the file, as long as it lies in @top. */
PnpSvgNode *pnp_svg_node_after(const PnpSvgNode *node, const PnpSvgNode *top);
/* Whether there are characters other than spaces in it. */
gboolean pnp_svg_node_has_words(const PnpSvgNode *node);

/* These give NULL where there is none. A @link is "#id" or starts with "url(#id)". */
const char *pnp_svg_attribute(const PnpSvgNode *node, const char *name);
const char *pnp_svg_link(const PnpSvgNode *node);
PnpSvgNode *pnp_svg_follow(const PnpSvgDocument *document, const char *link);

/* These copy their values, and mark the document as changed. A NULL @value removes the attribute. */
void pnp_svg_set_attribute(PnpSvgDocument *document, PnpSvgNode *node, const char *name, const char *value);
void pnp_svg_set_number(PnpSvgDocument *document, PnpSvgNode *node, const char *name, double number);
void pnp_svg_rename(PnpSvgDocument *document, PnpSvgNode *node, const char *name);
/* Adds an element to @parent, in front of @before, or at the end where that is NULL. */
PnpSvgNode *pnp_svg_add(PnpSvgDocument *document, PnpSvgNode *parent, PnpSvgNode *before, const char *name);
/* The node keeps its own links, so that a loop can go on from it. */
void pnp_svg_remove(PnpSvgDocument *document, PnpSvgNode *node);

/* Gives it a new id. Returns its address, as url(#id). */
const char *pnp_svg_give_id(PnpSvgDocument *document, PnpSvgNode *node);
/* Puts a copy with an id of its own beside @node, where it is not drawn by itself. That is no change yet. */
PnpSvgNode *pnp_svg_copy(PnpSvgDocument *document, PnpSvgNode *node);

/* For the reader. */
void pnp_svg_node_insert(PnpSvgNode *parent, PnpSvgNode *before, PnpSvgNode *node);
