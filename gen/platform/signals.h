/* What happens when a run is interrupted. */
#pragma once

/* Call first, before any thread starts. An interrupt then calls @clean_up on a thread of its own before it
 * ends the process, and a closed pipe or a file size limit becomes a failed write. */
void pnp_signals_install(void (*clean_up)(void));
