#include "arcade/host.h"

#include "support/check.h"
#include "support/piped.h"
#include "support/sshd.h"

#include <string.h>

char *host_run(const struct sandbox *home, int status, const char *const *command)
{
    static struct file_text out;
    struct piped_result result = piped_run((struct piped_options){.command = command, .sandbox = home});
    if (result.status != status)
        fail_msg("%s %s gave %d, and not %d:\n%s%s", command[1], command[2] ? command[2] : "", result.status,
                 status, result.out, result.err);
    snprintf(out.text, sizeof out.text, "%s", status == 0 ? result.out : result.err);
    piped_free(&result);
    return out.text;
}

struct path_text host_run_of(const struct sandbox *home, const char *name)
{
    struct path_text run = {""};
    char *rows = host_run(home, 0, WORDS(PROGRAM, "--admin", "rows"));
    char *rest = NULL;
    for (char *line = strtok_r(rows, "\n", &rest); line && run.text[0] == '\0';
         line = strtok_r(NULL, "\n", &rest))
        if (strcmp(strrchr(line, '\t') + 1, name) == 0)
            snprintf(run.text, sizeof run.text, "%.*s", (int)strcspn(line, "\t"), line);
    return run;
}

bool host_keeps(const struct sandbox *home, const char *text)
{
    const struct path_text folder = sandbox_path(home, DATA);
    struct piped_result result =
        piped_run((struct piped_options){.command = WORDS("grep", "-rqF", text, folder.text)});
    const bool found = result.status == 0;
    piped_free(&result);
    return found;
}

struct path_text host_syslog_setting(void)
{
    struct path_text setting;
    char library[128];
    snprintf(library, sizeof library, "%.*s/tests/arcade/syslog_to_home.so",
             (int)(strlen(PROGRAM) - strlen("/megamania")), PROGRAM);
    snprintf(setting.text, sizeof setting.text, "LD_PRELOAD=%.240s", full_path(library).text);
    return setting;
}

struct terminal *visitor_log_in(const struct sandbox *home, const char *key, const char *const *command)
{
    char file[64], methods[128], variable[300];
    snprintf(file, sizeof file, "methods-%s", key ? key : "guest");
    snprintf(methods, sizeof methods, key ? "publickey ssh-rsa %s\n" : "password%s\n", key ? key : "");
    sandbox_write(home, file, methods);
    snprintf(variable, sizeof variable, "SSH_USER_AUTH=%s", sandbox_path(home, file).text);
    const struct path_text syslog = host_syslog_setting();
    return terminal_open((struct terminal_options){
        .command = command, .environment = WORDS(variable, syslog.text), .sandbox = home});
}

int32_t visitor_score(struct terminal *terminal)
{
    terminal_await(terminal, "New game");
    playing_start(terminal);
    terminal_tap(terminal, K_SPACE); /* which cuts the opening short */
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) > 0);
    playing_pause(terminal);
    return terminal_score(terminal);
}

int32_t count_in(const char *text, const char *part)
{
    int32_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

void host_expect(const char *text, const char *part, bool present, const char *file, int line)
{
    if ((strstr(text, part) != NULL) != present)
        fail_msg("%s:%d: '%s' is %sin:\n%s", file, line, part, present ? "not " : "", text);
}
