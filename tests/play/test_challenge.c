/* Challenge codes: every setup goes through one unchanged, and no typo does. */
#include "modes/registry.h"
#include "play/challenge.h"
#include "support/check.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static struct play play;
static struct random chance;

static struct challenge settled(const struct mode *mode, struct setup setup, struct standing end)
{
    play_start(&play, &(struct run_info){.mode = mode, .setup = setup}, (struct terms){.logged = false});
    return challenge_of(&play.info, end);
}

static void assert_same(const struct challenge *a, const struct challenge *b)
{
    const struct setup *x = &a->setup, *y = &b->setup;
    assert_ptr_equal(a->mode, b->mode);
    assert_true(x->seed == y->seed && x->difficulty == y->difficulty && x->players == y->players);
    assert_true(x->level == y->level && x->rules == y->rules && x->daily == y->daily && x->heat == y->heat);
    assert_memory_equal(x->ships, y->ships, sizeof x->ships);
    assert_memory_equal(&x->resume, &y->resume, sizeof x->resume);
    assert_true(a->score == b->score && a->winning_ticks == b->winning_ticks && a->slowed == b->slowed);
}

static void assert_survives(const struct challenge *challenge)
{
    const struct challenge_code code = challenge_format(challenge);
    struct challenge read;
    struct problem why = {""};
    assert_in_range(strlen(code.text), 1, 40);
    if (!challenge_parse(&read, code.text, all_modes, &why))
        fail_msg("%s: %s", code.text, why.text);
    /* What the day decides is left to the start of the run. */
    const struct challenge started = settled(read.mode, read.setup, (struct standing){.score = 0});
    read.setup = started.setup;
    assert_same(&read, challenge);
}

/* With each kind of seed and result in turn. */
static void assert_setup_survives(const struct mode *mode, struct setup setup)
{
    static size_t turn;
    const uint64_t seeds[] = {0, 1, UINT64_MAX, random_next(&chance), random_next(&chance)};
    const int32_t scores[] = {0, -10, MAX_SCORE, -MAX_SCORE, 1, 256, random_between(&chance, 0, MAX_SCORE)};
    turn++;
    setup.seed = seeds[turn % COUNT_OF(seeds)];
    const struct standing end = {scores[turn % COUNT_OF(scores)], 1, MAX_LOG_TICKS,
                                 turn % 2 ? PHASE_WON : PHASE_LOST};
    struct challenge challenge = settled(mode, setup, end);
    challenge.slowed = turn % 3 == 0;
    assert_survives(&challenge);
}

static void assert_variants_survive(const struct mode *mode, struct setup setup)
{
    const struct variants variants = mode_variants(mode, setup.rules);
    const int32_t ships = max_of(1, variants.ship_count), pairs = setup.players > 1 ? ships * ships : ships;
    for (setup.heat = 0; setup.heat <= variants.most_heat; setup.heat++) {
        for (int32_t pair = 0; pair < pairs; pair++) {
            setup.ships[0] = pair % ships;
            setup.ships[1] = pair / ships;
            assert_setup_survives(mode, setup);
        }
    }
}

TEST(every_setup_survives_the_trip)
{
    for (size_t i = 0; i < all_modes.count; i++) {
        const struct mode *mode = all_modes.list[i];
        struct setup setup = {.seed = 0};
        for (setup.rules = 1; setup.rules <= mode->rules_version; setup.rules++)
            for (setup.difficulty = 0; (int32_t)setup.difficulty < mode_difficulty_count(mode);
                 setup.difficulty++)
                for (setup.players = 1; setup.players <= mode->max_players; setup.players++)
                    for (setup.level = 1; setup.level <= mode->last_level; setup.level++)
                        assert_variants_survive(mode, setup);
    }
}

TEST(every_day_of_a_leap_year_survives)
{
    const struct mode *mode = mode_find("overdrive");
    for (int32_t rules = 1; rules <= mode->rules_version; rules++) {
        for (int32_t day = 20330101; day >= 20320101; day = day_before(day))
            assert_setup_survives(mode, (struct setup){.rules = rules, .daily = day});
        assert_setup_survives(mode, (struct setup){.rules = rules, .daily = 99991231});
    }
}

TEST(a_save_point_survives_after_the_longest_play)
{
    const struct mode *mode = mode_find("wasteland");
    const struct save_field *fields = mode->save_fields;
    for (int32_t level = 2; level <= mode->last_level; level++) {
        const struct checkpoint resume = {level, 9999, MAX_LOG_TICKS, {fields[0].high, fields[1].high}};
        const struct challenge challenge = settled(mode, (struct setup){.seed = UINT64_MAX, .resume = resume},
                                                   (struct standing){.score = 99999});
        assert_survives(&challenge);
    }
}

static const char *refusal(const char *text, struct mode_list modes)
{
    static struct problem why;
    struct challenge read;
    why.text[0] = '\0';
    if (challenge_parse(&read, text, modes, &why))
        fail_msg("'%s' was taken", text);
    assert_true(why.text[0] != '\0');
    return why.text;
}

static struct challenge sample(const struct mode *mode)
{
    return settled(mode, (struct setup){.seed = 77, .difficulty = DIFFICULTY_HARD},
                   (struct standing){1234, 3, 5000, PHASE_WON});
}

static void assert_is_typo(const char *text)
{
    assert_null(strstr(refusal(text, all_modes), "newer"));
}

TEST(every_change_of_one_character_is_refused)
{
    for (size_t i = 0; i < all_modes.count; i++) {
        const struct challenge challenge = sample(all_modes.list[i]);
        const struct challenge_code code = challenge_format(&challenge);
        const int length = (int)strlen(code.text);
        for (int at = 0; at < length; at++) {
            char text[2 * sizeof code.text];
            const char *rest = code.text + at;
            for (int byte = 1; byte <= UINT8_MAX; byte++) {
                snprintf(text, sizeof text, "%.*s%c%s", at, code.text, byte, rest + 1);
                if (toupper(byte) != *rest)
                    assert_is_typo(text);
                snprintf(text, sizeof text, "%.*s%c%s", at, code.text, byte, rest);
                if (at > 0 || !isspace(byte))
                    assert_is_typo(text);
            }
            snprintf(text, sizeof text, "%.*s%s", at, code.text, rest + 1);
            assert_is_typo(text);
            if (rest[1] == '\0' || rest[1] == rest[0])
                continue;
            snprintf(text, sizeof text, "%.*s%c%c%s", at, code.text, rest[1], rest[0], rest + 2);
            assert_is_typo(text);
        }
    }
}

TEST(letter_case_and_blanks_and_the_text_before_it_do_not_matter)
{
    static const char *const surroundings[][2] = {
        {"", ""}, {"  ", "\r\n"}, {"\t", "\u00a0"}, {"Beat me! 🟦\nmegamania --challenge ", "\n"}};
    const struct challenge challenge = sample(mode_find("invaders"));
    struct challenge_code code = challenge_format(&challenge);
    for (size_t i = 0; i < COUNT_OF(surroundings); i++) {
        char text[128];
        struct challenge read;
        for (size_t at = i % 2; at < strlen(code.text); at += 2)
            code.text[at] = (char)tolower(code.text[at]);
        snprintf(text, sizeof text, "%s%s%s", surroundings[i][0], code.text, surroundings[i][1]);
        assert_true(challenge_parse(&read, text, all_modes, &(struct problem){""}));
        assert_same(&read, &challenge);
    }
    assert_non_null(strstr(refusal(" ", all_modes), "not a challenge code"));
}

TEST(a_code_from_a_newer_version_says_so)
{
    struct challenge challenge = sample(mode_find("classic"));
    struct mode later = *challenge.mode;
    challenge.mode = &later;
    challenge.setup.rules = ++later.rules_version;
    assert_non_null(strstr(refusal(challenge_format(&challenge).text, all_modes), "newer version"));
    later.id = "pong";
    challenge.setup.rules = 1;
    assert_non_null(strstr(refusal(challenge_format(&challenge).text, all_modes), "newer version"));
    /* Format N, with its check digits. */
    assert_non_null(strstr(refusal("N123452838", all_modes), "newer version"));
}

/* Players keep codes in their chats, so the layout must never change. */
TEST(a_code_is_the_same_in_every_release)
{
    static const char *const codes[][2] = {
        {"classic", "MC44G8000000000016JSMGEMMF"},    {"overdrive", "MYC4G8000000000016JSMGPRZ1"},
        {"mothership", "MGG4G8000000000016JSMGTNNN"}, {"invaders", "M4R4G8000000000016JSMK9RGKHH4"},
        {"wasteland", "MNC4G8000000000016HCT8NA0E"},  {"reef", "MM04G8000000000016JSMGAPG9"}};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        struct challenge challenge = sample(mode_find(codes[i][0]));
        challenge.setup.rules = 1;
        challenge.setup.heat = 0;
        assert_string_equal(challenge_format(&challenge).text, codes[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setup_survives_the_trip),
        cmocka_unit_test(every_day_of_a_leap_year_survives),
        cmocka_unit_test(a_save_point_survives_after_the_longest_play),
        cmocka_unit_test(every_change_of_one_character_is_refused),
        cmocka_unit_test(letter_case_and_blanks_and_the_text_before_it_do_not_matter),
        cmocka_unit_test(a_code_from_a_newer_version_says_so),
        cmocka_unit_test(a_code_is_the_same_in_every_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
