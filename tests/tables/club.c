#include "tables/club.h"

#include "support/piped.h"
#include "support/public_arcade.h"

#include <glob.h>
#include <inttypes.h>
#include <string.h>

struct sshd club_start(void)
{
    const struct sshd sshd = public_arcade_start("", "");
    sandbox_write(&sshd.sandbox, SANDBOX_CONFIG,
                  "[arcade]\naccept_runs = on\nmessage = Welcome to the club\n");
    return sshd;
}

struct member club_member(const struct sshd *sshd, const char *name)
{
    char scores[256];
    rig_new_home();
    snprintf(scores, sizeof scores,
             "[megamania]\nformat = scores\nversion = 3\n[player]\nlast_name = \"%s\"\n[end]\n", name);
    sandbox_write(rig_home(), SANDBOX_SCORES, scores);
    return (struct member){*rig_home(), far_end_ssh(sshd, name)};
}

struct member club_offline(struct member member)
{
    member.ssh = (struct ssh_variable){"MEGAMANIA_SSH=echo 'Network is unreachable' >&2; false"};
    return member;
}

struct terminal *member_open(const struct member *member, int32_t columns, int32_t rows, const char *first,
                             const char *second)
{
    return terminal_open(
        (struct terminal_options){.command = WORDS(PROGRAM, "--via", SSH_HOST, first, second),
                                  .environment = WORDS(member->ssh.text),
                                  .sandbox = &member->home,
                                  .columns = columns,
                                  .rows = rows});
}

const char *member_scores(const struct member *member, int status)
{
    static struct file_text both;
    struct piped_result result =
        piped_run((struct piped_options){.command = WORDS(PROGRAM, "--scores", "--json", "--via", SSH_HOST),
                                         .environment = WORDS(member->ssh.text),
                                         .sandbox = &member->home});
    snprintf(both.text, sizeof both.text, "%s%s", result.err, result.out);
    if (result.status != status)
        fail_msg("--scores gave %d, and not %d:\n%s", result.status, status, both.text);
    piped_free(&result);
    return both.text;
}

static const char *outbox_of(const struct member *member)
{
    static struct paths own, far;
    snprintf(own.saves, sizeof own.saves, "%s/.local/share/megamania", member->home.home);
    paths_of_destination(&far, &own, SSH_HOST);
    return far.outbox;
}

void member_post(const struct member *member, uint64_t run, const char *replay)
{
    char name[256];
    snprintf(name, sizeof name, "%.200s/%" PRIu64 ".replay",
             outbox_of(member) + strlen(member->home.home) + 1, run);
    sandbox_write(&member->home, name, replay);
}

bool member_has_post(const struct member *member)
{
    char pattern[256];
    glob_t found;
    snprintf(pattern, sizeof pattern, "%.200s/*", outbox_of(member));
    const bool has = glob(pattern, 0, NULL, &found) == 0;
    globfree(&found);
    return has;
}
