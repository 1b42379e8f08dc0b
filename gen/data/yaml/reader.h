/* Typed values from a definition's nodes, with {{placeholders}} filled in. Each function reports its own
 * errors at the node, and then returns FALSE or NULL and leaves its result alone. */
#pragma once

#include "base/color.h"
#include "base/geometry.h"
#include "base/sizes.h"
#include "data/yaml/node.h"

/* Copy it to change a member. Only diags and arena are required. */
typedef struct {
    PnpDiags *diags;
    PnpArena *arena; /* holds the texts that are filled in */
    const PnpScope *scope;
    const PnpSubject *subject;
    const PnpNode *colors;       /* the definition's named colours */
    GHashTable *translations;    /* from a text as typed to the PnpNode that replaces it */
    const PnpSource *definition; /* paths that start with a placeholder are relative to it */
    PnpSize whole;               /* what per cent is of; zero where nothing is */
    double dpi;                  /* of the unit px; 0 is the usual */
    gboolean translated;         /* scopes may hold a column "name" in its own language too, as "name@" */
    gboolean original;           /* and placeholders take that */
} PnpReader;

/* The reader for what decides rather than prints: it must not change with the language. */
PnpReader pnp_reader_original(const PnpReader *reader);

/* @node may be NULL. */
PnpPlace pnp_reader_place(const PnpReader *reader, const PnpNode *node);

/* For an error in its value. A fixed one is wrong for every card alike, so its place names none. */
PnpPlace pnp_reader_fault_place(const PnpReader *reader, const PnpNode *node);
/* Reports that the @text of @node is not @what, such as "a colour", and returns FALSE. */
gboolean pnp_reader_refuse(const PnpReader *reader, const PnpNode *node, const char *text, const char *what,
                           const char *hint);

/* Reports a node of another kind. */
gboolean pnp_read_expect(const PnpReader *reader, const PnpNode *node, PnpNodeKind kind);

PnpEvaluation pnp_reader_evaluation(const PnpReader *reader);
/* Reports each placeholder anywhere in @node that is malformed, or that the reader's scope lacks. */
gboolean pnp_check_placeholders(const PnpReader *reader, const PnpNode *node);

/* These live as long as the node and the reader's arena and scope. */
const char *pnp_read_text(const PnpReader *reader, const PnpNode *node);
/* The value of the column that @name gives without braces. */
const char *pnp_read_column(const PnpReader *reader, const PnpNode *name);
/* Words that are printed: looked up in the translations first. */
const char *pnp_read_prose(const PnpReader *reader, const PnpNode *node);
/* Relative to the file that it was typed in. It is "" where blank cells leave it without a file's name. */
const char *pnp_read_path(const PnpReader *reader, const PnpNode *node);

gboolean pnp_read_flag(const PnpReader *reader, const PnpNode *node, gboolean *flag);
gboolean pnp_read_integer(const PnpReader *reader, const PnpNode *node, int *integer);
/* "50%" is 0.5. */
gboolean pnp_read_number(const PnpReader *reader, const PnpNode *node, double *number);
/* A bare number counts in @unit: PNP_MM, or 1 for points. @whole is what per cent is of, or 0. */
gboolean pnp_read_length(const PnpReader *reader, const PnpNode *node, double unit, double whole,
                         double *length);
/* [x, y], "x,y", or one length for both. */
gboolean pnp_read_point(const PnpReader *reader, const PnpNode *node, PnpPoint *point);
/* [width, height], "WxH", one length for both, or one of @names (may be NULL). Both sides are positive. */
gboolean pnp_read_size(const PnpReader *reader, const PnpNode *node, const PnpNamedSize *names,
                       PnpSize *size);
/* [x, y, width, height]. */
gboolean pnp_read_rect(const PnpReader *reader, const PnpNode *node, PnpRect *rect);
/* One, two or four lengths in the order of CSS, as a list or with commas or spaces between. */
gboolean pnp_read_edges(const PnpReader *reader, const PnpNode *node, PnpEdges *edges);
gboolean pnp_read_color(const PnpReader *reader, const PnpNode *node, PnpColor *color);
/* The index in the NULL-terminated @choices. Any word for no picks "none". */
gboolean pnp_read_choice(const PnpReader *reader, const PnpNode *node, const char *const *choices,
                         int *choice);

/* The lengths in one text: "3,4" and "3 4" are two, but "3 mm" and "50% - 2" are one. */
GStrv pnp_lengths_split(const char *text);
