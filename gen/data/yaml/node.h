/* A definition as a tree with source positions. Scalars stay as they were typed. Nodes never change. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "formula/expression.h"

typedef enum { PNP_SCALAR, PNP_LIST, PNP_MAP } PnpNodeKind;

typedef struct PnpNode PnpNode;
struct PnpNode {
    PnpNodeKind kind;
    PnpSpan span;
    gboolean templated;            /* it, or something in it, has a template */
    const PnpExpression *template; /* of a scalar with placeholders; else NULL */
    const char *text;              /* of a scalar; "" where nothing was typed */
    /* Of a plain length such as "5" or "9pt", which each card would parse again: its number, in points if it
     * has a unit. */
    enum { PNP_NO_LENGTH, PNP_BARE_LENGTH, PNP_LENGTH_IN_POINTS } length_kind;
    double length;
    int count; /* of a list or a map */
    const PnpNode **items;
    const PnpNode **keys; /* of a map: scalars, beside their items */
};

/* Returns: (nullable): NULL too where @map is NULL or no map. */
const PnpNode *pnp_node_get(const PnpNode *map, const char *key);
/* Returns: (nullable): the value of @key where that is a scalar. */
const char *pnp_node_get_text(const PnpNode *map, const char *key);
/* Returns: (nullable): the same where it is a map. */
const PnpNode *pnp_node_get_map(const PnpNode *map, const char *key);

/* For a key that takes one value or a list of them: anything but a list counts as a list of one. */
int pnp_node_count_as_list(const PnpNode *node);
const PnpNode *pnp_node_item_as_list(const PnpNode *node, int index);

/* What is wrong with @node where one of another @kind is needed. */
PnpMistake pnp_node_mistake(PnpArena *arena, const PnpNode *node, PnpNodeKind kind);

/* These borrow @text and @key. */
PnpNode *pnp_node_new_scalar(PnpArena *arena, PnpSpan span, const char *text);
/* A scalar that is text and never a template, as a cell or a flag is. */
PnpNode *pnp_node_new_literal(PnpArena *arena, PnpSpan span, const char *text);
/* An empty list or map with room for @capacity entries. */
PnpNode *pnp_node_new_collection(PnpArena *arena, PnpSpan span, PnpNodeKind kind, int capacity);
/* @key is NULL for a list. */
void pnp_node_append(PnpNode *collection, const PnpNode *key, const PnpNode *item);
/* A map of one key, which it borrows. */
const PnpNode *pnp_node_new_entry(PnpArena *arena, PnpSpan span, const char *key, const PnpNode *value);

/* The keys of both maps, with @over's values winning. Either may be NULL. */
const PnpNode *pnp_node_merge(PnpArena *arena, const PnpNode *under, const PnpNode *over);
const PnpNode *pnp_node_without(PnpArena *arena, const PnpNode *map, const char *key);

/* Returns: (transfer full): a map's keys, borrowed, in a NULL-terminated array. @map may be NULL. */
const char **pnp_node_list_keys(const PnpNode *map);
