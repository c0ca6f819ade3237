/*
 * A stand-in with the signature of Oodle's decoder and none of its code. The input is a 32-bit
 * decoded size, then a pattern that repeats to fill it. With the size's top bit set, runs follow
 * instead: a 16-bit number of bytes to copy, a 16-bit number of zeros to add, and those bytes.
 * Like the real one, it succeeds for any size up to the true one, and writes past that size.
 */
#include <stdint.h>
#include <string.h>

#define OVERRUN 256
#define RUNS 0x80000000u

static int expand(const uint8_t *input, const uint8_t *end, uint8_t *output, int64_t size) {
  memset(output, 0, size);
  for (int64_t at = 0; at < size;) {
    uint16_t run[2];
    if (end - input < 4) {
      return 0;
    }
    memcpy(run, input, 4);
    input += 4;
    if (end - input < run[0]) {
      return 0;
    }
    memcpy(output + at, input, run[0] < size - at ? run[0] : size - at);
    input += run[0];
    at += run[0] + run[1];
  }
  return 1;
}

int64_t OodleLZ_Decompress(const uint8_t *input, int64_t input_size, uint8_t *output, int64_t size,
                           int fuzz_safe, int check_crc, int verbosity, void *buffer,
                           int64_t buffer_size, void *callback, void *callback_data, void *scratch,
                           int64_t scratch_size, int thread_phase) {
  uint32_t decoded;
  if (!input || input_size <= 4 || !output || size < 0x4000 || size > 0x40000 || size % 0x4000
      || fuzz_safe != 1 || check_crc || verbosity || buffer || buffer_size || callback
      || callback_data || scratch || scratch_size || thread_phase != 3) {
    return -1;
  }
  memcpy(&decoded, input, 4);
  int runs = (decoded & RUNS) != 0;
  decoded &= ~RUNS;
  if (size > decoded) {
    return decoded / 2; /* Not zero, and still a failure. */
  }
  if (!runs) {
    for (int64_t i = 0; i < size; i++) {
      output[i] = input[4 + i % (input_size - 4)];
    }
  } else if (!expand(input + 4, input + input_size, output, size)) {
    return -1;
  }
  memset(output + size, 0xEE, OVERRUN);
  return size;
}
