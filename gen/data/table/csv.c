/* Finds a text table's delimiter: from its key, from a `sep=` line, or by trying each on the first rows. */
#include "data/table/csv.h"

#include "base/words.h"
#include "data/table/encoding.h"
#include "data/table/header.h"
#include "data/table/scanner.h"

#include <string.h>

enum { SAMPLE_ROWS = 100, SAMPLE_BYTES = 512 * 1024 };

/* What speaks for a delimiter, and against it. */
#define SCORE_OF_UNREADABLE 1.0
#define SCORE_OF_TABLE 4.0
#define SCORE_OF_FIT 2.0
#define SCORE_OF_USUAL_NAMES 2.0
#define SCORE_OF_MANY_COLUMNS 0.25
#define COST_OF_STRAY_QUOTES 0.5
#define COST_OF_TITLE 0.5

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

/* How the rows under a header compare with it. */
typedef struct {
    int rows, equal, longer;
} Body;

static gboolean can_delimit(char c)
{
    return c == '\t' || c == ' ' || (g_ascii_ispunct(c) && c != '"');
}

static gboolean parse_delimiter(PnpCells *cells, const char *text, char *delimiter)
{
    if (can_delimit(text[0]) && text[1] == '\0') {
        *delimiter = text[0];
        return TRUE;
    }

    const char *name = strcmp(text, "\\t") == 0 ? "tab" : text;
    for (gsize i = 0; i < G_N_ELEMENTS(delimiters); i++) {
        if (g_ascii_strcasecmp(name, delimiters[i].name) == 0) {
            *delimiter = delimiters[i].character;
            return TRUE;
        }
    }

    return pnp_cells_fail(cells, 0, "bad-delimiter",
                          "use comma, semicolon, tab, pipe, none or one punctuation mark",
                          "'%s' cannot be a 'delimiter'", text);
}

static const char *skip_one(const char *at, const char *end, char c)
{
    return at < end && *at == c ? at + 1 : at;
}

/* Takes Excel's first line `sep=;` off @text, even if it was quoted or padded when saved again. */
static gboolean take_sep_line(PnpDecoded *text, char *delimiter)
{
    static const char prefix[] = "sep=";
    const gssize prefix_length = sizeof prefix - 1;
    const char *end = text->start + text->length;
    const char *at = skip_one(text->start, end, '"');
    if (end - at <= prefix_length || g_ascii_strncasecmp(at, prefix, prefix_length) != 0)
        return FALSE;

    char named = at[prefix_length];
    if (!can_delimit(named))
        return FALSE;
    for (at += prefix_length + 1; at < end && *at != '\r' && *at != '\n'; at++)
        if (*at != named && strchr("\" \t,;", *at) == NULL)
            return FALSE;

    at = skip_one(at, end, '\r');
    at = skip_one(at, end, '\n');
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

static Body measure_body(const PnpCells *sample, int header_index)
{
    const PnpCellRow *header = pnp_cells_get_row(sample, header_index);
    Body body = {.rows = (int)sample->rows->len - header_index - 1};

    for (int i = 1; i <= body.rows; i++) {
        const PnpCellRow *row = pnp_cells_get_row(sample, header_index + i);
        if (row->count > header->width)
            body.longer++;
        else if (row->width >= header->count)
            body.equal++;
    }
    return body;
}

static Trial judge_sample(const PnpCells *sample, PnpCsvTally tally, int header_index, gboolean below_title)
{
    const PnpCellRow *header = pnp_cells_get_row(sample, header_index);
    Body body = measure_body(sample, header_index);
    if (header->width < 2)
        return (Trial){.splits_the_body = body.rows > 0 && body.longer == body.rows};

    /* Under a one-cell first row, the rest may as well be one column of sentences. */
    gboolean usual = pnp_header_count_usual_names(header) > 0;
    gboolean like_prose = tally.spaced * 2 > tally.delimiters || body.equal * 2 <= body.rows;
    if (below_title && !usual && like_prose)
        return (Trial){.splits_the_body = body.equal == body.rows};

    double fit = body.rows > 0 ? (double)(body.equal - body.longer) / body.rows : 0;
    double score = SCORE_OF_TABLE + SCORE_OF_FIT * fit;
    if (usual)
        score += SCORE_OF_USUAL_NAMES;
    if (header->count > 2)
        score += SCORE_OF_MANY_COLUMNS;
    if (tally.stray_quotes > 0)
        score -= COST_OF_STRAY_QUOTES;
    if (below_title)
        score -= COST_OF_TITLE;
    return (Trial){.score = score};
}

/* No header vouches for the delimiter, so most rows must have it, and not as prose has its commas. */
static Trial judge_headless(const PnpCells *sample, PnpCsvTally tally)
{
    int rows = (int)sample->rows->len, split = 0, equal = 0;
    for (int i = 0; i < rows; i++) {
        int width = pnp_cells_get_row(sample, i)->width;
        split += width > 1 ? 1 : 0;
        equal += width == pnp_cells_get_row(sample, 0)->width ? 1 : 0;
    }

    gboolean is_spaced = tally.spaced * 2 > tally.delimiters;
    if (split * 2 <= rows || (is_spaced && (equal < rows || pnp_cells_get_row(sample, 0)->width < 3)))
        return (Trial){.splits_the_body = split == rows};

    double score = SCORE_OF_TABLE + SCORE_OF_FIT * equal / rows;
    return (Trial){.score = tally.stray_quotes > 0 || is_spaced ? score - COST_OF_STRAY_QUOTES : score};
}

static Trial try_delimiter(const PnpDecoded *text, char delimiter, int header_row)
{
    g_auto(PnpCells) sample;
    pnp_cells_init(&sample, (PnpPlace){0});

    /* The sample ends between two characters. */
    gsize length = header_row > 0 ? text->length : MIN(text->length, SAMPLE_BYTES);
    while (length < text->length && pnp_continues_character(text->start[length]))
        length--;
    PnpCsvTally tally =
        pnp_csv_scan(&sample, text->start, length, delimiter, SAMPLE_ROWS + (guint)MAX(header_row, 0));

    if (header_row == PNP_NO_HEADER && sample.rows->len > 0)
        return judge_headless(&sample, tally);

    int index = pnp_header_find(&sample, header_row);
    if (index < 0) { /* the real reading reports why */
        gboolean unreadable = sample.failed || sample.rows->len == 0;
        return (Trial){.score = unreadable && tally.delimiters > 0 ? SCORE_OF_UNREADABLE : 0};
    }
    return judge_sample(&sample, tally, index, index > 0 && header_row == 0);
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
                     "--delimiter none, or 'delimiter: none' in a definition, settles it; if the first row "
                     "is a title, give --header-row",
                     "the table is read as one column, though every card's row holds a %s",
                     delimiters[i].name);
        else if (best != NO_DELIMITER && i != best && trials[i].score == trials[best].score)
            pnp_note(cells->file, "guessed-delimiter",
                     "--delimiter, or 'delimiter' in a definition, settles it",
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
