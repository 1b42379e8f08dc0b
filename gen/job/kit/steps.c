/* Works out the steps of making a kit. Parts that need the same step share it. */
#include "job/kit/steps.h"

#include "part/making.h"
#include "sheet/tiles/facts.h"

#include <string.h>

typedef struct {
    PnpKitLook *look;
    const PnpKitIndex *index;
    const PnpSheetOptions *binding;
    GPtrArray *steps;
} Guide;

typedef enum { FRONTS = 1 << PNP_FRONT, BACKS = 1 << PNP_BACK, BOTH = FRONTS | BACKS } Sides;

static void free_step(gpointer data)
{
    PnpKitStep *step = data;
    g_array_unref(step->pages);
    g_ptr_array_unref(step->names);
    g_free(step);
}

static const char *say(const Guide *guide, const char *phrase)
{
    return pnp_kit_say(guide->look, phrase);
}

static const char *say_with(const Guide *guide, const char *phrase, const char *hole, const char *command)
{
    return pnp_kit_say(guide->look, phrase, hole, pnp_kit_quote_command(guide->look, command));
}

static const char *join(const Guide *guide, const char *first, const char *second)
{
    return pnp_arena_printf(&guide->look->arena, "%s %s", first, second);
}

static PnpKitStep *add_step(const Guide *guide, const char *text, const char *drawing, unsigned tools)
{
    PnpKitStep *step = g_new(PnpKitStep, 1);
    *step = (PnpKitStep){text, drawing, NULL, tools, pnp_kit_pages_new(), g_ptr_array_new()};
    g_ptr_array_add(guide->steps, step);
    return step;
}

/* The page that shows how tiles meet is only looked at. */
static gboolean is_overview(const PnpKitItem *item, const PnpKitPage *page)
{
    const PnpPlan *plan = item->plan;
    return pnp_plan_get_tile_facts(plan) != NULL && plan->options.overview &&
           page->sheet == plan->sheet_count - 1;
}

static void add_pages(PnpKitStep *step, const PnpKitItem *item, Sides sides)
{
    for (guint i = 0; i < item->pages->len; i++) {
        const PnpKitPage *page = pnp_kit_page(item->pages, i);
        if ((sides & (1 << page->side)) != 0 && !is_overview(item, page))
            g_array_append_vals(step->pages, page, 1);
    }
    g_ptr_array_add(step->names, (gpointer)item->name);
}

static gboolean is_step(const PnpKitStep *step, const char *text, const char *drawing)
{
    return strcmp(step->text, text) == 0 && g_strcmp0(step->drawing, drawing) == 0;
}

/* Adds @item to the step that says @text under @drawing, which is added first if there is none. */
static void take_step(const Guide *guide, const PnpKitItem *item, Sides sides, const char *text,
                      const char *drawing, unsigned tools)
{
    PnpKitStep *step = NULL;
    for (guint i = 0; i < guide->steps->len && step == NULL; i++)
        if (is_step(guide->steps->pdata[i], text, drawing))
            step = guide->steps->pdata[i];

    if (step == NULL)
        step = add_step(guide, text, drawing, tools);
    step->tools |= tools;
    add_pages(step, item, sides);
}

/* The pages of a piece that is in hand: both sides where they were printed on one sheet. */
static Sides sides_in_hand(const PnpKitItem *item)
{
    return item->plan->two_sided ? BOTH : FRONTS;
}

static gboolean is_on_card_sheets(const PnpKitItem *item)
{
    return !pnp_kit_item_is_book(item) && pnp_plan_get_tile_facts(item->plan) == NULL;
}

static gboolean has_back_pages(const PnpKitItem *item)
{
    return item->plan->has_back_pages;
}

static gboolean has_marks(const PnpKitItem *item)
{
    return item->plan->options.marks != PNP_MARKS_NONE;
}

static gboolean is_optional(const PnpKitItem *item)
{
    return item->entry != NULL && item->entry->optional;
}

/* Printing */

static gboolean has_blank_backs(const PnpKitIndex *index)
{
    for (guint i = 0; i < index->items->len; i++) {
        const PnpKitItem *item = pnp_kit_index_item(index, i);
        if (item->plan->backs && !has_back_pages(item))
            return TRUE;
    }
    return FALSE;
}

static void add_printing(const Guide *guide)
{
    const char *how = "guide.print-one-side", *drawing = "print";
    if (pnp_kit_is_two_sided(guide->binding) && guide->binding->sides == PNP_SIDES_LONG_EDGE) {
        how = "guide.print-long-edge";
        drawing = "print-long-edge";
    } else if (pnp_kit_is_two_sided(guide->binding)) {
        how = "guide.print-short-edge";
        drawing = "print-short-edge";
    }

    const char *text = join(guide, say(guide, "guide.print"), say(guide, how));
    if (has_blank_backs(guide->index))
        text = join(guide, text, say(guide, "guide.print-blanks"));
    else if (pnp_kit_is_two_sided(guide->binding) && pnp_kit_page(guide->index->leaflet, 0)->stem != NULL)
        text = join(guide, text, say(guide, "guide.print-apart"));
    add_step(guide, text, drawing, 0);
}

static gboolean has_targets(const PnpKitItem *item)
{
    return item->cards.has_targets && item->plan->two_sided && has_back_pages(item);
}

static int rate_as_test(const PnpKitItem *item)
{
    gboolean has_ruler = !is_on_card_sheets(item) || item->cards.has_ruler;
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

static void add_test(const Guide *guide)
{
    const PnpKitItem *item = choose_test(guide->index);
    if (item == NULL)
        return;

    gboolean targets = has_targets(item);
    PnpKitStep *step =
        targets ? add_step(guide, say_with(guide, "guide.test-targets", "command", "pnpgen calibrate"),
                           "test-targets", 0)
                : add_step(guide, say(guide, "guide.test"), "test", 0);

    add_pages(step, item, targets ? BOTH : FRONTS);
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
static const char *add_line(const Guide *guide, const char *text, const char *phrase, GArray *pages)
{
    PnpKitLook *look = guide->look;
    if (pages->len == 0)
        return text;

    g_autofree char *numbers = pnp_kit_pages_spell(pages);
    g_autofree char *bold = g_strdup_printf("**%s**", pnp_kit_escape(look, numbers));
    return pnp_arena_printf(&look->arena, "%s\n%s", text, pnp_kit_say(look, phrase, "pages", bold));
}

static void add_stock(const Guide *guide)
{
    static const char *const phrases[STOCKS] = {"guide.stock-paper", "guide.stock-card",
                                                "guide.stock-thin-card"};
    PnpKitLook *look = guide->look;
    const char *text = say(guide, "guide.stock");

    for (int stock = 0; stock < STOCKS; stock++) {
        g_autoptr(GArray) pages = list_pages_on(guide->index, stock);
        text = add_line(guide, text, phrases[stock], pages);
    }

    g_autoptr(GArray) optional = list_optional_pages(guide->index);
    text = add_line(guide, text, "guide.stock-optional", optional);

    /* As in g/m². */
    GString *joined = g_string_new(text);
    g_string_replace(joined, "/", "/" PNP_WORD_JOINER, 0);
    add_step(guide, pnp_kit_keep(look, g_string_free(joined, FALSE)), "stock", 0);
}

/* Backs */

static gboolean has_any_targets(const PnpKitIndex *index)
{
    for (guint i = 0; i < index->items->len; i++)
        if (pnp_kit_index_item(index, i)->cards.has_targets)
            return TRUE;
    return FALSE;
}

static void add_second_run(const Guide *guide, const PnpKitItem *item)
{
    PnpSides sides = item->plan->options.sides;
    if (!has_back_pages(item) || item->plan->backs)
        return;

    if (!pnp_sides_are_duplex(sides)) {
        take_step(guide, item, FRONTS, say_with(guide, "guide.backs-apart", "flag", "--pages backs"), "print",
                  0);
        return;
    }

    const char *phrase = sides == PNP_SIDES_LONG_EDGE ? "guide.feed-long-edge" : "guide.feed-short-edge";
    const char *check = has_any_targets(guide->index) ? "guide.feed-check" : "guide.feed-try";
    const char *text = join(guide, say_with(guide, phrase, "flag", "--pages backs"),
                            say_with(guide, check, "flag", "--reverse"));
    take_step(guide, item, FRONTS, text, "feed", 0);
}

static gboolean may_lack_backs(const PnpKitItem *item)
{
    return is_on_card_sheets(item) && has_back_pages(item) && !item->plan->backs &&
           pnp_part_has_backs(item->entry->part);
}

static void add_fronts_only(const Guide *guide, const PnpKitItem *item)
{
    if (may_lack_backs(item))
        take_step(guide, item, FRONTS, say(guide, "guide.fronts-only"), "fronts", 0);
}

static void add_gluing(const Guide *guide, const PnpKitItem *item)
{
    if (!is_on_card_sheets(item) || !pnp_kit_item_is_glued(item))
        return;

    take_step(guide, item, FRONTS, say(guide, "guide.glue-stiffen"), "mount-fronts", PNP_TOOL_GLUE);
    if (item->cards.has_shaped_cuts || !has_marks(item))
        return;

    take_step(guide, item, FRONTS, say(guide, "guide.glue-prick"), "prick", PNP_TOOL_NEEDLE);
    take_step(guide, item, FRONTS, say(guide, "guide.glue-join"), "join", PNP_TOOL_PENCIL);
    take_step(guide, item, BACKS, say(guide, "guide.glue-trim"), "trim-back", PNP_TOOL_SCISSORS);
    take_step(guide, item, BOTH, say(guide, "guide.glue-back"), "glue-back", PNP_TOOL_GLUE);
}

/* Shapes have no corners to prick, and a sheet without marks shows none. */
static void add_gluing_without_corners(const Guide *guide, const PnpKitItem *item)
{
    if (!is_on_card_sheets(item) || !pnp_kit_item_is_glued(item))
        return;

    if (item->cards.has_shaped_cuts && item->cards.has_targets)
        take_step(guide, item, BOTH, say(guide, "guide.glue-targets"), "pin",
                  PNP_TOOL_NEEDLE | PNP_TOOL_GLUE);
    else if (item->cards.has_shaped_cuts || !has_marks(item))
        take_step(guide, item, BOTH, say(guide, "guide.glue-edges"), "glue-sheets", PNP_TOOL_GLUE);
}

static void add_folding(const Guide *guide, const PnpKitItem *item)
{
    if (is_on_card_sheets(item) && pnp_kit_item_is_folded(item))
        take_step(guide, item, FRONTS, join(guide, say(guide, "guide.fold"), say(guide, "guide.fold-score")),
                  "fold", PNP_TOOL_SCORER | PNP_TOOL_GLUE);
}

/* Cutting */

static const PnpMaking *get_making(const PnpKitItem *item)
{
    static const PnpMaking plain = {0};
    return item->entry != NULL && item->entry->making != NULL ? item->entry->making : &plain;
}

static void take_own_steps(const Guide *guide, const PnpKitItem *item, const PnpStep *steps)
{
    for (const PnpStep *step = steps; step != NULL && step->phrase != NULL; step++)
        take_step(guide, item, sides_in_hand(item), say(guide, step->phrase), step->drawing, step->tools);
}

static void add_before_cutting(const Guide *guide, const PnpKitItem *item)
{
    take_own_steps(guide, item, get_making(item)->before_cutting);
}

/* Steps that say how to cut speak of lines, which a sheet without marks lacks. */
static void take_steps_after_cutting(const Guide *guide, const PnpKitItem *item)
{
    const PnpMaking *making = get_making(item);
    if (has_marks(item) || !making->says_how_to_cut) {
        take_own_steps(guide, item, making->after_cutting);
        return;
    }

    for (const PnpStep *step = making->after_cutting; step != NULL && step->phrase != NULL; step++)
        take_step(guide, item, sides_in_hand(item), say(guide, "guide.fold-unmarked"), step->drawing,
                  step->tools & ~(unsigned)(PNP_TOOL_KNIFE | PNP_TOOL_SCISSORS));
}

static void add_after_cutting(const Guide *guide, const PnpKitItem *item)
{
    if (pnp_plan_get_tile_facts(item->plan) == NULL)
        take_steps_after_cutting(guide, item);
}

/* A piece is easier to hold while it is still in its sheet. */
static void add_holes(const Guide *guide, const PnpKitItem *item)
{
    if (is_on_card_sheets(item) && has_marks(item) &&
        item->plan->options.registration == PNP_REGISTRATION_NONE &&
        pnp_part_has_die(item->entry->part, pnp_die_has_drawn_cuts))
        take_step(guide, item, sides_in_hand(item), say(guide, "guide.cut-holes"), "cut-holes",
                  PNP_TOOL_KNIFE);
}

static void add_first_cut(const Guide *guide, const PnpKitItem *item)
{
    if (is_on_card_sheets(item) && item->cards.has_first_cut && has_marks(item) &&
        item->plan->options.registration == PNP_REGISTRATION_NONE)
        take_step(guide, item, sides_in_hand(item), say(guide, "guide.cut-first"), "cut-first",
                  PNP_TOOL_KNIFE);
}

static void add_straight_cuts(const Guide *guide, const PnpKitItem *item)
{
    const PnpPart *part = item->entry->part;
    const PnpSheetOptions *options = &item->plan->options;
    Sides sides = sides_in_hand(item);

    if (options->marks == PNP_MARKS_LINES || options->marks == PNP_MARKS_OUTLINES) {
        take_step(guide, item, sides, say(guide, "guide.cut-lines"), "cut-lines", PNP_TOOL_KNIFE);
        return;
    }

    if (!pnp_part_has_playing_cards(part)) {
        take_step(guide, item, sides, say(guide, "guide.cut-squares"), "cut-squares", PNP_TOOL_KNIFE);
        return;
    }

    take_step(guide, item, sides, join(guide, say(guide, "guide.cut-cards"), say(guide, "guide.cut-order")),
              options->marks == PNP_MARKS_CROSSES ? "cut-crosses" : "cut-ticks", PNP_TOOL_KNIFE);
}

static void add_lack_of_marks(const Guide *guide, const PnpKitItem *item)
{
    take_step(guide, item, sides_in_hand(item), say_with(guide, "guide.cut-none", "flag", "--marks ticks"),
              "cut-machine", 0);
}

static void add_cutting(const Guide *guide, const PnpKitItem *item)
{
    if (!is_on_card_sheets(item))
        return;

    const PnpSheetOptions *options = &item->plan->options;
    Sides sides = sides_in_hand(item);
    if (options->registration != PNP_REGISTRATION_NONE)
        take_step(guide, item, sides,
                  say_with(guide, "guide.cut-machine", "command", "pnpgen export --for cut"), "cut-machine",
                  PNP_TOOL_CUTTER);
    else if (!has_marks(item))
        add_lack_of_marks(guide, item);
    else if (get_making(item)->says_how_to_cut)
        return;
    else if (pnp_die_is_straight(&item->entry->part->die) || item->cuts == PNP_CUTS_STRAIGHT)
        add_straight_cuts(guide, item);
    else
        take_step(guide, item, sides, say(guide, "guide.cut-shapes"), "cut-shapes", PNP_TOOL_SCISSORS);
}

/* Tiles */

static void add_trimming(const Guide *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts == NULL)
        return;

    if (!has_marks(item)) {
        add_lack_of_marks(guide, item);
        return;
    }

    /* No pencil goes on a back that is part of the game. */
    gboolean is_tiled = facts->columns * facts->rows > 1;
    gboolean is_numbered =
        is_tiled && (!pnp_part_has_backs(item->entry->part) || pnp_kit_item_is_glued(item));
    const char *text = say(guide, "guide.tiles-trim");
    if (is_numbered)
        text = join(guide, text, say(guide, "guide.tiles-number"));
    if (is_tiled && facts->overlap > 0)
        text = join(guide, text, say(guide, "guide.tiles-keep-flaps"));
    take_step(guide, item, sides_in_hand(item), text, "trim-tile",
              PNP_TOOL_KNIFE | (is_numbered ? PNP_TOOL_PENCIL : 0));
}

static void add_tile_backs(const Guide *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts != NULL && !facts->mounting.is_mounted && pnp_kit_item_is_glued(item))
        take_step(guide, item, BOTH, say(guide, "guide.tiles-backs"), "glue-sheets", PNP_TOOL_GLUE);
}

/* Each has a step of its own, which shows its tiles. */
static void add_joining(const Guide *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts == NULL || facts->columns * facts->rows == 1)
        return;

    gboolean has_flaps = facts->overlap > 0, taped = !has_flaps && !facts->mounting.is_mounted;
    g_autofree char *mounting = pnp_tile_facts_say_mounting(facts);
    const char *text = say(guide, has_flaps ? "guide.tiles-flaps" : "guide.tiles-butt");
    if (taped)
        text = join(guide, text, say(guide, "guide.tiles-tape"));
    else if (mounting != NULL)
        text = join(guide, text, pnp_kit_escape(guide->look, mounting));

    PnpKitStep *step = add_step(guide, text, NULL, taped ? PNP_TOOL_TAPE : PNP_TOOL_GLUE);
    step->tiled = item;
    add_pages(step, item, sides_in_hand(item));
}

static int count_hinged_panels(const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts == NULL || !facts->mounting.is_mounted || facts->mounting.hinged.backing == NULL)
        return 0;
    return pnp_mount_count_panels(&facts->mounting.hinged);
}

static gboolean has_several_hinges(const PnpKitIndex *index)
{
    for (guint i = 0; i < index->items->len; i++)
        if (count_hinged_panels(pnp_kit_index_item(index, i)) > 2)
            return TRUE;
    return FALSE;
}

static void add_hinging(const Guide *guide, const PnpKitItem *item)
{
    if (count_hinged_panels(item) == 0)
        return;

    /* Tape bends only one way, and a chain of panels folds both ways in turn. */
    const char *text = say(guide, "guide.hinge");
    if (has_several_hinges(guide->index))
        text = join(guide, text, say(guide, "guide.hinge-turns"));
    take_step(guide, item, sides_in_hand(item), text, "hinge", PNP_TOOL_THICK_CARD | PNP_TOOL_TAPE);
}

static void take_shaping_step(const Guide *guide, const PnpKitItem *item)
{
    if (has_marks(item) && !get_making(item)->says_how_to_cut &&
        pnp_part_has_die(item->entry->part, pnp_die_has_shaping))
        take_step(guide, item, sides_in_hand(item), say(guide, "guide.tiles-shape"), "cut-shapes",
                  PNP_TOOL_KNIFE);
}

static void add_mounting(const Guide *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts == NULL)
        return;

    if (!facts->mounting.is_mounted)
        take_shaping_step(guide, item);
    take_steps_after_cutting(guide, item);
    if (facts->mounting.is_mounted)
        take_step(guide, item, sides_in_hand(item), say(guide, "guide.mount"), "mount",
                  PNP_TOOL_GLUE | PNP_TOOL_THICK_CARD);
}

/* Glued on before mounting, they would end up against the card. */
static void add_mounted_backs(const Guide *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts != NULL && facts->mounting.is_mounted && pnp_kit_item_is_glued(item))
        take_step(guide, item, BACKS, say(guide, "guide.mount-backs"), "glue-sheets",
                  PNP_TOOL_KNIFE | PNP_TOOL_GLUE);
}

/* One cut then goes through all its layers. */
static void add_mounted_shaping(const Guide *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts != NULL && facts->mounting.is_mounted)
        take_shaping_step(guide, item);
}

/* Books */

static void add_booklet_gluing(const Guide *guide, const PnpKitItem *item)
{
    if (pnp_kit_item_is_booklet(item) && pnp_kit_item_is_glued(item))
        take_step(guide, item, BOTH, say(guide, "guide.booklet-glue"), "glue-sheets", PNP_TOOL_GLUE);
}

/* Each book that is stapled has a step of its own, or two would end in one stack. */
static void add_stapling(const Guide *guide, const PnpKitItem *item, const char *text, const char *drawing)
{
    add_pages(add_step(guide, text, drawing, PNP_TOOL_STAPLER), item, BOTH);
}

/* Whichever edge the printer flips on, leaves are set to turn about their left. */
static void add_binding(const Guide *guide, const PnpKitItem *item)
{
    const PnpPlan *plan = item->plan;
    if (item->entry == NULL || !pnp_part_has_pages(item->entry->part))
        return;

    if (pnp_kit_item_is_booklet(item) && plan->sheet_count == 1)
        take_step(guide, item, BOTH, say(guide, "guide.leaflet"), "leaflet", 0);
    else if (pnp_kit_item_is_booklet(item))
        add_stapling(guide, item,
                     join(guide, say(guide, "guide.booklet"), say(guide, "guide.booklet-outside")),
                     "booklet");
    else if (plan->sheet_count > 1)
        add_stapling(guide, item, say(guide, "guide.staple"), "staple");
}

GPtrArray *pnp_kit_list_steps(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding)
{
    static void (*const stages[])(const Guide *, const PnpKitItem *) = {
        add_second_run,      add_fronts_only,    add_gluing,   add_gluing_without_corners,
        add_folding,         add_before_cutting, add_holes,    add_first_cut,
        add_cutting,         add_after_cutting,  add_trimming, add_tile_backs,
        add_joining,         add_hinging,        add_mounting, add_mounted_backs,
        add_mounted_shaping, add_booklet_gluing, add_binding};

    Guide guide = {look, index, binding, g_ptr_array_new_with_free_func(free_step)};
    if (binding->pages == PNP_PAGES_BACKS) {
        add_step(&guide, say(&guide, "guide.no-backs"), "fronts", 0);
        return guide.steps;
    }

    add_printing(&guide);
    add_test(&guide);
    add_stock(&guide);
    for (gsize stage = 0; stage < G_N_ELEMENTS(stages); stage++)
        for (guint i = 0; i < index->items->len; i++)
            if (pnp_kit_index_item(index, i)->pages->len > 0)
                stages[stage](&guide, pnp_kit_index_item(index, i));
    return guide.steps;
}
