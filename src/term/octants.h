/* The characters that show a pattern of 2x4 dots, as gfx/resolve.h numbers them. */
#ifndef TERM_OCTANTS_H
#define TERM_OCTANTS_H

#include <stdint.h>

enum { FIRST_OCTANT = 0x1cd00 };

/*
 * 0 for the eight patterns whose characters lie outside Block Elements and the octants, and which terminals
 * that draw all the others may lack. Their inverses have one.
 */
uint32_t octant_character(uint8_t pattern);

#endif
