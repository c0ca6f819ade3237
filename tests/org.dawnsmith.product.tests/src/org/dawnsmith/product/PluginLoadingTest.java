package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plugins with code, as the product installs, replaces and runs them. */
class PluginLoadingTest {
  private static final String IMPORTS =
      "Import-Package: org.dawnsmith.cli,org.dawnsmith.core,\n org.dawnsmith.core.geometry,org.dawnsmith.model,picocli\n";
  private static final String COMMAND =
      "<extension point='org.dawnsmith.cli.commands'><command id='hello' class='p.Hello'/></extension>";

  @TempDir Path home;
  private Product product;
  private PluginSources plugin;

  @BeforeEach
  void writePlugin() {
    product = new Product(home);
    plugin = new PluginSources(home.resolve("my plugin + ü"));
    say("one");
  }

  @Test
  void anUpdateIsTriedFirstAndCommandsThatStartTogetherAllGetIt() {
    Path dropins = home.resolve(".local/share/dawnsmith/dropins");
    Folders.write(
        dropins.resolve("first.jar"), Folders.bytes(plugin.declare(IMPORTS, COMMAND).jar()));
    say("two");

    for (Map.Entry<String, String> fault :
        Map.of(
                "Import-Package: org.dawnsmith.cli;version=\"[9,10)\"\n",
                "org.dawnsmith.cli",
                IMPORTS + "Bundle-Activator: p.Absent\n",
                "p.Absent",
                "Import-Package: picocli\n",
                "Subcommand")
            .entrySet()) {
      Product.Result refused =
          product.run("plugin", "install", plugin.declare(fault.getKey(), COMMAND).jar());
      assertEquals(1, refused.code());
      assertHas(refused.err(), "cannot load", fault.getValue());
    }
    assertEquals(new Product.Result(0, "one\n", ""), product.run("hello"));

    succeeds(
        product.run(
            "plugin", "install", plugin.declare(IMPORTS, COMMAND.replace("hello", "hi")).jar()));
    List<Product.Running> together = Stream.generate(() -> product.start("hi")).limit(3).toList();
    together.forEach(command -> assertEquals(new Product.Result(0, "two\n", ""), command.finish()));
  }

  @Test
  void anInstallReportsEachMisspeltName() {
    plugin.declare(
        IMPORTS,
        """
        <extention/>
        <extension point='org.dawnsmith.compiler.rulez'/>
        <extension point='org.dawnsmith.compiler.rules'>
          <rul/>
          <rule id='p.A' class='p.Hello' buildonly='true'><edits layout='Placment' kind='Transfrm'/></rule>
        </extension>
        <extension point='org.dawnsmith.ui.overlays'><overlay id='p.O' class='p.NoOverlay'/></extension>
        <extension point='org.eclipse.ui.handlers'><handler class='org.dawnsmith.ui.Injected:p.NoHandler'/></extension>
        """);

    Product.Result installed = succeeds(product.run("plugin", "install", plugin.jar()));

    assertHas(
        installed.err(),
        "\"extention\"; did you mean extension?",
        "rulez\"; did you mean org.dawnsmith.compiler.rules?",
        "\"rul\"; did you mean rule?",
        "\"buildonly\"; did you mean buildOnly?",
        "layout \"Placment\"; did you mean Placement?",
        "kind \"Transfrm\"",
        "p.Hello, which does not implement org.dawnsmith.compiler.Rule",
        "p.NoOverlay",
        "p.NoHandler");
  }

  @Test
  void aBuildFolderRunsAsItIsNowAndItsValidatorBlocksNoRepair() {
    String light = "810B8013/Light/200";
    String game = Harbor.FOLDER.resolve("game").toString();
    Harbor.copy("rows", home);
    var developer =
        new Product(
            home, Map.of("DAWNSMITH_PLUGINS", plugin.classes().toString(), "DAWNSMITH_GAME", game));
    plugin.declare(IMPORTS, COMMAND);
    assertEquals("one\n", succeeds(developer.run("hello")).out());
    succeeds(developer.run("set", light, "--position", 0, 0, 150, "--project", "rows"));

    plugin.compile(
        Map.of(
            "Low",
            """
            package p;
            import org.dawnsmith.core.Problem;
            import org.dawnsmith.model.*;
            public class Low implements Validator {
              public void validate(Manifest manifest, java.util.function.Consumer<Problem> problems) {
                for (ObjectEdit edit : manifest.edits().values()) {
                  if (edit.values().position() != null && edit.values().position().z() > 140) {
                    problems.accept(Problem.error("too high").about(edit.key()));
                  }
                }
              }
            }
            """));
    Folders.write(
        plugin.classes().resolve("plugin.xml"),
        "<plugin><extension point='org.dawnsmith.model.validators'><validator id='p.Low' class='p.Low'/></extension></plugin>");

    String error = light + ": too high (validator p.Low of com.example.p)";
    assertHas(developer.run("build", "--project", "rows").err(), error);
    succeeds(developer.run("revert", light, "--project", "rows"));
    assertHas(
        developer.run("set", light, "--position", 0, 0, 150, "--project", "rows").err(), error);
  }

  @Test
  void theLayoutTheKindAndTheRuleOfOneEditEachMakeTheirPluginNeededAndAMistakeInOneAnError() {
    Map<String, String> code =
        Map.of(
            "Head",
            """
            package p;
            import java.util.List;
            import org.dawnsmith.compiler.*;
            import org.dawnsmith.model.*;
            import org.dawnsmith.packages.*;
            public class Head implements Layout, Rule {
              public List<Row> rows(Catalog tags, Tag tag) { return List.of(new Row(tag, 0, 8, 0, 0)); }
              public Values read(Catalog tags, Row row) { return Values.NONE.withScale(1f); }
              public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {}
              public void apply(List<ObjectEdit> edits, RuleContext context) {}
            }
            """);
    var folders = new ArrayList<String>();
    Map.of(
            "compiler.layouts",
            "<layout id='p.Head' class='p.Head' fields='scale' sourceClass='8080713A'/>",
            "model.editKinds",
            "<kind id='p.Behead' effect='removes' layouts='p.Head'/>",
            "compiler.rules",
            "<rule id='p.Idle' class='p.Head'><edits layout='p.Head' kind='p.Behead'/></rule>")
        .forEach(
            (point, element) -> {
              var one = new PluginSources(home.resolve(point), "p." + point).compile(code);
              one.declare(
                  "DynamicImport-Package: *\n",
                  "<extension point='org.dawnsmith.%s'>%s</extension>".formatted(point, element));
              folders.add(one.classes().toString());
            });
    Path project = Harbor.copy("rows", home);
    var user =
        new Product(
            home,
            Map.of(
                "DAWNSMITH_PLUGINS",
                String.join(File.pathSeparator, folders),
                "DAWNSMITH_GAME",
                Harbor.FOLDER.resolve("game").toString()));

    Product.Result removed = succeeds(user.run("remove", "810B8013/p.Head/0", "--project", "rows"));

    assertHas(removed.err(), "Sunrise Studio does not know the kind \"behead\"");
    assertHas(
        Folders.text(project.resolve("dawnsmith.json")),
        "p.compiler.layouts",
        "p.model.editKinds",
        "p.compiler.rules");

    Path xml = home.resolve("compiler.rules/classes/plugin.xml");
    Folders.write(
        xml,
        Folders.text(xml)
            .replace("</rule>", "<edits layout='Ligt'/><edits layout='org.absent.Row'/></rule>")
            .replace(
                "</plugin>",
                "<extension point='org.dawnsmith.compiler.rule'/><extension point='org.dawnsmith.ui.overlay'/></plugin>"));
    Product.Result check = user.run("check", "--project", "rows");
    assertEquals(1, check.code());
    assertEquals(
        2,
        (check.out() + check.err())
            .lines()
            .filter(line -> line.contains("needs this plugin"))
            .count(),
        check::toString);
    assertHas(check.out() + check.err(), "Ligt", "compiler.rule\"");
    assertHas(
        new Product(home, Map.of("DAWNSMITH_GAME", Harbor.FOLDER.resolve("game").toString()))
            .run("extract", "810B8006", "out.bin", "--project", "rows")
            .err(),
        "needs the plugin p.compiler");
    assertFalse(Files.exists(home.resolve("out.bin")));
  }

  private void say(String word) {
    plugin.compile(
        Map.of(
            "Hello",
            """
            package p;
            @picocli.CommandLine.Command
            public class Hello implements org.dawnsmith.cli.Subcommand {
              public boolean run(org.dawnsmith.cli.CommandContext context) {
                context.print("%s");
                return true;
              }
            }
            """
                .formatted(word)));
  }

  private static Product.Result succeeds(Product.Result result) {
    assertEquals(0, result.code(), result.err());
    return result;
  }

  private static void assertHas(String text, String... parts) {
    for (String part : parts) {
      assertTrue(text.contains(part), () -> part + " is not in: " + text);
    }
  }
}
