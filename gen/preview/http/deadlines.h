/* Ends connections whose request is too long in coming. The library's own limit starts anew with each byte.
 */
#pragma once

#include <glib.h>

#define PNP_REQUEST_SECONDS 10

typedef struct PnpDeadline PnpDeadline;

/* Before all else: starts the thread that enforces them until the process ends. */
gboolean pnp_deadlines_start(void);

/* For a connection's socket, which must stay open until it is freed. Its time starts at once. */
PnpDeadline *pnp_deadline_new(int socket);
void pnp_deadline_free(PnpDeadline *deadline);

/* It runs while a request is awaited, and not while one is answered. */
void pnp_deadline_set_running(PnpDeadline *deadline, gboolean running);
