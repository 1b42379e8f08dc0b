/* A block's text as it is printed: with the page numbers of its references, and with its links. */
#pragma once

#include "draw/links.h"
#include "kinds/rulebook/galley.h"
#include "text/ranges.h"

typedef struct {
    int from, to; /* bytes */
    PnpLink link; /* without a box */
} PnpPassageLink;

typedef struct {
    PnpRich rich;
    GArray *links; /* PnpPassageLink */
    PnpSpan span;
    PnpArena arena;
    /* Once it is set: */
    PnpTextStyle style;
    PnpText *text;
    PnpTextRanges *ranges;
} PnpPassage;

PnpPassage *pnp_passage_new(const PnpGalley *galley, const PnpBlock *block);
/* What is left of a set @passage from its line at @index on. It is not set. */
PnpPassage *pnp_passage_new_rest(const PnpPassage *passage, int index);
/* Accepts NULL. */
void pnp_passage_free(PnpPassage *passage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPassage, pnp_passage_free)

/* Breaks it into lines, once, and reports what cannot be made to fit @width. */
void pnp_passage_set(PnpPassage *passage, const PnpGalley *galley, const PnpTextStyle *style, double width);
/* A new passage, and set. */
PnpPassage *pnp_galley_set_text(const PnpGalley *galley, const PnpBlock *block, const PnpTextStyle *style,
                                double width);

static inline const PnpTextMetrics *pnp_passage_get_metrics(const PnpPassage *passage)
{
    return pnp_text_get_metrics(passage->text);
}

/* As pnp_text_draw_line() and pnp_text_draw(). */
void pnp_passage_draw_line(const PnpPassage *passage, int index, PnpList *list, PnpPoint at, double width);
void pnp_passage_draw(const PnpPassage *passage, PnpList *list, PnpRect box);

/* Makes @box lead where @link does, if that is anywhere. */
void pnp_block_link_draw(const PnpBlockLink *link, PnpList *list, PnpRect box);
