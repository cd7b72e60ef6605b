/* What the far end takes, refuses and hands out, asked directly. */
#include "arcade/host.h"
#include "play/challenge.h"
#include "profile/rig.h"
#include "store/visitors.h"
#include "support/recorded.h"
#include "tables/server.h"
#include "ui/runs.h"

#include <stdlib.h>
#include <string.h>

static struct paths paths;
static struct problems problems;
static struct play play;
static struct parcel last_answer;

static int start(void **state)
{
    (void)state;
    rig_new_home();
    problems.count = 0;
    return paths_find(&paths, &problems) ? 0 : -1;
}

static bool is_nobody(uint64_t number)
{
    return number == 0;
}

/* As a login of its own, for the visitor with that key or, with NULL, for a guest. */
static struct packet ask(const char *key, struct packet request)
{
    static struct public_key public_key;
    struct profile *profile = calloc(1, sizeof *profile);
    struct visitor visitor = {.number = 0};
    struct packet answer;
    snprintf(public_key.text, sizeof public_key.text, "ssh-rsa %s", key ? key : "");
    assert_true(!key || visitors_admit(&visitor, &paths, &public_key, RIG_TODAY, is_nobody, &problems));
    profile_init(profile, identity_make(true, name_from_text(GUEST_NAME), visitor), &paths, NULL, all_modes,
                 &problems);
    profile->today = date_from_day(RIG_TODAY);
    profile->world_day = RIG_TODAY;
    const struct parcel parcel = packet_encode(&request);
    free(last_answer.data);
    last_answer = table_server_answer(&(struct table_server){profile, true, "Hello", 3}, parcel);
    free(parcel.data);
    free(profile);
    assert_null(packet_decode(&answer, last_answer));
    return answer;
}

static struct packet send_text(const char *key, const char *name, char *text)
{
    struct packet request = packet_make(PACKET_RUN, 7, "%s", name);
    request.body = (struct bytes){text, strlen(text)};
    const struct packet answer = ask(key, request);
    free(text);
    return answer;
}

/* The key serves as the name too. */
static struct packet send_play(const char *key)
{
    return send_text(key, key, replay_text(&play));
}

static void record(const char *mode, enum manner manner, uint64_t seed, int32_t day)
{
    take_play_daily(&play, (struct take){mode_find(mode), manner, DIFFICULTY_NORMAL, seed, SECONDS(20)}, day);
}

static void assert_answer(struct packet answer, enum packet_kind kind, const char *cause)
{
    assert_has(answer.text, cause);
    assert_int_equal(answer.kind, kind);
}

static void assert_place(struct packet answer, uint64_t place)
{
    assert_string_equal(answer.text, "");
    assert_int_equal(answer.kind, PACKET_ENTERED);
    assert_int_equal(answer.number, place);
}

static void assert_no_rows(void)
{
    assert_string_equal(SCORES(rig_home(), "--json"), "[]\n");
}

TEST(only_a_whole_run_played_alone_at_full_speed_is_taken)
{
    record("reef", MANNER_PAIR, 1, 0);
    assert_answer(send_play("Ann"), PACKET_REFUSED, "only a solo run");
    record("classic", MANNER_EXPERT, 1, 0);
    play.info.slowed_to = 70;
    assert_answer(send_play("Ann"), PACKET_REFUSED, "lower speed");
    play.info.slowed_to = 0;
    play.info.raced = challenge_format((struct challenge[]){challenge_of(&play.info, play_standing(&play))});
    assert_answer(send_play("Ann"), PACKET_REFUSED, "repeats the seed");
    record("classic", MANNER_EXPERT, 1, 0);
    play.info.id = 0;
    assert_answer(send_play("Ann"), PACKET_REFUSED, "it is practice");
    play.info.id = 1;
    play_seat(&play, 0, SEAT_AUTOPILOT);
    play_advance(&play, &(struct events){.count = 0});
    assert_answer(send_play("Ann"), PACKET_REFUSED, "the autopilot played");
    assert_no_rows();
}

/* Each of these headers is true to what was played. */
TEST(a_start_that_was_made_up_is_refused)
{
    const struct setup starts[] = {{.level = 3},
                                   {.level = 2, .resume = {.level = 2, .score = 90000, .values = {50, 5}}}};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct run_info info = {.mode = mode_find("wasteland"), .setup = starts[i], .id = 5};
        info.setup.players = 1;
        play_start(&play, &info, (struct terms){.logged = true});
        play_advance(&play, &(struct events){.count = 0});
        assert_answer(send_play("Ann"), PACKET_REFUSED,
                      i == 0 ? "starts past level 1" : "starts at a save point");
    }
    assert_no_rows();
}

TEST(a_forged_or_oversized_run_is_refused)
{
    record("classic", MANNER_EXPERT, 1, 0);
    char *text = replay_text(&play);
    strstr(text, "\nscore ")[strlen("\nscore ")] = '9';
    assert_answer(send_text("Ann", "Ann", text), PACKET_REFUSED, "but playing gives");
    text = calloc(1, MAX_PACKET_BODY + 2);
    memset(text, '#', MAX_PACKET_BODY + 1);
    assert_answer(send_text("Ann", "Ann", text), PACKET_REFUSED, "larger than 1 MiB");
    assert_no_rows();
}

TEST(a_daily_is_taken_until_the_end_of_the_following_day)
{
    record("overdrive", MANNER_EXPERT, 1, RIG_TODAY - 2);
    assert_answer(send_play("Ann"), PACKET_REFUSED, "the table of 2031-05-02 has closed");
    record("overdrive", MANNER_EXPERT, 2, RIG_TODAY + 1);
    assert_answer(send_play("Ann"), PACKET_REFUSED, "the table of 2031-05-05 is not open yet");
    assert_no_rows();
    record("overdrive", MANNER_EXPERT, 3, RIG_TODAY - 1);
    assert_place(send_play("Ann"), 1);
}

TEST(a_copy_is_refused_whatever_its_number_and_name)
{
    record("classic", MANNER_EXPERT, 1, 0);
    assert_place(send_play("Ann"), 1);
    assert_place(send_play("Ann"), 1);
    assert_answer(send_play("Bo"), PACKET_REFUSED, "another player has sent it already");
    const uint64_t anns = play.info.id++;
    play.info.names[0] = name_from_text("Bo");
    assert_answer(send_play("Bo"), PACKET_REFUSED, "another player has sent it already");
    assert_answer(send_text(NULL, "Gus", replay_text(&play)), PACKET_REFUSED, "another player");
    assert_answer(send_play("Ann"), PACKET_REFUSED, "you have sent it already");
    record("classic", MANNER_EXPERT, 50, 0);
    play.info.id = anns;
    assert_answer(send_play("Bo"), PACKET_REFUSED, "another player has sent it already");
    assert_has_no(SCORES(rig_home(), NULL), "Bo");
}

TEST(a_run_that_was_played_there_or_removed_there_cannot_be_sent)
{
    struct ui *ui = rig_open((struct launch){.mode = mode_find("classic"), .kiosk = true}, RIG_TODAY);
    ui_start_game(ui);
    rig_play(ui, SECONDS(20));
    ui->session.play.info.id ^= 1;
    char *copy = replay_text(&ui->session.play);
    ui->session.play.info.id ^= 1;
    rig_close(ui);
    assert_answer(send_text("Bo", "Bo", strdup(copy)), PACKET_REFUSED, "a run that was played there");
    ADMIN(rig_home(), 0, "remove", host_run_of(rig_home(), "player").text);
    assert_answer(send_text("Bo", "Bo", copy), PACKET_REFUSED, "the host has removed it");
}

TEST(the_row_and_the_replay_have_the_senders_name_and_no_other)
{
    record("classic", MANNER_EXPERT, 1, 0);
    assert_place(send_play("Ann"), 1);
    assert_false(host_keeps(rig_home(), "Ember"));
    record("reef", MANNER_EXPERT, 2, 0);
    play.info.names[0] = name_from_text("Ann");
    assert_answer(send_text("Bo", "A n n", replay_text(&play)), PACKET_LATER, "is taken");
    assert_answer(send_text(NULL, "Ann", replay_text(&play)), PACKET_LATER, "is taken");
    assert_place(send_text(NULL, "Gus", replay_text(&play)), 1);
    assert_has(SCORES(rig_home(), "reef", "--json"), "\"name\":\"Gus\"");
    assert_has(SCORES(rig_home(), "reef", "--json"), "\"guest\":true,\"sent\":true");
    record("invaders", MANNER_EXPERT, 3, 0);
    assert_place(send_text("Ann", "Zed", replay_text(&play)), 1);
    assert_has(SCORES(rig_home(), "invaders", "--json"), "\"name\":\"Ann\"");
}

TEST(a_run_that_cannot_be_written_is_not_called_entered_and_no_path_is_told)
{
    record("classic", MANNER_EXPERT, 1, 0);
    sandbox_write(rig_home(), DATA "replays", "a file where a folder belongs");
    assert_answer(send_play("Ann"), PACKET_LATER, "cannot be written now");
    assert_has(problems.list[0].text, "replays");
    assert_int_equal(remove(sandbox_path(rig_home(), DATA "replays").text), 0);
    assert_place(send_play("Ann"), 1);
    assert_has_no(SCORES(rig_home(), "--json"), "\"replay\":null");
    sandbox_write(rig_home(), SANDBOX_SCORES, "nonsense");
    assert_string_equal(ask("Ann", (struct packet){.kind = PACKET_GET_TABLES}).text,
                        "its tables cannot be read now");
}

static uint64_t first_replay_in(struct packet tables)
{
    static struct scores scores;
    scores_init(&scores, "", all_modes);
    assert_true(scores_parse(&scores, tables.body, &problems));
    assert_int_equal(scores.tables[0].entries[0].owners[0], 0);
    return scores.tables[0].entries[0].replay;
}

TEST(tables_go_out_only_when_they_have_changed_and_replays_only_from_rows)
{
    record("classic", MANNER_EXPERT, 1, 0);
    assert_place(send_play("Ann"), 1);
    const struct packet tables = ask("Bo", (struct packet){.kind = PACKET_GET_TABLES});
    const uint64_t replay = first_replay_in(tables), hash = bytes_hash(tables.body);
    assert_answer(tables, PACKET_TABLES, "Hello");
    assert_int_equal(ask("Bo", (struct packet){.kind = PACKET_GET_TABLES, .number = hash}).body.size, 0);
    const struct packet fetched = ask("Bo", (struct packet){.kind = PACKET_GET_REPLAY, .number = replay});
    char *text = strndup(fetched.body.data, fetched.body.size);
    assert_replays_as(text, &play);
    free(text);

    ADMIN(rig_home(), 0, "rename", "Ann", "Anna");
    assert_answer(ask("Bo", (struct packet){.kind = PACKET_GET_REPLAY, .number = replay}), PACKET_REFUSED,
                  "no longer in the table");
    assert_int_not_equal(
        first_replay_in(ask("Bo", (struct packet){.kind = PACKET_GET_TABLES, .number = hash})), replay);
    ADMIN(rig_home(), 0, "forget", "Anna");
    assert_has_no(sandbox_read(rig_home(), DATA "receipts.ini").text, "receipt =");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(only_a_whole_run_played_alone_at_full_speed_is_taken, start),
        cmocka_unit_test_setup(a_start_that_was_made_up_is_refused, start),
        cmocka_unit_test_setup(a_forged_or_oversized_run_is_refused, start),
        cmocka_unit_test_setup(a_daily_is_taken_until_the_end_of_the_following_day, start),
        cmocka_unit_test_setup(a_copy_is_refused_whatever_its_number_and_name, start),
        cmocka_unit_test_setup(a_run_that_was_played_there_or_removed_there_cannot_be_sent, start),
        cmocka_unit_test_setup(the_row_and_the_replay_have_the_senders_name_and_no_other, start),
        cmocka_unit_test_setup(a_run_that_cannot_be_written_is_not_called_entered_and_no_path_is_told, start),
        cmocka_unit_test_setup(tables_go_out_only_when_they_have_changed_and_replays_only_from_rows, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
