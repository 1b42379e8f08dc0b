/* The diagram kind: its keys, and the one-sided piece that shows a stone game or a position. */
#include "kinds/diagram/diagram.h"

#include "base/length.h"
#include "base/limits.h"

/* In the order of PnpStoneGame. */
static const char *const games[] = {"bachet", "kayles", "nim", "sigma", "fair-exchange", "tsyanshidzi", NULL};

#define KEY(...) PNP_KEY(PnpDiagramKeys, __VA_ARGS__)
static const PnpKey keys_of_diagram[] = {
    KEY(game, "stones", PNP_KEY_CHOICE, "The stone game that is shown move by move", .choices = games),
    KEY(start, "start", PNP_KEY_ANY, "The stone game's first position, such as [7, 5, 3] or ooooo"),
    KEY(take, "take", PNP_KEY_INTEGER, "The most stones that a move of Bachet's game may take", .min = 1,
        .max = PNP_MAX_STONES),
    KEY(moves, "moves", PNP_KEY_ANY, "The position after each move, or best for perfect play. Default: none"),
    KEY(title, "title", PNP_KEY_PROSE, "The heading of a stone game. Default: the game's name"),
    KEY(players, "players", PNP_KEY_LIST, "The names of a stone game's two players, the first to move first"),
    KEY(board, "board", PNP_KEY_PATH, "The board on which a position is shown"),
    KEY(size, "size", PNP_KEY_SIZE, "The area of a position that has no board"),
    KEY(deck, "deck", PNP_KEY_PATH, "The deck that placed cards come from"),
    KEY(place, "place", PNP_KEY_LIST, "Cards, stones, marks and text, painted in order",
        .inner = &pnp_place_keys),
    KEY(draw, "draw", PNP_KEY_ELEMENTS, "Elements painted over a position"),
    KEY(crop, "crop", PNP_KEY_ANY, "The cells to show, such as c3:f6. Default: the whole board"),
    KEY(margin, "margin", PNP_KEY_EDGES, "Room round a position. Default: 0"),
    KEY(scale, "scale", PNP_KEY_NUMBER, "Enlarges or shrinks the whole diagram. Default: 1", .min = 0.01,
        .max = 100),
};
static const PnpKeyTable diagram_keys = PNP_KEY_TABLE("a diagram", keys_of_diagram, &pnp_common_keys);

static const char *const stone_game_keys[] = {"start", "take", "moves", "title", "players", NULL};
static const char *const position_keys[] = {"board", "size", "deck", "place", "draw", "crop", "margin", NULL};

gboolean pnp_diagram_check_size(const PnpReader *reader, const PnpNode *node, PnpSize size, double scale)
{
    if (MAX(size.width, size.height) * scale <= PNP_MAX_LENGTH + PNP_EPSILON)
        return TRUE;

    pnp_error(pnp_reader_place(reader, node), "limit", "show less, or give a smaller 'scale'",
              "the diagram would measure %s x %s mm; the limit is 5 m a side",
              pnp_mm(size.width * scale).text, pnp_mm(size.height * scale).text);
    return FALSE;
}

gboolean pnp_diagram_check_weight(const PnpReader *reader, const PnpNode *node, gint64 operations)
{
    if (operations <= PNP_MAX_OPERATIONS)
        return TRUE;

    pnp_error(pnp_reader_place(reader, node), "limit", "show less in one diagram",
              "the diagram is too large to draw; the limit is a million drawing operations");
    return FALSE;
}

static gboolean refuse_keys(const PnpDefinition *definition, const char *const *names, const char *why)
{
    const PnpNode *root = definition->root;
    gboolean ok = TRUE;
    for (int i = 0; i < root->count; i++) {
        if (g_strv_contains(names, root->keys[i]->text)) {
            pnp_error(pnp_reader_place(&definition->reader, root->keys[i]), "conflicting-keys",
                      "a diagram shows either a stone game or a position", "'%s' %s", root->keys[i]->text,
                      why);
            ok = FALSE;
        }
    }
    return ok;
}

static gboolean draw_either(PnpDefinition *definition, const PnpDiagramKeys *keys, PnpFigures *figures,
                            PnpDrawing *drawing)
{
    if (pnp_node_get(definition->root, "stones") == NULL)
        return refuse_keys(definition, stone_game_keys, "needs 'stones' to name the game") &&
               pnp_diagram_draw_position(definition, keys, figures, drawing);

    gboolean ok = refuse_keys(definition, position_keys, "does not go with 'stones'");
    g_autoptr(PnpMatch) match = pnp_diagram_read_match(definition, keys);
    return ok && match != NULL && pnp_diagram_draw_match(definition, keys, match, drawing);
}

static PnpList *draw_diagram(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED)
{
    return pnp_list_ref(((const PnpDiagram *)part)->face);
}

static void clear_diagram(PnpPart *part)
{
    PnpDiagram *diagram = (PnpDiagram *)part;
    pnp_list_unref(diagram->face);
    pnp_figures_free(diagram->figures);
}

static PnpPart *load_diagram(PnpDefinition *definition)
{
    PnpDiagramKeys keys = {.scale = 1};
    if (!pnp_keys_read(&definition->reader, definition->root, &diagram_keys, &keys))
        return NULL;

    g_autoptr(PnpPart) part = pnp_definition_new_part(definition, sizeof(PnpDiagram), &pnp_diagram_kind);
    PnpDiagram *diagram = (PnpDiagram *)part;
    diagram->figures = pnp_figures_new(&definition->load);
    diagram->definition = definition;
    part->is_window = TRUE;
    part->draw = draw_diagram;
    part->describe = pnp_diagram_describe;
    part->clear = clear_diagram;

    g_autoptr(PnpList) list = pnp_list_new();
    PnpDrawing drawing = {.list = list};
    if (!draw_either(definition, &keys, diagram->figures, &drawing))
        return NULL;

    part->size = (PnpSize){drawing.page.width * keys.scale, drawing.page.height * keys.scale};
    diagram->elements = drawing.elements;
    diagram->canvas = drawing.canvas;
    diagram->face = pnp_list_new();
    pnp_list_place(diagram->face, list, pnp_matrix_between(drawing.page, pnp_rect_of_size(part->size)));
    pnp_part_set_single(part, 1, FALSE);
    return g_steal_pointer(&part);
}

static gboolean load_parts(PnpDefinition *definition, GPtrArray *parts)
{
    return pnp_parts_add(parts, load_diagram(definition));
}

const PnpKind pnp_diagram_kind = {
    .name = "diagram",
    .keys = &diagram_keys,
    .load = load_parts,
    .pieces = PNP_PIECES_SINGLE,
    .planner = PNP_PLANNER_LEAVES,
    .stock = PNP_STOCK_PAPER,
    .is_illustration = TRUE,
};
