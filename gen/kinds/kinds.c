/* The list of kinds, and handing a definition to its own. */
#include "kinds/kinds.h"

#include "element/elements.h"
#include "kinds/board/board.h"
#include "kinds/box/box.h"
#include "kinds/deck/deck.h"
#include "kinds/diagram/diagram.h"
#include "kinds/rulebook/rulebook.h"

#define NAMES "deck", "board", "diagram", "box", "rulebook"

const PnpKind *const pnp_kinds[] = {&pnp_deck_kind, &pnp_board_kind,    &pnp_diagram_kind,
                                    &pnp_box_kind,  &pnp_rulebook_kind, NULL};
const char *const pnp_kind_names[] = {NAMES, NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(pnp_kinds) == G_N_ELEMENTS(pnp_kind_names));

static void report_kind(const PnpDefinition *definition)
{
    static const char *const names[] = {NAMES, "kit", NULL};
    const PnpNode *node = pnp_node_get(definition->root, "kind");
    PnpPlace place = pnp_reader_place(&definition->reader, node != NULL ? node : definition->root);

    int kind = 0;
    if (node == NULL)
        pnp_error(place, "missing-key", "add 'kind: deck', or board, diagram, box, rulebook or kit",
                  "a definition needs the key 'kind'");
    else if (g_strcmp0(definition->kind, "language") == 0)
        pnp_error(place, "bad-value", "build or check a game with --lang, which reads and checks it",
                  "a language file prints nothing by itself");
    else if (pnp_read_choice(&definition->reader, node, names, &kind))
        pnp_error(place, "bad-value", "name one of its parts instead", "a %s cannot stand here",
                  definition->kind);
}

gboolean pnp_parts_from_definition(PnpDefinition *definition, GPtrArray *parts)
{
    for (const PnpKind *const *kind = pnp_kinds; *kind != NULL; kind++) {
        if (definition->kind != NULL && g_ascii_strcasecmp((*kind)->name, definition->kind) == 0) {
            pnp_elements_check_library(definition);
            return (*kind)->load(definition, parts);
        }
    }

    report_kind(definition);
    return FALSE;
}
