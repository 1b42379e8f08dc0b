/* Threads and locks through POSIX. */
#include "platform/threads.h"

void pnp_lock_init(PnpLock *lock)
{
    pthread_mutex_init(&lock->mutex, NULL);
}

void pnp_lock_clear(PnpLock *lock)
{
    pthread_mutex_destroy(&lock->mutex);
}

void pnp_lock(PnpLock *lock)
{
    pthread_mutex_lock(&lock->mutex);
}

void pnp_unlock(PnpLock *lock)
{
    pthread_mutex_unlock(&lock->mutex);
}

void pnp_wakeup_init(PnpWakeup *wakeup)
{
    pthread_cond_init(&wakeup->condition, NULL);
}

void pnp_wakeup_clear(PnpWakeup *wakeup)
{
    pthread_cond_destroy(&wakeup->condition);
}

void pnp_wakeup_wait(PnpWakeup *wakeup, PnpLock *lock)
{
    pthread_cond_wait(&wakeup->condition, &lock->mutex);
}

gboolean pnp_wakeup_wait_until(PnpWakeup *wakeup, PnpLock *lock, gint64 deadline)
{
    struct timespec time = {deadline / G_USEC_PER_SEC, deadline % G_USEC_PER_SEC * 1000};
    return pthread_cond_timedwait(&wakeup->condition, &lock->mutex, &time) == 0;
}

void pnp_wakeup_all(PnpWakeup *wakeup)
{
    pthread_cond_broadcast(&wakeup->condition);
}

void pnp_once(PnpOnce *once, void (*set_up)(void))
{
    pthread_once(&once->state, set_up);
}

gboolean pnp_thread_start(PnpThread *thread, gsize stack_bytes, GThreadFunc run, gpointer data)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);

    gboolean started = pthread_create(&thread->handle, &attributes, run, data) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void pnp_thread_join(PnpThread *thread)
{
    pthread_join(thread->handle, NULL);
}

int pnp_threads_count(int wanted)
{
    return wanted > 0 ? wanted : (int)g_get_num_processors();
}
