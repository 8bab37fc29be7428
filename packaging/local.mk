# What other projects consume. The examples are built only by tests, against an installed copy.
EXTRA_DIST += abi examples tests/consumers.py tests/exports.py tests/vendoring tools/amalgamate.py \
	packaging/dtypemap-config.cmake.in packaging/dtypemap-config-version.cmake.in

# make amalgamation [DTM_PREFIX=acme_] [DTM_SYSTEMS='onnx dlpack'] [DTM_VALUES=no]
#                   [DTM_EXPLANATIONS=no] [DTM_SCALED=yes] [DTM_OUT=DIR]
DTM_VALUES = yes
DTM_EXPLANATIONS = yes
DTM_SCALED = no
DTM_OUT = amalgamation
MAINTAINERCLEANFILES = amalgamation/*.[ch] amalgamation/dtypemap/*.h

amalgamated_layers = $(values_sources) $(arrays_sources) $(names_sources)
amalgamate = python3 $(srcdir)/tools/amalgamate.py \
	--core $(registry_sources) $(plan_sources) \
	--hot lib/registry/lookup.c lib/registry/parse.c lib/plan/map_code.c \
	--layers $(amalgamated_layers) --scaled $(scaled_sources)

.PHONY: amalgamation dist-amalgamation
amalgamation:
	$(AM_V_GEN)$(amalgamate) --prefix='$(DTM_PREFIX)' --systems='$(DTM_SYSTEMS)' \
		--values='$(DTM_VALUES)' --explanations='$(DTM_EXPLANATIONS)' \
		--with-scaled='$(DTM_SCALED)' '$(DTM_OUT)'

# The tarball carries it with the default options, so that vendoring needs neither make nor Python.
dist-hook: dist-amalgamation
dist-amalgamation:
	$(AM_V_GEN)$(amalgamate) --values=yes '$(distdir)/amalgamation'

cmakedir = $(libdir)/cmake/dtypemap
cmake_DATA = packaging/dtypemap-config.cmake packaging/dtypemap-config-version.cmake
CLEANFILES += $(cmake_DATA)

$(cmake_DATA): Makefile packaging/dtypemap-config.cmake.in packaging/dtypemap-config-version.cmake.in
	$(AM_V_GEN)$(MKDIR_P) packaging && sed -e 's|@cmakedir[@]|$(cmakedir)|' -e 's|@includedir[@]|$(includedir)|' \
		-e 's|@version[@]|$(PACKAGE_VERSION)|' $(srcdir)/$@.in >$@

.PHONY: check-abi update-abi
check-abi: $(lib_LTLIBRARIES)
	CC='$(CC)' $(srcdir)/scripts/abi check $(srcdir)/abi $(lib_LTLIBRARIES)
update-abi: $(lib_LTLIBRARIES)
	CC='$(CC)' $(srcdir)/scripts/abi update $(srcdir)/abi $(lib_LTLIBRARIES)

# What needs other compilers and languages, or is too slow for `make check`.
.PHONY: check-vendoring
check-vendoring: all $(check_PROGRAMS)
	$(test_environment) \
	DTM_OTHER_SOURCES='$(filter-out $(registry_sources) $(plan_sources) $(amalgamated_layers),$(libdtypemap_la_SOURCES))' \
		$(srcdir)/tests/run-pytest $(srcdir)/tests/vendoring $(PYTEST_FLAGS)
