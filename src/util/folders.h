/* Making the folders that lead to a file. Both functions set errno when they fail. */
#ifndef UTIL_FOLDERS_H
#define UTIL_FOLDERS_H

#include <stdbool.h>
#include <sys/stat.h>

/* Makes the missing folders up to the last slash, for the user alone. `path` is restored afterwards. */
bool file_make_folders(char *path);
/* As stat, for the folder that holds the path. */
int stat_folder_of(const char *path, struct stat *out);

#endif
