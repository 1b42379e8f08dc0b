/* Counts spans, since one may lie inside another of its kind. */
#include "text/emphasis.h"

#include "text/rich.h"

void pnp_open_emphasis_count(PnpOpenEmphasis *open, MD_SPANTYPE type, int step)
{
    if (type == MD_SPAN_STRONG)
        open->bold += step;
    else if (type == MD_SPAN_EM)
        open->italic += step;
    else if (type == MD_SPAN_CODE)
        open->code += step;
    else if (type == MD_SPAN_DEL)
        open->strike += step;
}

unsigned pnp_open_emphasis_get(const PnpOpenEmphasis *open)
{
    unsigned emphasis = 0;
    if (open->bold > 0)
        emphasis |= PNP_BOLD;
    if (open->italic > 0)
        emphasis |= PNP_ITALIC;
    if (open->code > 0)
        emphasis |= PNP_CODE;
    if (open->strike > 0)
        emphasis |= PNP_STRIKE;
    return emphasis;
}
