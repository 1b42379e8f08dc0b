/* An ordered map over threads. The calling thread takes results, and makes some while it has none. */
#include "base/parallel.h"

#include "platform/threads.h"

#define SLOTS_PER_THREAD 4
#define MOST_PICTURE_SLOTS 16
#define MOST_THREADS 64
/* Some systems give a thread far less than nested drawing needs. */
#define STACK_BYTES ((gsize)8 * 1024 * 1024)

typedef struct {
    gboolean ready;
    gpointer result;
    GError *error;
} Slot;

/* The threads of an outermost queue, and of all that are started inside it. */
typedef struct {
    PnpLock lock; /* of the queues too */
    PnpWakeup changed;
    GSList *queues; /* the newest first */
    int threads;
    PnpThread workers[MOST_THREADS];
    int worker_count;
    gboolean closed;
} Pool;

struct PnpQueue {
    PnpWork work;
    Pool *pool;
    gboolean is_outermost, stopped;
    Slot *slots;
    int slot_count;
    int started, made, taken;
};

static _Thread_local Pool *thread_pool;

static gboolean can_start(const PnpQueue *queue)
{
    return !queue->stopped && queue->started < queue->work.count &&
           queue->started < queue->taken + queue->slot_count;
}

/* Inner work comes first, so that what is begun is finished before more is held in memory. */
static PnpQueue *find_startable(const Pool *pool)
{
    for (const GSList *link = pool->queues; link != NULL; link = link->next)
        if (can_start(link->data))
            return link->data;
    return NULL;
}

/* Called and returns with the lock held. Without a @queue, it waits for a change. */
static void make_or_wait(Pool *pool, PnpQueue *queue)
{
    if (queue == NULL) {
        pnp_wakeup_wait(&pool->changed, &pool->lock);
        return;
    }

    int index = queue->started++;
    Slot slot = {.ready = TRUE};

    pnp_unlock(&pool->lock);
    slot.result = queue->work.make(queue->work.data, index, &slot.error);
    pnp_lock(&pool->lock);

    queue->slots[index % queue->slot_count] = slot;
    queue->made++;
    pnp_wakeup_all(&pool->changed);
}

static void *work_loop(void *data)
{
    Pool *pool = thread_pool = data;
    pnp_lock(&pool->lock);
    while (!pool->closed)
        make_or_wait(pool, find_startable(pool));
    pnp_unlock(&pool->lock);
    return NULL;
}

static Pool *pool_new(int threads)
{
    Pool *pool = g_new0(Pool, 1);
    pool->threads = CLAMP(pnp_threads_count(threads), 1, MOST_THREADS);
    pnp_lock_init(&pool->lock);
    pnp_wakeup_init(&pool->changed);
    return pool;
}

static void pool_free(Pool *pool)
{
    pnp_lock(&pool->lock);
    pool->closed = TRUE;
    pnp_wakeup_all(&pool->changed);
    pnp_unlock(&pool->lock);

    for (int i = 0; i < pool->worker_count; i++)
        pnp_thread_join(&pool->workers[i]);
    pnp_wakeup_clear(&pool->changed);
    pnp_lock_clear(&pool->lock);
    g_free(pool);
}

static void add_workers(Pool *pool, int more)
{
    int wanted = pool->worker_count + MIN(more, pool->threads - 1 - pool->worker_count);
    while (pool->worker_count < wanted &&
           pnp_thread_start(&pool->workers[pool->worker_count], STACK_BYTES, work_loop, pool))
        pool->worker_count++;
}

static int count_slots(PnpBulk bulk, int threads)
{
    if (bulk == PNP_BULK_SMALL)
        return SLOTS_PER_THREAD * threads;
    return MIN(bulk == PNP_BULK_PICTURE ? 2 * threads : threads + 1, MOST_PICTURE_SLOTS);
}

PnpQueue *pnp_queue_start(const PnpWork *work)
{
    PnpQueue *queue = g_new(PnpQueue, 1);
    *queue = (PnpQueue){.work = *work, .is_outermost = thread_pool == NULL};
    if (queue->is_outermost)
        thread_pool = pool_new(work->threads);

    Pool *pool = queue->pool = thread_pool;
    queue->slot_count = count_slots(work->bulk, pool->threads);
    queue->slots = g_new0(Slot, queue->slot_count);

    pnp_lock(&pool->lock);
    pool->queues = g_slist_prepend(pool->queues, queue);
    add_workers(pool, MIN(work->count, queue->slot_count) - 1);
    pnp_wakeup_all(&pool->changed);
    pnp_unlock(&pool->lock);
    return queue;
}

static void slot_clear(const PnpWork *work, Slot *slot)
{
    if (slot->result != NULL && work->discard != NULL)
        work->discard(slot->result);
    g_clear_error(&slot->error);
}

static Slot wait_for_next(PnpQueue *queue)
{
    Pool *pool = queue->pool;
    pnp_lock(&pool->lock);
    Slot *slot = &queue->slots[queue->taken % queue->slot_count];
    while (!slot->ready) {
        /* An inner caller may hold a lock that the outer work needs, so it keeps to its own. */
        PnpQueue *own = can_start(queue) ? queue : NULL;
        make_or_wait(pool, queue->is_outermost ? find_startable(pool) : own);
    }

    Slot next = *slot;
    *slot = (Slot){0};
    queue->taken++;
    pnp_wakeup_all(&pool->changed);
    pnp_unlock(&pool->lock);
    return next;
}

gboolean pnp_queue_next(PnpQueue *queue, gpointer *result, GError **error)
{
    Slot slot = wait_for_next(queue);
    if (slot.error == NULL) {
        *result = slot.result;
        return TRUE;
    }

    g_propagate_error(error, g_steal_pointer(&slot.error));
    slot_clear(&queue->work, &slot);
    return FALSE;
}

void pnp_queue_end(PnpQueue *queue)
{
    Pool *pool = queue->pool;
    pnp_lock(&pool->lock);
    queue->stopped = TRUE;
    while (queue->made < queue->started)
        pnp_wakeup_wait(&pool->changed, &pool->lock);
    pool->queues = g_slist_remove(pool->queues, queue);
    pnp_unlock(&pool->lock);

    if (queue->is_outermost)
        pool_free(g_steal_pointer(&thread_pool));
    for (int i = 0; i < queue->slot_count; i++)
        slot_clear(&queue->work, &queue->slots[i]);
    g_free(queue->slots);
    g_free(queue);
}

gboolean pnp_work_run(const PnpWork *work, GError **error)
{
    PnpQueue *queue = pnp_queue_start(work);
    gboolean done = TRUE;
    for (int index = 0; done && index < work->count; index++) {
        gpointer result = NULL;
        done = pnp_queue_next(queue, &result, error) &&
               (work->take == NULL || work->take(work->data, index, result, error));
        if (done && work->progress != NULL)
            work->progress(index + 1, work->count);
    }

    pnp_queue_end(queue);
    return done;
}
