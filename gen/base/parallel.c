/* An ordered map over threads. The calling thread takes results, and makes some while it has none. */
#include "base/parallel.h"

#include "platform/threads.h"

#define SLOTS_PER_THREAD 4
#define MOST_THREADS 64
/* Some systems give a thread far less than nested drawing needs. */
#define STACK_BYTES ((gsize)8 * 1024 * 1024)

typedef struct {
    gboolean ready;
    gpointer result;
    GError *error;
} Slot;

typedef struct {
    const PnpWork *work;
    PnpLock lock;
    PnpWakeup changed;
    Slot *slots;
    int slot_count;
    int started, taken;
    gboolean stopped;
} Queue;

static gboolean can_start(const Queue *queue)
{
    return !queue->stopped && queue->started < queue->work->count &&
           queue->started < queue->taken + queue->slot_count;
}

/* Called and returns with the lock held. */
static void make_next(Queue *queue)
{
    int index = queue->started++;
    Slot slot = {.ready = TRUE};

    pnp_unlock(&queue->lock);
    slot.result = queue->work->make(queue->work->data, index, &slot.error);
    pnp_lock(&queue->lock);

    queue->slots[index % queue->slot_count] = slot;
    pnp_wakeup_all(&queue->changed);
}

static void *work_loop(void *data)
{
    Queue *queue = data;
    pnp_lock(&queue->lock);
    while (!queue->stopped && queue->started < queue->work->count) {
        if (can_start(queue))
            make_next(queue);
        else
            pnp_wakeup_wait(&queue->changed, &queue->lock);
    }
    pnp_unlock(&queue->lock);
    return NULL;
}

static Slot wait_for_next(Queue *queue)
{
    pnp_lock(&queue->lock);
    Slot *slot = &queue->slots[queue->taken % queue->slot_count];
    while (!slot->ready) {
        if (can_start(queue))
            make_next(queue);
        else
            pnp_wakeup_wait(&queue->changed, &queue->lock);
    }

    Slot next = *slot;
    *slot = (Slot){0};
    queue->taken++;
    pnp_wakeup_all(&queue->changed);
    pnp_unlock(&queue->lock);
    return next;
}

static void slot_clear(const PnpWork *work, Slot *slot)
{
    if (slot->result != NULL && work->discard != NULL)
        work->discard(slot->result);
    g_clear_error(&slot->error);
}

static gboolean take_all(Queue *queue, GError **error)
{
    const PnpWork *work = queue->work;
    for (int index = 0; index < work->count; index++) {
        Slot slot = wait_for_next(queue);
        if (slot.error != NULL) {
            g_propagate_error(error, g_steal_pointer(&slot.error));
            slot_clear(work, &slot);
            return FALSE;
        }

        if (work->take != NULL && !work->take(work->data, index, slot.result, error))
            return FALSE;
        if (work->progress != NULL)
            work->progress(index + 1, work->count);
    }
    return TRUE;
}

static void stop_workers(Queue *queue, PnpThread *workers, int count)
{
    pnp_lock(&queue->lock);
    queue->stopped = TRUE;
    pnp_wakeup_all(&queue->changed);
    pnp_unlock(&queue->lock);

    for (int i = 0; i < count; i++)
        pnp_thread_join(&workers[i]);
}

gboolean pnp_work_run(const PnpWork *work, GError **error)
{
    int threads = MIN(pnp_threads_count(work->threads), work->count);
    threads = CLAMP(threads, 1, MOST_THREADS);

    Queue queue = {.work = work, .slot_count = threads * SLOTS_PER_THREAD};
    queue.slots = g_new0(Slot, queue.slot_count);
    pnp_lock_init(&queue.lock);
    pnp_wakeup_init(&queue.changed);

    PnpThread workers[MOST_THREADS];
    int running = 0;
    while (running < threads - 1 && pnp_thread_start(&workers[running], STACK_BYTES, work_loop, &queue))
        running++;

    gboolean done = take_all(&queue, error);
    stop_workers(&queue, workers, running);

    for (int i = 0; i < queue.slot_count; i++)
        slot_clear(work, &queue.slots[i]);
    g_free(queue.slots);
    pnp_wakeup_clear(&queue.changed);
    pnp_lock_clear(&queue.lock);
    return done;
}
