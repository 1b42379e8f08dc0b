/* Hands an archive's members to libzip, which is loaded only now. */
#include "write/archive.h"

#include "platform/libraries.h"

#include <zip.h>

/* 1 January 1980, the earliest that the format knows. */
#define DOS_DATE 0x21
#define CHUNK (1024 * 1024)

static struct {
    PNP_FUNCTION(zip_close);
    PNP_FUNCTION(zip_discard);
    PNP_FUNCTION(zip_file_add);
    PNP_FUNCTION(zip_file_set_dostime);
    PNP_FUNCTION(zip_open_from_source);
    PNP_FUNCTION(zip_set_file_compression);
    PNP_FUNCTION(zip_source_buffer_create);
    PNP_FUNCTION(zip_source_close);
    PNP_FUNCTION(zip_source_free);
    PNP_FUNCTION(zip_source_keep);
    PNP_FUNCTION(zip_source_open);
    PNP_FUNCTION(zip_source_read);
} api;

static const PnpSymbol symbols[] = {PNP_SYMBOL(api, zip_close),
                                    PNP_SYMBOL(api, zip_discard),
                                    PNP_SYMBOL(api, zip_file_add),
                                    PNP_SYMBOL(api, zip_file_set_dostime),
                                    PNP_SYMBOL(api, zip_open_from_source),
                                    PNP_SYMBOL(api, zip_set_file_compression),
                                    PNP_SYMBOL(api, zip_source_buffer_create),
                                    PNP_SYMBOL(api, zip_source_close),
                                    PNP_SYMBOL(api, zip_source_free),
                                    PNP_SYMBOL(api, zip_source_keep),
                                    PNP_SYMBOL(api, zip_source_open),
                                    PNP_SYMBOL(api, zip_source_read),
                                    {0}};
static PnpLibrary library = {"zip", 5, symbols, .same_version = 4};

typedef struct {
    char *name;
    GBytes *content;
    gboolean compress;
} Member;

struct PnpArchive {
    GArray *members;
    GHashTable *names; /* borrowed from those */
    gsize size;
};

static void clear_member(gpointer data)
{
    Member *member = data;
    g_free(member->name);
    g_bytes_unref(member->content);
}

PnpArchive *pnp_archive_new(void)
{
    PnpArchive *archive = g_new(PnpArchive, 1);
    *archive =
        (PnpArchive){g_array_new(FALSE, FALSE, sizeof(Member)), g_hash_table_new(g_str_hash, g_str_equal), 0};
    g_array_set_clear_func(archive->members, clear_member);
    return archive;
}

void pnp_archive_free(PnpArchive *archive)
{
    g_hash_table_unref(archive->names);
    g_array_unref(archive->members);
    g_free(archive);
}

void pnp_archive_add(PnpArchive *archive, const char *name, GBytes *content, gboolean compress)
{
    if (g_hash_table_contains(archive->names, name))
        return;

    Member member = {g_strdup(name), g_bytes_ref(content), compress};
    g_array_append_val(archive->members, member);
    g_hash_table_add(archive->names, member.name);
    archive->size += g_bytes_get_size(content);
}

gsize pnp_archive_get_size(const PnpArchive *archive)
{
    return archive->size;
}

static gboolean add_member(zip_t *zip, const Member *member)
{
    zip_source_t *source = api.zip_source_buffer_create(g_bytes_get_data(member->content, NULL),
                                                        g_bytes_get_size(member->content), 0, NULL);
    zip_int64_t index = source != NULL ? api.zip_file_add(zip, member->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        api.zip_source_free(source);
        return FALSE;
    }
    return api.zip_file_set_dostime(zip, (zip_uint64_t)index, 0, DOS_DATE, 0) == 0 &&
           api.zip_set_file_compression(zip, (zip_uint64_t)index,
                                        member->compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0) == 0;
}

static gboolean pack(const PnpArchive *archive, zip_source_t *packed)
{
    zip_t *zip = api.zip_open_from_source(packed, ZIP_TRUNCATE, NULL);
    if (zip == NULL)
        return FALSE;

    api.zip_source_keep(packed);
    gboolean sound = TRUE;
    for (guint i = 0; i < archive->members->len && sound; i++)
        sound = add_member(zip, &g_array_index(archive->members, Member, i));

    if (sound && api.zip_close(zip) == 0)
        return TRUE;
    api.zip_discard(zip);
    return FALSE;
}

static gboolean copy_out(zip_source_t *packed, FILE *stream)
{
    if (api.zip_source_open(packed) != 0)
        return FALSE;

    char *chunk = g_malloc(CHUNK);
    zip_int64_t length = 0;
    while ((length = api.zip_source_read(packed, chunk, CHUNK)) > 0)
        fwrite(chunk, 1, (gsize)length, stream);
    g_free(chunk);
    return api.zip_source_close(packed) == 0 && length == 0;
}

gboolean pnp_archive_write(const PnpArchive *archive, PnpOutputs *outputs, const char *path, GError **error)
{
    if (!pnp_library_load(&library)) {
        g_autofree char *file = pnp_library_file_name(&library);
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "'%s' needs the library %s, which is not installed", path, file);
        return FALSE;
    }

    FILE *stream = pnp_outputs_open(outputs, path, error);
    if (stream == NULL)
        return FALSE;

    zip_source_t *packed = api.zip_source_buffer_create(NULL, 0, 0, NULL);
    gboolean sound = packed != NULL && pack(archive, packed) && copy_out(packed, stream);
    api.zip_source_free(packed);
    if (!pnp_outputs_close(stream, path, error))
        return FALSE;

    if (!sound)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM, "there is not enough memory to pack '%s'", path);
    return sound;
}
