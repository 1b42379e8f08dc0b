/* Indexes values under each form in which they can be asked for. */
#include "rows/index.h"

#include "base/number.h"
#include "base/words.h"

struct PnpValueIndex {
    GHashTable *matches;
};

typedef enum { AS_TYPED, AS_NAME, AS_NUMBER, FORM_COUNT } Form;

/* Returns: (nullable). */
static char *make_key(const char *value, Form form)
{
    if (form == AS_TYPED)
        return g_strconcat("=", value, NULL);
    if (form == AS_NAME) {
        g_autofree char *folded = pnp_name_fold(value);
        return g_strconcat("~", folded, NULL);
    }

    PnpTypedNumber number;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    gboolean is_code = value[0] == '+' || (value[0] == '0' && g_ascii_isdigit(value[1]));
    if (is_code || !pnp_number_read(value, &number) || number.ambiguous || number.percent)
        return NULL;
    return g_strconcat("#", g_ascii_dtostr(digits, sizeof digits, number.value), NULL);
}

PnpValueIndex *pnp_value_index_new(void)
{
    PnpValueIndex *index = g_new(PnpValueIndex, 1);
    index->matches = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return index;
}

void pnp_value_index_free(PnpValueIndex *index)
{
    g_hash_table_unref(index->matches);
    g_free(index);
}

void pnp_value_index_add(PnpValueIndex *index, const char *value, int entry)
{
    for (Form form = AS_TYPED; form < FORM_COUNT; form++) {
        char *key = make_key(value, form);
        if (key == NULL)
            continue;

        const PnpValueMatch *known = g_hash_table_lookup(index->matches, key);
        PnpValueMatch match = {entry, known != NULL ? known->last : -1};
        g_hash_table_insert(index->matches, key, g_memdup2(&match, sizeof match));
    }
}

PnpValueMatch pnp_value_index_find(const PnpValueIndex *index, const char *value)
{
    for (Form form = AS_TYPED; form < FORM_COUNT; form++) {
        g_autofree char *key = make_key(value, form);
        const PnpValueMatch *match = key != NULL ? g_hash_table_lookup(index->matches, key) : NULL;
        if (match != NULL)
            return *match;
    }
    return (PnpValueMatch){-1, -1};
}
