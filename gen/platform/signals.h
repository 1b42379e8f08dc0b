/* What happens when a run is interrupted. */
#pragma once

/* Call first, before any thread starts. An interrupt then removes the files that are still aside, and a
 * closed pipe or a file size limit becomes a failed write rather than the end of the process. */
void pnp_signals_install(void);
