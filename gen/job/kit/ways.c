/* Lists the ways of printing a kit, but for the one in force. */
#include "job/kit/ways.h"

#include "sheet/frame.h"

static void add_way(GArray *ways, const char *flags, const char *text)
{
    g_array_append_vals(ways, &(PnpKitWay){flags, text}, 1);
}

static gboolean has_any_backs(const PnpKitIndex *index)
{
    for (guint i = 0; i < index->items->len; i++) {
        const PnpKitItem *item = pnp_kit_index_item(index, i);
        if (pnp_kit_item_is_booklet(item) ||
            (!pnp_kit_item_is_book(item) && pnp_part_has_backs(item->entry->part)))
            return TRUE;
    }
    return FALSE;
}

static void add_ways_with_backs(PnpKitLook *look, const PnpSheetOptions *binding, GArray *ways)
{
    gboolean duplex = pnp_sides_are_duplex(binding->sides), whole = binding->pages == PNP_PAGES_ALL;
    if (!duplex || whole)
        add_way(ways, duplex ? "--pages fronts" : "--sides long-edge --pages fronts",
                pnp_kit_say(look, "guide.way-feed", "flag", pnp_kit_quote_command(look, "--pages backs")));
    if (binding->sides != PNP_SIDES_GLUE)
        add_way(ways, "--sides glue", pnp_kit_say(look, "guide.way-glue"));
    if (binding->sides != PNP_SIDES_FOLD)
        add_way(ways, "--sides fold", pnp_kit_say(look, "guide.way-fold"));
    if (binding->sides == PNP_SIDES_FOLD || whole)
        add_way(ways, binding->sides == PNP_SIDES_FOLD ? "--sides glue --pages fronts" : "--pages fronts",
                pnp_kit_say(look, "guide.way-fronts"));
}

GArray *pnp_kit_list_other_ways(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding)
{
    GArray *ways = g_array_new(FALSE, FALSE, sizeof(PnpKitWay));
    if (!pnp_kit_is_two_sided(binding))
        add_way(ways, binding->pages == PNP_PAGES_ALL ? "--sides long-edge" : "--sides long-edge --pages all",
                pnp_kit_say(look, "guide.way-duplex"));

    /* Without backs, the ways for a one-sided printer all come to the same. */
    if (has_any_backs(index))
        add_ways_with_backs(look, binding, ways);
    else if (pnp_kit_is_two_sided(binding))
        add_way(ways, "--sides glue / --pages fronts", pnp_kit_say(look, "guide.way-one-side"));

    add_way(ways, "pnpgen export --for press", pnp_kit_say(look, "guide.way-shop"));
    return ways;
}
