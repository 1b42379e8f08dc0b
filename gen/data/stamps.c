/* Tells a changed file by its identity, size and times. */
#include "data/stamps.h"

#include "platform/files.h"

/* In microseconds, the steps in which a file's time moves: on most disks, and on those that keep whole
 * seconds. */
#define FINE_TICK 20000
#define COARSE_TICK (2 * G_USEC_PER_SEC)

typedef struct {
    char *path;
    gboolean exists;
    gboolean too_fresh; /* it could be written again without its time moving on */
    PnpFileStatus status;
} Stamp;

struct PnpStamps {
    GArray *stamps;
};

static void stamp_clear(gpointer stamp)
{
    g_free(((Stamp *)stamp)->path);
}

PnpStamps *pnp_stamps_new(void)
{
    PnpStamps *stamps = g_new(PnpStamps, 1);
    stamps->stamps = g_array_new(FALSE, FALSE, sizeof(Stamp));
    g_array_set_clear_func(stamps->stamps, stamp_clear);
    return stamps;
}

void pnp_stamps_free(PnpStamps *stamps)
{
    if (stamps == NULL)
        return;

    g_array_unref(stamps->stamps);
    g_free(stamps);
}

static gboolean is_too_fresh(const PnpFileStatus *status)
{
    gint64 tick = status->touched % G_USEC_PER_SEC == 0 ? COARSE_TICK : FINE_TICK;
    return g_get_real_time() - status->touched < tick;
}

void pnp_stamps_add(PnpStamps *stamps, const char *path)
{
    Stamp stamp = {.path = g_strdup(path)};
    stamp.exists = pnp_file_examine(path, &stamp.status);
    stamp.too_fresh = stamp.exists && is_too_fresh(&stamp.status);
    g_array_append_val(stamps->stamps, stamp);
}

static gboolean holds(const Stamp *stamp)
{
    PnpFileStatus now;
    if (!pnp_file_examine(stamp->path, &now))
        return !stamp->exists;
    if (!stamp->exists || stamp->too_fresh)
        return FALSE;

    const PnpFileStatus *then = &stamp->status;
    return now.device == then->device && now.number == then->number && now.size == then->size &&
           now.modified == then->modified && now.touched == then->touched;
}

gboolean pnp_stamps_hold(const PnpStamps *stamps)
{
    for (guint i = 0; i < stamps->stamps->len; i++)
        if (!holds(&g_array_index(stamps->stamps, Stamp, i)))
            return FALSE;
    return TRUE;
}

void pnp_stamps_list_paths(const PnpStamps *stamps, GPtrArray *paths)
{
    for (guint i = 0; i < stamps->stamps->len; i++)
        g_ptr_array_add(paths, g_strdup(g_array_index(stamps->stamps, Stamp, i).path));
}
