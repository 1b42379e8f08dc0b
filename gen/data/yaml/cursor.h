/* Finds libyaml's marks in a text, since it counts characters and no bytes. */
#pragma once

#include <glib.h>

/* Start it with the text that the parser reads. */
typedef struct {
    const char *at;
    gsize index; /* of that character */
} PnpYamlCursor;

/* Moves to the character with a mark's @index, and returns it. */
static inline const char *pnp_yaml_cursor_seek(PnpYamlCursor *cursor, gsize index)
{
    for (; cursor->index < index && *cursor->at != '\0'; cursor->index++)
        cursor->at = g_utf8_next_char(cursor->at);
    for (; cursor->index > index; cursor->index--)
        cursor->at = g_utf8_prev_char(cursor->at);
    return cursor->at;
}
