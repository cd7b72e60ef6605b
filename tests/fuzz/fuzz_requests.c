/* Any bytes as a request to the far end of shared tables. It answers with a packet, and its tables stay
 * sound. */
#include "modes/registry.h"
#include "store/promises.h"
#include "support/sandbox.h"
#include "tables/server.h"

#include <stdlib.h>

static const char *broken_by_request(struct bytes bytes)
{
    static struct paths paths;
    static struct profile profile;
    static struct problems problems;
    if (!profile.common) {
        setenv("XDG_DATA_HOME", sandbox_create().home, 1);
        paths_find(&paths, &(struct problems){.count = 0});
        profile_init(&profile, (struct identity){.kind = PROFILE_GUEST}, &paths, NULL, all_modes, &problems);
        profile_set_clock(&profile, day_end(20310504) - 1);
    }
    const struct parcel parcel = table_server_answer(&(struct table_server){&profile, true, "", 1},
                                                     (struct parcel){bytes.data, bytes.size});
    struct packet answer;
    const bool is_answer = !packet_decode(&answer, parcel) && answer.kind >= PACKET_TABLES;
    const bool has_cause = is_answer && (answer.kind < PACKET_REFUSED || answer.text[0] != '\0');
    free(parcel.data);
    if (!has_cause)
        return "a request is answered, and a refusal has its cause";
    return problems.count == 0 ? NULL : "no request harms the files";
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    promise_enforce(broken_by_request, data, size);
    return 0;
}
