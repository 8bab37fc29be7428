/* Statuses and messages, shared by every layer. */
#ifndef DTYPEMAP_STATUS_H
#define DTYPEMAP_STATUS_H

#include <stddef.h>
#include <stdint.h>

/* The release of these headers; configure reads it from here. */
#define DTM_VERSION "1.1.0"

#ifndef DTM_API
#if defined(_WIN32) && defined(DLL_EXPORT)
#define DTM_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define DTM_API __attribute__((visibility("default")))
#else
#define DTM_API
#endif
#endif

#if defined(__GNUC__)
#define DTM_NODISCARD __attribute__((warn_unused_result))
#elif defined(__cplusplus) && __cplusplus >= 201703L
#define DTM_NODISCARD [[nodiscard]]
#else
#define DTM_NODISCARD
#endif

/* Declares an exported function whose status must be looked at. */
#define DTM_CHECKED DTM_NODISCARD DTM_API

#ifdef __cplusplus
extern "C" {
#endif

/* Conventions of the whole interface:
 *  - Input text is a pointer and a length, and needs no terminator. Output text is terminated.
 *  - Pointers are not NULL unless the contract says that they may be.
 *  - In a struct that you fill, zero is every default and `reserved` stays zero: a later release
 *    may give it a meaning, so a call that finds it set gives DTM_INVALID.
 *  - A function that takes `out` and `size` writes like snprintf: it truncates, terminates,
 *    accepts (NULL, 0), and returns the length of the whole text. */

typedef uint32_t dtm_status;
enum {
    DTM_OK = 0,
    DTM_REFUSED = 1,     /* information would be lost, or this is no numeric type */
    DTM_NOT_ALLOWED = 2, /* there is a way, and it is reported, but the caller did not allow it */
    DTM_UNKNOWN = 3,     /* no such identifier, system or spelling form */
    DTM_INVALID = 4,     /* a malformed argument */
    DTM_OVERFLOW = 5,    /* a size past 2^63 - 1, or input past a stated limit */
    DTM_DAMAGED = 6,     /* a file or table breaks its format */
    DTM_IO = 7,          /* the operating system refused to read or write */
    DTM_NO_MEMORY = 8,
    DTM_CANCELLED = 9 /* the caller asked to stop */
};

enum { DTM_MESSAGE_MAX = 1024 };

/* The cause of a failure. Every `error` parameter may be NULL, and is written only on failure. */
typedef struct dtm_error {
    dtm_status status;
    uint32_t line;       /* in the text that was read, from 1; else 0 */
    uint64_t has_advice; /* with DTM_UNKNOWN, 1 if the message goes on to say what to write */
    uint64_t reserved[2];
    char message[DTM_MESSAGE_MAX]; /* one line, safe to print */
} dtm_error;

/* A few words on a status. Never NULL. */
DTM_API const char *dtm_status_text(dtm_status status);

/* The library's release, such as "1.1.0". */
DTM_API const char *dtm_version(void);

/* A checksum of the facts in the built-in tables, as 16 hex digits. */
DTM_API const char *dtm_table_version(void);

/* Copies untrusted text so that it is one inert line on a terminal: backslashes are doubled;
 * control characters, direction overrides and bytes that are not UTF-8 become \xNN. */
DTM_API size_t dtm_escape(const char *text, size_t length, char *out, size_t size);

#ifdef __cplusplus
}
#endif
#endif
