/* Prints the help of the program and of each command. */
#include "cli/help.h"

#include "cli/flags.h"

#include <stdio.h>
#include <string.h>

#define TEXT_COLUMN 26
#define WIDTH 100

static void print_entry(const char *head, const char *text)
{
    int column = printf("  %s", head);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);

    for (char **word = words; *word != NULL; word++) {
        gboolean full = word == words ? column >= TEXT_COLUMN : column + 1 + strlen(*word) > WIDTH;
        if (full) {
            printf("\n");
            column = 0;
        }
        column += printf("%*s %s", MAX(0, TEXT_COLUMN - column), "", *word);
    }
    printf("\n");
}

void pnp_print_help(void)
{
    printf("pnpgen makes print-and-play card sheets, boards, diagrams and rulebooks.\n\nUsage: pnpgen "
           "COMMAND [arguments]\n\nCommands:\n");
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++)
        printf("  %-13s%s\n", (*command)->name, (*command)->summary);

    printf("\n'pnpgen COMMAND --help' lists a command's flags; 'pnpgen --version' gives the "
           "release.\n\nExamples:\n"
           "  pnpgen build liubo        a bundled game, ready to print\n  pnpgen build cards.csv    a deck "
           "from a spreadsheet\n"
           "  pnpgen new kit my-game    a small game to edit\n");
}

void pnp_print_command_help(const PnpCommand *command)
{
    g_autofree char *usage = pnp_command_usage(command);
    g_autoptr(GArray) flags = pnp_command_list_flags(command);
    printf("Usage: %s\n\n%s.\n\nExample:\n  %s\n", usage, command->summary, command->example);

    for (guint i = 0; i < flags->len; i++) {
        const PnpFlag *flag = &g_array_index(flags, PnpFlag, i);
        if (i == 0 || flag[-1].table != flag->table)
            printf("\n%s:\n", flag->heading);
        print_entry(flag->usage, flag->key->help);
    }
}
