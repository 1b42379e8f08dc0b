/* Reads requests, and answers them inside the gate. */
#include "preview/routes.h"

#include "base/environment.h"
#include "base/length.h"
#include "base/words.h"
#include "platform/files.h"
#include "preview/anatomy.h"
#include "preview/choices.h"
#include "preview/editing.h"
#include "preview/locate.h"
#include "preview/picture.h"
#include "preview/print.h"
#include "preview/survey.h"

#include <string.h>

#define NEWS_SECONDS 10
/* In pixels to a millimetre. */
#define LEAST_SCALE 0.01
#define MOST_SCALE 100

static const char *find_type(const char *name)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        if (pnp_has_ending(name, types[i][0]))
            return types[i][1];
    return NULL;
}

gboolean pnp_site_read_files(PnpSite *site, GError **error)
{
    g_autofree char *folder = pnp_bundled_path("web");
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    g_ptr_array_add(names, g_strdup("index.html")); /* so that it is missed */
    site->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);

    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        char *bytes = NULL;
        gsize size = 0;
        if (find_type(path) == NULL)
            continue;
        if (!g_file_get_contents(path, &bytes, &size, error))
            return FALSE;
        g_hash_table_insert(site->files, g_strdup(names->pdata[i]), g_bytes_new_take(bytes, size));
    }
    return TRUE;
}

/* These take what they are given. */
static PnpReply reply_json_text(char *text)
{
    return (PnpReply){PNP_HTTP_OK, "application/json", g_bytes_new_take(text, strlen(text)), NULL};
}

static PnpReply reply_json(json_t *json)
{
    g_autoptr(json_t) owned = json;
    return reply_json_text(pnp_json_write(owned));
}

static PnpReply refuse_malformed(void)
{
    return pnp_reply_refuse(PNP_HTTP_BAD_REQUEST, "The request is malformed.");
}

static PnpReply refuse_missing(void)
{
    return pnp_reply_refuse(PNP_HTTP_NOT_FOUND, "There is no such thing.");
}

/* Returns -1 for one that is missing or malformed. */
static int get_number(const PnpRequest *request, const char *name)
{
    const char *text = pnp_request_get(request, name);
    int number = -1;
    return text != NULL && pnp_integer_parse(text, &number) ? number : -1;
}

static gboolean is_on(const PnpRequest *request, const char *name)
{
    return get_number(request, name) == 1;
}

static PnpFaceName get_face(const PnpRequest *request)
{
    return (PnpFaceName){get_number(request, "part"), get_number(request, "piece"),
                         is_on(request, "side") ? PNP_BACK : PNP_FRONT};
}

static gboolean get_rect(const PnpRequest *request, const char *name, PnpRect *rect)
{
    const char *text = pnp_request_get(request, name);
    g_autoptr(json_t) json = text != NULL ? json_loads(text, 0, NULL) : NULL;
    return pnp_json_read_rect(json, rect);
}

static gboolean get_view(const PnpRequest *request, PnpView *view)
{
    const char *text = pnp_request_get(request, "scale");
    double scale = 0;
    if (text == NULL || !pnp_number_parse(text, &scale))
        return FALSE;

    *view = (PnpView){CLAMP(scale, LEAST_SCALE, MOST_SCALE) / PNP_MM,
                      PNP_EVERYWHERE,
                      is_on(request, "cut"),
                      is_on(request, "bleed"),
                      is_on(request, "safe"),
                      is_on(request, "light"),
                      is_on(request, "upright")};
    return pnp_request_get(request, "window") == NULL || get_rect(request, "window", &view->window);
}

static PnpReply tell_news(PnpLive *live, const PnpRequest *request)
{
    return reply_json_text(pnp_bulletin_await(live->bulletin, get_number(request, "after"), NEWS_SECONDS));
}

static PnpReply reply_snapshot(PnpLive *live, PnpSnapshot snapshot, const GError *error)
{
    live->served_at = g_get_monotonic_time();
    if (error != NULL)
        return pnp_reply_refuse(PNP_HTTP_FAILED, error->message);

    g_autoptr(json_t) facts = json_pack("{so so sb si}", "area", pnp_json_rect(snapshot.area), "whole",
                                        pnp_json_rect(snapshot.whole), "isFaulty", snapshot.is_faulty,
                                        "generation", live->generation);
    return (PnpReply){PNP_HTTP_OK, "image/png", snapshot.png, pnp_json_write(facts)};
}

static PnpReply draw_face(PnpLive *live, const PnpRequest *request)
{
    PnpFaceName face = get_face(request);
    const PnpPart *part = pnp_scene_find_face(live->whole, face);
    PnpView view;
    if (!get_view(request, &view))
        return refuse_malformed();
    if (part == NULL)
        return refuse_missing();

    g_autoptr(GError) error = NULL;
    PnpSnapshot snapshot;
    live->served_at = g_get_monotonic_time();
    pnp_snapshot_face(part, face.piece, face.side, view, &snapshot, &error);
    return reply_snapshot(live, snapshot, error);
}

static PnpReply draw_sheet(PnpLive *live, const PnpRequest *request)
{
    const PnpScene *scene = is_on(request, "chosen") && live->printed != NULL ? live->printed : live->whole;
    int page = get_number(request, "page");
    PnpView view;
    if (!get_view(request, &view))
        return refuse_malformed();
    if (scene->document == NULL || page < 0 || page >= scene->document->page_count)
        return refuse_missing();

    g_autoptr(GError) error = NULL;
    PnpSnapshot snapshot;
    pnp_snapshot_page(scene->document, page, view, &snapshot, &error);
    return reply_snapshot(live, snapshot, error);
}

static PnpReply tell_elements(PnpLive *live, const PnpRequest *request)
{
    PnpFaceName face = get_face(request);
    const PnpPart *part = pnp_scene_find_face(live->whole, face);
    if (part == NULL)
        return refuse_missing();

    g_auto(PnpAnatomy) anatomy = pnp_anatomy_take(part, face.piece, face.side);
    json_t *json = pnp_anatomy_survey(&anatomy);
    json_object_set_new(json, "row", pnp_survey_row(part, face.piece));
    return reply_json(json);
}

static PnpReply search(PnpLive *live, const PnpRequest *request)
{
    const PnpEntry *entry =
        live->whole->is_sound ? pnp_scene_get_entry(live->whole, get_number(request, "part")) : NULL;
    const char *words = pnp_request_get(request, "words");
    return entry != NULL && words != NULL ? reply_json(pnp_survey_search(entry->part, words))
                                          : refuse_missing();
}

static PnpReply locate(PnpLive *live, const PnpRequest *request)
{
    const PnpScene *scene = live->whole;
    int message = get_number(request, "message");
    PnpLocation place;
    if (!scene->is_sound || message < 0 || message >= (int)scene->causes->len ||
        !pnp_scene_locate(scene, g_array_index(scene->causes, PnpSpan, message), get_face(request), &place))
        return reply_json(json_null());
    return reply_json(json_pack("{si si si si}", "part", place.face.part, "piece", place.face.piece, "side",
                                (int)place.face.side, "spot", place.spot));
}

static PnpReply choose(PnpLive *live, const PnpRequest *request)
{
    g_autoptr(json_t) choices = json_loadb(request->body.data, request->body.length, 0, NULL);
    if (!pnp_choices_check(choices, live->offered))
        return refuse_malformed();

    json_decref(live->choices);
    live->choices = g_steal_pointer(&choices);
    pnp_live_reload(live);
    return reply_json(json_null());
}

/* The reply has the elements as they now are, so that the next edit can follow at once. */
static PnpReply move(PnpLive *live, const PnpRequest *request)
{
    g_autoptr(json_t) body = json_loadb(request->body.data, request->body.length, 0, NULL);
    PnpEdit edit = {.face = get_face(request)};
    json_t *box = NULL;
    if (json_unpack(body, "{si ss so}", "spot", &edit.spot, "seal", &edit.seal, "box", &box) != 0 ||
        !pnp_json_read_rect(box, &edit.box))
        return refuse_malformed();

    g_autoptr(GError) error = NULL;
    return pnp_live_edit(live, edit, &error) ? tell_elements(live, request)
                                             : pnp_reply_refuse(PNP_HTTP_CONFLICT, error->message);
}

static PnpReply step(PnpLive *live, const PnpRequest *request)
{
    g_autoptr(GError) error = NULL;
    if (!pnp_history_step(&live->history, g_str_equal(request->name, "redo"), &error))
        return pnp_reply_refuse(PNP_HTTP_CONFLICT, error->message);

    pnp_live_reload(live);
    return reply_json(json_null());
}

static PnpReply print(PnpLive *live, const PnpRequest *request G_GNUC_UNUSED)
{
    if (!live->whole->is_sound)
        return pnp_reply_refuse(PNP_HTTP_CONFLICT, "No PDF can be made until the errors are mended.");

    g_auto(PnpArena) arena = {0};
    g_autoptr(GError) error = NULL;
    PnpJob job = pnp_live_make_print_job(live, &arena);
    GBytes *pdf = pnp_print_build(&job, &error);
    return pdf != NULL ? (PnpReply){PNP_HTTP_OK, "application/pdf", pdf, NULL}
                       : pnp_reply_refuse(PNP_HTTP_CONFLICT, error->message);
}

typedef enum { OUTSIDE, READS, READS_PLAN, WRITES } Access;

static const struct {
    const char *name;
    Access access;
    PnpReply (*answer)(PnpLive *live, const PnpRequest *request);
} routes[] = {
    {"news", OUTSIDE, tell_news},
    {"face", READS, draw_face},
    {"sheet", READS_PLAN, draw_sheet},
    {"elements", READS, tell_elements},
    {"search", READS, search},
    {"locate", READS, locate},
    {"choose", WRITES, choose},
    {"move", WRITES, move},
    {"undo", WRITES, step},
    {"redo", WRITES, step},
    {"print", WRITES, print},
};

static void enter(PnpLive *live, Access access)
{
    switch (access) {
    case OUTSIDE:
        break;
    case READS:
        pnp_gate_enter(&live->gate);
        break;
    case READS_PLAN:
        pnp_live_enter_planned(live);
        break;
    case WRITES:
        pnp_gate_enter_alone(&live->gate);
        break;
    }
}

PnpReply pnp_site_answer(const PnpRequest *request, gpointer site)
{
    PnpLive *live = ((const PnpSite *)site)->live;
    for (gsize i = 0; i < G_N_ELEMENTS(routes); i++) {
        if (!g_str_equal(request->name, routes[i].name))
            continue;
        if (request->writes != (routes[i].access == WRITES))
            return pnp_reply_refuse(PNP_HTTP_BAD_METHOD, "That takes another method.");

        enter(live, routes[i].access);
        PnpReply reply = routes[i].answer(live, request);
        if (routes[i].access != OUTSIDE)
            pnp_gate_leave(&live->gate);
        return reply;
    }

    const char *name = request->name[0] != '\0' ? request->name : "index.html";
    GBytes *file = request->writes ? NULL : g_hash_table_lookup(((const PnpSite *)site)->files, name);
    return file != NULL ? (PnpReply){PNP_HTTP_OK, find_type(name), g_bytes_ref(file), NULL}
                        : refuse_missing();
}
