/* The fuzz target for the preview's edits: any definition, with its elements moved and resized. */
#include "fuzz/targets.h"

#include "preview/anatomy.h"
#include "preview/edit/move.h"
#include "preview/editing.h"

#include <stdio.h>
#include <string.h>

#define MOST_EDITS 12

static gboolean holds(const char *path, const char *data, gsize size)
{
    g_autofree char *held = NULL;
    gsize length = 0;
    return g_file_get_contents(path, &held, &length, NULL) && length == size && memcmp(held, data, size) == 0;
}

/* Returns FALSE past the last spot. */
static gboolean aim(const PnpScene *scene, int index, PnpEdit *edit, char **seal)
{
    const PnpPart *part = pnp_scene_find_face(scene, edit->face);
    if (part == NULL)
        return FALSE;

    g_auto(PnpAnatomy) anatomy = pnp_anatomy_take(part, 0, PNP_FRONT);
    g_autoptr(json_t) survey = index == 0 ? pnp_anatomy_survey(&anatomy) : json_null();
    fuzz_require(survey != NULL);
    const PnpSpot *spot = pnp_anatomy_get_spot(&anatomy, index);
    if (spot == NULL)
        return FALSE;

    PnpRect box = pnp_spot_get_grip(spot).box;
    double grown = index % 2 * 2.5 * PNP_MM;
    *seal = pnp_anatomy_seal(&anatomy);
    *edit = (PnpEdit){edit->face,
                      index,
                      *seal,
                      {box.x + PNP_MM, box.y - 3.5 * PNP_MM, box.width + grown, box.height + grown}};
    return TRUE;
}

/* A refusal leaves the file alone, an edit leaves it sound, and undo brings every byte back. */
gboolean fuzz_edit(const char *data, gsize size)
{
    g_autofree char *path = fuzz_scratch_path("edited.yaml");
    remove(path); /* some versions of GLib do not shorten a file */
    fuzz_require(g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));

    PnpJob job = PNP_JOB_DEFAULTS;
    job.inputs = (const char *[]){path, NULL};
    PnpLive *live = pnp_live_new(&job);
    pnp_live_reload(live);

    int edits = 0;
    for (int i = 0; i < MOST_EDITS; i++) {
        PnpEdit edit = {0};
        g_autofree char *seal = NULL;
        g_autoptr(GError) error = NULL;
        if (!aim(live->whole, i, &edit, &seal))
            break;

        edits += pnp_live_edit(live, edit, &error);
        fuzz_require(error == NULL || g_utf8_validate(error->message, -1, NULL));
        fuzz_require(live->whole->is_sound && (edits > 0 || holds(path, data, size)));
    }

    for (int i = 0; i < edits; i++)
        fuzz_require(pnp_history_step(&live->history, FALSE, NULL));
    fuzz_require(holds(path, data, size));
    pnp_live_free(live);
    return edits > 0;
}
