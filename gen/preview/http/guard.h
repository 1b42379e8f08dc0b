/* Which requests are let in: only those of our own page, in a browser that was given its address. */
#pragma once

#include <glib.h>

#define PNP_TOKEN_LETTERS 32

typedef enum {
    PNP_HTTP_OK = 200,
    PNP_HTTP_BAD_REQUEST = 400,
    PNP_HTTP_FORBIDDEN = 403,
    PNP_HTTP_NOT_FOUND = 404,
    PNP_HTTP_BAD_METHOD = 405,
    PNP_HTTP_CONFLICT = 409,
    PNP_HTTP_TOO_LARGE = 413,
    PNP_HTTP_FAILED = 500,
} PnpHttpStatus;

typedef struct {
    int port;
    char token[PNP_TOKEN_LETTERS + 1];
} PnpGuard;

/* Draws a new token. */
gboolean pnp_guard_init(PnpGuard *guard, int port);

/* What a request says of itself. Its headers may be NULL. */
typedef struct {
    const char *method, *path, *host, *origin;
} PnpCaller;

/* With PNP_HTTP_OK, @name is what follows the token in its path. */
PnpHttpStatus pnp_guard_judge(const PnpGuard *guard, PnpCaller caller, const char **name);
