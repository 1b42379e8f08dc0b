/* The entries of `place`: cards, stones, marks and text on cells or points, and arrows between them. */
#include "base/limits.h"
#include "base/words.h"
#include "kinds/deck/deck.h"
#include "kinds/diagram/marks.h"
#include "kinds/diagram/position.h"
#include "part/preflight.h"

#include <math.h>
#include <string.h>

/* Stones and marks at a point are as large as on a cell of this side. */
#define POINT_CELL (15 * PNP_MM)
#define INK 0x1b1f24
#define ACCENT 0xc2271d

/* Shares of a cell's side. */
#define TEXT_SIZE 0.45
#define STONE_SIZE 0.8
#define CROSS_SIZE 0.54
#define DOT_SIZE 0.44
#define RING_SIZE 0.92
#define ARROW_WIDTH 0.1
#define ARROW_GAP 0.3

typedef enum { CROSS, DOT, RING, ARROW } Mark;
static const char *const marks[] = {"cross", "dot", "ring", "arrow", NULL};
static const char *const sides[] = {"front", "back", NULL};

typedef struct {
    const PnpNode *card, *text, *label, *at, *from, *to, *through;
    const char *deck, *font;
    PnpSide side;
    PnpColor stone, color;
    Mark mark;
    PnpSize size;
    PnpPoint offset, step;
    double rotate, stroke_width, font_size;
} Entry;

#define KEY(...) PNP_KEY(Entry, __VA_ARGS__)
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
    KEY(label, "label", PNP_KEY_ANY, "A text on a stone, or a list with one for each place"),
    KEY(color, "color", PNP_KEY_COLOR, "Of a mark, text or label"),
    KEY(stroke_width, "stroke-width", PNP_KEY_LENGTH,
        "Of a cross, ring or arrow. Default: it follows the cell"),
    KEY(font, "font", PNP_KEY_TEXT, "The family of a text or label. Default: sans"),
    KEY(font_size, "font-size", PNP_KEY_POINTS, "Of a text or label. Default: it follows the cell", .min = 1,
        .max = 2000),
};
const PnpKeyTable pnp_place_keys = PNP_KEY_TABLE("an entry of 'place'", keys_of_entry, NULL);

/* One entry while it is painted. */
typedef struct {
    const PnpGround *ground;
    const PnpNode *node;
    Entry entry;
    GHashTable *faces; /* from a PnpPiece to its face, so that a card on many cells is drawn once */
} Placing;

/* Draws one thing about the origin, for a cell of the size @cell, which is zero at a point. */
typedef gboolean (*DrawThing)(const Placing *placing, const PnpNode *value, PnpSize cell, PnpList *list);

static double side_of(PnpSize cell)
{
    return cell.width > 0 ? MIN(cell.width, cell.height) : POINT_CELL;
}

static PnpRect centered(PnpSize size)
{
    return (PnpRect){-size.width / 2, -size.height / 2, size.width, size.height};
}

static PnpRect box_for(const Entry *entry, PnpSize cell, double share)
{
    double side = side_of(cell) * share;
    return centered(entry->size.width > 0 ? entry->size : (PnpSize){side, side});
}

static PnpColor color_or(const Entry *entry, PnpColor usual)
{
    return entry->color.alpha > 0 ? entry->color : usual;
}

static PnpMarkPen pen_for(const Entry *entry, guint32 color, double width)
{
    if (entry->stroke_width > 0)
        width = entry->stroke_width;
    return (PnpMarkPen){color_or(entry, pnp_color_hex(color)), width, width / 4};
}

static int find_card(const Placing *placing, const PnpPart *deck, const PnpNode *value)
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

/* The card as it is when cut out: on white, and with an edge that parts it from the ground. */
static PnpList *cut_card(const PnpPart *deck, int piece, PnpSide side)
{
    g_autoptr(PnpList) face = deck->draw(deck, piece, side);
    g_auto(PnpPath) outline = {0};
    pnp_part_append_outline(deck, side, 0, &outline);

    PnpList *card = pnp_list_new();
    pnp_list_fill(card, &outline, PNP_WHITE);
    pnp_part_add_cut_face(deck, side, face, pnp_color_hex(INK), side_of(deck->size) * 0.012, card);
    return card;
}

static const PnpPart *find_deck(const Placing *placing)
{
    const PnpGround *ground = placing->ground;
    if (placing->entry.deck != NULL)
        return pnp_ground_load(ground, placing->entry.deck, pnp_node_get(placing->node, "deck"),
                               &pnp_deck_kind);
    if (ground->deck != NULL)
        return pnp_ground_load(ground, ground->deck, pnp_node_get(ground->definition->root, "deck"),
                               &pnp_deck_kind);

    pnp_error(pnp_reader_place(&ground->reader, placing->node), "missing-key",
              "name the deck's file here, or once for the diagram", "a card needs a 'deck'");
    return NULL;
}

static gboolean draw_card(const Placing *placing, const PnpNode *value, PnpSize cell, PnpList *list)
{
    const Entry *entry = &placing->entry;
    const PnpPart *deck = find_deck(placing);
    if (deck == NULL)
        return FALSE;

    int piece = find_card(placing, deck, value);
    if (piece < 0)
        return FALSE;

    pnp_figures_note_face(placing->ground->figures, deck, piece, entry->side);
    PnpList *card = g_hash_table_lookup(placing->faces, &deck->pieces[piece]);
    if (card == NULL) {
        card = cut_card(deck, piece, entry->side);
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

/* Text of the usual size shrinks to @room, where that is finite. */
static gboolean draw_words(const Placing *placing, const PnpNode *value, PnpTextStyle style, double room,
                           PnpList *list)
{
    const PnpGround *ground = placing->ground;
    const Entry *entry = &placing->entry;
    const char *words = pnp_read_prose(&ground->reader, value);
    if (words == NULL)
        return FALSE;

    if (entry->font_size > 0)
        style.size = entry->font_size;
    style.font = pnp_read_font(&ground->reader, pnp_node_get(placing->node, "font"));
    style.weight = 700;
    style.align = PNP_ALIGN_CENTER;
    style.valign = PNP_VALIGN_MIDDLE;
    style.language = ground->definition->language;

    g_autoptr(PnpText) text =
        pnp_text_new(ground->definition->fonts, words, &style, (PnpSize){INFINITY, INFINITY},
                     pnp_reader_place(&ground->reader, value));
    PnpSize extent = pnp_text_get_metrics(text)->extent;
    double zoom = entry->font_size == 0 && extent.width > room ? room / extent.width : 1;

    g_autoptr(PnpList) upright = pnp_list_new();
    if (entry->font_size == 0) /* the size is our choice, not a flaw of the definition */
        upright->origin = &pnp_unchecked_origin;
    pnp_text_draw(text, upright, centered(extent));
    pnp_list_place(
        list, upright,
        pnp_matrix_then(pnp_matrix_scale(zoom, zoom), pnp_matrix_rotate(entry->rotate, (PnpPoint){0, 0})));
    return TRUE;
}

static gboolean draw_text(const Placing *placing, const PnpNode *value, PnpSize cell, PnpList *list)
{
    PnpTextStyle style = {.size = side_of(cell) * TEXT_SIZE,
                          .color = color_or(&placing->entry, pnp_color_hex(INK))};
    return draw_words(placing, value, style, cell.width > 0 ? cell.width * 0.9 : INFINITY, list);
}

static gboolean draw_stone(const Placing *placing, const PnpNode *label, PnpSize cell, PnpList *list)
{
    const Entry *entry = &placing->entry;
    PnpRect box = box_for(entry, cell, STONE_SIZE);
    pnp_mark_draw_stone(list, box, entry->stone);

    PnpTextStyle style = {.size = MIN(box.width, box.height) * 0.55,
                          .color = color_or(entry, pnp_mark_contrast(entry->stone))};
    return label == NULL || draw_words(placing, label, style, box.width * 0.75, list);
}

static gboolean draw_mark(const Placing *placing, const PnpNode *value G_GNUC_UNUSED, PnpSize cell,
                          PnpList *list)
{
    static const double sizes[] = {[CROSS] = CROSS_SIZE, [DOT] = DOT_SIZE, [RING] = RING_SIZE};
    const Entry *entry = &placing->entry;
    PnpRect box = box_for(entry, cell, sizes[entry->mark]);
    double side = MIN(box.width, box.height);

    if (entry->mark == CROSS)
        pnp_mark_draw_cross(list, box, pen_for(entry, INK, side * 0.2));
    else if (entry->mark == DOT)
        pnp_mark_draw_dot(list, box, pen_for(entry, INK, side * 0.24));
    else
        pnp_mark_draw_ring(list, box, pen_for(entry, ACCENT, side * 0.08));
    return TRUE;
}

/* Adds a finished thing. One that passes the page's edge is a misprint, unless a crop asked for that. */
static gboolean add_thing(const Placing *placing, PnpList *thing, PnpPoint at, PnpList *list)
{
    const PnpGround *ground = placing->ground;
    PnpMatrix matrix = pnp_matrix_translate(at.x + placing->entry.offset.x, at.y + placing->entry.offset.y);

    PnpRect ink = pnp_matrix_rect(matrix, thing->bounds);
    double rim = 0.1 * MIN(ink.width, ink.height); /* halos and outlines may be lost */
    if (!ground->cropped && thing->first != NULL && !pnp_rect_contains(pnp_rect_grow(ground->page, rim), ink))
        pnp_warning(pnp_reader_place(&ground->reader, placing->node), "outside-diagram",
                    "move it, or make room with 'margin'", "this reaches past the edge of the diagram");

    pnp_list_place(list, thing, matrix);
    return pnp_diagram_check_weight(&ground->reader, placing->node, list->weight);
}

static gboolean refuse(const Placing *placing, const char *code, const char *hint, const char *message)
{
    pnp_error(pnp_reader_place(&placing->ground->reader, placing->node), code, hint, "%s", message);
    return FALSE;
}

static gboolean is_list(const PnpNode *values)
{
    return values != NULL && values->kind == PNP_LIST;
}

static gboolean is_stepped(const Placing *placing)
{
    return pnp_node_get(placing->node, "step") != NULL;
}

static gboolean check_counts(const Placing *placing, const PnpNode *values, guint places)
{
    if (is_stepped(placing)) {
        if (is_list(values) && places == 1)
            return TRUE;
        return refuse(placing, "conflicting-keys", NULL,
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
static gboolean draw_things(const Placing *placing, const PnpNode *values, const GArray *spots,
                            DrawThing draw, PnpList *list)
{
    const PnpGround *ground = placing->ground;
    PnpPoint step = placing->entry.step;
    gboolean listed = is_list(values), stepped = is_stepped(placing);
    int count = listed ? values->count : (int)spots->len;

    gboolean ok = TRUE;
    for (int i = 0; i < count && (ok || listed); i++) {
        const PnpNode *value = listed ? values->items[i] : values;
        PnpRect spot = g_array_index(spots, PnpRect, stepped ? 0 : i);
        if (listed && draw == draw_card && is_empty_text(value))
            continue;
        if (ground->cropped && !pnp_rect_overlaps(spot, ground->shown))
            continue;

        g_autoptr(PnpList) thing = pnp_list_new();
        ok &= draw(placing, value, (PnpSize){spot.width, spot.height}, thing);

        PnpPoint center = pnp_rect_center(spot);
        if (!add_thing(placing, thing, (PnpPoint){center.x + i * step.x, center.y + i * step.y}, list))
            return FALSE;
    }
    return ok;
}

/* @values is NULL, one value for every place, or a list. */
static gboolean place_things(const Placing *placing, const PnpNode *values, DrawThing draw, PnpList *list)
{
    if (placing->entry.at == NULL)
        return refuse(placing, "missing-key", "give a cell, or a point where there are no cells",
                      "this needs 'at'");

    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    return pnp_ground_find(placing->ground, placing->entry.at, spots) &&
           check_counts(placing, values, spots->len) && draw_things(placing, values, spots, draw, list);
}

/* Moves an arrow's end away from its cell's centre, so that what lies there stays in view. */
static PnpPoint stop_short(PnpPoint end, PnpPoint next, PnpRect cell)
{
    double length = pnp_point_distance(next, end);
    double share = fmin(0.3, MIN(cell.width, cell.height) * ARROW_GAP / length);
    return pnp_point_between(end, next, share);
}

static gboolean find_end(const Placing *placing, const PnpNode *node, GArray *spots)
{
    guint before = spots->len;
    if (!pnp_ground_find(placing->ground, node, spots))
        return FALSE;
    if (spots->len != before + 1)
        return refuse(placing, "bad-value", "put the others under 'through'", "an arrow's end is one place");
    return TRUE;
}

static gboolean find_route(const Placing *placing, GArray *spots)
{
    const Entry *entry = &placing->entry;
    if (entry->from == NULL || entry->to == NULL)
        return refuse(placing, "missing-key", NULL, "an arrow needs 'from' and 'to'");

    if (!find_end(placing, entry->from, spots))
        return FALSE;
    if (entry->through != NULL && !pnp_ground_find(placing->ground, entry->through, spots))
        return FALSE;
    return find_end(placing, entry->to, spots);
}

/* Fills @points with the centres of @spots, but for those that repeat the one before. Returns their count. */
static int list_centers(const GArray *spots, PnpPoint *points)
{
    int count = 0;
    for (guint i = 0; i < spots->len; i++) {
        PnpPoint point = pnp_rect_center(g_array_index(spots, PnpRect, i));
        if (count == 0 || pnp_point_distance(point, points[count - 1]) > PNP_EPSILON) {
            points[count] = point;
            count++;
        }
    }
    return count;
}

static gboolean place_arrow(const Placing *placing, PnpList *list)
{
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    if (!find_route(placing, spots))
        return FALSE;

    g_auto(PnpArena) arena = {0};
    PnpPoint *points = pnp_arena_new(&arena, PnpPoint, spots->len);
    int count = list_centers(spots, points);
    if (count < 2)
        return refuse(placing, "bad-value", NULL, "the arrow ends where it starts");

    PnpRect from = g_array_index(spots, PnpRect, 0), to = g_array_index(spots, PnpRect, spots->len - 1);
    PnpPoint start = stop_short(points[0], points[1], from);
    PnpPoint end = stop_short(points[count - 1], points[count - 2], to);
    points[0] = start;
    points[count - 1] = end;

    g_autoptr(PnpList) arrow = pnp_list_new();
    double width = side_of((PnpSize){from.width, from.height}) * ARROW_WIDTH;
    pnp_mark_draw_arrow(arrow, points, count, pen_for(&placing->entry, ACCENT, width));
    return add_thing(placing, arrow, (PnpPoint){0, 0}, list);
}

/* Refuses keys that would have no effect. @keys has a space before and after each name. */
static gboolean takes_only(const Placing *placing, const char *thing, const char *keys)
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

static gboolean place_entry(Placing *placing, PnpList *list)
{
    const PnpReader *reader = &placing->ground->reader;
    Entry *entry = &placing->entry;
    if (!pnp_read_expect(reader, placing->node, PNP_MAP) ||
        !pnp_keys_read(reader, placing->node, &pnp_place_keys, entry))
        return FALSE;

    if (entry->card != NULL)
        return takes_only(placing, "a card", " card at offset step size rotate deck side ") &&
               place_things(placing, entry->card, draw_card, list);
    if (pnp_node_get(placing->node, "stone") != NULL)
        return takes_only(placing, "a stone",
                          " stone at offset step size rotate label color font font-size ") &&
               place_things(placing, entry->label, draw_stone, list);
    if (entry->text != NULL)
        return takes_only(placing, "a text", " text at offset step rotate color font font-size ") &&
               place_things(placing, entry->text, draw_text, list);

    if (pnp_node_get(placing->node, "mark") == NULL)
        return refuse(placing, "missing-key", NULL,
                      "an entry of 'place' needs 'card', 'stone', 'mark' or 'text'");
    if (entry->mark == ARROW)
        return takes_only(placing, "an arrow", " mark from through to offset color stroke-width ") &&
               place_arrow(placing, list);
    return takes_only(placing, "this mark", " mark at offset size color stroke-width ") &&
           place_things(placing, NULL, draw_mark, list);
}

gboolean pnp_ground_place(const PnpGround *ground, const PnpNode *entries, PnpList *list)
{
    gboolean ok = TRUE;
    for (int i = 0; i < entries->count && list->weight <= PNP_MAX_OPERATIONS; i++) {
        g_autoptr(GHashTable) faces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pnp_list_unref);
        Placing placing = {ground, entries->items[i], .faces = faces};
        list->origin = &placing.node->span;
        ok &= place_entry(&placing, list);
    }

    list->origin = NULL;
    return ok;
}
