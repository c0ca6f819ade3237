package org.dawnsmith.dropins.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Jars;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginFoldersTest {
  private static final String XML =
      "<plugin><extension point='a.b'><rule id='com.example.Tidy'><edits/></rule><layout id='com.example.Buoy'/></extension></plugin>";

  @TempDir Path temp;
  private Path user;
  private Path product;
  private PluginFolders folders;

  @BeforeEach
  void nameFolders() {
    user = temp.resolve("user");
    product = temp.resolve("product");
    folders = new PluginFolders(List.of(user, product), List.of());
  }

  @Test
  void anInstallReplacesTheUsersVersionAndOutranksTheProducts() {
    Path shared = jar(product.resolve("shared.jar"), "com.example.a;singleton:=true", "3.0.0", XML);
    jar(user.resolve("dropped in.JAR"), "com.example.a;singleton:=true", "1.0.0", XML);

    PluginJar installed =
        folders
            .install(jar(temp.resolve("a.jar"), "com.example.a; singleton:=true", "2.0.0", XML))
            .jar();

    assertEquals(List.of(installed.file()), SafeFiles.list(user));
    assertEquals(
        List.of("rule com.example.Tidy", "layout com.example.Buoy"), installed.contributions());
    assertEquals(
        List.of("com.example.a 2.0.0 NEW", "com.example.a 3.0.0 FAILED"), listed(List.of()));
    assertEquals(installed.file(), folders.remove("com.example.a"));
    assertEquals(shared, folders.remove("com.example.a"));
    assertRefused(() -> folders.remove("com.example.a"), "No plugin com.example.a");
  }

  @Test
  void theListTellsWhatHasChangedSinceTheStart() {
    for (String name : List.of("kept", "removed", "replaced")) {
      jar(user.resolve(name + ".jar"), "com.example." + name, "1.0.0", null);
    }
    List<Plugin> atStart =
        folders.scan().stream()
            .map(plugin -> new Plugin(plugin.jar(), Plugin.State.LOADED))
            .toList();

    folders.remove("com.example.removed");
    folders.install(jar(temp.resolve("next.jar"), "com.example.replaced", "1.1.0", null));
    Folders.write(user.resolve("torn.jar"), "not a jar");

    assertEquals(
        List.of(
            "com.example.kept 1.0.0 LOADED",
            "com.example.removed 1.0.0 REMOVED",
            "com.example.replaced 1.1.0 NEW",
            "torn  FAILED"),
        listed(atStart));
    assertEquals(user.resolve("torn.jar"), folders.remove("torn"));
  }

  @Test
  void whatCouldNotWorkIsNotInstalled() {
    Path file = temp.resolve("bad.jar");
    assertRefused(() -> folders.install(file), file);
    assertRefused(() -> folders.install(Folders.write(file, "text")), file, "as a jar");
    assertRefused(
        () -> folders.install(jar(file, "org.dawnsmith.rules", "9", null)), file, "of your own");
    assertRefused(() -> folders.install(jar(file, "com.example.a", "1", XML)), file, "singleton");
    assertRefused(
        () ->
            folders.install(
                jar(file, "com.example.a;singleton:=true", "1", "<plugin>\n<extension></plugin>")),
        file,
        "plugin.xml",
        "line 2");
    assertFalse(Files.exists(user));
  }

  private List<String> listed(List<Plugin> atStart) {
    return folders.plugins(atStart).stream()
        .map(plugin -> plugin.jar().id() + " " + plugin.jar().version() + " " + plugin.state())
        .toList();
  }

  private static Path jar(Path file, String symbolicName, String version, String xml) {
    return Jars.plugin(file, symbolicName, "Bundle-Version: " + version + "\n", xml);
  }
}
