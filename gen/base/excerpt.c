/* Cuts a source line to the width of a terminal, and finds the column of its caret. */
#include "base/excerpt.h"

#include <string.h>

#define EXCERPT_COLUMNS 120
/* A caret nearer than this to the end of an excerpt moves to its middle. */
#define EXCERPT_MARGIN 20
#define ELLIPSIS "..."
#define REPLACEMENT_CHARACTER 0xfffd

static const char *find_line(const PnpSource *source, int line)
{
    const char *at = source->text;
    for (; line > 1 && at != NULL; line--) {
        at = memchr(at, '\n', source->length - (gsize)(at - source->text));
        if (at != NULL)
            at++;
    }
    return at;
}

static gboolean ends_line(char c)
{
    return c == '\0' || c == '\n' || c == '\r';
}

/* Moves past one character, or one bad byte, and returns what to show for it. */
static gunichar take_printable(const char **at)
{
    gunichar c = g_utf8_get_char_validated(*at, -1);
    if (!g_unichar_validate(c)) {
        (*at)++;
        return REPLACEMENT_CHARACTER;
    }

    *at = g_utf8_next_char(*at);
    if (c == '\t')
        return ' ';
    return g_unichar_iscntrl(c) ? REPLACEMENT_CHARACTER : c;
}

static int terminal_width(gunichar c)
{
    if (g_unichar_iszerowidth(c))
        return 0;
    return g_unichar_iswide(c) ? 2 : 1;
}

void pnp_diag_quote_line(PnpDiag *diag, const PnpSource *source)
{
    const char *at = source->text != NULL && diag->line > 0 ? find_line(source, diag->line) : NULL;
    if (at == NULL)
        return;

    int first = diag->column > EXCERPT_COLUMNS - EXCERPT_MARGIN ? diag->column - EXCERPT_COLUMNS / 2 : 1;
    GString *excerpt = g_string_new(first > 1 ? ELLIPSIS : "");
    int width = (int)excerpt->len, room = EXCERPT_COLUMNS - (int)strlen(ELLIPSIS);

    for (int column = 1; !ends_line(*at) && width < room; column++) {
        gunichar c = take_printable(&at);
        if (column < first)
            continue;

        g_string_append_unichar(excerpt, c);
        width += terminal_width(c);
        if (column < diag->column)
            diag->caret = width;
    }

    if (!ends_line(*at))
        g_string_append(excerpt, ELLIPSIS);
    diag->excerpt = g_string_free(excerpt, FALSE);
}

const char *pnp_diag_find_caret(const PnpDiag *diag)
{
    const char *at = diag->excerpt;
    for (int width = 0; *at != '\0' && width < diag->caret; at = g_utf8_next_char(at))
        width += terminal_width(g_utf8_get_char(at));
    return at;
}
