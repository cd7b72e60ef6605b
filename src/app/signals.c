#include "app/signals.h"

#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
static const int notices[] = {SIGWINCH, SIGCONT, SIGTSTP};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

static volatile sig_atomic_t ending, resized, continued, suspend;
static int wake[2] = {-1, -1};
static void (*crash_hook)(void);
static struct sigaction before_crashes[COUNT_OF(crashes)];

static void handle(int number, void (*handler)(int), int flags, struct sigaction *before)
{
    struct sigaction action = {.sa_flags = flags};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, before);
}

static void note(int number)
{
    const int saved = errno;
    if (number == SIGWINCH)
        resized = true;
    else if (number == SIGCONT)
        continued = true;
    else if (number == SIGTSTP)
        suspend = true;
    else
        ending = number;
    /* If the pipe is full, the loop is about to wake anyway. */
    (void)!write(wake[1], "", 1);
    errno = saved;
}

/* The earlier handler gets its turn, which a sanitizer needs for its report. */
static void crash(int number)
{
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &before_crashes[i], NULL);
    crash_hook();
    raise(number);
}

bool signals_install(void (*on_crash)(void))
{
    static char crash_stack[64 * 1024]; /* the crash may be the stack's overflow */
    if (pipe(wake) != 0 || fcntl(wake[0], F_SETFL, O_NONBLOCK) != 0 ||
        fcntl(wake[1], F_SETFL, O_NONBLOCK) != 0)
        return false;
    crash_hook = on_crash;
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        handle(crashes[i], crash, SA_ONSTACK, &before_crashes[i]);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        handle(endings[i], note, 0, NULL);
    for (size_t i = 0; i < COUNT_OF(notices); i++)
        handle(notices[i], note, SA_RESTART, NULL);
    /* Both show as errors of the write that met them. */
    handle(SIGPIPE, SIG_IGN, 0, NULL);
    handle(SIGXFSZ, SIG_IGN, 0, NULL);
    return true;
}

int signals_descriptor(void)
{
    return wake[0];
}

static bool take(volatile sig_atomic_t *flag)
{
    if (!*flag)
        return false;
    *flag = false;
    return true;
}

struct signal_news signals_take(void)
{
    char bytes[256];
    while (read(wake[0], bytes, sizeof bytes) > 0)
        continue;
    return (struct signal_news){take(&resized), take(&continued), take(&suspend)};
}

int signals_ending(void)
{
    return ending;
}

void signals_stop(bool whole_job)
{
    handle(SIGTSTP, SIG_DFL, 0, NULL);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(SIGTSTP, note, SA_RESTART, NULL);
}

void signals_die_of(int number)
{
    handle(number, SIG_DFL, 0, NULL);
    raise(number);
}
