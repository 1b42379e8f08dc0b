/* Keeps figures with the text that they belong to. */
#include "kinds/rulebook/ties.h"

typedef struct {
    PnpGalley *galley;
    int first;
    double first_height;
} Tying;

static double get_least_height(const PnpStrip *strip)
{
    return strip->squeeze_count > 0 ? strip->squeezed[strip->squeeze_count - 1].height : strip->height;
}

/* Whether a column holds all that would stay together if the strip at @index stayed with the next. */
static gboolean may_tie(const Tying *tying, int index)
{
    const PnpGalley *galley = tying->galley;
    int count = (int)galley->strips->len, start = index, end = index + 1;
    while (start > tying->first && pnp_galley_strip(galley, start - 1)->keep &&
           !pnp_galley_strip(galley, start)->starts_page)
        start--;
    while (end + 1 < count && pnp_galley_strip(galley, end)->keep)
        end++;

    double height = pnp_galley_panel_padding(galley, pnp_galley_strip(galley, start)) +
                    pnp_galley_panel_padding(galley, pnp_galley_strip(galley, end));
    for (int i = start; i <= end; i++) {
        const PnpStrip *strip = pnp_galley_strip(galley, i);
        height +=
            (i > start ? strip->space_before : 0) + (i == end ? get_least_height(strip) : strip->height);
    }
    return height <= (start == tying->first ? tying->first_height : galley->column.height);
}

static void tie(const Tying *tying, int index)
{
    PnpStrip *strip = pnp_galley_strip(tying->galley, index);
    if (!strip->keep && !strip[1].starts_page)
        strip->keep = may_tie(tying, index);
}

void pnp_galley_tie_figures(PnpGalley *galley, int first, double first_height)
{
    const Tying tying = {galley, first, first_height};
    int count = (int)galley->strips->len;

    for (int i = first + 1; i < count; i++) {
        const PnpStrip *strip = pnp_galley_strip(galley, i), *before = strip - 1;
        if (!strip->is_figure || before->is_figure || strip->reach > 0)
            continue;

        tie(&tying, i - 1);
        if (before->is_heading && i + 1 < count && !strip[1].is_heading && !strip[1].is_figure)
            tie(&tying, i);
    }
}
