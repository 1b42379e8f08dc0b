/* Knows the objects of an SVG file by name, and makes one of them ready for librsvg. */
#include "art/svg/sprites.h"

#include "art/svg/cascade.h"
#include "art/svg/elements.h"
#include "base/words.h"

#include <string.h>

#define MOST_LISTED 8
/* Editors make up ids such as "path4504". */
#define MADE_UP_DIGITS 3

static gboolean can_be_drawn(const PnpSvgNode *node)
{
    PnpSvgRole role = pnp_svg_kind_of(node)->role;
    if (role == PNP_SVG_SILENT)
        return pnp_svg_node_is(node, "symbol tspan") || pnp_svg_is_framed(node);
    return role != PNP_SVG_EFFECT && role != PNP_SVG_ANIMATION;
}

static void add_names(PnpSvgSprites *sprites, const char *attribute)
{
    const PnpSvgNode *root = sprites->document.root;
    for (const PnpSvgNode *node = root; node != NULL; node = pnp_svg_node_after(node, root)) {
        const char *name = pnp_svg_attribute(node, attribute);
        if (pnp_has_text(name) && !g_hash_table_contains(sprites->objects, name) && can_be_drawn(node)) {
            g_hash_table_insert(sprites->objects, (char *)name, (PnpSvgNode *)node);
            g_ptr_array_add(sprites->names, (char *)name);
        }
    }
}

static gboolean has_element(const PnpSvgDocument *document, const char *name)
{
    const PnpSvgNode *node = document->root;
    while (node != NULL && !pnp_svg_node_is(node, name))
        node = pnp_svg_node_after(node, document->root);
    return node != NULL;
}

gboolean pnp_svg_sprites_open(PnpSvgSprites *sprites, const char *path, GBytes *file, PnpStamps *files,
                              GError **error)
{
    *sprites = (PnpSvgSprites){.findings = pnp_svg_findings_new(),
                               .objects = g_hash_table_new(g_str_hash, g_str_equal),
                               .names = g_ptr_array_new()};
    PnpSvgJob job = {.path = path, .files = files, .findings = sprites->findings};
    if (!pnp_svg_document_read(&sprites->document, file, error) ||
        !pnp_svg_cascade(&sprites->document, &job, error))
        return FALSE;

    add_names(sprites, "id");
    add_names(sprites, "inkscape:label");
    g_ptr_array_add(sprites->names, NULL);

    sprites->has_text = has_element(&sprites->document, "text");
    if (has_element(&sprites->document, "view"))
        sprites->reaches = pnp_svg_find_reaches(&sprites->document);
    return TRUE;
}

void pnp_svg_sprites_clear(PnpSvgSprites *sprites)
{
    pnp_svg_document_clear(&sprites->document);
    g_clear_pointer(&sprites->findings, g_array_unref);
    g_clear_pointer(&sprites->objects, g_hash_table_unref);
    g_clear_pointer(&sprites->reaches, g_hash_table_unref);
    g_clear_pointer(&sprites->names, g_ptr_array_unref);
}

static gboolean looks_made_up(const char *name)
{
    int digits = 0;
    for (const char *at = name; *at != '\0'; at++)
        digits += g_ascii_isdigit(*at) ? 1 : 0;
    return digits >= MADE_UP_DIGITS ||
           (digits > 0 && (g_str_has_prefix(name, "layer") || g_str_has_prefix(name, "svg")));
}

char *pnp_svg_sprites_suggest(const PnpSvgSprites *sprites, const char *name)
{
    const char *const *names = (const char *const *)sprites->names->pdata;
    char *nearest = pnp_suggest(name, names);
    if (nearest != NULL)
        return nearest;

    g_autoptr(GString) listed = g_string_new(NULL);
    int count = 0;
    for (; *names != NULL && count <= MOST_LISTED; names++)
        if (!looks_made_up(*names) && count++ < MOST_LISTED)
            g_string_append_printf(listed, "%s'%.60s'", count > 1 ? ", " : "", *names);

    if (count == 0)
        return g_strdup(
            "give the object that id or label in your editor (Inkscape: Object > Object Properties)");
    return g_strdup_printf("it has %s%s", listed->str, count > MOST_LISTED ? " and more" : "");
}

/* Text, linked pictures and styles draw right only after a survey, and what the survey finds depends on the
 * page. So this is a survey of its own, without a page, whose findings do not count. */
static gboolean measure(const PnpSvgJob *job, const PnpSvgObject *object, PnpRect *ink, GError **error)
{
    g_autoptr(GArray) findings = pnp_svg_findings_new();
    g_autoptr(GArray) placed = pnp_svg_placed_new();
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    PnpSvgJob trial = {job->path, job->files, job->fonts, findings, pictures, placed, .is_boundless = TRUE};

    g_auto(PnpSvgDocument) document = {0};
    PnpSize page = pnp_svg_extract(&document, object->sprites, object->node);
    g_autoptr(GBytes) source = pnp_svg_source_prepare_styled(&trial, &document, error);
    return source != NULL && pnp_svg_find_ink(source, page, trial.has_effects, ink);
}

GBytes *pnp_svg_object_prepare(PnpSvgJob *job, const PnpSvgObject *object, GError **error)
{
    PnpRect ink = {0};
    gboolean is_cropped = !object->keeps_page && !pnp_svg_is_framed(object->node);
    if (is_cropped && !measure(job, object, &ink, error))
        return NULL;

    const GArray *findings = object->sprites->findings;
    for (guint i = 0; i < findings->len; i++) {
        const PnpSvgFinding *finding = &g_array_index(findings, PnpSvgFinding, i);
        pnp_svg_find(job->findings, finding->kind, finding->spot, finding->hint, "%s", finding->message);
    }

    g_auto(PnpSvgDocument) document = {0};
    PnpSize page = pnp_svg_extract(&document, object->sprites, object->node);
    pnp_svg_show_area(&document, is_cropped ? ink : pnp_rect_of_size(page));
    return pnp_svg_source_prepare_styled(job, &document, error);
}
