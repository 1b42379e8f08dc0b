/* The token keeps out other users and other sites, the Host a site whose name has been pointed at loopback,
 * and the Origin a site that has learnt the address. */
#include "preview/http/guard.h"

#include "platform/process.h"

#include <string.h>

#define USUAL_PORT 80

gboolean pnp_guard_init(PnpGuard *guard, int port)
{
    guint8 secret[PNP_TOKEN_LETTERS / 2];
    if (!pnp_process_draw_secret(secret, sizeof secret))
        return FALSE;

    guard->port = port;
    for (gsize i = 0; i < sizeof secret; i++)
        g_snprintf(guard->token + 2 * i, 3, "%02x", secret[i]);
    return TRUE;
}

static gboolean is_our_host(const PnpGuard *guard, const char *host)
{
    g_autofree char *port = guard->port != USUAL_PORT ? g_strdup_printf(":%d", guard->port) : g_strdup("");
    g_autofree char *by_number = g_strconcat("127.0.0.1", port, NULL);
    g_autofree char *by_name = g_strconcat("localhost", port, NULL);
    return host != NULL && (g_str_equal(host, by_number) || g_ascii_strcasecmp(host, by_name) == 0);
}

/* Takes as long for a near guess as for a far one. */
static gboolean starts_with_token(const PnpGuard *guard, const char *path)
{
    if (strlen(path) < PNP_TOKEN_LETTERS + 2 || path[0] != '/' || path[PNP_TOKEN_LETTERS + 1] != '/')
        return FALSE;

    int difference = 0;
    for (int i = 0; i < PNP_TOKEN_LETTERS; i++)
        difference |= path[i + 1] ^ guard->token[i];
    return difference == 0;
}

PnpHttpStatus pnp_guard_judge(const PnpGuard *guard, PnpCaller caller, const char **name)
{
    if (!is_our_host(guard, caller.host) || !starts_with_token(guard, caller.path))
        return PNP_HTTP_FORBIDDEN;

    gboolean reads = g_str_equal(caller.method, "GET") || g_str_equal(caller.method, "HEAD");
    g_autofree char *own_origin = g_strconcat("http://", caller.host, NULL);
    if (caller.origin != NULL ? !g_str_equal(caller.origin, own_origin) : !reads)
        return PNP_HTTP_FORBIDDEN;
    if (!reads && !g_str_equal(caller.method, "POST"))
        return PNP_HTTP_BAD_METHOD;

    *name = caller.path + PNP_TOKEN_LETTERS + 2;
    return PNP_HTTP_OK;
}
