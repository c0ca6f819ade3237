/*
 * A stand-in with the signature of Oodle's decoder and none of its code. The input is a 32-bit
 * decoded size, then a pattern that repeats to fill it. Like the real one, it succeeds for any
 * size up to the true one, and writes past the size that it is given.
 */
#include <stdint.h>
#include <string.h>

#define OVERRUN 256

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
  if (size > decoded) {
    return decoded / 2; /* Not zero, and still a failure. */
  }
  for (int64_t i = 0; i < size; i++) {
    output[i] = input[4 + i % (input_size - 4)];
  }
  memset(output + size, 0xEE, OVERRUN);
  return size;
}
