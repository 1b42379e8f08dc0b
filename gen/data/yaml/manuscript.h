/* A YAML file as it is typed, with its comments, line ends and encoding, and where each value lies in it. */
#pragma once

#include "base/bytes.h"
#include "data/yaml/node.h"

/* The text of one node. */
typedef struct PnpExtent PnpExtent;
struct PnpExtent {
    PnpNodeKind kind;
    gboolean is_alias;
    gboolean is_named; /* by an alias */
    gboolean is_block; /* a list or map without brackets, or a scalar after | or > */
    int line, column;  /* as in the node's span */
    gsize start, end;  /* bytes of the text, with an anchor or a tag */
    const char *text;  /* of a scalar */
    int count;
    const PnpExtent **parts; /* of a map: keys and values in turn */
};

typedef struct {
    const char *text; /* in UTF-8, with any byte-order mark */
    gsize length;
    const char *utf16; /* the file's encoding, where it is not UTF-8 */
    const PnpExtent *root;
    PnpArena arena;
} PnpManuscript;

/* Returns: (nullable): NULL where @bytes are not YAML. */
PnpManuscript *pnp_manuscript_new(PnpBytes bytes);
/* Accepts NULL. */
void pnp_manuscript_free(PnpManuscript *manuscript);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpManuscript, pnp_manuscript_free)

/* Returns: (nullable): where @node, which was read from the same file, is typed. */
const PnpExtent *pnp_manuscript_find(const PnpManuscript *manuscript, const PnpNode *node);
/* Returns: (nullable): the value that is typed for @key in @map, which may be NULL or no map. */
const PnpExtent *pnp_extent_get(const PnpExtent *map, const char *key);

/* Where the line that holds the byte at @offset ends, before its line end. */
gsize pnp_manuscript_find_line_end(const PnpManuscript *manuscript, gsize offset);
/* The bytes that end that line. A last line without any gets those of the line before. */
const char *pnp_manuscript_get_line_break(const PnpManuscript *manuscript, gsize offset);

/* Returns: (transfer full): the first lines of @extent, whole, without their common indentation. */
char *pnp_manuscript_quote(const PnpManuscript *manuscript, const PnpExtent *extent, int most_lines);
