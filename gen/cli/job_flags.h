/* From a command's flags to a job. Each of these reports wrong usage itself, and then returns FALSE. */
#pragma once

#include "cli/command.h"

/* Fills @job from the operands and from the table, input, output and sheet flags that the command has. */
gboolean pnp_arguments_read_job(PnpArguments *arguments, PnpJob *job);

/* For a job that builds sheets: -o must be a folder or a format that we write, and agree with --format. */
gboolean pnp_job_check_output(const PnpCommand *command, const PnpJob *job);
/* Whether all that it reads can be read again. */
gboolean pnp_job_check_watchable(const PnpCommand *command, const PnpJob *job);
