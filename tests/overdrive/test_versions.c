/* A later version of the rules, with more of everything, plays beside the first without changing it. */
#include "modes/registry.h"
#include "overdrive/scenario.h"
#include "play/replay.h"

#include <glob.h>

enum { MOST_WAVES = 128, DAYS = 28, FIRST_DAY = 20270101 };

static struct overdrive_tuning later;

/* Linked in place of the game's own list. */
const struct overdrive_tuning *const overdrive_tunings[] = {&overdrive_version_1, &later};

static int write_later_version(void **unused)
{
    static struct wave_book book;
    static struct wave_plan waves[MOST_WAVES];
    static struct upgrade_kind upgrades[MAX_UPGRADES];
    static struct twist twists[TWIST_COUNT + 1];
    (void)unused;
    later = overdrive_version_1;

    book = *later.waves;
    memcpy(waves, book.waves, (size_t)book.wave_count * sizeof waves[0]);
    waves[book.wave_count] = waves[0];
    waves[book.wave_count++].name = "encore";
    book.waves = waves;
    later.waves = &book;

    memcpy(upgrades, later.upgrades, later.upgrade_count * sizeof upgrades[0]);
    upgrades[later.upgrade_count] = upgrades[UPGRADE_TWIN];
    upgrades[later.upgrade_count++].id = "ornament";
    later.upgrades = upgrades;

    memcpy(twists, later.twists.list, (size_t)later.twists.count * sizeof twists[0]);
    twists[later.twists.count++] = (struct twist){"Calm", "Nothing is different"};
    later.twists.list = twists;
    return 0;
}

struct sightings {
    int32_t waves, upgrades, twists;
};

/* Of what only the later version has, in the opening of a month's daily runs. */
static struct sightings look_for_additions(int32_t rules)
{
    struct sightings seen = {0};
    for (int32_t day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        run_start(&run, &overdrive_mode, (struct setup){.rules = rules, .daily = day});
        game_autopilot(&run, 1, SECONDS(4));
        EACH (const struct offer, offer, state->offers)
            seen.upgrades += strcmp(TUNING->upgrades[offer->upgrade].id, "ornament") == 0;
        game_autopilot(&run, 1, SECONDS(15));
        seen.waves += strcmp(overdrive_wave(state)->name, "encore") == 0 && state->wave.kills > 0;
        seen.twists += overdrive_has_twist(state, (enum twist_kind)overdrive_version_1.twists.count);
    }
    return seen;
}

TEST(only_the_later_version_meets_its_new_wave_upgrade_and_twist)
{
    const struct sightings second = look_for_additions(2), first = look_for_additions(1);
    assert_true(second.waves > 0 && second.upgrades > 0 && second.twists > 0);
    assert_int_equal(first.waves + first.upgrades + first.twists, 0);
}

TEST(every_replay_of_the_first_still_plays)
{
    static struct play play;
    glob_t files;
    assert_int_equal(glob("tests/replays/overdrive-1/*", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct problem why = {""};
        if (!replay_load(&play, files.gl_pathv[i], all_modes, REPLAY_WHOLE, &why))
            fail_msg("%s: %s", files.gl_pathv[i], why.text);
    }
    globfree(&files);
    play_free(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_later_version_meets_its_new_wave_upgrade_and_twist),
        cmocka_unit_test(every_replay_of_the_first_still_plays),
    };
    return cmocka_run_group_tests(tests, write_later_version, NULL);
}
