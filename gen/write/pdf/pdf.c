/* The PDF writer: pages, their tree and their bookmarks. docs/pdf.md says what is in the files, and why. */
#include "write/pdf/pdf.h"

#include "base/length.h"
#include "base/limits.h"
#include "write/pdf/content.h"
#include "write/pdf/info.h"
#include "write/pdf/links.h"

#include <math.h>

/* The longest side that viewers accept, in a page's own units. */
#define MAX_PAGE_UNITS 14400
#define PAGES_PER_BRANCH 128

typedef struct {
    char *entries; /* the boxes, and any group */
    GBytes *content;
    GArray *uses;
    GArray *links; /* may be NULL */
    char *bookmark;
    int bookmark_depth;
} EncodedPage;

/* An entry of the outline, or its root. */
typedef struct {
    PnpPdfObject *object;
    PnpPdfObject *last_child;
    int child_count;
} Bookmark;

typedef enum { FOLDED, UNFOLDED } Folding;

typedef struct {
    PnpWriter writer;
    PnpOutputs *outputs;
    char *path;
    PnpPdfContext context;
    PnpPdfFile *file;
    PnpPdfLinks *links;
    GHashTable *contents; /* a page's stream to its object */
    int page_count;
    PnpPdfObject *branch; /* of the page tree, with its array of kids still open */
    Bookmark outline, chapter;
} Writer;

static void encoded_page_free(gpointer data)
{
    EncodedPage *page = data;
    g_free(page->entries);
    g_bytes_unref(page->content);
    g_array_unref(page->uses);
    g_clear_pointer(&page->links, g_array_unref);
    g_free(page->bookmark);
    g_free(page);
}

static PnpRect to_page_units(PnpRect box, PnpSize page, double unit)
{
    return pnp_matrix_rect((PnpMatrix){1 / unit, 0, 0, -1 / unit, 0, page.height / unit}, box);
}

static void append_page_box(GString *out, const char *key, PnpRect box, PnpSize page, double unit)
{
    pnp_pdf_append_box(out, key, to_page_units(box, page, unit));
}

/* Returns: (nullable). */
static GArray *find_links(const PnpPage *page, double unit)
{
    GArray *links = page->list != NULL ? pnp_list_collect_links(page->list) : NULL;
    for (guint i = 0; links != NULL && i < links->len; i++) {
        PnpLink *link = &g_array_index(links, PnpLink, i);
        link->box = to_page_units(link->box, page->size, unit);
    }
    return links;
}

static char *page_entries(const PnpPage *page, double unit, gboolean for_shop, gboolean transparent)
{
    GString *out = g_string_new(NULL);
    const PnpRect whole = pnp_rect_of_size(page->size);
    append_page_box(out, "/MediaBox", whole, page->size, unit);
    if (for_shop) {
        const PnpRect bleed = page->bleed.width > 0 ? pnp_rect_intersect(page->bleed, whole) : whole;
        const PnpRect trim = page->trim.width > 0 ? pnp_rect_intersect(page->trim, whole) : whole;
        append_page_box(out, "/BleedBox", pnp_rect_union(bleed, trim), page->size, unit);
        append_page_box(out, "/TrimBox", trim, page->size, unit);
    }
    if (unit > 1) {
        g_string_append(out, "/UserUnit ");
        pnp_pdf_append_number(out, unit, 0);
    }

    /* Without it, Adobe's viewers blend the page in CMYK, which dulls all its colours. In PDF/X the output
     * intent says how to blend. */
    if (transparent && !for_shop)
        g_string_append(out, "/Group<</S/Transparency/CS/DeviceRGB>>");
    return g_string_free(out, FALSE);
}

static PnpList *prepare_list(const PnpPdfContext *context, const PnpPage *page, GError **error)
{
    if (page->list == NULL)
        return pnp_list_new();
    if (context->options.prepare == NULL)
        return pnp_list_ref(page->list);
    return context->options.prepare(context, page, error);
}

static gpointer encode(PnpWriter *writer, const PnpPage *page, GError **error)
{
    const Writer *self = (Writer *)writer;
    const PnpPdfOptions *options = &self->context.options;
    const double side = fmax(page->size.width, page->size.height);
    const double unit = fmax(ceil(side / MAX_PAGE_UNITS), 1);
    if (unit > 1 && pnp_pdf_is_x1a(options)) {
        g_set_error(error, PNP_FAILURE, 0,
                    "cannot write '%s': a page of %s mm is longer than the 5080 mm of PDF/X-1a; use PDF/X-4",
                    self->path, pnp_mm(side).text);
        return NULL;
    }

    g_autoptr(PnpList) list = prepare_list(&self->context, page, error);
    if (list == NULL)
        return NULL;

    EncodedPage *encoded = g_new0(EncodedPage, 1);
    gboolean transparent = FALSE;
    encoded->content =
        pnp_pdf_encode_page(&self->context, list, page->size, unit, &encoded->uses, &transparent);
    encoded->entries = page_entries(page, unit, options->separator != NULL, transparent);
    /* PDF/X allows no annotation on what is printed. */
    encoded->links = options->separator == NULL ? find_links(page, unit) : NULL;
    encoded->bookmark = g_strdup(page->bookmark);
    encoded->bookmark_depth = page->bookmark_depth;
    return encoded;
}

static PnpPdfObject *add_child(Bookmark *parent, PnpPdfFile *file)
{
    PnpPdfObject *child = pnp_pdf_file_add_dict(file, "");
    pnp_pdf_append_link(child->entries, "/Parent", parent->object);
    if (parent->last_child == NULL) {
        pnp_pdf_append_link(parent->object->entries, "/First", child);
    } else {
        pnp_pdf_append_link(parent->last_child->entries, "/Next", child);
        pnp_pdf_append_link(child->entries, "/Prev", parent->last_child);
    }

    parent->last_child = child;
    parent->child_count++;
    return child;
}

static void end_bookmark(const Bookmark *bookmark, Folding folding)
{
    if (bookmark->last_child == NULL)
        return;

    /* A negative count shows an entry folded up. */
    const int count = folding == FOLDED ? -bookmark->child_count : bookmark->child_count;
    g_string_append_printf(bookmark->object->entries, "/Last %d 0 R/Count %d", bookmark->last_child->number,
                           count);
}

static void add_bookmark(Writer *self, const EncodedPage *encoded, const PnpPdfObject *page)
{
    if (self->outline.object == NULL) {
        self->outline.object = pnp_pdf_file_add_dict(self->file, "/Type/Outlines");
        pnp_pdf_append_link(pnp_pdf_file_get_root(self->file, PNP_PDF_CATALOG)->entries, "/Outlines",
                            self->outline.object);
    }

    const gboolean nested = encoded->bookmark_depth > 0 && self->chapter.object != NULL;
    PnpPdfObject *entry = add_child(nested ? &self->chapter : &self->outline, self->file);
    pnp_pdf_append_text(entry->entries, "/Title", encoded->bookmark);
    g_string_append_printf(entry->entries, "/Dest[%d 0 R/Fit]", page->number);

    if (encoded->bookmark_depth == 0) {
        end_bookmark(&self->chapter, FOLDED);
        self->chapter = (Bookmark){.object = entry};
    }
}

static void end_branch(const Writer *self)
{
    if (self->branch != NULL)
        g_string_append_printf(self->branch->entries, "]/Count %d",
                               (self->page_count - 1) % PAGES_PER_BRANCH + 1);
}

static PnpPdfObject *add_to_tree(Writer *self)
{
    if (self->page_count % PAGES_PER_BRANCH == 0) {
        PnpPdfObject *tree = pnp_pdf_file_get_root(self->file, PNP_PDF_PAGE_TREE);
        end_branch(self);
        self->branch = pnp_pdf_file_add_dict(self->file, "/Type/Pages");
        pnp_pdf_append_link(tree->entries, "", self->branch);
        pnp_pdf_append_link(self->branch->entries, "/Parent", tree);
        g_string_append(self->branch->entries, "/Kids[");
    }

    PnpPdfObject *page = pnp_pdf_file_add_dict(self->file, "/Type/Page");
    pnp_pdf_append_link(self->branch->entries, "", page);
    pnp_pdf_append_link(page->entries, "/Parent", self->branch);
    self->page_count++;
    return page;
}

/* A deflated stream ends in a checksum, which saves the one thread that adds pages from reading it all. */
static guint hash_deflated(gconstpointer stream)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data((GBytes *)stream, &size);
    guint hash = (guint)size;
    for (gsize i = size - MIN(size, sizeof(guint32)); i < size; i++)
        hash = hash * 257 + bytes[i];
    return hash;
}

static PnpPdfObject *add_content(Writer *self, GBytes *content)
{
    PnpPdfObject *object = g_hash_table_lookup(self->contents, content);
    if (object == NULL) {
        object = pnp_pdf_file_add_stream(self->file, PNP_PDF_DEFLATED, g_bytes_ref(content));
        g_hash_table_insert(self->contents, content, object);
    }
    return object;
}

static gboolean add(PnpWriter *writer, gpointer data, GError **error G_GNUC_UNUSED)
{
    Writer *self = (Writer *)writer;
    EncodedPage *encoded = data;
    PnpPdfObject *page = add_to_tree(self);
    g_string_append(page->entries, encoded->entries);
    pnp_pdf_append_link(page->entries, "/Contents", add_content(self, encoded->content));
    pnp_pdf_append_link(page->entries, "/Resources",
                        pnp_pdf_resources_place(self->context.resources, encoded->uses));
    if (encoded->bookmark != NULL)
        add_bookmark(self, encoded, page);
    if (encoded->links != NULL)
        pnp_pdf_links_add_page(self->links, page, g_steal_pointer(&encoded->links));

    encoded_page_free(encoded);
    return TRUE;
}

char *pnp_pdf_size_text(double bytes)
{
    const double mebibytes = bytes / (1 << 20);
    return mebibytes < 1000 ? g_strdup_printf("%s MiB", pnp_number_text(mebibytes, 1).text)
                            : g_strdup_printf("%s GiB", pnp_number_text(mebibytes / 1024, 2).text);
}

static gboolean save(const Writer *self, GError **error)
{
    FILE *out = pnp_outputs_open(self->outputs, self->path, error);
    if (out == NULL)
        return FALSE;

    const gsize asked = self->context.options.most_bytes, most = asked > 0 ? asked : PNP_MAX_PDF_BYTES;
    g_autoptr(GError) failure = NULL;
    if (pnp_pdf_file_save(self->file, (PnpPdfSink){out, NULL, self->path, most}, &failure))
        return pnp_outputs_close(out, self->path, error);

    pnp_outputs_close(out, self->path, NULL);
    if (!g_error_matches(failure, PNP_FAILURE, PNP_PDF_TOO_LARGE)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }

    pnp_outputs_withdraw_last(self->outputs);
    g_autofree char *size = pnp_pdf_size_text((double)most);
    g_set_error(error, PNP_FAILURE, PNP_PDF_TOO_LARGE,
                "cannot write '%s': a PDF file holds at most %s; --max-dpi makes its pictures smaller",
                self->path, size);
    return FALSE;
}

static gboolean complete(Writer *self, GError **error)
{
    end_branch(self);
    g_string_append_printf(pnp_pdf_file_get_root(self->file, PNP_PDF_PAGE_TREE)->entries, "]/Count %d",
                           self->page_count);
    end_bookmark(&self->chapter, FOLDED);
    end_bookmark(&self->outline, UNFOLDED);
    pnp_pdf_links_write(self->links);

    if (!pnp_pdf_fonts_embed(self->context.fonts, error))
        return FALSE;
    pnp_pdf_describe(self->file, &self->context.options);
    return TRUE;
}

static gboolean finish(PnpWriter *writer, GError **error)
{
    return complete((Writer *)writer, error) && save((Writer *)writer, error);
}

static void writer_free(PnpWriter *writer)
{
    Writer *self = (Writer *)writer;
    g_hash_table_unref(self->contents);
    pnp_pdf_pictures_free(self->context.pictures);
    pnp_pdf_fonts_free(self->context.fonts);
    pnp_pdf_resources_free(self->context.resources);
    pnp_pdf_links_free(self->links);
    pnp_pdf_file_free(self->file);
    g_free((char *)self->context.options.language);
    g_free((char *)self->context.options.title);
    g_free(self->path);
    g_free(self);
}

/* The x of PDF 1.x. */
static int minor_version(const PnpPdfOptions *options)
{
    if (options->separator == NULL)
        return 7;
    return pnp_pdf_is_x1a(options) ? 4 : 6;
}

PnpWriter *pnp_pdf_writer_new(PnpOutputs *outputs, const char *path, const PnpPdfOptions *options)
{
    const gboolean for_shop = options->separator != NULL;
    Writer *self = g_new0(Writer, 1);
    self->writer = (PnpWriter){encode, add, encoded_page_free, finish, writer_free, .dpi = 0};
    self->outputs = outputs;
    self->path = g_strdup(path);
    self->file = pnp_pdf_file_new(minor_version(options), for_shop);
    self->links = pnp_pdf_links_new(self->file);
    self->contents = g_hash_table_new(hash_deflated, g_bytes_equal);

    self->context.options = *options;
    self->context.options.title = g_strdup(options->title);
    self->context.options.language = g_strdup(options->language);
    self->context.resources = pnp_pdf_resources_new(self->file);
    self->context.fonts = pnp_pdf_fonts_new(self->file);
    self->context.pictures = pnp_pdf_pictures_new(self->file, &self->context.options);

    g_string_append(pnp_pdf_file_get_root(self->file, PNP_PDF_PAGE_TREE)->entries, "/Kids[");
    return &self->writer;
}

GBytes *pnp_pdf_from_page(const PnpPage *page, const PnpPdfOptions *options, GError **error)
{
    g_autoptr(PnpWriter) writer = pnp_pdf_writer_new(NULL, options->title, options);
    Writer *self = (Writer *)writer;
    gpointer encoded = encode(writer, page, error);
    if (encoded == NULL || !add(writer, encoded, error) || !complete(self, error))
        return NULL;

    g_autoptr(GByteArray) memory = g_byte_array_new();
    if (!pnp_pdf_file_save(self->file, (PnpPdfSink){NULL, memory, self->path, PNP_MAX_PDF_BYTES}, error))
        return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&memory));
}
