/* Play on a disk that is stuck or full: this program's fsync takes the place of the system's. */
#include "profile/rig.h"

#include <errno.h>
#include <sched.h>
#include <string.h>
#include <unistd.h>

static atomic_bool is_stuck, is_full;
static atomic_int syncs;
static pthread_t player;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int fsync(int descriptor)
{
    (void)descriptor;
    syncs++;
    while (is_stuck && !pthread_equal(pthread_self(), player))
        sched_yield();
    errno = is_stuck ? EDEADLK : ENOSPC;
    return is_full || is_stuck ? -1 : 0;
}

static void await_writes(struct ui *ui)
{
    for (rig_pass(ui, 1); ui->profile.writes.busy; sched_yield())
        ui_wake(ui, ui->now);
}

static bool has_all(void)
{
    return strstr(sandbox_read(rig_home(), SANDBOX_CONFIG).text, "music = off") &&
           strstr(sandbox_read(rig_home(), SANDBOX_SCORES).text, " lost ") &&
           strstr(sandbox_read(rig_home(), ".local/share/megamania/runs.ini").text, " lost ") &&
           strstr(sandbox_read(rig_home(), ".local/share/megamania/career.ini").text, "reached.level");
}

static struct ui *play_a_whole_game(void)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    rig_press(ui, 'm');
    rig_play(ui, SECONDS(40));
    rig_lose(ui);
    return ui;
}

TEST(a_stuck_fsync_holds_up_no_tick)
{
    player = pthread_self();
    is_stuck = true;
    struct ui *ui = play_a_whole_game();
    while (syncs == 0)
        sched_yield();
    assert_int_equal(syncs, 1);
    assert_int_equal(ui->notices.known.count, 0);
    is_stuck = false;
    rig_close(ui);
    assert_true(has_all());
}

TEST(what_a_full_disk_refused_is_written_once_there_is_room)
{
    is_full = true;
    struct ui *ui = play_a_whole_game();
    await_writes(ui);
    assert_non_null(strstr(ui->notices.known.list[0].text, strerror(ENOSPC)));
    assert_false(sandbox_has(rig_home(), SANDBOX_SCORES));
    is_full = false;
    rig_pass(ui, SECONDS(10));
    await_writes(ui);
    assert_true(has_all());
    rig_close(ui);
}

TEST(or_on_leaving)
{
    is_full = true;
    struct ui *ui = play_a_whole_game();
    profile_flush(&ui->profile);
    is_full = false;
    rig_close(ui);
    assert_true(has_all());
}

TEST(a_second_instance_keeps_off_the_first_ones_save_point)
{
    struct ui *arcades[2];
    rig_new_home();
    for (size_t i = 0; i < COUNT_OF(arcades); i++)
        arcades[i] = rig_start("wasteland");
    for (size_t i = 0; i < COUNT_OF(arcades); i++) {
        const struct game *game = &arcades[i]->session.play.run.state.game;
        while (game->checkpoint.level < 3 - (int32_t)i && !game_is_over(game))
            rig_play(arcades[i], 1);
        assert_false(game_is_over(game));
        profile_flush(&arcades[i]->profile);
        rig_play(arcades[i], 1);
        rig_pass(arcades[i], 1);
        rig_expect(arcades[i], "Saved", i == 0, __FILE__, __LINE__);
    }
    assert_non_null(strstr(arcades[1]->notices.known.list[0].text, "save point of another run"));
    rig_close(arcades[0]);
    rig_close(arcades[1]);
    assert_non_null(strstr(sandbox_read(rig_home(), SANDBOX_SAVE).text, "room = 3"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stuck_fsync_holds_up_no_tick),
        cmocka_unit_test(what_a_full_disk_refused_is_written_once_there_is_room),
        cmocka_unit_test(or_on_leaving),
        cmocka_unit_test(a_second_instance_keeps_off_the_first_ones_save_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
