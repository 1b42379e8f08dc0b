/* Binds a kit's parts behind a first page that is written from them. */
#include "job/kit/document.h"

#include "job/kit/cover.h"
#include "job/kit/kit.h"
#include "kinds/rulebook/rulebook.h"
#include "sheet/leaves/plan.h"

/* The kit's own keys that a rulebook has too. */
static const PnpNode *find_look(PnpRun *run, const PnpKit *kit, gboolean with_header)
{
    static const char *const keys[] = {"header", "header-height", "pnpgen",      "name",  "lang",
                                       "colors", "styles",        "layouts",     "icons", "translations",
                                       "accent", "font",          "heading-font"};
    const PnpNode *root = kit->definition->root;
    PnpNode *look = pnp_node_new_collection(&run->arena, root->span, PNP_MAP, G_N_ELEMENTS(keys) + 2);
    pnp_node_append(look, pnp_node_new_scalar(&run->arena, root->span, "source"), pnp_node_get(root, "kind"));
    for (gsize i = with_header ? 0 : 2; i < G_N_ELEMENTS(keys); i++)
        if (pnp_node_get(root, keys[i]) != NULL)
            pnp_node_append(look, pnp_node_new_scalar(&run->arena, root->span, keys[i]),
                            pnp_node_get(root, keys[i]));
    if (with_header && kit->players != NULL)
        pnp_node_append(look, pnp_node_new_scalar(&run->arena, root->span, "subtitle"),
                        pnp_node_get(root, "players"));
    return look;
}

static PnpPlan *plan_markdown(PnpRun *run, PnpDocument *document, const PnpKit *kit, const char *markdown,
                              gboolean is_cover, PnpSheetOptions options)
{
    PnpDefinition *look = pnp_arena_copy(&run->arena, kit->definition, sizeof *look);
    look->root = find_look(run, kit, is_cover);
    look->load.paper = options.paper;
    look->load.fonts = kit->definition->fonts; /* for the parts that it shows */
    options.booklet = FALSE;
    PnpPart *part = pnp_rulebook_from_definition(look, markdown);
    if (part == NULL)
        return NULL;
    g_ptr_array_add(document->own_parts, part);
    return pnp_plan_leaves(part, &options);
}

static char *write_figures(const PnpKit *kit, PnpEntry *const *entries, int count)
{
    g_autoptr(GString) markdown = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (!entries[i]->part->kind->is_illustration || entries[i]->shown)
            continue;
        if (markdown->len == 0)
            g_string_append_printf(markdown, "# %s\n", pnp_kit_say(kit, "Diagrams"));
        g_autofree char *path = g_canonicalize_filename(entries[i]->part->span.source->path, NULL);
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
    for (int assumed = 2, attempt = 0; attempt < 3; attempt++, assumed = plan->page_count) {
        g_autofree char *markdown = pnp_kit_cover_write(entries, count, document, assumed, binding);
        g_clear_pointer(&plan, pnp_plan_free);
        plan = plan_markdown(run, document, entries[0]->kit, markdown, TRUE, *binding);
        if (plan == NULL || plan->page_count == assumed)
            break;
    }
    return g_steal_pointer(&plan);
}

PnpDocument *pnp_kit_document_new(PnpRun *run, PnpEntry *const *entries, int count, gboolean cover_only)
{
    const PnpKit *kit = entries[0]->kit;
    PnpSheetOptions binding;
    if (!pnp_run_read_options(run, NULL, kit->common.sheet, NULL, &binding))
        return NULL;
    binding.bound = TRUE;
    g_autoptr(PnpDocument) document = pnp_document_new(kit->definition->name);
    g_autoptr(GPtrArray) printed = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        if (!entries[i]->part->kind->is_illustration)
            g_ptr_array_add(printed, entries[i]);
    if (!pnp_document_plan(run, document, (PnpEntry *const *)printed->pdata, (int)printed->len, &binding))
        return NULL;
    g_autofree char *figures = write_figures(kit, entries, count);
    if (figures != NULL &&
        !pnp_document_insert(document, document->sections->len,
                             (PnpSection){.plan = plan_markdown(run, document, kit, figures, FALSE, binding),
                                          .title = pnp_kit_say(kit, "Diagrams")}))
        return NULL;
    if (pnp_job_is_partial(run->job))
        return g_steal_pointer(&document);
    g_autoptr(PnpPlan) cover = plan_cover(run, document, entries, count, &binding);
    if (cover != NULL && cover_only) {
        const PnpPart *part = document->own_parts->pdata[document->own_parts->len - 1];
        binding.bound = binding.booklet = FALSE;
        pnp_plan_free(cover);
        cover = pnp_plan_leaves(part, &binding);
        g_array_set_size(document->sections, 0);
        document->sheet_count = 0;
    }
    return pnp_document_insert(document, 0,
                               (PnpSection){.plan = g_steal_pointer(&cover),
                                            .title = pnp_kit_say(kit, "What is in this kit")})
               ? g_steal_pointer(&document)
               : NULL;
}
