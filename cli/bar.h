/* A progress bar on stderr, if that is a terminal. */
#ifndef CLI_BAR_H
#define CLI_BAR_H

#include <stdint.h>

/* Draws "[###...]  50% of WHOLE", at most ten times a second. */
void cli_draw_bar(uint64_t done, uint64_t total, const char *whole);
void cli_erase_bar(void);

#endif
