/* Binds a kit's parts behind a first page and a guide that are written from them. */
#include "job/kit/document.h"

#include "job/kit/kit.h"
#include "job/kit/leaflet.h"
#include "job/planning.h"
#include "kinds/rulebook/markdown/plain.h"
#include "kinds/rulebook/rulebook.h"
#include "platform/paths.h"
#include "sheet/leaves/plan.h"

#include <string.h>

#define USUAL_LEAFLET_PAGES 2
#define MOST_LEAFLET_ATTEMPTS 12
#define SLACK_STEP (4 * PNP_MM)

/* Gives @look the value of @root's key @from, if it has one, under the name @key. */
static void copy_key(PnpRun *run, PnpNode *look, const char *key, const PnpNode *root, const char *from)
{
    const PnpNode *value = pnp_node_get(root, from);
    if (value != NULL)
        pnp_node_append(look, pnp_node_new_scalar(&run->arena, root->span, key), value);
}

/* The kit's own keys that a rulebook has too. */
static const PnpNode *find_look(PnpRun *run, const PnpKit *kit)
{
    static const char *const keys[] = {"pnpgen", "name",         "lang",   "colors", "styles",      "layouts",
                                       "icons",  "translations", "accent", "font",   "heading-font"};
    const PnpNode *root = kit->definition->root;
    int capacity = G_N_ELEMENTS(keys) + 1; /* with the source */
    PnpNode *look = pnp_node_new_collection(&run->arena, root->span, PNP_MAP, capacity);

    copy_key(run, look, "source", root, "kind");
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        copy_key(run, look, keys[i], root, keys[i]);
    return look;
}

static PnpPlan *plan_own_pages(const PnpPart *part, PnpSheetOptions options)
{
    options.booklet = FALSE;
    pnp_options_keep_pages_together(&options);
    return pnp_plan_leaves(part, &options);
}

static const char *say(PnpRun *run, const PnpKit *kit, const char *phrase)
{
    g_autofree char *text = pnp_say(kit->definition->wording, phrase);
    return pnp_arena_strdup(&run->arena, text);
}

static PnpPlan *plan_markdown(PnpRun *run, PnpDocument *document, const PnpKit *kit, const char *markdown,
                              PnpSheetOptions options)
{
    PnpDefinition *look = pnp_kit_copy_definition(run, kit);
    look->root = find_look(run, kit);
    look->vocabulary.replacements = NULL; /* these words are our own */
    look->markup = PNP_MARKUP_MARKDOWN;
    look->load.paper = options.paper;
    look->load.fonts = kit->definition->fonts; /* for the parts that it shows */

    PnpPart *part = pnp_rulebook_from_definition(look, markdown);
    if (part == NULL)
        return NULL;
    g_ptr_array_add(document->own_parts, part);

    return plan_own_pages(part, options);
}

/* As the kit's own list would name it, so that a message about it is not given twice under two paths. */
static char *name_from_kit(const PnpKit *kit, const char *path)
{
    g_autofree char *folder = pnp_path_beside(kit->definition->root->span.source->path, "");
    if (g_str_has_prefix(path, folder))
        return g_strdup(path + strlen(folder));
    return g_canonicalize_filename(path, NULL);
}

static char *write_figures(PnpRun *run, const PnpKit *kit, PnpEntry *const *entries, int count)
{
    g_autoptr(GString) markdown = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (!entries[i]->part->kind->is_illustration || entries[i]->shown)
            continue;
        if (markdown->len == 0)
            g_string_append_printf(markdown, "# %s\n", say(run, kit, "guide.diagrams"));

        g_autofree char *path = name_from_kit(kit, entries[i]->part->span.source->path);
        g_string_append(markdown, "\n![");
        pnp_markdown_append_plain(markdown, entries[i]->part->name);
        g_string_append(markdown, "](<");
        pnp_markdown_append_plain(markdown, path);
        g_string_append(markdown, ">)\n");
    }
    return markdown->len > 0 ? g_string_free(g_steal_pointer(&markdown), FALSE) : NULL;
}

static gboolean add_figures(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                            const PnpSheetOptions *binding)
{
    const PnpKit *kit = entries[0]->kit;
    g_autofree char *figures = write_figures(run, kit, entries, count);
    if (figures == NULL)
        return TRUE;

    PnpSection section = {.plan = plan_markdown(run, document, kit, figures, *binding),
                          .title = say(run, kit, "guide.diagrams")};
    return pnp_document_insert(document, document->sections->len, section);
}

typedef struct {
    const PnpKit *kit;
    GPtrArray *printed; /* the entries that have sheets of their own */
    PnpKitOutput output;
    PnpSheetOptions binding;
} Binding;

/* The leaflet gives page numbers, which depend on its own length, and that on them. Where the two chase
 * each other, it is on the verge of another page, and less room settles it. */
static PnpPlan *plan_leaflet(PnpRun *run, PnpDocument *document, const Binding *bound)
{
    PnpSheetOptions options = bound->binding;
    options.bound = !bound->output.apart;
    options.read_on_screen = TRUE;
    if (options.pages == PNP_PAGES_BACKS)
        options.pages = PNP_PAGES_FRONTS;

    gboolean two_sided = pnp_kit_is_two_sided(&options);
    int pages = USUAL_LEAFLET_PAGES;
    for (int attempt = 0; attempt < MOST_LEAFLET_ATTEMPTS; attempt++) {
        g_autoptr(PnpKitIndex) index =
            pnp_kit_index_new(run, (PnpEntry *const *)bound->printed->pdata, (int)bound->printed->len,
                              document, bound->output, pages);
        int sheets = two_sided ? (pages + 1) / 2 : pages, setbacks = attempt / 2;
        g_autoptr(PnpPart) part =
            pnp_kit_leaflet_new(run, bound->kit, index, &bound->binding, sheets, setbacks * SLACK_STEP);
        g_autoptr(PnpPlan) plan = part != NULL ? plan_own_pages(part, options) : NULL;
        if (plan == NULL)
            return NULL;

        if (plan->page_count == pages) {
            g_ptr_array_add(document->own_parts, g_steal_pointer(&part));
            return g_steal_pointer(&plan);
        }
        pages = plan->page_count;
    }

    pnp_error((PnpPlace){run->diags, bound->kit->definition->root->span, NULL}, "page-too-small",
              "use larger paper, or a smaller --margin",
              "the kit's guide finds no length that its page numbers fit");
    return NULL;
}

PnpDocument *pnp_kit_document_new(PnpRun *run, PnpEntry *const *entries, int count, PnpKitOutput output)
{
    g_autoptr(GPtrArray) printed = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        if (!entries[i]->part->kind->is_illustration)
            g_ptr_array_add(printed, entries[i]);

    Binding bound = {.kit = entries[0]->kit, .printed = printed, .output = output};
    if (!pnp_run_read_options(run, PNP_NO_SHEET, pnp_kit_get_sheet(bound.kit), PNP_NO_SHEET, &bound.binding))
        return NULL;
    bound.binding.bound = TRUE;

    /* Apart, each part keeps its own options, and a diagram is a file. */
    g_autoptr(PnpDocument) document = pnp_document_new(bound.kit->definition->name);
    if (!pnp_document_plan(run, document, (PnpEntry *const *)printed->pdata, (int)printed->len,
                           output.apart ? NULL : &bound.binding))
        return NULL;
    if (!output.apart && !add_figures(run, document, entries, count, &bound.binding))
        return NULL;

    gboolean holds_backs = bound.binding.pages == PNP_PAGES_BACKS && document->page_count > 0;
    PnpSection section = {.title = say(run, bound.kit, "guide.contents-title")};
    if (!pnp_job_is_partial(run->job) && !holds_backs) {
        section.plan = plan_leaflet(run, document, &bound);
        if (section.plan == NULL)
            return NULL;
    }

    if (output.apart)
        pnp_document_clear(document);
    document->has_guide = pnp_document_insert(document, 0, section);
    document->lacks_backs = document->has_guide && bound.binding.pages == PNP_PAGES_BACKS;
    return g_steal_pointer(&document);
}
