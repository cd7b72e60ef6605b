#include "app/verify.h"

#include "base/text.h"
#include "modes/registry.h"
#include "play/challenge.h"
#include "play/replay.h"
#include "util/json.h"
#include "util/variant_json.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static void print_lists(const struct play *play, FILE *out)
{
    const struct medal_list *medals = play->run.mode->medals;
    const char *separator = "";
    fputs(",\"medals\":[", out);
    for (size_t i = 0; medals && i < medals->count; i++) {
        if (play->progress.medals >> i & 1) {
            fprintf(out, "%s\"%s\"", separator, medals->list[i].id);
            separator = ",";
        }
    }
    fputs("],\"names\":[", out);
    for (size_t i = 0; i < MAX_PLAYERS && play->info.names[i].text[0] != '\0'; i++) {
        fputs(i > 0 ? "," : "", out);
        json_print_string(play->info.names[i].text, out);
    }
    fputc(']', out);
}

static void print_outcome(const struct play *play, FILE *out)
{
    const struct run_info *info = &play->info;
    const struct game *game = &play->run.state.game;
    const bool from_save = info->setup.resume.level > 0;
    fprintf(out,
            ",\"mode\":\"%s\",\"difficulty\":\"%s\",\"players\":%d,\"seed\":\"%" PRIu64 "\",\"rules\":%d",
            info->mode->id, difficulty_name(game->difficulty), game->players, info->setup.seed, game->rules);
    fprintf(out, ",\"ticks\":%" PRIu32 ",\"score\":%d,\"status\":\"%s\",\"level\":%d", game->tick,
            game->score, phase_name(game->phase), game->level);
    if (game->daily != 0)
        fprintf(out, ",\"daily\":\"%s\"", date_from_day(game->daily).text);
    fprintf(out, ",\"ranked\":%s,\"autopilot\":%s,\"practice\":%s,\"from_save\":%s,\"continues\":%d",
            truth(!play->progress.aided && !info->practice && !from_save && info->slowed_to == 0),
            truth(play->progress.aided), truth(info->practice), truth(from_save), play->progress.continues);
    const struct challenge challenge = challenge_of_play(play);
    fprintf(out, ",\"speed\":%d,\"raced\":%s,\"challenge\":\"%s\"",
            info->slowed_to != 0 ? info->slowed_to : FULL_SPEED, truth(info->raced.text[0] != '\0'),
            challenge_format(&challenge).text);
    variant_print_json(mode_variants(info->mode, game->rules), game->players, game->ships, game->heat, out);
    print_lists(play, out);
}

/* These say nothing about the file: it may be read at the next try. */
static bool is_fault_of_machine(int error)
{
    return error == ENOMEM || error == EMFILE || error == ENFILE || error == EIO;
}

static int verify_file(struct play *play, const char *path, FILE *out)
{
    struct problem why = {""};
    const bool valid = replay_load(play, path, all_modes, REPLAY_WHOLE, &why);
    if (!valid && is_fault_of_machine(errno)) {
        char shown[PROBLEM_SIZE];
        text_copy_printable(shown, sizeof shown, path);
        fprintf(stderr, "megamania: %s: not checked: %s\n", shown, why.text);
        return EXIT_NO_VERDICT;
    }
    fputs("{\"file\":", out);
    json_print_string(path, out);
    fprintf(out, ",\"valid\":%s", truth(valid));
    if (valid) {
        print_outcome(play, out);
    } else {
        fputs(",\"error\":", out);
        json_print_string(why.text, out);
    }
    fputs("}\n", out);
    return valid ? EXIT_SUCCESS : EXIT_FAILURE;
}

int verify_files(char *const *paths, size_t count, FILE *out)
{
    static struct play play; /* too large for the stack of a small system */
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < count; i++)
        status = max_of(status, verify_file(&play, paths[i], out));
    play_free(&play);
    return status;
}
