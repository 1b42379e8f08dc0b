/* The one way to make a changed copy of a list. Whatever a mapper does not replace is carried over whole. */
#pragma once

#include "draw/list.h"

/* An operation, and the groups that it lies in. */
typedef struct PnpOpSite PnpOpSite;
struct PnpOpSite {
    const PnpOpSite *outer; /* its group's; NULL in the list that is mapped */
    const PnpList *list;
    const PnpOp *op;
    PnpMatrix matrix; /* from its list to the one that is mapped */
    PnpRect bounds;   /* of what can show of it, in the list that is mapped */
    double opacity;   /* of its groups together */
};

/* Embed it as the first member of your own struct. */
typedef struct PnpMapper PnpMapper;
struct PnpMapper {
    /* Called in painting order for all that can show. It may add what stands for the operation to @out, and
     * return TRUE. Otherwise the operation is kept, and a group is entered. */
    gboolean (*replace)(PnpMapper *mapper, const PnpOpSite *site, PnpList *out);
    /* After a group that was entered. May be NULL. */
    void (*leave)(PnpMapper *mapper, const PnpOpSite *site);
    /* No list is kept that holds operations which cannot show, and so were not looked at. */
    gboolean drop_hidden;
    /* Every list that is entered is copied, and no copy is shared. Otherwise a list in which nothing was
     * replaced is kept, and the copy of a shared list is shared. */
    gboolean unshare;
};

/* Only what overlaps @area can show. Returns: (transfer full). */
PnpList *pnp_list_map(PnpMapper *mapper, PnpList *list, PnpRect area);

/* Returns whether it changed @color. */
typedef gboolean (*PnpRecolor)(PnpColor *color, gpointer data);
/* For a replace(): if @recolor changes a colour or a gradient's stop of @op, adds the result to @out and
 * returns TRUE. */
gboolean pnp_list_add_recolored(PnpList *out, const PnpOp *op, PnpRecolor recolor, gpointer data);

/* Without the operations outside @window, so that a page holds only what it shows. Returns: (transfer full).
 */
PnpList *pnp_list_crop(PnpList *list, PnpRect window);
/* pnp_list_add_clipped() of the same. */
void pnp_list_add_cropped(PnpList *list, PnpList *inner, PnpMatrix matrix, PnpRect window);
