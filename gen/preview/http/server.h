/* An HTTP server on loopback, for one page. Each connection has a thread, so a handler may wait. */
#pragma once

#include "base/bytes.h"
#include "preview/http/guard.h"

#define PNP_MAX_REQUEST_BYTES ((gsize)64 * 1024)

/* One that the guard has let in. */
typedef struct {
    const char *name; /* its path after the token */
    gboolean writes;  /* it is a POST */
    PnpBytes body;
    const char *(*look_up)(gpointer query, const char *name);
    gpointer query;
} PnpRequest;

/* Returns: (nullable): a value of its query. */
const char *pnp_request_get(const PnpRequest *request, const char *name);

typedef struct {
    PnpHttpStatus status;
    const char *type;
    GBytes *body; /* the server takes both */
    char *facts;  /* for the header Pnpgen-Facts, in ASCII; may be NULL */
} PnpReply;

/* With a sentence for the user. */
PnpReply pnp_reply_refuse(PnpHttpStatus status, const char *why);

typedef PnpReply (*PnpHandler)(const PnpRequest *request, gpointer data);

/* Serves until the process ends. @port may be 0 for any.
 * Returns: (transfer full) (nullable): the page's address; NULL with an error, and perhaps a static @hint. */
char *pnp_server_start(int port, PnpHandler handle, gpointer data, const char **hint, GError **error);
