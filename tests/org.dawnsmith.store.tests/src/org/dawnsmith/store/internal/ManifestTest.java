package org.dawnsmith.store.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonPrimitive;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.store.internal.delta.Delta;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.StudioJson;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestTest {
  private static final Path FILE = Path.of("sunrise.project.json");
  private static final String ROWS = Folders.text(Harbor.FOLDER.resolve("rows").resolve(FILE));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "harbor/rows/sunrise.project.json",
        "harbor/statics/sunrise.project.json",
        "version-7.json"
      })
  void anotherImplementationsManifestSavesBackByteForByte(String path) {
    byte[] bytes = Folders.bytes(Harbor.FOLDER.resolveSibling(path));
    JsonFile file = JsonFile.decode(FILE, bytes);

    assertArrayEquals(bytes, ManifestWriter.write(ManifestReader.read(file), file.lineEnd()));
  }

  @Property(seed = "1", tries = 300)
  void anyManifestComesBackEqualAndIsWrittenTheSameAgain(@ForAll long seed) {
    Manifest manifest = new RandomManifests(seed).next();
    byte[] bytes = ManifestWriter.write(manifest, "\n");

    Manifest read = ManifestReader.read(JsonFile.decode(FILE, bytes));

    assertEquals(manifest, read);
    assertArrayEquals(bytes, ManifestWriter.write(read, "\n"));
  }

  @Property(seed = "2", tries = 300)
  void theVersionIsTheLowestThatTheFilesOwnPropertiesAllow(@ForAll long seed) {
    String text =
        new String(
            ManifestWriter.write(new RandomManifests(seed).next(), "\n"),
            StandardCharsets.US_ASCII);
    List<String> features =
        List.of(
            "changes",
            "objectEdits",
            "wideHashes",
            "configBindings",
            "objectNames",
            "objectGroups",
            "collisionParts");
    int expected =
        IntStream.rangeClosed(1, 7)
            .filter(version -> text.contains('"' + features.get(version - 1) + '"'))
            .max()
            .orElseThrow();

    assertTrue(text.startsWith("{\n  \"version\": " + expected + ",\n"), text);
  }

  @ParameterizedTest
  @CsvSource({
    "1,1",
    "0.1,0.1",
    "-0.0,-0",
    "123456789,123456790",
    "0.0001,0.0001",
    "0.00001,1E-05",
    "1e9,1E+09",
    "1.5e14,1.5E+14",
    "999999900,999999900",
    "1.4e-45,1E-45",
    "-3.4028235e38,-3.4028235E+38"
  })
  void floatsAreSpelledAsDotNetSpellsThem(float value, String expected) {
    assertEquals(
        expected,
        new String(StudioJson.write(new JsonPrimitive(value), "\n"), StandardCharsets.US_ASCII));
  }

  @Test
  void stringsAreEscapedAsDotNetEscapesThem() {
    byte[] json =
        StudioJson.write(new JsonPrimitive("a/\\\t\"&'+<>`é\u007F\u0001\uD83D\uDE00"), "\n");

    assertEquals(
        "\"a/\\\\\\t"
            + "U0022U0026U0027U002BU003CU003EU0060U00E9U007FU0001UD83DUDE00\"".replace("U", "\\u"),
        new String(json, StandardCharsets.US_ASCII));
  }

  @Test
  void aDeltaFileMatchesTheSecondImplementationsAndKeepsItsPlusSigns() {
    for (Path file : SafeFiles.list(Harbor.FOLDER.resolve("rows/deltas"))) {
      String written =
          new String(
              DeltaJson.write(DeltaJson.read(file, Folders.bytes(file))), StandardCharsets.UTF_8);
      assertEquals(Folders.text(file).replace("\r\n", "\n"), written);
    }
    byte[] file = DeltaJson.write(Delta.between(new byte[0], new byte[] {-5, -17, -1}));
    assertTrue(new String(file, StandardCharsets.UTF_8).contains("\"++//\""));
  }

  @Test
  void formsThatStudioRefusesAreReadAsTheSameProject() {
    String relaxed =
        Pattern.compile("[0-9A-F]{64}\"")
            .matcher(ROWS)
            .replaceAll(hash -> hash.group().toLowerCase(Locale.ROOT))
            .replace("deltas/", "deltas\\\\")
            .replace("\"PlacementTransform\"", "0")
            .replace("\"Light\"", "\"light\"");

    for (Charset charset :
        List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      for (String mark :
          charset.equals(StandardCharsets.UTF_8) ? List.of("", "\uFEFF") : List.of("\uFEFF")) {
        JsonFile file = JsonFile.decode(FILE, (mark + relaxed).getBytes(charset));
        assertEquals(
            ROWS,
            new String(
                ManifestWriter.write(ManifestReader.read(file), file.lineEnd()),
                StandardCharsets.UTF_8));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version": 6           | "version": 8                 | json:2: version: project version 8 is not understood
          "version": 6           | "version": 5                 | needs version 6
          "addedAssets": []      | "addedAssets": [], "hats": 1 | json:24: hats: the property "hats" is not understood
          "addedAssets": []      | "AddedAssets": []            | it is spelled "addedAssets"
          "addedAssets": [],     | ''                           | addedAssets: this must be a list, but it is missing
          "addedAssets": []      | "addedAssets": [,]           | json:24: this is not valid JSON
          "name": "Harbor"       | "name": " "                  | name cannot be blank
          2165014534,            | 2163138560,                  | 80EEE000 is listed twice
          2163138560             | 2163138560.0                 | json:6: changes[0].tagHash: this must be a whole number
          "originalSize": 333    | "originalSize": -1           | a size cannot be negative
          "deltas/80EEE000       | "deltas/../../80EEE000       | must stay inside the project's deltas folder
          "deltas/80EEE000       | "C:/deltas/80EEE000          | must stay inside the project's deltas folder
          "A550BF                | "A550                        | a SHA-256 of 64 hex digits
          "scale": 2             | "scale": 0                   | 810B8013/Light/200: the scale must be finite and not zero
          "scale": 2             | "scale": 1e99                | the scale must be finite
          "scale": 2             | "scale": "2"                 | must be a number, but it is the text "2"
          "scale": 2             | "scale": null                | the edit sets no value
          "scale": 2             | "rotation": [0, 0, 0, 2]     | a quaternion of length 1
          "scale": 2             | "position": [0, 0]           | must have 3 numbers
          "scale": 2             | "minimum": [0, 0, 0]         | must both be given
          "identity": 77         | "identity": -1               | from 0 to 18446744073709551615
          "name": "Crate"        | "name": "Crate "             | cannot start or end with a space
          "name": "Dock",        | "name": "D", "collisionParts": [], | collision parts need project version 7
          """)
  void aFaultIsRefusedWithItsPlaceAndCause(String good, String bad, String message) {
    String text = ROWS.replaceFirst(Pattern.quote(good), Matcher.quoteReplacement(bad));

    assertRefused(() -> read(text.getBytes(StandardCharsets.UTF_8)), FILE, message);
  }

  @Test
  void aFileThatIsCutOffOrInAnotherEncodingSaysSo() {
    assertRefused(() -> read(ROWS.substring(0, 900).getBytes(StandardCharsets.UTF_8)), "cut off");
    assertRefused(() -> read(new byte[0]), "empty");
    assertRefused(
        () -> read(ROWS.replace("Crate", "Caisse à eau").getBytes(StandardCharsets.ISO_8859_1)),
        "json:",
        "UTF-8");
    assertRefused(
        () -> read("[".repeat(100_000).getBytes(StandardCharsets.UTF_8)), "nested too deeply");
  }

  @Property(seed = "3", tries = 1500)
  void damagedJsonOpensOrIsRefusedByName(@ForAll long seed) {
    var random = new Random(seed);
    boolean ofDelta = random.nextInt(4) == 0;
    byte[] bytes =
        ofDelta
            ? DeltaJson.write(
                Delta.between(new byte[40], "another text".getBytes(StandardCharsets.UTF_8)))
            : ManifestWriter.write(new RandomManifests(seed).next(), "\n");
    String likely = "0123456789-e.,:\"[]{}\\ nA";
    for (int i = random.nextInt(3); i >= 0; i--) {
      bytes[random.nextInt(bytes.length)] =
          random.nextInt(8) == 0
              ? (byte) random.nextInt()
              : (byte) likely.charAt(random.nextInt(likely.length()));
    }

    try {
      if (ofDelta) {
        assertNotNull(DeltaJson.read(FILE, bytes));
      } else {
        Manifest manifest = read(bytes);
        assertEquals(manifest, read(ManifestWriter.write(manifest, "\n")));
      }
    } catch (Refusal e) {
      assertEquals(FILE, e.problem().file());
    }
  }

  private static Manifest read(byte[] bytes) {
    return ManifestReader.read(JsonFile.decode(FILE, bytes));
  }
}
