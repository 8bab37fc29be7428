#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "progress.h"
#include "tensors.h"

enum { BAR_WIDTH = 30, REDRAW_MILLISECONDS = 100 };

static const int stop_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};

static volatile sig_atomic_t caught;
static bool is_terminal;
static int64_t next_drawing;
static int drawn_width;

static void catch_signal(int number) { caught = number; }

/* A signal that the parent has us ignore, as nohup does, stays ignored. */
static void handle_stop_signals(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    struct sigaction old;
    for (size_t i = 0; i < CLI_COUNT(stop_signals); i++)
        if (sigaction(stop_signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(stop_signals[i], &action, NULL);
}

void cli_begin_progress(void)
{
    is_terminal = isatty(STDERR_FILENO);
    handle_stop_signals(catch_signal);
    /* Past the limit on file size, a write then fails as it does on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

static void draw(uint64_t done, uint64_t total)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const int64_t milliseconds = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
    if (milliseconds < next_drawing)
        return;
    next_drawing = milliseconds + REDRAW_MILLISECONDS;
    const double share = (double)done / (double)total;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < (int)(share * BAR_WIDTH) ? '#' : '.';
    drawn_width =
        fprintf(stderr, "\r[%s] %3d%% of %s", bar, (int)(share * 100), cli_show_bytes(total).text);
}

int32_t cli_show_progress(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    if (is_terminal && total)
        draw(done, total);
    return caught;
}

void cli_end_progress(void)
{
    if (drawn_width > 0)
        fprintf(stderr, "\r%*s\r", drawn_width, "");
    handle_stop_signals(SIG_DFL);
    if (caught)
        raise(caught);
}
