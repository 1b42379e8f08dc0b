/* pnpgen completions: scripts for shells, written from the commands' tables. */
#include "cli/flags.h"

#include <stdio.h>
#include <string.h>

/* A shell command that prints the names of one of our lists. */
#define LISTED(topic) "pnpgen list " topic " 2>/dev/null | cut -d\" \" -f1"

/* What a flag or an operand can be. */
typedef struct {
    const char *const *words;
    const char *lister;
    gboolean files;
} Offer;

static Offer offer_for_flag(const PnpKey *key)
{
    if (key->type == PNP_KEY_CHOICE)
        return (Offer){.words = key->choices};
    if (key->type == PNP_KEY_PAPER)
        return (Offer){.lister = LISTED("papers")};
    if (key->type == PNP_KEY_SIZE)
        return (Offer){.lister = LISTED("sizes")};

    if (strcmp(key->name, "printer") == 0)
        return (Offer){.lister = LISTED("printers")};
    if (strcmp(key->name, "for") == 0)
        return (Offer){.lister = LISTED("targets"), .files = TRUE};
    return (Offer){.files = key->type == PNP_KEY_PATH || strcmp(key->name, "output") == 0 ||
                            strcmp(key->name, "picture-folder") == 0};
}

/* For the operands other than a first one that is among the command's choices. */
static Offer offer_for_operands(const PnpCommand *command)
{
    int chosen = command->choices != NULL ? 1 : 0;
    return (Offer){.lister = strstr(command->operands, "INPUT") != NULL ? LISTED("games") : NULL,
                   .files = command->most_operands < 0 || command->most_operands > chosen};
}

static void print_words(const char *const *words)
{
    for (int i = 0; words != NULL && words[i] != NULL; i++)
        printf("%s%s", i > 0 ? " " : "", words[i]);
}

/* The first sentence, for single quotes: without the characters that mean something to a shell's completion.
 */
static void print_help(const char *help)
{
    const char *end = strstr(help, ". ");
    for (const char *at = help; *at != '\0' && at != end; at++) {
        if (*at == '\'')
            printf("'\\''");
        else if (strchr("[]`\\", *at) == NULL)
            putchar(*at);
    }
}

static void print_bash_offer(Offer offer)
{
    printf("words=\"");
    print_words(offer.words);
    if (offer.lister != NULL)
        printf("$(%s)", offer.lister);
    printf("\"%s", offer.files ? " files=1" : "");
}

static void print_bash_command(const PnpCommand *command)
{
    g_autoptr(GArray) flags = pnp_command_list_flags(command);

    printf("    %s)\n        case $previous in\n", command->name);
    for (guint i = 0; i < flags->len; i++) {
        const PnpFlag *flag = &g_array_index(flags, PnpFlag, i);
        if (flag->key->type == PNP_KEY_FLAG)
            continue;

        printf("        --%s", flag->key->name);
        if (flag->letter != 0)
            printf(" | -%c", flag->letter);
        printf(") ");
        print_bash_offer(offer_for_flag(flag->key));
        printf(" ;;\n");
    }

    printf("        *)\n            if [[ $current == -* ]]; then\n                words=\"");
    for (guint i = 0; i < flags->len; i++)
        printf("%s--%s", i > 0 ? " " : "", g_array_index(flags, PnpFlag, i).key->name);

    if (command->choices != NULL) {
        printf("\"\n            elif ((COMP_CWORD == 2)); then\n                words=\"");
        print_words(command->choices);
    }

    printf("\"\n            else\n                ");
    print_bash_offer(offer_for_operands(command));
    printf("\n            fi ;;\n        esac ;;\n");
}

static void print_bash(void)
{
    printf("# bash completion for pnpgen\n_pnpgen() {\n"
           "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words=\"\" "
           "files=0 word\n"
           "    if [[ $current == = ]]; then\n        current=\"\"\n"
           "    elif [[ $previous == = ]]; then\n        previous=${COMP_WORDS[COMP_CWORD-2]}\n    fi\n"
           "    ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]} in\n");
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++)
        print_bash_command(*command);

    printf("    esac\n    ((COMP_CWORD > 1)) || words=\"--help --version");
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++)
        printf(" %s", (*command)->name);

    printf("\"\n    COMPREPLY=()\n    while IFS= read -r word; do COMPREPLY+=(\"$word\"); done < <(\n"
           "        compgen -W \"$words\" -- \"$current\"\n        ((files == 0)) || compgen -f -- "
           "\"$current\"\n    )\n"
           "    ((files == 0)) || compopt -o filenames 2>/dev/null\n    return 0\n}\ncomplete -F _pnpgen "
           "pnpgen\n");
}

static void print_zsh_offer(Offer offer)
{
    if (offer.words != NULL) {
        printf("(");
        print_words(offer.words);
        printf(")");
    } else if (offer.lister != NULL) {
        printf("{compadd -- $(%s)%s}", offer.lister, offer.files ? "; _files" : "");
    } else {
        printf("%s", offer.files ? "_files" : " ");
    }
}

static void print_zsh_flag(const PnpFlag *flag)
{
    gboolean has_value = flag->key->type != PNP_KEY_FLAG;
    const char *after_letter = has_value ? "+" : "";
    const char *after_name = has_value ? "=" : "";

    if (flag->letter != 0)
        printf(" \\\n        {-%c%s,--%s%s}'[", flag->letter, after_letter, flag->key->name, after_name);
    else
        printf(" \\\n        '--%s%s[", flag->key->name, after_name);
    print_help(flag->key->help);
    printf("]");

    if (has_value) {
        printf(":%s:", flag->key->name);
        print_zsh_offer(offer_for_flag(flag->key));
    }
    printf("'");
}

static void print_zsh_command(const PnpCommand *command)
{
    g_autoptr(GArray) flags = pnp_command_list_flags(command);
    printf("%s)\n    _arguments -S", command->name);
    for (guint i = 0; i < flags->len; i++)
        print_zsh_flag(&g_array_index(flags, PnpFlag, i));

    if (command->choices != NULL) {
        printf(" \\\n        '1:what:");
        print_zsh_offer((Offer){.words = command->choices});
        printf("'");
    }

    printf(" \\\n        '*:argument:");
    print_zsh_offer(offer_for_operands(command));
    printf("' ;;\n");
}

static void print_zsh(void)
{
    printf(
        "#compdef pnpgen\nif ((CURRENT == 2)); then\n    local -a pnpgen_commands\n    pnpgen_commands=(\n");
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++) {
        printf("        '%s:", (*command)->name);
        print_help((*command)->summary);
        printf("'\n");
    }

    printf("    )\n    _describe command pnpgen_commands\n    return\nfi\nshift words\n((CURRENT--))\ncase "
           "$words[1] in\n");
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++)
        print_zsh_command(*command);
    printf("esac\n");
}

static void print_fish_offer(Offer offer)
{
    printf(offer.files ? " -F" : " -f");
    if (offer.lister != NULL)
        printf(" -a '(%s)'", offer.lister);
    if (offer.words != NULL) {
        printf(" -a '");
        print_words(offer.words);
        printf("'");
    }
}

static void print_fish_command(const PnpCommand *command)
{
    g_autoptr(GArray) flags = pnp_command_list_flags(command);
    g_autofree char *start = g_strdup_printf("complete -c pnpgen -n '__pnpgen_runs %s'", command->name);

    printf("\ncomplete -c pnpgen -n __fish_use_subcommand -f -a %s -d '", command->name);
    print_help(command->summary);
    printf("'\n%s", start);

    Offer operands = offer_for_operands(command);
    operands.words = command->choices;
    print_fish_offer(operands);

    for (guint i = 0; i < flags->len; i++) {
        const PnpFlag *flag = &g_array_index(flags, PnpFlag, i);
        printf("\n%s -l %s", start, flag->key->name);
        if (flag->letter != 0)
            printf(" -s %c", flag->letter);

        if (flag->key->type != PNP_KEY_FLAG) {
            printf(" -r");
            print_fish_offer(offer_for_flag(flag->key));
        }
        printf(" -d '");
        print_help(flag->key->help);
        printf("'");
    }
    printf("\n");
}

static void print_fish(void)
{
    printf("# fish completion for pnpgen\nfunction __pnpgen_runs\n    set -l words (commandline -opc)\n"
           "    test \"$words[2]\" = $argv[1]\nend\n"
           "complete -c pnpgen -n __fish_use_subcommand -l version -d 'Print the release'\n");
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++)
        print_fish_command(*command);
}

static const char *const shells[] = {"bash", "zsh", "fish", NULL};

static int run(PnpArguments *arguments)
{
    static void (*const printers[])(void) = {print_bash, print_zsh, print_fish};
    printers[arguments->choice]();
    return PNP_EXIT_DONE;
}

const PnpCommand pnp_completions_command = {
    .name = "completions",
    .operands = "bash|zsh|fish",
    .choices = shells,
    .summary = "Print a script with which a shell completes commands, flags and names",
    .example = "pnpgen completions fish > ~/.config/fish/completions/pnpgen.fish",
    .flags = pnp_no_flags,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
