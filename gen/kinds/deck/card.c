/* A card's placeholders and its canvas. */
#include "kinds/deck/card.h"

static const char *const fact_names[] = {"$number", "$row", "$copies", "$total", "$deck", "$table"};

static const char *facts_lookup(const PnpScope *scope, const char *name)
{
    const PnpCardFactScope *facts = (const PnpCardFactScope *)scope;
    const PnpDeck *deck = facts->deck;

    const int numbers[] = {deck->numbers[facts->row], deck->cards->rows[facts->row].line,
                           deck->part.pieces[facts->row].copies + deck->part.pieces[facts->row].skipped};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (g_str_equal(name, fact_names[i])) {
            facts->texts[i] = pnp_number_text(numbers[i], 0);
            return facts->texts[i].text;
        }
    }

    if (g_str_equal(name, "$total"))
        return deck->total;
    if (g_str_equal(name, "$deck"))
        return deck->part.name;
    if (g_str_equal(name, "$table"))
        return deck->cards->origins[facts->row].table_name;
    return NULL;
}

static void facts_list(const PnpScope *scope G_GNUC_UNUSED, GPtrArray *names)
{
    for (gsize i = 0; i < G_N_ELEMENTS(fact_names); i++)
        g_ptr_array_add(names, (gpointer)fact_names[i]);
}

static const PnpScope *set_up_scope(PnpCard *card, const PnpDeck *deck, int row)
{
    card->facts = (PnpCardFactScope){{.lookup = facts_lookup, .list = facts_list}, deck, row, card->texts};
    card->row = pnp_row_scope(deck->cards, row, &card->facts.scope);
    return &card->row.scope;
}

PnpReader pnp_card_read_for_cut(PnpCard *card, const PnpDeck *deck, int row, PnpReader reader)
{
    reader.scope = set_up_scope(card, deck, row);
    reader.subject = &deck->part.pieces[row].subject;
    return pnp_reader_original(&reader);
}

const PnpCanvas *pnp_card_set_up(PnpCard *card, const PnpDeck *deck, int row, PnpSide side)
{
    const PnpPart *part = &deck->part;
    card->canvas = (PnpCanvas){.size = deck->face,
                               .bleed = part->bleed,
                               .safe = part->safe,
                               .outline = &pnp_card_shapes_get(deck->shapes, row)->sides[side],
                               .outline_varies = pnp_card_shapes_differ(deck->shapes),
                               .takes_die = TRUE,
                               .scope = set_up_scope(card, deck, row),
                               .subject = &part->pieces[row].subject};
    return &card->canvas;
}
