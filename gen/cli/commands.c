/* The list of commands. */
#include "cli/command.h"

const PnpCommand *const pnp_commands[] = {
    &pnp_new_command,
    &pnp_build_command,
    &pnp_preview_command,
    &pnp_watch_command,
    &pnp_export_command,
    &pnp_check_command,
    &pnp_rows_command,
    &pnp_calibrate_command,
    &pnp_list_command,
    &pnp_schema_command,
    &pnp_manual_command,
    &pnp_completions_command,
    NULL,
};
