/* Works out how a kit as a whole is printed. */
#include "job/kit/print_steps.h"

#include "sheet/frame.h"

static gboolean is_optional(const PnpKitItem *item)
{
    return item->entry != NULL && item->entry->optional;
}

static gboolean has_blank_backs(const PnpKitIndex *index)
{
    for (guint i = 0; i < index->items->len; i++) {
        const PnpKitItem *item = pnp_kit_index_item(index, i);
        if (item->plan->backs && !item->plan->has_back_pages)
            return TRUE;
    }
    return FALSE;
}

static void add_printing(const PnpStepList *guide)
{
    const char *how = "guide.print-one-side", *drawing = "print";
    if (pnp_kit_is_two_sided(guide->binding) && guide->binding->sides == PNP_SIDES_LONG_EDGE) {
        how = "guide.print-long-edge";
        drawing = "print-long-edge";
    } else if (pnp_kit_is_two_sided(guide->binding)) {
        how = "guide.print-short-edge";
        drawing = "print-short-edge";
    }

    const char *text = pnp_steps_join(guide, pnp_steps_say(guide, "guide.print"), pnp_steps_say(guide, how));
    if (has_blank_backs(guide->index))
        text = pnp_steps_join(guide, text, pnp_steps_say(guide, "guide.print-blanks"));
    else if (pnp_kit_is_two_sided(guide->binding) && pnp_kit_page(guide->index->leaflet, 0)->stem != NULL)
        text = pnp_steps_join(guide, text, pnp_steps_say(guide, "guide.print-apart"));
    pnp_steps_add(guide, text, drawing, 0);
}

static gboolean has_targets(const PnpKitItem *item)
{
    return item->cards.has_targets && item->plan->two_sided && item->plan->has_back_pages;
}

static int rate_as_test(const PnpKitItem *item)
{
    gboolean has_ruler = !pnp_kit_item_is_on_card_sheets(item) || item->cards.has_ruler;
    return 4 * has_ruler + 2 * has_targets(item) + !is_optional(item);
}

/* Returns: (nullable): the first of those that are cut out and show most. */
static const PnpKitItem *choose_test(const PnpKitIndex *index)
{
    const PnpKitItem *chosen = NULL;
    for (guint i = 0; i < index->items->len; i++) {
        const PnpKitItem *item = pnp_kit_index_item(index, i);
        if (pnp_kit_item_is_book(item) || item->pages->len == 0)
            continue;
        if (chosen == NULL || rate_as_test(item) > rate_as_test(chosen))
            chosen = item;
    }
    return chosen;
}

static void add_test(const PnpStepList *guide)
{
    const PnpKitItem *item = choose_test(guide->index);
    if (item == NULL)
        return;

    gboolean targets = has_targets(item);
    PnpKitStep *step =
        targets
            ? pnp_steps_add(guide,
                            pnp_steps_say_with(guide, "guide.test-targets", "command", "pnpgen calibrate"),
                            "test-targets", 0)
            : pnp_steps_add(guide, pnp_steps_say(guide, "guide.test"), "test", 0);

    pnp_step_add_pages(step, item, targets ? PNP_ON_BOTH : PNP_ON_FRONTS);
    g_array_set_size(step->pages, MIN(step->pages->len, targets ? 2 : 1));
}

enum { PAPER, CARD, THIN_CARD, STOCKS };

static int choose_stock(const PnpKitItem *item, const PnpKitPage *page)
{
    if (item->entry == NULL || item->entry->stock != PNP_STOCK_CARD)
        return PAPER;
    if (page->side == PNP_BACK && !pnp_sides_are_duplex(item->plan->options.sides))
        return PAPER;
    return pnp_kit_item_is_folded(item) ? THIN_CARD : CARD;
}

static GArray *list_pages_on(const PnpKitIndex *index, int stock)
{
    GArray *pages = stock == PAPER ? g_array_copy(index->leaflet) : pnp_kit_pages_new();
    for (guint i = 0; i < index->items->len; i++) {
        const PnpKitItem *item = pnp_kit_index_item(index, i);
        for (guint j = 0; j < item->pages->len; j++)
            if (choose_stock(item, pnp_kit_page(item->pages, j)) == stock)
                g_array_append_vals(pages, pnp_kit_page(item->pages, j), 1);
    }
    return pages;
}

static GArray *list_optional_pages(const PnpKitIndex *index)
{
    GArray *pages = pnp_kit_pages_new();
    for (guint i = 0; i < index->items->len; i++) {
        const PnpKitItem *item = pnp_kit_index_item(index, i);
        if (is_optional(item))
            g_array_append_vals(pages, item->pages->data, item->pages->len);
    }
    return pages;
}

/* Returns @text, with a line for @pages if there are any. */
static const char *add_line(const PnpStepList *guide, const char *text, const char *phrase, GArray *pages)
{
    PnpKitLook *look = guide->look;
    if (pages->len == 0)
        return text;

    g_autofree char *numbers = pnp_kit_pages_spell(pages);
    g_autofree char *bold = g_strdup_printf("**%s**", pnp_kit_escape(look, numbers));
    return pnp_arena_printf(&look->arena, "%s\n%s", text, pnp_kit_say(look, phrase, "pages", bold));
}

static void add_stock(const PnpStepList *guide)
{
    static const char *const phrases[STOCKS] = {"guide.stock-paper", "guide.stock-card",
                                                "guide.stock-thin-card"};
    PnpKitLook *look = guide->look;
    const char *text = pnp_steps_say(guide, "guide.stock");

    for (int stock = 0; stock < STOCKS; stock++) {
        g_autoptr(GArray) pages = list_pages_on(guide->index, stock);
        text = add_line(guide, text, phrases[stock], pages);
    }

    g_autoptr(GArray) optional = list_optional_pages(guide->index);
    text = add_line(guide, text, "guide.stock-optional", optional);

    /* As in g/m². */
    GString *joined = g_string_new(text);
    g_string_replace(joined, "/", "/" PNP_WORD_JOINER, 0);
    pnp_steps_add(guide, pnp_kit_keep(look, g_string_free(joined, FALSE)), "stock", 0);
}

void pnp_steps_add_printing(const PnpStepList *guide)
{
    add_printing(guide);
    add_test(guide);
    add_stock(guide);
}
