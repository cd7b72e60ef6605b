#include "audio/isolate.h"

#include "base/signal_mask.h"
#include "base/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

enum { USUAL_DESCRIPTORS = 1024 };

/* The limit may be a billion, too many to try, so those beyond the usual range are looked up. */
void isolate_complete(void)
{
    for (int descriptor = ISOLATED_SOCKET + 1; descriptor < USUAL_DESCRIPTORS; descriptor++)
        close(descriptor);
    DIR *listing = opendir("/dev/fd");
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        int32_t descriptor = 0;
        if (text_to_integer(entry->d_name, USUAL_DESCRIPTORS, INT32_MAX, &descriptor))
            close(descriptor);
    }
    closedir(listing);
}

static void set_descriptors(int socket)
{
    if (dup2(socket, ISOLATED_SOCKET) < 0)
        _exit(EXIT_FAILURE);
    const int null = open("/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (null < 0 || dup2(null, stream) < 0)
            _exit(EXIT_FAILURE);
}

pid_t isolate_start(const char *program, const char *const words[], int *socket)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    /* Held back until the child has dropped the game's handlers, which would write to the terminal. */
    const sigset_t before = signal_mask_fill();
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        set_descriptors(ends[1]);
        signal_mask_reset_child();
        signal(SIGPIPE, SIG_IGN);
        execvp(program, (char *const *)words);
        _exit(EXIT_FAILURE);
    }
    signal_mask_restore(&before);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return -1;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    *socket = ends[0];
    return child;
}
