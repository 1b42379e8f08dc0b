/* Walks a scalar's value and its source side by side. Folding and indentation change only spaces, so both
 * pass over those, and all else must agree. */
#include "data/yaml/places.h"

#include "base/words.h"
#include "formula/template.h"

#include <string.h>

#define SPACES " \t\r\n"

typedef struct {
    const char *at;
    PnpSpan span;
    char quote; /* or 0 */
} Cursor;

static void advance(Cursor *cursor, gsize bytes)
{
    for (; bytes > 0 && *cursor->at != '\0'; bytes--, cursor->at++) {
        if (cursor->at[0] == '\n' || (cursor->at[0] == '\r' && cursor->at[1] != '\n')) {
            cursor->span.line++;
            cursor->span.column = 1;
        } else if (!pnp_continues_character(*cursor->at)) {
            cursor->span.column++;
        }
    }
}

/* Past an anchor and a tag, and then the opening quote or the line of a block's | or >. */
static void skip_opening(Cursor *cursor)
{
    while (*cursor->at == '&' || *cursor->at == '!') {
        advance(cursor, strcspn(cursor->at, SPACES));
        advance(cursor, strspn(cursor->at, SPACES));
    }

    if (*cursor->at == '|' || *cursor->at == '>') {
        advance(cursor, strcspn(cursor->at, "\r\n"));
    } else if (*cursor->at == '"' || *cursor->at == '\'') {
        cursor->quote = *cursor->at;
        advance(cursor, 1);
    }
}

/* What follows a backslash. Returns 0 for what stands for no one character that we know. */
static gunichar take_escape(Cursor *cursor)
{
    static const char letters[] = "abtnvfreN_LP";
    static const gunichar meanings[] = {'\a', '\b', '\t', '\n', '\v',   '\f',
                                        '\r', 0x1b, 0x85, 0xa0, 0x2028, 0x2029};
    static const char hex_letters[] = "xuU";

    char letter = *cursor->at;
    advance(cursor, 1);
    if (letter == '\0')
        return 0;
    if (strchr(letters, letter) != NULL)
        return meanings[strchr(letters, letter) - letters];
    if (strchr(hex_letters, letter) == NULL)
        return (guchar)letter;

    gunichar c = 0;
    int digits = 2 << (strchr(hex_letters, letter) - hex_letters);
    for (; digits > 0 && g_ascii_isxdigit(*cursor->at); digits--, advance(cursor, 1))
        c = c * 16 + (gunichar)g_ascii_xdigit_value(*cursor->at);
    return c;
}

static gunichar take_character(Cursor *cursor)
{
    gunichar c = g_utf8_get_char(cursor->at);
    advance(cursor, (gsize)(g_utf8_next_char(cursor->at) - cursor->at));

    if (c == '\\' && cursor->quote == '"')
        return take_escape(cursor);
    if (c == '\'' && cursor->quote == '\'')
        advance(cursor, 1);
    return c;
}

static gboolean is_space(gunichar c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Returns FALSE where the next character that is no space is another than @wanted. */
static gboolean find_character(Cursor *cursor, gunichar wanted, PnpSpan *place)
{
    PnpSpan before;
    gunichar c = 0;
    do {
        before = cursor->span;
        c = take_character(cursor);
    } while (is_space(c));

    if (c == wanted)
        *place = before;
    return c == wanted;
}

/* One for each byte of @text and for its end. What cannot be found keeps the scalar's own. */
static PnpSpan *find_places(PnpSpan span, const char *text, const char *typed)
{
    gsize count = strlen(text) + 1;
    PnpSpan *places = g_new(PnpSpan, count);
    for (gsize i = 0; i < count; i++)
        places[i] = span;

    Cursor cursor = {.at = typed, .span = span};
    skip_opening(&cursor);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!is_space(c) && !find_character(&cursor, c, &places[at - text]))
            break;
    }
    return places;
}

const PnpNode *pnp_yaml_place_scalar(PnpArena *arena, PnpSpan span, const char *text, const char *typed)
{
    PnpSpan *places = find_places(span, text, typed);

    PnpNode *node = pnp_node_new_literal(arena, span, text);
    node->template = pnp_template_parse_placed(arena, span, text, places);
    node->templated = node->template != NULL;

    g_free(places);
    return node;
}
