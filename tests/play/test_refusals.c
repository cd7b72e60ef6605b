/* What a replay survives, and what it does not. */
#include "modes/registry.h"
#include "play/replay_parts.h"
#include "support/check.h"
#include "support/recorded.h"

#include <stdlib.h>
#include <string.h>

static struct play play;
static struct play other;
static char good[16384];
static char changed[2 * sizeof good];

static void keep_text(void)
{
    char *text = replay_text(&play);
    assert_true(strlen(text) < sizeof good);
    memcpy(good, text, strlen(text) + 1);
    free(text);
}

static void record(void)
{
    take_play(&play,
              (struct take){mode_find("classic"), MANNER_HAMMERING, DIFFICULTY_NORMAL, 12345, SECONDS(6)});
    keep_text();
}

static void assert_bytes_refused(const char *text, size_t size, const char *cause)
{
    struct problem why = {""};
    if (replay_read(&other, text, size, all_modes, REPLAY_WHOLE, &why))
        fail_msg("accepted:\n%.*s", (int)size, text);
    if (!strstr(why.text, cause))
        fail_msg("'%s' does not say '%s'", why.text, cause);
}

static void assert_refused(const char *text, const char *cause)
{
    assert_bytes_refused(text, strlen(text), cause);
}

static const char *with(const char *old, const char *new)
{
    const char *at = strstr(good, old);
    assert_non_null(at);
    snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - good), good, new, at + strlen(old));
    return changed;
}

TEST(each_change_is_refused_with_its_cause)
{
    record();
    assert_refused(with("seed 12345", "seed 12346"), "line 16: the header was changed");
    assert_refused(with("name Ember", "name Frost"), "the header was changed");
    assert_refused(with("\nscore ", "\nscore 9"), "line 12: the header says score 9");
    assert_refused(with("status playing", "status won"), "says status won, but playing gives playing");
    assert_refused(with("aided no\n", ""), "the header lacks 'aided'");
    assert_refused(with("\ncheck ", " skill3\ncheck "),
                   "a command between line 16 and this check was changed, by tick 60");
    assert_refused(with("\ncheck ", " auto\ncheck "), "never 'auto'");
    assert_refused(with("\ncheck ", " jump\ncheck "), "'jump' is not");
    assert_refused(with("\nend ", "\n0\nend "), "the last lines were changed");
    assert_refused(with("mode classic", "mode pong\033[2J"), "line 2: this version has no game 'pong?[2J'");
    assert_refused(with("rules 1", "rules 99"), "line 3: it needs rules '99' of classic");
    assert_refused(with("players 1", "players 2"), "'players 2' is not possible in classic");
    assert_refused(with("replay 1", "replay 2"), "format 2 is from a newer version");
    snprintf(changed, sizeof changed, "%s5 fire\n", good);
    assert_refused(changed, "more after the end");
}

TEST(no_byte_can_be_changed_and_no_line_dropped)
{
    record();
    for (size_t at = 0; good[at] != '\0'; at++) {
        memcpy(changed, good, sizeof good);
        changed[at] ^= 1;
        assert_refused(changed, "line ");
        if (at == 0 || good[at - 1] == '\n') {
            snprintf(changed, sizeof changed, "%.*s%s", (int)at, good, strchr(good + at, '\n') + 1);
            assert_refused(changed, "line ");
        }
    }
}

TEST(a_file_cut_anywhere_is_refused_as_cut)
{
    record();
    for (size_t size = 0; size < strlen(good) - 1; size++)
        assert_bytes_refused(good, size, size < strlen("megamania replay 1") ? "not a replay" : "cut short");
}

TEST(random_bytes_and_other_encodings_are_not_a_replay)
{
    struct random random = {1};
    for (int32_t round = 0; round < 50; round++) {
        for (size_t i = 0; i < sizeof changed; i++)
            changed[i] = (char)random_between(&random, -128, 127);
        assert_bytes_refused(changed, sizeof changed, "this is not a replay");
    }
    assert_bytes_refused("\xff\xfem\0e\0g\0", 8, "not UTF-16");
    assert_refused("", "it is empty");
}

/* Seals are no secret, so these have true ones. */
TEST(a_forgery_is_found_out_by_playing)
{
    record();
    play.run.state.game.score += 100;
    keep_text();
    assert_refused(good, "the header says score");

    record();
    for (uint32_t tick = 0; tick < play.log.ticks; tick++)
        play.log.buttons[tick][0] = 0;
    keep_text();
    assert_refused(good, "the commands do not give the game that was recorded, at tick");

    record();
    log_add_marker(&play.log, MARKER_CONTINUE, 1, 0);
    play.progress.markers++;
    keep_text();
    assert_refused(good, "no save point to continue from, at tick 360");

    record();
    play.info.setup.level = 9;
    keep_text();
    assert_refused(good, "only practice");

    take_play(&play, (struct take){mode_find("mothership"), MANNER_KEYS, DIFFICULTY_HARD, 1, SECONDS(3600)});
    log_add_tick(&play.log, play.commands);
    play.progress.at++;
    char *text = replay_text(&play);
    assert_refused(text, "go on after the game is over");
    free(text);
}

TEST(what_is_too_large_or_too_long_is_refused_before_it_is_played)
{
    record();
    assert_refused(with("\ncheck ", "\n2592000\ncheck "), "longer than 12 hours");
    char *large = calloc(MAX_REPLAY_SIZE + 1, 1);
    assert_bytes_refused(large, MAX_REPLAY_SIZE + 1, "larger than 16 MiB");
    free(large);
    struct problem why = {""};
    assert_false(replay_load(&other, "/dev/zero", all_modes, REPLAY_WHOLE, &why));
    assert_string_equal(why.text, "it is larger than 16 MiB");
}

TEST(mail_and_chat_do_it_no_harm)
{
    static const char *const line_ends[] = {"\r\n", "\r", " \t \n", "\n\n", " \r\n\r\n  ", "\n# a remark\n"};
    record();
    for (size_t i = 0; i < COUNT_OF(line_ends); i++) {
        FILE *out = fmemopen(changed, sizeof changed, "w");
        fprintf(out, "\xef\xbb\xbf%s", i % 2 ? line_ends[i] : "");
        for (const char *at = good; *at != '\0'; at++)
            fputs(*at == '\n' ? line_ends[i] : (char[]){*at, '\0'}, out);
        fclose(out);
        assert_replays_as(changed, &play);
    }
    good[strlen(good) - 1] = '\0';
    assert_replays_as(good, &play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_change_is_refused_with_its_cause),
        cmocka_unit_test(no_byte_can_be_changed_and_no_line_dropped),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_as_cut),
        cmocka_unit_test(random_bytes_and_other_encodings_are_not_a_replay),
        cmocka_unit_test(a_forgery_is_found_out_by_playing),
        cmocka_unit_test(what_is_too_large_or_too_long_is_refused_before_it_is_played),
        cmocka_unit_test(mail_and_chat_do_it_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
