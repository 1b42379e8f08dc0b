/* The steps of a build, taken apart so that the page gets its pictures before the rest is checked. */
#include "preview/scene.h"

#include "job/build/build.h"
#include "job/build/contact_sheet.h"
#include "job/inputs/inputs.h"
#include "job/inputs/selection.h"
#include "job/record/reprint.h"
#include "job/unused.h"

PnpScene *pnp_scene_new(void)
{
    PnpScene *scene = g_new0(PnpScene, 1);
    scene->diags = pnp_diags_new();
    scene->causes = g_array_new(FALSE, FALSE, sizeof(PnpSpan));
    return scene;
}

void pnp_scene_free(PnpScene *scene)
{
    if (scene == NULL)
        return;

    pnp_document_free(scene->document);
    pnp_run_free(scene->run);
    pnp_summary_clear(&scene->summary);
    pnp_diags_free(scene->diags);
    g_array_unref(scene->causes);
    pnp_arena_clear(&scene->arena);
    g_free(scene);
}

void pnp_scene_load(PnpScene *scene, const char *path, GBytes *bytes)
{
    scene->job.dry = TRUE;
    scene->job.options.marks_elements = TRUE;
    scene->run = pnp_run_new(&scene->job, &pnp_home_printer, scene->diags, &scene->summary);
    if (path != NULL)
        pnp_loader_pretend(scene->run->context->loader, path,
                           (PnpBytes){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)});

    if (pnp_run_load_inputs(scene->run) && scene->job.since != NULL) {
        g_free(pnp_run_reprint(scene->run));
        pnp_run_drop_skipped(scene->run);
    }
    scene->is_sound = !pnp_run_has_errors(scene->run);
}

void pnp_scene_plan(PnpScene *scene)
{
    PnpRun *run = scene->run;
    if (run->entries->len > 0)
        scene->document =
            scene->job.contact_sheet ? pnp_contact_sheet_new(run) : pnp_build_plan_file(run, PNP_FORMAT_PDF);
    if (scene->document == NULL)
        scene->document = pnp_document_new(NULL);

    for (guint i = 0; i < scene->document->sections->len; i++)
        pnp_run_heed_plan(run, g_array_index(scene->document->sections, PnpSection, i).plan);
    if (!pnp_run_has_errors(run) && !pnp_job_is_partial(&scene->job))
        pnp_run_note_unused_sheet_flags(run);
}

gboolean pnp_scene_check_page(PnpScene *scene)
{
    PnpPages pages = pnp_document_pages(scene->document);
    if (scene->checked_pages >= pages.count)
        return FALSE;

    pnp_list_unref(pages.draw(pages.data, scene->checked_pages++).list);
    return TRUE;
}

const PnpEntry *pnp_scene_get_entry(const PnpScene *scene, int index)
{
    return index >= 0 && index < (int)scene->run->entries->len ? scene->run->entries->pdata[index] : NULL;
}

const PnpPart *pnp_scene_find_face(const PnpScene *scene, PnpFaceName face)
{
    const PnpEntry *entry = scene->is_sound ? pnp_scene_get_entry(scene, face.part) : NULL;
    if (entry == NULL || face.piece < 0 || face.piece >= entry->part->piece_count)
        return NULL;

    const PnpPiece *piece = &entry->part->pieces[face.piece];
    gboolean has_side = face.side == PNP_FRONT || (piece->has_back && !pnp_part_has_pages(entry->part));
    return piece->copies > 0 && has_side ? entry->part : NULL;
}
