/* The sizes past which input is refused. docs/limits.md lists them. */
#pragma once

#define PNP_MAX_CARDS 100000
#define PNP_MAX_PAGES 250000
#define PNP_MAX_FILE_BYTES (64 * 1024 * 1024)
#define PNP_MAX_DEPTH 64
#define PNP_MAX_NODES 1000000
#define PNP_MAX_CELL_BYTES (64 * 1024)
#define PNP_MAX_TEXT_BYTES ((gsize)16 * PNP_MAX_CELL_BYTES) /* with its placeholders or replacements */
#define PNP_MAX_FORMULA_BYTES (8 * 1024)
#define PNP_MAX_TABLE_ROWS 500000
#define PNP_MAX_TABLE_COLUMNS 1000
#define PNP_MAX_TABLE_CELLS 8000000 /* columns times rows */
#define PNP_MAX_WORKSHEETS 1000
#define PNP_MAX_PIXELS 200000000.0
#define PNP_MAX_LENGTH (5000 * 72 / 25.4) /* 5 m, in points */
#define PNP_MAX_BOARD_CELLS 250000
#define PNP_MAX_OPERATIONS 1000000
#define PNP_MAX_DIE_POINTS 20000 /* of the cuts and folds that are drawn on a piece */
#define PNP_MAX_OUTLINE_POINTS 5000
#define PNP_MAX_PDF_BYTES 0x7fffffff /* libharu writes offsets as signed 32-bit numbers */
#define PNP_MAX_MESSAGES 50
