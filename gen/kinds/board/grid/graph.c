/* Reads the nodes, edges and arrows of a graph board. */
#include "base/limits.h"
#include "kinds/board/grid/grid.h"

#define DEFAULT_NODE_SIZE (12 * PNP_MM)

typedef struct {
    PnpPoint at;
    PnpSize size;
} NodeKeys;

static const PnpKey keys[] = {
    PNP_KEY(NodeKeys, at, "at", PNP_KEY_POINT, "The centre, from the board's top left corner",
            .required = TRUE),
    PNP_KEY(NodeKeys, size, "size", PNP_KEY_SIZE, "The node's size. Default: the grid's cell"),
};
static const PnpKeyTable node_keys = PNP_KEY_TABLE("a node", keys, NULL);

static gboolean add_node(PnpGrid *grid, const PnpReader *reader, const char *name, const PnpNode *value)
{
    NodeKeys node = {.size = grid->cell};
    gboolean ok = value->kind == PNP_MAP ? pnp_keys_read(reader, value, &node_keys, &node)
                                         : pnp_read_point(reader, value, &node.at);

    PnpCell *cell = &grid->cells[grid->count++];
    cell->name = name;
    cell->box = (PnpRect){node.at.x - node.size.width / 2, node.at.y - node.size.height / 2, node.size.width,
                          node.size.height};
    g_hash_table_insert(grid->names, (gpointer)name, cell);
    grid->area = pnp_rect_union(grid->area, cell->box);

    if (ok && !pnp_rect_contains(pnp_rect_of_size(reader->whole), cell->box))
        pnp_warning(pnp_reader_place(reader, value), "off-board", "move it, or make the board's size larger",
                    "node '%s' reaches over the edge of the board", name);
    return ok;
}

static gboolean add_chain(PnpGrid *grid, const PnpReader *reader, const PnpNode *chain, gboolean arrow)
{
    if (chain->kind != PNP_LIST || chain->count < 2) {
        pnp_error(pnp_reader_place(reader, chain), "bad-grid", "write, for example, [[A, B], [B, C, D]]",
                  "an edge is a list of two or more nodes");
        return FALSE;
    }

    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean ok = TRUE;
    for (int i = 0; i < chain->count; i++)
        ok &= pnp_grid_find(grid, reader, chain->items[i], stops);

    for (guint i = 1; ok && i < stops->len; i++) {
        PnpGraphEdge edge = {g_array_index(stops, int, i - 1), g_array_index(stops, int, i), arrow};
        g_array_append_val(grid->edges, edge);
    }
    return ok;
}

gboolean pnp_graph_read(PnpGrid *grid, const PnpReader *reader, PnpSize board)
{
    const PnpNode *nodes = grid->nodes;
    if (nodes->count > PNP_MAX_BOARD_CELLS) {
        pnp_error(pnp_reader_place(reader, nodes), "limit", NULL,
                  "the graph has %d nodes, and the limit is 250,000 cells on a board", nodes->count);
        return FALSE;
    }

    PnpReader on_board = *reader;
    on_board.whole = board;
    if (grid->cell.width == 0)
        grid->cell = (PnpSize){DEFAULT_NODE_SIZE, DEFAULT_NODE_SIZE};
    grid->area = PNP_NO_RECT;
    grid->cells = g_new0(PnpCell, nodes->count);
    grid->names = g_hash_table_new(g_str_hash, g_str_equal);
    grid->edges = g_array_new(FALSE, FALSE, sizeof(PnpGraphEdge));

    gboolean ok = TRUE;
    for (int i = 0; i < nodes->count; i++)
        ok &= add_node(grid, &on_board, nodes->keys[i]->text, nodes->items[i]);
    for (int i = 0; grid->edge_list != NULL && i < grid->edge_list->count; i++)
        ok &= add_chain(grid, reader, grid->edge_list->items[i], FALSE);
    for (int i = 0; grid->arrow_list != NULL && i < grid->arrow_list->count; i++)
        ok &= add_chain(grid, reader, grid->arrow_list->items[i], TRUE);
    return ok;
}
