/* The key that a visitor logged in with, from the file that sshd names in SSH_USER_AUTH. sshd has proved it.
 */
#ifndef STORE_PUBLIC_KEY_H
#define STORE_PUBLIC_KEY_H

#include "store/file.h"

/* OpenSSH's largest key, RSA of 16384 bits, takes under 3 KiB; the rest is room for a certificate. */
enum { PUBLIC_KEY_SIZE = 8192 };

struct public_key {
    char text[PUBLIC_KEY_SIZE]; /* "TYPE BASE64" */
};

/* The file has a line for each method that succeeded. Takes the first "publickey TYPE BASE64", if any. */
bool public_key_parse(struct public_key *out, struct bytes methods);

#endif
