/* Two queues by last use. The kept one takes nothing more once it is full: each run asks for the same
 * pictures in the same order, so dropping the oldest would drop each just before it is needed. */
#include "art/bitmap/cache.h"

#include "platform/threads.h"

#define RECENT_BYTES ((gsize)40 << 20)
/* A run asks again for the packed form of a frame, but hardly for that of a painting. */
#define LARGEST_RECENT_PACKED ((gsize)2 << 20)

typedef struct {
    GQueue entries; /* the last one used comes first */
    gsize bytes;
} Tier;

struct PnpCache {
    PnpLock lock; /* of its shelves too */
    Tier kept, recent;
    gsize most_kept;
    gboolean overflowed; /* in this run */
    int run;
};

struct PnpShelf {
    PnpCache *cache;
    GHashTable *entries; /* a set; NULL until there is one */
};

typedef struct {
    PnpMade made;
    PnpShelf *shelf;
    GBytes *value;
    gsize cost;
    Tier *tier;
    GList link;
    int last_run;
} Entry;

static guint hash_made(gconstpointer key)
{
    const PnpMade *made = key;
    return (g_direct_hash(made->image) * 31 + (guint)made->width) * 31 + (guint)made->height + made->kind;
}

static gboolean equal_made(gconstpointer first, gconstpointer second)
{
    const PnpMade *a = first, *b = second;
    return a->image == b->image && a->kind == b->kind && a->width == b->width && a->height == b->height;
}

static void entry_free(gpointer data)
{
    Entry *entry = data;
    g_queue_unlink(&entry->tier->entries, &entry->link);
    entry->tier->bytes -= entry->cost;
    g_bytes_unref(entry->value);
    g_free(entry);
}

static void drop_oldest(Tier *tier)
{
    Entry *entry = g_queue_peek_tail(&tier->entries);
    g_hash_table_remove(entry->shelf->entries, entry);
}

PnpCache *pnp_cache_new(gsize kept_bytes)
{
    PnpCache *cache = g_new0(PnpCache, 1);
    cache->most_kept = kept_bytes;
    pnp_lock_init(&cache->lock);
    return cache;
}

void pnp_cache_free(PnpCache *cache)
{
    pnp_lock_clear(&cache->lock);
    g_free(cache);
}

static void drop_idle(Tier *tier, int oldest_run)
{
    while (tier->entries.length > 0 && ((Entry *)g_queue_peek_tail(&tier->entries))->last_run < oldest_run)
        drop_oldest(tier);
}

void pnp_cache_start_run(PnpCache *cache)
{
    int oldest_run = cache->overflowed ? cache->run : cache->run - PNP_MOST_IDLE_RUNS + 1;
    drop_idle(&cache->kept, oldest_run);
    drop_idle(&cache->recent, oldest_run);
    cache->overflowed = FALSE;
    cache->run++;
}

gsize pnp_cache_count_bytes(PnpCache *cache)
{
    pnp_lock(&cache->lock);
    gsize bytes = cache->kept.bytes + cache->recent.bytes;
    pnp_unlock(&cache->lock);
    return bytes;
}

PnpShelf *pnp_shelf_new(PnpCache *cache)
{
    return g_memdup2(&(PnpShelf){cache, NULL}, sizeof(PnpShelf));
}

void pnp_shelf_free(PnpShelf *shelf)
{
    pnp_lock(&shelf->cache->lock);
    g_clear_pointer(&shelf->entries, g_hash_table_unref);
    pnp_unlock(&shelf->cache->lock);
    g_free(shelf);
}

GBytes *pnp_cache_recall(PnpMade made)
{
    PnpShelf *shelf = made.image->shelf;
    if (shelf == NULL)
        return NULL;

    GBytes *value = NULL;
    pnp_lock(&shelf->cache->lock);
    Entry *entry = shelf->entries != NULL ? g_hash_table_lookup(shelf->entries, &made) : NULL;
    if (entry != NULL) {
        value = g_bytes_ref(entry->value);
        entry->last_run = shelf->cache->run;
        g_queue_unlink(&entry->tier->entries, &entry->link);
        g_queue_push_head_link(&entry->tier->entries, &entry->link);
    }
    pnp_unlock(&shelf->cache->lock);
    return value;
}

static void add_entry(PnpShelf *shelf, Tier *tier, PnpMade made, GBytes *value, gsize cost)
{
    if (shelf->entries == NULL)
        shelf->entries = g_hash_table_new_full(hash_made, equal_made, entry_free, NULL);
    if (g_hash_table_contains(shelf->entries, &made)) /* another thread was quicker */
        return;

    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){made, shelf, g_bytes_ref(value), cost, tier, {.data = entry}, shelf->cache->run};
    g_hash_table_add(shelf->entries, entry);
    g_queue_push_head_link(&tier->entries, &entry->link);
    tier->bytes += cost;
}

void pnp_cache_remember(PnpMade made, GBytes *value, gsize cost)
{
    PnpShelf *shelf = made.image->shelf;
    if (shelf == NULL)
        return;

    PnpCache *cache = shelf->cache;
    pnp_lock(&cache->lock);
    gboolean has_room = cache->kept.bytes + cost <= cache->most_kept;
    if (has_room || made.kind == PNP_MADE_SURFACE || cost <= LARGEST_RECENT_PACKED)
        add_entry(shelf, has_room ? &cache->kept : &cache->recent, made, value, cost);

    cache->overflowed |= !has_room;
    while (cache->recent.bytes > RECENT_BYTES && cache->recent.entries.length > 1)
        drop_oldest(&cache->recent);
    pnp_unlock(&cache->lock);
}
