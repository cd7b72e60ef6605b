/* Any bytes as the far end's answer to each request about shared tables, and then the tables as they are
 * shown. */
#include "base/text.h"
#include "modes/registry.h"
#include "store/promises.h"
#include "support/sandbox.h"
#include "tables/far.h"

#include <stdlib.h>

static bool is_harmless(const char *text)
{
    for (uint32_t character; (character = utf8_next(&text)) != 0;)
        if (!character_is_printable(character) && character != '\n')
            return false;
    return true;
}

static bool prints_harmlessly(const struct far_tables *far, const struct paths *paths)
{
    struct bytes text = {NULL, 0};
    FILE *out = open_memstream(&text.data, &text.size);
    scores_print(&far->scores, NULL, SCORES_ALIGNED, out);
    scores_print_json(&far->scores, NULL, paths, out);
    fprintf(out, "%s", far->message);
    fclose(out);
    const bool harmless = is_harmless(text.data);
    free(text.data);
    return harmless;
}

static const char *broken_by_answer(struct bytes bytes)
{
    static struct paths paths;
    static struct profile profile;
    static struct problems problems;
    static struct via via = {.destination = "club"};
    if (!profile.common) {
        setenv("XDG_DATA_HOME", sandbox_create().home, 1);
        paths_find(&paths, &problems);
        profile_init(&profile, (struct identity){.kind = PROFILE_LOCAL}, &paths, NULL, all_modes, &problems);
    }
    /* The queue is never run, so nothing is written, and each job takes the place of the last. */
    struct far_tables *far = far_open(&via, &profile);
    problems.count = problems.left_out = 0;
    far->fetched.entry.replay = far->sent = far->latest.run = 1;
    for (enum packet_kind request = PACKET_GET_TABLES; request <= PACKET_RUN; request++)
        far_hear(far, request, (struct parcel){bytes.data, bytes.size});
    bool harmless = prints_harmlessly(far, &profile.far_paths);
    for (size_t i = 0; i < problems.count; i++)
        harmless &= is_harmless(problems.list[i].text);
    const bool is_told = far->is_fresh || problems.count > 0;
    const bool in_range = far->logged_in >= 0 && far->latest.place >= 0 && far->latest.place <= TABLE_SIZE;
    free(far);
    return !harmless   ? "what is shown is printable"
           : !is_told  ? "a bad answer gives a message"
           : !in_range ? "numbers are in range"
                       : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    promise_enforce(broken_by_answer, data, size);
    return 0;
}
