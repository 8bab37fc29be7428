/* Linked into a copy of the program, this makes one allocation, write, rename or close fail. It
 * replaces those functions for every library in the process, and needs glibc.
 *
 * Before main, it reads orders such as "memory once 17" from standard input. For each it forks a
 * run, whose output goes to ../stdout and ../stderr, and then prints the run's exit status and the
 * number of calls of that family that it made. tests/cli/test_faults.py gives the orders. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__

/* A sanitizer allocates before it is ready to check anything. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))
#define REPLACEMENT __attribute__((visibility("default"))) UNCHECKED

typedef enum family { NO_FAMILY, MEMORY, DISK } family;
typedef enum manner { ONCE, FROM_THEN_ON, KILL } manner;

static family failing_family;
static manner failing_manner;
static long failing_call; /* from 1; 0 for none */
static long *calls;       /* shared with the parent */

UNCHECKED static bool fails(family of)
{
    if (of != failing_family || ++*calls < failing_call || !failing_call)
        return false;
    if (failing_manner == KILL)
        raise(SIGKILL);
    if (*calls > failing_call && failing_manner == ONCE)
        return false;
    errno = of == MEMORY ? ENOMEM : EIO;
    return true;
}

/* ---- Memory: AddressSanitizer's allocator if it is linked in, else glibc's ---- */

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
__attribute__((weak)) void *__interceptor_malloc(size_t size);
__attribute__((weak)) void *__interceptor_calloc(size_t count, size_t size);
__attribute__((weak)) void *__interceptor_realloc(void *old, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#define REAL(name) (__interceptor_##name ? __interceptor_##name : __libc_##name)

REPLACEMENT void *malloc(size_t size) { return fails(MEMORY) ? NULL : REAL(malloc)(size); }

REPLACEMENT void *calloc(size_t count, size_t size)
{
    return fails(MEMORY) ? NULL : REAL(calloc)(count, size);
}

REPLACEMENT void *realloc(void *old, size_t size)
{
    return fails(MEMORY) ? NULL : REAL(realloc)(old, size);
}

/* ---- The disk ---- */

REPLACEMENT int rename(const char *from, const char *to)
{
    return fails(DISK) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

REPLACEMENT int link(const char *from, const char *to)
{
    return fails(DISK) ? -1 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

/* It only pretends to flush, which no test could tell from the slow real thing. */
REPLACEMENT int fsync(int descriptor) { return fails(DISK) || descriptor < 0 ? -1 : 0; }

REPLACEMENT int close(int descriptor)
{
    const long result = syscall(SYS_close, descriptor);
    return fails(DISK) ? -1 : (int)result;
}

/* stdio's own calls of write cannot be replaced, so streams that write are made of these. */
static int descriptors[1024];

static ssize_t write_stream(void *descriptor, const char *data, size_t size)
{
    return fails(DISK) ? 0 : write(*(int *)descriptor, data, size);
}

static int seek_stream(void *descriptor, off64_t *offset, int origin)
{
    return (*offset = lseek(*(int *)descriptor, *offset, origin)) < 0 ? -1 : 0;
}

static int close_stream(void *descriptor) { return close(*(int *)descriptor); }

static FILE *failing_stream(int descriptor)
{
    if (descriptor < 0)
        return NULL;
    descriptors[descriptor] = descriptor;
    return fopencookie(&descriptors[descriptor], "w",
                       (cookie_io_functions_t){NULL, write_stream, seek_stream, close_stream});
}

static bool writes(const char *mode) { return failing_family == DISK && strpbrk(mode, "w+"); }

REPLACEMENT FILE *fopen(const char *path, const char *mode)
{
    FILE *(*real)(const char *, const char *);
    if (writes(mode))
        return failing_stream(
            open(path, O_WRONLY | (mode[0] == 'w' ? O_CREAT | O_TRUNC : 0), 0666));
    *(void **)&real = dlsym(RTLD_NEXT, "fopen64");
    return real(path, mode);
}

REPLACEMENT FILE *fdopen(int descriptor, const char *mode)
{
    FILE *(*real)(int, const char *);
    if (writes(mode))
        return failing_stream(descriptor);
    *(void **)&real = dlsym(RTLD_NEXT, "fdopen");
    return real(descriptor, mode);
}

/* ---- Orders ---- */

static void redirect(int stream, const char *path)
{
    unlink(path); /* truncating it would make some disks flush */
    if (dup2(open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666), stream) < 0)
        abort();
}

static void begin_run(const char *order)
{
    redirect(STDOUT_FILENO, "../stdout");
    redirect(STDERR_FILENO, "../stderr");
    failing_call = strtol(strrchr(order, ' '), NULL, 10);
    failing_manner = strstr(order, "once") ? ONCE : strstr(order, "kill") ? KILL : FROM_THEN_ON;
    const family family_to_fail = strstr(order, "memory") ? MEMORY : DISK;
    if (family_to_fail == DISK)
        stdout = failing_stream(STDOUT_FILENO);
    failing_family = family_to_fail;
}

/* Returns only in a run, which goes on into main. */
__attribute__((constructor)) static void serve_orders(void)
{
    calls = mmap(NULL, sizeof *calls, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (char order[64]; calls != MAP_FAILED && fgets(order, sizeof order, stdin);) {
        int status;
        *calls = 0;
        const pid_t run = fork();
        if (run == 0) {
            begin_run(order);
            return;
        }
        if (waitpid(run, &status, 0) != run)
            abort();
        dprintf(STDOUT_FILENO, "%d %ld\n",
                WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), *calls);
    }
    _exit(0);
}

#endif
