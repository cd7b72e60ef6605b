/* Replays play for ever. If one fails here, rules that were released have changed: make that a new version.
 */
#include "modes/registry.h"
#include "support/check.h"
#include "support/corpus.h"
#include "support/recorded.h"

#include <errno.h>
#include <glob.h>
#include <string.h>

struct coverage {
    bool win, loss, pair, mouse, continued;
};

static void verify(const char *path, const struct mode *mode, int32_t rules, struct coverage *seen)
{
    static struct play play;
    struct problem why = {""};
    if (!replay_load(&play, path, all_modes, REPLAY_WHOLE, &why))
        fail_msg("%s: %s", path, why.text);
    const struct game *game = &play.run.state.game;
    assert_ptr_equal(play.run.mode, mode);
    assert_int_equal(game->rules, rules);
    seen->win |= game->phase == PHASE_WON || strstr(path, "/endless.txt");
    seen->loss |= game->phase == PHASE_LOST;
    seen->pair |= game->players > 1;
    seen->mouse |= play.log.aim_count > 0;
    seen->continued |= play.progress.continues > 0;
}

static void assert_version_plays(const char *root, const struct mode *mode, int32_t rules)
{
    const struct path_text folder = corpus_folder(root, mode, rules);
    char pattern[sizeof folder + 2];
    glob_t files;
    struct coverage seen = {.win = false};
    snprintf(pattern, sizeof pattern, "%s/*", folder.text);
    if (glob(pattern, 0, NULL, &files) != 0)
        fail_msg("%s has no replays", folder.text);
    for (size_t i = 0; i < files.gl_pathc; i++)
        verify(files.gl_pathv[i], mode, rules, &seen);
    globfree(&files);
    assert_true(seen.win && seen.loss);
    /* What a game has now, its older rules may not have had. */
    if (rules == mode->rules_version) {
        assert_int_equal(seen.pair, manner_suits(MANNER_PAIR, mode));
        assert_int_equal(seen.mouse, manner_suits(MANNER_MOUSE, mode));
        assert_int_equal(seen.continued, manner_suits(MANNER_CONTINUED, mode));
    }
}

TEST(every_released_version_still_plays)
{
    int32_t versions = 0;
    for (size_t m = 0; m < all_modes.count; m++) {
        const struct mode *mode = all_modes.list[m];
        for (int32_t rules = 1; rules <= mode->rules_version; rules++) {
            if (!corpus_is_sealed(mode, rules))
                continue;
            assert_version_plays(CORPUS, mode, rules);
            versions++;
        }
    }
    /* A folder too many is one that has been sealed, and must leave the list in support/corpus.c. */
    glob_t folders = {.gl_pathc = 0};
    glob(CORPUS "/*-*/", 0, NULL, &folders);
    assert_int_equal(folders.gl_pathc, versions);
    globfree(&folders);
}

TEST(a_version_is_recorded_whole_and_only_once)
{
    const struct sandbox sandbox = sandbox_create();
    for (size_t m = 0; m < all_modes.count; m++) {
        const struct mode *mode = all_modes.list[m];
        assert_true(corpus_record(sandbox.home, mode));
        assert_false(corpus_record(sandbox.home, mode));
        assert_int_equal(errno, EEXIST);
        assert_version_plays(sandbox.home, mode, mode->rules_version);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_version_still_plays),
        cmocka_unit_test(a_version_is_recorded_whole_and_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
