/* Finds the translation of a rulebook's Markdown file. */
#include "kinds/rulebook/source.h"

#include <string.h>

/* Puts the first @length letters of @language before @ending, which points into @path. */
static char *name_translation(const char *path, const char *ending, const char *language, int length)
{
    g_autofree char *suffix = g_strdup_printf(".%.*s%s", length, language, ending);
    if (g_str_has_suffix(path, suffix))
        return g_strdup(path);
    return g_strdup_printf("%.*s%s", (int)(ending - path), path, suffix);
}

const PnpSource *pnp_rulebook_read_source(const PnpDefinition *definition, const char *path, PnpPlace place,
                                          gboolean *untranslated)
{
    PnpLoader *loader = definition->context->loader;
    const char *language = definition->language, *ending = strrchr(path, '.');
    if (!definition->translated || language == NULL || ending == NULL)
        return pnp_loader_read_markdown(loader, path, place);

    g_autofree char *regional = name_translation(path, ending, language, (int)strlen(language));
    g_autofree char *general = name_translation(path, ending, language, (int)strcspn(language, "-_"));
    const char *const wanted[] = {regional, general};
    for (gsize i = 0; i < G_N_ELEMENTS(wanted); i++) {
        pnp_loader_track(loader, wanted[i]);
        if (g_file_test(wanted[i], G_FILE_TEST_EXISTS))
            return pnp_loader_read_markdown(loader, wanted[i], place);
    }

    *untranslated = TRUE;
    g_autofree char *hint = g_strdup_printf("write it as '%s'", general);
    if (definition->needs_translation)
        pnp_note(place, "missing-translation", hint,
                 "'%s' has no translation into '%s', and is printed as it is", path, language);
    return pnp_loader_read_markdown(loader, path, place);
}

const PnpSource *pnp_rulebook_make_source(const PnpDefinition *definition, const char *markdown)
{
    PnpArena *arena = definition->reader.arena;
    g_autofree char *valid = g_utf8_make_valid(markdown, -1);
    PnpSource *source = pnp_arena_new(arena, PnpSource, 1);
    *source = (PnpSource){.path = definition->root->span.source->path,
                          .text = pnp_arena_strdup(arena, valid),
                          .length = strlen(valid),
                          .stand_in = definition->root->span};
    return source;
}
