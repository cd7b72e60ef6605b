/* Any bytes are refused with a cause that is safe to print, or give a run that can be written and read again.
 */
#include "base/text.h"
#include "modes/registry.h"
#include "play/replay_parts.h"
#include "play/timeline.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Longer ones only take longer. */
enum { MOST_TICKS = SECONDS(30) };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct play play;
static struct play again;
static struct timeline timeline;

static void require(bool promise)
{
    if (!promise)
        abort();
}

static void write_and_read_again(void)
{
    struct problem why = {""};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    require(out && replay_write(&play, out, &why) && fclose(out) == 0);
    require(replay_read(&again, text, size, all_modes, REPLAY_WHOLE, &why));
    require(play_digest(&again) == play_digest(&play));
    free(text);
}

static void try_text(const char *text, size_t size)
{
    struct transcript transcript;
    struct problem why = {""};
    const bool parsed = transcript_parse(&transcript, text, size, all_modes, &why);
    require(parsed == (why.text[0] == '\0'));
    for (const char *at = why.text; *at != '\0';)
        require(character_is_printable(utf8_next(&at)));
    if (transcript.begin_line > 0 && transcript.log.ticks <= MOST_TICKS) {
        (void)replay_read(&play, text, size, all_modes, REPLAY_WHOLE, &why);
        require(replay_read(&play, text, size, all_modes, REPLAY_SALVAGE, &why));
        write_and_read_again();

        /* No fuzzer guesses a digest, so without them its commands and markers reach the rules. */
        size_t kept = 0;
        for (size_t i = 0; i < transcript.log.marker_count; i++)
            if (transcript.log.markers[i].kind != MARKER_CHECK)
                transcript.log.markers[kept++] = transcript.log.markers[i];
        transcript.log.marker_count = kept;
        play_follow(&play, &transcript.info, &transcript.log);
        for (struct events events; play_advance(&play, &events);)
            continue;
        write_and_read_again();
        require(timeline_open(&timeline, &play));
        timeline_seek(&timeline, play.progress.at / 2);
    }
    log_free(&transcript.log);
}

/* Nor a seal: so the lines that take one are given theirs, as a forger would. */
static char *with_true_seals(const uint8_t *data, size_t size)
{
    char *copy = strndup((const char *)data, size);
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    uint64_t seal = 0;
    char *rest = NULL;
    for (const char *line = strtok_r(copy, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char sealed[32];
        if (strcmp(line, "begin") == 0 || strcmp(line, "check 0") == 0) {
            snprintf(sealed, sizeof sealed, "%s %08" PRIx32, line, seal_value(seal_add(seal, line)));
            line = sealed;
        }
        seal = seal_add(seal, line);
        fprintf(out, "%s\n", line);
    }
    fclose(out);
    free(copy);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_text((const char *)data, size);
    char *sealed = with_true_seals(data, size);
    try_text(sealed, strlen(sealed));
    free(sealed);
    return 0;
}
