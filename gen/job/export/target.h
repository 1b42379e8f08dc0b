/* Export targets: what a shop, a vendor, a cutter or a virtual table wants, read from a YAML file. */
#pragma once

#include "data/yaml/keys.h"
#include "part/part.h"
#include "write/pdf/pdf.h"

typedef enum {
    PNP_WRITES_PDFX,
    PNP_WRITES_PICTURES,
    PNP_WRITES_CARDS,
    PNP_WRITES_TTS,
    PNP_WRITES_CUT,
    PNP_WRITES_VTT
} PnpWrites;
typedef enum {
    PNP_ORDER_FRONT_BACK,
    PNP_ORDER_BACK_FRONT,
    PNP_ORDER_BACK_LAST,
    PNP_ORDER_TWO_FILES
} PnpFaceOrder;
typedef enum { PNP_DIE_AUTO, PNP_DIE_ALL, PNP_DIE_NONE } PnpDieLines;
typedef enum { PNP_SHAPE_RECT, PNP_SHAPE_ELLIPSE, PNP_SHAPE_HEXAGON, PNP_SHAPE_OTHER } PnpCutShape;

/* The keys of a target that are flags too. */
typedef struct {
    double bleed, board_bleed, safe; /* negative: the definition's own */
    PnpPdfStandard standard;
    const char *profile; /* NULL: the bundled one */
    double ink_limit;
    gboolean outlines;
    PnpFaceOrder order;
    PnpDieLines die_lines;
    const char *die_name, *fold_name;
    gboolean die_file;
    int page_multiple;      /* 0 for none */
    const char *url_prefix; /* may be NULL */
    PnpColor cut_color, fold_color;
} PnpExportOptions;

/* A size that a vendor sells. */
typedef struct {
    const char *name;
    int kind; /* in pnp_kinds */
    PnpCutShape shape;
    PnpSize size;
    PnpSize canvas; /* of the file, with the piece in its middle; zero for the size and the bleed */
    gboolean one_sided;
} PnpProduct;

typedef struct {
    PnpExportOptions options;
    const char *format, *kind, *name, *description, *note, *profile_note;
    PnpWrites writes;
    const PnpNode *takes, *sizes, *sheet;
    double dpi, min_dpi;
    const char *endings[2]; /* of a picture's name, by PnpSide */
    gboolean job_sheet, more_sizes;

    const PnpNode *root;
    gboolean is_bundled;
    guint kinds; /* a bit for each of pnp_kinds that it takes */
    PnpProduct *products;
    int product_count; /* 0: any size */
    PnpLoader *loader;
    PnpArena arena;
} PnpTarget;

static inline gboolean pnp_target_is_virtual(const PnpTarget *target)
{
    return target->writes == PNP_WRITES_TTS || target->writes == PNP_WRITES_VTT;
}

extern const PnpKeyTable pnp_export_flags, pnp_target_keys;

/* Returns: (transfer full): the sorted names of the user's and the bundled targets, NULL-terminated. */
GStrv pnp_targets_list(void);
/* Returns: (transfer full): what a target is for, in one line. */
char *pnp_target_describe(const char *name);

/* Returns: (nullable): the file that @name means: a path, a target of the user's, or a bundled one. */
char *pnp_target_find(const char *name);
/* Returns: (nullable): NULL after errors. */
PnpTarget *pnp_target_load(const char *path, PnpDiags *diags);
void pnp_target_free(PnpTarget *target);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpTarget, pnp_target_free)
