/* Tells a kit's first page without typesetting it. */
#include "job/kit/describe.h"

#include "base/words.h"
#include "element/elements.h"
#include "job/kit/kit.h"
#include "job/kit/prose.h"
#include "part/describe.h"

/* Nothing is told of how the header is laid out, so any size serves. */
#define HEADER_SIZE ((PnpSize){210 * PNP_MM, 60 * PNP_MM})

static void tell_header(PnpRun *run, const PnpKit *kit, PnpDescription *description)
{
    static const char *const names[] = {"$title", "$subtitle"};
    const char *values[] = {kit->definition->name, kit->players != NULL ? kit->players : ""};
    PnpPairs pairs = pnp_pairs(kit->definition->reader.scope, G_N_ELEMENTS(names), names, values);
    PnpCanvas canvas = {.size = HEADER_SIZE, .scope = &pairs.scope};

    /* Its faults are reported where it is printed. */
    PnpDefinition *quiet = pnp_kit_copy_definition(run, kit);
    quiet->reader.diags =
        pnp_loader_keep(run->context->loader, pnp_diags_new(), (GDestroyNotify)pnp_diags_free);
    pnp_elements_describe(pnp_elements_prepare(quiet, kit->header, &canvas), &canvas, description);
}

static void tell_picture(PnpRun *run, const PnpKit *kit, PnpDescription *description)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    PnpKitLook *look = pnp_kit_look_new(run, kit, &options);
    pnp_list_unref(pnp_kit_draw_own_picture(look, description).list);
    pnp_kit_look_free(look);
}

static void tell_translations(const PnpDefinition *definition, PnpDescription *description)
{
    GHashTable *translations = definition->reader.translations;
    if (translations == NULL)
        return;

    g_autofree const char **phrases = pnp_names_sorted(translations);
    for (const char **phrase = phrases; *phrase != NULL; phrase++) {
        const PnpNode *translation = g_hash_table_lookup(translations, *phrase);
        pnp_describe_word(description, translation->text != NULL ? translation->text : "");
    }
}

static const char *name_making(const PnpMaking *making)
{
    if (making == NULL)
        return "thin";
    return making->after_cutting != NULL ? making->after_cutting->phrase : "thick";
}

static void tell_entry(const PnpEntry *entry, PnpDescription *description)
{
    const PnpPart *part = entry->part;
    pnp_describe_word(description, part->name);
    pnp_describe_word(description, entry->note != NULL ? entry->note : "");
    pnp_describe_word(description, entry->optional ? "optional" : "needed");
    pnp_describe_word(description, entry->stock == PNP_STOCK_CARD ? "card" : "paper");
    if (entry->is_made_otherwise)
        pnp_describe_word(description, name_making(entry->making));
    if (pnp_part_has_pages(part))
        return;

    int copies = 0;
    for (int i = 0; i < part->piece_count; i++)
        copies += part->pieces[i].copies + part->pieces[i].skipped;

    pnp_describe_measure(description, "copies", copies);
    pnp_describe_measure(description, "width", part->size.width);
    pnp_describe_measure(description, "height", part->size.height);
}

static void tell_markup(const PnpKit *kit, const PnpReader *reader, PnpDescription *description)
{
    const PnpDefinition *definition = kit->definition;
    PnpTextStyle style = {.markup = definition->markup,
                          .vocabulary = pnp_definition_get_vocabulary(definition, reader)};
    if (style.markup != PNP_MARKUP_RICH && style.vocabulary.replacements == NULL)
        return;

    const char *const texts[] = {kit->description, kit->credit};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        if (texts[i] != NULL)
            pnp_text_describe(definition->fonts, texts[i], &style, description);
}

PnpFingerprint pnp_kit_fingerprint(PnpRun *run, PnpEntry *const *entries, int count)
{
    static const char *const told_below[] = {"parts", "header", "font", "heading-font", NULL};
    const PnpKit *kit = entries[0]->kit;
    const PnpDefinition *definition = kit->definition;
    g_autoptr(PnpDescription) description = pnp_description_new();

    g_auto(PnpArena) arena = {0};
    PnpReader reader = pnp_describing_reader(definition, &arena);
    pnp_describe_keys(description, &reader, definition->root,
                      &(PnpKeyTelling){.table = &pnp_kit_keys, .passed_over = told_below});

    /* Without a name of its own a kit is called after its folder, which may be moved. */
    if (pnp_node_get(definition->root, "name") != NULL)
        pnp_describe_word(description, definition->name);
    pnp_fonts_describe(definition->fonts, kit->font, description);
    pnp_fonts_describe(definition->fonts, kit->heading_font, description);
    tell_translations(definition, description);
    tell_markup(kit, &reader, description);
    if (kit->header != NULL)
        tell_header(run, kit, description);
    if (kit->picture != NULL)
        tell_picture(run, kit, description);
    if (kit->lacks_picture)
        pnp_describe_word(description, "no picture");

    for (int i = 0; i < count; i++)
        if (!entries[i]->part->kind->is_illustration)
            tell_entry(entries[i], description);
    return pnp_description_finish(description);
}
