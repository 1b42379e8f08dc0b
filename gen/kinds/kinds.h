/* The kinds of definition that make a part. */
#pragma once

#include "part/definition.h"

typedef struct {
    const char *name; /* the value of `kind:` */
    const PnpKeyTable *keys;
    /* Returns: (nullable): NULL after errors. */
    PnpPart *(*load)(PnpDefinition *definition);
} PnpKind;

extern const PnpKind pnp_deck_kind, pnp_board_kind, pnp_diagram_kind, pnp_box_kind, pnp_rulebook_kind;

/* NULL-terminated. */
extern const PnpKind *const pnp_kinds[];

PnpPart *pnp_part_from_definition(PnpDefinition *definition);

/* A definition, a bare table, a folder of card pictures, one picture or a Markdown file. Guards against
 * definitions that load each other. Returns: (nullable): NULL after errors. */
PnpPart *pnp_part_load(PnpContext *context, const char *path, PnpPlace place);

/* The parts that a rulebook or a diagram shows, by path. */
GHashTable *pnp_figures_new(void);
/* Loads each path once, and reports its faults only then. Returns: (transfer none) (nullable). */
const PnpPart *pnp_figures_load(GHashTable *figures, PnpContext *context, const char *path, PnpPlace place);

/* The definition that a bare table gets, as YAML. Its paths start with @folder, which is "" or ends in a
 * slash. Returns: (nullable): NULL after errors. */
char *pnp_table_deck_write(PnpContext *context, const char *path, const char *folder, PnpPlace place);
/* The same for a folder of finished card pictures, with paths relative to it. */
char *pnp_picture_deck_write(PnpContext *context, const char *folder, PnpPlace place);

/* One picture as a board of the context's size. */
PnpPart *pnp_picture_board_load(PnpContext *context, const char *path, PnpPlace place);
/* A Markdown file as a rulebook with the default look. */
PnpPart *pnp_rulebook_load_markdown(PnpContext *context, const char *path, PnpPlace place);
