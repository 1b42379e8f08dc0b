/* A command: its help, its flags as key tables, and what it does. */
#pragma once

#include "data/yaml/keys.h"
#include "job/job.h"

enum { PNP_EXIT_DONE, PNP_EXIT_FAULT, PNP_EXIT_USAGE };

typedef struct PnpCommand PnpCommand;

typedef struct {
    const PnpCommand *command;
    const char **operands; /* NULL-terminated */
    int operand_count;
    int choice;           /* the first operand, as an index in the command's choices */
    const PnpNode *flags; /* a map, by long name; a switch is "yes" */
    gboolean help, quiet;
    PnpArena arena;
} PnpArguments;

struct PnpCommand {
    const char *name;
    const char *operands;       /* as the help shows them */
    const char *const *choices; /* what the first operand must be, NULL-terminated; may be NULL */
    const char *summary;
    const char *example;
    const PnpKeyTable *const *flags;     /* NULL-terminated; a table's name heads its part of the help */
    int least_operands, most_operands;   /* -1: any number */
    int (*run)(PnpArguments *arguments); /* returns the exit status */
};

extern const PnpCommand pnp_build_command, pnp_export_command, pnp_check_command, pnp_rows_command,
    pnp_calibrate_command;

extern const PnpCommand pnp_new_command, pnp_watch_command, pnp_preview_command, pnp_list_command,
    pnp_schema_command, pnp_manual_command, pnp_completions_command;
extern const PnpKeyTable *const pnp_build_flags[], *const pnp_no_flags[];

/* NULL-terminated, in the order of the help. */
extern const PnpCommand *const pnp_commands[];

/* Each of these reports wrong usage itself, and then returns FALSE. */

gboolean pnp_arguments_parse(PnpArguments *arguments, const PnpCommand *command, char **words);
void pnp_arguments_clear(PnpArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpArguments, pnp_arguments_clear)

/* Fills @out from those flags that are in @table. */
gboolean pnp_arguments_read(PnpArguments *arguments, const PnpKeyTable *table, void *out);

/* Prints the message and a pointer to the help; @command and @hint may be NULL. Returns PNP_EXIT_USAGE. */
int pnp_usage_error(const PnpCommand *command, const char *hint, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Returns: (nullable): a map of those flags that are in @table; NULL where there are no flags at all. */
const PnpNode *pnp_arguments_select(PnpArguments *arguments, const PnpKeyTable *table);
