/* What can be clicked in a list, and where that leads. Links paint nothing, and go wherever their list is
 * placed. */
#pragma once

#include "draw/list.h"

typedef enum { PNP_LINK_TO_WEB, PNP_LINK_TO_ANCHOR, PNP_LINK_ANCHOR } PnpLinkKind;

struct PnpLink {
    PnpLinkKind kind;
    PnpRect box;
    const char *address;  /* on the web: a URI in ASCII */
    gconstpointer anchor; /* any pointer that stands for the anchor throughout a run; it is only compared */
    const PnpLink *earlier;
};

/* Copies @link. */
void pnp_list_add_link(PnpList *list, const PnpLink *link);
/* Adds those of @from itself, not of the lists inside it. */
void pnp_list_copy_links(PnpList *list, const PnpList *from);

/* Those of @list and of the lists inside it, in its coordinates and cut to what shows; none from figures.
 * Returns: (transfer full) (nullable): PnpLink, with addresses of their own; NULL where there are none. */
GArray *pnp_list_collect_links(const PnpList *list);
