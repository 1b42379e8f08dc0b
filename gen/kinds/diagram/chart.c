/* Lays a stone game out as a chart: a heading, a row for each turn, the verdict and a legend. */
#include "kinds/diagram/chart.h"

#include <math.h>

#define MARGIN (4 * PNP_MM)
#define GUTTER (5 * PNP_MM)
#define BADGE (5.6 * PNP_MM)
#define BADGE_ROOM (8.2 * PNP_MM)
#define LINE (3.7 * PNP_MM)
#define ROW_PADDING (1.7 * PNP_MM)
#define TITLE_HEIGHT (7 * PNP_MM)
#define RULE_HEIGHT (4.5 * PNP_MM)
#define HEADINGS_HEIGHT (4.5 * PNP_MM)
#define VERDICT_HEIGHT (8 * PNP_MM)
#define LEGEND_HEIGHT (6 * PNP_MM)
#define ROW_NUMBER_ROOM (4 * PNP_MM)
#define COLUMN_GAP (10 * PNP_MM)
#define A4_HEIGHT (297 * PNP_MM)
#define INK 0x20272e
#define QUIET_INK 0x565f68
#define HAIRLINE 0xcfcbc2

typedef enum { TITLE, REMARK, NAME, RESULT, NUMBER, VERDICT } Role;

typedef struct {
    const PnpDefinition *definition;
    const PnpNode *game;
    const PnpMatch *match;
    PnpChartWords words;
    PnpHeapLayout heaps;
    PnpList *list;

    double heaps_x; /* from a column's left edge */
    double column_width, row_height;
    int columns, rows; /* a long game runs on in further columns */
    double width, height;
    double turns_y, verdict_y, legend_y;
} Chart;

static PnpTextStyle style_of(const Chart *chart, Role role)
{
    static const PnpTextStyle styles[] = {
        [TITLE] = {.font = "serif", .size = 15, .weight = 700, .align = PNP_ALIGN_LEFT},
        [REMARK] = {.size = 8, .align = PNP_ALIGN_LEFT},
        [NAME] = {.size = 9, .weight = 700, .align = PNP_ALIGN_LEFT},
        [RESULT] = {.size = 10, .weight = 700, .align = PNP_ALIGN_RIGHT},
        [NUMBER] = {.size = 8, .weight = 700, .align = PNP_ALIGN_CENTER},
        [VERDICT] = {.size = 10.5, .weight = 700, .align = PNP_ALIGN_CENTER},
    };

    PnpTextStyle style = styles[role];
    style.color = pnp_color_hex(role == REMARK ? QUIET_INK : INK);
    style.valign = PNP_VALIGN_MIDDLE;
    style.language = chart->definition->language;
    style.no_wrap = TRUE;
    return style;
}

/* Every text is measured before it is drawn, so this is where a missing glyph is reported. */
static double measure(const Chart *chart, Role role, const char *text)
{
    if (text == NULL)
        return 0;

    const PnpDefinition *definition = chart->definition;
    PnpTextStyle style = style_of(chart, role);
    g_autoptr(PnpText) laid = pnp_text_new(definition->fonts, text, &style, (PnpSize){INFINITY, INFINITY},
                                           pnp_reader_place(&definition->reader, chart->game));
    return pnp_text_get_metrics(laid)->extent.width;
}

static void write_styled(const Chart *chart, const PnpTextStyle *style, const char *text, double x, double y)
{
    pnp_label_draw(chart->definition->fonts, chart->list, text, style, (PnpPoint){x, y});
}

static void write_as(const Chart *chart, Role role, const char *text, double x, double y)
{
    PnpTextStyle style = style_of(chart, role);
    write_styled(chart, &style, text, x, y);
}

static void draw_line(const Chart *chart, PnpPoint from, guint32 color, double width)
{
    pnp_list_fill_rect(chart->list, (PnpRect){from.x, from.y - width / 2, chart->column_width, width},
                       pnp_color_hex(color));
}

static int count_lines(const PnpTurnWords *words)
{
    int lines = 1;
    if (words->shift != NULL)
        lines++;
    if (words->take != NULL)
        lines++;
    return lines;
}

/* With @draw false it only measures. Returns the width. */
static double lay_legend(const Chart *chart, gboolean draw, double y)
{
    double x = 0;
    for (int state = 0; state < PNP_STONE_STATES; state++) {
        const char *text = chart->words.legend[state];
        if (text == NULL)
            continue;

        if (draw) {
            pnp_heap_layout_draw_sample(&chart->heaps, state, chart->list, (PnpPoint){x + BADGE / 2, y});
            write_as(chart, REMARK, text, x + BADGE, y);
        }
        x += BADGE + measure(chart, REMARK, text) + GUTTER / 2;
    }
    return x;
}

static void measure_rows(Chart *chart)
{
    const PnpChartWords *words = &chart->words;
    int turns = (int)chart->match->turns->len, lines = 1;
    double words_width = 0, result_width = measure(chart, REMARK, words->result_heading);
    for (const PnpTurnWords *turn = words->turns; turn < words->turns + turns; turn++) {
        words_width = fmax(words_width, measure(chart, NAME, turn->who));
        words_width = fmax(words_width, measure(chart, REMARK, turn->shift));
        words_width = fmax(words_width, measure(chart, REMARK, turn->take));
        result_width = fmax(result_width, measure(chart, RESULT, turn->result));
        lines = MAX(lines, count_lines(turn));
    }

    chart->heaps_x = BADGE_ROOM + words_width + GUTTER + (chart->heaps.shelves > 1 ? ROW_NUMBER_ROOM : 0);
    chart->column_width = chart->heaps_x + chart->heaps.size.width + GUTTER + result_width;
    chart->row_height = fmax(lines * LINE, chart->heaps.size.height) + 2 * ROW_PADDING;
}

/* One column up to the height of A4, and past that about the proportions of a page. A rulebook runs one
 * column over its pages instead. */
static void choose_columns(Chart *chart)
{
    int turns = (int)chart->match->turns->len;
    double length = turns * chart->row_height;
    double best_height = fmax(A4_HEIGHT, sqrt(length * chart->column_width * G_SQRT2));
    int wanted = chart->definition->load.as_figure ? 1 : CLAMP((int)round(length / best_height), 1, turns);

    chart->rows = (turns + wanted - 1) / wanted;
    chart->columns = (turns + chart->rows - 1) / chart->rows;
}

/* The columns spread to the widest line above or below them. */
static void choose_width(Chart *chart)
{
    const PnpChartWords *words = &chart->words;
    double gaps = (chart->columns - 1) * COLUMN_GAP;
    chart->width = fmax(chart->columns * chart->column_width + gaps, lay_legend(chart, FALSE, 0));
    chart->width = fmax(chart->width, measure(chart, TITLE, words->title));
    chart->width = fmax(chart->width, measure(chart, REMARK, words->rule));
    chart->width = fmax(chart->width, measure(chart, VERDICT, words->verdict) + 2 * GUTTER);

    double spare = (chart->width - gaps) / chart->columns - chart->column_width;
    chart->heaps_x += spare / 2;
    chart->column_width += spare;
}

static gboolean has_title(const Chart *chart)
{
    return chart->words.title[0] != '\0';
}

static void stack_parts(Chart *chart)
{
    chart->turns_y = has_title(chart) ? TITLE_HEIGHT + RULE_HEIGHT : 0;
    chart->verdict_y = chart->turns_y + HEADINGS_HEIGHT + chart->rows * chart->row_height + ROW_PADDING;

    chart->legend_y = chart->verdict_y;
    if (chart->words.verdict != NULL)
        chart->legend_y += VERDICT_HEIGHT + ROW_PADDING / 2;

    chart->height = chart->legend_y;
    if (lay_legend(chart, FALSE, 0) > 0)
        chart->height += LEGEND_HEIGHT;
}

static void draw_headings(const Chart *chart, PnpPoint corner)
{
    PnpTextStyle style = style_of(chart, REMARK);
    double y = corner.y + HEADINGS_HEIGHT / 2;
    for (int color = 0; color < PNP_STONE_COLORS && chart->words.colors[color] != NULL; color++)
        write_styled(chart, &style, chart->words.colors[color],
                     corner.x + chart->heaps_x + color * chart->heaps.color_width + PNP_MM, y);

    style.align = PNP_ALIGN_RIGHT;
    write_styled(chart, &style, chart->words.result_heading, corner.x + chart->column_width, y);
    draw_line(chart, (PnpPoint){corner.x, corner.y + HEADINGS_HEIGHT}, INK, 0.3 * PNP_MM);
}

/* The first player's badges are solid and the second's hollow. */
static void draw_badge(const Chart *chart, int number, int player, PnpPoint center)
{
    PnpColor color = pnp_chart_player_color(chart->match->game, player);
    g_auto(PnpPath) disc = {0};
    pnp_path_circle(&disc, center, BADGE / 2 - 0.2 * PNP_MM);
    pnp_list_add_path(chart->list, &disc, &(PnpFill){.color = player == 0 ? color : PNP_WHITE},
                      &(PnpStroke){.color = color, .width = 0.4 * PNP_MM});

    g_autofree char *text = g_strdup_printf("%d", number);
    PnpTextStyle style = style_of(chart, NUMBER);
    style.color = player == 0 ? PNP_WHITE : color;
    if (number >= 100) /* three digits have to fit */
        style.size *= 0.7;
    write_styled(chart, &style, text, center.x, center.y);
}

static void draw_turn_words(const Chart *chart, int number, double left, double middle)
{
    int player = g_array_index(chart->match->turns, PnpTurn, number).player;
    PnpTextStyle name = style_of(chart, NAME);
    if (number > 0) {
        draw_badge(chart, number, player, (PnpPoint){left + BADGE / 2, middle});
        name.color = pnp_chart_player_color(chart->match->game, player);
    }

    const PnpTurnWords *words = &chart->words.turns[number];
    double x = left + BADGE_ROOM, y = middle - (count_lines(words) - 1) * LINE / 2;
    write_styled(chart, &name, words->who, x, y);
    if (words->shift != NULL) {
        y += LINE;
        write_as(chart, REMARK, words->shift, x, y);
    }
    if (words->take != NULL) {
        y += LINE;
        write_as(chart, REMARK, words->take, x, y);
    }
}

static void number_shelves(const Chart *chart, PnpPoint corner)
{
    PnpTextStyle style = style_of(chart, REMARK);
    style.align = PNP_ALIGN_RIGHT;
    for (int row = 0; row < chart->heaps.shelves; row++) {
        g_autofree char *text = g_strdup_printf("%d", row + 1);
        write_styled(chart, &style, text, corner.x - 1.5 * PNP_MM,
                     corner.y + (row + 0.5) * chart->heaps.shelf_height);
    }
}

static void draw_turn(const Chart *chart, int number, PnpPoint corner)
{
    double middle = corner.y + chart->row_height / 2;
    draw_turn_words(chart, number, corner.x, middle);

    const PnpHeapLayout *heaps = &chart->heaps;
    PnpPoint at = {corner.x + chart->heaps_x, middle - heaps->size.height / 2};
    if (heaps->shelves > 1)
        number_shelves(chart, at);
    pnp_heap_layout_draw(heaps, &g_array_index(chart->match->turns, PnpTurn, number), chart->list, at);

    write_as(chart, RESULT, chart->words.turns[number].result, corner.x + chart->column_width, middle);
    draw_line(chart, (PnpPoint){corner.x, corner.y + chart->row_height}, HAIRLINE, 0.15 * PNP_MM);
}

static PnpColor get_verdict_color(const PnpMatch *match)
{
    PnpOutcome outcome = pnp_match_outcome(match);
    if (outcome == PNP_DRAWN)
        return pnp_color_hex(QUIET_INK);
    return pnp_chart_player_color(match->game, outcome == PNP_SECOND_WINS ? 1 : 0);
}

static void draw_verdict(const Chart *chart, double y)
{
    g_auto(PnpPath) band = {0};
    pnp_path_rect(&band, (PnpRect){0, y, chart->width, VERDICT_HEIGHT}, 1.2 * PNP_MM);
    pnp_list_fill(chart->list, &band, get_verdict_color(chart->match));

    PnpTextStyle style = style_of(chart, VERDICT);
    style.color = PNP_WHITE;
    write_styled(chart, &style, chart->words.verdict, chart->width / 2, y + VERDICT_HEIGHT / 2);
}

static void draw_turns(const Chart *chart)
{
    double top = chart->turns_y;
    for (int number = 0; number < (int)chart->match->turns->len; number++) {
        int column = number / chart->rows, row = number % chart->rows;
        double x = column * (chart->column_width + COLUMN_GAP);
        if (row == 0)
            draw_headings(chart, (PnpPoint){x, top});
        draw_turn(chart, number, (PnpPoint){x, top + HEADINGS_HEIGHT + row * chart->row_height});
    }
}

static void draw_chart(const Chart *chart)
{
    if (has_title(chart)) {
        write_as(chart, TITLE, chart->words.title, 0, TITLE_HEIGHT * 0.4);
        write_as(chart, REMARK, chart->words.rule, 0, TITLE_HEIGHT + RULE_HEIGHT / 2);
    }

    draw_turns(chart);
    if (chart->words.verdict != NULL)
        draw_verdict(chart, chart->verdict_y);
    lay_legend(chart, TRUE, chart->legend_y + LEGEND_HEIGHT / 2);
}

gboolean pnp_diagram_draw_match(const PnpDefinition *definition, const PnpDiagramKeys *keys,
                                const PnpMatch *match, PnpDrawing *drawing)
{
    Chart chart = {.definition = definition,
                   .game = pnp_node_get(keys->root, "stones"),
                   .match = match,
                   .list = drawing->list};
    if (!pnp_chart_find_words(definition, keys, match, &chart.words))
        return FALSE;

    pnp_heap_layout_init(&chart.heaps, match);
    measure_rows(&chart);
    choose_columns(&chart);
    choose_width(&chart);
    stack_parts(&chart);

    drawing->page = pnp_rect_grow((PnpRect){0, 0, chart.width, chart.height}, MARGIN);
    drawing->scale = keys->width > 0 ? keys->width / drawing->page.width : keys->scale;
    gboolean fits =
        pnp_diagram_check_size(&definition->reader, keys->start,
                               (PnpSize){drawing->page.width, drawing->page.height}, drawing->scale);
    if (fits)
        draw_chart(&chart);

    pnp_heap_layout_clear(&chart.heaps);
    return fits;
}
