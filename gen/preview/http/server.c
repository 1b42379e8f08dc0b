/* libmicrohttpd, which is loaded only here: it brings GnuTLS, and that would slow every other command. */
#include "preview/http/server.h"

#include "base/diag.h"
#include "platform/libraries.h"
#include "preview/http/deadlines.h"

#include <gio/gio.h>
#include <microhttpd.h>
#include <string.h>

#define MOST_CONNECTIONS 128U
/* Faces are drawn on these threads. */
#define STACK_BYTES ((size_t)8 << 20)
#define HEADER_BYTES ((size_t)64 * 1024)

static struct {
    PNP_FUNCTION(MHD_start_daemon);
    PNP_FUNCTION(MHD_lookup_connection_value);
    PNP_FUNCTION(MHD_get_connection_info);
    PNP_FUNCTION(MHD_create_response_from_buffer_with_free_callback_cls);
    PNP_FUNCTION(MHD_add_response_header);
    PNP_FUNCTION(MHD_queue_response);
    PNP_FUNCTION(MHD_destroy_response);
} api;

static const PnpSymbol symbols[] = {
    PNP_SYMBOL(api, MHD_start_daemon),
    PNP_SYMBOL(api, MHD_lookup_connection_value),
    PNP_SYMBOL(api, MHD_get_connection_info),
    PNP_SYMBOL(api, MHD_create_response_from_buffer_with_free_callback_cls),
    PNP_SYMBOL(api, MHD_add_response_header),
    PNP_SYMBOL(api, MHD_queue_response),
    PNP_SYMBOL(api, MHD_destroy_response),
    {0},
};

static PnpLibrary library = {"microhttpd", 12, symbols, .loaded = FALSE};

/* Only our own files run, no text can become markup, and no other page can frame or embed a reply. */
static const char *const fixed_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"X-Frame-Options", "DENY"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

static struct {
    GSocket *listener;
    PnpGuard guard;
    PnpHandler handle;
    gpointer data;
} server;

const char *pnp_request_get(const PnpRequest *request, const char *name)
{
    return request->look_up(request->query, name);
}

static const char *get_argument(gpointer connection, const char *name)
{
    return api.MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
}

PnpReply pnp_reply_refuse(PnpHttpStatus status, const char *why)
{
    return (PnpReply){status, "text/plain; charset=utf-8", g_bytes_new(why, strlen(why)), NULL};
}

static const char *get_header(struct MHD_Connection *connection, const char *name)
{
    return api.MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static PnpDeadline *get_deadline(struct MHD_Connection *connection)
{
    return api.MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void release_body(void *body)
{
    g_bytes_unref(body);
}

static enum MHD_Result send_reply(struct MHD_Connection *connection, PnpReply reply)
{
    g_autofree char *facts = reply.facts;
    gsize size = 0;
    gconstpointer bytes = g_bytes_get_data(reply.body, &size);
    struct MHD_Response *response = api.MHD_create_response_from_buffer_with_free_callback_cls(
        size, (void *)bytes, release_body, reply.body);
    if (response == NULL) {
        g_bytes_unref(reply.body);
        return MHD_NO;
    }

    api.MHD_add_response_header(response, "Content-Type", reply.type);
    if (facts != NULL)
        api.MHD_add_response_header(response, "Pnpgen-Facts", facts);
    for (gsize i = 0; i < G_N_ELEMENTS(fixed_headers); i++)
        api.MHD_add_response_header(response, fixed_headers[i][0], fixed_headers[i][1]);

    enum MHD_Result queued = api.MHD_queue_response(connection, reply.status, response);
    api.MHD_destroy_response(response);
    return queued;
}

static gboolean announces_too_much(struct MHD_Connection *connection)
{
    const char *length = get_header(connection, "Content-Length");
    return length != NULL && g_ascii_strtoull(length, NULL, 10) > PNP_MAX_REQUEST_BYTES;
}

/* Called when the headers have come, for each piece of the body, and once more when that is whole. */
static enum MHD_Result take_request(void *unused G_GNUC_UNUSED, struct MHD_Connection *connection,
                                    const char *path, const char *method, const char *version G_GNUC_UNUSED,
                                    const char *piece, size_t *piece_size, void **state)
{
    PnpRequest request = {
        .writes = g_str_equal(method, "POST"), .look_up = get_argument, .query = connection};
    PnpCaller caller = {method, path, get_header(connection, "Host"), get_header(connection, "Origin")};
    PnpHttpStatus status = pnp_guard_judge(&server.guard, caller, &request.name);
    if (status != PNP_HTTP_OK)
        return send_reply(
            connection,
            pnp_reply_refuse(status, "Open the whole address that 'pnpgen preview' has printed."));
    if (announces_too_much(connection))
        return send_reply(connection, pnp_reply_refuse(PNP_HTTP_TOO_LARGE, "The request is too large."));

    GString *body = *state;
    if (body == NULL) {
        *state = g_string_new(NULL);
        return MHD_YES;
    }
    if (*piece_size > 0) {
        g_string_append_len(body, piece, (gssize)*piece_size);
        *piece_size = 0;
        return body->len <= PNP_MAX_REQUEST_BYTES ? MHD_YES : MHD_NO;
    }

    pnp_deadline_set_running(get_deadline(connection), FALSE);
    request.body = (PnpBytes){body->str, body->len};
    return send_reply(connection, server.handle(&request, server.data));
}

static void end_request(void *unused G_GNUC_UNUSED, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode how G_GNUC_UNUSED)
{
    if (*state != NULL)
        g_string_free(g_steal_pointer(state), TRUE);
    pnp_deadline_set_running(get_deadline(connection), TRUE);
}

static void note_connection(void *unused G_GNUC_UNUSED, struct MHD_Connection *connection, void **deadline,
                            enum MHD_ConnectionNotificationCode event)
{
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *deadline = pnp_deadline_new(
            (int)api.MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    else
        pnp_deadline_free(*deadline);
}

/* Returns the port, or 0 with an error. */
static int listen_on_loopback(int port, GError **error)
{
    g_autoptr(GInetAddress) loopback = g_inet_address_new_loopback(G_SOCKET_FAMILY_IPV4);
    g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new(loopback, (guint16)port);
    server.listener = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
    if (server.listener == NULL)
        return 0;

    g_socket_set_listen_backlog(server.listener, MOST_CONNECTIONS);
    if (!g_socket_bind(server.listener, wanted, TRUE, error) || !g_socket_listen(server.listener, error))
        return 0;
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(server.listener, error);
    return bound != NULL ? g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)) : 0;
}

static gboolean start_daemon(void)
{
    return api.MHD_start_daemon(
               MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, NULL, NULL,
               take_request, NULL, MHD_OPTION_LISTEN_SOCKET, (MHD_socket)g_socket_get_fd(server.listener),
               MHD_OPTION_CONNECTION_LIMIT, MOST_CONNECTIONS, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
               HEADER_BYTES, MHD_OPTION_CONNECTION_TIMEOUT, 2U * PNP_REQUEST_SECONDS,
               MHD_OPTION_THREAD_STACK_SIZE, STACK_BYTES, MHD_OPTION_NOTIFY_COMPLETED, end_request, NULL,
               MHD_OPTION_NOTIFY_CONNECTION, note_connection, NULL, MHD_OPTION_END) != NULL;
}

char *pnp_server_start(int port, PnpHandler handle, gpointer data, const char **hint, GError **error)
{
    if (!pnp_library_load(&library)) {
        g_autofree char *file = pnp_library_file_name(&library);
        *hint = "install libmicrohttpd 0.9.74 or later, or use 'pnpgen watch' with a PDF viewer";
        g_set_error(error, PNP_FAILURE, 0, "the preview needs the library %s, which is not installed", file);
        return NULL;
    }

    g_autoptr(GError) fault = NULL;
    int bound = listen_on_loopback(port, &fault);
    if (bound == 0) {
        *hint = port != 0 ? "choose another with --port, or leave that out for any free one" : NULL;
        if (g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
            g_set_error(error, PNP_FAILURE, 0, "port %d is in use by another program", port);
        else
            g_set_error(error, PNP_FAILURE, 0, "cannot listen on port %d: %s", port, fault->message);
        return NULL;
    }

    server.handle = handle;
    server.data = data;
    if (!pnp_guard_init(&server.guard, bound) || !pnp_deadlines_start() || !start_daemon()) {
        g_set_error(error, PNP_FAILURE, 0, "the preview's server cannot be started");
        return NULL;
    }
    return g_strdup_printf("http://127.0.0.1:%d/%s/", bound, server.guard.token);
}
