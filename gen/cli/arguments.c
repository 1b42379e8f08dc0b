/* Parses a command's words against its key tables. */
#include "cli/command.h"

#include "base/guesses.h"
#include "cli/flags.h"
#include "cli/report.h"
#include "platform/shell.h"
#include "sheet/options.h"

#include <string.h>

int pnp_usage_error(const PnpCommand *command, const char *hint, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);

    g_autofree char *help = command != NULL ? g_strdup_printf("see 'pnpgen %s --help'", command->name)
                                            : g_strdup("see 'pnpgen --help'");
    pnp_print_diag(
        &(PnpDiag){.severity = PNP_ERROR, .message = message, .hint = hint != NULL ? (char *)hint : help});
    return PNP_EXIT_USAGE;
}

static const PnpKey *find_flag(const PnpCommand *command, const char *name)
{
    const PnpKey *key = NULL;
    for (const PnpKeyTable *const *table = command->flags; key == NULL && *table != NULL; table++)
        key = pnp_keys_find(*table, name);
    return key;
}

static gboolean refuse_flag(const PnpCommand *command, const char *word, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) flags = pnp_command_list_flags(command);
    for (guint i = 0; i < flags->len; i++)
        g_ptr_array_add(names, g_strconcat("--", g_array_index(flags, PnpFlag, i).key->name, NULL));
    g_ptr_array_add(names, NULL);

    g_autofree char *typed = g_strconcat("--", name, NULL);
    g_autofree char *hint = pnp_suggest_term(typed, (const char *const *)names->pdata);
    pnp_usage_error(command, hint, "unknown flag '%s' for '%s'", word, command->name);
    return FALSE;
}

/* Splits "--name=value", "-oVALUE" and "-o". The value is NULL where none is attached. */
static const char *split_flag(PnpArguments *arguments, const char *word, const char **value)
{
    if (word[1] == '-') {
        const char *equals = strchr(word, '=');
        *value = equals != NULL ? equals + 1 : NULL;
        return pnp_arena_strndup(&arguments->arena, word + 2, strcspn(word + 2, "="));
    }

    *value = word[2] != '\0' ? word + 2 : NULL;
    const char *name = pnp_short_flag_name(word[1]);
    if (name != NULL && (*value == NULL || find_flag(arguments->command, word + 1) == NULL))
        return name;
    return pnp_arena_printf(&arguments->arena, "-%s", word + 1);
}

static const PnpNode *extend_list(PnpArena *arena, const PnpNode *earlier, const PnpNode *item)
{
    int count = earlier != NULL ? earlier->count : 0;
    PnpNode *list = pnp_node_new_collection(arena, (PnpSpan){0}, PNP_LIST, count + 1);
    for (int i = 0; i < count; i++)
        pnp_node_append(list, NULL, earlier->items[i]);
    pnp_node_append(list, NULL, item);
    return list;
}

/* A later flag replaces an earlier one, unless it takes a list. */
static void set_flag(PnpArguments *arguments, const PnpKey *key, const char *value)
{
    PnpNode *flag = pnp_node_new_collection(&arguments->arena, (PnpSpan){0}, PNP_MAP, 1);
    const PnpNode *text = pnp_node_new_literal(&arguments->arena, (PnpSpan){0}, value);
    if (key->type == PNP_KEY_LIST)
        text = extend_list(&arguments->arena, pnp_node_get(arguments->flags, key->name), text);

    pnp_node_append(flag, pnp_node_new_scalar(&arguments->arena, (PnpSpan){0}, key->name), text);
    arguments->flags = pnp_node_merge(&arguments->arena, arguments->flags, flag);
}

/* Takes one flag, and its value if that is the next word. */
static gboolean take_flag(PnpArguments *arguments, char ***words)
{
    const char *word = (*words)[0], *next = (*words)[1], *value = NULL;
    const char *name = split_flag(arguments, word, &value);

    if (value == NULL && strcmp(name, "help") == 0) {
        arguments->help = TRUE;
        return TRUE;
    }
    if (value == NULL && strcmp(name, "quiet") == 0) {
        arguments->quiet = TRUE;
        return TRUE;
    }

    const PnpKey *key = find_flag(arguments->command, name);
    if (key == NULL)
        return refuse_flag(arguments->command, word, name[0] == '-' ? name + 1 : name);

    if (value == NULL && key->type == PNP_KEY_FLAG) {
        value = "yes";
    } else if (value == NULL && next != NULL && !g_str_has_prefix(next, "--")) {
        value = next;
        (*words)++;
    }
    if (value == NULL || value[0] == '\0') {
        pnp_usage_error(arguments->command, key->help, "--%s needs a value", name);
        return FALSE;
    }

    /* To let the later one win would drop a table in silence. */
    if (strcmp(key->name, "data") == 0 && pnp_node_get(arguments->flags, "data") != NULL) {
        pnp_usage_error(arguments->command, "to join tables, write data: [a.csv, b.csv] in the definition",
                        "--data can be given only once");
        return FALSE;
    }

    set_flag(arguments, key, value);
    return TRUE;
}

static gboolean check_choice(PnpArguments *arguments)
{
    const PnpCommand *command = arguments->command;
    if (command->choices == NULL || arguments->operand_count == 0)
        return TRUE;

    for (; command->choices[arguments->choice] != NULL; arguments->choice++)
        if (strcmp(command->choices[arguments->choice], arguments->operands[0]) == 0)
            return TRUE;

    g_autofree char *hint = pnp_suggest_term_or_list(arguments->operands[0], command->choices);
    pnp_usage_error(command, hint, "'%s' does not know '%s'", command->name, arguments->operands[0]);
    return FALSE;
}

static gboolean check_operand_count(const PnpArguments *arguments)
{
    const PnpCommand *command = arguments->command;
    gboolean too_many = command->most_operands >= 0 && arguments->operand_count > command->most_operands;
    if (!too_many && arguments->operand_count >= command->least_operands)
        return TRUE;

    g_autofree char *hint = g_strdup_printf("for example: %s", command->example);
    if (too_many)
        pnp_usage_error(command, hint, "unexpected argument '%s'",
                        arguments->operands[command->most_operands]);
    else
        pnp_usage_error(command, hint, "'%s' needs %s", command->name, command->operands);
    return FALSE;
}

gboolean pnp_arguments_parse(PnpArguments *arguments, const PnpCommand *command, char **words)
{
    *arguments = (PnpArguments){.command = command};
    g_autoptr(GPtrArray) operands = g_ptr_array_new_with_free_func(g_free);

    for (gboolean flags = TRUE; *words != NULL; words++) {
        if (flags && strcmp(*words, "--") == 0)
            flags = FALSE;
        else if (!flags || (*words)[0] != '-' || (*words)[1] == '\0')
            pnp_shell_expand(*words, operands);
        else if (!take_flag(arguments, &words))
            return FALSE;
    }

    arguments->operands = pnp_arena_new(&arguments->arena, const char *, operands->len + 1);
    for (guint i = 0; i < operands->len; i++)
        arguments->operands[arguments->operand_count++] =
            pnp_arena_strdup(&arguments->arena, operands->pdata[i]);
    return arguments->help || (check_choice(arguments) && check_operand_count(arguments));
}

void pnp_arguments_clear(PnpArguments *arguments)
{
    pnp_arena_clear(&arguments->arena);
}

static PnpNode *select_flags(PnpArguments *arguments, const PnpKeyTable *table, int first, int count)
{
    PnpNode *map = pnp_node_new_collection(&arguments->arena, (PnpSpan){0}, PNP_MAP, count);
    for (int i = first; i < first + count; i++)
        if (pnp_keys_find(table, arguments->flags->keys[i]->text) != NULL)
            pnp_node_append(map, arguments->flags->keys[i], arguments->flags->items[i]);
    return map;
}

static gboolean report_bad_value(const PnpArguments *arguments, PnpDiags *diags, const char *name)
{
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    gboolean sound = TRUE;
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        if (diag->severity == PNP_ERROR) {
            pnp_usage_error(arguments->command, diag->hint, "--%s: %s", name, diag->message);
            sound = FALSE;
        }
    }
    return sound;
}

/* Whether a flag suits the paper shows only in the run, where a definition may choose it. */
static const PnpNode *largest_paper(PnpArena *arena)
{
    return pnp_node_new_entry(arena, (PnpSpan){0}, "paper",
                              pnp_node_new_scalar(arena, (PnpSpan){0}, "5000x5000"));
}

static void check_sheet_flag(const PnpReader *reader, const PnpNode *flag, const char *name)
{
    /* Their files are input, not usage. */
    if (strcmp(name, "layout") == 0 || strcmp(name, "printer") == 0)
        return;

    const PnpSheetLayer layers[] = {{largest_paper(reader->arena), NULL}, {flag, NULL}};
    PnpSheetOptions options;
    pnp_sheet_options_read(reader, NULL, layers, G_N_ELEMENTS(layers), &options);
}

/* Flag by flag, so that a message can name the one at fault. */
gboolean pnp_arguments_read(PnpArguments *arguments, const PnpKeyTable *table, void *out)
{
    gboolean sound = TRUE;
    for (int i = 0; arguments->flags != NULL && i < arguments->flags->count; i++) {
        g_autoptr(PnpDiags) diags = pnp_diags_new();
        PnpReader reader = {.diags = diags, .arena = &arguments->arena};
        const PnpNode *flag = select_flags(arguments, table, i, 1);
        const char *name = arguments->flags->keys[i]->text;

        if (table == &pnp_sheet_keys)
            check_sheet_flag(&reader, flag, name);
        else
            pnp_keys_read(&reader, flag, table, out);
        sound &= report_bad_value(arguments, diags, name);
    }
    return sound;
}

const PnpNode *pnp_arguments_select(PnpArguments *arguments, const PnpKeyTable *table)
{
    if (arguments->flags == NULL)
        return NULL;
    return select_flags(arguments, table, 0, arguments->flags->count);
}
