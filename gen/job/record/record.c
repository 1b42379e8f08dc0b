/* Reads and writes print records. */
#include "job/record/record.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/sniff.h"
#include "base/words.h"

#include <string.h>

#define FORMAT "pnpgen-print-record"

#define REMEDY "build with --record FILE, and without --since, to start a record"

static void part_free(gpointer data)
{
    PnpPrintedPart *part = data;
    g_array_unref(part->pieces);
    g_free(part);
}

GPtrArray *pnp_record_new(void)
{
    return g_ptr_array_new_with_free_func(part_free);
}

PnpPrintedPart *pnp_record_add_part(GPtrArray *record, const char *name, const char *kind)
{
    PnpPrintedPart *part = g_new(PnpPrintedPart, 1);
    *part =
        (PnpPrintedPart){.name = name, .kind = kind, .pieces = g_array_new(FALSE, FALSE, sizeof(PnpPrinted))};
    g_ptr_array_add(record, part);
    return part;
}

static gboolean is_fingerprint(const char *text)
{
    return strlen(text) == PNP_FINGERPRINT_DIGITS &&
           strspn(text, "0123456789abcdef") == PNP_FINGERPRINT_DIGITS;
}

static gboolean read_piece(json_t *json, int record_version, PnpPrintedPart *part, PnpArena *arena)
{
    const char *name = NULL, *fingerprint = NULL;
    json_int_t copies = 0, version = record_version;
    if (json_unpack(json, "{ss ss sI s?I}", "name", &name, "fingerprint", &fingerprint, "copies", &copies,
                    "from-version", &version) != 0)
        return FALSE;
    if (copies < 1 || copies > PNP_MAX_CARDS || version < 1 || version > record_version ||
        !is_fingerprint(fingerprint))
        return FALSE;

    PnpPrinted piece = {
        .name = pnp_arena_strdup(arena, name), .version = (int)version, .copies = (int)copies};
    g_strlcpy(piece.fingerprint.text, fingerprint, sizeof piece.fingerprint.text);
    g_array_append_val(part->pieces, piece);
    return TRUE;
}

/* Returns: (transfer full) (nullable): NULL, or what is wrong with the part. */
static char *read_part(json_t *json, int version, GPtrArray *record, PnpArena *arena)
{
    const char *name = NULL, *kind = NULL, *seams = NULL, *first_page = NULL;
    json_t *pieces = NULL;
    if (json_unpack(json, "{ss ss so}", "name", &name, "kind", &kind, "pieces", &pieces) != 0 ||
        !json_is_array(pieces))
        return g_strdup_printf("part %u needs a name, a kind and a list of pieces", record->len + 1);

    if (json_unpack(json, "{s?s s?s}", "seams", &seams, "first-page", &first_page) != 0 ||
        (seams != NULL && !is_fingerprint(seams)) || (first_page != NULL && !is_fingerprint(first_page)))
        return g_strdup_printf("the seams and the first page of '%s' need whole fingerprints", name);

    PnpPrintedPart *part =
        pnp_record_add_part(record, pnp_arena_strdup(arena, name), pnp_arena_strdup(arena, kind));
    part->seams = seams != NULL ? pnp_arena_strdup(arena, seams) : NULL;
    part->first_page = first_page != NULL ? pnp_arena_strdup(arena, first_page) : NULL;

    for (gsize i = 0; i < json_array_size(pieces); i++)
        if (!read_piece(json_array_get(pieces, i), version, part, arena))
            return g_strdup_printf("piece %u of '%s' needs a name, its copies and a whole fingerprint",
                                   part->pieces->len + 1, name);
    return NULL;
}

static void note_unknown_keys(json_t *object, const char *const *known, const char *path, PnpPlace place)
{
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        if (g_strv_contains(known, key))
            continue;

        g_autofree char *hint = pnp_suggest(key, known);
        pnp_note(place, "unused-option", hint,
                 "the print record '%s' has a key '%s', which is not read or kept", path, key);
    }
}

/* People edit records, to rename a part or to merge two. */
static void check_keys(json_t *json, const char *path, PnpPlace place)
{
    static const char *const of_record[] = {"format", "version", "parts", NULL};
    static const char *const of_part[] = {"name", "kind", "seams", "first-page", "pieces", NULL};
    static const char *const of_piece[] = {"name", "copies", "fingerprint", "from-version", NULL};

    note_unknown_keys(json, of_record, path, place);
    json_t *parts = json_object_get(json, "parts");
    for (gsize i = 0; i < json_array_size(parts); i++) {
        note_unknown_keys(json_array_get(parts, i), of_part, path, place);
        json_t *pieces = json_object_get(json_array_get(parts, i), "pieces");
        for (gsize j = 0; j < json_array_size(pieces); j++)
            note_unknown_keys(json_array_get(pieces, j), of_piece, path, place);
    }
}

static GPtrArray *read_record(json_t *json, const char *path, PnpArena *arena, PnpPlace place)
{
    gint64 version = json_integer_value(json_object_get(json, "version"));
    json_t *parts = json_object_get(json, "parts");
    if (g_strcmp0(json_string_value(json_object_get(json, "format")), FORMAT) != 0) {
        pnp_error(place, "bad-record", REMEDY, "'%s' is not a print record", path);
        return NULL;
    }
    if (version > PNP_RECORD_VERSION) {
        pnp_error(place, "bad-record", "install a newer release to use it",
                  "the print record '%s' has version %" G_GINT64_FORMAT "; the newest supported is %d", path,
                  version, PNP_RECORD_VERSION);
        return NULL;
    }

    g_autoptr(GPtrArray) record = pnp_record_new();
    g_autofree char *fault = NULL;
    if (version < 1 || !json_is_array(parts))
        fault = g_strdup("it needs a version and a list of parts");
    for (gsize i = 0; fault == NULL && i < json_array_size(parts); i++)
        fault = read_part(json_array_get(parts, i), (int)version, record, arena);

    if (fault != NULL) {
        pnp_error(place, "bad-record", REMEDY, "the print record '%s' is damaged: %s", path, fault);
        return NULL;
    }

    check_keys(json, path, place);
    return g_steal_pointer(&record);
}

static void report_unparsed(const PnpSource *source, const json_error_t *fault, PnpPlace place)
{
    const PnpFileFormat *format = pnp_sniff(source->text, source->length);
    if (format != NULL)
        pnp_error(place, "bad-record", "--since takes the JSON file that --record has saved",
                  "'%s' is %s, not a print record", source->path, format->name);
    else if (json_error_code(fault) == json_error_duplicate_key)
        pnp_error(place, "bad-record", "to join two records, put all their parts into one list",
                  "the print record '%s' is damaged: line %d repeats a key", source->path, fault->line);
    else
        pnp_error(place, "bad-record", REMEDY, "'%s' is not a print record, or is damaged at line %d",
                  source->path, fault->line);
}

GPtrArray *pnp_record_load(PnpLoader *loader, const char *path, PnpArena *arena, PnpPlace place)
{
    pnp_loader_track(loader, path);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        pnp_error(place, "unreadable-file", REMEDY, "there is no print record '%s'", path);
        return NULL;
    }
    const PnpSource *source = pnp_loader_read(loader, path, place);
    if (source == NULL)
        return NULL;

    /* Notepad adds the mark to a record that is edited in it. */
    gsize start = g_str_has_prefix(source->text, PNP_UTF8_MARK) ? strlen(PNP_UTF8_MARK) : 0;
    json_error_t fault;
    g_autoptr(json_t) json =
        json_loadb(source->text + start, source->length - start, JSON_REJECT_DUPLICATES, &fault);
    if (json != NULL)
        return read_record(json, path, arena, place);

    report_unparsed(source, &fault, place);
    return NULL;
}

static void append_string(GString *json, const char *before, const char *text)
{
    g_autoptr(json_t) string = pnp_json_text(text);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_string_append_printf(json, "%s%s", before, quoted);
    free(quoted);
}

static void append_piece(GString *json, const PnpPrinted *piece)
{
    append_string(json, "\n    {\"name\": ", piece->name);
    g_string_append_printf(json, ", \"copies\": %d, \"fingerprint\": \"%s\"", piece->copies,
                           piece->fingerprint.text);
    if (piece->version != PNP_RECORD_VERSION)
        g_string_append_printf(json, ", \"from-version\": %d", piece->version);
    g_string_append_c(json, '}');
}

static void append_part(GString *json, const PnpPrintedPart *part)
{
    append_string(json, "\n  {\"name\": ", part->name);
    append_string(json, ", \"kind\": ", part->kind);
    if (part->seams != NULL)
        append_string(json, ", \"seams\": ", part->seams);
    if (part->first_page != NULL)
        append_string(json, ", \"first-page\": ", part->first_page);
    g_string_append(json, ", \"pieces\": [");

    const char *separator = "";
    for (guint i = 0; i < part->pieces->len; i++) {
        const PnpPrinted *piece = &g_array_index(part->pieces, PnpPrinted, i);
        if (piece->copies == 0)
            continue;

        g_string_append(json, separator);
        append_piece(json, piece);
        separator = ",";
    }
    g_string_append(json, "\n  ]}");
}

/* A piece a line, so that two records compare well as text. */
char *pnp_record_to_json(const GPtrArray *record)
{
    GString *json = g_string_new(NULL);
    g_string_printf(json, "{\"format\": \"%s\", \"version\": %d, \"parts\": [", FORMAT, PNP_RECORD_VERSION);

    for (guint i = 0; i < record->len; i++) {
        if (i > 0)
            g_string_append_c(json, ',');
        append_part(json, record->pdata[i]);
    }

    g_string_append(json, "\n]}\n");
    return g_string_free(json, FALSE);
}
