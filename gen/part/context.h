/* What every definition in one run shares. */
#pragma once

#include "data/loader.h"
#include "data/styled.h"
#include "part/options.h"
#include "part/workspace.h"

/* The table that --data stands for. */
typedef struct {
    const char *path, *worksheet; /* each may be NULL */
    gboolean is_heeded;
} PnpReplacedTable;

/* One that was read before a deck said which that is. */
typedef struct PnpReadTable {
    const struct PnpReadTable *earlier;
    const char *path, *worksheet;
    PnpSpan span;
} PnpReadTable;

typedef struct {
    const PnpOptions *options;
    PnpDiags *diags;
    PnpLoader *loader;

    PnpWorkspace *workspace;
    gboolean owns_workspace;
    PnpArtStore *art;
    const PnpFonts *fonts; /* without any definition's names: for our own captions */
    GHashTable *wordings;  /* see load.h */
    PnpStyledCells *styled;
    PnpReplacedTable replaced;
    const PnpReadTable *read_unreplaced;
    GHashTable *languages; /* the codes that the definitions so far are written in or translated into */
    GHashTable *settable;  /* the folded names that the definitions so far could take from --set */

    int subjects;                /* the cards so far, which gives each its order */
    int held_files, held_pieces; /* that were loaded for the `holds` of all boxes */
    _Atomic gboolean exhausted;  /* a face has passed its limit, so the run has failed and draws no more */
} PnpContext;

/* Borrows its arguments, and refreshes @workspace. NULL @options are the defaults, and without a @workspace
 * it makes one of its own. */
PnpContext *pnp_context_new(const PnpOptions *options, PnpWorkspace *workspace, PnpDiags *diags);
void pnp_context_free(PnpContext *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpContext, pnp_context_free)

/* Where cells of @table have looks of their own, notes those, takes the table over and returns TRUE. */
gboolean pnp_context_keep_looks(PnpContext *context, PnpTable *table);

/* Returns: (transfer full): every path that was read or looked for, in no fixed order. */
GPtrArray *pnp_context_list_paths(const PnpContext *context);
