/* Sorts parts into decks, tokens, standees, boards and books, and packs them onto a table. */
#include "job/export/play.h"

#include "part/making.h"

/* A longer card is a mat, which lies in front of its player. */
#define LARGEST_CARD (150 * PNP_MM)
/* Of so few pieces each gets a spot; of so few different ones, each kind does. */
#define MOST_LOOSE 24
#define MOST_KINDS 48
/* More shapes with backs than this are there to be shuffled. */
#define MOST_SHAPES 8
#define SPOT_GAP (3 * PNP_MM)
#define PLOT_GAP (12 * PNP_MM)
#define ZOOM_STEP 0.97

static int count_kinds(const PnpPart *part)
{
    int kinds = 0;
    for (int i = 0; i < part->piece_count; i++)
        kinds += part->pieces[i].copies > 0;
    return kinds;
}

static gboolean is_deck(const PnpEntry *entry)
{
    const PnpPart *part = entry->part;
    double longer = MAX(part->size.width, part->size.height);
    if (longer > LARGEST_CARD || (entry->making != NULL && entry->making->is_of_paper))
        return FALSE;

    int kinds = count_kinds(part);
    if (kinds > MOST_KINDS)
        return TRUE;
    if (longer <= PNP_LARGEST_TOKEN || entry->making == &pnp_thick_making)
        return FALSE;

    gboolean is_plain = pnp_die_is_straight(&part->die) || pnp_part_cut_shape(part) != PNP_SHAPE_OTHER;
    return is_plain || (kinds > MOST_SHAPES && pnp_part_has_backs(part));
}

PnpPlay pnp_entry_find_play(const PnpEntry *entry)
{
    const PnpPart *part = entry->part;
    if (pnp_part_has_pages(part))
        return PNP_PLAYS_AS_BOOK;
    if (part->kind->is_mounted)
        return PNP_PLAYS_AS_BOARD;
    if (!pnp_part_has_cards(part) || (entry->making != NULL && entry->making->is_solid))
        return PNP_PLAYS_NOT;
    if (part->stands)
        return PNP_PLAYS_AS_STANDEES;
    return is_deck(entry) ? PNP_PLAYS_AS_DECK : PNP_PLAYS_AS_TOKENS;
}

static GArray *list_spots(const PnpPart *part, PnpPlay play)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(PnpTableSpot));
    int copies = pnp_part_count_copies(part);
    if (play == PNP_PLAYS_AS_DECK || play == PNP_PLAYS_AS_BOOK || count_kinds(part) > MOST_KINDS)
        return g_array_append_vals(spots, &(PnpTableSpot){-1, copies}, 1);

    for (int i = 0; i < part->piece_count; i++) {
        int together = copies > MOST_LOOSE ? part->pieces[i].copies : 1;
        for (int laid = 0; laid < part->pieces[i].copies; laid += together)
            g_array_append_vals(spots, &(PnpTableSpot){i, together}, 1);
    }
    return spots;
}

PnpPoint pnp_plot_find_spot(const PnpPlot *plot, int index)
{
    int column = index % plot->columns, row = index / plot->columns;
    return (PnpPoint){plot->rect.x + (column + 0.5) * plot->pitch.width,
                      plot->rect.y + (row + 0.5) * plot->pitch.height};
}

static void measure_plot(PnpPlot *plot, const PnpTableRules *rules, double zoom)
{
    int count = (int)plot->spots->len;
    PnpSize spot = rules->measure(plot, zoom);
    plot->pitch = (PnpSize){spot.width + SPOT_GAP * zoom, spot.height + SPOT_GAP * zoom};

    /* A little wider than high, as the table is. */
    double columns = ceil(sqrt(1.3 * count * plot->pitch.height / plot->pitch.width));
    int rows = (int)ceil(count / CLAMP(columns, 1, count));
    plot->columns = (count + rows - 1) / rows;
    plot->rect = (PnpRect){0, 0, plot->columns * plot->pitch.width, rows * plot->pitch.height};
}

static double area_of(PnpRect rect)
{
    return rect.width * rect.height;
}

static int taller_first(gconstpointer a, gconstpointer b)
{
    const PnpPlot *first = *(const PnpPlot *const *)a, *second = *(const PnpPlot *const *)b;
    return pnp_compare_numbers(second->rect.height, first->rect.height);
}

/* Puts the plot into the corner of the smallest free rectangle that holds it, and parts what is left of that.
 */
static gboolean place(PnpPlot *plot, double gap, GArray *vacant)
{
    PnpSize size = {plot->rect.width + gap, plot->rect.height + gap};
    const PnpRect *rects = (const PnpRect *)(void *)vacant->data;
    int best = -1;
    for (int i = 0; i < (int)vacant->len; i++)
        if (rects[i].width >= size.width && rects[i].height >= size.height &&
            (best < 0 || area_of(rects[i]) < area_of(rects[best])))
            best = i;
    if (best < 0)
        return FALSE;

    PnpRect taken = rects[best];
    plot->rect.x = taken.x + gap / 2;
    plot->rect.y = taken.y + gap / 2;

    PnpRect right = {taken.x + size.width, taken.y, taken.width - size.width, taken.height};
    PnpRect below = {taken.x, taken.y + size.height, taken.width, taken.height - size.height};
    if (area_of(right) > area_of(below))
        below.width = size.width;
    else
        right.height = size.height;
    g_array_index(vacant, PnpRect, best) = right;
    g_array_append_val(vacant, below);
    return TRUE;
}

static gboolean pack(GArray *plots, const PnpTableRules *rules, double zoom)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (guint i = 0; i < plots->len; i++) {
        measure_plot(&g_array_index(plots, PnpPlot, i), rules, zoom);
        g_ptr_array_add(order, &g_array_index(plots, PnpPlot, i));
    }
    g_ptr_array_sort(order, taller_first);

    PnpRect room = {0, 0, rules->room.width, rules->room.height - rules->reserved * zoom}, used = PNP_NO_RECT;
    g_autoptr(GArray) vacant = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    g_array_append_val(vacant, room);
    for (guint i = 0; i < order->len; i++) {
        if (!place(order->pdata[i], PLOT_GAP * zoom, vacant))
            return FALSE;
        used = pnp_rect_union(used, ((const PnpPlot *)order->pdata[i])->rect);
    }

    /* Without a board, the middle of the table is where the game is played. */
    gboolean is_centred = plots->len == 1;
    for (guint i = 0; i < plots->len; i++)
        is_centred |= g_array_index(plots, PnpPlot, i).play == PNP_PLAYS_AS_BOARD;

    for (guint i = 0; i < plots->len && is_centred; i++) {
        g_array_index(plots, PnpPlot, i).rect.x += pnp_rect_center(room).x - pnp_rect_center(used).x;
        g_array_index(plots, PnpPlot, i).rect.y += pnp_rect_center(room).y - pnp_rect_center(used).y;
    }
    return TRUE;
}

static void clear_plot(gpointer plot)
{
    g_array_unref(((PnpPlot *)plot)->spots);
}

PnpTableLayout pnp_table_lay_out(const PnpFit *fits, int count, const PnpTableRules *rules)
{
    PnpTableLayout layout = {g_array_new(FALSE, FALSE, sizeof(PnpPlot)), rules->largest_zoom};
    g_array_set_clear_func(layout.plots, clear_plot);
    for (int i = 0; i < count; i++) {
        PnpPlot plot = {.entry = fits[i].entry, .play = pnp_entry_find_play(fits[i].entry)};
        if (plot.play == PNP_PLAYS_NOT)
            continue;
        plot.spots = list_spots(plot.entry->part, plot.play);
        g_array_append_val(layout.plots, plot);
    }

    while (!pack(layout.plots, rules, layout.zoom))
        layout.zoom *= ZOOM_STEP;
    return layout;
}

void pnp_table_layout_clear(PnpTableLayout *layout)
{
    g_clear_pointer(&layout->plots, g_array_unref);
}
