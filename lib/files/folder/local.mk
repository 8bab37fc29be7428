libdtypemap_files_la_SOURCES += \
	lib/files/folder/find.c \
	lib/files/folder/folder.h \
	lib/files/folder/paths.c \
	lib/files/folder/write.c
