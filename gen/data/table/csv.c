/* Finds a text table's delimiter: from its key, from a `sep=` line, or by trying each on the first rows. */
#include "data/table/csv.h"

#include "data/table/encoding.h"
#include "data/table/header.h"
#include "data/table/scanner.h"

#include <string.h>

enum { SAMPLE_ROWS = 100, SAMPLE_BYTES = 512 * 1024 };

/* A tie goes to the earlier: commas are common in text and numbers, and tabs are not. */
static const struct {
    const char *name;
    char character;
} delimiters[] = {{"tab", '\t'}, {"semicolon", ';'}, {"comma", ','}, {"pipe", '|'}, {"none", '\0'}};
enum { NO_DELIMITER = G_N_ELEMENTS(delimiters) - 1 };

typedef struct {
    double score;             /* above 0 where the delimiter makes a table */
    gboolean splits_the_body; /* every row but the header */
} Trial;

static gboolean can_delimit(char c)
{
    return c == '\t' || c == ' ' || (g_ascii_ispunct(c) && c != '"');
}

static gboolean parse_delimiter(PnpCells *cells, const char *text, char *delimiter)
{
    *delimiter = text[0];
    if (strcmp(text, "\\t") == 0)
        text = "tab";
    if (can_delimit(text[0]) && text[1] == '\0')
        return TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(delimiters); i++) {
        *delimiter = delimiters[i].character;
        if (g_ascii_strcasecmp(text, delimiters[i].name) == 0)
            return TRUE;
    }
    return pnp_cells_fail(cells, 0, "bad-delimiter",
                          "use comma, semicolon, tab, pipe, none or one punctuation mark",
                          "'%s' cannot be a 'delimiter'", text);
}

/* Takes Excel's first line `sep=;` off @text, even if it was quoted or padded when saved again. */
static gboolean take_sep_line(PnpDecoded *text, char *delimiter)
{
    const char *end = text->start + text->length;
    const char *at = text->start + (text->length > 0 && text->start[0] == '"');
    if (end - at < 5 || g_ascii_strncasecmp(at, "sep=", 4) != 0 || !can_delimit(at[4]))
        return FALSE;
    char named = at[4];
    for (at += 5; at < end && *at != '\r' && *at != '\n'; at++)
        if (*at != named && strchr("\" \t,;", *at) == NULL)
            return FALSE;
    at += at < end && *at == '\r';
    at += at < end && *at == '\n';
    text->start = at;
    text->length = end - at;
    *delimiter = named;
    return TRUE;
}

/* A table copied from Markdown: its opening fence is then left out as a title. */
static void drop_closing_fence(PnpDecoded *text)
{
    static const char fence[] = "```";
    const gsize fence_length = sizeof fence - 1;
    gsize length = text->length;
    while (length > 0 && g_ascii_isspace(text->start[length - 1]))
        length--;
    if (length > 2 * fence_length && memcmp(text->start, fence, fence_length) == 0 &&
        memcmp(text->start + length - fence_length, fence, fence_length) == 0)
        text->length = length - fence_length;
}

static Trial try_delimiter(const PnpDecoded *text, char delimiter, int header_row)
{
    g_auto(PnpCells) sample;
    pnp_cells_init(&sample, (PnpPlace){0});
    gsize length = header_row > 0 ? text->length : MIN(text->length, SAMPLE_BYTES);
    while (length < text->length && (text->start[length] & 0xC0) == 0x80)
        length--;
    PnpCsvTally tally =
        pnp_csv_scan(&sample, text->start, length, delimiter, SAMPLE_ROWS + (guint)MAX(header_row, 0));
    int index = pnp_header_find(&sample, header_row);
    if (index < 0) /* the real reading reports why */
        return (Trial){.score = (sample.failed || sample.rows->len == 0) && tally.delimiters > 0};

    const PnpCellRow *header = pnp_cells_get_row(&sample, index);
    int rows = (int)sample.rows->len - index - 1, equal = 0, longer = 0;
    for (int i = 1; i <= rows; i++) {
        const PnpCellRow *row = pnp_cells_get_row(&sample, index + i);
        longer += row->count > header->width;
        equal += row->count <= header->width && row->width >= header->count;
    }
    if (header->width < 2)
        return (Trial){.splits_the_body = rows > 0 && longer == rows};
    /* Under a one-cell first row, the rest may as well be one column of sentences. */
    gboolean usual = pnp_header_count_usual_names(header) > 0;
    gboolean below_title = index > 0 && header_row == 0;
    gboolean like_prose = tally.spaced * 2 > tally.delimiters || equal * 2 <= rows;
    if (below_title && !usual && like_prose)
        return (Trial){.splits_the_body = equal == rows};
    double fit = rows > 0 ? (double)(equal - longer) / rows : 0;
    return (Trial){.score = 4 + 2 * fit + 2 * usual + (header->count > 2) / 4.0 -
                            (tally.stray_quotes > 0) / 2.0 - below_title / 2.0};
}

static char guess_delimiter(PnpCells *cells, const PnpDecoded *text, int header_row)
{
    Trial trials[G_N_ELEMENTS(delimiters)] = {{0}};
    int best = NO_DELIMITER;
    for (int i = 0; i < NO_DELIMITER; i++) {
        trials[i] = try_delimiter(text, delimiters[i].character, header_row);
        if (trials[i].score > trials[best].score)
            best = i;
    }
    for (int i = 0; i < NO_DELIMITER; i++) {
        if (best == NO_DELIMITER && trials[i].splits_the_body)
            pnp_note(cells->file, "guessed-delimiter",
                     "'delimiter: none' settles it; if the first row is a title, set 'header-row'",
                     "the table is read as one column, though every row but the first holds a %s",
                     delimiters[i].name);
        else if (best != NO_DELIMITER && i != best && trials[i].score == trials[best].score)
            pnp_note(cells->file, "guessed-delimiter", "the key 'delimiter' settles it",
                     "cells are split at each %s, though a %s would fit too", delimiters[best].name,
                     delimiters[i].name);
    }
    return delimiters[best].character;
}

gboolean pnp_csv_read(PnpCells *cells, const char *data, gsize size, const PnpTableOptions *options)
{
    g_auto(PnpDecoded) text = {0};
    if (!pnp_decode(data, size, options->encoding, cells->file, &text))
        return FALSE;
    drop_closing_fence(&text);
    char delimiter = '\0';
    gboolean declared = take_sep_line(&text, &delimiter);
    if (options->delimiter != NULL && !parse_delimiter(cells, options->delimiter, &delimiter))
        return FALSE;
    if (options->delimiter == NULL && !declared)
        delimiter = guess_delimiter(cells, &text, options->header_row);
    pnp_csv_scan(cells, text.start, text.length, delimiter, G_MAXUINT);
    return !cells->failed;
}
