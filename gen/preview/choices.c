/* Lists the choices, and turns them into flags. The page can name no value that is not listed. */
#include "preview/choices.h"

#include "base/words.h"
#include "job/inputs/selection.h"
#include "job/kit/kit.h"
#include "language/language.h"

#include <string.h>

#define LEFT_OUT "left-out"

static gboolean is_listed(const json_t *list, const json_t *value)
{
    for (gsize i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), value))
            return TRUE;
    return FALSE;
}

/* A key of a part that is gone names nothing, and does no harm. */
static gboolean holds_only_texts(const json_t *list)
{
    for (gsize i = 0; i < json_array_size(list); i++)
        if (!json_is_string(json_array_get(list, i)))
            return FALSE;
    return json_is_array(list);
}

gboolean pnp_choices_check(const json_t *choices, const json_t *offered)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)choices, name, value) {
        gboolean is_flag =
            !g_str_equal(name, "translated") && is_listed(json_object_get(offered, name), value);
        if (g_str_equal(name, LEFT_OUT) ? !holds_only_texts(value) : !is_flag)
            return FALSE;
    }
    return json_is_object(choices);
}

static json_t *list_texts(const char *const *texts)
{
    json_t *list = json_array();
    for (; *texts != NULL; texts++)
        json_array_append_new(list, pnp_json_text(*texts));
    return list;
}

/* Returns: (transfer full): a set of those of its definitions, and of columns such as "name@de". */
static GHashTable *list_own_languages(const PnpScene *scene)
{
    GHashTable *codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree const char **defined = pnp_names_sorted(scene->run->context->languages);
    for (const char **code = defined; *code != NULL; code++)
        g_hash_table_add(codes, g_strdup(*code));

    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    for (int i = 0; pnp_scene_get_entry(scene, i) != NULL; i++) {
        const PnpPart *part = pnp_scene_get_entry(scene, i)->part;
        if (part->list_columns != NULL && part->piece_count > 0)
            part->list_columns(part, columns);
    }
    for (guint i = 0; i < columns->len; i++)
        if (strchr(columns->pdata[i], '@') != NULL &&
            g_regex_match_simple("@[a-z]{2,3}(-\\w+)*$", columns->pdata[i], G_REGEX_RAW, 0))
            g_hash_table_add(codes, g_strdup(strrchr(columns->pdata[i], '@') + 1));
    return codes;
}

json_t *pnp_choices_offer(const PnpScene *scene)
{
    json_t *papers = json_array();
    for (const PnpNamedSize *paper = pnp_papers; paper->name != NULL; paper++)
        json_array_append_new(papers, json_string(paper->name));

    g_autoptr(GHashTable) own = list_own_languages(scene);
    g_autofree const char **translated = pnp_names_sorted(own);
    g_auto(GStrv) captioned = pnp_language_list_codes();
    json_t *languages = list_texts(translated);
    for (char **code = captioned; *code != NULL; code++)
        if (!g_hash_table_contains(own, *code))
            json_array_append_new(languages, pnp_json_text(*code));

    return json_pack("{so so so so so s[ss]}", "paper", papers, "sides", list_texts(pnp_sides_names), "pages",
                     list_texts(pnp_pages_names), "lang", languages, "translated", list_texts(translated),
                     "ink", "full", "low");
}

static const PnpNode *with_flag(PnpArena *arena, const PnpNode *flags, const char *name, const char *value)
{
    const PnpNode *text = pnp_node_new_literal(arena, (PnpSpan){0}, value);
    return pnp_node_merge(arena, flags, pnp_node_new_entry(arena, (PnpSpan){0}, name, text));
}

PnpJob pnp_choices_apply(const json_t *choices, const PnpJob *given, PnpArena *arena)
{
    static const char *const names[] = {"paper", "sides", "pages", "lang", "ink"};
    PnpJob job = *given;

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *chosen = json_string_value(json_object_get(choices, names[i]));
        if (chosen == NULL)
            continue;

        const char *value = pnp_arena_strdup(arena, chosen);
        job.flags = with_flag(arena, job.flags, names[i], value);
        if (g_str_equal(names[i], "lang"))
            job.options.language = value;
        else if (g_str_equal(names[i], "ink"))
            job.options.low_ink = g_str_equal(value, "low");
        else
            job.sheet = with_flag(arena, job.sheet, names[i], value);
    }
    return job;
}

char *pnp_entry_make_key(const PnpEntry *entry)
{
    g_autofree char *key = entry->kit != NULL
                               ? g_strconcat(entry->kit->definition->stem, ":", entry->stem, NULL)
                               : g_strdup(entry->stem);
    return g_utf8_make_valid(key, -1);
}

void pnp_choices_narrow(const json_t *choices, const PnpScene *whole, PnpJob *job, PnpArena *arena)
{
    g_autoptr(GString) only = g_string_new(NULL);
    gboolean lacks_any = FALSE;

    for (int i = 0; pnp_scene_get_entry(whole, i) != NULL; i++) {
        const PnpEntry *entry = pnp_scene_get_entry(whole, i);
        g_autofree char *key = pnp_entry_make_key(entry);
        g_autoptr(json_t) sought = json_string(key);
        if (is_listed(json_object_get(choices, LEFT_OUT), sought)) {
            lacks_any = TRUE;
        } else if (!entry->shown && pnp_part_count_copies(entry->part) > 0) {
            g_autofree char *term = pnp_run_name_part(whole->run, i);
            g_string_append_printf(only, "%s%s", only->len > 0 ? "," : "", term);
        }
    }

    if (lacks_any && only->len > 0 && job->only == NULL) {
        job->only = pnp_arena_strdup(arena, only->str);
        job->flags = with_flag(arena, job->flags, "only", job->only);
    }
}
