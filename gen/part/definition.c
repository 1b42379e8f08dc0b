/* Loads a definition, and has each of the keys that all kinds share set up. A value of the wrong kind is
 * passed over here, and reported when the kind reads its keys. */
#include "part/definition.h"

#include "base/environment.h"
#include "base/words.h"
#include "data/yaml/yaml.h"
#include "part/defaults.h"
#include "part/describe.h"
#include "part/extends.h"
#include "part/fonts.h"
#include "part/translations.h"
#include "part/vocabulary.h"
#include "text/font/font.h"

#include <string.h>

#define USUAL_BLEED (3 * PNP_MM)
#define KEY(member, name, type, ...) PNP_KEY(PnpCommonKeys, member, name, type, __VA_ARGS__)

static const char *const origin_names[] = {"trim", "bleed", NULL};

static const PnpKey common_keys[] = {
    KEY(format, "pnpgen", PNP_KEY_TEXT, "The format version: 1", .required = TRUE),
    KEY(kind, "kind", PNP_KEY_TEXT, "What the file defines: deck, board, diagram, box, rulebook or kit"),
    KEY(name, "name", PNP_KEY_PROSE,
        "The name in captions and bookmarks. Default: the file's or its folder's"),
    KEY(language, "lang", PNP_KEY_TEXT, "The language that the texts are written in. Default: en"),
    KEY(extends, "extends", PNP_KEY_ANY,
        "A bundled template, a .yaml file, or a list of them, to start from"),
    KEY(defaults, "defaults", PNP_KEY_MAP,
        "Values for placeholders, and in a deck for blank cells and missing columns. --set changes one"),
    KEY(dpi, "dpi", PNP_KEY_NUMBER,
        "How many of the unit px make an inch; not the resolution of any output. Default: 300", .min = 1,
        .max = 10000),
    KEY(origin, "origin", PNP_KEY_CHOICE,
        "The corner that the elements' `box`, `at` and points count from. Default: trim",
        .choices = origin_names),
    KEY(colors, "colors", PNP_KEY_MAP, "Colours by name"),
    KEY(styles, "styles", PNP_KEY_MAP, "Sets of element keys by name, for `style`"),
    KEY(layouts, "layouts", PNP_KEY_MAP, "Lists of elements by name, for `use`"),
    KEY(override, "override", PNP_KEY_MAP, "New keys for the elements with these ids; `none` removes one"),
    KEY(fonts, "fonts", PNP_KEY_MAP,
        "Font families by name: a font file, or a list or a folder of a family's files"),
    KEY(icons, "icons", PNP_KEY_ANY,
        "For `:name:`: a folder of pictures, a map from names to files or to an icon's keys, or a list of "
        "both"),
    KEY(replace, "replace", PNP_KEY_MAP,
        "Words and tokens, and the markup that they stand for in every text that has markup"),
    KEY(markup, "markup", PNP_KEY_CHOICE,
        "Of each text element that does not say its own, a template's included, and of a board's cells; rich "
        "also acts on a rulebook. Default: none for elements, markdown elsewhere",
        .choices = pnp_markup_names),
    KEY(translations, "translations", PNP_KEY_MAP,
        "For each language, a map from a text as typed to its translation"),
    KEY(sheet, "sheet", PNP_KEY_MAP, "Defaults for the flags that lay out sheets"),
};

const PnpKeyTable pnp_common_keys = PNP_KEY_TABLE("a definition", common_keys, NULL);

static void definition_free(gpointer data)
{
    PnpDefinition *definition = data;
    g_clear_pointer(&definition->reader.translations, g_hash_table_unref);
    g_hash_table_unref(definition->icons);
    g_hash_table_unref(definition->rich_names);
    g_hash_table_unref(definition->plain_names);
    g_hash_table_unref(definition->joined_tables);
    g_hash_table_unref(definition->repeated_tables);
    pnp_arena_clear(&definition->arena);
    g_free(definition);
}

const PnpArt *pnp_definition_load_art(const PnpDefinition *definition, const char *path, gboolean keeps_page,
                                      PnpPlace place)
{
    PnpArtWish wish = {pnp_fonts_get_paths(definition->fonts), keeps_page};
    return pnp_art_load_as(definition->context->art, path, wish, place);
}

static void add_colors(PnpDefinition *definition)
{
    const PnpNode *colors = pnp_node_get_map(definition->root, "colors");
    definition->reader.colors = colors;

    PnpColor color;
    for (int i = 0; colors != NULL && i < colors->count; i++)
        if (!colors->items[i]->templated)
            pnp_read_color(&definition->reader, colors->items[i], &color);
}

/* "spells/deck.yaml" is named for its folder, and its files for both: a game's deck and board must differ. */
static void choose_names(PnpDefinition *definition, const char *path)
{
    g_autofree char *file = g_filename_display_basename(path);
    char *dot = strrchr(file, '.');
    if (dot != NULL && dot != file)
        *dot = '\0';

    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *parent = g_path_get_dirname(absolute);
    g_autofree char *folder = g_filename_display_basename(parent);

    gboolean generic = g_strcmp0(file, definition->kind) == 0;
    g_autofree char *both = g_strdup_printf("%s-%s", folder, file);
    g_autofree char *stem = pnp_safe_file_name(generic ? both : file);
    definition->stem = pnp_arena_strdup(&definition->arena, stem);

    const PnpNode *name = pnp_node_get(definition->root, "name");
    definition->name = name != NULL ? pnp_read_prose(&definition->reader, name) : NULL;
    if (definition->name == NULL || definition->name[0] == '\0')
        definition->name = pnp_arena_strdup(&definition->arena, generic ? folder : file);
}

/* Faults are reported when the kind reads its keys. */
static void read_units(PnpDefinition *definition)
{
    PnpReader silent = pnp_describing_reader(definition, &definition->arena);
    const PnpNode *dpi = pnp_node_get(definition->root, "dpi"),
                  *origin = pnp_node_get(definition->root, "origin");
    double dots = 0;
    if (dpi != NULL && pnp_read_number(&silent, dpi, &dots) && dots >= 1)
        silent.dpi = definition->reader.dpi = dots;

    int from_bleed = FALSE;
    if (origin == NULL || !pnp_read_choice(&silent, origin, origin_names, &from_bleed) || !from_bleed)
        return;

    /* Its own bleed, so that nothing moves for a shop that wants another. */
    const PnpNode *bleed = pnp_node_get(definition->root, "bleed");
    definition->origin_beyond_cut = USUAL_BLEED;
    if (bleed != NULL)
        pnp_read_length(&silent, bleed, PNP_MM, 0, &definition->origin_beyond_cut);
}

static PnpDefinition *read_definition(const PnpLoad *load, const PnpSource *source)
{
    PnpContext *context = load->context;
    PnpDefinition *definition = pnp_loader_keep(context->loader, g_new0(PnpDefinition, 1), definition_free);
    definition->context = context;
    definition->load = *load;
    definition->icons = g_hash_table_new(g_str_hash, g_str_equal);
    definition->rich_names = g_hash_table_new(g_str_hash, g_str_equal);
    definition->plain_names = g_hash_table_new(g_str_hash, g_str_equal);
    definition->joined_tables = g_hash_table_new(NULL, NULL);
    definition->repeated_tables = g_hash_table_new(NULL, NULL);
    definition->reader =
        (PnpReader){.diags = context->diags, .arena = &definition->arena, .definition = source};

    const PnpNode *root = pnp_yaml_parse(source, &definition->arena, context->diags);
    if (root == NULL || !pnp_yaml_check_format(root, context->diags))
        return NULL;
    definition->root = pnp_extends_resolve(context->loader, context->diags, &definition->arena, root);
    if (definition->root == NULL)
        return NULL;

    if (load->kit != NULL)
        definition->root = pnp_extends_borrow(&definition->arena, load->kit, definition->root);
    definition->kind = pnp_node_get_text(definition->root, "kind");
    pnp_definition_choose_language(definition);
    pnp_definition_take_defaults(definition);
    read_units(definition);
    pnp_definition_choose_wording(definition, source->path);
    choose_names(definition, source->path);
    add_colors(definition);
    pnp_definition_add_fonts(definition);
    pnp_definition_make_vocabulary(definition);
    return definition;
}

/* Messages about it will name @input as a whole. */
static const PnpSource *keep_unwritten(PnpLoader *loader, PnpSource source, const char *input)
{
    if (input != NULL) {
        PnpSource given = {.path = pnp_loader_keep(loader, g_strdup(input), g_free)};
        source.stand_in.source = pnp_loader_keep(loader, g_memdup2(&given, sizeof given), g_free);
    }
    return pnp_loader_keep(loader, g_memdup2(&source, sizeof source), g_free);
}

PnpDefinition *pnp_definition_load(const PnpLoad *load, const char *path, PnpPlace place)
{
    const PnpSource *source = pnp_loader_read_text(load->context->loader, path, place);
    if (source == NULL)
        return NULL;

    g_autofree char *games = pnp_bundled_path("games/");
    if (g_str_has_prefix(path, games))
        source = keep_unwritten(load->context->loader, *source, path);
    return read_definition(load, source);
}

PnpDefinition *pnp_definition_from_text(const PnpLoad *load, const char *path, const char *input,
                                        const char *text)
{
    PnpLoader *loader = load->context->loader;
    PnpSource source = {.path = pnp_loader_keep(loader, g_strdup(path), g_free),
                        .text = pnp_loader_keep(loader, g_strdup(text), g_free),
                        .length = strlen(text)};
    PnpDefinition *definition = read_definition(load, keep_unwritten(loader, source, input));
    if (definition != NULL)
        definition->is_unwritten = TRUE;
    return definition;
}

PnpPart *pnp_definition_new_part(PnpDefinition *definition, gsize struct_size, const PnpKind *kind)
{
    PnpPart *part = pnp_part_new(struct_size, kind, &definition->load);
    part->name = definition->name;
    part->stem = definition->stem;
    part->sheet = (PnpSheetLayer){pnp_node_get_map(definition->root, "sheet"), &definition->reader};

    const PnpNode *size = pnp_node_get(definition->root, "size");
    gboolean has_own_size = size != NULL && size->span.source == definition->root->span.source;
    part->span = has_own_size ? size->span : definition->root->span;
    return part;
}

void pnp_definition_report_idle_key(const PnpDefinition *definition, const char *key, const char *hint)
{
    const PnpNode *node = pnp_node_get(definition->root, key);
    if (node != NULL && node->span.source == definition->root->span.source)
        pnp_flaw(pnp_reader_place(&definition->reader, node), "idle-key", hint, "'%s' does nothing here",
                 key);
}
