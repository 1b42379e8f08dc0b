/* Decks: cards, tokens and standees, whose faces are elements filled from rows. */
#include "kinds/deck/deck.h"
#include "base/length.h"
#include "base/words.h"
#include "element/build.h"
#include "kinds/deck/card.h"
#include "kinds/deck/pieces.h"
#include "kinds/deck/standee.h"
#include "part/describe.h"
#include "part/making.h"
#include "part/vocabulary.h"
#include "rows/files.h"

#include <math.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
/* After an error, this many cards are still drawn, to report their own mistakes in the same run. */
#define CHECKED_AFTER_ERROR 2000

typedef struct {
    PnpCommonKeys common;
    PnpSize size;
    double bleed, spare_bleed, safe, radius, base;
    gboolean standee;
    PnpAssembly assembly;
    PnpRowKeys rows;
    PnpTableOptions table;
    PnpPieceKeys pieces;
    const PnpNode *outline, *faces[2];
} Keys;

static const PnpKey keys[] = {
    KEY(size, "size", PNP_KEY_SIZE,
        "A name from `pnpgen list sizes`, perhaps with `landscape`, or [width, height]. Default: poker"),
    KEY(bleed, "bleed", PNP_KEY_LENGTH, "How far backgrounds reach beyond the cut. Default: 3", .min = 0,
        .max = 100 * PNP_MM),
    KEY(spare_bleed, "spare-bleed", PNP_KEY_LENGTH,
        "The bleed with a `gap` and for shops, where `bleed` is less", .min = 0, .max = 100 * PNP_MM),
    KEY(safe, "safe", PNP_KEY_LENGTH, "How far inside the cut text must stay. Default: 3"),
    KEY(radius, "radius", PNP_KEY_LENGTH, "Rounds the cut's corners. Default: 0"),
    KEY(outline, "outline", PNP_KEY_ANY, PNP_OUTLINE_HELP ". Placeholders give each card its own"),
    KEY(standee, "standee", PNP_KEY_FLAG,
        "Joins front and back at the top, to be folded over and stood up. Default: no"),
    KEY(base, "base", PNP_KEY_LENGTH, "The depth of each of a standee's two feet. Default: 10"),
    KEY(assembly, "assembly", PNP_KEY_CHOICE, PNP_ASSEMBLY_HELP, .choices = pnp_assembly_names),
    KEY(rows.data, "data", PNP_KEY_ANY,
        "A CSV, TSV, XLSX or ODS file with a card in each row, a worksheet such as game.xlsx#Items, or a "
        "list of them",
        .inner = &pnp_other_table_keys),
    PNP_TABLE_OPTION_KEYS(Keys),
    KEY(rows.cards, "cards", PNP_KEY_ANY,
        "Instead of `data`: a list of maps, names and ranges; `{each: {suit: [a, b], value: 1..8}}` gives "
        "every combination"),
    KEY(pieces.count, "count", PNP_KEY_ANY,
        "The column with the copies, a formula, a number of copies for all, or none. Default: count, qty, "
        "quantity or copies"),
    KEY(pieces.id, "id", PNP_KEY_ANY, "The column that names a card. Default: name, title or card name"),
    KEY(pieces.new_sheet, "new-sheet", PNP_KEY_ANY,
        "A column: a new sheet starts wherever its value changes"),
    KEY(rows.columns, "columns", PNP_KEY_MAP, "Columns made from others: `{title: \"{{Card}}\"}`"),
    KEY(rows.lookup, "lookup", PNP_KEY_MAP, PNP_LOOKUP_HELP),
    KEY(rows.where, "where", PNP_KEY_ANY, "Keeps the rows for which a condition holds, as `if` writes it"),
    KEY(rows.sort, "sort", PNP_KEY_ANY,
        "The columns or formulas that order the cards; a minus reverses one: `[faction, -cost]`"),
    KEY(faces[PNP_FRONT], "front", PNP_KEY_ANY,
        "The elements of the front, painted in order, or the name of a layout", .required = TRUE),
    KEY(faces[PNP_BACK], "back", PNP_KEY_ANY,
        "The same for the back, or none. A card for which it shows nothing has no back"),
};

static const PnpKeyTable table = PNP_KEY_TABLE("a deck", keys, &pnp_common_keys);

static PnpList *draw_face(const PnpPart *part, int piece, PnpSide side)
{
    const PnpDeck *deck = (const PnpDeck *)part;
    PnpCard card;
    PnpList *list = pnp_list_new();
    pnp_elements_draw(deck->faces[side], pnp_card_set_up(&card, deck, piece, side), list);
    return list;
}

static gboolean shows_back(const PnpDeck *deck, int piece)
{
    PnpCard card;
    return pnp_elements_show_anything(deck->faces[PNP_BACK], pnp_card_set_up(&card, deck, piece, PNP_BACK));
}

static PnpList *draw_standee(const PnpPart *part, int piece, PnpSide side G_GNUC_UNUSED)
{
    const PnpDeck *deck = (const PnpDeck *)part;
    g_autoptr(PnpList) front = draw_face(part, piece, PNP_FRONT);
    g_autoptr(PnpList) back = shows_back(deck, piece) ? draw_face(part, piece, PNP_BACK) : NULL;

    PnpPlace place = {.diags = part->context->diags, .subject = &part->pieces[piece].subject};
    return pnp_standee_join(part, deck->face, front, back, place);
}

static void describe_cut(const PnpDeck *deck, int piece, PnpDescription *description)
{
    const PnpPart *part = &deck->part;
    pnp_describe_measure(description, "width", deck->given_size.width);
    pnp_describe_measure(description, "height", deck->given_size.height);
    pnp_describe_measure(description, "bleed", part->bleed);
    if (deck->standee)
        pnp_describe_measure(description, "standee", deck->base);

    const PnpDie *die = &pnp_card_shapes_get(deck->shapes, piece)->die;
    if (pnp_die_is_straight(die)) {
        pnp_describe_measure(description, "radius", die->radius);
        return;
    }

    PnpCard card;
    g_auto(PnpArena) arena = {0};
    PnpReader reader =
        pnp_card_read_for_cut(&card, deck, piece, pnp_describing_reader(deck->definition, &arena));
    const PnpNode *outline = pnp_node_get(deck->definition->root, "outline");
    pnp_describe_words(description, &reader, outline);

    /* Its words may be a name in another size, or pixels at another resolution. */
    if (outline->kind == PNP_MAP || pnp_card_shapes_differ(deck->shapes))
        pnp_describe_measure(description, "area", pnp_path_area(&die->outline) / part->size.height);
}

static void describe_face(const PnpPart *part, int piece, PnpSide side, PnpDescription *description)
{
    const PnpDeck *deck = (const PnpDeck *)part;
    PnpCard card;
    describe_cut(deck, piece, description);
    pnp_elements_describe(deck->faces[side], pnp_card_set_up(&card, deck, piece, side), description);

    /* A back that shows nothing may still have cuts. */
    gboolean hides_cuts =
        side == PNP_FRONT && !part->pieces[piece].has_back && pnp_elements_have_die(deck->faces[PNP_BACK]);
    if (hides_cuts || (deck->standee && shows_back(deck, piece))) {
        pnp_describe_word(description, "back");
        pnp_elements_describe(deck->faces[PNP_BACK], pnp_card_set_up(&card, deck, piece, PNP_BACK),
                              description);
    }
}

static const char *get_value(const PnpPart *part, int piece, const char *column)
{
    PnpRowScope row = pnp_row_scope(((const PnpDeck *)part)->cards, piece, NULL);
    return pnp_scope_lookup(&row.scope, column);
}

static void list_columns(const PnpPart *part, GPtrArray *names)
{
    PnpRowScope row = pnp_row_scope(((const PnpDeck *)part)->cards, 0, NULL);
    row.scope.list(&row.scope, names);
}

static void clear(PnpPart *part)
{
    PnpDeck *deck = (PnpDeck *)part;
    pnp_cards_free(deck->cards);
    pnp_card_shapes_free(deck->shapes);
}

static void make_standee(PnpDeck *deck, const PnpDefinition *definition, const Keys *read)
{
    PnpPart *part = &deck->part;
    if (!pnp_die_is_straight(&part->die))
        pnp_error(pnp_reader_place(&definition->reader, read->outline), "bad-value", "leave out 'outline'",
                  "a standee is cut as a rectangle");

    part->stands = TRUE;
    if (definition->load.as_figure || part->destination->is_virtual) /* these show it as it stands */
        return;

    deck->standee = TRUE;
    deck->base = read->base;
    part->draw = draw_standee;
    pnp_standee_unfold(part, read->base);
}

static void set_shape(PnpDeck *deck, const PnpDefinition *definition, const Keys *read)
{
    PnpPart *part = &deck->part;
    const PnpDestination *destination = part->destination;

    deck->given_size = read->size;
    part->bleed = pnp_destination_bleed(destination, read->bleed);
    part->spare_bleed = destination->bleed < 0 ? read->spare_bleed : 0; /* a flag or a vendor decides */
    if (destination->find_bleed != NULL)
        part->bleed = destination->find_bleed(destination->data, read->size, part->bleed);

    pnp_deck_set_outlines(
        deck, (PnpOutlineKeys){.node = read->outline, .size = read->size, .radius = read->radius});
    part->safe =
        MIN(pnp_destination_safe(destination, read->safe), MIN(part->size.width, part->size.height) / 2);

    deck->face = part->size;
    if (read->standee)
        make_standee(deck, definition, read);
    else
        pnp_definition_report_idle_key(definition, "base", "it needs 'standee: yes'");
}

/* A single value stands for a list that uses the layout of that name. */
static const PnpNode *as_list(PnpArena *arena, const PnpNode *face)
{
    if (face == NULL || face->kind != PNP_SCALAR)
        return face;
    if (face->text[0] == '\0')
        return NULL;

    PnpNode *list = pnp_node_new_collection(arena, face->span, PNP_LIST, 1);
    pnp_node_append(list, NULL, pnp_node_new_entry(arena, face->span, "use", face));
    return list;
}

/* A card without copies keeps the number 0. */
static void number_cards(PnpDeck *deck)
{
    PnpPart *part = &deck->part;
    deck->numbers = pnp_arena_new(&part->arena, int, part->piece_count);

    int printed = 0;
    for (int i = 0; i < part->piece_count; i++)
        deck->numbers[i] = part->pieces[i].copies > 0 ? ++printed : 0;
    deck->total = pnp_arena_printf(&part->arena, "%d", printed);
}

static void prepare_elements(PnpPart *part)
{
    PnpDeck *deck = (PnpDeck *)part;
    for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++) {
        PnpCard card;
        deck->faces[side] = pnp_elements_prepare(deck->definition, deck->face_nodes[side],
                                                 pnp_card_set_up(&card, deck, 0, side));
    }
}

static void prepare_faces(PnpDeck *deck, PnpDefinition *definition, const Keys *read)
{
    for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++)
        deck->face_nodes[side] = as_list(&definition->arena, read->faces[side]);
    deck->part.follow_bleed = prepare_elements;
    prepare_elements(&deck->part);
    pnp_deck_set_dies(deck);

    if (deck->standee)
        return;
    for (int i = 0; i < deck->part.piece_count; i++)
        deck->part.pieces[i].has_back = shows_back(deck, i);
}

/* Without rows, only what no column changes can be checked. */
static void check_without_rows(PnpDefinition *definition, const Keys *read)
{
    if (read->outline != NULL && !read->outline->templated) {
        PnpDie die = pnp_outline_read(&definition->reader,
                                      &(PnpOutlineKeys){.node = read->outline, .size = read->size});
        pnp_die_clear(&die);
    }

    for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++) {
        const PnpNode *list = as_list(&definition->arena, read->faces[side]);
        if (list != NULL)
            pnp_sequence_build(definition, list, &(PnpCanvas){.size = read->size}, FALSE);
    }
}

static void check_by_drawing(const PnpPart *part)
{
    for (int i = 0; i < MIN(part->piece_count, CHECKED_AFTER_ERROR); i++) {
        if (part->pieces[i].copies <= 0)
            continue;

        pnp_list_unref(pnp_part_draw(part, i, PNP_FRONT));
        if (part->pieces[i].has_back)
            pnp_list_unref(pnp_part_draw(part, i, PNP_BACK));
    }
}

static PnpPart *load_deck(PnpDefinition *definition)
{
    const PnpReader *reader = &definition->reader;
    int errors = pnp_diags_count(reader->diags, PNP_ERROR);
    Keys read = {
        .size = {63.5 * PNP_MM, 88.9 * PNP_MM}, .bleed = 3 * PNP_MM, .safe = 3 * PNP_MM, .base = 10 * PNP_MM};
    pnp_deck_take_data_flag(definition);
    gboolean sound = pnp_keys_read(reader, definition->root, &table, &read);

    g_autoptr(PnpPart) part = pnp_definition_new_part(definition, sizeof(PnpDeck), &pnp_deck_kind);
    PnpDeck *deck = (PnpDeck *)part;
    deck->definition = definition;
    part->draw = draw_face;
    part->describe = describe_face;
    part->get_value = get_value;
    part->list_columns = list_columns;
    part->clear = clear;
    deck->assembly = read.assembly;

    if (definition->vocabulary.replacements != NULL && !pnp_definition_says_markup(definition))
        pnp_definition_report_idle_key(definition, "replace",
                                       "it acts only on texts with markup; add 'markup: rich'");
    read.rows.table = read.table;
    read.rows.defaults = read.common.defaults;
    deck->cards = pnp_deck_load_rows(definition, &read.rows, &read.pieces);
    if (deck->cards == NULL) {
        check_without_rows(definition, &read);
        return NULL;
    }

    pnp_deck_make_pieces(part, deck->cards, definition, &read.pieces);
    number_cards(deck);
    set_shape(deck, definition, &read);
    prepare_faces(deck, definition, &read);
    pnp_deck_review_tables(deck->cards, definition);
    if (!sound || pnp_diags_count(reader->diags, PNP_ERROR) != errors) {
        check_by_drawing(part);
        return NULL;
    }
    return g_steal_pointer(&part);
}

static gboolean load_parts(PnpDefinition *definition, GPtrArray *parts)
{
    return pnp_parts_add(parts, load_deck(definition));
}

static const PnpMaking *get_making(const PnpPart *part)
{
    enum { TOOLS = PNP_TOOL_SCISSORS | PNP_TOOL_SCORER };
    static const PnpStep on_feet[] = {{"guide.standees", "standee", TOOLS | PNP_TOOL_GLUE}, {0}};
    static const PnpStep as_tents[] = {{"guide.tents", "tent", TOOLS}, {0}};
    static const PnpMaking standees = {.after_cutting = on_feet, .says_how_to_cut = TRUE};
    static const PnpMaking tents = {.after_cutting = as_tents, .says_how_to_cut = TRUE};

    const PnpDeck *deck = (const PnpDeck *)part;
    if (deck->standee)
        return deck->base > 0 ? &standees : &tents;
    return pnp_assembly_find_making(deck->assembly, part);
}

const PnpKind pnp_deck_kind = {
    .name = "deck",
    .keys = &table,
    .load = load_parts,
    .pieces = PNP_PIECES_CARDS,
    .planner = PNP_PLANNER_CARDS,
    .stock = PNP_STOCK_CARD,
    .is_cut_out = TRUE,
    .get_making = get_making,
};
