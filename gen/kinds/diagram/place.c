/* The entries of `place`: cards, stones, marks and text on cells or points. */
#include "base/limits.h"
#include "base/words.h"
#include "element/paint.h"
#include "kinds/deck/deck.h"
#include "kinds/diagram/entry.h"
#include "kinds/diagram/fade.h"
#include "part/low_ink.h"

#include <math.h>
#include <string.h>

#define HIGHLIGHT 0xf5b800
#define HIGHLIGHT_OPACITY 0.45F
#define GHOST_FADE 0.6
#define FINEST_EDGE 0.4 /* printed points, where labels keep their size */

/* Shares of a cell's side. */
#define TEXT_SIZE 0.45
#define STONE_SIZE 0.8
#define CROSS_SIZE 0.54
#define DOT_SIZE 0.44
#define RING_SIZE 0.92

static const char *const marks[] = {"cross", "dot", "ring", "arrow", "fill", NULL};
static const char *const sides[] = {"front", "back", NULL};

#define KEY(...) PNP_KEY(PnpPlaceEntry, __VA_ARGS__)
static const PnpKey keys_of_entry[] = {
    KEY(card, "card", PNP_KEY_ANY, "A card's name, or a list with one for each place"),
    KEY(stone, "stone", PNP_KEY_COLOR, "A stone of this colour"),
    KEY(mark, "mark", PNP_KEY_CHOICE, "A mark", .choices = marks),
    KEY(text, "text", PNP_KEY_ANY, "A text, or a list with one for each place"),
    KEY(at, "at", PNP_KEY_ANY, "A cell, a range, or without cells a centre [x, y]; or a list of these"),
    KEY(from, "from", PNP_KEY_ANY, "Where an arrow starts"),
    KEY(through, "through", PNP_KEY_ANY, "The places that an arrow passes"),
    KEY(to, "to", PNP_KEY_ANY, "Where an arrow ends"),
    KEY(offset, "offset", PNP_KEY_POINT, "Moves it right and down from its place"),
    KEY(step, "step", PNP_KEY_POINT, "Lays a list out from one place, each this far from the last"),
    KEY(size, "size", PNP_KEY_SIZE,
        "Of a stone or mark, or the room for a card. Default: it follows the cell"),
    KEY(rotate, "rotate", PNP_KEY_NUMBER, "Turns a card or text clockwise, in degrees", .min = -360,
        .max = 360),
    KEY(deck, "deck", PNP_KEY_PATH, "The card's deck. Default: the diagram's"),
    KEY(side, "side", PNP_KEY_CHOICE, "The side of the card that shows. Default: front", .choices = sides),
    KEY(label, "label", PNP_KEY_ANY, "A text on an arrow or a stone, or a list with one for each stone"),
    KEY(ghost, "ghost", PNP_KEY_FLAG, "A card or stone is pale and has a dashed edge, to show where it was"),
    KEY(radius, "radius", PNP_KEY_LENGTH, "Of a stone's corners. Default: it is round"),
    KEY(bend, "bend", PNP_KEY_NUMBER,
        "An arrow bows to its left by this share of its length, or to its right if negative", .min = -1,
        .max = 1),
    KEY(dash, "dash", PNP_KEY_ANY, "Of an arrow: " PNP_DASH_HELP),
    KEY(color, "color", PNP_KEY_COLOR, "Of a mark, text or label"),
    KEY(stroke_width, "stroke-width", PNP_KEY_LENGTH,
        "Of a cross, ring or arrow. Default: it follows the cell"),
    KEY(font, "font", PNP_KEY_TEXT, "The family of a text or label. Default: sans"),
    KEY(font_size, "font-size", PNP_KEY_POINTS, "Of a text or label. Default: it follows the cell", .min = 1,
        .max = 2000),
};
const PnpKeyTable pnp_place_keys = PNP_KEY_TABLE("an entry of 'place'", keys_of_entry, NULL);

/* Draws one thing about the origin, for a cell of the size @cell, which is zero at a point. */
typedef gboolean (*DrawThing)(const PnpEntryPlacing *placing, const PnpNode *value, PnpSize cell,
                              PnpList *list);

static PnpRect centered(PnpSize size)
{
    return (PnpRect){-size.width / 2, -size.height / 2, size.width, size.height};
}

static PnpRect box_for(const PnpPlaceEntry *entry, PnpSize cell, double share)
{
    double side = pnp_entry_side(cell) * share;
    return centered(entry->size.width > 0 ? entry->size : (PnpSize){side, side});
}

static int find_card(const PnpEntryPlacing *placing, const PnpPart *deck, const PnpNode *value)
{
    const PnpReader *reader = &placing->ground->reader;
    const char *name = pnp_read_text(reader, value);
    if (name == NULL)
        return -1;

    int piece = pnp_part_find_piece(deck, name);
    if (piece < 0) {
        pnp_part_report_unknown(deck, name, pnp_reader_place(reader, value));
    } else if (placing->entry.side == PNP_BACK && !deck->pieces[piece].has_back) {
        pnp_error(pnp_reader_place(reader, value), "bad-value", NULL, "the card '%s' has no back", name);
        return -1;
    }
    return piece;
}

static double find_edge_width(const PnpGround *ground, double usual)
{
    return ground->label_size > 0 ? MAX(usual, FINEST_EDGE / ground->scale) : usual;
}

static void add_ghost(const PnpGround *ground, PnpList *thing, const PnpPath *outline, PnpList *list)
{
    g_autoptr(PnpList) pale = pnp_fade_copy(thing, GHOST_FADE, 0);
    pnp_list_place(list, pale, PNP_IDENTITY);

    PnpRect box = pnp_path_bounds(outline);
    double width = find_edge_width(ground, MIN(box.width, box.height) * 0.04);
    PnpStroke dashed = {.color = pnp_color_hex(PNP_DIAGRAM_INK),
                        .width = width,
                        .dash_count = 2,
                        .dashes = {(float)(3 * width), (float)(2.5 * width)}};
    pnp_list_add_path(list, outline, NULL, &dashed);
}

/* The card as it is when cut out: on white, and with an edge that parts it from the ground. */
static PnpList *cut_card(const PnpEntryPlacing *placing, const PnpPart *deck, int piece)
{
    PnpSide side = placing->entry.side;
    g_autoptr(PnpList) face = pnp_low_ink_draw_piece(deck, piece, side);
    g_auto(PnpPath) outline = {0};
    const PnpDie *die = pnp_part_get_die(deck, piece);
    pnp_die_append_outline(die, side, 0, &outline);

    gboolean ghost = placing->entry.ghost;
    double edge = ghost ? 0 : find_edge_width(placing->ground, pnp_entry_side(deck->size) * 0.012);
    g_autoptr(PnpList) card = pnp_list_new();
    pnp_die_add_paper(die, side, card);
    pnp_die_add_cut_face(die, side, face, pnp_color_hex(PNP_DIAGRAM_INK), edge, card);
    if (!ghost)
        return g_steal_pointer(&card);

    PnpList *pale = pnp_list_new();
    add_ghost(placing->ground, card, &outline, pale);
    return pale;
}

static const PnpPart *find_deck(const PnpEntryPlacing *placing)
{
    const PnpGround *ground = placing->ground;
    if (placing->entry.deck != NULL)
        return pnp_ground_load(ground, placing->entry.deck, pnp_node_get(placing->node, "deck"),
                               &pnp_deck_kind);
    if (ground->keys->deck != NULL)
        return pnp_ground_load(ground, ground->keys->deck, pnp_node_get(ground->keys->root, "deck"),
                               &pnp_deck_kind);

    pnp_error(pnp_reader_place(&ground->reader, placing->node), "missing-key",
              "name the deck's file here, or once for the diagram", "a card needs a 'deck'");
    return NULL;
}

static gboolean draw_card(const PnpEntryPlacing *placing, const PnpNode *value, PnpSize cell, PnpList *list)
{
    const PnpPlaceEntry *entry = &placing->entry;
    const PnpPart *deck = find_deck(placing);
    if (deck == NULL)
        return FALSE;

    int piece = find_card(placing, deck, value);
    if (piece < 0)
        return FALSE;

    pnp_figures_note_face(placing->ground->figures, deck, piece, entry->side);
    PnpList *card = g_hash_table_lookup(placing->faces, &deck->pieces[piece]);
    if (card == NULL) {
        card = cut_card(placing, deck, piece);
        g_hash_table_insert(placing->faces, &deck->pieces[piece], card);
    }

    PnpMatrix matrix = pnp_matrix_then(pnp_matrix_translate(-deck->size.width / 2, -deck->size.height / 2),
                                       pnp_matrix_rotate(entry->rotate, (PnpPoint){0, 0}));
    PnpRect turned = pnp_matrix_rect(matrix, pnp_rect_of_size(deck->size));
    PnpSize room = entry->size.width > 0 ? entry->size : cell;
    double zoom = room.width > 0 ? fmin(1, fmin(room.width / turned.width, room.height / turned.height)) : 1;
    pnp_list_place(list, card, pnp_matrix_then(matrix, pnp_matrix_scale(zoom, zoom)));
    return TRUE;
}

static gboolean draw_text(const PnpEntryPlacing *placing, const PnpNode *value, PnpSize cell, PnpList *list)
{
    PnpTextStyle style = {.size = pnp_entry_side(cell) * TEXT_SIZE,
                          .color = pnp_entry_color(&placing->entry, pnp_color_hex(PNP_DIAGRAM_INK))};
    return pnp_entry_draw_words(placing, value, style, cell.width > 0 ? cell.width * 0.9 : INFINITY, list);
}

static gboolean draw_stone(const PnpEntryPlacing *placing, const PnpNode *label, PnpSize cell, PnpList *list)
{
    const PnpPlaceEntry *entry = &placing->entry;
    PnpRect box = box_for(entry, cell, STONE_SIZE);
    double roundest = MIN(box.width, box.height) / 2;
    double radius = pnp_node_get(placing->node, "radius") != NULL ? MIN(entry->radius, roundest) : roundest;
    PnpColor ink = pnp_mark_contrast(entry->stone);

    if (entry->ghost) {
        g_auto(PnpPath) outline = {0};
        pnp_path_rect(&outline, box, radius);
        g_autoptr(PnpList) stone = pnp_list_new();
        pnp_list_fill(stone, &outline, entry->stone);
        add_ghost(placing->ground, stone, &outline, list);
        ink = pnp_color_hex(PNP_DIAGRAM_INK);
    } else {
        pnp_mark_draw_stone(list, box, radius, entry->stone);
    }

    PnpTextStyle style = {.size = MIN(box.width, box.height) * 0.55, .color = pnp_entry_color(entry, ink)};
    return label == NULL || pnp_entry_draw_words(placing, label, style, box.width * 0.75, list);
}

static gboolean draw_mark(const PnpEntryPlacing *placing, const PnpNode *value G_GNUC_UNUSED, PnpSize cell,
                          PnpList *list)
{
    static const double sizes[] = {
        [PNP_MARK_CROSS] = CROSS_SIZE, [PNP_MARK_DOT] = DOT_SIZE, [PNP_MARK_RING] = RING_SIZE};
    const PnpPlaceEntry *entry = &placing->entry;
    PnpRect box = box_for(entry, cell, sizes[entry->mark]);
    double side = MIN(box.width, box.height);

    if (entry->mark == PNP_MARK_CROSS)
        pnp_mark_draw_cross(list, box, pnp_entry_pen(entry, PNP_DIAGRAM_INK, side * 0.2));
    else if (entry->mark == PNP_MARK_DOT)
        pnp_mark_draw_dot(list, box, pnp_entry_pen(entry, PNP_DIAGRAM_INK, side * 0.24));
    else
        pnp_mark_draw_ring(list, box, pnp_entry_pen(entry, PNP_DIAGRAM_ACCENT, side * 0.08));
    return TRUE;
}

/* It lets the board show through, and has an edge for print in grey. */
static gboolean draw_fill(const PnpEntryPlacing *placing, const PnpNode *value G_GNUC_UNUSED, PnpSize cell,
                          PnpList *list)
{
    const PnpPlaceEntry *entry = &placing->entry;
    const PnpGrid *grid = placing->ground->grid;
    double width = entry->stroke_width > 0 ? entry->stroke_width : pnp_entry_side(cell) * 0.05;

    g_auto(PnpPath) outline = {0};
    if (grid != NULL && entry->size.width == 0)
        pnp_grid_append_outline(
            grid, pnp_rect_grow(centered(cell), -MIN(width, pnp_entry_side(cell) / 2) / 2), &outline);
    else
        pnp_path_rect(&outline, box_for(entry, cell, 1), 0);

    PnpColor color = pnp_entry_color(entry, pnp_color_hex(HIGHLIGHT)), veil = color;
    veil.alpha *= HIGHLIGHT_OPACITY;
    pnp_list_fill(list, &outline, veil);
    pnp_list_stroke(list, &outline, pnp_mark_shade(color), width);
    return TRUE;
}

/* Rings and fills leave a cell's label in view, as does a thing that was moved off it. */
static void note_cover(const PnpEntryPlacing *placing, DrawThing draw, int cell, PnpRect ink)
{
    const PnpGround *ground = placing->ground;
    if (ground->cover == NULL || draw == draw_fill ||
        (draw == draw_mark && placing->entry.mark == PNP_MARK_RING))
        return;

    PnpPoint center = pnp_rect_center(ground->grid->cells[cell].box);
    PnpRect *covered = &ground->cover->cells[cell];
    if (pnp_rect_overlaps(ink, pnp_rect_grow((PnpRect){center.x, center.y, 0, 0}, ground->label_size / 3)))
        *covered = covered->width > 0 ? pnp_rect_union(*covered, ink) : ink;
    pnp_ground_cover(ground, ink);
}

static gboolean is_list(const PnpNode *values)
{
    return values != NULL && values->kind == PNP_LIST;
}

static gboolean is_stepped(const PnpEntryPlacing *placing)
{
    return pnp_node_get(placing->node, "step") != NULL;
}

static gboolean check_counts(const PnpEntryPlacing *placing, const PnpNode *values, guint places)
{
    if (is_stepped(placing)) {
        if (is_list(values) && places == 1)
            return TRUE;
        return pnp_entry_refuse(placing, "conflicting-keys", NULL,
                                "'step' needs a list to lay out, and one place to start at");
    }

    if (!is_list(values) || values->count == (int)places)
        return TRUE;

    pnp_error(pnp_reader_place(&placing->ground->reader, values), "bad-value",
              "give one for each place, with \"\" for none; or one place and a 'step'",
              "the list has %d item%s for %u place%s", values->count, pnp_plural(values->count), places,
              pnp_plural((int)places));
    return FALSE;
}

static gboolean is_empty_text(const PnpNode *value)
{
    return value->kind == PNP_SCALAR && value->text[0] == '\0';
}

/* One value for all places stops at its first fault, which would only repeat. */
static gboolean draw_things(const PnpEntryPlacing *placing, const PnpNode *values, const GArray *spots,
                            DrawThing draw, PnpList *list)
{
    const PnpGround *ground = placing->ground;
    PnpPoint step = placing->entry.step;
    gboolean listed = is_list(values), stepped = is_stepped(placing);
    int count = listed ? values->count : (int)spots->len;

    gboolean ok = TRUE;
    for (int i = 0; i < count && (ok || listed); i++) {
        const PnpNode *value = listed ? values->items[i] : values;
        PnpGroundSpot spot = g_array_index(spots, PnpGroundSpot, stepped ? 0 : i);
        if (listed && draw == draw_card && is_empty_text(value))
            continue;
        if (ground->cropped && !pnp_rect_overlaps(spot.box, ground->shown))
            continue;

        g_autoptr(PnpList) thing = pnp_list_new();
        ok &= draw(placing, value, (PnpSize){spot.box.width, spot.box.height}, thing);

        PnpPoint center = pnp_rect_center(spot.box);
        if (!pnp_entry_add(placing, thing, (PnpPoint){center.x + i * step.x, center.y + i * step.y}, list))
            return FALSE;
        if (thing->first != NULL)
            note_cover(placing, draw, spot.cell, list->last->bounds);
    }
    return ok;
}

/* @values is NULL, one value for every place, or a list. */
static gboolean place_things(const PnpEntryPlacing *placing, const PnpNode *values, DrawThing draw,
                             PnpList *list)
{
    if (placing->entry.at == NULL)
        return pnp_entry_refuse(placing, "missing-key", "give a cell, or a point where there are no cells",
                                "this needs 'at'");

    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(PnpGroundSpot));
    return pnp_ground_find(placing->ground, placing->entry.at, spots) &&
           check_counts(placing, values, spots->len) && draw_things(placing, values, spots, draw, list);
}

/* Refuses keys that would have no effect. @keys has a space before and after each name. */
static gboolean takes_only(const PnpEntryPlacing *placing, const char *thing, const char *keys)
{
    gboolean ok = TRUE;
    for (int i = 0; i < placing->node->count; i++) {
        const PnpNode *key = placing->node->keys[i];
        g_autofree char *word = g_strdup_printf(" %s ", key->text);
        if (strstr(keys, word) == NULL) {
            pnp_error(pnp_reader_place(&placing->ground->reader, key), "conflicting-keys", NULL,
                      "'%s' does not go with %s", key->text, thing);
            ok = FALSE;
        }
    }
    return ok;
}

static gboolean place_entry(PnpEntryPlacing *placing, PnpList *list)
{
    const PnpReader *reader = &placing->ground->reader;
    PnpPlaceEntry *entry = &placing->entry;
    if (!pnp_read_expect(reader, placing->node, PNP_MAP) ||
        !pnp_keys_read(reader, placing->node, &pnp_place_keys, entry))
        return FALSE;

    if (entry->card != NULL)
        return takes_only(placing, "a card", " card at offset step size rotate deck side ghost ") &&
               place_things(placing, entry->card, draw_card, list);
    if (pnp_node_get(placing->node, "stone") != NULL)
        return takes_only(placing, "a stone",
                          " stone at offset step size rotate label color font font-size ghost radius ") &&
               place_things(placing, entry->label, draw_stone, list);
    if (entry->text != NULL)
        return takes_only(placing, "a text", " text at offset step rotate color font font-size ") &&
               place_things(placing, entry->text, draw_text, list);

    if (pnp_node_get(placing->node, "mark") == NULL)
        return pnp_entry_refuse(placing, "missing-key", NULL,
                                "an entry of 'place' needs 'card', 'stone', 'mark' or 'text'");
    if (entry->mark == PNP_MARK_ARROW)
        return takes_only(placing, "an arrow",
                          " mark from through to offset color stroke-width label bend dash ") &&
               pnp_entry_place_arrow(placing, list);
    return takes_only(placing, "this mark", " mark at offset size color stroke-width ") &&
           place_things(placing, NULL, entry->mark == PNP_MARK_FILL ? draw_fill : draw_mark, list);
}

gboolean pnp_ground_place(const PnpGround *ground, const PnpNode *entries, PnpList *list)
{
    gboolean ok = TRUE;
    for (int i = 0; i < entries->count && list->weight <= PNP_MAX_OPERATIONS; i++) {
        g_autoptr(GHashTable) faces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pnp_list_unref);
        PnpEntryPlacing placing = {ground, entries->items[i], .faces = faces};
        list->origin = &placing.node->span;
        ok &= place_entry(&placing, list);
    }

    list->origin = NULL;
    return ok;
}
