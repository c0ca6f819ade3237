package org.dawnsmith.dropins.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.osgi.util.ManifestElement;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/**
 * Resolves the manifests of plugins in the simple case: each needs only packages and bundles that
 * the product has, in versions that fit, and nothing of another plugin.
 */
final class PluginWiring {
  /** Headers that ask Equinox, or a bundle that extends it, to do something. */
  private static final Pattern ACTIVE_HEADER =
      Pattern.compile(
          "(?i)Bundle-(Activator|NativeCode|Localization)|Service-Component|Fragment-Host|Multi-Release"
              + "|DynamicImport-Package|Provide-Capability|(Eclipse|SPI)-.*");

  /** A version of Java, as each of the two headers for it is written. */
  private static final Pattern JAVA =
      Pattern.compile(
          "(?:JavaSE-|osgi\\.ee;filter:=\"\\(&\\(osgi\\.ee=JavaSE\\)\\(version=)(1\\.[6-8]|9|[1-9]\\d)(?:\\)\\)\")?");

  /** The version of each package that the product exports. */
  private final Map<String, String> packages;

  /** The version of each of its bundles, then the packages that requiring it gives. */
  private final Map<String, String> bundles;

  private final Set<String> onClassPath;
  private final Set<String> usedByPlugins = new HashSet<>();
  private final Set<String> exportedByPlugins = new HashSet<>();

  /**
   * The packages that a plugin gets from the product.
   *
   * @param imported those that come only from there
   * @param required those that come from there first, and else from the plugin
   */
  record Wires(Set<String> imported, Set<String> required) {}

  PluginWiring(QuickJar product) {
    packages = product.table("packages");
    bundles = product.table("bundles");
    onClassPath = Set.of(product.text("classPath").split("\n"));
  }

  /** Whether commands have a package of the product, which only the IDE may else. */
  boolean isOnClassPath(String name) {
    return onClassPath.contains(name);
  }

  private boolean isBundle(String id) {
    return bundles.containsKey(id);
  }

  Wires resolve(PluginJar jar, PluginContent content) throws NeedsFramework, BundleException {
    checkHeaders(jar, content);
    var exported = new HashSet<String>();
    for (ManifestElement clause : content.clauses(Constants.EXPORT_PACKAGE)) {
      requireOnly(clause, Constants.VERSION_ATTRIBUTE, "uses", "x-internal", "x-friends");
      for (String name : clause.getValueComponents()) {
        require(!packages.containsKey(name) && !isOfJava(name), "it exports " + name);
        exported.add(name);
      }
    }
    var used = new HashSet<>(exported);
    var wires = new Wires(imported(content, used), required(content));
    require(
        Collections.disjoint(exported, usedByPlugins)
            && Collections.disjoint(used, exportedByPlugins),
        "it shares a package with another plugin");
    usedByPlugins.addAll(used);
    exportedByPlugins.addAll(exported);
    return wires;
  }

  private void checkHeaders(PluginJar jar, PluginContent content) throws NeedsFramework {
    for (Map.Entry<Object, Object> header : content.headers().entrySet()) {
      String name = header.getKey().toString();
      require(!ACTIVE_HEADER.matcher(name).matches(), "its manifest has " + name);
      if (name.equalsIgnoreCase(Constants.REQUIRE_CAPABILITY)
          || name.equalsIgnoreCase("Bundle-RequiredExecutionEnvironment")) {
        Matcher java = JAVA.matcher(header.getValue().toString().strip());
        require(
            java.matches()
                && Version.valueOf(java.group(1)).getMajor() <= Runtime.version().feature(),
            "it requires " + header.getValue());
      }
    }
    require(
        "2".equals(content.headers().getValue(Constants.BUNDLE_MANIFESTVERSION)),
        "its Bundle-ManifestVersion is not 2");
    require(!isBundle(jar.id()), "a bundle of the product has its id");
    require(
        content.entries().keySet().stream().noneMatch(name -> name.startsWith("OSGI-INF/l10n/")),
        "it has translations");
    Version.parseVersion(jar.version()); // It throws for a malformed one.
  }

  /**
   * @param used its own packages, and then also the others that it would take from a plugin
   */
  private Set<String> imported(PluginContent content, Set<String> used)
      throws NeedsFramework, BundleException {
    var seen = new HashSet<String>();
    var imported = new HashSet<String>();
    for (ManifestElement clause : content.clauses(Constants.IMPORT_PACKAGE)) {
      requireOnly(clause, Constants.VERSION_ATTRIBUTE, Constants.RESOLUTION_DIRECTIVE);
      String range = clause.getAttribute(Constants.VERSION_ATTRIBUTE);
      for (String name : clause.getValueComponents()) {
        require(seen.add(name), "it imports " + name + " twice");
        if (packages.get(name) instanceof String version) {
          require(fits(version, range), "it imports another version of " + name);
          imported.add(name);
        } else if (isOfJava(name)) {
          require(fits("0", range), "it imports another version of " + name);
          imported.add(name);
        } else if (used.add(name)) {
          require(
              Constants.RESOLUTION_OPTIONAL.equals(
                  clause.getDirective(Constants.RESOLUTION_DIRECTIVE)),
              "it imports " + name + ", which the product does not have");
        } else {
          require(fits(ownVersion(content, name), range), "it imports another version of " + name);
        }
      }
    }
    return imported;
  }

  private static String ownVersion(PluginContent content, String name) throws BundleException {
    for (ManifestElement clause : content.clauses(Constants.EXPORT_PACKAGE)) {
      if (List.of(clause.getValueComponents()).contains(name)
          && clause.getAttribute(Constants.VERSION_ATTRIBUTE) instanceof String version) {
        return version;
      }
    }
    return "0";
  }

  private Set<String> required(PluginContent content) throws NeedsFramework, BundleException {
    var required = new HashSet<String>();
    for (ManifestElement clause : content.clauses(Constants.REQUIRE_BUNDLE)) {
      requireOnly(
          clause, Constants.BUNDLE_VERSION_ATTRIBUTE, Constants.RESOLUTION_DIRECTIVE, "visibility");
      String id = clause.getValue();
      require(isBundle(id), "it requires " + id + ", which the product does not have");
      List<String> words = List.of(bundles.getOrDefault(id, "").split(" "));
      require(
          fits(words.getFirst(), clause.getAttribute(Constants.BUNDLE_VERSION_ATTRIBUTE)),
          "it requires another version of " + id);
      required.addAll(words.subList(1, words.size()));
    }
    return required;
  }

  static boolean isOfJava(String name) {
    for (Module module : ModuleLayer.boot().modules()) {
      if (module.isExported(name) && module.getPackages().contains(name)) {
        return true;
      }
    }
    return false;
  }

  private static boolean fits(String version, @Nullable String range) {
    return range == null || new VersionRange(range).includes(Version.valueOf(version));
  }

  private static void requireOnly(ManifestElement clause, String... known) throws NeedsFramework {
    var keys = new ArrayList<>(listOf(clause.getKeys()));
    keys.addAll(listOf(clause.getDirectiveKeys()));
    require(
        List.of(known).containsAll(keys), "its manifest has " + keys + " for " + clause.getValue());
  }

  private static List<String> listOf(@Nullable Enumeration<String> keys) {
    return keys == null ? List.of() : Collections.list(keys);
  }

  private static void require(boolean isSimple, String otherwise) throws NeedsFramework {
    if (!isSimple) {
      throw new NeedsFramework(otherwise);
    }
  }
}
