/* Loads a deck's own rows, and says why there are none. */
#include "base/words.h"
#include "kinds/deck/pieces.h"
#include "rows/derive.h"

static gboolean check_one_source(const PnpDefinition *definition, const PnpNode *data, const PnpNode *cards)
{
    static const char hint[] = "write 'data: cards.csv' or 'cards: [{name: Ace}]'";

    if (data != NULL && cards != NULL) {
        pnp_error(pnp_reader_place(&definition->reader, data), "no-cards", hint,
                  "a deck cannot have both 'data' and 'cards'");
        return FALSE;
    }
    if (data == NULL && cards == NULL) {
        pnp_error(pnp_reader_place(&definition->reader, definition->root), "no-cards", hint,
                  "there are no cards: a deck needs the key 'data' or 'cards'");
        return FALSE;
    }
    return TRUE;
}

/* A formula in place of a column's name makes a column that is called as it was typed. */
static void compute_unnamed(PnpCards *cards, PnpDefinition *definition, const PnpNode *key)
{
    if (key == NULL || key->template == NULL || pnp_cards_find(cards, key->text) != NULL)
        return;

    PnpNode *columns = pnp_node_new_collection(&definition->arena, key->span, PNP_MAP, 1);
    pnp_node_append(columns, key, key);
    pnp_cards_compute(cards, &definition->reader, definition->context->styled, columns, FALSE);
}

PnpCards *pnp_deck_load_rows(PnpDefinition *definition, PnpRowKeys *rows, const PnpPieceKeys *pieces)
{
    rows->data = pnp_node_get(definition->root, "data"); /* even where it is blank */
    if (!check_one_source(definition, rows->data, rows->cards))
        return NULL;

    g_autoptr(PnpCards) cards = pnp_rows_read(definition, rows);
    if (cards == NULL)
        return NULL;
    if (cards->row_count == 0) {
        pnp_error((PnpPlace){.diags = definition->reader.diags, .span = cards->header}, "no-cards", NULL,
                  "there are no cards: %s",
                  rows->data != NULL ? "the table has no rows below its header" : "the list is empty");
        return NULL;
    }

    if (pnp_span_is_users(definition->root->span))
        pnp_deck_report_near_misses(cards, definition);
    int typed = cards->row_count;
    if (!pnp_rows_derive(cards, definition, rows))
        return NULL;
    if (cards->row_count == 0) {
        pnp_error(pnp_reader_place(&definition->reader, rows->where), "no-cards",
                  "'pnpgen rows' shows a table", "there are no cards: 'where' holds for none of the %d row%s",
                  typed, pnp_plural(typed));
        return NULL;
    }

    compute_unnamed(cards, definition, pieces->count);
    compute_unnamed(cards, definition, pieces->id);
    compute_unnamed(cards, definition, pieces->new_sheet);
    return g_steal_pointer(&cards);
}
