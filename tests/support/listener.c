#include "support/listener.h"

#include "support/check.h"
#include "support/sandbox.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static struct sockaddr_in loopback(uint16_t port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

static int without_delay(int connection)
{
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return connection;
}

int loopback_connect(uint16_t port)
{
    const struct sockaddr_in address = loopback(port);
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(connection, (const struct sockaddr *)&address, sizeof address) == 0)
        return without_delay(connection);
    close(connection);
    return -1;
}

static _Noreturn void serve(int listening, int lifeline, connection_handler *handle, const void *context)
{
    close_descriptors_but(listening, lifeline);
    signal(SIGCHLD, SIG_IGN);
    struct pollfd watched[] = {{listening, POLLIN, 0}, {lifeline, POLLIN, 0}};
    while (poll(watched, 2, -1) > 0 && watched[1].revents == 0) {
        const int connection = accept(listening, NULL, NULL);
        if (connection >= 0 && fork() == 0) {
            close(listening);
            handle(without_delay(connection), lifeline, context);
            break;
        }
        close(connection);
    }
    _exit(0);
}

struct listener listener_start(connection_handler *handle, const void *context)
{
    struct sockaddr_in address = loopback(0);
    const int listening = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listening, (const struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(listening, 8), 0);
    assert_int_equal(getsockname(listening, (struct sockaddr *)&address, &(socklen_t){sizeof address}), 0);
    int lifeline[2];
    assert_int_equal(pipe(lifeline), 0);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        serve(listening, lifeline[0], handle, context);
    close(listening);
    close(lifeline[0]);
    return (struct listener){process, lifeline[1], ntohs(address.sin_port)};
}

void listener_stop(struct listener *listener)
{
    close(listener->lifeline);
    waitpid(listener->process, NULL, 0);
}
