/* Gathers the key tables from the folders that own them. */
#include "cli/catalog.h"

#include "element/elements.h"
#include "job/export/target.h"
#include "job/kit/kit.h"
#include "kinds/deck/deck.h"
#include "kinds/kinds.h"
#include "language/language.h"
#include "part/icons.h"
#include "sheet/printer.h"

#include <string.h>

GArray *pnp_file_kinds_list(void)
{
    static const PnpFileKind others[] = {{"kit", &pnp_kit_keys},
                                         {"sheet", &pnp_sheet_file_keys},
                                         {"target", &pnp_target_keys},
                                         {"printer", &pnp_printer_keys},
                                         {"language", &pnp_language_keys}};

    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(PnpFileKind));
    for (const PnpKind *const *kind = pnp_kinds; *kind != NULL; kind++)
        g_array_append_vals(kinds, &(PnpFileKind){(*kind)->name, (*kind)->keys}, 1);
    return g_array_append_vals(kinds, others, G_N_ELEMENTS(others));
}

/* The folders that have a key `sheet` lie below the one that has its keys. */
const PnpKeyTable *pnp_key_get_inner(const PnpKey *key)
{
    return key->type == PNP_KEY_MAP && strcmp(key->name, "sheet") == 0 ? &pnp_sheet_keys : key->inner;
}

static void add_table(GPtrArray *tables, const PnpKeyTable *table)
{
    if (table == NULL || g_ptr_array_find(tables, table, NULL))
        return;

    g_ptr_array_add(tables, (gpointer)table);
    add_table(tables, table->base);
    for (int i = 0; i < table->count; i++)
        add_table(tables, table->keys[i].inner);
}

GPtrArray *pnp_key_tables_list(void)
{
    GPtrArray *tables = g_ptr_array_new();
    g_autoptr(GArray) kinds = pnp_file_kinds_list();

    add_table(tables, &pnp_common_keys);
    add_table(tables, &pnp_icon_keys);
    add_table(tables, pnp_deck_kind.keys);
    add_table(tables, pnp_element_table(0)->base);
    for (int i = 0; pnp_element_table(i) != NULL; i++)
        add_table(tables, pnp_element_table(i));
    for (guint i = 0; i < kinds->len; i++)
        add_table(tables, g_array_index(kinds, PnpFileKind, i).keys);

    return tables;
}

const char *pnp_key_table_name(const PnpKeyTable *table)
{
    return table == &pnp_export_flags ? "the export options" : table->name;
}

char *pnp_key_table_id(const PnpKeyTable *table)
{
    GString *id = g_string_new(strchr(pnp_key_table_name(table), ' ') + 1);
    g_string_replace(id, "'s ", " ", 0);
    g_string_replace(id, "'", "", 0);
    return g_strdelimit(g_string_free(id, FALSE), " ", '-');
}

char *pnp_key_describe_value(const PnpKey *key)
{
    static const char *const names[] = {[PNP_KEY_TEXT] = "text",
                                        [PNP_KEY_PROSE] = "translatable text",
                                        [PNP_KEY_PATH] = "path",
                                        [PNP_KEY_FLAG] = "yes or no",
                                        [PNP_KEY_INTEGER] = "whole number",
                                        [PNP_KEY_NUMBER] = "number",
                                        [PNP_KEY_LENGTH] = "length",
                                        [PNP_KEY_POINTS] = "length in points",
                                        [PNP_KEY_POINT] = "x, y",
                                        [PNP_KEY_SIZE] = "size",
                                        [PNP_KEY_PAPER] = "paper",
                                        [PNP_KEY_EDGES] = "1, 2 or 4 lengths",
                                        [PNP_KEY_COLOR] = "colour",
                                        [PNP_KEY_ELEMENTS] = "elements",
                                        [PNP_KEY_LIST] = "list",
                                        [PNP_KEY_MAP] = "map",
                                        [PNP_KEY_ANY] = "various"};

    return key->type == PNP_KEY_CHOICE ? g_strjoinv(", ", (char **)key->choices) : g_strdup(names[key->type]);
}
