/* Files and leftovers that belong to somebody else. Only root can make those, so some need it. */
#include "store/examples.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { UNPRIVILEGED = 65534 };

static struct scores scores;
static struct problems problems;

/* From inside the home, since another user may not reach it from outside. */
static void assert_a_user_can_record(const struct sandbox *home, const char *path)
{
    int status = -1;
    const pid_t child = fork();
    if (child == 0) {
        const struct score_entry entry = example_entry("a", 2, 60, 2);
        scores_init(&scores, path, example_modes);
        _exit(chdir(home->home) != 0 || (geteuid() == 0 && setuid(UNPRIVILEGED) != 0) ||
              !scores_record(&scores, duel_table, &entry, &problems));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    const struct path_text whole = sandbox_path(home, path);
    scores_init(&scores, whole.text, example_modes);
    assert_int_equal(scores_load(&scores, &problems), FILE_READ);
    assert_int_equal(score_table_find(scores_table(&scores, duel_table), 2), 1);
}

TEST(a_first_run_as_root_leaves_the_home_to_its_user)
{
    static const char file[] = ".local/share/megamania/scores.ini";
    const struct score_entry entry = example_entry("a", 1, 60, 1);
    const struct sandbox home = sandbox_create();
    const struct path_text path = sandbox_path(&home, file);
    if (geteuid() != 0)
        skip();
    assert_int_equal(chown(home.home, UNPRIVILEGED, UNPRIVILEGED), 0);
    scores_init(&scores, path.text, example_modes);
    assert_true(scores_record(&scores, duel_table, &entry, &problems));
    assert_a_user_can_record(&home, file);
}

TEST(a_leftover_draft_of_any_kind_is_no_obstacle)
{
    enum { FOLDER = 1, LINK };
    static const mode_t leftovers[] = {0, 0444, 0666, FOLDER, LINK}, folders[] = {0777, 01777};
    for (size_t i = 0; i < COUNT_OF(leftovers) * COUNT_OF(folders); i++) {
        const mode_t kind = leftovers[i / COUNT_OF(folders)];
        const struct sandbox home = sandbox_create();
        const struct path_text draft = sandbox_path(&home, "scores.ini.partial");
        const struct sample half = sample_of("[megam");
        assert_int_equal(chmod(home.home, folders[i % COUNT_OF(folders)]), 0);
        if (kind == FOLDER) {
            assert_int_equal(mkdir(draft.text, S_IRWXU), 0);
        } else if (kind == LINK) {
            assert_int_equal(symlink("elsewhere", draft.text), 0);
        } else {
            sample_write(&half, draft.text);
            assert_int_equal(chmod(draft.text, kind), 0);
        }
        assert_a_user_can_record(&home, "scores.ini");
        assert_false(sandbox_has(&home, "elsewhere"));
    }
}

TEST(another_runs_save_is_neither_overwritten_nor_discarded)
{
    const struct sandbox home = sandbox_create();
    struct save other = example_save, behind = example_save, found;
    other.run = 1;
    other.checkpoint.level++;
    behind.checkpoint.level--;
    problems = (struct problems){.count = 0};
    assert_true(save_write(&example_save, home.home, &trek, &problems));
    assert_true(save_write(&other, home.home, &trek, &problems) &&
                save_write(&behind, home.home, &trek, &problems));
    assert_true(save_discard(other.run, home.home, &trek, &problems));
    assert_int_equal(save_load(&found, home.home, &trek, &problems), FILE_READ);
    assert_memory_equal(&found.checkpoint, &example_save.checkpoint, sizeof found.checkpoint);
    assert_int_equal(problems.count, 1);
    assert_contains(problems.list[0].text, "save point of another run");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_run_as_root_leaves_the_home_to_its_user),
        cmocka_unit_test(a_leftover_draft_of_any_kind_is_no_obstacle),
        cmocka_unit_test(another_runs_save_is_neither_overwritten_nor_discarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
