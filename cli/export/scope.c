/* The systems and the platform that an export is for. */
#include <string.h>

#include "export.h"

bool export_system_at(const cli_args *args, const char *option, size_t index, dtm_view *view)
{
    const char *name = cli_value(args, option);
    if (!name)
        return cli_system_at(args, index, view);
    *view = strcmp(option, "to") == 0 ? cli_target_view(args, name) : cli_view(args, name);
    return index == 0;
}

uint32_t export_platform(const cli_args *args)
{
    const uint32_t orders = DTM_PLATFORM_LITTLE | DTM_PLATFORM_BIG;
    if (!args->platform)
        return EXPORT_PLATFORM;
    return args->platform | (args->platform & orders ? 0 : DTM_PLATFORM_LITTLE);
}
