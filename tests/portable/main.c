#include "portable.h"

#define RUN(call) (call, puts("passed: " #call), fflush(stdout))

/* `make check` sets DTM_SOURCE. */
int main(void)
{
    const char *source = getenv("DTM_SOURCE");
    char cases[4096], upstream[4096];
    snprintf(cases, sizeof cases, "%s/tests/portable/cast_cases.tsv", source ? source : ".");
    snprintf(upstream, sizeof upstream, "%s/tests/portable/upstream", source ? source : ".");
    RUN(test_registry());
    RUN(test_tables_against_upstream(upstream));
    RUN(test_plans());
    RUN(test_cast_cases(cases));
    RUN(test_known_layouts());
    RUN(test_layout_round_trips());
    RUN(test_rounding_boundaries());
    RUN(test_kernels_on_samples_in_order());
    RUN(test_kernels_on_lone_samples());
    RUN(test_kernels_on_long_runs_of_bytes());
    RUN(test_kernels_on_shuffled_samples_in_a_spoiled_environment());
    RUN(test_kernels_at_every_length_and_alignment());
    RUN(test_kernels_on_large_buffers());
    RUN(test_scaled_kernels());
    RUN(test_scaled_windows());
    RUN(test_scaled_repacks());
    printf("best kernel: %s\ndigest: %016" PRIx64 "\n", dtm_kernel_name(dtm_kernel_best()), digest);
    return 0;
}
