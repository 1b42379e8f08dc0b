/* One list of all connections. */
#include "preview/http/deadlines.h"

#include "platform/sockets.h"
#include "platform/threads.h"

#define STACK_BYTES ((gsize)256 * 1024)

struct PnpDeadline {
    int socket;
    gint64 end;
};

static PnpLock lock = PNP_LOCK_INIT;
static GPtrArray *deadlines;

static gpointer enforce(gpointer unused G_GNUC_UNUSED)
{
    for (;;) {
        g_usleep(G_USEC_PER_SEC);
        pnp_lock(&lock);
        for (guint i = 0; i < deadlines->len; i++) {
            const PnpDeadline *deadline = deadlines->pdata[i];
            if (deadline->end < g_get_monotonic_time())
                pnp_socket_hang_up(deadline->socket);
        }
        pnp_unlock(&lock);
    }
    return NULL;
}

gboolean pnp_deadlines_start(void)
{
    static PnpThread thread;
    deadlines = g_ptr_array_new_with_free_func(g_free);
    return pnp_thread_start(&thread, STACK_BYTES, enforce, NULL);
}

PnpDeadline *pnp_deadline_new(int socket)
{
    PnpDeadline *deadline = g_new(PnpDeadline, 1);
    deadline->socket = socket;
    pnp_deadline_set_running(deadline, TRUE);

    pnp_lock(&lock);
    g_ptr_array_add(deadlines, deadline);
    pnp_unlock(&lock);
    return deadline;
}

void pnp_deadline_free(PnpDeadline *deadline)
{
    pnp_lock(&lock);
    g_ptr_array_remove_fast(deadlines, deadline);
    pnp_unlock(&lock);
}

void pnp_deadline_set_running(PnpDeadline *deadline, gboolean running)
{
    pnp_lock(&lock);
    deadline->end = running ? g_get_monotonic_time() + PNP_REQUEST_SECONDS * G_TIME_SPAN_SECOND : G_MAXINT64;
    pnp_unlock(&lock);
}
