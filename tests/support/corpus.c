#include "support/corpus.h"

#include "support/check.h"
#include "support/recorded.h"

#include <string.h>
#include <sys/stat.h>

enum { WHOLE_GAME = SECONDS(20 * 60), SAMPLE = SECONDS(120), MOST_SEEDS = 8, SOME_DAY = 20261225 };

/* The folders of rules that no release has had yet, and so have no replays. `make replays` seals them. */
static const char *const unsealed[] = {NULL};

static struct play play;

bool corpus_is_sealed(const struct mode *mode, int32_t rules)
{
    for (const char *const *folder = unsealed; *folder; folder++)
        if (rules == mode->rules_version && strcmp(*folder, corpus_folder(CORPUS, mode, rules).text) == 0)
            return false;
    return true;
}

struct path_text corpus_folder(const char *root, const struct mode *mode, int32_t rules)
{
    struct path_text path;
    assert_in_range(snprintf(path.text, sizeof path.text, "%s/%s-%d", root, mode->id, rules), 1,
                    sizeof path.text - 1);
    return path;
}

static void save(const char *root, const char *name)
{
    const struct path_text folder = corpus_folder(root, play.run.mode, play.run.state.game.rules);
    char path[sizeof folder + 32];
    struct problem why = {""};
    snprintf(path, sizeof path, "%s/%s.txt", folder.text, name);
    if (!replay_save(&play, path, &why))
        fail_msg("%s: %s", path, why.text);
}

static bool play_until(struct take take, enum phase phase)
{
    for (take.seed = 1; take.seed <= MOST_SEEDS; take.seed++) {
        take_play(&play, take);
        if (play.run.state.game.phase == phase)
            return true;
    }
    return false;
}

/* Between them they cover every difficulty. */
bool corpus_record(const char *root, const struct mode *mode)
{
    if (mkdir(corpus_folder(root, mode, mode->rules_version).text, S_IRWXU | S_IRWXG | S_IRWXO) != 0)
        return false;
    const bool won =
        play_until((struct take){mode, MANNER_EXPERT, DIFFICULTY_NORMAL, .ticks = WHOLE_GAME}, PHASE_WON);
    save(root, won ? "win" : "endless");
    assert_true(
        play_until((struct take){mode, MANNER_KEYS, DIFFICULTY_HARD, .ticks = WHOLE_GAME}, PHASE_LOST));
    save(root, "loss");
    for (enum manner manner = MANNER_HAMMERING; manner <= MANNER_CONTINUED; manner++) {
        if (manner_suits(manner, mode)) {
            take_play(&play, (struct take){mode, manner, DIFFICULTY_EASY, 1, SAMPLE});
            save(root, manner_name(manner));
        }
    }
    if (mode->has_survival) {
        take_play(&play, (struct take){mode, MANNER_EXPERT, DIFFICULTY_SURVIVAL, 1, 3 * SAMPLE});
        save(root, "survival");
    }
    if (mode->daily) {
        take_play_daily(&play, (struct take){mode, MANNER_EXPERT, .ticks = SAMPLE}, SOME_DAY);
        save(root, "daily");
    }
    play_free(&play);
    return true;
}
