/* Making the folders that lead to a file. The functions that fail set errno. */
#ifndef UTIL_FOLDERS_H
#define UTIL_FOLDERS_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

/* Makes the missing folders up to the last slash, for the user alone. `path` is restored afterwards. */
bool file_make_folders(char *path);
/* Of the start of a path, up to and including its last slash. */
size_t folder_length(const char *path);
/* As stat, for the folder that holds the path. */
int stat_folder_of(const char *path, struct stat *out);

#endif
