/* The fuzz target for the preview's requests: through its guard and its routes, without a socket.
 * The input is requests much as HTTP writes them, and "\n@@" starts the next one. */
#include "fuzz/targets.h"

#include "base/length.h"
#include "preview/anatomy.h"
#include "preview/routes.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MOST_REQUESTS 6

static const PnpGuard guard = {.port = 1, .token = "0123456789abcdef0123456789abcdef"};

/* Its last text overflows, so that there is a message to locate. */
static const char deck[] =
    "pnpgen: 1\nkind: deck\nsize: [20, 30]\n"
    "cards: [{name: Ace Я, name@ru: Туз}, {name: Two, count: 2}]\n"
    "front:\n"
    "  - {shape: rect, box: [2, 2, 0.4in, 20%]}\n"
    "  - {shape: line, from: [2, 9], to: [100% - 2, 9]}\n"
    "  - {inset: 3, rotate: 30, group: [{shape: ellipse, at: [7, 9], width: 4, height: 4}]}\n"
    "  - {text: '{{name}}', box: [4, 20, 3, 2], size: 9}\n"
    "back: [{shape: rect, box: bleed, fill: navy}]\n";

typedef struct {
    PnpCaller caller;
    char *query;
    const char *body;
} Parts;

/* Ends @text at the first @mark. Returns what follows that, or else an empty text. */
static char *cut(char *text, const char *mark)
{
    char *at = strstr(text, mark);
    if (at == NULL)
        return text + strlen(text);
    *at = '\0';
    return at + strlen(mark);
}

static Parts split_request(char *text)
{
    Parts parts = {.caller.method = text, .body = cut(text, "\n\n")};
    char *headers = cut(text, "\n"), *path = cut(text, " ");
    parts.query = cut(path, "?");
    parts.caller.path = path;

    for (char *line = headers, *next = NULL; *line != '\0'; line = next) {
        next = cut(line, "\n");
        const char *value = cut(line, ": ");
        if (g_ascii_strcasecmp(line, "Host") == 0)
            parts.caller.host = value;
        else if (g_ascii_strcasecmp(line, "Origin") == 0)
            parts.caller.origin = value;
    }
    return parts;
}

/* As with libmicrohttpd, a value may be any bytes, and a faulty escape stays as it is. */
static GHashTable *read_query(char *query)
{
    GHashTable *values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (char *name = query, *next = NULL; *name != '\0'; name = next) {
        next = cut(name, "&");
        const char *value = cut(name, "=");
        char *plain = g_uri_unescape_string(value, NULL);
        g_hash_table_insert(values, name, plain != NULL ? plain : g_strdup(value));
    }
    return values;
}

static const char *look_up(gpointer query, const char *name)
{
    return g_hash_table_lookup(query, name);
}

/* Nothing will post the news that it asks for. */
static gboolean would_wait(const PnpRequest *request)
{
    const char *after = pnp_request_get(request, "after");
    int version = 0;
    return g_str_equal(request->name, "news") && after != NULL && pnp_integer_parse(after, &version) &&
           version > 0;
}

static void finish_checking(PnpLive *live)
{
    live->loaded_at -= G_TIME_SPAN_MINUTE; /* or it would wait for a page to ask for pictures */
    while (pnp_live_work(live) == PNP_LIVE_BUSY)
        continue;
}

static void check_json(const char *text, gsize size)
{
    g_autoptr(json_t) json = json_loadb(text, size, JSON_DECODE_ANY, NULL);
    fuzz_require(json != NULL);
}

static void check_reply(PnpReply reply)
{
    gsize size = 0;
    const char *body = g_bytes_get_data(reply.body, &size);
    fuzz_require(size > 0 && reply.status != PNP_HTTP_FAILED);
    fuzz_require((reply.status != PNP_HTTP_OK) == g_str_has_prefix(reply.type, "text/plain"));

    if (g_str_equal(reply.type, "application/json"))
        check_json(body, size);
    else if (g_str_has_prefix(reply.type, "text/"))
        fuzz_require(g_utf8_validate_len(body, size, NULL));

    if (reply.facts != NULL) {
        fuzz_require(g_str_is_ascii(reply.facts) && strpbrk(reply.facts, "\r\n") == NULL);
        check_json(reply.facts, strlen(reply.facts));
    }
}

/* No fuzzer would guess "TOKEN", or the "SEAL" of the first face. */
static GString *fill_in_secrets(const PnpLive *live, const char *typed)
{
    GString *text = g_string_new(typed);
    g_string_replace(text, "TOKEN", guard.token, 0);
    if (strstr(typed, "SEAL") != NULL) {
        g_auto(PnpAnatomy) anatomy =
            pnp_anatomy_take(pnp_scene_get_entry(live->whole, 0)->part, 0, PNP_FRONT);
        g_autofree char *seal = pnp_anatomy_seal(&anatomy);
        g_string_replace(text, "SEAL", seal, 0);
    }
    return text;
}

static char *read_file(const char *path)
{
    char *text = NULL;
    fuzz_require(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

/* Only a POST that has the token and an Origin, and that succeeds, may change the file. */
static gboolean ask(PnpSite *site, const char *path, const char *typed)
{
    g_autoptr(GString) text = fill_in_secrets(site->live, typed);
    Parts parts = split_request(text->str);
    g_autoptr(GHashTable) query = read_query(parts.query);
    gsize length = strlen(parts.body);
    g_autofree char *unended = g_memdup2(parts.body, MAX(length, 1));
    PnpRequest request = {NULL, g_str_equal(parts.caller.method, "POST"), {unended, length}, look_up, query};

    if (pnp_guard_judge(&guard, parts.caller, &request.name) != PNP_HTTP_OK || would_wait(&request))
        return FALSE;
    fuzz_require(g_str_has_prefix(parts.caller.path + 1, guard.token));
    fuzz_require(!request.writes || parts.caller.origin != NULL);
    if (g_str_equal(request.name, "locate"))
        finish_checking(site->live);

    g_autofree char *before = read_file(path);
    PnpReply reply = pnp_site_answer(&request, site);
    g_autofree char *after = read_file(path);
    check_reply(reply);
    fuzz_require((request.writes && reply.status == PNP_HTTP_OK) || g_str_equal(before, after));
    fuzz_require(site->live->whole->is_sound);

    g_bytes_unref(reply.body);
    g_free(reply.facts);
    return reply.status == PNP_HTTP_OK;
}

gboolean fuzz_request(const char *data, gsize size G_GNUC_UNUSED)
{
    static PnpSite site;
    fuzz_require(site.files != NULL || pnp_site_read_files(&site, NULL));

    g_autofree char *name = g_strdup_printf("asked-%d.yaml", (int)getpid());
    g_autofree char *path = fuzz_scratch_path(name), *board = fuzz_link_fixtures("FIXTURES/board.yaml");
    fuzz_require(g_file_set_contents_full(path, deck, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));

    PnpJob job = PNP_JOB_DEFAULTS;
    job.inputs = (const char *[]){path, board, NULL};
    site.live = pnp_live_new(&job);
    pnp_live_reload(site.live);

    gboolean accepted = TRUE;
    g_auto(GStrv) requests = g_strsplit(data, "\n@@", MOST_REQUESTS);
    for (char **request = requests; *request != NULL; request++)
        accepted &= ask(&site, path, *request);

    while (site.live->history.done.length > 0)
        fuzz_require(pnp_history_step(&site.live->history, FALSE, NULL));
    g_autofree char *undone = read_file(path);
    fuzz_require(g_str_equal(undone, deck));

    g_clear_pointer(&site.live, pnp_live_free);
    remove(path);
    return accepted;
}
