package org.dawnsmith.store.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.junit.jupiter.api.Test;

class AllocationFileTest {
  private static final Path FILE = Path.of("allocation.json");
  private static final String SOUND =
      """
      {"generated": "identity", "packages": ["0x095C", "0x095D"], "retired": {"c.x": "0x81AB8002"},
       "tags": {"a.x": "0x81AB8000", "b.x": "0x81AB8001", "d/e.x": "0x81ABA000"}}""";
  private static final byte[] LIKELY = "012CDx\"{}[],:\\".getBytes(StandardCharsets.US_ASCII);

  @Test
  void aMutatedFileIsRefusedByItsNameOrGivesEachNumberOnce() {
    var random = new Random(23);
    int accepted = 0;
    for (int round = 0; round < 2000; round++) {
      byte[] bytes = SOUND.getBytes(StandardCharsets.US_ASCII);
      bytes[random.nextInt(bytes.length)] =
          round % 4 == 0 ? (byte) random.nextInt() : LIKELY[random.nextInt(LIKELY.length)];
      AllocationFile read;
      try {
        int length = round % 10 == 0 ? random.nextInt(bytes.length) : bytes.length;
        read = AllocationFile.read(JsonFile.decode(FILE, Arrays.copyOf(bytes, length)));
      } catch (Refusal e) {
        assertEquals(FILE, e.problem().file(), e.getMessage());
        continue;
      }
      accepted++;
      AllocationFile grown = read.numbering(List.of("new.x"), taken -> 0x100);
      List<Tag> numbers =
          Stream.concat(grown.tags().values().stream(), grown.retired().values().stream()).toList();
      assertEquals(numbers.size(), Set.copyOf(numbers).size(), "round " + round);
      assertTrue(numbers.stream().allMatch(tag -> grown.packages().contains(tag.packageId())));
      assertEquals(grown, AllocationFile.read(JsonFile.decode(FILE, grown.bytes())));
    }
    assertTrue(accepted > 100 && accepted < 1500, "accepted " + accepted);
  }
}
