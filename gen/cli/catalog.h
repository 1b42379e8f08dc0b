/* Every key table of the format, for the schema and the reference. */
#pragma once

#include "data/yaml/keys.h"

/* A kind of file, by the value of its `kind:`. */
typedef struct {
    const char *name;
    const PnpKeyTable *keys;
} PnpFileKind;

/* Returns: (transfer full): an array of PnpFileKind. */
GArray *pnp_file_kinds_list(void);

/* Returns: (transfer container): each table once, with bases and inner tables after their first user. */
GPtrArray *pnp_key_tables_list(void);

/* One that reads well after "in", also for a table that is named as a heading of the help. */
const char *pnp_key_table_name(const PnpKeyTable *table);
/* That name as one word: "a board's labels" gives "board-labels". */
char *pnp_key_table_id(const PnpKeyTable *table);

/* Returns: (nullable): the keys of the maps that may stand at @key. */
const PnpKeyTable *pnp_key_get_inner(const PnpKey *key);

/* What a key takes, for people: "length", "left, center, right". */
char *pnp_key_describe_value(const PnpKey *key);
