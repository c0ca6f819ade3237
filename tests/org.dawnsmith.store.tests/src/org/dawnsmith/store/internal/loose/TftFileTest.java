package org.dawnsmith.store.internal.loose;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.fixtures.LooseExample;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.json.JsonFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TftFileTest {
  private static final Path FILE = Path.of("a.thing.tft");
  private static final List<String> SOUND_TEXTS =
      List.of(
          LooseExample.TEXT, LooseExample.TEXT, new RandomTags(1).text(), new RandomTags(4).text());

  static TftFile imported(String text) {
    return TftText.read(new JsonFile(FILE, text));
  }

  private static String exported(TftFile file) {
    return new String(TftText.export(FILE, file), StandardCharsets.US_ASCII);
  }

  private static byte[] sealed(byte[] file) {
    if (file.length >= 64) {
      var crc = new CRC32();
      crc.update(file, 64, file.length - 64);
      ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(0x34, (int) crc.getValue());
    }
    return file;
  }

  @Test
  void theExampleComesOutByteForByteAndExportsAsItWasWritten() {
    byte[] bytes = imported(LooseExample.TEXT).toBytes();

    assertEquals(864, bytes.length);
    assertEquals(LooseExample.SHA_256, Sha256.of(bytes));
    String text = exported(TftFile.read(FILE, bytes));
    assertEquals(JsonParser.parseString(LooseExample.TEXT), JsonParser.parseString(text));
    assertTrue(
        text.startsWith("{\n  \"build\": ")
            && text.endsWith("\"unknown\": {},\n  \"version\": 1\n}\n"),
        text);
  }

  @Test
  void anyTreeShowsByItsFieldsAndImportsAsTheSameFile() {
    for (int seed = 0; seed < 20; seed++) {
      byte[] bytes = imported(new RandomTags(seed).text()).toBytes();
      String text = exported(TftFile.read(FILE, bytes));

      assertFalse(text.contains("\"bytes\""), "seed " + seed);
      assertTrue(
          text.contains("\"refs\": [],") && text.contains("\"unknown\": {},"), "seed " + seed);
      assertArrayEquals(bytes, imported(text).toBytes(), "seed " + seed);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "96,0x2E66,0.1",
    "96,0x7BFF,65500",
    "96,0x0001,6E-08",
    "100,0x3DCCCCCD,0.1",
    "100,0x4E6E6B28,1E+09",
    "100,0x7FC00001,\"0x7FC00001\"",
    "104,0x4341C37937E08000,10000000000000000",
    "104,0x4376345785D8A000,1E+17",
    "104,0x0000000000000001,5E-324",
    "104,0x8000000000000000,\"0x8000000000000000\""
  })
  void aFloatHasItsShortestSpelling(int offset, String bits, String spelled) {
    String text =
        new RandomTags(1).text().replaceAll("(real@" + offset + "\":\")\\w+", "$1" + bits);

    assertTrue(exported(imported(text)).contains("\"real@" + offset + "\": " + spelled + ","));
  }

  @Test
  void aStringThatIsNotUtf8IsExportedAsBytes() {
    // Three bytes, as many as the character that would stand in for them.
    TftFile file =
        imported(
            LooseExample.TEXT
                .replace("\"hi\"", "\"abc\"")
                .replace("\"unknown\": {}", "\"unknown\": {\"88\": \"f09f98\"}"));

    assertTrue(exported(file).contains("f09f9800\""), exported(file));
  }

  @Test
  void aMutatedFileIsRefusedWithItsPlaceOrSurvivesItsTextForm() {
    var random = new Random(21);
    List<byte[]> sound = SOUND_TEXTS.stream().map(text -> imported(text).toBytes()).toList();
    int accepted = 0;
    for (int round = 0; round < 800; round++) {
      byte[] bytes = sound.get(random.nextInt(sound.size())).clone();
      if (round % 10 == 9) {
        bytes = Arrays.copyOf(bytes, random.nextInt(bytes.length + 16));
      } else {
        bytes[random.nextInt(bytes.length)] =
            (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(5) - 1);
      }
      TftFile read;
      try {
        read = TftFile.read(FILE, sealed(bytes));
      } catch (Refusal e) {
        assertTrue(e.getMessage().startsWith(FILE + ": at byte 0x"), e.getMessage());
        continue;
      }
      accepted++;
      try {
        assertArrayEquals(bytes, imported(exported(read)).toBytes(), "round " + round);
      } catch (Refusal e) {
        assertNotEquals(
            List.of("{\"a\":\"x y\",\"b\":[1,2]}"), read.layout().enums(), e.getMessage());
        assertFalse(read.layout().enums().isEmpty(), e.getMessage());
      }
    }
    assertTrue(accepted > 50 && accepted < 600, "accepted " + accepted);
  }

  @Test
  void aMutatedTextIsRefusedWithItsFileOrGivesAFileThatReads() {
    var random = new Random(22);
    List<String> values =
        List.of(
            "-1",
            "0",
            "3",
            "2147483647",
            "1e99",
            "null",
            "true",
            "[]",
            "{}",
            "\"\"",
            "\"0x80800601\"",
            "\"@rows\"",
            "\"\\u0000\"",
            "\"\\ud800\"");
    for (int round = 0; round < 800; round++) {
      String text = SOUND_TEXTS.get(random.nextInt(SOUND_TEXTS.size()));
      List<MatchResult> tokens =
          Pattern.compile("\"[^\"]*\"|\\d+").matcher(text).results().toList();
      MatchResult token = tokens.get(random.nextInt(tokens.size()));
      TftFile file;
      try {
        file =
            imported(
                text.substring(0, token.start())
                    + values.get(random.nextInt(values.size()))
                    + text.substring(token.end()));
      } catch (Refusal e) {
        assertEquals(FILE, e.problem().file(), e.getMessage());
        continue;
      }
      assertArrayEquals(file.data(), TftFile.read(FILE, file.toBytes()).data(), "round " + round);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0|0|at byte 0x0, in the header: this is not a .tft file",
        "4|2|at byte 0x4, in the header: it has version 2",
        "6|1|at byte 0x6, in the header: a flag",
        "64|120|at byte 0x40, in the list of chunks: the chunk \"xame\" is unknown",
        "75|1|the chunk \"name\" claims 16777232 bytes",
        "82|65|at byte 0x52, in the chunk \"name\": the tag name \"A.thing\"",
        "112|32|in the chunk \"gnam\": the game name",
        "118|1|at byte 0x76, in the chunk \"gnam\": a flag, length, padding",
        "720|0|in the chunk \"refs\": the reference at 64 needs the placeholder FFFFFFFF",
        "780|3|a reference has kind 3"
      })
  void damageIsToldByItsPlaceAndCause(int at, byte value, String message) {
    byte[] bytes = imported(LooseExample.TEXT).toBytes();
    bytes[at] = value;

    String said = assertThrows(Refusal.class, () -> TftFile.read(FILE, sealed(bytes))).getMessage();
    assertTrue(said.contains(message), said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"label\": \"hi\"|\"lable\": \"hi\"|:2: fields.lable: class 80800500 has no field",
        "\"size\": 91|\"size\": -1|:2: fields.size: this must be a whole number",
        "#0x80A1B2C3|#0x80A1|:2: fields.rows[1].tag: the target",
        "\"unknown\": {}|\"unknown\": {\"90\": \"0000\"}|:14: unknown.90: these bytes pass the end",
        "\"unknown\": {}|\"unknown\": {\"64\": \"00\"}|:2: fields.rows[0].tag: the reference at 64 needs",
        "\"unknown\": {}|\"bytes\": \"00\"|either",
        "\"size\": 40|\"size\": 2000000000|over the limit",
        "\"refs\": []|\"refs\": [], \"refs\": []|:14: refs is there twice"
      })
  void aMistakeInTheTextIsToldByItsLineAndKey(String right, String wrong, String message) {
    String said =
        assertThrows(Refusal.class, () -> imported(LooseExample.TEXT.replace(right, wrong)))
            .getMessage();
    assertTrue(said.contains(message), said);
  }

  @Test
  void anEntryDiffersFromTheDataOnlyAtReferencesAndAnEditGivesTheEditedBytes() {
    var files =
        new LooseFiles(
            Map.of(
                "content/b.node.tft",
                LooseFile.of("content/b.node.tft", new byte[0]),
                "content/deep/n.node.tft",
                LooseFile.of("content/deep/n.node.tft", new byte[0])),
            Map.of("b.node", Tag.of(0x95C, 0), "deep/n.node", Tag.of(0x95C, 1)));
    var links = new LooseLinks(Manifest.named("m").withLooseFiles(files), "m", key -> false);
    for (int seed = 0; seed < 15; seed++) {
      TftFile file = imported(new RandomTags(seed).text());
      TftFile other = imported(new RandomTags(seed + 100).text());
      byte[] entry = links.compile(file);

      assertArrayEquals(
          file.toBytes(), TftEdits.withEntry(file, TagData.wrap(Tag.NONE, entry), links).toBytes());
      assertArrayEquals(
          other.toBytes(),
          TftEdits.withEntry(file, TagData.wrap(Tag.NONE, links.compile(other)), links).toBytes());
      for (TftReference reference : file.references()) {
        assertFalse(
            Arrays.equals(
                entry,
                reference.offset(),
                reference.end(),
                file.data(),
                reference.offset(),
                reference.end()));
        System.arraycopy(
            file.data(),
            reference.offset(),
            entry,
            reference.offset(),
            reference.end() - reference.offset());
      }
      assertArrayEquals(file.data(), entry);
    }
  }
}
