#include "app/signals.h"

#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

enum { PRINT_TIMEOUT_MICROSECONDS = 200000 };

static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
/* The others that end a process by default. A profiler, say, may have a use for one already. */
static const int rare_endings[] = {
    SIGPROF,   SIGVTALRM,
#ifdef __linux__ /* elsewhere SIGIO and SIGPWR are ignored by default */
    SIGIO,     SIGPWR,
#endif
#ifdef SIGSTKFLT
    SIGSTKFLT,
#endif
#ifdef SIGEMT
    SIGEMT,
#endif
};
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

static void set_flag(int number)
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

/* The earlier handler runs afterwards, so that a sanitizer can print its report. */
static void crash(int number)
{
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        sigaction(crashes[i], &before_crashes[i], NULL);
    crash_hook();
    raise(number);
}

static void handle_unless_taken(int number, void (*handler)(int))
{
    struct sigaction present;
    if (sigaction(number, NULL, &present) == 0 && present.sa_handler == SIG_DFL)
        handle(number, handler, 0, NULL);
}

/* Only once, since the descriptors' numbers may be in use again by the second signal. */
static void close_streams(int number)
{
    if (ending)
        return;
    ending = number;
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
}

void signals_end_streams(void)
{
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        handle_unless_taken(endings[i], close_streams);
    handle_unless_taken(SIGPIPE, close_streams);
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
        handle(endings[i], set_flag, 0, NULL);
    for (size_t i = 0; i < COUNT_OF(rare_endings); i++)
        handle_unless_taken(rare_endings[i], set_flag);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        handle_unless_taken(number, set_flag);
#endif
    for (size_t i = 0; i < COUNT_OF(notices); i++)
        handle(notices[i], set_flag, SA_RESTART, NULL);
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
    return (int)ending;
}

void signals_stop(bool whole_job)
{
    handle(SIGTSTP, SIG_DFL, 0, NULL);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    handle(SIGTSTP, set_flag, SA_RESTART, NULL);
}

static void die_if_asked(int number)
{
    (void)number;
    if (ending)
        signals_die_of(signals_ending());
}

void signals_hurry(void)
{
    const struct timeval period = {.tv_usec = PRINT_TIMEOUT_MICROSECONDS};
    handle(SIGALRM, die_if_asked, SA_RESTART | SA_NODEFER, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_interval = period, .it_value = period}, NULL);
}

void signals_die_of(int number)
{
    handle(number, SIG_DFL, 0, NULL);
    raise(number);
}
