#include "bar.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, REDRAW_MILLISECONDS = 100 };

static int64_t next_drawing;
static int drawn_width;

void cli_draw_bar(uint64_t done, uint64_t total, const char *whole)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const int64_t milliseconds = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
    if (milliseconds < next_drawing || !total)
        return;
    next_drawing = milliseconds + REDRAW_MILLISECONDS;
    if (!isatty(STDERR_FILENO))
        return;
    const double share = (double)done / (double)total;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < (int)(share * BAR_WIDTH) ? '#' : '.';
    drawn_width = fprintf(stderr, "\r[%s] %3d%% of %s", bar, (int)(share * 100), whole);
}

void cli_erase_bar(void)
{
    if (drawn_width > 0)
        fprintf(stderr, "\r%*s\r", drawn_width, "");
    drawn_width = 0;
}
