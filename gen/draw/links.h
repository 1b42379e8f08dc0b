/* What can be clicked in a list, and where that leads. Links paint nothing, and go wherever their list is
 * placed. */
#pragma once

#include "base/bytes.h"
#include "draw/list.h"

typedef enum { PNP_LINK_TO_WEB, PNP_LINK_TO_ANCHOR, PNP_LINK_ANCHOR, PNP_LINK_TO_SOURCE } PnpLinkKind;

struct PnpLink {
    PnpLinkKind kind;
    PnpRect box;
    const char *address;  /* on the web: a URI in ASCII */
    gconstpointer anchor; /* any pointer that stands for the anchor throughout a run; it is only compared */
    PnpBytes source;      /* what the preview is told of an element; see element/spot.h */
    const PnpLink *earlier;
};

/* Copies @link. */
void pnp_list_add_link(PnpList *list, const PnpLink *link);
/* Adds those of @from itself, not of the lists inside it. */
void pnp_list_copy_links(PnpList *list, const PnpList *from);

/* Visits those of @list and of the lists inside it, but none of figures or shadows. */
typedef void (*PnpLinkVisitor)(const PnpLink *link, const PnpOpState *state, gpointer data);
void pnp_list_visit_links(const PnpList *list, PnpLinkVisitor visit, gpointer data);

/* The same links for a reader, in the coordinates of @list and cut to what shows.
 * Returns: (transfer full) (nullable): PnpLink, with addresses of their own; NULL where there are none. */
GArray *pnp_list_collect_links(const PnpList *list);
