/* Measures a box's contents: one deck, or several parts that lie in layers. */
#include "kinds/box/contents.h"

#include "base/length.h"
#include "base/limits.h"
#include "part/making.h"

#define KEY(member, ...) PNP_KEY(PnpContentKeys, member, __VA_ARGS__)
#define ITEM(member, ...) PNP_KEY(Item, member, __VA_ARGS__)
#define SLEEVE_EXTRA (3 * PNP_MM)
#define THICK_CARD (2 * PNP_MM)
#define LEAF (0.12 * PNP_MM)
#define MOST_ITEMS 500
#define MOST_PANELS 20
/* In a run. What was loaded stays until its end, and boxes may hold boxes. */
#define MOST_HELD_FILES 5000
#define MOST_HELD_PIECES 500000

/* Equal things, which are piled up. */
typedef struct {
    const char *file;
    PnpSize size;
    int count, across, down;
    double thickness, stack;
    gboolean sleeves;
    const PnpNode *panels;
} Item;

static const PnpKey item_keys[] = {
    ITEM(file, "file", PNP_KEY_PATH, "A deck, a board, a rulebook or another box"),
    ITEM(size, "size", PNP_KEY_SIZE, "Of one piece, as it lies in the box. Default: the file's"),
    ITEM(count, "count", PNP_KEY_INTEGER,
         "How many pieces; with `file`, how many sets of all its pieces, as in a kit. Default: 1", .min = 1,
         .max = PNP_MAX_CARDS),
    ITEM(thickness, "thickness", PNP_KEY_LENGTH,
         "Of one piece. Default: the box's `thickness`, or 2 mm for what is mounted on thick card",
         .min = 0.01 * PNP_MM, .max = PNP_MAX_LENGTH),
    ITEM(stack, "stack", PNP_KEY_LENGTH, "The measured height of all its pieces in one pile",
         .min = 0.1 * PNP_MM, .max = PNP_MAX_LENGTH),
    ITEM(sleeves, "sleeves", PNP_KEY_FLAG, "They are in sleeves. Default: for cards, as the box says"),
    ITEM(panels, "panels", PNP_KEY_LIST,
         "A board folds into so many panels, [across, down]. Default: those between its `seams`"),
};
static const PnpKeyTable item_table = PNP_KEY_TABLE("what a box holds", item_keys, NULL);

static const PnpKey keys[] = {
    KEY(deck, "deck", PNP_KEY_PATH, "The deck whose card size and count the box is made for"),
    KEY(holds, "holds", PNP_KEY_ANY, "Instead of `deck`: all that goes in, each a path or a map",
        .inner = &item_table),
    KEY(inside, "inside", PNP_KEY_LIST, "Instead of either: the room in it, as [width, height, depth]"),
    KEY(size, "size", PNP_KEY_SIZE, "The size of a card. Default: the deck's"),
    KEY(cards, "cards", PNP_KEY_INTEGER, "The number of cards. Default: the deck's", .min = 1,
        .max = PNP_MAX_CARDS),
    KEY(thickness, "thickness", PNP_KEY_LENGTH, "The thickness of one card. Default: 0.33 mm"),
    KEY(sleeves, "sleeves", PNP_KEY_FLAG,
        "The cards are in sleeves. Default: only where a sleeve's size or film is given"),
    KEY(sleeve_size, "sleeve-size", PNP_KEY_SIZE,
        "The outside of a sleeve. Default: 3 mm wider and taller than the card"),
    KEY(sleeve_film, "sleeve-film", PNP_KEY_LENGTH,
        "The thickness of each of a sleeve's two layers. Default: 0.1 mm"),
    KEY(stack, "stack", PNP_KEY_LENGTH,
        "The measured height of the whole deck, which replaces the count and the thicknesses",
        .min = 0.1 * PNP_MM, .max = PNP_MAX_LENGTH),
    KEY(clearance, "clearance", PNP_KEY_LENGTH,
        "What is added to the contents' width, height and depth. Default: 2 mm"),
};
const PnpKeyTable pnp_content_keys = PNP_KEY_TABLE("the size of a box", keys, &pnp_common_keys);

static PnpPlace place_of(const PnpDefinition *definition, const char *key)
{
    return pnp_reader_place(&definition->reader, pnp_node_get(definition->root, key));
}

/* Returns: (transfer full) (nullable). */
static PnpPart *load_part(const PnpDefinition *definition, const char *path, PnpPlace place)
{
    PnpLoad load = definition->load;
    load.as_figure = FALSE; /* even a figure shows the box for the pieces as they are cut */
    return pnp_part_load(&load, path, place);
}

static gboolean put_in_sleeves(const PnpDefinition *definition, const PnpContentKeys *given, Item *item)
{
    PnpSize card = item->size;
    item->thickness += 2 * given->sleeve_film;
    item->size = given->sleeve_size.width > 0
                     ? given->sleeve_size
                     : (PnpSize){card.width + SLEEVE_EXTRA, card.height + SLEEVE_EXTRA};
    if (item->size.width >= card.width - PNP_EPSILON && item->size.height >= card.height - PNP_EPSILON)
        return TRUE;

    pnp_error(place_of(definition, "sleeve-size"), "bad-box", NULL,
              "the sleeve is smaller than the card's %s x %s mm", pnp_mm(card.width).text,
              pnp_mm(card.height).text);
    return FALSE;
}

static gboolean read_deck(const PnpDefinition *definition, PnpContentKeys *given, GArray *items)
{
    g_autoptr(PnpPart) deck =
        given->deck != NULL ? load_part(definition, given->deck, place_of(definition, "deck")) : NULL;
    if (given->deck != NULL && deck == NULL)
        return FALSE;
    if (deck != NULL && !pnp_part_has_cards(deck)) {
        pnp_error(place_of(definition, "deck"), "bad-box", "list it under 'holds'", "'%s' is not a deck",
                  given->deck);
        return FALSE;
    }

    if (deck != NULL && given->size.width == 0)
        given->size = deck->size;
    if (deck != NULL && given->cards == 0)
        given->cards = pnp_part_count_copies(deck);

    Item item = {
        .size = given->size, .count = given->cards, .thickness = given->thickness, .stack = given->stack};
    double each = given->thickness + (given->sleeves ? 2 * given->sleeve_film : 0);
    if (given->size.width == 0 || (given->stack <= 0 && given->cards * each <= 0)) {
        pnp_error(pnp_reader_place(&definition->reader, definition->root), "missing-key",
                  "add deck: deck.yaml, or else size: poker and cards: 54, or inside: [100, 150, 30]",
                  "a box needs to know the size of its cards, and their number and thickness or their stack");
        return FALSE;
    }

    if (given->sleeves && !put_in_sleeves(definition, given, &item))
        return FALSE;
    g_array_append_val(items, item);
    return TRUE;
}

/* The longest stretch between @seams. */
static double measure_panel(PnpCuts seams, double length)
{
    double longest = 0;
    for (int i = 0; i <= seams.count; i++)
        longest = MAX(longest, (i < seams.count ? seams.at[i] : length) - (i > 0 ? seams.at[i - 1] : 0));
    return longest;
}

/* What one piece of @part takes up. */
static PnpBoxRoom measure_piece(const PnpPart *part, const Item *item, double card)
{
    const PnpMaking *making = part->kind->get_making != NULL ? part->kind->get_making(part) : NULL;
    if (part->stowed_depth > 0)
        return (PnpBoxRoom){part->stowed, part->stowed_depth};
    if (pnp_part_has_pages(part))
        return (PnpBoxRoom){part->size, LEAF * ceil(part->piece_count / 2.0)};

    double each = part->kind->is_mounted || making == &pnp_thick_making ? THICK_CARD : card;
    if (part->stands) /* its halves are glued together, and its feet fold flat */
        return (PnpBoxRoom){{part->size.width, part->size.height / 2}, 2 * each};
    if (item->panels != NULL)
        return (PnpBoxRoom){{part->size.width / item->across, part->size.height / item->down},
                            each * item->across * item->down};
    return (PnpBoxRoom){
        {measure_panel(part->seams_x, part->size.width), measure_panel(part->seams_y, part->size.height)},
        each * (part->seams_x.count + 1) * (part->seams_y.count + 1)};
}

static gboolean is_solid(const PnpPart *part)
{
    const PnpMaking *making = part->kind->get_making != NULL ? part->kind->get_making(part) : NULL;
    return making != NULL && making->is_solid && part->stowed_depth == 0;
}

static gboolean holds_too_much(const PnpContext *context)
{
    return context->held_files > MOST_HELD_FILES || context->held_pieces > MOST_HELD_PIECES;
}

/* Returns: (transfer full) (nullable): NULL after an error, which for the limit comes once. */
static PnpPart *load_held(const PnpDefinition *definition, const char *path, PnpPlace place)
{
    PnpContext *context = definition->context;
    if (holds_too_much(context))
        return NULL;

    g_autoptr(PnpPart) part = load_part(definition, path, place);
    if (holds_too_much(context))
        return NULL;

    context->held_files++;
    context->held_pieces += part != NULL ? part->piece_count : 0;
    if (!holds_too_much(context))
        return g_steal_pointer(&part);

    pnp_error(place, "limit", "give 'size' and 'stack' instead of a file",
              "what the boxes of this run hold passes the limit of 5,000 files or 500,000 pieces");
    return NULL;
}

/* Fills in what @item does not say. */
static gboolean measure_file(const PnpDefinition *definition, PnpContentKeys *given, const PnpNode *node,
                             Item *item)
{
    PnpPlace place = pnp_reader_place(&definition->reader, node);
    g_autoptr(PnpPart) part = load_held(definition, item->file, place);
    if (part == NULL)
        return FALSE;
    if (is_solid(part) && (item->size.width == 0 || item->thickness + item->stack == 0)) {
        pnp_error(place, "bad-box", "give it 'size' and 'thickness'",
                  "'%s' is folded up, so its size is not that of its net", part->name);
        return FALSE;
    }

    PnpBoxRoom piece = measure_piece(part, item, given->thickness);
    if (item->size.width == 0)
        item->size = piece.face;
    if (item->thickness == 0)
        item->thickness = piece.depth;
    gint64 in_set = pnp_part_has_pages(part) ? 1 : pnp_part_count_copies(part);
    item->count = (int)MIN(in_set * MAX(item->count, 1), PNP_MAX_CARDS);

    if (!pnp_part_has_playing_cards(part))
        return TRUE;
    given->cards = MIN(given->cards + item->count, PNP_MAX_CARDS);
    if (pnp_node_get(node, "sleeves") == NULL)
        item->sleeves = given->sleeves;
    return TRUE;
}

static gboolean read_panels(const PnpReader *reader, Item *item)
{
    const PnpNode *node = item->panels;
    if (node->count == 2 && !(pnp_read_integer(reader, node->items[0], &item->across) &&
                              pnp_read_integer(reader, node->items[1], &item->down)))
        return FALSE;
    if (item->file != NULL && MIN(item->across, item->down) >= 1 &&
        MAX(item->across, item->down) <= MOST_PANELS)
        return TRUE;

    pnp_error(pnp_reader_place(reader, node), "bad-value", "write {file: board.yaml, panels: [2, 2]}",
              "'panels' needs a file, and two numbers from 1 to %d", MOST_PANELS);
    return FALSE;
}

static gboolean read_item(const PnpDefinition *definition, PnpContentKeys *given, const PnpNode *node,
                          Item *item)
{
    const PnpReader *reader = &definition->reader;
    if (node->kind == PNP_SCALAR)
        item->file = pnp_read_path(reader, node);
    if (node->kind == PNP_SCALAR ? item->file == NULL : !pnp_keys_read(reader, node, &item_table, item))
        return FALSE;
    if (item->panels != NULL && !read_panels(reader, item))
        return FALSE;
    if (item->file != NULL && !measure_file(definition, given, node, item))
        return FALSE;

    if (item->size.width == 0 || item->thickness + item->stack == 0) {
        pnp_error(pnp_reader_place(reader, node), "missing-key",
                  "for two dice: {size: 16, thickness: 16, count: 2}",
                  "what a box holds needs a 'file', or a 'size' with a 'thickness' or a 'stack'");
        return FALSE;
    }
    item->count = MAX(item->count, 1);
    return !item->sleeves || put_in_sleeves(definition, given, item);
}

static gboolean read_items(const PnpDefinition *definition, PnpContentKeys *given, GArray *items)
{
    const PnpNode *list = given->holds;
    int count = pnp_node_count_as_list(list);
    if (count == 0 || count > MOST_ITEMS) {
        pnp_error(place_of(definition, "holds"), "bad-value", NULL, "a box holds from 1 to %d things",
                  MOST_ITEMS);
        return FALSE;
    }

    gboolean sound = TRUE;
    g_array_set_size(items, (guint)count);
    for (int i = 0; i < count; i++)
        sound &= read_item(definition, given, pnp_node_item_as_list(list, i), &g_array_index(items, Item, i));
    return sound;
}

static PnpSize turn(PnpSize size)
{
    return (PnpSize){size.height, size.width};
}

static double count_places(PnpSize floor_size, PnpSize piece)
{
    return floor((floor_size.width + PNP_EPSILON) / piece.width) *
           floor((floor_size.height + PNP_EPSILON) / piece.height);
}

/* The floor takes the largest piece as it is, and the others whichever way suits that. Each item is a layer
 * of as many piles as fit. */
static PnpBoxRoom pack(const GArray *items)
{
    const Item *all = (const Item *)(void *)items->data;
    PnpBoxRoom room = {0};
    for (guint i = 0; i < items->len; i++)
        if (all[i].size.width * all[i].size.height > room.face.width * room.face.height)
            room.face = all[i].size;

    gboolean is_wide = room.face.width > room.face.height;
    for (guint i = 0; i < items->len; i++) {
        PnpSize size = (all[i].size.width > all[i].size.height) == is_wide ? all[i].size : turn(all[i].size);
        room.face = (PnpSize){MAX(room.face.width, size.width), MAX(room.face.height, size.height)};
    }

    for (guint i = 0; i < items->len; i++) {
        const Item *item = &all[i];
        double piles = MAX(count_places(room.face, item->size), count_places(room.face, turn(item->size)));
        double highest = ceil(item->count / piles);
        if (item->stack > 0)
            room.depth += item->count > 0 ? item->stack * (highest / item->count) : item->stack;
        else
            room.depth += highest * item->thickness;
    }
    return room;
}

static gboolean read_inside(const PnpDefinition *definition, const PnpNode *node, PnpBoxRoom *room)
{
    double lengths[3] = {0};
    for (int i = 0; node->count == 3 && i < 3; i++)
        if (!pnp_read_length(&definition->reader, node->items[i], PNP_MM, 0, &lengths[i]))
            return FALSE;

    *room = (PnpBoxRoom){{lengths[0], lengths[1]}, lengths[2]};
    if (MIN(lengths[0], MIN(lengths[1], lengths[2])) >= 1 * PNP_MM - PNP_EPSILON)
        return TRUE;

    pnp_error(pnp_reader_place(&definition->reader, node), "bad-value", "write inside: [100, 150, 30]",
              "'inside' needs a width, a height and a depth, each of 1 mm or more");
    return FALSE;
}

/* Reports the first of @others (NULL-terminated) that stands beside @key. */
static gboolean stands_alone(const PnpDefinition *definition, const char *key, const char *const *others)
{
    for (; *others != NULL; others++) {
        if (pnp_node_get(definition->root, *others) != NULL) {
            pnp_error(place_of(definition, *others), "conflicting-keys", "leave one of them out",
                      "a box that has '%s' cannot have '%s' too", key, *others);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean pnp_box_find_room(PnpDefinition *definition, PnpContentKeys *given, PnpBoxRoom *room)
{
    static const char *const not_with_holds[] = {"deck", "size", "cards", "stack", NULL};
    static const char *const not_with_inside[] = {"holds",     "deck",    "size",        "stack",
                                                  "thickness", "sleeves", "sleeve-size", "sleeve-film",
                                                  "clearance", NULL};
    const PnpNode *root = definition->root;
    if (given->inside != NULL)
        return stands_alone(definition, "inside", not_with_inside) &&
               read_inside(definition, given->inside, room);

    if (pnp_node_get(root, "sleeves") == NULL)
        given->sleeves = given->sleeve_size.width > 0 || pnp_node_get(root, "sleeve-film") != NULL;

    g_autoptr(GArray) items = g_array_new(FALSE, TRUE, sizeof(Item));
    if (given->holds != NULL
            ? !stands_alone(definition, "holds", not_with_holds) || !read_items(definition, given, items)
            : !read_deck(definition, given, items))
        return FALSE;

    *room = pack(items);
    *room = (PnpBoxRoom){{room->face.width + given->clearance, room->face.height + given->clearance},
                         room->depth + given->clearance};
    return TRUE;
}
