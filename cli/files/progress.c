#include <signal.h>

#include "../bar.h"
#include "progress.h"
#include "tensors.h"

/* With the real-time ones, these are all that end a program and do not mean that it has crashed. */
static const int stop_signals[] = {
    SIGHUP,  SIGINT,  SIGQUIT,   SIGTERM,   SIGABRT, SIGALRM,
    SIGUSR1, SIGUSR2, SIGXCPU,   SIGVTALRM, SIGPROF,
#ifdef __linux__
    SIGIO,   SIGPWR,  SIGSTKFLT,
#endif
};

static volatile sig_atomic_t caught;

static void catch_signal(int number) { caught = number; }

typedef void signal_handler(int number);

/* A signal that is ignored, as under nohup, or that a profiler handles, is left alone. */
static void swap_handler(int number, signal_handler *from, signal_handler *to)
{
    const struct sigaction action = {.sa_handler = to, .sa_flags = SA_RESTART};
    struct sigaction old;
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler == from)
        sigaction(number, &action, NULL);
}

static void swap_handlers(signal_handler *from, signal_handler *to)
{
    for (size_t i = 0; i < CLI_COUNT(stop_signals); i++)
        swap_handler(stop_signals[i], from, to);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        swap_handler(number, from, to);
#endif
}

void cli_begin_progress(void)
{
    cli_library_is_writing(true);
    swap_handlers(SIG_DFL, catch_signal);
    /* Past the limit on file size, a write then fails as it does on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

int32_t cli_show_progress(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    cli_draw_bar(done, total, cli_show_bytes(total).text);
    return caught;
}

void cli_end_progress(void)
{
    cli_library_is_writing(false);
    cli_erase_bar();
    swap_handlers(catch_signal, SIG_DFL);
    if (caught)
        raise(caught);
}
