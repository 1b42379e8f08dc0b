/* Reads a definition of `kind: box`, sizes a tuck box for its deck, and draws its panels. */
#include "kinds/box/box.h"
#include "base/length.h"
#include "base/limits.h"
#include "element/elements.h"
#include "kinds/box/net.h"
#include "part/bleed.h"
#include "part/making.h"
#include "part/preflight.h"

/* A box has no backing sheet to hold its tiles together, so they always get flaps. */
#define TILE_OVERLAP (10 * PNP_MM)
#define SLEEVE_EXTRA (3 * PNP_MM)
#define USUAL_SAFE (3 * PNP_MM)
#define HATCH_PITCH (2.5 * PNP_MM)
#define HATCH_WIDTH (0.15 * PNP_MM)
#define GLUE_SIZE 7.0
#define GLUE_GREY 0x777777

typedef struct {
    PnpCommonKeys common;
    const char *deck;
    PnpSize size, sleeve_size;
    int cards, count;
    double thickness, sleeve_film, stack, clearance, bleed, safe;
    gboolean sleeves, notch;
    PnpColor background;
    const PnpNode *panels[PNP_PANEL_COUNT];
} BoxKeys;

static const PnpKey keys[] = {
    PNP_KEY(BoxKeys, deck, "deck", PNP_KEY_PATH, "The deck whose card size and count the box is made for"),
    PNP_KEY(BoxKeys, size, "size", PNP_KEY_SIZE, "The size of a card. Default: the deck's"),
    PNP_KEY(BoxKeys, cards, "cards", PNP_KEY_INTEGER, "The number of cards. Default: the deck's", .min = 1,
            .max = PNP_MAX_CARDS),
    PNP_KEY(BoxKeys, thickness, "thickness", PNP_KEY_LENGTH, "The thickness of one card. Default: 0.33 mm"),
    PNP_KEY(BoxKeys, sleeves, "sleeves", PNP_KEY_FLAG,
            "The cards are in sleeves. Default: only where a sleeve's size or film is given"),
    PNP_KEY(BoxKeys, sleeve_size, "sleeve-size", PNP_KEY_SIZE,
            "The outside of a sleeve. Default: 3 mm wider and taller than the card"),
    PNP_KEY(BoxKeys, sleeve_film, "sleeve-film", PNP_KEY_LENGTH,
            "The thickness of each of a sleeve's two layers. Default: 0.1 mm"),
    PNP_KEY(BoxKeys, stack, "stack", PNP_KEY_LENGTH,
            "The measured height of the whole deck, which replaces the count and the thicknesses",
            .min = 0.1 * PNP_MM, .max = PNP_MAX_LENGTH),
    PNP_KEY(BoxKeys, clearance, "clearance", PNP_KEY_LENGTH,
            "What is added to the deck's width, height and depth. Default: 2 mm"),
    PNP_KEY(BoxKeys, notch, "notch", PNP_KEY_FLAG, "The front has a thumb notch. Default: yes"),
    PNP_KEY(BoxKeys, background, "background", PNP_KEY_COLOR,
            "The colour of all panels and flaps. Default: none"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_FRONT], "front", PNP_KEY_ELEMENTS, "The elements of the front"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_BACK], "back", PNP_KEY_ELEMENTS, "The elements of the back"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_LEFT], "left", PNP_KEY_ELEMENTS,
            "The elements of the left side, as seen from the front"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_RIGHT], "right", PNP_KEY_ELEMENTS, "The elements of the right side"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_TOP], "top", PNP_KEY_ELEMENTS,
            "The elements of the lid, which read from the front"),
    PNP_KEY(BoxKeys, panels[PNP_PANEL_BOTTOM], "bottom", PNP_KEY_ELEMENTS,
            "The elements of the bottom, which read from the front"),
    PNP_KEY(BoxKeys, count, "count", PNP_KEY_INTEGER, "The number of boxes. Default: 1", .min = 1,
            .max = PNP_MAX_CARDS),
    PNP_KEY(BoxKeys, bleed, "bleed", PNP_KEY_LENGTH, "How far the art reaches beyond the cut. Default: 3 mm"),
    PNP_KEY(BoxKeys, safe, "safe", PNP_KEY_LENGTH,
            "How far text stays inside a panel. Default: 3 mm, or less on a slim box"),
};
static const PnpKeyTable box_keys = PNP_KEY_TABLE("a box", keys, &pnp_common_keys);

typedef struct {
    PnpPart part;
    PnpBoxNet net;
    PnpColor background;
    const PnpElements *panels[PNP_PANEL_COUNT];
    const char *values[2];
    PnpPairs pairs;
} Box;

static PnpCanvas panel_canvas(const Box *box, PnpPanel panel)
{
    PnpRect rect = box->net.panels[panel];
    return (PnpCanvas){.size = {rect.width, rect.height},
                       .bleed = box->part.bleed,
                       .safe = box->part.safe,
                       .scope = &box->pairs.scope};
}

static void draw_background(const Box *box, PnpList *list)
{
    PnpStroke bleed = {.color = box->background, .width = 2 * box->part.bleed, .join = PNP_JOIN_ROUND};
    pnp_list_add_path(list, &box->part.outline, &(PnpFill){.color = box->background}, &bleed);
}

static void draw_panel(const Box *box, PnpPanel panel, PnpList *list)
{
    PnpCanvas canvas = panel_canvas(box, panel);
    g_autoptr(PnpList) art = pnp_list_new();
    pnp_elements_draw(box->panels[panel], &canvas, art);

    PnpRect window = pnp_box_net_panel_window(&box->net, panel, box->part.bleed);
    pnp_preflight_window(art, window, "the edge of the panel", (PnpPlace){.diags = box->part.context->diags});
    if (!pnp_color_shows_on_paper(box->background))
        pnp_bleed_check_list(&box->part, art, pnp_rect_of_size(canvas.size), window);
    pnp_list_add_clipped(list, art, pnp_box_net_panel_matrix(&box->net, panel), window);
}

static void draw_hatch(PnpRect tab, PnpList *list)
{
    g_auto(PnpPath) hatch = {0};
    for (int i = 1; i * HATCH_PITCH < tab.width + tab.height; i++)
        pnp_path_segment(&hatch, (PnpPoint){tab.x, tab.y + i * HATCH_PITCH},
                         (PnpPoint){tab.x + tab.width, tab.y + i * HATCH_PITCH - tab.width});

    pnp_list_fill_rect(list, tab, PNP_WHITE);
    pnp_list_stroke(list, &hatch, pnp_color_hex(GLUE_GREY), HATCH_WIDTH);
}

static void draw_glue_word(const Box *box, PnpList *list)
{
    PnpPoint center = pnp_rect_center(box->net.tab);
    g_autofree char *text = pnp_say(box->part.wording, "guide.box-tab");
    PnpTextStyle style = {.size = GLUE_SIZE,
                          .color = pnp_color_hex(GLUE_GREY),
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE};

    const PnpFonts *fonts = box->part.context->fonts;
    double width = MAX(4 * GLUE_SIZE, pnp_label_draw(fonts, NULL, text, &style, center) + GLUE_SIZE);
    if (width > MAX(box->net.tab.height, 4 * GLUE_SIZE))
        return;

    PnpRect patch = {center.x - width / 2, center.y - 0.7 * GLUE_SIZE, width, 1.4 * GLUE_SIZE};
    g_autoptr(PnpList) word = pnp_list_new();
    pnp_list_fill_rect(word, patch, PNP_WHITE);
    pnp_label_draw(fonts, word, text, &style, center);
    pnp_list_place(list, word, pnp_matrix_rotate(90, center));
}

/* Glue holds on bare paper, so the tab has only a thin hatch, and a word where that fits. */
static void draw_tab(const Box *box, PnpList *list)
{
    PnpRect tab = box->net.tab;
    g_autoptr(PnpList) marks = pnp_list_new();
    draw_hatch(tab, marks);
    if (tab.width >= 2 * box->part.safe + 1.2 * GLUE_SIZE && tab.height >= 8 * GLUE_SIZE)
        draw_glue_word(box, marks);

    g_auto(PnpPath) outline = {0};
    pnp_box_net_append_tab(&box->net, &outline);
    pnp_list_place_within(list, marks, PNP_IDENTITY, &outline);
}

static PnpList *draw_box(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED)
{
    const Box *box = (const Box *)part;
    PnpList *list = pnp_list_new();
    draw_background(box, list);
    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++)
        draw_panel(box, panel, list);
    draw_tab(box, list);
    return list;
}

/* By the room inside, however that was given. The flaps and the tab are ours to shape. */
static void describe_box(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED,
                         PnpDescription *description)
{
    static const char *const names[PNP_PANEL_COUNT] = {
        [PNP_PANEL_LEFT] = "left", [PNP_PANEL_FRONT] = "front", [PNP_PANEL_RIGHT] = "right",
        [PNP_PANEL_BACK] = "back", [PNP_PANEL_TOP] = "top",     [PNP_PANEL_BOTTOM] = "bottom"};

    const Box *box = (const Box *)part;
    pnp_describe_measure(description, "width", box->net.panels[PNP_PANEL_FRONT].width);
    pnp_describe_measure(description, "height", box->net.panels[PNP_PANEL_FRONT].height);
    pnp_describe_measure(description, "depth", box->net.panels[PNP_PANEL_LEFT].width);
    pnp_describe_measure(description, "bleed", part->bleed);
    pnp_describe_word(description, box->net.notch > 0 ? "notch" : "no notch");
    pnp_describe_color(description, box->background);

    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++) {
        PnpCanvas canvas = panel_canvas(box, panel);
        pnp_describe_word(description, names[panel]);
        pnp_elements_describe(box->panels[panel], &canvas, description);
    }
}

/* Fills in the size and the count that @given lacks. */
static gboolean measure_deck(PnpDefinition *definition, BoxKeys *given)
{
    PnpPlace place = pnp_reader_place(&definition->reader, pnp_node_get(definition->root, "deck"));
    PnpLoad load = definition->load;
    load.as_figure = FALSE; /* even a figure shows the box for the pieces as they are cut */

    g_autoptr(PnpPart) deck = pnp_part_load(&load, given->deck, place);
    if (deck == NULL)
        return FALSE;
    if (!pnp_part_has_cards(deck)) {
        pnp_error(place, "bad-box", "name a deck, or give the box a size and a number of cards",
                  "'%s' is not a deck", given->deck);
        return FALSE;
    }

    if (given->size.width == 0)
        given->size = deck->size;
    if (given->cards == 0)
        given->cards = pnp_part_count_copies(deck);
    return TRUE;
}

static double measure_stack(const BoxKeys *given)
{
    if (given->stack > 0)
        return given->stack;

    double each = given->thickness + (given->sleeves ? 2 * given->sleeve_film : 0);
    return given->cards * each;
}

/* With its sleeve. */
static PnpSize measure_card(const BoxKeys *given)
{
    if (!given->sleeves)
        return given->size;
    if (given->sleeve_size.width > 0)
        return given->sleeve_size;
    return (PnpSize){given->size.width + SLEEVE_EXTRA, given->size.height + SLEEVE_EXTRA};
}

static gboolean size_net(PnpDefinition *definition, BoxKeys *given, PnpBoxNet *net)
{
    const PnpNode *root = definition->root;
    PnpPlace place = pnp_reader_place(&definition->reader, root);
    if (given->deck != NULL && !measure_deck(definition, given))
        return FALSE;
    if (pnp_node_get(root, "sleeves") == NULL)
        given->sleeves = given->sleeve_size.width > 0 || pnp_node_get(root, "sleeve-film") != NULL;

    double stack = measure_stack(given);
    if (given->size.width == 0 || stack <= 0) {
        pnp_error(place, "missing-key", "add deck: deck.yaml, or else size: poker and cards: 54",
                  "a box needs to know the size of its cards, and their number and thickness or their stack");
        return FALSE;
    }

    PnpSize card = measure_card(given);
    if (card.width < given->size.width - PNP_EPSILON || card.height < given->size.height - PNP_EPSILON) {
        pnp_error(pnp_reader_place(&definition->reader, pnp_node_get(root, "sleeve-size")), "bad-box", NULL,
                  "the sleeve is smaller than the card's %s x %s mm", pnp_mm(given->size.width).text,
                  pnp_mm(given->size.height).text);
        return FALSE;
    }

    *net = pnp_box_net((PnpSize){card.width + given->clearance, card.height + given->clearance},
                       stack + given->clearance, given->notch);
    if (MAX(net->size.width, net->size.height) <= PNP_MAX_LENGTH)
        return TRUE;

    pnp_error(place, "limit", "share the cards among several boxes",
              "the box's net measures %s x %s mm, and the limit is 5 m a side", pnp_mm(net->size.width).text,
              pnp_mm(net->size.height).text);
    return FALSE;
}

static double choose_safe(const Box *box, const BoxKeys *given)
{
    PnpRect side = box->net.panels[PNP_PANEL_LEFT], front = box->net.panels[PNP_PANEL_FRONT];
    double slimmest = MIN(side.width, MIN(front.width, front.height));

    if (box->part.destination->safe >= 0)
        return MIN(box->part.destination->safe, slimmest / 4);
    if (given->safe >= 0)
        return given->safe;
    return MIN(USUAL_SAFE, slimmest / 6);
}

static void set_geometry(Box *box, const BoxKeys *given)
{
    PnpPart *part = &box->part;
    part->size = box->net.size;
    part->bleed = pnp_destination_bleed(part->destination, given->bleed);
    part->safe = choose_safe(box, given);

    part->outline_kind = PNP_OUTLINE_OTHER;
    pnp_box_net_append_outline(&box->net, &part->outline);
    pnp_box_net_append_folds(&box->net, &part->folds, &part->slits);
}

/* A box that was sized by its stack alone has no {{$cards}}. */
static void set_values(Box *box, const PnpDefinition *definition, int cards)
{
    static const char *const names[] = {"$name", "$cards"};
    box->values[0] = box->part.name;
    box->values[1] = pnp_arena_printf(&box->part.arena, "%d", cards);
    box->pairs = pnp_pairs(definition->reader.scope, cards > 0 ? 2 : 1, names, box->values);
}

static PnpPart *load_box(PnpDefinition *definition)
{
    int errors = pnp_diags_count(definition->context->diags, PNP_ERROR);
    BoxKeys given = {.count = 1,
                     .thickness = 0.33 * PNP_MM,
                     .sleeve_film = 0.1 * PNP_MM,
                     .clearance = 2 * PNP_MM,
                     .bleed = 3 * PNP_MM,
                     .safe = -1,
                     .notch = TRUE};
    PnpBoxNet net;
    if (!pnp_keys_read(&definition->reader, definition->root, &box_keys, &given) ||
        !size_net(definition, &given, &net))
        return NULL;

    g_autoptr(PnpPart) part = pnp_definition_new_part(definition, sizeof(Box), &pnp_box_kind);
    part->draw = draw_box;
    part->describe = describe_box;

    Box *box = (Box *)part;
    box->net = net;
    box->background = given.background;
    set_values(box, definition, given.cards);
    set_geometry(box, &given);

    for (PnpPanel panel = 0; panel < PNP_PANEL_COUNT; panel++) {
        PnpCanvas canvas = panel_canvas(box, panel);
        box->panels[panel] = pnp_elements_prepare(definition, given.panels[panel], &canvas);
    }
    if (pnp_diags_count(definition->context->diags, PNP_ERROR) > errors)
        return NULL;

    pnp_part_set_single(part, given.count, FALSE);
    return g_steal_pointer(&part);
}

static gboolean load_parts(PnpDefinition *definition, GPtrArray *parts)
{
    return pnp_parts_add(parts, load_box(definition));
}

static const PnpMaking *get_making(const PnpPart *part G_GNUC_UNUSED)
{
    static const PnpStep steps[] = {{"guide.box", "box", PNP_TOOL_KNIFE | PNP_TOOL_SCORER | PNP_TOOL_GLUE},
                                    {0}};
    static const PnpMaking tuck_box = {.after_cutting = steps, .says_how_to_cut = TRUE};
    return &tuck_box;
}

const PnpKind pnp_box_kind = {
    .name = "box",
    .keys = &box_keys,
    .load = load_parts,
    .pieces = PNP_PIECES_SINGLE,
    .planner = PNP_PLANNER_CARDS_OR_TILES,
    .stock = PNP_STOCK_CARD,
    .tile_overlap = TILE_OVERLAP,
    .is_cut_out = TRUE,
    .get_making = get_making,
};
