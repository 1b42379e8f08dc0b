/* The board under a position: cropped, faded, and cleared of the labels that the diagram sets itself. */
#include "base/limits.h"
#include "draw/map.h"
#include "kinds/diagram/fade.h"
#include "kinds/diagram/position.h"
#include "part/low_ink.h"

/* In printed points. */
#define FINEST_FADED_LINE 0.5
#define FRAME_WIDTH 0.8

typedef struct {
    PnpMapper mapper;
    GHashTable *origins;    /* of labels, and of nothing else */
    const PnpSpan *unnamed; /* of the cells' labels on a board without `labels`, but also of its lines */
} Clearing;

static gboolean drop_label(PnpMapper *mapper, const PnpOpSite *site, PnpList *out G_GNUC_UNUSED)
{
    const Clearing *clearing = (const Clearing *)mapper;
    const PnpOp *op = site->op;
    return g_hash_table_contains(clearing->origins, op->origin) ||
           (op->kind == PNP_OP_GLYPHS && op->origin == clearing->unnamed);
}

static void add_origin(GHashTable *origins, const PnpNode *node)
{
    if (node != NULL)
        g_hash_table_add(origins, (gpointer)&node->span);
}

static PnpList *without_labels(const PnpBoard *board, PnpList *face, PnpRect shown)
{
    g_autoptr(GHashTable) origins = g_hash_table_new(NULL, NULL);
    add_origin(origins, board->labels.node);
    add_origin(origins, board->labels.columns.node);
    add_origin(origins, board->labels.rows.node);
    for (int i = 0; i < board->grid.count; i++)
        add_origin(origins, pnp_cell_entries_find(&board->entries, i, "label"));

    Clearing clearing = {{.replace = drop_label, .drop_hidden = TRUE}, origins, &board->part.span};
    return pnp_list_map(&clearing.mapper, face, shown);
}

static void replace(PnpList **list, PnpList *with)
{
    pnp_list_unref(*list);
    *list = with;
}

/* A line stands for the border, so that the board's edges can be told from those of a crop. */
static void draw_frame(const PnpGround *ground, PnpList *list)
{
    g_autoptr(PnpList) frame = pnp_list_new();
    g_auto(PnpPath) edge = {0};
    pnp_path_rect(&edge, ground->grid->area, 0);
    pnp_list_stroke(frame, &edge, pnp_color_hex(PNP_DIAGRAM_INK), 2 * FRAME_WIDTH / ground->scale);
    pnp_list_add_clipped(list, frame, PNP_IDENTITY, ground->shown);
}

void pnp_ground_draw_board(const PnpGround *ground, PnpList *list)
{
    const PnpPart *board = &ground->board->part;
    pnp_figures_note_face(ground->figures, board, 0, PNP_FRONT);

    g_autoptr(PnpList) face = pnp_low_ink_draw_piece(board, 0, PNP_FRONT);
    if (face->weight <= PNP_MAX_OPERATIONS && ground->cover != NULL)
        replace(&face, without_labels(ground->board, face, ground->shown));

    /* With low ink it is pale already, and would lose its chequering. */
    if (face->weight <= PNP_MAX_OPERATIONS && ground->keys->fade > 0 && !board->context->options->low_ink)
        replace(&face, pnp_fade_copy(face, ground->keys->fade, FINEST_FADED_LINE / ground->scale));

    g_auto(PnpPath) edge = {0};
    if (ground->cropped || !pnp_rect_contains(ground->shown, pnp_rect_of_size(board->size)))
        pnp_path_rect(&edge, ground->shown, 0);
    else
        pnp_die_append_outline(&board->die, PNP_FRONT, 0, &edge);

    replace(&face, pnp_die_punch(pnp_part_get_die(board, 0), PNP_FRONT, face));
    PnpGroup shown = pnp_group(face, PNP_IDENTITY);
    shown.clip = &edge;
    shown.checked = TRUE;
    pnp_list_add_group(list, &shown);
    if (ground->cover != NULL && pnp_board_labels_on_edges(&ground->board->labels) &&
        ground->grid->type != PNP_GRID_HEX)
        draw_frame(ground, list);
}
