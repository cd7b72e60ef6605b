/* The replays of version 1 meet all of its content, so that a change to any of it fails tests/replays/. */
#include "modes/overdrive/content/versions.h"
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"
#include "modes/registry.h"
#include "play/replay.h"
#include "support/check.h"

#include <glob.h>

/* An upgrade or a twist counts once it has been fought with for this long in one run. */
enum { LEAST_TICKS = SECONDS(30), MOST_WAVES = 128 };

static struct {
    bool waves[MOST_WAVES], bosses[BOSS_COUNT], patterns[PATTERN_COUNT];
    bool upgrades[UPGRADE_COUNT][LEVELS], twists[TWIST_COUNT];
    bool difficulties[DIFFICULTY_COUNT], second_lap;
} met;

struct ticks_with {
    int32_t upgrades[UPGRADE_COUNT][LEVELS], twists[TWIST_COUNT];
};

static void watch(const struct overdrive *state, struct ticks_with *ticks)
{
    if (state->act == ACT_TALLY && state->stage == BOSS_STAGE)
        met.bosses[state->boss.kind] = true;
    else if (state->act == ACT_TALLY)
        met.waves[state->wave.plan] = true;
    if (!overdrive_in_combat(state) || overdrive_in_bonus(state))
        return;
    met.difficulties[state->game.difficulty] = true;
    met.second_lap |= overdrive_lap(state) > 0 && state->act == ACT_BOSS;
    met.patterns[state->boss.pattern] |= state->act == ACT_BOSS && state->boss.stance == BOSS_ATTACKING;
    for (enum twist_kind twist = 0; (int32_t)twist < overdrive_version_1.twists.count; twist++)
        met.twists[twist] |= overdrive_has_twist(state, twist) && ++ticks->twists[twist] >= LEAST_TICKS;
    for (enum upgrade upgrade = 0; upgrade < overdrive_version_1.upgrade_count; upgrade++) {
        const int32_t level = overdrive_shared_level(state, upgrade);
        met.upgrades[upgrade][level] |= ++ticks->upgrades[upgrade][level] >= LEAST_TICKS;
    }
}

static int watch_corpus(void **unused)
{
    static struct play play;
    glob_t files;
    (void)unused;
    assert_int_equal(glob("tests/replays/overdrive-1/*", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct problem why = {""};
        struct ticks_with ticks = {.twists = {0}};
        struct events events;
        if (!replay_load(&play, files.gl_pathv[i], all_modes, REPLAY_WHOLE, &why))
            fail_msg("%s: %s", files.gl_pathv[i], why.text);
        play_rewind(&play);
        while (play_advance(&play, &events))
            watch((const struct overdrive *)&play.run.state, &ticks);
    }
    globfree(&files);
    play_free(&play);
    return 0;
}

TEST(every_wave_is_played_to_its_end)
{
    for (int32_t plan = 0; plan < overdrive_version_1.waves->wave_count; plan++)
        if (!met.waves[plan])
            fail_msg("no replay has the wave %s", overdrive_version_1.waves->waves[plan].name);
}

TEST(every_level_of_every_upgrade_is_fought_with)
{
    for (enum upgrade upgrade = 0; upgrade < overdrive_version_1.upgrade_count; upgrade++)
        for (int32_t level = 1; level <= overdrive_version_1.upgrades[upgrade].levels; level++)
            if (!met.upgrades[upgrade][level])
                fail_msg("no replay has %s at level %d", overdrive_version_1.upgrades[upgrade].id, level);
}

TEST(every_twist_is_fought_under)
{
    for (enum twist_kind twist = 0; (int32_t)twist < overdrive_version_1.twists.count; twist++)
        if (!met.twists[twist])
            fail_msg("no replay has the twist %s", overdrive_version_1.twists.list[twist].name);
}

TEST(every_boss_is_beaten_and_every_pattern_is_seen)
{
    for (int32_t boss = 0; boss <= BOSS_DYNAMO; boss++)
        assert_true(met.bosses[boss]);
    for (enum pattern pattern = 0; pattern <= PATTERN_CINDERS; pattern++)
        assert_true(met.patterns[pattern]);
}

TEST(every_difficulty_is_played_and_survival_goes_round_again)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        assert_true(met.difficulties[difficulty]);
    assert_true(met.second_lap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wave_is_played_to_its_end),
        cmocka_unit_test(every_level_of_every_upgrade_is_fought_with),
        cmocka_unit_test(every_twist_is_fought_under),
        cmocka_unit_test(every_boss_is_beaten_and_every_pattern_is_seen),
        cmocka_unit_test(every_difficulty_is_played_and_survival_goes_round_again),
    };
    return cmocka_run_group_tests(tests, watch_corpus, NULL);
}
