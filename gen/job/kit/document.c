/* Binds a kit's parts behind a first page that is written from them. */
#include "job/kit/document.h"

#include "job/kit/cover.h"
#include "job/kit/kit.h"
#include "kinds/rulebook/markdown/plain.h"
#include "kinds/rulebook/rulebook.h"
#include "platform/paths.h"
#include "sheet/leaves/plan.h"

#include <string.h>

#define USUAL_COVER_PAGES 2
#define MOST_COVER_ATTEMPTS 3

/* Gives @look the value of @root's key @from, if it has one, under the name @key. */
static void copy_key(PnpRun *run, PnpNode *look, const char *key, const PnpNode *root, const char *from)
{
    const PnpNode *value = pnp_node_get(root, from);
    if (value != NULL)
        pnp_node_append(look, pnp_node_new_scalar(&run->arena, root->span, key), value);
}

/* The kit's own keys that a rulebook has too. */
static const PnpNode *find_look(PnpRun *run, const PnpKit *kit, gboolean with_header)
{
    static const char *const header_keys[] = {"header", "header-height"};
    static const char *const keys[] = {"pnpgen", "name",         "lang",   "colors", "styles",      "layouts",
                                       "icons",  "translations", "accent", "font",   "heading-font"};
    const PnpNode *root = kit->definition->root;
    int capacity = G_N_ELEMENTS(header_keys) + G_N_ELEMENTS(keys) + 2; /* with the source and the subtitle */
    PnpNode *look = pnp_node_new_collection(&run->arena, root->span, PNP_MAP, capacity);

    copy_key(run, look, "source", root, "kind");
    if (with_header)
        for (gsize i = 0; i < G_N_ELEMENTS(header_keys); i++)
            copy_key(run, look, header_keys[i], root, header_keys[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        copy_key(run, look, keys[i], root, keys[i]);
    if (with_header && kit->players != NULL)
        copy_key(run, look, "subtitle", root, "players");
    return look;
}

static PnpPlan *plan_markdown(PnpRun *run, PnpDocument *document, const PnpKit *kit, const char *markdown,
                              gboolean is_cover, PnpSheetOptions options)
{
    PnpDefinition *look = pnp_kit_copy_definition(run, kit);
    look->root = find_look(run, kit, is_cover);
    look->load.paper = options.paper;
    look->load.fonts = kit->definition->fonts; /* for the parts that it shows */

    PnpPart *part = pnp_rulebook_from_definition(look, markdown);
    if (part == NULL)
        return NULL;
    g_ptr_array_add(document->own_parts, part);

    options.booklet = FALSE;
    return pnp_plan_leaves(part, &options);
}

/* As the kit's own list would name it, so that a message about it is not given twice under two paths. */
static char *name_from_kit(const PnpKit *kit, const char *path)
{
    g_autofree char *folder = pnp_path_beside(kit->definition->root->span.source->path, "");
    if (g_str_has_prefix(path, folder))
        return g_strdup(path + strlen(folder));
    return g_canonicalize_filename(path, NULL);
}

static char *write_figures(const PnpKit *kit, PnpEntry *const *entries, int count)
{
    g_autoptr(GString) markdown = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (!entries[i]->part->kind->is_illustration || entries[i]->shown)
            continue;
        if (markdown->len == 0)
            g_string_append_printf(markdown, "# %s\n", pnp_kit_say(kit, "Diagrams"));

        g_autofree char *path = name_from_kit(kit, entries[i]->part->span.source->path);
        g_string_append(markdown, "\n![");
        pnp_markdown_append_plain(markdown, entries[i]->part->name);
        g_string_append(markdown, "](<");
        pnp_markdown_append_plain(markdown, path);
        g_string_append(markdown, ">)\n");
    }
    return markdown->len > 0 ? g_string_free(g_steal_pointer(&markdown), FALSE) : NULL;
}

/* The first page gives page numbers, which depend on its own length. */
static PnpPlan *plan_cover(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                           const PnpSheetOptions *binding)
{
    g_autoptr(PnpPlan) plan = NULL;
    int assumed = USUAL_COVER_PAGES;

    for (int attempt = 0; attempt < MOST_COVER_ATTEMPTS; attempt++) {
        g_autofree char *markdown = pnp_kit_cover_write(entries, count, document, assumed, binding);
        g_clear_pointer(&plan, pnp_plan_free);
        plan = plan_markdown(run, document, entries[0]->kit, markdown, TRUE, *binding);
        if (plan == NULL || plan->page_count == assumed)
            break;
        assumed = plan->page_count;
    }
    return g_steal_pointer(&plan);
}

static gboolean add_parts(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                          const PnpSheetOptions *binding)
{
    g_autoptr(GPtrArray) printed = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        if (!entries[i]->part->kind->is_illustration)
            g_ptr_array_add(printed, entries[i]);
    return pnp_document_plan(run, document, (PnpEntry *const *)printed->pdata, (int)printed->len, binding);
}

static gboolean add_figures(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                            const PnpSheetOptions *binding)
{
    const PnpKit *kit = entries[0]->kit;
    g_autofree char *figures = write_figures(kit, entries, count);
    if (figures == NULL)
        return TRUE;

    PnpSection section = {.plan = plan_markdown(run, document, kit, figures, FALSE, *binding),
                          .title = pnp_kit_say(kit, "Diagrams")};
    return pnp_document_insert(document, document->sections->len, section);
}

/* Drops the sections, and plans the first page, which was typeset last, to stand alone. */
static PnpPlan *isolate_cover(PnpDocument *document, PnpSheetOptions options)
{
    g_array_set_size(document->sections, 0);
    document->sheet_count = 0;

    const PnpPart *part = document->own_parts->pdata[document->own_parts->len - 1];
    options.bound = FALSE;
    options.booklet = FALSE;
    return pnp_plan_leaves(part, &options);
}

PnpDocument *pnp_kit_document_new(PnpRun *run, PnpEntry *const *entries, int count, gboolean cover_only)
{
    const PnpKit *kit = entries[0]->kit;
    PnpSheetOptions binding;
    if (!pnp_run_read_options(run, NULL, kit->common.sheet, NULL, &binding))
        return NULL;
    binding.bound = TRUE;

    g_autoptr(PnpDocument) document = pnp_document_new(kit->definition->name);
    if (!add_parts(run, document, entries, count, &binding) ||
        !add_figures(run, document, entries, count, &binding))
        return NULL;
    if (pnp_job_is_partial(run->job))
        return g_steal_pointer(&document);

    PnpPlan *cover = plan_cover(run, document, entries, count, &binding);
    if (cover != NULL && cover_only) {
        pnp_plan_free(cover);
        cover = isolate_cover(document, binding);
    }

    PnpSection section = {.plan = cover, .title = pnp_kit_say(kit, "What is in this kit")};
    if (!pnp_document_insert(document, 0, section))
        return NULL;
    return g_steal_pointer(&document);
}
