/* Tables parsed from memory, as text that a test can compare. */
#pragma once

#include "data/table/table.h"
#include "support/scratch.h"

typedef struct {
    const PnpTable *table; /* NULL if it was refused */
    const char *cells;     /* the header, then each row: "name|cost / A|1" */
    const char *messages;  /* a line each: "note guessed-header 3: message (hint)" */
} TableResult;

/* Lasts until the end of the scratch test. */
TableResult parse_table(const void *data, gsize size, PnpTableOptions options);

/* The same for book.xlsx, which is first written. @parts are names and contents in turn, up to a NULL. */
TableResult parse_zipped(const char *const *parts, const char *worksheet);

/* @cells is "" for a refusal. @message is a part of the messages, or "" if there must be none. */
#define assert_table(result, cells, message) check_table((result), (cells), (message), __FILE__, __LINE__)
void check_table(TableResult result, const char *cells, const char *message, const char *file, int line);
