#include "store/promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    promise_enforce(broken_by_roster, data, size);
    promise_enforce(broken_by_public_key, data, size);
    promise_enforce(broken_by_moderation, data, size);
    promise_enforce(broken_by_receipts, data, size);
    return 0;
}
