/* A long write: a bar on stderr if that is a terminal, and signals that stop it cleanly. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

void cli_begin_progress(void);

/* A dtm_progress, which cancels once a signal has come. */
int32_t cli_show_progress(void *context, uint64_t done, uint64_t total);

/* Erases the bar. If a signal came, the program now dies of it. */
void cli_end_progress(void);

#endif
