/* Fuzz targets for single values: text, placeholders and lists, lengths, colours and path data. */
#include "fuzz/targets.h"

#include "base/length.h"
#include "data/yaml/conditions.h"
#include "data/yaml/lists.h"
#include "formula/pattern.h"
#include "formula/template.h"
#include "kinds/input.h"
#include "part/describe.h"
#include "part/vocabulary.h"
#include "text/arc.h"

#include <math.h>
#include <string.h>

#define MOST_VALUES 1000

static const PnpDefinition *define_vocabulary(void)
{
    static const char text[] =
        "pnpgen: 1\n"
        "colors: {gold: '#d9a521'}\n"
        "icons: {fire: {image: ':flame:', color: gold, scale: 2}}\n"
        "styles: {key: {font: serif, size: 14, case: upper, stroke: red}, note: {size: 80%}}\n"
        "replace: {'%n': \"\\n\", a: '[a]{key}', 👊: ':fire:', '<<': '[', '>>': ']{note}', x: '**',\n"
        "  b: '**b**', '~': '{{v}}'}\n"
        "defaults: {v: ':2:'}\n";
    static PnpLoad load;
    load = pnp_load_start(pnp_context_new(NULL, NULL, pnp_diags_new()), &pnp_home_printer);
    return pnp_definition_from_text(&load, "deck.yaml", NULL, text);
}

/* The size picks the style. */
gboolean fuzz_text(const char *data, gsize size)
{
    /* One definition for all inputs, since opening the fonts would take most of the time. */
    static const PnpDefinition *definition;
    if (definition == NULL)
        definition = define_vocabulary();

    g_auto(PnpArena) arena = {0};
    PnpReader reader = pnp_describing_reader(definition, &arena);
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    PnpTextStyle style = {.size = 10,
                          .hyphenate = size % 7 < 3,
                          .color = PNP_BLACK,
                          .markup = (PnpMarkup)MIN(size % 4, PNP_MARKUP_RICH),
                          .min_size = size % 3 == 0 ? 4 : 0,
                          .align = (PnpAlign)(size % 5),
                          .break_words = size % 7 < 3,
                          .no_wrap = size % 7 == 3,
                          .underline = size % 11 == 0,
                          .letter_spacing = size % 13 == 0,
                          .vocabulary = pnp_definition_get_vocabulary(definition, &reader)};
    if (size % 17 < 2)
        style.bend = size % 17 == 0 ? 40 : -40;
    PnpSize box = {80, 60};
    g_autoptr(PnpText) text = pnp_text_new(definition->fonts, data, &style, box, (PnpPlace){.diags = diags});
    const PnpTextMetrics *metrics = pnp_text_get_metrics(text);
    fuzz_require(isfinite(metrics->extent.width + metrics->extent.height));
    fuzz_require(metrics->size >= style.min_size && metrics->size <= style.size);
    g_autoptr(PnpList) list = pnp_list_new();
    if (style.bend != 0)
        pnp_text_draw_bent(text, list, pnp_rect_of_size(box));
    else
        pnp_text_draw(text, list, pnp_rect_of_size(box));
    fuzz_check_list(list);
    return fuzz_check_messages(diags, pnp_diags_count(diags, PNP_ERROR) == 0);
}

static void check_values(PnpReader reader, const PnpNode *node)
{
    g_autoptr(PnpDiags) diags = reader.diags = pnp_diags_new();
    const PnpNode *values = pnp_values_read(&reader, node, MOST_VALUES, "a thousand values");
    fuzz_require(values == NULL || values->count <= MOST_VALUES);
    for (int i = 0; values != NULL && i < values->count; i++)
        fuzz_require(g_utf8_validate(values->items[i]->text, -1, NULL));
    fuzz_check_messages(diags, values != NULL);
    pnp_condition_holds(&reader, pnp_condition_compile(reader.arena, node));

    const PnpExpression *three = pnp_expression_constant(reader.arena, pnp_value_of_text("3"));
    const PnpExpression *typed = pnp_expression_constant(reader.arena, pnp_value_of_text(node->text));
    pnp_condition_holds(&reader, pnp_pattern_compile(reader.arena, three, node->text));
    pnp_condition_holds(&reader, pnp_pattern_compile(reader.arena, typed, "1..5"));
}

gboolean fuzz_template(const char *data, gsize size G_GNUC_UNUSED)
{
    static const char *const names[] = {"name", "cost", "card name", "$number", "имя", "blank"};
    static const char *const cells[] = {"{{cost}}", "3", "a, b", "1..4", "Искра", ""};
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpArena) arena = {0};
    PnpPairs row = pnp_pairs(NULL, G_N_ELEMENTS(names), names, cells);
    PnpReader reader = {.diags = diags, .arena = &arena, .scope = &row.scope};
    const PnpNode *node = pnp_node_new_scalar(&arena, (PnpSpan){0}, data);
    const char *filled = pnp_read_text(&reader, node);
    fuzz_require(filled == NULL || g_utf8_validate(filled, -1, NULL));
    fuzz_require(strstr(data, "{{") != NULL || g_strcmp0(filled, data) == 0);
    fuzz_require(pnp_check_placeholders(&reader, node) == (filled != NULL) ||
                 (filled == NULL && pnp_text_has_formula(data)));
    check_values(reader, node);
    return fuzz_check_messages(diags, filled != NULL);
}

static void check_lengths_in_definitions(const char *data)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpArena) arena = {0};
    PnpReader reader = {.diags = diags, .arena = &arena, .whole = {180, 252}};
    const PnpNode *node = pnp_node_new_scalar(&arena, (PnpSpan){0}, data);
    PnpPoint point = {0};
    PnpSize size = {1, 1};
    PnpEdges edges = {0};
    gboolean accepted = pnp_read_point(&reader, node, &point);
    accepted &= pnp_read_size(&reader, node, pnp_card_sizes, &size);
    accepted &= pnp_read_edges(&reader, node, &edges);
    fuzz_require(isfinite(point.x + point.y + edges.top + edges.right + edges.bottom + edges.left));
    fuzz_require(isfinite(size.width + size.height) && size.width > 0 && size.height > 0);
    fuzz_check_messages(diags, accepted);
}

gboolean fuzz_length(const char *data, gsize size)
{
    double number = 0, again = 0, length = 0;
    int integer = 0;
    PnpSize paper = {0};
    if (pnp_number_parse(data, &number)) {
        g_autoptr(GString) text = g_string_new(NULL);
        pnp_append_number(text, number, 6);
        fuzz_require(isfinite(number) && pnp_number_parse(text->str, &again));
        fuzz_require(fabs(number) > 1e9 || fabs(again - number) < 1e-6);
    }
    fuzz_require(!pnp_integer_parse(data, &integer) || integer == number);
    gboolean accepted = pnp_length_parse(data, PNP_MM, 200, &length);
    accepted |= pnp_named_size_parse(pnp_papers, data, &paper);
    fuzz_require(isfinite(length) && isfinite(paper.width) && isfinite(paper.height));
    if (g_utf8_validate_len(data, size, NULL))
        check_lengths_in_definitions(data);
    return accepted;
}

gboolean fuzz_color(const char *data, gsize size G_GNUC_UNUSED)
{
    const PnpColor before = pnp_color_hex(0x123456);
    PnpColor color = before;
    if (!pnp_color_parse(data, &color)) {
        fuzz_require(pnp_color_equal(color, before));
        return FALSE;
    }
    PnpColor rgb = pnp_color_to_rgb(color);
    for (int i = 0; i < 4; i++)
        fuzz_require(color.value[i] >= 0 && color.value[i] <= 1 && rgb.value[i] >= 0 && rgb.value[i] <= 1);
    fuzz_require(color.alpha >= 0 && color.alpha <= 1);
    return TRUE;
}

gboolean fuzz_path(const char *data, gsize size)
{
    g_auto(PnpPath) path = {0};
    int bad_offset = -1;
    if (!pnp_path_parse(&path, data, &bad_offset)) {
        fuzz_require(bad_offset >= 0 && bad_offset <= (int)size);
        return FALSE;
    }
    fuzz_check_path(&path);
    PnpRect bounds = pnp_path_bounds(&path);
    fuzz_require(isfinite(bounds.x + bounds.y + bounds.width + bounds.height));
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(&path, 0.1, &flat);
    fuzz_check_path(&flat);
    return TRUE;
}
