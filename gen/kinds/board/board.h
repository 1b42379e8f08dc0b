/* Boards, and what others need to draw on their cells. */
#pragma once

#include "data/yaml/reader.h"
#include "part/part.h"

extern const PnpKind pnp_board_kind;

/* One picture as a board of the size that the options give. Returns: (nullable): NULL after errors. */
PnpPart *pnp_picture_board_load(const PnpLoad *load, const char *path, PnpPlace place);

/* The rectangle, from the board's top left corner, of the cell that @name gives: [column, row] from the
 * bottom left and from 1, "c3", a track's number or a node's name. A range such as "a1:c3" gives the union.
 * Reports a bad name itself. @board is a PnpPart of this kind; the signature is that of
 * PnpCanvas.find_cell. Any thread. */
gboolean pnp_board_find_cell(gconstpointer board, const PnpReader *reader, const PnpNode *name,
                             PnpRect *cell);
