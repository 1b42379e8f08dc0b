/* Loads and keeps the parts that figures show, and remembers which of their faces are shown. */
#include "part/figures.h"

#include "text/text.h"

#include <string.h>

typedef struct {
    const PnpPart *part; /* NULL for a picture */
    int piece;
    PnpSide side;
    const PnpArt *art;
    char *label;
} Shown;

struct PnpFigures {
    PnpLoad load;
    GHashTable *parts; /* by path; NULL for one that failed */
    GArray *shown;
};

static void shown_clear(gpointer shown)
{
    g_free(((Shown *)shown)->label);
}

PnpFigures *pnp_figures_new(const PnpLoad *load)
{
    PnpFigures *figures = g_new(PnpFigures, 1);
    figures->load = *load;
    figures->load.as_figure = TRUE;
    figures->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pnp_part_free);
    figures->shown = g_array_new(FALSE, FALSE, sizeof(Shown));
    g_array_set_clear_func(figures->shown, shown_clear);
    return figures;
}

void pnp_figures_free(PnpFigures *figures)
{
    g_array_unref(figures->shown);
    g_hash_table_unref(figures->parts);
    g_free(figures);
}

const PnpPart *pnp_figures_load(PnpFigures *figures, const char *path, PnpPlace place)
{
    if (!g_hash_table_contains(figures->parts, path))
        g_hash_table_insert(figures->parts, g_strdup(path), pnp_part_load(&figures->load, path, place));
    return g_hash_table_lookup(figures->parts, path);
}

gboolean pnp_figures_include(const PnpFigures *figures, const char *path)
{
    g_autofree char *wanted = g_canonicalize_filename(path, NULL);
    g_autoptr(GList) paths = g_hash_table_get_keys(figures->parts);

    for (const GList *link = paths; link != NULL; link = link->next) {
        g_autofree char *shown = g_canonicalize_filename(link->data, NULL);
        if (strcmp(shown, wanted) == 0)
            return TRUE;
    }
    return FALSE;
}

void pnp_figures_note_face(PnpFigures *figures, const PnpPart *part, int piece, PnpSide side)
{
    g_array_append_vals(figures->shown, &(Shown){.part = part, .piece = piece, .side = side}, 1);
}

void pnp_figures_note_picture(PnpFigures *figures, const PnpArt *art, const char *label)
{
    g_array_append_vals(figures->shown, &(Shown){.art = art, .label = g_strdup(label)}, 1);
}

/* A diagram may show one card a thousand times, so @known keeps each face's fingerprint. */
static const char *find_fingerprint(const Shown *shown, GHashTable *known)
{
    const PnpPiece *piece = &shown->part->pieces[shown->piece];
    PnpFingerprint *sides = g_hash_table_lookup(known, piece);
    if (sides == NULL) {
        sides = g_new0(PnpFingerprint, 2);
        g_hash_table_insert(known, (gpointer)piece, sides);
    }

    if (sides[shown->side].text[0] == '\0') {
        g_autoptr(PnpDescription) face = pnp_description_new();
        pnp_describe_word(face, shown->part->kind->name);
        shown->part->describe(shown->part, shown->piece, shown->side, face);
        sides[shown->side] = pnp_description_finish(face);
    }
    return sides[shown->side].text;
}

void pnp_figures_describe(const PnpFigures *figures, PnpDescription *description)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(NULL, NULL, NULL, g_free);

    for (guint i = 0; i < figures->shown->len; i++) {
        const Shown *shown = &g_array_index(figures->shown, Shown, i);
        if (shown->part != NULL)
            pnp_describe_word(description, find_fingerprint(shown, known));
        else
            pnp_picture_describe(figures->load.fonts, shown->art, shown->label, description);
    }
}
