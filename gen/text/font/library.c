/* Opens font files once, and knows when they have changed. */
#include "text/font/library.h"

#include "base/environment.h"
#include "text/font/bundled.h"

static void free_names(gpointer fonts)
{
    g_hash_table_unref(((PnpFonts *)fonts)->families);
}

PnpFontLibrary *pnp_font_library_new(void)
{
    PnpFontLibrary *library = g_new0(PnpFontLibrary, 1);
    pnp_lock_init(&library->lock);
    library->loader = pnp_loader_new();
    library->files = pnp_stamps_new();
    library->folder = pnp_bundled_path("fonts");
    library->nameless.library = library;
    library->named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_names);
    library->faces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pnp_face_free);
    library->shapes = g_hash_table_new(NULL, NULL);
    library->plain = g_hash_table_new(NULL, NULL);
    return library;
}

void pnp_font_library_free(PnpFontLibrary *library)
{
    if (library == NULL)
        return;

    g_hash_table_unref(library->plain);
    g_hash_table_unref(library->shapes);
    g_hash_table_unref(library->faces);
    g_hash_table_unref(library->named);
    g_clear_pointer(&library->system, pnp_system_fonts_free);
    pnp_arena_clear(&library->arena);
    pnp_stamps_free(library->files);
    pnp_loader_free(library->loader);
    pnp_lock_clear(&library->lock);
    g_free(library->folder);
    g_free(library);
}

/* A full cache of words would keep out those of the next run. */
gboolean pnp_font_library_is_current(const PnpFontLibrary *library)
{
    if (library->word_bytes > PNP_MAX_WORD_CACHE || !pnp_stamps_hold(library->files))
        return FALSE;
    return library->system == NULL || pnp_system_fonts_are_current(library->system);
}

void pnp_font_library_list_paths(PnpFontLibrary *library, GPtrArray *paths)
{
    g_ptr_array_extend_and_steal(paths, pnp_loader_list_paths(library->loader));
}

const PnpFonts *pnp_font_library_get_fonts(const PnpFontLibrary *library)
{
    return &library->nameless;
}

PnpSystemFonts *pnp_font_library_get_system(PnpFontLibrary *library)
{
    if (library->system == NULL)
        library->system = pnp_system_fonts_new();
    return library->system;
}

GPtrArray *pnp_font_library_list_families(PnpFontLibrary *library, gboolean bundled)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    pnp_lock(&library->lock);
    if (bundled)
        pnp_bundled_families_list(names);
    else
        pnp_system_fonts_list(pnp_font_library_get_system(library), names);
    pnp_unlock(&library->lock);

    for (guint i = 0; i < names->len; i++)
        names->pdata[i] = g_strdup(names->pdata[i]);
    return names;
}

const PnpFace *pnp_font_library_open(PnpFontLibrary *library, const PnpFontFile *file, int weight)
{
    weight = CLAMP(weight, file->min_weight, file->max_weight);
    g_autofree char *key = g_strdup_printf("%d %d %d %s", file->origin, file->index, weight, file->path);

    if (!g_hash_table_contains(library->faces, key)) {
        pnp_stamps_add(library->files, file->path);
        g_hash_table_insert(library->faces, g_strdup(key), pnp_face_open(file, weight));
    }
    return g_hash_table_lookup(library->faces, key);
}

void pnp_font_library_add_message(PnpFontLibrary *library, PnpFontMessage **messages, PnpSeverity severity,
                                  const char *code, const char *hint, const char *text)
{
    while (*messages != NULL)
        messages = &(*messages)->next;

    *messages = pnp_arena_new(&library->arena, PnpFontMessage, 1);
    **messages = (PnpFontMessage){NULL, severity, code, pnp_arena_strdup(&library->arena, hint), text};
}

void pnp_font_messages_report(const PnpFontMessage *messages, PnpPlace place)
{
    for (const PnpFontMessage *message = messages; message != NULL; message = message->next)
        pnp_report(message->severity, place, message->code, message->hint, "%s", message->text);
}
