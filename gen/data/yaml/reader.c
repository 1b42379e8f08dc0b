/* Nodes to typed values, with an error for each that is not what its key needs. */
#include "data/yaml/reader.h"

#include "base/guesses.h"
#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"
#include "data/loader.h"
#include "data/yaml/blanks.h"
#include "formula/template.h"
#include "platform/paths.h"

#include <math.h>
#include <string.h>

#define SHORTEST_SIDE (0.1 * PNP_MM)
#define MOST_LENGTHS 4

/* How many lengths a value may have: a bit for each count. */
enum { ONE_LENGTH = 1 << 1, TWO_LENGTHS = 1 << 2, FOUR_LENGTHS = 1 << 4 };

PnpPlace pnp_reader_place(const PnpReader *reader, const PnpNode *node)
{
    return (PnpPlace){reader->diags, node != NULL ? node->span : (PnpSpan){0}, reader->subject};
}

PnpReader pnp_reader_original(const PnpReader *reader)
{
    PnpReader original = *reader;
    original.original = reader->translated;
    original.translations = NULL;
    return original;
}

PnpPlace pnp_reader_fault_place(const PnpReader *reader, const PnpNode *node)
{
    return (PnpPlace){reader->diags, node->span, node->templated ? reader->subject : NULL};
}

gboolean pnp_reader_refuse(const PnpReader *reader, const PnpNode *node, const char *text, const char *what,
                           const char *hint)
{
    if (text[0] == '\0')
        pnp_error(pnp_reader_fault_place(reader, node), "bad-value", hint,
                  "%s is needed here, but the value is empty", what);
    else
        pnp_error(pnp_reader_fault_place(reader, node), "bad-value", hint, "'%s' is not %s", text, what);
    return FALSE;
}

gboolean pnp_read_expect(const PnpReader *reader, const PnpNode *node, PnpNodeKind kind)
{
    if (node->kind == kind)
        return TRUE;

    g_auto(PnpArena) arena = {0};
    PnpMistake mistake = pnp_node_mistake(&arena, node, kind);
    pnp_error((PnpPlace){.diags = reader->diags, .span = node->span}, mistake.code, mistake.hint, "%s",
              mistake.message);
    return FALSE;
}

PnpEvaluation pnp_reader_evaluation(const PnpReader *reader)
{
    return (PnpEvaluation){.arena = reader->arena,
                           .scope = reader->scope,
                           .translated = reader->translated,
                           .original = reader->original,
                           .diags = reader->diags,
                           .subject = reader->subject};
}

static const char *evaluate_text(const PnpReader *reader, const PnpExpression *expression)
{
    PnpEvaluation evaluation = pnp_reader_evaluation(reader);
    PnpValue value = pnp_expression_evaluate(expression, &evaluation);
    return value.kind == PNP_VALUE_TEXT ? value.text : NULL;
}

gboolean pnp_check_placeholders(const PnpReader *reader, const PnpNode *node)
{
    if (!node->templated)
        return TRUE;
    if (node->template != NULL) {
        PnpEvaluation evaluation = pnp_reader_evaluation(reader);
        return pnp_expression_check(node->template, &evaluation);
    }

    gboolean sound = TRUE;
    for (int i = 0; i < node->count; i++)
        sound &= pnp_check_placeholders(reader, node->items[i]);
    return sound;
}

const char *pnp_read_text(const PnpReader *reader, const PnpNode *node)
{
    if (!pnp_read_expect(reader, node, PNP_SCALAR))
        return NULL;
    return node->template != NULL ? evaluate_text(reader, node->template) : node->text;
}

const char *pnp_read_column(const PnpReader *reader, const PnpNode *name)
{
    if (!pnp_read_expect(reader, name, PNP_SCALAR))
        return NULL;
    return evaluate_text(reader,
                         pnp_expression_name(reader->arena, name->span, name->text, strlen(name->text)));
}

const char *pnp_read_prose(const PnpReader *reader, const PnpNode *node)
{
    const PnpNode *translation = reader->translations != NULL && node->text != NULL
                                     ? g_hash_table_lookup(reader->translations, node->text)
                                     : NULL;
    return pnp_read_text(reader, translation != NULL ? translation : node);
}

/* Returns: (nullable): the file that a path counts from. */
static const PnpSource *find_path_start(const PnpReader *reader, const PnpNode *node)
{
    gboolean from_cell = node->template != NULL && pnp_template_get_typed(node->template, 0) == NULL;
    return from_cell && reader->definition != NULL ? reader->definition : node->span.source;
}

const char *pnp_read_path(const PnpReader *reader, const PnpNode *node)
{
    const char *text = pnp_read_text(reader, node);
    const PnpSource *start = find_path_start(reader, node);
    if (text == NULL || text[0] == '\0' || start == NULL)
        return text;
    if (pnp_path_is_blank(node, text))
        return "";

    g_autofree char *path = pnp_path_beside(start->path, text);
    return pnp_arena_strdup(reader->arena, path);
}

gboolean pnp_read_flag(const PnpReader *reader, const PnpNode *node, gboolean *flag)
{
    const char *text = pnp_read_text(reader, node);
    if (text == NULL)
        return FALSE;

    if (pnp_truth_parse(text, flag))
        return TRUE;
    return pnp_reader_refuse(reader, node, text, "yes or no", "write yes, no, true or false");
}

static gboolean refuse_ambiguous(const PnpReader *reader, const PnpNode *node, const char *text,
                                 PnpTypedNumber number)
{
    g_autofree char *hint = pnp_number_advise(number);
    pnp_error(pnp_reader_fault_place(reader, node), "bad-value", hint, "'%s' could be %s or %s", text,
              pnp_number_text(number.value, 6).text, pnp_number_text(number.other, 6).text);
    return FALSE;
}

gboolean pnp_read_integer(const PnpReader *reader, const PnpNode *node, int *integer)
{
    const char *text = pnp_read_text(reader, node);
    if (text == NULL)
        return FALSE;
    if (pnp_integer_read(text, integer))
        return TRUE;

    PnpTypedNumber number;
    if (!pnp_number_read(text, &number) || number.percent || number.value != floor(number.value))
        return pnp_reader_refuse(reader, node, text, "a whole number", NULL);
    if (number.ambiguous)
        return refuse_ambiguous(reader, node, text, number);

    pnp_error(pnp_reader_fault_place(reader, node), "limit", NULL,
              "%s is past the limit of a billion for a whole number", text);
    return FALSE;
}

gboolean pnp_read_number(const PnpReader *reader, const PnpNode *node, double *number)
{
    const char *text = pnp_read_text(reader, node);
    if (text == NULL)
        return FALSE;

    PnpTypedNumber typed;
    if (!pnp_number_read(text, &typed))
        return pnp_reader_refuse(reader, node, text, "a finite number", NULL);
    if (typed.ambiguous)
        return refuse_ambiguous(reader, node, text, typed);

    *number = typed.value;
    return TRUE;
}

static gboolean within_limit(const PnpReader *reader, const PnpNode *node, const char *text, double length)
{
    if (fabs(length) <= PNP_MAX_LENGTH + PNP_EPSILON)
        return TRUE;
    pnp_error(pnp_reader_fault_place(reader, node), "limit", NULL,
              "'%s' is longer than the limit of 5 m a side", text);
    return FALSE;
}

static gboolean parse_length(const PnpReader *reader, const PnpNode *node, const char *text, double unit,
                             double whole, double *length)
{
    double value = 0;
    if (!pnp_length_read(text, unit, whole > 0 ? whole : NAN, reader->dpi, &value)) {
        PnpTypedNumber number;
        if (pnp_number_scan(pnp_skip_blanks(text), &number) != NULL && number.ambiguous)
            return refuse_ambiguous(reader, node, text, number);
        return pnp_reader_refuse(reader, node, text, "a length",
                                 "write a finite number, perhaps with the unit mm, cm, in, pt or px");
    }
    if (!within_limit(reader, node, text, value))
        return FALSE;

    *length = value;
    return TRUE;
}

gboolean pnp_read_length(const PnpReader *reader, const PnpNode *node, double unit, double whole,
                         double *length)
{
    double known = node->length * (node->length_kind == PNP_BARE_LENGTH ? unit : 1);
    if (node->length_kind != PNP_NO_LENGTH && known <= PNP_MAX_LENGTH) {
        *length = known;
        return TRUE;
    }

    const char *text = pnp_read_text(reader, node);
    return text != NULL && parse_length(reader, node, text, unit, whole, length);
}

GStrv pnp_lengths_split(const char *text)
{
    double length = 0;
    gboolean is_one = pnp_length_parse(text, 1, 1, &length) ||
                      (strstr(text, "px") != NULL && pnp_length_read(text, 1, 1, 0, &length));
    if (strchr(text, ',') != NULL || text[0] == '\0' || is_one)
        return g_strsplit(text[0] != '\0' ? text : " ", ",", MOST_LENGTHS + 1);
    return g_regex_split_simple("\\s+(?=[-+.0-9−])", text, 0, 0);
}

/* What per cent is of, for the length at @index among @count. */
static double side_for(PnpSize whole, int index, int count)
{
    if (count == 1)
        return MIN(whole.width, whole.height);
    return index % 2 == 0 ? whole.width : whole.height;
}

/* Reads a number of lengths that is a bit of @counts; they are of the width and the height in turn.
 * Returns how many, or 0. */
static int read_lengths(const PnpReader *reader, const PnpNode *node, guint counts, PnpSize whole,
                        const char *form, double lengths[MOST_LENGTHS])
{
    g_auto(GStrv) words = NULL;
    int count = node->kind == PNP_LIST ? node->count : 0;
    if (node->kind == PNP_SCALAR) {
        const char *text = pnp_read_text(reader, node);
        if (text == NULL)
            return 0;
        words = pnp_lengths_split(text);
        count = (int)g_strv_length(words);
    }

    if (count > MOST_LENGTHS || (counts & 1U << count) == 0) {
        pnp_error(pnp_reader_fault_place(reader, node), "bad-value", NULL, "%s is needed here", form);
        return 0;
    }

    gboolean sound = TRUE;
    for (int i = 0; i < count; i++) {
        double side = side_for(whole, i, count);
        if (words != NULL)
            sound &= parse_length(reader, node, g_strstrip(words[i]), PNP_MM, side, &lengths[i]);
        else
            sound &= pnp_read_length(reader, node->items[i], PNP_MM, side, &lengths[i]);
    }
    return sound ? count : 0;
}

gboolean pnp_read_point(const PnpReader *reader, const PnpNode *node, PnpPoint *point)
{
    double lengths[MOST_LENGTHS] = {0};
    int count = read_lengths(reader, node, ONE_LENGTH | TWO_LENGTHS, reader->whole,
                             "a pair of lengths, [x, y],", lengths);
    if (count > 0)
        *point = (PnpPoint){lengths[0], lengths[count - 1]};
    return count > 0;
}

static gboolean refuse_size(const PnpReader *reader, const PnpNode *node, const char *text,
                            const PnpNamedSize *names)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const PnpNamedSize *named = names; named != NULL && named->name != NULL; named++)
        g_ptr_array_add(known, (gpointer)named->name);
    g_ptr_array_add(known, NULL);
    g_autofree char *hint = pnp_suggest(text, (const char *const *)known->pdata);

    const char *what = "a size", *general = "write [63, 88] or 63x88mm, or a name from 'pnpgen list sizes'";
    if (names == pnp_papers) {
        what = "a paper size";
        general = "write 210x280mm, or a name from 'pnpgen list papers'";
    }
    return pnp_reader_refuse(reader, node, text, what, hint != NULL ? hint : general);
}

gboolean pnp_read_size(const PnpReader *reader, const PnpNode *node, const PnpNamedSize *names, PnpSize *size)
{
    const char *text = node->kind == PNP_SCALAR ? pnp_read_text(reader, node) : "";
    if (text == NULL)
        return FALSE;

    PnpSize value = {0};
    double lengths[MOST_LENGTHS] = {0};
    if (pnp_size_parse(text, reader->dpi, &value) || pnp_named_size_parse(names, text, &value) ||
        pnp_named_size_parse(pnp_papers, text, &value)) {
        if (!within_limit(reader, node, text, MAX(value.width, value.height)))
            return FALSE;
    } else if (node->kind == PNP_SCALAR &&
               (!g_ascii_isdigit(text[0]) || (strchr(text, 'x') != NULL && strstr(text, "px") == NULL))) {
        return refuse_size(reader, node, text, names);
    } else {
        int count = read_lengths(reader, node, ONE_LENGTH | TWO_LENGTHS, reader->whole,
                                 "a size, [width, height],", lengths);
        if (count == 0)
            return FALSE;
        value = (PnpSize){lengths[0], lengths[count - 1]};
    }

    if (MIN(value.width, value.height) < SHORTEST_SIDE - PNP_EPSILON) {
        pnp_error(pnp_reader_fault_place(reader, node), "bad-value", NULL,
                  "both sides of a size must be positive, and at least 0.1 mm");
        return FALSE;
    }
    *size = value;
    return TRUE;
}

gboolean pnp_read_rect(const PnpReader *reader, const PnpNode *node, PnpRect *rect)
{
    double lengths[MOST_LENGTHS] = {0};
    if (read_lengths(reader, node, FOUR_LENGTHS, reader->whole,
                     "a box of four lengths, [x, y, width, height],", lengths) == 0)
        return FALSE;

    if (lengths[2] < 0 || lengths[3] < 0) {
        pnp_error(pnp_reader_fault_place(reader, node), "bad-value", "a box is [x, y, width, height]",
                  "the width and height of a box cannot be negative");
        return FALSE;
    }
    *rect = (PnpRect){lengths[0], lengths[1], lengths[2], lengths[3]};
    return TRUE;
}

/* A cell's "2,5" is two lengths here, though it is one wherever only one can stand. */
static void check_decimal_comma(const PnpReader *reader, const PnpNode *node, const double lengths[2])
{
    PnpTypedNumber number;
    const char *text = node->template != NULL && pnp_template_count_pieces(node->template) == 1
                           ? pnp_read_text(reader, node)
                           : "";
    if (strchr(text, ',') != NULL && pnp_number_read(text, &number))
        pnp_flaw(pnp_reader_fault_place(reader, node), "ambiguous-number",
                 "write a point for one length, or a space between two",
                 "'%s' is taken as the two lengths %s and %s mm", text, pnp_mm(lengths[0]).text,
                 pnp_mm(lengths[1]).text);
}

gboolean pnp_read_edges(const PnpReader *reader, const PnpNode *node, PnpEdges *edges)
{
    double lengths[MOST_LENGTHS] = {0};
    PnpSize top_first = {reader->whole.height, reader->whole.width};
    int count = read_lengths(reader, node, ONE_LENGTH | TWO_LENGTHS | FOUR_LENGTHS, top_first,
                             "one, two or four lengths (top, right, bottom, left)", lengths);
    if (count == 2)
        check_decimal_comma(reader, node, lengths);
    if (count > 0)
        *edges = (PnpEdges){lengths[0], lengths[1 % count], lengths[2 % count], lengths[3 % count]};
    return count > 0;
}

gboolean pnp_read_choice(const PnpReader *reader, const PnpNode *node, const char *const *choices,
                         int *choice)
{
    const char *text = pnp_read_text(reader, node);
    if (text == NULL)
        return FALSE;

    for (int i = 0; choices[i] != NULL; i++) {
        if (g_ascii_strcasecmp(text, choices[i]) == 0 ||
            (strcmp(choices[i], "none") == 0 && pnp_text_says_no(text))) {
            *choice = i;
            return TRUE;
        }
    }

    g_autofree char *hint = pnp_suggest_term_or_list(text, choices);
    return pnp_reader_refuse(reader, node, text, "one of the choices", hint);
}
