/* Reads a list of OpenType features, and writes it in one form, so that equal lists share their words. */
#include "part/features.h"

#include "text/font/features.h"

#include <string.h>

#define TAG_LENGTH 4
#define HIGHEST_VALUE 255

typedef struct {
    char tag[TAG_LENGTH + 1];
    int value;
} Feature;

/* What CSS and word processors call them, without hyphens. */
static const char *const other_names[][2] = {{"smallcap", "smcp"}, {"allsmallcap", "smcp, c2sc"},
                                             {"tabular", "tnum"},  {"proportional", "pnum"},
                                             {"oldstyle", "onum"}, {"lining", "lnum"},
                                             {"fraction", "frac"}, {"diagonalfraction", "frac"},
                                             {"super", "sups"},    {"sub", "subs"},
                                             {"ordinal", "ordn"},  {"slashedzero", "zero"},
                                             {"ligature", "liga"}, {"noligature", "-liga"},
                                             {"kerning", "kern"},  {"discretionary", "dlig"},
                                             {"swash", "swsh"},    {"stylistic", "ss01"}};

static char *make_hint(const char *word)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = word; *at != '\0'; at++)
        if (g_ascii_isalpha(*at))
            g_string_append_c(letters, g_ascii_tolower(*at));

    for (gsize i = 0; i < G_N_ELEMENTS(other_names); i++)
        if (g_str_has_prefix(letters->str, other_names[i][0]))
            return g_strdup_printf("write 'features: [%s]'", other_names[i][1]);
    return g_strdup("write a tag of four letters, as in 'smcp', '-liga' to turn one off, or 'salt=2'");
}

static gboolean parse_feature(const char *word, Feature *feature)
{
    gboolean has_sign = *word == '-' || *word == '+';
    const char *tag = has_sign ? word + 1 : word;
    if (strspn(tag, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS) != TAG_LENGTH || !g_ascii_isalpha(*tag))
        return FALSE;

    g_strlcpy(feature->tag, tag, sizeof feature->tag);
    feature->value = *word == '-' ? 0 : 1;
    const char *rest = tag + TAG_LENGTH;
    if (*rest == '\0')
        return TRUE;

    guint64 value = 0;
    if (has_sign || *rest != '=' || !g_ascii_string_to_unsigned(rest + 1, 10, 0, HIGHEST_VALUE, &value, NULL))
        return FALSE;
    feature->value = (int)value;
    return TRUE;
}

/* Of two with one tag, the later counts. */
static void add_feature(GArray *features, Feature feature)
{
    for (guint i = 0; i < features->len; i++) {
        if (strcmp(g_array_index(features, Feature, i).tag, feature.tag) == 0) {
            g_array_index(features, Feature, i) = feature;
            return;
        }
    }
    g_array_append_val(features, feature);
}

static gboolean read_item(const PnpReader *reader, const PnpNode *item, GArray *features)
{
    const char *text = pnp_read_text(reader, item);
    if (text == NULL)
        return FALSE;
    if (pnp_text_says_no(text))
        return TRUE;

    g_auto(GStrv) words = g_strsplit_set(text, ", \t\n", -1);
    for (char **word = words; *word != NULL && features->len <= PNP_MOST_FEATURES; word++) {
        Feature feature;
        if (parse_feature(*word, &feature)) {
            add_feature(features, feature);
        } else if (**word != '\0') {
            g_autofree char *hint = make_hint(g_ascii_strcasecmp(*word, "small") == 0 ? text : *word);
            return pnp_reader_refuse(reader, item, *word, "an OpenType feature", hint);
        }
    }
    return TRUE;
}

static const char *write_features(PnpArena *arena, const GArray *features)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < features->len; i++) {
        const Feature *feature = &g_array_index(features, Feature, i);
        g_string_append_printf(list, "%s%s", i > 0 ? "," : "", feature->tag);
        if (feature->value != 1)
            g_string_append_printf(list, "=%d", feature->value);
    }
    return pnp_arena_strdup(arena, list->str);
}

const char *pnp_read_features(const PnpReader *reader, const PnpNode *node)
{
    if (node == NULL)
        return NULL;

    g_autoptr(GArray) features = g_array_new(FALSE, FALSE, sizeof(Feature));
    for (int i = 0; i < pnp_node_count_as_list(node); i++)
        if (!read_item(reader, pnp_node_item_as_list(node, i), features))
            return NULL;

    if (features->len > PNP_MOST_FEATURES) {
        pnp_error(pnp_reader_fault_place(reader, node), "limit", NULL,
                  "these features pass the limit of %d for one text", PNP_MOST_FEATURES);
        return NULL;
    }
    return features->len > 0 ? write_features(reader->arena, features) : NULL;
}
