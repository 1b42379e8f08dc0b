/* Keeps each value as text, with the version that changed it last. */
#include "preview/bulletin.h"

#include "platform/threads.h"

typedef struct {
    char *text;
    int version;
} Value;

struct PnpBulletin {
    PnpLock lock;
    PnpWakeup posted;
    GHashTable *values;
    int version;
};

static void value_free(gpointer value)
{
    g_free(((Value *)value)->text);
    g_free(value);
}

PnpBulletin *pnp_bulletin_new(void)
{
    PnpBulletin *bulletin = g_new0(PnpBulletin, 1);
    pnp_lock_init(&bulletin->lock);
    pnp_wakeup_init(&bulletin->posted);
    bulletin->values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, value_free);
    return bulletin;
}

void pnp_bulletin_free(PnpBulletin *bulletin)
{
    g_hash_table_unref(bulletin->values);
    pnp_wakeup_clear(&bulletin->posted);
    pnp_lock_clear(&bulletin->lock);
    g_free(bulletin);
}

void pnp_bulletin_post(PnpBulletin *bulletin, json_t *values)
{
    pnp_lock(&bulletin->lock);
    int version = bulletin->version + 1;
    const char *name = NULL;
    json_t *json = NULL;

    json_object_foreach (values, name, json) {
        g_autofree char *text = pnp_json_write(json);
        const Value *old = g_hash_table_lookup(bulletin->values, name);
        if (old != NULL && g_str_equal(old->text, text))
            continue;

        Value value = {g_steal_pointer(&text), version};
        g_hash_table_insert(bulletin->values, g_strdup(name), g_memdup2(&value, sizeof value));
        bulletin->version = version;
    }

    pnp_wakeup_all(&bulletin->posted);
    pnp_unlock(&bulletin->lock);
    json_decref(values);
}

char *pnp_bulletin_await(PnpBulletin *bulletin, int known, int seconds)
{
    gint64 deadline = g_get_real_time() + seconds * G_TIME_SPAN_SECOND;
    pnp_lock(&bulletin->lock);
    while (bulletin->version <= known && pnp_wakeup_wait_until(&bulletin->posted, &bulletin->lock, deadline))
        continue;

    GString *news = g_string_new(NULL);
    g_string_printf(news, "{\"version\":%d", bulletin->version);

    GHashTableIter iterator;
    gpointer name = NULL, data = NULL;
    g_hash_table_iter_init(&iterator, bulletin->values);
    while (g_hash_table_iter_next(&iterator, &name, &data)) {
        const Value *value = data;
        if (value->version > known)
            g_string_append_printf(news, ",\"%s\":%s", (const char *)name, value->text);
    }

    pnp_unlock(&bulletin->lock);
    return g_string_free(g_string_append_c(news, '}'), FALSE);
}
