/* Waits for answers, never for a time. */
#include "support/served.h"

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only so that a server that hangs fails the test. */
#define PATIENCE_MILLISECONDS 60000
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

static gboolean has_died;

static void stop_server(gpointer data)
{
    g_autofree Served *served = data;
    int status = 0;
    kill(served->pid, SIGTERM);
    waitpid(served->pid, &status, 0);
    has_died |= !WIFSIGNALED(status) || WTERMSIG(status) != SIGTERM;
}

int served_teardown(void **state)
{
    g_autofree char *path = g_strdup(scratch_path("errors.txt"));
    has_died = FALSE;
    scratch_release_after(0);

    g_autofree char *errors = NULL;
    gboolean is_clean = !g_file_get_contents(path, &errors, NULL, NULL) ||
                        (strstr(errors, "Sanitizer") == NULL && strstr(errors, "CRITICAL") == NULL);
    if (!is_clean || has_died)
        print_error("the server failed: %s\n", errors != NULL ? errors : "");
    return scratch_teardown(state) == 0 && is_clean && !has_died ? 0 : -1;
}

/* Up to a line end, or else up to the end of all. */
static GString *read_text(int file, gboolean one_line)
{
    GString *text = g_string_new(NULL);
    char piece[16384];
    for (gssize size = 1; size > 0 && !(one_line && g_str_has_suffix(text->str, "\n"));) {
        if (poll(&(struct pollfd){file, POLLIN, 0}, 1, PATIENCE_MILLISECONDS) != 1)
            fail_msg("no answer came after: %s", text->str);
        size = read(file, piece, one_line ? 1 : sizeof piece);
        g_string_append_len(text, piece, MAX(size, 0));
    }
    return text;
}

static void close_file(gpointer file)
{
    close(GPOINTER_TO_INT(file));
}

const Served *served_start(const char *arguments)
{
    const char *line =
        format("export SOURCE_DATE_EPOCH=1700000000 XDG_CONFIG_HOME=\"$PWD/config\" BROWSER=./browser; "
               "exec '%s' preview %s 2>errors.txt",
               project_path(PNP_PROGRAM), arguments);
    const char *words[] = {"/bin/sh", "-c", line, NULL};
    Served *served = g_new0(Served, 1);
    int output = -1;
    assert_true(g_spawn_async_with_pipes(scratch_path("."), (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                         NULL, NULL, &served->pid, NULL, &output, NULL, NULL));
    scratch_keep(GINT_TO_POINTER(output), close_file);
    scratch_keep(served, stop_server);

    served->address = scratch_keep(g_strchomp(g_string_free(read_text(output, TRUE), FALSE)), g_free);
    char **parts = scratch_keep(
        g_regex_split_simple("^http://127\\.0\\.0\\.1:(\\d+)/([0-9a-f]{32})/$", served->address, 0, 0),
        (GDestroyNotify)g_strfreev);
    if (g_strv_length(parts) < 3)
        fail_msg("'%s' is no address: %s", served->address, scratch_read("errors.txt", NULL));
    served->port = (int)g_ascii_strtoll(parts[1], NULL, 10);
    served->token = parts[2];
    return served;
}

/* Returns a socket, which is closed at the end of the test. */
static int connect_to(const Served *served)
{
    int file = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(served->port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    scratch_keep(GINT_TO_POINTER(file), close_file);
    assert_int_equal(connect(file, (struct sockaddr *)&address, sizeof address), 0);
    return file;
}

Reply served_read(int socket)
{
    GString *text = read_text(socket, FALSE);
    gsize size = text->len;
    char *all = scratch_keep(g_string_free(text, FALSE), g_free), *gap = strstr(all, "\r\n\r\n");
    if (gap == NULL)
        return (Reply){0, "", "", 0};

    gap[2] = '\0';
    return (Reply){(int)g_ascii_strtoll(strchr(all, ' '), NULL, 10), all, gap + 4,
                   size - (gsize)(gap + 4 - all)};
}

int served_send(const Served *served, const char *request)
{
    int file = connect_to(served);
    send(file, request, strlen(request), MSG_NOSIGNAL);
    return file;
}

Reply served_exchange(const Served *served, const char *request)
{
    return served_read(served_send(served, request));
}

const char *served_write_get(const Served *served, const char *name)
{
    return format("GET /%s/%s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: close\r\n\r\n", served->token,
                  name, served->port);
}

Reply served_get(const Served *served, const char *name)
{
    return served_exchange(served, served_write_get(served, name));
}

Reply served_post(const Served *served, const char *name, const char *body)
{
    return served_exchange(
        served, format("POST /%s/%s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nOrigin: http://127.0.0.1:%d\r\n"
                       "Connection: close\r\nContent-Length: %zu\r\n\r\n%s",
                       served->token, name, served->port, served->port, strlen(body), body));
}

static Reply get_whole(const Served *served, const char *name)
{
    Reply reply = served_get(served, name);
    if (reply.status != 200)
        fail_msg("%s gave %d: %s", name, reply.status, reply.body);
    return reply;
}

static void release_json(gpointer json)
{
    json_decref(json);
}

json_t *served_json(const Served *served, const char *name)
{
    json_t *json = json_loads(get_whole(served, name).body, JSON_DECODE_ANY, NULL);
    assert_non_null(json);
    return scratch_keep(json, release_json);
}

Picture served_picture(const Served *served, const char *name)
{
    Reply reply = get_whole(served, name);
    return png_read(scratch_write_bytes("served.png", reply.body, reply.size));
}

json_t *served_await(const Served *served, int generation)
{
    json_t *news = served_json(served, "news?after=0");
    gint64 deadline = g_get_monotonic_time() + PATIENCE;
    while (json_int_at(news, "generation") <= generation || json_is_true(json_at(news, "isChecking"))) {
        assert_true(g_get_monotonic_time() < deadline);
        json_object_update(news, served_json(served, format("news?after=%d", json_int_at(news, "version"))));
    }
    return news;
}

const json_t *json_at(const json_t *json, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    for (char **step = steps; *step != NULL; step++)
        json = json_is_array(json) ? json_array_get(json, g_ascii_strtoull(*step, NULL, 10))
                                   : json_object_get(json, *step);
    if (json == NULL)
        fail_msg("there is no %s", path);
    return json;
}

const char *json_text_at(const json_t *json, const char *path)
{
    assert_true(json_is_string(json_at(json, path)));
    return json_string_value(json_at(json, path));
}

int json_int_at(const json_t *json, const char *path)
{
    assert_true(json_is_integer(json_at(json, path)));
    return (int)json_integer_value(json_at(json, path));
}
