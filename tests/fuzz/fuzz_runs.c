#include "store/promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    promise_enforce(broken_by_runs, data, size);
    return 0;
}
