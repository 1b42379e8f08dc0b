/* Finds cells that were written for another program, or that one has spoiled. */
#include "kinds/deck/review.h"

#include "base/words.h"
#include "data/table/values.h"
#include "text/replace.h"

#include <string.h>

#define LONGEST_QUOTED 24
#define LONGEST_TAG 80
/* Each try may read the rest of the cell. */
#define MOST_TRIES 100

typedef enum { MARKUP, PLACEHOLDER, ERROR_VALUE, GARBLED, KINDS } Kind;

typedef struct {
    const char *start; /* NULL for none */
    gsize length;
} Match;

typedef struct {
    Match first;
    int row, column, count;
} Finding;

/* "<b>" counts only with its "</b>", since `a <b and c> d` is arithmetic. */
static gsize tag_length(const char *at)
{
    static const char *const alone[] = {"br", "hr", "img", NULL};
    static const char *const paired[] = {"b",  "i",     "u",    "s",      "em",    "strong", "sup", "sub",
                                         "p",  "div",   "span", "font",   "color", "size",   "ul",  "ol",
                                         "li", "small", "big",  "center", "del",   "strike", NULL};

    char closer = *at == '<' ? '>' : ']', name[8] = {0};
    gsize letters = 0;
    for (; letters < sizeof name - 1 && g_ascii_isalpha(at[1 + letters]); letters++)
        name[letters] = g_ascii_tolower(at[1 + letters]);

    const char *after = at + 1 + letters, *end = memchr(after, closer, strnlen(after, LONGEST_TAG));
    if (end == NULL || (after < end && strchr(" /=", *after) == NULL))
        return 0;

    g_autofree char *closing = g_strdup_printf("%c/%.*s%c", *at, (int)letters, at + 1, closer);
    gboolean is_tag =
        g_strv_contains(alone, name) || (g_strv_contains(paired, name) && strstr(end, closing) != NULL);
    return is_tag ? (gsize)(end + 1 - at) : 0;
}

static gsize entity_length(const char *at)
{
    static const char *const entities[] = {"&amp;",  "&lt;",    "&gt;",    "&quot;",   "&apos;",
                                           "&nbsp;", "&mdash;", "&ndash;", "&hellip;", "&times;"};
    for (gsize i = 0; i < G_N_ELEMENTS(entities); i++)
        if (g_str_has_prefix(at, entities[i]))
            return strlen(entities[i]);

    gsize digits = at[1] == '#' ? strspn(at + 2, "0123456789xabcdefABCDEF") : 0;
    return digits > 1 && at[2 + digits] == ';' ? digits + 3 : 0;
}

/* "\n", and nanDECK's "\13\". In a path, a backslash parts folders. */
static gsize escape_length(const char *cell, const char *at)
{
    if (g_str_has_prefix(at, "\\13\\"))
        return strlen("\\13\\");

    gboolean is_escaped = at > cell && at[-1] == '\\';
    gboolean is_path = pnp_cell_holds(cell) == PNP_HOLDS_FILE || strstr(cell, ":\\") == cell + 1 ||
                       (strchr(cell, ' ') == NULL && g_ascii_islower(at[2]));
    return !is_escaped && !is_path ? 2 : 0;
}

static Match find_markup(const char *cell)
{
    static const char openers[] = "<[&\\";
    int tries = 0;
    for (const char *at = strpbrk(cell, openers); at != NULL && tries++ < MOST_TRIES;
         at = strpbrk(at + 1, openers)) {
        gsize length = 0;
        if (*at == '&')
            length = entity_length(at);
        else if (*at != '\\')
            length = tag_length(at);
        else if (at[1] == 'n' || g_str_has_prefix(at, "\\13\\"))
            length = escape_length(cell, at);

        if (length > 0)
            return (Match){at, length};
    }
    return (Match){0};
}

static Match find_placeholder(const char *cell)
{
    const char *open = strstr(cell, "{{"), *close = open != NULL ? strstr(open, "}}") : NULL;
    return close != NULL ? (Match){open, (gsize)(close + 2 - open)} : (Match){0};
}

static Match find_error_value(const char *cell)
{
    static const char *const errors[] = {"#REF!",    "#N/A",    "#VALUE!", "#DIV/0!",  "#NAME?", "#NUM!",
                                         "#NULL!",   "#SPILL!", "#ERROR!", "#BEZUG!",  "#WERT!", "#NV",
                                         "#VALEUR!", "#NOM?",   "#¡REF!",  "#¡VALOR!", NULL};
    gboolean is_error = (*cell == '#' && g_strv_contains(errors, cell)) || g_str_has_prefix(cell, "Err:5");
    return is_error ? (Match){cell, strlen(cell)} : (Match){0};
}

/* UTF-8 that was opened as Windows' code page and saved again has "Ã©" for "é". */
static Match find_garbled(const char *cell)
{
    static const char *const signs[] = {"\uFFFD", "â€", "Ã©", "Ã¨", "Ã¤", "Ã¶", "Ã¼", "ÃŸ", "Ã±",
                                        "Ã³",     "Ã¡", "Ã§", "Ã£", "Ãª", "Ã¥", "Å‚", "Ð°", "Ð¾"};
    if (g_str_is_ascii(cell))
        return (Match){0};

    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        if (strstr(cell, signs[i]) != NULL)
            return (Match){strstr(cell, signs[i]), strlen(signs[i])};
    return (Match){0};
}

static void report(Kind kind, const Finding *finding, const PnpTable *table, PnpDiags *diags)
{
    PnpPlace place = {.diags = diags, .span = table->rows[finding->row].span};
    place.span.column = finding->column + 1;

    g_autofree char *whole = g_strndup(finding->first.start, finding->first.length);
    g_autofree char *quoted = pnp_shorten(whole, LONGEST_QUOTED);
    g_autofree char *what = g_strdup_printf("row %d, column '%s': '%s'", place.span.line,
                                            table->columns[finding->column], quoted);
    g_autofree char *more =
        finding->count > 1 ? g_strdup_printf(" (%d such cells in all)", finding->count) : g_strdup("");

    switch (kind) {
    case MARKUP:
        pnp_flaw(place, "table-markup",
                 "write 'markup: rich' in the definition, which reads tags and \\n; or write **bold** and "
                 "*italic* as Markdown",
                 "%s looks like markup, but prints as typed%s", what, more);
        break;
    case PLACEHOLDER:
        pnp_flaw(place, "table-markup",
                 "a cell is never a template: type the value, or let a spreadsheet formula put it in",
                 "%s looks like a placeholder, but prints as typed%s", what, more);
        break;
    case ERROR_VALUE:
        pnp_flaw(place, "formula-error", "mend the formula in the spreadsheet, and save the table again",
                 "%s looks like a formula's error%s", what, more);
        break;
    case GARBLED:
        pnp_flaw(place, "garbled-text",
                 "the table was once opened in the wrong encoding: go back to its source, or type the "
                 "letters again",
                 "%s looks like a garbled letter%s", what, more);
        break;
    case KINDS:
        break;
    }
}

static Match find_in_cell(const PnpReviewed *reviewed, Kind kind, int row, int column)
{
    static Match (*const finders[KINDS])(const char *) = {find_markup, find_placeholder, find_error_value,
                                                          find_garbled};
    PnpColumnUse use = reviewed->uses[column];
    if (use == PNP_COLUMN_UNUSED || (use == PNP_COLUMN_RICH && kind == MARKUP) ||
        reviewed->card_rows[row] < 0)
        return (Match){0};

    const char *cell = reviewed->table->rows[row].cells[column];
    Match match = finders[kind](cell);
    gboolean is_replaced =
        match.start != NULL && kind <= PLACEHOLDER &&
        pnp_replacements_start_at(reviewed->definition->vocabulary.replacements, match.start);
    return is_replaced ? (Match){0} : match;
}

void pnp_review_cells(const PnpReviewed *reviewed)
{
    const PnpTable *table = reviewed->table;
    for (Kind kind = MARKUP; kind < KINDS; kind++) {
        if (kind == ERROR_VALUE && table->has_formula_errors)
            continue;

        Finding finding = {0};
        for (int row = 0; row < table->row_count; row++) {
            for (int column = 0; column < table->column_count; column++) {
                Match match = find_in_cell(reviewed, kind, row, column);
                if (match.start != NULL && finding.count++ == 0)
                    finding = (Finding){match, row, column, 1};
            }
        }
        if (finding.count > 0)
            report(kind, &finding, table, reviewed->definition->reader.diags);
    }
}
