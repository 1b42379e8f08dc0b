/* The objects of a PDF file, through libharu. Entries reach it as text, through each dictionary's write_fn:
 * its own values clamp numbers at 32,767, cap a dictionary's size, and take 300 bytes an entry. */
#include "write/pdf/file.h"

#include "base/deflate.h"
#include "base/diag.h"

#include <errno.h>
#include <hpdf.h>
#include <hpdf_doc.h>
#include <libdeflate.h>

/* The bits of an object's id that are not flags. */
#define OBJECT_NUMBER_MASK 0xffffff
/* A longer piece goes into the digest by its CRC, which is twenty times as fast as MD5. */
#define MOST_DIGESTED_BYTES 65536

struct PnpPdfFile {
    HPDF_Doc doc;
    GPtrArray *objects; /* the first are the roots, in the order of PnpPdfRoot */
    GChecksum *checksum;
    char *digest;
    /* While saving: */
    PnpPdfSink sink;
    gsize written;
    GError *failure;
};

typedef struct {
    PnpPdfObject object;
    PnpPdfFile *file;
} Object;

static HPDF_STATUS before_write(HPDF_Dict dict)
{
    Object *self = dict->attr;
    PnpPdfObject *object = &self->object;
    if (self->file->failure != NULL ||
        (object->complete != NULL && !object->complete(object, &self->file->failure)))
        return HPDF_FILE_IO_ERROR;

    if (object->stream != NULL)
        g_string_append_printf(object->entries, "/Length %" G_GSIZE_FORMAT, g_bytes_get_size(object->stream));
    return HPDF_OK;
}

static HPDF_STATUS write_entries(HPDF_Dict dict, HPDF_Stream out)
{
    const GString *entries = ((PnpPdfObject *)dict->attr)->entries;
    return HPDF_Stream_Write(out, (const HPDF_BYTE *)entries->str, (HPDF_UINT)entries->len);
}

/* A stream of libharu's own would be a copy, with a second object for its length. */
static HPDF_STATUS write_stream(HPDF_Dict dict)
{
    Object *self = dict->attr;
    g_autoptr(GBytes) stream = g_steal_pointer(&self->object.stream);
    if (stream == NULL)
        return HPDF_OK;

    HPDF_Stream out = self->file->doc->stream;
    HPDF_STATUS status = HPDF_Stream_WriteStr(out, "\nstream\n");
    if (status == HPDF_OK)
        status = HPDF_Stream_Write(out, g_bytes_get_data(stream, NULL), (HPDF_UINT)g_bytes_get_size(stream));
    return status == HPDF_OK ? HPDF_Stream_WriteStr(out, "\nendstream") : status;
}

static void object_free(gpointer data)
{
    PnpPdfObject *object = data;
    g_string_free(object->entries, TRUE);
    g_bytes_unref(object->stream);
    g_free(object);
}

/* Where libharu could not make @dict, it remembers that, and saving fails. */
static PnpPdfObject *adopt(PnpPdfFile *file, HPDF_Dict dict, const char *entries)
{
    Object *self = g_new0(Object, 1);
    self->file = file;
    self->object.entries = g_string_new(entries);
    g_ptr_array_add(file->objects, self);

    if (dict != NULL) {
        self->object.number = (int)(dict->header.obj_id & OBJECT_NUMBER_MASK);
        dict->attr = self;
        dict->before_write_fn = before_write;
        dict->write_fn = write_entries;
        dict->after_write_fn = write_stream;
    }
    return &self->object;
}

PnpPdfFile *pnp_pdf_file_new(int minor_version, gboolean identified)
{
    PnpPdfFile *file = g_new0(PnpPdfFile, 1);
    file->objects = g_ptr_array_new_with_free_func(object_free);
    file->checksum = identified ? g_checksum_new(G_CHECKSUM_MD5) : NULL;

    HPDF_Doc doc = HPDF_New(NULL, NULL);
    if (doc == NULL)
        g_error("out of memory");
    file->doc = doc;
    doc->pdf_version = (HPDF_PDFVer)(HPDF_VER_14 + minor_version - 4);
    HPDF_Dict_RemoveElement(doc->root_pages, "Kids");
    HPDF_Dict_RemoveElement(doc->root_pages, "Count");
    HPDF_Dict_RemoveElement(doc->info, "Producer");

    const HPDF_Dict roots[] = {doc->catalog, doc->root_pages, doc->info, doc->trailer};
    for (gsize i = 0; i < G_N_ELEMENTS(roots); i++)
        adopt(file, roots[i], "");
    return file;
}

void pnp_pdf_file_free(PnpPdfFile *file)
{
    HPDF_Free(file->doc);
    g_ptr_array_unref(file->objects);
    g_clear_pointer(&file->checksum, g_checksum_free);
    g_free(file->digest);
    g_free(file);
}

PnpPdfObject *pnp_pdf_file_get_root(PnpPdfFile *file, PnpPdfRoot root)
{
    return g_ptr_array_index(file->objects, root);
}

PnpPdfObject *pnp_pdf_file_add_dict(PnpPdfFile *file, const char *entries)
{
    HPDF_Dict dict = HPDF_Dict_New(file->doc->mmgr);
    if (dict != NULL && HPDF_Xref_Add(file->doc->xref, dict) != HPDF_OK)
        dict = NULL;
    return adopt(file, dict, entries);
}

PnpPdfObject *pnp_pdf_file_add_stream(PnpPdfFile *file, const char *entries, GBytes *stream)
{
    PnpPdfObject *object = pnp_pdf_file_add_dict(file, entries);
    object->stream = stream;
    return object;
}

PnpPdfObject *pnp_pdf_file_add_deflated(PnpPdfFile *file, const char *entries, const void *data, gsize size)
{
    PnpPdfObject *object = pnp_pdf_file_add_stream(file, entries, pnp_deflate(data, size, PNP_DEFLATE_USUAL));
    g_string_append(object->entries, PNP_PDF_DEFLATED);
    return object;
}

const char *pnp_pdf_file_get_digest(PnpPdfFile *file)
{
    if (file->digest == NULL)
        file->digest = g_strdup(g_checksum_get_string(file->checksum));
    return file->digest;
}

static void add_to_digest(GChecksum *checksum, const guint8 *data, gsize size)
{
    if (size <= MOST_DIGESTED_BYTES) {
        g_checksum_update(checksum, data, (gssize)size);
        return;
    }

    guint32 sum = GUINT32_TO_BE(libdeflate_crc32(0, data, size));
    g_checksum_update(checksum, (const guint8 *)&sum, sizeof sum);
}

static HPDF_STATUS write_bytes(HPDF_Stream stream, const HPDF_BYTE *data, HPDF_UINT size)
{
    PnpPdfFile *file = stream->attr;
    if (file->failure != NULL)
        return HPDF_FILE_IO_ERROR;

    if (file->checksum != NULL && file->digest == NULL)
        add_to_digest(file->checksum, data, size);
    file->written += size;

    if (file->written > file->sink.most_bytes)
        g_set_error_literal(&file->failure, PNP_FAILURE, PNP_PDF_TOO_LARGE, "it is too large");
    else if (file->sink.stream == NULL)
        g_byte_array_append(file->sink.memory, data, size);
    else if (fwrite(data, 1, size, file->sink.stream) != size)
        g_set_error(&file->failure, PNP_FAILURE, 0, "cannot write '%s': %s", file->sink.path,
                    g_strerror(errno));
    return file->failure == NULL ? HPDF_OK : HPDF_FILE_IO_ERROR;
}

gboolean pnp_pdf_file_save(PnpPdfFile *file, PnpPdfSink sink, GError **error)
{
    file->sink = sink;
    file->doc->stream = HPDF_CallbackWriter_New(file->doc->mmgr, write_bytes, file);
    HPDF_STATUS status = HPDF_GetError(file->doc);
    if (status == HPDF_OK)
        status = HPDF_SaveToStream(file->doc);

    if (file->failure != NULL) {
        g_propagate_error(error, g_steal_pointer(&file->failure));
        return FALSE;
    }
    if (status != HPDF_OK) {
        g_set_error(error, PNP_FAILURE, 0, "cannot write '%s': libharu failed with 0x%lx", sink.path, status);
        return FALSE;
    }
    return TRUE;
}

void pnp_pdf_append_link(GString *out, const char *key, const PnpPdfObject *object)
{
    g_string_append(out, key);
    g_string_append_c(out, ' ');
    pnp_pdf_append_number(out, object->number, 0);
    g_string_append(out, "0 R");
}
