/* Keeps each step as the whole file before and after it, so that undo is exact and a foreign save shows. */
#include "preview/edit/history.h"

#include "preview/edit/files.h"

#define MOST_STEPS 200
#define MOST_BYTES ((gsize)64 << 20)

typedef struct {
    char *path;
    GBytes *before, *after;
} Step;

static void step_free(gpointer data)
{
    Step *step = data;
    g_bytes_unref(step->before);
    g_bytes_unref(step->after);
    g_free(step->path);
    g_free(step);
}

void pnp_history_clear(PnpHistory *history)
{
    g_queue_clear_full(&history->done, step_free);
    g_queue_clear_full(&history->undone, step_free);
}

static gsize count_bytes(const GQueue *steps)
{
    gsize bytes = 0;
    for (const GList *link = steps->head; link != NULL; link = link->next)
        bytes += 2 * g_bytes_get_size(((const Step *)link->data)->after);
    return bytes;
}

gboolean pnp_history_save(PnpHistory *history, const char *path, GBytes *before, GBytes *after,
                          GError **error)
{
    if (!pnp_source_file_replace(path, before, after, error))
        return FALSE;

    Step step = {g_strdup(path), g_bytes_ref(before), g_bytes_ref(after)};
    g_queue_clear_full(&history->undone, step_free);
    g_queue_push_head(&history->done, g_memdup2(&step, sizeof step));
    while (history->done.length > MOST_STEPS ||
           (history->done.length > 1 && count_bytes(&history->done) > MOST_BYTES))
        step_free(g_queue_pop_tail(&history->done));
    return TRUE;
}

gboolean pnp_history_step(PnpHistory *history, gboolean forward, GError **error)
{
    GQueue *from = forward ? &history->undone : &history->done,
           *to = forward ? &history->done : &history->undone;
    const Step *step = g_queue_peek_head(from);
    if (step == NULL) {
        g_set_error(error, PNP_FAILURE, 0, "There is nothing to %s.", forward ? "redo" : "undo");
        return FALSE;
    }
    if (!pnp_source_file_replace(step->path, forward ? step->before : step->after,
                                 forward ? step->after : step->before, error))
        return FALSE;

    g_queue_push_head(to, g_queue_pop_head(from));
    return TRUE;
}
