package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * In a command, a plugin has all of OSGi, though the product's classes are on Java's class path.
 */
class PluginFrameworkTest {
  private static final String IMPORTS =
      "Import-Package: org.dawnsmith.cli;version=\"[1.0,2)\",picocli,\n org.eclipse.core.runtime,org.eclipse.jface.viewers,\n org.absent;resolution:=optional\n";
  private static final String COMMAND =
      "<extension point='org.dawnsmith.cli.commands'><command id='hello' class='p.Hello'/></extension>";

  @TempDir Path home;

  @Test
  void oneWithItsOwnLibraryAndAViewSeesOnlyWhatItImports() {
    var library =
        new PluginSources(home.resolve("library")).declare("Implementation-Version: 7\n", "");
    library.compile(
        Map.of(
            "Gson",
            "package com.google.gson; public class Gson implements Runnable { public void run() {} }"));
    Folders.write(
        library.classes().resolve("META-INF/services/java.lang.Runnable"), "com.google.gson.Gson");
    var plugin =
        hello(
            """
            Runnable own = java.util.ServiceLoader.load(Runnable.class).findFirst().get();
            context.print(own.getClass().getName() + " " + own.getClass().getPackage().getImplementationVersion());
            context.print(new String(getClass().getResourceAsStream("a word.txt").readAllBytes()) + " " + day.getYear());
            String address = getClass().getResource("a word.txt").toString().replace(" ", "%20").replace("a%20word", "b");
            var connection = java.net.URI.create(address).toURL().openConnection();
            context.print(new String(connection.getInputStream().readAllBytes()) + " " + connection.getContentLength());
            for (String name : java.util.List.of("org.joml.Vector3f", "org.dawnsmith.core.Problem", "javax.xml.XMLConstants")) {
              try {
                context.print(Class.forName(name).getSimpleName());
              } catch (ClassNotFoundException e) {
                context.print("hidden");
              }
            }
            """);
    plugin.compile(
        Map.of(
            "View", "package p; public class View { org.eclipse.jface.viewers.Viewer viewer; }"));
    Folders.write(plugin.classes().resolve("p/a word.txt"), "harbour");
    Folders.write(plugin.classes().resolve("p/b.txt"), "quay");
    Folders.write(plugin.classes().resolve("lib/own.jar"), Folders.bytes(library.jar()));
    plugin.declare(
        IMPORTS + "Bundle-ClassPath: .,lib/own.jar\n",
        COMMAND
            + "<extension point='org.eclipse.ui.views'><e4view id='p.v' class='p.View'/></extension>"
            + "<extension point='org.dawnsmith.ui.overlays'><overlay id='p.o' nam='O' class='p.Lost'/></extension>"
            + "<extension point='org.eclipse.ui.veiws' nme='V'/>");
    Folders.write(
        home.resolve(".local/share/dawnsmith/dropins/p.jar"), Folders.bytes(plugin.jar()));
    var product = new Product(home);

    Product.Result hello = product.run("hello", "--day", "2020-01-02");
    Product.Result listed = product.run("plugins");

    assertEquals(
        new Product.Result(
            0, "com.google.gson.Gson 7\nharbour 2020\nquay 4\nhidden\nhidden\nXMLConstants\n", ""),
        hello);
    for (String mistake :
        List.of("did you mean name?", "p.Lost", "did you mean org.eclipse.ui.views?")) {
      assertTrue(listed.err().contains(mistake), listed.err());
    }
  }

  @Test
  void pluginsHaveActivatorsServicesPointsTranslationsFragmentsAndThePlatform() {
    var plugin =
        hello(
            """
            var label = org.eclipse.core.runtime.RegistryFactory.getRegistry().getConfigurationElementsFor("com.example.p.labels")[0];
            context.print(org.eclipse.core.runtime.Platform.getExtensionRegistry().getExtensionPoint("com.example.p.labels").getLabel() + " " + label.createExecutableExtension("class"));
            context.print(System.getProperty("seen") + " " + System.getProperty("component"));
            context.print(org.osgi.framework.FrameworkUtil.getBundle(org.dawnsmith.cli.Subcommand.class).getSymbolicName());
            context.print(org.eclipse.core.runtime.Platform.getContentTypeManager().findContentTypeFor("a.txt").getId());
            var own = org.osgi.framework.FrameworkUtil.getBundle(getClass()).getBundleContext();
            for (String service : java.util.List.of("org.osgi.service.event.EventAdmin", "org.eclipse.e4.core.contexts.IContextFunction")) {
              context.print(own.getAllServiceReferences(service, null) == null ? "absent" : "offered");
            }
            """);
    plugin.compile(
        Map.of(
            "Start",
            """
                package p;
                import org.osgi.framework.*;
                public class Start implements BundleActivator {
                  public void start(BundleContext context) {
                    System.setProperty("seen", "" + org.eclipse.core.runtime.RegistryFactory.getRegistry().getConfigurationElementsFor("com.example.p.labels").length);
                  }
                  public void activate() { System.setProperty("component", "active"); }
                  public void stop(BundleContext context) { System.err.println("stopped"); }
                }
                """));
    plugin.declare(
        IMPORTS.replace("picocli", "picocli,org.osgi.framework")
            + """
            Require-Bundle: org.eclipse.core.runtime
            Bundle-Localization: plugin
            Bundle-Activator: p.Start
            Bundle-ActivationPolicy: lazy
            Service-Component: start.xml
            """,
        COMMAND + "<extension-point id='labels' name='%quay'/>");
    Folders.write(plugin.classes().resolve("plugin.properties"), "quay=Quay");
    Folders.write(
        plugin.classes().resolve("start.xml"),
        "<component xmlns='http://www.osgi.org/xmlns/scr/v1.1.0' name='start' immediate='true'><implementation xmlns='' class='p.Start'/></component>");
    var fragment =
        new PluginSources(home.resolve("fragment"), "com.example.fragment")
            .compile(
                Map.of(
                    "Label",
                    "package q; public class Label { public String toString() { return \"pier\"; } }"))
            .declare("Fragment-Host: org.dawnsmith.cli\n", "");
    Folders.write(
        fragment.classes().resolve("fragment.xml"),
        "<fragment><extension point='com.example.p.labels'><label class='q.Label'/></extension></fragment>");
    var product =
        new Product(home, Map.of("DAWNSMITH_PLUGINS", plugin.classes() + ":" + fragment.classes()));
    var expected =
        new Product.Result(
            0,
            "Quay pier\n1 active\norg.dawnsmith.cli\norg.eclipse.core.runtime.text\noffered\nabsent\n",
            "stopped\n");

    assertEquals(expected, product.run("hello"));
    assertEquals(expected, product.run("hello"), "From Equinox's caches");
  }

  @Test
  void aFragmentJoinsItsHostAgainAfterAnotherPluginHasFailed() {
    var failing =
        new PluginSources(home.resolve("failing"), "com.example.failing")
            .declare("Bundle-Activator: p.Absent\n", "");
    PluginSources fragment = helloAsFragment();
    var product =
        new Product(
            home, Map.of("DAWNSMITH_PLUGINS", failing.classes() + ":" + fragment.classes()));

    Product.Result first = product.run("hello");

    assertEquals("hello\n", first.out(), first.err());
    assertEquals("hello\n", product.run("hello").out());
  }

  @Test
  void aFragmentAlsoJoinsAHostThatAnEquinoxLikeTheIdesHasResolved() {
    Product.Result tried = new Product(home).run("plugin", "install", helloAsFragment().jar());

    assertEquals(0, tried.code(), tried.err());
  }

  @Test
  void oneLoadsWhereNoCacheCanBeWrittenAndLeavesNothingBehind() throws IOException {
    var plugin = hello("context.print(\"hello\");").declare(IMPORTS, COMMAND);
    Path temporary = Files.createDirectory(home.resolve("temporary"));
    var product =
        new Product(
            home,
            Map.of(
                "DAWNSMITH_PLUGINS", plugin.jar().toString(),
                "XDG_CACHE_HOME", Folders.write(home.resolve("file"), "").toString(),
                "DAWNSMITH_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary));

    assertEquals(new Product.Result(0, "hello\n", ""), product.run("hello"));
    assertEquals(List.of(), SafeFiles.list(temporary));
  }

  @Test
  void oneWhoseDeclarationsTheRegistryWouldPassOverIsNotLoadedAndSaysSo() {
    var root = new PluginSources(home.resolve("root"), "com.example.root").declare("", "");
    Folders.write(root.classes().resolve("plugin.xml"), "<plugins>" + COMMAND + "</plugins>");
    var prefix =
        new PluginSources(home.resolve("prefix"), "com.example.prefix")
            .declare("", COMMAND.replace("<command", "<command my:note='1'"));
    var orphan =
        new PluginSources(home.resolve("orphan"), "com.example.orphan")
            .declare("Fragment-Host: com.example.absent\n", COMMAND);
    String plugins = root.classes() + ":" + prefix.classes() + ":" + orphan.classes();

    Product.Result version =
        new Product(home, Map.of("DAWNSMITH_PLUGINS", plugins)).run("--version");

    assertEquals(0, version.code(), version.err());
    assertTrue(version.err().contains("must start with <plugin>, not <plugins>"), version.err());
    assertTrue(version.err().contains("its plugin.xml is malformed at line 1"), version.err());
    assertTrue(version.err().contains("cannot join its host com.example.absent"), version.err());
  }

  /** It imports what its host does not, so it cannot join a host that is resolved. */
  private PluginSources helloAsFragment() {
    var fragment =
        hello("context.print(\"hello\");")
            .declare(
                "Fragment-Host: org.dawnsmith.cli\nImport-Package: org.osgi.service.event\n", "");
    Folders.write(
        fragment.classes().resolve("fragment.xml"), "<fragment>" + COMMAND + "</fragment>");
    return fragment;
  }

  private PluginSources hello(String code) {
    return new PluginSources(home.resolve("plugin"))
        .compile(
            Map.of(
                "Hello",
                """
                package p;
                @picocli.CommandLine.Command
                public class Hello implements org.dawnsmith.cli.Subcommand {
                  @picocli.CommandLine.Option(names = "--day") java.time.LocalDate day;
                  public boolean run(org.dawnsmith.cli.CommandContext context) {
                    try {
                      %s
                    } catch (Exception e) {
                      throw new IllegalStateException(e);
                    }
                    return true;
                  }
                }
                """
                    .formatted(code)));
  }
}
