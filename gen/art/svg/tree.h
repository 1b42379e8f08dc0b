/* The plain SVG that Cairo writes, as a tree of elements. */
#pragma once

#include "base/arena.h"
#include "base/geometry.h"

typedef struct PnpSvgProperty PnpSvgProperty;
struct PnpSvgProperty {
    const PnpSvgProperty *next;
    const char *name, *value;
};

typedef struct PnpSvgElement PnpSvgElement;
struct PnpSvgElement {
    const char *name;
    const PnpSvgProperty *properties; /* its attributes, and the entries of its style */
    PnpSvgElement *parent, *first, *last, *next;
};

typedef struct {
    PnpSvgElement *root;
    GHashTable *by_id;
    PnpArena arena;
} PnpSvgTree;

/* Clear @tree after a failure too. */
gboolean pnp_svg_tree_parse(PnpSvgTree *tree, const GString *text);
void pnp_svg_tree_clear(PnpSvgTree *tree);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpSvgTree, pnp_svg_tree_clear)

/* Returns: (nullable): the element that "#id" or "url(#id)" names. */
const PnpSvgElement *pnp_svg_tree_follow(const PnpSvgTree *tree, const char *link);

/* @element may be NULL. */
gboolean pnp_svg_is(const PnpSvgElement *element, const char *name);

/* These give NULL, @fallback and the identity where the element does not say. */
const char *pnp_svg_get(const PnpSvgElement *element, const char *name);
double pnp_svg_get_number(const PnpSvgElement *element, const char *name, double fallback);
PnpMatrix pnp_svg_get_matrix(const PnpSvgElement *element, const char *name);

/* Reads up to @most numbers from among other text, and returns how many there were in all. */
int pnp_svg_read_numbers(const char *text, double *numbers, int most);
