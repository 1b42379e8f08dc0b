/* Keeps each page's links until all pages are known, since most lead to a later one. */
#include "write/pdf/links.h"

typedef struct {
    PnpPdfObject *object;
    GArray *links; /* PnpLink */
} Page;

typedef struct {
    int page; /* the number of its object */
    PnpPoint at;
} Destination;

struct PnpPdfLinks {
    PnpPdfFile *file;
    GArray *pages;
    GHashTable *destinations; /* by anchor */
};

static void clear_page(gpointer page)
{
    g_array_unref(((Page *)page)->links);
}

PnpPdfLinks *pnp_pdf_links_new(PnpPdfFile *file)
{
    PnpPdfLinks *links = g_new(PnpPdfLinks, 1);
    *links = (PnpPdfLinks){file, g_array_new(FALSE, FALSE, sizeof(Page)),
                           g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    g_array_set_clear_func(links->pages, clear_page);
    return links;
}

void pnp_pdf_links_free(PnpPdfLinks *links)
{
    g_array_unref(links->pages);
    g_hash_table_unref(links->destinations);
    g_free(links);
}

void pnp_pdf_links_add_page(PnpPdfLinks *links, PnpPdfObject *page, GArray *found)
{
    g_array_append_vals(links->pages, &(Page){page, found}, 1);

    for (guint i = 0; i < found->len; i++) {
        const PnpLink *link = &g_array_index(found, PnpLink, i);
        if (link->kind != PNP_LINK_ANCHOR || g_hash_table_contains(links->destinations, link->anchor))
            continue;

        Destination destination = {page->number, {link->box.x, link->box.y + link->box.height}};
        g_hash_table_insert(links->destinations, (gpointer)link->anchor,
                            g_memdup2(&destination, sizeof destination));
    }
}

/* Returns: (nullable): NULL where @link leads nowhere. */
static PnpPdfObject *add_annotation(const PnpPdfLinks *links, const PnpLink *link)
{
    const Destination *destination =
        link->kind == PNP_LINK_TO_ANCHOR ? g_hash_table_lookup(links->destinations, link->anchor) : NULL;
    if (destination == NULL && link->kind != PNP_LINK_TO_WEB)
        return NULL;

    PnpPdfObject *annotation = pnp_pdf_file_add_dict(links->file, "/Type/Annot/Subtype/Link/Border[0 0 0]");
    GString *out = annotation->entries;
    pnp_pdf_append_box(out, "/Rect", link->box);
    if (destination == NULL) {
        pnp_pdf_append_text(out, "/A<</S/URI/URI", link->address);
        g_string_append(out, ">>");
        return annotation;
    }

    g_string_append_printf(out, "/Dest[%d 0 R/XYZ ", destination->page);
    pnp_pdf_append_number(out, destination->at.x, 2);
    pnp_pdf_append_number(out, destination->at.y, 2);
    g_string_append(out, "null]"); /* the reader's zoom stays */
    return annotation;
}

void pnp_pdf_links_write(PnpPdfLinks *links)
{
    for (guint i = 0; i < links->pages->len; i++) {
        const Page *page = &g_array_index(links->pages, Page, i);
        g_autoptr(GString) annotations = g_string_new(NULL);
        for (guint j = 0; j < page->links->len; j++) {
            const PnpPdfObject *annotation = add_annotation(links, &g_array_index(page->links, PnpLink, j));
            if (annotation != NULL)
                pnp_pdf_append_link(annotations, "", annotation);
        }

        if (annotations->len > 0)
            g_string_append_printf(page->object->entries, "/Annots[%s]", annotations->str);
    }
}
