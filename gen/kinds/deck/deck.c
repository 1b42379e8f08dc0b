/* Decks: cards, tokens and standees, whose faces are elements filled from rows. */
#include "base/length.h"
#include "element/build.h"
#include "kinds/deck/pieces.h"
#include "kinds/kinds.h"
#include "part/preflight.h"

#include <math.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
/* After an error, this many cards are still drawn, to report their own mistakes in the same run. */
#define CHECKED_AFTER_ERROR 2000

typedef struct {
    PnpCommonKeys common;
    PnpSize size;
    double bleed, safe, radius, base;
    gboolean standee;
    const char *data;
    PnpTableOptions table;
    PnpPieceKeys pieces;
    const PnpNode *outline, *cards, *defaults, *columns, *lookup, *faces[2];
} Keys;

typedef struct {
    PnpPart part;
    PnpCards *cards;
    PnpSize face; /* a standee is two of these and their feet */
    gboolean standee;
    PnpPath outlines[2];
    const PnpElements *faces[2];
    int *numbers;
    const char *total;
} Deck;

static const PnpKey keys[] = {
    KEY(size, "size", PNP_KEY_SIZE,
        "A name from `pnpgen list sizes`, perhaps with `landscape`, or [width, height]. Default: poker"),
    KEY(bleed, "bleed", PNP_KEY_LENGTH, "How far backgrounds reach beyond the cut. Default: 3", .min = 0,
        .max = 100 * PNP_MM),
    KEY(safe, "safe", PNP_KEY_LENGTH, "How far inside the cut text must stay. Default: 3"),
    KEY(radius, "radius", PNP_KEY_LENGTH, "Rounds the cut's corners. Default: 0"),
    KEY(outline, "outline", PNP_KEY_ANY,
        "The cut: rect (the default), ellipse, hexagon, flat-hexagon, a number of sides, or a list of "
        "corners [x, y]"),
    KEY(standee, "standee", PNP_KEY_FLAG,
        "Joins front and back at the top, to be folded over and stood up. Default: no"),
    KEY(base, "base", PNP_KEY_LENGTH, "The depth of each of a standee's two feet. Default: 10"),
    KEY(data, "data", PNP_KEY_PATH, "A CSV, TSV, XLSX or ODS file with a card in each row"),
    PNP_TABLE_OPTION_KEYS(Keys),
    KEY(cards, "cards", PNP_KEY_ANY,
        "Instead of `data`: a list of maps, names and ranges; `{each: {suit: [a, b], value: 1..8}}` gives "
        "every combination"),
    KEY(pieces.count, "count", PNP_KEY_ANY,
        "The column with the copies, a number of copies for all, or none. Default: count, qty, quantity or "
        "copies"),
    KEY(pieces.id, "id", PNP_KEY_ANY, "The column that names a card. Default: name, title or card name"),
    KEY(pieces.new_sheet, "new-sheet", PNP_KEY_ANY,
        "A column: a new sheet starts wherever its value changes"),
    KEY(defaults, "defaults", PNP_KEY_MAP, "Values for blank cells and missing columns"),
    KEY(columns, "columns", PNP_KEY_MAP, "Columns made from others: `{title: \"{{Card}}\"}`"),
    KEY(lookup, "lookup", PNP_KEY_MAP,
        "For a column, a map of values for each of its own, or \"*\" for any; `{{suit.color}}` reads one"),
    KEY(faces[PNP_FRONT], "front", PNP_KEY_ANY,
        "The elements of the front, painted in order, or the name of a layout", .required = TRUE),
    KEY(faces[PNP_BACK], "back", PNP_KEY_ANY,
        "The same for the back, or none. A card for which it shows nothing has no back"),
};

static const PnpKeyTable table = PNP_KEY_TABLE("a deck", keys, &pnp_common_keys);

typedef struct {
    PnpScope scope;
    const Deck *deck;
    int row;
    PnpNumberText *texts; /* room for the numbers that are asked for */
} Facts;

static const char *const fact_names[] = {"$number", "$row", "$copies", "$total", "$deck"};

static const char *facts_lookup(const PnpScope *scope, const char *name)
{
    const Facts *facts = (const Facts *)scope;
    const Deck *deck = facts->deck;
    const int numbers[] = {deck->numbers[facts->row], deck->cards->rows[facts->row].line,
                           deck->part.pieces[facts->row].copies + deck->part.pieces[facts->row].skipped};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (g_str_equal(name, fact_names[i])) {
            facts->texts[i] = pnp_number_text(numbers[i], 0);
            return facts->texts[i].text;
        }
    }
    return g_str_equal(name, "$total") ? deck->total : g_str_equal(name, "$deck") ? deck->part.name : NULL;
}

static void facts_list(const PnpScope *scope G_GNUC_UNUSED, GPtrArray *names)
{
    for (gsize i = 0; i < G_N_ELEMENTS(fact_names); i++)
        g_ptr_array_add(names, (gpointer)fact_names[i]);
}

/* All that a card's face is drawn from. It points into itself, so it stays where it is set up. */
typedef struct {
    PnpNumberText texts[3];
    Facts facts;
    PnpRowScope row;
    PnpCanvas canvas;
} Card;

static const PnpCanvas *set_up_card(Card *card, const Deck *deck, int row, PnpSide side)
{
    const PnpPart *part = &deck->part;
    card->facts = (Facts){{facts_lookup, facts_list, NULL}, deck, row, card->texts};
    card->row = pnp_row_scope(deck->cards, row, &card->facts.scope);
    card->canvas = (PnpCanvas){deck->face,
                               part->bleed,
                               part->safe,
                               &deck->outlines[side],
                               &card->row.scope,
                               &part->pieces[row].subject,
                               NULL,
                               NULL,
                               NULL};
    return &card->canvas;
}

static PnpList *draw_face(const PnpPart *part, int piece, PnpSide side)
{
    const Deck *deck = (const Deck *)part;
    Card card;
    PnpList *list = pnp_list_new();
    pnp_elements_draw(deck->faces[side], set_up_card(&card, deck, piece, side), list);
    return list;
}

/* The back hangs upside down above the front, so that both stand upright once folded. */
static PnpList *draw_standee(const PnpPart *part, int piece, PnpSide side G_GNUC_UNUSED)
{
    const Deck *deck = (const Deck *)part;
    Card card;
    gboolean has_back =
        pnp_elements_show_anything(deck->faces[PNP_BACK], set_up_card(&card, deck, piece, PNP_BACK));
    g_autoptr(PnpList) front = draw_face(part, piece, PNP_FRONT);
    g_autoptr(PnpList) back = has_back ? draw_face(part, piece, PNP_BACK) : pnp_list_ref(front);
    g_auto(PnpPath) below_fold = {0};
    pnp_path_rect(
        &below_fold,
        (PnpRect){-part->bleed, 0, deck->face.width + 2 * part->bleed, deck->face.height + part->bleed}, 0);
    PnpPlace place = {.diags = part->context->diags, .subject = card.canvas.subject};
    pnp_preflight_clip(front, &below_fold, "the edge of the standee", place);
    if (has_back)
        pnp_preflight_clip(back, &below_fold, "the edge of the standee", place);
    PnpMatrix lower = pnp_matrix_translate(0, part->size.height / 2);
    PnpList *list = pnp_list_new();
    pnp_list_place_within(list, front, lower, &below_fold);
    pnp_list_place_within(
        list, back,
        pnp_matrix_then(lower, pnp_matrix_rotate(180, pnp_rect_center(pnp_rect_of_size(part->size)))),
        &below_fold);
    return list;
}

static const char *get_value(const PnpPart *part, int piece, const char *column)
{
    PnpRowScope row = pnp_row_scope(((const Deck *)part)->cards, piece, NULL);
    return pnp_scope_lookup(&row.scope, column);
}

static void list_columns(const PnpPart *part, GPtrArray *names)
{
    PnpRowScope row = pnp_row_scope(((const Deck *)part)->cards, 0, NULL);
    row.scope.list(&row.scope, names);
}

static void clear(PnpPart *part)
{
    Deck *deck = (Deck *)part;
    pnp_cards_free(deck->cards);
    pnp_path_clear(&deck->outlines[PNP_FRONT]);
    pnp_path_clear(&deck->outlines[PNP_BACK]);
}

static void read_corners(PnpPart *part, const PnpReader *reader, const PnpNode *list)
{
    PnpPoint corner;
    for (int i = 0; i < list->count; i++)
        if (pnp_read_point(reader, list->items[i], &corner))
            pnp_path_line(&part->outline, corner.x, corner.y);
    pnp_path_close(&part->outline);
    if (list->count < 3 || !pnp_rect_contains(pnp_rect_of_size(part->size), pnp_path_bounds(&part->outline)))
        pnp_error(pnp_reader_place(reader, list), "bad-value", NULL,
                  "an outline needs three corners or more, all within the deck's size");
}

/* A round or polygonal piece that is given one length keeps its true proportions: that length is its longer
 * side. */
static void set_polygon(PnpPart *part, int sides, double degrees)
{
    if (part->size.width == part->size.height) {
        g_auto(PnpPath) unit = {0};
        pnp_path_unit_polygon(&unit, sides, 0, degrees);
        PnpRect bounds = pnp_path_bounds(&unit),
                fitted = pnp_rect_fit((PnpSize){bounds.width, bounds.height}, pnp_rect_of_size(part->size));
        part->size = (PnpSize){fitted.width, fitted.height};
    }
    pnp_path_regular(&part->outline, pnp_rect_of_size(part->size), sides, 0, degrees);
}

static void read_outline(PnpPart *part, PnpReader reader, const PnpNode *node)
{
    static const char *const names[] = {"rect", "ellipse", "hexagon", "flat-hexagon", NULL};
    int sides = 0, choice = PNP_OUTLINE_OTHER;
    reader.whole = part->size;
    if (node != NULL && node->kind == PNP_LIST) {
        read_corners(part, &reader, node);
    } else if (node != NULL && node->text != NULL && pnp_integer_parse(node->text, &sides) && sides >= 3 &&
               sides <= 360) {
        set_polygon(part, sides, sides % 2 == 0 ? 180.0 / sides : 0);
        choice = sides == 6 ? PNP_OUTLINE_FLAT_HEX : PNP_OUTLINE_OTHER;
    } else if (node == NULL || !pnp_read_choice(&reader, node, names, &choice) ||
               choice == PNP_OUTLINE_RECT) {
        choice = PNP_OUTLINE_RECT;
        pnp_path_rect(&part->outline, pnp_rect_of_size(part->size), part->radius);
    } else if (choice == PNP_OUTLINE_ELLIPSE) {
        pnp_path_ellipse(&part->outline, pnp_rect_of_size(part->size));
    } else {
        set_polygon(part, 6, choice == PNP_OUTLINE_FLAT_HEX ? 30 : 0);
    }
    part->outline_kind = (PnpOutlineKind)choice;
}

static void make_standee(Deck *deck, const PnpReader *reader, const Keys *read)
{
    PnpPart *part = &deck->part;
    if (part->outline_kind != PNP_OUTLINE_RECT)
        pnp_error(pnp_reader_place(reader, read->outline), "bad-value", "leave out 'outline'",
                  "a standee is cut as a rectangle");
    deck->standee = TRUE;
    part->draw = draw_standee;
    part->size.height = 2 * (deck->face.height + read->base);
    pnp_path_clear(&part->outline);
    pnp_path_rect(&part->outline, pnp_rect_of_size(part->size), part->radius);
    for (int i = read->base > 0 ? 0 : 1; i < (read->base > 0 ? 3 : 2); i++)
        pnp_path_segment(&part->folds, (PnpPoint){0, read->base + i * deck->face.height},
                         (PnpPoint){part->size.width, read->base + i * deck->face.height});
}

static void set_shape(Deck *deck, const PnpReader *reader, const Keys *read)
{
    PnpPart *part = &deck->part;
    const PnpContext *context = part->context;
    part->size = read->size;
    part->bleed = context->bleed >= 0 ? context->bleed : read->bleed;
    if (context->find_bleed != NULL)
        part->bleed = context->find_bleed(context->destination, part->size, part->bleed);
    part->radius = MIN(read->radius, MIN(read->size.width, read->size.height) / 2);
    read_outline(part, *reader, read->outline);
    part->safe =
        MIN(context->safe >= 0 ? context->safe : read->safe, MIN(part->size.width, part->size.height) / 2);
    deck->face = part->size;
    for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++)
        pnp_part_append_outline(part, side, 0, &deck->outlines[side]);
    if (read->standee && !context->as_figure) /* a figure shows it as it stands */
        make_standee(deck, reader, read);
}

static PnpCards *load_cards(PnpDefinition *definition, const Keys *read)
{
    const PnpReader *reader = &definition->reader;
    const PnpNode *data = pnp_node_get(definition->root, "data");
    if ((data != NULL) == (read->cards != NULL)) {
        pnp_error(pnp_reader_place(reader, data != NULL ? data : definition->root), "no-cards",
                  "write 'data: cards.csv' or 'cards: [{name: Ace}]'",
                  data != NULL ? "a deck cannot have both 'data' and 'cards'"
                               : "there are no cards: a deck needs the key 'data' or 'cards'");
        return NULL;
    }
    if (data != NULL && read->data == NULL)
        return NULL;
    g_autoptr(PnpCards) cards =
        data == NULL
            ? pnp_cards_from_list(reader, read->cards)
            : pnp_cards_from_table(definition->context, g_str_equal(data->text, "-") ? "-" : read->data,
                                   read->table, pnp_reader_place(reader, data));
    if (cards != NULL && cards->row_count == 0) {
        pnp_error((PnpPlace){.diags = reader->diags, .span = cards->header}, "no-cards", NULL,
                  "there are no cards: %s",
                  data != NULL ? "the table has no rows below its header" : "the list is empty");
        return NULL;
    }
    if (cards != NULL)
        pnp_cards_derive(cards, definition, read->defaults, read->columns, read->lookup);
    if (cards != NULL && data != NULL)
        pnp_deck_note_unshown(cards, definition);
    return g_steal_pointer(&cards);
}

/* A single value stands for a list that uses the layout of that name. */
static const PnpNode *as_list(PnpArena *arena, const PnpNode *face)
{
    if (face == NULL || face->kind != PNP_SCALAR)
        return face;
    if (face->text[0] == '\0')
        return NULL;
    PnpNode *use = pnp_node_new_collection(arena, face->span, PNP_MAP, 1),
            *list = pnp_node_new_collection(arena, face->span, PNP_LIST, 1);
    pnp_node_append(use, pnp_node_new_scalar(arena, face->span, "use"), face);
    pnp_node_append(list, NULL, use);
    return list;
}

static void prepare_faces(Deck *deck, PnpDefinition *definition, const Keys *read)
{
    PnpPart *part = &deck->part;
    int printed = 0;
    deck->numbers = pnp_arena_new(&part->arena, int, part->piece_count);
    for (int i = 0; i < part->piece_count; i++)
        deck->numbers[i] = part->pieces[i].copies > 0 ? ++printed : 0;
    deck->total = pnp_arena_printf(&part->arena, "%d", printed);
    Card card;
    for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++)
        deck->faces[side] = pnp_elements_prepare(definition, as_list(&definition->arena, read->faces[side]),
                                                 set_up_card(&card, deck, 0, side));
    for (int i = 0; !deck->standee && i < part->piece_count; i++)
        part->pieces[i].has_back =
            pnp_elements_show_anything(deck->faces[PNP_BACK], set_up_card(&card, deck, i, PNP_BACK));
}

/* Without rows, only what no column changes can be checked. */
static void check_without_rows(const Deck *deck, PnpDefinition *definition, const Keys *read)
{
    for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++)
        if (as_list(&definition->arena, read->faces[side]) != NULL)
            pnp_sequence_build(definition, as_list(&definition->arena, read->faces[side]),
                               &(PnpCanvas){.size = deck->face}, FALSE);
}

static PnpPart *load(PnpDefinition *definition)
{
    const PnpReader *reader = &definition->reader;
    int errors = pnp_diags_count(reader->diags, PNP_ERROR);
    Keys read = {
        .size = {63.5 * PNP_MM, 88.9 * PNP_MM}, .bleed = 3 * PNP_MM, .safe = 3 * PNP_MM, .base = 10 * PNP_MM};
    gboolean sound = pnp_keys_read(reader, definition->root, &table, &read);
    g_autoptr(PnpPart) part = pnp_definition_new_part(definition, sizeof(Deck), PNP_PART_DECK);
    Deck *deck = (Deck *)part;
    part->draw = draw_face;
    part->get_value = get_value;
    part->list_columns = list_columns;
    part->clear = clear;
    set_shape(deck, reader, &read);
    deck->cards = load_cards(definition, &read);
    if (deck->cards == NULL) {
        check_without_rows(deck, definition, &read);
        return NULL;
    }
    pnp_deck_make_pieces(part, deck->cards, reader, &read.pieces);
    prepare_faces(deck, definition, &read);
    if (sound && pnp_diags_count(reader->diags, PNP_ERROR) == errors)
        return g_steal_pointer(&part);
    for (int i = 0; i < MIN(part->piece_count, CHECKED_AFTER_ERROR); i++)
        for (int side = PNP_FRONT; part->pieces[i].copies > 0 && side <= part->pieces[i].has_back; side++)
            pnp_list_unref(pnp_part_draw(part, i, (PnpSide)side));
    return NULL;
}

const PnpKind pnp_deck_kind = {"deck", &table, load};
