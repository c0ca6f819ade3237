package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the launched product does when its surroundings fail it. */
class DamageTest {
  @TempDir Path home;

  @Test
  void aCacheThatStillParsesButSaysSomethingElseIsMadeAgain() {
    var product = Product.inEquinox(home);
    String plugins = product.run("plugins").out();
    assertTrue(plugins.contains("StaticInstance"), plugins);
    Path state = SafeFiles.list(home.resolve(".cache/dawnsmith/installations")).getFirst();
    int damaged = 0;
    for (String name : Folders.hashes(state).keySet()) {
      String text = new String(Folders.bytes(state.resolve(name)), StandardCharsets.ISO_8859_1);
      if (text.contains("org.dawnsmith.cli")) {
        String garbled = text.replace("org.dawnsmith.cli", "org.dawnsmith.xxx");
        Folders.write(state.resolve(name), garbled.getBytes(StandardCharsets.ISO_8859_1));
        damaged++;
      }
    }

    Product.Result again = product.run("plugins");

    assertTrue(damaged > 0);
    assertEquals(plugins, again.out(), again.err());
  }

  @Test
  void aResultThatCannotBeWrittenIsAFailure() throws IOException {
    var builder =
        new ProcessBuilder(Product.FOLDER.resolve("dawnsmith").toString(), "status", "--json")
            .directory(Harbor.copy("rows", home).toFile())
            .redirectOutput(new File("/dev/full"))
            .redirectError(home.resolve("err").toFile());
    builder.environment().keySet().removeIf(name -> name.matches("XDG_.*|DAWNSMITH_.*"));
    builder.environment().put("HOME", home.toString());
    builder.environment().put("DAWNSMITH_JAVA_OPTS", "-Ddawnsmith.noClassCache=true");

    assertEquals(1, builder.start().onExit().join().exitValue());
    String said = Folders.text(home.resolve("err"));
    assertTrue(said.contains("dawnsmith: cannot write to standard output: "), said);
  }
}
