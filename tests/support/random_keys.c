/* Makes a value for a key from its type and bounds, or else from a sample. */
#include "support/random_keys.h"

#include "element/elements.h"
#include "support/agreement.h"
#include "support/random_art.h"
#include "support/random_text.h"

#include <string.h>

/* That an element has a key which it was not asked to have. */
#define USUAL_CHANCE 0.1
#define MOST_MEMBERS 3

const char random_keys_library[] = AGREEMENT_COLORS
    "styles: {faint: {opacity: 0.6}, turned: {rotate: 20}}\n"
    "layouts:\n"
    "  badge: [{shape: ellipse, fill: \"#e0b84a\", stroke: black}, {text: Badge}]\n"
    "  pair: [{image: \":heart:\", width: 6}, {shape: star, width: 6, fill: \"#3c5f9e99\"}]\n";

/* The colours are ones that a press can print. */
static const TextRule rules[] = {
    {"hex", "b5443c | 3f8a55 | 3c5f9e | e0b84a | 7a4f8c | 4a9aa8"},
    {"color",
     "\"#<hex>\" | \"#<hex>\" | \"#<hex>\" | \"#<hex>\" | \"#<hex>80\" | \"#<hex>c0\" | <plain> | <rare>"},
    {"plain", "black | white | gray | \"#00000060\""},
    {"rare", "none | cmyk(60 10 40 5) | cmyk(10 70 60 0) | " AGREEMENT_SPOT},
    /* A gradient to black ink alone is much paler on a press than on a screen. */
    {"flat color", "<color> | <color> | <color> | <color> | <color> | <color> | cmyk(0 0 0 100)"},
    {"point", "[<0..20>, <0..20>]"},
    {"corner", "<-3..26>, <-3..26>"},
    {"box", "[<corner>, <8..22>, <8..22>]"},
    {"odd box",
     "bleed | trim | safe | [<corner>, <8..30>, 0] | [<corner>, 0, <8..30>] | [10%, 20%, 50%, 40%]"},
    {"xy", "<0..20> <0..20>"},
    {"figure", "M<xy> C<xy> <xy> <xy> | M<xy> L<xy> <xy> Z | M0 0 H16 V16 H0 Z M4 4 H12 V12 H4 Z | "
               "M<xy> A6 4 30 1 0 <xy>"},
    {"words",
     "Wavy fjord | Office Жук 42 | Two short lines\\nof quiet words | **Bold** :heart: *now* | 六博 ♠ | "
     "[Red]{#b5443c} H<sub>2</sub>O :2: <u>:coin(3):</u>"},
    {0},
};

/* For keys whose type does not say enough, or whose bounds are much wider than a small face. */
typedef struct {
    const char *name;
    PnpKeyType type;
    const char *pattern; /* NULL leaves it to the type. "{}" is a map of the key's inner table */
    double chance;       /* 0 for the usual one */
    const char *needs;   /* "key: value; ..." without which it does nothing, or is wrong */
} Sample;

static const Sample samples[] = {
    {"id", PNP_KEY_TEXT, .pattern = "one | two"},
    {"style", PNP_KEY_ANY, .pattern = "faint | [faint, turned]"},
    {"if", PNP_KEY_ANY, .pattern = "shown | {shown: \">= 1\"}", .needs = "with: {shown: 1, hidden: 0}"},
    {"unless", PNP_KEY_ANY, .pattern = "hidden", .needs = "with: {shown: 1, hidden: 0}"},
    {"with", PNP_KEY_ANY, .pattern = "{shown: 1, hidden: 0}"},
    {"box", PNP_KEY_ANY, .pattern = "<box> | <box> | <box> | <box> | <box> | <box> | <odd box>",
     .chance = 0.95},
    {"cell", PNP_KEY_ANY, .pattern = "a1 | a2 | b2", .chance = 0.02},
    {"width", PNP_KEY_ANY, .pattern = "<6..24> | 40%"},
    {"height", PNP_KEY_ANY, .pattern = "<6..24> | 40%"},
    {"at", PNP_KEY_POINT, .pattern = "[<5..35>, <5..35>]"},
    {"rotate", PNP_KEY_NUMBER, .pattern = "<-180..180> | <-180..180> | 90 | 180", .chance = 0.2},
    {"opacity", PNP_KEY_NUMBER, .pattern = "<0.3..0.9>", .chance = 0.25},
    {"clip", PNP_KEY_ANY,
     .pattern = "rect | ellipse | outline | {shape: star} | {shape: rect, radius: 3, inset: 1}"},
    {"arc", PNP_KEY_ANY, .pattern = "top | bottom | <15..60> | <-60..-15>", .chance = 0.1},
    {"shadow", PNP_KEY_ANY, .pattern = "yes | <color> | {} | {}", .chance = 0.08},
    {"offset", PNP_KEY_POINT, .pattern = "[<-2..2>, <-2..2>] | <0.3..2>", .chance = 0.6},
    {"blur", PNP_KEY_LENGTH, .pattern = "0 | <0.3..3>", .chance = 0.8},
    {"repeat", PNP_KEY_ANY, .pattern = "2 | 3", .chance = 0.05},
    {"each", PNP_KEY_ANY, .pattern = "[a, b] | 1..3", .chance = 0.05},
    {"step", PNP_KEY_POINT, .needs = "repeat: 2", .chance = 0.03},
    {"turn", PNP_KEY_NUMBER, .needs = "repeat: 3", .chance = 0.03},

    {"text", PNP_KEY_PROSE, .pattern = "\"<words>\""},
    {"font", PNP_KEY_ANY, .pattern = "sans | serif | display | headline | [han, serif]", .chance = 0.4},
    {"size", PNP_KEY_POINTS, .pattern = "<7..28>", .chance = 0.7},
    {"features", PNP_KEY_ANY, .pattern = "smcp | tnum"},
    {"line-height", PNP_KEY_NUMBER, .pattern = "<0.7..2>"},
    {"min-size", PNP_KEY_POINTS, .pattern = "<5..8>", .needs = "fit: shrink"},

    {"image", PNP_KEY_TEXT, .pattern = RANDOM_ART_FILES " | \":crown:\" | \":gear:\""},
    {"focus", PNP_KEY_ANY, .pattern = "[<0..1>, <0..1>]", .needs = "fit: cover"},
    {"extend", PNP_KEY_CHOICE, .needs = "box: [0, 0, 22, 18]; fit: cover"},
    {"qr", PNP_KEY_TEXT, .pattern = "pnp | Mühle"},

    {"color", PNP_KEY_COLOR, .chance = 0.5},
    {"fill", PNP_KEY_ANY, .pattern = "<color> | {}", .chance = 0.6},
    {"colors", PNP_KEY_LIST, .pattern = "[<color>, <color>] | [<color>, <color>, <color>]"},
    {"stops", PNP_KEY_LIST,
     .pattern =
         "[<0..0.4>, <0.6..1>] | [0, 0, 1] | [0, 1, 1] | [0, <0.1..0.9>, 1] | [0.5, 0.5] | [0.2, 0.6, 0.6]",
     .chance = 0.6},
    {"hatch", PNP_KEY_ANY, .pattern = "<color> | {}"},
    {"spacing", PNP_KEY_LENGTH, .pattern = "<1..4>"},
    {"width", PNP_KEY_LENGTH, .pattern = "<0.2..1>"},
    {"stroke", PNP_KEY_COLOR, .chance = 0.5},
    {"stroke-width", PNP_KEY_LENGTH, .pattern = "0.25pt | <0.2..1> | <1..4>", .chance = 0.6},
    {"dash", PNP_KEY_ANY,
     .pattern =
         "solid | dashed | dotted | [<1..6>, <1..4>] | [0, <2..6>] | [<1..4>] | [<1..5>, 2, 0, 2] | [3, 0]",
     .chance = 0.4},
    {"cap", PNP_KEY_CHOICE, .chance = 0.6},
    {"join", PNP_KEY_CHOICE, .chance = 0.3},
    /* Each back end shows a cut in its own way, which tests/test_die.c holds together. */
    {"die", PNP_KEY_CHOICE, .pattern = "none"},
    {"sides", PNP_KEY_INTEGER, .pattern = "3 | 4 | 7 | 12"},
    {"inner", PNP_KEY_NUMBER, .pattern = "<0.2..0.9>", .needs = "shape: star"},
    {"points", PNP_KEY_LIST,
     .pattern = "[<point>, <point>, <point>] | [<point>, <point>, <point>, <point>, <point>]", .chance = 0.05,
     .needs = "shape: polygon"},
    {"path", PNP_KEY_TEXT, .pattern = "<figure> M<xy> h0 | M<xy> Z <figure> M<xy> h0", .chance = 0.25,
     .needs = "shape: path"},
    {"view", PNP_KEY_SIZE, .pattern = "[<16..24>, <16..24>]"},
    {"from", PNP_KEY_ANY, .pattern = "<point> | <point> | a1", .chance = 0.02, .needs = "to: [18, 12]"},
    {"through", PNP_KEY_LIST, .pattern = "[<point>, <point>]", .chance = 0.05, .needs = "shape: line"},
    {"to", PNP_KEY_ANY, .pattern = "<point> | <point> | b2", .chance = 0.02, .needs = "from: [2, 12]"},
    {"shorten", PNP_KEY_LENGTH, .needs = "shape: line"},
    {"arrow", PNP_KEY_CHOICE, .needs = "shape: line"},
    {"arrow-size", PNP_KEY_LENGTH, .pattern = "<2..6>", .chance = 0.05, .needs = "arrow: both"},

    {"use", PNP_KEY_ANY, .pattern = "badge | pair"},
    {"flow", PNP_KEY_CHOICE, .chance = 0.3},
    {"gap", PNP_KEY_POINT, .pattern = "<0..3> | [<0..3>, <0..3>]", .needs = "flow: row"},
};

typedef struct {
    GRand *random;
    const GPtrArray *members;
} Maker;

static Sample find_sample(const PnpKey *key)
{
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++)
        if (samples[i].type == key->type && g_str_equal(samples[i].name, key->name))
            return samples[i];
    return (Sample){0};
}

static int pick(const Maker *maker, guint count)
{
    return g_rand_int_range(maker->random, 0, (int)count);
}

/* From @least to @most, as far as the key's bounds allow. They are in points, and @unit is the number's. */
static const char *make_number(const Maker *maker, const PnpKey *key, double least, double most, double unit)
{
    const double span = most - least;
    if (key->min != 0 || key->max != 0)
        least = MAX(least, key->min / unit);
    most = MAX(most, least + span / 2);
    if (key->max != 0)
        most = MIN(most, key->max / unit);
    return random_number(maker->random, MIN(least, most), most);
}

static const char *make_members(const Maker *maker)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = pick(maker, MOST_MEMBERS); i >= 0 && maker->members->len > 0; i--)
        g_string_append_printf(list, "%s, ", (char *)maker->members->pdata[pick(maker, maker->members->len)]);
    return format("[%s{shape: rect}]", list->str);
}

/* Returns: (nullable). */
static const char *pattern_of_type(const Maker *maker, const PnpKey *key)
{
    switch (key->type) {
    case PNP_KEY_FLAG:
        return "yes | yes | no";
    case PNP_KEY_INTEGER:
        return format("%d", MAX((int)key->min, 1) + pick(maker, 3));
    case PNP_KEY_NUMBER:
        return make_number(maker, key, key->min < 0 ? -180 : 0, key->min < 0 ? 180 : 3, 1);
    case PNP_KEY_LENGTH:
        return make_number(maker, key, 0, 4, PNP_MM);
    case PNP_KEY_POINTS:
        return make_number(maker, key, -1, 4, 1);
    case PNP_KEY_POINT:
        return "[<-8..8>, <-8..8>]";
    case PNP_KEY_SIZE:
    case PNP_KEY_PAPER:
        return "[<10..30>, <10..30>]";
    case PNP_KEY_EDGES:
        return "<0..3> | [<0..3>, <0..3>] | [<0..3>, 1, 0, <0..3>]";
    case PNP_KEY_COLOR:
        return "<flat color>";
    case PNP_KEY_CHOICE:
        return key->choices[pick(maker, g_strv_length((char **)key->choices))];
    case PNP_KEY_ELEMENTS:
        return make_members(maker);
    case PNP_KEY_PROSE:
        return "\"<words>\"";
    case PNP_KEY_LIST:
        return key->inner != NULL ? "[{}]" : NULL;
    case PNP_KEY_MAP:
    case PNP_KEY_ANY:
        return key->inner != NULL ? "{}" : NULL;
    case PNP_KEY_TEXT:
    case PNP_KEY_PATH:
        break;
    }
    return NULL;
}

static const char *make_map(const Maker *maker, const PnpKeyTable *table, const PnpKey *wanted,
                            const char *value);

/* A map in it has the key @inner with the value @choice; both may be NULL. */
static const char *make_value(const Maker *maker, const PnpKey *key, const PnpKey *inner, const char *choice)
{
    const char *pattern = find_sample(key).pattern;
    if (inner != NULL)
        pattern = key->type == PNP_KEY_LIST ? "[{}]" : "{}";
    if (pattern == NULL)
        pattern = pattern_of_type(maker, key);
    if (pattern == NULL)
        fail_msg("no value can be made for the key '%s' from its type: give it a sample in " __FILE__,
                 key->name);

    g_autoptr(GString) value = g_string_new(random_text(maker->random, rules, pattern));
    if (key->inner != NULL && strstr(value->str, "{}") != NULL)
        g_string_replace(value, "{}", make_map(maker, key->inner, inner, choice), 1);
    return format("%s", value->str);
}

/* @entry is "key: value". The first for a key stands. */
static void add_entry(GPtrArray *entries, const char *entry)
{
    for (guint i = 0; i < entries->len; i++)
        if (strncmp(entries->pdata[i], entry, strcspn(entry, ":") + 1) == 0)
            return;
    g_ptr_array_add(entries, (char *)entry);
}

/* @value may be NULL. */
static void add_key(const Maker *maker, GPtrArray *entries, const PnpKey *key, const char *value)
{
    add_entry(entries,
              format("%s: %s", key->name, value != NULL ? value : make_value(maker, key, NULL, NULL)));
    if (find_sample(key).needs == NULL)
        return;

    char **needs = scratch_keep(g_strsplit(find_sample(key).needs, "; ", -1), (GDestroyNotify)g_strfreev);
    for (; *needs != NULL; needs++)
        add_entry(entries, *needs);
}

static void add_some_keys(const Maker *maker, GPtrArray *entries, const PnpKeyTable *table)
{
    for (const PnpKey *key = table->keys; key < table->keys + table->count; key++) {
        const double chance = find_sample(key).chance > 0 ? find_sample(key).chance : USUAL_CHANCE;
        if (key->required || g_rand_double(maker->random) < chance)
            add_key(maker, entries, key, NULL);
    }
    if (table->base != NULL)
        add_some_keys(maker, entries, table->base);
}

/* The first key of an element's table says what it is, and so is always there. It comes last, since others
 * may need a value of it. */
static const char *make_map(const Maker *maker, const PnpKeyTable *table, const PnpKey *wanted,
                            const char *value)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    if (wanted != NULL)
        add_key(maker, entries, wanted, value);
    add_some_keys(maker, entries, table);
    add_key(maker, entries, &table->keys[0], NULL);

    g_ptr_array_add(entries, NULL);
    return format("{%s}", (char *)scratch_keep(g_strjoinv(", ", (char **)entries->pdata), g_free));
}

const char *random_keys_make_element(GRand *random, const KeyGoal *goal, const GPtrArray *members)
{
    const Maker maker = {random, members};
    const char *value = goal->choice;
    if (goal->inner != NULL)
        value = make_value(&maker, goal->key, goal->inner, goal->choice);
    return make_map(&maker, goal->table, goal->key, value);
}

static void add_choices(GArray *goals, KeyGoal goal, const char *const *choices)
{
    if (choices == NULL)
        g_array_append_val(goals, goal);

    for (int i = 0; choices != NULL && choices[i] != NULL; i++) {
        goal.choice = choices[i];
        g_array_append_val(goals, goal);
    }
}

static void add_goals(GArray *goals, const PnpKeyTable *kind, const PnpKey *key)
{
    gboolean is_narrowed = find_sample(key).pattern != NULL;
    add_choices(goals, (KeyGoal){.table = kind, .key = key}, is_narrowed ? NULL : key->choices);
    if (g_str_equal(key->name, "each")) /* the keys of its table draw nothing */
        return;

    for (const PnpKeyTable *table = key->inner; table != NULL; table = table->base)
        for (const PnpKey *inner = table->keys; inner < table->keys + table->count; inner++)
            add_choices(goals, (KeyGoal){.table = kind, .key = key, .inner = inner}, inner->choices);
}

static int count_kinds_with(const PnpKeyTable *table, int first_kind)
{
    int count = 0;
    for (int kind = first_kind; pnp_element_table(kind) != NULL; kind++)
        for (const PnpKeyTable *own = pnp_element_table(kind); own != NULL; own = own->base)
            count += own == table;
    return count;
}

const GArray *random_keys_list_goals(GRand *random)
{
    GArray *goals = scratch_keep(g_array_new(FALSE, FALSE, sizeof(KeyGoal)), (GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);

    for (int kind = 0; pnp_element_table(kind) != NULL; kind++) {
        for (const PnpKeyTable *table = pnp_element_table(kind); table != NULL; table = table->base) {
            const int kinds_left = count_kinds_with(table, kind);
            for (const PnpKey *key = table->keys; key < table->keys + table->count; key++)
                if (g_rand_int_range(random, 0, kinds_left) == 0 && g_hash_table_add(taken, (gpointer)key))
                    add_goals(goals, pnp_element_table(kind), key);
        }
    }
    return goals;
}

const char *random_keys_name_goal(const KeyGoal *goal)
{
    const char *name = goal->key->name;
    if (goal->inner != NULL)
        name = format("%s: %s", name, goal->inner->name);
    if (goal->choice != NULL)
        name = format("%s: %s", name, goal->choice);
    return format("'%s' in %s", name, goal->table->name);
}
