/* What only the admin of an arcade should read goes to syslog. */
#ifndef ARCADE_ADMIN_LOG_H
#define ARCADE_ADMIN_LOG_H

#include "util/problems.h"

void admin_log(const char *text);
/* Logs the problems that name a file, and leaves the others in the list. True if it logged any. */
bool admin_log_file_problems(struct problems *problems);

#endif
