AC_PREREQ([2.69])
AC_INIT([dtypemap],
  m4_esyscmd_s([sed -n 's/^#define DTM_VERSION "\(.*\)"/\1/p' include/dtypemap/status.h]))
AC_CONFIG_SRCDIR([include/dtypemap/dtypemap.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([build-aux/m4])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects no-define tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

dnl libtool's current:revision:age. A release that only adds to the interface raises current and age.
AC_SUBST([LIBRARY_VERSION], [2:0:1])

AC_PROG_CC
AM_PROG_AR
LT_INIT([win32-dll])
AC_SYS_LARGEFILE
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

dnl DTM_FEATURE(name, default, help)
AC_DEFUN([DTM_FEATURE], [AC_ARG_ENABLE([$1], [$3], [], [enable_$1=$2])])
DTM_FEATURE([cli], [yes], [AS_HELP_STRING([--disable-cli], [leave out the dtypemap program])])
DTM_FEATURE([files], [yes],
  [AS_HELP_STRING([--disable-files], [leave out libdtypemap-files and the verbs for model files])])
DTM_FEATURE([audit], [yes], [AS_HELP_STRING([--disable-audit], [leave out the audit and its verb])])
DTM_FEATURE([werror], [no], [AS_HELP_STRING([--enable-werror], [make warnings errors, as CI does])])
AM_CONDITIONAL([WITH_CLI], [test "$enable_cli" = yes])
AM_CONDITIONAL([WITH_AUDIT], [test "$enable_audit" = yes])
AM_CONDITIONAL([WITH_FILES], [test "$enable_files" = yes])

AC_CHECK_HEADER([uthash.h], [], [AC_MSG_ERROR([uthash.h is missing: install uthash-dev])])
AS_IF([test "$enable_cli" = yes || test "$enable_files" = yes],
  [PKG_CHECK_MODULES([JANSSON], [jansson >= 2.14], [],
    [AC_MSG_ERROR([jansson is missing: install libjansson-dev, or pass --disable-cli --disable-files])])])
AS_IF([test "$enable_files" = yes],
  [PKG_CHECK_MODULES([LIBZIP], [libzip >= 1.5], [],
    [AC_MSG_ERROR([libzip is missing: install libzip-dev, or pass --disable-files])])
   PKG_CHECK_MODULES([YAJL], [yajl >= 2.1], [],
    [AC_MSG_ERROR([yajl is missing: install libyajl-dev, or pass --disable-files])])
   AC_CHECK_HEADER([pb_decode.h],
    [AC_CHECK_LIB([protobuf-nanopb], [pb_decode_varint], [NANOPB_LIBS=-lprotobuf-nanopb])])
   AS_IF([test -z "$NANOPB_LIBS"],
    [AC_MSG_ERROR([nanopb is missing: install libnanopb-dev, or pass --disable-files])])])
AC_SUBST([NANOPB_LIBS])
PKG_CHECK_MODULES([CHECK], [check >= 0.12], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
PKG_CHECK_MODULES([PYTHON], [python3 >= 3.10], [have_python=$enable_shared], [have_python=no])
AM_CONDITIONAL([HAVE_PYTHON], [test "$have_python" = yes])

AS_IF([test "$GCC" = yes],
  [PROJECT_CFLAGS="-fvisibility=hidden -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla"
   PROJECT_CFLAGS="$PROJECT_CFLAGS -Wstrict-prototypes -Wmissing-prototypes"])
AS_IF([test "$enable_werror" = yes], [PROJECT_CFLAGS="$PROJECT_CFLAGS -Werror"])
AC_SUBST([PROJECT_CFLAGS])

AC_CONFIG_FILES([Makefile lib/dtypemap.pc lib/files/dtypemap-files.pc])
AC_OUTPUT
