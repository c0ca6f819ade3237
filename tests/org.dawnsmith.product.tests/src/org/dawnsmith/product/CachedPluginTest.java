package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cache of results, from one process to the next. */
class CachedPluginTest {
  private static final String RULE =
      """
      package p;
      import java.util.List;
      import org.dawnsmith.compiler.*;
      import org.dawnsmith.model.ObjectEdit;
      public class Slow implements Rule {
        public void apply(List<ObjectEdit> edits, RuleContext context) {
          context.cached("all", edits, () -> {
            System.err.println("working");
            var tag = context.current().read(edits.getFirst().target().source());
            context.write(tag.edit().putFloat(edits.getFirst().target().key().offset() + 32, %d).toData(tag.tag()), edits);
            context.note("version %<d");
            return List.of();
          });
        }
      }
      """;

  @TempDir Path home;
  private int builds;

  @Test
  void aPluginsWorkIsReusedUntilItsJarChangesThoughItsVersionDoesNot() {
    Harbor.copy("rows", home);
    var product =
        new Product(home, Map.of("DAWNSMITH_GAME", Harbor.FOLDER.resolve("game").toString()));
    install(1);
    Product.Result first = build(product);
    Product.Result again = build(product);
    Path results = home.resolve(".cache/dawnsmith/results");
    int items = SafeFiles.list(results).size();
    install(2);
    Product.Result changed = build(product);
    assertEquals(2 * items, SafeFiles.list(results).size(), "no piece of the check is reused");
    SafeFiles.LOCAL.delete(results);
    build(product);

    assertTrue(first.err().contains("working"), first.err());
    assertFalse(again.err().contains("working"), again.err());
    assertTrue((again.out() + again.err()).contains("version 1"), again.toString());
    assertTrue((changed.out() + changed.err()).contains("version 2"), changed.toString());
    assertEquals(packagesOf(0), packagesOf(1));
    assertNotEquals(packagesOf(1), packagesOf(2));
    assertEquals(packagesOf(3), packagesOf(2));
  }

  private void install(int number) {
    Path jar =
        new PluginSources(home.resolve("plugin"))
            .compile(Map.of("Slow", RULE.formatted(number)))
            .declare(
                "Bundle-Version: 1.0.0\nImport-Package: org.dawnsmith.compiler,org.dawnsmith.model,\n org.dawnsmith.packages\n",
                """
                <extension point='org.dawnsmith.compiler.rules'>
                  <rule id='com.example.Slow' class='p.Slow' buildOnly='true'>
                    <edits layout='Placement'/><writes class='808099D6'/>
                  </rule>
                </extension>
                """)
            .jar();
    Path installed =
        Folders.write(home.resolve(".local/share/dawnsmith/dropins/p.jar"), Folders.bytes(jar));
    assertTrue(installed.toFile().setLastModified(0));
  }

  private Product.Result build(Product product) {
    Product.Result result = product.run("build", "--project", "rows", "--out", "build" + builds++);
    assertEquals(0, result.code(), result.err());
    return result;
  }

  private Map<String, String> packagesOf(int build) {
    return Folders.hashes(home.resolve("build" + build + "/packages"));
  }
}
