/* Tabletop Simulator: the JSON of objects and saves. It is written piece by piece, since the tree of a large
 * deck would fill the memory. docs/export.md says which of the game's sizes are assumed. */
#include "job/export/tts.h"

#include "base/json.h"

#include <math.h>

/* The game's unit is taken as an inch. These are the heights of its objects' pictures at a scale of 1. */
#define UNIT 72.0
#define CARD_HEIGHT 3.06
#define TILE_HEIGHT 2.0
#define TOKEN_HEIGHT 3.75
#define FIGURINE_HEIGHT 2.0
#define PDF_HEIGHT 4.0
#define BAG_WIDTH 2.5

#define TABLE_WIDTH 54.0
#define TABLE_DEPTH 32.0
#define TABLE_TOP 0.96
#define DROP_HEIGHT 1.6
#define THICKNESS 0.1
#define IDS_PER_SHEET 100
#define FIRST_GUID 0xa00001
#define DIGITS 6

enum { CARD_ROUNDED = 0, CARD_RECTANGLE = 1, CARD_HEXAGON = 3, CARD_CIRCLE = 4 };

typedef struct {
    FILE *out;
    double zoom; /* from points to units */
    unsigned guid;
    gboolean is_game;
} Save;

typedef struct {
    double x, y, z;
    double turn, roll; /* degrees; a turn of 180 is upright for the nearest seat */
    double scale, upward_scale;
} Pose;

static void print_json(FILE *out, const char *before, json_t *json)
{
    fputs(before, out);
    json_dumpf(json, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(DIGITS));
    json_decref(json);
}

/* Leaves the object open. */
static void start_object(Save *save, const char *kind, const char *name, Pose pose)
{
    fprintf(save->out, "\n  {\"Name\": \"%s\", \"GUID\": \"%06x\"", kind, save->guid++);
    print_json(save->out, ", \"Nickname\": ", pnp_json_text(name));
    print_json(save->out, ", \"Transform\": ",
               json_pack("{sf sf sf sf sf sf sf sf sf}", "posX", pose.x, "posY", pose.y, "posZ", pose.z,
                         "rotX", 0.0, "rotY", pose.turn, "rotZ", pose.roll, "scaleX", pose.scale, "scaleY",
                         pose.upward_scale, "scaleZ", pose.scale));
    fputs(", \"ColorDiffuse\": {\"r\": 1, \"g\": 1, \"b\": 1}", save->out);
}

static Pose scale_to(Pose pose, const Save *save, double height, double at_scale_1)
{
    pose.scale = height * save->zoom / at_scale_1;
    return pose;
}

/* Decks */

static int find_card_type(const PnpPart *part)
{
    if (part->die.kind == PNP_OUTLINE_ELLIPSE)
        return CARD_CIRCLE;
    if (part->die.kind == PNP_OUTLINE_POINTY_HEX || part->die.kind == PNP_OUTLINE_FLAT_HEX)
        return CARD_HEXAGON;
    return part->die.radius > 0 ? CARD_ROUNDED : CARD_RECTANGLE;
}

static void print_sheet(FILE *out, const PnpTtsPart *part, int sheet)
{
    const PnpTtsSheets *sheets = &part->sheets;
    PnpTtsGrid grid = pnp_tts_find_grid(part, sheet);
    int backs = sheets->count + (sheets->shared_back >= 0 ? 0 : sheet);

    fprintf(out, "\"%d\": ", sheets->first_key + sheet);
    print_json(out, "",
               json_pack("{ss ss si si sb sb si}", "FaceURL", sheets->urls->pdata[sheet], "BackURL",
                         sheets->urls->pdata[backs], "NumWidth", grid.columns, "NumHeight", grid.rows,
                         "BackIsHidden", TRUE, "UniqueBack", sheets->shared_back < 0, "Type",
                         find_card_type(part->entry->part)));
}

static const PnpPiece *piece_in(const PnpTtsPart *part, int cell)
{
    return &part->entry->part->pieces[g_array_index(part->sheets.pieces, int, cell)];
}

static int card_id(const PnpTtsSheets *sheets, int cell)
{
    return (sheets->first_key + cell / sheets->per_sheet) * IDS_PER_SHEET + cell % sheets->per_sheet;
}

static void print_id(Save *save, const PnpTtsPart *part, int cell, Pose pose G_GNUC_UNUSED)
{
    fprintf(save->out, "%d", card_id(&part->sheets, cell));
}

static void print_card(Save *save, const PnpTtsPart *part, int cell, Pose pose)
{
    start_object(save, "Card", piece_in(part, cell)->name, pose);
    fprintf(save->out, ", \"SidewaysCard\": false, \"Hands\": true, \"CardID\": %d, \"CustomDeck\": {",
            card_id(&part->sheets, cell));
    print_sheet(save->out, part, cell / part->sheets.per_sheet);
    fputs("}}", save->out);
}

static void print_cards(Save *save, const PnpTtsPart *part, Pose pose,
                        void (*print)(Save *, const PnpTtsPart *, int, Pose))
{
    for (int cell = 0; cell < (int)part->sheets.pieces->len; cell++) {
        for (int copy = 0; copy < piece_in(part, cell)->copies; copy++) {
            fputs(cell > 0 || copy > 0 ? "," : "", save->out);
            print(save, part, cell, pose);
        }
    }
}

/* It lies face down, unless that would show nothing. */
static void print_deck(Save *save, const PnpTtsPart *self, Pose pose)
{
    const PnpPart *part = self->entry->part;
    pose = scale_to(pose, save, part->size.height, CARD_HEIGHT);
    pose.roll = save->is_game && !pnp_part_has_backs(part) ? 0 : 180;
    if (pnp_part_count_copies(part) == 1) { /* one card is no deck */
        print_card(save, self, 0, pose);
        return;
    }

    start_object(save, "DeckCustom", part->name, pose);
    fputs(", \"SidewaysCard\": false,\n \"DeckIDs\": [", save->out);
    print_cards(save, self, pose, print_id);

    fputs("],\n \"CustomDeck\": {", save->out);
    for (int sheet = 0; sheet < self->sheets.count; sheet++) {
        fputs(sheet > 0 ? ",\n  " : "\n  ", save->out);
        print_sheet(save->out, self, sheet);
    }

    fputs("},\n \"ContainedObjects\": [", save->out);
    print_cards(save, self, pose, print_card);
    fputs("]}", save->out);
}

/* Single pieces */

static const char *get_url(const PnpTtsPart *part, int piece, PnpSide side)
{
    return pnp_play_find_address(part->face_urls, piece, side);
}

static json_t *make_image(const char *url, const char *second_url)
{
    return json_pack("{ss ss sf sf}", "ImageURL", url, "ImageSecondaryURL", second_url, "ImageScalar", 1.0,
                     "WidthScale", 0.0);
}

/* A token has one picture, so its back is a second state. */
static void start_token(Save *save, const PnpTtsPart *part, int piece, PnpSide side, Pose pose)
{
    json_t *image = make_image(get_url(part, piece, side), "");
    json_object_set_new(image, "CustomToken",
                        json_pack("{sf sf sb sb}", "Thickness", THICKNESS, "MergeDistancePixels", 5.0,
                                  "StandUp", FALSE, "Stackable", FALSE));
    start_object(save, "Custom_Token", part->entry->part->pieces[piece].name, pose);
    print_json(save->out, ", \"CustomImage\": ", image);

    if (side == PNP_FRONT && get_url(part, piece, PNP_BACK) != NULL) {
        fputs(", \"States\": {\"2\": ", save->out);
        start_token(save, part, piece, PNP_BACK, pose);
        fputs("}}", save->out);
    }
}

static void print_piece(Save *save, const PnpTtsPart *part, int piece, Pose pose)
{
    const char *name = part->entry->part->pieces[piece].name;
    const char *front = get_url(part, piece, PNP_FRONT), *back = get_url(part, piece, PNP_BACK);
    PnpTtsForm form = part->form;
    gboolean is_locked = save->is_game && part->play == PNP_PLAYS_AS_BOARD;
    if (is_locked)
        pose.y = TABLE_TOP;

    if (form.object == PNP_TTS_TOKEN) {
        start_token(save, part, piece, PNP_FRONT, scale_to(pose, save, form.canvas.height, TOKEN_HEIGHT));
    } else if (form.object == PNP_TTS_FIGURINE) {
        pose = scale_to(pose, save, form.canvas.height, FIGURINE_HEIGHT);
        pose.upward_scale = pose.scale;
        start_object(save, "Figurine_Custom", name, pose);
        print_json(save->out, ", \"CustomImage\": ", make_image(front, back != NULL ? back : front));
    } else {
        json_t *image = make_image(front, back != NULL ? back : "");
        json_object_set_new(image, "CustomTile",
                            json_pack("{si sf sb sb}", "Type", (int)form.type, "Thickness", THICKNESS,
                                      "Stackable", FALSE, "Stretch", TRUE));
        pose.turn -= form.is_turned ? 90 : 0;
        start_object(save, "Custom_Tile", name, scale_to(pose, save, form.canvas.height, TILE_HEIGHT));
        print_json(save->out, ", \"CustomImage\": ", image);
    }
    fprintf(save->out, ", \"Locked\": %s}", is_locked ? "true" : "false");
}

static void print_bag(Save *save, const PnpTtsPart *self, PnpTableSpot spot, Pose pose)
{
    const PnpPart *part = self->entry->part;
    Pose own = scale_to(pose, save, UNIT, 1);
    own.upward_scale = own.scale;
    start_object(save, "Bag", spot.piece >= 0 ? part->pieces[spot.piece].name : part->name, own);
    fputs(", \"MaterialIndex\": -1, \"MeshIndex\": -1, \"ContainedObjects\": [", save->out);

    int end = spot.piece >= 0 ? spot.piece + 1 : part->piece_count;
    for (int piece = MAX(spot.piece, 0), printed = 0; piece < end; piece++) {
        for (int copy = 0; copy < part->pieces[piece].copies; copy++) {
            fputs(printed++ > 0 ? "," : "", save->out);
            print_piece(save, self, piece, pose);
        }
    }
    fputs("]}", save->out);
}

static void print_book(Save *save, const PnpTtsPart *part, Pose pose)
{
    const PnpPart *book = part->entry->part;
    start_object(save, "Custom_PDF", book->name, scale_to(pose, save, book->size.height, PDF_HEIGHT));
    print_json(save->out, ", \"CustomPDF\": ",
               json_pack("{ss ss si si}", "PDFUrl", part->pages_url, "PDFPassword", "", "PDFPage", 0,
                         "PDFPageOffset", 0));
    fputs("}", save->out);
}

/* The table */

static PnpSize measure_spot(const PnpPlot *plot, double zoom)
{
    PnpSize size = plot->entry->part->size;
    if (plot->play == PNP_PLAYS_AS_STANDEES) /* on a round base */
        size.height = size.width = fmax(size.width, size.height);

    gboolean has_bags = FALSE;
    for (guint i = 0;
         i < plot->spots->len && plot->play != PNP_PLAYS_AS_DECK && plot->play != PNP_PLAYS_AS_BOOK; i++)
        has_bags |= g_array_index(plot->spots, PnpTableSpot, i).copies > 1;
    if (has_bags)
        size = (PnpSize){fmax(size.width, BAG_WIDTH * UNIT), fmax(size.height, BAG_WIDTH * UNIT)};
    return (PnpSize){size.width * zoom, size.height * zoom};
}

static void print_plot(Save *save, const PnpTtsPart *part, const PnpPlot *plot)
{
    for (guint i = 0; i < plot->spots->len; i++) {
        PnpTableSpot spot = g_array_index(plot->spots, PnpTableSpot, i);
        PnpPoint at = pnp_plot_find_spot(plot, (int)i);
        Pose pose = {at.x - TABLE_WIDTH / 2, DROP_HEIGHT, TABLE_DEPTH / 2 - at.y, .turn = 180,
                     .upward_scale = 1};

        fputs(i > 0 ? "," : "", save->out);
        if (plot->play == PNP_PLAYS_AS_DECK)
            print_deck(save, part, pose);
        else if (plot->play == PNP_PLAYS_AS_BOOK)
            print_book(save, part, pose);
        else if (spot.copies > 1)
            print_bag(save, part, spot, pose);
        else
            print_piece(save, part, spot.piece, pose);
    }
}

/* The places where players hold their cards, along both long sides. */
static void print_hands(Save *save)
{
    static const char *const colors[] = {"White", "Red", "Blue", "Green", "Yellow", "Purple"};
    static const double places[] = {0, -18, 18};

    for (gsize i = 0; i < G_N_ELEMENTS(colors); i++) {
        gboolean is_near = i % 2 == 0;
        fprintf(save->out,
                ",\n  {\"Name\": \"HandTrigger\", \"GUID\": \"%06x\", \"FogColor\": \"%s\", \"Locked\": true",
                save->guid++, colors[i]);
        print_json(save->out, ", \"Transform\": ",
                   json_pack("{sf sf si si si si si si si}", "posX", places[i / 2], "posY", 3.5, "posZ",
                             is_near ? -21 : 21, "rotX", 0, "rotY", is_near ? 0 : 180, "rotZ", 0, "scaleX",
                             12, "scaleY", 9, "scaleZ", 6));
        fputs("}", save->out);
    }
}

static void print_parts(Save *save, const PnpFit *fits, const PnpTtsPart *parts, int count)
{
    static const PnpTableRules rules = {{TABLE_WIDTH, TABLE_DEPTH}, 0, 1 / UNIT, measure_spot};
    g_auto(PnpTableLayout) layout = pnp_table_lay_out(fits, count, &rules);
    save->zoom = layout.zoom;

    for (guint i = 0, at = 0; i < layout.plots->len; i++) {
        const PnpPlot *plot = &g_array_index(layout.plots, PnpPlot, i);
        while (parts[at].entry != plot->entry)
            at++;
        fputs(i > 0 ? "," : "", save->out);
        print_plot(save, &parts[at], plot);
    }
}

gboolean pnp_tts_write_save(const PnpExport *export, const char *path, const char *name, const PnpFit *fits,
                            const PnpTtsPart *parts, int count)
{
    g_autoptr(GError) error = NULL;
    Save save = {pnp_outputs_open(export->run->outputs, path, &error), 1 / UNIT, FIRST_GUID, name != NULL};
    if (save.out == NULL)
        return pnp_run_fail(export->run, error);

    fputs("{", save.out);
    if (save.is_game) {
        print_json(save.out, "\"SaveName\": ", pnp_json_text(name));
        print_json(save.out, ", \"GameMode\": ", pnp_json_text(name));
        fputs(", \"Gravity\": 0.5, \"PlayArea\": 0.5, \"Table\": \"Table_RPG\", \"Sky\": \"Sky_Museum\",\n"
              " \"Hands\": {\"Enable\": true, \"DisableUnused\": false, \"Hiding\": 0}, ",
              save.out);
    }

    fputs("\"ObjectStates\": [", save.out);
    if (!save.is_game && parts[0].play == PNP_PLAYS_AS_DECK)
        print_deck(&save, &parts[0], (Pose){.y = DROP_HEIGHT, .turn = 180, .upward_scale = 1});
    else
        print_parts(&save, fits, parts, count);
    if (save.is_game)
        print_hands(&save);
    fputs("]}\n", save.out);
    return pnp_outputs_close(save.out, path, &error) || pnp_run_fail(export->run, error);
}
