/* Writers in processes of their own: crowded, killed, stuck, out of space and out of rights. */
#include "store/examples.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CROWD = 20, UNPRIVILEGED = 65534 };

static struct sandbox home;
static struct path_text scores_path, config_path;
static struct scores scores;
static struct problems problems;
static int gate[2];

static void start(void)
{
    home = sandbox_create();
    scores_path = sandbox_path(&home, "scores.ini");
    config_path = sandbox_path(&home, "config.ini");
    problems = (struct problems){.count = 0};
    scores_init(&scores, scores_path.text, example_modes);
}

static pid_t spawn(bool (*job)(int32_t), int32_t argument)
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        _exit(job(argument) ? 0 : 1);
    return child;
}

static int status_of(pid_t child)
{
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static bool record(struct table_id id, int32_t score)
{
    const struct score_entry entry = example_entry("a", score, 60, (uint64_t)score);
    return scores_record(&scores, id, &entry, &problems);
}

/* On a crowded machine a writer can run out of patience, and says so. Any other failure counts. */
static bool gave_up_waiting(void)
{
    const bool locked = problems.count == 1 && strstr(problems.list[0].text, "locked");
    problems.count = 0;
    return locked;
}

static bool write_with_the_crowd(int32_t number)
{
    char byte;
    close(gate[1]);
    if (read(gate[0], &byte, 1) != 0)
        return false;
    /* Two half-crowds fill a table each, so that any lost update shows. All compete for a third. */
    while (!record((struct table_id){TREK, (enum difficulty)(number % 2), 1, 0, 1}, number))
        if (!gave_up_waiting())
            return false;
    while (!record(duel_table, number))
        if (!gave_up_waiting())
            return false;
    for (enum setting_id id = (enum setting_id)number; id < SETTING_COUNT; id += CROWD)
        while (!settings_save_value(config_path.text, id, setting_describe(id)->initial, &problems))
            if (!gave_up_waiting())
                return false;
    return true;
}

TEST(twenty_writers_at_once_lose_nothing)
{
    pid_t children[CROWD];
    start();
    assert_int_equal(pipe(gate), 0);
    for (int32_t i = 0; i < CROWD; i++)
        children[i] = spawn(write_with_the_crowd, i);
    close(gate[0]);
    close(gate[1]);
    for (int32_t i = 0; i < CROWD; i++)
        assert_int_equal(status_of(children[i]), 0);

    assert_int_equal(scores_load(&scores, &problems), FILE_READ);
    assert_int_equal(scores_table(&scores, (struct table_id){TREK, DIFFICULTY_EASY, 1, 0, 1})->count,
                     TABLE_SIZE);
    assert_int_equal(scores_table(&scores, (struct table_id){TREK, DIFFICULTY_NORMAL, 1, 0, 1})->count,
                     TABLE_SIZE);
    for (int32_t i = 0; i < TABLE_SIZE; i++)
        assert_int_equal(scores_table(&scores, duel_table)->entries[i].score, CROWD - 1 - i);
    const struct sample config = sample_read(config_path.text);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        char line[32];
        snprintf(line, sizeof line, "\n%s = ", setting_describe(id)->name);
        assert_contains(config.data, line);
    }
    assert_false(sandbox_has(&home, "scores.ini.partial") || sandbox_has(&home, "config.ini.partial"));
}

static bool limit_files(int32_t size, void (*at_limit)(int))
{
    signal(SIGXFSZ, at_limit);
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)size, (rlim_t)size}) == 0;
}

static void die(int number)
{
    (void)number;
    raise(SIGKILL);
}

static bool record_until_killed_at(int32_t byte)
{
    return limit_files(byte, die) && record(duel_table, 2);
}

TEST(a_kill_at_any_byte_leaves_the_old_file)
{
    start();
    assert_true(record(duel_table, 1));
    const struct sample old = sample_read(scores_path.text);
    int32_t byte = 0;
    for (int status; (status = status_of(spawn(record_until_killed_at, byte))) != 0; byte++) {
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_true(samples_equal(sample_read(scores_path.text), old));
    }
    assert_int_equal(sample_read(scores_path.text).size, byte);
    assert_int_equal(scores_load(&scores, &problems), FILE_READ);
    assert_int_equal(scores_table(&scores, duel_table)->count, 2);
    assert_false(sandbox_has(&home, "scores.ini.partial"));
}

static bool save_for_ever(int32_t ammo)
{
    struct save save = example_save;
    save.checkpoint.values[1] = ammo;
    while (save_write(&save, home.home, &trek, &problems))
        continue;
    return false;
}

TEST(a_kill_at_any_moment_leaves_the_old_file_or_the_new)
{
    struct save save = example_save;
    start();
    assert_true(save_write(&save, home.home, &trek, &problems));
    for (int32_t round = 0; round < 100; round++) {
        const int32_t old = save.checkpoint.values[1];
        const pid_t child = spawn(save_for_ever, round);
        /* This only spreads the kills; any moment must do. */
        nanosleep(&(struct timespec){.tv_nsec = round * 40000L}, NULL);
        kill(child, SIGKILL);
        assert_true(WIFSIGNALED(status_of(child)));
        assert_int_equal(save_load(&save, home.home, &trek, &problems), FILE_READ);
        assert_true(save.checkpoint.values[1] == old || save.checkpoint.values[1] == round);
    }
}

/* True if each kind of write fails for this cause, and the score is in memory all the same. */
static bool all_writes_fail(const char *folder, int cause)
{
    struct save save = example_save;
    save.checkpoint.level++;
    const bool written = record(duel_table, 2) || save_write(&save, folder, &trek, &problems) ||
                         settings_save_value(config_path.text, SETTING_FPS, 2, &problems);
    for (size_t i = 0; i < problems.count; i++)
        if (!strstr(problems.list[i].text, strerror(cause)))
            return false;
    return !written && problems.count == 3 && score_table_find(scores_table(&scores, duel_table), 2) == 1;
}

static bool write_to_a_full_disk(int32_t room)
{
    return limit_files(room, SIG_IGN) && all_writes_fail(home.home, EFBIG);
}

static bool write_without_rights(int32_t folder_mode)
{
    /* Working from inside the home, since another user may not reach it from outside. */
    static const char *const names[] = {"scores.ini", "config.ini", "trek.ini"};
    const mode_t file_mode = folder_mode == 0555 ? 0666 : 0444;
    if (chdir(home.home) != 0 || chmod(".", (mode_t)folder_mode) != 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        chmod(names[i], file_mode);
    scores_path = (struct path_text){"scores.ini"};
    config_path = (struct path_text){"config.ini"};
    return (geteuid() != 0 || setuid(UNPRIVILEGED) == 0) && all_writes_fail(".", EACCES);
}

static void assert_files_outlast(bool (*job)(int32_t), int32_t argument)
{
    start();
    assert_true(record(duel_table, 1) && save_write(&example_save, home.home, &trek, &problems) &&
                settings_save_value(config_path.text, SETTING_FPS, 1, &problems));
    const struct path_text paths[] = {scores_path, config_path, sandbox_path(&home, "trek.ini")};
    struct sample before[COUNT_OF(paths)];
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        before[i] = sample_read(paths[i].text);
    const int status = status_of(spawn(job, argument));
    chmod(home.home, 0700);
    assert_int_equal(status, 0);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        char draft[sizeof paths[i].text + sizeof ".partial"];
        snprintf(draft, sizeof draft, "%.255s.partial", paths[i].text);
        assert_true(samples_equal(sample_read(paths[i].text), before[i]));
        assert_int_not_equal(access(draft, F_OK), 0);
    }
}

TEST(a_full_disk_is_reported_and_harms_nothing)
{
    assert_files_outlast(write_to_a_full_disk, 0);
    assert_files_outlast(write_to_a_full_disk, 10);
}

TEST(a_read_only_home_or_file_is_reported_and_left)
{
    assert_files_outlast(write_without_rights, 0555);
    assert_files_outlast(write_without_rights, 0777);
}

static bool record_against_a_lock(int32_t score)
{
    return !record(duel_table, score) && gave_up_waiting();
}

TEST(a_stuck_writer_does_not_hang_the_next)
{
    struct update update;
    start();
    assert_true(update_begin(&update, scores_path.text, &problems));
    assert_int_equal(status_of(spawn(record_against_a_lock, 1)), 0);
    fputs("x", update.out);
    assert_true(update_end(&update, UPDATE_REPLACE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_writers_at_once_lose_nothing),
        cmocka_unit_test(a_kill_at_any_byte_leaves_the_old_file),
        cmocka_unit_test(a_kill_at_any_moment_leaves_the_old_file_or_the_new),
        cmocka_unit_test(a_full_disk_is_reported_and_harms_nothing),
        cmocka_unit_test(a_read_only_home_or_file_is_reported_and_left),
        cmocka_unit_test(a_stuck_writer_does_not_hang_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
