/* Plans a change, tries it, and saves it. */
#include "preview/editing.h"

#include "preview/anatomy.h"
#include "preview/edit/move.h"
#include "preview/edit/revision.h"

/* Units other than millimetres round. */
#define SLACK (0.1 * PNP_MM)

typedef struct {
    char *path;
    GBytes *before, *after;
    guint spots; /* on the face */
} Change;

static void change_clear(Change *change)
{
    g_free(change->path);
    g_clear_pointer(&change->before, g_bytes_unref);
    g_clear_pointer(&change->after, g_bytes_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Change, change_clear)

static gboolean refuse(GError **error, const char *why)
{
    g_set_error_literal(error, PNP_FAILURE, 0, why);
    return FALSE;
}

static gboolean plan_change(const PnpScene *scene, PnpEdit edit, Change *change, GError **error)
{
    static const char outdated[] =
        "The file has changed since you took hold of the element, so it was left as it is.";
    const PnpPart *part = pnp_scene_find_face(scene, edit.face);
    if (part == NULL)
        return refuse(error, outdated);

    g_auto(PnpAnatomy) anatomy = pnp_anatomy_take(part, edit.face.piece, edit.face.side);
    const PnpSpot *spot = pnp_anatomy_get_spot(&anatomy, edit.spot);
    g_autofree char *seal = pnp_anatomy_seal(&anatomy);
    if (spot == NULL || !g_str_equal(seal, edit.seal))
        return refuse(error, outdated);

    g_auto(PnpRevision) revision = {0};
    if (!pnp_revision_plan(&revision, anatomy.files, spot, edit.box))
        return refuse(error, revision.refusal);

    const PnpSourceFile *file = revision.file;
    *change = (Change){g_strdup(file->path), g_bytes_new(file->bytes.data, file->bytes.length),
                       pnp_patch_apply(revision.patch), anatomy.spots->len};
    return TRUE;
}

static gboolean check_result(const PnpScene *scene, PnpEdit edit, const Change *change, GError **error)
{
    static const char missed[] = "Its numbers cannot put it there, so the file was left as it is.";
    const PnpPart *part = pnp_scene_find_face(scene, edit.face);
    if (part == NULL)
        return refuse(error, missed);

    g_auto(PnpAnatomy) anatomy = pnp_anatomy_take(part, edit.face.piece, edit.face.side);
    if (anatomy.spots->len != change->spots)
        return refuse(error, "That would hide an element, or show another, so the file was left as it is.");

    const PnpSpot *spot = pnp_anatomy_get_spot(&anatomy, edit.spot);
    PnpRect box = pnp_spot_get_grip(spot).box;
    gboolean is_placed =
        spot->flows || (fabs(box.x - edit.box.x) < SLACK && fabs(box.y - edit.box.y) < SLACK);
    return (is_placed && fabs(box.width - edit.box.width) < SLACK &&
            fabs(box.height - edit.box.height) < SLACK) ||
           refuse(error, missed);
}

gboolean pnp_live_edit(PnpLive *live, PnpEdit edit, GError **error)
{
    g_auto(Change) change = {0};
    if (!plan_change(live->whole, edit, &change, error))
        return FALSE;

    pnp_live_load(live, change.path, change.after);
    gboolean is_saved = check_result(live->whole, edit, &change, error) &&
                        pnp_history_save(&live->history, change.path, change.before, change.after, error);
    if (!is_saved)
        pnp_live_load(live, NULL, NULL);
    pnp_live_announce(live);
    return is_saved;
}
