/* Draws a stone game as a chart: a heading, a row for each turn, the verdict and a legend. */
#include "base/words.h"
#include "kinds/diagram/layout.h"

#define HAIRLINE 0xcfcbc2

static void write_styled(const PnpChart *chart, const PnpTextStyle *style, const char *text, double x,
                         double y)
{
    pnp_label_draw(chart->definition->fonts, chart->list, text, style, (PnpPoint){x, y});
}

static void write_as(const PnpChart *chart, PnpChartRole role, const char *text, double x, double y)
{
    PnpTextStyle style = pnp_chart_style(chart, role);
    write_styled(chart, &style, text, x, y);
}

static void draw_line(const PnpChart *chart, PnpPoint from, guint32 color, double width)
{
    pnp_list_fill_rect(chart->list, (PnpRect){from.x, from.y - width / 2, chart->column_width, width},
                       pnp_color_hex(color));
}

static void draw_headings(const PnpChart *chart, PnpPoint corner)
{
    PnpTextStyle style = pnp_chart_style(chart, PNP_CHART_REMARK);
    double y = corner.y + PNP_CHART_HEADINGS_HEIGHT / 2;
    for (int color = 0; color < PNP_STONE_COLORS && chart->words.colors[color] != NULL; color++)
        write_styled(chart, &style, chart->words.colors[color],
                     corner.x + chart->heaps_x + chart->zoom * (color * chart->heaps.color_width + PNP_MM),
                     y);

    style.align = PNP_ALIGN_RIGHT;
    write_styled(chart, &style, chart->words.result_heading, corner.x + chart->column_width, y);
    draw_line(chart, (PnpPoint){corner.x, corner.y + PNP_CHART_HEADINGS_HEIGHT}, PNP_CHART_INK, 0.3 * PNP_MM);
}

/* The first player's badges are solid and the second's hollow. */
static void draw_badge(const PnpChart *chart, int number, int player, PnpPoint center)
{
    PnpColor color = pnp_chart_player_color(chart->match->game, player);
    g_auto(PnpPath) disc = {0};
    pnp_path_circle(&disc, center, PNP_CHART_BADGE / 2 - 0.2 * PNP_MM);
    pnp_list_add_path(chart->list, &disc, &(PnpFill){.color = player == 0 ? color : PNP_WHITE},
                      &(PnpStroke){.color = color, .width = 0.4 * PNP_MM});

    g_autofree char *text = g_strdup_printf("%d", number);
    PnpTextStyle style = pnp_chart_style(chart, PNP_CHART_NUMBER);
    style.color = player == 0 ? PNP_WHITE : color;
    if (number >= 100) /* three digits have to fit, and stay legible where that was asked for */
        style.size *= chart->keys->label_size > 0 ? 0.87 : 0.7;
    write_styled(chart, &style, text, center.x, center.y);
}

static void draw_turn_words(const PnpChart *chart, int number, double left, double middle)
{
    int player = g_array_index(chart->match->turns, PnpTurn, number).player;
    PnpTextStyle name = pnp_chart_style(chart, PNP_CHART_NAME);
    if (number > 0) {
        draw_badge(chart, number, player, (PnpPoint){left + PNP_CHART_BADGE / 2, middle});
        name.color = pnp_chart_player_color(chart->match->game, player);
    }

    const GPtrArray *remarks = chart->remarks->pdata[number];
    double x = left + PNP_CHART_BADGE_ROOM, y = middle - remarks->len * PNP_CHART_LINE / 2;
    write_styled(chart, &name, chart->words.turns[number].who, x, y);
    for (guint i = 0; i < remarks->len; i++)
        write_as(chart, PNP_CHART_REMARK, remarks->pdata[i], x, y + (i + 1) * PNP_CHART_LINE);
}

static void number_shelves(const PnpChart *chart, PnpPoint corner)
{
    PnpTextStyle style = pnp_chart_style(chart, PNP_CHART_REMARK);
    style.align = PNP_ALIGN_RIGHT;
    for (int row = 0; row < chart->heaps.shelves; row++) {
        g_autofree char *text = g_strdup_printf("%d", row + 1);
        write_styled(chart, &style, text, corner.x - 1.5 * PNP_MM,
                     corner.y + (row + 0.5) * chart->zoom * chart->heaps.shelf_height);
    }
}

/* Stones of full size go into no group, since the print records of release 1.0 hold how they were drawn. */
static void draw_stones(const PnpChart *chart, const PnpTurn *turn, PnpPoint corner)
{
    if (chart->zoom == 1) {
        pnp_heap_layout_draw(&chart->heaps, turn, chart->list, corner);
        return;
    }

    g_autoptr(PnpList) stones = pnp_list_new();
    pnp_heap_layout_draw(&chart->heaps, turn, stones, (PnpPoint){0, 0});
    pnp_list_place(chart->list, stones, (PnpMatrix){chart->zoom, 0, 0, chart->zoom, corner.x, corner.y});
}

static void draw_turn(const PnpChart *chart, int number, PnpPoint corner)
{
    double middle = corner.y + chart->row_height / 2;
    draw_turn_words(chart, number, corner.x, middle);

    const PnpHeapLayout *heaps = &chart->heaps;
    PnpPoint at = {corner.x + chart->heaps_x, middle - chart->zoom * heaps->size.height / 2};
    if (heaps->shelves > 1)
        number_shelves(chart, at);
    draw_stones(chart, &g_array_index(chart->match->turns, PnpTurn, number), at);

    write_as(chart, PNP_CHART_RESULT, chart->words.turns[number].result, corner.x + chart->column_width,
             middle);
    draw_line(chart, (PnpPoint){corner.x, corner.y + chart->row_height}, HAIRLINE, 0.15 * PNP_MM);
}

static PnpColor get_verdict_color(const PnpMatch *match)
{
    PnpOutcome outcome = pnp_match_outcome(match);
    if (outcome == PNP_DRAWN)
        return pnp_color_hex(PNP_CHART_QUIET_INK);
    return pnp_chart_player_color(match->game, outcome == PNP_SECOND_WINS ? 1 : 0);
}

static void draw_verdict(const PnpChart *chart, double y)
{
    g_auto(PnpPath) band = {0};
    pnp_path_rect(&band, (PnpRect){0, y, chart->width, PNP_CHART_VERDICT_HEIGHT}, 1.2 * PNP_MM);

    PnpTextStyle style = pnp_chart_style(chart, PNP_CHART_VERDICT);
    style.color = get_verdict_color(chart->match);
    if (chart->definition->context->options->low_ink) {
        pnp_list_stroke(chart->list, &band, style.color, 0.3 * PNP_MM);
    } else {
        pnp_list_fill(chart->list, &band, style.color);
        style.color = PNP_WHITE;
    }
    write_styled(chart, &style, chart->words.verdict, chart->width / 2, y + PNP_CHART_VERDICT_HEIGHT / 2);
}

static void draw_turns(const PnpChart *chart)
{
    double top = chart->turns_y;
    for (int number = 0; number < (int)chart->match->turns->len; number++) {
        int column = number / chart->rows, row = number % chart->rows;
        double x = column * (chart->column_width + PNP_CHART_COLUMN_GAP);
        if (row == 0)
            draw_headings(chart, (PnpPoint){x, top});
        draw_turn(chart, number, (PnpPoint){x, top + PNP_CHART_HEADINGS_HEIGHT + row * chart->row_height});
    }
}

static void draw_title(const PnpChart *chart)
{
    write_as(chart, PNP_CHART_TITLE, chart->words.title, 0, PNP_CHART_TITLE_HEIGHT * 0.4);
    for (guint i = 0; i < chart->rule->len; i++)
        write_as(chart, PNP_CHART_REMARK, chart->rule->pdata[i], 0,
                 PNP_CHART_TITLE_HEIGHT + (i + 0.5) * PNP_CHART_RULE_HEIGHT);
}

static void draw_legend(const PnpChart *chart)
{
    for (int state = 0; state < PNP_STONE_STATES; state++) {
        if (chart->words.legend[state] == NULL)
            continue;

        PnpPoint at = chart->legend[state];
        pnp_heap_layout_draw_sample(&chart->heaps, state, chart->list,
                                    (PnpPoint){at.x + PNP_CHART_BADGE / 2, at.y});
        write_as(chart, PNP_CHART_REMARK, chart->words.legend[state], at.x + PNP_CHART_BADGE, at.y);
    }
}

static void draw_chart(const PnpChart *chart)
{
    if (pnp_has_text(chart->words.title))
        draw_title(chart);
    draw_turns(chart);
    if (chart->words.verdict != NULL)
        draw_verdict(chart, chart->verdict_y);
    draw_legend(chart);
}

gboolean pnp_diagram_draw_match(const PnpDefinition *definition, const PnpDiagramKeys *keys,
                                const PnpMatch *match, PnpDrawing *drawing)
{
    PnpChart chart = {.definition = definition, .keys = keys, .match = match, .list = drawing->list};
    if (!pnp_chart_find_words(definition, keys, match, &chart.words))
        return FALSE;

    pnp_chart_lay_out(&chart);
    drawing->page = chart.page;
    drawing->scale = chart.scale;
    gboolean fits = pnp_diagram_check_size(&definition->reader, keys->start,
                                           (PnpSize){chart.page.width, chart.page.height}, chart.scale);
    if (fits)
        draw_chart(&chart);

    pnp_chart_clear(&chart);
    return fits;
}
