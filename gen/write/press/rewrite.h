/* Makes a changed copy of a page's list, for the steps that prepare it for a press. */
#pragma once

#include "draw/list.h"

/* An operation, and the groups that it lies in. */
typedef struct PnpPdfFrame PnpPdfFrame;
struct PnpPdfFrame {
    const PnpPdfFrame *outer; /* its group's; NULL on the page itself */
    const PnpList *list;
    const PnpOp *op;
    PnpMatrix matrix; /* from the list to the page */
    PnpRect bounds;   /* of what can show of it, on the page */
    double opacity;   /* of its groups together */
};

typedef struct PnpPdfRewrite PnpPdfRewrite;
struct PnpPdfRewrite {
    /* Called in painting order for all that can show. It may add what stands for the operation to @out, and
     * return TRUE. Otherwise the operation is kept, and a group is entered. */
    gboolean (*replace)(PnpPdfRewrite *rewrite, const PnpPdfFrame *frame, PnpList *out);
    /* After a group that was entered. May be NULL. */
    void (*leave)(PnpPdfRewrite *rewrite, const PnpPdfFrame *frame);
    /* No list is kept that holds operations which cannot show, and so were not looked at. */
    gboolean drop_hidden;
};

/* Returns: (transfer full): it keeps every inner list in which nothing was replaced. */
PnpList *pnp_pdf_rewrite(PnpPdfRewrite *rewrite, PnpList *list, PnpRect area);

/* The two colours of a shape or a run, in painting order. Other operations have none. */
gboolean pnp_pdf_op_colors(PnpOp *op, PnpColor *colors[2]);

/* An array of small rectangles on the page that together cover a path's line and @reach round it. */
GArray *pnp_pdf_edge_boxes(const PnpPath *path, PnpMatrix matrix, double reach, gboolean close_all);
/* The same for the stroke of the frame's shape. */
GArray *pnp_pdf_stroke_boxes(const PnpPdfFrame *frame);
