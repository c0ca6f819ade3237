package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.ScriptUpdate;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptUpdateTest {
  @TempDir Path folder;
  private Workshop shop;
  private Path mod;

  @BeforeEach
  void install() {
    shop = Workshop.smallest(folder);
    Stream.of(
            "scripts/quay/quay.lua",
            "scripts/mill/mill.lua",
            "scripts/lib/old.lua",
            "scripts/lib/same.lua")
        .forEach(path -> shop.write(path, "return {}"));
    mod = shop.install().path();
    shop.write("scripts/quay/quay.lua", "return {1}");
    shop.write("scripts/new/new.lua", "return {2}");
    Stream.of("scripts/mill", "scripts/lib/old.lua")
        .map(shop.project()::resolve)
        .forEach(SafeFiles.LOCAL::delete);
  }

  @Test
  void leavesWhatAnInstallWouldAndWhatWasAddedByHand() {
    Path mine = Folders.write(mod.resolve("scripts/lib/mine.lua"), "return 3");

    assertEquals(
        new ScriptUpdate.Applied(
            List.of("scripts/new/new.lua", "scripts/quay/quay.lua"),
            List.of("scripts/lib/old.lua", "scripts/mill/mill.lua")),
        update(Mods.LOCAL));
    assertFalse(Files.exists(mod.resolve("scripts/mill")));
    assertEquals(new ScriptUpdate.Applied(List.of(), List.of()), update(Mods.LOCAL));
    assertTrue(mine.toFile().delete());
    Map<String, String> updated = Folders.hashes(mod);
    assertEquals(Folders.hashes(shop.install().path()), updated);
  }

  @Test
  void withoutTheListOnlyControllersAreDeletedAndTheListNeverLeadsOutside() {
    Path list =
        Folders.write(
            mod.resolve(".studio-sources.json"), "{\"version\":1,\"scripts\":[\"../../x.lua\"]}");
    assertRefused(() -> update(Mods.LOCAL), list, "not the path of a script");

    SafeFiles.LOCAL.delete(list);
    assertEquals(
        List.of("scripts/mill/mill.lua"), ((ScriptUpdate.Applied) update(Mods.LOCAL)).deleted());
    assertTrue(Files.exists(list));
  }

  @Test
  void anyOtherDifferenceWritesNothing() {
    shop.withMod(ModDetails.of(Workshop.ID, "1.0.1", "Test"))
        .replacing(Tag.of(0x200, 0), new byte[] {2})
        .write("sdk/tide.lua", "return 1");
    SafeFiles.LOCAL.delete(shop.project().resolve("scripts"));
    List<Object> before = shop.snapshot();

    String differences = ((ScriptUpdate.NeedsInstall) update(Mods.LOCAL)).differences().toString();
    Stream.of("mod.json has changed", "sdk/tide.lua is new", "no longer has any scripts")
        .forEach(part -> assertTrue(differences.contains(part), differences));
    assertEquals(before, shop.snapshot());
  }

  @Test
  void aLinkOrAMissingModIsRefused() throws IOException {
    Path link =
        Files.createSymbolicLink(
            mod.resolve("scripts/new"), Files.createDirectory(folder.resolve("elsewhere")));
    assertRefused(() -> update(Mods.LOCAL), "scripts/new", "plain folder");

    Files.delete(link);
    Mods.LOCAL.uninstall(shop.state());
    assertRefused(() -> update(Mods.LOCAL), "is not installed");
  }

  @Test
  void aFailureAtAnyStepLeavesTheOldScripts() {
    Map<String, String> before = Folders.hashes(mod);
    int steps = 0;
    while (true) {
      try {
        update(new Mods(new SafeFiles(new FailingDisk(steps++))));
        if (!Folders.hashes(mod).equals(before)) {
          break;
        }
      } catch (Refusal refusal) {
        assertEquals(before, Folders.hashes(mod), refusal::getMessage);
      }
      assertTrue(steps < 500);
    }
    assertEquals("return {1}", Folders.text(mod.resolve("scripts/quay/quay.lua")));
  }

  @Test
  void ifTheUndoFailsTooTheRecoveryFolderStays() {
    var disk =
        (Disk)
            Proxy.newProxyInstance(
                Disk.class.getClassLoader(),
                new Class<?>[] {Disk.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("delete")
                      && arguments[0].toString().endsWith(".lua")) {
                    throw new IOException("it is in use");
                  }
                  try {
                    return method.invoke(Disk.LOCAL, arguments);
                  } catch (InvocationTargetException e) {
                    throw e.getCause();
                  }
                });

    String message =
        assertRefused(
                () -> update(new Mods(new SafeFiles(disk))), "Not all files could be put back")
            .getMessage();
    Path recovery = Path.of(message.substring(message.lastIndexOf(' ') + 1));
    assertTrue(recovery.getFileName().toString().matches("\\.script-update-[0-9a-f]{32}"));
    assertTrue(
        Folders.text(recovery.resolve("restore.json"))
            .startsWith(
                "{\"version\":2,\"files\":[{\"RelativePath\":\"scripts/new/new.lua\",\"backup\":null},{\"RelativePath\":\"scripts/quay/quay.lua\",\"backup\":\"1.before\"}"));
    assertEquals(
        List.of("return {}", "return {1}"),
        Stream.of("1.before", "1.after").map(recovery::resolve).map(Folders::text).toList());
  }

  private ScriptUpdate update(Mods mods) {
    return mods.updateScripts(shop.state(), Workshop.QUIET);
  }
}
