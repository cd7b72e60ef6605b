#include "support/public_arcade.h"

#include "support/check.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

#define EXAMPLE "src/packaging/sshd_config"

static void copy_example(FILE *out, const char *flags)
{
    FILE *example = fopen(EXAMPLE, "r");
    assert_non_null(example);
    const char *account = getpwuid(getuid())->pw_name;
    bool forced = false;
    for (char line[256]; fgets(line, sizeof line, example);) {
        const char *own_flags = strstr(line, "megamania' --kiosk");
        line[strcspn(line, "\n")] = '\0';
        if (strcmp(line, "Match User arcade") == 0) {
            fprintf(out, "Match User %s\n", account);
        } else if (strstr(line, "AuthorizedKeysCommandUser") && geteuid() != 0) {
            fprintf(out, "AuthorizedKeysCommandUser %s\n", account);
        } else if (strstr(line, "ForceCommand") && own_flags) {
            fprintf(out, "ForceCommand '%s'%s %s\n", full_path(PROGRAM).text, strchr(own_flags, ' '), flags);
            forced = true;
        } else {
            fprintf(out, "%s\n", line);
        }
    }
    fclose(example);
    /* Without that line, any key would get a shell. */
    if (!forced)
        fail_msg("%s does not force megamania --kiosk", EXAMPLE);
}

struct sshd public_arcade_start(const char *flags, const char *settings)
{
    char text[4096] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    fprintf(out, "%s\n", settings);
    copy_example(out, flags);
    assert_int_equal(fclose(out), 0);
    const struct sandbox sandbox = sandbox_create();
    return sshd_start(&sandbox, text);
}

struct terminal *public_arcade_visit(const struct sshd *sshd, const char *key, const char *command)
{
    const struct path_text path = sshd_make_key(sshd, key);
    return terminal_open(
        (struct terminal_options){.command = SSH_WORDS(sshd, "-t", "-i", path.text, SSH_HOST, command)});
}

void public_arcade_give_name(struct terminal *terminal, const char *name)
{
    terminal_await(terminal, "Your name:");
    terminal_type(terminal, name);
    terminal_tap(terminal, K_ENTER);
}
