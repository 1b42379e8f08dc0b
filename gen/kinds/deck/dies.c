/* Gives each card of a deck its outline, and the cuts and folds that its faces ask for. */
#include "kinds/deck/card.h"

#include "kinds/deck/standee.h"

/* A row, while the outlines are read. */
typedef struct {
    const PnpDeck *deck;
    PnpCard card;
    PnpArena arena;
} Reading;

static PnpReader read_row(gpointer data, int row)
{
    Reading *reading = data;
    const PnpDeck *deck = reading->deck;
    PnpReader reader = deck->definition->reader;
    pnp_arena_clear(&reading->arena);
    reader.arena = &reading->arena;
    return pnp_card_read_for_cut(&reading->card, deck, row, reader);
}

void pnp_deck_set_outlines(PnpDeck *deck, PnpOutlineKeys keys)
{
    PnpPart *part = &deck->part;
    Reading reading = {.deck = deck};
    deck->shapes = pnp_card_shapes_read(keys, part->piece_count, read_row, &reading);
    pnp_arena_clear(&reading.arena);

    if (pnp_card_shapes_differ(deck->shapes)) {
        pnp_die_set_rect(&part->die, keys.size, 0);
        part->die.kind = PNP_OUTLINE_OTHER;
    } else {
        part->die = pnp_die_copy(&pnp_card_shapes_get(deck->shapes, 0)->die);
        if (keys.node == NULL || !keys.node->templated)
            pnp_outline_check_radius(deck->definition, &part->die, keys.radius);
    }
    part->size = part->die.size;
}

/* Returns whether another card may have other lines. */
static gboolean trace_card(const PnpDeck *deck, int piece, PnpList *lines)
{
    const PnpDie *face = &pnp_card_shapes_get(deck->shapes, piece)->die;
    g_autoptr(PnpList) own = pnp_list_new();
    gboolean may_differ = FALSE;
    for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++) {
        PnpCard card;
        may_differ |= pnp_elements_trace_die(deck->faces[side], pnp_card_set_up(&card, deck, piece, side),
                                             pnp_die_mirror(face, side), own);
    }

    if (deck->standee)
        pnp_standee_add_lines(&deck->part, own, lines);
    else
        pnp_list_place(lines, own, PNP_IDENTITY);
    return may_differ;
}

void pnp_deck_set_dies(PnpDeck *deck)
{
    PnpPart *part = &deck->part;
    gboolean differ = pnp_card_shapes_differ(deck->shapes);
    if (!differ && !pnp_elements_have_die(deck->faces[PNP_FRONT]) &&
        !pnp_elements_have_die(deck->faces[PNP_BACK]))
        return;

    for (int i = 0; i < part->piece_count; i++) {
        g_autoptr(PnpList) lines = pnp_list_new();
        gboolean may_differ = trace_card(deck, i, lines) || differ;
        pnp_part_set_die(part, i, differ ? &pnp_card_shapes_get(deck->shapes, i)->die : &part->die, lines);

        /* Its faults are then those of all cards, and are told once. */
        if (!may_differ && part->pieces[i].copies > 0) {
            for (int other = i + 1; other < part->piece_count; other++)
                part->pieces[other].die = part->pieces[i].die;
            return;
        }
    }
}
