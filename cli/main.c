#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

extern const cli_verb cli_show_verb, cli_map_verb, cli_relabel_verb, cli_list_verb, cli_cast_verb,
    cli_audit_verb, cli_export_verb, cli_inspect_verb, cli_convert_verb, cli_diff_verb;

static const cli_verb *const verbs[] = {
    &cli_show_verb,    &cli_map_verb,     &cli_relabel_verb, &cli_list_verb, &cli_cast_verb,
#ifdef WITH_AUDIT
    &cli_audit_verb,
#endif
    &cli_export_verb,
#ifdef WITH_FILES
    &cli_inspect_verb, &cli_convert_verb, &cli_diff_verb,
#endif
};

static const cli_verb *find_verb(const char *name)
{
    const char *names[CLI_COUNT(verbs) + 2] = {"--help", "--version"};
    for (size_t i = 0; i < CLI_COUNT(verbs); i++) {
        if (strcmp(name, verbs[i]->name) == 0)
            return verbs[i];
        names[i + 2] = verbs[i]->name;
    }
    if (!strcmp(name, "audit"))
        cli_die("this dtypemap was built without the audit; build it again with that enabled");
    if (!strcmp(name, "inspect") || !strcmp(name, "convert") || !strcmp(name, "diff"))
        cli_die("this dtypemap was built without the file verbs; install libyajl-dev, libzip-dev "
                "and libnanopb-dev (as Debian names them), then build it again");
    char advice[128];
    if (dtm_suggest(name, strlen(name), names, CLI_COUNT(names), advice, sizeof advice))
        cli_die("unknown verb \"%s\"%s", cli_shown(name).text, advice);
    cli_die("unknown verb \"%s\"%s; see dtypemap --help", cli_shown(name).text,
            name[0] == '-' ? ": options go after the verb" : "");
}

/* A file that is opened later must not take the place of a closed standard stream. */
static void guard_standard_streams(void)
{
    if (fcntl(STDOUT_FILENO, F_GETFD) < 0)
        cli_die("cannot write the results: standard output is closed");
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDWR);
    signal(SIGPIPE, SIG_IGN);
}

int main(int argc, char **argv)
{
    guard_standard_streams();
    cli_guard_json_memory();
    if (argc < 2) {
        cli_print_overview(stderr, verbs, CLI_COUNT(verbs));
        return CLI_EXIT_ERROR;
    }
    if (!strcmp(argv[1], "--version") || !strcmp(argv[1], "-V")) {
        printf("dtypemap %s (tables %s)\n", dtm_version(), dtm_table_version());
        return cli_finish(CLI_EXIT_OK);
    }
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help")) {
        if (argc > 2)
            cli_print_help(find_verb(argv[2]));
        else
            cli_print_overview(stdout, verbs, CLI_COUNT(verbs));
        return cli_finish(CLI_EXIT_OK);
    }
    /* Static, so that what it owns is still reachable when a verb dies. */
    static cli_args args;
    cli_parse_args(find_verb(argv[1]), argc - 1, argv + 1, &args);
    const int status = args.verb->run(&args);
    cli_free_args(&args);
    return cli_finish(status);
}
