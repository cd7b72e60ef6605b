#include "support/sshd.h"

#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"

#include <fcntl.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct launch {
    const struct sandbox *sandbox;
    struct path_text program, config, log;
};

struct path_text full_path(const char *path)
{
    struct path_text full;
    char *resolved = realpath(path, NULL);
    snprintf(full.text, sizeof full.text, "%s", resolved ? resolved : path);
    free(resolved);
    return full;
}

static struct path_text find_sshd(void)
{
    static const char *const places[] = {"build/deps/bin/sshd", "/usr/sbin/sshd", "/usr/bin/sshd",
                                         "/usr/local/sbin/sshd"};
    const char *chosen = getenv("SSHD");
    for (size_t i = 0; !chosen && i < COUNT_OF(places); i++)
        if (access(places[i], X_OK) == 0)
            chosen = places[i];
    if (!chosen)
        fail_msg("%s", "There is no sshd: run `make deps`, or set SSHD");
    return full_path(chosen ? chosen : "");
}

static void run_or_fail(const struct sandbox *sandbox, const char *const *command)
{
    struct piped_result result = piped_run((struct piped_options){.command = command, .sandbox = sandbox});
    if (result.status != 0)
        fail_msg("%s failed: %s", command[0], result.err);
    piped_free(&result);
}

static void make_key(const struct sandbox *sandbox, const char *name)
{
    const struct path_text path = sandbox_path(sandbox, name);
    if (!sandbox_has(sandbox, name))
        run_or_fail(sandbox, WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path.text));
}

/* The first value given wins, so no later Match block can open the server or leave the sandbox. */
static void write_server_config(const struct launch *launch, const char *settings)
{
    FILE *config = fopen(launch->config.text, "w");
    assert_non_null(config);
    fprintf(config,
            "HostKey %1$s/host_key\nAuthorizedKeysFile %1$s/user_key.pub %1$s/more_keys\nStrictModes no\n"
            "PrintMotd no\nPrintLastLog no\nMatch User *\nAuthenticationMethods publickey\nPermitUserRC "
            "no\nSetEnv",
            launch->sandbox->home);
    struct file_text environment = sandbox_environment(launch->sandbox);
    for (const char *line = strtok(environment.text, "\n"); line; line = strtok(NULL, "\n"))
        fprintf(config, " %s", line);
    fprintf(config, "\n%s\n", settings);
    assert_int_equal(fclose(config), 0);
}

static void write_client_config(const struct sandbox *sandbox)
{
    const struct file_text host_key = sandbox_read(sandbox, "host_key.pub");
    char text[1024];
    snprintf(text, sizeof text, "private %.200s", host_key.text);
    sandbox_write(sandbox, "known_hosts", text);
    snprintf(text, sizeof text,
             "IdentityFile %1$s/user_key\nIdentitiesOnly yes\nIdentityAgent none\nHostKeyAlias private\n"
             "UserKnownHostsFile %1$s/known_hosts\nGlobalKnownHostsFile /dev/null\nUpdateHostKeys no\n"
             "StrictHostKeyChecking yes\nBatchMode yes\nEscapeChar none\nLogLevel ERROR\n"
             /* The default key exchange takes most of the CPU time of a login. */
             "KexAlgorithms curve25519-sha256\n",
             sandbox->home);
    sandbox_write(sandbox, "ssh_config", text);
}

/*
 * sshd gives each pty to the group "tty", and ends the session if it cannot. Where new ptys are not in that
 * group already, as in some containers, an ordinary user's sshd runs in a user namespace in which they are.
 */
static bool needs_tty_group(void)
{
    const struct group *tty = getgrnam("tty");
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    struct stat slave;
    const bool needs = geteuid() != 0 && tty && master >= 0 && stat(ptsname(master), &slave) == 0 &&
                       slave.st_gid != tty->gr_gid;
    close(master);
    return needs;
}

static void run_sshd(int connection, int lifeline, const void *context)
{
    (void)lifeline;
    const struct launch *launch = context;
    dup2(connection, STDIN_FILENO);
    dup2(connection, STDOUT_FILENO);
    enum { UNSHARE_WORDS = 3 };
    char same_user[32];
    snprintf(same_user, sizeof same_user, "--map-user=%u", (unsigned)geteuid());
    const char *const *command = WORDS("unshare", same_user, "--map-group=tty", launch->program.text, "-i",
                                       "-f", launch->config.text, "-E", launch->log.text);
    sandbox_exec(launch->sandbox, needs_tty_group() ? command : command + UNSHARE_WORDS, NULL);
}

struct sshd sshd_start(const struct sandbox *sandbox, const char *settings)
{
    const struct launch launch = {sandbox, find_sshd(), sandbox_path(sandbox, "sshd_config"),
                                  sandbox_path(sandbox, "sshd.log")};
    make_key(sandbox, "host_key");
    make_key(sandbox, "user_key");
    write_server_config(&launch, settings);
    write_client_config(sandbox);
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* root's sshd needs this empty folder, which its service would make */
    run_or_fail(sandbox, WORDS(launch.program.text, "-t", "-f", launch.config.text));

    struct sshd sshd = {.sandbox = *sandbox,
                        .listener = listener_start(run_sshd, &launch),
                        .client_config = sandbox_path(sandbox, "ssh_config")};
    sshd_route_through(&sshd, sshd.listener.port);
    return sshd;
}

void sshd_stop(struct sshd *sshd)
{
    listener_stop(&sshd->listener);
}

void sshd_route_through(struct sshd *sshd, uint16_t port)
{
    snprintf(sshd->port, sizeof sshd->port, "%u", port);
}

struct path_text sshd_make_key(const struct sshd *sshd, const char *name)
{
    make_key(&sshd->sandbox, name);
    /* In that namespace nothing belongs to root, so sshd trusts no AuthorizedKeysCommand. */
    if (needs_tty_group()) {
        char public_half[64];
        snprintf(public_half, sizeof public_half, "%s.pub", name);
        FILE *listed = fopen(sandbox_path(&sshd->sandbox, "more_keys").text, "a");
        assert_non_null(listed);
        fputs(sandbox_read(&sshd->sandbox, public_half).text, listed);
        fclose(listed);
    }
    return sandbox_path(&sshd->sandbox, name);
}
