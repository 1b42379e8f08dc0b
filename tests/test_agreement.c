/* The back ends agree on random faces, which together have every key of every element.
 *
 * AGREEMENT_SEED chooses other faces, and AGREEMENT_ROUNDS goes on through so many seeds. A failure prints
 * the seed and the definition, and leaves both pictures in build/agreement/. */
#include "support/agreement.h"
#include "support/random_art.h"
#include "support/random_keys.h"

#include <jansson.h>
#include <string.h>

#define ELEMENTS_PER_FACE 12
/* Of making an element that pnpgen accepts. */
#define MOST_ATTEMPTS 300
/* In bytes. Longer elements are not put into groups, which would grow without end. */
#define LONGEST_MEMBER 200
#define BOARD_CHANCE 0.15

typedef enum { DECK, BOARD, CANVASES } Canvas;

typedef struct {
    const KeyGoal *goal;
    Canvas canvas;
    const char *text;
    int attempts;
    gboolean untried;
} Element;

typedef struct {
    guint32 seed;
    GRand *random;
    Element *elements;
    guint count;
    GPtrArray *members;
} Round;

static const char *start_definition(Canvas canvas)
{
    static const char *const starts[] = {
        [DECK] = "kind: deck\nsize: [" AGREEMENT_SIDE ", " AGREEMENT_SIDE "]\ncards: [A]\nfront:\n",
        [BOARD] = "kind: board\nsize: [" AGREEMENT_SIDE ", " AGREEMENT_SIDE "]\n"
                  "grid: {type: square, columns: 2, rows: 2}\ndraw:\n"};
    return format("pnpgen: 1\n%s%s", random_keys_library, starts[canvas]);
}

static void write_definition(const char *stem, Canvas canvas, Element *const *elements, guint count)
{
    g_autoptr(GString) text = g_string_new(start_definition(canvas));
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "  - %s\n", elements[i]->text);
    scratch_write(format("%s.yaml", stem), text->str);
}

typedef enum { ALL, UNTRIED } Which;

static GPtrArray *list_elements(const Round *round, Canvas canvas, Which which)
{
    GPtrArray *list = g_ptr_array_new();
    for (guint i = 0; i < round->count; i++)
        if (round->elements[i].canvas == canvas && (which == ALL || round->elements[i].untried))
            g_ptr_array_add(list, &round->elements[i]);
    return list;
}

static void make_element(const Round *round, Element *element)
{
    element->canvas = g_rand_double(round->random) < BOARD_CHANCE ? BOARD : DECK;
    element->text = random_keys_make_element(round->random, element->goal, round->members);
    element->attempts++;
    element->untried = TRUE;
}

/* Makes the element anew that @error is about. It is one of @tried, which lay each on a line. */
static void replace_refused(const Round *round, Canvas canvas, const GPtrArray *tried, json_t *error)
{
    const char *message = json_string_value(json_object_get(error, "message"));
    const json_int_t index = json_integer_value(json_object_get(error, "line")) - 1 -
                             count_occurrences(start_definition(canvas), "\n");
    if (index < 0 || index >= tried->len)
        fail_msg("seed %u: %s:\n%s", round->seed, message, scratch_read("trial.yaml", NULL));

    Element *element = tried->pdata[index];
    if (element->attempts >= MOST_ATTEMPTS)
        fail_msg("seed %u: no element with %s is accepted: give the key a sample in "
                 "tests/support/random_keys.c. The last was\n%s\n%s",
                 round->seed, random_keys_name_goal(element->goal), element->text, message);
    make_element(round, element);
}

/* Which keys go together is pnpgen's to say. Returns whether it accepted all. */
static gboolean try_elements(const Round *round, Canvas canvas, Which which)
{
    g_autoptr(GPtrArray) tried = list_elements(round, canvas, which);
    if (tried->len == 0)
        return TRUE;
    for (guint i = 0; i < tried->len; i++)
        ((Element *)tried->pdata[i])->untried = FALSE;

    write_definition("trial", canvas, (Element **)tried->pdata, tried->len);
    const Run run = run_pnpgen("check --json trial.yaml");
    json_t *report = scratch_keep(json_loads(run.out, 0, NULL), (GDestroyNotify)json_delete);
    if (report == NULL)
        fail_msg("seed %u: %s\n%s", round->seed, run.err, scratch_read("trial.yaml", NULL));

    const json_t *messages = json_object_get(report, "diagnostics");
    for (gsize i = 0; i < json_array_size(messages); i++) {
        json_t *message = json_array_get(messages, i);
        if (g_str_equal(json_string_value(json_object_get(message, "severity")), "error"))
            replace_refused(round, canvas, tried, message);
    }
    return run.status == 0;
}

static gboolean try_both_canvases(const Round *round, Which which)
{
    const gboolean deck_accepted = try_elements(round, DECK, which);
    return try_elements(round, BOARD, which) && deck_accepted;
}

/* One mistake may hide another, so all are tried again until none is left. */
static void settle_elements(const Round *round)
{
    Which which = UNTRIED;
    for (;;) {
        const gboolean accepted = try_both_canvases(round, which);
        if (accepted && which == ALL)
            return;
        which = accepted ? ALL : UNTRIED;
    }
}

static gboolean has_members(const Element *element)
{
    return element->goal->table->keys[0].type == PNP_KEY_ELEMENTS;
}

/* Groups are made twice: the second time, of elements that were accepted. */
static void make_elements(Round *round)
{
    const GArray *goals = random_keys_list_goals(round->random);
    round->count = goals->len;
    round->elements = scratch_keep(g_new0(Element, goals->len), g_free);
    for (guint i = 0; i < round->count; i++) {
        round->elements[i].goal = &g_array_index(goals, KeyGoal, i);
        make_element(round, &round->elements[i]);
    }
    settle_elements(round);

    for (const Element *element = round->elements; element < round->elements + round->count; element++)
        if (element->canvas == DECK && strlen(element->text) <= LONGEST_MEMBER)
            g_ptr_array_add(round->members, (char *)element->text);
    for (Element *element = round->elements; element < round->elements + round->count; element++)
        if (has_members(element))
            make_element(round, element);
    settle_elements(round);
}

static void shuffle(GRand *random, GPtrArray *array)
{
    for (int i = (int)array->len - 1; i > 0; i--) {
        const int other = g_rand_int_range(random, 0, i + 1);
        gpointer held = array->pdata[i];
        array->pdata[i] = array->pdata[other];
        array->pdata[other] = held;
    }
}

static void write_faces(const Round *round, Canvas canvas, GPtrArray *stems)
{
    g_autoptr(GPtrArray) elements = list_elements(round, canvas, ALL);
    shuffle(round->random, elements);

    for (guint first = 0; first < elements->len; first += ELEMENTS_PER_FACE) {
        const char *stem = format("seed%uface%u", round->seed, stems->len + 1);
        write_definition(stem, canvas, (Element **)elements->pdata + first,
                         MIN(ELEMENTS_PER_FACE, elements->len - first));
        g_ptr_array_add(stems, (char *)stem);
    }
}

/* Returns how many faces differ. */
static int play_round(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    Round round = {.seed = seed, .random = random, .members = members};
    random_art_write(random);
    make_elements(&round);

    g_autoptr(GPtrArray) stems = g_ptr_array_new();
    write_faces(&round, DECK, stems);
    write_faces(&round, BOARD, stems);
    g_ptr_array_add(stems, NULL);
    agreement_write((const char *const *)stems->pdata);

    int differing = 0;
    for (char **stem = (char **)stems->pdata; *stem != NULL; stem++) {
        const char *difference = agreement_find_difference(*stem);
        if (difference == NULL)
            continue;
        fprintf(stderr, "AGREEMENT_SEED=%u: %s\n%s\n", seed, difference,
                scratch_read(format("%s.yaml", *stem), NULL));
        differing++;
    }
    return differing;
}

static guint32 number_from_environment(const char *name)
{
    const char *text = g_getenv(name);
    return text != NULL ? (guint32)g_ascii_strtoull(text, NULL, 10) : 1;
}

static void random_faces_look_the_same_in_every_back_end(void **state G_GNUC_UNUSED)
{
    const guint32 first = number_from_environment("AGREEMENT_SEED");
    const guint32 rounds = number_from_environment("AGREEMENT_ROUNDS");
    int differing = 0;

    for (guint32 round = 0; round < MAX(rounds, 1); round++) {
        const guint kept = scratch_count_kept();
        differing += play_round(first + round);
        scratch_release_after(kept);
    }
    assert_int_equal(differing, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(random_faces_look_the_same_in_every_back_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
