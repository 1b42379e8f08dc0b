/* Compares each new file with the one that has its name. */
#include "job/replacing.h"

#include "base/file_set.h"
#include "base/sniff.h"
#include "base/words.h"
#include "job/listing.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <string.h>

#define HEAD_BYTES 4096
#define LONGEST_STUB 40

typedef struct {
    const char *ending, *name;
} Kind;

/* Kinds of text, by a pattern in their first bytes; the first that fits counts. A record that is cut short or
 * damaged is still one, so that it can be started anew. */
static const struct {
    const char *pattern;
    Kind kind;
} texts[] = {
    {"\"pnpgen-print-record\"|\\A\\{\"format\": \"pnpgen[a-z-]*\\z", {".json", "a print record"}},
    {"\\A\\s*\\{.*\"(ObjectStates|SaveName)\"", {".json", "a saved object of Tabletop Simulator"}},
    {"\\bkind\\W{1,5}printer\\b", {".yaml", "a printer profile"}},
    {"(^|[{,])\\s*\"?(pnpgen|kind|extends)\"?\\s*:", {".yaml", "a definition"}},
    {"\\A\\s*(\\{\\s*\"|\\[\\s*[^\\]\\s])", {".json", "another program's JSON"}},
    {"^\\s*0\\r?\\nSECTION\\r?$", {".dxf", "a DXF drawing"}},
};

/* The ending is NULL where it says nothing: for the formats that the sniffer knows, and for unknown ones. */
static Kind find_kind(PnpBytes file)
{
    const PnpFileFormat *format = pnp_sniff(file.data, file.length);
    if (format != NULL)
        return (Kind){NULL, format->name};

    g_autofree char *head = g_strndup(file.data, MIN(file.length, HEAD_BYTES));
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        if (g_regex_match_simple(texts[i].pattern, head, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_DOTALL, 0))
            return texts[i].kind;
    return (Kind){NULL, NULL};
}

static gboolean is_blank(PnpBytes file)
{
    g_autofree char *text = g_strndup(file.data, MIN(file.length, LONGEST_STUB));
    return file.length == strlen(text) && strspn(text, " \t\r\n{}[]") == file.length;
}

/* A word or two that a script has put there to hold the name, such as "none" in out.pdf. */
static gboolean is_stub(const char *path, PnpBytes file, PnpBytes fresh)
{
    if (file.length > LONGEST_STUB || memchr(file.data, '\n', file.length - 1) != NULL)
        return FALSE;

    const PnpFileFormat *format = pnp_sniff(fresh.data, fresh.length);
    g_autofree char *ending =
        format != NULL ? g_strconcat(".", format->id, NULL) : g_strdup(find_kind(fresh).ending);
    g_autofree char *real = pnp_real_path(path);
    return ending != NULL && pnp_has_ending(real, ending);
}

gboolean pnp_check_same_kind(const char *path, PnpBytes fresh, PnpPlace place)
{
    PnpFileStatus status;
    if (!pnp_file_examine(path, &status) || status.type != PNP_FILE_PLAIN || status.size == 0)
        return TRUE;

    g_autoptr(GMappedFile) mapped = pnp_bytes_map(path);
    PnpBytes present = pnp_bytes_of_file(mapped);
    const char *is = find_kind(present).name, *wanted = find_kind(fresh).name;
    if (present.length > 0 && (is_blank(present) || (is == NULL && is_stub(path, present, fresh))))
        return TRUE;
    if (is != NULL && g_strcmp0(is, wanted) == 0)
        return TRUE;

    if (is == NULL)
        is = mapped != NULL ? "a file of another kind" : "a file that cannot be read";
    pnp_error(place, "file-exists", "choose another name, or move that file away",
              "'%s' is %s, and is not replaced by %s; nothing was written", path, is,
              wanted != NULL ? wanted : "this run");
    return FALSE;
}

/* Records, profiles and saved objects show by their kind alone that they are ours. */
static gboolean is_signed_format(PnpBytes file)
{
    return pnp_signature_find(file).purpose != PNP_PURPOSE_FOREIGN;
}

typedef struct {
    GPtrArray *foreign, *repurposed; /* paths */
    PnpPurpose purpose;              /* that the first of the repurposed had */
} Findings;

static void check_file(const PnpOutputs *outputs, guint index, PnpPlace place, Findings *findings)
{
    const char *path = pnp_outputs_get_paths(outputs)->pdata[index];
    g_autoptr(GMappedFile) mapped = pnp_bytes_map(path);
    PnpBytes present = pnp_bytes_of_file(mapped);
    PnpPurpose had = pnp_signature_find(present).purpose;

    g_autoptr(GMappedFile) aside = pnp_bytes_map(pnp_outputs_get_aside(outputs, index));
    PnpBytes fresh = pnp_bytes_of_file(aside);
    if (!pnp_check_same_kind(path, fresh, place) || present.length <= LONGEST_STUB)
        return;

    if (had == PNP_PURPOSE_FOREIGN && is_signed_format(fresh)) {
        g_ptr_array_add(findings->foreign, (gpointer)path);
    } else if (had > PNP_PURPOSE_UNSTATED && had != pnp_outputs_get_signature(outputs, path).purpose) {
        if (findings->repurposed->len == 0)
            findings->purpose = had;
        g_ptr_array_add(findings->repurposed, (gpointer)path);
    }
}

void pnp_check_replacements(const PnpOutputs *outputs, const GPtrArray *inputs, PnpPlace place)
{
    const GPtrArray *paths = pnp_outputs_get_paths(outputs);
    g_autoptr(GHashTable) read = pnp_file_set_new(inputs);
    g_autoptr(GPtrArray) foreign = g_ptr_array_new();
    g_autoptr(GPtrArray) repurposed = g_ptr_array_new();
    Findings findings = {foreign, repurposed, PNP_PURPOSE_FOREIGN};

    for (guint i = 0; i < paths->len; i++)
        if (g_file_test(paths->pdata[i], G_FILE_TEST_EXISTS) && !pnp_file_set_has(read, paths->pdata[i]))
            check_file(outputs, i, place, &findings);

    /* A script may have passed our own file through a program that drops the signature. */
    if (foreign->len > 0) {
        g_autofree char *names = pnp_list_paths(foreign);
        pnp_flaw(place, "replaced-file", "keep your own files and pnpgen's in different folders",
                 "this run replaces what pnpgen did not write, or what has been edited since: %s", names);
    }
    if (repurposed->len > 0) {
        g_autofree char *names = pnp_list_paths(repurposed);
        pnp_note(place, "replaced-file", "give each destination its own -o", "this run replaces %s: %s",
                 pnp_purpose_describe(findings.purpose), names);
    }
}
