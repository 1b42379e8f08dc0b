/* The keys of a kit and of its parts. */
#include "job/kit/kit.h"

#include "base/limits.h"
#include "part/translations.h"

#include <string.h>

#define KEY(member, name, type, ...) PNP_KEY(PnpKit, member, name, type, __VA_ARGS__)
#define PART(member, name, type, ...) PNP_KEY(PnpKitPart, member, name, type, __VA_ARGS__)
#define MOST_PARTS 500

static const char *const stock_names[] = {"auto", "card", "paper", NULL};

static const PnpKey part_keys[] = {
    PART(file, "file", PNP_KEY_PATH, "Anything that `build` takes, but a kit", .required = TRUE),
    PART(name, "name", PNP_KEY_PROSE, "Its name in the kit. Default: its own"),
    PART(note, "note", PNP_KEY_PROSE, "A few words beside it on the first page"),
    PART(optional, "optional", PNP_KEY_FLAG, "Marks a part that only variants need. Default: no"),
    PART(count, "count", PNP_KEY_INTEGER, "How many sets of a deck to print. Default: 1", .min = 1,
         .max = PNP_MAX_CARDS),
    PART(stock, "stock", PNP_KEY_CHOICE,
         "What it is printed on. Default: auto, which is card for decks and boxes", .choices = stock_names),
    PART(assembly, "assembly", PNP_KEY_CHOICE, "Wins over a deck's own `assembly`",
         .choices = pnp_assembly_names),
    PART(thick, "thick", PNP_KEY_FLAG,
         "For a deck without backs, yes is `assembly: thick` and no is `assembly: none`"),
    PART(sheet, "sheet", PNP_KEY_MAP, "Sheet defaults for this part, which win over the kit's"),
};

static const PnpKeyTable part_table = PNP_KEY_TABLE("a kit's part", part_keys, NULL);

static const PnpKey keys[] = {
    KEY(parts, "parts", PNP_KEY_LIST, "The parts in the order of printing: each a path, or a map",
        .inner = &part_table, .required = TRUE),
    KEY(description, "description", PNP_KEY_PROSE, "What the game is, in Markdown, for the first page"),
    KEY(players, "players", PNP_KEY_PROSE, "Who plays, such as \"2 to 4 players\"; a header's {{$subtitle}}"),
    KEY(time, "time", PNP_KEY_PROSE, "How long a game takes, such as \"20 minutes\""),
    KEY(picture, "picture", PNP_KEY_PROSE,
        "The first page's picture, named like a rulebook's figure: setup.yaml, deck.yaml#Ace or photo.jpg; "
        "or none. Default: composed from the parts"),
    KEY(also, "needs", PNP_KEY_PROSE, "What players bring themselves, such as \"two dice\""),
    KEY(credit, "credit", PNP_KEY_PROSE, "Who made the game, in Markdown"),
    KEY(accent, "accent", PNP_KEY_COLOR, "The colour of the first page's headings"),
    KEY(font, "font", PNP_KEY_TEXT, "The font of its text. Default: serif"),
    KEY(heading_font, "heading-font", PNP_KEY_TEXT, "The font of its headings. Default: display"),
    KEY(header, "header", PNP_KEY_ELEMENTS, "Elements across its top, in place of the typeset title"),
    KEY(header_height, "header-height", PNP_KEY_LENGTH, "Their height. Default: a fifth of the page"),
};

const PnpKeyTable pnp_kit_keys = PNP_KEY_TABLE("a kit", keys, &pnp_common_keys);

const PnpKit *pnp_kit_read(PnpDefinition *definition)
{
    PnpKit *kit = pnp_arena_new(&definition->arena, PnpKit, 1);
    kit->definition = definition;
    gboolean sound = pnp_keys_read(&definition->reader, definition->root, &pnp_kit_keys, kit);

    kit->lacks_picture = kit->picture != NULL && pnp_text_says_no(kit->picture);
    if (kit->lacks_picture)
        kit->picture = NULL;

    gboolean left_empty = kit->parts == NULL && sound;
    if (left_empty || (kit->parts != NULL && (kit->parts->count == 0 || kit->parts->count > MOST_PARTS))) {
        pnp_error(pnp_reader_place(&definition->reader, pnp_node_get(definition->root, "parts")), "bad-value",
                  NULL, "a kit needs from 1 to %d parts", MOST_PARTS);
        kit->parts = NULL;
    }

    static const char *const prose[] = {"name", "description", "players", "time", "needs", "credit"};
    for (gsize i = 0; i < G_N_ELEMENTS(prose); i++)
        if (pnp_node_get(definition->root, prose[i]) != NULL)
            pnp_definition_check_translation(definition, pnp_node_get(definition->root, prose[i]));
    return kit;
}

gboolean pnp_kit_read_part(const PnpKit *kit, int index, PnpKitPart *part)
{
    const PnpNode *node = kit->parts->items[index];
    const PnpReader *reader = &kit->definition->reader;
    *part = (PnpKitPart){.count = 1};

    if (node->kind == PNP_SCALAR) {
        part->file = pnp_read_path(reader, node);
        return part->file != NULL;
    }

    if (node->kind == PNP_MAP)
        for (int i = 0; i < node->count; i++)
            if (g_str_equal(node->keys[i]->text, "name") || g_str_equal(node->keys[i]->text, "note"))
                pnp_definition_check_translation(kit->definition, node->items[i]);
    gboolean sound = pnp_keys_read(reader, node, &part_table, part);
    part->says_thick = sound && pnp_node_get(node, "thick") != NULL;
    if (!part->says_thick || part->assembly == PNP_ASSEMBLY_AUTO)
        return sound;

    pnp_error(pnp_reader_place(reader, pnp_node_get(node, "thick")), "conflicting-keys", "leave out 'thick'",
              "a part that has 'assembly' cannot have 'thick' too");
    return FALSE;
}

static void apply_assembly(PnpAssembly assembly, PnpPlace place, PnpEntry *entry)
{
    if (!pnp_part_has_cards(entry->part)) {
        pnp_error(place, "bad-value", "leave out 'assembly'", "'assembly' is for a deck, which '%s' is not",
                  entry->part->name);
        return;
    }

    const PnpMaking *making = pnp_assembly_find_making(assembly, entry->part);
    entry->is_made_otherwise = making != entry->making;
    entry->making = making;
    entry->stock = making != NULL && making->is_of_paper ? PNP_STOCK_PAPER : entry->part->kind->stock;
}

void pnp_kit_part_apply_making(const PnpKitPart *part, PnpPlace place, PnpEntry *entry)
{
    if (part->assembly != PNP_ASSEMBLY_AUTO)
        apply_assembly(part->assembly, place, entry);
    if (part->stock != PNP_KIT_STOCK_AUTO)
        entry->stock = part->stock == PNP_KIT_STOCK_CARD ? PNP_STOCK_CARD : PNP_STOCK_PAPER;
    if (!part->says_thick)
        return;

    gboolean is_flat = entry->making == NULL || entry->making == &pnp_thick_making;
    if (is_flat && pnp_part_has_cards(entry->part) && !pnp_part_has_backs(entry->part)) {
        entry->is_made_otherwise = part->thick != (entry->making != NULL);
        entry->making = part->thick ? &pnp_thick_making : NULL;
    } else if (part->thick || !pnp_part_has_cards(entry->part)) {
        pnp_error(place, "bad-value", "leave out 'thick'",
                  "'thick' is for a deck that has no backs and no folds, which '%s' is not",
                  entry->part->name);
    }
}

char *pnp_kit_get_short_stem(const PnpKit *kit)
{
    const char *stem = kit->definition->stem;
    return g_strndup(stem, strlen(stem) - (g_str_has_suffix(stem, "-kit") ? strlen("-kit") : 0));
}

PnpDefinition *pnp_kit_copy_definition(PnpRun *run, const PnpKit *kit)
{
    PnpDefinition *copy = pnp_arena_copy(&run->arena, kit->definition, sizeof *copy);

    /* Two arenas on one block would hand out the same bytes. */
    copy->arena = (PnpArena){0};
    pnp_loader_keep(run->context->loader, &copy->arena, (GDestroyNotify)pnp_arena_clear);
    return copy;
}

const char *pnp_entry_get_game_name(const PnpEntry *entry)
{
    return entry->kit != NULL ? entry->kit->definition->name : entry->part->name;
}
