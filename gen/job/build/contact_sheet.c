/* Lays one of each card out on one page, each over its number and name. */
#include "job/build/contact_sheet.h"

#include "base/words.h"
#include "job/kit/kit.h"
#include "text/text.h"

#include <math.h>

/* All faces are held at once, and more would be specks. */
#define MOST_CARDS 2500
#define INSET (5 * PNP_MM)
#define HEADING_HEIGHT (9 * PNP_MM)
/* These are parts of the cards' mean width. */
#define GAP 0.07
#define LABEL 0.07
/* These are parts of a label's type size: the room under a card, and where in it the label stands. */
#define LABEL_ROOM 1.6
#define LABEL_DROP 0.6
#define LONGEST_LABEL 60
#define SCALE_STEPS 20
#define PICTURE_DPI 300

typedef struct {
    const PnpPart *part;
    int piece, number;
    PnpPoint corner; /* in the area, before scaling */
} Card;

typedef struct {
    PnpSize page;
    PnpRect area;
    double scale;
} Layout;

typedef struct {
    PnpPlan plan;
    PnpRun *run;
    const char *title;
    GArray *cards;
    PnpSide side;
    double mean_width;
    Layout layout;
} Sheet;

typedef struct {
    const Sheet *sheet;
    PnpList *page;
} Drawing;

/* Sets the cards in rows, like words. Returns whether they fit the area at that scale. */
static gboolean flow(const Sheet *sheet, Layout layout)
{
    double gap = sheet->mean_width * GAP, label = sheet->mean_width * LABEL * LABEL_ROOM;
    double bottom = 0, right = 0;
    PnpPoint at = {0, 0};

    for (guint i = 0; i < sheet->cards->len; i++) {
        Card *card = &g_array_index(sheet->cards, Card, i);
        PnpSize size = card->part->size;
        if (at.x > 0 && (at.x + size.width) * layout.scale > layout.area.width)
            at = (PnpPoint){0, bottom + gap};

        card->corner = at;
        right = fmax(right, at.x + size.width);
        bottom = fmax(bottom, at.y + size.height + label);
        at.x += size.width + gap;
    }
    return right * layout.scale <= layout.area.width && bottom * layout.scale <= layout.area.height;
}

/* With the largest scale that fits, by halving. */
static Layout lay_out(const Sheet *sheet, PnpSize page)
{
    PnpRect area = pnp_rect_grow(pnp_rect_inset(pnp_rect_of_size(page), sheet->plan.options.margin), -INSET);
    Layout best = {page, pnp_rect_inset(area, (PnpEdges){.top = HEADING_HEIGHT}), 0};

    for (int step = 0; step < SCALE_STEPS && best.scale < 1; step++) {
        Layout larger = {page, best.area, best.scale + ldexp(1, -step)};
        if (flow(sheet, larger))
            best = larger;
    }
    return best;
}

static void draw_label(const Sheet *sheet, const Card *card, PnpList *list)
{
    const PnpPiece *piece = &card->part->pieces[card->piece];
    g_autofree char *name =
        g_utf8_substring(piece->name, 0, MIN(g_utf8_strlen(piece->name, -1), LONGEST_LABEL));
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d  %s", card->number,
                    piece->subject.name != NULL ? g_strdelimit(name, "\n", ' ') : "");
    if (piece->copies > 1)
        g_string_append_printf(text, "  ×%d", piece->copies);

    const PnpFonts *fonts = sheet->run->context->fonts;
    PnpSize room = card->part->size;
    PnpTextStyle style = {
        .size = sheet->mean_width * LABEL, .color = pnp_color_hex(0x333333), .align = PNP_ALIGN_CENTER};
    PnpPoint at = {room.width / 2, room.height + LABEL_DROP * style.size};

    style.size *= fmin(1, room.width / pnp_label_draw(fonts, NULL, text->str, &style, at));
    pnp_label_draw(fonts, list, text->str, &style, at);
}

static gpointer draw_card(gpointer data, int index, GError **error G_GNUC_UNUSED)
{
    const Sheet *sheet = ((const Drawing *)data)->sheet;
    const Card *card = &g_array_index(sheet->cards, Card, index);
    g_autoptr(PnpList) face = pnp_part_draw(card->part, card->piece, sheet->side);

    PnpList *list = pnp_list_new();
    pnp_die_add_cut_face(pnp_part_get_die(card->part, card->piece), sheet->side, face,
                         pnp_color_hex(0x999999), 0.5, list);
    draw_label(sheet, card, list);
    return list;
}

static gboolean place_card(gpointer data, int index, gpointer result, GError **error G_GNUC_UNUSED)
{
    const Sheet *sheet = ((const Drawing *)data)->sheet;
    const Layout *layout = &sheet->layout;
    g_autoptr(PnpList) card = result;

    PnpPoint corner = g_array_index(sheet->cards, Card, index).corner;
    pnp_list_place(((const Drawing *)data)->page, card,
                   (PnpMatrix){layout->scale, 0, 0, layout->scale, layout->area.x + corner.x * layout->scale,
                               layout->area.y + corner.y * layout->scale});
    return TRUE;
}

static void draw_heading(const Sheet *sheet, PnpList *list)
{
    const PnpFonts *fonts = sheet->run->context->fonts;
    PnpRect area = sheet->layout.area;

    int count = (int)sheet->cards->len;
    g_autofree char *facts = g_strdup_printf("%d card%s at %.0f %% of full size", count, pnp_plural(count),
                                             floor(sheet->layout.scale * 100));
    PnpTextStyle style = {
        .size = 8, .color = PNP_BLACK, .align = PNP_ALIGN_RIGHT, .valign = PNP_VALIGN_BOTTOM};
    PnpPoint at = {area.x + area.width, area.y - HEADING_HEIGHT / 2};
    double room = area.width - pnp_label_draw(fonts, list, facts, &style, at) - INSET;

    style = (PnpTextStyle){.size = 13, .weight = 700, .color = PNP_BLACK, .valign = PNP_VALIGN_BOTTOM};
    at.x = area.x;
    style.size *= fmin(1, room / pnp_label_draw(fonts, NULL, sheet->title, &style, at));
    if (room > 0)
        pnp_label_draw(fonts, list, sheet->title, &style, at);
}

static PnpPage draw_page(const PnpPlan *plan, int index G_GNUC_UNUSED)
{
    const Sheet *sheet = (const Sheet *)plan;
    PnpPage page = {.size = sheet->layout.page, .list = pnp_list_new()};
    Drawing drawing = {sheet, page.list};
    draw_heading(sheet, page.list);
    pnp_work_run(&(PnpWork){.count = (int)sheet->cards->len,
                            .threads = sheet->run->job->options.threads,
                            .make = draw_card,
                            .take = place_card,
                            .data = &drawing},
                 NULL);
    return page;
}

static void sheet_free(PnpPlan *plan)
{
    g_array_unref(((Sheet *)plan)->cards);
    g_free(plan);
}

static void add_cards(Sheet *sheet, const PnpPart *part)
{
    if (!pnp_part_has_cards(part)) {
        pnp_note(pnp_run_place(sheet->run), "left-out", NULL,
                 "the %s '%s' is left out: a contact sheet shows only cards", part->kind->name, part->name);
        return;
    }

    for (int i = 0, number = 0; i < part->piece_count; i++) {
        const PnpPiece *piece = &part->pieces[i];
        if (piece->copies + piece->skipped > 0)
            number++;
        if (piece->copies == 0 || (sheet->side == PNP_BACK && !piece->has_back))
            continue;

        Card card = {part, i, number, {0, 0}};
        g_array_append_val(sheet->cards, card);
        sheet->mean_width += (part->size.width - sheet->mean_width) / sheet->cards->len;
    }
}

static gboolean plan_sheet(Sheet *sheet)
{
    const PnpSheetOptions *options = &sheet->plan.options;
    PnpPlace place = pnp_run_place(sheet->run);

    sheet->side = options->pages == PNP_PAGES_BACKS ? PNP_BACK : PNP_FRONT;
    for (guint i = 0; i < sheet->run->entries->len; i++)
        add_cards(sheet, ((PnpEntry *)sheet->run->entries->pdata[i])->part);

    if (sheet->cards->len == 0) {
        pnp_error(place, "no-cards", NULL, "there are no %s for a contact sheet",
                  sheet->side == PNP_BACK ? "card backs" : "cards");
        return FALSE;
    }
    if (sheet->cards->len > MOST_CARDS) {
        pnp_error(place, "limit", "choose some with --only",
                  "%u cards pass the limit of %d on a contact sheet", sheet->cards->len, MOST_CARDS);
        return FALSE;
    }

    Layout upright = lay_out(sheet, options->paper);
    Layout turned = lay_out(sheet, (PnpSize){options->paper.height, options->paper.width});
    gboolean turn = options->orientation == PNP_ORIENTATION_AUTO ? turned.scale > upright.scale
                                                                 : options->orientation == PNP_LANDSCAPE;
    sheet->layout = turn ? turned : upright;
    flow(sheet, sheet->layout);

    if (sheet->layout.scale <= 0)
        pnp_error(place, "does-not-fit", "use a larger --paper or a smaller --margin",
                  "the paper has no room for a contact sheet");
    return sheet->layout.scale > 0;
}

PnpDocument *pnp_contact_sheet_new(PnpRun *run)
{
    static const char *const idle_keys[] = {"sides", "reverse", "gap",          "grid",     "origin",
                                            "slots", "marks",   "registration", "printer",  "back-offset",
                                            "share", "overlap", "whole",        "overview", "booklet",
                                            "tile",  NULL};
    const PnpEntry *first = run->entries->pdata[0];
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){.plan = {.page_count = 1,
                              .sheet_count = 1,
                              .advice = g_strdup("a contact sheet is for looking at, not for cutting out."),
                              .idle_keys = idle_keys,
                              .draw_page = draw_page,
                              .free = sheet_free},
                     .run = run,
                     .title = pnp_entry_get_game_name(first),
                     .cards = g_array_new(FALSE, FALSE, sizeof(Card))};

    if (!pnp_run_read_options(run, first->part->sheet, first->kit_sheet, PNP_NO_SHEET,
                              &sheet->plan.options) ||
        !plan_sheet(sheet)) {
        pnp_plan_free(&sheet->plan);
        return NULL;
    }

    run->summary->cards = (int)sheet->cards->len;
    PnpDocument *document = pnp_document_new(sheet->title);
    document->max_dpi = PICTURE_DPI;
    pnp_document_insert(document, 0, (PnpSection){.plan = &sheet->plan, .title = sheet->title});
    return document;
}
