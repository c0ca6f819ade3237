package org.dawnsmith.store.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.KilledStates;
import org.dawnsmith.model.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SupplementTest {
  @TempDir Path temp;
  private Path project;
  private Path file;

  @BeforeEach
  void copyProject() {
    project = Harbor.copy("statics", temp);
    file = project.resolve("dawnsmith.json");
  }

  @Test
  void itIsSortedWithOneItemALineAndExistsOnlyWhileItHoldsSomething() {
    var before = Folders.hashes(project);
    save(
        manifest ->
            manifest.withNeededPlugin("org.b", "2.0.0").withNeededPlugin("com.a", "1.10.0"));
    assertEquals(
        """
        {
          "version": 1,
          "plugins": {
            "com.a": "1.10.0",
            "org.b": "2.0.0"
          }
        }
        """,
        Folders.text(file));
    assertEquals(Map.of("com.a", "1.10.0", "org.b", "2.0.0"), read(project).neededPlugins());
    save(manifest -> manifest.withoutNeededPlugin("org.b").withoutNeededPlugin("com.a"));
    assertEquals(before, Folders.hashes(project));
  }

  @Test
  void unknownSectionsAndLineEndsSurviveASave() {
    Folders.write(
        file, "{\"tags\": [1.50, {\"é\": null}],\r\n\"version\": 1, \"notes\": {\"a\": \"<b>\"}}");
    save(manifest -> manifest.withName("Other").withNeededPlugin("com.a", "1"));
    assertEquals(
        """
        {
          "version": 1,
          "notes": {
            "a": "<b>"
          },
          "plugins": {
            "com.a": "1"
          },
          "tags": [
            1.50,
            {
              "é": null
            }
          ]
        }
        """
            .replace("\n", "\r\n"),
        Folders.text(file));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"version": 2}                                    | later Dawnsmith
          {"plugins": {}}                                   | version: it is missing
          {"version": 1, "plugins": {"a": "1"               | cut off
          {"version": 1, "plugins": ["a"]}                  | must be an object
          {"version": 1, "Plugins": {"a": "1"}}             | must be spelled
          {"version": 1, "plugins": {"a": "new"}}           | is not a version
          {"version": 1, "plugins": {"a b": "1"}}           | a plugin's id
          {"version": 1, "plugins": {"a": "1", "a": "2"}}   | twice
          <<<<<<< HEAD                                      | dawnsmith resolve
          ' '                                               | empty
          """)
  void aFileThatCannotBeReadStopsOpeningAndSaving(String text, String cause) {
    var folder = new ProjectFolder(project, SafeFiles.LOCAL);
    SavedManifest saved = folder.read(null);
    Folders.write(file, text);
    var before = Folders.hashes(project);
    assertRefused(() -> folder.read(saved), "dawnsmith.json", cause);
    assertRefused(() -> folder.commit(saved, step(saved.manifest()), Map.of()), "another program");
    assertEquals(before, Folders.hashes(project));
  }

  @Test
  void aKillAtAnyStepLeavesWhatTheManifestNeeds() {
    save(manifest -> manifest.withNeededPlugin("old", "1"));
    var disk = new KilledStates(project, temp.resolve("states"));
    var folder = new ProjectFolder(project, new SafeFiles(disk));
    SavedManifest saved = folder.read(null);
    folder.commit(saved, step(saved.manifest()), Map.of());
    var seen = new HashSet<String>();
    for (Path state : disk.states()) {
      Manifest found = read(state);
      seen.add(found.name().equals("New") + " " + found.neededPlugins().keySet());
    }
    assertEquals(Set.of("false [old]", "false [new, old]", "true [new, old]", "true [new]"), seen);
  }

  @Test
  void aFailedStepChangesNothingOrSaysWhatWasSaved() {
    save(manifest -> manifest.withNeededPlugin("old", "1"));
    for (int steps = 0; ; steps++) {
      Path copy = Folders.copy(project, temp.resolve("copy " + steps));
      var disk = new FailingDisk(steps);
      var folder = new ProjectFolder(copy, new SafeFiles(disk));
      SavedManifest saved = folder.read(null);
      try {
        folder.commit(saved, step(saved.manifest()), Map.of());
        assertEquals(step(saved.manifest()), read(copy));
      } catch (Refusal e) {
        if (e.getMessage().startsWith("The change is saved")) {
          assertEquals(step(saved.manifest()).withNeededPlugin("old", "1"), read(copy));
        } else {
          assertEquals(Folders.hashes(project), Folders.hashes(copy));
        }
      }
      if (!disk.hasFailed()) {
        assertTrue(steps > 10);
        return;
      }
    }
  }

  @Test
  void aLinkIsNotFollowed() throws IOException {
    Files.createSymbolicLink(file, temp.resolve("outside"));
    assertRefused(() -> read(project), "dawnsmith.json", "link");
    assertFalse(Files.exists(temp.resolve("outside")));
  }

  private static Manifest step(Manifest manifest) {
    return manifest.withName("New").withoutNeededPlugin("old").withNeededPlugin("new", "1");
  }

  private void save(UnaryOperator<Manifest> change) {
    var folder = new ProjectFolder(project, SafeFiles.LOCAL);
    SavedManifest saved = folder.read(null);
    folder.commit(saved, change.apply(saved.manifest()), Map.of());
  }

  private static Manifest read(Path folder) {
    return new ProjectFolder(folder, SafeFiles.LOCAL).read(null).manifest();
  }
}
