/* Threads and locks. These are the system's own, because ThreadSanitizer cannot see GLib's. */
#pragma once

#include <glib.h>
#include <pthread.h>

typedef struct {
    pthread_mutex_t mutex;
} PnpLock;

/* For a lock in static storage, which needs no further setting up. */
#define PNP_LOCK_INIT                                                                                        \
    {                                                                                                        \
        PTHREAD_MUTEX_INITIALIZER                                                                            \
    }

void pnp_lock_init(PnpLock *lock);
void pnp_lock_clear(PnpLock *lock);
void pnp_lock(PnpLock *lock);
void pnp_unlock(PnpLock *lock);

/* What threads sleep on until another has changed something. */
typedef struct {
    pthread_cond_t condition;
} PnpWakeup;

void pnp_wakeup_init(PnpWakeup *wakeup);
void pnp_wakeup_clear(PnpWakeup *wakeup);
/* Lets go of @lock while it sleeps. It may wake without cause. */
void pnp_wakeup_wait(PnpWakeup *wakeup, PnpLock *lock);
/* The same until @deadline at the latest, which is a g_get_real_time(). Returns FALSE once that has come. */
gboolean pnp_wakeup_wait_until(PnpWakeup *wakeup, PnpLock *lock, gint64 deadline);
void pnp_wakeup_all(PnpWakeup *wakeup);

typedef struct {
    pthread_once_t state;
} PnpOnce;

#define PNP_ONCE_INIT                                                                                        \
    {                                                                                                        \
        PTHREAD_ONCE_INIT                                                                                    \
    }

void pnp_once(PnpOnce *once, void (*set_up)(void));

typedef struct {
    pthread_t handle;
} PnpThread;

/* Returns FALSE where the system has no more threads to give. */
gboolean pnp_thread_start(PnpThread *thread, gsize stack_bytes, GThreadFunc run, gpointer data);
void pnp_thread_join(PnpThread *thread);

/* @wanted, or one for each processor where that is 0. */
int pnp_threads_count(int wanted);
