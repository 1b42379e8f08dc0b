/* Keeps one of each resource, and turns those that pages use into objects. */
#include "write/pdf/resources.h"

#include "platform/threads.h"

struct PnpPdfResources {
    PnpPdfFile *file;
    GHashTable *dictionaries; /* entries to their object */
    PnpLock lock;             /* of the next two */
    GHashTable *interned;
    GHashTable *forms;
};

static guint resource_hash(gconstpointer data)
{
    const PnpPdfResource *resource = data;
    guint hash = g_str_hash(resource->entries) ^ g_direct_hash(resource->mask);
    if (resource->content == NULL)
        return hash;
    for (guint i = 0; i < resource->uses->len; i++)
        hash = hash * 31 + g_direct_hash(g_array_index(resource->uses, PnpPdfUse, i).resource);
    return hash ^ g_bytes_hash(resource->content);
}

static gboolean uses_equal(const GArray *first, const GArray *second)
{
    if (first->len != second->len)
        return FALSE;

    for (guint i = 0; i < first->len; i++) {
        const PnpPdfUse *a = &g_array_index(first, PnpPdfUse, i);
        const PnpPdfUse *b = &g_array_index(second, PnpPdfUse, i);
        if (a->resource != b->resource || a->zoom != b->zoom)
            return FALSE;
    }
    return TRUE;
}

static gboolean resource_equal(gconstpointer first, gconstpointer second)
{
    const PnpPdfResource *a = first;
    const PnpPdfResource *b = second;
    if (a->kind != b->kind || a->mask != b->mask || strcmp(a->entries, b->entries) != 0)
        return FALSE;
    return a->content == NULL || (g_bytes_equal(a->content, b->content) && uses_equal(a->uses, b->uses));
}

static void resource_free(gpointer data)
{
    PnpPdfResource *resource = data;
    g_free((char *)resource->entries);
    g_bytes_unref(resource->content);
    g_clear_pointer(&resource->uses, g_array_unref);
    g_free(resource);
}

static guint key_hash(gconstpointer data)
{
    const PnpPdfFormKey *key = data;
    return g_direct_hash(key->font) + (guint)key->id * 3 + key->variant;
}

static gboolean key_equal(gconstpointer first, gconstpointer second)
{
    const PnpPdfFormKey *a = first;
    const PnpPdfFormKey *b = second;
    return a->font == b->font && a->id == b->id && a->variant == b->variant;
}

PnpPdfResources *pnp_pdf_resources_new(PnpPdfFile *file)
{
    PnpPdfResources *resources = g_new0(PnpPdfResources, 1);
    resources->file = file;
    resources->dictionaries = g_hash_table_new(g_str_hash, g_str_equal);
    resources->interned = g_hash_table_new_full(resource_hash, resource_equal, resource_free, NULL);
    resources->forms = g_hash_table_new_full(key_hash, key_equal, g_free, NULL);
    pnp_lock_init(&resources->lock);
    return resources;
}

void pnp_pdf_resources_free(PnpPdfResources *resources)
{
    g_hash_table_unref(resources->dictionaries);
    g_hash_table_unref(resources->interned);
    g_hash_table_unref(resources->forms);
    pnp_lock_clear(&resources->lock);
    g_free(resources);
}

PnpPdfResource *pnp_pdf_resources_intern(PnpPdfResources *resources, const PnpPdfResource *wanted)
{
    pnp_lock(&resources->lock);
    PnpPdfResource *resource = g_hash_table_lookup(resources->interned, wanted);
    if (resource == NULL) {
        resource = g_memdup2(wanted, sizeof *wanted);
        resource->entries = g_strdup(wanted->entries);
        if (wanted->content != NULL) {
            g_bytes_ref(wanted->content);
            g_array_ref(wanted->uses);
        }
        g_hash_table_add(resources->interned, resource);
    }
    pnp_unlock(&resources->lock);
    return resource;
}

PnpPdfResource *pnp_pdf_resources_recall(PnpPdfResources *resources, const PnpPdfFormKey *key)
{
    pnp_lock(&resources->lock);
    PnpPdfResource *form = g_hash_table_lookup(resources->forms, key);
    pnp_unlock(&resources->lock);
    return form;
}

void pnp_pdf_resources_remember(PnpPdfResources *resources, const PnpPdfFormKey *key, PnpPdfResource *form)
{
    pnp_lock(&resources->lock);
    g_hash_table_insert(resources->forms, g_memdup2(key, sizeof *key), form);
    pnp_unlock(&resources->lock);
}

static PnpPdfObject *place_dictionary(PnpPdfResources *resources, const GArray *uses);

static void place(PnpPdfResources *resources, PnpPdfResource *resource)
{
    if (resource->object != NULL || resource->kind == PNP_PDF_COLOR_SPACE)
        return;

    if (resource->make_object != NULL) {
        resource->object = resource->make_object(resource);
    } else if (resource->content != NULL) {
        resource->object =
            pnp_pdf_file_add_stream(resources->file, resource->entries, g_bytes_ref(resource->content));
        pnp_pdf_append_link(resource->object->entries, PNP_PDF_DEFLATED "/Resources",
                            place_dictionary(resources, resource->uses));
    } else {
        resource->object = pnp_pdf_file_add_dict(resources->file, resource->entries);
    }

    if (resource->mask != NULL) {
        place(resources, resource->mask);
        pnp_pdf_append_link(resource->object->entries, "/SMask<</S/Luminosity/G", resource->mask->object);
        g_string_append(resource->object->entries, ">>");
    }
}

static void append_names(GString *out, const GArray *uses, PnpPdfKind kind)
{
    static const char *const openings[] = {"/Font<<", "/XObject<<", "/ExtGState<<", "/ColorSpace<<",
                                           "/Shading<<"};
    const gsize start = out->len;
    for (guint i = 0; i < uses->len; i++) {
        const PnpPdfResource *resource = g_array_index(uses, PnpPdfUse, i).resource;
        if (resource->kind != kind)
            continue;

        if (out->len == start)
            g_string_append(out, openings[kind]);
        char name[16];
        g_snprintf(name, sizeof name, "/R%u", i);
        if (kind == PNP_PDF_COLOR_SPACE) {
            g_string_append(out, name);
            g_string_append(out, resource->entries);
        } else {
            pnp_pdf_append_link(out, name, resource->object);
        }
    }

    if (out->len > start)
        g_string_append(out, ">>");
}

static PnpPdfObject *place_dictionary(PnpPdfResources *resources, const GArray *uses)
{
    for (guint i = 0; i < uses->len; i++)
        place(resources, g_array_index(uses, PnpPdfUse, i).resource);

    g_autoptr(GString) entries = g_string_new(NULL);
    for (PnpPdfKind kind = 0; kind < PNP_PDF_KIND_COUNT; kind++)
        append_names(entries, uses, kind);

    PnpPdfObject *object = g_hash_table_lookup(resources->dictionaries, entries->str);
    if (object == NULL) {
        object = pnp_pdf_file_add_dict(resources->file, entries->str);
        g_hash_table_insert(resources->dictionaries, object->entries->str, object);
    }
    return object;
}

static void raise_zooms(const GArray *uses, double zoom)
{
    for (guint i = 0; i < uses->len; i++) {
        const PnpPdfUse *use = &g_array_index(uses, PnpPdfUse, i);
        if (use->zoom * zoom <= use->resource->zoom)
            continue;
        use->resource->zoom = use->zoom * zoom;
        if (use->resource->uses != NULL)
            raise_zooms(use->resource->uses, use->resource->zoom);
    }
}

PnpPdfObject *pnp_pdf_resources_place(PnpPdfResources *resources, const GArray *uses)
{
    raise_zooms(uses, 1);
    return place_dictionary(resources, uses);
}
