/* Tells each value in the one form that its key's type gives it. */
#include "part/describe.h"

#include "base/length.h"

#include <stdlib.h>
#include <string.h>

/* How the scalars of a node are meant, where no key table says. */
typedef enum { AS_WORDS, AS_LENGTHS, AS_PAINT } Meaning;

typedef struct {
    const char *name;
    const PnpNode *value;
} Entry;

PnpReader pnp_describing_reader(const PnpDefinition *definition, PnpArena *arena)
{
    PnpReader reader = definition->reader;
    reader.diags = NULL;
    reader.arena = arena;
    return reader;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static Entry *list_entries(PnpArena *arena, const PnpNode *map, gboolean sorted)
{
    Entry *entries = pnp_arena_new(arena, Entry, map->count + 1);
    for (int i = 0; i < map->count; i++)
        entries[i] = (Entry){map->keys[i]->text, map->items[i]};

    if (sorted)
        qsort(entries, (gsize)map->count, sizeof *entries, compare_entries);
    return entries;
}

static gboolean has_pixels(const char *text)
{
    for (const char *at = strpbrk(text, "pP"); at != NULL; at = strpbrk(at + 1, "pP"))
        if (at > text && g_ascii_tolower(at[1]) == 'x' && (g_ascii_isdigit(at[-1]) || at[-1] == ' '))
            return TRUE;
    return FALSE;
}

/* A share stays a share, since what it is of can depend on how text is laid out. */
static gboolean tell_length(PnpDescription *description, const char *text, double unit, double dpi)
{
    double fixed = 0, with_share = 0;
    gboolean is_length = has_pixels(text) ? pnp_length_read(text, unit, 0, dpi, &fixed) &&
                                                pnp_length_read(text, unit, 100, dpi, &with_share)
                                          : pnp_length_parse(text, unit, 0, &fixed) &&
                                                pnp_length_parse(text, unit, 100, &with_share);
    if (!is_length)
        return FALSE;

    pnp_describe_number(description, fixed);
    if (with_share != fixed)
        pnp_describe_measure(description, "%", with_share - fixed);
    return TRUE;
}

static gboolean find_color(const PnpReader *reader, const PnpNode *node, const char *text, PnpColor *color)
{
    if (pnp_node_get(reader->colors, text) != NULL)
        return pnp_read_color(reader, node, color);
    return pnp_color_parse(text, color);
}

static void tell_scalar(PnpDescription *description, const PnpReader *reader, const PnpNode *node,
                        Meaning meaning)
{
    const char *text = pnp_read_text(reader, node);
    if (text == NULL) {
        pnp_describe_word(description, "fault");
        return;
    }

    PnpColor color;
    if (meaning == AS_PAINT && find_color(reader, node, text, &color)) {
        pnp_describe_color(description, color);
        return;
    }
    if (meaning != AS_WORDS && tell_length(description, text, PNP_MM, reader->dpi))
        return;
    if (reader->dpi > 0 && reader->dpi != PNP_USUAL_DPI && has_pixels(text))
        pnp_describe_measure(description, "dpi", reader->dpi);

    /* Its owner may print it, or take it for a colour. */
    pnp_describe_word(description, text);
    const char *translated = pnp_read_prose(reader, node);
    if (meaning == AS_WORDS && translated != NULL && strcmp(translated, text) != 0)
        pnp_describe_word(description, translated);
    if (pnp_node_get(reader->colors, text) != NULL && pnp_read_color(reader, node, &color))
        pnp_describe_color(description, color);
}

static void tell_node(PnpDescription *description, const PnpReader *reader, const PnpNode *node,
                      Meaning meaning);

/* A map of words keeps its order, which numbers the nodes of a graph. */
static void tell_map(PnpDescription *description, const PnpReader *reader, const PnpNode *map,
                     Meaning meaning)
{
    PnpColor spot;
    if (meaning == AS_PAINT && pnp_node_get(map, "spot") != NULL && pnp_read_color(reader, map, &spot)) {
        pnp_describe_color(description, spot);
        return;
    }

    const Entry *entries = list_entries(reader->arena, map, meaning != AS_WORDS);
    pnp_describe_measure(description, "map", map->count);
    for (int i = 0; i < map->count; i++) {
        pnp_describe_word(description, entries[i].name);
        tell_node(description, reader, entries[i].value, meaning);
    }
}

static void tell_node(PnpDescription *description, const PnpReader *reader, const PnpNode *node,
                      Meaning meaning)
{
    switch (node->kind) {
    case PNP_SCALAR:
        tell_scalar(description, reader, node, meaning);
        break;
    case PNP_LIST:
        pnp_describe_measure(description, "list", node->count);
        for (int i = 0; i < node->count; i++)
            tell_node(description, reader, node->items[i], meaning);
        break;
    case PNP_MAP:
        tell_map(description, reader, node, meaning);
        break;
    }
}

void pnp_describe_words(PnpDescription *description, const PnpReader *reader, const PnpNode *node)
{
    tell_node(description, reader, node, AS_WORDS);
}

/* One key of a map. */
typedef struct {
    PnpDescription *description;
    const PnpReader *reader;
    const PnpKey *key;
    const PnpNode *node;
    const void *usual; /* the key's default; may be NULL */
} Setting;

static void tell_word(const Setting *setting, const char *word)
{
    pnp_describe_word(setting->description, setting->key->name);
    pnp_describe_word(setting->description, word);
}

static void tell_as(const Setting *setting, Meaning meaning)
{
    pnp_describe_word(setting->description, setting->key->name);
    tell_node(setting->description, setting->reader, setting->node, meaning);
}

/* Each of these returns FALSE for a value that it cannot read, such as a blank cell. */

static gboolean tell_text(const Setting *setting, const char *text)
{
    if (text != NULL)
        tell_word(setting, text);
    return text != NULL;
}

static gboolean tell_flag(const Setting *setting)
{
    gboolean on = FALSE;
    if (!pnp_read_flag(setting->reader, setting->node, &on))
        return FALSE;

    if (setting->usual == NULL || on != *(const gboolean *)setting->usual)
        tell_word(setting, on ? "yes" : "no");
    return TRUE;
}

/* By its name, as a later release may number the choices anew. */
static gboolean tell_choice(const Setting *setting)
{
    int choice = 0;
    if (!pnp_read_choice(setting->reader, setting->node, setting->key->choices, &choice))
        return FALSE;

    if (setting->usual == NULL || choice != *(const int *)setting->usual)
        tell_word(setting, setting->key->choices[choice]);
    return TRUE;
}

static void tell_unless_usual(const Setting *setting, double number)
{
    if (setting->usual == NULL || number != *(const double *)setting->usual)
        pnp_describe_measure(setting->description, setting->key->name, number);
}

static gboolean tell_number(const Setting *setting)
{
    double number = 0;
    if (!pnp_read_number(setting->reader, setting->node, &number))
        return FALSE;

    tell_unless_usual(setting, number);
    return TRUE;
}

static gboolean tell_points(const Setting *setting)
{
    const char *text = pnp_read_text(setting->reader, setting->node);
    if (text == NULL)
        return FALSE;

    double points = 0;
    if (strchr(text, '%') == NULL && pnp_length_parse(text, 1, 0, &points)) {
        tell_unless_usual(setting, points);
        return TRUE;
    }
    pnp_describe_word(setting->description, setting->key->name);
    return tell_length(setting->description, text, 1, setting->reader->dpi);
}

/* "none" is always told: it can take away a line that would be there without the key. */
static gboolean tell_color(const Setting *setting)
{
    PnpColor color;
    if (!pnp_read_color(setting->reader, setting->node, &color))
        return FALSE;

    if (setting->usual == NULL || color.alpha <= 0 ||
        !pnp_color_equal(color, *(const PnpColor *)setting->usual)) {
        pnp_describe_word(setting->description, setting->key->name);
        pnp_describe_color(setting->description, color);
    }
    return TRUE;
}

static gboolean tell_size(const Setting *setting, const PnpNamedSize *names)
{
    PnpSize size;
    PnpReader without_shares = *setting->reader;
    without_shares.whole = (PnpSize){0, 0};
    if (!pnp_read_size(&without_shares, setting->node, names, &size))
        return FALSE;

    pnp_describe_measure(setting->description, setting->key->name, size.width);
    pnp_describe_number(setting->description, size.height);
    return TRUE;
}

static gboolean tell_file(const Setting *setting)
{
    const char *path = pnp_read_path(setting->reader, setting->node);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (path == NULL || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &bytes, &size, NULL))
        return FALSE;

    pnp_describe_word(setting->description, setting->key->name);
    pnp_describe_bytes(setting->description, bytes, size);
    return TRUE;
}

static void tell_free(const Setting *setting, gboolean lengths)
{
    const PnpKeyTable *inner = setting->key->inner;

    if (lengths) {
        /* An element's only keys with a table of their own are its paints. */
        tell_as(setting, inner != NULL ? AS_PAINT : AS_LENGTHS);
    } else if (inner != NULL && setting->node->kind == PNP_MAP) {
        pnp_describe_word(setting->description, setting->key->name);
        pnp_describe_keys(setting->description, setting->reader, setting->node,
                          &(PnpKeyTelling){.table = inner});
    } else {
        tell_as(setting, AS_WORDS);
    }
}

static gboolean tell_setting(const Setting *setting, gboolean free_keys_are_lengths)
{
    switch (setting->key->type) {
    case PNP_KEY_TEXT:
        return tell_text(setting, pnp_read_text(setting->reader, setting->node));
    case PNP_KEY_PROSE:
        return tell_text(setting, pnp_read_prose(setting->reader, setting->node));
    case PNP_KEY_PATH:
        return tell_file(setting);
    case PNP_KEY_FLAG:
        return tell_flag(setting);
    case PNP_KEY_NUMBER:
        return tell_number(setting);
    case PNP_KEY_POINTS:
        return tell_points(setting);
    case PNP_KEY_SIZE:
        return tell_size(setting, pnp_card_sizes);
    case PNP_KEY_PAPER:
        return tell_size(setting, pnp_papers);
    case PNP_KEY_COLOR:
        return tell_color(setting);
    case PNP_KEY_CHOICE:
        return tell_choice(setting);
    case PNP_KEY_INTEGER:
    case PNP_KEY_LENGTH:
    case PNP_KEY_POINT:
    case PNP_KEY_EDGES:
        tell_as(setting, AS_LENGTHS);
        break;
    case PNP_KEY_ELEMENTS:
    case PNP_KEY_LIST:
    case PNP_KEY_MAP:
    case PNP_KEY_ANY:
        tell_free(setting, free_keys_are_lengths);
        break;
    }
    return TRUE;
}

static gboolean is_passed_over(const PnpKeyTelling *telling, const PnpKey *key)
{
    if (key == pnp_keys_find(&pnp_common_keys, key->name))
        return TRUE;
    return telling->passed_over != NULL && g_strv_contains(telling->passed_over, key->name);
}

void pnp_describe_keys(PnpDescription *description, const PnpReader *reader, const PnpNode *map,
                       const PnpKeyTelling *telling)
{
    const Entry *entries = list_entries(reader->arena, map, TRUE);

    for (int i = 0; i < map->count; i++) {
        const PnpKey *key = pnp_keys_find(telling->table, entries[i].name);
        if (key == NULL || is_passed_over(telling, key))
            continue;

        Setting setting = {description, reader, key, entries[i].value, NULL};
        if (telling->defaults != NULL)
            setting.usual = (const char *)telling->defaults + key->offset;
        if (!tell_setting(&setting, telling->free_keys_are_lengths))
            tell_as(&setting, AS_WORDS);
    }
    pnp_describe_word(description, "end of keys");
}
