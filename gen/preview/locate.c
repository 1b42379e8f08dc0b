/* Tries a message's cause as an element, as a row, as a line of a rulebook, and as any place in a part's
 * file. */
#include "preview/locate.h"

#include "preview/anatomy.h"

/* A message without a card is about all that show its element, so the first few are enough. */
#define MOST_TRIED_CARDS 40

static gboolean is_in_file(PnpSpan span, PnpSpan cause)
{
    return span.source != NULL && cause.source != NULL && g_str_equal(span.source->path, cause.source->path);
}

static gboolean find_element(const PnpScene *scene, PnpSpan cause, PnpFaceName face, PnpLocation *location)
{
    for (face.side = PNP_FRONT; face.side <= PNP_BACK; face.side++) {
        const PnpPart *part = pnp_scene_find_face(scene, face);
        if (part == NULL)
            return FALSE;

        g_auto(PnpAnatomy) anatomy = pnp_anatomy_take(part, face.piece, face.side);
        int spot = pnp_anatomy_find_cause(&anatomy, cause);
        if (spot >= 0) {
            *location = (PnpLocation){face, spot};
            return TRUE;
        }
    }
    return FALSE;
}

typedef struct {
    PnpSpan cause;
    int line; /* the last one up to the cause's that has been seen */
} Nearest;

static void note_origin(const PnpOp *op G_GNUC_UNUSED, const PnpOpState *state, gpointer data)
{
    Nearest *nearest = data;
    if (state->origin != NULL && is_in_file(*state->origin, nearest->cause) &&
        state->origin->line <= nearest->cause.line)
        nearest->line = MAX(nearest->line, state->origin->line);
}

/* Returns the piece that shows the line of @cause, or -1. */
static int find_line(const PnpPart *part, PnpSpan cause)
{
    Nearest nearest = {cause, 0};
    int found = -1;
    for (int i = 0; i < part->piece_count; i++) {
        PnpSpan row = part->pieces[i].subject.row;
        if (pnp_part_has_cards(part) && is_in_file(row, cause) && row.line == cause.line &&
            part->pieces[i].copies > 0)
            return i;
        if (!pnp_part_has_pages(part))
            continue;

        int before = nearest.line;
        g_autoptr(PnpList) page = part->draw(part, i, PNP_FRONT);
        pnp_list_walk(page, note_origin, &nearest);
        if (nearest.line > before)
            found = i;
    }
    return found;
}

gboolean pnp_scene_locate(const PnpScene *scene, PnpSpan cause, PnpFaceName card, PnpLocation *location)
{
    if (pnp_scene_find_face(scene, card) != NULL) {
        *location = (PnpLocation){card, -1};
        find_element(scene, cause, card, location);
        return TRUE;
    }

    for (int i = 0; pnp_scene_get_entry(scene, i) != NULL; i++)
        for (int piece = 0; piece < MOST_TRIED_CARDS; piece++)
            if (find_element(scene, cause, (PnpFaceName){i, piece, PNP_FRONT}, location))
                return TRUE;

    for (int i = 0; pnp_scene_get_entry(scene, i) != NULL; i++) {
        *location = (PnpLocation){{i, find_line(pnp_scene_get_entry(scene, i)->part, cause), PNP_FRONT}, -1};
        if (location->face.piece >= 0)
            return TRUE;
    }

    for (int i = 0; pnp_scene_get_entry(scene, i) != NULL; i++) {
        *location = (PnpLocation){{i, -1, PNP_FRONT}, -1};
        if (is_in_file(pnp_scene_get_entry(scene, i)->part->span, cause))
            return TRUE;
    }
    return FALSE;
}
