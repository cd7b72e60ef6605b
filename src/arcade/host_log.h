/* What only the host of an arcade should read goes to syslog. */
#ifndef ARCADE_HOST_LOG_H
#define ARCADE_HOST_LOG_H

#include "util/problems.h"

void host_log(const char *text);
/* Logs the problems that name a file, and leaves the others in the list. True if it logged any. */
bool host_log_file_problems(struct problems *problems);

#endif
