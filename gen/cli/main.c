/* Picks the command. The locale stays "C", so that output is the same everywhere. */
#include "base/guesses.h"
#include "base/outputs.h"
#include "cli/help.h"
#include "cli/report.h"
#include "platform/process.h"
#include "platform/signals.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const PnpCommand *find_command(const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
        g_ptr_array_add(names, (gpointer)(*command)->name);
    }

    g_ptr_array_add(names, (gpointer) "--help");
    g_ptr_array_add(names, (gpointer) "--version");
    g_ptr_array_add(names, NULL);

    g_autofree char *hint = g_file_test(name, G_FILE_TEST_IS_REGULAR)
                                ? g_strdup_printf("did you mean 'pnpgen build %s'?", name)
                                : pnp_suggest_term(name, (const char *const *)names->pdata);
    pnp_usage_error(NULL, hint, "unknown %s '%s'", name[0] == '-' ? "flag" : "command", name);
    return NULL;
}

static int show_help(const char *name)
{
    if (name == NULL) {
        pnp_print_help();
        return PNP_EXIT_DONE;
    }

    const PnpCommand *command = find_command(name);
    if (command == NULL)
        return PNP_EXIT_USAGE;
    pnp_print_command_help(command);
    return PNP_EXIT_DONE;
}

static int run_command(char **words, gboolean quiet)
{
    const PnpCommand *command = find_command(words[0]);
    g_auto(PnpArguments) arguments = {0};
    if (command == NULL || !pnp_arguments_parse(&arguments, command, words + 1))
        return PNP_EXIT_USAGE;

    if (arguments.help) {
        pnp_print_command_help(command);
        return PNP_EXIT_DONE;
    }

    arguments.quiet |= quiet;
    return command->run(&arguments);
}

static int dispatch(char **words)
{
    gboolean quiet = words[0] != NULL && (strcmp(words[0], "--quiet") == 0 || strcmp(words[0], "-q") == 0);
    if (quiet)
        words++;

    if (words[0] == NULL)
        return pnp_usage_error(NULL, "try 'pnpgen build liubo', or see 'pnpgen --help'",
                               "usage: pnpgen COMMAND [arguments]");
    if (strcmp(words[0], "--version") == 0) {
        printf("pnpgen %s\n", PNP_VERSION);
        return PNP_EXIT_DONE;
    }
    if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 || strcmp(words[0], "help") == 0)
        return show_help(words[1]);
    return run_command(words, quiet);
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    char **words = pnp_process_begin(argv);
    pnp_signals_install(pnp_outputs_abandon_all);

    int status = dispatch(words);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;

    /* A reader that has seen enough, as `head` has, needs no complaint. */
    if (errno != EPIPE)
        fprintf(stderr, "pnpgen: error: cannot write to standard output: %s\n", g_strerror(errno));
    return status != PNP_EXIT_DONE ? status : PNP_EXIT_FAULT;
}
