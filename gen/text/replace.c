/* Finds the keys of `replace` in a text. */
#include "text/replace.h"

#include "text/font/emoji.h"
#include "text/html.h"
#include "text/icon.h"
#include "text/tokens.h"

#include <stdlib.h>
#include <string.h>

#define EMOJI_SELECTOR "\ufe0f"

typedef struct {
    const char *key; /* without emoji selectors, which one keyboard types and another does not */
    const PnpNode *value;
    gboolean is_word;
} Entry;

struct PnpReplacements {
    const Entry *entries;   /* in the order of their keys' bytes */
    int starts[257];        /* those from starts[byte] on begin with that byte */
    gboolean is_plain[256]; /* an ASCII byte that starts no key and no markup */
};

/* Chinese, Japanese and Thai have no spaces, so a word there ends anywhere. */
static gboolean is_in_word(gunichar c)
{
    if (c < 0x80)
        return g_ascii_isalnum((char)c);

    GUnicodeBreakType type = g_unichar_break_type(c);
    gboolean is_unspaced = type == G_UNICODE_BREAK_COMPLEX_CONTEXT ||
                           (g_unichar_iswide(c) && g_unichar_get_script(c) != G_UNICODE_SCRIPT_HANGUL);
    gboolean is_accent = g_unichar_ismark(c) && c != 0xfe0f && c != 0x20e3;
    return !is_unspaced && (g_unichar_isalnum(c) || is_accent);
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : strcmp(a->value->text, b->value->text);
}

const PnpReplacements *pnp_replacements_new(PnpArena *arena, int count, const char *const *keys,
                                            const PnpNode *const *values)
{
    Entry *entries = pnp_arena_new(arena, Entry, count + 1);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        g_autoptr(GString) key = g_string_new(keys[i]);
        g_string_replace(key, EMOJI_SELECTOR, "", 0);
        if (key->len > 0)
            entries[kept++] =
                (Entry){pnp_arena_strdup(arena, key->str), values[i], is_in_word(g_utf8_get_char(key->str))};
    }
    if (kept == 0)
        return NULL;
    qsort(entries, (gsize)kept, sizeof *entries, compare_entries);

    PnpReplacements *replacements = pnp_arena_new(arena, PnpReplacements, 1);
    replacements->entries = entries;
    for (int byte = 0, i = 0; byte <= 256; byte++) {
        while (i < kept && (guint8)entries[i].key[0] < byte)
            i++;
        replacements->starts[byte] = i;
    }
    for (int byte = 1; byte < 0x80; byte++)
        replacements->is_plain[byte] =
            replacements->starts[byte] == replacements->starts[byte + 1] && strchr(":\\[]<&hw", byte) == NULL;
    return replacements;
}

static const char *skip_selector(const char *at)
{
    return *at == EMOJI_SELECTOR[0] && g_str_has_prefix(at, EMOJI_SELECTOR) ? at + strlen(EMOJI_SELECTOR)
                                                                            : at;
}

/* The key of @entry runs up to @at. Returns: (nullable): where the match ends, if it may end there. */
static const char *end_match(const Entry *entry, const char *at, gunichar before)
{
    if (g_str_equal(entry->key, "~") && (*at == '~' || before == '~'))
        return NULL; /* two of them strike out */

    /* A fist is the same sign in any skin tone, but a sign that is joined to another is part of that. */
    gunichar last = g_utf8_get_char(g_utf8_prev_char(at)), next = g_utf8_get_char(at);
    if (!entry->is_word && pnp_is_skin_tone(next)) {
        at = g_utf8_next_char(at);
        next = g_utf8_get_char(at);
    }
    if ((next == PNP_JOINER && !entry->is_word) || (g_unichar_isdigit(last) && g_unichar_isdigit(next)))
        return NULL;
    return entry->is_word && is_in_word(last) && is_in_word(next) ? NULL : at;
}

/* Among entries whose keys agree before @depth: the first that has at least @byte there, or else @last. */
static const Entry *find_byte(const Entry *first, const Entry *last, gsize depth, int byte)
{
    while (first < last) {
        const Entry *middle = first + (last - first) / 2;
        if ((guint8)middle->key[depth] < byte)
            first = middle + 1;
        else
            last = middle;
    }
    return first;
}

/* Returns: (nullable): the longest entry whose key starts at @at; it ends at @end. */
static const Entry *match(const PnpReplacements *replacements, const char *at, gunichar before,
                          const char **end)
{
    const Entry *first = replacements->entries + replacements->starts[(guint8)*at];
    const Entry *last = replacements->entries + replacements->starts[(guint8)*at + 1];
    if (first == last || before == PNP_JOINER || (is_in_word(before) && is_in_word(g_utf8_get_char(at))))
        return NULL;

    /* Each byte of the text leaves fewer keys. One that ends here is the first of them. */
    const Entry *longest = NULL;
    for (gsize depth = 1; first < last; depth++) {
        at = skip_selector(at + 1);
        const char *key_end = first->key[depth] == '\0' ? end_match(first, at, before) : NULL;
        if (key_end != NULL) {
            longest = first;
            *end = key_end;
        }
        if (*at == '\0')
            break;

        if (first->key[depth] != *at)
            first = find_byte(first, last, depth, (guint8)*at);
        if (last[-1].key[depth] != *at)
            last = find_byte(first, last, depth, (guint8)*at + 1);
    }
    return longest;
}

gboolean pnp_replacements_start_at(const PnpReplacements *replacements, const char *at)
{
    const char *end = NULL;
    return replacements != NULL && match(replacements, at, ' ', &end) != NULL;
}

/* Returns: (nullable): NULL where the key stays. A kit may lend its rulebook one that only a card can fill.
 */
static const char *fill_value(const PnpReader *reader, const Entry *entry)
{
    if (entry->value->template == NULL || reader->subject != NULL)
        return pnp_read_prose(reader, entry->value);

    PnpReader silent = *reader;
    silent.diags = NULL;
    const char *value = pnp_read_prose(&silent, entry->value);
    if (value == NULL)
        pnp_flaw(pnp_reader_place(reader, entry->value), "idle-key", "check its names against 'defaults'",
                 "'%s' stays as typed where no card fills '%s'", entry->key, entry->value->text);
    return value;
}

static gsize measure_icon(const PnpVocabulary *vocabulary, const char *at, gunichar before, gboolean is_rich)
{
    gsize length =
        is_rich ? pnp_labelled_icon_measure(vocabulary, at, before < 0x80 ? (char)before : ' ') : 0;
    return length > 0 ? length : pnp_named_icon_measure(vocabulary, at);
}

static gsize measure_rich_markup(const char *at)
{
    switch (*at) {
    case '\\':
        return at[1] != '\0' && strchr("n[]{<&", at[1]) != NULL ? 2 : 0;
    case '[':
        return pnp_bbcode_measure(at);
    case ']':
        return at[1] == '{' ? pnp_span_names_measure(at + 1) : 0;
    case '<':
        return pnp_tag_measure(at);
    case '&':
        return pnp_entity_measure(at);
    default:
        return 0;
    }
}

/* The bytes from @at on that are no prose. */
static gsize measure_markup(const PnpVocabulary *vocabulary, const char *at, gunichar before,
                            gboolean is_rich)
{
    if (*at == ':')
        return measure_icon(vocabulary, at, before, is_rich);
    if (*at == '\\' && pnp_markdown_escapes(at[1]))
        return 2;

    gboolean may_be_address = (*at == 'h' || *at == 'w') && !is_in_word(before);
    if (may_be_address &&
        (g_str_has_prefix(at, "http://") || g_str_has_prefix(at, "https://") || g_str_has_prefix(at, "www.")))
        return strcspn(at, " \t\n<]");
    return is_rich ? measure_rich_markup(at) : 0;
}

gboolean pnp_replacement_find(const PnpVocabulary *vocabulary, const char *text, gboolean is_rich,
                              PnpReplaced *found)
{
    const PnpReplacements *replacements = vocabulary->replacements;
    gunichar before = ' ';
    for (const char *at = text; replacements != NULL && *at != '\0';) {
        if (replacements->is_plain[(guint8)*at]) {
            before = (gunichar)*at++;
            continue;
        }

        const Entry *entry = match(replacements, at, before, &found->end);
        found->start = at;
        found->value = entry != NULL ? fill_value(vocabulary->reader, entry) : NULL;
        if (found->value != NULL)
            return TRUE;

        gsize markup = measure_markup(vocabulary, at, before, is_rich);
        before = markup > 0 ? ' ' : g_utf8_get_char(at);
        at = markup > 0 ? at + markup : g_utf8_next_char(at);
    }
    return FALSE;
}
