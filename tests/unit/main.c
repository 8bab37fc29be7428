#include <stdlib.h>

#include "unit.h"

static Suite *suite;

void unit_register(const char *name, void (*add)(TCase *tests))
{
    if (!suite)
        suite = suite_create("dtypemap");
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 300); /* only against hangs: nothing here tests speed */
    add(tests);
    suite_add_tcase(suite, tests);
}

int main(void)
{
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) && !srunner_ntests_failed(runner);
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
