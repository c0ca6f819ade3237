package org.dawnsmith.fields.internal;

import static org.dawnsmith.fields.internal.Example.REGISTRY;
import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.fields.internal.classes.RegistryReader;
import org.dawnsmith.packages.world.Classes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegistryTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "86657"            | "90000"          | 1  | build.id is "90000", but Dawnsmith works with game build 86657
          "size": 40         | "size": "40"     | 3  | classes[0].size must be a number
          "offset": 24       | "offset": 2.5    | 6  | classes[0].fields[2].offset must be a whole number
          "offset": 24,      | ''               | 6  | classes[0].fields[2] has no "offset"
          "type": 3          | "type": 9        | 7  | classes[0].fields[3].type is 9, which is not in field_types
          "type": 2          | "type": "tagrf"  | 10 | classes[1].fields[0].type is "tagrf", which is no type; did you mean tagref?
          "0x80800501", "name": "s | "0x80800500", "name": "s | 8 | which an earlier class is too
          "0x0000ABCD"}      | "ABCD"}          | 6  | name_hash must be 0x and 8 hex digits
          "live_tier": 3     | "live_tier": 4   | 9  | from 1 to 3
          "id": 2            | "id": 7          | 15 | field_types[2].id must be 2
          "enums": [],       | "enums": [,      | 11 | not valid JSON
          "version": 1}      | "version": 2}    | 18 | version is not 1
          "version": 1}      | "version": 1     | 19 | the file is cut off
          "version": 1}      | "version": 1}}   | 18 | not valid JSON
          "format"           | "formal"         | 0  | not a tag registry
          """)
  void damageGetsOneMessageWithTheFileTheLineAndTheCause(
      String good, String bad, int line, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("r.json"), REGISTRY.replace(good, bad));

    Refusal refusal = assertRefused(() -> RegistryReader.read(file), cause);

    assertEquals(file, refusal.problem().file());
    assertEquals(line, refusal.problem().line(), refusal.getMessage());
  }

  @Test
  void aFileAsEditorsSaveItGivesTheSameClasses() throws IOException {
    String text =
        "\uFEFF"
            + REGISTRY
                .replace("\n", "\r\n")
                .replace("\"size\": 40", "\"size\": 40, \"parent\": null");
    for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
      Path file = Files.writeString(folder.resolve("r.json"), text, charset);

      assertEquals(Example.CLASSES.all(), RegistryReader.read(file));
    }
  }

  @Test
  void aByteThatIsNotUtf8IsRefusedWithItsLine() throws IOException {
    String text = REGISTRY.replaceFirst("\\{", "{\n\"note\": \"caf\u00E9\",");
    Path file = Files.writeString(folder.resolve("r.json"), text, StandardCharsets.ISO_8859_1);

    Refusal refusal = assertThrows(Refusal.class, () -> RegistryReader.read(file));

    assertEquals(2, refusal.problem().line(), refusal.getMessage());
    assertTrue(refusal.getMessage().contains("not UTF-8 text"), refusal.getMessage());
  }

  @Test
  void aWidthIsTheFirstThatApplies() {
    ClassSet classes =
        Example.classes(
            """
            {'class': '0x7F000000', 'name': 'c', 'size': 12, 'fields': [
              {'name': 'a', 'offset': 0, 'type': 'u32', 'length': 3},
              {'name': 'b', 'offset': 0, 'type': 'struct', 'struct': '0x7F000000'},
              {'name': 'c', 'offset': 0, 'type': 'flags', 'element_scalar': 'u16'},
              {'name': 'd', 'offset': 0, 'type': 'inline_array', 'element_scalar': 'u16', 'count': 5},
              {'name': 'hidden', 'offset': 0, 'type': 'enum'},
              {'name': 'e', 'offset': 0, 'type': 'quat'}]}""");

    assertEquals(
        List.of(3, 12, 2, 10, 16),
        classes.members(0x7F000000).stream().map(ClassMember::width).toList());
  }

  @Test
  void aPluginGoesBeforeTheRegistryAndThatBeforeOurOwn() throws IOException {
    String plugin =
        """
        <plugin><extension point="org.dawnsmith.fields.classes">
          <descriptions id="com.example.Doors" file="org/dawnsmith/fields/internal/doors.json"/>
          <descriptions id="com.example.Lost" file="lost.json"/>
        </extension></plugin>""";
    var known = new KnownClasses(new ClassPathRegistry().add("com.example", plugin).registry());
    Path registry =
        Files.writeString(
            folder.resolve("r.json"),
            Example.registryOf(
                """
                {'class': '0x80800500', 'name': 'hidden', 'size': 8, 'fields': []},
                {'class': '0x808099D6', 'name': 'theirs', 'size': 8, 'fields': []},
                {'class': '0x808099D8', 'name': 'only_named', 'fields': []}"""));

    ClassSet all = known.with(Optional.of(registry));

    assertEquals("door", all.find(0x80800500).orElseThrow().name());
    assertEquals("theirs", all.find(Classes.PLACEMENT_TABLE).orElseThrow().name());
    assertEquals("placement", all.find(Classes.PLACEMENT_ROW).orElseThrow().name());
    assertSame(all, known.with(Optional.of(registry)));
    assertTrue(
        known.leftOut().getFirst().message().matches("lost.json: .*no such file.*com.example.*"));
    Files.delete(registry);
    assertRefused(() -> known.with(Optional.of(registry)), registry, "no such file");
  }
}
