package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code and the declarations of the guide, as one plugin. */
class PluginGuideTest {
  private static final String GUIDE = Folders.text(Checkout.ROOT.resolve("docs/plugins.md"));
  private static final Pattern CLASS = Pattern.compile("public final class (\\w+)");
  private static final String TEMPLATE_TEST =
      "bundles/org.dawnsmith.dropins/src/org/dawnsmith/dropins/internal/template/BuriedLightsRuleTest.txt";
  private static final List<String> API =
      Stream.of(
              "cli compiler core core.geometry editing editing.operations live model packages ui ui.overlays"
                  .split(" "))
          .map("org.dawnsmith."::concat)
          .toList();
  private static final String OTHER_IMPORTS =
      """
      import java.nio.file.*; import java.util.*; import java.util.function.*; import java.util.stream.*;
      import jakarta.inject.Inject; import org.eclipse.core.commands.AbstractHandler;
      import org.eclipse.core.commands.ExecutionEvent; import org.eclipse.swt.SWT;
      import org.eclipse.swt.layout.FillLayout; import org.eclipse.swt.widgets.Composite;
      import org.eclipse.swt.widgets.Label; import picocli.CommandLine.Command;
      import picocli.CommandLine.Parameters;
      """;

  @Test
  void itCompilesAgainstTheSdkAndLoadsWithNoMistake(@TempDir Path home) {
    String imports =
        API.stream().map(name -> "import " + name + ".*;").collect(Collectors.joining());
    String template = Folders.text(Checkout.ROOT.resolve(TEMPLATE_TEST)).replaceAll("\\s", "");
    var sources = new TreeMap<String, String>();
    for (String code : blocks("java")) {
      Matcher name = CLASS.matcher(code);
      if (name.find()) {
        sources.put(name.group(1), "package com.example;" + imports + OTHER_IMPORTS + code);
      } else {
        assertTrue(template.contains(code.replaceAll("\\s", "")), code);
      }
    }
    PluginSources plugin =
        new PluginSources(home)
            .compile(sources)
            .declare(
                "Import-Package: picocli,\n " + String.join(",\n ", API) + "\n",
                String.join("", blocks("xml")));

    Product.Result listed =
        new Product(home, Map.of("DAWNSMITH_PLUGINS", plugin.classes().toString())).run("plugins");

    assertEquals("", listed.err());
    assertTrue(listed.out().contains("com.example.AddWaypoint"), listed.out());
  }

  private static List<String> blocks(String language) {
    return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
        .matcher(GUIDE)
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
