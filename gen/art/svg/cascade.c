/* Applies the rules of CSS in their order: attributes, sheets by specificity, styles, then what is important.
 */
#include "art/svg/cascade.h"

#include "art/svg/css.h"
#include "art/svg/properties.h"
#include "art/svg/selectors.h"

#include <string.h>

/* Each test of a selector is a step; a setting, which takes memory, counts for more. */
#define MOST_STEPS 200000000
#define STEPS_PER_SETTING 25
/* Of one element. Each look-up goes through them. */
#define MOST_SETTINGS 4000
/* Of all elements' values. A rule's value is judged, and perhaps written, once for each element that it
 * styles. */
#define MOST_VALUE_BYTES ((gint64)1 << 30)
/* librsvg tries each rule on each element. For more pairs than this, it gets the styles worked out. */
#define MOST_LIBRARY_TRIES 1000000
/* Of an element with more rules than this, only the strongest few values of each property are kept. */
#define MANY_MATCHES 32
#define KEPT_VALUES 4

/* A rule with one of its selectors. */
typedef struct {
    PnpCssSelector selector;
    const PnpCssRule *rule;
    gboolean is_skipped; /* by librsvg */
} Entry;

typedef struct {
    PnpSvgDocument *document;
    PnpSvgJob *job;
    PnpCssSheets sheets;
    GHashTable *by_key; /* a GPtrArray of Entry for each class and id, and under "" for the rest */
    GHashTable *used_files;
    GPtrArray *matches;
    gint64 steps_left, value_bytes;
} Cascade;

static PnpSvgSetting *add_setting(PnpSvgDocument *document, PnpSvgNode *node, const char *name,
                                  const char *value, PnpSvgSpot spot)
{
    PnpSvgSetting setting = {node->settings, name, value, pnp_css_property_find(name), .spot = spot};
    node->settings = pnp_arena_copy(&document->arena, &setting, sizeof setting);
    return node->settings;
}

PnpSvgSetting *pnp_svg_find_setting(const PnpSvgNode *node, const char *name)
{
    for (PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
        if (setting->name[0] == name[0] && !setting->is_void && strcmp(setting->name, name) == 0)
            return setting;
    return NULL;
}

const char *pnp_svg_own(const PnpSvgNode *node, const char *name, const char *fallback)
{
    const PnpSvgSetting *setting = pnp_svg_find_setting(node, name);
    return setting != NULL ? setting->value : fallback;
}

void pnp_svg_set(PnpSvgDocument *document, PnpSvgNode *node, const char *name, const char *value)
{
    add_setting(document, node, name, pnp_arena_strdup(&document->arena, value), node->spot);
    document->is_changed = TRUE;
}

void pnp_svg_unset(PnpSvgNode *node, const char *name)
{
    for (PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
        if (strcmp(setting->name, name) == 0)
            setting->is_void = TRUE;
}

/* Returns: (nullable): the property that a word before the size in the shorthand sets. */
static const char *find_font_property(const char *word)
{
    if (pnp_svg_is_among(word, "italic oblique"))
        return "font-style";
    if (strcmp(word, "small-caps") == 0)
        return "font-variant";
    if (pnp_svg_is_among(word, "bold bolder lighter") || word[strspn(word, "0123456789")] == '\0')
        return "font-weight";
    return g_str_has_suffix(word, "condensed") || g_str_has_suffix(word, "expanded") ? "font-stretch" : NULL;
}

static const char *take_word(PnpArena *arena, const char **at)
{
    const char *start = *at, *end = pnp_css_find(start, PNP_CSS_SPACES "/");
    *at = end + strspn(end, PNP_CSS_SPACES);
    return pnp_arena_strndup(arena, start, end - start);
}

/* Returns whether @value has the form of the shorthand. */
static gboolean add_font(PnpSvgDocument *document, PnpSvgNode *node, const char *value, PnpSvgSpot spot)
{
    static const char *const reset[] = {"font-style", "font-variant", "font-weight", "font-stretch",
                                        "line-height"};
    PnpSvgSetting *before = node->settings;
    for (gsize i = 0; i < G_N_ELEMENTS(reset); i++)
        add_setting(document, node, reset[i], "normal", spot);

    const char *word = take_word(&document->arena, &value);
    for (; *word != '\0'; word = take_word(&document->arena, &value)) {
        const char *name = find_font_property(word);
        if (name != NULL)
            add_setting(document, node, name, word, spot);
        else if (strcmp(word, "normal") != 0)
            break;
    }
    add_setting(document, node, "font-size", word, spot);

    if (*value == '/') {
        value += 1 + strspn(value + 1, PNP_CSS_SPACES);
        add_setting(document, node, "line-height", take_word(&document->arena, &value), spot);
    }
    add_setting(document, node, "font-family", value, spot);

    if (*value == '\0')
        node->settings = before;
    return *value != '\0';
}

static void add_declarations(Cascade *cascade, PnpSvgNode *node, const PnpCssDeclaration *declaration,
                             PnpSvgSpot spot, gboolean important)
{
    static const char *const markers[] = {"marker-start", "marker-mid", "marker-end"};
    PnpSvgDocument *document = cascade->document;

    for (; declaration != NULL && cascade->steps_left > 0; declaration = declaration->next) {
        if (declaration->is_important != important)
            continue;

        cascade->steps_left -= STEPS_PER_SETTING;
        if (strcmp(declaration->name, "marker") == 0)
            for (gsize i = 0; i < G_N_ELEMENTS(markers); i++)
                add_setting(document, node, markers[i], declaration->value, spot);
        else if (strcmp(declaration->name, "font") != 0 ||
                 !add_font(document, node, declaration->value, spot))
            add_setting(document, node, declaration->name, declaration->value, spot);
    }
}

static void add_attributes(Cascade *cascade, PnpSvgNode *node)
{
    for (const char **attribute = node->attributes; *attribute != NULL; attribute += 2) {
        const PnpCssProperty *property = pnp_css_property_find(attribute[0]);
        if (property == NULL || !(property->traits & PNP_CSS_ATTRIBUTE))
            continue;

        const char *value = g_strstrip(pnp_arena_strdup(&cascade->document->arena, attribute[1]));
        add_setting(cascade->document, node, attribute[0], value, node->spot)->is_attribute = TRUE;
    }
}

static void add_matches(Cascade *cascade, const PnpSvgNode *node, const char *key)
{
    const GPtrArray *entries = g_hash_table_lookup(cascade->by_key, key);
    for (guint i = 0; entries != NULL && i < entries->len && cascade->steps_left-- > 0; i++) {
        Entry *entry = entries->pdata[i];
        if (pnp_css_selector_matches(&entry->selector, node, &cascade->steps_left)) {
            g_ptr_array_add(cascade->matches, entry);
            cascade->document->is_changed |= entry->is_skipped;

            /* A sheet that styles nothing is no part of the picture, to a print record. */
            const char *file = entry->rule->file;
            if (file != NULL && g_hash_table_add(cascade->used_files, (char *)file))
                pnp_stamps_add(cascade->job->files, file);
        }
    }
}

static int compare_entries(gconstpointer left, gconstpointer right)
{
    const Entry *a = *(Entry *const *)left, *b = *(Entry *const *)right;
    if (a->selector.specificity != b->selector.specificity)
        return a->selector.specificity - b->selector.specificity;
    return (int)(a->rule - b->rule);
}

static void find_matches(Cascade *cascade, const PnpSvgNode *node)
{
    g_ptr_array_set_size(cascade->matches, 0);
    if (cascade->sheets.rules->len == 0)
        return;

    const char *id = pnp_svg_attribute(node, "id"), *classes = pnp_svg_attribute(node, "class");
    add_matches(cascade, node, "");
    if (id != NULL)
        add_matches(cascade, node, id);

    g_auto(GStrv) names = pnp_css_split(classes != NULL ? classes : "", PNP_CSS_SPACES);
    for (char **name = names; *name != NULL; name++)
        add_matches(cascade, node, *name);
    g_ptr_array_sort(cascade->matches, compare_entries);
}

/* @counts has a table for plain and one for important values. */
static gboolean has_a_say(Cascade *cascade, const PnpCssRule *rule, GHashTable *const counts[2])
{
    gboolean has_one = FALSE;
    for (const PnpCssDeclaration *at = rule->declarations; at != NULL && cascade->steps_left-- > 0;
         at = at->next) {
        GHashTable *table = counts[at->is_important ? 1 : 0];
        int count = GPOINTER_TO_INT(g_hash_table_lookup(table, at->name));
        if (count < KEPT_VALUES) {
            g_hash_table_insert(table, (char *)at->name, GINT_TO_POINTER(count + 1));
            has_one = TRUE;
        }
    }
    return has_one;
}

/* Where hundreds of drawings were pasted into one file, each brought its own rule for ".st0". */
static void drop_overruled(Cascade *cascade)
{
    GPtrArray *matches = cascade->matches;
    g_autoptr(GHashTable) plain = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) important = g_hash_table_new(g_str_hash, g_str_equal);

    guint first_kept = matches->len;
    for (guint i = matches->len; i > 0; i--) {
        Entry *entry = matches->pdata[i - 1];
        if (has_a_say(cascade, entry->rule, (GHashTable *[]){plain, important}))
            matches->pdata[--first_kept] = entry;
    }
    g_ptr_array_remove_range(matches, 0, first_kept);
}

static void style_element(Cascade *cascade, PnpSvgNode *node)
{
    const char *style = pnp_svg_attribute(node, "style");
    const PnpCssDeclaration *own =
        style != NULL ? pnp_css_read_declarations(&cascade->document->arena, style) : NULL;
    add_attributes(cascade, node);
    find_matches(cascade, node);
    if (cascade->matches->len > MANY_MATCHES)
        drop_overruled(cascade);

    for (int important = FALSE; important <= TRUE; important++) {
        for (guint i = 0; i < cascade->matches->len; i++) {
            const PnpCssRule *rule = ((const Entry *)cascade->matches->pdata[i])->rule;
            add_declarations(cascade, node, rule->declarations, rule->spot, important);
        }
        add_declarations(cascade, node, own, node->spot, important);
    }

    int count = 0;
    for (const PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next) {
        count++;
        if (setting->property != NULL && cascade->value_bytes <= MOST_VALUE_BYTES)
            cascade->value_bytes += (gint64)strlen(setting->value);
    }
    if (count > MOST_SETTINGS || cascade->value_bytes > MOST_VALUE_BYTES)
        cascade->steps_left = 0;
}

static void file_entry(Cascade *cascade, Entry *entry)
{
    const char *key = entry->selector.key != NULL ? entry->selector.key : "";
    GPtrArray *entries = g_hash_table_lookup(cascade->by_key, key);
    if (entries == NULL) {
        entries = g_ptr_array_new();
        g_hash_table_insert(cascade->by_key, (char *)key, entries);
    }
    g_ptr_array_add(entries, entry);
}

static void file_rule(Cascade *cascade, const PnpCssRule *rule)
{
    PnpArena *arena = &cascade->document->arena;
    g_auto(GStrv) texts = pnp_css_split(rule->selectors, ",");
    guint count = g_strv_length(texts);
    Entry *entries = pnp_arena_new(arena, Entry, count + 1);

    gboolean is_skipped = rule->is_conditional || rule->file != NULL;
    for (guint i = 0; i < count; i++) {
        if (!pnp_css_selector_read(arena, texts[i], &entries[i].selector)) {
            pnp_svg_find(cascade->job->findings, PNP_SVG_DOUBTFUL, rule->spot, "select by a class or an id",
                         "the SVG's style rule for '%.60s' is not understood, and may not be applied",
                         texts[i]);
            return;
        }
        is_skipped |= entries[i].selector.is_modern;
    }

    for (guint i = 0; i < count; i++) {
        entries[i].rule = rule;
        entries[i].is_skipped = is_skipped;
        file_entry(cascade, &entries[i]);
    }
}

static void read_sheet(Cascade *cascade, const PnpSvgNode *style)
{
    const char *type = pnp_svg_attribute(style, "type"), *media = pnp_svg_attribute(style, "media");
    if (type != NULL && type[0] != '\0' && g_ascii_strcasecmp(type, "text/css") != 0)
        return;

    /* librsvg applies a sheet whatever its media, and so do editors. */
    if (media != NULL && strchr(media, '(') != NULL && !pnp_css_media_holds(media)) {
        cascade->document->is_changed = TRUE;
        return;
    }

    for (const PnpSvgNode *part = style->first; part != NULL; part = part->next)
        if (part->text != NULL)
            pnp_css_read_sheet(&cascade->sheets, part->text, part->spot);
}

static gboolean check_limits(const Cascade *cascade, GError **error)
{
    if (cascade->value_bytes > MOST_VALUE_BYTES)
        g_set_error_literal(error, PNP_FAILURE, 0,
                            "written out for each element, its styles pass the limit of 1 GiB");
    else if (cascade->steps_left <= 0)
        g_set_error(error, PNP_FAILURE, 0,
                    "its styles pass the limit of %d values for an element, or of %d million steps",
                    MOST_SETTINGS, MOST_STEPS / 1000000);
    return cascade->steps_left > 0;
}

gboolean pnp_svg_cascade(PnpSvgDocument *document, PnpSvgJob *job, GError **error)
{
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(PnpCssRule));
    g_autoptr(GPtrArray) matches = g_ptr_array_new();
    g_autoptr(GHashTable) by_key =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) used_files = g_hash_table_new(g_str_hash, g_str_equal);
    Cascade cascade = {
        document,
        job,
        {&document->arena, job->nesting == 0 ? job->path : NULL, rules, .findings = job->findings},
        by_key,
        used_files,
        matches,
        .steps_left = MOST_STEPS};
    PnpSvgNode *root = document->root;

    for (const PnpSvgNode *link = document->linked_sheets; link != NULL; link = link->next)
        pnp_css_read_sheet(&cascade.sheets, link->text, link->spot);
    for (const PnpSvgNode *node = root; node != NULL; node = pnp_svg_node_after(node, root))
        if (pnp_svg_node_is(node, "style"))
            read_sheet(&cascade, node);
    document->is_changed |= cascade.sheets.is_intricate;
    for (guint i = 0; i < rules->len; i++)
        file_rule(&cascade, &g_array_index(rules, PnpCssRule, i));

    gint64 tries = 0;
    for (PnpSvgNode *node = root; node != NULL && cascade.steps_left > 0;
         node = pnp_svg_node_after(node, root)) {
        if (node->name != NULL && node->space == NULL) {
            style_element(&cascade, node);
            tries += rules->len;
        }
    }

    /* A rule that was not understood here may still be understood there. */
    document->is_changed |= tries > MOST_LIBRARY_TRIES && job->findings->len == 0;

    return check_limits(&cascade, error);
}
