#include "support/far_end.h"

#include "support/check.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

struct ssh_variable far_end_ssh(const struct sshd *sshd, const char *key)
{
    struct ssh_variable variable;
    snprintf(variable.text, sizeof variable.text, "MEGAMANIA_SSH=ssh -F %.200s -p %s%s%.200s",
             sshd->client_config.text, sshd->port, key ? " -i " : "",
             key ? sshd_make_key(sshd, key).text : "");
    return variable;
}

struct sshd far_end_start(void)
{
    const struct sandbox sandbox = sandbox_create();
    struct path_text folder = full_path(PROGRAM);
    char settings[400];
    *strrchr(folder.text, '/') = '\0';
    snprintf(settings, sizeof settings, "ForceCommand PATH='%s' /bin/sh -c \"$SSH_ORIGINAL_COMMAND\"",
             folder.text);
    return sshd_start(&sandbox, settings);
}

size_t processes_with(const char *text, pid_t *found, size_t room)
{
    glob_t paths;
    size_t count = 0;
    assert_int_equal(glob("/proc/[0-9]*/cmdline", GLOB_NOSORT, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        char line[2048] = "";
        FILE *file = fopen(paths.gl_pathv[i], "r");
        if (!file)
            continue;
        for (size_t at = fread(line, 1, sizeof line - 1, file); at-- > 0;)
            if (line[at] == '\0')
                line[at] = ' ';
        fclose(file);
        if (strstr(line, text) && count++ < room)
            found[count - 1] = (pid_t)strtol(paths.gl_pathv[i] + strlen("/proc/"), NULL, 10);
    }
    globfree(&paths);
    return count;
}
