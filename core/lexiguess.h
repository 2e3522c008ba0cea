/* The core's whole interface. `src/lexiguess/_core` has a typed Python function for each entry point.
 *
 * The caller owns all memory, and has checked every size. The core allocates nothing, throws nothing, starts no thread
 * and keeps no state of its own between calls. */

#ifndef LEXIGUESS_H
#define LEXIGUESS_H

#include <stdint.h>

#ifdef _WIN32
#define LG_EXPORT __declspec(dllexport)
#else
#define LG_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The library ---- */

/* Raise it here and in `_core/library.py` when anything in this file changes, so that an old library is refused. */
#define LG_INTERFACE 1

LG_EXPORT int32_t lg_interface(void);

/* Which x86-64 build this processor and its system can run: 0 the baseline, 1 AVX2, 2 AVX-512. Elsewhere 0. */
LG_EXPORT int32_t lg_vector_level(void);

/* What one thread's search has done, and how far it may go.
 *
 * When `work` reaches `work_allowed` the search calls `renew`, which may raise the allowance. If it does not, or if
 * `nodes` passes `nodes_allowed`, the search halts, and leaves nothing false in its memo. Deadlines, Ctrl-C, cancelling
 * and progress all go through `renew`, so none of them needs a second thread. */
typedef struct lg_meter {
    int64_t work;  /* A count of steps that is the same on every machine. One takes about a nanosecond. */
    int64_t nodes; /* The positions searched. */
    int64_t work_allowed;
    int64_t nodes_allowed;
    void (*renew)(void);
} lg_meter;

/* ---- Wordle ---- */

/* ---- Hangman ---- */

#ifdef __cplusplus
}
#endif

#endif
