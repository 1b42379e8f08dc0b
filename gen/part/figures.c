/* Loads and keeps the parts that figures show, and remembers which of their faces are shown. */
#include "part/figures.h"

#include "base/words.h"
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
    GHashTable *parts; /* an array for each path; empty for one that failed */
    GArray *shown;
};

static void shown_clear(gpointer shown)
{
    g_free(((Shown *)shown)->label);
}

/* Takes @parts. */
static PnpFigures *new_figures(const PnpLoad *load, GHashTable *parts)
{
    PnpFigures *figures = g_new(PnpFigures, 1);
    figures->load = *load;
    figures->load.as_figure = TRUE;
    figures->parts = parts;
    figures->shown = g_array_new(FALSE, FALSE, sizeof(Shown));
    g_array_set_clear_func(figures->shown, shown_clear);
    return figures;
}

PnpFigures *pnp_figures_new(const PnpLoad *load)
{
    return new_figures(
        load, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref));
}

PnpFigures *pnp_figures_new_beside(const PnpFigures *other)
{
    return new_figures(&other->load, g_hash_table_ref(other->parts));
}

void pnp_figures_free(PnpFigures *figures)
{
    g_array_unref(figures->shown);
    g_hash_table_unref(figures->parts);
    g_free(figures);
}

static const GPtrArray *load_parts(PnpFigures *figures, const char *path, PnpPlace place)
{
    GPtrArray *parts = g_hash_table_lookup(figures->parts, path);
    if (parts != NULL)
        return parts;

    parts = pnp_parts_new();
    if (!figures->load.read_parts(&figures->load, path, place, parts))
        g_ptr_array_set_size(parts, 0);
    g_hash_table_insert(figures->parts, g_strdup(path), parts);
    return parts;
}

const PnpPart *pnp_figures_load(PnpFigures *figures, const char *path, PnpPlace place)
{
    return pnp_figures_pick(figures, path, "", place);
}

const PnpPart *pnp_figures_pick(PnpFigures *figures, const char *path, const char *name, PnpPlace place)
{
    const GPtrArray *parts = load_parts(figures, path, place);
    if (parts->len == 0)
        return NULL;
    if (parts->len == 1 || *name == '\0')
        return parts->pdata[0];

    g_autofree const char **names = g_new0(const char *, parts->len + 1);
    for (guint i = 0; i < parts->len; i++) {
        const PnpPart *part = parts->pdata[i];
        if (pnp_part_find_piece(part, name) >= 0)
            return part;
        names[i] = part->id != NULL ? part->id : part->name;
    }

    g_autofree char *hint = pnp_suggest_or_list(name, names);
    g_autofree char *file = g_filename_display_basename(path);
    pnp_error(place, "missing-figure", hint, "'%s' has no figure '%s'", file, name);
    return NULL;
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
