package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.osgi.framework.BundleException;
import org.w3c.dom.Element;

/**
 * Loads the plugins for a command without Equinox, if that is sure to make no difference to any of
 * them. Every doubt and every fault is left to Equinox, so that only it gives verdicts.
 */
public final class PlainPlugins {
  /** With this property, a command says why it starts Equinox. */
  private static final String EXPLAIN = "dawnsmith.explainStart";

  private final List<PlainPlugin> plugins = new ArrayList<>();

  private PlainPlugins() {}

  /** Empty if a plugin needs Equinox. No code of any plugin has run. */
  public static Optional<PlainPlugins> find(QuickJar product) {
    var plain = new PlainPlugins();
    String at = "a plugin";
    try {
      List<Plugin> found = PluginFolders.standard().scan();
      if (!found.isEmpty()) {
        var wiring = new PluginWiring(product);
        for (Plugin plugin : found) {
          at = plugin.jar().id();
          plain.plugins.add(read(plugin, wiring, product));
        }
      }
      return Optional.of(plain);
    } catch (NeedsFramework | BundleException | IOException | RuntimeException e) {
      if (Boolean.getBoolean(EXPLAIN)) {
        System.err.println("Equinox starts for " + at + ": " + e.getMessage());
      }
      return Optional.empty();
    }
  }

  private static PlainPlugin read(Plugin plugin, PluginWiring wiring, QuickJar product)
      throws NeedsFramework, BundleException, IOException {
    if (plugin.state() != Plugin.State.NEW) {
      throw new NeedsFramework(plugin.cause());
    }
    PluginContent content = PluginContent.read(plugin.jar().file());
    var loader = new PluginLoader(plugin.jar(), content, wiring.resolve(plugin.jar(), content));
    List<Element> declarations = plugin.jar().declarations();
    new PluginReach(loader, wiring).check(declarations);
    return new PlainPlugin(plugin.jar(), loader, declarations, product);
  }

  /** Puts their contributions into effect. */
  public void addTo(ClassPathRegistry registry) {
    if (plugins.isEmpty()) {
      return;
    }
    PluginUrls.register();
    for (PlainPlugin plugin : plugins) {
      if (plugin.loader().content().entries().get("plugin.xml") instanceof byte[] xml) {
        registry.add(plugin.id(), xml, plugin.loader());
      }
    }
    Dropins.startedWith(plugins);
    Thread.currentThread().setContextClassLoader(new CallersLoader());
  }
}
