#include "support/overdrive_content.h"

#include "modes/overdrive/views.h"
#include "modes/registry.h"
#include "play/replay.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "util/date.h"

#include <glob.h>

/* An upgrade, a twist, a ship or a heat is met once it has been in this much fighting in one run. */
enum { LEAST_TICKS = SECONDS(30) };
enum { LONGEST_RUN = SECONDS(20 * 60), TRIES_FOR_EACH_REPLAY = 8, MOST_SEEDS = 2000, LAST_DAY = 20261225 };

static void add_boss_of(struct unmet *unmet, const struct overdrive_tuning *tuning, enum sector sector)
{
    const enum boss_kind kind = tuning->sectors[sector].boss;
    const struct overdrive_boss *boss = &tuning->bosses[kind];
    unmet->bosses[kind] = true;
    unmet->patterns[boss->encore] |= tuning->heat != NULL;
    for (size_t round = 0; round < COUNT_OF(boss->rounds); round++)
        for (int32_t i = 0; i < boss->rounds[round].count; i++)
            unmet->patterns[boss->rounds[round].patterns[i]] = true;
}

static void add_twists(struct unmet *unmet, const struct overdrive_tuning *tuning)
{
    for (size_t which = 0; which < TWISTS_PER_DAY; which++) {
        const struct twist_cycle *cycle = &tuning->twists.cycles[which];
        for (int32_t i = 0; i < (cycle->count > 0 ? cycle->count : tuning->twists.count); i++)
            unmet->twists[cycle->count > 0 ? (int32_t)cycle->list[i] : i] = true;
    }
}

struct unmet unmet_content(int32_t rules)
{
    const struct overdrive_tuning *tuning = overdrive_tunings[rules - 1];
    struct unmet unmet = {.second_lap = true};
    assert_in_range(tuning->waves->wave_count, 1, MOST_WAVES);
    for (int32_t plan = 0; plan < tuning->waves->wave_count; plan++) {
        unmet.waves[plan] = true;
        add_boss_of(&unmet, tuning, tuning->waves->waves[plan].sector);
    }
    if (tuning->routes)
        add_boss_of(&unmet, tuning, tuning->routes->finale);
    for (enum upgrade upgrade = 0; upgrade < tuning->upgrade_count; upgrade++)
        for (int32_t level = 1; level <= tuning->upgrades[upgrade].levels; level++)
            unmet.upgrades[upgrade][level] = true;
    add_twists(&unmet, tuning);
    for (int32_t ship = 0; ship < tuning->variants.ship_count; ship++)
        unmet.ships[ship] = true;
    for (int32_t heat = 0; tuning->heat && heat <= MAX_HEAT; heat++)
        unmet.heats[heat] = true;
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        unmet.difficulties[difficulty] = true;
    return unmet;
}

struct ticks_with {
    int32_t upgrades[UPGRADE_COUNT][LEVELS], twists[TWIST_COUNT], anything;
};

static void watch(const struct overdrive *state, struct ticks_with *ticks, struct unmet *unmet)
{
    if (state->act == ACT_TALLY && state->stage == BOSS_STAGE)
        unmet->bosses[state->boss.kind] = false;
    else if (state->act == ACT_TALLY)
        unmet->waves[state->wave.plan] = false;
    if (!overdrive_in_combat(state) || overdrive_in_bonus(state))
        return;
    if (state->act == ACT_BOSS) {
        unmet->second_lap &= overdrive_lap(state) == 0;
        unmet->patterns[state->boss.pattern] &= state->boss.stance != BOSS_ATTACKING;
    }
    if (++ticks->anything == LEAST_TICKS)
        unmet->difficulties[state->game.difficulty] = unmet->ships[state->game.ships[0]] =
            unmet->heats[state->game.heat] = false;
    for (enum twist_kind twist = 0; twist < TWIST_COUNT; twist++)
        if (overdrive_has_twist(state, twist) && ++ticks->twists[twist] == LEAST_TICKS)
            unmet->twists[twist] = false;
    for (enum upgrade upgrade = 0; upgrade < overdrive_tuning(state)->upgrade_count; upgrade++) {
        const int32_t level = overdrive_shared_level(state, upgrade);
        if (++ticks->upgrades[upgrade][level] == LEAST_TICKS)
            unmet->upgrades[upgrade][level] = false;
    }
}

void unmet_strike_off(struct unmet *unmet, struct play *play)
{
    struct ticks_with ticks = {.anything = 0};
    struct events events;
    play_rewind(play);
    while (play_advance(play, &events))
        watch((const struct overdrive *)&play->run.state, &ticks, unmet);
}

static int32_t list_numbers(const bool *unmet, size_t count, const char *what, FILE *out)
{
    int32_t found = 0;
    for (size_t i = 0; i < count; i++) {
        found += unmet[i];
        if (unmet[i] && out)
            fprintf(out, "No replay meets %s %zu\n", what, i);
    }
    return found;
}

int32_t unmet_list(const struct unmet *unmet, int32_t rules, FILE *out)
{
    int32_t found = list_numbers(unmet->waves, MOST_WAVES, "wave", out) +
                    list_numbers(unmet->bosses, BOSS_COUNT, "boss", out) +
                    list_numbers(unmet->patterns, PATTERN_COUNT, "pattern", out) +
                    list_numbers(unmet->twists, TWIST_COUNT, "twist", out) +
                    list_numbers(unmet->ships, HULL_COUNT, "ship", out) +
                    list_numbers(unmet->heats, MAX_HEAT + 1, "heat", out) +
                    list_numbers(unmet->difficulties, DIFFICULTY_COUNT, "difficulty", out) +
                    list_numbers((const bool[]){false, false, unmet->second_lap}, 3, "survival's lap", out);
    const struct overdrive_tuning *tuning = overdrive_tunings[rules - 1];
    for (enum upgrade upgrade = 0; upgrade < tuning->upgrade_count; upgrade++)
        found += list_numbers(unmet->upgrades[upgrade], LEVELS, tuning->upgrades[upgrade].id, out);
    return found;
}

struct unmet unmet_by_folder(const char *folder, int32_t rules)
{
    static struct play play;
    struct unmet unmet = unmet_content(rules);
    char pattern[sizeof(struct path_text) + 2];
    glob_t files;
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct problem why = {""};
        if (!replay_load(&play, files.gl_pathv[i], all_modes, REPLAY_WHOLE, &why))
            fail_msg("%s: %s", files.gl_pathv[i], why.text);
        unmet_strike_off(&unmet, &play);
    }
    globfree(&files);
    play_free(&play);
    return unmet;
}

/* A pilot's liking takes no argument of its own. */
static struct unmet wanted;

static int32_t liking_for_unmet(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    enum { UNMET = 100 };
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t liking = overdrive_liking(state, ship, upgrade);
    for (int32_t level = ship->upgrades[upgrade] + 1; level < LEVELS; level++)
        liking += UNMET * wanted.upgrades[upgrade][level];
    for (enum upgrade fusion = FIRST_FUSION; fusion < tuning->upgrade_count; fusion++)
        liking += UNMET * wanted.upgrades[fusion][1] *
                  (tuning->upgrades[fusion].of[0] == upgrade || tuning->upgrades[fusion].of[1] == upgrade);
    return liking;
}

/* The seed also chooses the heat, the ship and whether the run is a daily one. */
static void play_for_unmet(struct play *play, int32_t seed)
{
    const struct overdrive_tuning *tuning = overdrive_tunings[OVERDRIVE_NEWEST - 1];
    int32_t day = seed % 2 == 0 ? LAST_DAY : 0;
    for (int32_t back = 0; day != 0 && back < seed / 2; back++)
        day = day_before(day);
    const bool survives = day == 0 && wanted.second_lap;
    const struct run_info info = {.mode = &overdrive_mode,
                                  .setup = {.seed = (uint64_t)seed,
                                            .daily = day,
                                            .difficulty = survives ? DIFFICULTY_SURVIVAL : DIFFICULTY_NORMAL,
                                            .players = 1,
                                            .ships = {seed / 2 % tuning->variants.ship_count},
                                            .heat = day != 0 || survives ? 0 : seed / 2 % (MAX_HEAT + 1)},
                                  .id = (uint64_t)seed,
                                  .names = {{"Ember"}, {""}},
                                  .date = {"2026-12-25"}};
    const struct overdrive *state = (const struct overdrive *)&play->run.state;
    struct events events;
    play_start(play, &info, (struct terms){.counts = true, .logged = true});
    do
        play_command(play, 0, overdrive_pilot(state, 0, (struct habits){.liking = liking_for_unmet}));
    while (play_advance(play, &events) && play->progress.at < LONGEST_RUN);
}

/* Every build checks the whole corpus, so it is kept small: of several runs, only the best is saved. */
void overdrive_record_content(const char *folder)
{
    static struct play play;
    wanted = unmet_by_folder(folder, OVERDRIVE_NEWEST);
    for (int32_t seed = 1, saved = 0; unmet_list(&wanted, OVERDRIVE_NEWEST, NULL) > 0;) {
        struct unmet best = wanted;
        char path[sizeof(struct path_text) + 32];
        snprintf(path, sizeof path, "%s/content-%02d.txt", folder, saved + 1);
        for (int32_t tries = 0; tries < TRIES_FOR_EACH_REPLAY; tries++) {
            struct unmet left = wanted;
            struct problem why = {""};
            play_for_unmet(&play, seed++);
            unmet_strike_off(&left, &play);
            if (unmet_list(&left, OVERDRIVE_NEWEST, NULL) >= unmet_list(&best, OVERDRIVE_NEWEST, NULL))
                continue;
            best = left;
            if (!replay_save(&play, path, &why))
                fail_msg("%s: %s", path, why.text);
        }
        saved += unmet_list(&best, OVERDRIVE_NEWEST, NULL) < unmet_list(&wanted, OVERDRIVE_NEWEST, NULL);
        wanted = best;
        if (seed > MOST_SEEDS)
            assert_int_equal(unmet_list(&wanted, OVERDRIVE_NEWEST, stderr), 0);
    }
    play_free(&play);
}
