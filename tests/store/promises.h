/* What must hold for any bytes given to a reader. Each returns the promise that was broken, or NULL. */
#ifndef STORE_PROMISES_H
#define STORE_PROMISES_H

#include "store/file.h"

#include <stdint.h>

typedef const char *promise_check(struct bytes bytes);

promise_check broken_by_settings, broken_by_editing, broken_by_scores, broken_by_save, broken_by_runs,
    broken_by_career, broken_by_roster, broken_by_public_key, broken_by_moderation, broken_by_receipts;

/* For fuzzers: aborts on a broken promise. */
void promise_enforce(promise_check *check, const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
