/* Tables that describe each key once. They drive parsing, suggestions, flags, the JSON Schema and the
 * reference page, so a key's help is a full, short description for users, with its default. */
#pragma once

#include "data/yaml/reader.h"

#include <stddef.h>

/* Each with the C type that it fills. */
typedef enum {
    PNP_KEY_TEXT,    /* const char * */
    PNP_KEY_PROSE,   /* const char *, translated */
    PNP_KEY_PATH,    /* const char * */
    PNP_KEY_FLAG,    /* gboolean */
    PNP_KEY_INTEGER, /* int */
    PNP_KEY_NUMBER,  /* double */
    PNP_KEY_LENGTH,  /* double; bare millimetres, not negative; per cent of the shorter side */
    PNP_KEY_POINTS,  /* double; bare points */
    PNP_KEY_POINT,   /* PnpPoint */
    PNP_KEY_SIZE,    /* PnpSize; card sizes by name */
    PNP_KEY_PAPER,   /* PnpSize; papers by name */
    PNP_KEY_EDGES,   /* PnpEdges; not negative */
    PNP_KEY_COLOR,   /* PnpColor */
    PNP_KEY_CHOICE,  /* an enum or int: the index in choices */
    /* These fill a const PnpNode *, for the owner to read. */
    PNP_KEY_ELEMENTS, /* a list of elements */
    PNP_KEY_LIST,
    PNP_KEY_MAP,
    PNP_KEY_ANY,
} PnpKeyType;

typedef struct PnpKeyTable PnpKeyTable;

typedef struct {
    const char *name;
    PnpKeyType type;
    size_t offset;
    const char *help;
    const char *const *choices; /* NULL-terminated */
    double min, max;            /* of a number, or of a length in points; both 0 for no bounds */
    const PnpKeyTable *inner;   /* the keys of a map here, or of the maps in a list; for the schema */
    gboolean required;
} PnpKey;

/* PNP_KEY(Board, border, "border", PNP_KEY_LENGTH, "The rim round the cells", .required = TRUE) */
#define PNP_KEY(Struct, member, key, kind, ...)                                                              \
    {                                                                                                        \
        .name = (key), .type = (kind), .offset = offsetof(Struct, member), .help = __VA_ARGS__               \
    }

struct PnpKeyTable {
    const char *name; /* reads well after "in": "a deck", "a text element" */
    const PnpKey *keys;
    int count;
    const PnpKeyTable *base; /* further keys, whose struct is the first member of this one's */
};

#define PNP_KEY_TABLE(name, keys, base)                                                                      \
    {                                                                                                        \
        (name), (keys), G_N_ELEMENTS(keys), (base)                                                           \
    }

/* Returns: (nullable): searches the bases too. */
const PnpKey *pnp_keys_find(const PnpKeyTable *table, const char *name);

/* Fills the members of @out that @map names, and leaves the others at the defaults that you gave them. So
 * does a blank value (data/yaml/blanks.h), in a key that is not text. Reports every unknown key, missing
 * key and bad value, and returns FALSE if there was one. */
gboolean pnp_keys_read(const PnpReader *reader, const PnpNode *map, const PnpKeyTable *table, void *out);

/* The same, but passes over values with placeholders: for checking a template before it has a row. */
gboolean pnp_keys_read_fixed(const PnpReader *reader, const PnpNode *map, const PnpKeyTable *table,
                             void *out);
