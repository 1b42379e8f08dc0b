/* Replaces scenes, and tells the page of each step. */
#include "preview/live.h"

#include "preview/choices.h"
#include "preview/print.h"
#include "preview/survey.h"

#define KEPT_PICTURE_BYTES ((gsize)256 << 20)

/* After a load the page has this long to ask for its pictures, and between two of them a moment. But it
 * cannot put the messages off for ever. */
#define HEAD_START (60 * G_TIME_SPAN_MILLISECOND)
#define QUIET (25 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_DELAY (500 * G_TIME_SPAN_MILLISECOND)
/* Between two looks at the files. */
#define STEP (8 * G_TIME_SPAN_MILLISECOND)
#define PAUSE (3 * G_TIME_SPAN_MILLISECOND)

PnpLive *pnp_live_new(const PnpJob *job)
{
    PnpLive *live = g_new0(PnpLive, 1);
    live->given = *job;
    live->given.record = NULL;
    live->given.progress = NULL;
    live->bulletin = pnp_bulletin_new();
    pnp_gate_init(&live->gate);
    live->choices = json_object();
    live->offered = json_object();
    live->whole_workspace = pnp_workspace_new(KEPT_PICTURE_BYTES);
    return live;
}

void pnp_live_free(PnpLive *live)
{
    pnp_scene_free(live->whole);
    pnp_scene_free(live->printed);
    pnp_workspace_free(live->whole_workspace);
    pnp_workspace_free(live->printed_workspace);
    pnp_history_clear(&live->history);
    json_decref(live->choices);
    json_decref(live->offered);
    pnp_gate_clear(&live->gate);
    pnp_bulletin_free(live->bulletin);
    g_free(live);
}

void pnp_live_load(PnpLive *live, const char *path, GBytes *bytes)
{
    g_clear_pointer(&live->printed, pnp_scene_free);
    pnp_scene_free(live->whole);

    PnpScene *scene = live->whole = pnp_scene_new();
    scene->job = pnp_choices_apply(live->choices, &live->given, &scene->arena);
    scene->job.workspace = live->whole_workspace;
    scene->job.since = NULL;
    scene->job.contact_sheet = FALSE;
    pnp_scene_load(scene, path, bytes);
}

PnpJob pnp_live_make_print_job(const PnpLive *live, PnpArena *arena)
{
    PnpJob job = pnp_choices_apply(live->choices, &live->given, arena);
    pnp_choices_narrow(live->choices, live->whole, &job, arena);
    return job;
}

static json_t *survey_print(const PnpLive *live)
{
    g_auto(PnpArena) arena = {0};
    PnpJob job = pnp_live_make_print_job(live, &arena);
    g_autofree char *path = pnp_print_name_file(live->whole);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *command = pnp_print_write_command(&job, path);

    const PnpEntry *first = pnp_scene_get_entry(live->whole, 0);
    const char *language = first != NULL ? pnp_wording_get_code(first->part->wording) : NULL;
    return json_pack("{ss so so sb sb}", "file", name, "command", pnp_json_text(command), "language",
                     pnp_json_text(language != NULL ? language : "en"), "savesInk", job.options.low_ink,
                     "hasOnly", live->given.only != NULL);
}

/* After an error the page keeps the parts and the pictures that it has. */
void pnp_live_announce(PnpLive *live)
{
    PnpScene *scene = live->whole;
    live->generation++;
    live->is_finished = live->has_told_sheets = FALSE;
    live->loaded_at = live->told_at = g_get_monotonic_time();

    json_t *news =
        json_pack("{si sb sb so sb sb}", "generation", live->generation, "isStale", !scene->is_sound,
                  "isChecking", scene->is_sound, "choices", json_deep_copy(live->choices), "canUndo",
                  live->history.done.length > 0, "canRedo", live->history.undone.length > 0);
    if (scene->is_sound) {
        json_decref(live->offered);
        live->offered = pnp_choices_offer(scene);
        json_object_update_new(news, json_pack("{so so so so}", "title", pnp_survey_title(scene), "parts",
                                               pnp_survey_parts(scene), "offered",
                                               json_deep_copy(live->offered), "print", survey_print(live)));
    } else {
        json_object_set_new(news, "messages", pnp_survey_messages(scene));
    }

    pnp_bulletin_post(live->bulletin, news);
    g_main_context_wakeup(NULL);
}

void pnp_live_reload(PnpLive *live)
{
    pnp_live_load(live, NULL, NULL);
    pnp_live_announce(live);
}

GPtrArray *pnp_live_list_paths(const PnpLive *live)
{
    GPtrArray *paths = pnp_context_list_paths(live->whole->run->context);
    if (live->printed != NULL)
        g_ptr_array_extend_and_steal(paths, pnp_context_list_paths(live->printed->run->context));
    return paths;
}

static void plan_printed(PnpLive *live)
{
    PnpScene *scene = pnp_scene_new();
    scene->job = pnp_live_make_print_job(live, &scene->arena);
    if (scene->job.only == live->given.only && scene->job.since == NULL && !scene->job.contact_sheet) {
        pnp_scene_free(scene);
        g_clear_pointer(&live->printed_workspace, pnp_workspace_free);
        return;
    }

    if (live->printed_workspace == NULL)
        live->printed_workspace = pnp_workspace_new(KEPT_PICTURE_BYTES);
    scene->job.workspace = live->printed_workspace;
    pnp_scene_load(scene, NULL, NULL);
    if (scene->is_sound)
        pnp_scene_plan(scene);
    live->printed = scene;
}

static double add_up_bleed(const PnpScene *scene)
{
    double sum = 0;
    for (int i = 0; pnp_scene_get_entry(scene, i) != NULL; i++)
        sum += pnp_scene_get_entry(scene, i)->part->bleed;
    return sum;
}

static gboolean lacks_plan(const PnpLive *live)
{
    return live->whole->is_sound && live->whole->document == NULL;
}

static void plan(PnpLive *live)
{
    double bleed = add_up_bleed(live->whole);
    pnp_scene_plan(live->whole);
    plan_printed(live);

    /* Sheets with gaps give faces their spare bleed. */
    if (add_up_bleed(live->whole) > bleed)
        pnp_live_announce(live);
}

void pnp_live_enter_planned(PnpLive *live)
{
    for (pnp_gate_enter(&live->gate); lacks_plan(live); pnp_gate_enter(&live->gate)) {
        pnp_gate_leave(&live->gate);
        pnp_gate_enter_alone(&live->gate);
        if (lacks_plan(live))
            plan(live);
        pnp_gate_leave(&live->gate);
    }
}

static void tell_sheets(PnpLive *live)
{
    json_t *printed = json_null();
    if (live->printed != NULL && live->printed->is_sound)
        printed = pnp_survey_sheets(live->printed);
    pnp_bulletin_post(live->bulletin, json_pack("{so so}", "sheets", pnp_survey_sheets(live->whole),
                                                "chosenSheets", printed));
    live->has_told_sheets = TRUE;
}

/* A run that prints less can have errors of its own, as from a print record. */
static json_t *survey_messages(const PnpLive *live)
{
    gboolean has_own = live->printed != NULL && pnp_run_has_errors(live->printed->run) &&
                       !pnp_run_has_errors(live->whole->run);
    if (has_own)
        g_array_set_size(live->whole->causes, 0);
    return pnp_survey_messages(has_own ? live->printed : live->whole);
}

/* Returns whether there is more to do. */
static gboolean check_some(PnpLive *live)
{
    if (!live->whole->is_sound)
        return FALSE;
    if (!live->has_told_sheets)
        tell_sheets(live);

    gint64 end = g_get_monotonic_time() + STEP;
    while (pnp_scene_check_page(live->whole))
        if (g_get_monotonic_time() > end)
            return TRUE;
    return FALSE;
}

static gboolean gives_way(const PnpLive *live)
{
    gint64 age = g_get_monotonic_time() - live->loaded_at;
    return age < HEAD_START || (age < LONGEST_DELAY && g_get_monotonic_time() - live->served_at < QUIET);
}

PnpLiveProgress pnp_live_work(PnpLive *live)
{
    pnp_gate_enter(&live->gate);
    gboolean is_finished = live->is_finished, waits = gives_way(live);
    pnp_gate_leave(&live->gate);
    if (is_finished)
        return PNP_LIVE_IDLE;
    if (waits) {
        g_usleep(PAUSE);
        return PNP_LIVE_BUSY;
    }

    pnp_live_enter_planned(live);
    int generation = live->generation;
    gboolean has_more = check_some(live),
             is_due = g_get_monotonic_time() - live->told_at > G_TIME_SPAN_SECOND;
    pnp_gate_leave(&live->gate);
    if (has_more && !is_due)
        return PNP_LIVE_BUSY;

    pnp_gate_enter_alone(&live->gate);
    if (live->generation == generation) {
        live->is_finished = !has_more;
        live->told_at = g_get_monotonic_time();
        pnp_bulletin_post(live->bulletin,
                          json_pack("{so sb}", "messages", survey_messages(live), "isChecking", has_more));
    }
    is_finished = live->is_finished;
    pnp_gate_leave(&live->gate);
    return is_finished ? PNP_LIVE_FINISHED : PNP_LIVE_BUSY;
}
