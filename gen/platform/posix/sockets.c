/* Sockets through POSIX. */
#include "platform/sockets.h"

#include <sys/socket.h>

void pnp_socket_hang_up(int socket)
{
    shutdown(socket, SHUT_RDWR);
}
