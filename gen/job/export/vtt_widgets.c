/* virtualtabletop.io: the widgets of a room. They are in the first version of its format, which old servers
 * need and new ones migrate. */
#include "job/export/vtt.h"

#include <math.h>

/* In the room's pixels. */
#define ROOM_WIDTH 1600.0
#define ROOM_HEIGHT 1000.0
#define HOLDER_RIM 4.0
#define BUTTON_WIDTH 84.0
#define BUTTON_HEIGHT 28.0
#define BUTTON_GAP 5.0
#define ENLARGED_PIECE 440.0
#define ENLARGED_PAGE 960.0
#define TALLEST_CARD 190.0
#define TALLEST_BOOK 340.0
#define BOARD_LAYER (-4)
#define BOOK_LAYER (-2)

/* From points to pixels. Under the least, buttons shrink too. */
#define LARGEST_ZOOM (3.2 / PNP_MM)
#define LARGEST_BOARDLESS_ZOOM (2.2 / PNP_MM)
#define LEAST_FULL_ZOOM (0.8 / PNP_MM)
/* A book is read enlarged, so it can leave room for the game. */
#define BOOK_SHARE 0.55
#define HAND_RIM (8 * PNP_MM)

typedef struct {
    json_t *state;
    double zoom;
    int top; /* the highest z so far */

    /* Of the part that is being added. */
    const PnpPlot *plot;
    const PnpPart *part;
    const GPtrArray *faces;
    char *id;
} Room;

static double find_trim_scale(double zoom)
{
    return fmin(1, zoom / LEAST_FULL_ZOOM);
}

static PnpSize measure_piece(const PnpPlot *plot, double zoom)
{
    PnpSize size = plot->entry->part->size;
    if (plot->play == PNP_PLAYS_AS_BOOK)
        zoom = fmin(zoom * BOOK_SHARE, TALLEST_BOOK / fmax(size.width, size.height));
    return (PnpSize){size.width * zoom, size.height * zoom};
}

static int count_button_rows(const PnpPlot *plot)
{
    const PnpPart *part = plot->entry->part;
    if (plot->play == PNP_PLAYS_AS_DECK)
        return 2;
    if (plot->play == PNP_PLAYS_AS_BOOK)
        return part->piece_count > 1 ? 1 : 0;
    return plot->play == PNP_PLAYS_AS_BOARD && pnp_part_has_backs(part) ? 1 : 0;
}

static PnpSize measure_spot(const PnpPlot *plot, double zoom)
{
    PnpSize piece = measure_piece(plot, zoom);
    double scale = find_trim_scale(zoom), rim = plot->play == PNP_PLAYS_AS_DECK ? 2 * HOLDER_RIM * scale : 0;
    int rows = count_button_rows(plot);
    return (PnpSize){fmax(piece.width + rim, rows > 0 ? BUTTON_WIDTH * scale : 0),
                     piece.height + rim + rows * (BUTTON_HEIGHT + BUTTON_GAP) * scale};
}

/* Where the piece of a spot lies, above its buttons. */
static PnpRect find_place(const Room *room, int spot)
{
    PnpPoint middle = pnp_plot_find_spot(room->plot, spot);
    PnpSize piece = measure_piece(room->plot, room->zoom);
    double below = count_button_rows(room->plot) * (BUTTON_HEIGHT + BUTTON_GAP) * find_trim_scale(room->zoom);
    return (PnpRect){middle.x - piece.width / 2, middle.y - (piece.height + below) / 2, piece.width,
                     piece.height};
}

static json_t *number_of(double pixels)
{
    return json_real(round(pixels * 100) / 100);
}

/* Takes @widget and @id. Returns: (transfer none): the former. */
static json_t *add_widget(Room *room, char *id, PnpRect rect, json_t *widget)
{
    json_object_set_new(widget, "id", json_string(id));
    json_object_update_new(widget,
                           json_pack("{so so so so}", "x", number_of(rect.x), "y", number_of(rect.y), "width",
                                     number_of(rect.width), "height", number_of(rect.height)));
    json_object_set_new(room->state, id, widget);
    g_free(id);
    return widget;
}

static char *name_widget(const Room *room, const char *tail)
{
    return g_strconcat(room->id, "-", tail, NULL);
}

/* In the @row-th row under @above; @half is -1 or 1 for one of two in it, and else 0. */
static void add_button(Room *room, char *id, const char *text, PnpRect above, int row, int half,
                       json_t *routine)
{
    double scale = find_trim_scale(room->zoom), width = BUTTON_WIDTH * scale;
    PnpRect rect = {pnp_rect_center(above).x - width / 2,
                    above.y + above.height + (BUTTON_GAP + row * (BUTTON_HEIGHT + BUTTON_GAP)) * scale, width,
                    BUTTON_HEIGHT * scale};
    if (half != 0) {
        rect.width = (width - BUTTON_GAP * scale) / 2;
        rect.x += half > 0 ? width - rect.width : 0;
    }

    g_autofree char *style =
        g_strdup_printf("font-size: %dpx; border-radius: 6px; border-width: 1px", (int)ceil(13 * scale));
    add_widget(
        room, id, rect,
        json_pack("{ss ss ss so}", "type", "button", "text", text, "css", style, "clickRoutine", routine));
}

static json_t *turn_routine(const char *id, const char *way)
{
    return json_pack("[{ss ss ss} {ss ss}]", "func", "SELECT", "property", "id", "value", id, "func", "FLIP",
                     "faceCycle", way);
}

static const char *get_face(const Room *room, int piece, PnpSide side)
{
    return pnp_play_find_address(room->faces, piece, side);
}

static double find_radius(const Room *room)
{
    return pnp_vtt_is_opaque(room->part) ? room->part->die.radius * room->zoom : 0;
}

static json_t *make_face_template(const Room *room, PnpRect place, const char *side)
{
    json_t *image = json_pack("{ss si si so so ss ss ss}", "type", "image", "x", 0, "y", 0, "width",
                              number_of(place.width), "height", number_of(place.height), "color",
                              "transparent", "valueType", "dynamic", "value", side);
    return json_pack("{so si s[o]}", "radius", number_of(find_radius(room)), "border",
                     pnp_vtt_is_opaque(room->part) ? 1 : 0, "objects", image);
}

static json_t *enlargement(PnpRect place, double wanted)
{
    return number_of(fmax(1.5, wanted / fmax(place.width, place.height)));
}

/* The first card lies on top. A deck without backs lies face up. */
static void add_cards(Room *room, const char *deck, const char *parent, json_t *types, double inset)
{
    const PnpPart *part = room->part;
    int count = pnp_part_count_copies(part), number = 0;
    for (int i = 0; i < part->piece_count; i++) {
        if (part->pieces[i].copies == 0)
            continue;

        g_autofree char *name = g_utf8_make_valid(part->pieces[i].name, -1);
        g_autofree char *type =
            json_object_get(types, name) == NULL ? g_strdup(name) : g_strdup_printf("%s (%d)", name, i + 1);
        while (json_object_get(types, type) != NULL) {
            g_autofree char *taken = type;
            type = g_strconcat(taken, "+", NULL);
        }
        json_object_set_new(
            types, type,
            json_pack("{ss ss}", "front", get_face(room, i, PNP_FRONT), "back", get_face(room, i, PNP_BACK)));

        for (int copy = 0; copy < part->pieces[i].copies; copy++, number++) {
            g_autofree char *id = g_strdup_printf("%s-%d", room->id, number + 1);
            json_object_set_new(room->state, id,
                                json_pack("{ss ss ss ss ss sf sf si si}", "id", id, "type", "card", "deck",
                                          deck, "cardType", type, "parent", parent, "x", inset, "y", inset,
                                          "z", room->top + count - number, "activeFace",
                                          pnp_part_has_backs(part) ? 0 : 1));
        }
    }
    room->top += count;
}

static void add_deck(Room *room)
{
    const PnpPart *part = room->part;
    double rim = round(HOLDER_RIM * find_trim_scale(room->zoom) * 100) / 100;
    PnpRect place = find_place(room, 0), holder = pnp_rect_grow(place, rim);
    g_autofree char *holder_id = name_widget(room, "holder"), *deck = name_widget(room, "deck"),
                    *pile = name_widget(room, "pile");
    int face = pnp_part_has_backs(part) ? 0 : 1;

    add_widget(room, g_strdup(holder_id), holder,
               json_pack("{ss s{ss ss} s{si} sf sf}", "type", "holder", "dropTarget", "type", "card", "deck",
                         deck, "onEnter", "activeFace", face, "dropOffsetX", rim, "dropOffsetY", rim));

    json_t *types = json_object();
    json_object_set_new(
        room->state, deck,
        json_pack("{ss ss ss s{so so so} so s[oo]}", "id", deck, "type", "deck", "parent", holder_id,
                  "cardDefaults", "width", number_of(place.width), "height", number_of(place.height),
                  "enlarge", enlargement(place, ENLARGED_PIECE), "cardTypes", types, "faceTemplates",
                  make_face_template(room, place, "back"), make_face_template(room, place, "front")));

    gboolean is_pile = pnp_part_count_copies(part) > 1;
    if (is_pile)
        add_widget(room, g_strdup(pile), (PnpRect){rim, rim, place.width, place.height},
                   json_pack("{ss ss}", "type", "pile", "parent", holder_id));
    add_cards(room, deck, is_pile ? pile : holder_id, types, is_pile ? 0 : rim);

    g_autofree char *shuffle = pnp_say(part->wording, "table.shuffle"),
                    *recall = pnp_say(part->wording, "table.recall");
    add_button(room, name_widget(room, "shuffle"), shuffle, holder, 0, 0,
               json_pack("[{ss ss}]", "func", "SHUFFLE", "holder", holder_id));
    add_button(room, name_widget(room, "recall"), recall, holder, 1, 0,
               json_pack("[{ss ss} {ss ss si}]", "func", "RECALL", "holder", holder_id, "func", "FLIP",
                         "holder", holder_id, "face", face));
}

static void add_piece(Room *room, int piece, int number, PnpRect place)
{
    const char *front = get_face(room, piece, PNP_FRONT), *back = get_face(room, piece, PNP_BACK);
    g_autofree char *id = g_strdup_printf("%s-%d", room->id, number);
    json_t *widget = back != NULL ? json_pack("{s[{ss}{ss}]}", "faces", "image", front, "image", back)
                                  : json_pack("{ss}", "image", front);
    add_widget(room, g_strdup(id), place, widget);
    json_object_set_new(widget, "z", json_integer(++room->top));

    if (find_radius(room) > 0)
        json_object_set_new(widget, "css",
                            json_sprintf("border-radius: %dpx", (int)round(find_radius(room))));
    if (room->plot->play != PNP_PLAYS_AS_BOARD) {
        /* Mats lie under the cards, and all else on them. */
        if (fmin(room->part->size.width, room->part->size.height) > PNP_LARGEST_TOKEN * 3)
            json_object_set_new(widget, "layer", json_integer(BOOK_LAYER));
        return;
    }

    json_object_update_new(
        widget, json_pack("{sb sb si}", "movable", FALSE, "clickable", FALSE, "layer", BOARD_LAYER));
    g_autofree char *turn = pnp_say(room->part->wording, "table.turn-over");
    if (back != NULL)
        add_button(room, g_strconcat(id, "-turn", NULL), turn, place, 0, 0, turn_routine(id, "forward"));
}

/* The copies of a spot lie on each other. */
static void add_pieces(Room *room)
{
    int number = 0;
    for (guint i = 0; i < room->plot->spots->len; i++) {
        PnpTableSpot spot = g_array_index(room->plot->spots, PnpTableSpot, i);
        int end = spot.piece >= 0 ? spot.piece + 1 : room->part->piece_count;
        for (int piece = MAX(spot.piece, 0); piece < end; piece++)
            for (int copy = 0; copy < MIN(spot.copies, room->part->pieces[piece].copies); copy++)
                add_piece(room, piece, ++number, find_place(room, (int)i));
    }
}

static void add_book(Room *room)
{
    json_t *pages = json_array();
    for (int i = 0; i < room->part->piece_count; i++)
        if (get_face(room, i, PNP_FRONT) != NULL && !room->part->pieces[i].is_filler)
            json_array_append_new(pages, json_pack("{ss}", "image", get_face(room, i, PNP_FRONT)));

    PnpRect place = find_place(room, 0);
    add_widget(room, g_strdup(room->id), place,
               json_pack("{so sb si so}", "faces", pages, "movable", FALSE, "layer", BOOK_LAYER, "enlarge",
                         enlargement(place, ENLARGED_PAGE)));
    if (count_button_rows(room->plot) == 0)
        return;

    add_button(room, name_widget(room, "back"), "‹", place, 0, -1, turn_routine(room->id, "backward"));
    add_button(room, name_widget(room, "on"), "›", place, 0, 1, turn_routine(room->id, "forward"));
}

/* Each player sees only their own cards in it. */
static void add_hand(Room *room, PnpSize card)
{
    double rim = HAND_RIM / 2 * room->zoom, height = card.height * room->zoom + rim;
    add_widget(room, g_strdup("hand"),
               (PnpRect){rim, ROOM_HEIGHT - height - rim / 2, ROOM_WIDTH - 2 * rim, height},
               json_pack("{ss sb so so so s{si}}", "type", "holder", "childrenPerOwner", TRUE, "stackOffsetX",
                         number_of(0.6 * card.width * room->zoom), "dropOffsetX", number_of(rim / 2),
                         "dropOffsetY", number_of(rim / 2), "onEnter", "activeFace", 1));
}

/* Ids stand in selectors and addresses, so they are plain; the number keeps them apart. */
static char *name_part(const PnpEntry *entry, guint index)
{
    g_autofree char *plain = g_str_to_ascii(entry->stem, "C");
    return g_strdup_printf("%s-p%u", g_strcanon(plain, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-'),
                           index + 1);
}

void pnp_vtt_add_widgets(const PnpFit *fits, int count, GHashTable *faces, json_t *state)
{
    PnpSize card = {0};
    double zoom = LARGEST_BOARDLESS_ZOOM;
    for (int i = 0; i < count; i++) {
        PnpPlay play = pnp_entry_find_play(fits[i].entry);
        if (play == PNP_PLAYS_AS_DECK && fits[i].entry->part->size.height > card.height)
            card = fits[i].entry->part->size;
        if (play == PNP_PLAYS_AS_BOARD)
            zoom = LARGEST_ZOOM;
    }

    PnpTableRules rules = {{ROOM_WIDTH, ROOM_HEIGHT}, 0, zoom, measure_spot};
    if (card.height > 0) {
        rules.reserved = card.height + HAND_RIM;
        rules.largest_zoom = fmin(zoom, TALLEST_CARD / card.height);
    }
    g_auto(PnpTableLayout) layout = pnp_table_lay_out(fits, count, &rules);
    Room room = {.state = state, .zoom = layout.zoom};

    for (guint i = 0; i < layout.plots->len; i++) {
        room.plot = &g_array_index(layout.plots, PnpPlot, i);
        room.part = room.plot->entry->part;
        room.faces = g_hash_table_lookup(faces, room.plot->entry);
        room.id = name_part(room.plot->entry, i);

        if (room.plot->play == PNP_PLAYS_AS_DECK)
            add_deck(&room);
        else if (room.plot->play == PNP_PLAYS_AS_BOOK)
            add_book(&room);
        else
            add_pieces(&room);
        g_free(room.id);
    }
    if (card.height > 0)
        add_hand(&room, card);
}
