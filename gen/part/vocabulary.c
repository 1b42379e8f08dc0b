/* Reads a definition's replacements, and its styles as spans take them. */
#include "part/vocabulary.h"

#include "base/limits.h"
#include "base/words.h"
#include "part/describe.h"
#include "part/features.h"
#include "part/fonts.h"
#include "part/icons.h"
#include "text/replace.h"

#include <string.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
#define MOST_STYLES 1000 /* that one span takes from others */
#define MOST_REPLACEMENTS 10000
#define LONGEST_REPLACED 1024 /* bytes of a key; it is tried at each byte of a text */

const char *const pnp_markup_names[] = {"none", "markdown", "rich", NULL};
const char *const pnp_case_names[] = {"none", "upper", "lower", NULL};
const char *const pnp_weight_names[] = {"regular",  "normal", "light", "medium",
                                        "semibold", "bold",   "black", NULL};
const int pnp_weights[] = {400, 400, 300, 500, 600, 700, 900};

typedef struct {
    PnpSpanStyle style;
    const PnpNode *font, *features, *size;
    int weight;
} Keys;

/* Those of a text element that a part of a line can have. Their help stands there. */
static const PnpKey span_keys[] = {
    KEY(font, "font", PNP_KEY_ANY, NULL),
    KEY(features, "features", PNP_KEY_ANY, NULL),
    KEY(size, "size", PNP_KEY_ANY, NULL),
    KEY(weight, "weight", PNP_KEY_CHOICE, NULL, .choices = pnp_weight_names),
    KEY(style.italic, "italic", PNP_KEY_FLAG, NULL),
    KEY(style.underline, "underline", PNP_KEY_FLAG, NULL),
    KEY(style.letter_case, "case", PNP_KEY_CHOICE, NULL, .choices = pnp_case_names),
    KEY(style.color, "color", PNP_KEY_COLOR, NULL),
    KEY(style.outline_color, "stroke", PNP_KEY_COLOR, NULL),
    KEY(style.outline_width, "stroke-width", PNP_KEY_LENGTH, NULL),
    KEY(style.letter_spacing, "letter-spacing", PNP_KEY_POINTS, NULL, .min = -100, .max = 1000),
};

static const PnpKeyTable span_table = PNP_KEY_TABLE("a span's style", span_keys, NULL);

/* Per cent is of the text round it. */
static void read_size(const PnpReader *reader, const PnpNode *node, PnpSpanStyle *style)
{
    const char *text = pnp_read_text(reader, node);
    double size = 0;
    if (text == NULL || !pnp_read_length(reader, node, 1, 1, &size))
        return;

    if (size <= 0)
        pnp_error(pnp_reader_fault_place(reader, node), "bad-value", NULL, "'size' must be more than 0");
    else if (strchr(text, '%') == NULL)
        style->size = size;
    else if (style->size > 0)
        style->size *= size;
    else
        style->scale *= size;
}

/* Returns how many of the keys of @map a span can take. */
static int read_own_keys(const PnpReader *reader, const PnpNode *map, PnpSpanStyle *style)
{
    PnpNode *taken = pnp_node_new_collection(reader->arena, map->span, PNP_MAP, map->count);
    for (int i = 0; i < map->count; i++)
        if (pnp_keys_find(&span_table, map->keys[i]->text) != NULL)
            pnp_node_append(taken, map->keys[i], map->items[i]);

    Keys keys = {.style = *style, .weight = -1};
    pnp_keys_read(reader, taken, &span_table, &keys);
    *style = keys.style;
    if (keys.font != NULL)
        style->font = pnp_read_fonts(reader, keys.font);
    if (keys.features != NULL)
        style->features = pnp_read_features(reader, keys.features);
    if (keys.size != NULL)
        read_size(reader, keys.size, style);
    if (keys.weight >= 0)
        style->weight = pnp_weights[keys.weight];
    return taken->count;
}

/* Its own keys win over those of the styles that it names. Faults in those names are an element's to report.
 */
static int read_style(const PnpReader *reader, const PnpNode *styles, const PnpNode *map, int depth,
                      int *budget, PnpSpanStyle *style)
{
    if (map == NULL || map->kind != PNP_MAP || depth > PNP_MAX_DEPTH || (*budget)-- <= 0)
        return 0;

    int count = 0;
    const PnpNode *names = pnp_node_get(map, "style");
    for (int i = 0; names != NULL && i < pnp_node_count_as_list(names); i++) {
        const char *name = pnp_node_item_as_list(names, i)->text;
        count += read_style(reader, styles, name != NULL ? pnp_node_get(styles, name) : NULL, depth + 1,
                            budget, style);
    }
    return count + read_own_keys(reader, map, style);
}

static const PnpNode *find_in_any_case(const PnpNode *map, const char *name)
{
    const PnpNode *found = pnp_node_get(map, name);
    for (int i = 0; found == NULL && map != NULL && map->kind == PNP_MAP && i < map->count; i++)
        if (g_ascii_strcasecmp(map->keys[i]->text, name) == 0)
            found = map->items[i];
    return found;
}

/* A style comes before a colour of the same name. Returns FALSE, without a message, where there is neither.
 */
static gboolean take_name(const PnpDefinition *definition, const PnpReader *reader, const char *name,
                          PnpPlace place, PnpSpanStyle *style)
{
    const PnpNode *styles = pnp_node_get(definition->root, "styles"), *map = find_in_any_case(styles, name);
    const PnpNode *color = map == NULL ? find_in_any_case(reader->colors, name) : NULL;
    if (color != NULL) {
        pnp_read_color(reader, color, &style->color);
        return TRUE;
    }
    if (map == NULL)
        return pnp_color_parse(name, &style->color);

    if (read_style(reader, styles, map, 0, &(int){MOST_STYLES}, style) == 0)
        pnp_flaw(place, "idle-key",
                 "a span takes a style's font, size, weight, italic, underline, case, color, "
                 "stroke, letter-spacing and features",
                 "the style '%s' changes nothing in a span", name);
    return TRUE;
}

static void report_unknown(const PnpDefinition *definition, const char *name, PnpPlace place)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const PnpNode *maps[] = {pnp_node_get(definition->root, "styles"), definition->reader.colors};
    for (gsize m = 0; m < G_N_ELEMENTS(maps); m++)
        for (int i = 0; maps[m] != NULL && maps[m]->kind == PNP_MAP && i < maps[m]->count; i++)
            g_ptr_array_add(names, (gpointer)maps[m]->keys[i]->text);
    pnp_color_list_names(names);
    g_ptr_array_add(names, NULL);

    g_autofree char *hint = pnp_suggest(name, (const char *const *)names->pdata);
    pnp_warning(place, "unknown-name",
                hint != NULL ? hint : "add it under 'styles' or 'colors', or write \\[ for a bracket",
                "no style or colour is named '%s', so its span looks like the rest", name);
}

static gboolean find_style(const PnpVocabulary *vocabulary, const char *names, PnpPlace place,
                           PnpSpanStyle *style)
{
    const PnpDefinition *definition = vocabulary->definition;
    PnpReader reader = *vocabulary->reader;
    reader.diags = place.diags;
    if (take_name(definition, &reader, names, place, style))
        return TRUE;

    gboolean found = TRUE;
    g_auto(GStrv) words = g_strsplit_set(names, " ,", -1);
    for (char **word = words; *word != NULL; word++) {
        const char *name = **word == '.' ? *word + 1 : *word; /* as Pandoc writes it */
        if (*name != '\0' && !take_name(definition, &reader, name, place, style)) {
            report_unknown(definition, name, place);
            found = FALSE;
        }
    }
    return found;
}

static const PnpReplacements *read_replacements(PnpDefinition *definition, const PnpNode *map)
{
    const PnpReader *reader = &definition->reader;
    if (map->count > MOST_REPLACEMENTS) {
        pnp_error(pnp_reader_place(reader, map), "limit", NULL, "'replace' passes the limit of %d entries",
                  MOST_REPLACEMENTS);
        return NULL;
    }

    const char **keys = pnp_arena_new(reader->arena, const char *, map->count);
    const PnpNode **values = pnp_arena_new(reader->arena, const PnpNode *, map->count);
    int count = 0;
    for (int i = 0; i < map->count; i++) {
        keys[count] = map->keys[i]->text;
        values[count] = map->items[i];
        if (pnp_text_is_blank(keys[count]) && strlen(keys[count]) <= 1)
            pnp_error(pnp_reader_place(reader, map->keys[i]), "bad-value", "put a key with signs in quotes",
                      "a key of 'replace' cannot be blank");
        else if (strlen(keys[count]) > LONGEST_REPLACED)
            pnp_error(pnp_reader_place(reader, map->keys[i]), "limit", NULL,
                      "this key of 'replace' is longer than the limit of 1 KiB");
        else if (pnp_read_expect(reader, values[count], PNP_SCALAR))
            count++;
    }
    return pnp_replacements_new(reader->arena, count, keys, values);
}

gboolean pnp_map_may_have_markup(const PnpNode *map, PnpMarkup wanted)
{
    const PnpNode *markup = pnp_node_get(map, "markup");
    return markup != NULL && markup->text != NULL &&
           (markup->templated || g_ascii_strcasecmp(markup->text, pnp_markup_names[wanted]) == 0);
}

static gboolean says_markup(const PnpNode *node, PnpMarkup wanted)
{
    gboolean found = pnp_map_may_have_markup(node, wanted);
    for (int i = 0; i < node->count && !found; i++)
        found = node->items[i]->kind != PNP_SCALAR && says_markup(node->items[i], wanted);
    return found;
}

gboolean pnp_definition_says_markup(const PnpDefinition *definition)
{
    return definition->has_rich_text || says_markup(definition->root, PNP_MARKUP_MARKDOWN);
}

void pnp_definition_make_vocabulary(PnpDefinition *definition)
{
    definition->vocabulary =
        (PnpVocabulary){.definition = definition, .reader = &definition->reader, .find_style = find_style};
    pnp_definition_add_icons(definition);

    /* A value of another kind is reported when the kind reads its keys. */
    const PnpNode *replace = pnp_node_get(definition->root, "replace");
    if (replace != NULL && replace->kind == PNP_MAP)
        definition->vocabulary.replacements = read_replacements(definition, replace);

    const PnpNode *markup = pnp_node_get(definition->root, "markup");
    PnpReader silent = pnp_describing_reader(definition, &definition->arena);
    int choice = PNP_MARKUP_MARKDOWN;
    if (markup != NULL)
        pnp_read_choice(&silent, markup, pnp_markup_names, &choice);
    definition->markup = choice;
    definition->has_rich_text = says_markup(definition->root, PNP_MARKUP_RICH);
}

PnpVocabulary pnp_definition_get_vocabulary(const PnpDefinition *definition, const PnpReader *reader)
{
    PnpVocabulary vocabulary = definition->vocabulary;
    vocabulary.reader = reader;
    return vocabulary;
}
