/* Sockets through Winsock. */
#include "platform/sockets.h"

#include <winsock2.h>

void pnp_socket_hang_up(int socket)
{
    shutdown((SOCKET)socket, SD_BOTH);
}
