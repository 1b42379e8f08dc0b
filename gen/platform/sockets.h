/* What GIO does not do with a socket that another library owns. */
#pragma once

/* Ends it in both directions, which wakes whoever waits on it. It is still to be closed. */
void pnp_socket_hang_up(int socket);
