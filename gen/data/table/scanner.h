/* Splits UTF-8 text into rows and cells at a known delimiter. */
#pragma once

#include "data/cells.h"

/* How well the delimiter suited the text. */
typedef struct {
    int delimiters;
    int spaced; /* delimiters with a space after them, as in prose */
    int stray_quotes;
} PnpCsvTally;

/* A @delimiter of '\0' makes one column. Stops when @cells has @max_rows rows, or has failed. */
PnpCsvTally pnp_csv_scan(PnpCells *cells, const char *text, gsize length, char delimiter, guint max_rows);
