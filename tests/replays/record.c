/* record-replays FOLDER [MODE]...: adds the newest rules of these games, or of all that it lacks, to a
 * corpus. */
#include "modes/registry.h"
#include "support/corpus.h"
#include "support/overdrive_content.h"

#include <errno.h>
#include <string.h>

static bool record(const char *root, const struct mode *mode)
{
    const bool recorded = corpus_record(root, mode);
    const char *refusal = errno == EEXIST ? "is there already, and is never overwritten" : strerror(errno);
    const struct path_text folder = corpus_folder(root, mode, mode->rules_version);
    /* This takes minutes, and only the real corpus needs it. */
    if (recorded && strcmp(root, CORPUS) == 0 && strcmp(mode->id, "overdrive") == 0)
        overdrive_record_content(folder.text);
    printf("%s: %s\n", folder.text, recorded ? "recorded" : refusal);
    return recorded;
}

int main(int argc, char **argv)
{
    bool usable = argc >= 2;
    for (int i = 2; i < argc; i++)
        usable &= mode_find(argv[i]) != NULL;
    if (!usable) {
        fputs("usage: record-replays FOLDER [MODE]...\n", stderr);
        return 2;
    }
    int recorded = 0;
    for (int i = 2; i < argc; i++)
        recorded += record(argv[1], mode_find(argv[i]));
    for (size_t i = 0; argc == 2 && i < all_modes.count; i++)
        recorded += record(argv[1], all_modes.list[i]);
    return recorded == 0 || recorded < argc - 2;
}
