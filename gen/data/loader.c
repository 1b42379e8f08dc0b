/* Reads users' files within the size limit, and remembers their paths. */
#include "data/loader.h"

#include "base/limits.h"
#include "base/sniff.h"
#include "base/words.h"
#include "platform/files.h"
#include "platform/process.h"
#include "platform/threads.h"

#include <errno.h>
#include <string.h>

#define READ_CHUNK ((gsize)64 * 1024)
/* Text may have a stray control code, but not so many in its first bytes. */
#define BINARY_HEAD 256
#define MOST_CONTROLS 4

typedef struct {
    PnpSource name, bytes, text;
} File;

typedef struct {
    gpointer data;
    GDestroyNotify destroy;
} Kept;

struct PnpLoader {
    PnpLock lock;
    GHashTable *files;
    GArray *kept;
};

static void file_free(gpointer data)
{
    File *file = data;
    g_free((char *)file->bytes.text);
    g_free((char *)file->text.text);
    g_free(file);
}

PnpLoader *pnp_loader_new(void)
{
    PnpLoader *loader = g_new0(PnpLoader, 1);
    pnp_lock_init(&loader->lock);
    loader->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
    loader->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    return loader;
}

void pnp_loader_free(PnpLoader *loader)
{
    if (loader == NULL)
        return;

    for (guint i = loader->kept->len; i > 0; i--) {
        Kept kept = g_array_index(loader->kept, Kept, i - 1);
        kept.destroy(kept.data);
    }

    g_array_unref(loader->kept);
    g_hash_table_unref(loader->files);
    pnp_lock_clear(&loader->lock);
    g_free(loader);
}

static File *find_file(PnpLoader *loader, const char *path)
{
    File *file = g_hash_table_lookup(loader->files, path);
    if (file != NULL)
        return file;

    char *key = g_strdup(path);
    PnpSource named = {.path = strcmp(path, "-") == 0 ? "<stdin>" : key};
    file = g_new(File, 1);
    *file = (File){named, named, named};
    g_hash_table_insert(loader->files, key, file);
    return file;
}

static void report_unreadable(const char *path, int cause, PnpPlace place)
{
    g_autofree char *hint = NULL;
    if (cause == ENOENT) {
        g_autofree char *folder = g_path_get_dirname(path);
        g_autofree char *name = g_path_get_basename(path);
        g_autoptr(GPtrArray) names = pnp_folder_list(folder);
        g_ptr_array_add(names, NULL);
        hint = pnp_suggest(name, (const char *const *)names->pdata);
    }
    pnp_error(place, "unreadable-file", hint, "cannot read '%s': %s", path, g_strerror(cause));
}

static gboolean report_too_large(const PnpSource *source, PnpPlace place)
{
    pnp_error(place, "limit", NULL, "'%s' is larger than the limit of 64 MiB for a definition or table",
              source->path);
    return FALSE;
}

static gboolean read_stream(FILE *stream, gsize expected, PnpSource *source, PnpPlace place)
{
    g_autoptr(GString) bytes = g_string_sized_new(expected + 1);
    while (!feof(stream) && !ferror(stream) && bytes->len <= (gsize)PNP_MAX_FILE_BYTES) {
        gsize start = bytes->len, wanted = start == 0 && expected > 0 ? expected + 1 : READ_CHUNK;
        g_string_set_size(bytes, start + wanted);
        g_string_truncate(bytes, start + fread(bytes->str + start, 1, wanted, stream));
    }

    if (ferror(stream)) {
        report_unreadable(source->path, errno, place);
        return FALSE;
    }
    if (bytes->len > (gsize)PNP_MAX_FILE_BYTES)
        return report_too_large(source, place);

    source->length = bytes->len;
    source->text = g_string_free(g_steal_pointer(&bytes), FALSE);
    return TRUE;
}

static gboolean read_bytes(const char *path, PnpSource *source, PnpPlace place)
{
    if (source->text != NULL)
        return TRUE;
    if (strcmp(path, "-") == 0)
        return read_stream(pnp_standard_input(), 0, source, place);

    PnpFileStatus status;
    if (!pnp_file_examine(path, &status)) {
        report_unreadable(path, errno, place);
        return FALSE;
    }
    if (status.type != PNP_FILE_PLAIN) { /* a pipe could wait for ever */
        pnp_error(place, "unreadable-file", NULL, "cannot read '%s': it is %s", path,
                  status.type == PNP_FILE_FOLDER ? "a folder" : "not an ordinary file");
        return FALSE;
    }
    if (status.size > (gint64)PNP_MAX_FILE_BYTES)
        return report_too_large(source, place);

    FILE *stream = pnp_file_open(path);
    if (stream == NULL) {
        report_unreadable(path, errno, place);
        return FALSE;
    }
    gboolean whole = read_stream(stream, (gsize)status.size, source, place);
    fclose(stream);
    return whole;
}

const PnpSource *pnp_loader_read(PnpLoader *loader, const char *path, PnpPlace place)
{
    pnp_lock(&loader->lock);
    File *file = find_file(loader, path);
    gboolean whole = read_bytes(path, &file->bytes, place);
    pnp_unlock(&loader->lock);
    return whole ? &file->bytes : NULL;
}

void pnp_loader_pretend(PnpLoader *loader, const char *path, PnpBytes bytes)
{
    pnp_lock(&loader->lock);
    PnpSource *source = &find_file(loader, path)->bytes;
    g_assert(source->text == NULL);
    source->text = g_string_free(g_string_new_len(bytes.data, (gssize)bytes.length), FALSE);
    source->length = bytes.length;
    pnp_unlock(&loader->lock);
}

/* Notepad's "Unicode" is UTF-16, which shows in its mark or in the zero half of its first letter. */
const char *pnp_detect_utf16(PnpBytes bytes)
{
    const guint8 *start = (const guint8 *)bytes.data;
    if (bytes.length < 2)
        return NULL;

    if ((start[0] == 0xff && start[1] == 0xfe) || (start[0] != 0 && start[1] == 0))
        return "UTF-16LE";
    if ((start[0] == 0xfe && start[1] == 0xff) || (start[0] == 0 && start[1] != 0))
        return "UTF-16BE";
    return NULL;
}

static void report_not_utf8(const PnpSource *bytes, const char *bad, PnpPlace place)
{
    place.span = pnp_span_at(bytes, (gsize)(bad - bytes->text));
    pnp_error(place, "encoding", "save the file as UTF-8", "the byte 0x%02X is not UTF-8 text", (guint8)*bad);
}

/* Gives @source a copy of @text without a byte-order mark, and with LF for CR LF and for a lone CR. */
static void set_clean_text(PnpSource *source, const char *text)
{
    char *clean = g_strdup(g_str_has_prefix(text, PNP_UTF8_MARK) ? text + strlen(PNP_UTF8_MARK) : text);
    char *end = clean;
    for (const char *at = clean; *at != '\0'; at++) {
        if (*at != '\r')
            *end++ = *at;
        else if (at[1] != '\n')
            *end++ = '\n';
    }
    *end = '\0';

    source->text = clean;
    source->length = (gsize)(end - clean);
}

static gboolean decode(File *file, PnpPlace place)
{
    if (file->text.text != NULL)
        return TRUE;

    const char *text = file->bytes.text, *bad = NULL;
    gsize length = file->bytes.length, converted_length = 0;
    const char *utf16 = pnp_detect_utf16((PnpBytes){text, length});
    g_autofree char *converted =
        utf16 != NULL ? g_convert(text, (gssize)length, "UTF-8", utf16, NULL, &converted_length, NULL) : NULL;

    if (converted != NULL && g_utf8_validate_len(converted, converted_length, NULL)) {
        text = converted;
    } else if (!g_utf8_validate_len(text, length, &bad)) {
        report_not_utf8(&file->bytes, bad, place);
        return FALSE;
    }

    set_clean_text(&file->text, text);
    return TRUE;
}

static gboolean is_binary(const PnpSource *bytes)
{
    int controls = 0;
    for (gsize i = 0; i < MIN(bytes->length, BINARY_HEAD); i++)
        if (g_ascii_iscntrl(bytes->text[i]) && !g_ascii_isspace(bytes->text[i]))
            controls++;
    return controls > MOST_CONTROLS && pnp_detect_utf16((PnpBytes){bytes->text, bytes->length}) == NULL &&
           !g_utf8_validate_len(bytes->text, bytes->length, NULL);
}

/* @wanted says what is taken. */
static gboolean check_is_text(const PnpSource *bytes, const char *wanted, PnpPlace place)
{
    const PnpFileFormat *format = pnp_sniff(bytes->text, bytes->length);
    if (format != NULL) {
        pnp_error(place, "file-format", pnp_sniffed_remedy(format), "'%s' is %s, not %s", bytes->path,
                  format->name, wanted);
        return FALSE;
    }

    if (is_binary(bytes)) {
        pnp_error(place, "file-format", "save it as plain text from the program that made it",
                  "'%s' holds binary data, not %s", bytes->path, wanted);
        return FALSE;
    }
    return TRUE;
}

static const PnpSource *read_text(PnpLoader *loader, const char *path, const char *wanted, PnpPlace place)
{
    pnp_lock(&loader->lock);
    File *file = find_file(loader, path);
    gboolean whole = read_bytes(path, &file->bytes, place) && check_is_text(&file->bytes, wanted, place) &&
                     decode(file, place);
    pnp_unlock(&loader->lock);
    return whole ? &file->text : NULL;
}

const PnpSource *pnp_loader_read_text(PnpLoader *loader, const char *path, PnpPlace place)
{
    return read_text(loader, path, "a definition in YAML", place);
}

const PnpSource *pnp_loader_read_markdown(PnpLoader *loader, const char *path, PnpPlace place)
{
    return read_text(loader, path, "text in Markdown", place);
}

const PnpSource *pnp_loader_track(PnpLoader *loader, const char *path)
{
    pnp_lock(&loader->lock);
    File *file = find_file(loader, path);
    pnp_unlock(&loader->lock);
    return &file->name;
}

gpointer pnp_loader_keep(PnpLoader *loader, gpointer data, GDestroyNotify destroy)
{
    Kept kept = {data, destroy};
    pnp_lock(&loader->lock);
    g_array_append_val(loader->kept, kept);
    pnp_unlock(&loader->lock);
    return data;
}

GPtrArray *pnp_loader_list_paths(PnpLoader *loader)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter iterator;
    gpointer path = NULL;

    pnp_lock(&loader->lock);
    g_hash_table_iter_init(&iterator, loader->files);
    while (g_hash_table_iter_next(&iterator, &path, NULL))
        if (strcmp(path, "-") != 0)
            g_ptr_array_add(paths, g_strdup(path));
    pnp_unlock(&loader->lock);
    return paths;
}
