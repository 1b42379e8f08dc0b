/* Waits for an interrupt on a thread of its own, where it is safe to clean up. */
#include "platform/signals.h"

#include "base/outputs.h"

#ifdef G_OS_UNIX
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

static sigset_t endings;

static void *wait_for_ending(void *unused G_GNUC_UNUSED)
{
    int number = SIGTERM;
    sigwait(&endings, &number);
    pnp_outputs_abandon_all();
    pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
    raise(number);
    _Exit(128 + number);
}
#endif

void pnp_signals_install(void)
{
#ifdef G_OS_UNIX
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sigemptyset(&endings);
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        struct sigaction current;
        /* Under nohup a hang-up stays ignored. */
        if (numbers[i] != SIGHUP ||
            (sigaction(SIGHUP, NULL, &current) == 0 && current.sa_handler != SIG_IGN)) {
            signal(numbers[i], SIG_DFL);
            sigaddset(&endings, numbers[i]);
        }
    }
    pthread_t thread;
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    if (pthread_create(&thread, NULL, wait_for_ending, NULL) == 0)
        pthread_detach(thread);
    else
        pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
#endif
}
