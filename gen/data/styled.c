/* Writes and reads the marks of a cell's looks, and keeps the marked texts. */
#include "data/styled.h"

#include "base/arena.h"

#define FIRST_MARK 0xfdd0

struct PnpStyledCells {
    GHashTable *marked;
    PnpArena arena;
};

void pnp_look_mark_append(GString *text, int looks)
{
    g_string_append_unichar(text, FIRST_MARK + (looks & PNP_ALL_LOOKS));
}

int pnp_look_mark_read(const char *at)
{
    if (at[0] != '\xef' || at[1] != '\xb7')
        return -1;

    gunichar character = g_utf8_get_char(at);
    return character >= FIRST_MARK && character <= FIRST_MARK + PNP_ALL_LOOKS ? (int)(character - FIRST_MARK)
                                                                              : -1;
}

void pnp_marker_add(PnpMarker *marker, const GString *plain, int looks)
{
    looks &= PNP_ALL_LOOKS;
    if (plain->len <= marker->done)
        return;

    if (marker->text == NULL && looks != 0)
        marker->text = g_string_new_len(plain->str, (gssize)marker->done);
    if (marker->text != NULL) {
        if (looks != marker->looks)
            pnp_look_mark_append(marker->text, looks);
        g_string_append(marker->text, plain->str + marker->done);
    }
    marker->done = plain->len;
    marker->looks = looks;
}

GString *pnp_marker_finish(PnpMarker *marker)
{
    GString *text = marker->text;
    if (marker->looks != 0)
        pnp_look_mark_append(text, 0);

    *marker = (PnpMarker){0};
    return text;
}

void pnp_marker_clear(PnpMarker *marker)
{
    if (marker->text != NULL)
        g_string_free(marker->text, TRUE);
    *marker = (PnpMarker){0};
}

PnpStyledCells *pnp_styled_cells_new(void)
{
    PnpStyledCells *styled = g_new0(PnpStyledCells, 1);
    styled->marked = g_hash_table_new(NULL, NULL);
    return styled;
}

void pnp_styled_cells_free(PnpStyledCells *styled)
{
    g_hash_table_unref(styled->marked);
    pnp_arena_clear(&styled->arena);
    g_free(styled);
}

gboolean pnp_styled_cells_are_empty(const PnpStyledCells *styled)
{
    return g_hash_table_size(styled->marked) == 0;
}

void pnp_styled_cells_add(PnpStyledCells *styled, const char *cell, const char *marked)
{
    g_hash_table_insert(styled->marked, (gpointer)cell, (gpointer)marked);
}

const char *pnp_styled_cells_keep(PnpStyledCells *styled, const char *cell, const char *marked)
{
    const char *copy = pnp_arena_strdup(&styled->arena, cell);
    pnp_styled_cells_add(styled, copy, pnp_arena_strdup(&styled->arena, marked));
    return copy;
}

const char *pnp_styled_cells_find(const PnpStyledCells *styled, const char *cell)
{
    return g_hash_table_lookup(styled->marked, cell);
}
