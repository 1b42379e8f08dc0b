/* Lists a command's flags, with their short forms and the names of their values. */
#include "cli/flags.h"

#include "sheet/options.h"

#include <string.h>

static const struct {
    char letter;
    const char *name;
} short_flags[] = {{'o', "output"}, {'j', "jobs"}, {'q', "quiet"}, {'h', "help"}};

static const PnpKey common_flags[] = {
    PNP_KEY(PnpArguments, quiet, "quiet", PNP_KEY_FLAG, "Print only warnings and errors"),
    PNP_KEY(PnpArguments, help, "help", PNP_KEY_FLAG, "Print the command's flags and an example"),
};

static const PnpKeyTable common_table = PNP_KEY_TABLE("Every command", common_flags, NULL);
const PnpKeyTable *const pnp_no_flags[] = {NULL};

const char *pnp_short_flag_name(char letter)
{
    for (gsize i = 0; i < G_N_ELEMENTS(short_flags); i++)
        if (short_flags[i].letter == letter)
            return short_flags[i].name;
    return NULL;
}

/* Returns 0 for a flag without a short form. */
static char short_letter(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(short_flags); i++)
        if (strcmp(short_flags[i].name, name) == 0)
            return short_flags[i].letter;
    return 0;
}

static char *name_value(const PnpKey *key)
{
    static const char *const names[] = {
        [PNP_KEY_PATH] = "FILE", [PNP_KEY_FLAG] = "",         [PNP_KEY_INTEGER] = "N",
        [PNP_KEY_NUMBER] = "N",  [PNP_KEY_LENGTH] = "LENGTH", [PNP_KEY_POINT] = "X,Y",
        [PNP_KEY_SIZE] = "SIZE", [PNP_KEY_PAPER] = "PAPER",   [PNP_KEY_EDGES] = "LENGTHS",
        [PNP_KEY_ANY] = NULL};

    if (key->type == PNP_KEY_CHOICE)
        return g_strjoinv("|", (char **)key->choices);
    if (strcmp(key->name, "set") == 0)
        return g_strdup("NAME=VALUE");
    if (strcmp(key->name, "picture-folder") == 0)
        return g_strdup("FOLDER");
    if (strcmp(key->name, "output") == 0 || strcmp(key->name, "from") == 0)
        return g_strdup("PATH");
    return g_strdup(names[key->type] != NULL ? names[key->type] : "VALUE");
}

static void flag_clear(gpointer data)
{
    PnpFlag *flag = data;
    g_free(flag->value);
    g_free(flag->usage);
}

static PnpFlag describe_flag(const PnpKeyTable *table, const PnpKey *key)
{
    PnpFlag flag = {.key = key,
                    .table = table,
                    .heading = table == &pnp_sheet_keys ? "Sheets" : table->name,
                    .letter = short_letter(key->name),
                    .value = name_value(key)};

    if (flag.letter != 0)
        flag.usage = g_strdup_printf("-%c, --%s %s", flag.letter, key->name, flag.value);
    else
        flag.usage = g_strdup_printf("--%s %s", key->name, flag.value);
    g_strchomp(flag.usage);
    return flag;
}

static void add_table(GArray *flags, const PnpKeyTable *table)
{
    for (const PnpKeyTable *part = table; part != NULL; part = part->base) {
        for (const PnpKey *key = part->keys; key < part->keys + part->count; key++) {
            PnpFlag flag = describe_flag(table, key);
            g_array_append_val(flags, flag);
        }
    }
}

GArray *pnp_command_list_flags(const PnpCommand *command)
{
    GArray *flags = g_array_new(FALSE, FALSE, sizeof(PnpFlag));
    g_array_set_clear_func(flags, flag_clear);
    for (const PnpKeyTable *const *table = command->flags; *table != NULL; table++)
        add_table(flags, *table);
    add_table(flags, &common_table);
    return flags;
}

char *pnp_command_usage(const PnpCommand *command)
{
    GString *usage = g_string_new("pnpgen ");
    g_string_append(usage, command->name);
    if (command->operands[0] != '\0')
        g_string_append_printf(usage, " %s", command->operands);
    if (command->flags[0] != NULL)
        g_string_append(usage, " [flags]");
    return g_string_free(usage, FALSE);
}
