libdtypemap_files_la_SOURCES += \
	lib/files/folder/find.c \
	lib/files/folder/folder.h \
	lib/files/folder/paths.c \
	lib/files/folder/write.c

check_PROGRAMS += tests/fuzz/fuzz_folder
tests_fuzz_fuzz_folder_SOURCES = tests/fuzz/fuzz_folder.c $(fuzz_sources)
tests_fuzz_fuzz_folder_LDADD = tests/fuzz/libmodel.la
