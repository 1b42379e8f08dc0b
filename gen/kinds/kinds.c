/* Turns a path of any kind into a part. */
#include "kinds/kinds.h"

#include "base/words.h"
#include "element/elements.h"
#include "platform/paths.h"

#include <string.h>

/* A rulebook shows a diagram, which names a deck: nothing sound goes much deeper. */
/* A rulebook, its diagram, and the diagram's deck. */
#define DEEPEST_LOAD 3

const PnpKind *const pnp_kinds[] = {&pnp_deck_kind, &pnp_board_kind,    &pnp_diagram_kind,
                                    &pnp_box_kind,  &pnp_rulebook_kind, NULL};

static void report_kind(const PnpDefinition *definition)
{
    static const char *const names[] = {"deck", "board", "diagram", "box", "rulebook", "kit", NULL};
    const PnpNode *node = pnp_node_get(definition->root, "kind");
    PnpPlace place = pnp_reader_place(&definition->reader, node != NULL ? node : definition->root);
    int kind = 0;
    if (node == NULL)
        pnp_error(place, "missing-key", "add 'kind: deck', or board, diagram, box, rulebook or kit",
                  "a definition needs the key 'kind'");
    else if (pnp_read_choice(&definition->reader, node, names, &kind))
        pnp_error(place, "bad-value", "name one of its parts instead", "a %s cannot stand here",
                  definition->kind);
}

PnpPart *pnp_part_from_definition(PnpDefinition *definition)
{
    for (const PnpKind *const *kind = pnp_kinds; *kind != NULL; kind++) {
        if (definition->kind != NULL && g_ascii_strcasecmp((*kind)->name, definition->kind) == 0) {
            pnp_elements_check_library(definition);
            return (*kind)->load(definition);
        }
    }
    report_kind(definition);
    return NULL;
}

/* Messages about a definition that we wrote point at "<cards.csv>", which lies beside the real files. */
static PnpPart *load_written(PnpContext *context, const char *folder, const char *name, const char *text)
{
    if (text == NULL)
        return NULL;
    g_autofree char *path = g_strdup_printf("%s<%s>", folder, name);
    PnpDefinition *definition = pnp_definition_from_text(context, path, text);
    if (definition != NULL && pnp_node_get(definition->root, "name") == NULL)
        definition->name = pnp_arena_strdup(&definition->arena, name);
    return definition != NULL ? pnp_part_from_definition(definition) : NULL;
}

static PnpPart *load_by_ending(PnpContext *context, const char *path, PnpPlace place)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_filename_display_basename(absolute);
    if (strcmp(path, "-") != 0 && g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *folder = pnp_path_as_folder(path);
        g_autofree char *text = pnp_picture_deck_write(context, path, place);
        return load_written(context, folder, name, text);
    }
    if (strcmp(path, "-") == 0 || pnp_table_knows_ending(path)) {
        g_autofree char *folder = pnp_path_beside(path, "");
        g_autofree char *text = pnp_table_deck_write(context, path, "", place);
        return load_written(context, folder, strcmp(path, "-") == 0 ? "cards" : name, text);
    }
    if (pnp_art_knows_ending(path))
        return pnp_picture_board_load(context, path, place);
    if (pnp_has_ending(path, ".md"))
        return pnp_rulebook_load_markdown(context, path, place);
    PnpDefinition *definition = pnp_definition_load(context, path, place);
    return definition != NULL ? pnp_part_from_definition(definition) : NULL;
}

PnpPart *pnp_part_load(PnpContext *context, const char *path, PnpPlace place)
{
    if (context->exhausted && context->depth > 0)
        return NULL;
    if (context->depth >= DEEPEST_LOAD) {
        context->exhausted = TRUE; /* or each way round the cycle would be tried */
        pnp_error(place, "cycle", NULL, "'%s' is part of a cycle of definitions that load each other", path);
        return NULL;
    }
    context->depth++;
    PnpPart *part = load_by_ending(context, path, place);
    context->depth--;
    return part;
}

GHashTable *pnp_figures_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pnp_part_free);
}

const PnpPart *pnp_figures_load(GHashTable *figures, PnpContext *context, const char *path, PnpPlace place)
{
    if (!g_hash_table_contains(figures, path)) {
        gboolean outer = context->as_figure;
        context->as_figure = TRUE;
        g_hash_table_insert(figures, g_strdup(path), pnp_part_load(context, path, place));
        context->as_figure = outer;
    }
    return g_hash_table_lookup(figures, path);
}
