package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rows of a sheet that add and remove objects. */
class ApplyRowsTest extends OnTheSample {
  private static final String TITLES = "key,copy_of,model,name,x,y,z,qz,scale,removed\n";

  private JsonObject bollard;
  private String key;
  private String mesh;

  @BeforeEach
  void findBollard() {
    bollard = first("bollard", "static");
    key = text(bollard, "key");
    mesh = text(bollard, "mesh");
  }

  private String apply(String rows) {
    Shell.Result result = pipe(TITLES + rows, "apply", "-");
    assertEquals(0, result.code(), result::toString);
    return result.out();
  }

  private List<JsonObject> added() {
    return objects("--mesh", mesh).stream()
        .filter(each -> each.get("installed").isJsonNull())
        .toList();
  }

  @Test
  void aDryRunSeesWhatTheScriptThatFeedsItHasSaved() {
    byte[] sheet = ("key,scale\n" + key + ",3\n").getBytes(StandardCharsets.UTF_8);
    var script =
        new FilterInputStream(new ByteArrayInputStream(sheet)) {
          @Override
          public int read(byte[] bytes, int start, int count) throws IOException {
            ok("set", key, "--scale", 3);
            return super.read(bytes, start, count);
          }
        };

    Shell.Result result =
        new Shell(home)
            .piping(script, piped, "apply", "-", "--dry-run", "--project", project, "--game", game);

    assertTrue(result.out().startsWith("No changes"), result::toString);
  }

  @Test
  void oneStepCopiesPlacesAndRemoves() {
    var empty = Folders.hashes(project);
    apply(
        ",%1$s,,Left,-20,,,,2,\n,,%2$s,Right,-19,3,1.5,,,no\n%1$s,,,,,,,,,YES\n"
            .formatted(key, mesh));

    List<Float> source = numbers(bollard, "position");
    JsonObject copy = first("Left", "static");
    assertEquals(List.of(-20f, source.get(1), source.get(2)), numbers(copy, "position"));
    assertEquals(2, copy.get("scale").getAsFloat());
    assertEquals(List.of(-19f, 3f, 1.5f), numbers(first("Right", "static"), "worldPosition"));
    assertFalse(ok("objects", "--mesh", mesh).contains(key + " "));
    ok("undo");
    assertEquals(empty, Folders.hashes(project));
  }

  @Test
  void rowsAddEntitiesLightsAndSpawnPointsOnceAndRemoveEntities() {
    String rows =
        ",crate_01,,,9,,,,,\n,,%s,,9,6,1.6,,,\n,%s,,,-30,,,,,\n,%s,,,-17,,,,1,\n%s,,,,,,,,,yes\n"
            .formatted(
                text(first("barrel_01", "entity"), "entity"),
                text(first("", "light"), "key"),
                text(first("", "spawn"), "key"),
                text(first("fish_stall_01", "entity"), "key"));
    apply(rows);
    SafeFiles.LOCAL.delete(project.resolve(".local"));
    apply(rows);

    assertEquals(
        List.of("entity 9.0", "entity 9.0", "light -30.0", "spawn -17.0"),
        objects().stream()
            .filter(each -> each.get("installed").isJsonNull())
            .map(each -> text(each, "kind") + " " + numbers(each, "worldPosition").getFirst())
            .sorted()
            .toList());
    assertEquals(List.of(), objects("--name", "fish_stall_01"));
  }

  @Test
  void aSheetThatIsAppliedAgainAddsOnlyWhatIsMissing() {
    String rows =
        ",%1$s,,,-20,,,0.3,,\n,%1$s,,,-20,,,0.3,,\n,,%2$s,,-19,3,1.5,,,\n".formatted(key, mesh);
    apply(rows);
    assertEquals(3, added().size());
    SafeFiles.LOCAL.delete(project.resolve(".local")); // As in another clone.
    assertTrue(apply(rows).contains("row 3 adds this object, which the project has already"));

    ok("set", text(added().get(0), "key"), key, "--by", 0, 5, 0);
    var files = Folders.hashes(project);
    apply(rows);
    assertEquals(files, Folders.hashes(project));

    String removal = text(added().get(1), "key") + ",,,,,,,,,yes\n";
    apply(removal);
    assertTrue(apply(removal).contains("gone already"));
    assertEquals(2, added().size());
    apply(rows + ",%s,,,-22,,,,,\n".formatted(key));
    assertEquals(4, added().size());
  }

  @Test
  void aBadRowRefusesTheBatchWithItsPlace() {
    String trigger = text(objects("--kind", "trigger").getFirst(), "key");
    String holder = text(first("town", "holder"), "key");
    var files = Folders.hashes(project);
    Map.ofEntries(
            Map.entry(",nothing,,,1,,,,,", "copy_of"),
            Map.entry(",bollard,,,1,,,,,", "copy_of"),
            Map.entry("," + trigger + ",,,1,,,,,", "copy_of"),
            Map.entry(",%1$s,%2$s,,1,2,3,,,", "model"),
            Map.entry(",,8E+12,,1,2,3,,,", "model"),
            Map.entry(",," + trigger.substring(0, 8) + ",,1,2,3,,,", "model"),
            Map.entry(",,%2$s,,1,2,,,,", "z"),
            Map.entry(",%1$s,,,east,,,,,", "x"),
            Map.entry(",%1$s,,,,,,90,,", "qz"),
            Map.entry(",%1$s,,,,,,,0,", "scale"),
            Map.entry(",%1$s,," + "n".repeat(201) + ",,,,,,", "name"),
            Map.entry(",%1$s,,,,,,,,yes", "removed"),
            Map.entry("%1$s,,,,,,,,,maybe", "removed"),
            Map.entry(trigger + ",,,,,,,,,yes", "removed"),
            Map.entry("%1$s,%1$s,,,1,,,,,", "key"),
            Map.entry(holder + ",,,,,,,,,yes", "key"),
            Map.entry(",,,,,,,,,yes", "key"),
            Map.entry(",,,,1,2,3,,,", "key"))
        .forEach(
            (row, column) -> {
              String rows = (",%1$s,,,-20,,,,,\n" + row).formatted(key, mesh);
              Shell.Result result = pipe(TITLES + rows, "apply", "-");
              assertEquals(1, result.code(), row);
              assertTrue(
                  result.err().contains("row 3, column " + column + ": "), row + result.err());
            });
    assertEquals(files, Folders.hashes(project));
  }

  @Test
  void aSheetNeedsNoKeyColumnAndARowCanLeaveItsCollision() {
    assertEquals(
        0, pipe("Name;Copy of;X;Collision\n#1;" + key + ";-20,5;Stays\n", "apply", "-").code());

    JsonObject copy = added().getFirst();
    assertEquals("#1", text(copy, "name"));
    assertEquals(-20.5f, numbers(copy, "position").getFirst());
    assertTrue(Folders.text(project.resolve("dawnsmith.json")).contains(text(copy, "key")));
  }

  @Test
  void aRowThatWasAppliedSaysThatItsNewChoiceOfCollisionIsNotSaved() {
    String sheet = "copy_of,x,collision\n" + key + ",-20,";
    pipe(sheet + "follows\n", "apply", "-");

    var again = pipe(sheet + "stays\n", "apply", "-");

    assertTrue((again.out() + again.err()).contains("set --collision"));
    assertEquals(1, added().size());
  }
}
