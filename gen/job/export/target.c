/* Finds and reads target files. */
#include "job/export/target.h"

#include "base/environment.h"
#include "base/length.h"
#include "base/words.h"
#include "data/yaml/yaml.h"
#include "kinds/kinds.h"
#include "platform/files.h"
#include "sheet/options.h"

#include <string.h>

#define FOLDERS 2
#define ENDING ".yaml"
#define MAX_BLEED (100 * PNP_MM)

static const char *const standards[] = {"x-4", "x-1a", NULL};
static const char *const orders[] = {"front-back", "back-front", "back-last", "two-files", NULL};
static const char *const die_choices[] = {"auto", "all", "none", NULL};
static const char *const writers[] = {"pdfx", "pictures",        "cards", "tabletop-simulator",
                                      "cut",  "virtualtabletop", NULL};
static const char *const shapes[] = {"rect", "ellipse", "hexagon", NULL};

#define OPTION(...) PNP_KEY(PnpExportOptions, __VA_ARGS__)

static const PnpKey option_keys[] = {
    OPTION(bleed, "bleed", PNP_KEY_LENGTH,
           "Replaces each part's own bleed. Files for `cards` have none without it", .max = MAX_BLEED),
    OPTION(board_bleed, "board-bleed", PNP_KEY_LENGTH,
           "The same for boards alone, such as 20mm for one that is wrapped round its card",
           .max = MAX_BLEED),
    OPTION(safe, "safe", PNP_KEY_LENGTH, "Replaces each part's own safe zone, inwards from the cut"),
    OPTION(standard, "standard", PNP_KEY_CHOICE, "PDF/X-4, the default, or PDF/X-1a:2003",
           .choices = standards),
    OPTION(profile, "profile", PNP_KEY_PATH,
           "The shop's CMYK profile (.icc). Default: the bundled FOGRA39 one"),
    OPTION(ink_limit, "ink-limit", PNP_KEY_NUMBER, "The most ink at any point, in per cent. Default: 300",
           .min = 100, .max = 400),
    OPTION(outlines, "text-outlines", PNP_KEY_FLAG, "Write text as outlines, without fonts"),
    OPTION(order, "order", PNP_KEY_CHOICE,
           "Of the pages: front-back by default; back-last puts a shared back after the fronts, and "
           "differing backs in a second file",
           .choices = orders),
    OPTION(die_lines, "die-lines", PNP_KEY_CHOICE,
           "Which parts get them; auto, the default, is those with holes, folds or a shape other than a "
           "rectangle",
           .choices = die_choices),
    OPTION(die_name, "die-name", PNP_KEY_TEXT, "The spot colour of die lines. Default: CutContour"),
    OPTION(fold_name, "fold-name", PNP_KEY_TEXT, "The spot colour of a die's folds. Default: Crease"),
    OPTION(die_file, "die-file", PNP_KEY_FLAG, "Put die lines in a file of their own"),
    OPTION(page_multiple, "page-multiple", PNP_KEY_INTEGER,
           "Fill a rulebook up to a multiple of so many pages, such as 4 for one that is stapled", .min = 1,
           .max = 64),
    OPTION(url_prefix, "url-prefix", PNP_KEY_TEXT,
           "Where Tabletop Simulator will find the pictures. Default: the output folder on this computer"),
    OPTION(cut_color, "cut-color", PNP_KEY_COLOR, "Of cuts in a cutter's files. Default: red"),
    OPTION(fold_color, "fold-color", PNP_KEY_COLOR, "Of folds in a cutter's files. Default: blue"),
};
const PnpKeyTable pnp_export_flags = PNP_KEY_TABLE("Export", option_keys, NULL);

typedef struct {
    PnpProduct product;
    const PnpNode *pixels;
} ProductKeys;

#define PRODUCT(member, ...) PNP_KEY(ProductKeys, product.member, __VA_ARGS__)

static const PnpKey product_keys[] = {
    PRODUCT(name, "name", PNP_KEY_TEXT, "What the vendor calls it", .required = TRUE),
    PRODUCT(size, "size", PNP_KEY_SIZE, "The cut size, the way up that the vendor wants it",
            .required = TRUE),
    PNP_KEY(ProductKeys, pixels, "pixels", PNP_KEY_LIST,
            "The picture's width and height. Default: the size with its bleed"),
    PRODUCT(kind, "part", PNP_KEY_CHOICE, "The kind of part. Default: deck", .choices = pnp_kind_names),
    PRODUCT(shape, "outline", PNP_KEY_CHOICE, "The shape that is cut. Default: rect", .choices = shapes),
    PRODUCT(one_sided, "one-sided", PNP_KEY_FLAG, "Its back is not printed"),
};
static const PnpKeyTable product_table = PNP_KEY_TABLE("a size of a target", product_keys, NULL);

#define KEY(...) PNP_KEY(PnpTarget, __VA_ARGS__)

static const PnpKey target_keys[] = {
    KEY(format, "pnpgen", PNP_KEY_TEXT, "The version of the format: 1", .required = TRUE),
    KEY(kind, "kind", PNP_KEY_TEXT, "What the file is: target", .required = TRUE),
    KEY(name, "name", PNP_KEY_TEXT, "What messages call the shop", .required = TRUE),
    KEY(description, "description", PNP_KEY_TEXT, "One line for `pnpgen list targets`"),
    KEY(writes, "writes", PNP_KEY_CHOICE,
        "The kind of files; pictures are a vendor's PNG files for every copy", .choices = writers,
        .required = TRUE),
    KEY(takes, "takes", PNP_KEY_LIST, "The kinds of part that it makes, such as [deck, board]. Default: all"),
    KEY(sizes, "sizes", PNP_KEY_LIST, "The sizes that it sells. Default: any", .inner = &product_table),
    KEY(more_sizes, "more-sizes", PNP_KEY_FLAG,
        "It sells other sizes too: one that is not listed is exported, with a warning"),
    KEY(dpi, "dpi", PNP_KEY_NUMBER, "The resolution of a vendor's pictures. Default: 300", .min = 1,
        .max = 9600),
    KEY(min_dpi, "min-dpi", PNP_KEY_NUMBER, "Coarser pictures are reported. Default: as for a home printer",
        .min = 1),
    KEY(endings[PNP_FRONT], "front-ending", PNP_KEY_TEXT,
        "Ends the name of a front's picture. Default: -front"),
    KEY(endings[PNP_BACK], "back-ending", PNP_KEY_TEXT, "Ends the name of a back's picture. Default: -back"),
    KEY(job_sheet, "job-sheet", PNP_KEY_FLAG, "Write job-sheet.pdf beside PDF/X files"),
    KEY(sheet, "sheet", PNP_KEY_MAP, "Sheet options for PDF/X files, such as paper and marks; flags win",
        .inner = &pnp_sheet_keys),
    KEY(note, "note", PNP_KEY_TEXT, "A line for the summary of each export"),
    KEY(profile_note, "profile-note", PNP_KEY_TEXT, "A note that is shown where no profile was given"),
};
const PnpKeyTable pnp_target_keys = PNP_KEY_TABLE("a target", target_keys, &pnp_export_flags);

/* The user's folder comes first, so that a target there replaces a bundled one. */
static char *folder_path(int index)
{
    return index == 0 ? pnp_config_path("targets") : pnp_bundled_path("templates/targets");
}

GStrv pnp_targets_list(void)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int place = 0; place < FOLDERS; place++) {
        g_autofree char *folder = folder_path(place);
        g_autoptr(GPtrArray) stems = pnp_folder_list_stems(folder, ENDING);
        for (guint i = 0; i < stems->len; i++)
            g_hash_table_add(names, g_strdup(stems->pdata[i]));
    }

    g_autofree const char **sorted = pnp_names_sorted(names);
    return g_strdupv((char **)sorted);
}

char *pnp_target_describe(const char *name)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autofree char *path = pnp_target_find(name);
    g_autoptr(PnpTarget) target = path != NULL ? pnp_target_load(path, diags) : NULL;
    if (target == NULL)
        return g_strdup("(its file has a mistake)");
    return g_strdup(target->description != NULL ? target->description : target->name);
}

char *pnp_target_find(const char *name)
{
    if (pnp_has_ending(name, ENDING) || pnp_has_ending(name, ".yml") || strpbrk(name, "/\\") != NULL)
        return g_strdup(name);

    g_autofree char *file = g_strconcat(name, ENDING, NULL);
    for (int place = 0; place < FOLDERS; place++) {
        g_autofree char *folder = folder_path(place);
        g_autofree char *path = g_build_filename(folder, file, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static gboolean read_canvas(const PnpReader *reader, const PnpNode *node, double dpi, PnpProduct *product)
{
    int width = 0, height = 0;
    if (node->count == 2 && !(pnp_read_integer(reader, node->items[0], &width) &&
                              pnp_read_integer(reader, node->items[1], &height)))
        return FALSE;

    product->canvas = (PnpSize){width * 72.0 / dpi, height * 72.0 / dpi};
    double across = product->canvas.width - product->size.width;
    double down = product->canvas.height - product->size.height;
    if (MIN(width, height) > 0 && MIN(across, down) > -72 / dpi && MAX(across, down) <= 2 * MAX_BLEED)
        return TRUE;

    g_autofree char *hint = g_strdup_printf("without bleed it is [%.0f, %.0f]",
                                            product->size.width * dpi / 72, product->size.height * dpi / 72);
    pnp_error(pnp_reader_place(reader, node), "bad-value", hint,
              "these are not the pixels of '%s' and its bleed at %s dpi", product->name,
              pnp_number_text(dpi, 1).text);
    return FALSE;
}

static gboolean read_products(const PnpReader *reader, PnpTarget *target)
{
    gboolean sound = TRUE;
    target->product_count = target->sizes->count;
    target->products = pnp_arena_new(&target->arena, PnpProduct, target->product_count);

    for (int i = 0; i < target->product_count; i++) {
        ProductKeys given = {0};
        sound &= pnp_keys_read(reader, target->sizes->items[i], &product_table, &given) &&
                 (given.pixels == NULL || read_canvas(reader, given.pixels, target->dpi, &given.product));
        target->products[i] = given.product;
    }
    return sound;
}

static gboolean read_kinds(const PnpReader *reader, PnpTarget *target)
{
    gboolean sound = TRUE;
    target->kinds = 0;
    for (int i = 0; i < target->takes->count; i++) {
        int kind = 0;
        sound &= pnp_read_choice(reader, target->takes->items[i], pnp_kind_names, &kind);
        target->kinds |= 1U << kind;
    }
    return sound;
}

static gboolean check_endings(const PnpReader *reader, const PnpNode *root, const PnpTarget *target)
{
    static const char plain[] = "^[][A-Za-z0-9_,.() -]{1,30}$";
    const char *front = target->endings[PNP_FRONT], *back = target->endings[PNP_BACK];

    gboolean front_plain = g_regex_match_simple(plain, front, G_REGEX_DOLLAR_ENDONLY, 0);
    if (front_plain && g_regex_match_simple(plain, back, G_REGEX_DOLLAR_ENDONLY, 0) &&
        g_ascii_strcasecmp(front, back) != 0)
        return TRUE;

    const PnpNode *node = front_plain ? pnp_node_get(root, "back-ending") : NULL;
    pnp_error(pnp_reader_place(reader, node != NULL ? node : pnp_node_get(root, "front-ending")), "bad-value",
              "write them as \"[face]\" and \"[back]\", or as -a and -b",
              "the two endings must differ, and be short and fit for a file's name");
    return FALSE;
}

static gboolean check_spot_name(const PnpReader *reader, const PnpNode *root, const char *key)
{
    if (g_strcmp0(pnp_node_get_text(root, key), "") != 0)
        return TRUE;
    pnp_error(pnp_reader_place(reader, pnp_node_get(root, key)), "bad-value",
              "for no die, write 'die-lines: none'", "a spot colour needs a name");
    return FALSE;
}

static gboolean read_target(const PnpReader *reader, const PnpNode *root, PnpTarget *target)
{
    if (g_strcmp0(pnp_node_get_text(root, "kind"), "target") != 0) {
        const PnpNode *kind = pnp_node_get(root, "kind");
        pnp_error(pnp_reader_place(reader, kind != NULL ? kind : root), "bad-value",
                  "--for takes a file with 'kind: target'", "this file is not a target");
        return FALSE;
    }

    target->root = root;
    gboolean sound = pnp_keys_read(reader, root, &pnp_target_keys, target);
    if (target->takes != NULL)
        sound &= read_kinds(reader, target);
    if (target->sizes != NULL)
        sound &= read_products(reader, target);

    sound &= check_spot_name(reader, root, "die-name") && check_spot_name(reader, root, "fold-name");
    return check_endings(reader, root, target) && sound;
}

PnpTarget *pnp_target_load(const char *path, PnpDiags *diags)
{
    PnpTarget *target = g_new(PnpTarget, 1);
    *target = (PnpTarget){.options = {.bleed = -1,
                                      .board_bleed = -1,
                                      .safe = -1,
                                      .ink_limit = 300,
                                      .die_name = "CutContour",
                                      .fold_name = "Crease",
                                      .cut_color = pnp_color_hex(0xff0000),
                                      .fold_color = pnp_color_hex(0x0000ff)},
                          .dpi = 300,
                          .endings = {"-front", "-back"},
                          .kinds = G_MAXUINT,
                          .loader = pnp_loader_new()};

    g_autofree char *bundled = folder_path(FOLDERS - 1);
    target->is_bundled = g_str_has_prefix(path, bundled);

    PnpReader reader = {.diags = diags, .arena = &target->arena};
    const PnpNode *root = pnp_yaml_load(target->loader, path, (PnpPlace){.diags = diags});
    if (root != NULL && pnp_yaml_check_format(root, diags) && read_target(&reader, root, target))
        return target;

    pnp_target_free(target);
    return NULL;
}

void pnp_target_free(PnpTarget *target)
{
    if (target == NULL)
        return;
    pnp_loader_free(target->loader);
    pnp_arena_clear(&target->arena);
    g_free(target);
}
