#ifndef UTIL_JSON_H
#define UTIL_JSON_H

#include <stdio.h>

/* Any bytes as a JSON string, quotes included. What a terminal would obey is escaped. */
void json_print_string(const char *text, FILE *out);

#endif
