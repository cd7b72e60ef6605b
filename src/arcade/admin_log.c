#include "arcade/admin_log.h"

#include <syslog.h>

void admin_log(const char *text)
{
    openlog("megamania", LOG_PID, LOG_USER);
    syslog(LOG_ERR, "%s", text);
    closelog();
}

bool admin_log_file_problems(struct problems *problems)
{
    const struct problems all = *problems;
    problems->count = problems->left_out = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (all.name_files[i])
            admin_log(all.list[i].text);
        else
            problems_add(problems, NULL, 0, "%s", all.list[i].text);
    }
    return problems->count < all.count;
}
