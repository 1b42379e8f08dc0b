/* Works out the steps that turn a kit's printed sheets into its parts. */
#include "job/kit/steps.h"

#include "job/kit/print_steps.h"
#include "part/making.h"
#include "sheet/tiles/facts.h"

/* The pages of a piece that is in hand: both sides where they were printed on one sheet. */
static PnpStepSides sides_in_hand(const PnpKitItem *item)
{
    return item->plan->two_sided ? PNP_ON_BOTH : PNP_ON_FRONTS;
}

static gboolean has_marks(const PnpKitItem *item)
{
    return item->plan->options.marks != PNP_MARKS_NONE;
}

/* Backs */

static gboolean has_any_targets(const PnpKitIndex *index)
{
    for (guint i = 0; i < index->items->len; i++)
        if (pnp_kit_index_item(index, i)->cards.has_targets)
            return TRUE;
    return FALSE;
}

static void add_second_run(const PnpStepList *guide, const PnpKitItem *item)
{
    PnpSides sides = item->plan->options.sides;
    if (!item->plan->has_back_pages || item->plan->backs)
        return;

    if (!pnp_sides_are_duplex(sides)) {
        pnp_steps_take(guide, item, PNP_ON_FRONTS,
                       pnp_steps_say_with(guide, "guide.backs-apart", "flag", "--pages backs"), "print", 0);
        return;
    }

    const char *phrase = sides == PNP_SIDES_LONG_EDGE ? "guide.feed-long-edge" : "guide.feed-short-edge";
    const char *check = has_any_targets(guide->index) ? "guide.feed-check" : "guide.feed-try";
    const char *text = pnp_steps_join(guide, pnp_steps_say_with(guide, phrase, "flag", "--pages backs"),
                                      pnp_steps_say_with(guide, check, "flag", "--reverse"));
    pnp_steps_take(guide, item, PNP_ON_FRONTS, text, "feed", 0);
}

static gboolean may_lack_backs(const PnpKitItem *item)
{
    return pnp_kit_item_is_on_card_sheets(item) && item->plan->has_back_pages && !item->plan->backs &&
           pnp_part_has_backs(item->entry->part);
}

static void add_fronts_only(const PnpStepList *guide, const PnpKitItem *item)
{
    if (may_lack_backs(item))
        pnp_steps_take(guide, item, PNP_ON_FRONTS, pnp_steps_say(guide, "guide.fronts-only"), "fronts", 0);
}

static void add_gluing(const PnpStepList *guide, const PnpKitItem *item)
{
    if (!pnp_kit_item_is_on_card_sheets(item) || !pnp_kit_item_is_glued(item))
        return;

    pnp_steps_take(guide, item, PNP_ON_FRONTS, pnp_steps_say(guide, "guide.glue-stiffen"), "mount-fronts",
                   PNP_TOOL_GLUE);
    if (item->cards.has_shaped_cuts || !has_marks(item))
        return;

    pnp_steps_take(guide, item, PNP_ON_FRONTS, pnp_steps_say(guide, "guide.glue-prick"), "prick",
                   PNP_TOOL_NEEDLE);
    pnp_steps_take(guide, item, PNP_ON_FRONTS, pnp_steps_say(guide, "guide.glue-join"), "join",
                   PNP_TOOL_PENCIL);
    pnp_steps_take(guide, item, PNP_ON_BACKS, pnp_steps_say(guide, "guide.glue-trim"), "trim-back",
                   PNP_TOOL_SCISSORS);
    pnp_steps_take(guide, item, PNP_ON_BOTH, pnp_steps_say(guide, "guide.glue-back"), "glue-back",
                   PNP_TOOL_GLUE);
}

/* Shapes have no corners to prick, and a sheet without marks shows none. */
static void add_gluing_without_corners(const PnpStepList *guide, const PnpKitItem *item)
{
    if (!pnp_kit_item_is_on_card_sheets(item) || !pnp_kit_item_is_glued(item))
        return;

    if (item->cards.has_shaped_cuts && item->cards.has_targets)
        pnp_steps_take(guide, item, PNP_ON_BOTH, pnp_steps_say(guide, "guide.glue-targets"), "pin",
                       PNP_TOOL_NEEDLE | PNP_TOOL_GLUE);
    else if (item->cards.has_shaped_cuts || !has_marks(item))
        pnp_steps_take(guide, item, PNP_ON_BOTH, pnp_steps_say(guide, "guide.glue-edges"), "glue-sheets",
                       PNP_TOOL_GLUE);
}

static void add_folding(const PnpStepList *guide, const PnpKitItem *item)
{
    if (pnp_kit_item_is_on_card_sheets(item) && pnp_kit_item_is_folded(item))
        pnp_steps_take(guide, item, PNP_ON_FRONTS,
                       pnp_steps_join(guide, pnp_steps_say(guide, "guide.fold"),
                                      pnp_steps_say(guide, "guide.fold-score")),
                       "fold", PNP_TOOL_SCORER | PNP_TOOL_GLUE);
}

/* Cutting */

static const PnpMaking *get_making(const PnpKitItem *item)
{
    static const PnpMaking plain = {0};
    return item->entry != NULL && item->entry->making != NULL ? item->entry->making : &plain;
}

static void take_own_steps(const PnpStepList *guide, const PnpKitItem *item, const PnpStep *steps)
{
    for (const PnpStep *step = steps; step != NULL && step->phrase != NULL; step++)
        pnp_steps_take(guide, item, sides_in_hand(item), pnp_steps_say(guide, step->phrase), step->drawing,
                       step->tools);
}

static void add_before_cutting(const PnpStepList *guide, const PnpKitItem *item)
{
    take_own_steps(guide, item, get_making(item)->before_cutting);
}

/* Steps that say how to cut speak of lines, which a sheet without marks lacks. */
static void take_steps_after_cutting(const PnpStepList *guide, const PnpKitItem *item)
{
    const PnpMaking *making = get_making(item);
    if (has_marks(item) || !making->says_how_to_cut) {
        take_own_steps(guide, item, making->after_cutting);
        return;
    }

    for (const PnpStep *step = making->after_cutting; step != NULL && step->phrase != NULL; step++)
        pnp_steps_take(guide, item, sides_in_hand(item), pnp_steps_say(guide, "guide.fold-unmarked"),
                       step->drawing, step->tools & ~(unsigned)(PNP_TOOL_KNIFE | PNP_TOOL_SCISSORS));
}

static void add_after_cutting(const PnpStepList *guide, const PnpKitItem *item)
{
    if (pnp_plan_get_tile_facts(item->plan) == NULL)
        take_steps_after_cutting(guide, item);
}

/* A piece is easier to hold while it is still in its sheet. */
static void add_holes(const PnpStepList *guide, const PnpKitItem *item)
{
    if (pnp_kit_item_is_on_card_sheets(item) && has_marks(item) &&
        item->plan->options.registration == PNP_REGISTRATION_NONE &&
        pnp_part_has_die(item->entry->part, pnp_die_has_drawn_cuts))
        pnp_steps_take(guide, item, sides_in_hand(item), pnp_steps_say(guide, "guide.cut-holes"), "cut-holes",
                       PNP_TOOL_KNIFE);
}

static void add_first_cut(const PnpStepList *guide, const PnpKitItem *item)
{
    if (pnp_kit_item_is_on_card_sheets(item) && item->cards.has_first_cut && has_marks(item) &&
        item->plan->options.registration == PNP_REGISTRATION_NONE)
        pnp_steps_take(guide, item, sides_in_hand(item), pnp_steps_say(guide, "guide.cut-first"), "cut-first",
                       PNP_TOOL_KNIFE);
}

static void add_straight_cuts(const PnpStepList *guide, const PnpKitItem *item)
{
    const PnpPart *part = item->entry->part;
    const PnpSheetOptions *options = &item->plan->options;
    PnpStepSides sides = sides_in_hand(item);

    if (options->marks == PNP_MARKS_LINES || options->marks == PNP_MARKS_OUTLINES) {
        pnp_steps_take(guide, item, sides, pnp_steps_say(guide, "guide.cut-lines"), "cut-lines",
                       PNP_TOOL_KNIFE);
        return;
    }

    if (!pnp_part_has_playing_cards(part)) {
        pnp_steps_take(guide, item, sides, pnp_steps_say(guide, "guide.cut-squares"), "cut-squares",
                       PNP_TOOL_KNIFE);
        return;
    }

    pnp_steps_take(guide, item, sides,
                   pnp_steps_join(guide, pnp_steps_say(guide, "guide.cut-cards"),
                                  pnp_steps_say(guide, "guide.cut-order")),
                   options->marks == PNP_MARKS_CROSSES ? "cut-crosses" : "cut-ticks", PNP_TOOL_KNIFE);
}

static void add_lack_of_marks(const PnpStepList *guide, const PnpKitItem *item)
{
    pnp_steps_take(guide, item, sides_in_hand(item),
                   pnp_steps_say_with(guide, "guide.cut-none", "flag", "--marks ticks"), "cut-machine", 0);
}

static void add_cutting(const PnpStepList *guide, const PnpKitItem *item)
{
    if (!pnp_kit_item_is_on_card_sheets(item))
        return;

    const PnpSheetOptions *options = &item->plan->options;
    PnpStepSides sides = sides_in_hand(item);
    if (options->registration != PNP_REGISTRATION_NONE)
        pnp_steps_take(guide, item, sides,
                       pnp_steps_say_with(guide, "guide.cut-machine", "command", "pnpgen export --for cut"),
                       "cut-machine", PNP_TOOL_CUTTER);
    else if (!has_marks(item))
        add_lack_of_marks(guide, item);
    else if (get_making(item)->says_how_to_cut)
        return;
    else if (pnp_die_is_straight(&item->entry->part->die) || item->cuts == PNP_CUTS_STRAIGHT)
        add_straight_cuts(guide, item);
    else
        pnp_steps_take(guide, item, sides, pnp_steps_say(guide, "guide.cut-shapes"), "cut-shapes",
                       PNP_TOOL_SCISSORS);
}

/* Tiles */

static void add_trimming(const PnpStepList *guide, const PnpKitItem *item)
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
    const char *text = pnp_steps_say(guide, "guide.tiles-trim");
    if (is_numbered)
        text = pnp_steps_join(guide, text, pnp_steps_say(guide, "guide.tiles-number"));
    if (is_tiled && facts->overlap > 0)
        text = pnp_steps_join(guide, text, pnp_steps_say(guide, "guide.tiles-keep-flaps"));
    pnp_steps_take(guide, item, sides_in_hand(item), text, "trim-tile",
                   PNP_TOOL_KNIFE | (is_numbered ? PNP_TOOL_PENCIL : 0));
}

static void add_tile_backs(const PnpStepList *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts != NULL && !facts->mounting.is_mounted && pnp_kit_item_is_glued(item))
        pnp_steps_take(guide, item, PNP_ON_BOTH, pnp_steps_say(guide, "guide.tiles-backs"), "glue-sheets",
                       PNP_TOOL_GLUE);
}

/* Each has a step of its own, which shows its tiles. */
static void add_joining(const PnpStepList *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts == NULL || facts->columns * facts->rows == 1)
        return;

    gboolean has_flaps = facts->overlap > 0, taped = !has_flaps && !facts->mounting.is_mounted;
    g_autofree char *mounting = pnp_tile_facts_say_mounting(facts);
    const char *text = pnp_steps_say(guide, has_flaps ? "guide.tiles-flaps" : "guide.tiles-butt");
    if (taped)
        text = pnp_steps_join(guide, text, pnp_steps_say(guide, "guide.tiles-tape"));
    else if (mounting != NULL)
        text = pnp_steps_join(guide, text, pnp_kit_escape(guide->look, mounting));

    PnpKitStep *step = pnp_steps_add(guide, text, NULL, taped ? PNP_TOOL_TAPE : PNP_TOOL_GLUE);
    step->tiled = item;
    pnp_step_add_pages(step, item, sides_in_hand(item));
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

static void add_hinging(const PnpStepList *guide, const PnpKitItem *item)
{
    if (count_hinged_panels(item) == 0)
        return;

    /* Tape bends only one way, and a chain of panels folds both ways in turn. */
    const char *text = pnp_steps_say(guide, "guide.hinge");
    if (has_several_hinges(guide->index))
        text = pnp_steps_join(guide, text, pnp_steps_say(guide, "guide.hinge-turns"));
    pnp_steps_take(guide, item, sides_in_hand(item), text, "hinge", PNP_TOOL_THICK_CARD | PNP_TOOL_TAPE);
}

static void take_shaping_step(const PnpStepList *guide, const PnpKitItem *item)
{
    if (has_marks(item) && !get_making(item)->says_how_to_cut &&
        pnp_part_has_die(item->entry->part, pnp_die_has_shaping))
        pnp_steps_take(guide, item, sides_in_hand(item), pnp_steps_say(guide, "guide.tiles-shape"),
                       "cut-holes", PNP_TOOL_KNIFE);
}

static void add_mounting(const PnpStepList *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts == NULL)
        return;

    if (!facts->mounting.is_mounted)
        take_shaping_step(guide, item);
    take_steps_after_cutting(guide, item);
    if (facts->mounting.is_mounted)
        pnp_steps_take(guide, item, sides_in_hand(item), pnp_steps_say(guide, "guide.mount"), "mount",
                       PNP_TOOL_GLUE | PNP_TOOL_THICK_CARD);
}

/* Glued on before mounting, they would end up against the card. */
static void add_mounted_backs(const PnpStepList *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts != NULL && facts->mounting.is_mounted && pnp_kit_item_is_glued(item))
        pnp_steps_take(guide, item, PNP_ON_BACKS, pnp_steps_say(guide, "guide.mount-backs"), "glue-sheets",
                       PNP_TOOL_KNIFE | PNP_TOOL_GLUE);
}

/* One cut then goes through all its layers. */
static void add_mounted_shaping(const PnpStepList *guide, const PnpKitItem *item)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    if (facts != NULL && facts->mounting.is_mounted)
        take_shaping_step(guide, item);
}

/* Books */

static void add_booklet_gluing(const PnpStepList *guide, const PnpKitItem *item)
{
    if (pnp_kit_item_is_booklet(item) && pnp_kit_item_is_glued(item))
        pnp_steps_take(guide, item, PNP_ON_BOTH, pnp_steps_say(guide, "guide.booklet-glue"), "glue-sheets",
                       PNP_TOOL_GLUE);
}

/* Each book that is stapled has a step of its own, or two would end in one stack. */
static void add_stapling(const PnpStepList *guide, const PnpKitItem *item, const char *text,
                         const char *drawing)
{
    pnp_step_add_pages(pnp_steps_add(guide, text, drawing, PNP_TOOL_STAPLER), item, PNP_ON_BOTH);
}

/* Whichever edge the printer flips on, leaves are set to turn about their left. */
static void add_binding(const PnpStepList *guide, const PnpKitItem *item)
{
    const PnpPlan *plan = item->plan;
    if (item->entry == NULL || !pnp_part_has_pages(item->entry->part))
        return;

    if (pnp_kit_item_is_booklet(item) && plan->sheet_count == 1)
        pnp_steps_take(guide, item, PNP_ON_BOTH, pnp_steps_say(guide, "guide.leaflet"), "leaflet", 0);
    else if (pnp_kit_item_is_booklet(item))
        add_stapling(guide, item,
                     pnp_steps_join(guide, pnp_steps_say(guide, "guide.booklet"),
                                    pnp_steps_say(guide, "guide.booklet-outside")),
                     "booklet");
    else if (plan->sheet_count > 1)
        add_stapling(guide, item, pnp_steps_say(guide, "guide.staple"), "staple");
}

GPtrArray *pnp_kit_list_steps(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding)
{
    static void (*const stages[])(const PnpStepList *, const PnpKitItem *) = {
        add_second_run,      add_fronts_only,    add_gluing,   add_gluing_without_corners,
        add_folding,         add_before_cutting, add_holes,    add_first_cut,
        add_cutting,         add_after_cutting,  add_trimming, add_tile_backs,
        add_joining,         add_hinging,        add_mounting, add_mounted_backs,
        add_mounted_shaping, add_booklet_gluing, add_binding};

    PnpStepList guide = pnp_steps_begin(look, index, binding);
    if (binding->pages == PNP_PAGES_BACKS) {
        pnp_steps_add(&guide, pnp_steps_say(&guide, "guide.no-backs"), "fronts", 0);
        return guide.steps;
    }

    pnp_steps_add_printing(&guide);
    for (gsize stage = 0; stage < G_N_ELEMENTS(stages); stage++)
        for (guint i = 0; i < index->items->len; i++)
            if (pnp_kit_index_item(index, i)->pages->len > 0)
                stages[stage](&guide, pnp_kit_index_item(index, i));
    return guide.steps;
}
