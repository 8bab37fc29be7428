if WITH_CLI
dtypemap_SOURCES += cli/rule.h
endif
